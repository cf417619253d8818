//! Bonus battles. A battle is part of its room's run, so each throw is saved like any move, and
//! its coins and bounty go through the same wallet.

use super::stage::{self, Told, Visit};
use super::{Result, Session};
use crate::room::{Move, ThingId, battle};

/// Takes on the monster that a thing holds. Once begun, a battle is fought to its end.
pub(crate) fn begin(session: &Session, visit: &mut Visit, thing: ThingId) -> Result<Vec<Told>> {
    stage::play(session, visit, Move::Fight(thing))
}

/// The roll is committed before it is shown, so stopping the game cannot take it back.
pub(crate) fn strike(session: &Session, visit: &mut Visit, blow: battle::Move) -> Result<Vec<Told>> {
    stage::play(session, visit, Move::Battle(blow))
}
