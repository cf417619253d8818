//! How much an uploaded file may hold.

pub(crate) const FILE_BYTES: usize = 4 << 20;
/// Of a workbook's parts together, and again of the text in its cells, which can repeat one stored string.
pub(crate) const UNPACKED_BYTES: usize = 16 << 20;
pub(crate) const SHEETS: usize = 20;
/// Those with something in them.
pub(crate) const ROWS: usize = 10_000;
pub(crate) const COLUMNS: usize = 500;
/// Counting the empty ones to the left of a filled one.
pub(crate) const CELLS: usize = 500_000;
/// How many rows from the top can be the header.
pub(super) const HEADER_SEARCH: usize = 30;
pub(super) const HEADING_BYTES: usize = 80;

pub(crate) const PUPILS: usize = 2_000;
/// In characters: a pupil's name, id or team.
pub(crate) const NAME: usize = 60;
