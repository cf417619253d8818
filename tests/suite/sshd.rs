//! The settings in `docs/ssh.md`, on a real `sshd` that listens on loopback only.
//! Ignored unless asked for, since they need OpenSSH; `.ci/run` asks.
#![cfg(target_os = "linux")]

use std::fs;
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command};
use std::time::{Duration, Instant};

use crate::support::live::{Live, PATIENCE};
use crate::support::pty::Screen;
use crate::support::{Game, Ran, login, run, signup};

struct Server {
    game: Game,
    sshd: Child,
}

fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_so() {
        assert!(started.elapsed() < PATIENCE, "{what} never came");
        std::thread::sleep(Duration::from_millis(20));
    }
}

fn loopback() -> (TcpListener, u16) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    (listener, port)
}

impl Server {
    fn start(idle_seconds: u32) -> Self {
        let (game, port) = (Game::new(), loopback().1);
        let path = |name: &str| game.path(name).display().to_string();
        for key in ["host", "player"] {
            let mut keygen = Command::new("ssh-keygen");
            assert!(keygen.args(["-q", "-t", "ed25519", "-N", "", "-f", &path(key)]).status().unwrap().success());
        }
        let user = String::from_utf8(Command::new("id").arg("-un").output().unwrap().stdout).unwrap();
        let page = include_str!("../../docs/ssh.md");
        let mut settings = page.split("```sshd_config\n").nth(1).unwrap().split("```").next().unwrap().to_owned();
        for (documented, here) in [
            // StrictModes would refuse keys under the shared temporary folder.
            ("Port 2222", format!("Port {port}\nListenAddress 127.0.0.1\nStrictModes no")),
            ("AllowUsers escape", format!("AllowUsers {}", user.trim())),
            ("/etc/ssh/ssh_host_ed25519_key", path("host")),
            ("/etc/escape-room/authorized_keys", path("player.pub")),
            ("/usr/local/bin/escape-room", format!("'{}'", env!("CARGO_BIN_EXE_escape-room"))),
            ("/var/lib/escape-room/game.db", path("game.db")),
            ("IDLE_SECONDS=900", format!("IDLE_SECONDS={idle_seconds}")),
        ] {
            assert!(settings.contains(documented), "{documented} has left the page");
            settings = settings.replace(documented, &here);
        }
        game.write("sshd_config", settings);
        game.write("known_hosts", format!("[127.0.0.1]:{port} {}", fs::read_to_string(path("host.pub")).unwrap()));
        let (key, known) = (path("player"), path("known_hosts"));
        game.write(
            "ssh_config",
            format!(
                "HostName 127.0.0.1\nPort {port}\nIdentityFile {key}\nIdentitiesOnly yes\nIdentityAgent none\n\
                 UserKnownHostsFile {known}\nBatchMode yes\n"
            ),
        );
        let arguments = ["-D", "-f", &path("sshd_config"), "-E", &path("sshd.log")];
        let mut server = Self { sshd: Command::new("/usr/sbin/sshd").args(arguments).spawn().unwrap(), game };
        wait_until("sshd", || {
            let log = fs::read_to_string(server.game.path("sshd.log")).unwrap_or_default();
            assert!(server.sshd.try_wait().unwrap().is_none(), "sshd stopped: {log}");
            log.contains("listening") && TcpStream::connect(("127.0.0.1", port)).is_ok()
        });
        server
    }

    fn client(&self, program: &str, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(["-F", "ssh_config"]).args(args).current_dir(self.game.path(""));
        command
    }

    fn ssh(&self, args: &[&str], input: &str) -> Ran {
        run(self.client("ssh", args), input)
    }

    /// The processes that are games on this server's database.
    fn games_running(&self) -> usize {
        let wanted = format!("--hosted\0--db\0{}\0", self.game.db().display());
        let is_game = |entry: &fs::DirEntry| {
            fs::read_to_string(entry.path().join("cmdline")).is_ok_and(|command| command.ends_with(&wanted))
        };
        fs::read_dir("/proc").unwrap().flatten().filter(is_game).count()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.sshd.kill();
        let _ = self.sshd.wait();
    }
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_player_gets_the_game_whatever_they_ask_for() {
    let server = Server::start(900);
    let folder = server.game.path("").display().to_string();
    let command = format!("touch {folder}/stolen");
    server.ssh(&["game", &command], &(signup("mina") + "play\nlocked-in\n")).shows("After 15 minutes");
    let way_out = server.game.walkthrough("mina");
    let settings = "SetEnv=LANG=ko_KR.UTF-8 ESCAPE_ROOM_IDLE_SECONDS=86400";
    let ran = server.ssh(&["-T", "-o", settings, "game"], &(login("mina") + "play\nlocked-in\n" + &way_out));
    assert_eq!(ran.shows("15분 동안").without_errors().code, Some(0));
    assert_eq!(server.game.money("mina"), 1_000_000);

    let database = format!("game:{folder}/game.db");
    for (program, args) in
        [("scp", &[&database, "stolen"][..]), ("scp", &["-O", &database, "stolen"]), ("sftp", &[&database, "stolen"])]
    {
        assert_ne!(run(server.client(program, args), "").code, Some(0), "{program} {args:?}");
    }
    assert!(!server.game.path("stolen").exists());
}

#[test]
#[ignore = "needs OpenSSH"]
fn nothing_is_forwarded() {
    let server = Server::start(900);
    let (listener, port) = loopback();
    let target = format!("127.0.0.1:{port}");
    assert!(server.ssh(&["-W", &target, "game"], "").err.contains("administratively prohibited"));
    let back = format!("127.0.0.1:0:{target}");
    let refused = server.ssh(&["-o", "ExitOnForwardFailure=yes", "-R", &back, "game"], "");
    assert!(refused.err.contains("remote port forwarding failed"), "{}", refused.err);
    listener.set_nonblocking(true).unwrap();
    assert!(listener.accept().is_err());
}

#[test]
#[ignore = "needs OpenSSH"]
fn a_dropped_connection_ends_its_process() {
    let server = Server::start(900);
    let mut with_terminal = Screen::start(server.client("/usr/bin/ssh", &["game"]), 80, 24);
    with_terminal.choose("Sign up").sees("Choose an ID");
    let mut without = Live::start(server.client("ssh", &["-T", "game"]));
    without.send(&signup("mina")).until("[logout]");
    assert_eq!(server.games_running(), 2);
    drop((with_terminal, without));
    wait_until("the end of both games", || server.games_running() == 0);
    assert_eq!(server.game.money("mina"), 1_000);
}

#[test]
#[ignore = "needs OpenSSH"]
fn an_idle_player_is_disconnected() {
    let server = Server::start(1);
    let mut screen = Screen::start(server.client("/usr/bin/ssh", &["game"]), 80, 24);
    assert_eq!(screen.sees("You were idle").exit_code(), Some(0));
    screen.assert_left_as_found();
}
