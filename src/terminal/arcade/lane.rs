//! The lane seen from above: the pins at the top, the ball at the bottom.

use console::style;

use crate::games::bowling::{GUTTER, PIN_PLACES, Rack, Throw};
use crate::screen::Tone;
use crate::terminal::page::paint;

/// Frames that a ball takes to reach the pins.
pub(super) const STEPS: usize = 9;
const PIN_ROWS: usize = 4;
pub(super) const FEWEST_ROWS: usize = PIN_ROWS + 1;
const MOST_ROWS: usize = 12;
/// From this width on, a board is two columns wide.
const WIDE: usize = 64;

pub(super) struct Picture {
    pub(super) rack: Rack,
    /// The pins that stood before the ball.
    pub(super) fallen_from: Rack,
    pub(super) throw: Throw,
    /// How many steps the ball has rolled, and where it will arrive. None while aiming.
    pub(super) ball: Option<(usize, i8)>,
}

impl Picture {
    /// Lines of equal width. A ruler of aims is added if there is room.
    pub(super) fn drawn(&self, width: usize, rows: usize) -> Vec<String> {
        let scale = if width >= WIDE { 2 } else { 1 };
        let has_ruler = rows > FEWEST_ROWS && scale == 2;
        let length = rows.clamp(FEWEST_ROWS, MOST_ROWS) - usize::from(has_ruler);
        let ball = self.ball_at(length);
        let row = |row: usize| -> String {
            let cells: Vec<String> = (-GUTTER..=GUTTER).map(|board| self.cell(row, board, ball)).collect();
            format!(" {} ", cells.join(&" ".repeat(scale - 1)))
        };
        let mut lines: Vec<String> = (0..length).map(row).collect();
        if has_ruler {
            let ruler: String = (-GUTTER..=GUTTER).step_by(3).map(|board| format!("{board:>2}    ")).collect();
            lines.push(paint(Tone::Quiet, ruler.trim_end()) + " ");
        }
        lines
    }

    /// Its row and board. It runs true at first and bends late, as on oil.
    fn ball_at(&self, length: usize) -> (usize, i8) {
        let (step, arrived) = self.ball.unwrap_or((0, self.throw.aim));
        let progress = step as f32 / STEPS as f32;
        let bend = f32::from(arrived - self.throw.aim) * progress * progress;
        (length - 1 - (length - FEWEST_ROWS) * step / STEPS, self.throw.aim + bend.round() as i8)
    }

    fn cell(&self, row: usize, board: i8, ball: (usize, i8)) -> String {
        let is_here =
            |&(depth, across): &(i8, i8)| usize::from(depth.unsigned_abs()) + row + 1 == PIN_ROWS && across == board;
        let pin = PIN_PLACES.iter().position(is_here);
        let stands = |rack: Rack| pin.is_some_and(|pin| rack.0.get(pin) == Some(&true));
        if (row, board) == ball {
            paint(Tone::Heading, "@")
        } else if stands(self.rack) {
            style("O").bold().to_string()
        } else if stands(self.fallen_from) {
            paint(Tone::Bad, "x")
        } else if pin.is_some() {
            paint(Tone::Quiet, ".")
        } else if self.ball.is_none() && board == self.throw.aim && row >= PIN_ROWS {
            paint(Tone::Quiet, ":")
        } else if board.abs() == GUTTER {
            paint(Tone::Quiet, "║")
        } else {
            " ".to_owned()
        }
    }
}
