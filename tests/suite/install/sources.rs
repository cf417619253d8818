//! Installs the game as others will, and runs it where no source is. Each test compiles the game once, so they run
//! only when asked: `cargo test --test suite install::sources -- --ignored --test-threads 1`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::support::http::Browser;
use crate::support::server::{SERVE, Server};
use crate::support::{Game, run, signup};

const NAME_AND_VERSION: &str = concat!(env!("CARGO_PKG_NAME"), "-", env!("CARGO_PKG_VERSION"));

#[track_caller]
fn succeed(command: &mut Command) {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{command:?}\n{}", String::from_utf8_lossy(&output.stderr));
}

/// Always the same folder, so that each run reuses the last one's place in the target folder.
fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The checkout's, where the dependencies are built already.
fn target_folder() -> &'static Path {
    Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap()
}

fn cargo(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO"));
    command.args(arguments).arg("--locked").arg("--target-dir").arg(target_folder()).env("CARGO_INCREMENTAL", "0");
    command
}

#[test]
#[ignore = "compiles the game again"]
fn installed_from_its_package_it_runs_whole() {
    let (game, unpacked) = (Game::new(), empty_folder("package"));
    succeed(&mut cargo(&["package", "--no-verify", "--allow-dirty"]));
    let package = target_folder().join(format!("package/{NAME_AND_VERSION}.crate"));
    // A package's files all bear one old date, by which cargo would take an earlier build for this one.
    succeed(Command::new("tar").arg("-xmzf").arg(package).current_dir(&unpacked));
    succeed(
        cargo(&["install", "--debug"])
            .arg("--root")
            .arg(game.path(""))
            .arg("--path")
            .arg(unpacked.join(NAME_AND_VERSION)),
    );
    fs::remove_dir_all(unpacked).unwrap();
    runs_whole(&game);
}

#[test]
#[ignore = "compiles the game again"]
fn installed_from_a_git_url_it_runs_whole() {
    let (game, clone) = (Game::new(), empty_folder("clone"));
    succeed(Command::new("git").args(["clone", "--bare", "."]).arg(&clone));
    succeed(
        cargo(&["install", "--debug", "--git", &format!("file://{}", clone.display())])
            .arg("--root")
            .arg(game.path("")),
    );
    fs::remove_dir_all(clone).unwrap();
    runs_whole(&game);
}

fn runs_whole(game: &Game) {
    let installed = |arguments: &[&str]| game.command_of(game.path("bin/escape-room"), arguments);
    let output = |arguments: &[&str], input: &str| run(installed(arguments), input).succeeded().without_errors();
    output(&["--lang", "ko"], &(signup("mina") + "play\nlocked-in\ncat\n")).shows("고양이");
    #[cfg(unix)]
    {
        let title = fs::read_to_string("assets/title.txt").unwrap();
        let mut screen = crate::support::pty::Screen::start(installed(&[]), 120, 40);
        title.lines().for_each(|line| _ = screen.sees(line.trim()));
        assert_eq!(screen.choose("Quit").exit_code(), Some(0));
    }

    output(&["room", "new", "lab.toml", "--template", "science"], "");
    output(&["room", "add", "lab.toml"], "");
    let server = Server::launch(installed(&SERVE));
    for (member, room) in [("jun", "lab"), ("sora", "locked-in")] {
        let mut browser = server.member(member);
        browser.play(&format!("play\n{room}"));
        let types = types_of_parts(&mut browser);
        for (folder, wanted) in [("/assets/", "text/css"), ("/assets/", "text/javascript"), ("/pictures/", "image/")] {
            let is_wanted =
                |(address, kind): &(String, String)| address.starts_with(folder) && kind.starts_with(wanted);
            assert!(types.iter().any(is_wanted), "{room} has no {wanted} in {folder}: {types:?}");
        }
    }
}

/// Fetches every style, script and picture that the page names.
fn types_of_parts(browser: &mut Browser) -> Vec<(String, String)> {
    let named =
        browser.page.tags().filter_map(|tag| if tag.name() == "link" { tag.get("href") } else { tag.get("src") });
    let addresses: Vec<String> = named.collect();
    let fetch = |address: String| {
        let part = browser.request("GET", &address, b"").unwrap();
        assert!(!part.has_status(200).body.is_empty(), "{address} is empty");
        (address, part.header("content-type").unwrap().to_owned())
    };
    addresses.into_iter().map(fetch).collect()
}
