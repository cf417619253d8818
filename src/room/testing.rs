//! A player without a screen or a database, for the tests of the room rules.

use super::challenge::{self, Form};
use super::{Event, Fault, Move, Purse, Refusal, Room, State, ThingId, battle, builtin, check, keyword, solve};
use crate::domain::{Dice, Language, Money, Seed, Text, Turn};
pub(crate) use crate::games::test_dice as dice;
use crate::games::{self, bowling, cards, race};

/// A room that has no error.
pub(crate) fn sound(source: &str) -> Room {
    let report = check(source);
    report.room.unwrap_or_else(|| panic!("{:#?}", report.problems))
}

/// The text of a room whose one thing is its exit, with these keys. `draws` is the `[draw]` table.
pub(super) fn one_puzzle(draws: &str, keys: &str) -> String {
    let stage = "[[stage]]\nid = 'hall'\ntext = 'A hall.'\n[[stage.thing]]\nid = 'door'\nname = 'Door'\nexit = true";
    format!("format = 1\nid = 'test'\ntitle = 'Test'\n[draw]\n{draws}\n{stage}\nhints = '{{answer}}'\n{keys}\n")
}

pub(super) fn faults(source: &str) -> Vec<Fault> {
    check(source).problems.into_iter().map(|problem| problem.fault).collect()
}

pub(super) fn builtin_rooms() -> impl Iterator<Item = Room> {
    builtin::all().map(|room| sound(room.source))
}

#[derive(Clone)]
pub(super) struct Player<'a> {
    pub(super) room: &'a Room,
    pub(super) state: State,
    seed: Seed,
    turn: Turn,
    pub(super) wallet: Money,
}

impl<'a> Player<'a> {
    pub(super) fn new(room: &'a Room, seed: u64) -> Self {
        Self {
            room,
            state: State::begin(room, &mut dice(seed)),
            seed: Seed::from_number(seed),
            turn: Turn(0),
            wallet: Money::ZERO,
        }
    }

    pub(super) fn make(&mut self, chosen: Move) -> Result<Vec<Event>, Refusal> {
        let events = self.state.apply(self.room, chosen, self.wallet, &mut Dice::new(self.seed, self.turn.next()))?;
        self.turn = self.turn.next();
        for event in &events {
            if let Event::Battle(battle::Event::CoinsSpent(coins)) = event {
                self.wallet = self.wallet.saturating_sub(*coins);
            } else if let Event::Money { amount, .. } = event {
                self.wallet = self.wallet.saturating_add(*amount);
            }
        }
        Ok(events)
    }

    pub(super) fn solution(&self, id: ThingId) -> Option<Text> {
        self.room.thing(id)?.rules()?.solution(self.state.instance(self.room, id))
    }

    pub(super) fn walkthrough(&self, language: Language) -> Option<Vec<String>> {
        solve(
            self.room,
            self.state.clone(),
            self.seed,
            self.turn,
            Purse { balance: self.wallet, ..Purse::default() },
            language,
        )
    }

    /// Makes the challenge's own moves until it is done. None if it is not open.
    pub(super) fn solve_open_puzzle(&mut self, id: ThingId, language: Language) -> Option<()> {
        self.state.unsolved_puzzle(self.room, id)?;
        while !self.state.done.contains(&id) {
            let dice = || Dice::new(self.seed, self.turn.next());
            let step = self.room.thing(id)?.rules()?.next_step(self.state.instance(self.room, id), language, &dice)?;
            self.make(if self.state.encounter.is_some() { Move::Battle(battle::Move::Throw) } else { step.chosen })
                .ok()?;
        }
        Some(())
    }

    /// Types lines as at the prompts, knowing only what the view shows.
    pub(super) fn follow(&mut self, lines: &[String]) {
        let mut at_puzzle = None;
        let mut lines = lines.iter().filter(|line| *line != keyword::RETRACE);
        while let Some(line) = lines.next() {
            let view = self.state.view(self.room).expect("the walkthrough goes on after the escape");
            if Some(line.as_str()) == self.room.items_keyword() {
                let carried = |line: &String| view.items.iter().find(|item| item.keyword == *line).map(|item| item.id);
                // The lines may stop half-way through the menu of items.
                let Some((item, target)) = lines.next().zip(lines.next()) else { return };
                let item = carried(item).unwrap();
                let listed =
                    || view.things.iter().chain(&view.behind).find(|thing| thing.keyword == *target).unwrap().id;
                self.make(
                    carried(target).map_or_else(|| Move::Use(item, listed()), |other| Move::Combine(item, other)),
                )
                .unwrap();
                continue;
            }
            let chosen = match (
                self.state.battle(self.room),
                at_puzzle.and_then(|id| self.state.unsolved_puzzle(self.room, id)),
            ) {
                (Some(_), _) if line == keyword::THROW => Move::Battle(battle::Move::Throw),
                (Some(_), _) if line == keyword::GUARD => Move::Battle(battle::Move::Guard),
                (Some(battle), _) => {
                    let missile =
                        battle.duel.unwrap().at_hand.into_iter().find(|missile| missile.keyword == *line).unwrap();
                    Move::Battle(battle::Move::ThrowObject(missile.object))
                }
                (None, Some(puzzle)) => match puzzle.challenge {
                    challenge::View::Choice(options) => {
                        Move::Choose(puzzle.id, options.iter().position(|(keyword, _)| keyword == line).unwrap())
                    }
                    challenge::View::Battle => Move::Fight(puzzle.id),
                    challenge::View::Arcade(_, game) => {
                        Move::Play(puzzle.id, game_moves(&game).into_iter().find(|chosen| chosen.to_string() == *line))
                    }
                    challenge::View::Lock(_)
                    | challenge::View::Cipher(..)
                    | challenge::View::Amount { .. }
                    | challenge::View::Matching { .. }
                    | challenge::View::Selection(_)
                    | challenge::View::Order(..)
                    | challenge::View::Nonogram(..)
                    | challenge::View::Grille(_)
                    | challenge::View::Maze(_)
                    | challenge::View::Switches(_)
                    | challenge::View::Codebreaker(_) => Move::Answer(puzzle.id, line.clone()),
                },
                (None, None) => {
                    at_puzzle = view
                        .things
                        .iter()
                        .chain(&view.behind)
                        .find(|thing| thing.keyword == *line)
                        .map(|thing| thing.id);
                    Move::Open(at_puzzle.unwrap_or_else(|| panic!("{line} is not listed")))
                }
            };
            self.make(chosen).unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
        }
    }

    /// Mostly blunders, but now and then takes a right step, so that late stages are reached too.
    pub(super) fn blunder(&mut self, whim: &mut Dice) {
        if self.state.is_escaped(self.room) {
            return;
        }
        let puzzle = last_opened(self.room, &self.state);
        let right = puzzle.and_then(|puzzle| Some(Move::Answer(puzzle.id, self.solution(puzzle.id)?.ko)));
        let chosen = right.filter(|_| whim.below(3) == 0).unwrap_or_else(|| random_move(self.room, &self.state, whim));
        let before = self.state.clone();
        if self.make(chosen).is_err() {
            assert_eq!(self.state, before, "a refused move changed the state");
        }
        assert!(self.state.done.is_superset(&before.done) && self.state.notes.starts_with(&before.notes));
    }
}

fn last_opened(room: &Room, state: &State) -> Option<super::OpenPuzzle> {
    state.unsolved_puzzle(room, state.focus?)
}

/// Anything that the screen offers, and guesses of the right form.
pub(crate) fn random_move(room: &Room, state: &State, whim: &mut Dice) -> Move {
    let (view, puzzle) = (state.view(room).unwrap(), last_opened(room, state));
    if state.is_fighting() {
        let blows = [battle::Move::Throw, battle::Move::Guard, battle::Move::ThrowObject(whim.below(4))];
        return Move::Battle(*whim.pick(&blows).unwrap());
    }
    let things: Vec<_> = view.things.iter().chain(&view.behind).map(|thing| thing.id).collect();
    let Some(puzzle) = puzzle.as_ref().filter(|_| whim.below(4) > 0) else {
        return if whim.below(10) == 0 { Move::Hint(None) } else { Move::Open(*whim.pick(&things).unwrap()) };
    };
    let mut digits = |count: usize| (0..count).map(|_| whim.below(10).to_string()).collect::<String>();
    match &puzzle.challenge {
        challenge::View::Choice(options) => Move::Choose(puzzle.id, whim.below(options.len())),
        challenge::View::Battle => Move::Fight(puzzle.id),
        challenge::View::Arcade(_, game) => Move::Play(puzzle.id, whim.pick(&game_moves(game)).copied()),
        challenge::View::Lock(Form::Digits(count)) => Move::Answer(puzzle.id, digits(*count)),
        challenge::View::Switches(_) | challenge::View::Amount { .. } | challenge::View::Selection(_) => {
            Move::Answer(puzzle.id, digits(1))
        }
        challenge::View::Matching { prompts, .. } => Move::Answer(puzzle.id, digits(prompts.len())),
        challenge::View::Codebreaker(view) => Move::Answer(puzzle.id, digits(view.digits)),
        challenge::View::Order(view, _) => Move::Answer(puzzle.id, view.labels.join(" ")),
        challenge::View::Nonogram(view, _) => Move::Answer(puzzle.id, digits(view.width.div_ceil(4))),
        challenge::View::Maze(_) => Move::Answer(puzzle.id, "URDL"[whim.below(4)..].to_owned()),
        challenge::View::Lock(_) | challenge::View::Cipher(..) | challenge::View::Grille(_) => {
            Move::Answer(puzzle.id, "guess".to_owned())
        }
    }
}

fn game_moves(view: &games::View) -> Vec<games::Move> {
    match view {
        games::View::Race(race) => (0..race.cars.len()).map(|car| games::Move::Race(race::Move::Back(car))).collect(),
        games::View::Cards(_) => cards::Spot::all().map(|spot| games::Move::Cards(cards::Move(spot))).collect(),
        games::View::Bowling(_) => {
            bowling::Throw::all().map(|throw| games::Move::Bowling(bowling::Move::Roll(throw))).collect()
        }
    }
}
