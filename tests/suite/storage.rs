//! Creating the database, and refusing files that cannot be used.

use std::fs;

use crate::support::{Game, signup};

#[track_caller]
fn assert_refused_untouched(game: &Game, cause: &str) {
    let before = fs::read(game.db()).unwrap();
    game.run(&[], signup("joon")).failed(cause);
    assert!(game.run(&["members"], "").failed(cause).err.contains("game.db"));
    assert!(fs::read(game.db()).unwrap() == before, "the file was changed");
}

fn used() -> Game {
    let game = Game::new();
    game.play(signup("mina"));
    game
}

#[test]
fn a_file_that_is_not_ours_is_named_and_left_untouched() {
    for contents in ["x".to_owned(), "Dear diary,\n".repeat(500)] {
        let game = Game::new();
        game.write("game.db", contents);
        assert_refused_untouched(&game, "not an escape-room database");
    }
    let game = Game::new();
    game.sql().execute_batch("CREATE TABLE recipes (name); PRAGMA user_version = 1").unwrap();
    assert_refused_untouched(&game, "not an escape-room database");
}

#[test]
fn a_damaged_read_only_or_newer_file_is_named_and_left_untouched() {
    let game = used();
    game.write("game.db", &fs::read(game.db()).unwrap()[..10_000]);
    assert_refused_untouched(&game, "damaged");

    let game = used();
    game.sql().pragma_update(None, "user_version", 99).unwrap();
    assert_refused_untouched(&game, "newer version");

    let game = used();
    let mut permissions = fs::metadata(game.db()).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(game.db(), permissions).unwrap();
    assert_refused_untouched(&game, "read-only");
}

#[test]
fn twenty_processes_can_create_one_database_at_once() {
    for round in 0..3 {
        let game = Game::new();
        std::thread::scope(|scope| {
            for player in 0..20 {
                let (game, answers) =
                    (&game, if round == 0 { signup(&format!("player{player}")) } else { "members\n".to_owned() });
                scope.spawn(move || game.play(answers).without_errors());
            }
        });
        assert_eq!(game.number("SELECT count(*) FROM members"), if round == 0 { 20 } else { 0 });
    }
}

#[cfg(target_os = "linux")]
#[test]
fn by_default_it_is_a_private_file_in_the_data_folder() {
    use std::os::unix::fs::PermissionsExt;

    let game = Game::new();
    let mut command = game.command(&[]);
    command.env_remove("ESCAPE_ROOM_DB");
    crate::support::run(command, signup("mina")).succeeded();
    let created = fs::metadata(game.path(".local/share/escape-room/escape-room.db")).unwrap();
    assert_eq!(created.permissions().mode() & 0o777, 0o600);
}

#[test]
fn a_command_says_so_when_its_db_option_makes_a_new_database() {
    let game = Game::new();
    game.output(&["room", "new", "attic.toml"]);
    for (file, command) in
        [("a.db", &["room", "add", "attic.toml"][..]), ("b.db", &["admin", "report"]), ("c.db", &["members"])]
    {
        let args = [&["--db", file], command].concat();
        let ran = game.run(&args, "");
        let path = game.path("").canonicalize().unwrap().join(file);
        let names_it = ran.err.contains("was created") && (cfg!(windows) || ran.err.contains(path.to_str().unwrap()));
        assert!(ran.code == Some(0) && names_it, "{ran:?}");
        game.output(&args);
    }
    game.output(&["--db", "d.db", "--hosted"]);
}
