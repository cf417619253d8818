//! The arcade games' refusals, put into words.

use crate::games::Refusal;

pub(crate) fn refusal(refusal: &Refusal) -> String {
    match *refusal {}
}
