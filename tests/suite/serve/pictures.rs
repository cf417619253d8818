//! A room with pictures, lists and items, without JavaScript.

use crate::support::Game;
use crate::support::page::Page;
use crate::support::server::Server;

fn picture_of(page: &Page) -> String {
    page.tags().find(|tag| tag.name() == "img").unwrap().get("src").unwrap()
}

#[test]
fn a_run_keeps_its_sandboxed_pictures_when_the_room_is_updated_and_is_played_to_its_end() {
    let game = Game::new();
    game.output(&["room", "new", "lab.toml", "--template", "science"]);
    game.output(&["room", "add", "lab.toml"]);
    let server = Server::start(&game);
    let mut mina = server.member("mina");
    let address = picture_of(mina.play("play\nlab"));
    let picture = mina.request("GET", &address, b"").unwrap();
    assert_eq!(picture.body, include_bytes!("../../../assets/templates/laboratory.svg"));
    assert!(picture.header("content-security-policy").unwrap().starts_with("sandbox; default-src 'none'"));
    assert_eq!(picture.header("content-disposition"), Some("attachment"));
    mina.request("GET", "/pictures/laboratory.svg", b"").unwrap().has_status(404);

    game.write("laboratory.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    game.output(&["room", "add", "lab.toml"]);
    assert_eq!(picture_of(mina.reload()), address);
    assert_ne!(picture_of(server.member("jun").play("play\nlab")), address);
    mina.play(&game.walkthrough("mina")).shows("You are out!");
}
