//! What `--window` and the arcade's menu do where no window can open. The window itself is tested
//! in `src/window/tests.rs`.

mod support;

use support::Game;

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
