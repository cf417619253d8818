//! What a player of one language can get to without guessing.
//!
//! Progress is only ever gained, so no search is needed: each rule says "once all of these hold,
//! so does that", and is fired once. The work is in step with the size of the room.

use crate::domain::Language;
use crate::room::draw::{Draw, Kind, Operator};
use crate::room::model::{Gate, Room, Thing};
use crate::room::parts::ThingId;
use crate::room::template::Template;

/// Something that holds for good, once it holds.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::room) enum Milestone {
    Reached(usize),
    Opened(ThingId),
    Done(ThingId),
    /// The player can tell this draw's value.
    Known(usize),
}

/// What can be worked out once these draws are known: another draw, or an opened puzzle's answer.
pub(in crate::room) struct Deduction {
    pub(in crate::room) told: Vec<usize>,
    pub(in crate::room) then: Milestone,
}

struct Rule {
    unmet: usize,
    then: Milestone,
}

#[derive(Default, Clone)]
struct Entry {
    holds: bool,
    /// The rules that wait for it.
    awaited_by: Vec<usize>,
}

pub(in crate::room) struct Reach<'a> {
    room: &'a Room,
    rules: Vec<Rule>,
    entries: Vec<Entry>,
    /// For each draw, the milestones that tell it outright.
    tellers: Vec<Vec<Milestone>>,
    /// Since they were last asked for.
    opened: Vec<ThingId>,
}

impl<'a> Reach<'a> {
    /// Does everything that can be done without solving one thing.
    pub(super) fn without(
        room: &'a Room,
        language: Language,
        unsolved: Option<ThingId>,
        deductions: &[Deduction],
    ) -> Self {
        let count = room.stages.len() + 1 + 2 * room.things.len() + room.draws.len();
        let mut reach = Self {
            room,
            rules: Vec::new(),
            entries: vec![Entry::default(); count],
            tellers: vec![Vec::new(); room.draws.len()],
            opened: Vec::new(),
        };
        for (index, stage) in room.stages.iter().enumerate() {
            // A stage without an exit has been reported; the later ones are still checked.
            reach.rule([stage.exit.map_or(Milestone::Reached(index), Milestone::Done)], Milestone::Reached(index + 1));
        }
        for (id, thing) in room.each_thing() {
            reach.rule(thing.gates().map(Milestone::from), Milestone::Opened(id));
            for way in ways_to_solve(thing, language).into_iter().filter(|_| Some(id) != unsolved) {
                reach.rule(way.into_iter().chain([Milestone::Opened(id)]), Milestone::Done(id));
            }
        }
        for (when, text) in telling_texts(room) {
            for draw in text.draws(language) {
                reach.tellers[draw].extend(when);
                reach.rule(when, Milestone::Known(draw));
            }
        }
        room.draws.iter().enumerate().for_each(|(index, draw)| reach.work_out(index, draw));
        for Deduction { told, then } in
            deductions.iter().filter(|deduction| Some(deduction.then) != unsolved.map(Milestone::Done))
        {
            let place = if let Milestone::Done(id) = then { Milestone::Opened(*id) } else { Milestone::Reached(0) };
            reach.rule(told.iter().copied().map(Milestone::Known).chain([place]), *then);
        }
        reach.grant(Milestone::Reached(0));
        reach
    }

    pub(in crate::room) fn holds(&self, milestone: Milestone) -> bool {
        self.entries[self.index(milestone)].holds
    }

    pub(super) fn take_opened(&mut self) -> Vec<ThingId> {
        std::mem::take(&mut self.opened)
    }

    /// Makes it hold, with all that follows from it.
    pub(super) fn grant(&mut self, milestone: Milestone) {
        let mut pending = vec![milestone];
        while let Some(next) = pending.pop() {
            let index = self.index(next);
            self.entries[index].holds = true;
            if let Milestone::Opened(id) = next {
                self.opened.push(id);
            }
            for waiting in std::mem::take(&mut self.entries[index].awaited_by) {
                let rule = &mut self.rules[waiting];
                rule.unmet -= 1;
                if rule.unmet == 0 {
                    pending.push(rule.then);
                }
            }
        }
    }

    /// The draws, starting from this one, that a player must be told in order to know it, each
    /// with the first milestone that tells it. Those for which `is_settled` holds are left out.
    pub(in crate::room) fn sources(
        &self,
        draw: usize,
        is_settled: impl Fn(usize) -> bool,
    ) -> Vec<(usize, Option<Milestone>)> {
        let mut sources = Vec::new();
        let mut pending: std::collections::BTreeSet<usize> = [draw].into();
        // Operands come earlier than their result, so going downwards visits each once.
        while let Some(next) = pending.pop_last() {
            let operands = self.room.draws[next].operands();
            match self.tellers[next].iter().find(|teller| !self.holds(**teller)).or(self.tellers[next].first()) {
                _ if is_settled(next) => {}
                None if !operands.is_empty() => pending.extend(operands),
                teller => sources.push((next, teller.copied())),
            }
        }
        sources
    }

    fn rule(&mut self, conditions: impl IntoIterator<Item = Milestone>, then: Milestone) {
        let mut unmet = 0;
        for condition in conditions {
            let index = self.index(condition);
            self.entries[index].awaited_by.push(self.rules.len());
            unmet += 1;
        }
        self.rules.push(Rule { unmet, then });
    }

    /// A result follows from its operands, and one operand from the result and the others.
    fn work_out(&mut self, index: usize, draw: &Draw) {
        let operands = draw.operands();
        let known = |draws: Vec<usize>| draws.into_iter().map(Milestone::Known).chain([Milestone::Reached(0)]);
        if draw.throws().is_none() {
            self.rule(known(operands.clone()), Milestone::Known(index));
        }
        // Nothing can be told from a product of zero. Whether a formula or a lookup can be undone is for `deduce` to find.
        let may_be_zero = draw.bounds.as_ref().is_some_and(|bounds| bounds.contains(&0));
        let is_one_way = matches!(draw.kind, Kind::Formula(_) | Kind::Pick(_))
            || (may_be_zero && matches!(draw.kind, Kind::Sum(Operator::Multiply, _)));
        if !is_one_way {
            for place in 0..operands.len() {
                self.rule(
                    known([&operands[..place], &operands[place + 1..], &[index]].concat()),
                    Milestone::Known(operands[place]),
                );
            }
        }
    }

    fn index(&self, milestone: Milestone) -> usize {
        let things = self.room.things.len();
        match milestone {
            Milestone::Opened(thing) => thing.0,
            Milestone::Done(thing) => things + thing.0,
            Milestone::Known(draw) => 2 * things + draw,
            Milestone::Reached(stage) => 2 * things + self.room.draws.len() + stage,
        }
    }
}

impl From<Gate> for Milestone {
    fn from(gate: Gate) -> Self {
        match gate {
            Gate::Reached(stage) => Self::Reached(stage),
            Gate::Done(thing) => Self::Done(thing),
        }
    }
}

/// The texts that every player who gets so far is shown, and that the notes keep. Each waits for two
/// milestones, which are mostly the same one.
pub(in crate::room) fn telling_texts(room: &Room) -> impl Iterator<Item = ([Milestone; 2], &Template)> {
    let stages = room.stages.iter().enumerate().flat_map(|(index, stage)| {
        [(Milestone::Reached(index), Some(&stage.text)), (Milestone::Reached(index), stage.goal.as_ref())]
    });
    let things = room.each_thing().flat_map(|(id, thing)| {
        [
            (Milestone::Opened(id), Some(&thing.text)),
            (Milestone::Done(id), thing.after.as_ref()),
            (Milestone::Done(id), thing.look.as_ref()),
        ]
    });
    // A puzzle may be solved before its text changes, and then that is never read.
    let changes = room.each_thing().filter(|(_, thing)| thing.challenge.is_none()).flat_map(|(id, thing)| {
        thing.later.iter().map(move |change| ([Milestone::Opened(id), Milestone::Done(change.once)], &change.text))
    });
    stages.chain(things).filter_map(|(when, text)| Some(([when; 2], text?))).chain(changes)
}

/// What an opened thing still takes. Any one of the lists will do, and there is at least one.
pub(in crate::room) fn ways_to_solve(thing: &Thing, language: Language) -> Vec<Vec<Milestone>> {
    let shares = || thing.clue_holders.iter().chain(&thing.rests_on).copied().map(Milestone::Done);
    let ways = thing.rules().map_or(vec![Vec::new()], |rules| rules.needs_told(language));
    ways.into_iter().map(|draws| draws.into_iter().map(Milestone::Known).chain(shares()).collect()).collect()
}
