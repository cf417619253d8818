//! Reading everyone's saved runs: for the report, and for the doctor's checks of them.

use crate::domain::{Board, Mark, MemberId};
use crate::repository::audit::{self, Finding};
use crate::repository::runs::{RunKind, RunStatus};
use crate::repository::{Failure, Tx, boards, members, report};
use crate::service::arcade::Ticket;
use crate::service::run::Run;
use crate::service::{Backend, Snapshot};

pub(super) fn unreadable(backend: &Backend, tx: &Tx) -> Result<Vec<Finding>, Failure> {
    audit::unreadable_runs(tx, |row| match row.origin.kind {
        RunKind::Room | RunKind::Daily => Snapshot::load(backend, tx, row).map(drop),
        RunKind::Arcade => Run::<Ticket>::decode(row).map(drop),
    })
}

/// Each escape must be on its room's board or be beaten there, and the mark there must be a run's.
pub(super) fn marks_unlike_escapes(backend: &Backend, tx: &Tx) -> Result<Vec<Finding>, Failure> {
    let mut findings = Vec::new();
    report::each_member_id(tx, |member| -> Result<(), Failure> {
        let escapes = match escapes(backend, tx, member) {
            // The check of the runs has named these already.
            Err(Failure::Damaged(_) | Failure::Newer) => return Ok(()),
            outcome => outcome?,
        };
        for (index, (board, best)) in escapes.iter().enumerate() {
            let is_best = escapes.iter().take(index).all(|(other, _)| other != board);
            if is_best && boards::mark_of(tx, board, member)? != Some(*best) {
                let login = members::by_id(tx, member)?.map(|member| member.login);
                findings.extend(login.map(|login| Finding::BoardDiffers { login, board: board.keyword().to_owned() }));
            }
        }
        Ok(())
    })?;
    Ok(findings)
}

/// Best first.
fn escapes(backend: &Backend, tx: &Tx, member: MemberId) -> Result<Vec<(Board, Mark)>, Failure> {
    let mut escapes = Vec::new();
    for row in report::room_runs(tx, member, None)?.into_iter().filter(|row| row.status == RunStatus::Finished) {
        escapes.push(Snapshot::load(backend, tx, row)?.result());
    }
    escapes.sort_by_key(|(_, mark)| mark.sort_key());
    Ok(escapes)
}
