//! A panel on which each switch flips itself and its neighbours. It is scrambled by pressing
//! switches on the solved panel, so pressing the same ones again always solves it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{Form, Instance, Puzzle, Rules, Shares, Verdict, positions};
use crate::domain::{Dice, Language, Text};
use crate::room::draw::Drawn;
use crate::room::reader::Node;
use crate::room::refusal::Refusal;

/// More would need a method rather than a keen eye.
const MOST_SCRAMBLED: usize = 4;
const SCRAMBLES: usize = 20;

#[derive(Debug)]
pub(in crate::room) struct Switches {
    columns: usize,
    /// For each switch, the lights that it flips: one bit per light.
    flips: Vec<u32>,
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
        let fields = node.fields()?;
        let rows = fields.optional("rows").and_then(|rows| rows.number(1..=4));
        Some(Self::new(rows.unwrap_or(1), fields.required("columns")?.number(2..=6)?))
    }

    fn new(rows: usize, columns: usize) -> Self {
        let is_near = |one: usize, other: usize| {
            (one / columns).abs_diff(other / columns) + (one % columns).abs_diff(other % columns) <= 1
        };
        let flips =
            |switch: usize| (0..rows * columns).filter(|light| is_near(switch, *light)).map(|light| 1 << light).sum();
        Self { columns, flips: (0..rows * columns).map(flips).collect() }
    }

    /// On some panels presses cancel out, so a few scrambles are tried and the hardest is kept.
    fn scramble(&self, dice: &mut Dice) -> State {
        let presses = (self.count() / 2).clamp(1, MOST_SCRAMBLED);
        // One press alone never cancels out.
        let mut hardest = vec![dice.below(self.count())];
        for _ in 0..SCRAMBLES {
            let mut scramble: Vec<usize> = (0..self.count()).collect();
            dice.shuffle(&mut scramble);
            let dark = scramble.iter().take(presses).fold(0, |dark, switch| dark ^ self.flipped_by(*switch));
            let shortest = (0..=presses).find_map(|most| self.undo(dark, 0, most));
            hardest = shortest.filter(|shortest| shortest.len() > hardest.len()).unwrap_or(hardest);
            if hardest.len() == presses {
                break;
            }
        }
        State { pressed: hardest.into_iter().collect() }
    }

    fn lights(&self, state: &State) -> View {
        View {
            lights: (0..self.count()).map(|light| self.dark(state) & (1 << light) == 0).collect(),
            columns: self.columns,
        }
    }

    fn shape(&self) -> Form {
        Form::Switches(self.count())
    }

    /// Returns whether every light is on.
    fn press(&self, state: &mut State, line: &str) -> Result<bool, Form> {
        for switch in positions::read(line, self.count()).ok_or(self.shape())? {
            if !state.pressed.remove(&switch) {
                state.pressed.insert(switch);
            }
        }
        Ok(self.dark(state) == 0)
    }

    fn count(&self) -> usize {
        self.flips.len()
    }

    fn flipped_by(&self, switch: usize) -> u32 {
        self.flips.get(switch).copied().unwrap_or(0)
    }

    fn dark(&self, state: &State) -> u32 {
        state.pressed.iter().fold(0, |dark, switch| dark ^ self.flipped_by(*switch))
    }

    /// At most `most` switches, from `first` on, that light everything.
    fn undo(&self, dark: u32, first: usize, most: usize) -> Option<Vec<usize>> {
        if dark == 0 {
            return Some(Vec::new());
        }
        let rest = most.checked_sub(1)?;
        (first..self.count()).find_map(|switch| {
            Some([vec![switch], self.undo(dark ^ self.flipped_by(switch), switch + 1, rest)?].concat())
        })
    }
}

impl Rules for Switches {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<super::View> {
        Some(super::View::Switches(self.lights(state(instance.puzzle)?)))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(self.shape())
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        state(instance.puzzle).map(State::solution)
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle::Switches(self.scramble(dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some()
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let mut state = state(instance.puzzle).ok_or(Refusal::NotNow)?.clone();
        let is_lit = self.press(&mut state, line).map_err(Refusal::Malformed)?;
        Ok(if is_lit { Verdict::Right } else { Verdict::NotYet(Puzzle::Switches(state)) })
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Switches(state) = puzzle? { Some(state) } else { None }
}

impl State {
    fn solution(&self) -> Text {
        positions::write(self.pressed.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::testing::dice;

    #[test]
    fn a_switch_flips_its_neighbours_and_does_not_wrap_round() {
        let (panel, mut state) = (Switches::new(2, 3), State { pressed: BTreeSet::new() });
        assert_eq!(panel.press(&mut state, "3"), Ok(false));
        assert_eq!(panel.lights(&state).lights, [true, false, false, true, true, false]);
        assert_eq!(panel.press(&mut state, "7"), Err(Form::Switches(6)));
    }

    #[test]
    fn every_panel_takes_more_than_one_press_and_can_be_solved_after_any_press() {
        for (rows, columns, seed) in
            (1..=4).flat_map(|rows| (2..=6).flat_map(move |columns| (0..30).map(move |seed| (rows, columns, seed))))
        {
            let panel = Switches::new(rows, columns);
            let mut state = panel.scramble(&mut dice(seed));
            assert_ne!(panel.dark(&state), 0);
            let is_one_press = (0..panel.count()).any(|switch| panel.flipped_by(switch) == panel.dark(&state));
            assert!(!is_one_press || panel.count() < 4, "{rows} by {columns}, seed {seed}");
            if let Ok(false) = panel.press(&mut state, &(seed as usize % panel.count() + 1).to_string()) {
                let solution = state.solution().en;
                assert_eq!(panel.press(&mut state, &solution), Ok(true));
            }
        }
    }
}
