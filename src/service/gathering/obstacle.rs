//! Why something was not done in an event.

use thiserror::Error;

use crate::domain::Phase;
use crate::service::{self, Refusal};

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Obstacle {
    #[error("no event has that code")]
    WrongCode,
    #[error("the member may not host")]
    NotAHost,
    #[error("the minutes are out of range")]
    Minutes,
    #[error("the team size is out of range")]
    TeamSize,
    #[error("the start time cannot be read")]
    StartTime,
    #[error("the event has no time limit")]
    NoLimit,
    #[error("the name is empty, too long or unprintable: {0}")]
    BadName(String),
    #[error("the message is empty or too long")]
    BadMessage,
    #[error("the name is taken")]
    NameTaken,
    #[error("the name is not on the roster")]
    NotOnRoster,
    #[error("a team must be named")]
    TeamNeeded,
    #[error("players cannot change teams now")]
    TeamsFixed,
    #[error("the team is full")]
    TeamFull,
    #[error("the team has escaped")]
    TeamOut,
    #[error("the event is full")]
    Full,
    #[error("the door is closed")]
    DoorClosed,
    #[error("no team is called {0}")]
    NoSuchTeam(String),
    #[error("no seat is called {0}")]
    NoSuchSeat(String),
    #[error("{0} has not joined")]
    NotJoined(String),
    #[error("the seat was freed, removed or moved to another device")]
    SeatEnded,
    #[error("a seat sees only its event")]
    OutOfBounds,
    #[error("not while the clock is {0:?}")]
    Clock(Phase),
    #[error("the team has used its hints")]
    NoHintsLeft,
    #[error("a team cannot give up")]
    NoGivingUp,
    /// No mistake: there is nothing left to do there.
    #[error("a teammate has just finished that")]
    Overtaken,
}

impl From<Obstacle> for service::Error {
    fn from(obstacle: Obstacle) -> Self {
        Refusal::Gathering(obstacle).into()
    }
}
