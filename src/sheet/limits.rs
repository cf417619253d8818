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

pub(crate) const QUESTIONS: usize = 500;
/// Of all the questions' words together, which keeps the room within the size of a room file.
pub(crate) const QUIZ_BYTES: usize = 1 << 20;
/// In characters: a question, a hint or feedback. A room's text holds it with every brace doubled.
pub(crate) const PROSE: usize = 9_000;
/// In characters: an option, a side of a pair, or a stage's name.
pub(crate) const OPTION: usize = 400;
/// In characters. Anything longer is a model answer, which nobody would type to the letter.
pub(crate) const TYPED_ANSWER: usize = 100;
/// Options, pairs to match or things to order: one for each letter.
pub(crate) const OPTIONS: usize = 26;
pub(crate) const HINTS: usize = 10;
/// Braces within braces, in GIFT.
pub(crate) const NESTING: usize = 8;
/// One GIFT question as it is written, with its markup.
pub(super) const GIFT_QUESTION_BYTES: usize = 100_000;
