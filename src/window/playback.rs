//! Shows moves that are already saved, one card at a time. Times are in seconds.

use std::collections::VecDeque;

use crate::games::cards::{Cell, Effect, Event, Spot, View};

const DEAL: f64 = 0.5;
const FLIP: f64 = 0.24;
const TAKE: f64 = 0.4;
/// How long a card stays up, its flip included.
const MISS: f64 = 1.4;
const GLANCE: f64 = 0.75;
/// The computer lets the last cards settle before it begins a try.
const THINK: f64 = 0.55;

pub(super) struct Playback {
    /// The game as it is saved, which the screen reaches when `waiting` is empty.
    saved: View,
    waiting: VecDeque<Event>,
    /// When the first of `waiting` is turned up. The clock starts at the frame after a move, so
    /// that a slow save does not use up the time for looking.
    since: Option<f64>,
    cards: Vec<Motion>,
    dealt_at: f64,
}

/// A card's latest change.
#[derive(Clone, Copy)]
pub(super) struct Motion {
    pub(super) spot: Spot,
    pub(super) from: Cell,
    pub(super) to: Cell,
    since: f64,
}

impl Playback {
    pub(super) fn new(saved: View, now: f64) -> Self {
        let rest = |spot: Spot| Motion { spot, from: saved.cell(spot), to: saved.cell(spot), since: f64::MIN };
        Self { cards: Spot::all().map(rest).collect(), saved, waiting: VecDeque::new(), since: None, dealt_at: now }
    }

    pub(super) fn follow(&mut self, events: VecDeque<Event>, saved: View) {
        (self.waiting, self.saved, self.since) = (events, saved, None);
    }

    /// Moves on to `now`, and returns how long the picture will stay as it is. None: for good.
    pub(super) fn advance(&mut self, now: f64) -> Option<f64> {
        let mut since = self.since.unwrap_or(now);
        if self.waiting.pop_front_if(|event| now >= since + hold(event)).is_some() {
            let begins_try = self.waiting.front().is_some_and(|next| next.effect == Effect::First);
            since = now + if begins_try { THINK } else { 0.0 };
        }
        self.since = Some(since);
        let view = self.view(now);
        for card in self.cards.iter_mut().filter(|card| card.to != view.cell(card.spot)) {
            *card = Motion { spot: card.spot, from: card.to, to: view.cell(card.spot), since: now };
        }
        if self.dealt(now) < 1.0 || self.cards.iter().any(|card| card.progress(now) < 1.0) {
            return Some(0.0);
        }
        self.waiting.front().map(|event| since - now + if now < since { 0.0 } else { hold(event) })
    }

    /// The table and tally that are on screen.
    pub(super) fn view(&self, now: f64) -> View {
        match self.waiting.front() {
            Some(event) if self.event(now).is_none() => event.before.clone(),
            Some(event) => event.shown(),
            None => self.saved.clone(),
        }
    }

    /// The turn of a card that is on screen.
    pub(super) fn event(&self, now: f64) -> Option<&Event> {
        self.waiting.front().filter(|_| self.since.is_some_and(|since| now >= since))
    }

    /// Whether a card may be picked. A pair needs no remembering, so nobody has to wait for it.
    pub(super) fn is_ready(&self, now: f64) -> bool {
        let is_own_pair =
            |event: &Event| matches!(event.effect, Effect::Match { .. }) && !event.before.tally.is_computers_turn();
        self.dealt(now) >= 1.0
            && !self.saved.is_over
            && self.waiting.iter().all(|event| hold(event) == 0.0 || is_own_pair(event))
    }

    pub(super) fn cards(&self) -> &[Motion] {
        &self.cards
    }

    /// From 0 to 1, as the cards are laid out.
    pub(super) fn dealt(&self, now: f64) -> f32 {
        ((now - self.dealt_at) / DEAL).clamp(0.0, 1.0) as f32
    }
}

impl Motion {
    /// From 0 to 1.
    pub(super) fn progress(&self, now: f64) -> f32 {
        ((now - self.since) / if self.to == Cell::Taken { TAKE } else { FLIP }).clamp(0.0, 1.0) as f32
    }
}

fn hold(event: &Event) -> f64 {
    match event.effect {
        Effect::First if !event.before.tally.is_computers_turn() => 0.0,
        Effect::First | Effect::Match { .. } => GLANCE,
        Effect::Miss => MISS,
    }
}
