//! What marking has to know of Korean: polite endings, numerals, and the two-set keyboard.

use unicode_normalization::UnicodeNormalization;

use crate::domain::typed;

const DIGITS: &str = "영일이삼사오육칠팔구";
const SMALL_PLACES: [(char, u64); 3] = [('천', 1_000), ('백', 100), ('십', 10)];
const LARGE_PLACES: [(char, u64); 2] = [('억', 100_000_000), ('만', 10_000)];
/// From one and from ten upwards, each with the form that it takes before a counter.
const NATIVE_ONES: [&str; 9] = ["하나 한", "둘 두", "셋 세", "넷 네", "다섯", "여섯", "일곱", "여덟", "아홉"];
const NATIVE_TENS: [&str; 9] = ["열", "스물 스무", "서른", "마흔", "쉰", "예순", "일흔", "여든", "아흔"];

/// The keys of each part of a syllable, in Unicode's order. Shift is ignored.
const INITIAL_KEYS: &str = "r r s e e f a q q t t d w w c z x v g";
const VOWEL_KEYS: &str = "k o i o j p u p h hk ho hl y n nj np nl b m ml l";
const FINAL_KEYS: &str = "r r rt s sw sg e f fr fa fq ft fx fv fg a q qt t t d w c z x v g";

pub(in crate::room) fn is_syllable(letter: char) -> bool {
    ('가'..='힣').contains(&letter)
}

/// The text without each polite ending that Korean could have put there: 오이요 is never 오.
pub(super) fn polite_stems(text: &str) -> impl Iterator<Item = &str> {
    ["요", "예요", "에요", "이요", "이예요", "이에요", "입니다"].into_iter().filter_map(move |ending| {
        let stem = text.strip_suffix(ending)?.trim_end();
        let last = stem.chars().next_back()?;
        let has_final = last.nfd().count() == 3;
        let may_follow = match ending {
            _ if !is_syllable(last) => true,
            "입니다" => true,
            // 풍선요 is said, but 동요 and 필요 are words.
            "요" => !has_final || stem.chars().count() > 1,
            _ => ending.starts_with('이') == has_final,
        };
        may_follow.then_some(stem)
    })
}

/// The digits of 삼천백, 3천1백, 스물여덟 or 공사이공.
pub(super) fn numeral(text: &str) -> Option<String> {
    let text = text.replace([' ', ','], "");
    if !text.contains(is_syllable) {
        return None;
    }
    let read_out = text.chars().map(|letter| digit(letter).and_then(|digit| char::from_digit(digit as u32, 10)));
    let number = || native(&text).or_else(|| by_places(&text, &LARGE_PLACES, below_myriad));
    read_out.collect::<Option<String>>().or_else(|| Some(number()?.to_string()))
}

fn digit(letter: char) -> Option<usize> {
    if letter == '공' { Some(0) } else { DIGITS.chars().position(|digit| digit == letter) }
}

fn native(text: &str) -> Option<u64> {
    let take = |text: &str, names: [&'static str; 9]| {
        let forms = (1..).zip(names).flat_map(|(value, forms)| forms.split(' ').map(move |form| (value, form)));
        forms.into_iter().find(|(_, form)| text.starts_with(form)).map_or((0, 0), |(value, form)| (value, form.len()))
    };
    let (tens, length) = take(text, NATIVE_TENS);
    let (ones, rest) = take(&text[length..], NATIVE_ONES);
    (length + rest == text.len()).then_some(tens * 10 + ones)
}

fn below_myriad(text: &str) -> Option<u64> {
    by_places(text, &SMALL_PLACES, |count| match count.chars().collect::<Vec<_>>()[..] {
        _ if typed::is_digits(count) => count.parse().ok().filter(|count| *count < 10_000),
        [letter] => digit(letter).map(|digit| digit as u64),
        _ => None,
    })
}

/// Each place, from the largest down, takes the count before it. What follows it must be less.
fn by_places(text: &str, places: &[(char, u64)], count: fn(&str) -> Option<u64>) -> Option<u64> {
    let Some((&(name, worth), smaller)) = places.split_first() else { return count(text) };
    let Some((before, after)) = text.split_once(name) else { return by_places(text, smaller, count) };
    let times = if before.is_empty() { 1 } else { count(before)? };
    let rest = if after.is_empty() { 0 } else { by_places(after, smaller, count).filter(|rest| *rest < worth)? };
    times.checked_mul(worth)?.checked_add(rest)
}

/// The keys that type this text, whichever language the keyboard is in.
pub(super) fn keystrokes(text: &str) -> String {
    let mut keys = String::with_capacity(text.len());
    for letter in text.nfd() {
        let in_row = |first: char, row: &'static str| row.split(' ').nth(letter as usize - first as usize);
        let key = match letter {
            'ᄀ'..='ᄒ' => in_row('ᄀ', INITIAL_KEYS),
            'ᅡ'..='ᅵ' => in_row('ᅡ', VOWEL_KEYS),
            'ᆨ'..='ᇂ' => in_row('ᆨ', FINAL_KEYS),
            // ㅀ and ㅄ typed by themselves.
            'ᄚ' => Some("fg"),
            'ᄡ' => Some("qt"),
            _ => None,
        };
        match key {
            Some(key) => keys.push_str(key),
            None => keys.push(letter.to_ascii_lowercase()),
        }
    }
    keys
}
