//! The codes that people read off a board and type, and the names that they go by.

use blake2::{Blake2s256, Digest};

use super::{LONGEST_NAME, Obstacle};
use crate::domain::{SecretHash, typed};
use crate::service::admin::accounts::random_code;

const GROUP_LENGTH: usize = 3;
/// 39 bits, which is out of reach at the rate that the gate allows.
const CODE_GROUPS: usize = 3;
/// A pass opens someone's own seat, and its length tells it from an event's code.
const PASS_GROUPS: usize = 4;

pub(super) fn fresh() -> String {
    random_code(CODE_GROUPS, GROUP_LENGTH)
}

pub(super) fn fresh_pass() -> String {
    random_code(PASS_GROUPS, GROUP_LENGTH)
}

pub(super) fn hashed(pass: &str) -> SecretHash {
    SecretHash(Blake2s256::digest(pass).into())
}

/// As it was issued, whatever the case, spacing and dashes.
pub(super) fn canonical(typed: &str) -> String {
    let folded = typed::fold(&typed::excerpt(typed)).to_uppercase();
    let characters: Vec<char> = folded.chars().filter(|character| character.is_alphanumeric()).collect();
    characters.chunks(GROUP_LENGTH).map(String::from_iter).collect::<Vec<_>>().join("-")
}

/// A real name may hold anything that can be shown on one line.
pub(super) fn name(typed: &str) -> Result<String, Obstacle> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_sound = name.chars().count() <= LONGEST_NAME
        && !name.chars().any(typed::is_control)
        && name.chars().any(|character| !typed::is_invisible(character) && character != ' ');
    if is_sound { Ok(name) } else { Err(Obstacle::BadName(typed::excerpt(typed))) }
}
