//! A browser without JavaScript: it keeps cookies, follows redirects, and drives pages by their hooks.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read, Write};
use std::net::TcpStream;
use std::sync::Arc;
use std::sync::atomic::{AtomicU16, Ordering};

use super::PASSWORD;
use super::live::PATIENCE;
use super::page::{Form, Page};

/// Takes a whole request to the server, and brings the whole answer back.
type Carrier = dyn Fn(&[u8]) -> io::Result<Vec<u8>> + Send + Sync;

/// A clone is a second tab, whose cookies go their own way from then on.
#[derive(Clone)]
pub(crate) struct Browser {
    port: Arc<AtomicU16>,
    /// In place of a plain connection to the port.
    pub(crate) carrier: Option<Arc<Carrier>>,
    /// By names in lower case. These replace the usual `host` and `origin`.
    pub(crate) headers: BTreeMap<&'static str, String>,
    pub(crate) cookies: BTreeMap<String, String>,
    pub(crate) page: Page,
}

pub(crate) fn connect(port: u16) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(("127.0.0.1", port))?;
    stream.set_read_timeout(Some(PATIENCE))?;
    Ok(stream)
}

/// Sends these very bytes, and reads until the server hangs up.
pub(crate) fn exchange(port: u16, request: &[u8]) -> io::Result<Vec<u8>> {
    let (mut stream, mut answer) = (connect(port)?, Vec::new());
    stream.write_all(request)?;
    stream.read_to_end(&mut answer)?;
    Ok(answer)
}

impl Browser {
    pub(super) fn new(port: Arc<AtomicU16>) -> Self {
        Self { port, carrier: None, headers: BTreeMap::new(), cookies: BTreeMap::new(), page: Page::default() }
    }

    pub(crate) fn with(mut self, header: &'static str, value: &str) -> Self {
        self.headers.insert(header, value.to_owned());
        self
    }

    /// One request. It keeps the cookies, but follows no redirect and stays on its page.
    pub(crate) fn request(&mut self, method: &str, address: &str, body: &[u8]) -> io::Result<Page> {
        let (port, mut headers) = (self.port.load(Ordering::Relaxed), self.headers.clone());
        let host = headers.entry("host").or_insert(format!("127.0.0.1:{port}")).clone();
        if method != "GET" {
            headers.entry("origin").or_insert(format!("http://{host}"));
            headers.entry("content-type").or_insert("application/x-www-form-urlencoded".to_owned());
            headers.insert("content-length", body.len().to_string());
        }
        let cookies: Vec<String> = self.cookies.iter().map(|(name, value)| format!("{name}={value}")).collect();
        headers.extend((!cookies.is_empty()).then(|| ("cookie", cookies.join("; "))));
        let lines: String = headers.iter().map(|(name, value)| format!("{name}: {value}\r\n")).collect();
        let request =
            [format!("{method} {address} HTTP/1.1\r\n{lines}connection: close\r\n\r\n").as_bytes(), body].concat();
        let answer = self.carrier.as_ref().map_or_else(|| exchange(port, &request), |carry| carry(&request))?;
        let page = Page::parse(address, &answer)?;
        for line in page.headers("set-cookie") {
            let (name, value) = line.split(';').next().unwrap().split_once('=').unwrap();
            self.cookies.remove(name);
            self.cookies.extend((!line.contains("Max-Age=0")).then(|| (name.to_owned(), value.to_owned())));
        }
        Ok(page)
    }

    /// Sends a form, and does not follow the redirect.
    pub(crate) fn post(&mut self, form: &Form) -> io::Result<Page> {
        let body = form_urlencoded::Serializer::new(String::new()).extend_pairs(&form.fields).finish();
        self.request("POST", &form.action, body.as_bytes())
    }

    fn land(&mut self, mut page: Page) -> io::Result<&Page> {
        while let Some(address) = page.header("location") {
            page = self.request("GET", address, b"")?;
        }
        self.page = page;
        Ok(&self.page)
    }

    fn try_open(&mut self, address: &str) -> io::Result<&Page> {
        let page = self.request("GET", address, b"")?;
        self.land(page)
    }

    pub(crate) fn try_submit(&mut self, form: &Form) -> io::Result<&Page> {
        let page = self.post(form)?;
        self.land(page)
    }

    #[track_caller]
    pub(crate) fn open(&mut self, address: &str) -> &Page {
        self.try_open(address).unwrap()
    }

    #[track_caller]
    pub(crate) fn reload(&mut self) -> &Page {
        self.open(&self.page.address.clone())
    }

    #[track_caller]
    pub(crate) fn submit(&mut self, form: &Form) -> &Page {
        self.try_submit(form).unwrap()
    }

    /// Follows the link, or presses the button, with this `data-choice`.
    #[track_caller]
    pub(crate) fn choose(&mut self, keyword: &str) -> &Page {
        match self.page.choice(keyword).and_then(|tag| tag.get("href")) {
            Some(address) => self.open(&address),
            None => self.submit(&self.page.pressing(keyword)),
        }
    }

    #[track_caller]
    pub(crate) fn fill(&mut self, values: &[(&str, &str)]) -> &Page {
        self.submit(&self.page.filling(values))
    }

    /// Gives answers as line mode takes them, one a line, and expects none to be refused.
    #[track_caller]
    pub(crate) fn play(&mut self, lines: &str) -> &Page {
        for line in lines.lines() {
            let keywords: Vec<String> = self.page.tags().filter_map(|tag| tag.get("data-choice")).collect();
            let page = match line.parse::<usize>() {
                _ if keywords.iter().any(|keyword| keyword == line) => self.choose(line),
                _ if self.page.has_field("answer") => self.fill(&[("answer", line)]),
                Ok(number) => self.choose(&keywords[number - 1]),
                Err(_) => self.choose(line),
            };
            page.accepted();
        }
        &self.page
    }

    #[track_caller]
    pub(crate) fn sign_up(&mut self, id: &str) -> &Page {
        self.open("/signup");
        self.fill(&[("id", id), ("password", PASSWORD), ("again", PASSWORD)])
    }

    #[track_caller]
    pub(crate) fn log_in(&mut self, id: &str, password: &str) -> &Page {
        self.open("/login");
        self.fill(&[("id", id), ("password", password)])
    }

    /// Every page that links or forms name, starting from `addresses`, by GET alone.
    pub(crate) fn crawl(&mut self, addresses: &[&str]) -> Vec<Page> {
        let mut waiting: Vec<String> = addresses.iter().map(|address| (*address).to_owned()).collect();
        let (mut seen, mut pages) = (BTreeSet::new(), Vec::new());
        while let Some(address) = waiting.pop() {
            if seen.insert(address.clone()) {
                let page = self.request("GET", &address, b"").unwrap();
                let leads = page.tags().filter(|tag| ["a", "form"].contains(&tag.name()));
                let named = leads.filter_map(|tag| tag.get("href").or(tag.get("action")));
                waiting.extend(named.filter(|address| address.starts_with('/') && address != "/language"));
                pages.push(page);
            }
        }
        pages
    }
}
