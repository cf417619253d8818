//! A room's refusals, put into words.

use crate::domain::Language;
use crate::room::challenge::Form;
use crate::room::{Mend, Refusal};

pub(super) fn refusal(language: Language, refusal: &Refusal) -> String {
    match refusal {
        Refusal::NotNow => t!(language, "room-not-now"),
        Refusal::Game(refusal) => super::games::refusal(language, refusal),
        Refusal::Malformed(Form::Digits(count)) => t!(language, "puzzle-form-digits", count = count),
        Refusal::Malformed(Form::DistinctDigits(count)) => t!(language, "puzzle-form-distinct", count = count),
        Refusal::Malformed(Form::Word) => t!(language, "puzzle-form-word"),
        Refusal::Malformed(Form::Anything) => t!(language, "puzzle-form-anything"),
        Refusal::Malformed(Form::Ordering(count)) => t!(language, "puzzle-form-order", count = count),
        Refusal::Malformed(Form::Lettering(count)) => t!(language, "puzzle-form-letters", count = count),
        Refusal::Malformed(Form::Switches(count)) => t!(language, "puzzle-form-switches", count = count),
        Refusal::Malformed(Form::Number) => t!(language, "puzzle-form-number"),
        Refusal::Malformed(Form::Matching(count)) => t!(language, "puzzle-form-match", count = count),
        Refusal::Malformed(Form::Selection) => t!(language, "puzzle-form-select"),
        Refusal::Malformed(Form::Keys(pad)) => t!(language, "puzzle-form-keys", letters = pad.legend()),
        Refusal::Nearly(Mend::Accents) => t!(language, "puzzle-mend-accents"),
        Refusal::Nearly(Mend::Keyboard) => t!(language, "puzzle-mend-keyboard"),
        Refusal::Nearly(Mend::LastStep) => t!(language, "puzzle-mend-last-step"),
        Refusal::Nearly(Mend::Unit) => t!(language, "puzzle-mend-unit"),
        Refusal::Nearly(Mend::Order) => t!(language, "puzzle-mend-order"),
        Refusal::Repeated => t!(language, "puzzle-repeated"),
    }
}
