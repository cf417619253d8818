//! An order: items to arrange from clues that allow exactly one arrangement, none of them spare.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::listing::Names;
use super::{Clue, Form, Instance, Listing, Puzzle, Rules, Shares, Step, Verdict, dealt, positions};
use crate::domain::{Dice, Language, Text};
use crate::room::draw::Drawn;
use crate::room::reader::Node;
use crate::room::refusal::Refusal;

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

impl Order {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        fields.is_set("fixed");
        let mut names = Names::default();
        let read = |item: Node| names.read(item);
        let items: Vec<Text> = fields.required("items")?.list(ITEMS).into_iter().filter_map(read).collect();
        Some(Self { items })
    }

    fn shuffle(&self, clue_holders: usize, dice: &mut Dice) -> State {
        let all = arrangements(self.items.len());
        // The first arrangement is the one listed, which would be no puzzle.
        let order = dice.pick(&all[1..]).unwrap_or(&all[0]).clone();
        let chain = || order.windows(2).map(|pair| Fact::Before(pair[0], pair[1])).collect();
        let facts = (0..ATTEMPTS).map(|_| pin_down(&order, &all, dice)).find(|facts| facts.len() >= clue_holders);
        State { facts: facts.unwrap_or_else(chain), order }
    }

    fn listing(&self) -> Listing {
        Listing::new(self.items.clone())
    }

    /// Scripts give positions and people give names, so where a line can be either, either opens.
    fn mark(&self, state: &State, line: &str) -> Result<Verdict<'static>, Form> {
        let listing = self.listing();
        let readings = listing.readings(line).chain(positions::read(line, self.items.len()));
        let readings: Vec<Vec<usize>> = readings.filter(|places| listing.is_each_once(places)).collect();
        if readings.contains(&state.order) {
            return Ok(Verdict::Right);
        }
        Ok(Verdict::wrong(positions::write(readings.first().ok_or(shape(&listing))?.iter().copied()).en))
    }
}

impl Rules for Order {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, mut shares: Shares) -> Option<super::View> {
        // With no things to hold its clues, it shows them itself.
        if shares.found.is_empty() && shares.missing == 0 {
            shares.found.push(self.share(instance, 0, 1)?);
        }
        Some(super::View::Order(self.listing(), shares))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(shape(&self.listing()))
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.listing().write(&state(instance.puzzle)?.order)
    }

    /// Positions even where the items are lettered, so that a seed keeps its walkthrough.
    fn next_step(&self, instance: Instance, _: Language, _: &dyn Fn() -> Dice) -> Option<Step> {
        Some(Step::answer(instance.id, &positions::write(state(instance.puzzle)?.order.iter().copied()).en))
    }

    fn generate(&self, clue_holders: usize, dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle::Order(self.shuffle(clue_holders, dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some()
    }

    fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        Some(0..=self.items.len().max(*ITEMS.start()) - 1)
    }

    fn share(&self, instance: Instance, place: usize, shares: usize) -> Option<Clue> {
        let name = |item: usize| self.items.get(item).cloned().unwrap_or_default();
        Some(Clue::Order(dealt(&state(instance.puzzle)?.facts, place, shares).map(|fact| fact.map(name)).collect()))
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        self.mark(state(instance.puzzle).ok_or(Refusal::NotNow)?, line).map_err(Refusal::Malformed)
    }

    fn wants_hints(&self) -> bool {
        true
    }
}

pub(super) fn shape(listing: &Listing) -> Form {
    if listing.is_lettered { Form::Lettering(listing.items.len()) } else { Form::Ordering(listing.items.len()) }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Order(state) = puzzle? { Some(state) } else { None }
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
        if possible.len() < before {
            facts.push(fact);
        }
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
            let state = order_of(count).shuffle(holders, &mut dice(seed));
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
            assert!(matches!(order.mark(&state, right), Ok(Verdict::Right)), "{right}");
        }
        assert!(matches!(order.mark(&state, "1 2 3"), Ok(Verdict::Wrong { .. })));
        for typo in ["", "3 1", "3 1 1", "3 1 4", "3 1 2 2", "cat", "c a b"] {
            assert!(matches!(order.mark(&state, typo), Err(Form::Ordering(3))), "{typo}");
        }
    }

    #[test]
    fn items_named_with_numbers_are_lettered_and_taken_by_letter_name_or_position() {
        let order = Order { items: ["2", "3", "1"].map(Text::same).to_vec() };
        let state = State { order: vec![1, 0, 2], facts: Vec::new() };
        assert_eq!(order.listing().labels, ["A", "B", "C"]);
        for right in ["B A C", "bac", "b, a, c", "3 2 1", "3,2,1", "2 1 3"] {
            assert!(matches!(order.mark(&state, right), Ok(Verdict::Right)), "{right}");
        }
        assert!(matches!(order.mark(&state, "a b c"), Ok(Verdict::Wrong { .. })));
        assert!(matches!(order.mark(&state, "a b d"), Err(Form::Lettering(3))));
    }
}
