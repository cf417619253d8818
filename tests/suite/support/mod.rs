//! Drives the real binary, each test in a temporary folder of its own.

pub(crate) mod http;
pub(crate) mod live;
pub(crate) mod page;
#[cfg(unix)]
pub(crate) mod pty;
pub(crate) mod server;

use std::ffi::OsStr;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const PASSWORD: &str = "open sesame";

pub(crate) struct Game {
    folder: TempDir,
}

/// What a finished process left behind.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) out: String,
    pub(crate) err: String,
}

pub(crate) fn signup(id: &str) -> String {
    format!("signup\n{id}\n{PASSWORD}\n{PASSWORD}\n")
}

pub(crate) fn login(id: &str) -> String {
    format!("login\n{id}\n{PASSWORD}\n")
}

/// A text of the project's, with LF whatever line ends it was checked out with.
pub(crate) fn text_of(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

/// The TOML blocks of a page of the docs.
pub(crate) fn examples_of(page: &str) -> Vec<String> {
    text_of(page).split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

impl Game {
    pub(crate) fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn db(&self) -> PathBuf {
        self.path("game.db")
    }

    /// The names in the folder, sorted.
    pub(crate) fn files(&self) -> Vec<String> {
        let entries = std::fs::read_dir(self.folder.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), contents).unwrap();
    }

    /// The binary in this folder, on this database, in English, whatever the machine's settings.
    pub(crate) fn command(&self, args: &[&str]) -> Command {
        self.command_of(env!("CARGO_BIN_EXE_escape-room"), args)
    }

    /// The same for another program.
    pub(crate) fn command_of(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.folder.path()).env_clear();
        // Without these, a program on Windows has no sockets and no temporary folder.
        command.envs(["SystemRoot", "TEMP"].into_iter().filter_map(|name| Some((name, std::env::var_os(name)?))));
        command.env("ESCAPE_ROOM_DB", self.db()).env("HOME", self.folder.path()).env("LANG", "C.UTF-8");
        command
    }

    pub(crate) fn run(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        run(self.command(args), input)
    }

    /// Plays in line mode until the answers run out, and expects a clean exit.
    pub(crate) fn play(&self, answers: impl AsRef<[u8]>) -> Ran {
        self.run(&[], answers).succeeded()
    }

    /// Logs in, then plays.
    pub(crate) fn play_as(&self, id: &str, answers: &str) -> Ran {
        self.play(login(id) + answers)
    }

    pub(crate) fn output(&self, args: &[&str]) -> String {
        self.run(args, "").succeeded().out
    }

    pub(crate) fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.output(&[args, &["--json"]].concat())).unwrap()
    }

    /// The member's row in `members --json`.
    pub(crate) fn member(&self, id: &str) -> Value {
        let members = self.json(&["members"]);
        members.as_array().unwrap().iter().find(|member| member["id"] == id).expect("no such member").clone()
    }

    pub(crate) fn money(&self, id: &str) -> i64 {
        self.member(id)["money"].as_i64().unwrap()
    }

    pub(crate) fn walkthrough(&self, id: &str) -> String {
        self.output(&["admin", "walkthrough", id])
    }

    /// Enters a room and leaves it by the shortest way, across a restart.
    pub(crate) fn escape(&self, id: &str, room: &str) -> Ran {
        self.play_as(id, &format!("play\n{room}\n"));
        self.play_as(id, &format!("play\n{room}\n{}", self.walkthrough(id))).without_errors()
    }

    pub(crate) fn sql(&self) -> rusqlite::Connection {
        let connection = rusqlite::Connection::open(self.db()).unwrap();
        connection.busy_timeout(std::time::Duration::from_secs(30)).unwrap();
        connection
    }

    pub(crate) fn number(&self, query: &str) -> i64 {
        self.sql().query_row(query, [], |row| row.get(0)).unwrap()
    }

    /// Changes a balance as the game would, with a ledger row to match.
    pub(crate) fn set_money(&self, id: &str, balance: i64) {
        let sql = self.sql();
        let values = rusqlite::params![balance, id];
        sql.execute(
            "INSERT INTO ledger (member_id, amount, reason, subject, at)
             SELECT id, ? - money, 'story', '', joined_at FROM members WHERE login = ?",
            values,
        )
        .unwrap();
        sql.execute("UPDATE members SET money = ? WHERE login = ?", values).unwrap();
    }

    pub(crate) fn assert_balances_match_ledgers(&self) {
        let query =
            "SELECT count(*) FROM members WHERE money != (SELECT sum(amount) FROM ledger WHERE member_id = members.id)";
        assert_eq!(self.number(query), 0);
    }
}

pub(crate) fn run(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    Ran {
        code: output.status.code(),
        out: String::from_utf8(output.stdout).unwrap(),
        err: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn succeeded(self) -> Self {
        assert!(self.code == Some(0) && self.err.is_empty(), "exit {:?}\n{}\n{}", self.code, self.out, self.err);
        self
    }

    /// Exit code 1, with `cause` on standard error.
    #[track_caller]
    pub(crate) fn failed(self, cause: &str) -> Self {
        assert!(self.code == Some(1) && self.err.contains(cause), "exit {:?}\n{}\n{}", self.code, self.out, self.err);
        self
    }

    #[track_caller]
    pub(crate) fn shows(self, text: &str) -> Self {
        assert!(self.out.contains(text), "{text:?} is not in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub(crate) fn lacks(self, text: &str) -> Self {
        assert!(!self.out.contains(text), "{text:?} is in:\n{}", self.out);
        self
    }

    pub(crate) fn errors(&self) -> Vec<&str> {
        self.out.lines().filter(|line| line.starts_with("[ERROR]")).collect()
    }

    /// Exactly one `[ERROR]` line per cause, in this order.
    #[track_caller]
    pub(crate) fn with_errors(self, causes: &[&str]) -> Self {
        let errors = self.errors();
        let all_match =
            errors.len() == causes.len() && errors.iter().zip(causes).all(|(line, cause)| line.contains(cause));
        assert!(all_match, "wanted {causes:#?}, got {errors:#?} in:\n{}", self.out);
        self
    }

    #[track_caller]
    pub(crate) fn without_errors(self) -> Self {
        self.with_errors(&[])
    }
}
