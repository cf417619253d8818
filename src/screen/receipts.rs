//! Changes to a member's money and grades, put into words.

use super::{Block, Tone};
use super::{format, grades};
use crate::domain::Language;
use crate::domain::{Money, Reason};
use crate::service::Receipt;

pub(super) fn block(language: Language, receipt: &Receipt) -> Block {
    let (tone, text) = words(language, receipt);
    Block::Text(tone, text)
}

pub(super) fn blocks(language: Language, receipts: &[Receipt]) -> Vec<Block> {
    receipts.iter().map(|receipt| block(language, receipt)).collect()
}

pub(crate) fn words(language: Language, receipt: &Receipt) -> (Tone, String) {
    match receipt {
        Receipt::Moved { amount, reason: why, balance } => (
            if *amount < Money::ZERO { Tone::Bad } else { Tone::Good },
            t!(
                language,
                "money-moved",
                reason = reason(language, *why),
                amount = format::signed_won(language, *amount),
                balance = balance
            ),
        ),
        Receipt::AlreadyPaid(amount) => (Tone::Quiet, t!(language, "money-already-paid", amount = amount)),
        Receipt::Wearing(grade) => (Tone::Good, t!(language, "grade-wearing", grade = grades::name(language, grade))),
        Receipt::Collected(grade) => {
            (Tone::Good, t!(language, "grade-collected", grade = grades::name(language, grade)))
        }
    }
}

pub(super) fn reason(language: Language, reason: Reason) -> String {
    match reason {
        Reason::Welcome => t!(language, "money-reason-welcome"),
        Reason::RoomFee => t!(language, "money-reason-room-fee"),
        Reason::Story => t!(language, "money-reason-story"),
        Reason::Coins => t!(language, "money-reason-coins"),
        Reason::Bounty => t!(language, "money-reason-bounty"),
        Reason::RoomPrize => t!(language, "money-reason-room-prize"),
        Reason::DailyPrize => t!(language, "money-reason-daily-prize"),
        Reason::Shop => t!(language, "money-reason-shop"),
        Reason::ArcadeFee => t!(language, "money-reason-arcade-fee"),
        Reason::ArcadePrize => t!(language, "money-reason-arcade-prize"),
        Reason::BonusPrize => t!(language, "money-reason-bonus-prize"),
    }
}
