//! A logged-in member, and the transaction in which each of their actions runs.

use std::cell::RefCell;

use super::{Backend, Member, Refusal, Result};
use crate::domain::Timestamp;
use crate::repository::{Tx, members};

pub(crate) struct Session {
    backend: Backend,
    member: RefCell<Member>,
    is_guest: bool,
}

/// One transaction on behalf of a member, whose row was read inside it.
pub(super) struct Action<'a> {
    pub(super) tx: &'a Tx<'a>,
    pub(super) member: Member,
    pub(super) now: Timestamp,
}

impl Session {
    pub(super) fn new(backend: Backend, member: Member) -> Self {
        Self { backend, member: RefCell::new(member), is_guest: false }
    }

    pub(super) fn into_guest(self) -> Self {
        Self { is_guest: true, ..self }
    }

    /// The member as of the last action.
    pub(crate) fn member(&self) -> Member {
        self.member.borrow().clone()
    }

    /// The member as of now, whatever other terminals have done.
    pub(crate) fn refresh(&self) -> Result<Member> {
        self.read(|action| Ok(action.member.clone()))
    }

    /// Whether this is someone without an account, whose play lives in memory only.
    pub(crate) fn is_guest(&self) -> bool {
        self.is_guest
    }

    pub(crate) fn backend(&self) -> &Backend {
        &self.backend
    }

    pub(super) fn read<T>(&self, work: impl FnOnce(&Action) -> Result<T>) -> Result<T> {
        self.remember(self.backend.database.read(|tx| self.act(tx, |action| work(action))))
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Action) -> Result<T>) -> Result<T> {
        self.remember(self.backend.database.write(|tx| self.act(tx, work)))
    }

    /// Every action checks the login anew, so a reset, suspension or deletion takes hold at once.
    fn act<T>(&self, tx: &Tx, work: impl FnOnce(&mut Action) -> Result<T>) -> Result<(T, Member)> {
        let known = self.member.borrow();
        let member = match members::by_id(tx, known.id)? {
            Some(member) if member.suspended => return Err(Refusal::Suspended.into()),
            Some(member) if member.login_token == known.login_token => member,
            _ => return Err(Refusal::LoginEnded.into()),
        };
        let mut action = Action { tx, member, now: self.backend.now() };
        Ok((work(&mut action)?, action.member))
    }

    /// Only after the commit, so that the status line never shows money that was not saved.
    fn remember<T>(&self, outcome: Result<(T, Member)>) -> Result<T> {
        let (value, member) = outcome?;
        self.member.replace(member);
        Ok(value)
    }
}
