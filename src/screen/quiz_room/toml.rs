//! TOML laid out as a person would write it.

use toml_writer::{ToTomlValue, TomlStringBuilder};

/// A list that is longer than this gets a line for each entry.
const WIDTH: usize = 100;

#[derive(Default)]
pub(super) struct Document(String);

pub(super) fn string(text: &str) -> String {
    let builder = TomlStringBuilder::new(text);
    // Four quotation marks in a row are valid, but look like a mistake.
    let literal = builder.as_ml_literal().filter(|_| text.contains('\n') && text.ends_with('"'));
    literal.unwrap_or(builder.as_default()).to_toml_value()
}

/// For an inline table, which must stay on one line.
pub(super) fn inline(text: &str) -> String {
    let builder = TomlStringBuilder::new(text);
    if text.contains('\n') { builder.as_basic() } else { builder.as_default() }.to_toml_value()
}

/// A plain decimal. TOML's whole numbers end at 64 bits.
pub(super) fn figure(decimal: &str) -> String {
    if decimal.contains('.') || decimal.parse::<i64>().is_ok() { decimal.to_owned() } else { format!("{decimal}.0") }
}

/// An author's words, for a key in which braces would name a draw.
pub(super) fn literal(text: &str) -> String {
    text.replace('{', "{{").replace('}', "}}")
}

impl Document {
    pub(super) fn comment(&mut self, text: &str) {
        text.lines().for_each(|line| self.0.extend(["# ", line, "\n"]));
    }

    pub(super) fn table(&mut self, header: &str) {
        self.0.extend(["\n", header, "\n"]);
    }

    pub(super) fn raw(&mut self, key: &str, value: &str) {
        self.0.extend([key, " = ", value, "\n"]);
    }

    pub(super) fn text(&mut self, key: &str, text: &str) {
        self.raw(key, &string(text));
    }

    pub(super) fn texts(&mut self, key: &str, texts: &[String]) {
        self.list(key, texts.iter().map(|text| inline(text)).collect());
    }

    pub(super) fn list(&mut self, key: &str, values: Vec<String>) {
        let line = format!("[{}]", values.join(", "));
        if unicode_width::UnicodeWidthStr::width(line.as_str()) <= WIDTH {
            self.raw(key, &line);
        } else {
            self.raw(key, &format!("[\n    {},\n]", values.join(",\n    ")));
        }
    }

    pub(super) fn finish(self) -> String {
        self.0
    }
}
