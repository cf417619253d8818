//! The ladder's pictures: one in characters and one in ink for each monster, built into the program.

use std::sync::LazyLock;

use crate::domain::Language;
use crate::room::ladder::Foe;
use crate::room::picture;
use crate::screen::{Illustration, Scene};

macro_rules! built_in {
    ($extension:literal: $($name:literal),+) => {
        &[$(($name, include_str!(concat!("../../../assets/bonus/", $name, $extension)))),+]
    };
}

/// The Gateau's is in its room's file.
const ART: &[(&str, &str)] =
    built_in!(".txt": "foot", "table", "agent", "sofa", "weathercock", "update", "paperwork", "top-step");
const DRAWINGS: &[(&str, &str)] =
    built_in!(".svg": "foot", "gateau", "table", "agent", "sofa", "weathercock", "update", "paperwork", "top-step");

/// In the order of [`DRAWINGS`].
static HASHES: LazyLock<Vec<String>> =
    LazyLock::new(|| DRAWINGS.iter().map(|(_, svg)| picture::hash_of(svg.as_bytes())).collect());

/// The SVG that an [`Illustration`] from here names.
pub(crate) fn find(hash: &str) -> Option<&'static str> {
    DRAWINGS.iter().zip(HASHES.iter()).find(|(_, known)| *known == hash).map(|((_, svg), _)| *svg)
}

pub(super) fn foot(language: Language) -> Scene {
    Scene { is_story: false, ..scene(language, t!(language, "battle-bonus"), "foot") }
}

pub(super) fn gateau(language: Language, title: String, art: &str) -> Scene {
    Scene { art: art.to_owned(), ..scene(language, title, "gateau") }
}

pub(super) fn foe(language: Language, title: String, foe: Foe) -> Scene {
    scene(language, title, foe.keyword())
}

fn scene(language: Language, title: String, name: &str) -> Scene {
    let art = ART.iter().find(|(known, _)| *known == name).map_or("", |(_, art)| art).to_owned();
    let picture = DRAWINGS.iter().zip(HASHES.iter()).find(|((known, _), _)| *known == name).map(|(_, hash)| {
        Illustration { hash: hash.clone(), alt: t!(language, "battle-portrait", name = name), spots: Vec::new() }
    });
    Scene { art, picture, is_story: true, ..Scene::titled(title) }
}
