//! Every sentence that a person reads, from the Fluent files under `assets/locales`.
//!
//! A message lives in the file named by the first word of its id: `shop-title` is in `shop.ftl`.
//! A file is parsed when first needed, so starting up pays only for the first screen.
//! `tests/suite/locales.rs` checks every `t!` in the source against both languages.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use crate::domain::{Language, LoginId, Money, RoomId, Text};

/// A sentence in the language being spoken: `t!("shop-short", amount = missing)`.
macro_rules! t {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::sentence($id, &[$((stringify!($name), $crate::words::Argument::value(&$value))),*])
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

/// Each area with its English and Korean source.
const FILES: &[(&str, &str, &str)] = files![
    "account", "admin", "arcade", "battle", "bowling", "cards", "check", "error", "grade", "hall", "hosted", "menu",
    "money", "puzzle", "race", "room", "shop", "window",
];

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    // A process serves one player, so screens need not hand the language to each other.
    static SPOKEN: Cell<Language> = const { Cell::new(Language::English) };
    static PARSED: RefCell<HashMap<(Language, &'static str), Bundle>> = RefCell::default();
}

pub(crate) fn speak(language: Language) {
    SPOKEN.set(language);
}

pub(crate) fn spoken() -> Language {
    SPOKEN.get()
}

/// An author's words in the language being spoken.
pub(crate) fn local(text: &Text) -> &str {
    text.get(spoken())
}

/// What `t!` expands to. A message that is missing comes out as its id.
pub(crate) fn sentence(id: &'static str, arguments: &[(&'static str, FluentValue<'static>)]) -> String {
    let area = id.split('-').next().unwrap_or(id);
    let arguments: FluentArgs = arguments.iter().cloned().collect();
    PARSED.with_borrow_mut(|parsed| {
        let bundle = parsed.entry((spoken(), area)).or_insert_with(|| parse(spoken(), area));
        match bundle.get_message(id).and_then(|message| message.value()) {
            Some(pattern) => bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned(),
            None => id.to_owned(),
        }
    })
}

fn parse(language: Language, area: &str) -> Bundle {
    let mut bundle = Bundle::new(language.keyword().parse().into_iter().collect());
    // Terminals draw the isolation marks as boxes.
    bundle.set_use_isolating(false);
    if let Some(&(_, english, korean)) = FILES.iter().find(|file| file.0 == area) {
        let source = if language == Language::Korean { korean } else { english };
        bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(usable, _)| usable));
    }
    bundle
}

/// A value that can be put into a sentence.
pub(crate) trait Argument {
    fn value(&self) -> FluentValue<'static>;
}

macro_rules! arguments {
    (text: $($text:ty),+; numbers: $($number:ty),+) => {
        $(impl Argument for $text {
            fn value(&self) -> FluentValue<'static> {
                self.to_string().into()
            }
        })+
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'static> {
                (*self).into()
            }
        })+
    };
}
arguments!(text: str, String, char, LoginId, RoomId; numbers: u8, u16, u32, u64, usize, i32, i64);

/// With separators and its unit.
impl Argument for Money {
    fn value(&self) -> FluentValue<'static> {
        t!("money-won", amount = self.to_string()).into()
    }
}

impl Argument for Text {
    fn value(&self) -> FluentValue<'static> {
        local(self).value()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'static> {
        (**self).value()
    }
}
