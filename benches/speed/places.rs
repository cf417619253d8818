//! The screen that tells the last of a million their place, against a bare count on the same index.

use rusqlite::Connection;

use crate::databases::{self, MILLION};
use crate::game::{MAIN_MENU, Player, SUBMENU};
use crate::report::{Figure, Report, medians, timed};

const ROUNDS: usize = 25;

pub(crate) fn run(report: &mut Report) {
    report.heading("One's own place at the bottom of a million, against a bare indexed count");
    let database = databases::with_members(MILLION);
    let connection = Connection::open(&database).unwrap();
    let mut player = Player::member(&database, MILLION);
    let mut row = |what: &str, keys: &str, rows: &str| {
        let mut count = connection.prepare(&format!("SELECT count(*) FROM {rows}")).unwrap();
        let round = |_| {
            if keys != "hall\n" {
                player.ask("hall\n", SUBMENU);
            }
            let mut screen = String::new();
            let time = timed(|| screen = player.reply(keys, SUBMENU).unwrap());
            assert!(screen.replace(',', "").contains(&format!(" {MILLION} ")), "not last:\n{screen}");
            player.ask("back\n", MAIN_MENU);
            [time, timed(|| assert_eq!(count.query_one([], |row| row.get(0)), Ok(MILLION as u32)))]
        };
        report.row(what, medians((0..ROUNDS).map(round)).map(Figure::Time), 1.2);
    };
    row("a room's board", "locked-in\n", "boards WHERE board = 'locked-in' AND score <= 1000");
    row("an arcade board", "bowling\n", "boards WHERE board = 'bowling' AND score <= 0");
    row("the money board", "money\n", "members WHERE NOT suspended AND money >= -5000000");
    row("the honorary members", "hall\n", &format!("hall WHERE id <= {MILLION}"));
}
