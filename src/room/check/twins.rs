//! Looks for two runs that show a player the same texts and want different answers.
//!
//! `reach` takes a draw as known once a text names it. That is too kind where a text runs two draws
//! together, or where two entries of a pick look the same. Only puzzles that rest on such a telling
//! are walked, within a fixed budget, so checking stays linear.

mod tellings;

use std::collections::{BTreeMap, BTreeSet};

use self::tellings::{Telling, Tellings};
use super::cases::Cases;
use super::deduce::Deducer;
use super::openers::{self, Agreement, Openers};
use super::reach::{Milestone, Reach};
use crate::domain::{Dice, Language, Seed, Turn, typed};
use crate::room::challenge::{Form, Instance, Rules};
use crate::room::draw::{self, Drawn, Survey};
use crate::room::model::Room;
use crate::room::number::Number;
use crate::room::parts::ThingId;
use crate::room::problem::{Fault, Problem, Twins};

/// In each language. Each walk goes through the whole room once.
const MOST_WALKS: usize = 50;
/// Bytes of text that one walk may make, and all of one language's together.
const WALK_BUDGET: usize = 2_000_000;
const ROOM_BUDGET: usize = 3 * WALK_BUDGET;
/// What making a text costs besides its length.
const TEXT_COST: usize = 50;

pub(super) fn find(room: &Room, survey: &Survey, deducer: &Deducer) -> Vec<Problem> {
    let mut faults: BTreeMap<ThingId, Fault> = deducer.sampled.iter().map(|id| (*id, Fault::Sampled)).collect();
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
                let reach = Reach::without(room, language, Some(id), &deducer.deductions);
                let fault = Walk::new(room, &tellings, &reach, language, id).and_then(|walk| walk.run(&mut budget));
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
    fn new(room: &'a Room, tellings: &'a Tellings, reach: &Reach, language: Language, id: ThingId) -> Option<Self> {
        let thing = room.thing(id)?;
        let draws = tellings.tied_to(&thing.answer_draws());
        let texts: Vec<&Telling> =
            tellings.of(&draws).filter(|telling| telling.when.iter().all(|when| reach.holds(*when))).collect();
        let clear: BTreeSet<usize> = texts.iter().flat_map(|telling| &telling.clear).copied().collect();
        let unclear = texts.iter().flat_map(|telling| &telling.unclear).copied();
        let doubtful: BTreeSet<usize> =
            unclear.filter(|draw| !clear.contains(draw) && draws.binary_search(draw).is_ok()).collect();
        let is_worth_it = reach.holds(Milestone::Opened(id)) && !doubtful.is_empty();
        is_worth_it.then_some(Self { room, id, rules: thing.rules()?, language, draws, doubtful, texts })
    }

    fn run(&self, budget: &mut usize) -> Option<Fault> {
        let (mut rolls, _) = draw::roll(&self.room.draws, &mut Dice::new(Seed::from_number(0), Turn::default()));
        let cases = Cases::new(&self.room.draws, &self.draws, &self.doubtful);
        let cost: usize = self.draws.iter().map(|draw| self.room.draws[*draw].cost()).sum();
        let mut agreement = Agreement::new();
        for case in 0..cases.count() {
            let is_possible = cases.set(case, &mut rolls).is_ok();
            let Some(look) = self.look(&rolls, budget) else { return Some(Fault::Sampled) };
            let openers = Openers::of(self.rules, self.instance(&rolls).drawn).filter(|_| is_possible);
            *budget = budget.saturating_sub(cost + openers.as_ref().map_or(0, Openers::size));
            if let Some(first) = openers.and_then(|openers| agreement.conflict(look, case, &openers)) {
                let mut earlier = rolls.clone();
                cases.set(first, &mut earlier).ok()?;
                return Some(self.describe([&earlier, &rolls]));
            }
        }
        (!cases.are_all()).then_some(Fault::Sampled)
    }

    /// All that a player sees of a run, the length of the answer included. None if the budget runs out.
    fn look(&self, rolls: &[Number], budget: &mut usize) -> Option<(Vec<String>, Option<Form>)> {
        let instance = self.instance(rolls);
        let mut read = |telling: &&Telling| {
            let text = instance.drawn.fill(&telling.text);
            *budget = budget.saturating_sub(TEXT_COST + text.en.len().max(text.ko.len()));
            (*budget > 0).then(|| typed::as_seen(text.get(self.language)))
        };
        Some((self.texts.iter().map(&mut read).collect::<Option<_>>()?, self.rules.form(instance)))
    }

    fn instance<'r>(&'r self, rolls: &'r [Number]) -> Instance<'r> {
        Instance { id: self.id, drawn: Drawn { draws: &self.room.draws, rolls }, puzzle: None }
    }

    fn describe(&self, runs: [&[Number]; 2]) -> Fault {
        let (runs, language) = (runs.map(|rolls| self.instance(rolls).drawn), self.language);
        let culprit = self.texts.iter().find(|telling| telling.unclear.iter().any(|draw| self.doubtful.contains(draw)));
        Fault::LookAlike(Box::new(Twins {
            shown: culprit.map(|telling| runs[0].fill(&telling.text).get(language).to_owned()).unwrap_or_default(),
            draws: runs.map(|drawn| openers::values(drawn, &self.doubtful, language)),
            answers: runs.map(|drawn| openers::answer(self.rules, self.id, drawn, language)),
        }))
    }
}
