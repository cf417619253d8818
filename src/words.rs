//! Every sentence that a person reads, from the Fluent files under `assets/locales`.
//!
//! A message lives in the file named by the first word of its id: `shop-confirm` is in `shop.ftl`.
//! A file is parsed when first needed, so starting up pays only for the first screen.
//! `tests/suite/locales.rs` checks every `t!` in the source against both languages.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::domain::{Language, LoginId, Money, RoomId, Text};

/// A sentence: `t!(language, "shop-remark-poor", amount = missing)`.
macro_rules! t {
    ($language:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::sentence(
            $language,
            $id,
            &[$((stringify!($name), $crate::words::Argument::value(&$value, $language))),*],
        )
    };
}

macro_rules! files {
    ($($area:literal),+ $(,)?) => {
        &[$((
            $area,
            include_str!(concat!("../assets/locales/en/", $area, ".ftl")),
            include_str!(concat!("../assets/locales/ko/", $area, ".ftl")),
        )),+]
    };
}

mod particle;

/// Each area with its English and Korean source.
const FILES: &[(&str, &str, &str)] = files![
    "account", "admin", "arcade", "battle", "bowling", "cards", "check", "desk", "editor", "error", "event", "grade",
    "hall", "host", "hosted", "menu", "money", "puzzle", "quiz", "race", "room", "serve", "sheet", "shop", "web",
    "usage", "window",
];

type Bundle = FluentBundle<FluentResource>;

/// English and Korean for each of [`FILES`].
static PARSED: [[OnceLock<Bundle>; 2]; FILES.len()] = [const { [const { OnceLock::new() }; 2] }; FILES.len()];

/// What `t!` expands to. A message that is missing comes out as its id.
pub(crate) fn sentence(language: Language, id: &str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    let area = id.split('-').next().unwrap_or(id);
    let Some(((_, english, korean), parsed)) = FILES.iter().zip(&PARSED).find(|(file, _)| file.0 == area) else {
        return id.to_owned();
    };
    let bundle = match language {
        Language::English => parsed[0].get_or_init(|| parse(language, english)),
        Language::Korean => parsed[1].get_or_init(|| parse(language, korean)),
    };
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    match bundle.get_message(id).and_then(|message| message.value()) {
        Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
        None => id.to_owned(),
    }
}

fn parse(language: Language, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.keyword().parse().into_iter().collect());
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    // The name is new to a new bundle, so this cannot fail.
    let _ = bundle.add_function("PARTICLE", particle::choose);
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable));
    bundle
}

/// A value that can be put into a sentence.
pub(crate) trait Argument {
    fn value(&self, language: Language) -> FluentValue<'static>;
}

macro_rules! arguments {
    (text: $($text:ty),+; numbers: $($number:ty),+) => {
        $(impl Argument for $text {
            fn value(&self, _: Language) -> FluentValue<'static> {
                self.to_string().into()
            }
        })+
        $(impl Argument for $number {
            fn value(&self, _: Language) -> FluentValue<'static> {
                (*self).into()
            }
        })+
    };
}
arguments!(text: str, String, char, LoginId, RoomId; numbers: u8, u16, u32, u64, usize, i32, i64);

/// With separators and its unit.
impl Argument for Money {
    fn value(&self, language: Language) -> FluentValue<'static> {
        t!(language, "money-won", amount = self.to_string()).into()
    }
}

impl Argument for Text {
    fn value(&self, language: Language) -> FluentValue<'static> {
        self.get(language).value(language)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self, language: Language) -> FluentValue<'static> {
        (**self).value(language)
    }
}
