//! An answer from the server, and what a script can find in it by the documented hooks.
//!
//! It reads only the server's own markup, in which `<`, `>` and `"` are escaped wherever they are not syntax.

use std::io;

#[derive(Clone, Default)]
pub(crate) struct Page {
    pub(crate) address: String,
    pub(crate) status: u16,
    headers: Vec<(String, String)>,
    pub(crate) body: Vec<u8>,
}

/// What pressing a button would send.
#[derive(Clone, Debug)]
pub(crate) struct Form {
    pub(crate) action: String,
    pub(crate) fields: Vec<(String, String)>,
}

/// An opening tag, and the markup from there on.
#[derive(Clone, Copy)]
pub(crate) struct Tag<'a> {
    inside: &'a str,
    after: &'a str,
}

impl Tag<'_> {
    pub(crate) fn name(&self) -> &str {
        self.inside.split(' ').next().unwrap()
    }

    pub(crate) fn get(&self, attribute: &str) -> Option<String> {
        Some(unescape(self.inside.split_once(&format!(" {attribute}=\""))?.1.split_once('"')?.0))
    }

    pub(crate) fn is(&self, attribute: &str, value: &str) -> bool {
        self.get(attribute).is_some_and(|found| found == value)
    }

    /// Those of all its attributes.
    pub(crate) fn values(&self) -> Vec<String> {
        self.inside.split('"').skip(1).step_by(2).map(unescape).collect()
    }

    /// Outside any attribute's quotes.
    pub(crate) fn has_bare_word(&self, word: &str) -> bool {
        self.inside.split('"').step_by(2).any(|between| between.contains(word))
    }

    /// Up to the first closing tag of its name.
    pub(crate) fn markup(&self) -> &str {
        self.after.split(&format!("</{}>", self.name())).next().unwrap()
    }
}

fn tags(markup: &str) -> impl Iterator<Item = Tag<'_>> {
    let tag = |(at, _): (usize, &str)| markup[at + 1..].split_once('>').map(|(inside, after)| Tag { inside, after });
    markup.match_indices('<').filter_map(tag)
}

fn unescape(text: &str) -> String {
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&")
}

fn words(markup: &str) -> String {
    let pieces = markup.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    unescape(&pieces.filter(|text| !text.is_empty()).collect::<Vec<_>>().join(" "))
}

fn split_at_mark<'a>(bytes: &'a [u8], mark: &[u8]) -> Option<(&'a str, &'a [u8])> {
    let at = bytes.windows(mark.len()).position(|window| window == mark)?;
    Some((str::from_utf8(&bytes[..at]).ok()?, &bytes[at + mark.len()..]))
}

fn join_chunks(mut bytes: &[u8]) -> Option<Vec<u8>> {
    let mut body = Vec::new();
    loop {
        let (size, rest) = split_at_mark(bytes, b"\r\n")?;
        match usize::from_str_radix(size, 16).ok()? {
            0 => return Some(body),
            size => {
                body.extend(rest.get(..size)?);
                bytes = rest.get(size + 2..)?;
            }
        }
    }
}

impl Page {
    /// Fails for an answer that was cut short.
    pub(crate) fn parse(address: &str, bytes: &[u8]) -> io::Result<Self> {
        let whole = || {
            let (head, body) = split_at_mark(bytes, b"\r\n\r\n")?;
            let fields = head.lines().filter_map(|line| line.split_once(": "));
            let headers = fields.map(|(name, value)| (name.to_ascii_lowercase(), value.to_owned())).collect();
            let status = head.split(' ').nth(1)?.parse().ok()?;
            let page = Self { address: address.to_owned(), status, headers, body: Vec::new() };
            let body = match page.header("content-length") {
                Some(length) => body.get(..length.parse().ok()?)?.to_vec(),
                None => join_chunks(body)?,
            };
            Some(Self { body, ..page })
        };
        whole().ok_or(io::ErrorKind::UnexpectedEof.into())
    }

    pub(crate) fn headers(&self, name: &str) -> Vec<&str> {
        self.headers.iter().filter(|(known, _)| known == name).map(|(_, value)| value.as_str()).collect()
    }

    pub(crate) fn header(&self, name: &str) -> Option<&str> {
        self.headers(name).first().copied()
    }

    pub(crate) fn html(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    pub(crate) fn text(&self) -> String {
        words(self.html())
    }

    /// Without the query.
    pub(crate) fn path(&self) -> &str {
        self.address.split('?').next().unwrap()
    }

    pub(crate) fn tags(&self) -> impl Iterator<Item = Tag<'_>> {
        tags(self.html())
    }

    pub(crate) fn alerts(&self) -> Vec<String> {
        self.tags().filter(|tag| tag.is("role", "alert")).map(|tag| words(tag.markup())).collect()
    }

    pub(crate) fn choice(&self, keyword: &str) -> Option<Tag<'_>> {
        self.tags().find(|tag| tag.is("data-choice", keyword))
    }

    pub(crate) fn has_field(&self, name: &str) -> bool {
        self.tags().any(|tag| tag.name() == "input" && tag.is("name", name))
    }

    /// The form that the button with this `data-choice` sends.
    #[track_caller]
    pub(crate) fn pressing(&self, keyword: &str) -> Form {
        let is_button = |tag: &Tag| tag.is("data-choice", keyword);
        let (mut form, button) = (self.form_with(keyword, is_button), self.choice(keyword).unwrap());
        form.fields.extend(button.get("name").zip(button.get("value")));
        form
    }

    /// The form that has these fields, filled in.
    #[track_caller]
    pub(crate) fn filling(&self, values: &[(&str, &str)]) -> Form {
        let mut form = self.form_with(values[0].0, |tag| tag.name() == "input" && tag.is("name", values[0].0));
        for (name, value) in values {
            assert!(self.has_field(name), "no field {name:?} in:\n{}", self.text());
            form.fields.retain(|(known, _)| known != name);
            form.fields.push(((*name).to_owned(), (*value).to_owned()));
        }
        form
    }

    #[track_caller]
    fn form_with(&self, wanted: &str, is_wanted: impl Fn(&Tag) -> bool) -> Form {
        let found = self.tags().find(|tag| tag.name() == "form" && tags(tag.markup()).any(|tag| is_wanted(&tag)));
        let Some(form) = found else { panic!("no form with {wanted:?} at {}:\n{}", self.address, self.text()) };
        let inputs = tags(form.markup()).filter(|tag| tag.name() == "input");
        let fields = inputs.filter_map(|input| Some((input.get("name")?, input.get("value").unwrap_or_default())));
        Form { action: form.get("action").unwrap(), fields: fields.collect() }
    }

    #[track_caller]
    pub(crate) fn shows(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "{text:?} is not at {}:\n{}", self.address, self.text());
        self
    }

    /// Not even in the markup.
    #[track_caller]
    pub(crate) fn lacks(&self, text: &str) -> &Self {
        assert!(!self.html().contains(text), "{text:?} is at {}:\n{}", self.address, self.html());
        self
    }

    #[track_caller]
    pub(crate) fn offers(&self, keyword: &str) -> &Self {
        assert!(self.choice(keyword).is_some(), "no choice {keyword:?} at {}:\n{}", self.address, self.text());
        self
    }

    #[track_caller]
    pub(crate) fn accepted(&self) -> &Self {
        assert!(
            self.status == 200 && self.alerts().is_empty(),
            "{} at {}:\n{}",
            self.status,
            self.address,
            self.text()
        );
        self
    }

    /// One alert, which names `cause`.
    #[track_caller]
    pub(crate) fn refused(&self, cause: &str) -> &Self {
        let alerts = self.alerts();
        assert!(
            matches!(&*alerts, [alert] if alert.contains(cause)),
            "wanted {cause:?}, got {alerts:?}:\n{}",
            self.text()
        );
        self
    }

    #[track_caller]
    pub(crate) fn has_status(&self, status: u16) -> &Self {
        assert_eq!(self.status, status, "at {}:\n{}", self.address, String::from_utf8_lossy(&self.body));
        self
    }
}
