//! What every command is given, and how any of them can end badly.

use std::path::PathBuf;
use std::time::Duration;
use std::{env, io};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use directories::ProjectDirs;

use super::export;
use super::locale;
use crate::domain::{Language, typed};
use crate::platform;
use crate::screen::{self, Medium, Reply};
use crate::service::{self, Backend, Failure};
use crate::terminal::{self, Flow, Stop, Terminal};

const IDLE_VARIABLE: &str = "ESCAPE_ROOM_IDLE_SECONDS";
const USUAL_IDLE_LIMIT: Duration = Duration::from_secs(15 * 60);
const MOST_IDLE_SECONDS: usize = 86_400;

#[derive(Args, Default)]
#[command(next_help_heading = "Options for every command")]
pub(super) struct Global {
    /// The database [default: $ESCAPE_ROOM_DB, then the platform's data folder]
    #[arg(long, global = true, value_name = "FILE")]
    db: Option<PathBuf>,
    /// The language [default: the member's choice, then the system's]
    #[arg(long, global = true, ignore_case = true, value_parser = language_parser())]
    pub(super) lang: Option<Language>,
    /// Line mode, for screen readers and scripts
    #[arg(long, global = true)]
    plain: bool,
    /// Run the game for a remote player, who can reach nothing else
    #[arg(long, global = true)]
    hosted: bool,
}

/// Who plays, and what they are told first.
pub(super) type Opening = service::Result<(screen::Context, Reply)>;

pub(super) struct Context {
    global: Global,
    system_language: Language,
}

pub(super) enum CommandError {
    Stopped(Stop),
    /// The cause and what to do next, already in words.
    Refused(String),
    /// A service's refusal, yet to be put into words.
    Denied(service::Refusal),
    Unwritten(export::Unwritten),
    /// An argument that only the command can judge.
    Usage(String),
    /// The command's own output says what is wrong.
    AlreadyShown,
}

impl Context {
    pub(super) fn new(global: Global) -> Self {
        Self { global, system_language: locale::language() }
    }

    pub(super) fn language(&self) -> Language {
        self.global.lang.unwrap_or(self.system_language)
    }

    pub(super) fn chosen_language(&self) -> Option<Language> {
        self.global.lang
    }

    pub(super) fn is_hosted(&self) -> bool {
        self.global.hosted
    }

    /// Whether output is for a person at a terminal who has not asked for line mode.
    pub(super) fn is_fancy(&self) -> bool {
        !self.global.plain && terminal::is_capable()
    }

    pub(super) fn database_path(&self) -> Option<PathBuf> {
        let from_environment = || env::var_os("ESCAPE_ROOM_DB").filter(|path| !path.is_empty()).map(PathBuf::from);
        let in_data_folder = || Some(ProjectDirs::from("", "", "escape-room")?.data_local_dir().join("escape-room.db"));
        self.global.db.clone().or_else(from_environment).or_else(in_data_folder)
    }

    pub(super) fn require_database_path(&self) -> Result<PathBuf, CommandError> {
        self.database_path().ok_or_else(|| CommandError::Refused(t!(self.language(), "error-no-data-folder")))
    }

    /// A `--db` that names no file may well be mistyped, so creating it is reported.
    pub(super) fn backend(&self) -> Result<Backend, CommandError> {
        let missing = self.global.db.as_ref().filter(|path| !path.exists());
        let backend = self.backend_for_play()?;
        if let Some(path) = missing {
            export::print_notice(&t!(
                self.language(),
                "admin-created",
                file = std::path::absolute(path)?.display().to_string()
            ));
        }
        Ok(backend)
    }

    /// Names no path, since a hosted player must not learn it.
    pub(super) fn backend_for_play(&self) -> Result<Backend, CommandError> {
        Ok(Backend::open(&self.require_database_path()?)?)
    }

    /// Plays screens from the reply that `begin` gives, and leaves the terminal as it was found however they end.
    pub(super) fn play(&self, begin: impl FnOnce(Medium) -> Opening) -> Result<(), CommandError> {
        let idle_limit = self.is_hosted().then(|| idle_limit(self.language())).transpose()?;
        if self.is_hosted() {
            platform::confine()?;
        }
        if self.is_fancy() {
            locale::let_warning_be_read();
        }
        let mut terminal = Terminal::open(self.global.plain)?;
        #[cfg(feature = "gui")]
        if !self.is_hosted() {
            terminal.window = Some(crate::window::open_for_member);
        }
        idle_limit.map_or(Ok(()), |limit| terminal.let_go_after(self.language(), limit))?;
        play_on(terminal, begin)
    }

    /// For a question or two, which are not worth taking over the screen.
    pub(super) fn ask_in_lines(&self, begin: impl FnOnce(Medium) -> Opening) -> Result<(), CommandError> {
        play_on(Terminal::open(true)?, begin)
    }

    /// For screens on the database, with nobody logged in.
    pub(super) fn screens(&self, backend: Backend, medium: Medium) -> screen::Context {
        screen::Context::new(backend, medium, self.system_language, self.global.lang)
    }
}

fn play_on(mut terminal: Terminal, begin: impl FnOnce(Medium) -> Opening) -> Result<(), CommandError> {
    let outcome = begin(terminal.medium()).map(|(mut cx, reply)| terminal.play(&mut cx, reply));
    let closed: Flow<()> = terminal.close();
    outcome??;
    Ok(closed?)
}

pub(super) fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.iter().map(|language| language.keyword()))
        .try_map(|keyword| Language::from_keyword(&keyword.to_ascii_lowercase()).ok_or("unknown language"))
}

fn idle_limit(language: Language) -> Result<Duration, CommandError> {
    let Some(setting) = env::var_os(IDLE_VARIABLE).filter(|value| !value.is_empty()) else {
        return Ok(USUAL_IDLE_LIMIT);
    };
    match setting.to_str().and_then(typed::whole_number) {
        Some(seconds @ 1..=MOST_IDLE_SECONDS) => Ok(Duration::from_secs(seconds as u64)),
        _ => Err(CommandError::Refused(t!(
            language,
            "hosted-bad-idle-limit",
            name = IDLE_VARIABLE,
            most = MOST_IDLE_SECONDS
        ))),
    }
}

impl From<Stop> for CommandError {
    fn from(stop: Stop) -> Self {
        Self::Stopped(stop)
    }
}

impl From<io::Error> for CommandError {
    fn from(error: io::Error) -> Self {
        Self::Stopped(Stop::Io(error))
    }
}

impl From<export::Unwritten> for CommandError {
    fn from(unwritten: export::Unwritten) -> Self {
        Self::Unwritten(unwritten)
    }
}

impl From<Failure> for CommandError {
    fn from(failure: Failure) -> Self {
        Self::Stopped(Stop::Failed(failure))
    }
}

impl From<service::Error> for CommandError {
    fn from(error: service::Error) -> Self {
        match error {
            service::Error::Refused(refusal) => Self::Denied(refusal),
            service::Error::Failed(failure) => failure.into(),
        }
    }
}
