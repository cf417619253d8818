//! One kept-alive connection, and as much of HTTP/1.1 as the server speaks.

use std::cell::RefCell;
use std::io;
use std::time::{Duration, Instant};

use flate2::{Decompress, FlushDecompress, Status};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

/// The server hangs up after ten idle seconds.
const LONGEST_IDLE: Duration = Duration::from_secs(8);
const BLANK_LINE: &[u8] = b"\r\n\r\n";

thread_local! {
    static GUNZIP: RefCell<Decompress> = RefCell::new(Decompress::new(false));
}

pub(super) struct Connection {
    socket: TcpStream,
    unread: Vec<u8>,
    used_at: Instant,
}

pub(super) struct Answer {
    head: String,
    pub(super) body: String,
}

impl Answer {
    pub(super) fn status(&self) -> &str {
        self.head.get(9..12).unwrap_or_default()
    }

    pub(super) fn headers(&self, name: &str) -> impl Iterator<Item = &str> {
        self.head.lines().filter_map(move |line| line.strip_prefix(name)?.strip_prefix(": "))
    }

    pub(super) fn header(&self, name: &str) -> Option<&str> {
        self.headers(name).next()
    }
}

impl Connection {
    pub(super) async fn open(port: u16) -> io::Result<Self> {
        let socket = TcpStream::connect(("127.0.0.1", port)).await?;
        socket.set_nodelay(true)?;
        // Real players do not share one machine's ports, which closed connections would use up.
        socket.set_zero_linger()?;
        Ok(Self { socket, unread: Vec::new(), used_at: Instant::now() })
    }

    pub(super) fn is_fresh(&self) -> bool {
        self.used_at.elapsed() < LONGEST_IDLE
    }

    pub(super) async fn send(&mut self, request: &str) -> io::Result<()> {
        self.used_at = Instant::now();
        self.socket.write_all(request.as_bytes()).await
    }

    pub(super) async fn receive(&mut self) -> io::Result<Answer> {
        let mut answer = Answer { head: self.take_through(BLANK_LINE).await?, body: String::new() };
        let body = match answer.header("content-length") {
            Some(length) => self.take(length.parse().map_err(io::Error::other)?).await?,
            None => self.take_chunks().await?,
        };
        let body = if answer.header("content-encoding") == Some("gzip") { gunzip(&body)? } else { body };
        answer.body = String::from_utf8(body).map_err(io::Error::other)?;
        Ok(answer)
    }

    /// Waits for an event stream to say "changed", and gives its last revision. Loses nothing if it is cancelled.
    pub(super) async fn change(&mut self) -> io::Result<u64> {
        loop {
            let text = String::from_utf8_lossy(&self.unread);
            if text.starts_with("HTTP/1.1 ") && !text.starts_with("HTTP/1.1 200") {
                return Err(io::Error::other(format!("a stream was refused: {text}")));
            }
            if let Some((before, _)) = text.rsplit_once("\ndata: changed") {
                let revision = before.rsplit(' ').next().unwrap_or_default().parse().map_err(io::Error::other);
                self.unread.clear();
                return revision;
            }
            self.read_more().await?;
        }
    }

    async fn read_more(&mut self) -> io::Result<()> {
        self.unread.reserve(4_096);
        if self.socket.read_buf(&mut self.unread).await? == 0 {
            Err(io::ErrorKind::UnexpectedEof.into())
        } else {
            Ok(())
        }
    }

    async fn take(&mut self, count: usize) -> io::Result<Vec<u8>> {
        while self.unread.len() < count {
            self.read_more().await?;
        }
        let taken = self.unread[..count].to_vec();
        self.unread.drain(..count);
        Ok(taken)
    }

    async fn take_through(&mut self, end: &[u8]) -> io::Result<String> {
        loop {
            let is_end = |index: &usize| self.unread[*index] == b'\n' && self.unread[..=*index].ends_with(end);
            match (0..self.unread.len()).find(is_end) {
                Some(last) => return String::from_utf8(self.take(last + 1).await?).map_err(io::Error::other),
                None => self.read_more().await?,
            }
        }
    }

    async fn take_chunks(&mut self) -> io::Result<Vec<u8>> {
        let mut body = Vec::new();
        loop {
            let size = usize::from_str_radix(self.take_through(b"\r\n").await?.trim(), 16).map_err(io::Error::other)?;
            body.extend(&self.take(size + 2).await?[..size]);
            if size == 0 {
                return Ok(body);
            }
        }
    }
}

/// The server's gzip header has no optional part, and the trailer ends with the size.
fn gunzip(packed: &[u8]) -> io::Result<Vec<u8>> {
    let (Some(deflated), Some(size)) = (packed.get(10..), packed.last_chunk()) else {
        return Err(io::Error::other("a page is cut short"));
    };
    let mut page = Vec::with_capacity(u32::from_le_bytes(*size) as usize);
    let status = GUNZIP.with_borrow_mut(|gunzip| {
        gunzip.reset(false);
        gunzip.decompress_vec(deflated, &mut page, FlushDecompress::Finish)
    })?;
    if status == Status::StreamEnd { Ok(page) } else { Err(io::Error::other("a page is cut short")) }
}
