//! The window's colours. None is ever the only signal.

use eframe::egui::Color32;

use crate::screen::Tone;

pub(super) const FELT: Color32 = Color32::from_rgb(0x1d, 0x5c, 0x55);
pub(super) const FELT_EDGE: Color32 = Color32::from_rgb(0x0a, 0x25, 0x2a);
pub(super) const PANEL: Color32 = Color32::from_black_alpha(80);
pub(super) const SHADOW: Color32 = Color32::from_black_alpha(60);
pub(super) const LINE: Color32 = Color32::from_rgb(0x3f, 0x7a, 0x73);
pub(super) const MIST: Color32 = Color32::from_rgb(0xb4, 0xd4, 0xcd);
pub(super) const PAPER: Color32 = Color32::from_rgb(0xfd, 0xf6, 0xe3);
pub(super) const INK: Color32 = Color32::from_rgb(0x26, 0x20, 0x30);
pub(super) const GOLD: Color32 = Color32::from_rgb(0xf5, 0xc1, 0x4b);
pub(super) const PALE_GOLD: Color32 = Color32::from_rgb(0xff, 0xdd, 0x8a);
pub(super) const WINE: Color32 = Color32::from_rgb(0x7d, 0x22, 0x3b);
pub(super) const PALE_WINE: Color32 = Color32::from_rgb(0x96, 0x33, 0x4c);
pub(super) const RED: Color32 = Color32::from_rgb(0xe2, 0x4f, 0x45);
pub(super) const ORANGE: Color32 = Color32::from_rgb(0xf2, 0x8c, 0x38);
pub(super) const GREEN: Color32 = Color32::from_rgb(0x45, 0xb8, 0x7c);
pub(super) const BLUE: Color32 = Color32::from_rgb(0x45, 0x8f, 0xdc);
pub(super) const SKY: Color32 = Color32::from_rgb(0xc4, 0xe8, 0xf7);
pub(super) const VIOLET: Color32 = Color32::from_rgb(0x93, 0x6c, 0xd0);
pub(super) const WOOD: Color32 = Color32::from_rgb(0x9c, 0x60, 0x38);
pub(super) const STEEL: Color32 = Color32::from_rgb(0xb3, 0xbc, 0xc9);
pub(super) const SALMON: Color32 = Color32::from_rgb(0xff, 0xb3, 0x9e);

pub(super) fn of(tone: Tone) -> Color32 {
    match tone {
        Tone::Good | Tone::Heading => PALE_GOLD,
        Tone::Bad | Tone::Error => SALMON,
        Tone::Quiet => MIST,
        Tone::Plain => PAPER,
    }
}
