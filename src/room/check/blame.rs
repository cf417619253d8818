//! Finds the cause of each thing that cannot be done, and not its many consequences.
//!
//! From a stuck thing it follows what is being waited for, until it comes to a clue that is told
//! nowhere or goes round in a circle. Then it pretends that fault mended, and looks for the next.

use std::collections::HashMap;

use super::deduce::Deducer;
use super::reach::{Milestone, Reach, ways_to_solve};
use crate::domain::Language;
use crate::room::model::Room;
use crate::room::parts::ThingId;
use crate::room::problem::{Fault, Problem};

/// Each search may walk the whole room, so their number is capped to keep checking linear.
const MOST_CAUSES: usize = 100;

/// Why one thing waits for another.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wait {
    Need,
    Share,
    /// For this draw to be told, by the thing or the stage of that name.
    Clue(usize, Milestone),
}

pub(super) fn prove(room: &Room, deducer: &mut Deducer) -> Vec<Problem> {
    let [english, korean] = [Language::English, Language::Korean].map(|language| causes(room, deducer, language));
    let only_in = |language: Language, own: &[Problem], other: &[Problem]| -> Vec<Problem> {
        own.iter()
            .filter(|problem| !other.contains(problem))
            .map(|problem| in_language(problem.clone(), language))
            .collect()
    };
    let shared: Vec<Problem> = english.iter().filter(|problem| korean.contains(problem)).cloned().collect();
    [shared, only_in(Language::English, &english, &korean), only_in(Language::Korean, &korean, &english)].concat()
}

fn in_language(mut problem: Problem, only: Language) -> Problem {
    if let Fault::NeverTold { language, .. } | Fault::ToldTooLate { language, .. } = &mut problem.fault {
        *language = Some(only);
    }
    problem
}

fn causes(room: &Room, deducer: &mut Deducer, language: Language) -> Vec<Problem> {
    let mut reach = deducer.reach(language);
    let mut problems = Vec::new();
    let exits = room.stages.iter().filter_map(|stage| Some((stage.exit?, true)));
    for (stuck, is_exit) in exits.chain(room.each_thing().map(|(id, _)| (id, false))) {
        while !reach.holds(Milestone::Done(stuck)) && problems.len() < MOST_CAUSES {
            let (culprit, fault) = cause(room, &reach, language, stuck);
            let thing = &room.things[culprit.0];
            let twins = deducer.twins.get(&culprit).filter(|_| matches!(fault, Fault::NeverTold { .. }));
            let fault = twins.map_or(fault, |twins| Fault::Undetermined(Box::new(twins.clone())));
            let is_circle = matches!(fault, Fault::Circle(_));
            let answer_span = thing.rules().and_then(|rules| rules.answer_span()).filter(|_| !is_circle);
            problems.push(Problem {
                span: answer_span.unwrap_or(thing.span.clone()),
                // A circle that nothing on the way out waits for only hides some things.
                fault: if is_circle && !is_exit { Fault::NeverReached { name: thing.id.clone() } } else { fault },
            });
            reach.grant(Milestone::Opened(culprit));
            reach.grant(Milestone::Done(culprit));
            deducer.go_on(&mut reach);
        }
    }
    problems
}

fn cause(room: &Room, reach: &Reach, language: Language, stuck: ThingId) -> (ThingId, Fault) {
    let mut path = Vec::new();
    let mut visited = HashMap::new();
    let mut current = stuck;
    loop {
        if let Some(start) = visited.insert(current, path.len()) {
            return blame_circle(room, &path[start..]);
        }
        match waits_for(room, reach, language, current) {
            Ok((next, wait)) => path.push((std::mem::replace(&mut current, next), wait)),
            Err(fault) => return (current, fault),
        }
    }
}

/// An undone thing that this one waits for, or the fault if there is nothing to wait for.
fn waits_for(room: &Room, reach: &Reach, language: Language, id: ThingId) -> Result<(ThingId, Wait), Fault> {
    let thing = &room.things[id.0];
    let behind = |milestone: Milestone| -> Option<ThingId> {
        match milestone {
            Milestone::Opened(other) | Milestone::Done(other) => Some(other),
            Milestone::Reached(_) => {
                room.stages.iter().filter_map(|stage| stage.exit).find(|exit| !reach.holds(Milestone::Done(*exit)))
            }
            Milestone::Known(_) => None,
        }
    };
    let is_unmet = |milestone: &Milestone| !reach.holds(*milestone);
    if let Some(other) = thing.gates().map(Milestone::from).find(is_unmet).and_then(behind) {
        return Ok((other, Wait::Need));
    }
    let unreached = || Fault::NeverReached { name: thing.id.clone() };
    match ways_to_solve(thing, language).into_iter().flatten().find(is_unmet).ok_or_else(unreached)? {
        Milestone::Known(draw) => {
            let sources = reach.sources(draw, |draw| reach.holds(Milestone::Known(draw)));
            let (draw, teller) = sources.into_iter().min_by_key(|(_, teller)| teller.is_some()).unwrap_or((draw, None));
            let untold = || Fault::NeverTold { draw: room.draws[draw].name.clone(), language: None };
            let teller = teller.ok_or_else(untold)?;
            Ok((behind(teller).ok_or_else(untold)?, Wait::Clue(draw, teller)))
        }
        holder @ (Milestone::Reached(_) | Milestone::Opened(_) | Milestone::Done(_)) => {
            Ok((behind(holder).ok_or_else(unreached)?, Wait::Share))
        }
    }
}

/// A clue that lies behind its own lock is likelier the mistake than the needs around it.
fn blame_circle(room: &Room, circle: &[(ThingId, Wait)]) -> (ThingId, Fault) {
    let name = |id: ThingId| room.things[id.0].id.clone();
    let place = circle.iter().position(|(_, wait)| *wait != Wait::Need).unwrap_or(0);
    let (culprit, wait) = circle[place];
    let next = circle[(place + 1) % circle.len()].0;
    let fault = match wait {
        Wait::Need => Fault::Circle(circle.iter().map(|(id, _)| name(*id)).collect()),
        Wait::Share => Fault::KeyTooLate { teller: name(next) },
        Wait::Clue(draw, teller) => Fault::ToldTooLate {
            draw: room.draws[draw].name.clone(),
            teller: if let Milestone::Reached(stage) = teller { room.stages[stage].id.clone() } else { name(next) },
            language: None,
        },
    };
    (culprit, fault)
}
