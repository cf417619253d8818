//! Changes to a member's money and grades, put into words.

use super::prompt::{Tone, Ui};
use super::{format, grades};
use crate::domain::{Money, Reason};
use crate::service::Receipt;

pub(crate) fn show(ui: &mut Ui, receipt: &Receipt) {
    let (tone, text) = words(receipt);
    ui.note(tone, text);
}

pub(crate) fn words(receipt: &Receipt) -> (Tone, String) {
    match receipt {
        Receipt::Moved { amount, reason: why, balance } => (
            if *amount < Money::ZERO { Tone::Bad } else { Tone::Good },
            t!("money-moved", reason = reason(*why), amount = format::signed_won(*amount), balance = balance),
        ),
        Receipt::AlreadyPaid(amount) => (Tone::Quiet, t!("money-already-paid", amount = amount)),
        Receipt::Wearing(grade) => (Tone::Good, t!("grade-wearing", grade = grades::name(grade))),
        Receipt::Collected(grade) => (Tone::Good, t!("grade-collected", grade = grades::name(grade))),
    }
}

pub(super) fn reason(reason: Reason) -> String {
    match reason {
        Reason::Welcome => t!("money-reason-welcome"),
        Reason::RoomFee => t!("money-reason-room-fee"),
        Reason::Story => t!("money-reason-story"),
        Reason::Coins => t!("money-reason-coins"),
        Reason::Bounty => t!("money-reason-bounty"),
        Reason::RoomPrize => t!("money-reason-room-prize"),
        Reason::DailyPrize => t!("money-reason-daily-prize"),
        Reason::Shop => t!("money-reason-shop"),
        Reason::ArcadeFee => t!("money-reason-arcade-fee"),
        Reason::ArcadePrize => t!("money-reason-arcade-prize"),
    }
}
