//! A maze of signposts, put up by guides who each keep to a habit, and not always to the truth.

mod plan;
mod search;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

pub(crate) use self::plan::Plan;
use super::grid::{Pose, Way};
use super::manner::{self, Manner};
use super::{Form, Instance, Puzzle, Rules, Shares, Verdict};
use crate::domain::{Dice, Language, Text, keywords};
use crate::room::draw::Drawn;
use crate::room::pad::Pad;
use crate::room::problem::Fault;
use crate::room::reader::Node;
use crate::room::refusal::{Mend, Refusal};
use crate::room::state::Note;
use crate::room::template::Template;

const FORM: Form = Form::Keys(Pad::Directions);
const SIZES: RangeInclusive<usize> = 3..=5;
const USUAL_SIZE: usize = 4;
const GUIDES: RangeInclusive<usize> = 1..=4;
/// In place of a habit, for one that the player must work out.
const DRAWN: &str = "drawn";

keywords! {
    enum Habit {
        True = "true",
        Opposite = "opposite",
        Clockwise = "clockwise",
        Anticlockwise = "anticlockwise",
        Mirror = "mirror",
        UpsideDown = "upside-down",
    }
}

#[derive(Debug)]
pub(in crate::room) struct Maze {
    size: usize,
    guides: Vec<Guide>,
    /// One for each guide. None if it is drawn.
    habits: Vec<Option<Habit>>,
    manner: Manner,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Guide {
    pub(crate) name: Text,
    pub(crate) initial: Text,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    plan: Plan,
    /// With the step through the door.
    route: Vec<Way>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) plan: Plan,
    pub(crate) guides: Vec<Guide>,
    /// The names of the guides whose habits are to be worked out.
    pub(crate) strangers: Vec<Text>,
    pub(crate) is_explained: bool,
}

impl Habit {
    /// The arrow that such a guide puts up for the way meant.
    fn arrow(self, meant: Way) -> Way {
        let (is_flipped, turns) = match self {
            Self::True => (false, 0),
            Self::Clockwise => (false, 1),
            Self::Opposite => (false, 2),
            Self::Anticlockwise => (false, 3),
            Self::Mirror => (true, 0),
            Self::UpsideDown => (true, 2),
        };
        Pose { is_flipped, turns }.point(meant)
    }
}

impl Maze {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let size = fields.optional("size").map_or(Some(USUAL_SIZE), |size| size.number(SIZES));
        let (manner, list) = (Manner::read(&fields), fields.required("guides")?);
        let (mut guides, mut habits): (Vec<Guide>, Vec<Option<Habit>>) = Default::default();
        for node in list.list(GUIDES) {
            if let Some((guide, habit)) = read_guide(node, &guides) {
                guides.push(guide);
                habits.push(habit);
            }
        }
        let (size, drawn) = (size?, habits.iter().filter(|habit| habit.is_none()).count());
        // A habit shows only along the outer wall, and takes about three signs there.
        list.or_report((drawn < size).then_some(()), || Fault::TooManyStrangers { most: size - 1 })?;
        (!guides.is_empty()).then_some(Self { size, guides, habits, manner })
    }
}

impl Rules for Maze {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<super::View> {
        let strangers = self.guides.iter().zip(&self.habits).filter(|(_, habit)| habit.is_none());
        Some(super::View::Maze(View {
            plan: state(instance.puzzle)?.plan.clone(),
            guides: self.guides.clone(),
            strangers: strangers.map(|(guide, _)| guide.name.clone()).collect(),
            is_explained: self.manner.explains,
        }))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(FORM)
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        Some(Text::same(state(instance.puzzle)?.route.iter().map(|way| way.key().letter()).collect::<String>()))
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        search::find(self.size, &self.habits, dice).map(Puzzle::Maze)
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some_and(|State { plan, route }| {
            plan.size == self.size
                && plan.signs.len() == self.size * self.size
                && plan.signs.iter().all(|sign| sign.guide < self.guides.len())
                && !route.is_empty()
        })
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        let route = self.solution(instance).ok_or(Refusal::NotNow)?.en;
        let typed = Pad::Directions.letters(line).filter(|typed| !typed.is_empty()).ok_or(Refusal::Malformed(FORM))?;
        match route.strip_prefix(&typed).map(str::len) {
            Some(0) => Ok(Verdict::Right),
            Some(1) => Err(Refusal::Nearly(Mend::LastStep)),
            _ => Ok(manner::slip(instance.id, &typed)),
        }
    }

    fn note(&self, note: Note) -> Option<&Template> {
        self.manner.note(note)
    }

    fn wants_hints(&self) -> bool {
        true
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Maze(state) = puzzle? { Some(state) } else { None }
}

fn read_guide(node: Node, others: &[Guide]) -> Option<(Guide, Option<Habit>)> {
    let fields = node.fields()?;
    let parse = |word: &str| if word == DRAWN { Some(None) } else { Habit::from_keyword(word).map(Some) };
    let known = Habit::ALL.iter().map(|habit| habit.keyword()).chain([DRAWN]);
    let habit = fields.required("habit").and_then(|habit| habit.word(parse, known));
    let written = fields.required("name")?;
    let name = written.name()?;
    let initial = Text::build(|language| {
        let first = name.get(language).nfc().find(|letter| letter.is_alphanumeric() && letter.width().unwrap_or(0) > 0);
        first.and_then(|letter| letter.to_uppercase().next()).map(String::from).unwrap_or_default()
    });
    let is_its_own = |language: &Language| {
        let initial = initial.get(*language);
        !initial.is_empty() && others.iter().all(|other| other.initial.get(*language) != initial)
    };
    written.or_report(Language::ALL.iter().all(is_its_own).then_some(()), || Fault::SharedInitial)?;
    Some((Guide { name, initial }, habit?))
}

#[cfg(test)]
mod tests;
