//! The bonus stage and its shelf in the shop, through the real program.

use std::fs;

use crate::support::server::Server;
use crate::support::{Game, PASSWORD, signup};

const TO_THE_TABLE: &str = "bonus\nclimb\nflurry\nclimb\n";

fn escaped() -> Game {
    let game = Game::new();
    game.play(signup("mina"));
    game.escape("mina", "locked-in");
    game
}

fn climb(game: &Game) -> String {
    game.sql().query_row("SELECT turn || state FROM runs WHERE kind = 'bonus'", [], |row| row.get(0)).unwrap()
}

#[test]
fn it_opens_after_a_first_escape_and_pays_and_ranks_a_climb_that_is_stopped() {
    let game = Game::new();
    game.play(signup("mina") + "bonus\n")
        .shows("12. Bonus stage (after your first escape) [bonus]")
        .with_errors(&["opens after your first escape"]);
    game.escape("mina", "locked-in");
    game.play_as("mina", "bonus\nclimb\nflurry\nstop\nhall\nback\nprofile\nstatement\n")
        .without_errors()
        .shows("Keep 1,000 won, or risk it for 3,000 won?")
        .shows("Bonus stage winnings: +1,000 won")
        .shows("Paid climbs left today: 2")
        .shows("Your place: 1 (rung 1, 50 HP)")
        .lacks("_bonus");
    let first = &game.json(&["hall", "bonus"])[0];
    assert_eq!((first["id"].as_str(), first["rung"].as_i64(), first["hp"].as_i64()), (Some("mina"), Some(1), Some(50)));
    game.assert_balances_match_ledgers();
    game.output(&["admin", "doctor"]);
}

#[test]
fn a_climb_goes_from_terminal_to_browser_and_back_and_a_restored_one_rolls_the_same() {
    let game = escaped();
    game.play_as("mina", TO_THE_TABLE).without_errors().shows("FEARS one of").shows("So far: fears ? · likes ?");
    game.output(&["admin", "backup", "before.db"]);
    let mut server = Server::start(&game);
    let mut mina = server.browser();
    mina.log_in("mina", PASSWORD);
    let page = mina.play("bonus\nclimb").shows("The Wobbly Table");
    let (old, picture) =
        (page.pressing("syrup"), page.tags().find(|tag| tag.name() == "img").unwrap().get("src").unwrap());
    assert_eq!(mina.request("GET", &picture, b"").unwrap().body, fs::read("assets/bonus/table.svg").unwrap());
    game.play_as("mina", "bonus\nclimb\ntea\n").without_errors();
    let after_tea = climb(&game);
    assert!(!mina.submit(&old).alerts().is_empty());
    assert_eq!(climb(&game), after_tea);
    server.kill();

    game.output(&["admin", "restore", "before.db"]);
    assert_ne!(climb(&game), after_tea);
    server.restart(&game);
    let mut mina = server.browser();
    mina.log_in("mina", PASSWORD);
    mina.play("bonus\nclimb\ntea").accepted();
    server.kill();
    assert_eq!(climb(&game), after_tea);
    game.play_as("mina", "bonus\nclimb\ntea\nrattle\n").with_errors(&["\"tea\""]);
    assert_ne!(climb(&game), after_tea);
}

#[test]
fn a_room_called_bonus_or_ladder_keeps_its_board_and_its_keyword() {
    let game = escaped();
    let room = |id: &str| {
        let things =
            "[[stage]]\nid = 's'\ntext = 'S'\n[[stage.thing]]\nid = 'door'\nname = 'Door'\ntext = 'D'\nexit = true\n";
        game.write("room.toml", format!("format = 1\nid = '{id}'\ntitle = 'Our own'\n{things}lock.answer = 'fox'\n"));
        game.run(&["room", "add", "room.toml"], "")
    };
    assert_ne!(room("_bonus").code, Some(0));
    game.play_as("mina", "bonus\nclimb\nflurry\nstop\n").without_errors();
    for id in ["bonus", "ladder"] {
        room(id).succeeded();
        game.escape("mina", id);
        assert_eq!(game.json(&["hall", id])[0]["slips"], 0);
    }
    assert_eq!(game.json(&["hall", "_bonus"])[0]["rung"], 1);
    game.play_as("mina", "hall\nbonus\n").shows("Our own [bonus]").shows("Bonus stage [_bonus]").shows("(0 slips");
    game.output(&["admin", "doctor"]);
}

#[test]
fn nothing_bought_changes_a_word_of_a_room_and_its_battle() {
    let game = escaped();
    game.set_money("mina", 9_000_000);
    game.play_as("mina", "play\nlocked-in\nleave\nplay\nnight-laundry\nleave\n");
    game.output(&["admin", "backup", "before.db"]);
    let rooms = || {
        game.set_money("mina", 5_000);
        let first =
            game.play_as("mina", &format!("play\nlocked-in\ndoors\ngrey\ntable\ncake\n{}", "throw\n".repeat(3)));
        first.shows("The Gateau: HP").out + &game.play_as("mina", "play\nnight-laundry\nhint\nnotes\n").out
    };
    let without = rooms();
    game.output(&["admin", "restore", "before.db"]);
    let wares = ["potato", "flypaper", "stethoscope", "flask", "pan", "umbrella", "helmet", "tuna"];
    let purchases = wares.map(|ware| format!("{ware}\nyes\n")).concat();
    let packing = "bonus\nbag\nplaster\nlid\nballoon\npan\ntuna\nhelmet\nback\n";
    game.play_as("mina", &format!("shop\ngear\n{purchases}{packing}"))
        .without_errors()
        .shows("That was the lot")
        .shows("In your bag: Frying pan, Tin of tuna, Hard hat.");
    assert_eq!(game.money("mina"), 8_998_000 - 5_811_800);
    assert_eq!(rooms(), without);
}

#[test]
fn the_doctor_finds_a_forged_place_an_unknown_thing_and_a_broken_climb_and_deleting_leaves_nothing() {
    let game = escaped();
    game.play_as("mina", &format!("shop\ngear\npan\nyes\nbonus\nclimb\nflurry\nstop\nback\n{TO_THE_TABLE}"))
        .without_errors();
    game.output(&["admin", "backup", "sound.db"]);
    for damage in [
        "UPDATE boards SET score = -7 WHERE board = '_bonus'",
        "UPDATE gear SET item = 'sword'",
        "UPDATE runs SET state = '{}' WHERE kind = 'bonus' AND status = 'open'",
    ] {
        game.output(&["admin", "doctor"]);
        game.sql().execute(damage, []).unwrap();
        assert_eq!(game.run(&["admin", "doctor"], "").code, Some(1), "{damage}");
        game.output(&["admin", "restore", "sound.db"]);
    }
    let rows = "SELECT (SELECT count(*) FROM gear) + (SELECT count(*) FROM runs WHERE kind = 'bonus')
                     + (SELECT count(*) FROM boards WHERE board = '_bonus')";
    assert_eq!(game.number(rows), 4);
    game.play_as("mina", &format!("profile\ndelete\nyes\n{PASSWORD}\n")).without_errors();
    assert_eq!(game.number(rows), 0);
}

#[test]
fn the_shelf_keeps_its_numbers_and_leads_back_the_way_one_came() {
    let game = escaped();
    game.play_as("mina", "bonus\ngear\n1\nyes\n1\n").shows("It is yours.").shows("You have that already.");
    game.play_as("mina", "bonus\ngear\nback\nbag\n").without_errors();
    game.play_as("mina", "shop\ngear\nback\ngear\n").without_errors();
}
