//! A browser: cookies, forms, redirects, and what `moves.js` and `live.js` do with moves and streams.

use std::io;
use std::time::{Duration, Instant};

use super::connection::{Answer, Connection};

/// Only a server that is stuck takes this long.
const PATIENCE: Duration = Duration::from_secs(60);

/// What Chromium sends over plain HTTP.
const USUAL_HEADERS: &str = "connection: keep-alive\r\nupgrade-insecure-requests: 1\r\n\
    user-agent: Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36\r\n\
    accept: text/html,application/xhtml+xml,application/xml;q=0.9,image/avif,image/webp,*/*;q=0.8\r\n\
    accept-encoding: gzip, deflate\r\naccept-language: en-GB,en;q=0.9\r\n";

pub(super) struct Browser {
    port: u16,
    cookies: String,
    idle: Option<Connection>,
    stream: Option<Connection>,
    address: String,
    pub(super) page: String,
    /// When each page of an event arrived, and the revision that it showed.
    pub(super) sightings: Vec<(Instant, u64)>,
}

impl Browser {
    pub(super) fn new(port: u16) -> Self {
        let (cookies, address, page) = Default::default();
        Self { port, cookies, idle: None, stream: None, address, page, sightings: Vec::new() }
    }

    pub(super) async fn open(&mut self, address: &str) -> Result<(), String> {
        self.navigate(self.head("GET", address) + "\r\n", address).await
    }

    /// As a phone does when it is locked.
    pub(super) fn hang_up(&mut self) {
        (self.idle, self.stream) = (None, None);
    }

    /// Sends the page's form with its hidden fields, and reads the page that comes of it. A refusal is an error.
    pub(super) async fn submit(&mut self, fields: &str) -> Result<(), String> {
        let main = self.page.split_once("<main>").map_or("", |(_, main)| main);
        let action = value_after(main, "method=\"post\" action=\"").ok_or("the page has no form")?.to_owned();
        let mut body = format!("{fields}&page={}", value_after(main, "name=\"page\" value=\"").unwrap_or_default());
        body.extend(value_after(main, "name=\"turn\" value=\"").map(|turn| format!("&turn={turn}")));
        let is_in_place = self.is_in_room() && action.starts_with("/run/");
        let request = format!(
            "{}{}origin: http://127.0.0.1:{}\r\ncontent-type: application/x-www-form-urlencoded\r\n\
             content-length: {}\r\n\r\n{body}",
            self.head("POST", &action),
            if is_in_place { "x-in-place: 1\r\n" } else { "" },
            self.port,
            body.len()
        );
        self.navigate(request, &action).await?;
        if self.page.contains("role=\"alert\"") { Err(format!("{fields} was refused: {}", self.page)) } else { Ok(()) }
    }

    /// Keeps the page up to date until `end`. A host's page rests for `pause` after each fetch.
    pub(super) async fn follow(&mut self, end: Instant, pause: Duration) -> Result<(), String> {
        if self.stream.is_none() {
            let stream = value_after(&self.page, "data-stream=\"").ok_or("the page has no stream")?;
            let request = self.head("GET", &format!("{stream}?since={}", self.revision())) + "\r\n";
            let mut connection = self.connection().await.map_err(|error| error.to_string())?;
            connection.send(&request).await.map_err(|error| error.to_string())?;
            self.stream = Some(connection);
        }
        while let Some(stream) = self.stream.as_mut().filter(|_| Instant::now() < end) {
            let Ok(change) = tokio::time::timeout_at(end.into(), stream.change()).await else { break };
            if change.map_err(|error| format!("the stream: {error}"))? <= self.revision() {
                continue;
            }
            let answer = self.exchange(&(self.head("GET", &self.address) + "x-looking-again: 1\r\n\r\n")).await?;
            self.show(answer)?;
            if !pause.is_zero() {
                tokio::time::sleep(pause).await;
            }
        }
        Ok(())
    }

    pub(super) fn revision(&self) -> u64 {
        self.sightings.last().map_or(0, |(_, revision)| *revision)
    }

    fn is_in_room(&self) -> bool {
        self.page.contains("<body class=\"room")
    }

    /// Leaving a page closes its stream, and the connection with it.
    async fn navigate(&mut self, request: String, address: &str) -> Result<(), String> {
        let mut answer = self.exchange(&request).await?;
        if let Some(address) = answer.header("content-location") {
            address.clone_into(&mut self.address);
            self.show(answer)?;
            return if self.is_in_room() { Ok(()) } else { Err(format!("a move left the room: {}", self.page)) };
        }
        address.clone_into(&mut self.address);
        while let Some(address) = answer.header("location") {
            address.clone_into(&mut self.address);
            answer = self.exchange(&(self.head("GET", address) + "\r\n")).await?;
        }
        self.stream = None;
        self.show(answer)
    }

    fn show(&mut self, answer: Answer) -> Result<(), String> {
        if answer.status() != "200" {
            return Err(format!("{} gave {}", self.address, answer.status()));
        }
        self.page = answer.body;
        let revision = value_after(&self.page, "data-revision=\"").and_then(|number| number.parse().ok());
        self.sightings.extend(revision.map(|revision| (Instant::now(), revision)));
        Ok(())
    }

    fn head(&self, method: &str, address: &str) -> String {
        let (port, cookies) = (self.port, &self.cookies);
        format!("{method} {address} HTTP/1.1\r\nhost: 127.0.0.1:{port}\r\n{USUAL_HEADERS}cookie: {cookies}\r\n")
    }

    async fn connection(&mut self) -> io::Result<Connection> {
        match self.idle.take().filter(Connection::is_fresh) {
            Some(connection) => Ok(connection),
            None => Connection::open(self.port).await,
        }
    }

    async fn exchange(&mut self, request: &str) -> Result<Answer, String> {
        let exchange = async {
            let mut connection = self.connection().await?;
            connection.send(request).await?;
            let answer = connection.receive().await?;
            self.idle = Some(connection).filter(|_| answer.header("connection") != Some("close"));
            Ok::<Answer, io::Error>(answer)
        };
        let answer = tokio::time::timeout(PATIENCE, exchange).await.unwrap_or_else(|late| Err(late.into()));
        let answer = answer.map_err(|error| format!("{}: {error}", request.lines().next().unwrap_or_default()))?;
        for cookie in answer.headers("set-cookie").filter_map(|line| line.split(';').next()) {
            self.cookies += &format!("{cookie}; ");
        }
        Ok(answer)
    }
}

fn value_after<'a>(page: &'a str, start: &str) -> Option<&'a str> {
    page.split_once(start)?.1.split('"').next()
}
