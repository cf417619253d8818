//! An event's clock. Nothing runs in the background: it is worked out from its last reading.

use std::time::Duration;

use super::Timestamp;

super::keywords! {
    enum Phase {
        Waiting = "waiting",
        Running = "running",
        Paused = "paused",
        /// More time can still be added.
        TimeUp = "time-up",
        Ended = "ended",
    }
}

impl Phase {
    /// Whether play is yet to begin or to go on.
    pub(crate) fn is_held(self) -> bool {
        matches!(self, Self::Waiting | Self::Paused)
    }

    pub(crate) fn is_over(self) -> bool {
        matches!(self, Self::TimeUp | Self::Ended)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clock {
    pub(crate) phase: Phase,
    pub(crate) limit: Option<Duration>,
    /// Summed reading by reading, so that setting the machine's clock back undoes none of it.
    pub(crate) used: Duration,
    /// When it starts by itself.
    pub(crate) starts_at: Option<Timestamp>,
    pub(crate) read_at: Timestamp,
}

impl Clock {
    pub(crate) fn at(self, now: Timestamp) -> Self {
        let running_since = match self.phase {
            Phase::Running => Some(self.read_at),
            Phase::Waiting => self.starts_at.filter(|start| *start <= now),
            Phase::Paused | Phase::TimeUp | Phase::Ended => None,
        };
        let Some(since) = running_since else { return Self { read_at: now, ..self } };
        let used = self.used.saturating_add(now.since(since));
        match self.limit {
            Some(limit) if used >= limit => Self { phase: Phase::TimeUp, used: limit, read_at: now, ..self },
            _ => Self { phase: Phase::Running, used, read_at: now, ..self },
        }
    }

    pub(crate) fn left(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.used))
    }

    /// How long until the phase changes by itself, which no revision will tell.
    pub(crate) fn changes_in(&self) -> Option<Duration> {
        match self.phase {
            Phase::Waiting => self.starts_at.map(|start| start.since(self.read_at)),
            Phase::Running => self.left(),
            Phase::Paused | Phase::TimeUp | Phase::Ended => None,
        }
    }
}
