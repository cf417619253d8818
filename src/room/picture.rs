//! A room's pictures: where it shows them, and their files made safe to keep and to serve.

pub(crate) mod bundle;
mod rewrite;

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use blake2::{Blake2s256, Digest};

use super::check::{Report, check};
use super::model::Room;
use super::problem::{Fault, Problem, Span};
use super::state::State;
use super::template::Template;
use super::{builtin, limits};
use crate::domain::Text;

pub(crate) const SVG: &str = "image/svg+xml";

/// Starts the part of a stored text that its author did not write.
const SEAL: &str = "\n# The game added what follows when it stored this room.\n";

/// A picture as a thing or a stage names it.
#[derive(Debug)]
pub(super) struct Placed {
    /// One with words in it may have a file for each language.
    pub(super) file: Text,
    pub(super) span: Span,
    pub(super) alt: Template,
    /// It holds no clue, so only those who cannot see it need its `alt`.
    pub(super) is_scenery: bool,
}

/// A stored picture as one run shows it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Shown {
    pub(crate) hash: Text,
    pub(crate) alt: Text,
}

/// Comes from [`Picture::prepare`], so it is within the limits and a photo has no metadata.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Picture {
    media_type: &'static str,
    bytes: Vec<u8>,
}

/// By file name.
pub(crate) type Pictures = BTreeMap<String, Picture>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unusable {
    Missing,
    TooBig,
    NotAPicture,
    TooMany,
}

impl Placed {
    /// What everyone reads of it.
    pub(super) fn description(&self) -> Option<&Template> {
        (!self.is_scenery).then_some(&self.alt)
    }
}

impl Picture {
    /// One that was prepared earlier and stored. Preparing it again would wear a photo down.
    pub(crate) fn kept(media_type: &str, bytes: Vec<u8>) -> Option<Self> {
        let media_type = ["image/png", "image/jpeg", SVG].into_iter().find(|known| *known == media_type)?;
        Some(Self { media_type, bytes })
    }

    pub(crate) fn media_type(&self) -> &'static str {
        self.media_type
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub(crate) fn hash(&self) -> String {
        hash_of(&self.bytes)
    }
}

pub(crate) fn hash_of(bytes: &[u8]) -> String {
    Blake2s256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// No folder, so that a room from a stranger can name only what lies beside it.
pub(crate) fn is_file_name(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || " .-_()".contains(letter);
    !name.is_empty() && !name.starts_with('.') && name.len() <= 200 && name.chars().all(is_allowed)
}

/// [`check`], and every picture that the room names. `read` gives a file's bytes, if there is one of that name.
pub(crate) fn check_illustrated(source: &str, read: impl FnMut(&str) -> Option<Vec<u8>>) -> (Report, Pictures) {
    let Report { room, mut problems } = check(source);
    let (pictures, unusable) = room.as_ref().map(|room| gather(room, read)).unwrap_or_default();
    let room = room.filter(|_| unusable.is_empty());
    problems.extend(unusable);
    problems.sort_by_key(|problem| problem.span.start);
    (Report { room, problems }, pictures)
}

fn gather(room: &Room, mut read: impl FnMut(&str) -> Option<Vec<u8>>) -> (Pictures, Vec<Problem>) {
    let (mut pictures, mut problems, mut named, mut total) = (Pictures::new(), Vec::new(), HashSet::new(), 0);
    let stages = room.stages.iter().map(|stage| &stage.picture);
    let placed = stages.chain(room.things.iter().map(|thing| &thing.picture)).flatten();
    for (file, span) in placed.flat_map(|placed| [(&placed.file.en, &placed.span), (&placed.file.ko, &placed.span)]) {
        if !named.insert(file) {
            continue;
        }
        let prepared = if named.len() > limits::PICTURES {
            Err(Unusable::TooMany)
        } else {
            read(file)
                .or_else(|| builtin::picture(file).map(Vec::from))
                .ok_or(Unusable::Missing)
                .and_then(|bytes| Picture::prepare(&bytes))
        };
        total += prepared.as_ref().map_or(0, |picture| picture.bytes.len());
        match prepared
            .and_then(|picture| if total > limits::ALL_PICTURES_BYTES { Err(Unusable::TooMany) } else { Ok(picture) })
        {
            Ok(picture) => drop(pictures.insert(file.clone(), picture)),
            Err(cause) => {
                problems.push(Problem { span: span.clone(), fault: Fault::BadPicture(file.clone(), cause) });
                if cause == Unusable::TooMany {
                    break;
                }
            }
        }
    }
    (pictures, problems)
}

/// The text with its pictures' hashes, so that a run which is pinned to it is pinned to them.
pub(crate) fn sealed(text: &str, pictures: &Pictures) -> String {
    let mut sealed = unsealed(text).to_owned() + if pictures.is_empty() { "" } else { SEAL };
    for (file, picture) in pictures {
        let _ = writeln!(sealed, "[[stored_picture]]\nfile = '{file}'\nhash = '{}'", picture.hash());
    }
    sealed
}

/// The text as its author wrote it. If they have written on below the seal, nothing is taken off.
pub(crate) fn unsealed(text: &str) -> &str {
    let is_ours = |line: &str| ["[[stored_picture]]", "file = ", "hash = "].iter().any(|start| line.starts_with(start));
    text.rsplit_once(SEAL).filter(|(_, added)| added.lines().all(is_ours)).map_or(text, |(written, _)| written)
}

impl Room {
    /// The name and the hash of each picture that was stored with it.
    pub(crate) fn stored_pictures(&self) -> impl Iterator<Item = (&String, &String)> {
        self.picture_hashes.iter()
    }
}

impl State {
    /// None if the room is being played without its pictures.
    pub(super) fn shown(&self, room: &Room, placed: Option<&Placed>) -> Option<Shown> {
        let Placed { file, alt, .. } = placed?;
        let key = |file: &String| room.picture_hashes.get(file).cloned().or_else(|| builtin::picture_key(file));
        let [en, ko] = [&file.en, &file.ko].map(key);
        Some(Shown { hash: Text { en: en?, ko: ko? }, alt: self.drawn(room).fill(alt) })
    }
}

#[cfg(test)]
mod tests;
