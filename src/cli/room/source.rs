//! Finds the room that an argument names, and shows its author what the checker found.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::problems;
use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_line;
use crate::domain::Language;
use crate::domain::RoomId;
use crate::room::{self, Problem, Report, Room, builtin, limits};
use crate::screen::faults;
use crate::service::{self, Refusal, library};

/// Past this, a file is not a room with mistakes in it, and more of them would help nobody.
const MOST_SHOWN: usize = 1_000;

pub(super) struct Source {
    /// The path or the id, as it was given.
    name: String,
    text: String,
    /// The code page that it was taken to be in, if it is not Unicode.
    guessed: Option<&'static str>,
}

pub(super) struct Checked {
    pub(super) room: Room,
    pub(super) text: String,
}

/// Reads no more than one byte past the limit, however big the file is.
pub(super) fn read_bytes(language: Language, path: &Path, limit: usize) -> Result<Vec<u8>, CommandError> {
    let mut bytes = Vec::new();
    File::open(path).and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes)).map_err(|error| {
        let unreadable =
            || t!(language, "check-unreadable", path = path.display().to_string(), cause = error.to_string());
        CommandError::Refused(hidden_extension(language, path).unwrap_or_else(unreadable))
    })?;
    Ok(bytes)
}

impl Source {
    /// A file of that name, or else a built-in room, or else an added one. Creates no database.
    pub(super) fn find(context: &Context, argument: &Path) -> Result<Self, CommandError> {
        let name = argument.display().to_string();
        let id = RoomId::new(&name);
        if argument.exists() && !argument.is_dir() {
            return Self::read(context.language(), argument);
        }
        if let Some(room) = builtin::find(&id) {
            return Ok(Self::kept(name, room.source));
        }
        if !name.contains(['.', '/']) && context.database_path().is_some_and(|path| path.exists()) {
            match library::source(&context.backend()?, &id) {
                Err(service::Error::Refused(Refusal::NoSuchRoom(_))) => {}
                found => return Ok(Self::kept(name, &found?)),
            }
        }
        if argument.is_dir() {
            Self::read(context.language(), argument)
        } else {
            Err(CommandError::Refused(
                hidden_extension(context.language(), argument)
                    .unwrap_or_else(|| t!(context.language(), "check-not-found", name = name)),
            ))
        }
    }

    pub(super) fn kept(name: String, text: &str) -> Self {
        Self { name, text: room::tidy(text).into_owned(), guessed: None }
    }

    pub(super) fn read(language: Language, path: &Path) -> Result<Self, CommandError> {
        let name = path.display().to_string();
        let bytes = read_bytes(language, path, limits::FILE_BYTES)?;
        let decoded =
            room::decode(&bytes).map_err(|cause| CommandError::Refused(faults::undecodable(language, &name, cause)))?;
        Ok(Self { name, text: decoded.text, guessed: decoded.guessed })
    }

    /// For the commands that need a sound room. Errors go to standard error; warnings are left to
    /// `room check`.
    pub(super) fn checked(self, language: Language) -> Result<Checked, CommandError> {
        let Report { room, problems } = room::check(&self.text);
        let Some(room) = room else {
            self.write_problems(language, &mut io::stderr().lock(), &problems, false)?;
            return Err(self.failure(language, &problems));
        };
        Ok(Checked { room, text: self.text })
    }

    /// Prints every problem, and fails if any is an error.
    pub(super) fn report(&self, language: Language, has_colour: bool) -> Result<(), CommandError> {
        let Report { room, problems } = room::check(&self.text);
        self.write_problems(language, &mut io::stdout().lock(), &problems, has_colour)?;
        if let Some(encoding) = self.guessed {
            print_line(&t!(language, "check-guessed", path = self.name, encoding = encoding))?;
        }
        let room = room.ok_or_else(|| self.failure(language, &problems))?;
        let passed =
            t!(language, "check-passed", path = self.name, stages = room.stage_count(), things = room.thing_count());
        Ok(print_line(&if problems.is_empty() {
            passed
        } else {
            format!("{passed} {}", t!(language, "check-warnings", count = problems.len()))
        })?)
    }

    fn write_problems(
        &self,
        language: Language,
        output: &mut impl Write,
        found: &[Problem],
        has_colour: bool,
    ) -> io::Result<()> {
        for report in problems::reports(language, &self.name, &self.text, found, has_colour).take(MOST_SHOWN) {
            writeln!(output, "{report}")?;
        }
        if found.len() > MOST_SHOWN {
            writeln!(output, "{}", t!(language, "check-more", count = found.len() - MOST_SHOWN))?;
        }
        Ok(())
    }

    fn failure(&self, language: Language, found: &[Problem]) -> CommandError {
        CommandError::Refused(t!(
            language,
            "check-failed",
            path = self.name,
            count = found.iter().filter(|problem| !problem.fault.is_warning()).count()
        ))
    }
}

/// Notepad saves `room.toml` as `room.toml.txt`, and Windows does not show the ending.
fn hidden_extension(language: Language, missing: &Path) -> Option<String> {
    let name = missing.display().to_string();
    let mut longer = ["txt", "toml", "toml.txt", "rtf"].into_iter().map(|ending| missing.with_added_extension(ending));
    let found = longer.find(|path| !missing.exists() && path.is_file())?;
    Some(t!(language, "check-hidden-extension", name = name, found = found.display().to_string()))
}
