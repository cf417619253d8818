use super::testing::Player;
use super::*;
use crate::domain::{Language, RunId};
use crate::service::admin::accounts;
use crate::service::testing::World;

const TO_THE_KEYPAD: &str = "play|locked-in|wristband|doors|grey|table|tin|hatch|bag|return|keypad";

fn room_with(things: &str) -> Player {
    let head = "format = 1\nid = 'r'\ntitle = 'R'\n[[stage]]\nid = 's'\ntext = 'S'\n";
    Player::in_room(&format!("{head}{}", things.replace("THING", "[[stage.thing]]\ntext = 'T'\n")), Language::English)
}

fn labels(player: &Player) -> Vec<String> {
    player.screen.menu.entries.iter().map(Entry::label).collect()
}

fn grade(player: &Player) -> &str {
    &player.screen.status.as_ref().unwrap().grade
}

#[test]
fn an_entry_is_found_by_keyword_number_label_or_korean_word() {
    for line in ["shop", "ＳＨＯＰ", "4", "상점"] {
        assert_eq!(Player::member(&World::new(), Medium::Lines).types(line).screen.place, Place::Shop, "{line}");
    }
    let mut player = Player::member(&World::new(), Medium::Lines);
    assert_eq!(player.types("hall of fame|뒤로|Enter a room|Locked In|The cat|.").screen.scene.title, "Your notes");
    assert!(player.types("back|?").news.contains("Hint 1 of 3"));
    assert!(player.types("sofa").news.contains("is not on the menu"));
    assert!(player.types("포기").news.contains("You give up"));
    assert!(player.types("arcade|bowling|-2 세게").news.contains("Aimed -2"));
}

#[test]
fn a_right_answer_wins_over_a_shortcut_and_a_thing_s_id_over_a_new_command() {
    for answer in ["?", ".", "힌트", "뒤로"] {
        let mut player = room_with(&format!("THING id = 'jot'\nname = 'Box'\nexit = true\nlock.answer = '{answer}'"));
        assert!(player.types("jot").types(answer).news.contains("Slips: 0"), "{answer}");
    }
    let mut player = room_with("THING id = 'box'\nname = 'Box'\nexit = true\nhints = ['Look.']\nlock.answer = 'fox'");
    assert!(player.types("box|힌트").news.contains("Look."));
}

#[test]
fn a_lock_has_beside_it_what_was_read_for_it_and_nothing_that_was_not() {
    let sources = |lines: &str| -> Vec<String> {
        Player::member(&World::new(), Medium::Terminal)
            .types(lines)
            .screen
            .clues
            .iter()
            .map(|clue| clue.source.clone())
            .collect()
    };
    assert_eq!(sources(TO_THE_KEYPAD), ["Your wristband", "The table", "The bag of money"]);
    assert_eq!(sources(&TO_THE_KEYPAD.replace("wristband", "cat")), ["The table", "The bag of money"]);
}

#[test]
fn the_notebook_puts_clues_first_sets_used_ones_aside_and_keeps_jottings() {
    let world = World::new();
    let mut player = Player::member(&world, Medium::Terminal);
    let text = player.types(TO_THE_KEYPAD).types("notes|jot|  band is 4 ?|jot|spare|jot|del 2").text();
    let at = |part: &str| text.find(part).unwrap_or_else(|| panic!("{part} is not in {text}"));
    assert!(at("Clues: Lost property") < at("Clues: Two doors") && at("Clues: Two doors") < at("- band is 4 ?"));
    assert!(
        at("- band is 4 ?") < at("No longer needed: The two doors")
            && !text.contains("golden door")
            && !text.contains("spare")
    );
    assert!(player.types("transcript").text().contains("golden door"));
    assert!(player.types("back|back|leave|play|locked-in|notes").text().contains("- band is 4 ?"));
    assert!(player.types("jot").types(&"x".repeat(201)).news.contains("at most 200"));
}

#[test]
fn a_wrong_answer_s_grade_leaves_a_chosen_one_on_and_a_change_is_told_only_once() {
    let mut plain = Player::member(&World::new(), Medium::Lines);
    assert!(plain.types(TO_THE_KEYPAD).types("0000").news.contains("Your grade is now: Button Masher"));
    assert!(!plain.types("0001").news.contains("grade"));

    let mut proud = Player::member(&World::new(), Medium::Lines);
    assert!(
        proud.types("shop|beggar|yes|back").types(TO_THE_KEYPAD).types("0000").news.contains("New in your collection")
    );
    assert_eq!(grade(&proud), "Beggar");
}

#[test]
fn a_terminal_hears_today_s_terms_first_and_a_script_gets_no_new_question() {
    let mut terminal = Player::member(&World::new(), Medium::Terminal);
    let terms = terminal.types("daily").text();
    assert!(terms.contains("costs 1,000 won") && terms.contains("one try"));
    assert_eq!(terminal.screen.status.as_ref().unwrap().money, "1,000 won");
    assert!(terminal.types("1").news.contains("Entry fee"));
    assert_eq!(terminal.types("giveup").screen.purpose, Purpose::Confirm);
    assert!(terminal.types("yes|daily").text().contains("You have had today's one try"));
    assert!(Player::member(&World::new(), Medium::Lines).types("daily").news.contains("Entry fee"));
}

#[test]
fn a_label_has_one_bracket_and_a_declined_battle_is_not_unsolved() {
    let monster = "[monster.rat]\nname = 'Rat'\nhp = 1\ntext = 'T'\nwon = 'W'\nobject = [{ id = 'a', name = 'A', text = 'T', damage = 9 }]";
    let mut player = room_with(&format!(
        "THING id = 'hole'\nname = 'Hole (trouble)'\nbattle = 'rat'\nTHING id = 'door'\nname = 'Door'\nexit = true\n{monster}"
    ));
    assert_eq!(labels(player.types("hole|back"))[0], "Hole (trouble, left in peace)");
    assert_eq!(labels(player.types("hole|fight|throw"))[0], "Hole (trouble, done)");
}

#[test]
fn a_race_for_a_place_shows_the_chance_of_that_place() {
    let total = |place: usize| -> u32 {
        let mut player = room_with(&format!(
            "THING id = 'r'\nname = 'R'\nexit = true\narcade = {{ game = 'race', place = {place} }}"
        ));
        let cells = player.types("r").screen.menu.entries.iter().filter_map(|entry| match &entry.look {
            Look::Cells(cells) => cells[1].trim_end_matches('%').parse::<u32>().ok(),
            _ => None,
        });
        cells.sum()
    };
    // Ties make it somewhat more than one winner in every place.
    assert!((100..150).contains(&total(1)) && (300..380).contains(&total(3)), "{} {}", total(1), total(3));
}

#[test]
fn a_move_from_a_screen_that_has_fallen_behind_is_refused() {
    let mut player = Player::member(&World::new(), Medium::Terminal);
    let place = player.types("play|locked-in").screen.place.clone();
    let behind = show(&mut player.cx, &place).unwrap();
    player.types("cat").screen = behind;
    assert!(player.types("wristband").news.contains("moved on"));
    assert_eq!(labels(&player)[..2], ["Your wristband", "The cat (seen)"]);
}

#[test]
fn nobody_is_shown_another_s_run_and_a_suspension_ends_the_login() {
    let world = World::new();
    let mut player = Player::member(&world, Medium::Browser);
    let place = player.types("play|locked-in").screen.place.clone();
    for session in [Some(world.member("joon")), None] {
        let mut cx = Context::new(world.backend.clone(), Medium::Browser, Language::English, None);
        cx.player = session;
        for place in [place.clone(), Place::Game(RunId(1))] {
            let screen = show(&mut cx, &place).unwrap();
            assert!(screen.place == cx.home() && matches!(screen.lead[..], [Block::Text(Tone::Error, _)]));
        }
    }
    accounts::set_suspended(&world.backend, "mina", true).unwrap();
    assert!(
        player.types("cat").news.contains("suspended")
            && player.screen.place == Place::Front
            && player.cx.player.is_none()
    );
}

#[test]
fn a_language_asked_for_outranks_a_saved_one_which_outranks_the_system_s() {
    let world = World::new();
    let session = world.member("mina");
    for (asked, saved, spoken) in [(None, None, "ko"), (None, Some("en"), "en"), (Some("ko"), Some("en"), "ko")] {
        let [asked, saved] = [asked, saved].map(|code| code.and_then(Language::from_keyword));
        let mut cx = Context::new(world.backend.clone(), Medium::Lines, Language::Korean, asked);
        cx.log_in(session.clone(), saved);
        assert_eq!(cx.language().keyword(), spoken);
    }
}

#[test]
fn the_statement_names_rooms_by_title() {
    let mut player = Player::member(&World::new(), Medium::Lines);
    assert!(player.types("play|last-train|leave|profile|ko|statement").text().contains("막차"));
}

#[test]
fn players_on_many_threads_share_one_backend() {
    let world = World::new();
    std::thread::scope(|scope| {
        for id in ["ann", "bob", "cho", "dee"] {
            let mut cx = Context::new(world.backend.clone(), Medium::Lines, Language::English, None);
            cx.log_in(world.member(id), None);
            scope.spawn(move || {
                let mut player = Player::arrive(cx, Reply::go(Place::Lobby));
                let way_out = player.types("play|locked-in").walkthrough().join("|");
                assert_eq!(grade(player.types(&way_out)), "Honorary");
            });
        }
    });
}

mod teams;
