//! What a member pays, can win and has won. Guests see none of it.

use crate::domain::{Language, Money, tariff};
use crate::games::View;
use crate::games::cards::Seat;
use crate::screen::{Block, Tone, format, receipts};
use crate::service::arcade::{self, Lobby, Step, Terms};

pub(crate) fn today(language: Language, lobby: &Lobby) -> String {
    if lobby.prizes_left > Money::ZERO {
        t!(language, "arcade-prizes-left", amount = lobby.prizes_left)
    } else {
        t!(language, "arcade-prizes-gone", time = lobby.turnover.to_string())
    }
}

pub(crate) fn terms(language: Language, terms: Terms) -> String {
    match terms {
        Terms::Resume => t!(language, "arcade-terms-saved"),
        Terms::Fee(fee) => format::won(language, fee),
        Terms::Free => t!(language, "arcade-terms-free"),
    }
}

/// On starting or resuming: the fee, and what there is to play for.
pub(super) fn announce(language: Language, step: &Step) -> Vec<Block> {
    let mut blocks = receipts::blocks(language, &step.receipts);
    if step.is_paid {
        blocks.push(Block::plain(prizes(language, &step.view)));
    }
    blocks
}

/// A finished game's receipts, and what they leave unsaid.
pub(crate) fn winnings(language: Language, step: &Step) -> Vec<(Tone, String)> {
    let mut lines: Vec<(Tone, String)> =
        step.receipts.iter().map(|receipt| receipts::words(language, receipt)).collect();
    let Some(settlement) = step.settlement else { return lines };
    if settlement.is_capped {
        lines.push((Tone::Plain, t!(language, "arcade-capped", amount = tariff::ARCADE_DAILY_CAP)));
    } else if step.is_paid && settlement.prize == Money::ZERO {
        lines.push((Tone::Plain, t!(language, "arcade-no-prize")));
    }
    if settlement.is_best {
        lines.push((Tone::Good, t!(language, "arcade-best")));
    }
    lines
}

pub(crate) fn prizes(language: Language, view: &View) -> String {
    let ladder = |rungs: &[(u32, Money)], rung: &dyn Fn(u32, String) -> String| -> String {
        rungs.iter().rev().map(|&(mark, prize)| rung(mark, prize.to_string())).collect::<Vec<String>>().join(", ")
    };
    match view {
        View::Race(_) => t!(language, "race-prizes"),
        View::Cards(view) => match view.tally.players.last().map(|player| &player.seat) {
            Some(&Seat::Computer(strength)) => {
                t!(language, "cards-prizes-versus", prize = arcade::versus_prize(strength))
            }
            _ => {
                let rung = |most: u32, prize: String| t!(language, "cards-rung", most = most, prize = prize);
                t!(language, "cards-prizes", list = ladder(&tariff::CARDS_PRIZES, &rung))
            }
        },
        View::Bowling(_) => {
            let rung = |least: u32, prize: String| t!(language, "bowling-rung", least = least, prize = prize);
            t!(language, "bowling-prizes", list = ladder(&tariff::BOWLING_PRIZES, &rung))
        }
    }
}
