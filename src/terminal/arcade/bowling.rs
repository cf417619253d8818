//! Bowling: aiming on the lane, and the ball's roll.

use console::measure_text_width;

use super::lane::{self, Picture};
use super::{Display, Flow, flash, news, scoreboard};
use crate::domain::Language;
use crate::games;
use crate::games::bowling::{Event, Move, Power, Rack, Throw, View, WIDEST_AIM};
use crate::platform::Key;
use crate::screen::Tone;
use crate::screen::arcade::bowling;
use crate::terminal::page::{Item, paint};

const ROLL_MILLIS: u64 = 70;
const RESULT_MILLIS: u64 = 900;
/// Left free under the last scoreboard, for the result.
const RESULT_ROWS: usize = 5;

/// None for Esc.
pub(super) fn aim(display: &mut Display, view: &View, rack: Rack, first_key: Option<Key>) -> Flow<Option<String>> {
    let news = news(display, news_rows(display))?;
    let Some((player, next)) = view.up else { return Ok(None) };
    let last = display.arcade.throws.get(&player).filter(|_| (next.frame, next.ball) != (1, 1));
    let mut throw = last.copied().unwrap_or_else(|| rack.plain_throw());
    let mut first_key = first_key.filter(|key| matches!(key, Key::Up | Key::Down | Key::Left | Key::Right));
    loop {
        let picture = Picture { rack, fallen_from: rack, throw, ball: None };
        display.draw(&page(display, view, view, &picture, &news), &t!(display.language, "bowling-help"))?;
        match first_key.take().map_or_else(|| display.key(), Ok)? {
            Key::Escape => return Ok(None),
            Key::Enter | Key::Char(' ') => {
                display.arcade.throws.insert(player, throw);
                return Ok(Some(games::Move::Bowling(Move::Roll(throw)).to_string()));
            }
            Key::Left => throw.aim = (throw.aim - 1).max(-WIDEST_AIM),
            Key::Right => throw.aim = (throw.aim + 1).min(WIDEST_AIM),
            Key::Up => throw.power = if throw.power == Power::Soft { Power::Normal } else { Power::Hard },
            Key::Down => throw.power = if throw.power == Power::Hard { Power::Normal } else { Power::Soft },
            _ => {}
        }
    }
}

pub(super) fn animate(display: &mut Display, events: &[&Event], after: &View) -> Flow<()> {
    'balls: for event in events {
        let Event::Bowled { before, mark, path: Some(path), .. } = event else { continue };
        let mut picture = Picture { rack: path.before, fallen_from: path.before, throw: path.throw, ball: None };
        for step in 0..lane::STEPS {
            picture.ball = Some((step, path.arrived));
            if flash(display, &page(display, before, before, &picture, &[]), ROLL_MILLIS)? {
                continue 'balls;
            }
        }
        picture = Picture { rack: path.after, ball: Some((lane::STEPS, path.arrived)), ..picture };
        let (tone, words) = bowling::verdict(display.language, *mark, Some(path));
        flash(display, &page(display, after, before, &picture, &[paint(tone, &words)]), RESULT_MILLIS)?;
    }
    if after.up.is_none() {
        show_scoreboard(display, after);
    }
    Ok(())
}

pub(super) fn show_scoreboard(display: &mut Display, view: &View) {
    let up = view.up.map(|(player, _)| player);
    // At the end everyone's frames are shown, on more pages if need be.
    let fewest = if up.is_none() { 1 + 3 * view.players.len() } else { 0 };
    let rows = (display.height() - RESULT_ROWS).max(fewest);
    display.news.push(Item::Drawn(scoreboard::drawn(&view.players, up, display.width(), rows)));
}

fn news_rows(display: &Display) -> usize {
    (display.height() / 7).clamp(1, 3)
}

/// The `scores`, over the lane of the player who is up in `turn`.
fn page(display: &Display, scores: &View, turn: &View, picture: &Picture, news: &[String]) -> Vec<String> {
    let rows = display.height() - news_rows(display);
    let up = turn.up.map(|(player, _)| player);
    let mut lines = scoreboard::drawn(&scores.players, up, display.width(), rows.saturating_sub(lane::FEWEST_ROWS));
    let lane = picture.drawn(display.width(), rows.saturating_sub(lines.len()));
    let mut panel = panel(display.language, turn, picture.throw).into_iter();
    let margin = lane.first().map_or(0, |line| measure_text_width(line) / 10);
    lines.extend(lane.into_iter().map(|line| line + &" ".repeat(margin) + &panel.next().unwrap_or_default()));
    lines.extend_from_slice(news);
    lines
}

fn panel(language: Language, view: &View, throw: Throw) -> Vec<String> {
    let Some((player, next)) = view.up else { return Vec::new() };
    vec![
        paint(Tone::Heading, &bowling::name(view, player)),
        t!(language, "bowling-panel-ball", frame = next.frame, ball = next.ball),
        String::new(),
        t!(language, "bowling-panel-aim", aim = bowling::board(throw.aim)),
        t!(language, "bowling-panel-power", power = bowling::power(language, throw.power)),
    ]
}
