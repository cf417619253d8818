//! Refusals and failures, put into words.

mod events;
pub(crate) mod games;
mod rooms;
pub(crate) mod sheets;

use crate::domain::Language;
use crate::domain::{Gear, LoginId, LoginIdFault, typed};
use crate::service::{Barrier, Failure, Password, Refusal, jottings};

pub(crate) fn refusal(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::BadId(fault) => id_fault(language, *fault),
        Refusal::IdTaken => t!(language, "account-id-taken"),
        Refusal::IdLooksLike(other) => t!(language, "account-id-looks-like", other = other),
        Refusal::PasswordLength => {
            t!(language, "account-password-length", least = Password::LENGTH.start(), most = Password::LENGTH.end())
        }
        Refusal::WrongLogin => t!(language, "account-wrong-login"),
        Refusal::WrongPassword => t!(language, "account-wrong-password"),
        Refusal::MustWait(time) => {
            t!(language, "account-must-wait", seconds = time.as_secs() + u64::from(time.subsec_nanos() > 0))
        }
        Refusal::Suspended => t!(language, "account-suspended"),
        Refusal::SignupClosed => t!(language, "account-signup-closed"),
        Refusal::WrongInvite => t!(language, "account-wrong-invite"),
        Refusal::UnknownMember(id) => t!(language, "admin-unknown-member", id = typed::excerpt(id)),
        Refusal::LoginEnded => t!(language, "account-login-ended"),
        Refusal::BalanceOverflow => t!(language, "error-overflow"),
        Refusal::GradeNotHeld => t!(language, "error-grade-not-held"),
        Refusal::Shop(barrier) => shop_barrier(language, *barrier),
        Refusal::Game(refusal) => games::refusal(language, refusal),
        Refusal::Room(refusal) => rooms::refusal(language, refusal),
        Refusal::Gathering(obstacle) => events::refusal(language, obstacle),
        Refusal::Draft(snag) => super::editor::refusal(language, snag),
        Refusal::NoSuchRoom(id) => t!(language, "room-unknown", id = typed::excerpt(id.as_str())),
        Refusal::BuiltinRoom(id) => t!(language, "room-builtin", id = id),
        Refusal::DailyTried(turnover) => t!(language, "room-daily-tried", time = turnover.to_string()),
        Refusal::NotInARoom => t!(language, "room-nobody-inside"),
        Refusal::NoWayOut => t!(language, "room-no-way-out"),
        Refusal::NotLoggedIn => t!(language, "account-not-logged-in"),
        Refusal::NoSuchRun => t!(language, "error-no-run"),
        Refusal::JottingTooLong => t!(language, "room-jot-too-long", most = jottings::LONGEST),
        Refusal::TooManyJottings => t!(language, "room-jot-full", most = jottings::MOST),
        Refusal::NotEscapedYet => t!(language, "battle-bonus-refused"),
        Refusal::GearOwned => t!(language, "shop-gear-owned"),
        Refusal::GearNotOwned => t!(language, "shop-gear-not-owned"),
        Refusal::BagFull => t!(language, "battle-bag-full", most = Gear::BAG_SIZE),
        Refusal::Stale => t!(language, "error-stale"),
        Refusal::NoSuchBoard(id) => t!(language, "error-no-board", id = typed::excerpt(id.as_str())),
    }
}

/// The cause and what to do next. Names no file, so a hosted player may read it.
pub(crate) fn failure(language: Language, failure: &Failure) -> String {
    match failure {
        Failure::NotOurs => t!(language, "error-not-ours"),
        Failure::Damaged(_) => t!(language, "error-damaged"),
        Failure::ReadOnly => t!(language, "error-read-only"),
        Failure::Newer => t!(language, "error-newer"),
        Failure::Full => t!(language, "error-full"),
        Failure::Busy => t!(language, "error-busy"),
        Failure::Moved => t!(language, "error-moved"),
        Failure::CannotOpen(_) => t!(language, "error-cannot-open"),
        Failure::Io(_) => t!(language, "error-io"),
    }
}

/// For the operator only.
pub(crate) fn failure_in_detail(language: Language, failure: &Failure) -> String {
    self::failure(language, failure) + &detail(failure).map(|detail| format!(" ({detail})")).unwrap_or_default()
}

/// The system's own account of a failure, for the operator only.
pub(crate) fn detail(failure: &Failure) -> Option<&str> {
    match failure {
        Failure::Damaged(detail) | Failure::CannotOpen(detail) | Failure::Io(detail) => Some(detail),
        _ => None,
    }
}

fn id_fault(language: Language, fault: LoginIdFault) -> String {
    match fault {
        LoginIdFault::Length => {
            t!(language, "account-id-length", least = LoginId::LENGTH.start(), most = LoginId::LENGTH.end())
        }
        LoginIdFault::Space => t!(language, "account-id-space"),
        LoginIdFault::Invisible => t!(language, "account-id-invisible"),
        LoginIdFault::Character(character) => t!(language, "account-id-character", character = character),
    }
}

fn shop_barrier(language: Language, barrier: Barrier) -> String {
    match barrier {
        Barrier::Worn => t!(language, "shop-refused-worn"),
        Barrier::TooPoor(missing) => t!(language, "shop-refused-poor", amount = missing),
        Barrier::TooLittleDebt(missing) => t!(language, "shop-refused-solvent", amount = missing),
        Barrier::InDebt => t!(language, "shop-refused-in-debt"),
        Barrier::RoomsLeft(count) => t!(language, "shop-refused-rooms", count = count),
        Barrier::BoardsLeft(count) => t!(language, "shop-refused-boards", count = count),
    }
}
