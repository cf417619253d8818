//! Checks each puzzle by itself: that it has a solution for every draw, and one that can be typed.

use crate::room::draw::Survey;
use crate::room::limits;
use crate::room::model::Room;
use crate::room::problem::{Fault, Problem};

pub(super) fn check(room: &Room, survey: &Survey) -> Vec<Problem> {
    let mut problems = Vec::new();
    let puzzles = room.things.iter().filter_map(|thing| Some((thing, thing.rules()?)));
    for (thing, rules) in puzzles.clone() {
        let at_thing = |fault: Fault| Problem { span: thing.span.clone(), fault };
        if let Some(allowed) = rules.clue_holders().filter(|allowed| !allowed.contains(&thing.clue_holders.len())) {
            problems.push(at_thing(Fault::ClueCount { least: *allowed.start(), most: *allowed.end() }));
        }
        if rules.wants_hints() && thing.hints.is_empty() {
            problems.push(at_thing(Fault::NoHints));
        }
        problems.extend(rules.check(&thing.span, survey));
    }
    let mut generated = puzzles.filter(|(_, rules)| !rules.fits(None));
    if let Some((thing, _)) = generated.nth(limits::GENERATED) {
        problems.push(Problem { span: thing.span.clone(), fault: Fault::TooManyPuzzles { most: limits::GENERATED } });
    }
    problems
}
