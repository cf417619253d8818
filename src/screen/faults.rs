//! The cause and the fix of each fault that a room file can have.

mod numbers;
pub(crate) mod pictures;
pub(crate) mod quote;

use crate::domain::{Language, typed};
use crate::room::{Expected, Fault, Space, Twins, Undecodable, limits};

/// Ids quoted from a circle of needs, which may be thousands long.
const CIRCLE_SHOWN: usize = 8;

pub(crate) fn words(language: Language, fault: &Fault) -> (String, String) {
    let (cause, fix) = cause_and_fix(language, fault);
    match fault {
        Fault::UnknownKey { suggestion: Some(meant), .. } | Fault::UnknownName { suggestion: Some(meant), .. } => {
            (cause, t!(language, "check-did-you-mean", meant = meant))
        }
        _ => (cause, fix),
    }
}

pub(crate) fn undecodable(language: Language, path: &str, cause: Undecodable) -> String {
    match cause {
        Undecodable::TooBig => t!(language, "check-too-big", path = path, mebibytes = limits::FILE_BYTES >> 20),
        Undecodable::NotText => t!(language, "check-not-text", path = path),
        Undecodable::Encoding { line } => t!(language, "check-encoding", path = path, line = line),
    }
}

fn cause_and_fix(language: Language, fault: &Fault) -> (String, String) {
    match fault {
        Fault::WrongType { key, expected } => {
            (t!(language, "check-type", key = typed::excerpt(key)), example(language, *expected))
        }
        Fault::Syntax(detail) => (t!(language, "check-syntax", detail = detail), t!(language, "check-syntax-fix")),
        Fault::NotARoom => (t!(language, "check-not-a-room"), t!(language, "check-not-a-room-fix")),
        Fault::CodeFence => (t!(language, "check-fence"), t!(language, "check-fence-fix")),
        Fault::CurlyQuote => (t!(language, "check-curly"), t!(language, "check-curly-fix")),
        Fault::OddSpace => (t!(language, "check-odd-space"), t!(language, "check-odd-space-fix")),
        Fault::UnclosedQuote => (t!(language, "check-unclosed-quote"), t!(language, "check-unclosed-quote-fix")),
        Fault::Unquoted => (t!(language, "check-unquoted"), t!(language, "check-unquoted-fix")),
        Fault::InnerQuote => (t!(language, "check-inner-quote"), t!(language, "check-inner-quote-fix")),
        Fault::Backslash => (t!(language, "check-backslash"), t!(language, "check-backslash-fix")),
        Fault::LeadingZero => (t!(language, "check-leading-zero"), t!(language, "check-leading-zero-fix")),
        Fault::CommaInNumber => (t!(language, "check-comma-number"), t!(language, "check-comma-number-fix")),
        Fault::BareList => (t!(language, "check-bare-list"), t!(language, "check-bare-list-fix")),
        Fault::DuplicateKey => (t!(language, "check-duplicate-key"), t!(language, "check-duplicate-key-fix")),
        Fault::TooDeep => (t!(language, "check-too-deep"), t!(language, "check-too-deep-fix")),
        Fault::NewerFormat => (t!(language, "check-newer"), t!(language, "check-newer-fix")),
        Fault::UnknownKey { key, known, .. } => (
            t!(language, "check-unknown-key", key = typed::excerpt(key)),
            t!(language, "check-unknown-key-fix", known = known.join(", ")),
        ),
        Fault::MissingKey(key) => {
            (t!(language, "check-missing-key", key = key), t!(language, "check-missing-key-fix", key = key))
        }
        Fault::BelongsInLock(key) => {
            (t!(language, "check-in-lock", key = key), t!(language, "check-in-lock-fix", key = key))
        }
        Fault::BelongsToThing(key) => (t!(language, "check-on-thing", key = key), t!(language, "check-on-thing-fix")),
        Fault::OneOf(keys) => (t!(language, "check-one-of"), t!(language, "check-one-of-fix", keys = keys.join(", "))),
        Fault::UnknownWord { word, known } => (
            t!(language, "check-unknown-word", word = word),
            t!(language, "check-unknown-word-fix", known = known.join(", ")),
        ),
        Fault::OutOfRange { key, least, most } => (
            t!(language, "check-range", key = key),
            t!(language, "check-range-fix", least = least.to_string(), most = most.to_string()),
        ),
        Fault::Count { key, least, most } => {
            (t!(language, "check-count", key = key), t!(language, "check-count-fix", least = least, most = most))
        }
        Fault::Empty { key } => (t!(language, "check-empty", key = key), t!(language, "check-empty-fix")),
        Fault::TooLong { key, most } => {
            (t!(language, "check-too-long", key = key), t!(language, "check-too-long-fix", most = most))
        }
        Fault::ControlCharacter(character) => {
            (t!(language, "check-control", code = code_point(*character)), t!(language, "check-control-fix"))
        }
        Fault::BadId { most } => (t!(language, "check-bad-id"), t!(language, "check-bad-id-fix", most = most)),
        Fault::Reserved(word) => (t!(language, "check-reserved", word = word), t!(language, "check-reserved-fix")),
        Fault::Duplicate(name) => (t!(language, "check-duplicate", name = name), t!(language, "check-duplicate-fix")),
        Fault::UnknownName { space, name, .. } => (
            t!(language, "check-unknown-name", kind = kind(language, *space), name = typed::excerpt(name)),
            if *space == Space::Draw {
                t!(language, "check-unknown-draw-fix")
            } else {
                t!(language, "check-unknown-name-fix", kind = kind(language, *space))
            },
        ),
        Fault::UnclosedBrace => (t!(language, "check-brace"), t!(language, "check-brace-fix")),
        Fault::NotAPlaceholder => (t!(language, "check-not-a-draw"), t!(language, "check-not-a-draw-fix")),
        Fault::TooManyPlaceholders { most } => {
            (t!(language, "check-placeholders"), t!(language, "check-placeholders-fix", most = most))
        }
        Fault::AnswerOutOfPlace => (t!(language, "check-answer-place"), t!(language, "check-answer-place-fix")),
        Fault::NoClue { draw } => (t!(language, "check-no-clue", draw = draw), t!(language, "check-no-clue-fix")),
        Fault::AmbiguousClue => (t!(language, "check-ambiguous"), t!(language, "check-ambiguous-fix")),
        Fault::BadOperand(name) => (t!(language, "check-operand", name = name), t!(language, "check-operand-fix")),
        Fault::SumOutOfRange { most } => {
            (t!(language, "check-sum-range"), t!(language, "check-sum-range-fix", most = most.to_string()))
        }
        Fault::BadSteps => (t!(language, "check-steps"), t!(language, "check-steps-fix")),
        Fault::BadFormula(misspelling) => numbers::misspelt(language, misspelling),
        Fault::TooMuchArithmetic => {
            (t!(language, "check-arithmetic"), t!(language, "check-arithmetic-fix", most = limits::FORMULA_STEPS))
        }
        Fault::NegativeTolerance => (t!(language, "check-negative-within"), t!(language, "check-negative-within-fix")),
        Fault::NoResult(cause, draws) => numbers::undefined(language, *cause, draws),
        Fault::Undetermined(twins) => (look_alike(language, twins), t!(language, "check-undetermined-fix")),
        Fault::WideTolerance(guess) => (t!(language, "check-wide", guess = guess), t!(language, "check-wide-fix")),
        Fault::NeedsTolerance(answer) => {
            (t!(language, "check-unwieldy", answer = answer), t!(language, "check-unwieldy-fix"))
        }
        Fault::SampledArithmetic => (t!(language, "check-sampled-formula"), t!(language, "check-sampled-fix")),
        Fault::OffThePad(pad) => {
            (t!(language, "check-off-pad"), t!(language, "check-off-pad-fix", letters = pad.legend()))
        }
        Fault::NoItem { name } => (t!(language, "check-no-item", name = name), t!(language, "check-no-item-fix")),
        Fault::LaterForgets => (t!(language, "check-later-forgets"), t!(language, "check-later-forgets-fix")),
        Fault::BadPictureName => (t!(language, "check-picture-name"), t!(language, "check-picture-name-fix")),
        Fault::BadPicture(file, cause) => pictures::unusable(language, file, *cause),
        Fault::NowhereToPoint => (t!(language, "check-at"), t!(language, "check-at-fix")),
        Fault::MixedRange => (t!(language, "check-mixed-range"), t!(language, "check-mixed-range-fix")),
        Fault::TooMuchMoney { most } => (t!(language, "check-money"), t!(language, "check-money-fix", most = most)),
        Fault::TooManyPuzzles { most } => {
            (t!(language, "check-puzzles"), t!(language, "check-puzzles-fix", most = most))
        }
        Fault::ExitCount { stage, count } => {
            (t!(language, "check-exits", stage = stage, count = count), t!(language, "check-exits-fix"))
        }
        Fault::NeedsLater { name } => {
            (t!(language, "check-needs-later", name = name), t!(language, "check-needs-later-fix"))
        }
        Fault::Circle(names) => {
            (t!(language, "check-circle", circle = circle(names)), t!(language, "check-circle-fix"))
        }
        Fault::NeverTold { draw, language: only } => (
            t!(language, "check-never-told", draw = draw, language = only_in(language, *only)),
            t!(language, "check-never-told-fix", placeholder = format!("{{{draw}}}")),
        ),
        Fault::ToldTooLate { draw, teller, language: only } => (
            t!(language, "check-too-late", draw = draw, teller = teller, language = only_in(language, *only)),
            t!(language, "check-too-late-fix"),
        ),
        Fault::KeyTooLate { teller } => {
            (t!(language, "check-key-late", teller = teller), t!(language, "check-key-late-fix"))
        }
        Fault::NoWayOn => (t!(language, "check-no-way"), t!(language, "check-no-way-fix")),
        Fault::NoOptionFor { value } => {
            (t!(language, "check-no-option", value = value), t!(language, "check-no-option-fix"))
        }
        Fault::NotAPick => (t!(language, "check-not-a-pick"), t!(language, "check-not-a-pick-fix")),
        Fault::TakesNoClues { name } => {
            (t!(language, "check-takes-no-clues", name = name), t!(language, "check-takes-no-clues-fix"))
        }
        Fault::ClueCount { least, most } => {
            (t!(language, "check-clue-count"), t!(language, "check-clue-count-fix", least = least, most = most))
        }
        Fault::Uncodable(letter) => {
            (t!(language, "check-uncodable", letter = letter), t!(language, "check-uncodable-fix"))
        }
        Fault::Undrawable { most } => {
            (t!(language, "check-undrawable", most = most), t!(language, "check-undrawable-fix"))
        }
        Fault::ReadsTwoWays(number) => {
            (t!(language, "check-two-ways", number = number), t!(language, "check-two-ways-fix"))
        }
        Fault::Unhideable { word, least, most } => (
            t!(language, "check-unhideable", word = typed::excerpt(word)),
            t!(language, "check-unhideable-fix", least = least, most = most),
        ),
        Fault::BadPasses => (t!(language, "check-passes"), t!(language, "check-passes-fix")),
        Fault::SharedInitial => (t!(language, "check-initial"), t!(language, "check-initial-fix")),
        Fault::TooManyStrangers { most } => {
            (t!(language, "check-strangers"), t!(language, "check-strangers-fix", most = most))
        }
        Fault::EndlessBattle => (t!(language, "check-endless"), t!(language, "check-endless-fix")),
        Fault::TooFewObjects => (t!(language, "check-few-objects"), t!(language, "check-few-objects-fix")),
        Fault::NeverReached { name } => {
            (t!(language, "check-unreached", name = name), t!(language, "check-unreached-fix"))
        }
        Fault::NoHints => (t!(language, "check-no-hints"), t!(language, "check-no-hints-fix")),
        Fault::Untranslated(missing) => (
            t!(language, "check-untranslated"),
            t!(language, "check-untranslated-fix", keys = missing.map_or("en, ko", Language::keyword)),
        ),
        Fault::Unused { space, name } => {
            (t!(language, "check-unused", kind = kind(language, *space), name = name), t!(language, "check-unused-fix"))
        }
        Fault::MaySpell(word) => (t!(language, "check-may-spell", word = word), t!(language, "check-may-spell-fix")),
        Fault::Untypeable(symbol) => (
            t!(language, "check-untypeable", symbol = symbol, code = code_point(*symbol)),
            t!(language, "check-untypeable-fix"),
        ),
        Fault::IdleNearMiss => (t!(language, "check-idle-near"), t!(language, "check-idle-near-fix")),
        Fault::LookAlike(twins) => (look_alike(language, twins), t!(language, "check-alike-fix")),
        Fault::Sampled => (t!(language, "check-sampled"), t!(language, "check-sampled-fix")),
        Fault::LongBattle { throws } => (
            t!(language, "check-long-battle", throws = throws.to_string()),
            t!(language, "check-long-battle-fix", most = limits::THROWS.to_string()),
        ),
        Fault::ObeyedBackslash => (t!(language, "check-obeyed"), t!(language, "check-backslash-fix")),
        Fault::JoinedLines => (t!(language, "check-joined-lines"), t!(language, "check-backslash-fix")),
        Fault::CurlySeam => (t!(language, "check-curly-seam"), t!(language, "check-curly-fix")),
        Fault::TooManyValues => (t!(language, "check-values"), t!(language, "check-values-fix", most = limits::VALUES)),
        Fault::BigArt => (
            t!(language, "check-big-art"),
            t!(language, "check-big-art-fix", lines = limits::ART_LINES, columns = limits::ART_COLUMNS),
        ),
    }
}

fn look_alike(language: Language, twins: &Twins) -> String {
    let [one, other] = twins.answers.each_ref().map(|answer| typed::excerpt(answer));
    let ([first, second], shown) = (&twins.draws, typed::excerpt(&twins.shown));
    t!(language, "check-alike", first = first, second = second, shown = shown, one = one, other = other)
}

fn code_point(character: char) -> String {
    format!("U+{:04X}", u32::from(character))
}

fn example(language: Language, expected: Expected) -> String {
    match expected {
        Expected::Text => t!(language, "check-type-text"),
        Expected::Number => t!(language, "check-type-number"),
        Expected::Decimal => t!(language, "check-type-decimal"),
        Expected::Flag => t!(language, "check-type-flag"),
        Expected::Table => t!(language, "check-type-table"),
        Expected::List => t!(language, "check-type-list"),
    }
}

fn kind(language: Language, space: Space) -> String {
    match space {
        Space::Thing => t!(language, "check-kind-thing"),
        Space::Draw => t!(language, "check-kind-draw"),
        Space::Grade => t!(language, "check-kind-grade"),
        Space::Monster => t!(language, "check-kind-monster"),
        Space::Object => t!(language, "check-kind-object"),
    }
}

fn only_in(language: Language, only: Option<Language>) -> String {
    match only {
        None => String::new(),
        Some(Language::English) => format!(" {}", t!(language, "check-in-english")),
        Some(Language::Korean) => format!(" {}", t!(language, "check-in-korean")),
    }
}

fn circle(names: &[String]) -> String {
    let shown = names.iter().take(CIRCLE_SHOWN).map(String::as_str).chain((names.len() > CIRCLE_SHOWN).then_some("…"));
    shown.chain(names.first().map(String::as_str)).collect::<Vec<&str>>().join(" -> ")
}
