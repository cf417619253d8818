//! Every picture that there can be, against solvers that share nothing with the generator.

use std::collections::BTreeSet;

use super::digits::{self, Turned};
use super::{Axis, Runs, View, lines};
use crate::room::challenge::tests::{DOOR, assert_marks, at_door, room, view};
use crate::room::challenge::{self, Clue, Form};
use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Event, Fault, Move, ThingId};

const TURNS: [Option<Turned>; 3] = [None, Some(Turned::Mirror), Some(Turned::UpsideDown)];

fn numbers() -> impl Iterator<Item = String> {
    (1..=3).flat_map(|width| (0..10_usize.pow(width as u32)).map(move |number| format!("{number:0width$}")))
}

fn runs_of(mut bits: u32) -> Vec<usize> {
    let mut runs = Vec::new();
    while bits != 0 {
        bits >>= bits.trailing_zeros();
        runs.push(bits.trailing_ones() as usize);
        bits >>= bits.trailing_ones();
    }
    runs
}

/// Every line of some length as bits, by its runs.
struct Patterns(std::collections::HashMap<(usize, Vec<usize>), Vec<u32>>);

impl Patterns {
    fn new() -> Self {
        let mut all = Self(Default::default());
        for (length, bits) in
            [3, 5, 7, 11].into_iter().flat_map(|length| (0..1 << length).map(move |bits| (length, bits)))
        {
            all.0.entry((length, runs_of(bits))).or_default().push(bits);
        }
        all
    }

    fn of(&self, runs: &Runs, length: usize) -> Vec<Vec<u32>> {
        runs.iter().map(|line| self.0[&(length, line.clone())].clone()).collect()
    }

    /// The rows of every picture that suits the view, found by trying each row in turn.
    fn solutions(&self, view: &View) -> Vec<Vec<u32>> {
        let [rows, columns] = [(&view.rows, view.width), (&view.columns, view.height)]
            .map(|(runs, length)| self.of(runs.as_ref().unwrap(), length));
        let mut found = vec![Vec::new()];
        for (depth, row) in rows.iter().enumerate() {
            let can_go_on = |picture: &Vec<u32>| {
                let top = |column: usize| (0..=depth).map(|row| (picture[row] >> column & 1) << row).sum::<u32>();
                view.given.iter().all(|cell| cell.row != depth + 1 || picture[depth] >> (cell.column - 1) & 1 == 1)
                    && (0..view.width).all(|at| columns[at].iter().any(|bits| bits % (2 << depth) == top(at)))
            };
            let longer = found.iter().flat_map(|top| row.iter().map(move |bits| [top.as_slice(), &[*bits]].concat()));
            found = longer.filter(can_go_on).collect();
        }
        found
    }

    /// Whether crossing out what no crossing line allows leaves one way for each line.
    fn needs_no_guess(&self, view: &View) -> bool {
        let mut rows = self.of(view.rows.as_ref().unwrap(), view.width);
        let mut columns = self.of(view.columns.as_ref().unwrap(), view.height);
        view.given.iter().for_each(|cell| rows[cell.row - 1].retain(|bits| bits >> (cell.column - 1) & 1 == 1));
        let count = |lines: &[Vec<u32>]| lines.iter().map(Vec::len).sum::<usize>();
        loop {
            let before = count(&rows) + count(&columns);
            for (row, column) in (0..view.height).flat_map(|row| (0..view.width).map(move |column| (row, column))) {
                let shades = |ways: &[u32], at: usize| ways.iter().fold(0, |seen, bits| seen | 1 << (bits >> at & 1));
                let allowed: u32 = shades(&rows[row], column) & shades(&columns[column], row);
                rows[row].retain(|bits| allowed >> (bits >> column & 1) & 1 == 1);
                columns[column].retain(|bits| allowed >> (bits >> row & 1) & 1 == 1);
            }
            if count(&rows) + count(&columns) == before {
                return rows.iter().all(|ways| ways.len() == 1);
            }
        }
    }
}

fn bits(picture: &[Vec<bool>]) -> Vec<u32> {
    picture.iter().map(|row| row.iter().rev().fold(0, |bits, cell| bits << 1 | u32::from(*cell))).collect()
}

fn shown(player: &Player) -> View {
    let challenge::View::Nonogram(view, _) = view(player) else { panic!() };
    view
}

#[test]
fn every_picture_has_one_solution_which_is_found_line_by_line_from_few_givens() {
    let (patterns, mut most_given) = (Patterns::new(), 0);
    for (number, turned) in numbers().flat_map(|number| TURNS.map(|turned| (number.clone(), turned))) {
        for is_negative in [false, true].into_iter().filter(|_| digits::is_plain(&number, turned)) {
            let mut shading = digits::picture(&number, turned);
            shading.iter_mut().flatten().for_each(|cell| *cell ^= is_negative);
            let [rows, columns] = [Axis::Rows, Axis::Columns].map(|axis| Some(lines::runs_along(&shading, axis)));
            let given = lines::givens(&shading);
            let view = View { width: shading[0].len(), height: 5, rows, columns, given, is_explained: true };
            assert_eq!(patterns.solutions(&view), [bits(&shading)], "{number} {turned:?} {is_negative}");
            assert!(patterns.needs_no_guess(&view), "{number} {turned:?} {is_negative}");
            most_given = most_given.max(view.given.len());
        }
    }
    assert!((1..=3).contains(&most_given), "{most_given}");
}

#[test]
fn a_turned_picture_is_no_other_number_however_it_is_held() {
    let upright: Vec<(String, Vec<Vec<bool>>)> =
        numbers().map(|number| (number.clone(), digits::picture(&number, None))).collect();
    assert_eq!(upright.iter().map(|(_, picture)| picture).collect::<BTreeSet<_>>().len(), upright.len());
    for (number, turned) in numbers().flat_map(|number| [TURNS[1], TURNS[2]].map(|turned| (number.clone(), turned))) {
        if digits::is_plain(&number, turned) {
            let as_shown = digits::picture(&number, turned);
            let mirrored: Vec<Vec<bool>> = as_shown.iter().map(|row| row.iter().rev().copied().collect()).collect();
            let over = |picture: &[Vec<bool>]| picture.iter().rev().cloned().collect::<Vec<_>>();
            let held = [over(&as_shown), over(&mirrored), mirrored, as_shown.clone()];
            let read: Vec<&String> =
                upright.iter().filter(|(_, picture)| held.contains(picture)).map(|(read, _)| read).collect();
            assert_eq!(read, [&number]);
            assert_ne!(as_shown, digits::picture(&number, None));
        }
    }
}

#[test]
fn the_clues_of_a_run_draw_its_answer_with_the_twists_asked_for() {
    let patterns = Patterns::new();
    let seventeen = |keys: &str| {
        let room = room(&format!("nonogram = {{ shows = 17, {keys} }}"));
        let draw =
            |bits: &u32| (0..7).map(|column| if bits >> column & 1 == 1 { '#' } else { '.' }).collect::<String>();
        patterns.solutions(&shown(&at_door(&room, 0)))[0].iter().map(draw).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(seventeen("counts = 'ink'"), ".#..### ##....# .#....# .#....# ###...#");
    assert_eq!(seventeen("counts = 'gaps'"), "#.##... ..####. #.####. #.####. ...###.");
    assert_eq!(seventeen("turned = 'mirror'"), "###..#. #....## #....#. #....#. #...###");
    assert_eq!(seventeen("turned = 'upside-down'"), "#...### #....#. #....#. #....## ###..#.");

    let (room, mut answers) = (room("nonogram = { digits = 2, turned = 'mirror' }"), BTreeSet::new());
    for player in (0..30).map(|seed| at_door(&room, seed)) {
        let answer = player.solution(DOOR).unwrap().en;
        assert!(digits::is_plain(&answer, TURNS[1]));
        assert_eq!(patterns.solutions(&shown(&player)), [bits(&digits::picture(&answer, TURNS[1]))]);
        let backwards: String = answer.chars().rev().collect();
        assert_marks(&player, &[&answer], &[&backwards], &["4", "447", "", "four"], Form::Digits(2));
        answers.insert(answer);
    }
    assert!(answers.len() > 10);
}

#[test]
fn numbers_that_other_things_hold_are_kept_back_until_they_are_found() {
    let holder = |id: &str| format!("[[stage.thing]]\nid = '{id}'\nname = 'N'\ntext = '-'\nclue_for = 'door'\n");
    let room = room(&format!("nonogram.digits = 2\n{}{}", holder("one"), holder("two")));
    let mut player = at_door(&room, 0);
    assert_eq!((shown(&player).rows, shown(&player).columns), (None, None));
    let [Event::Read(_), Event::Read(found)] = &player.make(Move::Open(ThingId(2))).unwrap()[..] else { panic!() };
    assert_eq!(found.clue, Some(Clue::Nonogram(Axis::Columns, shown(&player).columns.unwrap())));
    assert_eq!(shown(&player).rows, None);
}

#[test]
fn the_draws_that_it_shows_are_told_by_solving_it_and_stay_in_the_notes() {
    for (after, expected) in [("", "[42]"), ("after = 'So.'", "So.\n[42]"), ("after = '{answer}!'", "42!")] {
        let tiles =
            format!("[[stage.thing]]\nid = 'tiles'\nname = 'T'\ntext = '-'\nnonogram.shows = '4{{n}}'\n{after}");
        let room = sound(&one_puzzle("n.pick = [2]", &format!("text = '-'\nlock.answer = '{{n}}'\n{tiles}")));
        let mut player = Player::new(&room, 0);
        player.follow(&["tiles", "42"].map(str::to_owned));
        assert_eq!(player.state.leads(&room, DOOR)[0].passage.text.as_ref().unwrap().en, expected);
    }
}

#[test]
fn a_number_that_cannot_always_be_drawn_or_read_is_refused() {
    let found = |draw: &str, keys: &str| faults(&one_puzzle(draw, &format!("text = '{{n}}'\nnonogram = {{ {keys} }}")));
    for draw in ["n = { from = 1, to = 100 }", "n.pick = ['a']", "n = { from = -1, to = 1 }", "n.formula = '1 / 2'"] {
        assert_eq!(found(draw, "shows = '1{n}'"), [Fault::Undrawable { most: 3 }], "{draw}");
    }
    assert_eq!(found("n.pick = [47, 24]", "shows = '{n}', turned = 'mirror'"), [Fault::ReadsTwoWays("24".into())]);
    assert_eq!(found("n.pick = [47, 24]", "shows = '{n}', turned = 'upside-down'"), []);
    assert_eq!(found("n.pick = [1]", "explain = false"), [Fault::OneOf(super::SOURCES)]);
    assert!(matches!(found("n.pick = [1]", "digits = 4")[..], [Fault::OutOfRange { most: 3, .. }]));
}
