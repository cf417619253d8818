//! `room check` on generated rooms: ten times the things against a tenth of them.

use std::fs;
use std::path::{Path, PathBuf};

use crate::game;
use crate::report::{Figure, Report, medians, timed};

const ROUNDS: usize = 21;
const HINTS: &str = "hints = [\"Look again.\", \"It is {answer}.\"]";

/// Writes the stages of a room with this many things.
type Shape = fn(usize) -> String;

/// Each with the most things that the format allows it.
const SHAPES: [(&str, Shape, usize); 6] = [
    ("a chain of needs, written backwards", chain, 10_000),
    ("an exit that needs everything", fan, 10_000),
    ("a chain of locks, each with a draw", locks, 10_000),
    ("a chain of sums", sums, 1_000),
    ("a stage for every two things", stages, 10_000),
    ("ciphers, orders and switches", puzzles, 500),
];

pub(crate) fn run(report: &mut Report) {
    report.heading("Checking a room, against one with a tenth of the things (start-up taken off both)");
    let smallest = write("smallest", &fan(2));
    for (what, shape, most) in SHAPES {
        let rooms = [write("large", &shape(most)), write("small", &shape(most / 10)), smallest.clone()];
        let check = |room: &Path| timed(|| drop(game::output(game::command(room).args(["room", "check"]).arg(room))));
        let [large, small, start] = medians((0..ROUNDS).map(|_| rooms.each_ref().map(|room| check(room))));
        report.row(what, [large, small].map(|time| Figure::Time(time.saturating_sub(start))), 12.0);
    }
}

fn write(name: &str, stages: &str) -> PathBuf {
    let path = game::scratch_folder().join(format!("{name}.toml"));
    fs::write(&path, format!("format = 1\nid = \"generated\"\ntitle = \"Generated\"\n{stages}")).unwrap();
    path
}

fn stage(number: usize) -> String {
    format!("[[stage]]\nid = \"s{number}\"\ntext = \"Another room.\"\n")
}

fn thing(number: usize, text: &str, rest: &str) -> String {
    format!("[[stage.thing]]\nid = \"t{number}\"\nname = \"Thing {number}\"\ntext = \"{text}\"\n{rest}\n")
}

fn needs(numbers: impl IntoIterator<Item = usize>) -> String {
    let ids: Vec<String> = numbers.into_iter().map(|number| format!("\"t{number}\"")).collect();
    format!("needs = [{}]\nlocked = \"Not yet.\"", ids.join(", "))
}

/// One stage, whose exit is thing 0 and needs all of the others.
fn behind_one_exit(things: usize, other: impl Fn(usize) -> String) -> String {
    let exit = thing(0, "The way out.", &format!("exit = true\n{}", needs(1..things)));
    stage(0) + &exit + &(1..things).map(other).collect::<String>()
}

fn fan(things: usize) -> String {
    behind_one_exit(things, |number| thing(number, "A box.", ""))
}

/// Going through the file once opens only one more thing.
fn chain(things: usize) -> String {
    behind_one_exit(things, |number| {
        thing(number, "A box.", &if number + 1 < things { needs([number + 1]) } else { String::new() })
    })
}

fn locks(things: usize) -> String {
    with_locks(things, |_| "{ from = 1000, to = 9999 }".to_owned())
}

fn sums(things: usize) -> String {
    with_locks(things, |number| match number {
        1 => "{ from = 1000, to = 9999 }".to_owned(),
        _ => format!("{{ add = [\"d{}\", 1] }}", number - 1),
    })
}

fn with_locks(things: usize, draw: fn(usize) -> String) -> String {
    let draws: String = (1..things).map(|number| format!("d{number} = {}\n", draw(number))).collect();
    let locks = behind_one_exit(things, |number| {
        let text = if number + 1 < things { "A safe.".to_owned() } else { format!("It says {{d{number}}}.") };
        let after = format!("after = \"A note says {{d{}}}.\"", (number - 1).max(1));
        thing(number, &text, &format!("lock = {{ answer = \"{{d{number}}}\" }}\n{after}\n{HINTS}"))
    });
    format!("[draw]\n{draws}{locks}")
}

/// Each exit also needs something from the first stage.
fn stages(things: usize) -> String {
    let one = |number: usize| {
        let needed = if number == 0 { needs([0]) } else { needs([0, 2 * number]) };
        stage(number)
            + &thing(2 * number, "A key.", "")
            + &thing(2 * number + 1, "A door.", &format!("exit = true\n{needed}"))
    };
    (0..things / 2).map(one).collect()
}

fn puzzles(things: usize) -> String {
    behind_one_exit(things, |number| {
        let rest = match number % 4 {
            0 => format!("clue_for = \"t{}\"", number - 1),
            3 if number + 1 < things => format!("cipher = {{ words = [\"lantern\", \"compass\"] }}\n{HINTS}"),
            1 => format!("order = {{ items = [\"Red\", \"Green\", \"Blue\", \"Grey\"] }}\n{HINTS}"),
            _ => format!("switches = {{ rows = 2, columns = 3 }}\n{HINTS}"),
        };
        thing(number, "A puzzle.", &rest)
    })
}
