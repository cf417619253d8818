//! The players' plates and the counters, shared by the game and its result.

use eframe::egui::{Pos2, Rect, Role, Sense, pos2};

use super::art::{self, Pen, pictures};
use super::canvas::{self, Canvas, area};
use super::{fonts, palette};
use crate::games::cards::{Player, Seat, View};
use crate::screen::arcade::cards;

const ROW: f32 = 52.0;
const PLATE_PITCH: f32 = 600.0;

/// The strip above the table.
pub(super) fn show(canvas: &Canvas, view: &View) {
    for (index, player) in view.tally.players.iter().enumerate() {
        let has_turn = index == view.tally.current;
        plate(canvas, seat(index), index, player, has_turn);
        if has_turn {
            let pointer = Pen::new(canvas, seat(index), 1.0);
            pointer.fill(&art::path(&[(-11.0, 35.0), (11.0, 35.0), (0.0, 46.0)]), palette::GOLD);
        }
    }
    if view.tally.players.len() == 1 {
        counter(
            canvas,
            Rect::from_center_size(seat(1), (250.0, 72.0).into()),
            &t!(canvas.language, "window-misses"),
            view.tally.misses,
        );
    }
    let counts = [
        (t!(canvas.language, "window-tries"), view.tally.tries),
        (t!(canvas.language, "window-left"), view.cards_left() as u32),
        (t!(canvas.language, "window-combo"), view.tally.combo),
    ];
    for (index, (name, count)) in counts.iter().enumerate() {
        counter(canvas, area(canvas::column(index, counts.len(), 110.0), ROW, 102.0, 72.0), name, *count);
    }
}

/// The middle of a player's plate in that strip.
pub(super) fn seat(index: usize) -> Pos2 {
    pos2(canvas::column(index, 2, PLATE_PITCH), ROW)
}

pub(super) fn plate(canvas: &Canvas, centre: Pos2, index: usize, player: &Player, is_lit: bool) {
    let (rect, name) = (area(centre.x, centre.y, 250.0, 72.0), name(canvas, index, player));
    canvas.panel(rect, if is_lit { palette::PAPER } else { palette::PANEL });
    canvas.outline(rect, if is_lit { 3.0 } else { 1.5 }, if is_lit { palette::GOLD } else { palette::LINE });
    let pen = Pen::new(canvas, pos2(centre.x - 90.0, centre.y), 0.62);
    portrait(pen, index, matches!(player.seat, Seat::Computer(_)));
    let ink = if is_lit { palette::INK } else { palette::PAPER };
    canvas.label(area(centre.x + 26.0, centre.y - 18.0, 176.0, 26.0), &name, 18.0, ink);
    canvas.label(area(centre.x + 26.0, centre.y + 12.0, 176.0, 40.0), &player.score.to_string(), 30.0, ink);
    canvas.region(
        rect,
        "plate",
        Sense::hover(),
        Role::Label,
        &t!(canvas.language, "cards-score", name = name, score = player.score),
    );
}

pub(super) fn portrait(pen: Pen, index: usize, is_computer: bool) {
    if is_computer {
        pictures::robot(pen);
    } else {
        pictures::person(pen, if index == 0 { palette::BLUE } else { palette::RED });
    }
}

pub(super) fn counter(canvas: &Canvas, rect: Rect, name: &str, count: u32) {
    let centre = rect.center();
    canvas.panel(rect, palette::PANEL);
    canvas.label(area(centre.x, centre.y - 18.0, rect.width() - 8.0, 24.0), name, 15.0, palette::MIST);
    canvas.label(area(centre.x, centre.y + 12.0, rect.width() - 8.0, 40.0), &count.to_string(), 30.0, palette::PAPER);
    canvas.region(rect, "counter", Sense::hover(), Role::Label, &format!("{name}: {count}"));
}

/// A name that no font here can draw gives way to the player's number.
pub(super) fn name(canvas: &Canvas, index: usize, player: &Player) -> String {
    let name = cards::name(canvas.language, player);
    if fonts::can_draw(canvas.context(), &name) {
        name
    } else {
        t!(canvas.language, "window-player", number = index + 1)
    }
}
