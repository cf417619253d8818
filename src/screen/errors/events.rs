//! An event's refusals, put into words.

use crate::domain::{Language, Phase, typed};
use crate::service::gathering::{LONGEST_MESSAGE, LONGEST_NAME, MINUTES, MOST_SEATS, Obstacle, TEAM_SIZE};

pub(super) fn refusal(language: Language, obstacle: &Obstacle) -> String {
    match obstacle {
        Obstacle::WrongCode => t!(language, "event-wrong-code"),
        Obstacle::NotAHost => t!(language, "event-not-a-host"),
        Obstacle::Minutes => t!(language, "event-bad-minutes", most = MINUTES.end()),
        Obstacle::TeamSize => t!(language, "event-bad-team-size", most = TEAM_SIZE.end()),
        Obstacle::StartTime => t!(language, "event-bad-start"),
        Obstacle::NoLimit => t!(language, "event-no-limit"),
        Obstacle::BadName(name) => t!(language, "event-bad-name", name = name, most = LONGEST_NAME),
        Obstacle::BadMessage => t!(language, "event-bad-message", most = LONGEST_MESSAGE),
        Obstacle::NameTaken => t!(language, "event-name-taken"),
        Obstacle::NotOnRoster => t!(language, "event-not-on-roster"),
        Obstacle::TeamNeeded => t!(language, "event-team-needed"),
        Obstacle::TeamsFixed => t!(language, "event-teams-fixed"),
        Obstacle::TeamFull => t!(language, "event-team-full"),
        Obstacle::TeamOut => t!(language, "event-team-out"),
        Obstacle::Full => t!(language, "event-full", most = MOST_SEATS),
        Obstacle::DoorClosed => t!(language, "event-door-closed"),
        Obstacle::NoSuchTeam(name) => t!(language, "event-no-team", name = typed::excerpt(name)),
        Obstacle::NotJoined(name) => t!(language, "event-not-joined", name = name),
        Obstacle::NoSuchSeat(name) => t!(language, "event-no-seat", name = typed::excerpt(name)),
        Obstacle::SeatEnded => t!(language, "event-seat-ended"),
        Obstacle::OutOfBounds => t!(language, "event-out-of-bounds"),
        Obstacle::Clock(Phase::Waiting) => t!(language, "event-is-waiting"),
        Obstacle::Clock(Phase::Running) => t!(language, "event-is-running"),
        Obstacle::Clock(Phase::Paused) => t!(language, "event-is-paused"),
        Obstacle::Clock(Phase::TimeUp) => t!(language, "event-is-time-up"),
        Obstacle::Clock(Phase::Ended) => t!(language, "event-is-ended"),
        Obstacle::NoHintsLeft => t!(language, "event-no-hints-left"),
        Obstacle::NoGivingUp => t!(language, "event-no-giving-up"),
        Obstacle::Overtaken => t!(language, "event-overtaken"),
    }
}
