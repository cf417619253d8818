//! Marks a typed answer against an author's. Every challenge and the checker ask here.
//!
//! Leniency never makes two different answers one: a sign, a symbol or a word's own last syllable
//! must still be typed.

mod amount;
mod korean;
mod quantity;
mod spelling;
mod tokens;

use self::amount::Amount;
pub(super) use self::korean::is_syllable;
pub(super) use self::quantity::quantities;
use self::spelling::keyed;
use self::tokens::Token;
use super::refusal::Mend;
use crate::domain::typed;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Strictness {
    /// Letter case, spacing and punctuation count.
    pub(super) is_exact: bool,
    pub(super) needs_accents: bool,
}

/// How close a guess is to one answer, the closest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    Same,
    /// The same answer, written another way.
    Alike,
    /// Neither right nor wrong: the player is told what to change.
    Nearly(Mend),
    Different,
}

/// A typed line, with everything that it may mean worked out once.
pub(super) struct Guess {
    strictness: Strictness,
    plain: String,
    /// Without the sentence around it, each way that can be told. Never empty.
    readings: Vec<Reading>,
}

struct Reading {
    forms: Forms,
    amount: Option<Amount>,
    /// Digits parted by spaces or commas, as one code and as a list.
    code: Option<String>,
    list: Option<String>,
    without_unit: String,
}

/// The forms in which both sides are compared.
struct Forms {
    plain: String,
    loose: String,
    unaccented: [String; 2],
    keystrokes: String,
    latin_letters: usize,
}

impl Strictness {
    pub(super) const USUAL: Self = Self { is_exact: false, needs_accents: true };

    /// Two texts are the [`Fit::Same`] if this is equal.
    pub(super) fn plain(self, text: &str) -> String {
        if typed::is_digits(text) { text.to_owned() } else { self.squeeze(&self.spaced(text)) }
    }

    fn spaced(self, text: &str) -> String {
        if self.is_exact { keyed(text) } else { spelling::folded(text) }
    }

    fn squeeze(self, spaced: &str) -> String {
        if self.is_exact { spaced.replace('·', ".") } else { spelling::squeezed(spaced) }
    }

    fn forms(self, spaced: &str) -> Forms {
        let plain = self.squeeze(spaced);
        let loose = if self.is_exact { plain.clone() } else { tokens::loose(&tokens::split(spaced)) };
        Forms {
            unaccented: [&plain, &loose].map(|form| spelling::unaccented(form)),
            keystrokes: korean::keystrokes(&loose),
            latin_letters: loose.chars().filter(char::is_ascii_alphabetic).count(),
            plain,
            loose,
        }
    }
}

/// Whether digits can be a right answer to this.
pub(super) fn has_number(answer: &str) -> bool {
    let folded = spelling::folded(answer);
    folded.contains(|character: char| character.is_ascii_digit()) || Amount::authored(&folded).is_some()
}

/// The first symbol of an answer that no keyboard has and that cannot be left out.
pub(super) fn untypeable(answer: &str) -> Option<char> {
    if answer.is_ascii() {
        return None;
    }
    let loose = Strictness::USUAL.forms(&spelling::folded(answer)).loose;
    let is_typeable = |character: &char| {
        character.is_ascii() || tokens::is_letter(*character) || matches!(character, '·' | '₩' | '¿' | '¡')
    };
    if loose.is_empty() { answer.chars().next() } else { loose.chars().find(|character| !is_typeable(character)) }
}

impl Guess {
    pub(super) fn new(line: &str, strictness: Strictness) -> Self {
        let spaced = strictness.spaced(line);
        let mut stems = vec![spaced.as_str()];
        if !strictness.is_exact {
            let bare = spelling::unwrapped(&spaced);
            stems = [bare].into_iter().chain(korean::polite_stems(bare).map(spelling::unwrapped)).collect();
        }
        Self {
            strictness,
            plain: strictness.squeeze(&spaced),
            readings: stems.into_iter().map(|stem| Reading::new(stem, strictness)).collect(),
        }
    }

    pub(super) fn is_empty(&self) -> bool {
        self.plain.is_empty()
    }

    pub(super) fn is_word(&self) -> bool {
        !self.is_empty() && !typed::is_digits(&self.plain)
    }

    /// The digits that it stands for, however they were written.
    pub(super) fn digits(&self) -> Option<&str> {
        let numbers = self.readings.iter().rev().flat_map(|reading| {
            [reading.amount.as_ref().map(|amount| amount.number.as_str()), reading.code.as_deref()]
        });
        [self.plain.as_str()].into_iter().chain(numbers.flatten()).find(|number| typed::is_digits(number))
    }

    /// Equal for two guesses that are one answer. Accents count, since they can be what was wrong.
    pub(super) fn identity(&self) -> &str {
        self.readings.first().map_or(&self.plain, |reading| &reading.forms.loose)
    }

    pub(super) fn fit(&self, answer: &str) -> Fit {
        let spaced = self.strictness.spaced(answer);
        if self.strictness.squeeze(&spaced) == self.plain {
            return Fit::Same;
        }
        let bare = if self.strictness.is_exact { &spaced } else { spelling::unwrapped(&spaced) };
        let (forms, amount) = (self.strictness.forms(bare), Amount::authored(bare));
        let turned = tokens::turned_round(&tokens::split(bare)).filter(|_| !self.strictness.is_exact);
        let fit = |reading: &Reading| {
            let is_but_for_accents = forms.unaccented.iter().zip(&reading.forms.unaccented).any(|(a, b)| a == b);
            if reading.means(&forms, amount.as_ref()) || (is_but_for_accents && !self.strictness.needs_accents) {
                Fit::Alike
            } else if is_but_for_accents {
                Fit::Nearly(Mend::Accents)
            } else if forms.keystrokes == reading.forms.keystrokes && forms.latin_letters != reading.forms.latin_letters
            {
                Fit::Nearly(Mend::Keyboard)
            } else if reading.without_unit == forms.loose {
                Fit::Nearly(Mend::Unit)
            } else if turned.as_ref() == Some(&reading.without_unit) {
                Fit::Nearly(Mend::Order)
            } else {
                Fit::Different
            }
        };
        self.readings.iter().map(fit).min().unwrap_or(Fit::Different)
    }

    pub(super) fn best_fit(&self, answers: impl IntoIterator<Item = impl AsRef<str>>) -> Fit {
        answers.into_iter().map(|answer| self.fit(answer.as_ref())).min().unwrap_or(Fit::Different)
    }
}

impl Reading {
    fn new(stem: &str, strictness: Strictness) -> Self {
        let forms = strictness.forms(stem);
        if strictness.is_exact {
            return Self { without_unit: forms.loose.clone(), forms, amount: None, code: None, list: None };
        }
        let groups: Vec<&str> = stem.split([' ', ',']).filter(|group| !group.is_empty()).collect();
        let mut tokens = tokens::split(stem);
        let is_list = groups.len() > 1 && groups.iter().all(|group| typed::is_digits(group));
        // One comma with no space is a decimal comma.
        let is_code = is_list && (groups.len() > 2 || stem.contains(' '));
        let is_unit = |at: &usize| {
            let before = tokens[..*at].iter().rfind(|token| **token != Token::Space);
            matches!((before, tokens[*at]), (Some(Token::Number(_)), Token::Word(word)) if amount::is_unit(word))
        };
        if let Some(unit) = (0..tokens.len()).find(is_unit) {
            tokens.remove(unit);
        }
        Self {
            forms,
            amount: Amount::typed(stem),
            code: is_code.then(|| groups.concat()),
            list: is_list.then(|| groups.join(",")),
            without_unit: tokens::loose(&tokens),
        }
    }

    fn means(&self, answer: &Forms, amount: Option<&Amount>) -> bool {
        self.forms.plain == answer.plain
            || self.forms.loose == answer.loose
            || [&self.code, &self.list].into_iter().flatten().any(|digits| *digits == answer.plain)
            || self.amount.as_ref().zip(amount).is_some_and(|(typed, authored)| typed.answers(authored))
    }
}

#[cfg(test)]
mod tests;
