//! The ladder's pictures: one in characters and one in ink for each monster, built into the program.

use crate::domain::Language;
use crate::room::builtin;
use crate::room::ladder::Foe;
use crate::screen::{Illustration, Scene};

macro_rules! art {
    ($($name:literal),+) => { &[$(($name, include_str!(concat!("../../../assets/bonus/", $name, ".txt")))),+] };
}

/// The Gateau's is in its room's file.
const ART: &[(&str, &str)] = art!["foot", "table", "agent", "sofa", "weathercock", "update", "paperwork", "top-step"];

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
    let picture = builtin::picture_key(&format!("bonus.{name}.svg")).map(|hash| Illustration {
        hash,
        alt: t!(language, "battle-portrait", name = name),
        spots: Vec::new(),
    });
    Scene { art, picture, is_story: true, ..Scene::titled(title) }
}
