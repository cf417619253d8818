//! What `--window` and the arcade's menu do where no window can open. The window itself is tested
//! in `src/window/tests.rs`.

use crate::support::{Game, login, signup};

const HAS_WINDOW: bool = cfg!(feature = "gui");

/// The environment is empty, so on Linux there is no display. Other systems always have one.
#[test]
#[cfg(any(not(feature = "gui"), target_os = "linux"))]
fn the_flag_says_in_one_line_what_to_do() {
    let game = Game::new();
    let advice = if HAS_WINDOW { ["no display", "디스플레이"] } else { ["--features gui"; 2] };
    for (language, advice) in ["en", "ko"].into_iter().zip(advice) {
        let ran = game.run(&["cards", "--window", "--computer", "hard", "--lang", language], "").failed(advice);
        assert_eq!((ran.out.as_str(), ran.err.lines().count()), ("", 1));
    }
    assert!(!game.db().exists());
}

#[test]
fn only_a_local_member_with_the_feature_is_offered_the_window() {
    let game = Game::new();
    assert_eq!(game.play(signup("ann") + "arcade\n").out.contains("[window]"), HAS_WINDOW);
    game.play("arcade\n").shows("[cards]").lacks("[window]");
    let hosted = game.run(&["--hosted"], login("ann") + "arcade\nwindow\n").succeeded();
    assert_eq!(hosted.shows("[cards]").lacks("[window]").errors().len(), 1);
    let refused = game.run(&["--hosted", "cards", "--window"], "").failed("[ERROR]");
    assert!(!refused.err.contains("display") && !refused.err.contains("gui"), "{}", refused.err);
}

#[test]
#[cfg(all(feature = "gui", target_os = "linux"))]
fn a_member_without_a_display_stays_in_the_arcade_and_pays_nothing() {
    let game = Game::new();
    game.play(signup("ann") + "arcade\nwindow\nwindow\nback\n").with_errors(&["no display", "no display"]);
    assert_eq!(game.money("ann"), 1_000);
}
