//! What a finished game earns a member: a prize, a place on a board, a grade. The figures are in
//! `domain::tariff`.

use std::cmp::Ordering;

use super::{Mode, Ticket};
use crate::domain::{Board, Mark, Money, Reason, StandardGrade, tariff};
use crate::games::Outcome;
use crate::games::cards::Strength;
use crate::repository::boards;
use crate::service::run::Run;
use crate::service::session::Action;
use crate::service::{Receipt, Result};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Settlement {
    /// What the result is worth, before the daily cap.
    pub(crate) prize: Money,
    /// Whether the cap kept back some of the prize, or has just been reached.
    pub(crate) is_capped: bool,
    /// Whether the member's entry on the board improved.
    pub(crate) is_best: bool,
}

/// A game that was played to its end, in a mode that has stakes.
#[derive(Clone)]
pub(in crate::service) struct Finished {
    pub(in crate::service) board: Board,
    pub(in crate::service) outcome: Outcome,
    pub(in crate::service) is_paid: bool,
}

impl Finished {
    pub(in crate::service) fn of(run: &Run<Ticket>) -> Option<Self> {
        let (board, _) = Mode::from_keyword(&run.row.origin.subject)?.stakes()?;
        Some(Self { board, outcome: run.state.game.view().outcome()?, is_paid: run.state.is_paid })
    }

    /// Tries against the computer are not ranked: it makes some of them. Nor is a free race: wins
    /// add up, so the board would go to whoever sits there longest.
    pub(in crate::service) fn mark(&self, earlier: Option<Mark>) -> Option<Mark> {
        match self.outcome {
            Outcome::Race(race) => {
                let before = if let Some(Mark::Race { wins }) = earlier { wins } else { 0 };
                (self.is_paid && race.won_at.is_some()).then_some(Mark::Race { wins: before.saturating_add(1) })
            }
            Outcome::Cards(cards) => {
                cards.against.is_none().then_some(Mark::Cards { tries: cards.tries, misses: cards.misses })
            }
            Outcome::Bowling { score } => Some(Mark::Bowling { score }),
        }
    }
}

pub(super) fn prizes_left(action: &Action) -> Result<Money> {
    action.left_today(Reason::ArcadePrize, tariff::ARCADE_DAILY_CAP)
}

pub(super) fn settle(action: &mut Action, game: &Finished, receipts: &mut Vec<Receipt>) -> Result<Settlement> {
    let board = &game.board;
    let prize = if game.is_paid { prize(game.outcome) } else { Money::ZERO };
    let left = prizes_left(action)?;
    if prize.min(left) > Money::ZERO {
        receipts.push(action.pay(prize.min(left), Reason::ArcadePrize, board.keyword())?);
    }
    let mark = game.mark(boards::mark_of(action.tx, board, action.member.id)?);
    let is_best = match mark {
        Some(mark) => boards::record(action.tx, board, action.member.id, mark, action.now)?,
        None => false,
    };
    if let Some(grade) = feat(game.outcome, mark) {
        receipts.extend(action.collect(grade.into())?);
    }
    Ok(Settlement { prize, is_capped: prize > Money::ZERO && prize >= left, is_best })
}

pub(crate) fn versus_prize(strength: Strength) -> Money {
    let [easy, normal, hard] = tariff::VERSUS_PRIZES;
    match strength {
        Strength::Easy => easy,
        Strength::Normal => normal,
        Strength::Hard => hard,
    }
}

pub(super) fn prize(outcome: Outcome) -> Money {
    let prize = match outcome {
        Outcome::Race(race) => race.won_at.map(|odds| tariff::race_prize(odds.pays_tenths)),
        Outcome::Cards(cards) => match cards.against {
            None => tariff::CARDS_PRIZES.iter().find(|(most, _)| cards.misses <= *most).map(|(_, prize)| *prize),
            Some((strength, Ordering::Greater)) => Some(versus_prize(strength)),
            Some((_, Ordering::Equal)) => Some(tariff::CARDS_FEE),
            Some((_, Ordering::Less)) => None,
        },
        Outcome::Bowling { score } => {
            tariff::BOWLING_PRIZES.iter().find(|(least, _)| score >= *least).map(|(_, prize)| *prize)
        }
    };
    prize.unwrap_or(Money::ZERO)
}

fn feat(outcome: Outcome, mark: Option<Mark>) -> Option<StandardGrade> {
    match (outcome, mark) {
        (_, Some(Mark::Race { wins })) if wins >= tariff::TIPSTER_WINS => Some(StandardGrade::Tipster),
        (Outcome::Cards(cards), _) if cards.best_combo >= tariff::ELEPHANT_COMBO => Some(StandardGrade::Elephant),
        (Outcome::Bowling { score }, _) if score >= tariff::KINGPIN_SCORE => Some(StandardGrade::Kingpin),
        _ => None,
    }
}
