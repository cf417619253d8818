//! Checks that every formula has a result in every run, and that a number's tolerance makes sense.

use std::collections::BTreeSet;

use super::cases::{self, Cases};
use super::openers::{self, Openers};
use crate::domain::Language;
use crate::room::challenge::Rules;
use crate::room::draw::{Draw, Drawn, Kind};
use crate::room::formula::Extent;
use crate::room::limits;
use crate::room::model::Room;
use crate::room::number::Number;
use crate::room::problem::{Fault, Problem};

/// Answers that are looked at even where the formula is sure to have a result.
const FEWEST_ANSWERS: usize = 50;

struct Walker<'a> {
    draws: &'a [Draw],
    rolls: Vec<Number>,
    budget: usize,
}

pub(super) fn check(room: &Room) -> Vec<Problem> {
    let mut walker =
        Walker { draws: &room.draws, rolls: vec![Number::ZERO; room.draws.len()], budget: cases::ROOM_STEPS };
    let (mut extents, mut problems) = (Vec::new(), Vec::new());
    for (index, draw) in room.draws.iter().enumerate() {
        extents.push(extent(draw, &extents));
        if draw.bounds.as_ref().is_some_and(|bounds| *bounds.start() < 0) && !walker.is_never_negative(index) {
            problems.push(Problem { span: draw.span.clone(), fault: Fault::SumOutOfRange { most: limits::NUMBER } });
        }
        if matches!(draw.kind, Kind::Formula(_)) && extents[index].is_none() && walker.budget > 0 {
            problems.extend(walker.draw_fault(index).map(|fault| Problem { span: draw.span.clone(), fault }));
        }
    }
    for rules in room.things.iter().filter_map(|thing| thing.rules()) {
        if let Some((formula, span)) = rules.formula().zip(rules.answer_span()).filter(|_| walker.budget > 0) {
            let is_safe = formula.extent(|draw| extents[draw]).is_some();
            let fault = walker.answer_fault(rules, formula.draws(), formula.step_count(), is_safe);
            problems.extend(fault.map(|fault| Problem { span, fault }));
        }
    }
    problems
}

fn extent(draw: &Draw, earlier: &[Option<Extent>]) -> Option<Extent> {
    match &draw.kind {
        Kind::Steps(steps) => Some(steps.extent()),
        Kind::Formula(formula) => formula.extent(|draw| earlier[draw]),
        Kind::Pick(entries) => {
            entries.iter().map_while(|entry| Number::parse(&entry.value.en)).map(Extent::from).reduce(Extent::either)
        }
        Kind::Number(_) | Kind::Sum(..) | Kind::Reverse(_) => draw.bounds.as_ref().map(|bounds| {
            Extent::of_range((*bounds.start()).into(), (*bounds.end()).into(), Number::ONE, bounds.contains(&0))
        }),
    }
}

impl Walker<'_> {
    /// The bounds of `5x - 2x` go below zero, since they take the two for strangers.
    fn is_never_negative(&mut self, index: usize) -> bool {
        if self.budget == 0 {
            return false;
        }
        let (draws, thrown) = self.made_of(vec![index]);
        let cases = Cases::new(self.draws, &draws, &thrown);
        let is_fine = |case: &usize| cases.set(*case, &mut self.rolls).is_ok() && self.rolls[index] >= Number::ZERO;
        cases.are_all() && cases.within(&mut self.budget, 0).take_while(is_fine).count() == cases.count()
    }

    fn draw_fault(&mut self, index: usize) -> Option<Fault> {
        let (draws, thrown) = self.made_of(vec![index]);
        let (cases, mut tried) = (Cases::new(self.draws, &draws, &thrown), 0);
        for case in cases.within(&mut self.budget, 0) {
            // An earlier formula's failure is reported there.
            if let Some((_, cause)) = cases.set(case, &mut self.rolls).err().filter(|(draw, _)| *draw == index) {
                let drawn = Drawn { draws: self.draws, rolls: &self.rolls };
                return Some(Fault::NoResult(cause, openers::values(drawn, &thrown, Language::English)));
            }
            tried += 1;
        }
        (!cases.are_all() || tried < cases.count()).then_some(Fault::SampledArithmetic)
    }

    fn answer_fault(&mut self, rules: &dyn Rules, used: Vec<usize>, cost: usize, is_safe: bool) -> Option<Fault> {
        let (draws, thrown) = self.made_of(used);
        let (cases, mut tried) = (Cases::new(self.draws, &draws, &thrown), 0);
        // What opens the first run, and what opens all so far.
        let (mut first, mut common, mut unwieldy) = (None, None, None);
        for case in cases.within(&mut self.budget, cost) {
            tried += 1;
            if cases.set(case, &mut self.rolls).is_err() {
                continue;
            }
            let drawn = Drawn { draws: self.draws, rolls: &self.rolls };
            let right = match rules.accepted_numbers(drawn)? {
                Ok(right) => right,
                Err(cause) => return Some(Fault::NoResult(cause, openers::values(drawn, &thrown, Language::English))),
            };
            unwieldy = unwieldy.or(Some(*right.start()).filter(|only| only == right.end() && only.is_unwieldy()));
            let right = Openers::Numbers(right);
            common = if first.is_some() {
                common.and_then(|common| right.shared_with(&common))
            } else {
                Some(right.clone())
            };
            let (first, has_varied) = first.get_or_insert((right.clone(), false));
            *has_varied |= *first != right;
            if is_safe && common.is_none() && tried >= FEWEST_ANSWERS {
                break;
            }
        }
        if let (Some(Openers::Numbers(common)), Some((_, true))) = (common, first) {
            return Some(Fault::WideTolerance(common.start().to_string()));
        }
        let is_proved = is_safe || (cases.are_all() && tried == cases.count());
        let unwieldy = unwieldy.map(|answer| Fault::NeedsTolerance(answer.to_string()));
        unwieldy.or((!is_proved || self.budget == 0).then_some(Fault::SampledArithmetic))
    }

    /// These draws with all that they are made of, in the room's order, and those of them that are thrown.
    fn made_of(&mut self, mut pending: Vec<usize>) -> (Vec<usize>, BTreeSet<usize>) {
        let mut draws = BTreeSet::new();
        while let Some(draw) = pending.pop() {
            if draws.insert(draw) {
                pending.extend(self.draws[draw].operands());
            }
        }
        self.budget = self.budget.saturating_sub(draws.len());
        let thrown = draws.iter().copied().filter(|draw| self.draws[*draw].throws().is_some()).collect();
        (draws.into_iter().collect(), thrown)
    }
}
