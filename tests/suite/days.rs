//! Where the day turns, and what is counted by the day.

use std::fs;

use crate::support::{Game, run, signup};

fn hours_since_1970() -> i64 {
    jiff::Timestamp::now().as_second() / 3_600
}

/// A zone that is on another date than UTC and over an hour from its midnight, with that date.
fn far_zone() -> (&'static str, i64) {
    let now = hours_since_1970();
    if now % 24 >= 11 { ("Pacific/Kiritimati", (now + 14) / 24) } else { ("Etc/GMT+12", (now - 12) / 24) }
}

fn in_zone(game: &Game, zone: &str, args: &[&str], input: &str) -> String {
    let mut command = game.command(args);
    command.env("TZ", zone);
    run(command, input).succeeded().out
}

/// Books the whole day's cap as won a moment ago.
fn reach_the_cap(game: &Game) {
    let won = "INSERT INTO ledger (member_id, amount, reason, subject, at)
               SELECT id, 100000, 'arcade-prize', 'race', unixepoch() * 1000 FROM members;
               UPDATE members SET money = money + 100000";
    game.sql().execute_batch(won).unwrap();
}

#[test]
fn a_new_database_keeps_the_zone_of_the_machine_that_made_it() {
    let (game, (zone, day)) = (Game::new(), far_zone());
    in_zone(&game, zone, &[], &signup("mina"));
    in_zone(&game, "UTC", &[], &(crate::support::login("mina") + "daily\n"));
    assert_eq!(game.number("SELECT day FROM runs"), day);
    game.play_as("mina", &format!("daily\n{}", game.walkthrough("mina"))).shows("Daily prize");
    assert_eq!(game.json(&["hall", "daily"])[0]["id"], "mina");
    game.play_as("mina", "hall\ndaily\n").shows("1  mina");
    game.play_as("mina", "daily\n").shows(&format!("opens at 00:00 ({zone})"));
    game.output(&["admin", "doctor"]);
    for (setting, zone) in [("Asia/Seoul", "Asia/Seoul"), ("KST-9", "Etc/GMT-9"), ("nowhere", "UTC")] {
        assert!(in_zone(&Game::new(), setting, &["admin", "timezone"], "").contains(&format!("is {zone}.")));
    }
}

#[test]
fn a_released_database_stays_on_utc_until_told() {
    let (game, (zone, day)) = (Game::new(), far_zone());
    game.write("game.db", fs::read("tests/releases/schema-1-state-1.db").unwrap());
    assert!(in_zone(&game, "Asia/Seoul", &["admin", "timezone"], "").contains("is UTC."));
    game.run(&["admin", "timezone", "Seoul"], "").failed("no time zone called \"Seoul\"");
    game.run(&["admin", "timezone", &zone.to_lowercase()], "").succeeded().shows(&format!("00:00 ({zone})"));
    game.play_as("mina", "daily\n");
    assert_eq!(game.number("SELECT max(day) FROM runs"), day);
}

#[test]
fn no_change_of_zone_gives_a_second_try_or_cap() {
    let game = Game::new();
    game.output(&["admin", "timezone", far_zone().0]);
    game.play(signup("mina") + "daily\ngiveup\n").without_errors();
    reach_the_cap(&game);
    for zone in ["Pacific/Kiritimati", "Etc/GMT+12", "Asia/Seoul", "America/New_York", "UTC"] {
        game.output(&["admin", "timezone", zone]);
        game.play_as("mina", "daily\n").shows("today's one try");
        game.play_as("mina", "arcade\n").shows("Play is free until").shows(zone);
    }
    assert_eq!(game.number("SELECT count(*) FROM runs"), 1);
}

#[test]
fn free_races_add_no_wins_but_those_counted_before_stand() {
    let game = Game::new();
    game.output(&["admin", "timezone", far_zone().0]);
    game.play(signup("mina"));
    reach_the_cap(&game);
    let sound = fs::read(game.db()).unwrap();
    // The chance that the first car wins none of these is far below one in a billion.
    let races = "arcade\n".to_owned() + &"race\n1\n".repeat(300);
    game.play_as("mina", &races).without_errors().lacks("personal record");
    assert_eq!(game.json(&["hall", "race"]).as_array().unwrap().len(), 0);
    game.sql().execute_batch("INSERT INTO boards VALUES (1, 'race', -1, 0, 0)").unwrap();
    game.output(&["admin", "doctor"]);

    game.write("game.db", sound);
    game.sql().execute_batch("UPDATE ledger SET at = at - 2 * 86400000").unwrap();
    game.play_as("mina", &races).shows("personal record");
    let paid_wins = game.number("SELECT count(*) - 1 FROM ledger WHERE reason = 'arcade-prize'");
    assert_eq!(game.json(&["hall", "race"])[0]["wins"], paid_wins);
    game.output(&["admin", "doctor"]);
}
