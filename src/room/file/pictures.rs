//! Reads where a room shows pictures. The files themselves are no part of its text.

use std::collections::HashMap;

use crate::domain::Text;
use crate::room::limits;
use crate::room::picture::{self, Placed};
use crate::room::problem::Fault;
use crate::room::reader::{Fields, Node};

pub(super) fn placed(fields: &Fields) -> Option<Placed> {
    let picture = fields.optional("picture")?.fields()?;
    let (file, alt) = (picture.required("file"), picture.required_prose("alt"));
    let is_scenery = picture.is_set("scenery");
    let (span, names) = (file?.span(), file?.value()?);
    let is_plain = picture::is_file_name(&names.en) && picture::is_file_name(&names.ko);
    file?.or_report(is_plain.then_some(Placed { file: names, span, alt, is_scenery }), || Fault::BadPictureName)
}

/// Across and down, in per cent.
pub(super) fn spot(fields: &Fields, stage_has_picture: bool) -> Option<[u8; 2]> {
    let at = fields.optional("at")?;
    let shares: Vec<u8> = at.list(2..=2).into_iter().filter_map(|share| share.number(0..=100)).collect();
    at.or_report(stage_has_picture.then_some(()), || Fault::NowhereToPoint).and(shares.try_into().ok())
}

/// Each file's hash, which the game adds to a room's text when it stores it.
pub(super) fn stored(fields: &Fields) -> HashMap<String, String> {
    let read = |entry: Fields| {
        let [file, hash] =
            ["file", "hash"].map(|key| entry.required(key).and_then(Node::value).map(|Text { en, .. }| en));
        file.zip(hash.filter(|hash| hash.bytes().all(|digit| digit.is_ascii_hexdigit())))
    };
    fields.list("stored_picture", limits::PICTURES).into_iter().filter_map(Node::fields).filter_map(read).collect()
}
