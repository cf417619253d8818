//! Which things the way out needs. Only their puzzles count towards a class's marks.

use std::collections::{BTreeSet, HashSet};

use super::check::reach::{Milestone, telling_texts, ways_to_solve};
use super::model::Room;
use super::parts::ThingId;
use crate::domain::Language;

impl Room {
    pub(super) fn is_needed(&self, thing: ThingId) -> bool {
        let in_any_language = || Language::ALL.iter().flat_map(|language| needed(self, *language)).collect();
        self.needed.get_or_init(in_any_language).contains(&thing)
    }
}

/// Walks back from the exits. Where there is more than one way, only what they all share is needed.
fn needed(room: &Room, language: Language) -> BTreeSet<ThingId> {
    let mut tellers = vec![Vec::new(); room.draws.len()];
    for (when, text) in telling_texts(room) {
        text.draws(language).for_each(|draw| tellers[draw].push(when));
    }
    let stage_of = |milestone: Milestone| match milestone {
        Milestone::Opened(id) | Milestone::Done(id) => room.things[id.0].stage,
        Milestone::Reached(stage) => stage,
        Milestone::Known(_) => 0,
    };
    // Each with the thing that waits for it.
    let mut pending: Vec<(Milestone, ThingId)> =
        room.stages.iter().filter_map(|stage| stage.exit).map(|exit| (Milestone::Done(exit), exit)).collect();
    let (mut visited, mut done) = (HashSet::new(), BTreeSet::new());
    while let Some((milestone, waiting)) = pending.pop() {
        match milestone {
            _ if !visited.insert(milestone) => {}
            Milestone::Reached(_) => {}
            Milestone::Opened(id) => pending.extend(room.things[id.0].gates().map(|gate| (gate.into(), id))),
            Milestone::Done(id) => {
                done.insert(id);
                let first = shared(ways_to_solve(&room.things[id.0], language).iter().map(Vec::as_slice));
                pending.extend(first.into_iter().chain([Milestone::Opened(id)]).map(|first| (first, id)));
            }
            Milestone::Known(draw) => {
                let end = Milestone::Done(waiting);
                let is_in_time = |when: &&[Milestone; 2]| when[0] != end && stage_of(when[0]) <= stage_of(end);
                let mut ways = tellers[draw].iter().filter(is_in_time).map(|when| when.as_slice()).peekable();
                let first = match ways.peek() {
                    Some(_) => shared(ways),
                    None => room.draws[draw].operands().into_iter().map(Milestone::Known).collect(),
                };
                pending.extend(first.into_iter().map(|first| (first, waiting)));
            }
        }
    }
    done
}

fn shared<'a>(mut ways: impl Iterator<Item = &'a [Milestone]>) -> Vec<Milestone> {
    let mut shared = ways.next().unwrap_or_default().to_vec();
    for way in ways {
        let way: HashSet<&Milestone> = way.iter().collect();
        shared.retain(|milestone| way.contains(milestone));
    }
    shared
}

#[cfg(test)]
mod tests {
    use crate::room::builtin;
    use crate::room::testing::sound;

    /// The puzzles that count, where the safe's `after` and the door's keys are these.
    fn counted(after: &str, door: &str) -> String {
        let room = sound(&format!(
            r#"
format = 1
id = "lab"
title = "Lab"
[draw]
pin = {{ from = 1000, to = 8999 }}
more = {{ add = ["pin", 1] }}
[[stage]]
id = "lab"
text = "A lab."
thing = [
  {{ id = "safe", name = "Safe", text = "Say ah.", lock.answer = "ah", after = "{after}", item = "a key" }},
  {{ id = "tin", name = "Tin", text = "Say oh.", lock.answer = "oh" }},
  {{ id = "door", name = "Door", exit = true, {door} }},
]"#
        ));
        let needed = room.puzzle_names().into_iter().filter(|puzzle| puzzle.is_needed);
        needed.map(|puzzle| puzzle.keyword).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_puzzle_counts_however_the_way_out_depends_on_it() {
        for (after, door, wanted) in [
            ("Open.", "text = 'Out.'", ""),
            ("Open.", "text = 'Out.', needs = ['safe']", "safe"),
            ("Open.", "text = 'Out.', use = ['safe']", "safe"),
            ("Say eh.", "text = 'Well?', lock.answer = 'eh', rests_on = ['safe']", "safe door"),
            ("{pin}", "text = 'Pin?', lock.answer = '{pin}', after = 'Yes, {pin}.'", "safe door"),
            ("{pin}", "text = 'One more?', lock.answer = '{more}'", "safe door"),
            ("{pin}", "text = 'It is {pin}.', lock.answer = '{pin}'", "door"),
        ] {
            assert_eq!(counted(after, door), wanted, "{door}");
        }
    }

    #[test]
    fn every_puzzle_of_the_second_season_counts_but_its_secret() {
        // The Box Room's secret is found, not solved.
        for (id, secrets) in [("2-dead-letters", 1), ("2-hole-works", 1), ("2-box-room", 0)] {
            let puzzles = sound(builtin::all().find(|room| room.id == id).unwrap().source).puzzle_names();
            assert_eq!(puzzles.iter().filter(|puzzle| !puzzle.is_needed).count(), secrets, "{id}");
        }
    }
}
