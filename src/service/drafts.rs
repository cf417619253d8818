//! The rooms that a host is writing, and putting one on the list. A host reaches only their own.

pub(crate) mod pictures;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::gathering::Host;
use super::{Failure, Result, library};
use crate::domain::{DraftId, MemberId, RoomId, typed};
pub(crate) use crate::repository::drafts::{Held, Label};
use crate::repository::rooms;
use crate::repository::{Tx, drafts};
use crate::room::picture::{self, Pictures};
use crate::room::{Room, builtin, limits};

pub(crate) const MOST: usize = 30;
pub(crate) const BYTES: usize = limits::FILE_BYTES;
/// In characters: as much as a quiz's room has of its title.
pub(crate) const LONGEST_NAME: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Draft {
    pub(crate) name: String,
    pub(crate) content: Content,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Content {
    Grid(Grid),
    /// A room file's.
    Text(String),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Grid {
    /// Of the story round the questions.
    pub(crate) is_korean: bool,
    pub(crate) rows: Vec<GridRow>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GridRow {
    /// As typed: question, answer, wrong, hint, stage and feedback.
    pub(crate) cells: [String; 6],
    /// The name of one of the draft's pictures, or empty.
    pub(crate) picture: String,
    pub(crate) alt: String,
}

/// A draft that is yet to be stored.
pub(crate) struct Beginning {
    pub(crate) draft: Draft,
    /// What could not be taken over from the uploaded file, a sentence each.
    pub(crate) left_out: Vec<String>,
    pub(crate) pictures: Pictures,
}

pub(crate) struct Stored {
    pub(crate) label: Label,
    pub(crate) draft: Draft,
    pub(crate) left_out: Vec<String>,
    pub(crate) pictures: Vec<Held>,
}

/// What a page knows of the draft that it saves.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Basis<'a> {
    /// None replaces whatever is there.
    pub(crate) revision: Option<i64>,
    pub(crate) writer: &'a str,
}

/// What adding a room would come to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Listing {
    New,
    /// This very version is on the list.
    Current,
    Replaces,
    /// Its id is a built-in room's, or that of a room which this host may not replace.
    Taken,
}

#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Snag {
    #[error("the host has no such draft")]
    NoSuchDraft,
    #[error("the host has too many drafts")]
    TooMany,
    #[error("the draft is too big")]
    TooBig,
    #[error("with {0}, the draft has too many pictures")]
    TooManyPictures(String),
    #[error("the draft was saved from another page")]
    Changed,
    #[error("{0} is someone else's room")]
    RoomTaken(RoomId),
}

impl From<Snag> for super::Error {
    fn from(snag: Snag) -> Self {
        Self::Refused(snag.into())
    }
}

impl GridRow {
    pub(crate) fn is_blank(&self) -> bool {
        self.texts().all(|text| text.trim().is_empty())
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().chain([&self.picture, &self.alt])
    }
}

impl Draft {
    /// Its name and its content, as they are stored.
    fn encode(&self) -> Result<(String, String)> {
        let (content, bytes) = match &self.content {
            Content::Text(text) => (self.content.clone(), text.len()),
            Content::Grid(grid) => {
                let rows: Vec<_> = grid.rows.iter().filter(|row| !row.is_blank()).cloned().collect();
                let bytes = rows.iter().flat_map(GridRow::texts).map(|cell| cell.len() + 1).sum();
                (Content::Grid(Grid { rows, ..*grid }), bytes)
            }
        };
        if bytes > BYTES {
            return Err(Snag::TooBig.into());
        }
        let name = typed::printable(self.name.trim()).replace('\n', " ").chars().take(LONGEST_NAME).collect();
        Ok((name, serde_json::to_string(&content).map_err(damaged)?))
    }
}

fn damaged(error: serde_json::Error) -> Failure {
    Failure::Damaged(format!("drafts: {error}"))
}

fn own(host: &Host, tx: &Tx, id: DraftId) -> Result<Label> {
    Ok(drafts::find(tx, host.identify(tx)?, id)?.ok_or(Snag::NoSuchDraft)?)
}

pub(crate) fn list(host: &Host) -> Result<Vec<Label>> {
    host.backend().database.read(|tx| Ok(drafts::of_host(tx, host.identify(tx)?)?))
}

pub(crate) fn create(host: &Host, Beginning { draft, left_out, pictures }: &Beginning) -> Result<DraftId> {
    let (name, content) = draft.encode()?;
    host.backend().database.write(|tx| {
        let member = host.identify(tx)?;
        if drafts::of_host(tx, member)?.len() >= MOST {
            return Err(Snag::TooMany.into());
        }
        let id = drafts::insert(tx, member, &name, &left_out.join("\n"), &content, host.backend().now())?;
        pictures::put(tx, id, pictures).map(|()| id)
    })
}

pub(crate) fn label(host: &Host, id: DraftId) -> Result<Label> {
    host.backend().database.read(|tx| own(host, tx, id))
}

pub(crate) fn open(host: &Host, id: DraftId) -> Result<Stored> {
    host.backend().database.read(|tx| {
        let label = own(host, tx, id)?;
        let content = serde_json::from_str(&drafts::content(tx, id)?).map_err(damaged)?;
        let left_out = drafts::left_out(tx, id)?.lines().map(str::to_owned).collect();
        Ok(Stored {
            draft: Draft { name: label.name.clone(), content },
            label,
            left_out,
            pictures: drafts::pictures(tx, id)?,
        })
    })
}

/// Refused if it would undo what another page has saved since this one was opened.
pub(crate) fn save(host: &Host, id: DraftId, draft: &Draft, basis: Basis) -> Result<()> {
    let (name, content) = draft.encode()?;
    host.backend().database.write(|tx| {
        let label = own(host, tx, id)?;
        if label.name == name && drafts::content(tx, id)? == content {
            return Ok(());
        }
        if basis.revision.is_some_and(|seen| seen != label.revision) && basis.writer != label.writer {
            return Err(Snag::Changed.into());
        }
        let (revision, writer) = (label.revision + 1, basis.writer.to_owned());
        Ok(drafts::update(tx, &Label { id, name, revision, writer, saved_at: host.backend().now() }, &content)?)
    })
}

/// A room that was added from it stays on the list.
pub(crate) fn delete(host: &Host, id: DraftId) -> Result<()> {
    host.backend().database.write(|tx| Ok(drafts::delete(tx, own(host, tx, id)?.id)?))
}

pub(crate) fn listing(host: &Host, room: &RoomId, source: &str, pictures: &[Held]) -> Result<Listing> {
    host.backend().database.read(|tx| {
        if !may_replace(tx, host.identify(tx)?, room)? {
            return Ok(Listing::Taken);
        }
        let Some(hash) = rooms::hash_of(tx, room)? else { return Ok(Listing::New) };
        let is_held =
            |(name, hash): (&String, &String)| pictures.iter().any(|held| held.name == *name && held.hash == *hash);
        let is_current = picture::unsealed(&rooms::text(tx, hash)?) == source
            && library::pinned(host.backend(), tx, Some(hash))?.stored_pictures().all(is_held);
        Ok(if is_current { Listing::Current } else { Listing::Replaces })
    })
}

/// As [`library::add`], for a host.
pub(crate) fn publish(host: &Host, room: &Room, source: &str, pictures: &Pictures) -> Result<bool> {
    // Stored pictures are never deleted, so none is stored for a room that will be refused.
    host.backend().database.read(|tx| require_replaceable(host, tx, &room.id))?;
    let source = &super::pictures::keep(host.backend(), source, pictures)?;
    host.backend().database.write(|tx| {
        let member = require_replaceable(host, tx, &room.id)?;
        let is_update = library::shelve(tx, room, source)?;
        if !is_update {
            rooms::set_host(tx, &room.id, member)?;
        }
        Ok(is_update)
    })
}

/// As [`library::remove`], for a host.
pub(crate) fn withdraw(host: &Host, room: &RoomId) -> Result<()> {
    host.backend().database.write(|tx| {
        require_replaceable(host, tx, room)?;
        Ok(rooms::remove(tx, room).map(drop)?)
    })
}

fn require_replaceable(host: &Host, tx: &Tx, room: &RoomId) -> Result<Option<MemberId>> {
    let member = host.identify(tx)?;
    if may_replace(tx, member, room)? { Ok(member) } else { Err(Snag::RoomTaken(room.clone()).into()) }
}

/// The operator may replace any added room, and a member only their own.
fn may_replace(tx: &Tx, member: Option<MemberId>, room: &RoomId) -> Result<bool> {
    let is_theirs = member.is_none() || rooms::host_of(tx, room)?.is_none_or(|owner| owner == member);
    Ok(is_theirs && builtin::find(room).is_none())
}
