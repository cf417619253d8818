//! A cipher: a drawn word in code, whose key is found elsewhere.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Clue, Form, Instance, Puzzle, Rules, Shares, Verdict, dealt, manner};
use crate::domain::{Dice, Language, Text, keywords, typed};
use crate::room::draw::Drawn;
use crate::room::limits;
use crate::room::marking::is_syllable;
use crate::room::problem::Fault;
use crate::room::reader::{Node, reserved};
use crate::room::refusal::Refusal;

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
/// The consonants that a shift moves along, in dictionary order.
const PLAIN_CONSONANTS: &str = "ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎ";
/// The three parts of a Hangul syllable, in Unicode's order.
const INITIALS: &str = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎ";
const VOWELS: &str = "ㅏㅐㅑㅒㅓㅔㅕㅖㅗㅘㅙㅚㅛㅜㅝㅞㅟㅠㅡㅢㅣ";
const FINALS: &str = "ㄱㄲㄳㄴㄵㄶㄷㄹㄺㄻㄼㄽㄾㄿㅀㅁㅂㅄㅅㅆㅇㅈㅊㅋㅌㅍㅎ";
const PER_VOWEL: u32 = 28;
const PER_INITIAL: u32 = 21 * PER_VOWEL;

const FORM: Form = Form::Word;
const LONGEST_WORD: usize = 16;
/// Far enough to hide the word, near enough to count back without a pencil.
const SHIFTS: RangeInclusive<i64> = 2..=5;
const DECOYS: usize = 6;

keywords! {
    enum Style {
        Shift = "shift",
        Numbers = "numbers",
    }
}

#[derive(Debug)]
pub(in crate::room) struct Cipher {
    style: Style,
    words: Vec<Text>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::room) struct State {
    word: usize,
    key: Key,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Key {
    /// How many places each letter was moved on.
    Shift(usize),
    /// Each number with its letter, by number.
    Numbers { en: Vec<(u8, char)>, ko: Vec<(u8, char)> },
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) coded: Text,
    /// The letters that a shift moves along. None for numbers.
    pub(crate) alphabet: Option<Text>,
    /// The languages in which the word is Hangul, which takes a word more of explaining.
    pub(crate) hangul_in: Vec<Language>,
}

impl Cipher {
    pub(super) fn read(node: Node) -> Option<Self> {
        let fields = node.fields()?;
        let style = fields
            .optional("style")
            .and_then(|style| style.word(Style::from_keyword, Style::ALL.iter().map(|style| style.keyword())));
        let style = style.unwrap_or(Style::Shift);
        let words = fields.required("words").map(|words| words.list(1..=limits::LIST)).unwrap_or_default();
        Some(Self { style, words: words.into_iter().filter_map(|word| read_word(word, style)).collect() })
    }

    fn encipher(&self, dice: &mut Dice) -> State {
        let word = dice.below(self.words.len());
        let spelt = |language: Language| self.words.get(word).map_or("", |word| word.get(language));
        let key = match self.style {
            Style::Shift => Key::Shift(dice.between(SHIFTS) as usize),
            Style::Numbers => {
                Key::Numbers { en: table(spelt(Language::English), dice), ko: table(spelt(Language::Korean), dice) }
            }
        };
        State { word, key }
    }

    fn word(&self, state: &State) -> Option<&Text> {
        self.words.get(state.word)
    }

    fn coded(&self, state: &State) -> Option<View> {
        let word = self.word(state)?;
        let is_hangul = |language: Language| word.get(language).chars().any(is_syllable);
        let alphabet =
            |language: Language| if is_hangul(language) { PLAIN_CONSONANTS.to_owned() } else { LATIN.to_uppercase() };
        Some(View {
            coded: Text::build(|language| state.key.encode(word.get(language), language)),
            alphabet: matches!(state.key, Key::Shift(_)).then(|| Text::build(alphabet)),
            hangul_in: Language::ALL.iter().copied().filter(|language| is_hangul(*language)).collect(),
        })
    }
}

impl Rules for Cipher {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, instance: Instance, shares: Shares) -> Option<super::View> {
        Some(super::View::Cipher(self.coded(state(instance.puzzle)?)?, shares))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        Some(FORM)
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.word(state(instance.puzzle)?).cloned()
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        Some(Puzzle::Cipher(self.encipher(dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        state(puzzle).is_some_and(|state| self.word(state).is_some())
    }

    fn clue_holders(&self) -> Option<RangeInclusive<usize>> {
        Some(if self.style == Style::Shift { 1..=1 } else { 1..=4 })
    }

    fn share(&self, instance: Instance, place: usize, shares: usize) -> Option<Clue> {
        Some(Clue::Cipher(state(instance.puzzle)?.share(place, shares)))
    }

    fn judge(&self, instance: Instance, line: &str) -> Result<Verdict<'_>, Refusal> {
        manner::judge_word(instance.id, self.solution(instance).ok_or(Refusal::NotNow)?, line)
    }

    fn wants_hints(&self) -> bool {
        true
    }
}

fn state(puzzle: Option<&Puzzle>) -> Option<&State> {
    if let Puzzle::Cipher(state) = puzzle? { Some(state) } else { None }
}

impl State {
    fn share(&self, place: usize, shares: usize) -> Key {
        let deal = |table: &[(u8, char)]| dealt(table, place, shares).copied().collect();
        match &self.key {
            Key::Shift(places) => Key::Shift(*places),
            Key::Numbers { en, ko } => Key::Numbers { en: deal(en), ko: deal(ko) },
        }
    }
}

impl Key {
    /// Empty for a shift.
    pub(crate) fn table(&self, language: Language) -> &[(u8, char)] {
        match (self, language) {
            (Self::Shift(_), _) => &[],
            (Self::Numbers { en, .. }, Language::English) => en,
            (Self::Numbers { ko, .. }, Language::Korean) => ko,
        }
    }

    fn encode(&self, word: &str, language: Language) -> String {
        if let Self::Shift(places) = self {
            return word.chars().filter_map(|letter| shifted(letter, *places)).collect::<String>().to_uppercase();
        }
        let number = |part: char| Some(self.table(language).iter().find(|(_, letter)| *letter == part)?.0.to_string());
        let letters =
            word.chars().map(|letter| parts(letter).into_iter().filter_map(number).collect::<Vec<String>>().join(" "));
        letters.collect::<Vec<String>>().join(if word.chars().any(is_syllable) { " / " } else { " " })
    }
}

/// Kept in the form in which answers are compared.
fn read_word(node: Node, style: Style) -> Option<Text> {
    let written = node.value()?;
    let word = Text::build(|language| typed::squeeze(written.get(language)));
    for spelt in [&word.en, &word.ko] {
        let is_hangul = spelt.chars().any(is_syllable);
        let is_codable = |letter: &char| match style {
            Style::Shift => shifted(*letter, 0).is_some() && is_syllable(*letter) == is_hangul,
            Style::Numbers => letter.is_alphabetic(),
        };
        let fault = spelt.chars().find(|letter| !is_codable(letter)).map(Fault::Uncodable);
        let too_long = || (spelt.chars().count() > LONGEST_WORD).then(|| node.too_long(LONGEST_WORD));
        if let Some(fault) = fault.or_else(too_long).or_else(|| reserved(spelt)) {
            node.report(fault);
            break;
        }
    }
    Some(word)
}

/// Numbers for the word's letters, and for some that are not in it.
fn table(word: &str, dice: &mut Dice) -> Vec<(u8, char)> {
    let mut letters: BTreeSet<char> = word.chars().flat_map(parts).collect();
    let pool =
        if word.chars().any(is_syllable) { format!("{PLAIN_CONSONANTS}ㅏㅓㅗㅜㅡㅣ") } else { LATIN.to_owned() };
    let mut decoys: Vec<char> = pool.chars().filter(|letter| !letters.contains(letter)).collect();
    dice.shuffle(&mut decoys);
    letters.extend(decoys.into_iter().take(DECOYS));
    let mut numbers: Vec<u8> = (10..100).collect();
    dice.shuffle(&mut numbers);
    let mut table: Vec<(u8, char)> = numbers.into_iter().zip(letters).collect();
    table.sort_unstable();
    table
}

/// A syllable's two or three parts; any other letter is its own only part.
fn parts(letter: char) -> Vec<char> {
    if !is_syllable(letter) {
        return vec![letter];
    }
    let offset = letter as u32 - '가' as u32;
    let nth = |letters: &str, index: u32| letters.chars().nth(index as usize);
    let last = (offset % PER_VOWEL).checked_sub(1).and_then(|index| nth(FINALS, index));
    [nth(INITIALS, offset / PER_INITIAL), nth(VOWELS, offset % PER_INITIAL / PER_VOWEL), last]
        .into_iter()
        .flatten()
        .collect()
}

/// None for a letter that is on neither alphabet.
fn shifted(letter: char, places: usize) -> Option<char> {
    let along = |alphabet: &str, letter: char| {
        let start = alphabet.chars().position(|other| other == letter)?;
        alphabet.chars().cycle().nth(start + places % alphabet.chars().count())
    };
    if !is_syllable(letter) {
        return along(LATIN, letter);
    }
    let moved = along(PLAIN_CONSONANTS, *parts(letter).first()?)?;
    let initial = INITIALS.chars().position(|other| other == moved)? as u32;
    char::from_u32('가' as u32 + initial * PER_INITIAL + (letter as u32 - '가' as u32) % PER_INITIAL)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::room::testing::dice;

    #[test]
    fn a_shift_wraps_round_in_both_scripts() {
        assert_eq!(Key::Shift(3).encode("lazy", Language::English), "ODCB");
        assert_eq!(Key::Shift(2).encode("하늘", Language::Korean), "나를");
    }

    #[test]
    fn the_shares_of_a_table_together_decode_the_word() {
        let cipher =
            Cipher { style: Style::Numbers, words: vec![Text { en: "letter".into(), ko: "닭꼬치".into() }] };
        for seed in 0..50 {
            let state = cipher.encipher(&mut dice(seed));
            for (language, letters) in [(Language::English, "letter"), (Language::Korean, "ㄷㅏㄺㄲㅗㅊㅣ")] {
                let table: Vec<_> = (0..3).flat_map(|place| state.share(place, 3).table(language).to_vec()).collect();
                let coded = cipher.coded(&state).unwrap().coded;
                let numbers = coded.get(language).split(' ').filter_map(|number| number.parse::<u8>().ok());
                let decoded: String = numbers
                    .flat_map(|number| table.iter().filter(move |row| row.0 == number).map(|row| row.1))
                    .collect();
                assert_eq!(decoded, letters);
            }
        }
    }
}
