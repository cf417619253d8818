//! A login, and the transaction in which each of its actions runs.

use super::{Backend, Member, Refusal, Result};
use crate::domain::{LoginToken, MemberId, Timestamp};
use crate::repository::{Tx, members};

/// Says who is acting, and nothing about them: every action reads the member afresh.
#[derive(Clone)]
pub(crate) struct Session {
    backend: Backend,
    pub(super) member: MemberId,
    pub(super) token: LoginToken,
    is_guest: bool,
}

impl PartialEq for Session {
    fn eq(&self, other: &Self) -> bool {
        (self.member, self.token) == (other.member, other.token)
    }
}

/// One transaction on behalf of a member, whose row was read inside it.
pub(super) struct Action<'a> {
    pub(super) tx: &'a Tx<'a>,
    pub(super) member: Member,
    pub(super) now: Timestamp,
}

impl Session {
    pub(super) fn new(backend: &Backend, member: MemberId, token: LoginToken) -> Self {
        Self { backend: backend.clone(), member, token, is_guest: false }
    }

    pub(super) fn into_guest(self) -> Self {
        Self { is_guest: true, ..self }
    }

    pub(crate) fn member(&self) -> Result<Member> {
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
        self.backend.database.read(|tx| work(&self.action(tx)?))
    }

    pub(super) fn write<T>(&self, work: impl FnOnce(&mut Action) -> Result<T>) -> Result<T> {
        self.backend.database.write(|tx| work(&mut self.action(tx)?))
    }

    /// Every action checks the login anew, so a reset, suspension or deletion takes hold at once.
    pub(super) fn action<'a>(&self, tx: &'a Tx<'a>) -> Result<Action<'a>> {
        match members::with_token(tx, self.member)? {
            Some((member, _)) if member.suspended => Err(Refusal::Suspended.into()),
            Some((member, token)) if token == self.token => Ok(Action { tx, member, now: self.backend.now() }),
            _ => Err(Refusal::LoginEnded.into()),
        }
    }
}
