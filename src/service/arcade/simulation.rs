//! Seeded players, and the table of their winnings in `docs/arcade.md`. They see what a person
//! sees: views and events.

use super::{Mode, stakes};
use crate::domain::{Dice, Money};
use crate::games::bowling::{self, Power, Throw};
use crate::games::cards::{self, Cell, Memory, Spot, Strength};
use crate::games::{Event, Move, Setup, State, View, race, test_dice};

const GAMES: i64 = 2_000;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Skill {
    Random,
    /// The first car every time, or Enter for every ball.
    Blind,
    Good,
}

pub(super) struct Bot {
    skill: Skill,
    memory: Memory,
    /// How far each ball arrived from its aim.
    strays: Vec<f64>,
}

impl Bot {
    pub(super) fn new(skill: Skill) -> Self {
        Self { skill, memory: Memory::new(Strength::Hard), strays: Vec::new() }
    }

    pub(super) fn watch(&mut self, events: &[Event]) {
        for event in events {
            match event {
                Event::Cards(event) => self.memory.watch(event),
                Event::Bowling(bowling::Event::Bowled { path: Some(path), .. }) => {
                    self.strays.push((path.arrived - path.throw.aim).into());
                }
                _ => {}
            }
        }
    }

    pub(super) fn choose(&self, view: &View, dice: &mut Dice) -> Move {
        match view {
            View::Race(view) => Move::Race(race::Move::Back(self.car(view, dice))),
            View::Cards(view) => Move::Cards(cards::Move(self.card(view, dice))),
            View::Bowling(view) => Move::Bowling(bowling::Move::Roll(self.throw(view, dice))),
        }
    }

    fn car(&self, view: &race::View, dice: &mut Dice) -> usize {
        let worth =
            |car: &usize| view.cars[*car].odds.map(|odds| u32::from(odds.chance_percent) * u32::from(odds.pays_tenths));
        match self.skill {
            Skill::Random => dice.below(view.cars.len()),
            Skill::Blind => 0,
            Skill::Good => (0..view.cars.len()).max_by_key(worth).unwrap(),
        }
    }

    fn card(&self, view: &cards::View, dice: &mut Dice) -> Spot {
        if self.skill == Skill::Good {
            return self.memory.choose(view, dice).unwrap();
        }
        *dice.pick(&Spot::all().filter(|&spot| view.cell(spot) == Cell::Down).collect::<Vec<_>>()).unwrap()
    }

    fn throw(&self, view: &bowling::View, dice: &mut Dice) -> Throw {
        let plain = view.rack.unwrap().plain_throw();
        let drift = (self.strays.iter().sum::<f64>() / self.strays.len().max(1) as f64).round() as i8;
        let power = if view.rack.unwrap().count() > 2 { Power::Normal } else { Power::Soft };
        match self.skill {
            Skill::Random => Throw { aim: dice.between(-9..=9) as i8, power: *dice.pick(Power::ALL).unwrap() },
            Skill::Blind => plain,
            Skill::Good => Throw { aim: (plain.aim - drift).clamp(-9, 9), power },
        }
    }
}

pub(super) fn solo_bowling() -> Setup {
    Setup::Bowling(bowling::Setup { names: vec!["mina".into()], frames: bowling::FRAMES, is_manual: false })
}

/// The mean prize less the fee, to the nearest hundred won.
fn winnings(setup: &Setup, skill: Skill) -> i64 {
    let mut dice = test_dice(1);
    let mut prizes = 0;
    for _ in 0..GAMES {
        let (mut game, mut bot) = (State::new(setup.clone(), &mut dice), Bot::new(skill));
        prizes += loop {
            let view = game.view();
            if let Some(outcome) = view.outcome() {
                break stakes::prize(outcome).as_won();
            }
            let chosen = bot.choose(&view, &mut dice);
            bot.watch(&game.apply(chosen, &mut dice).unwrap());
        };
    }
    (prizes / GAMES + 50) / 100 * 100 - Mode::of(setup).stakes().unwrap().1.as_won()
}

#[track_caller]
fn check(game: &str, setup: Setup, skills: &[Skill]) {
    let mut row = format!("| {game} |");
    for skill in [Skill::Random, Skill::Blind, Skill::Good] {
        if skills.contains(&skill) {
            let won = winnings(&setup, skill);
            assert_eq!(won > 0, skill == Skill::Good, "{row} {won}");
            row += &format!(" {}{} |", if won > 0 { "+" } else { "" }, Money::won(won));
        } else {
            row += " |";
        }
    }
    let manual = std::fs::read_to_string("docs/arcade.md").unwrap();
    assert!(manual.contains(&row), "docs/arcade.md lacks {row}");
}

#[test]
fn the_race_pays_what_the_manual_says() {
    check("Car race", Setup::Race(race::Setup::Field), &[Skill::Random, Skill::Blind, Skill::Good]);
}

#[test]
fn cards_alone_pay_what_the_manual_says() {
    check("Cards alone", Setup::Cards(cards::Setup::Alone), &[Skill::Random, Skill::Good]);
}

#[test]
fn the_computer_pays_what_the_manual_says() {
    for &strength in Strength::ALL {
        let game = format!("Cards against `{}`", strength.keyword());
        check(&game, Setup::Cards(cards::Setup::Computer(strength)), &[Skill::Random, Skill::Good]);
    }
}

#[test]
fn bowling_pays_what_the_manual_says() {
    check("Bowling", solo_bowling(), &[Skill::Random, Skill::Blind, Skill::Good]);
}
