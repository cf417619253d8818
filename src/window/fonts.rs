//! Keeps what no installed font can draw from appearing as boxes.

use eframe::egui::{Context, FontId};

pub(super) fn can_draw(context: &Context, text: &str) -> bool {
    context.fonts_mut(|fonts| fonts.has_glyphs(&FontId::default(), text))
}

pub(super) fn has_hangul(context: &Context) -> bool {
    can_draw(context, "한글")
}

/// One character for each of `text`'s, so that a text field's cursor stays in its place.
pub(super) fn legible(context: &Context, text: &str) -> String {
    let font = FontId::default();
    context.fonts_mut(|fonts| {
        text.chars().map(|letter| if fonts.has_glyph(&font, letter) { letter } else { '?' }).collect()
    })
}
