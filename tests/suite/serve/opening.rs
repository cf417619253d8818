//! `serve --open`, with a script in the browser's place.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::support::Game;
use crate::support::live::PATIENCE;
use crate::support::server::{SERVE, Server};

/// It can find no launcher outside the game's folder.
fn opening(game: &Game) -> Server {
    let mut command = game.command(&[&SERVE[..], &["--open"]].concat());
    command.env("PATH", game.path("")).stderr(Stdio::piped());
    Server::launch(command)
}

#[test]
fn the_browser_is_sent_to_the_desk() {
    let (game, started) = (Game::new(), Instant::now());
    game.write("xdg-open", "#!/bin/sh\necho \"$@\" > opened\n");
    fs::set_permissions(game.path("xdg-open"), fs::Permissions::from_mode(0o700)).unwrap();
    let server = opening(&game);
    let link = loop {
        match fs::read_to_string(game.path("opened")) {
            Ok(link) if link.ends_with('\n') => break link,
            _ => assert!(started.elapsed() < PATIENCE, "no browser was opened"),
        }
        std::thread::sleep(Duration::from_millis(20));
    };
    let address = link.trim().strip_prefix(&format!("http://127.0.0.1:{}", server.port())).expect(&link);
    assert_eq!(server.browser().open(address).accepted().path(), "/desk");
}

#[test]
fn no_browser_is_only_a_note() {
    let game = Game::new();
    let mut server = opening(&game);
    let note = BufReader::new(server.process.child.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(note.starts_with("No browser could be opened"), "{note}");
    server.member("mina");
}
