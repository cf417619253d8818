//! A draft's pictures. They go with it, and join the rooms' own only when it is added.

use super::{Snag, own};
use crate::domain::DraftId;
use crate::repository::pictures::StoredPicture;
use crate::repository::{Tx, drafts};
use crate::room::limits;
use crate::room::picture::{Picture, Pictures};
use crate::service::gathering::Host;
use crate::service::{Failure, Result};

/// One of the same name is replaced. If they would be too many, none is added.
pub(crate) fn add(host: &Host, id: DraftId, pictures: &Pictures) -> Result<()> {
    host.backend().database.write(|tx| put(tx, own(host, tx, id)?.id, pictures))
}

pub(super) fn put(tx: &Tx, id: DraftId, pictures: &Pictures) -> Result<()> {
    for (name, picture) in pictures {
        drafts::put_picture(tx, id, name, &picture.hash(), picture.media_type(), picture.bytes())?;
        let held = drafts::pictures(tx, id)?;
        let bytes: usize = held.iter().map(|picture| picture.bytes as usize).sum();
        if held.len() > limits::PICTURES || bytes > limits::ALL_PICTURES_BYTES {
            return Err(Snag::TooManyPictures(name.clone()).into());
        }
    }
    Ok(())
}

pub(crate) fn remove(host: &Host, id: DraftId, name: &str) -> Result<()> {
    host.backend().database.write(|tx| Ok(drafts::delete_picture(tx, own(host, tx, id)?.id, name)?))
}

pub(crate) fn find(host: &Host, id: DraftId, hash: &str) -> Result<Option<StoredPicture>> {
    host.backend().database.read(|tx| Ok(drafts::picture(tx, own(host, tx, id)?.id, hash)?))
}

pub(crate) fn load(host: &Host, id: DraftId, is_wanted: impl Fn(&str) -> bool) -> Result<Pictures> {
    host.backend().database.read(|tx| {
        let mut pictures = Pictures::new();
        for held in drafts::pictures(tx, own(host, tx, id)?.id)?.into_iter().filter(|held| is_wanted(&held.name)) {
            let picture =
                drafts::picture(tx, id, &held.hash)?.and_then(|kept| Picture::kept(&kept.media_type, kept.bytes));
            pictures
                .insert(held.name, picture.ok_or_else(|| Failure::Damaged("draft_pictures: no picture".to_owned()))?);
        }
        Ok(pictures)
    })
}
