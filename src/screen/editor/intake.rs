//! Makes a draft of an uploaded room or quiz, or of a template.

use std::path::Path;

use super::grid;
use crate::domain::{Language, Secret, typed};
use crate::room::picture::bundle::{self, Unpackable};
use crate::room::picture::{self, Picture, Pictures, Unusable};
use crate::room::starters::Starter;
use crate::room::{self, limits};
use crate::screen::errors::sheets;
use crate::screen::{faults, quiz_room};
use crate::service::drafts::{Beginning, Content, Draft, Grid};
use crate::sheet::quiz;

const PICTURE_ENDINGS: [&str; 5] = [".png", ".jpg", ".jpeg", ".webp", ".svg"];

fn bare(name: &str, content: Content) -> Beginning {
    Beginning { draft: Draft { name: name.to_owned(), content }, left_out: Vec::new(), pictures: Pictures::new() }
}

/// Its title makes its id, so it starts with one that no listed room is likely to have.
pub(crate) fn empty_grid(language: Language) -> Beginning {
    let title = t!(language, "editor-new-title", mark = format!("{:.4}", Secret::fresh().to_string()));
    bare(&title, Content::Grid(Grid { is_korean: language == Language::Korean, rows: Vec::new() }))
}

/// It gets an id of its own, so that two hosts' copies do not stand in each other's way.
pub(crate) fn template(language: Language, starter: &Starter) -> Beginning {
    let id = format!("\"{}-{:.4}\"", starter.keyword, Secret::fresh().to_string());
    let beginning = bare(starter.title().get(language), Content::Text(starter.source.replace("\"my-room\"", &id)));
    with_files(language, beginning, starter.files.iter().copied())
}

/// `file` is its name, and empty for what was pasted. A refusal comes in words.
pub(crate) fn read(language: Language, file: &str, bytes: &[u8]) -> Result<Beginning, String> {
    let file = room::tidy(file);
    let (name, shown) = (Path::new(&*file).file_stem().unwrap_or_default().to_string_lossy(), typed::excerpt(&file));
    let is_named = |ending: &str| file.to_lowercase().ends_with(ending);
    let of_room = |text: &str| bare(&name, Content::Text(picture::unsealed(text).to_owned()));
    let undecodable = |cause: room::Undecodable| faults::undecodable(language, &shown, cause);
    // A workbook is a zip file too, but one with no room in it.
    if bundle::is_bundle(bytes) && !is_named(".xlsx") {
        match bundle::unpack(bytes) {
            Ok(packed) => {
                let files = packed.files.iter().map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
                return Ok(with_files(
                    language,
                    of_room(&room::decode(&packed.room).map_err(undecodable)?.text),
                    files,
                ));
            }
            Err(Unpackable::NoRoom) if !is_named(".zip") => {}
            Err(cause) => return Err(faults::pictures::unpackable(language, &shown, cause)),
        }
    }
    match room::decode(bytes) {
        Ok(decoded) if is_named(".toml") || is_room(&decoded.text) => Ok(of_room(&decoded.text)),
        Err(cause) if is_named(".toml") => Err(undecodable(cause)),
        Ok(_) | Err(_) => of_quiz(language, &name, bytes)
            .map_err(|cause| if shown.is_empty() { cause } else { format!("{shown}: {cause}") }),
    }
}

fn is_room(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("[[stage]]"))
}

fn of_quiz(language: Language, name: &str, bytes: &[u8]) -> Result<Beginning, String> {
    let quiz = quiz::read(bytes).map_err(|fault| sheets::quiz(language, &fault))?;
    let grid = grid::of_quiz(&quiz);
    let lost = quiz.omitted.iter().filter(|omission| grid.is_none() || omission.unanswered.is_none());
    let left_out: Vec<_> = lost.map(|omission| sheets::omission(language, omission)).collect();
    match grid.map(Content::Grid).or_else(|| quiz_room::write(&quiz, name).map(Content::Text)) {
        Some(content) => Ok(Beginning { left_out, ..bare(name, content) }),
        None => {
            Err(format!("{} {}", t!(language, "sheet-quiz-nothing-left"), left_out.first().map_or("", String::as_str)))
        }
    }
}

/// Takes the pictures among them. The room may be too broken to tell which it names.
fn with_files<'a>(
    language: Language,
    mut beginning: Beginning,
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
) -> Beginning {
    for (name, bytes) in files {
        let is_named = matches!(&beginning.draft.content, Content::Text(text) if text.contains(name));
        if !is_named && !PICTURE_ENDINGS.iter().any(|ending| name.to_lowercase().ends_with(ending)) {
            continue;
        }
        if beginning.pictures.len() + beginning.left_out.len() == limits::PICTURES {
            beginning.left_out.push(unusable(language, name, Unusable::TooMany));
            break;
        }
        match picture(language, name, bytes) {
            Ok((name, picture)) => drop(beginning.pictures.insert(name, picture)),
            Err(cause) => beginning.left_out.push(cause),
        }
    }
    beginning
}

/// With the name by which a room can call it.
pub(crate) fn picture(language: Language, file: &str, bytes: &[u8]) -> Result<(String, Picture), String> {
    const LONGEST: usize = 200;
    let allowed = |letter: char| if picture::is_file_name(&format!("-{letter}")) { letter } else { '-' };
    let name: String = room::tidy(file).chars().map(allowed).collect();
    let name = name[name.ceil_char_boundary(name.len().saturating_sub(LONGEST))..].trim_start_matches('.');
    // A packed room has one file that ends in ".toml", and that is its text.
    let name = if name.is_empty() || name.to_lowercase().ends_with(".toml") { "picture" } else { name };
    Ok((name.to_owned(), Picture::prepare(bytes).map_err(|cause| unusable(language, name, cause))?))
}

pub(super) fn unusable(language: Language, file: &str, cause: Unusable) -> String {
    let (cause, fix) = faults::pictures::unusable(language, file, cause);
    t!(language, "editor-picture-refused", cause = cause, fix = fix)
}
