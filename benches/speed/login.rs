//! A login, from the password to the lobby, against one Argon2id hash.

use std::hint::black_box;
use std::process::Command;
use std::time::Duration;

use argon2::password_hash::PasswordHasher;
use argon2::{Argon2, Params};

use crate::databases::{self, MILLION, PASSWORD};
use crate::game::{self, Player};
use crate::report::{Figure, Report, medians, timed};

/// The argument with which the benchmark starts itself to time a hash.
pub(crate) const HASH_ONCE: &str = "--hash-once";
const LOGINS: usize = 60;

pub(crate) fn run(report: &mut Report) {
    report.heading("Login, against one Argon2id hash");
    let database = databases::with_members(MILLION);
    let times = medians((1..=LOGINS).map(|number| [Player::guest(&database).log_in(number), hash_in_new_process()]));
    report.row("password to lobby, a million members", times.map(Figure::Time), 1.15);
}

/// The game's settings. Were they weaker, the game would hash again at each first login.
pub(crate) fn hasher() -> Argon2<'static> {
    Argon2::from(Params::new(19_456, 2, 1, None).unwrap())
}

pub(crate) fn hash_once() {
    let time = timed(|| _ = black_box(hasher().hash_password(PASSWORD.as_bytes()).unwrap()));
    print!("{}", time.as_nanos());
}

/// A process that has hashed before reuses the 19 MiB, which no player's process can.
fn hash_in_new_process() -> Duration {
    let nanos = game::output(Command::new(std::env::current_exe().unwrap()).arg(HASH_ONCE));
    Duration::from_nanos(nanos.parse().unwrap())
}
