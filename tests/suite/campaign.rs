//! The built-in rooms and the daily room, through the real binary.

use crate::support::{Game, signup};

const STORY: [&str; 5] = ["locked-in", "night-laundry", "last-train", "sunken-hotel", "head-office"];
const DAILY: [&str; 10] = [
    "daily-bakery",
    "daily-lighthouse",
    "daily-museum",
    "1-monday",
    "1-tuesday",
    "1-wednesday",
    "1-thursday",
    "1-friday",
    "1-saturday",
    "1-sunday",
];
const SECOND_SEASON: [&str; 3] = ["2-dead-letters", "2-hole-works", "2-box-room"];

#[test]
fn room_play_accepts_room_solve_in_both_languages() {
    let game = Game::new();
    for room in STORY.iter().chain(&SECOND_SEASON).chain(&DAILY) {
        for (language, seed) in [("en", "1"), ("ko", "2")] {
            let args = |command| ["room", command, room, "--seed", seed, "--lang", language];
            game.run(&args("play"), game.output(&args("solve"))).succeeded().without_errors().lacks("\x1b").lacks("{");
        }
    }
}

#[test]
fn the_story_can_be_played_in_any_order_and_ends_with_a_legend() {
    let game = Game::new();
    game.play(signup("mina"));
    game.escape("mina", "head-office").shows("Slips: 0").shows("Place: 1").shows("Next, try: Locked In");
    game.play_as("mina", "play\nlast-train\nleave\nplay\n")
        .shows("difficulty 3 of 5 (at stage 1/4)")
        .shows("(best: 0 slips");
    for room in &STORY[..3] {
        game.escape("mina", room);
    }
    game.escape("mina", "sunken-hotel").shows("Next, try: The Dead Letter Office");
    game.play_as("mina", "shop\nlegend\nyes\nlocksmith\nyes\n").without_errors();
    for room in &SECOND_SEASON[..2] {
        game.escape("mina", room);
    }
    game.escape("mina", SECOND_SEASON[2]).shows("escaped every room");
    game.assert_balances_match_ledgers();
}

#[test]
fn the_daily_room_has_the_same_answers_for_all_one_try_and_its_own_board() {
    let game = Game::new();
    game.play(signup("mina") + "daily\nleave\nlogout\n" + &signup("joon") + "daily\n").without_errors();
    if game.number("SELECT count(DISTINCT day) FROM runs") > 1 {
        // Midnight came between the two.
        return the_daily_room_has_the_same_answers_for_all_one_try_and_its_own_board();
    }
    let answers = game.walkthrough("mina");
    assert_eq!(game.walkthrough("joon"), answers);
    game.play_as("mina", &format!("daily\n{answers}daily\n"))
        .with_errors(&["one try"])
        .shows("Daily prize: +20,000")
        .shows("Streak: 1 day");
    game.play_as("joon", "daily\ngiveup\ndaily\n").with_errors(&["one try"]);
    let board = game.json(&["hall", "daily"]);
    assert_eq!((board.as_array().unwrap().len(), &board[0]["id"]), (1, &"mina".into()));
}

#[test]
fn a_lost_race_can_be_passed_without_a_slip() {
    let game = Game::new();
    let gate = "[[stage.thing]]\nid = 'gate'\nname = 'Gate'\ntext = 'Win.'\nexit = true\narcade.game = 'race'";
    game.write(
        "race.toml",
        format!("format = 1\nid = 'bet'\ntitle = 'Bet'\n[[stage]]\nid = 's'\ntext = 'Go.'\n{gate}"),
    );
    let play = |seed: &str, lines| game.run(&["room", "play", "race.toml", "--seed", seed], lines);
    let losing = ["0", "1", "2", "3"].into_iter().find(|seed| play(seed, "gate\n1\n").out.contains("Not this time"));
    play(losing.unwrap(), "gate\npass\n1\npass\n").with_errors(&["pass"]).shows("counts as winning").shows("Slips: 0");
}

#[test]
fn a_duel_is_fought_by_keywords_and_resumed_with_the_same_signal() {
    let game = Game::new();
    game.write("school.toml", crate::support::examples_of("docs/room-format.md").concat());
    game.output(&["room", "add", "school.toml"]);
    let fought = game
        .play(signup("mina") + "play\nschool-at-night\ncupboard\nfight\nchalk\nchalk\nguard\n")
        .with_errors(&["\"chalk\""]);
    let last_screen = &fought.out[fought.out.rfind("The skeleton: HP 50/60").unwrap()..];
    assert!(last_screen.contains("An atlas (32 damage)"), "{last_screen}");
    let resumed = game.play_as("mina", "play\nschool-at-night\n").out;
    assert!(last_screen.lines().all(|line| resumed.contains(line)), "{resumed}");
    game.escape("mina", "school-at-night");
}
