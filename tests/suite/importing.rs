//! `room import`, as a teacher uses it.

use std::fs;

use crate::support::{Game, Ran};

const ROOM: &str = "my quiz.toml";

fn import(game: &Game, quiz: impl AsRef<[u8]>) -> Ran {
    game.write("quiz.txt", quiz);
    game.run(&["room", "import", "quiz.txt", "--out", ROOM], "")
}

/// Imports it, checks the room, and plays its walkthrough.
fn escaped(quiz: &str) -> (Game, Ran) {
    let game = Game::new();
    import(&game, quiz).succeeded().without_errors().shows("Left out: 0");
    game.run(&["room", "check", ROOM], "").succeeded().lacks("warning");
    let played = game.run(&["room", "play", ROOM, "--seed", "3"], game.output(&["room", "solve", ROOM, "--seed", "3"]));
    (game, played.succeeded().without_errors())
}

#[test]
fn a_quiz_is_escaped_only_with_this_run_s_code() {
    let (game, played) = escaped(
        "Answer;Question\nParis;Capital of France?\nmoon|luna;What circles us?\ntrue;Ice floats.\nowl;Who?\nbee;Buzz?",
    );
    played.shows("Department of Questions").shows("What circles us?").shows("The library");
    let other_run = game.output(&["room", "solve", ROOM, "--seed", "4"]);
    assert_eq!(game.run(&["room", "play", ROOM, "--seed", "3"], other_run).code, Some(1));
    game.run(&["room", "play", ROOM], "q2\nLuna\ndoor1\n").shows("Your digit").shows("Nothing will turn");
    assert!(!game.db().exists());
}

#[test]
fn a_korean_quiz_gets_a_korean_story() {
    escaped("문제,정답,단계\n한글을 만든 왕은?,세종|세종대왕,조선\n").1.shows("질문 관리국").shows("안내 데스크: 조선");
}

#[test]
fn braces_quotes_and_backslashes_stay_text() {
    let question = r#"Is {x} "a" ''' \times C:\new {answer}?"#;
    let (game, played) = escaped(&format!("question\tanswer\thint\n{question}\t{{1}} \\n\tA }} brace"));
    played.shows(question);
    game.run(&["room", "play", ROOM], "q1\nhint\n{1} \\n\n").shows("A } brace").shows("Your digit");
}

#[test]
fn an_answer_that_is_a_game_word_can_be_given() {
    let (game, _) = escaped("question,answer\nOpposite of front?,Back|rear\nSurrender?,give up");
    game.run(&["room", "play", ROOM], "q1\nback please\n").shows("and then \"please\"").shows("Your digit");
}

#[test]
fn what_is_left_out_is_listed_and_nothing_is_overwritten() {
    let game = Game::new();
    import(&game, "Discuss.{}").failed("no room was made");
    import(&game, "question,hint\nWhy?,x").failed("no column \"answer\"");
    assert!(!game.path(ROOM).exists());
    let ran = import(&game, "Sure?{T}\n\nDiscuss.{}").shows("Left out: 1");
    assert_eq!(ran.code, Some(0));
    let room = fs::read_to_string(game.path(ROOM)).unwrap();
    for text in [&ran.err, &room] {
        assert!(text.contains("Line 3 (\"Discuss.\") is left out. It is an essay"), "{text}");
    }
    import(&game, "Other?{F}").failed("exists already");
    assert_eq!(fs::read_to_string(game.path(ROOM)).unwrap(), room);
}

#[test]
fn the_manual_s_quizzes_are_escaped() {
    let page = crate::support::text_of("docs/importing.md");
    for fence in ["```csv\n", "```gift\n", "```aiken\n"] {
        escaped(page.split_once(fence).unwrap().1.split_once("```").unwrap().0);
    }
}

#[test]
fn numbers_and_options_are_marked_as_the_quiz_says() {
    let (game, _) = escaped("g?{#9.81:0.01}\n\nHuge?{#6.02e23:1e21}\n\nCold?{#-2..-1}\n\n__ owl{~a#Vowel! =an ~{the}}");
    let play = |input: &str| game.run(&["room", "play", ROOM], input);
    play("q1\n9,8\n").shows("Your digit");
    play("q1\n9.7\n").lacks("Your digit");
    play("q4\na\n").shows("Vowel!").lacks("Your digit");
    play("q4\nan\n").shows("Your digit");
}
