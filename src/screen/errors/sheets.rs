//! What is wrong with an uploaded file, put into words.

use crate::domain::{Language, typed};
use crate::sheet::quiz::{Cause, Omission, QuizFault};
use crate::sheet::roster::RosterFault;
use crate::sheet::{SheetFault, limits};

pub(crate) fn roster(language: Language, fault: &RosterFault) -> String {
    match fault {
        RosterFault::Sheet(fault) => sheet(language, fault),
        RosterFault::Empty => t!(language, "sheet-roster-empty"),
        RosterFault::TooMany => t!(language, "sheet-roster-too-many", most = limits::PUPILS),
        RosterFault::NoHeader { line } => t!(language, "sheet-roster-no-header", line = line),
        RosterFault::NoNameColumn { line } => t!(language, "sheet-roster-no-name-column", line = line),
        RosterFault::RepeatedColumn { line, heading } => {
            t!(language, "sheet-repeated-column", line = line, heading = typed::excerpt(heading))
        }
        RosterFault::NoName { line } => t!(language, "sheet-roster-no-name", line = line),
        RosterFault::TooLong { line } => t!(language, "sheet-roster-too-long", line = line, most = limits::NAME),
        RosterFault::SameName { line, earlier, name } => {
            t!(language, "sheet-roster-same-name", line = line, earlier = earlier, name = name)
        }
        RosterFault::SameId { line, earlier, id } => {
            t!(language, "sheet-roster-same-id", line = line, earlier = earlier, id = id)
        }
    }
}

pub(crate) fn quiz(language: Language, fault: &QuizFault) -> String {
    match fault {
        QuizFault::Sheet(fault) => sheet(language, fault),
        QuizFault::Empty => t!(language, "sheet-quiz-empty"),
        QuizFault::UnknownFormat => t!(language, "sheet-quiz-unknown-format"),
        QuizFault::NoQuestionColumn { line } => t!(language, "sheet-quiz-no-question-column", line = line),
        QuizFault::NoAnswerColumn { line } => t!(language, "sheet-quiz-no-answer-column", line = line),
        QuizFault::RepeatedColumn { line, heading } => {
            t!(language, "sheet-repeated-column", line = line, heading = typed::excerpt(heading))
        }
        QuizFault::TooManyQuestions => t!(language, "sheet-quiz-too-many", most = limits::QUESTIONS),
        QuizFault::TooMuchText => t!(language, "sheet-quiz-too-much-text", most = limits::QUIZ_BYTES >> 20),
    }
}

pub(crate) fn omission(language: Language, Omission { line, excerpt, cause, .. }: &Omission) -> String {
    let cause = self::cause(language, cause);
    if excerpt.is_empty() {
        t!(language, "sheet-omitted-blank", line = line, cause = cause)
    } else {
        t!(language, "sheet-omitted", line = line, excerpt = excerpt, cause = cause)
    }
}

/// Without its line, to stand beside a row of a grid.
pub(crate) fn cause(language: Language, cause: &Cause) -> String {
    match cause {
        Cause::Essay => t!(language, "sheet-cause-essay"),
        Cause::NoQuestion => t!(language, "sheet-cause-no-question"),
        Cause::NoAnswer => t!(language, "sheet-cause-no-answer"),
        Cause::NoRightAnswer => t!(language, "sheet-cause-no-right-answer"),
        Cause::NoWrongOption => t!(language, "sheet-cause-no-wrong-option"),
        Cause::NoSuchOption(answer) => t!(language, "sheet-cause-no-such-option", answer = typed::excerpt(answer)),
        Cause::OptionOrPosition(answer) => {
            t!(language, "sheet-cause-option-or-position", answer = typed::excerpt(answer))
        }
        Cause::AmbiguousNumber(number) => t!(language, "sheet-cause-ambiguous-number", number = typed::excerpt(number)),
        Cause::BadNumber(number) => t!(language, "sheet-cause-bad-number", number = typed::excerpt(number)),
        Cause::SeveralRanges => t!(language, "sheet-cause-several-ranges"),
        Cause::Mangled(cell) => t!(language, "sheet-cause-mangled", cell = typed::excerpt(cell)),
        Cause::Media => t!(language, "sheet-cause-media"),
        Cause::Wildcard => t!(language, "sheet-cause-wildcard"),
        Cause::SeveralGaps => t!(language, "sheet-cause-several-gaps"),
        Cause::Unbalanced => t!(language, "sheet-cause-unbalanced"),
        Cause::TooDeep => t!(language, "sheet-cause-too-deep", most = limits::NESTING),
        Cause::BadPair => t!(language, "sheet-cause-bad-pair"),
        Cause::Repeated(entry) => t!(language, "sheet-cause-repeated", entry = typed::excerpt(entry)),
        Cause::Count { least, most } => t!(language, "sheet-cause-count", least = least, most = most),
        Cause::TooManyHints => t!(language, "sheet-cause-too-many-hints", most = limits::HINTS),
        Cause::LongAnswer => t!(language, "sheet-cause-long-answer", most = limits::TYPED_ANSWER),
        Cause::LongText { text, most } => t!(language, "sheet-cause-long-text", text = text, most = most),
    }
}

fn sheet(language: Language, fault: &SheetFault) -> String {
    match fault {
        SheetFault::TooBig => t!(language, "sheet-too-big", most = limits::FILE_BYTES >> 20),
        SheetFault::UnpacksTooBig => t!(language, "sheet-unpacks-too-big", most = limits::UNPACKED_BYTES >> 20),
        SheetFault::TooManyRows => t!(language, "sheet-too-many-rows", most = limits::ROWS),
        SheetFault::TooManyCells => t!(language, "sheet-too-many-cells", most = limits::CELLS),
        SheetFault::TooManySheets => t!(language, "sheet-too-many-sheets", most = limits::SHEETS),
        SheetFault::TooManyColumns { line } => {
            t!(language, "sheet-too-many-columns", line = line, most = limits::COLUMNS)
        }
        SheetFault::OtherFormat => t!(language, "sheet-other-format"),
        SheetFault::OldOrLocked => t!(language, "sheet-old-or-locked"),
        SheetFault::Damaged => t!(language, "sheet-damaged"),
        SheetFault::Encoding { line } => t!(language, "sheet-encoding", line = line),
        SheetFault::UnclosedQuote { line } => t!(language, "sheet-unclosed-quote", line = line),
        SheetFault::Overflow { line, separator } => {
            t!(language, "sheet-overflow", line = line, separator = separator.escape_default().to_string())
        }
        SheetFault::SeveralSheets { first, second } => {
            t!(language, "sheet-several-sheets", first = typed::excerpt(first), second = typed::excerpt(second))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_names_its_rows_in_both_languages() {
        let fault = crate::sheet::roster::read("Ann\n\n김민아\n김민아\n".as_bytes()).unwrap_err();
        assert!(roster(Language::English, &fault).starts_with("Rows 3 and 4 are both \"김민아\"."));
        assert!(roster(Language::Korean, &fault).starts_with("3행과 4행의 이름이 같습니다: \"김민아\"."));
    }
}
