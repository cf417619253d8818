//! Refusals and failures, put into words.

pub(crate) mod games;
mod rooms;

use crate::domain::{LoginId, LoginIdFault, typed};
use crate::service::{Barrier, Failure, Password, Refusal};

pub(crate) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::BadId(fault) => id_fault(*fault),
        Refusal::IdTaken => t!("account-id-taken"),
        Refusal::IdLooksLike(other) => t!("account-id-looks-like", other = other),
        Refusal::PasswordLength => {
            t!("account-password-length", least = Password::LENGTH.start(), most = Password::LENGTH.end())
        }
        Refusal::WrongLogin => t!("account-wrong-login"),
        Refusal::WrongPassword => t!("account-wrong-password"),
        Refusal::MustWait(time) => {
            t!("account-must-wait", seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0))
        }
        Refusal::Suspended => t!("account-suspended"),
        Refusal::SignupClosed => t!("account-signup-closed"),
        Refusal::WrongInvite => t!("account-wrong-invite"),
        Refusal::UnknownMember(id) => t!("admin-unknown-member", id = typed::excerpt(id)),
        Refusal::LoginEnded => t!("account-login-ended"),
        Refusal::BalanceOverflow => t!("error-overflow"),
        Refusal::GradeNotHeld => t!("error-grade-not-held"),
        Refusal::Shop(barrier) => shop_barrier(*barrier),
        Refusal::Game(refusal) => games::refusal(refusal),
        Refusal::Room(refusal) => rooms::refusal(refusal),
        Refusal::NoSuchRoom(id) => t!("room-unknown", id = typed::excerpt(id.as_str())),
        Refusal::BuiltinRoom(id) => t!("room-builtin", id = id),
        Refusal::DailyTried(turnover) => t!("room-daily-tried", time = turnover.to_string()),
        Refusal::NotInARoom => t!("room-nobody-inside"),
        Refusal::NoWayOut => t!("room-no-way-out"),
        Refusal::Stale => t!("error-stale"),
        Refusal::NoSuchBoard(id) => t!("error-no-board", id = typed::excerpt(id.as_str())),
    }
}

/// The cause and what to do next. Names no file, so a hosted player may read it.
pub(crate) fn failure(failure: &Failure) -> String {
    match failure {
        Failure::NotOurs => t!("error-not-ours"),
        Failure::Damaged(_) => t!("error-damaged"),
        Failure::ReadOnly => t!("error-read-only"),
        Failure::Newer => t!("error-newer"),
        Failure::Full => t!("error-full"),
        Failure::Busy => t!("error-busy"),
        Failure::Moved => t!("error-moved"),
        Failure::CannotOpen(_) => t!("error-cannot-open"),
        Failure::Io(_) => t!("error-io"),
    }
}

/// For the operator only.
pub(crate) fn failure_in_detail(failure: &Failure) -> String {
    self::failure(failure) + &detail(failure).map(|detail| format!(" ({detail})")).unwrap_or_default()
}

/// The system's own account of a failure, for the operator only.
pub(crate) fn detail(failure: &Failure) -> Option<&str> {
    match failure {
        Failure::Damaged(detail) | Failure::CannotOpen(detail) | Failure::Io(detail) => Some(detail),
        _ => None,
    }
}

fn id_fault(fault: LoginIdFault) -> String {
    match fault {
        LoginIdFault::Length => t!("account-id-length", least = LoginId::LENGTH.start(), most = LoginId::LENGTH.end()),
        LoginIdFault::Space => t!("account-id-space"),
        LoginIdFault::Invisible => t!("account-id-invisible"),
        LoginIdFault::Character(character) => t!("account-id-character", character = character),
    }
}

fn shop_barrier(barrier: Barrier) -> String {
    match barrier {
        Barrier::Worn => t!("shop-refused-worn"),
        Barrier::TooPoor(missing) => t!("shop-refused-poor", amount = missing),
        Barrier::TooLittleDebt(missing) => t!("shop-refused-solvent", amount = missing),
        Barrier::InDebt => t!("shop-refused-in-debt"),
        Barrier::RoomsLeft(count) => t!("shop-refused-rooms", count = count),
        Barrier::BoardsLeft(count) => t!("shop-refused-boards", count = count),
    }
}
