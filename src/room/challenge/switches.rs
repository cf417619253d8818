//! A panel on which each switch flips itself and its neighbours. It is scrambled by pressing
//! switches on the solved panel, so pressing the same ones again always solves it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Form, Verdict, indices, numbered};
use crate::domain::{Dice, Text};
use crate::room::file::{Fields, Node};

/// More would need a method rather than a keen eye.
const MOST_SCRAMBLED: usize = 4;

#[derive(Debug)]
pub(in crate::room) struct Switches {
    rows: usize,
    columns: usize,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    /// The switches pressed an odd number of times since the panel was solved.
    pressed: BTreeSet<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    /// Row by row.
    pub(crate) lights: Vec<bool>,
    pub(crate) columns: usize,
}

impl Switches {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields: Fields = node.fields()?;
        let rows: Option<usize> = fields.optional("rows").and_then(|rows| rows.number(1..=4));
        Some(Self { rows: rows.unwrap_or(1), columns: fields.required("columns")?.number(2..=6)? })
    }

    pub(super) fn generate(&self, dice: &mut Dice) -> State {
        let mut switches: Vec<usize> = (0..self.count()).collect();
        dice.shuffle(&mut switches);
        switches.truncate((self.count() / 2).clamp(1, MOST_SCRAMBLED));
        let mut state: State = State { pressed: switches.into_iter().collect() };
        // On some panels a few presses cancel out; one press alone never does.
        while self.is_solved(&state) {
            state.pressed.pop_last();
        }
        state
    }

    pub(super) fn view(&self, state: &State) -> View {
        let is_on =
            |light: usize| state.pressed.iter().filter(|switch| self.flips(**switch, light)).count().is_multiple_of(2);
        View { lights: (0..self.count()).map(is_on).collect(), columns: self.columns }
    }

    pub(super) fn judge(&self, state: &mut State, line: &str) -> Result<Verdict<'static>, Form> {
        for switch in indices(line, self.count()).ok_or(Form::Switches(self.count()))? {
            if !state.pressed.remove(&switch) {
                state.pressed.insert(switch);
            }
        }
        Ok(if self.is_solved(state) { Verdict::Right } else { Verdict::NotYet })
    }

    fn count(&self) -> usize {
        self.rows * self.columns
    }

    fn flips(&self, switch: usize, light: usize) -> bool {
        (switch / self.columns).abs_diff(light / self.columns) + (switch % self.columns).abs_diff(light % self.columns)
            <= 1
    }

    fn is_solved(&self, state: &State) -> bool {
        !self.view(state).lights.contains(&false)
    }
}

impl State {
    pub(super) fn solution(&self) -> Text {
        numbered(self.pressed.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::testing::dice;

    #[test]
    fn a_switch_flips_its_neighbours_and_does_not_wrap_round() {
        let (panel, mut state) = (Switches { rows: 2, columns: 3 }, State { pressed: BTreeSet::new() });
        assert!(matches!(panel.judge(&mut state, "3"), Ok(Verdict::NotYet)));
        assert_eq!(panel.view(&state).lights, [true, false, false, true, true, false]);
        assert!(matches!(panel.judge(&mut state, "7"), Err(Form::Switches(6))));
    }

    #[test]
    fn every_panel_starts_unsolved_and_can_be_solved_after_any_press() {
        for (rows, columns, seed) in
            (1..=4).flat_map(|rows| (2..=6).flat_map(move |columns| (0..30).map(move |seed| (rows, columns, seed))))
        {
            let panel = Switches { rows, columns };
            let mut state = panel.generate(&mut dice(seed));
            assert!(!panel.is_solved(&state));
            if let Ok(Verdict::NotYet) = panel.judge(&mut state, &(seed as usize % panel.count() + 1).to_string()) {
                let solution = state.solution().en;
                assert!(matches!(panel.judge(&mut state, &solution), Ok(Verdict::Right)));
            }
        }
    }
}
