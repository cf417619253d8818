//! The arcade games' refusals, put into words.

use crate::domain::typed::excerpt;
use crate::games::{Refusal, bowling, cards, names, race};

pub(crate) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::Name(refusal) => of_name(refusal),
        Refusal::Race(refusal) => of_race(*refusal),
        Refusal::Cards(refusal) => of_cards(*refusal),
        Refusal::Bowling(refusal) => of_bowling(refusal),
        Refusal::NoSuchMove => t!("arcade-no-such-move"),
    }
}

fn of_name(refusal: &names::Refusal) -> String {
    match refusal {
        names::Refusal::Empty => t!("arcade-name-empty"),
        names::Refusal::Space => t!("arcade-name-space"),
        names::Refusal::Invisible => t!("arcade-name-invisible"),
        names::Refusal::TooLong { name, longest } => t!("arcade-name-long", name = excerpt(name), most = longest),
        names::Refusal::Twice(name) => t!("arcade-name-twice", name = excerpt(name)),
        names::Refusal::TooFew(least) => t!("arcade-names-few", least = least),
        names::Refusal::TooMany(most) => t!("arcade-names-many", most = most),
    }
}

fn of_race(refusal: race::Refusal) -> String {
    match refusal {
        race::Refusal::RoundsNotNumber => t!("race-rounds-not-number"),
        race::Refusal::NoRounds => t!("race-rounds-none"),
        race::Refusal::TooManyRounds => t!("race-rounds-many", most = race::MOST_ROUNDS),
        race::Refusal::NoSuchCar => t!("race-no-such-car"),
    }
}

fn of_cards(refusal: cards::Refusal) -> String {
    match refusal {
        cards::Refusal::NotASpot => t!("cards-not-a-spot"),
        cards::Refusal::OffTable => t!("cards-off-table", rows = cards::ROWS, columns = cards::COLUMNS),
        cards::Refusal::Taken => t!("cards-taken"),
        cards::Refusal::SameCard => t!("cards-same-card"),
    }
}

fn of_bowling(refusal: &bowling::Refusal) -> String {
    match refusal {
        bowling::Refusal::TooManyPins { frame, standing } => t!("bowling-too-many", frame = frame, standing = standing),
        bowling::Refusal::LateStrike { frame } => t!("bowling-late-strike", frame = frame),
        bowling::Refusal::EarlySpare { frame } => t!("bowling-early-spare", frame = frame),
        bowling::Refusal::AfterTheEnd { frame } => t!("bowling-after-end", frame = frame),
        bowling::Refusal::NotAMark { frame, text } => t!("bowling-not-a-mark", frame = frame, text = excerpt(text)),
        bowling::Refusal::NotANumber { frame, text } => t!("bowling-not-a-number", frame = frame, text = excerpt(text)),
        bowling::Refusal::NotAThrow => t!("bowling-not-a-throw"),
        bowling::Refusal::AimTooWide => t!("bowling-aim-wide", widest = bowling::WIDEST_AIM.unsigned_abs()),
        bowling::Refusal::NothingToUndo => t!("bowling-nothing-to-undo"),
        bowling::Refusal::WrongKindOfBall => t!("arcade-no-such-move"),
    }
}
