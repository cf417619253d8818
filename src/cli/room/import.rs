//! `room import`: from a quiz's file to a room's.

use std::path::Path;

use super::source::{self, Source};
use crate::cli::context::CommandError;
use crate::cli::export::{print_lines, print_notice};
use crate::domain::Language;
use crate::screen::errors::sheets;
use crate::screen::quiz_room;
use crate::sheet::{limits, quiz};

pub(super) fn run(language: Language, file: &Path, out: &Path) -> Result<(), CommandError> {
    let refused = |cause: String| CommandError::Refused(format!("{}: {cause}", file.display()));
    let quiz = quiz::read(&source::read_bytes(language, file, limits::FILE_BYTES)?)
        .map_err(|fault| refused(sheets::quiz(language, &fault)))?;
    for omission in &quiz.omitted {
        print_notice(&sheets::omission(language, omission));
    }
    let text = quiz_room::write(&quiz, &out.file_stem().unwrap_or_default().to_string_lossy())
        .ok_or_else(|| refused(t!(language, "sheet-quiz-nothing-left")))?;
    let checked = Source::kept(out.display().to_string(), &text).checked(language)?;
    super::files::write_new(language, out, Ok(&checked.text))?;
    print_lines(&[t!(language, "check-created", path = out.display().to_string())])?;
    let (questions, stages, omitted) = (quiz.questions.len(), checked.room.stage_count(), quiz.omitted.len());
    print_lines(&[t!(language, "sheet-imported", questions = questions, stages = stages, omitted = omitted)])
}
