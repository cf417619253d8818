//! The picture of a number, and which numbers can still be read when it is turned.

use crate::domain::{Dice, keywords, typed};

pub(super) const MOST: usize = 3;
const HEIGHT: usize = 5;

/// Square, as on a clock: rounded ones cannot be read from their gaps.
const GLYPHS: [&str; HEIGHT] = [
    "### .#. ### ### #.# ### ### ### ### ###",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.#",
    "#.# .#. ### ### ### ### ### ..# ### ###",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..#",
    "### ### ### ### ..# ### ### ..# ### ###",
];

keywords! {
    enum Turned {
        Mirror = "mirror",
        UpsideDown = "upside-down",
    }
}

pub(super) fn can_draw(number: &str) -> bool {
    typed::is_digits(number) && number.len() <= MOST
}

/// Row by row, with an empty column between digits.
pub(super) fn picture(number: &str, turned: Option<Turned>) -> Vec<Vec<bool>> {
    let row = |glyphs: &str| {
        let glyph = |digit: char| glyphs.split(' ').nth(digit.to_digit(10)? as usize);
        let drawn = number.chars().filter_map(glyph).collect::<Vec<_>>().join(".");
        drawn.chars().map(|cell| cell == '#').collect::<Vec<bool>>()
    };
    let mut rows = GLYPHS.map(row).to_vec();
    if turned.is_some() {
        rows.iter_mut().for_each(|row| row.reverse());
    }
    if turned == Some(Turned::UpsideDown) {
        rows.reverse();
    }
    rows
}

/// Whether its picture shows how it was turned, and has no digit that passes for another.
pub(super) fn is_plain(number: &str, turned: Option<Turned>) -> bool {
    let twins = match turned {
        None => return true,
        Some(Turned::Mirror) => ['2', '5'],
        Some(Turned::UpsideDown) => ['6', '9'],
    };
    // A 3 looks the same mirrored as upside down, and a 1 is too slight to tell the order by.
    !number.contains(twins) && (number.contains(['4', '7']) || matches!(number, "1" | "3"))
}

/// No digit twice, since the second would only be copied, and no 0 in front.
pub(super) fn draw(count: usize, turned: Option<Turned>, dice: &mut Dice) -> String {
    let is_varied = |number: &String| number.chars().all(|digit| number.matches(digit).count() == 1);
    let numbers = (10_usize.pow(count as u32 - 1)..10_usize.pow(count as u32)).map(|number| number.to_string());
    let numbers: Vec<String> = numbers.filter(|number| is_varied(number) && is_plain(number, turned)).collect();
    dice.pick(&numbers).cloned().unwrap_or_default()
}
