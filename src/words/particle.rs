//! Korean particles, which depend on the last sound of the word before them.

use fluent_bundle::{FluentArgs, FluentValue};

const SYLLABLES_PER_VOWEL: u32 = 28;

/// `{ PARTICLE($word, "은", "는") }`: the first after a consonant, the second after a vowel.
pub(super) fn choose<'a>(values: &[FluentValue<'a>], _: &FluentArgs) -> FluentValue<'a> {
    let [FluentValue::String(word), FluentValue::String(closed), FluentValue::String(open)] = values else {
        return FluentValue::Error;
    };
    match ends_in_consonant(word) {
        Some(true) => closed.clone().into(),
        Some(false) => open.clone().into(),
        None => format!("{closed}({open})").into(),
    }
}

/// None for a foreign word, whose sound its spelling does not tell.
fn ends_in_consonant(word: &str) -> Option<bool> {
    match word.chars().rfind(|character| character.is_alphanumeric())? {
        syllable @ '가'..='힣' => Some(!(u32::from(syllable) - u32::from('가')).is_multiple_of(SYLLABLES_PER_VOWEL)),
        'ㄱ'..='ㅎ' => Some(true),
        digit @ '0'..='9' => Some("013678".contains(digit)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::domain::Language;

    #[test]
    fn the_particle_follows_the_last_sound() {
        for (word, expected) in [
            ("거의", "'거의'는"),
            ("곧", "'곧'은"),
            ("빵!", "'빵!'은"),
            ("12", "'12'는"),
            ("7", "'7'은"),
            ("Tom", "'Tom'은(는)"),
        ] {
            let sentence = t!(Language::Korean, "puzzle-fact-apart", a = word, b = "이따가");
            assert_eq!(sentence, format!("{expected} '이따가' 바로 옆이 아니다."));
        }
    }
}
