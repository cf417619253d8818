//! An arcade game with a mark to reach. Falling short costs nothing, and a new game is set up.

use serde::{Deserialize, Serialize};

use crate::domain::{Dice, keywords};
use crate::games::{self, Move, bowling, cards, race};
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
            .and_then(|game| game.word(Game::from_keyword, Game::ALL.iter().map(|it| it.keyword())))
        else {
            fields.abandon();
            return None;
        };
        Some(match game {
            Game::Race => Self::Race { place: fields.optional("place").and_then(|it| it.number(1..=3)).unwrap_or(1) },
            Game::Cards => {
                Self::Cards { tries: fields.optional("tries").and_then(|it| it.number(12..=99)).unwrap_or(24) }
            }
            Game::Bowling => {
                let frames = fields.optional("frames").and_then(|it| it.number(1..=bowling::FRAMES)).unwrap_or(3);
                let score = fields.optional("score").and_then(|it| it.number(1..=MOST_PER_FRAME * u32::from(frames)));
                Self::Bowling { frames, score: score.unwrap_or(USUAL_PER_FRAME * u32::from(frames)) }
            }
        })
    }

    pub(super) fn generate(self, dice: &mut Dice) -> State {
        let setup = match self {
            Self::Race { .. } => games::Setup::Race(race::Setup::Field),
            Self::Cards { .. } => games::Setup::Cards(cards::Setup::Alone),
            Self::Bowling { frames, .. } => {
                games::Setup::Bowling(bowling::Setup { names: vec![BOWLER.to_owned()], frames, is_manual: false })
            }
        };
        State { game: games::State::new(setup, dice) }
    }

    /// No move means giving this game up for a new one.
    pub(in crate::room) fn play(
        self,
        state: &mut State,
        chosen: Option<Move>,
        dice: &mut Dice,
    ) -> Result<Played, Refusal> {
        let events = chosen.map(|chosen| state.game.apply(chosen, dice)).transpose()?.unwrap_or_default();
        let view = state.view();
        let is_reached = if chosen.is_some() { self.is_reached(&view) } else { Some(false) };
        if is_reached == Some(false) {
            *state = self.generate(dice);
        }
        Ok(Played { events, view, is_reached })
    }

    fn is_reached(self, view: &games::View) -> Option<bool> {
        match (self, view) {
            (Self::Race { place }, games::View::Race(race)) => Some(race.backed_place()? <= place),
            (Self::Cards { tries }, games::View::Cards(table)) => {
                (table.is_over || table.tally.tries >= tries).then_some(table.is_over)
            }
            (Self::Bowling { score, .. }, games::View::Bowling(lane)) => Some(lane.final_score()? >= score),
            _ => Some(false),
        }
    }
}

impl State {
    pub(super) fn view(&self) -> games::View {
        self.game.view()
    }

    /// For a walkthrough: tries every move on a copy, with the dice that the real one will get.
    pub(in crate::room) fn best_move(&self, dice: impl Fn() -> Dice) -> Option<Move> {
        let after = |chosen: Move| -> Option<(Vec<games::Event>, games::View)> {
            let mut copy = self.game.clone();
            Some((copy.apply(chosen, &mut dice()).ok()?, copy.view()))
        };
        match self.view() {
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
                let peek = |chosen: Move| match after(chosen)?.0.first()? {
                    games::Event::Cards(turned) => Some((chosen, turned.face)),
                    _ => None,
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
