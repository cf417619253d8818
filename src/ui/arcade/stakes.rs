//! What a member pays, can win and has won. Guests see none of it.

use crate::domain::{Money, tariff};
use crate::games::View;
use crate::games::cards::Seat;
use crate::service::Session;
use crate::service::arcade::{self, Lobby, Mode, Step};
use crate::ui::prompt::{Tone, Ui};
use crate::ui::{format, receipts};

pub(crate) fn today(lobby: &Lobby) -> String {
    if lobby.prizes_left > Money::ZERO {
        t!("arcade-prizes-left", amount = lobby.prizes_left)
    } else {
        t!("arcade-prizes-gone", time = lobby.turnover.to_string())
    }
}

pub(crate) fn terms(mode: Mode, lobby: &Lobby) -> String {
    match mode.stakes() {
        _ if lobby.saved.contains(&mode) => t!("arcade-terms-saved"),
        Some((_, fee)) if lobby.prizes_left > Money::ZERO => format::won(fee),
        _ => t!("arcade-terms-free"),
    }
}

/// On starting or resuming: the fee, and what there is to play for.
pub(super) fn announce(ui: &mut Ui, session: &Session, step: &Step) {
    show_receipts(ui, session, step);
    if step.is_paid {
        ui.say(prizes(&step.view));
    }
}

pub(super) fn settle(ui: &mut Ui, session: &Session, step: &Step) {
    show_receipts(ui, session, step);
    verdict(step).into_iter().for_each(|(tone, text)| ui.note(tone, text));
}

/// What a finished game's receipts leave unsaid.
pub(crate) fn verdict(step: &Step) -> Vec<(Tone, String)> {
    let mut lines = Vec::new();
    let Some(settlement) = step.settlement else { return lines };
    if settlement.is_capped {
        lines.push((Tone::Plain, t!("arcade-capped", amount = tariff::ARCADE_DAILY_CAP)));
    } else if step.is_paid && settlement.prize == Money::ZERO {
        lines.push((Tone::Plain, t!("arcade-no-prize")));
    }
    if settlement.is_best {
        lines.push((Tone::Good, t!("arcade-best")));
    }
    lines
}

fn show_receipts(ui: &mut Ui, session: &Session, step: &Step) {
    if !session.is_guest() {
        ui.set_status(Some(&session.member()));
    }
    step.receipts.iter().for_each(|receipt| receipts::show(ui, receipt));
}

pub(crate) fn prizes(view: &View) -> String {
    let ladder = |rungs: &[(u32, Money)], rung: fn(u32, String) -> String| -> String {
        rungs.iter().rev().map(|&(mark, prize)| rung(mark, prize.to_string())).collect::<Vec<String>>().join(", ")
    };
    match view {
        View::Race(_) => t!("race-prizes"),
        View::Cards(view) => match view.tally.players.last().map(|player| &player.seat) {
            Some(&Seat::Computer(strength)) => t!("cards-prizes-versus", prize = arcade::versus_prize(strength)),
            _ => {
                let rung = |most: u32, prize: String| t!("cards-rung", most = most, prize = prize);
                t!("cards-prizes", list = ladder(&tariff::CARDS_PRIZES, rung))
            }
        },
        View::Bowling(_) => {
            let rung = |least: u32, prize: String| t!("bowling-rung", least = least, prize = prize);
            t!("bowling-prizes", list = ladder(&tariff::BOWLING_PRIZES, rung))
        }
    }
}
