//! The arcade games' refusals, put into words.

use crate::domain::Language;
use crate::domain::typed::excerpt;
use crate::games::{Refusal, bowling, cards, names, race};

pub(crate) fn refusal(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Name(refusal) => of_name(language, refusal),
        Refusal::Race(refusal) => of_race(language, *refusal),
        Refusal::Cards(refusal) => of_cards(language, *refusal),
        Refusal::Bowling(refusal) => of_bowling(language, refusal),
        Refusal::NoSuchMove => t!(language, "arcade-no-such-move"),
    }
}

fn of_name(language: Language, refusal: &names::Refusal) -> String {
    match refusal {
        names::Refusal::Empty => t!(language, "arcade-name-empty"),
        names::Refusal::Space => t!(language, "arcade-name-space"),
        names::Refusal::Invisible => t!(language, "arcade-name-invisible"),
        names::Refusal::TooLong { name, longest } => {
            t!(language, "arcade-name-long", name = excerpt(name), most = longest)
        }
        names::Refusal::Twice(name) => t!(language, "arcade-name-twice", name = excerpt(name)),
        names::Refusal::TooFew(least) => t!(language, "arcade-names-few", least = least),
        names::Refusal::TooMany(most) => t!(language, "arcade-names-many", most = most),
    }
}

fn of_race(language: Language, refusal: race::Refusal) -> String {
    match refusal {
        race::Refusal::RoundsNotNumber => t!(language, "race-rounds-not-number"),
        race::Refusal::NoRounds => t!(language, "race-rounds-none"),
        race::Refusal::TooManyRounds => t!(language, "race-rounds-many", most = race::MOST_ROUNDS),
        race::Refusal::NoSuchCar => t!(language, "race-no-such-car"),
    }
}

fn of_cards(language: Language, refusal: cards::Refusal) -> String {
    match refusal {
        cards::Refusal::NotASpot => t!(language, "cards-not-a-spot"),
        cards::Refusal::OffTable => t!(language, "cards-off-table", rows = cards::ROWS, columns = cards::COLUMNS),
        cards::Refusal::Taken => t!(language, "cards-taken"),
        cards::Refusal::SameCard => t!(language, "cards-same-card"),
    }
}

fn of_bowling(language: Language, refusal: &bowling::Refusal) -> String {
    match refusal {
        bowling::Refusal::TooManyPins { frame, standing } => {
            t!(language, "bowling-too-many", frame = frame, standing = standing)
        }
        bowling::Refusal::LateStrike { frame } => t!(language, "bowling-late-strike", frame = frame),
        bowling::Refusal::EarlySpare { frame } => t!(language, "bowling-early-spare", frame = frame),
        bowling::Refusal::AfterTheEnd { frame } => t!(language, "bowling-after-end", frame = frame),
        bowling::Refusal::NotAMark { frame, text } => {
            t!(language, "bowling-not-a-mark", frame = frame, text = excerpt(text))
        }
        bowling::Refusal::NotANumber { frame, text } => {
            t!(language, "bowling-not-a-number", frame = frame, text = excerpt(text))
        }
        bowling::Refusal::NotAThrow => t!(language, "bowling-not-a-throw"),
        bowling::Refusal::AimTooWide => t!(language, "bowling-aim-wide", widest = bowling::WIDEST_AIM.unsigned_abs()),
        bowling::Refusal::NothingToUndo => t!(language, "bowling-nothing-to-undo"),
        bowling::Refusal::WrongKindOfBall => t!(language, "arcade-no-such-move"),
    }
}
