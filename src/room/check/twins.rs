//! Looks for two runs that show a player the same texts and want different answers.
//!
//! `reach` takes a draw as known once a text names it. That is too kind where a text runs two draws
//! together, or where two entries of a pick look the same. Only puzzles that rest on such a telling
//! are walked, within a fixed budget, so checking stays linear.

mod cases;
mod tellings;

use std::collections::{BTreeMap, BTreeSet, HashMap};

use self::cases::Cases;
use self::tellings::{Telling, Tellings};
use super::reach::{Milestone, Reach};
use crate::domain::{Dice, Language, Seed, Turn, typed};
use crate::room::challenge::{Form, Instance, Rules};
use crate::room::draw::{self, Drawn, Survey};
use crate::room::model::Room;
use crate::room::parts::ThingId;
use crate::room::problem::{Fault, Problem, Twins};
use crate::room::template::Template;

/// In each language. Each walk goes through the whole room once.
const MOST_WALKS: usize = 50;
/// Bytes of text that one walk may make, and all of one language's together.
const WALK_BUDGET: usize = 2_000_000;
const ROOM_BUDGET: usize = 3 * WALK_BUDGET;
/// What making a text costs besides its length.
const TEXT_COST: usize = 50;
/// Draws named in a finding.
const MOST_NAMED: usize = 6;

pub(super) fn find(room: &Room, survey: &Survey) -> Vec<Problem> {
    let mut faults = BTreeMap::new();
    for &language in Language::ALL {
        let tellings = Tellings::new(room, survey, language);
        let suspects = room.each_thing().filter(|(_, thing)| tellings.are_in_doubt(&thing.answer_draws()));
        let mut left = ROOM_BUDGET;
        for (count, (id, _)) in suspects.enumerate() {
            if count == MOST_WALKS || left == 0 {
                faults.entry(id).or_insert(Fault::Sampled);
                break;
            }
            if matches!(faults.get(&id), None | Some(Fault::Sampled)) {
                let mut budget = left.min(WALK_BUDGET);
                left -= budget;
                let fault = Walk::new(room, &tellings, language, id).and_then(|walk| walk.run(&mut budget));
                faults.extend(fault.map(|fault| (id, fault)));
                left += budget;
            }
        }
    }
    let at_answer = |(id, fault): (ThingId, Fault)| {
        let thing = &room.things[id.0];
        Problem { span: thing.rules().and_then(Rules::answer_span).unwrap_or(thing.span.clone()), fault }
    };
    faults.into_iter().map(at_answer).collect()
}

/// One puzzle, gone through case by case.
struct Walk<'a> {
    room: &'a Room,
    id: ThingId,
    rules: &'a dyn Rules,
    language: Language,
    /// All that its answer is tied to, in the room's order.
    draws: Vec<usize>,
    /// Those that no text within reach tells clearly.
    doubtful: BTreeSet<usize>,
    /// What can be read of them without solving it.
    texts: Vec<&'a Telling>,
}

impl<'a> Walk<'a> {
    /// None if what can be read first leaves nothing in doubt.
    fn new(room: &'a Room, tellings: &'a Tellings, language: Language, id: ThingId) -> Option<Self> {
        let (thing, reach) = (room.thing(id)?, Reach::without(room, language, Some(id)));
        let draws = tellings.tied_to(&thing.answer_draws());
        let texts: Vec<&Telling> = tellings.of(&draws).filter(|telling| reach.holds(telling.when)).collect();
        let clear: BTreeSet<usize> = texts.iter().flat_map(|telling| &telling.clear).copied().collect();
        let unclear = texts.iter().flat_map(|telling| &telling.unclear).copied();
        let doubtful: BTreeSet<usize> =
            unclear.filter(|draw| !clear.contains(draw) && draws.binary_search(draw).is_ok()).collect();
        let is_worth_it = reach.holds(Milestone::Opened(id)) && !doubtful.is_empty();
        is_worth_it.then_some(Self { room, id, rules: thing.rules()?, language, draws, doubtful, texts })
    }

    fn run(&self, budget: &mut usize) -> Option<Fault> {
        let mut rolls = draw::roll(&self.room.draws, &mut Dice::new(Seed::from_number(0), Turn::default()));
        let cases = Cases::new(&self.room.draws, &self.draws, &self.doubtful);
        let mut seen = HashMap::new();
        for case in 0..cases.count() {
            cases.set(case, &mut rolls);
            let Some(look) = self.look(&rolls, budget) else { return Some(Fault::Sampled) };
            let accepted = self.rules.accepted(self.instance(&rolls).drawn);
            let answers: usize = accepted.iter().map(|answer| TEXT_COST + answer.len()).sum();
            *budget = budget.saturating_sub(self.draws.len() + answers);
            let (first, opening_both) = seen.entry(look).or_insert_with(|| (case, accepted.clone()));
            let accepted: BTreeSet<String> = accepted.into_iter().collect();
            if !opening_both.is_empty() && !opening_both.iter().any(|answer| accepted.contains(answer)) {
                let mut earlier = rolls.clone();
                cases.set(*first, &mut earlier);
                return Some(self.describe([&earlier, &rolls]));
            }
        }
        (!cases.are_all()).then_some(Fault::Sampled)
    }

    /// All that a player sees of a run, the length of the answer included. None if the budget runs out.
    fn look(&self, rolls: &[i64], budget: &mut usize) -> Option<(Vec<String>, Option<Form>)> {
        let instance = self.instance(rolls);
        let mut read = |telling: &&Telling| {
            let text = instance.drawn.fill(&telling.text);
            *budget = budget.saturating_sub(TEXT_COST + text.en.len().max(text.ko.len()));
            (*budget > 0).then(|| typed::as_seen(text.get(self.language)))
        };
        Some((self.texts.iter().map(&mut read).collect::<Option<_>>()?, self.rules.form(instance)))
    }

    fn instance<'r>(&'r self, rolls: &'r [i64]) -> Instance<'r> {
        Instance { id: self.id, drawn: Drawn { draws: &self.room.draws, rolls }, puzzle: None }
    }

    fn describe(&self, runs: [&[i64]; 2]) -> Fault {
        let fill = |text: &Template| self.instance(runs[0]).drawn.fill(text).get(self.language).to_owned();
        let culprit = self.texts.iter().find(|telling| telling.unclear.iter().any(|draw| self.doubtful.contains(draw)));
        let values = |rolls: &[i64]| {
            let drawn = self.instance(rolls).drawn;
            let value = |draw: &usize| {
                let (name, value) = (&self.room.draws[*draw].name, drawn.value(*draw, self.language));
                let clue = drawn.entry(*draw).and_then(|entry| entry.clue.as_ref());
                let clue = clue.map(|clue| format!(" ({})", typed::excerpt(clue.get(self.language))));
                format!("{name} = {}{}", typed::excerpt(&value), clue.unwrap_or_default())
            };
            self.doubtful.iter().take(MOST_NAMED).map(value).collect::<Vec<_>>().join(", ")
        };
        let answer =
            |rolls: &[i64]| self.rules.solution(self.instance(rolls)).unwrap_or_default().get(self.language).to_owned();
        Fault::LookAlike(Box::new(Twins {
            shown: culprit.map(|telling| fill(&telling.text)).unwrap_or_default(),
            draws: runs.map(values),
            answers: runs.map(answer),
        }))
    }
}
