//! Finds the room that an argument names, and shows its author what the checker found.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::problems;
use crate::cli::context::{CommandError, Context};
use crate::cli::export::print_line;
use crate::domain::Language;
use crate::domain::RoomId;
use crate::room::picture::{self, Pictures, bundle};
use crate::room::{self, Problem, Report, Room, builtin, limits};
use crate::screen::faults;
use crate::service::{self, Refusal, library, pictures};

/// Past this, a file is not a room with mistakes in it, and more of them would help nobody.
const MOST_SHOWN: usize = 1_000;

pub(super) struct Source {
    /// The path or the id, as it was given.
    name: String,
    text: String,
    /// The code page that it was taken to be in, if it is not Unicode.
    guessed: Option<&'static str>,
    files: Files,
}

/// Where its pictures are.
enum Files {
    Beside(PathBuf),
    Held(BTreeMap<String, Vec<u8>>),
}

pub(super) struct Checked {
    pub(super) room: Room,
    pub(super) text: String,
    pub(super) pictures: Pictures,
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
                found => {
                    let text = found?;
                    let files = Files::Held(pictures::files_of(&context.backend()?, &text)?);
                    return Ok(Self { files, ..Self::kept(name, &text) });
                }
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
        Self { name, text: room::tidy(text).into_owned(), guessed: None, files: Files::Held(BTreeMap::new()) }
    }

    pub(super) fn read(language: Language, path: &Path) -> Result<Self, CommandError> {
        let name = path.display().to_string();
        let mut bytes = Vec::new();
        if let Err(error) = File::open(path).and_then(|file| read_room_file(file, &mut bytes)) {
            let unreadable = || t!(language, "check-unreadable", path = name, cause = error.to_string());
            return Err(CommandError::Refused(hidden_extension(language, path).unwrap_or_else(unreadable)));
        }
        let (bytes, files) = if bundle::is_bundle(&bytes) {
            let unpacked = bundle::unpack(&bytes)
                .map_err(|cause| CommandError::Refused(faults::pictures::unpackable(language, &name, cause)))?;
            (unpacked.room, Files::Held(unpacked.files))
        } else {
            (bytes, Files::Beside(path.to_owned()))
        };
        let decoded =
            room::decode(&bytes).map_err(|cause| CommandError::Refused(faults::undecodable(language, &name, cause)))?;
        Ok(Self { name, text: decoded.text, guessed: decoded.guessed, files })
    }

    fn examine(&self) -> (Report, Pictures) {
        picture::check_illustrated(&self.text, |name| match &self.files {
            Files::Held(files) => files.get(name).cloned(),
            Files::Beside(room) => {
                let (path, mut bytes) = (Some(room.with_file_name(name)).filter(|path| path.is_file())?, Vec::new());
                File::open(path)
                    .ok()?
                    .take(limits::PICTURE_BYTES as u64 + 1)
                    .read_to_end(&mut bytes)
                    .ok()
                    .map(|_| bytes)
            }
        })
    }

    /// For the commands that need a sound room. Errors go to standard error; warnings are left to
    /// `room check`.
    pub(super) fn checked(self, language: Language) -> Result<Checked, CommandError> {
        let (Report { room, problems }, pictures) = self.examine();
        let Some(room) = room else {
            self.write_problems(language, &mut io::stderr().lock(), &problems, false)?;
            return Err(self.failure(language, &problems));
        };
        Ok(Checked { room, text: self.text, pictures })
    }

    /// Prints every problem, and fails if any is an error.
    pub(super) fn report(&self, language: Language, has_colour: bool) -> Result<(), CommandError> {
        let (Report { room, problems }, _) = self.examine();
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

/// A room that is packed with its pictures may be larger than a bare one.
fn read_room_file(file: File, bytes: &mut Vec<u8>) -> io::Result<usize> {
    (&file).take(limits::FILE_BYTES as u64 + 1).read_to_end(bytes)?;
    let more = if bundle::is_bundle(bytes) { limits::BUNDLE_BYTES - limits::FILE_BYTES } else { 0 };
    file.take(more as u64).read_to_end(bytes)
}

/// Notepad saves `room.toml` as `room.toml.txt`, and Windows does not show the ending.
fn hidden_extension(language: Language, missing: &Path) -> Option<String> {
    let name = missing.display().to_string();
    let mut longer = ["txt", "toml", "toml.txt", "rtf"].into_iter().map(|ending| missing.with_added_extension(ending));
    let found = longer.find(|path| !missing.exists() && path.is_file())?;
    Some(t!(language, "check-hidden-extension", name = name, found = found.display().to_string()))
}
