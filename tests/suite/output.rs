//! `--output FILE`, on every listing.

use std::fs;

use crate::events::{school, started};
use crate::support::live::Live;
use crate::support::{Game, login, signup};

fn with_member() -> Game {
    let game = Game::new();
    game.play(signup("홍길동"));
    game
}

fn text(game: &Game, name: &str) -> String {
    fs::read_to_string(game.path(name)).unwrap()
}

#[test]
fn every_listing_writes_what_it_would_print_in_the_format_of_the_name() {
    let game = school();
    game.play(signup("홍길동"));
    let code = started(&game, &["my-room"]);
    game.output(&["event", "seat", &code, "김미나", "--add"]);
    game.output(&["event", "end", &code]);
    for listing in
        ["members", "hall", "hall money", "room list", "admin report", "event list", &format!("event marks {code}")]
    {
        let with = |flags: &'static str| game.output(&listing.split(' ').chain(flags.split(' ')).collect::<Vec<_>>());
        assert_eq!(with("--output 명단.CSV"), "");
        assert_eq!(text(&game, "명단.CSV"), with("--csv"), "{listing}");
        assert_eq!(with("--output out.json"), "");
        assert_eq!(text(&game, "out.json"), with("--json"), "{listing}");
    }
    let marks = text(&game, "명단.CSV");
    assert!(marks.starts_with("\u{FEFF}name,") && marks.contains("\r\n김미나,"), "{marks}");
    assert_eq!(game.files(), ["game.db", "my-room.toml", "out.json", "명단.CSV"]);
}

#[test]
fn a_flag_outranks_the_name_and_no_other_format_is_guessed() {
    let game = with_member();
    game.output(&["members", "--json", "--output", "out.csv"]);
    assert!(text(&game, "out.csv").starts_with('['));
    let refused = game.run(&["members", "--output", "out.xlsx"], "");
    assert!(refused.code == Some(2) && refused.err.contains(".csv or .json"), "{refused:?}");
    assert_eq!(game.files(), ["game.db", "out.csv"]);
}

#[test]
fn no_database_is_written_over() {
    let game = with_member();
    game.output(&["admin", "backup", "copy.csv"]);
    let refuses = |name: &str| game.run(&["members", "--csv", "--output", name], "").failed("belongs to a database");
    let names = ["game.db", "./game.db", "game.db-wal", "game.db-shm", "game.db-journal", "copy.csv"];
    names.iter().for_each(|name| drop(refuses(name)));
    let mut player = Live::start(game.command(&[]));
    player.send(&login("홍길동")).until("[logout]");
    names.iter().for_each(|name| drop(refuses(name)));
    player.finish();
    game.run(&["--db", "new.csv", "room", "list", "--output", "new.csv"], "").failed("belongs to a database");
    for database in ["game.db", "copy.csv", "new.csv"] {
        game.output(&["--db", database, "admin", "doctor"]);
    }
}

#[test]
fn a_failure_leaves_the_earlier_file_whole_and_nothing_beside_it() {
    let game = with_member();
    game.write("out.csv", "earlier");
    fs::create_dir(game.path("folder.csv")).unwrap();
    game.run(&["hall", "attic", "--output", "out.csv"], "").failed("attic");
    game.run(&["members", "--output", "folder.csv"], "").failed("not an ordinary file");
    game.run(&["members", "--output", "nowhere/out.csv"], "").failed("Cannot write nowhere/out.csv");
    let mut permissions = fs::metadata(game.path("out.csv")).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.path("out.csv"), permissions).unwrap();
    game.run(&["--lang", "ko", "members", "--output", "out.csv"], "").failed("저장할 수 없습니다");
    assert_eq!(text(&game, "out.csv"), "earlier");
    assert_eq!(game.files(), ["folder.csv", "game.db", "out.csv"]);
}

#[cfg(windows)]
#[test]
fn a_file_that_a_spreadsheet_holds_is_left_as_it_was() {
    use std::os::windows::fs::OpenOptionsExt;

    const FILE_SHARE_READ: u32 = 1;
    let game = with_member();
    game.write("out.csv", "earlier");
    let _held = fs::File::options().write(true).share_mode(FILE_SHARE_READ).open(game.path("out.csv")).unwrap();
    game.run(&["members", "--output", "out.csv"], "").failed("Close it");
    assert_eq!(text(&game, "out.csv"), "earlier");
    assert_eq!(game.files(), ["game.db", "out.csv"]);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_file_keeps_its_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let game = with_member();
    game.write("real.csv", "earlier");
    fs::set_permissions(game.path("real.csv"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("real.csv", game.path("link.csv")).unwrap();
    symlink("game.db", game.path("trap.csv")).unwrap();
    game.output(&["members", "--output", "link.csv"]);
    assert!(text(&game, "real.csv").contains("홍길동"));
    assert_eq!(fs::metadata(game.path("real.csv")).unwrap().permissions().mode() & 0o777, 0o640);
    game.run(&["members", "--output", "trap.csv"], "").failed("belongs to a database");
}
