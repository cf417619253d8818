//! A room's refusals, put into words.

use crate::room::challenge::Form;
use crate::room::{Mend, Refusal};

pub(super) fn refusal(refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!("room-not-now"),
        Refusal::Game(refusal) => super::games::refusal(refusal),
        Refusal::Malformed(Form::Digits(count)) => t!("puzzle-form-digits", count = count),
        Refusal::Malformed(Form::DistinctDigits(count)) => t!("puzzle-form-distinct", count = count),
        Refusal::Malformed(Form::Word) => t!("puzzle-form-word"),
        Refusal::Malformed(Form::Anything) => t!("puzzle-form-anything"),
        Refusal::Malformed(Form::Ordering(count)) => t!("puzzle-form-order", count = count),
        Refusal::Malformed(Form::Lettering(count)) => t!("puzzle-form-letters", count = count),
        Refusal::Malformed(Form::Switches(count)) => t!("puzzle-form-switches", count = count),
        Refusal::Nearly(Mend::Accents) => t!("puzzle-mend-accents"),
        Refusal::Nearly(Mend::Keyboard) => t!("puzzle-mend-keyboard"),
        Refusal::Nearly(Mend::Unit) => t!("puzzle-mend-unit"),
        Refusal::Nearly(Mend::Order) => t!("puzzle-mend-order"),
        Refusal::Repeated => t!("puzzle-repeated"),
    }
}
