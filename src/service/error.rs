//! Why an action did not happen. These are codes: `screen::errors` puts them into words.

use std::time::Duration;

use thiserror::Error;

use super::drafts::Snag;
use super::gathering::Obstacle;
use crate::domain::{LoginId, LoginIdFault, Money, RoomId, Turnover};
use crate::games;
use crate::repository::Failure;
use crate::room;

#[derive(Debug, Error)]
pub(crate) enum Error {
    /// The rules said no. Nothing changed, and the player can try something else.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// Storage broke. Nothing was saved.
    #[error(transparent)]
    Failed(#[from] Failure),
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error(transparent)]
    BadId(#[from] LoginIdFault),
    #[error("the ID is taken")]
    IdTaken,
    #[error("the ID looks like {0}")]
    IdLooksLike(LoginId),
    #[error("the password has the wrong length")]
    PasswordLength,
    #[error("unknown ID or wrong password")]
    WrongLogin,
    #[error("wrong password")]
    WrongPassword,
    #[error("too many failed logins: wait {0:?}")]
    MustWait(Duration),
    #[error("the account is suspended")]
    Suspended,
    #[error("sign-up is closed")]
    SignupClosed,
    #[error("wrong invite code")]
    WrongInvite,
    #[error("no member is called {0}")]
    UnknownMember(String),
    #[error("the login was ended from elsewhere")]
    LoginEnded,
    #[error("the balance would overflow")]
    BalanceOverflow,
    #[error("the grade is not in the collection")]
    GradeNotHeld,
    #[error(transparent)]
    Shop(#[from] Barrier),
    #[error(transparent)]
    Game(#[from] games::Refusal),
    #[error(transparent)]
    Room(#[from] room::Refusal),
    #[error(transparent)]
    Gathering(#[from] Obstacle),
    #[error(transparent)]
    Draft(#[from] Snag),
    #[error("no room is called {0}")]
    NoSuchRoom(RoomId),
    #[error("{0} is a built-in room")]
    BuiltinRoom(RoomId),
    #[error("today's room has been tried")]
    DailyTried(Turnover),
    #[error("the member is not in a room")]
    NotInARoom,
    #[error("no way out was found")]
    NoWayOut,
    #[error("the run moved on in another terminal")]
    Stale,
    #[error("nobody is logged in")]
    NotLoggedIn,
    #[error("the member has no such run")]
    NoSuchRun,
    #[error("the jotting is too long")]
    JottingTooLong,
    #[error("the notebook is full")]
    TooManyJottings,
    #[error("no board is called {0}")]
    NoSuchBoard(RoomId),
    #[error("the bonus stage opens after a first escape")]
    NotEscapedYet,
    #[error("the member has that thing already")]
    GearOwned,
    #[error("the member has not bought that thing")]
    GearNotOwned,
    #[error("the bag is full")]
    BagFull,
}

impl Refusal {
    /// Whether nothing more can be done without logging in again.
    pub(crate) fn ends_login(&self) -> bool {
        matches!(self, Self::LoginEnded | Self::Suspended)
    }
}

/// Why a grade in the shop is out of reach.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Error)]
pub(crate) enum Barrier {
    #[error("it is being worn")]
    Worn,
    #[error("{0} short")]
    TooPoor(Money),
    #[error("{0} more debt is needed")]
    TooLittleDebt(Money),
    #[error("not for those in debt")]
    InDebt,
    #[error("{0} more rooms to escape")]
    RoomsLeft(usize),
    #[error("{0} more arcade boards to enter")]
    BoardsLeft(usize),
}
