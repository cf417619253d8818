//! Resetting passwords, suspending members and deciding who may sign up.

use crate::domain::{LoginId, typed};
use crate::repository::{Tx, gatherings, login_failures, members, settings};
use crate::service::account::Signup;
use crate::service::{Backend, Member, Password, Refusal, Result};

/// No two of these are mistaken for each other on a whiteboard.
const CODE_CHARACTERS: &[u8] = b"ACDEFHJKMNPRTWXY34679";
/// Three groups of four make 52 bits: too many to guess, with no limit on tries.
const CODE_GROUPS: usize = 3;
const CODE_GROUP_LENGTH: usize = 4;

pub(crate) fn member_named(backend: &Backend, typed_id: &str) -> Result<Member> {
    backend.database.read(|tx| find(tx, typed_id))
}

/// Ends the member's logins, and any wait that failed ones have earned.
pub(crate) fn reset_password(backend: &Backend, login: &LoginId, password: &Password) -> Result<()> {
    let hash = password.hash()?;
    backend.database.write(|tx| {
        let member = find(tx, login.as_str())?;
        members::set_password_hash(tx, member.id, &hash)?;
        members::end_logins(tx, member.id)?;
        Ok(login_failures::clear(tx, &login.folded())?)
    })
}

/// Returns the member as they were before. A login that a suspension ended stays ended.
pub(crate) fn set_suspended(backend: &Backend, typed_id: &str, is_suspended: bool) -> Result<Member> {
    backend.database.write(|tx| {
        let member = find(tx, typed_id)?;
        members::set_suspended(tx, member.id, is_suspended)?;
        if is_suspended {
            members::end_logins(tx, member.id)?;
        }
        Ok(member)
    })
}

/// Their events stay, and the operator can still reach them.
pub(crate) fn set_may_host(backend: &Backend, typed_id: &str, may_host: bool) -> Result<Member> {
    backend.database.write(|tx| {
        let member = find(tx, typed_id)?;
        gatherings::set_may_host(tx, member.id, may_host)?;
        Ok(member)
    })
}

pub(crate) fn set_signup(backend: &Backend, signup: &Signup) -> Result<()> {
    Ok(backend.database.write(|tx| settings::set_signup(tx, signup))?)
}

pub(crate) fn fresh_invite_code() -> String {
    random_code(CODE_GROUPS, CODE_GROUP_LENGTH)
}

pub(in crate::service) fn random_code(groups: usize, group_length: usize) -> String {
    let character = |_| CODE_CHARACTERS.get(rand::random_range(..CODE_CHARACTERS.len())).copied().map(char::from);
    let groups: Vec<String> = (0..groups).map(|_| (0..group_length).filter_map(character).collect()).collect();
    groups.join("-")
}

fn find(tx: &Tx, typed_id: &str) -> Result<Member> {
    members::by_login(tx, &typed::fold(typed_id))?.ok_or_else(|| Refusal::UnknownMember(typed_id.to_owned()).into())
}
