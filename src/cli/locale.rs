//! What the system's locale says about the language and the character set.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;
use std::{env, thread};

use encoding_rs::{EUC_KR, Encoding};

use crate::domain::Language;

/// Long enough to read the warning before the full screen covers it.
const READING_TIME: Duration = Duration::from_secs(4);
/// Names that locales use for EUC-KR and its superset, and `encoding_rs` does not know.
const KOREAN_CHARSETS: [&str; 5] = ["euckr", "euc", "cp949", "949", "uhc"];
/// The second is its code page on Windows.
const UTF8_CHARSETS: [&str; 2] = ["utf8", "65001"];

/// The variables come first, because `sys_locale` ignores them on Windows and macOS.
pub(super) fn language() -> Language {
    let locale = setting("LC_MESSAGES").map(|(_, locale)| locale).or_else(sys_locale::get_locale);
    if locale.is_some_and(|locale| is_korean(&locale)) { Language::Korean } else { Language::English }
}

/// Says on standard error that the locale is not UTF-8, in bytes that such a terminal can show.
pub(super) fn warn_of_charset() {
    if let Some(warning) = charset_warning() {
        let _ = io::stderr().write_all(&warning);
    }
}

/// Waits if someone at the keyboard has just been warned.
pub(super) fn let_warning_be_read() {
    if charset_warning().is_some() && io::stdin().is_terminal() && io::stderr().is_terminal() {
        thread::sleep(READING_TIME);
    }
}

/// None for a locale that names no charset: scripts and containers run under `C`, whatever their terminal.
fn charset_warning() -> Option<Vec<u8>> {
    let (variable, locale) = setting("LC_CTYPE")?;
    let (region, charset) = locale.split('@').next()?.split_once('.')?;
    // Both are printed, and a remote player chooses them.
    let is_name = |text: &str| {
        !text.is_empty() && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_.".contains(letter))
    };
    let bare = charset.replace(['-', '_'], "").to_ascii_lowercase();
    if !is_name(region) || !is_name(charset) || UTF8_CHARSETS.contains(&bare.as_str()) {
        return None;
    }
    let setting = format!("{variable}={region}.UTF-8");
    let line = |language| t!(language, "usage-needs-utf8", charset = charset, setting = setting) + "\n";
    let mut warning = line(Language::English).into_bytes();
    let shows_korean =
        KOREAN_CHARSETS.contains(&bare.as_str()) || Encoding::for_label(charset.as_bytes()) == Some(EUC_KR);
    if is_korean(region) && shows_korean {
        warning.extend_from_slice(&EUC_KR.encode(&line(Language::Korean)).0);
    }
    Some(warning)
}

/// The variable that decides a category, by the order that POSIX gives, and its value.
fn setting(category: &'static str) -> Option<(&'static str, String)> {
    ["LC_ALL", category, "LANG"].into_iter().find_map(|variable| {
        let value = env::var_os(variable).filter(|value| !value.is_empty())?;
        Some((variable, value.to_string_lossy().into_owned()))
    })
}

fn is_korean(locale: &str) -> bool {
    locale.split(['-', '_', '.', '@']).next() == Some("ko")
}
