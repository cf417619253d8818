//! Bonus battles, and the money that changes hands in one. A battle is part of its room's run, so
//! each throw is saved like any move. `ladder` has the bonus stage, which is a run of its own.

pub(crate) mod ladder;

use super::session::Action;
use super::stage::{self, Cause, Change, Told};
use super::{Position, Result, Session};
use crate::domain::Reason;
use crate::room::{Event, Move, ThingId, battle};

/// Takes on the monster that a thing holds. Once begun, a battle is fought to its end.
pub(crate) fn begin(session: &Session, seen: Position, thing: ThingId) -> Result<Change> {
    stage::play(session, seen, Move::Fight(thing))
}

/// The roll is committed before it is shown, so stopping the game cannot take it back.
pub(crate) fn strike(session: &Session, seen: Position, blow: battle::Move) -> Result<Change> {
    stage::make(session, seen, Move::Battle(blow), settle)
}

/// Thrown coins are gone every time; a monster's bounty is paid to a member once, ever. Whatever
/// the battle's end opens is the room's affair.
fn settle(action: &mut Action, cause: &Cause, event: Event) -> Result<Option<Told>> {
    let room = &cause.origin.subject;
    let receipt = match event {
        Event::Battle(battle::Event::CoinsSpent(coins)) => action.pay(coins.negated(), Reason::Coins, room)?,
        Event::Money { amount, reason: Reason::Bounty, once_key: Some(key) } => {
            action.pay_once(amount, Reason::Bounty, room, &key)?
        }
        _ => return stage::settle(action, cause, event),
    };
    Ok(Some(Told::Receipt(receipt)))
}
