//! A player's own notes, saved with their run. Writing one is no move: the turn and its dice stay.

use super::snapshot::Saved;
use super::{Refusal, Result, Session, stage};
use crate::domain::{RunId, typed};

pub(crate) const MOST: usize = 40;
pub(crate) const LONGEST: usize = 200;

/// Writing the same words twice keeps them once, so a form that is sent again adds nothing.
pub(crate) fn add(session: &Session, run: RunId, line: &str) -> Result<()> {
    edit(session, run, |saved| saved.jot(line))
}

pub(crate) fn strike_out(session: &Session, run: RunId, jotting: &str) -> Result<()> {
    edit(session, run, |saved| {
        saved.strike_out(jotting);
        Ok(())
    })
}

fn edit(session: &Session, run: RunId, change: impl FnOnce(&mut Saved) -> Result<()>) -> Result<()> {
    session.write(|action| {
        let mut run = stage::load(session, action, run)?.run;
        if !run.is_open() {
            return Err(Refusal::Stale.into());
        }
        change(&mut run.state)?;
        run.save(action.tx)
    })
}

impl Saved {
    pub(super) fn strike_out(&mut self, jotting: &str) {
        self.jottings.retain(|kept| kept != jotting);
    }

    pub(super) fn jot(&mut self, line: &str) -> Result<()> {
        let line = typed::printable(line.trim()).replace('\n', " ");
        if line.chars().count() > LONGEST {
            return Err(Refusal::JottingTooLong.into());
        }
        if line.is_empty() || self.jottings.contains(&line) {
            return Ok(());
        }
        if self.jottings.len() >= MOST {
            return Err(Refusal::TooManyJottings.into());
        }
        self.jottings.push(line);
        Ok(())
    }
}
