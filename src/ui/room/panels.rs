//! Draws the generated puzzles, and words their clues. Each panel returns the form of its answer.

use crate::domain::Text;
use crate::room::challenge::cipher::{self, Key};
use crate::room::challenge::order::{self, Fact};
use crate::room::challenge::{Clue, Form, Shares, codebreaker, switches};
use crate::ui::prompt::{Block, Tone, Ui};
use crate::words;

pub(super) fn cipher(ui: &mut Ui, view: &cipher::View, shares: &Shares) -> Form {
    let is_hangul = view.hangul_in.contains(&words::spoken());
    ui.remind(
        Tone::Plain,
        match (&view.alphabet, is_hangul) {
            (Some(_), true) => t!("puzzle-cipher-shift-hangul"),
            (Some(_), false) => t!("puzzle-cipher-shift"),
            (None, true) => t!("puzzle-cipher-numbers-hangul"),
            (None, false) => t!("puzzle-cipher-numbers"),
        },
    );
    if let Some(alphabet) = &view.alphabet {
        // Counting along a row that wraps is hard, so a narrow terminal gets it without spaces.
        let spaced = words::local(alphabet).chars().map(String::from).collect::<Vec<String>>().join(" ");
        let fits = ui.terminal().is_none_or(|terminal| console::measure_text_width(&spaced) <= terminal.width());
        ui.say(if fits { &spaced } else { words::local(alphabet) });
    }
    ui.note(Tone::Heading, t!("puzzle-cipher-coded", coded = view.coded));
    show_shares(ui, shares);
    Form::Word
}

pub(super) fn order(ui: &mut Ui, view: &order::View, shares: &Shares) -> Form {
    // Unbreakable spaces keep a number with its name when the line is wrapped.
    let gap = if ui.terminal().is_some() { "\u{A0}" } else { " " };
    let item =
        |(index, name): (usize, &Text)| format!("({}) {}", view.labels[index], words::local(name)).replace(' ', gap);
    show_shares(ui, shares);
    // Last, so that on a low terminal the numbers are what stays beside the question.
    ui.note(Tone::Heading, view.items.iter().enumerate().map(item).collect::<Vec<String>>().join("  "));
    Form::Ordering(view.items.len())
}

pub(super) fn switches(ui: &mut Ui, view: &switches::View) -> Form {
    let rules = if view.lights.len() > view.columns { t!("puzzle-switches-grid") } else { t!("puzzle-switches-row") };
    ui.remind(Tone::Plain, rules);
    let lights: Vec<(usize, bool)> = (1..).zip(view.lights.iter().copied()).collect();
    let rows = |cell: &dyn Fn(usize, bool) -> String, gap: &str| -> Vec<String> {
        let row = |row: &[(usize, bool)]| {
            row.iter().map(|&(number, is_on)| cell(number, is_on)).collect::<Vec<String>>().join(gap)
        };
        lights.chunks(view.columns).map(row).collect()
    };
    let drawn = |number: usize, is_on: bool| {
        if is_on { Tone::Good.paint(&format!("{number:>2}[#]")) } else { Tone::Quiet.paint(&format!("{number:>2}[ ]")) }
    };
    let plain = |number: usize, is_on: bool| {
        if is_on { t!("puzzle-switch-on", number = number) } else { t!("puzzle-switch-off", number = number) }
    };
    let mut drawn = rows(&drawn, " ");
    drawn.push(Tone::Quiet.paint(&t!("puzzle-switches-legend")));
    ui.show(Block::Figure { drawn, plain: rows(&plain, ", ") });
    Form::Switches(view.lights.len())
}

pub(super) fn codebreaker(ui: &mut Ui, view: &codebreaker::View) -> Form {
    ui.remind(Tone::Plain, t!("puzzle-codebreaker-rules", count = view.digits));
    let line = |it: &codebreaker::Guess| {
        t!("puzzle-codebreaker-guess", digits = it.digits, strikes = it.strikes, balls = it.balls)
    };
    let plain: Vec<String> = view.guesses.iter().map(line).collect();
    let cells: Vec<String> = view
        .guesses
        .iter()
        .map(|it| format!("{} {}S {}B", Tone::Heading.paint(&it.digits), it.strikes, it.balls))
        .collect();
    let across = ui.terminal().map_or(1, |terminal| (terminal.width() + 3) / (view.digits + 9)).clamp(1, 4);
    ui.show(Block::Figure { drawn: cells.chunks(across).map(|row| row.join("   ")).collect(), plain });
    Form::DistinctDigits(view.digits)
}

fn show_shares(ui: &mut Ui, shares: &Shares) {
    let mut lines: Vec<String> = shares.found.iter().map(clue).collect();
    lines.extend((shares.missing > 0).then(|| t!("puzzle-clues-missing", count = shares.missing)));
    ui.say(lines.join("\n"));
}

pub(super) fn clue(clue: &Clue) -> String {
    match clue {
        Clue::Cipher(Key::Shift(places)) => t!("puzzle-key-shift", places = places),
        Clue::Cipher(key) => {
            let pairs =
                key.table(words::spoken()).iter().map(|(number, letter)| format!("{number}={}", letter.to_uppercase()));
            pairs.collect::<Vec<String>>().join("  ")
        }
        Clue::Order(facts) => facts.iter().map(|it| format!("- {}", fact(it))).collect::<Vec<String>>().join("\n"),
    }
}

fn fact(fact: &Fact<Text>) -> String {
    match fact {
        Fact::First(a) => t!("puzzle-fact-first", a = a),
        Fact::Last(a) => t!("puzzle-fact-last", a = a),
        Fact::NotAtAnEnd(a) => t!("puzzle-fact-inside", a = a),
        Fact::Before(a, b) => t!("puzzle-fact-before", a = a, b = b),
        Fact::RightBefore(a, b) => t!("puzzle-fact-right-before", a = a, b = b),
        Fact::NotNextTo(a, b) => t!("puzzle-fact-apart", a = a, b = b),
        Fact::OneBetween(a, b) => t!("puzzle-fact-one-between", a = a, b = b),
    }
}
