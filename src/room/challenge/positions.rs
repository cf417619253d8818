//! Items and switches, as the numbers from 1 by which players name them.

use crate::domain::{Text, typed};

pub(super) fn write(indices: impl Iterator<Item = usize>) -> Text {
    Text::same(indices.map(|index| index.saturating_add(1).to_string()).collect::<Vec<_>>().join(" "))
}

/// The indices meant by a line of numbers from 1 to `count`. Up to nine need no separators.
pub(super) fn read(line: &str, count: usize) -> Option<Vec<usize>> {
    let line = typed::fold(line);
    let mut numbers: Vec<&str> = line.split([' ', ',', '\t']).filter(|part| !part.is_empty()).collect();
    if count < 10 {
        numbers = numbers.into_iter().flat_map(|part| part.split_inclusive(|_| true)).collect();
    }
    let index = |number: &&str| typed::whole_number(number)?.checked_sub(1).filter(|index| *index < count);
    numbers.iter().map(index).collect::<Option<Vec<_>>>().filter(|indices| !indices.is_empty())
}
