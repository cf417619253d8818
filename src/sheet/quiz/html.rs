//! The HTML of a question bank, reduced to text. Only known tags count, so `a<b` and `List<T>` stay as they are.

use super::Cause;

const BLOCKS: &[&str] =
    &["p", "div", "br", "hr", "ul", "ol", "table", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"];
const MEDIA: &[&str] = &["img", "audio", "video", "iframe", "object", "embed", "svg"];
const OTHERS: &[&str] = &[
    "a", "b", "i", "u", "s", "em", "strong", "span", "font", "small", "big", "mark", "code", "tt", "pre", "sub", "sup",
    "li", "td", "th", "thead", "tbody", "caption", "center", "col", "colgroup", "style", "script", "o:p",
];

pub(super) struct Tag<'a> {
    name: String,
    is_closing: bool,
    attributes: &'a str,
    pub(super) length: usize,
}

/// The known tag that the text starts with. Looks no further than the next `<`, so a scan stays linear.
pub(super) fn tag(text: &str) -> Option<Tag<'_>> {
    let rest = text.strip_prefix('<')?;
    let end = rest.find(['<', '>']).filter(|end| rest[*end..].starts_with('>'))?;
    let inside = rest[..end].strip_prefix('/').unwrap_or(&rest[..end]);
    let (name, attributes) = inside.split_once([' ', '/', '\n', '\t']).unwrap_or((inside, ""));
    let name = name.to_ascii_lowercase();
    let has_sound_attributes = attributes.trim_matches([' ', '/']).is_empty() || attributes.contains(['"', '\'']);
    let is_known = [BLOCKS, MEDIA, OTHERS].iter().any(|names| names.contains(&name.as_str()));
    (is_known && (has_sound_attributes || name.len() > 1)).then_some(Tag {
        name,
        is_closing: inside.len() < end,
        attributes,
        length: end + 2,
    })
}

/// What the entity that the text starts with stands for, and its length.
pub(super) fn entity(text: &str) -> Option<(String, usize)> {
    const LONGEST: usize = 34;
    let length = text.strip_prefix('&')?.bytes().take(LONGEST).position(|byte| byte == b';')? + 2;
    Some((quick_xml::escape::unescape(&text[..length]).ok()?.into_owned(), length))
}

/// Whether text that does not say that it is HTML is so. A question about `<b>` has no closing tag.
pub(super) fn is_html(text: &str) -> bool {
    text.match_indices(['<', '&']).any(|(at, _)| {
        let is_telling = |tag: Tag| tag.is_closing || tag.name == "br" || !tag.attributes.is_empty();
        tag(&text[at..]).is_some_and(is_telling) || entity(&text[at..]).is_some()
    })
}

/// `marks_emphasis` keeps underlining and bold in sight, since a question may ask about "the underlined word".
pub(super) fn to_text(mut html: &str, marks_emphasis: bool) -> Result<String, Cause> {
    let (mut text, mut is_preformatted, mut is_hidden) = (String::new(), false, false);
    let mut exponent = None;
    while let Some(character) = html.chars().next() {
        let mut length = character.len_utf8();
        if html.starts_with("<!--") {
            length = html.find("-->").map_or(html.len(), |end| end + 3);
        } else if let Some(tag) = tag(html) {
            length = tag.length;
            match (tag.name.as_str(), tag.is_closing) {
                ("style" | "script", is_closing) => is_hidden = !is_closing,
                ("pre", is_closing) => {
                    is_preformatted = !is_closing;
                    end_line(&mut text);
                }
                ("li", false) => {
                    end_line(&mut text);
                    text += "- ";
                }
                ("td" | "th", false) if !text.is_empty() && !text.ends_with('\n') => text.push('\t'),
                ("sup", false) => exponent = Some(text.len()),
                ("sup", true) => raise(&mut text, exponent.take()),
                ("u", _) if marks_emphasis => text.push('_'),
                ("b" | "strong", _) if marks_emphasis => text.push('*'),
                (name, false) if MEDIA.contains(&name) => {
                    let words = description(tag.attributes).ok_or(Cause::Media)?;
                    text += &format!("[{}]", to_text(words, false)?);
                }
                (name, _) if BLOCKS.contains(&name) => end_line(&mut text),
                _ => {}
            }
        } else if is_hidden {
        } else if let Some((meaning, written)) = entity(html) {
            text += &meaning;
            length = written;
        } else if is_preformatted || !character.is_ascii_whitespace() {
            text.push(character);
        } else if !text.ends_with([' ', '\n']) {
            text.push(' ');
        }
        html = &html[length..];
    }
    Ok(text)
}

fn end_line(text: &mut String) {
    if !text.ends_with('\n') {
        text.push('\n');
    }
}

/// Writes what follows `from` as a power, but leaves the `st` of `1st` alone.
fn raise(text: &mut String, from: Option<usize>) {
    let Some(from) = from else { return };
    let power = text.split_off(from);
    *text += &match power.trim() {
        "" | "st" | "nd" | "rd" | "th" => power,
        power if power.trim_start_matches('-').chars().all(char::is_alphanumeric) => format!("^{power}"),
        power => format!("^({power})"),
    };
}

fn description(attributes: &str) -> Option<&str> {
    let (words, _) = attributes.split_once("alt=\"")?.1.split_once('"')?;
    (!words.trim().is_empty()).then_some(words)
}
