use super::*;

/// A question on one line: `text => kind`, with `+` before a right answer and `#` before feedback.
pub(super) fn brief(question: &Question) -> String {
    let noted = |feedback: &Option<String>| feedback.as_ref().map(|text| format!("#{text}")).unwrap_or_default();
    let listed = |name: &str, answers: &[Answer]| {
        let one = |answer: &Answer| {
            format!("{}{}{}", if answer.is_right { "+" } else { "" }, answer.text, noted(&answer.feedback))
        };
        format!("{name} {}", answers.iter().map(one).collect::<Vec<_>>().join(";"))
    };
    let kind = match &question.kind {
        Kind::Lock(answers) => listed("lock", answers),
        Kind::Choice(options) => listed("choice", options),
        Kind::Select(options) => listed("select", options),
        Kind::Number { answer, within, unit } => {
            [answer].into_iter().chain(within).chain(unit).fold("number".to_owned(), |all, part| all + " " + part)
        }
        Kind::Truth { is_true, if_wrong } => format!("{is_true}{}", noted(if_wrong)),
        Kind::Match(pairs) => {
            format!("match {}", pairs.iter().map(|pair| pair.join(":")).collect::<Vec<_>>().join(";"))
        }
        Kind::Order(items) => format!("order {}", items.join(";")),
    };
    format!(
        "{} => {kind}{}",
        question.text,
        question.feedback.as_ref().map(|text| format!(" ##{text}")).unwrap_or_default()
    )
}

/// Of a quiz from which nothing is left out.
pub(super) fn briefs(text: impl AsRef<[u8]>) -> Vec<String> {
    let quiz = read(text.as_ref()).unwrap();
    assert_eq!(quiz.omitted, []);
    quiz.questions.iter().map(brief).collect()
}

pub(super) fn causes(text: impl AsRef<[u8]>) -> Vec<(usize, Cause)> {
    read(text.as_ref()).unwrap().omitted.into_iter().map(|omission| (omission.line, omission.cause)).collect()
}

#[test]
fn aiken_is_read_however_it_is_spaced_and_lettered() {
    let text = "Largest planet {so far}?\nA. Mars\n\nB. Jupiter,\nby far\nANSWER: B\n\
        A. Lovelace wrote\na) programs\nb) operas\n\nAnswer : a) programs\n\n\n짝수는?\n(A) 2\n(B) 3\n(C) 4\n정답: A, C";
    let expected = [
        "Largest planet {so far}? => choice Mars;+Jupiter, by far",
        "A. Lovelace wrote => choice +programs;operas",
        "짝수는? => select +2;3;+4",
    ];
    assert_eq!(briefs(text), expected);
}

#[test]
fn a_broken_aiken_question_does_not_take_the_next_with_it() {
    let text = "One?\nA. x\nB. y\n\nTwo?\nA. x\nB. y\nANSWER: D\nThree?\nA. x\nB. y\nANSWER: A\n";
    assert_eq!(causes(text), [(1, Cause::NoAnswer), (5, Cause::NoSuchOption("D".into()))]);
    assert_eq!(brief(&read(text.as_bytes()).unwrap().questions[0]), "Three? => choice +x;y");
}

#[test]
fn what_is_no_quiz_is_refused_with_its_cause() {
    for (text, fault) in [
        (" \n", QuizFault::Empty),
        ("question,answer\n,\n", QuizFault::Empty),
        ("What is 2+2?,4\n", QuizFault::UnknownFormat),
        ("Quiz\nquestion,solution\nWhy?,x", QuizFault::NoAnswerColumn { line: 2 }),
        ("task,answer\nWhy?,x", QuizFault::NoQuestionColumn { line: 1 }),
        ("question,answer,Question\na,b,c", QuizFault::RepeatedColumn { line: 1, heading: "Question".into() }),
        (&"Sure?{T}\n".repeat(limits::QUESTIONS + 1), QuizFault::TooManyQuestions),
        (&format!("{}{{T}}\n\n", "x".repeat(limits::PROSE)).repeat(120), QuizFault::TooMuchText),
    ] {
        assert_eq!(read(text.as_bytes()), Err(fault));
    }
}

#[test]
fn the_language_is_that_of_the_questions_or_the_header() {
    for (text, language) in [
        ("question,answer\nWhat does 사과 mean?,apple", Language::English),
        ("question,answer\napple의 뜻은?,사과", Language::Korean),
        ("문제,정답\n3 x 4,12", Language::Korean),
    ] {
        assert_eq!(read(text.as_bytes()).unwrap().language, language, "{text}");
    }
}
