//! Text, buttons and fields on a page of fixed proportions.
//!
//! Screens place things in the page's own units. They are scaled to the window before anything is
//! rasterised, so every size and density is equally sharp.

use std::sync::Arc;
use std::time::Duration;

use eframe::egui::text::LayoutJob;
use eframe::egui::{
    self, Align, Align2, Color32, Context, CursorIcon, FontId, Frame, Galley, Id, Mesh, Pos2, Rect, Response, Role,
    Sense, Shape, Stroke, StrokeKind, TextBuffer, TextEdit, Vec2, WidgetInfo, pos2, vec2,
};

use super::{fonts, palette};
use crate::domain::Language;

pub(super) const SIZE: Vec2 = vec2(960.0, 680.0);
pub(super) const MIDDLE: f32 = SIZE.x / 2.0;

const CORNER: f32 = 12.0;
const SMALLEST_TEXT: f32 = 9.0;
/// Text of this size and up is struck twice: the built-in font has no bold.
const BOLD_FROM: f32 = 20.0;
/// Bounds the work done on a huge paste. Far more than any name that the rules accept.
const LONGEST_TYPED: usize = 200;

pub(super) struct Canvas<'a> {
    ui: &'a mut egui::Ui,
    pub(super) language: Language,
    origin: Pos2,
    scale: f32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// The way on. It has the keyboard whenever nothing else does.
    Main,
    Plain,
    Disabled,
    /// One of several, and whether it is the chosen one.
    Option(bool),
}

/// A rectangle by its centre and size.
pub(super) fn area(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect::from_center_size(pos2(x, y), vec2(width, height))
}

/// The centre of the `index`th of `count` things that stand `pitch` apart across the page.
pub(super) fn column(index: usize, count: usize, pitch: f32) -> f32 {
    MIDDLE + (index as f32 - (count as f32 - 1.0) / 2.0) * pitch
}

impl<'a> Canvas<'a> {
    /// Covers the window with felt, and centres the page on it.
    pub(super) fn new(ui: &'a mut egui::Ui, language: Language) -> Self {
        let window = ui.max_rect();
        let scale = (window.size() / SIZE).min_elem().max(0.1);
        ui.painter().add(felt(window));
        let visuals = &mut ui.style_mut().visuals;
        // A blinking cursor would redraw an idle window twice a second.
        visuals.text_cursor.blink = false;
        visuals.text_cursor.stroke = Stroke::new(2.0 * scale, palette::INK);
        visuals.selection.bg_fill = palette::PALE_GOLD;
        visuals.selection.stroke.color = palette::INK;
        Self { ui, language, origin: window.center() - SIZE * scale / 2.0, scale }
    }

    pub(super) fn context(&self) -> &Context {
        self.ui.ctx()
    }

    /// In seconds.
    pub(super) fn now(&self) -> f64 {
        self.ui.input(|input| input.time)
    }

    pub(super) fn redraw_in(&self, seconds: f64) {
        self.context().request_repaint_after(Duration::try_from_secs_f64(seconds).unwrap_or_default());
    }

    pub(super) fn is_pressed(&self, key: egui::Key) -> bool {
        self.ui.input(|input| input.key_pressed(key))
    }

    pub(super) fn has_focus(&self) -> bool {
        self.ui.memory(|memory| memory.focused().is_some())
    }

    pub(super) fn drop_focus(&self) {
        self.ui.memory_mut(egui::Memory::stop_text_input);
    }

    pub(super) fn point(&self, point: Pos2) -> Pos2 {
        self.origin + point.to_vec2() * self.scale
    }

    pub(super) fn length(&self, length: f32) -> f32 {
        length * self.scale
    }

    pub(super) fn painter(&self) -> &egui::Painter {
        self.ui.painter()
    }

    pub(super) fn panel(&self, rect: Rect, fill: Color32) {
        self.painter().rect_filled(self.rect(rect), self.length(CORNER), fill);
    }

    pub(super) fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        let stroke = Stroke::new(self.length(width), colour);
        self.painter().rect_stroke(self.rect(rect), self.length(CORNER), stroke, StrokeKind::Inside);
    }

    /// Marks where the keyboard is.
    fn ring(&self, rect: Rect) {
        let stroke = Stroke::new(self.length(3.0), Color32::WHITE);
        self.painter().rect_stroke(self.rect(rect.expand(2.5)), self.length(CORNER + 2.5), stroke, StrokeKind::Outside);
    }

    /// Centred in `rect`; wrapped, and then made smaller, until it fits.
    pub(super) fn label(&self, rect: Rect, text: &str, size: f32, colour: Color32) {
        self.write(rect, text, size, colour);
        self.region(rect, "label", Sense::hover(), Role::Label, text);
    }

    /// A place that can be pointed at, and that tests know by `name`.
    pub(super) fn region(&self, rect: Rect, kind: &str, sense: Sense, role: Role, name: &str) -> Response {
        let response = self.ui.interact(self.rect(rect), id(kind, rect), sense);
        response.widget_info(|| WidgetInfo::labeled(role, true, name));
        response
    }

    /// Whether it was pressed.
    pub(super) fn button(&self, rect: Rect, text: &str, look: Look) -> bool {
        self.tile(rect, rect, text, look)
    }

    /// A button whose text takes up only the part `caption`.
    pub(super) fn tile(&self, rect: Rect, caption: Rect, text: &str, look: Look) -> bool {
        let sense = if look == Look::Disabled { Sense::hover() } else { Sense::click() };
        let response = self.region(rect, "button", sense, Role::Button, text);
        let is_hovered = response.hovered() && look != Look::Disabled;
        let (fill, edge, ink) = match look {
            Look::Main => (if is_hovered { palette::PALE_GOLD } else { palette::GOLD }, palette::GOLD, palette::INK),
            Look::Option(true) => (palette::PAPER, palette::GOLD, palette::INK),
            Look::Disabled => (Color32::TRANSPARENT, palette::LINE, palette::LINE),
            _ => (if is_hovered { palette::LINE } else { palette::PANEL }, palette::LINE, palette::PAPER),
        };
        self.panel(rect, fill);
        self.outline(rect, if look == Look::Option(true) { 3.0 } else { 1.5 }, edge);
        self.write(caption.shrink2(vec2(10.0, 2.0)), text, (caption.height() * 0.45).clamp(16.0, 24.0), ink);
        if is_hovered {
            self.context().set_cursor_icon(CursorIcon::PointingHand);
        }
        if look == Look::Main && !self.has_focus() {
            response.request_focus();
        }
        if response.has_focus() {
            self.ring(rect);
        }
        // The second half of a double click would land on whatever took this button's place.
        response.clicked() && !response.double_clicked() && !response.triple_clicked()
    }

    pub(super) fn field(&mut self, rect: Rect, text: &mut String, name: &str) -> Response {
        self.panel(rect, palette::PAPER);
        let font = FontId::proportional(self.length(20.0));
        if text.is_empty() {
            self.write(rect, name, 18.0, palette::LINE);
        }
        let mut layouter = |ui: &egui::Ui, text: &dyn TextBuffer, _: f32| -> Arc<Galley> {
            ui.painter().layout_no_wrap(fonts::legible(ui.ctx(), text.as_str()), font.clone(), palette::INK)
        };
        let inner = self.rect(rect.shrink2(vec2(14.0, 4.0)));
        let edit = TextEdit::singleline(text)
            .id(id("field", rect))
            .font(font.clone())
            .frame(Frame::NONE)
            .char_limit(LONGEST_TYPED)
            .desired_width(inner.width())
            .align(Align2::LEFT_CENTER)
            .layouter(&mut layouter);
        let response = self.ui.place(inner, edit);
        self.context().accesskit_node_builder(response.id, |node| node.set_label(name));
        if response.has_focus() {
            self.ring(rect);
        }
        response
    }

    fn write(&self, rect: Rect, text: &str, size: f32, colour: Color32) {
        let (rect, text) = (self.rect(rect), fonts::legible(self.context(), text));
        let lay_out = |size: f32| -> Arc<Galley> {
            let font = FontId::proportional(self.length(size));
            let job = LayoutJob::simple(text.clone(), font, colour, rect.width());
            self.painter().layout_job(LayoutJob { halign: Align::Center, ..job })
        };
        let mut size = size;
        while size > SMALLEST_TEXT && lay_out(size).size().y > rect.height() {
            size *= 0.9;
        }
        let galley = lay_out(size);
        let top = rect.center() - vec2(0.0, galley.size().y / 2.0);
        if size >= BOLD_FROM {
            self.painter().galley(top + vec2(self.length(size / 36.0), 0.0), galley.clone(), colour);
        }
        self.painter().galley(top, galley, colour);
    }

    fn rect(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.point(rect.min), self.point(rect.max))
    }
}

/// By place on the page, which neither resizing nor a change of language moves.
fn id(kind: &str, rect: Rect) -> Id {
    Id::unique((kind, [rect.min.x, rect.min.y, rect.max.x, rect.max.y].map(f32::to_bits)))
}

/// Lit in the middle, dark towards the corners.
fn felt(window: Rect) -> Shape {
    const RAYS: u32 = 48;
    let mut mesh = Mesh::default();
    mesh.colored_vertex(window.center(), palette::FELT);
    for ray in 0..RAYS {
        let direction = Vec2::angled(std::f32::consts::TAU * ray as f32 / RAYS as f32);
        mesh.colored_vertex(window.center() + direction * window.size() * 0.75, palette::FELT_EDGE);
        mesh.add_triangle(0, ray + 1, (ray + 1) % RAYS + 1);
    }
    Shape::mesh(mesh)
}
