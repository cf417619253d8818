//! Finds what a player can work out though no text names it, as a square's side from its area.
//!
//! Where `reach` comes to a stop, it goes through the runs and groups those that are told the same. A draw, or a
//! whole answer, that is the same throughout each group follows from what is told.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::cases::{self, Cases};
use super::openers::{self, Agreement, Openers};
use super::reach::{Deduction, Milestone, Reach};
use crate::domain::Language;
use crate::room::challenge::Rules;
use crate::room::draw::{Drawn, Kind};
use crate::room::model::Room;
use crate::room::number::Number;
use crate::room::parts::ThingId;
use crate::room::problem::Twins;

/// Of the budget, for making and comparing one case's answers.
const ANSWER_COST: usize = 10;

/// What it finds holds in any language, so one serves for both and walks nothing twice.
pub(in crate::room) struct Deducer<'a> {
    room: &'a Room,
    /// For each draw, those that are made of it.
    dependents: Vec<Vec<usize>>,
    rolls: Vec<Number>,
    budget: usize,
    walked: HashSet<(Option<ThingId>, Scope)>,
    /// Opened and not done, in the language at hand.
    waiting: BTreeSet<ThingId>,
    pub(in crate::room) deductions: Vec<Deduction>,
    /// The puzzles that were passed on a sample.
    pub(super) sampled: BTreeSet<ThingId>,
    /// Why a puzzle's answer does not follow from all that could be read.
    pub(super) twins: BTreeMap<ThingId, Twins>,
}

/// Some draws, with all that is told of them and all that this is made of.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Scope {
    /// In the room's order.
    draws: Vec<usize>,
    told: Vec<usize>,
    /// Thrown, and not known.
    doubtful: BTreeSet<usize>,
}

impl<'a> Deducer<'a> {
    pub(in crate::room) fn new(room: &'a Room) -> Self {
        let mut dependents = vec![Vec::new(); room.draws.len()];
        for (index, draw) in room.draws.iter().enumerate() {
            draw.operands().into_iter().for_each(|operand| dependents[operand].push(index));
        }
        Self {
            room,
            dependents,
            rolls: vec![Number::ZERO; room.draws.len()],
            budget: cases::ROOM_STEPS,
            walked: HashSet::new(),
            waiting: BTreeSet::new(),
            deductions: Vec::new(),
            sampled: BTreeSet::new(),
            twins: BTreeMap::new(),
        }
    }

    /// Does everything that can be done or worked out.
    pub(in crate::room) fn reach(&mut self, language: Language) -> Reach<'a> {
        let mut reach = Reach::without(self.room, language, None, &self.deductions);
        self.waiting.clear();
        self.go_on(&mut reach);
        reach
    }

    pub(super) fn go_on(&mut self, reach: &mut Reach) {
        while self.budget > 0 {
            self.waiting.extend(reach.take_opened());
            self.waiting.retain(|id| !reach.holds(Milestone::Done(*id)));
            let (waiting, before) = (self.waiting.clone(), self.deductions.len());
            // Draws one by one first: a final code's are often too many to try together.
            let is_borne_on: Vec<bool> = waiting.iter().map(|id| self.deduce_draws(reach, *id)).collect();
            if self.deductions.len() == before {
                let mut candidates = waiting.iter().zip(is_borne_on).filter(|(_, is_borne_on)| *is_borne_on);
                if !candidates.any(|(id, _)| self.deduce_answer(reach, *id)) {
                    return;
                }
            }
        }
    }

    /// Returns whether something told bears on each unknown draw of the answer.
    fn deduce_draws(&mut self, reach: &mut Reach, id: ThingId) -> bool {
        let (mut pending, mut is_borne_on) = (BTreeSet::from_iter(self.room.things[id.0].answer_draws()), true);
        while let Some(draw) = pending.pop_last().filter(|_| self.spend(1)) {
            if reach.holds(Milestone::Known(draw)) {
                continue;
            }
            pending.extend(self.room.draws[draw].operands());
            if self.room.draws[draw].throws().is_some() {
                let scope = self.scope(reach, vec![draw]);
                is_borne_on &= !scope.told.is_empty();
                if !scope.told.is_empty() && self.walked.insert((None, scope.clone())) {
                    let (settled, is_proved) = self.settled_draws(&scope);
                    self.sampled.extend((!is_proved && !settled.is_empty()).then_some(id));
                    settled.into_iter().for_each(|draw| self.conclude(reach, &scope, Milestone::Known(draw)));
                }
            }
        }
        is_borne_on
    }

    /// Those that are the same in all runs that are told the same, and whether every run was tried.
    fn settled_draws(&mut self, scope: &Scope) -> (Vec<usize>, bool) {
        let (cases, mut tried) = (Cases::new(&self.room.draws, &scope.draws, &scope.doubtful), 0);
        // A reverse has no roll of its own.
        let is_open = |draw: &usize| {
            scope.told.binary_search(draw).is_err() && !matches!(self.room.draws[*draw].kind, Kind::Reverse(_))
        };
        let open: Vec<usize> = scope.draws.iter().copied().filter(is_open).collect();
        let (mut is_settled, mut seen) = (vec![true; open.len()], HashMap::new());
        for case in cases.within(&mut self.budget, 0) {
            tried += 1;
            if cases.set(case, &mut self.rolls).is_ok() {
                let earlier =
                    seen.entry(rolls_of(&scope.told, &self.rolls)).or_insert_with(|| rolls_of(&open, &self.rolls));
                (0..open.len()).for_each(|place| is_settled[place] &= earlier[place] == self.rolls[open[place]]);
            }
            if !is_settled.contains(&true) {
                break;
            }
        }
        let settled = open.into_iter().zip(is_settled).filter(|(_, is_settled)| *is_settled && self.budget > 0);
        (settled.map(|(draw, _)| draw).collect(), cases.are_all() && tried == cases.count())
    }

    /// Returns whether the puzzle is now done.
    fn deduce_answer(&mut self, reach: &mut Reach, id: ThingId) -> bool {
        let thing = &self.room.things[id.0];
        if !thing.rests_on.iter().all(|other| reach.holds(Milestone::Done(*other))) {
            return false;
        }
        let scope = self.scope(reach, thing.answer_draws());
        let is_new = !scope.doubtful.is_empty() && self.walked.insert((Some(id), scope.clone()));
        let Some(rules) = thing.rules().filter(|_| is_new) else { return false };
        let (cases, mut tried) = (Cases::new(&self.room.draws, &scope.draws, &scope.doubtful), 0);
        let (mut agreement, mut spent) = (Agreement::new(), 0);
        let conflict = cases.within(&mut self.budget, ANSWER_COST).find_map(|case| {
            tried += 1;
            cases.set(case, &mut self.rolls).ok()?;
            let openers = Openers::of(rules, Drawn { draws: &self.room.draws, rolls: &self.rolls })?;
            spent += openers.size() / ANSWER_COST;
            if spent > cases::ROOM_STEPS {
                return Some(None);
            }
            agreement.conflict(rolls_of(&scope.told, &self.rolls), case, &openers).map(|earlier| Some([earlier, case]))
        });
        if let Some(pair) = conflict.flatten() {
            let twins = self.describe(id, rules, &scope, &cases, pair);
            self.twins.insert(id, twins);
        }
        let follows = self.spend(spent) && conflict.is_none();
        if follows {
            self.sampled.extend((!cases.are_all() || tried < cases.count()).then_some(id));
            self.conclude(reach, &scope, Milestone::Done(id));
        }
        follows
    }

    fn describe(&mut self, id: ThingId, rules: &dyn Rules, scope: &Scope, cases: &Cases, pair: [usize; 2]) -> Twins {
        let [[shown, first, one], [_, second, other]] = pair.map(|case| {
            let _ = cases.set(case, &mut self.rolls);
            let (drawn, language) = (Drawn { draws: &self.room.draws, rolls: &self.rolls }, Language::English);
            [
                openers::values(drawn, &scope.told, language),
                openers::values(drawn, &scope.doubtful, language),
                openers::answer(rules, id, drawn, language),
            ]
        });
        Twins { shown, draws: [first, second], answers: [one, other] }
    }

    fn conclude(&mut self, reach: &mut Reach, scope: &Scope, then: Milestone) {
        self.spend(scope.told.len());
        self.deductions.push(Deduction { told: scope.told.clone(), then });
        reach.grant(then);
    }

    /// Only unknown draws tie texts together, so puzzles that share a told number are still walked apart.
    fn scope(&mut self, reach: &Reach, mut pending: Vec<usize>) -> Scope {
        let is_known = |draw: &usize| reach.holds(Milestone::Known(*draw));
        let (mut draws, mut doubtful, mut climbed) = (BTreeSet::new(), BTreeSet::new(), HashSet::new());
        while let Some(draw) = pending.pop().filter(|_| self.spend(ANSWER_COST)) {
            if !draws.insert(draw) {
                continue;
            }
            pending.extend(self.room.draws[draw].operands());
            let mut below =
                Vec::from_iter(Some(draw).filter(|draw| self.room.draws[*draw].throws().is_some() && !is_known(draw)));
            doubtful.extend(&below);
            while let Some(lower) = below.pop().filter(|lower| self.spend(1 + self.dependents[*lower].len())) {
                for &above in self.dependents[lower].iter().filter(|above| climbed.insert(**above)) {
                    if is_known(&above) { &mut pending } else { &mut below }.push(above);
                }
            }
        }
        Scope { told: draws.iter().copied().filter(is_known).collect(), draws: draws.into_iter().collect(), doubtful }
    }

    /// Returns whether any budget is left. With none, nothing more is worked out.
    fn spend(&mut self, steps: usize) -> bool {
        self.budget = self.budget.saturating_sub(steps);
        self.budget > 0
    }
}

fn rolls_of(draws: &[usize], rolls: &[Number]) -> Vec<Number> {
    draws.iter().map(|draw| rolls[*draw]).collect()
}
