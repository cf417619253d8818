//! An order: items to arrange from clues that allow exactly one arrangement, none of them spare.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Clue, Form, Instance, Puzzle, Rules, Shares, Step, Verdict, dealt, positions};
use crate::domain::{Dice, Language, Text, typed};
use crate::room::draw::Drawn;
use crate::room::marking::{Fit, Guess, Strictness};
use crate::room::reader::{Node, Unique};
use crate::room::refusal::Refusal;

const ITEMS: RangeInclusive<usize> = 3..=6;
const LETTERS: &str = "ABCDEF";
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
    /// What to type for each item: its position, or a letter if some item is named with a number.
    pub(crate) labels: Vec<String>,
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

    fn shuffle(&self, clue_holders: usize, dice: &mut Dice) -> State {
        let all = arrangements(self.items.len());
        // The first arrangement is the one listed, which would be no puzzle.
        let order = dice.pick(&all[1..]).unwrap_or(&all[0]).clone();
        let chain = || order.windows(2).map(|pair| Fact::Before(pair[0], pair[1])).collect();
        let facts = (0..ATTEMPTS).map(|_| pin_down(&order, &all, dice)).find(|facts| facts.len() >= clue_holders);
        State { facts: facts.unwrap_or_else(chain), order }
    }

    fn is_lettered(&self) -> bool {
        self.items.iter().flat_map(|item| [&item.en, &item.ko]).any(|name| typed::whole_number(name).is_some())
    }

    fn labels(&self) -> Vec<String> {
        if self.is_lettered() {
            LETTERS.chars().take(self.items.len()).map(String::from).collect()
        } else {
            (1..=self.items.len()).map(|position| position.to_string()).collect()
        }
    }

    fn shape(&self) -> Form {
        if self.is_lettered() { Form::Lettering(self.items.len()) } else { Form::Ordering(self.items.len()) }
    }

    /// Each arrangement that the line can mean: by letters, by names and by positions.
    fn readings(&self, line: &str) -> Vec<Vec<usize>> {
        let count = self.items.len();
        let letter = |typed: char| LETTERS.find(typed.to_ascii_uppercase()).filter(|_| self.is_lettered());
        let by_letter = typed::squeeze(line).chars().filter(|typed| *typed != ',').map(letter).collect();
        let by_name = |separators: &[char]| {
            let names: Vec<&str> = line.split(separators).filter(|name| !name.trim().is_empty()).collect();
            if names.len() == count { names.into_iter().map(|name| self.named(name)).collect() } else { None }
        };
        let readings = [by_letter, by_name(&[',', '，']), by_name(&[',', '，', ' ']), positions::read(line, count)];
        let is_each_once = |guess: &Vec<usize>| guess.len() == count && (0..count).all(|item| guess.contains(&item));
        readings.into_iter().flatten().filter(is_each_once).collect()
    }

    fn named(&self, name: &str) -> Option<usize> {
        let guess = Guess::new(name, Strictness::USUAL);
        let fits = self.items.iter().map(|item| guess.best_fit([&item.en, &item.ko]));
        fits.zip(0..).min().filter(|(fit, _)| *fit <= Fit::Alike).map(|(_, item)| item)
    }

    /// Scripts give positions and people give names, so where a line can be either, either opens.
    fn mark(&self, state: &State, line: &str) -> Result<Verdict<'static>, Form> {
        let readings = self.readings(line);
        if readings.contains(&state.order) {
            return Ok(Verdict::Right);
        }
        Ok(Verdict::wrong(positions::write(readings.first().ok_or(self.shape())?.iter().copied()).en))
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
        Some(super::View::Order(View { items: self.items.clone(), labels: self.labels() }, shares))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(self.shape())
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        let labels = self.labels();
        let in_order = state(instance.puzzle)?.order.iter().map(|item| labels.get(*item).map(String::as_str));
        Some(Text::same(in_order.collect::<Option<Vec<_>>>()?.join(" ")))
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
        assert_eq!(order.labels(), ["A", "B", "C"]);
        for right in ["B A C", "bac", "b, a, c", "3 2 1", "3,2,1", "2 1 3"] {
            assert!(matches!(order.mark(&state, right), Ok(Verdict::Right)), "{right}");
        }
        assert!(matches!(order.mark(&state, "a b c"), Ok(Verdict::Wrong { .. })));
        assert!(matches!(order.mark(&state, "a b d"), Err(Form::Lettering(3))));
    }
}
