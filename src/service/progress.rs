//! How far a member has got in each room, and the way out from there.

use std::collections::HashMap;

use super::library::{self, Shelved};
use super::{Backend, Refusal, Result, Session, Snapshot};
use crate::domain::{Board, Dice, Language, Mark, MemberId, Seed, Turn, tariff};
use crate::repository::runs::{self, RunKind, RunStatus};
use crate::repository::{boards, ledger, members};
use crate::room::{self, Purse, Room, State};

/// A room in the list, as it stands for one member.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Prospect {
    pub(crate) room: Shelved,
    /// The stage that an open run is in, and of how many.
    pub(crate) stage: Option<(usize, usize)>,
    pub(crate) best: Option<Mark>,
}

/// Every room in the list, then any removed room that the member is still inside.
pub(crate) fn rooms(session: &Session) -> Result<Vec<Prospect>> {
    let mut shelf = library::list(session.backend())?;
    session.read(|action| {
        let open = runs::open(action.tx, action.member.id, RunKind::Room)?;
        let mut stages = HashMap::new();
        // A run that cannot be read is reported on entering it, and bars no other room.
        for run in open.into_iter().filter_map(|row| Snapshot::load(session.backend(), action.tx, row).ok()) {
            let room = run.room();
            stages.insert(room.id.clone(), (run.state().stage_number(room), room.stage_count()));
            if shelf.iter().all(|listed| listed.id != room.id) {
                let (id, title) = (room.id.clone(), room.title.clone());
                shelf.push(Shelved { id, title, difficulty: room.difficulty, is_builtin: false });
            }
        }
        let progress = |room: Shelved| -> Result<Prospect> {
            let best = boards::mark_of(action.tx, &Board::Room(room.id.clone()), action.member.id)?;
            Ok(Prospect { stage: stages.get(&room.id).copied(), best, room })
        };
        shelf.into_iter().map(progress).collect()
    })
}

/// The first room that the member has not escaped.
pub(crate) fn next(rooms: &[Prospect]) -> Option<&Prospect> {
    rooms.iter().find(|room| room.best.is_none())
}

/// A room that the member is inside, or else the next.
pub(crate) fn suggested(rooms: &[Prospect]) -> Option<&Prospect> {
    rooms.iter().find(|room| room.stage.is_some()).or_else(|| next(rooms))
}

/// The lines that lead out of the room that this member was last in, from where they stand.
pub(crate) fn walkthrough(backend: &Backend, member: MemberId, language: Option<Language>) -> Result<Vec<String>> {
    let (member, visit, paid) = backend.database.read(|tx| -> Result<_> {
        let member = members::by_id(tx, member)?.ok_or(Refusal::NotInARoom)?;
        let row =
            runs::last_room(tx, member.id)?.filter(|row| row.status == RunStatus::Open).ok_or(Refusal::NotInARoom)?;
        let paid = ledger::once_keys(tx, member.id)?;
        Ok((member, Snapshot::load(backend, tx, row)?, paid))
    })?;
    let purse = Purse { balance: member.money, paid: paid.into_iter().collect() };
    let language = language.or(member.language).unwrap_or(Language::English);
    room::solve(visit.room(), visit.state().clone(), visit.row().origin.seed, visit.row().turn, purse, language)
        .ok_or(Refusal::NoWayOut.into())
}

/// The lines that lead a guest, or a new member, through the room on this seed.
pub(crate) fn walkthrough_from_start(room: &Room, seed: Seed, language: Language) -> Result<Vec<String>> {
    let state = State::begin(room, &mut Dice::new(seed, Turn::default()));
    let purse = Purse { balance: tariff::WELCOME_GIFT.saturating_sub(tariff::ROOM_FEE), ..Purse::default() };
    room::solve(room, state, seed, Turn::default(), purse, language).ok_or(Refusal::NoWayOut.into())
}
