//! The game screen.

use std::collections::VecDeque;
use std::f32::consts::PI;

use eframe::egui::emath::easing;
use eframe::egui::{CursorIcon, Key, Pos2, Rect, Role, Sense, pos2};

use super::art::{CARD, Pen, pictures};
use super::canvas::{self, Canvas, Look, MIDDLE, area};
use super::playback::{Motion, Playback};
use super::result::Ending;
use super::{Goto, explain, palette, scoreboard};
use crate::domain::Language;
use crate::games;
use crate::games::cards::{COLUMNS, Cell, Effect, Event, Move, Seat, Spot, View};
use crate::screen::Tone;
use crate::screen::arcade::stakes;
use crate::screen::receipts;
use crate::service::arcade::{self, Step};
use crate::service::{Error, Refusal, Session};

const GAP: f32 = 14.0;
const TOP_ROW: f32 = 184.0;
/// Each arrow with the rows and columns it moves on by.
const ARROWS: [(Key, isize, isize); 4] =
    [(Key::ArrowUp, -1, 0), (Key::ArrowDown, 1, 0), (Key::ArrowLeft, 0, -1), (Key::ArrowRight, 0, 1)];

pub(super) struct Game {
    step: Step,
    playback: Playback,
    cursor: Spot,
    /// A click hides the cursor, and a key brings it back.
    shows_cursor: bool,
    /// Stands under the table until the next move.
    notice: Option<(Tone, String)>,
}

impl Game {
    /// None if the step is of another game.
    pub(super) fn new(language: Language, step: Step, now: f64) -> Option<Self> {
        let games::View::Cards(view) = step.view.clone() else { return None };
        let fees = step.receipts.iter().map(|receipt| receipts::words(language, receipt).1);
        let terms: Vec<String> = fees.chain([stakes::prizes(language, &step.view)]).collect();
        let notice = step.is_paid.then(|| (Tone::Plain, terms.join("\n")));
        Some(Self { cursor: view.tally.last, shows_cursor: true, playback: Playback::new(view, now), step, notice })
    }

    pub(super) fn show(&mut self, canvas: &Canvas, session: &Session) -> Option<Goto> {
        let now = canvas.now();
        let still_for = self.playback.advance(now);
        let view = self.playback.view(now);
        scoreboard::show(canvas, &view);
        let picked = self.read_keys(canvas).or(self.show_table(canvas, &view));
        let (tone, news) = self.news(canvas, &view);
        let size = if self.notice.is_some() { 16.0 } else { 21.0 };
        canvas.label(area(MIDDLE, 630.0, 660.0, 44.0), &news, size, palette::of(tone));
        canvas.label(area(MIDDLE, 664.0, 660.0, 20.0), &t!(canvas.language, "window-keys"), 14.0, palette::MIST);
        let wants_menu =
            canvas.button(area(100.0, 642.0, 90.0, 38.0), &t!(canvas.language, "window-menu"), Look::Plain)
                || canvas.is_pressed(Key::Escape);

        if !self.step.is_open && (wants_menu || still_for.is_none()) {
            let ending = Ending::new(canvas.language, session, &self.step, now);
            return Some(ending.map_or_else(
                || Goto::Start(Some(t!(canvas.language, "arcade-given-up"))),
                |outcome| Goto::Result(outcome.into()),
            ));
        }
        if let Some(seconds) = still_for {
            canvas.redraw_in(seconds);
        }
        if let Some(spot) = picked.filter(|&spot| self.playback.is_ready(now) && view.cell(spot) == Cell::Down) {
            self.turn(canvas.language, session, spot);
            canvas.redraw_in(0.0);
        }
        wants_menu.then_some(Goto::Start(None))
    }

    /// Saves the move; only then does the playback hear of it.
    fn turn(&mut self, language: Language, session: &Session, spot: Spot) {
        let played = arcade::play(session, self.step.position, games::Move::Cards(Move(spot)));
        self.notice = played.as_ref().err().map(|error| (Tone::Error, explain(language, error)));
        let next = match played {
            Err(Error::Refused(Refusal::Stale)) => arcade::look(session, self.step.position.run).ok(),
            other => other.ok(),
        };
        let Some(step) = next else { return };
        let games::View::Cards(view) = step.view.clone() else { return };
        let events: VecDeque<Event> = games::Event::of_cards(&step.events).into_iter().cloned().collect();
        self.playback.follow(events, view);
        self.step = step;
    }

    /// The card that the keyboard picked, if it did.
    fn read_keys(&mut self, canvas: &Canvas) -> Option<Spot> {
        for (_, down, right) in ARROWS.into_iter().filter(|&(key, ..)| canvas.is_pressed(key)) {
            self.cursor = self.cursor.moved(down, right);
            self.shows_cursor = true;
            canvas.drop_focus();
        }
        let picks = !canvas.has_focus() && (canvas.is_pressed(Key::Enter) || canvas.is_pressed(Key::Space));
        self.shows_cursor |= picks;
        picks.then_some(self.cursor)
    }

    /// The card that was clicked, if one was.
    fn show_table(&mut self, canvas: &Canvas, view: &View) -> Option<Spot> {
        let now = canvas.now();
        let (mut clicked, mut hovered) = (None, None);
        for spot in Spot::all() {
            let rect = Rect::from_center_size(place(spot), CARD);
            canvas.panel(rect.shrink(2.0), palette::SHADOW);
            let response = canvas.region(rect, "card", Sense::CLICK, Role::Button, &describe(canvas, spot, view));
            if response.clicked() {
                (clicked, self.cursor, self.shows_cursor) = (Some(spot), spot, false);
            }
            if response.hovered() && view.cell(spot) == Cell::Down && self.playback.is_ready(now) {
                canvas.context().set_cursor_icon(CursorIcon::PointingHand);
                hovered = Some(spot);
            }
        }
        let (leaving, staying): (Vec<&Motion>, Vec<&Motion>) =
            self.playback.cards().iter().partition(|card| card.to == Cell::Taken);
        for card in staying {
            let dealt = easing::cubic_out(self.playback.dealt(now));
            let centre = pos2(MIDDLE, TOP_ROW + CARD.y + GAP).lerp(place(card.spot), dealt);
            flip(Pen::new(canvas, centre, if hovered == Some(card.spot) { 1.04 } else { 1.0 }), card, now);
        }
        for card in leaving.into_iter().filter(|card| card.progress(now) < 1.0) {
            let gone = easing::quadratic_in(card.progress(now));
            let centre = place(card.spot).lerp(scoreboard::seat(view.tally.current), gone);
            Pen::new(canvas, centre, 1.0 - 0.85 * gone).tilted(gone * 0.6).card(face(card.from));
        }
        if self.shows_cursor && !canvas.has_focus() && self.playback.dealt(now) >= 1.0 {
            pictures::cursor(Pen::new(canvas, place(self.cursor), 1.0));
        }
        clicked
    }

    fn news(&self, canvas: &Canvas, view: &View) -> (Tone, String) {
        let event = self.playback.event(canvas.now());
        match (&self.notice, event.map(|event| (event.effect, event.face)), view.tally.player()) {
            (Some(notice), ..) => notice.clone(),
            (_, Some((Effect::Miss, _)), _) => (Tone::Bad, t!(canvas.language, "window-miss")),
            (_, Some((Effect::Match { points }, face)), _) => (
                Tone::Good,
                t!(canvas.language, "window-match", picture = pictures::name(canvas.language, face), points = points),
            ),
            _ if view.is_over => (Tone::Good, t!(canvas.language, "window-over")),
            (.., Some(player)) if player.seat != Seat::You => (
                Tone::Plain,
                t!(canvas.language, "window-turn", name = scoreboard::name(canvas, view.tally.current, player)),
            ),
            _ if view.turned().is_some() => (Tone::Plain, t!(canvas.language, "window-pick-second")),
            _ => (Tone::Plain, t!(canvas.language, "window-pick-first")),
        }
    }
}

/// The card narrows to its edge showing one side, and widens again showing the other.
fn flip(mut pen: Pen, card: &Motion, now: f64) {
    let progress = card.progress(now);
    pen.width = (progress * PI).cos().abs();
    pen.size *= 1.0 + 0.08 * (progress * PI).sin();
    pen.card(face(if progress < 0.5 { card.from } else { card.to }));
}

fn face(cell: Cell) -> Option<u8> {
    if let Cell::Up(face) = cell { Some(face) } else { None }
}

fn place(spot: Spot) -> Pos2 {
    pos2(canvas::column(spot.column() - 1, COLUMNS, CARD.x + GAP), TOP_ROW + (spot.row() - 1) as f32 * (CARD.y + GAP))
}

fn describe(canvas: &Canvas, spot: Spot, view: &View) -> String {
    let state = match view.cell(spot) {
        Cell::Down => t!(canvas.language, "window-card-down"),
        Cell::Up(face) => pictures::name(canvas.language, face),
        Cell::Taken => t!(canvas.language, "window-card-taken"),
    };
    format!("({}, {}) {state}", spot.row(), spot.column())
}
