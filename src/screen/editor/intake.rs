//! Makes a draft of an uploaded file, which is a room or a quiz.

use std::path::Path;

use super::grid;
use crate::domain::{Language, typed};
use crate::room;
use crate::screen::errors::sheets;
use crate::screen::{faults, quiz_room};
use crate::service::drafts::{Content, Draft};
use crate::sheet::quiz;

pub(crate) struct Intake {
    pub(crate) draft: Draft,
    /// What its author should know was not taken over, a sentence each.
    pub(crate) left_out: Vec<String>,
}

/// `file` is its name, and empty for what was pasted. A refusal comes in words.
pub(crate) fn read(language: Language, file: &str, bytes: &[u8]) -> Result<Intake, String> {
    let file = room::tidy(file);
    let (name, shown) = (Path::new(&*file).file_stem().unwrap_or_default().to_string_lossy(), typed::excerpt(&file));
    let intake =
        |content: Content, left_out: Vec<String>| Intake { draft: Draft { name: name.to_string(), content }, left_out };
    let is_named_room = file.to_lowercase().ends_with(".toml");
    match room::decode(bytes) {
        Ok(decoded) if is_named_room || is_room(&decoded.text) => {
            return Ok(intake(Content::Text(decoded.text), Vec::new()));
        }
        Err(cause) if is_named_room => return Err(faults::undecodable(language, &shown, cause)),
        Ok(_) | Err(_) => {}
    }
    let refused = |cause: String| if shown.is_empty() { cause } else { format!("{shown}: {cause}") };
    let quiz = quiz::read(bytes).map_err(|fault| refused(sheets::quiz(language, &fault)))?;
    let left_out: Vec<_> = quiz.omitted.iter().map(|omission| sheets::omission(language, omission)).collect();
    match grid::of_quiz(&quiz).map(Content::Grid).or_else(|| quiz_room::write(&quiz, &name).map(Content::Text)) {
        Some(content) => Ok(intake(content, left_out)),
        None => {
            let first = left_out.first().map_or("", String::as_str);
            Err(refused(format!("{} {first}", t!(language, "sheet-quiz-nothing-left"))))
        }
    }
}

fn is_room(text: &str) -> bool {
    text.lines().any(|line| line.trim_start().starts_with("[[stage]]"))
}
