//! Who is looking at the screens, in which language and through what.

use super::Place;
use crate::domain::{Language, Secret, Seed};
use crate::service::gathering::{Obstacle, Seat};
use crate::service::{Backend, Refusal, Result, Session};

/// Rows in one page of a list, unless a front end knows better.
const USUAL_PAGE_ROWS: usize = 20;

pub(crate) struct Context {
    pub(super) backend: Backend,
    pub(super) medium: Medium,
    /// A member, or a guest of the arcade.
    pub(crate) player: Option<Session>,
    /// In an event, with or without a member behind it.
    pub(crate) seat: Option<Seat>,
    /// The system's, or the browser's.
    usual_language: Language,
    /// Asked for outright, which outranks a saved one.
    pub(crate) asked_language: Option<Language>,
    /// Holds until the member logs out.
    pub(super) member_language: Option<Language>,
    /// Set by a command that plays one game or room, and ends with it.
    pub(super) only_game: Option<Seed>,
    pub(crate) page_rows: usize,
    pub(crate) has_window: bool,
    /// False while a screen is built again only to be answered, which takes none of its notes or news.
    pub(crate) is_read: bool,
    /// What tells this browser from others.
    pub(crate) browser: Option<Secret>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Medium {
    /// Scripts speak this, so it is never asked a question that a release did not ask.
    Lines,
    Terminal,
    Browser,
}

impl Context {
    pub(crate) fn new(backend: Backend, medium: Medium, usual: Language, asked: Option<Language>) -> Self {
        Self {
            backend,
            medium,
            player: None,
            seat: None,
            usual_language: usual,
            asked_language: asked,
            member_language: None,
            only_game: None,
            page_rows: USUAL_PAGE_ROWS,
            has_window: false,
            is_read: true,
            browser: None,
        }
    }

    pub(crate) fn for_one_game(guest: Session, seed: Seed, medium: Medium, language: Language) -> Self {
        let context = Self::new(guest.backend().clone(), medium, language, None);
        Self { player: Some(guest), only_game: Some(seed), ..context }
    }

    pub(crate) fn language(&self) -> Language {
        self.member_language.or(self.asked_language).unwrap_or(self.usual_language)
    }

    pub(crate) fn log_in(&mut self, session: Session, saved_language: Option<Language>) {
        self.member_language = self.asked_language.or(saved_language);
        self.player = Some(session);
    }

    pub(super) fn log_out(&mut self) {
        (self.player, self.seat, self.member_language) = (None, None, None);
    }

    pub(super) fn player(&self) -> Result<&Session> {
        self.player.as_ref().ok_or(Refusal::NotLoggedIn.into())
    }

    pub(crate) fn member(&self) -> Option<&Session> {
        self.player.as_ref().filter(|session| !session.is_guest())
    }

    pub(super) fn require_member(&self) -> Result<&Session> {
        self.member().ok_or(Refusal::NotLoggedIn.into())
    }

    pub(super) fn require_seat(&self) -> Result<&Seat> {
        self.seat.as_ref().ok_or(Obstacle::SeatEnded.into())
    }

    /// Where the player is when they are nowhere in particular.
    pub(crate) fn home(&self) -> Place {
        match (self.only_game, self.member()) {
            (Some(_), _) => Place::End,
            (None, Some(_)) => Place::Lobby,
            (None, None) if self.seat.is_some() => Place::Team,
            (None, None) => Place::Front,
        }
    }

    pub(super) fn seed(&self) -> Seed {
        self.only_game.unwrap_or_else(Seed::fresh)
    }
}
