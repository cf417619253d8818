//! The engine: one move of one run. Progress is only ever added to the state, never taken away.

use super::battle::{self, Ending};
use super::challenge::{Consequence, Rules, Verdict};
use super::draw::Drawn;
use super::event::{Event, Move};
use super::model::Room;
use super::parts::{Effects, ThingId};
use super::refusal::Refusal;
use super::state::{Encounter, Note, State};
use super::template::Template;
use crate::domain::{Dice, Money, Reason};

impl State {
    /// `wallet` is the player's balance, out of which a battle's coins are thrown.
    pub(crate) fn apply(
        &mut self,
        room: &Room,
        chosen: Move,
        wallet: Money,
        dice: &mut Dice,
    ) -> Result<Vec<Event>, Refusal> {
        if self.is_escaped(room) || self.encounter.is_some() != matches!(chosen, Move::Battle(_)) {
            return Err(Refusal::NotNow);
        }
        let mut resolver = Resolver { room, state: self, dice, events: Vec::new() };
        match chosen {
            Move::Open(thing) => resolver.open(thing)?,
            Move::Choose(thing, option) => {
                let consequences = resolver.unsolved(thing)?.choose(resolver.state.instance(room, thing), option)?;
                resolver.follow(thing, consequences);
            }
            Move::Answer(thing, typed) => resolver.answer(thing, &typed)?,
            Move::Play(thing, chosen) => {
                let instance = resolver.state.instance(room, thing);
                let consequences = resolver.unsolved(thing)?.play(instance, chosen, resolver.dice)?;
                resolver.follow(thing, consequences);
            }
            Move::Fight(thing) => resolver.follow(thing, resolver.unsolved(thing)?.fight()?),
            Move::Battle(blow) => resolver.battle(blow, wallet).ok_or(Refusal::NotNow)?,
            Move::Use(item, thing) => resolver.use_on(item, thing).ok_or(Refusal::NotNow)??,
            Move::Combine(one, other) => resolver.combine(one, other).ok_or(Refusal::NotNow)??,
            Move::Look(item) => resolver.look(item).ok_or(Refusal::NotNow)?,
            Move::Hint(thing) => resolver.hint(thing)?,
        }
        Ok(resolver.events)
    }
}

/// One move being worked out.
struct Resolver<'a> {
    room: &'a Room,
    state: &'a mut State,
    dice: &'a mut Dice,
    events: Vec<Event>,
}

impl<'a> Resolver<'a> {
    fn open(&mut self, id: ThingId) -> Result<(), Refusal> {
        let thing = self.room.thing(id).filter(|thing| self.state.is_listed(thing)).ok_or(Refusal::NotNow)?;
        if !self.state.can_open(thing) {
            if !self.read(Note::Locked(id)) {
                self.events.push(Event::Blocked);
            }
            return Ok(());
        }
        self.state.seen.insert(id);
        if self.state.done.contains(&id) {
            // A solved puzzle's question would only confuse, if there is something else to say.
            if thing.challenge.is_none() || thing.after.is_none() {
                self.read(self.state.current_text(thing));
            }
            self.read(Note::After(id));
            return Ok(());
        }
        self.read(self.state.current_text(thing));
        match thing.rules() {
            Some(rules) => {
                self.state.focus = Some(id);
                self.events.extend(rules.opening());
            }
            None => self.finish(id),
        }
        Ok(())
    }

    /// None unless the item is held and the thing is listed.
    fn use_on(&mut self, item: ThingId, id: ThingId) -> Option<Result<(), Refusal>> {
        self.state.holds(self.room, item)?;
        let thing = self.room.thing(id).filter(|thing| self.state.is_listed(thing))?;
        if !thing.uses.contains(&item) || self.state.used.contains(&(item, id)) {
            self.events.push(Event::NoUse);
            return Some(Ok(()));
        }
        Some(if self.state.is_in_reach(thing) { self.fit(&[item], id) } else { self.open(id) })
    }

    /// None unless both are held.
    fn combine(&mut self, one: ThingId, other: ThingId) -> Option<Result<(), Refusal>> {
        self.state.holds(self.room, one).and(self.state.holds(self.room, other))?;
        let Some(made) = self.state.combination(self.room, one, other) else {
            self.events.push(Event::NoUse);
            return Some(Ok(()));
        };
        Some(self.fit(&[one, other], made))
    }

    fn fit(&mut self, items: &[ThingId], id: ThingId) -> Result<(), Refusal> {
        let thing = &self.room.things[id.0];
        self.state.used.extend(items.iter().map(|item| (*item, id)));
        match (self.state.can_open(thing), &thing.challenge) {
            (true, None) => return self.open(id),
            (true, Some(_)) => self.events.push(Event::Unlocked(thing.name.clone())),
            (false, _) => self.events.push(Event::PartlyFitted),
        }
        Ok(())
    }

    /// An item with no words of its own shows those that came with it.
    fn look(&mut self, item: ThingId) -> Option<()> {
        let thing = self.state.holds(self.room, item)?;
        [Note::Look(item), Note::After(item), self.state.current_text(thing)]
            .into_iter()
            .any(|note| self.read(note))
            .then_some(())
    }

    fn answer(&mut self, id: ThingId, typed: &str) -> Result<(), Refusal> {
        let consequences = match self.unsolved(id)?.judge(self.state.instance(self.room, id), typed)? {
            Verdict::Right => vec![Consequence::Tell(Event::Solved), Consequence::Finish],
            Verdict::Invited(consequences) => consequences,
            Verdict::NotYet(puzzle) => vec![Consequence::Save(puzzle)],
            Verdict::Wrong { identity, consequences } => {
                if !self.state.note_tried(id, &identity) {
                    return Err(Refusal::Repeated);
                }
                self.slip(id);
                consequences
            }
        };
        self.follow(id, consequences);
        Ok(())
    }

    fn follow(&mut self, id: ThingId, consequences: Vec<Consequence>) {
        for consequence in consequences {
            match consequence {
                Consequence::Tell(event) => self.events.push(event),
                Consequence::Read(note) => drop(self.read(note)),
                Consequence::Slip => self.slip(id),
                Consequence::Effects(effects, key) => {
                    self.take_effect(effects, format!("thing/{}/{key}", self.room.things[id.0].id))
                }
                Consequence::Battle { monster, is_way_on } => self.meet(monster, is_way_on.then_some(id)),
                Consequence::Save(puzzle) => drop(self.state.puzzles.insert(id, puzzle)),
                Consequence::Finish => self.finish(id),
                Consequence::Pass => self.close(id, false),
            }
        }
    }

    fn battle(&mut self, blow: battle::Move, wallet: Money) -> Option<()> {
        let encounter = self.state.encounter.as_mut()?;
        let monster = self.room.monsters.get(encounter.monster)?;
        let drawn = Drawn { draws: &self.room.draws, rolls: &self.state.rolls };
        self.events
            .extend(encounter.battle.apply(monster, drawn, blow, wallet, self.dice)?.into_iter().map(Event::Battle));
        let (Some(ending), opens) = (encounter.battle.ending(), encounter.opens) else { return Some(()) };
        self.state.encounter = None;
        match ending {
            Ending::Won => {
                self.narrate(&monster.won);
                self.settle(monster.bounty, Reason::Bounty, format!("monster/{}", monster.id));
                self.give_grade(monster.grade);
            }
            Ending::Lost => self.narrate(&monster.duel.as_ref()?.lost),
        }
        if let Some(thing) = opens {
            self.finish(thing);
        }
        Some(())
    }

    /// A hint is a slip the first time it is read. The last one can be asked for again for free.
    fn hint(&mut self, asked: Option<ThingId>) -> Result<(), Refusal> {
        if let Some(id) = asked {
            self.unsolved(id)?;
        }
        let Some((id, thing)) = self.state.hint_subject(self.room, asked) else {
            let unseen = self.state.unseen(self.room).map(|thing| thing.name.clone());
            self.events.push(Event::NoHint { unseen });
            return Ok(());
        };
        let taken = self.state.hints.entry(id).or_default();
        let index = (*taken as usize).min(thing.hints.len() - 1);
        *taken = index as u32 + 1;
        self.read(Note::Hint(id, index));
        Ok(())
    }

    /// A puzzle that the player has opened and not yet solved.
    fn unsolved(&self, id: ThingId) -> Result<&'a dyn Rules, Refusal> {
        let is_open = self.state.seen.contains(&id) && !self.state.done.contains(&id);
        self.room.thing(id).filter(|_| is_open).and_then(|thing| thing.rules()).ok_or(Refusal::NotNow)
    }

    fn finish(&mut self, id: ThingId) {
        self.close(id, true);
    }

    fn close(&mut self, id: ThingId, is_earned: bool) {
        let Some(thing) = self.room.thing(id) else { return };
        self.state.done.insert(id);
        self.state.tried.remove(&id);
        self.state.focus.take_if(|focus| *focus == id);
        self.read(Note::After(id));
        self.events.extend(thing.item.clone().map(Event::Found));
        if is_earned {
            self.take_effect(&thing.effects, format!("thing/{}", thing.id));
        }
        let Some(stage) = self.room.stages.get(self.state.stage) else { return };
        if stage.exit == Some(id) {
            self.lead_on();
        } else if let Some(change) = self.state.latest(&stage.later).filter(|change| stage.later[*change].once == id) {
            self.narrate(&stage.later[change].text);
        }
    }

    fn lead_on(&mut self) {
        self.state.stage += 1;
        self.state.focus = None;
        if !self.state.is_escaped(self.room) {
            self.state.notes.push(Note::Stage(self.state.stage));
            self.events.extend(self.state.arrival(self.room).map(Event::Arrived));
            return;
        }
        if let Some(ending) = &self.room.ending {
            self.narrate(ending);
        }
        self.events.push(Event::Escaped);
        self.settle(self.room.prize, Reason::RoomPrize, "prize".to_owned());
    }

    fn meet(&mut self, index: usize, opens: Option<ThingId>) {
        let Some(monster) = self.room.monsters.get(index) else { return };
        let battle = battle::State::begin(monster, &self.state.done, self.dice);
        self.state.encounter = Some(Encounter { monster: index, opens, battle });
        self.narrate(&monster.text);
    }

    fn take_effect(&mut self, effects: &Effects, key: String) {
        if let Some(range) = &effects.money {
            let amount = Money::won(self.dice.between(range.clone()));
            self.settle(amount, Reason::Story, key);
        }
        self.give_grade(effects.grade);
    }

    /// Each gain or loss happens once per run. The wallet also stops a gain that another run paid.
    fn settle(&mut self, amount: Money, reason: Reason, key: String) {
        let once_key = (amount > Money::ZERO).then(|| format!("room:{}:{key}", self.room.id));
        if amount != Money::ZERO && self.state.settled.insert(key) {
            self.events.push(Event::Money { amount, reason, once_key });
        }
    }

    fn give_grade(&mut self, index: Option<usize>) {
        if let Some(given) = index.and_then(|index| self.room.grades.get(index)) {
            self.events.push(Event::Grade(given.grade.clone()));
        }
    }

    fn slip(&mut self, id: ThingId) {
        let count = self.state.wrong.entry(id).or_default();
        *count = count.saturating_add(1);
    }

    /// Shows a note and keeps it. Returns false if the author wrote nothing there.
    fn read(&mut self, note: Note) -> bool {
        let Some(passage) = self.state.passage(self.room, note) else { return false };
        if !self.state.notes.contains(&note) {
            self.state.notes.push(note);
        }
        self.events.push(Event::Read(passage));
        true
    }

    fn narrate(&mut self, template: &Template) {
        self.events.push(Event::Narrated(self.state.drawn(self.room).fill(template)));
    }
}
