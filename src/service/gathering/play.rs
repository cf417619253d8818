//! A seat's moves in its team's run.

use super::venue::{Audience, Venue, stored, team_of, thing_at};
use super::{Deed, Obstacle, Seat};
use crate::domain::{Reason, typed};
use crate::repository::moves::{self, MoveRow};
use crate::repository::runs::RunStatus;
use crate::repository::seats::{self, SeatRow};
use crate::room::{Event, Move, Room, State, ThingId, battle};
use crate::service::snapshot::Saved;
use crate::service::stage::{Change, Told};
use crate::service::{Failure, Position, Receipt, Refusal, Result, Snapshot};

/// One line of the table of moves.
struct Done {
    deed: Deed,
    thing: Option<ThingId>,
    words: Option<String>,
}

impl Seat {
    /// Teammates' moves since `seen` stand in its way only where they changed what this one means.
    pub(crate) fn play(&self, seen: Position, chosen: Move) -> Result<Change> {
        self.write_in_time(|venue, seat| {
            let mut after = venue.run_as_seen_from(seat)?;
            require_fresh(venue, seat, &after, seen, &chosen)?;
            let (before, purse_before) = (after.state().clone(), after.run.state.money);
            let mut dice = after.run.next_turn(after.position(), venue.now())?;
            after.run.row.elapsed = venue.gathering.clock.used;
            let Saved { room: state, money: purse, .. } = &mut after.run.state;
            let events = state.apply(&after.room, chosen.clone(), *purse, &mut dice).map_err(Refusal::from)?;
            if venue.gathering.terms.hint_limit.is_some_and(|limit| state.hints_taken() > limit) {
                return Err(Obstacle::NoHintsLeft.into());
            }
            let told = events.into_iter().filter_map(|event| settle(&mut after.run.state, event)).collect();
            if after.state().is_escaped(&after.room) {
                after.run.row.status = RunStatus::Finished;
            }
            let thing = subject(&chosen).map(stored).or(seat.thing);
            save(venue, seat, &mut after, thing)?;
            let is_unnoticed =
                thing == seat.thing && after.run.state.money == purse_before && after.state().looks_like(&before);
            let audience = if is_unnoticed { Audience::Host } else { Audience::Team(team_of(seat)?) };
            record(venue, seat, &after, audience, deeds(&after.room, &before, after.state(), &chosen))?;
            Ok(Change { told, after })
        })
    }

    /// The team shares one page of jottings.
    pub(crate) fn jot(&self, line: &str) -> Result<()> {
        self.edit(|saved| saved.jot(line))
    }

    pub(crate) fn strike_out(&self, jotting: &str) -> Result<()> {
        self.edit(|saved| {
            saved.strike_out(jotting);
            Ok(())
        })
    }

    fn edit(&self, change: impl FnOnce(&mut Saved) -> Result<()>) -> Result<()> {
        self.write_in_time(|venue, seat| {
            let mut after = venue.run_of(team_of(seat)?)?;
            if after.is_escaped() {
                return Err(Obstacle::Overtaken.into());
            }
            let count = after.jottings().len();
            change(&mut after.run.state)?;
            after.run.save(venue.tx)?;
            let added = after.jottings().get(count).cloned();
            let done = added.map(|words| Done { deed: Deed::Jotted, thing: None, words: Some(words) });
            record(venue, seat, &after, Audience::Team(team_of(seat)?), done)
        })
    }
}

fn subject(chosen: &Move) -> Option<ThingId> {
    match chosen {
        Move::Open(thing) | Move::Fight(thing) | Move::Use(_, thing) => Some(*thing),
        Move::Choose(thing, _) | Move::Answer(thing, _) | Move::Play(thing, _) => Some(*thing),
        Move::Hint(thing) => *thing,
        Move::Battle(_) | Move::Combine(..) | Move::Look(_) => None,
    }
}

fn require_fresh(venue: &Venue, seat: &SeatRow, run: &Snapshot, seen: Position, chosen: &Move) -> Result<()> {
    let (now, state) = (run.position(), run.state());
    if seen.run != now.run || !(seat.turn..=now.turn).contains(&seen.turn) {
        return Err(Refusal::Stale.into());
    }
    let is_overtaken = match chosen {
        Move::Open(_) | Move::Use(..) => false,
        Move::Battle(_) => !state.is_fighting() && seat.thing.is_some_and(|thing| state.is_done(thing_at(thing))),
        _ => subject(chosen).is_some_and(|thing| state.is_done(thing)),
    };
    if is_overtaken || run.is_escaped() {
        return Err(Obstacle::Overtaken.into());
    }
    if let Move::Answer(thing, _) | Move::Play(thing, _) = chosen
        && state.order_matters(run.room(), *thing)
        && let Some(last) = moves::latest(venue.tx, team_of(seat)?, stored(*thing), Deed::Step, 1)?.first()
        && last.turn > seen.turn
    {
        return Err(Refusal::Stale.into());
    }
    Ok(())
}

/// Money goes in and out of the run's own purse, and grades go to nobody.
fn settle(saved: &mut Saved, event: Event) -> Option<Told> {
    let (amount, reason) = match event {
        Event::Money { amount, reason, .. } => (amount, reason),
        Event::Battle(battle::Event::CoinsSpent(coins)) => (coins.negated(), Reason::Coins),
        Event::Grade(_) => return None,
        _ => return Some(Told::Story(event)),
    };
    saved.money = saved.money.saturating_add(amount);
    Some(Told::Receipt(Receipt::Moved { amount, reason, balance: saved.money }))
}

fn deeds(room: &Room, before: &State, after: &State, chosen: &Move) -> Vec<Done> {
    let on = |deed: Deed, thing: ThingId| Done { deed, thing: Some(thing), words: None };
    let wrong = |thing: ThingId, words: Option<String>| Done { words, ..on(Deed::Wrong, thing) };
    let is_wrong = after.wrong_answers() > before.wrong_answers();
    let mut done = Vec::from_iter(match *chosen {
        Move::Answer(thing, ref line) if is_wrong => Some(wrong(thing, Some(typed::excerpt(line)))),
        Move::Choose(thing, index) if is_wrong => Some(wrong(thing, before.option_keyword(room, thing, index))),
        Move::Answer(thing, _) | Move::Play(thing, _) if !after.is_done(thing) => Some(on(Deed::Step, thing)),
        Move::Open(thing) if !before.is_unsolved(room, thing) => {
            after.is_unsolved(room, thing).then(|| on(Deed::Opened, thing))
        }
        _ => after.hinted_since(before).map(|thing| on(Deed::Hint, thing)),
    });
    for thing in after.done_since(before) {
        done.push(on(if room.is_puzzle(thing) { Deed::Solved } else { Deed::Found }, thing));
    }
    if after.stage_number(room) > before.stage_number(room) {
        done.push(Done { deed: Deed::Arrived, thing: None, words: None });
    }
    done
}

/// What the seat has open goes into its own row, so that one player's battle holds up nobody else.
fn save(venue: &Venue, seat: &SeatRow, after: &mut Snapshot, thing: Option<u32>) -> Result<()> {
    let stance = after.run.state.room.put_down();
    let encoded = serde_json::to_string(&stance).map_err(|error| Failure::Io(error.to_string()))?;
    seats::note_move(venue.tx, seat.id, after.position().turn, thing, &encoded)?;
    after.run.save(venue.tx)?;
    after.run.state.room.take_up(stance);
    Ok(())
}

fn record(
    venue: &mut Venue,
    seat: &SeatRow,
    after: &Snapshot,
    audience: Audience,
    done: impl IntoIterator<Item = Done>,
) -> Result<()> {
    let (team, turn, at) = (team_of(seat)?, after.position().turn, venue.gathering.clock.used);
    let revision = venue.publish_move(audience)?;
    for Done { deed, thing, words } in done {
        let made = MoveRow { seat: seat.id, turn, deed, thing: thing.map(stored), words, at, revision };
        moves::insert(venue.tx, team, &made)?;
    }
    Ok(())
}
