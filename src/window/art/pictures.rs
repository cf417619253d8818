//! The eight faces, each with a silhouette of its own, the back, and the other pictures.

use std::f32::consts::{PI, TAU};

use eframe::egui::{Color32, Vec2};

use super::{CARD, Path, Pen, arc, disc, path, slab};
use crate::domain::Language;
use crate::window::palette::{
    BLUE, GOLD, GREEN, INK, ORANGE, PALE_GOLD, PALE_WINE, PAPER, RED, SKY, STEEL, VIOLET, WINE, WOOD,
};

type Picture = fn(Pen);

/// Each with the colour of the disc behind it.
const FACES: [(Picture, Color32); 8] = [
    (key, GOLD),
    (padlock, RED),
    (candle, ORANGE),
    (hourglass, WOOD),
    (magnifier, BLUE),
    (gem, GREEN),
    (ghost, VIOLET),
    (star, STEEL),
];

pub(in crate::window) fn name(language: Language, face: u8) -> String {
    match face {
        1 => t!(language, "window-face-key"),
        2 => t!(language, "window-face-padlock"),
        3 => t!(language, "window-face-candle"),
        4 => t!(language, "window-face-hourglass"),
        5 => t!(language, "window-face-magnifier"),
        6 => t!(language, "window-face-gem"),
        7 => t!(language, "window-face-ghost"),
        8 => t!(language, "window-face-star"),
        other => other.to_string(),
    }
}

pub(super) fn face(pen: Pen, face: u8) {
    if let Some((_, (picture, colour))) = (1..).zip(FACES).find(|&(number, _)| number == face) {
        pen.fill(&disc(0.0, 4.0, 54.0), PAPER.lerp_to_gamma(colour, 0.3));
        picture(pen);
    }
}

pub(super) fn back(pen: Pen) {
    pen.fill(&slab(0.0, 0.0, CARD.x - 9.0, CARD.y - 9.0, 8.0), WINE);
    for (x, y) in (-2..=2).flat_map(|across| (-2..=2).map(move |down| (across as f32 * 20.0, down as f32 * 25.0))) {
        pen.fill(&path(&[(x, y - 11.0), (x + 9.0, y), (x, y + 11.0), (x - 9.0, y)]), PALE_WINE);
    }
    pen.trace(&slab(0.0, 0.0, CARD.x - 20.0, CARD.y - 20.0, 5.0), 1.5, GOLD);
    pen.fill(&disc(0.0, 0.0, 31.0), WINE);
    pen.trace(&disc(0.0, 0.0, 27.0), 2.5, GOLD);
    keyhole(pen, -6.0, GOLD);
}

/// A frame around a card, with a pointer that tells it from the card's own edge.
pub(in crate::window) fn cursor(pen: Pen) {
    let foot = CARD.y / 2.0;
    pen.trace(&slab(0.0, 0.0, CARD.x + 7.0, CARD.y + 7.0, 15.0), 7.0, GOLD);
    pen.solid(&[path(&[(0.0, foot - 18.0), (15.0, foot + 5.0), (-15.0, foot + 5.0)])], GOLD);
}

pub(in crate::window) fn trophy(pen: Pen) {
    pen.rod(&arc(-30.0, -24.0, 16.0, 0.4 * PI, 1.6 * PI), 5.0, GOLD);
    pen.rod(&arc(30.0, -24.0, 16.0, -0.6 * PI, 0.6 * PI), 5.0, GOLD);
    let bowl = [arc(0.0, -18.0, 30.0, 0.0, PI), path(&[(-30.0, -48.0), (30.0, -48.0)])].concat();
    pen.solid(&[bowl, path(&[(-4.0, 8.0), (4.0, 8.0), (9.0, 36.0), (-9.0, 36.0)])], GOLD);
    pen.solid(&[slab(0.0, 42.0, 52.0, 13.0, 3.0)], WOOD);
    rays(-20.0, 17.0).iter().for_each(|ray| pen.fill(ray, PAPER));
}

pub(in crate::window) fn person(pen: Pen, colour: Color32) {
    pen.solid(&[arc(0.0, 38.0, 32.0, PI, TAU)], colour);
    pen.solid(&[disc(0.0, -14.0, 21.0)], PALE_GOLD);
    pen.fill(&disc(-8.0, -17.0, 3.0), INK);
    pen.fill(&disc(8.0, -17.0, 3.0), INK);
    pen.line(&arc(0.0, -12.0, 10.0, 0.2 * PI, 0.8 * PI), 2.5, INK);
}

pub(in crate::window) fn robot(pen: Pen) {
    pen.line(&path(&[(0.0, -38.0), (0.0, -24.0)]), 4.0, STEEL);
    pen.solid(&[disc(0.0, -38.0, 4.0)], RED);
    pen.solid(&[slab(0.0, 28.0, 56.0, 20.0, 5.0)], VIOLET);
    pen.solid(&[slab(0.0, -6.0, 50.0, 40.0, 8.0)], STEEL);
    pen.fill(&slab(-11.0, -11.0, 9.0, 11.0, 2.0), INK);
    pen.fill(&slab(11.0, -11.0, 9.0, 11.0, 2.0), INK);
    pen.line(&path(&[(-12.0, 4.0), (12.0, 4.0)]), 3.0, INK);
}

fn keyhole(pen: Pen, y: f32, colour: Color32) {
    pen.fill(&disc(0.0, y, 8.5), colour);
    pen.fill(&path(&[(-3.0, y), (3.0, y), (7.5, y + 21.0), (-7.5, y + 21.0)]), colour);
}

fn key(pen: Pen) {
    let pen = pen.tilted(pen.tilt + 0.6);
    let teeth = [slab(12.0, 48.0, 24.0, 9.0, 2.0), slab(9.0, 31.0, 18.0, 9.0, 2.0)];
    pen.solid(&[&[disc(0.0, -28.0, 23.0), slab(0.0, 23.0, 12.0, 66.0, 4.0)], &teeth[..]].concat(), GOLD);
    pen.solid(&[disc(0.0, -29.0, 7.0)], PAPER);
}

fn padlock(pen: Pen) {
    pen.rod(&[path(&[(-20.0, 0.0)]), arc(0.0, -22.0, 20.0, PI, TAU), path(&[(20.0, 0.0)])].concat(), 9.0, STEEL);
    pen.solid(&[slab(0.0, 20.0, 70.0, 54.0, 9.0)], RED);
    keyhole(pen, 13.0, INK);
}

fn candle(pen: Pen) {
    pen.solid(&[[arc(0.0, -34.0, 11.0, -0.15 * PI, 1.15 * PI), path(&[(0.0, -60.0)])].concat()], ORANGE);
    pen.fill(&disc(0.0, -32.0, 5.5), PALE_GOLD);
    pen.rod(&arc(32.0, 34.0, 8.0, 0.6 * PI, 2.7 * PI), 3.0, ORANGE);
    pen.solid(&[slab(0.0, 15.0, 26.0, 58.0, 3.0)], Color32::WHITE);
    pen.line(&[path(&[(-4.0, -14.0)]), arc(0.5, 2.0, 4.5, PI, 0.0), path(&[(5.0, -14.0)])].concat(), 2.0, INK);
    pen.solid(&[path(&[(-35.0, 43.0), (35.0, 43.0), (25.0, 54.0), (-25.0, 54.0)])], ORANGE);
}

fn hourglass(pen: Pen) {
    let bulb = |side: f32| -> Path {
        let half = [(-25.0, 42.0), (25.0, 42.0), (24.0, 24.0), (2.0, -2.0), (-2.0, -2.0), (-24.0, 24.0)];
        path(&half.map(|(x, y)| (x, 4.0 + y * side)))
    };
    pen.solid(&[bulb(1.0), bulb(-1.0)], SKY);
    pen.fill(&path(&[(-21.0, -20.0), (21.0, -20.0), (0.0, 4.0)]), ORANGE);
    pen.fill(&path(&[(0.0, 26.0), (24.0, 44.0), (-24.0, 44.0)]), ORANGE);
    pen.line(&path(&[(0.0, 0.0), (0.0, 30.0)]), 2.0, ORANGE);
    pen.solid(&[slab(0.0, -42.0, 66.0, 9.0, 3.0), slab(0.0, 50.0, 66.0, 9.0, 3.0)], WOOD);
}

fn magnifier(pen: Pen) {
    let pen = pen.tilted(pen.tilt - 0.7);
    pen.solid(&[slab(0.0, 40.0, 13.0, 46.0, 5.0)], WOOD);
    pen.solid(&[disc(0.0, -12.0, 32.0)], BLUE);
    pen.solid(&[disc(0.0, -12.0, 22.0)], SKY);
    pen.line(&arc(0.0, -12.0, 15.0, 1.25 * PI, 1.7 * PI), 4.0, Color32::WHITE);
}

fn gem(pen: Pen) {
    pen.solid(&[path(&[(-26.0, -30.0), (26.0, -30.0), (45.0, -6.0), (0.0, 48.0), (-45.0, -6.0)])], GREEN);
    let table = path(&[(0.0, -30.0), (18.0, -6.0), (0.0, 48.0), (-18.0, -6.0)]);
    pen.fill(&table, GREEN.lerp_to_gamma(Color32::WHITE, 0.5));
    pen.trace(&table, 2.0, INK);
    pen.line(&path(&[(-45.0, -6.0), (45.0, -6.0)]), 2.0, INK);
    for side in [-1.0, 1.0] {
        pen.line(&path(&[(26.0 * side, -30.0), (18.0 * side, -6.0)]), 2.0, INK);
    }
}

fn ghost(pen: Pen) {
    let body = [arc(0.0, -10.0, 33.0, PI, TAU), path(&[(33.0, 38.0), (-33.0, 38.0)])].concat();
    pen.solid(&[body, disc(-23.0, 38.0, 10.0), disc(0.0, 38.0, 10.0), disc(23.0, 38.0, 10.0)], Color32::WHITE);
    pen.fill(&slab(-12.0, -12.0, 10.0, 16.0, 4.5), INK);
    pen.fill(&slab(12.0, -12.0, 10.0, 16.0, 4.5), INK);
    pen.fill(&disc(0.0, 10.0, 7.0), INK);
}

fn star(pen: Pen) {
    pen.solid(&rays(6.0, 46.0), VIOLET);
    rays(6.0, 18.0).iter().for_each(|ray| pen.fill(ray, PALE_GOLD));
}

/// The five points of a star, each reaching past the middle so that no seam shows.
fn rays(y: f32, radius: f32) -> Vec<Path> {
    let ray = |index: u8| -> Path {
        let corner = |(tenths, reach): (f32, f32)| -> Vec2 {
            Vec2::new(0.0, y) + Vec2::angled(TAU * (f32::from(index) / 5.0 + tenths / 10.0 - 0.25)) * radius * reach
        };
        [(0.0, 1.0), (1.0, 0.48), (5.0, 0.2), (9.0, 0.48)].map(corner).into()
    };
    (0..5).map(ray).collect()
}
