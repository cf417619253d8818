//! Makes a fair maze: lays a route, puts up signs at random, and changes one at a time until no flaw is left.

use std::ops::RangeInclusive;

use super::plan::{Plan, Sign};
use super::{Habit, State};
use crate::domain::Dice;
use crate::room::challenge::grid::{Cell, Way};

/// The most crowded maze takes about 100 walks, so the chance of using these up is nil.
const MOST_WALKS: usize = 5_000;
/// Some routes cannot be signed at all, so it pays to give up early.
const CHANGES_PER_ROOM: usize = 16;
/// The way of the arrows must be long enough to tempt.
const SHORTEST_DECOY: usize = 3;

struct Draft<'a> {
    plan: Plan,
    habits: &'a [Habit],
    /// For each guide, None if the habit is drawn.
    stated: &'a [Option<Habit>],
    /// Each room on the way out, and the way on from it.
    route: &'a [(Cell, Way)],
    exit: Cell,
    /// Each stretch of the outer wall that is no door: the index of its room, and its side.
    walls: Vec<(usize, Way)>,
}

pub(super) fn find(size: usize, stated: &[Option<Habit>], dice: &mut Dice) -> Option<State> {
    (0..MOST_WALKS).find_map(|_| {
        let route = walk(size, dice)?;
        let habits = deal(stated, dice);
        let plan = Draft::new(size, &habits, stated, &route, dice)?.mended(dice)?;
        Some(State { plan, route: route.iter().map(|(_, way)| *way).collect() })
    })
}

/// A drawn habit is never the truth, nor another guide's.
fn deal(stated: &[Option<Habit>], dice: &mut Dice) -> Vec<Habit> {
    let is_free = |habit: &Habit| *habit != Habit::True && !stated.contains(&Some(*habit));
    let mut free: Vec<Habit> = Habit::ALL.iter().copied().filter(is_free).collect();
    dice.shuffle(&mut free);
    stated.iter().filter_map(|habit| habit.or_else(|| free.pop())).collect()
}

/// In steps, with the last through the door.
fn lengths(size: usize) -> RangeInclusive<i64> {
    2 * size as i64 - 1..=2 * size as i64 + 1
}

/// None if it runs into itself, or does not end by the outer wall.
fn walk(size: usize, dice: &mut Dice) -> Option<Vec<(Cell, Way)>> {
    let length = dice.between(lengths(size)) as usize;
    let mut room = Cell { row: 1 + dice.below(size), column: 1 + dice.below(size) };
    let mut route: Vec<(Cell, Way)> = Vec::new();
    while route.len() < length {
        let is_open = |way: &Way| {
            let next = room.step(*way);
            next.index(size).is_none() == (route.len() + 1 == length) && route.iter().all(|(seen, _)| *seen != next)
        };
        let way = *dice.pick(&Way::ALL.into_iter().filter(is_open).collect::<Vec<_>>())?;
        route.push((room, way));
        room = room.step(way);
    }
    Some(route)
}

impl<'a> Draft<'a> {
    fn new(
        size: usize,
        habits: &'a [Habit],
        stated: &'a [Option<Habit>],
        route: &'a [(Cell, Way)],
        dice: &mut Dice,
    ) -> Option<Self> {
        let (&(start, _), &(last, way_out)) = route.first().zip(route.last())?;
        let exit = last.step(way_out);
        let doors =
            Way::ALL.map(|wall| if wall == way_out { exit } else { Cell::in_frame(wall, 1 + dice.below(size), size) });
        let plan = Plan { size, start, doors, signs: Vec::new() };
        let sides = Cell::all(size).enumerate().flat_map(|(index, room)| Way::ALL.map(|way| (index, room, way)));
        let walls =
            sides.filter(|(_, room, way)| plan.is_wall(*room, *way)).map(|(index, _, way)| (index, way)).collect();
        let mut draft = Self { plan, habits, stated, route, exit, walls };
        draft.plan.signs = Cell::all(size).map(|room| draft.any_sign(room, dice)).collect::<Option<_>>()?;
        Some(draft)
    }

    /// Keeps each change that makes nothing worse.
    fn mended(mut self, dice: &mut Dice) -> Option<Plan> {
        let (rooms, mut flaws) = (Cell::all(self.plan.size).collect::<Vec<_>>(), self.flaws());
        for _ in 0..CHANGES_PER_ROOM * rooms.len() {
            if flaws == 0 {
                break;
            }
            let index = dice.below(rooms.len());
            let sign = self.any_sign(rooms[index], dice)?;
            let before = std::mem::replace(&mut self.plan.signs[index], sign);
            match self.flaws() {
                now if now <= flaws => flaws = now,
                _ => self.plan.signs[index] = before,
            }
        }
        (flaws == 0).then_some(self.plan)
    }

    /// By any guide. It means the route, or else any way but into the wall.
    fn any_sign(&self, room: Cell, dice: &mut Dice) -> Option<Sign> {
        let guide = dice.below(self.habits.len());
        let meant = match self.route.iter().find(|(on_route, _)| *on_route == room) {
            Some((_, way)) => *way,
            None => {
                *dice.pick(&Way::ALL.into_iter().filter(|way| !self.plan.is_wall(room, *way)).collect::<Vec<_>>())?
            }
        };
        Some(Sign { guide, arrow: self.habits.get(guide)?.arrow(meant) })
    }

    fn flaws(&self) -> usize {
        let of_guide = |guide: usize| usize::from(!self.matters(guide)) + self.rival_habits(guide);
        (0..self.habits.len()).map(of_guide).sum::<usize>() + usize::from(!self.misleads())
    }

    /// Whether the guide has a sign on the route, and a liar lies in it: a mirror leaves up and down alone.
    fn matters(&self, guide: usize) -> bool {
        self.route.iter().any(|(room, meant)| {
            let counts = |sign: Sign| sign.arrow != *meant || self.habits[guide] == Habit::True;
            self.plan.sign(*room).is_some_and(|sign| sign.guide == guide && counts(sign))
        })
    }

    /// The other habits by which a drawn guide would send nobody into the wall either.
    fn rival_habits(&self, guide: usize) -> usize {
        if self.stated[guide].is_some() {
            return 0;
        }
        let mut is_rival = [true; Habit::ALL.len()];
        for (room, wall) in &self.walls {
            let sign = self.plan.signs[*room];
            if sign.guide == guide {
                is_rival
                    .iter_mut()
                    .zip(Habit::ALL)
                    .for_each(|(is_rival, habit)| *is_rival &= habit.arrow(*wall) != sign.arrow);
            }
        }
        // The guide's own habit is always among them.
        is_rival.iter().filter(|is_rival| **is_rival).count() - 1
    }

    /// Whether the arrows, believed, lead to another door.
    fn misleads(&self) -> bool {
        self.habits.iter().all(|habit| *habit == Habit::True)
            || self.plan.at_face_value().is_some_and(|(door, steps)| door != self.exit && steps >= SHORTEST_DECOY)
    }
}
