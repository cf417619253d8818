//! The cause and the fix of each fault that a room file can have.

use crate::domain::{Language, typed};
use crate::room::{Expected, Fault, Space, limits};

/// Ids quoted from a circle of needs, which may be thousands long.
const CIRCLE_SHOWN: usize = 8;

pub(super) fn words(fault: &Fault) -> (String, String) {
    let (cause, fix) = cause_and_fix(fault);
    match fault {
        Fault::UnknownKey { suggestion: Some(meant), .. } | Fault::UnknownName { suggestion: Some(meant), .. } => {
            (cause, t!("check-did-you-mean", meant = meant))
        }
        _ => (cause, fix),
    }
}

fn cause_and_fix(fault: &Fault) -> (String, String) {
    match fault {
        Fault::WrongType { key, expected } => (t!("check-type", key = typed::excerpt(key)), example(*expected)),
        Fault::Syntax(detail) => (t!("check-syntax", detail = detail), t!("check-syntax-fix")),
        Fault::NotARoom => (t!("check-not-a-room"), t!("check-not-a-room-fix")),
        Fault::CodeFence => (t!("check-fence"), t!("check-fence-fix")),
        Fault::CurlyQuote => (t!("check-curly"), t!("check-curly-fix")),
        Fault::OddSpace => (t!("check-odd-space"), t!("check-odd-space-fix")),
        Fault::UnclosedQuote => (t!("check-unclosed-quote"), t!("check-unclosed-quote-fix")),
        Fault::Unquoted => (t!("check-unquoted"), t!("check-unquoted-fix")),
        Fault::InnerQuote => (t!("check-inner-quote"), t!("check-inner-quote-fix")),
        Fault::Backslash => (t!("check-backslash"), t!("check-backslash-fix")),
        Fault::LeadingZero => (t!("check-leading-zero"), t!("check-leading-zero-fix")),
        Fault::CommaInNumber => (t!("check-comma-number"), t!("check-comma-number-fix")),
        Fault::BareList => (t!("check-bare-list"), t!("check-bare-list-fix")),
        Fault::DuplicateKey => (t!("check-duplicate-key"), t!("check-duplicate-key-fix")),
        Fault::TooDeep => (t!("check-too-deep"), t!("check-too-deep-fix")),
        Fault::NewerFormat => (t!("check-newer"), t!("check-newer-fix")),
        Fault::UnknownKey { key, known, .. } => {
            (t!("check-unknown-key", key = typed::excerpt(key)), t!("check-unknown-key-fix", known = known.join(", ")))
        }
        Fault::MissingKey(key) => (t!("check-missing-key", key = key), t!("check-missing-key-fix", key = key)),
        Fault::BelongsInLock(key) => (t!("check-in-lock", key = key), t!("check-in-lock-fix", key = key)),
        Fault::BelongsToThing(key) => (t!("check-on-thing", key = key), t!("check-on-thing-fix")),
        Fault::OneOf(keys) => (t!("check-one-of"), t!("check-one-of-fix", keys = keys.join(", "))),
        Fault::UnknownWord { word, known } => {
            (t!("check-unknown-word", word = word), t!("check-unknown-word-fix", known = known.join(", ")))
        }
        Fault::OutOfRange { key, least, most } => {
            (t!("check-range", key = key), t!("check-range-fix", least = least.to_string(), most = most.to_string()))
        }
        Fault::Count { key, least, most } => {
            (t!("check-count", key = key), t!("check-count-fix", least = least, most = most))
        }
        Fault::Empty { key } => (t!("check-empty", key = key), t!("check-empty-fix")),
        Fault::TooLong { key, most } => (t!("check-too-long", key = key), t!("check-too-long-fix", most = most)),
        Fault::ControlCharacter(character) => {
            (t!("check-control", code = code_point(*character)), t!("check-control-fix"))
        }
        Fault::BadId { most } => (t!("check-bad-id"), t!("check-bad-id-fix", most = most)),
        Fault::Reserved(word) => (t!("check-reserved", word = word), t!("check-reserved-fix")),
        Fault::Duplicate(name) => (t!("check-duplicate", name = name), t!("check-duplicate-fix")),
        Fault::UnknownName { space, name, .. } => (
            t!("check-unknown-name", kind = kind(*space), name = typed::excerpt(name)),
            if *space == Space::Draw {
                t!("check-unknown-draw-fix")
            } else {
                t!("check-unknown-name-fix", kind = kind(*space))
            },
        ),
        Fault::UnclosedBrace => (t!("check-brace"), t!("check-brace-fix")),
        Fault::NotAPlaceholder => (t!("check-not-a-draw"), t!("check-not-a-draw-fix")),
        Fault::TooManyPlaceholders { most } => (t!("check-placeholders"), t!("check-placeholders-fix", most = most)),
        Fault::AnswerOutOfPlace => (t!("check-answer-place"), t!("check-answer-place-fix")),
        Fault::NoClue { draw } => (t!("check-no-clue", draw = draw), t!("check-no-clue-fix")),
        Fault::AmbiguousClue => (t!("check-ambiguous"), t!("check-ambiguous-fix")),
        Fault::BadOperand(name) => (t!("check-operand", name = name), t!("check-operand-fix")),
        Fault::SumOutOfRange { most } => (t!("check-sum-range"), t!("check-sum-range-fix", most = most.to_string())),
        Fault::MixedRange => (t!("check-mixed-range"), t!("check-mixed-range-fix")),
        Fault::TooMuchMoney { most } => (t!("check-money"), t!("check-money-fix", most = most)),
        Fault::TooManyPuzzles { most } => (t!("check-puzzles"), t!("check-puzzles-fix", most = most)),
        Fault::ExitCount { stage, count } => (t!("check-exits", stage = stage, count = count), t!("check-exits-fix")),
        Fault::NeedsLater { name } => (t!("check-needs-later", name = name), t!("check-needs-later-fix")),
        Fault::Circle(names) => (t!("check-circle", circle = circle(names)), t!("check-circle-fix")),
        Fault::NeverTold { draw, language } => (
            t!("check-never-told", draw = draw, language = only_in(*language)),
            t!("check-never-told-fix", placeholder = format!("{{{draw}}}")),
        ),
        Fault::ToldTooLate { draw, teller, language } => (
            t!("check-too-late", draw = draw, teller = teller, language = only_in(*language)),
            t!("check-too-late-fix"),
        ),
        Fault::KeyTooLate { teller } => (t!("check-key-late", teller = teller), t!("check-key-late-fix")),
        Fault::NoWayOn => (t!("check-no-way"), t!("check-no-way-fix")),
        Fault::NoOptionFor { value } => (t!("check-no-option", value = value), t!("check-no-option-fix")),
        Fault::NotAPick => (t!("check-not-a-pick"), t!("check-not-a-pick-fix")),
        Fault::TakesNoClues { name } => (t!("check-takes-no-clues", name = name), t!("check-takes-no-clues-fix")),
        Fault::ClueCount { least, most } => {
            (t!("check-clue-count"), t!("check-clue-count-fix", least = least, most = most))
        }
        Fault::Uncodable(letter) => (t!("check-uncodable", letter = letter), t!("check-uncodable-fix")),
        Fault::EndlessBattle => (t!("check-endless"), t!("check-endless-fix")),
        Fault::TooFewObjects => (t!("check-few-objects"), t!("check-few-objects-fix")),
        Fault::NeverReached { name } => (t!("check-unreached", name = name), t!("check-unreached-fix")),
        Fault::NoHints => (t!("check-no-hints"), t!("check-no-hints-fix")),
        Fault::Untranslated(missing) => {
            (t!("check-untranslated"), t!("check-untranslated-fix", keys = missing.map_or("en, ko", Language::keyword)))
        }
        Fault::Unused { space, name } => (t!("check-unused", kind = kind(*space), name = name), t!("check-unused-fix")),
        Fault::MaySpell(word) => (t!("check-may-spell", word = word), t!("check-may-spell-fix")),
        Fault::Untypeable(symbol) => {
            (t!("check-untypeable", symbol = symbol, code = code_point(*symbol)), t!("check-untypeable-fix"))
        }
        Fault::IdleNearMiss => (t!("check-idle-near"), t!("check-idle-near-fix")),
        Fault::LookAlike(twins) => {
            let [one, other] = twins.answers.each_ref().map(|answer| typed::excerpt(answer));
            let ([first, second], shown) = (&twins.draws, typed::excerpt(&twins.shown));
            (
                t!("check-alike", first = first, second = second, shown = shown, one = one, other = other),
                t!("check-alike-fix"),
            )
        }
        Fault::Sampled => (t!("check-sampled"), t!("check-alike-fix")),
        Fault::LongBattle { throws } => (
            t!("check-long-battle", throws = throws.to_string()),
            t!("check-long-battle-fix", most = limits::THROWS.to_string()),
        ),
        Fault::ObeyedBackslash => (t!("check-obeyed"), t!("check-backslash-fix")),
        Fault::JoinedLines => (t!("check-joined-lines"), t!("check-backslash-fix")),
        Fault::CurlySeam => (t!("check-curly-seam"), t!("check-curly-fix")),
        Fault::TooManyValues => (t!("check-values"), t!("check-values-fix", most = limits::VALUES)),
        Fault::BigArt => {
            (t!("check-big-art"), t!("check-big-art-fix", lines = limits::ART_LINES, columns = limits::ART_COLUMNS))
        }
    }
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn example(expected: Expected) -> String {
    match expected {
        Expected::Text => t!("check-type-text"),
        Expected::Number => t!("check-type-number"),
        Expected::Flag => t!("check-type-flag"),
        Expected::Table => t!("check-type-table"),
        Expected::List => t!("check-type-list"),
    }
}

fn kind(space: Space) -> String {
    match space {
        Space::Thing => t!("check-kind-thing"),
        Space::Draw => t!("check-kind-draw"),
        Space::Grade => t!("check-kind-grade"),
        Space::Monster => t!("check-kind-monster"),
        Space::Object => t!("check-kind-object"),
    }
}

fn only_in(language: Option<Language>) -> String {
    match language {
        None => String::new(),
        Some(Language::English) => format!(" {}", t!("check-in-english")),
        Some(Language::Korean) => format!(" {}", t!("check-in-korean")),
    }
}

fn circle(names: &[String]) -> String {
    let shown = names.iter().take(CIRCLE_SHOWN).map(String::as_str).chain((names.len() > CIRCLE_SHOWN).then_some("…"));
    shown.chain(names.first().map(String::as_str)).collect::<Vec<&str>>().join(" -> ")
}
