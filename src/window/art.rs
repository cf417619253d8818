//! Cards as vector art, and the pen that draws them.

pub(super) mod pictures;

use std::f32::consts::{FRAC_PI_2, TAU};

use eframe::egui::emath::Rot2;
use eframe::egui::epaint::TextShape;
use eframe::egui::{Color32, FontId, Pos2, Shape, Stroke, Vec2, vec2};

use super::canvas::Canvas;
use super::palette;

pub(super) const CARD: Vec2 = vec2(130.0, 156.0);

const OUTLINE: f32 = 3.0;

/// The corners of a convex shape, measured from the middle of a picture.
type Path = Vec<Vec2>;

/// Where and how a picture is drawn.
#[derive(Clone, Copy)]
pub(super) struct Pen<'a> {
    canvas: &'a Canvas<'a>,
    pub(super) centre: Pos2,
    pub(super) size: f32,
    /// Clockwise, in radians.
    pub(super) tilt: f32,
    /// From 1, lying flat, down to 0, seen edge on in the middle of a flip.
    pub(super) width: f32,
}

impl<'a> Pen<'a> {
    pub(super) fn new(canvas: &'a Canvas<'a>, centre: Pos2, size: f32) -> Self {
        Self { canvas, centre, size, tilt: 0.0, width: 1.0 }
    }

    pub(super) fn tilted(self, tilt: f32) -> Self {
        Self { tilt, ..self }
    }

    /// Shows its back if it has no `face`.
    pub(super) fn card(self, face: Option<u8>) {
        self.fill(&slab(1.5, 4.0, CARD.x + 2.0, CARD.y + 2.0, 13.0), palette::SHADOW);
        self.fill(&slab(0.0, 0.0, CARD.x, CARD.y, 12.0), palette::PAPER);
        self.trace(&slab(0.0, 0.0, CARD.x, CARD.y, 12.0), 1.0, palette::SHADOW);
        match face {
            Some(face) => {
                pictures::face(self, face);
                self.number(face);
            }
            None => pictures::back(self),
        }
    }

    pub(super) fn fill(self, path: &[Vec2], colour: Color32) {
        self.canvas.painter().add(Shape::convex_polygon(self.place(path), colour, Stroke::NONE));
    }

    /// Convex parts that overlap, with one outline around them all.
    fn solid(self, parts: &[Path], colour: Color32) {
        parts.iter().for_each(|part| self.trace(part, 2.0 * OUTLINE, palette::INK));
        parts.iter().for_each(|part| self.fill(part, colour));
    }

    fn trace(self, path: &[Vec2], width: f32, colour: Color32) {
        self.canvas.painter().add(Shape::closed_line(self.place(path), self.stroke(width, colour)));
    }

    fn line(self, path: &[Vec2], width: f32, colour: Color32) {
        self.canvas.painter().add(Shape::line(self.place(path), self.stroke(width, colour)));
    }

    /// A thick line with an outline.
    fn rod(self, path: &[Vec2], width: f32, colour: Color32) {
        self.line(path, width + 2.0 * OUTLINE, palette::INK);
        self.line(path, width, colour);
    }

    /// The number that the terminal shows for this face. Text cannot be squeezed, so it fades.
    fn number(self, face: u8) {
        let colour = palette::INK.gamma_multiply((self.width * 4.0 - 3.0).max(0.0));
        // Whole sizes, so that an animation does not fill the font atlas.
        let font = FontId::proportional(self.canvas.length(20.0 * self.size).round().max(1.0));
        for corner in self.place(&[vec2(-56.0, -72.0), vec2(-55.3, -72.0)]) {
            let galley = self.canvas.painter().layout_no_wrap(face.to_string(), font.clone(), colour);
            self.canvas.painter().add(TextShape::new(corner, galley, colour).with_angle(self.tilt));
        }
    }

    fn stroke(self, width: f32, colour: Color32) -> Stroke {
        Stroke::new(self.canvas.length(width * self.size * self.width), colour)
    }

    fn place(self, path: &[Vec2]) -> Vec<Pos2> {
        let (turn, stretch) = (Rot2::from_angle(self.tilt), vec2(self.width.max(0.05), 1.0) * self.size);
        path.iter().map(|&point| self.canvas.point(self.centre + turn * (point * stretch))).collect()
    }
}

pub(super) fn path(points: &[(f32, f32)]) -> Path {
    points.iter().map(Vec2::from).collect()
}

/// Angles run clockwise from three o'clock.
fn arc(x: f32, y: f32, radius: f32, from: f32, to: f32) -> Path {
    // Corners in proportion to the root of the radius keep every curve equally smooth.
    let steps = ((to - from).abs() * 1.5 * radius.sqrt()).ceil() as usize;
    let point = |step: usize| vec2(x, y) + Vec2::angled(from + (to - from) * step as f32 / steps as f32) * radius;
    (0..=steps).map(point).collect()
}

fn disc(x: f32, y: f32, radius: f32) -> Path {
    let mut points = arc(x, y, radius, 0.0, TAU);
    points.pop();
    points
}

/// A rectangle with round corners, by its centre and size.
fn slab(x: f32, y: f32, width: f32, height: f32, radius: f32) -> Path {
    let (across, down) = (width / 2.0 - radius, height / 2.0 - radius);
    let corners = [(1.0, 1.0, 0.0), (-1.0, 1.0, 1.0), (-1.0, -1.0, 2.0), (1.0, -1.0, 3.0)];
    let round = |(right, low, quarter): (f32, f32, f32)| -> Path {
        arc(x + right * across, y + low * down, radius, quarter * FRAC_PI_2, (quarter + 1.0) * FRAC_PI_2)
    };
    corners.into_iter().flat_map(round).collect()
}
