//! The cause and the fix of each fault in a formula.

use crate::domain::{Language, typed};
use crate::room::{Misspelling, Undefined, limits};

pub(super) fn misspelt(language: Language, misspelling: &Misspelling) -> (String, String) {
    let cause = match misspelling {
        Misspelling::Unexpected(rest) => t!(language, "check-formula-from", rest = typed::excerpt(rest)),
        Misspelling::Unfinished => t!(language, "check-formula-unfinished"),
        Misspelling::Function(name) => t!(language, "check-formula-function", name = typed::excerpt(name)),
        Misspelling::TooDeep => {
            return (
                t!(language, "check-formula-deep"),
                t!(language, "check-formula-deep-fix", most = limits::FORMULA_DEPTH),
            );
        }
        Misspelling::LongNumber => return undefined(language, Undefined::TooLarge, ""),
    };
    (cause, t!(language, "check-formula-fix"))
}

/// `draws` is empty if it is so in every run.
pub(super) fn undefined(language: Language, undefined: Undefined, draws: &str) -> (String, String) {
    let avoid = || t!(language, "check-undefined-fix");
    let (cause, fix) = match undefined {
        Undefined::DivisionByZero => (t!(language, "check-divides-by-zero"), avoid()),
        Undefined::RootOfNegative => (t!(language, "check-negative-root"), avoid()),
        Undefined::NotWhole => (t!(language, "check-not-whole"), t!(language, "check-not-whole-fix")),
        Undefined::TooLarge => {
            (t!(language, "check-too-large"), t!(language, "check-too-large-fix", most = limits::DIGITS))
        }
    };
    (if draws.is_empty() { cause } else { t!(language, "check-when-drawn", cause = cause, draws = draws) }, fix)
}
