//! How big a room may be. Each is far above real use, and bounds the work that a file can cause.

pub(crate) const FILE_BYTES: usize = 4 * 1024 * 1024;
/// Things, stages, draws, and the `needs` of one thing.
pub(super) const THINGS: usize = 10_000;
/// Puzzles that are generated while a run is being saved for the first time.
pub(super) const GENERATED: usize = 500;
pub(super) const LIST: usize = 1_000;
/// Operands of a sum, and a monster's objects or attacks.
pub(super) const SHORT_LIST: usize = 20;
pub(super) const TEXT_CHARACTERS: usize = 20_000;
pub(super) const NAME_CHARACTERS: usize = 500;
pub(super) const ID_CHARACTERS: usize = 40;
pub(super) const PLACEHOLDERS: usize = 100;
/// Values and placeholders together. Past this a room may not fit in a hosted player's memory.
pub(crate) const VALUES: usize = 400_000;
/// Throws that a battle may be expected to take before it is a chore.
pub(crate) const THROWS: i64 = 100;
pub(super) const NUMBER: i64 = 999_999_999;
pub(super) const MONEY: i64 = 2_000_000;
pub(super) const GAINS: i64 = 5_000_000;
pub(super) const POINTS: i32 = 1_000;
pub(crate) const ART_LINES: usize = 8;
pub(crate) const ART_COLUMNS: usize = 38;
pub(crate) const HARDEST: u8 = 5;
/// Of a fraction's numerator, and of its denominator.
pub(crate) const DIGITS: u32 = 37;
/// Brackets, signs and powers inside each other.
pub(crate) const FORMULA_DEPTH: usize = 32;
/// Numbers, names and operations in all the formulas of a room.
pub(crate) const FORMULA_STEPS: usize = 50_000;
pub(crate) const PICTURES: usize = 50;
pub(crate) const PICTURE_BYTES: usize = 16 << 20;
pub(crate) const SVG_BYTES: usize = 1 << 20;
pub(crate) const PICTURE_PIXELS: u64 = 52_000_000;
/// A larger picture is scaled down to this.
pub(super) const PICTURE_SIDE: u32 = 1_600;
/// As stored.
pub(crate) const ALL_PICTURES_BYTES: usize = 32 << 20;
/// Packed, and unpacked.
pub(crate) const BUNDLE_BYTES: usize = 64 << 20;
