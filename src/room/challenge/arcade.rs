//! An arcade game with a mark to reach. Falling short costs nothing, and a new game is set up.
//! Luck must never bar the way out, so one loss also opens a way past.

use serde::{Deserialize, Serialize};

use super::{Consequence, Form, Instance, Puzzle, Rules, Shares, Step, View};
use crate::domain::{Dice, Language, Text, keywords};
use crate::games::{self, Move, bowling, cards, race};
use crate::room::draw::Drawn;
use crate::room::event::{self, Event};
use crate::room::reader::Node;
use crate::room::refusal::Refusal;

/// Half of a perfect frame, which a player who has learnt the lane can keep up.
const MOST_PER_FRAME: u32 = 15;
const USUAL_PER_FRAME: u32 = 7;
/// A name for the scoreboard that needs no translation.
const BOWLER: &str = "1P";

keywords! {
    enum Game {
        Race = "race",
        Cards = "cards",
        Bowling = "bowling",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Arcade {
    Race { place: usize },
    Cards { tries: u32 },
    Bowling { frames: u8, score: u32 },
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    game: games::State,
    /// A game has been played out and lost.
    #[serde(default)]
    has_lost: bool,
}

/// The mark, as it stands in one run.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Gate {
    pub(crate) mark: Arcade,
    /// Whether the player may go past without winning, by its only choice.
    pub(crate) can_pass: bool,
}

/// What one move did.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Played {
    pub(crate) events: Vec<games::Event>,
    pub(crate) view: games::View,
    /// Whether the mark was reached, once that is settled.
    pub(crate) is_reached: Option<bool>,
}

impl Arcade {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let Some(game) = fields
            .required("game")
            .and_then(|game| game.word(Game::from_keyword, Game::ALL.iter().map(|game| game.keyword())))
        else {
            fields.abandon();
            return None;
        };
        Some(match game {
            Game::Race => {
                Self::Race { place: fields.optional("place").and_then(|place| place.number(1..=3)).unwrap_or(1) }
            }
            Game::Cards => {
                Self::Cards { tries: fields.optional("tries").and_then(|tries| tries.number(12..=99)).unwrap_or(24) }
            }
            Game::Bowling => {
                let frames =
                    fields.optional("frames").and_then(|frames| frames.number(1..=bowling::FRAMES)).unwrap_or(3);
                let score =
                    fields.optional("score").and_then(|score| score.number(1..=MOST_PER_FRAME * u32::from(frames)));
                Self::Bowling { frames, score: score.unwrap_or(USUAL_PER_FRAME * u32::from(frames)) }
            }
        })
    }

    fn set_up(self, dice: &mut Dice) -> State {
        let setup = match self {
            Self::Race { .. } => games::Setup::Race(race::Setup::Field),
            Self::Cards { .. } => games::Setup::Cards(cards::Setup::Alone),
            Self::Bowling { frames, .. } => {
                games::Setup::Bowling(bowling::Setup { names: vec![BOWLER.to_owned()], frames, is_manual: false })
            }
        };
        State { game: games::State::new(setup, dice), has_lost: false }
    }

    fn is_reached(self, view: &games::View) -> Option<bool> {
        match (self, view) {
            (Self::Race { place }, games::View::Race(race)) => Some(race.backed_place()? <= place),
            (Self::Cards { tries }, games::View::Cards(table)) => {
                (table.is_over || table.tally.tries >= tries).then_some(table.is_over)
            }
            (Self::Bowling { score, .. }, games::View::Bowling(lane)) => Some(lane.final_score()? >= score),
            // A saved game of another kind is replaced.
            (Self::Race { .. } | Self::Cards { .. } | Self::Bowling { .. }, _) => Some(false),
        }
    }
}

impl Rules for Arcade {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<View> {
        let state = state(instance.puzzle)?;
        Some(View::Arcade(Gate { mark: *self, can_pass: state.has_lost }, state.game.view()))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        None
    }

    fn solution(&self, _: Instance) -> Option<Text> {
        None
    }

    fn has_solution(&self) -> bool {
        false
    }

    fn next_step(&self, instance: Instance, _: Language, dice: &dyn Fn() -> Dice) -> Option<Step> {
        let best = state(instance.puzzle)?.best_move(dice)?;
        Some(Step { chosen: event::Move::Play(instance.id, Some(best)), line: best.to_string() })
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle::Arcade(self.set_up(dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some()
    }

    fn opening(&self) -> Option<Event> {
        Some(Event::GameReady)
    }

    fn choose(&self, instance: Instance, _: usize) -> Result<Vec<Consequence<'_>>, Refusal> {
        state(instance.puzzle).filter(|state| state.has_lost).ok_or(Refusal::NotNow)?;
        Ok(vec![Consequence::Tell(Event::Passed), Consequence::Pass])
    }

    /// No move means giving this game up for a new one.
    fn play(&self, instance: Instance, chosen: Option<Move>, dice: &mut Dice) -> Result<Vec<Consequence<'_>>, Refusal> {
        let mut state = state(instance.puzzle).ok_or(Refusal::NotNow)?.clone();
        let events = chosen.map(|chosen| state.game.apply(chosen, dice)).transpose()?.unwrap_or_default();
        let view = state.game.view();
        let is_reached = if chosen.is_some() { self.is_reached(&view) } else { Some(false) };
        let mut consequences = vec![Consequence::Tell(Event::Played(Played { events, view, is_reached }))];
        match is_reached {
            Some(true) => consequences.push(Consequence::Finish),
            Some(false) => {
                state = State { has_lost: state.has_lost || chosen.is_some(), ..self.set_up(dice) };
                consequences.push(Consequence::Tell(Event::GameReady));
            }
            None => {}
        }
        consequences.push(Consequence::Save(Puzzle::Arcade(state)));
        Ok(consequences)
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Arcade(state) = puzzle? { Some(state) } else { None }
}

impl State {
    /// For a walkthrough: tries every move on a copy, with the dice that the real one will get.
    fn best_move(&self, dice: impl Fn() -> Dice) -> Option<Move> {
        let after = |chosen: Move| -> Option<(Vec<games::Event>, games::View)> {
            let mut copy = self.game.clone();
            Some((copy.apply(chosen, &mut dice()).ok()?, copy.view()))
        };
        match self.game.view() {
            games::View::Race(race) => {
                (0..race.cars.len()).map(|car| Move::Race(race::Move::Back(car))).max_by_key(|chosen| {
                    match after(*chosen) {
                        Some((_, games::View::Race(race))) => race.backed_car().map(|car| car.position),
                        _ => None,
                    }
                })
            }
            games::View::Bowling(_) => {
                let throws = bowling::Throw::all().map(|throw| Move::Bowling(bowling::Move::Roll(throw)));
                throws.min_by_key(|chosen| match after(*chosen).as_ref().and_then(|(events, _)| events.first()) {
                    Some(games::Event::Bowling(bowling::Event::Bowled { path: Some(path), .. })) => path.after.count(),
                    _ => u8::MAX,
                })
            }
            games::View::Cards(table) => {
                let peek = |chosen: Move| {
                    let (events, _) = after(chosen)?;
                    let games::Event::Cards(turned) = events.first()? else { return None };
                    Some((chosen, turned.face))
                };
                let down: Vec<(Move, u8)> =
                    cards::Spot::all().filter_map(|spot| peek(Move::Cards(cards::Move(spot)))).collect();
                let is_wanted = |face: u8| match table.turned() {
                    Some((_, up)) => face == up,
                    None => down.iter().filter(|(_, other)| *other == face).count() > 1,
                };
                down.iter().find(|(_, face)| is_wanted(*face)).or(down.first()).map(|(chosen, _)| *chosen)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::ThingId;
    use crate::room::testing::{Player, one_puzzle, sound};

    #[test]
    fn a_game_that_is_played_out_and_lost_opens_a_way_past_without_its_prize() {
        let source = one_puzzle("", "text = 'Go'\nmoney = 500\narcade.game = 'race'").replace("{answer}", "Bet");
        let (room, door) = (sound(&source), ThingId(0));
        let mut passed = 0;
        for seed in 0..20 {
            let mut player = Player::new(&room, seed);
            player.make(event::Move::Open(door)).unwrap();
            player.make(event::Move::Play(door, None)).unwrap();
            assert_eq!(player.make(event::Move::Choose(door, 0)), Err(Refusal::NotNow));
            player.make(event::Move::Play(door, Some(Move::Race(race::Move::Back(0))))).unwrap();
            if !player.state.is_escaped(&room) {
                player.make(event::Move::Play(door, None)).unwrap();
                player.make(event::Move::Choose(door, 0)).unwrap();
                assert!(player.state.is_escaped(&room) && player.state.slips() == 0 && player.wallet.as_won() == 0);
                passed += 1;
            }
        }
        assert!(passed > 5);
    }
}
