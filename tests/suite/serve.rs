//! `escape-room serve`, driven over HTTP on loopback. Tests that need a real browser are in `tests/browser`.

mod desk;
mod editor;
mod guards;
mod kills;
mod limits;
mod logins;
#[cfg(target_os = "linux")]
mod network;
#[cfg(target_os = "linux")]
mod opening;
mod pictures;
mod playing;
mod repeats;
mod storage;

use crate::support::Game;
use crate::support::http::Browser;
use crate::support::server::Server;

fn served() -> (Game, Server) {
    let game = Game::new();
    let server = Server::start(&game);
    (game, server)
}

/// A new member who has just entered `tests/rooms/every-widget.toml`.
fn among_widgets(game: &Game, server: &Server, id: &str) -> Browser {
    game.write("widgets.toml", include_str!("../rooms/every-widget.toml"));
    let added = game.run(&["room", "add", "widgets.toml"], "");
    assert_eq!(added.code, Some(0), "{added:?}");
    let mut browser = server.member(id);
    browser.play("play\nevery-widget");
    browser
}

/// How many moves have been saved, in all runs together.
fn turns(game: &Game) -> i64 {
    game.number("SELECT coalesce(sum(turn), 0) FROM runs")
}
