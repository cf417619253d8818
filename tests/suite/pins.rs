//! What a release's own binary printed, which scripts may rely on. Never edit `tests/releases`: if one of these
//! fails, a draw, a keyword or a menu's numbering has changed, and must be changed back.

use std::fs;
use std::path::PathBuf;

use crate::support::{Game, text_of};

/// The name and text of each file of a folder, in every release that has one.
fn pinned(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let releases = fs::read_dir("tests/releases").unwrap().map(|entry| entry.unwrap().path().join(folder));
    let files = releases.filter_map(|folder| fs::read_dir(folder).ok()).flatten().map(|entry| entry.unwrap().path());
    let files: Vec<_> = files.filter(|path| path.extension().is_some_and(|found| found == extension)).collect();
    assert!(!files.is_empty(), "nothing is pinned in {folder}");
    files.into_iter().map(|path| (path.clone(), text_of(path))).collect()
}

#[test]
fn every_seed_keeps_its_way_out() {
    let game = Game::new();
    for (path, text) in pinned("walkthroughs", "txt") {
        let room = path.file_stem().unwrap().to_str().unwrap();
        for section in text.split("# ").skip(1) {
            let (heading, answers) = section.split_once('\n').unwrap();
            let (language, seed) = heading.split_once(' ').unwrap();
            let room_command = |command| ["--lang", language, "room", command, room, "--seed", seed];
            assert_eq!(game.output(&room_command("solve")), answers, "{room} {heading}");
            game.run(&room_command("play"), answers).succeeded().without_errors();
        }
    }
}

/// What a script can tell from a line without reading its prose, which may be reworded.
fn landmark(line: &str) -> Option<String> {
    if line.starts_with("[ERROR]") {
        return Some("[ERROR]".to_owned());
    }
    let number = line.split_once(". ").and_then(|(number, _)| number.parse::<u32>().ok());
    number
        .zip(line.strip_suffix(']').and_then(|line| line.rsplit_once(" [")))
        .map(|(number, (_, keyword))| format!("{number} {keyword}"))
}

/// Each menu's entries, and each error as a menu of its own.
fn menus(output: &str) -> Vec<Vec<String>> {
    let landmarks: Vec<String> = output.lines().filter_map(landmark).collect();
    landmarks.chunk_by(|_, next| !next.starts_with("1 ") && next != "[ERROR]").map(<[String]>::to_vec).collect()
}

#[test]
fn every_script_meets_the_same_menus_and_refusals() {
    for (path, script) in pinned("scripts", "in") {
        let (arguments, answers) = script.split_once('\n').unwrap();
        let arguments: Vec<&str> = arguments.split(' ').collect();
        let (then, now) = (text_of(path.with_extension("out")), Game::new().run(&arguments, answers));
        let now = now.succeeded().out;
        if ["race", "cards", "bowling"].contains(&arguments.get(2).copied().unwrap_or_default()) {
            assert_eq!(now, then, "{path:?}");
        }
        let (now, then) = (menus(&now), menus(&then));
        assert_eq!(now.len(), then.len(), "{path:?}");
        for (now, then) in now.iter().zip(&then) {
            // A list of rooms grows, and keeps only its keywords.
            let is_list = then.iter().any(|entry| entry.ends_with(" locked-in"));
            let keyword = |entry: &String| entry.split(' ').nth(1).map(str::to_owned);
            let mut keywords = now.iter().map(keyword);
            let keeps_keywords = then.iter().map(keyword).all(|old| keywords.any(|new| new == old));
            assert!(if is_list { keeps_keywords } else { now.starts_with(then) }, "{path:?}: {then:?} became {now:?}");
        }
    }
}

#[test]
fn the_kept_database_s_open_runs_end_by_the_same_answers() {
    for (_, answers) in pinned("open-runs", "txt") {
        let game = Game::new();
        game.write("game.db", fs::read("tests/releases/schema-1-state-1.db").unwrap());
        game.play_as("홍길동", &answers).without_errors().shows("You are out!");
    }
}
