//! The server's process, and what the kernel knows of it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Duration;

use super::browser::Browser;
use crate::game;

/// Killed when dropped, so that nothing can be saved on the way out.
pub(super) struct Server {
    child: Child,
    pub(super) port: u16,
    pub(super) desk_key: String,
}

impl Server {
    pub(super) fn start(database: &Path) -> Self {
        let mut command = game::command(database);
        let mut child = command.args(["serve", "--listen", "127.0.0.1:0"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let desk = lines.find(|line| line.contains("/desk/key/")).unwrap();
        let (port, key) = desk.rsplit_once(':').unwrap().1.split_once('/').unwrap();
        Self { child, port: port.parse().unwrap(), desk_key: format!("/{key}") }
    }

    pub(super) fn browser(&self) -> Browser {
        Browser::new(self.port)
    }

    /// In KiB.
    pub(super) fn memory(&self) -> u64 {
        game::memory(&self.child, "smaps_rollup", "Rss").unwrap()
    }

    /// In KiB.
    pub(super) fn peak_memory(&self) -> u64 {
        game::memory(&self.child, "status", "VmHWM").unwrap()
    }

    pub(super) fn processor_time(&self) -> Duration {
        processor_time(self.child.id())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Of all a process's threads, in the kernel too. Linux counts it in hundredths of a second.
pub(super) fn processor_time(process: u32) -> Duration {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat.rsplit_once(')').unwrap().1.split_whitespace().skip(11).take(2);
    Duration::from_millis(10) * ticks.map(|count| count.parse::<u32>().unwrap()).sum::<u32>()
}
