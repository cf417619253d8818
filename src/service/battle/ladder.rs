//! Climbing the bonus stage's ladder, and what a climb earns. The figures are in `domain::tariff`.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use crate::domain::{Board, Gear, Mark, Money, Reason, RunId, Rung, Seed, StandardGrade, Turnover, tariff};
use crate::repository::runs::{self, Origin, RunKind, RunStatus};
use crate::repository::{boards, hall, settings};
use crate::room::battle;
use crate::room::ladder::{Event, Move, Outcome, State, View};
use crate::service::run::Run;
use crate::service::session::Action;
use crate::service::{Position, Receipt, Refusal, Result, Session, bag};

/// What a member finds at the foot of the ladder.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Foot {
    /// The unfinished climb, and the rung that it has won.
    pub(crate) saved: Option<(RunId, Rung)>,
    pub(crate) paid_climbs_left: u32,
    pub(crate) prizes_left: Money,
    pub(crate) turnover: Turnover,
    pub(crate) best: Option<Mark>,
    pub(crate) bag: Vec<Gear>,
}

/// A climb as it stands after an action, and what that action did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Step {
    pub(crate) position: Position,
    pub(crate) view: View,
    /// The most that it could pay, before this action.
    pub(crate) payable: Money,
    pub(crate) events: Vec<Event>,
    pub(crate) receipts: Vec<Receipt>,
    /// Whether the member's entry on the board improved.
    pub(crate) is_best: bool,
    pub(crate) is_open: bool,
}

/// What is saved.
#[derive(Serialize, Deserialize)]
pub(in crate::service) struct Climb {
    is_paid: bool,
    ladder: State,
}

impl Step {
    pub(crate) fn winnings(&self, rung: Rung) -> Money {
        tariff::ladder_prize(rung).min(self.payable)
    }
}

impl Climb {
    /// Only a climb that was stopped is ranked, so going on risks the place as well as the money.
    pub(in crate::service) fn mark(&self) -> Option<Mark> {
        match self.ladder.view().outcome()? {
            Outcome::Stopped { rung, hp } => Some(Mark::Ladder { rung, hp: hp.unsigned_abs() }),
            Outcome::Fell { .. } => None,
        }
    }
}

pub(crate) fn is_open_to(session: &Session) -> Result<bool> {
    session.read(has_escaped)
}

pub(crate) fn foot(session: &Session) -> Result<Foot> {
    session.read(|action| {
        require_escape(action)?;
        let prizes_left = prizes_left(action)?;
        Ok(Foot {
            saved: saved(action)?.map(|run| (run.row.id, run.state.ladder.view().won)),
            paid_climbs_left: paid_climbs_left(action, prizes_left)?,
            prizes_left,
            turnover: settings::calendar(action.tx)?.turnover(action.now),
            best: boards::mark_of(action.tx, &Board::Ladder, action.member.id)?,
            bag: bag::packed(action)?,
        })
    })
}

/// Sets out with the bag as it is packed. If a climb is unfinished, resumes that instead.
pub(crate) fn start(session: &Session, seed: Seed) -> Result<Step> {
    session.write(|action| {
        require_escape(action)?;
        if let Some(run) = saved(action)? {
            return step(action, &run);
        }
        let (is_paid, bag) = (paid_climbs_left(action, prizes_left(action)?)? > 0, bag::packed(action)?);
        let subject = Board::Ladder.keyword().to_owned();
        let origin = Origin { kind: RunKind::Bonus, subject, day: None, room_hash: None, seed };
        step(action, &Run::start(action, &origin, |dice| Climb { is_paid, ladder: State::new(bag, dice) })?)
    })
}

/// The move that ends a climb also pays it, and enters its board and feats.
pub(crate) fn play(session: &Session, seen: Position, chosen: Move) -> Result<Step> {
    session.write(|action| {
        let mut run = load(action, seen.run)?;
        let mut dice = run.next_turn(seen, action.now)?;
        let events = run.state.ladder.apply(chosen, action.member.money, &mut dice).map_err(Refusal::from)?;
        let mut step = Step { events, ..step(action, &run)? };
        let coins = step.events.iter().fold(Money::ZERO, |sum, event| match event {
            Event::Gateau(battle::Event::CoinsSpent(coins)) => sum.saturating_add(*coins),
            _ => sum,
        });
        if coins > Money::ZERO {
            step.receipts.push(action.pay(coins.negated(), Reason::Coins, Board::Ladder.keyword())?);
        }
        if let Some(outcome) = step.view.outcome() {
            (run.row.status, step.is_open) = (RunStatus::Finished, false);
            settle(action, outcome, run.state.mark(), &mut step)?;
        }
        run.save(action.tx)?;
        Ok(step)
    })
}

/// Nothing is won or ranked, and it still counts as one of the day's climbs.
pub(crate) fn give_up(session: &Session, seen: Position) -> Result<()> {
    session.write(|action| load(action, seen.run)?.give_up(action, seen))
}

/// One of the member's own climbs, open or not.
pub(crate) fn look(session: &Session, run: RunId) -> Result<Step> {
    session.read(|action| step(action, &load(action, run)?))
}

fn settle(action: &mut Action, outcome: Outcome, mark: Option<Mark>, step: &mut Step) -> Result<()> {
    let prize = match outcome {
        Outcome::Stopped { rung, .. } => step.winnings(rung),
        Outcome::Fell { won, is_cushioned: true } => Money::won(step.winnings(won).as_won() / 2),
        Outcome::Fell { is_cushioned: false, .. } => Money::ZERO,
    };
    if prize > Money::ZERO {
        step.receipts.push(action.pay(prize, Reason::BonusPrize, Board::Ladder.keyword())?);
    }
    if let Some(mark) = mark {
        step.is_best = boards::record(action.tx, &Board::Ladder, action.member.id, mark, action.now)?;
    }
    for grade in feats(outcome) {
        step.receipts.extend(action.collect(grade.into())?);
    }
    Ok(())
}

fn feats(outcome: Outcome) -> Vec<StandardGrade> {
    let earned = match outcome {
        Outcome::Stopped { rung, .. } => {
            vec![
                (StandardGrade::HeadForHeights, rung >= tariff::HEIGHTS_RUNG),
                (StandardGrade::Steeplejack, rung == Rung::TOP),
            ]
        }
        Outcome::Fell { won, .. } => vec![(StandardGrade::Icarus, won.next() == Rung::TOP)],
    };
    earned.into_iter().filter(|(_, is_earned)| *is_earned).map(|(grade, _)| grade).collect()
}

fn has_escaped(action: &Action) -> Result<bool> {
    Ok(hall::has(action.tx, action.member.id)?)
}

fn require_escape(action: &Action) -> Result<()> {
    if has_escaped(action)? { Ok(()) } else { Err(Refusal::NotEscapedYet.into()) }
}

/// A climb is counted when it begins, so that abandoning a bad draw buys nothing.
fn paid_climbs_left(action: &Action, prizes_left: Money) -> Result<u32> {
    if prizes_left == Money::ZERO {
        return Ok(0);
    }
    let today = settings::calendar(action.tx)?.today(action.now);
    let begun = runs::begun_since(action.tx, action.member.id, RunKind::Bonus, today.time.start)?;
    Ok(tariff::PAID_CLIMBS.saturating_sub(begun))
}

fn prizes_left(action: &Action) -> Result<Money> {
    action.left_today(Reason::BonusPrize, tariff::LADDER_DAILY_CAP)
}

fn load(action: &Action, run: RunId) -> Result<Run<Climb>> {
    let row = runs::by_id(action.tx, action.member.id, run)?.filter(|row| row.origin.kind == RunKind::Bonus);
    Ok(Run::decode(row.ok_or(Refusal::NoSuchRun)?)?)
}

fn saved(action: &Action) -> Result<Option<Run<Climb>>> {
    Ok(runs::open(action.tx, action.member.id, RunKind::Bonus)?.into_iter().next().map(Run::decode).transpose()?)
}

fn step(action: &Action, run: &Run<Climb>) -> Result<Step> {
    Ok(Step {
        position: run.position(),
        view: run.state.ladder.view(),
        payable: if run.state.is_paid { prizes_left(action)? } else { Money::ZERO },
        events: Vec::new(),
        receipts: Vec::new(),
        is_best: false,
        is_open: run.is_open(),
    })
}
