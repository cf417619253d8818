//! An order: items to arrange from clues that allow exactly one arrangement, none of them spare.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Form, Verdict, dealt, indices, numbered};
use crate::domain::{Dice, Text, typed};
use crate::room::reader::{Node, Unique};

const ITEMS: RangeInclusive<usize> = 3..=6;
/// Tries at a set with a clue for every holder, before falling back on a plain chain.
const ATTEMPTS: usize = 20;

#[derive(Debug)]
pub(in crate::room) struct Order {
    items: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    /// The items' indices, first to last.
    order: Vec<usize>,
    facts: Vec<Fact<usize>>,
}

/// A clue about items, which are indices in the rules and names on the screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fact<T> {
    First(T),
    Last(T),
    NotAtAnEnd(T),
    Before(T, T),
    RightBefore(T, T),
    NotNextTo(T, T),
    OneBetween(T, T),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) items: Vec<Text>,
}

impl Order {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let mut names: [Unique; 2] = Default::default();
        let read = |item: Node| -> Option<Text> {
            let name = item.name()?;
            let _ = names[0].claim(&typed::squeeze(&name.en), item) && names[1].claim(&typed::squeeze(&name.ko), item);
            Some(name)
        };
        let items: Vec<Text> = fields.required("items")?.list(ITEMS).into_iter().filter_map(read).collect();
        Some(Self { items })
    }

    pub(super) fn clue_holders(&self) -> RangeInclusive<usize> {
        0..=self.items.len().max(*ITEMS.start()) - 1
    }

    pub(super) fn generate(&self, clue_holders: usize, dice: &mut Dice) -> State {
        let all = arrangements(self.items.len());
        // The first arrangement is the one listed, which would be no puzzle.
        let order = dice.pick(&all[1..]).unwrap_or(&all[0]).clone();
        let chain = || order.windows(2).map(|pair| Fact::Before(pair[0], pair[1])).collect();
        let facts = (0..ATTEMPTS).map(|_| pin_down(&order, &all, dice)).find(|it| it.len() >= clue_holders);
        State { facts: facts.unwrap_or_else(chain), order }
    }

    pub(super) fn view(&self) -> View {
        View { items: self.items.clone() }
    }

    /// Takes the items' numbers, or their names between commas.
    pub(super) fn judge(&self, state: &State, line: &str) -> Result<Verdict<'static>, Form> {
        let count = self.items.len();
        let named = |name: &str| {
            self.items
                .iter()
                .position(|item| [&item.en, &item.ko].map(|it| typed::squeeze(it)).iter().any(|it| it == name))
        };
        let by_name = || typed::squeeze(line).split(',').map(named).collect::<Option<Vec<usize>>>();
        let is_each_once = |guess: &Vec<usize>| guess.len() == count && (0..count).all(|item| guess.contains(&item));
        let guess = indices(line, count).or_else(by_name).filter(is_each_once).ok_or(Form::Ordering(count))?;
        Ok(if guess == state.order { Verdict::Right } else { Verdict::Wrong })
    }

    pub(super) fn share(&self, state: &State, place: usize, shares: usize) -> Vec<Fact<Text>> {
        dealt(&state.facts, place, shares)
            .map(|fact| fact.map(|item| self.items.get(item).cloned().unwrap_or_default()))
            .collect()
    }
}

impl State {
    pub(super) fn solution(&self) -> Text {
        numbered(self.order.iter().copied())
    }
}

impl Fact<usize> {
    fn map<T>(self, change: impl Fn(usize) -> T) -> Fact<T> {
        match self {
            Self::First(a) => Fact::First(change(a)),
            Self::Last(a) => Fact::Last(change(a)),
            Self::NotAtAnEnd(a) => Fact::NotAtAnEnd(change(a)),
            Self::Before(a, b) => Fact::Before(change(a), change(b)),
            Self::RightBefore(a, b) => Fact::RightBefore(change(a), change(b)),
            Self::NotNextTo(a, b) => Fact::NotNextTo(change(a), change(b)),
            Self::OneBetween(a, b) => Fact::OneBetween(change(a), change(b)),
        }
    }

    fn holds(self, order: &[usize]) -> bool {
        match self.map(|item| order.iter().position(|other| *other == item).unwrap_or(0)) {
            Fact::First(a) => a == 0,
            Fact::Last(a) => a + 1 == order.len(),
            Fact::NotAtAnEnd(a) => a > 0 && a + 1 < order.len(),
            Fact::Before(a, b) => a < b,
            Fact::RightBefore(a, b) => a + 1 == b,
            Fact::NotNextTo(a, b) => a.abs_diff(b) > 1,
            Fact::OneBetween(a, b) => a.abs_diff(b) == 2,
        }
    }
}

/// Takes true clues at random until one arrangement is left, then drops each that has become spare.
fn pin_down(order: &[usize], all: &[Vec<usize>], dice: &mut Dice) -> Vec<Fact<usize>> {
    let mut candidates: Vec<Fact<usize>> =
        every_fact(order.len()).into_iter().filter(|fact| fact.holds(order)).collect();
    dice.shuffle(&mut candidates);
    let mut possible: Vec<&Vec<usize>> = all.iter().collect();
    let mut facts = Vec::new();
    for fact in candidates {
        let before = possible.len();
        possible.retain(|other| fact.holds(other));
        facts.extend((possible.len() < before).then_some(fact));
    }
    for index in (0..facts.len()).rev() {
        let fact = facts.remove(index);
        if all.iter().any(|other| other != order && facts.iter().all(|kept| kept.holds(other))) {
            facts.insert(index, fact);
        }
    }
    facts
}

fn every_fact(count: usize) -> Vec<Fact<usize>> {
    let mut facts = Vec::new();
    for a in 0..count {
        facts.extend([Fact::First(a), Fact::Last(a), Fact::NotAtAnEnd(a)]);
        for b in 0..a {
            facts.extend([Fact::Before(a, b), Fact::Before(b, a), Fact::RightBefore(a, b), Fact::RightBefore(b, a)]);
            facts.extend([Fact::NotNextTo(b, a), Fact::OneBetween(b, a)]);
        }
    }
    facts
}

/// Every arrangement of `count` items, the listed one first. Never empty.
fn arrangements(count: usize) -> Vec<Vec<usize>> {
    (0..count).fold(vec![Vec::new()], |shorter, item| {
        let with_item = |order: &Vec<usize>, at: usize| [&order[..at], &[item], &order[at..]].concat();
        shorter.iter().flat_map(|order| (0..=item).rev().map(move |at| with_item(order, at))).collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::testing::dice;

    fn order_of(count: usize) -> Order {
        Order {
            items: ["Ant", "Big bee", "Cat", "Dog", "Eel", "Fox"][..count]
                .iter()
                .map(|name| Text::same(*name))
                .collect(),
        }
    }

    #[test]
    fn there_is_one_solution_no_spare_clue_and_a_clue_for_every_holder() {
        for (count, seed) in ITEMS.flat_map(|count| (0..24).map(move |seed| (count, seed))) {
            let (holders, all) = (seed as usize % count, arrangements(count));
            let state = order_of(count).generate(holders, &mut dice(seed));
            let solutions = |facts: &[Fact<usize>]| {
                all.iter().filter(|order| facts.iter().all(|fact| fact.holds(order))).collect::<Vec<_>>()
            };
            assert_eq!(solutions(&state.facts), [&state.order]);
            assert!(state.facts.len() >= holders && !state.order.is_sorted());
            for spare in 0..state.facts.len() {
                assert!(solutions(&[&state.facts[..spare], &state.facts[spare + 1..]].concat()).len() > 1, "{state:?}");
            }
        }
    }

    #[test]
    fn numbers_or_names_are_taken_and_anything_else_is_a_typo() {
        let (order, state) = (order_of(3), State { order: vec![2, 0, 1], facts: Vec::new() });
        for right in ["3 1 2", "３１２", "3,1, 2", "cat, ANT, bigbee"] {
            assert!(matches!(order.judge(&state, right), Ok(Verdict::Right)), "{right}");
        }
        assert!(matches!(order.judge(&state, "1 2 3"), Ok(Verdict::Wrong)));
        for typo in ["", "3 1", "3 1 1", "3 1 4", "3 1 2 2", "cat"] {
            assert!(matches!(order.judge(&state, typo), Err(Form::Ordering(3))), "{typo}");
        }
    }
}
