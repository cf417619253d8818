//! A game in line mode that a test talks to while it runs.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// Long enough for a loaded machine; only a test that has already failed waits this long.
pub(crate) const PATIENCE: Duration = Duration::from_secs(60);

/// Killed with SIGKILL when dropped.
pub(crate) struct Live {
    pub(crate) child: Child,
    lines: Receiver<String>,
}

impl Live {
    pub(crate) fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Self { child, lines }
    }

    pub(crate) fn send(&mut self, answers: &str) -> &mut Self {
        self.child.stdin.as_mut().unwrap().write_all(answers.as_bytes()).unwrap();
        self
    }

    /// Everything printed up to the end of the next line that holds `text`.
    #[track_caller]
    pub(crate) fn until(&mut self, text: &str) -> String {
        let mut seen = String::new();
        loop {
            let Ok(line) = self.lines.recv_timeout(PATIENCE) else { panic!("{text:?} never came, after:\n{seen}") };
            seen += &format!("{line}\n");
            if line.contains(text) {
                return seen;
            }
        }
    }

    /// Ends the input, and returns the exit code with the rest of the output.
    pub(crate) fn finish(mut self) -> (Option<i32>, String) {
        drop(self.child.stdin.take());
        let code = self.child.wait().unwrap().code();
        (code, self.lines.iter().map(|line| line + "\n").collect())
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
