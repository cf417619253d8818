//! Ten-pin bowling: rolled on a lane, or recorded from a real game.

mod lane;
mod sheet;
#[cfg(test)]
mod tests;
pub(crate) mod written;

use serde::{Deserialize, Serialize};
use thiserror::Error;

use self::lane::Lane;
pub(crate) use self::lane::{GUTTER, PIN_PLACES, Power, Rack, Throw, WIDEST_AIM};
pub(crate) use self::sheet::{Ball, Frame, Mark, Next, Sheet};
use super::names;
use crate::domain::Dice;

pub(crate) const NAMES: names::Rules = names::Rules { count: 1..=6, longest: 16, allows_spaces: true };
pub(crate) const FRAMES: u8 = 10;
pub(crate) const PINS: u8 = 10;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Setup {
    pub(crate) names: Vec<String>,
    /// From 1 to [`FRAMES`]. The last is played as a tenth frame.
    pub(crate) frames: u8,
    /// Whether balls are typed in instead of rolled.
    pub(crate) is_manual: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct State {
    players: Vec<Player>,
    frames: u8,
    /// None when the score of a real game is kept.
    lane: Option<Lane>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct Player {
    name: String,
    /// The pins felled by each ball.
    balls: Vec<u8>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Move {
    Roll(Throw),
    Record(Ball),
    /// Takes back the last recorded ball.
    Undo,
}

/// `player` is an index into the view's players.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Event {
    Bowled { before: View, player: usize, mark: Mark, path: Option<Path> },
    Undone { player: usize },
}

/// How a rolled ball went: all that a player has to learn the lane from.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Path {
    pub(crate) throw: Throw,
    /// Where it reached the pins, on the scale of the aim.
    pub(crate) arrived: i8,
    pub(crate) before: Rack,
    pub(crate) after: Rack,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) players: Vec<(String, Sheet)>,
    /// The index of the player who is up, and their ball. None once the game is over.
    pub(crate) up: Option<(usize, Next)>,
    /// The pins standing. None when the score of a real game is kept.
    pub(crate) rack: Option<Rack>,
}

/// Frames count from 1.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
pub(crate) enum Refusal {
    #[error("frame {frame}: more pins than the {standing} standing")]
    TooManyPins { frame: usize, standing: u8 },
    #[error("frame {frame}: a strike with a second ball")]
    LateStrike { frame: usize },
    #[error("frame {frame}: a spare with a first ball")]
    EarlySpare { frame: usize },
    #[error("a ball after frame {frame} has ended the game")]
    AfterTheEnd { frame: usize },
    #[error("frame {frame}: {text} is not a mark")]
    NotAMark { frame: usize, text: String },
    #[error("frame {frame}: {text} is not a number")]
    NotANumber { frame: usize, text: String },
    #[error("not an aim and a power")]
    NotAThrow,
    #[error("the aim is off the lane")]
    AimTooWide,
    #[error("no ball to take back")]
    NothingToUndo,
    #[error("balls are either all rolled or all recorded")]
    WrongKindOfBall,
}

impl State {
    pub(super) fn new(setup: Setup, dice: &mut Dice) -> Self {
        Self {
            players: setup.names.into_iter().map(|name| Player { name, balls: Vec::new() }).collect(),
            frames: setup.frames.clamp(1, FRAMES),
            lane: (!setup.is_manual).then(|| Lane::new(dice)),
        }
    }

    pub(super) fn apply(&mut self, chosen: Move, dice: &mut Dice) -> Result<Event, Refusal> {
        let before = self.view();
        let (player, next) = before.up.ok_or(Refusal::AfterTheEnd { frame: self.frames.into() })?;
        let (pins, path) = match (chosen, &mut self.lane) {
            (Move::Roll(throw), Some(lane)) => {
                let path = lane.roll(throw, next, dice)?;
                (path.before.count().saturating_sub(path.after.count()).min(next.standing), Some(path))
            }
            (Move::Record(ball), None) => (next.pins_of(ball)?, None),
            (Move::Undo, None) => return self.undo(),
            _ => return Err(Refusal::WrongKindOfBall),
        };
        if let Some(player) = self.players.get_mut(player) {
            player.balls.push(pins);
        }
        Ok(Event::Bowled { before, player, mark: next.mark(pins), path })
    }

    pub(super) fn view(&self) -> View {
        let players: Vec<(String, Sheet)> =
            self.players.iter().map(|player| (player.name.clone(), Sheet::new(&player.balls, self.frames))).collect();
        let waiting = players.iter().enumerate().filter_map(|(index, (_, sheet))| Some((index, sheet.next?)));
        let up = waiting.min_by_key(|(_, next)| next.frame);
        View { players, up, rack: self.lane.as_ref().map(|lane| lane.rack(up.is_some_and(|(_, next)| next.is_fresh))) }
    }

    /// The last ball is that of the last player to have begun the latest frame.
    fn undo(&mut self) -> Result<Event, Refusal> {
        let frames = self.frames;
        let begun = |player: &Player| -> usize {
            Sheet::new(&player.balls, frames).frames.iter().filter(|frame| !frame.marks.is_empty()).count()
        };
        let last = self.players.iter_mut().enumerate().max_by_key(|(_, bowler)| begun(bowler));
        last.and_then(|(player, bowler)| bowler.balls.pop().map(|_| Event::Undone { player }))
            .ok_or(Refusal::NothingToUndo)
    }
}

impl View {
    /// The first player's, once everyone has finished.
    pub(crate) fn final_score(&self) -> Option<u32> {
        self.up.is_none().then(|| self.players.first().map_or(0, |(_, sheet)| sheet.total()))
    }

    /// The names of those with the highest total.
    pub(crate) fn leaders(&self) -> Vec<&str> {
        let best = self.players.iter().map(|(_, sheet)| sheet.total()).max();
        self.players.iter().filter(|(_, sheet)| Some(sheet.total()) == best).map(|(name, _)| name.as_str()).collect()
    }
}
