//! The locale's variables choose the language, and a charset other than UTF-8 gets a warning.

use std::process::Output;

use crate::support::Game;

/// Scores a game under these variables alone.
fn under(settings: &str) -> Output {
    let game = Game::new();
    let mut command = game.command(&["bowling", "score", "X"]);
    command.env_remove("LANG").envs(settings.split_whitespace().map(|setting| setting.split_once('=').unwrap()));
    let output = command.output().unwrap();
    assert!(output.status.success(), "{settings}: {output:?}");
    output
}

#[test]
fn the_first_variable_that_is_set_chooses_the_language() {
    let (korean, english) = (under("LANG=ko_KR.UTF-8").stdout, under("LANG=en_US.UTF-8").stdout);
    assert_ne!(korean, english);
    for (settings, expected) in [
        ("LANG=ko.UTF-8", &korean),
        ("LANG=kok_IN", &english),
        ("LC_ALL= LC_MESSAGES=ko_KR LANG=en_US", &korean),
        ("LC_ALL=C LC_MESSAGES=ko_KR LANG=ko_KR", &english),
        ("LC_CTYPE=ko_KR.UTF-8 LANG=en_US", &english),
        ("LANGUAGE=en LANG=ko_KR", &korean),
    ] {
        assert_eq!(&under(settings).stdout, expected, "{settings}");
    }
}

#[test]
fn utf8_and_locales_without_a_charset_are_silent() {
    for settings in [
        "",
        "LANG=C",
        "LANG=POSIX",
        "LANG=ko_KR.utf8",
        "LANG=de_DE.UTF-8@euro",
        "LC_CTYPE=UTF-8 LANG=ko_KR.EUC-KR",
        "LC_ALL=C LC_CTYPE=ko_KR.EUC-KR",
        "LANG=ko_KR.\x1b[2J",
    ] {
        assert_eq!(under(settings).stderr, b"", "{settings}");
    }
}

#[test]
fn another_charset_gets_one_ascii_line() {
    for (settings, advice) in [
        ("LANG=de_DE.ISO-8859-1", "LANG=de_DE.UTF-8\n"),
        ("LC_CTYPE=de_DE.ISO-8859-15@euro LANG=C.UTF-8", "LC_CTYPE=de_DE.UTF-8\n"),
        ("LC_ALL=ko_KR.ISO-8859-1 LC_CTYPE=C.UTF-8", "LC_ALL=ko_KR.UTF-8\n"),
    ] {
        let warning = String::from_utf8(under(settings).stderr).unwrap();
        assert!(warning.is_ascii() && warning.lines().count() == 1, "{warning}");
        assert!(warning.contains("needs UTF-8") && warning.ends_with(advice), "{warning}");
    }
}

#[test]
fn a_korean_charset_gets_the_line_in_korean_too() {
    for charset in ["EUC-KR", "eucKR", "CP949"] {
        let output = under(&format!("LANG=ko_KR.{charset}"));
        let (warning, is_malformed) = encoding_rs::EUC_KR.decode_without_bom_handling(&output.stderr);
        let [english, korean] = warning.lines().collect::<Vec<_>>()[..] else { panic!("{warning}") };
        assert!(!is_malformed && english.is_ascii() && korean.contains("UTF-8이 필요합니다"), "{warning}");
        assert_eq!(output.stdout, under("LANG=ko_KR.UTF-8").stdout);
    }
}

#[cfg(unix)]
#[test]
fn the_warning_is_seen_before_the_full_screen_and_after_it() {
    let game = Game::new();
    let mut command = game.command(&[]);
    command.env("LANG", "de_DE.ISO-8859-1");
    let mut screen = crate::support::pty::Screen::start(command, 120, 30);
    screen.sees("needs UTF-8");
    let warned = std::time::Instant::now();
    screen.wait("the full screen", |text| !text.contains("needs UTF-8"));
    assert!(warned.elapsed().as_secs() >= 2, "covered after {:?}", warned.elapsed());
    assert_eq!(screen.choose("Quit").exit_code(), Some(0));
    assert!(screen.text().contains("needs UTF-8"), "{}", screen.text());
}
