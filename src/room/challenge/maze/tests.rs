//! Mazes for every company of guides, solved from what they show by trying every habit.

use super::{DRAWN, Habit, Plan, State, search};
use crate::room::challenge::Form;
use crate::room::challenge::grid::Cell;
use crate::room::challenge::tests::{DOOR, assert_marks, at_door, opens, room};
use crate::room::pad::Pad;
use crate::room::testing::{dice, faults, one_puzzle};
use crate::room::{Fault, Mend, Refusal};

/// What the arrows up, right, down and left mean.
const MEANINGS: [(&str, &str); 6] = [
    ("true", "URDL"),
    ("opposite", "DLUR"),
    ("clockwise", "LURD"),
    ("anticlockwise", "RDLU"),
    ("mirror", "ULDR"),
    ("upside-down", "DRUL"),
];

fn meant(plan: &Plan, room: Cell, meanings: &[&str]) -> Option<(char, Cell)> {
    let sign = plan.sign(room)?;
    let way = meanings[sign.guide].chars().nth("URDL".find(&sign.arrow.key().letter())?)?;
    let row = room.row + usize::from(way == 'D') - usize::from(way == 'U');
    Some((way, Cell { row, column: room.column + usize::from(way == 'R') - usize::from(way == 'L') }))
}

/// The route and its door. None if it goes round for ever, or into the wall.
fn follow(plan: &Plan, meanings: &[&str]) -> Option<(String, Cell)> {
    let (mut route, mut room) = (String::new(), plan.start);
    while let Some((way, next)) = meant(plan, room, meanings).filter(|_| route.len() < 30) {
        route.push(way);
        room = next;
    }
    plan.doors.contains(&room).then_some((route, room))
}

fn assert_fair(State { plan, route }: &State, habits: &[&str]) {
    let reading = |(guide, habit): (usize, &&str)| {
        let spares_the_wall = |meaning: &&str| {
            let own = Cell::all(plan.size).filter(|room| plan.sign(*room).unwrap().guide == guide);
            own.map(|room| meant(plan, room, &[*meaning; 4]).unwrap().1)
                .all(|next| plan.sign(next).is_some() || plan.doors.contains(&next))
        };
        let candidates = MEANINGS.iter().filter(|(name, _)| name == habit || *habit == DRAWN);
        let fitting: Vec<&str> = candidates.map(|(_, meaning)| *meaning).filter(spares_the_wall).collect();
        assert_eq!(fitting.len(), 1, "{habits:?} {plan:?}");
        fitting[0]
    };
    let meanings: Vec<&str> = habits.iter().enumerate().map(reading).collect();
    let (found, exit) = follow(plan, &meanings).unwrap();
    assert_eq!(found, route.iter().map(|way| way.key().letter()).collect::<String>());
    assert!(found.len() >= 2 * plan.size - 1);
    for (guide, habit) in habits.iter().enumerate() {
        let mut mistaken = meanings.clone();
        mistaken[guide] = if *habit == "true" { "DLUR" } else { "URDL" };
        assert_ne!(follow(plan, &mistaken), Some((found.clone(), exit)), "{guide} of {habits:?} does not matter");
    }
    if habits.iter().any(|habit| *habit != "true") {
        assert_ne!(follow(plan, &["URDL"; 4]).unwrap().1, exit);
    }
}

/// Of one to four, without regard to their order.
fn companies() -> Vec<Vec<&'static str>> {
    let habits: Vec<&str> = MEANINGS.iter().map(|(name, _)| *name).chain([DRAWN]).collect();
    let mut companies: Vec<Vec<&str>> = vec![Vec::new()];
    for habit in habits {
        let with = |company: Vec<&'static str>| {
            (0..=4 - company.len()).map(move |more| [company.clone(), vec![habit; more]].concat())
        };
        companies = companies.into_iter().flat_map(with).collect();
    }
    companies.split_off(1)
}

#[test]
fn every_company_gets_a_fair_maze_of_every_size() {
    let mut seed = 0;
    for (size, habits) in companies().into_iter().flat_map(|habits| (3..=5).map(move |size| (size, habits.clone()))) {
        let stated: Vec<Option<Habit>> = habits.iter().map(|habit| Habit::from_keyword(habit)).collect();
        if stated.iter().filter(|habit| habit.is_none()).count() < size {
            seed += 1;
            assert_fair(&search::find(size, &stated, &mut dice(seed)).unwrap(), &habits);
        }
    }
    assert_eq!(seed, 978);
}

#[test]
fn a_route_is_typed_as_directions_and_one_step_short_is_no_slip() {
    let room = room("maze.guides = [{ name = 'A', habit = 'clockwise' }, { name = 'B', habit = 'drawn' }]");
    let player = at_door(&room, 0);
    let route = player.solution(DOOR).unwrap().en;
    let spelt_out = route.replace('U', "up ").replace('D', "아래 ").replace('L', "←").replace('R', "r,");
    let wrong = [&route[..route.len() - 2], &format!("{route}U")];
    assert_marks(&player, &[&route, &spelt_out], &wrong, &["", "X"], Form::Keys(Pad::Directions));
    assert_eq!(opens(&player, &route[..route.len() - 1]), Err(Refusal::Nearly(Mend::LastStep)));
}

#[test]
fn guides_who_cannot_be_told_apart_or_worked_out_are_refused() {
    let found = |size: usize, names: &[&str]| {
        let guides: Vec<String> = names.iter().map(|name| format!("{{ name = {name}, habit = 'drawn' }}")).collect();
        faults(&one_puzzle("", &format!("text = '-'\nmaze = {{ size = {size}, guides = [{}] }}", guides.join(", "))))
    };
    assert_eq!(found(3, &["'a'", "'A'"]), [Fault::SharedInitial]);
    assert_eq!(found(3, &["'?'"]), [Fault::SharedInitial]);
    assert_eq!(found(3, &["'A'", "'B'", "'C'"]), [Fault::TooManyStrangers { most: 2 }]);
    assert_eq!(found(4, &["'A'", "'B'", "'C'"]), []);
    assert!(found(4, &["{ en = 'A', ko = '가' }", "{ en = 'B', ko = '가방' }"]).contains(&Fault::SharedInitial));
    assert!(matches!(found(6, &["'A'"])[..], [Fault::OutOfRange { least: 3, most: 5, .. }]));
    assert!(matches!(found(3, &[])[..], [Fault::Count { least: 1, most: 4, .. }]));
}
