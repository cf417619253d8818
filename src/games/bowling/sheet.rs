//! One player's line on the scoreboard, worked out from the pins that each ball felled.

use std::fmt;

use super::{FRAMES, PINS, Refusal};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Sheet {
    /// Every frame of the game, begun or not.
    pub(crate) frames: Vec<Frame>,
    /// None once the last frame is complete.
    pub(crate) next: Option<Next>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    pub(crate) marks: Vec<Mark>,
    /// The running total, once the balls that it depends on have been bowled.
    pub(crate) total: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Strike,
    Spare,
    Pins(u8),
}

/// A ball as someone wrote it down, which may turn out to be impossible.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ball {
    Strike,
    Spare,
    Pins(usize),
}

/// The ball to be bowled. Frames and balls count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Next {
    pub(crate) frame: usize,
    pub(crate) ball: usize,
    pub(crate) standing: u8,
    /// Whether the pins were just set. Ten standing after a gutter ball are not fresh.
    pub(crate) is_fresh: bool,
}

impl Sheet {
    pub(super) fn new(balls: &[u8], length: u8) -> Self {
        let length: usize = length.clamp(1, FRAMES).into();
        let mut frames = vec![Frame::default(); length];
        let mut rest = balls;
        let mut total = Some(0);
        for (number, frame) in (1..).zip(&mut frames) {
            let waiting = frame.fill(number, number == length, rest);
            if waiting.is_some() {
                return Self { frames, next: waiting };
            }
            // A strike and its two bonus balls, or a spare and its one, are three balls either way.
            let counted = if frame.has_cleared() { 3 } else { 2 };
            let worth: Option<u32> = rest.get(..counted).map(|balls| balls.iter().copied().map(u32::from).sum());
            total = total.zip(worth).map(|(before, worth)| before + worth);
            frame.total = total;
            rest = rest.get(frame.marks.len()..).unwrap_or_default();
        }
        Self { frames, next: None }
    }

    /// The last running total that is known.
    pub(crate) fn total(&self) -> u32 {
        self.frames.iter().rev().find_map(|frame| frame.total).unwrap_or(0)
    }
}

impl Frame {
    /// Marks as many of `balls` as belong here. Returns the ball that it still waits for, if any.
    fn fill(&mut self, number: usize, is_last: bool, balls: &[u8]) -> Option<Next> {
        let mut next = Next { frame: number, ball: 1, standing: PINS, is_fresh: true };
        for &pins in balls {
            self.marks.push(next.mark(pins));
            let is_complete = match (self.has_cleared(), is_last) {
                (true, true) => next.ball == 3,
                (true, false) => true,
                (false, _) => next.ball == 2,
            };
            if is_complete {
                return None;
            }
            let left = next.standing.saturating_sub(pins);
            next = Next {
                ball: next.ball + 1,
                standing: if left == 0 { PINS } else { left },
                is_fresh: left == 0,
                ..next
            };
        }
        Some(next)
    }

    fn has_cleared(&self) -> bool {
        self.marks.iter().any(|mark| matches!(mark, Mark::Strike | Mark::Spare))
    }
}

impl Next {
    pub(super) fn mark(self, pins: u8) -> Mark {
        match (pins >= self.standing, self.is_fresh) {
            (true, true) => Mark::Strike,
            (true, false) => Mark::Spare,
            (false, _) => Mark::Pins(pins),
        }
    }

    /// How many pins the written ball fells here, if it is possible.
    pub(super) fn pins_of(self, ball: Ball) -> Result<u8, Refusal> {
        let Self { frame, standing, is_fresh, .. } = self;
        match ball {
            Ball::Strike if !is_fresh => Err(Refusal::LateStrike { frame }),
            Ball::Spare if is_fresh => Err(Refusal::EarlySpare { frame }),
            Ball::Strike | Ball::Spare => Ok(standing),
            Ball::Pins(pins) => {
                u8::try_from(pins).ok().filter(|&pins| pins <= standing).ok_or(Refusal::TooManyPins { frame, standing })
            }
        }
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Strike => Ball::Strike,
            Self::Spare => Ball::Spare,
            Self::Pins(pins) => Ball::Pins(pins.into()),
        }
        .fmt(formatter)
    }
}

impl fmt::Display for Ball {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Strike => formatter.write_str("X"),
            Self::Spare => formatter.write_str("/"),
            Self::Pins(0) => formatter.write_str("-"),
            Self::Pins(pins) => pins.fmt(formatter),
        }
    }
}
