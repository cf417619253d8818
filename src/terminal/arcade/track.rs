//! The race on a terminal: a lane per car, scaled so that the winners just reach the flag.

use std::cmp::Reverse;

use console::{Alignment, Color, measure_text_width, style};

use super::{Display, Flow, flash};
use crate::domain::{Language, typed};
use crate::games::race::{Event, View};
use crate::screen::Tone;
use crate::terminal::figures::fit;
use crate::terminal::page::paint;

const CAR: &str = "o=o>";
const COLOURS: [Color; 5] = [Color::Yellow, Color::Cyan, Color::Green, Color::Red, Color::Magenta];
const FRAME_MILLIS: u64 = 45;
/// A round is drawn in this many frames, unless the race would then take more than `MOST_FRAMES`.
const FRAMES_PER_ROUND: usize = 8;
const MOST_FRAMES: usize = 160;
/// Left free under the last picture, for the result.
const RESULT_ROWS: usize = 4;

pub(super) struct Track<'a> {
    view: &'a View,
    names: Vec<String>,
    language: Language,
}

impl<'a> Track<'a> {
    pub(super) fn new(view: &'a View, names: &[String], language: Language) -> Self {
        let width = names.iter().map(|name| measure_text_width(name)).max().unwrap_or(0);
        Self {
            view,
            language,
            names: names.iter().map(|name| fit(&typed::printable(name), width, Alignment::Left)).collect(),
        }
    }

    /// Plays the rounds until they end or a key is pressed, and returns the lanes at the finish.
    pub(super) fn animate(&self, display: &mut Display, rounds: &[&Event]) -> Flow<Vec<String>> {
        let starts: Vec<u16> = self.view.cars.iter().map(|car| car.head_start).collect();
        let history: Vec<&Vec<u16>> =
            [&starts].into_iter().chain(rounds.iter().map(|round| &round.positions)).collect();
        let frames = (rounds.len() * FRAMES_PER_ROUND).min(MOST_FRAMES);
        for frame in 0..frames {
            let (round, part) = (frame * rounds.len() / frames, frame * rounds.len() % frames);
            let Some([from, to]) = history.get(round..round + 2) else { break };
            let between = |(&from, &to): (&u16, &u16)| {
                f64::from(from) + f64::from(to.saturating_sub(from)) * part as f64 / frames as f64
            };
            let mut lines = vec![t!(self.language, "race-round", round = round + 1, rounds = rounds.len())];
            let positions: Vec<f64> = from.iter().zip(*to).map(between).collect();
            lines.extend(self.lanes(&positions, display.width(), display.height() - 1));
            if flash(display, &lines, if frame == 0 { 10 * FRAME_MILLIS } else { FRAME_MILLIS })? {
                break;
            }
        }
        let finish: Vec<f64> = self.view.cars.iter().map(|car| car.position.into()).collect();
        Ok(self.lanes(&finish, display.width(), (display.height() - RESULT_ROWS).max(2)))
    }

    /// If the cars do not all fit, only those in front are drawn.
    fn lanes(&self, positions: &[f64], width: usize, rows: usize) -> Vec<String> {
        let mut cars: Vec<(usize, f64)> = positions.iter().copied().enumerate().collect();
        if cars.len() > rows {
            cars.sort_by_key(|&(_, position)| Reverse(position as u16));
            cars.truncate(rows - 1);
        }
        let mut lines: Vec<String> = cars.iter().map(|&(car, position)| self.lane(car, position, width)).collect();
        if cars.len() < positions.len() {
            lines.push(paint(Tone::Quiet, &t!(self.language, "race-more-cars", count = positions.len() - cars.len())));
        } else if 2 * cars.len() < rows {
            let rule = paint(Tone::Quiet, &"─".repeat(width));
            lines = lines.into_iter().flat_map(|lane| [rule.clone(), lane]).chain([rule.clone()]).collect();
        }
        lines
    }

    fn lane(&self, car: usize, position: f64, width: usize) -> String {
        let name = self.names.get(car).map_or("", String::as_str);
        let label = match self.view.backed {
            Some(backed) => format!("{} {name} ", if backed == car { '*' } else { ' ' }),
            None => format!("{name} "),
        };
        let furthest = self.view.leaders().next().map_or(0, |leader| leader.position).max(1);
        let flag = format!("▚▚ {:>digits$}", position as u16, digits = furthest.to_string().len());
        let road = width.saturating_sub(measure_text_width(&label) + CAR.len() + measure_text_width(&flag));
        let driven = ((position / f64::from(furthest) * road as f64) as usize).min(road);
        let colour = COLOURS[car % COLOURS.len()];
        let (trail, body) = (style("-".repeat(driven)).fg(colour).dim(), style(CAR).fg(colour).bold());
        format!("{label}{trail}{body}{}{flag}", " ".repeat(road - driven))
    }
}
