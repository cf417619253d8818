//! Reading everyone's saved runs: for the report, and for the doctor's checks of them.

use std::collections::HashMap;
use std::rc::Rc;

use crate::domain::{Board, Mark, MemberId};
use crate::repository::audit::{self, Finding};
use crate::repository::rooms::RoomHash;
use crate::repository::runs::{RunKind, RunRow, RunStatus};
use crate::repository::{Failure, Tx, boards, members, report};
use crate::room::Room;
use crate::service::arcade::Ticket;
use crate::service::library;
use crate::service::run::Run;
use crate::service::stage::Visit;

/// Parses each version of a room once, however many runs are pinned to it.
#[derive(Default)]
pub(super) struct Reader {
    rooms: HashMap<Option<RoomHash>, Rc<Room>>,
}

impl Reader {
    pub(super) fn visit(&mut self, tx: &Tx, row: RunRow) -> Result<Visit, Failure> {
        let hash = row.origin.room_hash;
        let room = self.rooms.get(&hash).cloned().map_or_else(|| library::pinned(tx, hash).map(Rc::new), Ok)?;
        self.rooms.insert(hash, Rc::clone(&room));
        Visit::decode(room, row)
    }
}

pub(super) fn unreadable(tx: &Tx) -> Result<Vec<Finding>, Failure> {
    let mut reader = Reader::default();
    audit::unreadable_runs(tx, |row| match row.origin.kind {
        RunKind::Room | RunKind::Daily => reader.visit(tx, row).map(drop),
        RunKind::Arcade => Run::<Ticket>::decode(row).map(drop),
    })
}

/// Each escape must be on its room's board or be beaten there, and the mark there must be a run's.
pub(super) fn marks_unlike_escapes(tx: &Tx) -> Result<Vec<Finding>, Failure> {
    let mut reader = Reader::default();
    let mut findings = Vec::new();
    report::each_member_id(tx, |member| -> Result<(), Failure> {
        let escapes = match escapes(tx, &mut reader, member) {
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
fn escapes(tx: &Tx, reader: &mut Reader, member: MemberId) -> Result<Vec<(Board, Mark)>, Failure> {
    let mut escapes = Vec::new();
    for row in report::room_runs(tx, member, None)?.into_iter().filter(|row| row.status == RunStatus::Finished) {
        let visit = reader.visit(tx, row)?;
        let board = visit.row().origin.day.map_or_else(|| Board::Room(visit.room().id.clone()), Board::Daily);
        escapes.push((board, Mark::Escape { slips: visit.state().slips(), time: visit.row().elapsed }));
    }
    escapes.sort_by_key(|(_, mark)| mark.sort_key());
    Ok(escapes)
}
