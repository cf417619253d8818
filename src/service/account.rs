//! Signing up, logging in, and what a member can do to their account.

use std::time::Duration;

use super::password::{self, Password};
use super::{Backend, Member, Refusal, Result, Session};
use crate::domain::{Language, LoginId, LoginToken, Reason, Secret, StandardGrade, Timestamp, tariff, typed};
use crate::repository::members::{self, Clash};
pub(crate) use crate::repository::settings::Signup;
use crate::repository::{Tx, login_failures, logins, settings};
use crate::service::session::Action;

const FREE_FAILURES: u32 = 5;
const FIRST_WAIT: Duration = Duration::from_secs(10);
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// Failures are forgotten after a week, so that made-up IDs cannot fill the disk.
const FAILURES_KEPT_MILLIS: i64 = 7 * 86_400_000;

/// Checks an invite code, which may be empty, before anything else is asked for. Signing up
/// checks it again.
pub(crate) fn may_sign_up(backend: &Backend, invite: &str) -> Result<()> {
    backend.database.read(|tx| require_admission(tx, invite))
}

/// Checks an ID before the password is asked for. Signing up checks it again.
pub(crate) fn free_id(backend: &Backend, typed: &str) -> Result<LoginId> {
    let login = LoginId::parse(typed).map_err(Refusal::from)?;
    backend.database.read(|tx| require_free(tx, &login))?;
    Ok(login)
}

pub(crate) fn sign_up(
    backend: &Backend,
    invite: &str,
    login: &LoginId,
    password: &Password,
    language: Option<Language>,
) -> Result<Session> {
    let hash = password.hash()?;
    backend.database.write(|tx| {
        require_admission(tx, invite)?;
        welcome(backend, tx, login, &hash, language)
    })
}

/// Someone without an account. They play as a new member would, on a database in memory.
pub(crate) fn guest(name: &str) -> Result<Session> {
    enrol(&Backend::in_memory()?, &LoginId::stored(name), "", None).map(Session::into_guest)
}

pub(super) fn enrol(backend: &Backend, login: &LoginId, hash: &str, language: Option<Language>) -> Result<Session> {
    backend.database.write(|tx| welcome(backend, tx, login, hash, language))
}

fn welcome(backend: &Backend, tx: &Tx, login: &LoginId, hash: &str, language: Option<Language>) -> Result<Session> {
    require_free(tx, login)?;
    login_failures::clear(tx, &login.folded())?;
    let now = backend.now();
    let mut action = Action { tx, member: members::insert(tx, login, hash, language, now)?, now };
    action.pay(tariff::WELCOME_GIFT, Reason::Welcome, "")?;
    action.confer(StandardGrade::Regular.into())?;
    Ok(Session::new(backend, action.member.id, members::credentials(tx, action.member.id)?.1))
}

/// An unknown ID and a wrong password are refused alike, after the same work.
pub(crate) fn log_in(
    backend: &Backend,
    typed_id: &str,
    password: &Password,
    browser: Option<Secret>,
) -> Result<Session> {
    let (member, (hash, token)) = authenticate(backend, &typed::fold(typed_id), password, browser)?;
    if member.suspended {
        return Err(Refusal::Suspended.into());
    }
    let session = Session::new(backend, member.id, token);
    if password::is_outdated(&hash) {
        let stronger = password.hash()?;
        session.write(|action| Ok(members::set_password_hash(action.tx, action.member.id, &stronger)?))?;
    }
    Ok(session)
}

/// The time of the member's last move, if the clock has since been set back to before it.
pub(crate) fn last_move_in_the_future(session: &Session) -> Result<Option<Timestamp>> {
    let last = session.read(|action| Ok(members::last_active(action.tx, action.member.id)?))?;
    Ok((last > session.backend().latest_plausible_time()).then_some(last))
}

/// Ends all the member's logins, and returns a new one in place of this.
pub(crate) fn change_password(
    session: &Session,
    current: &Password,
    new: &Password,
    browser: Option<Secret>,
) -> Result<Session> {
    confirm_password(session, current, browser)?;
    let hash = new.hash()?;
    session.write(|action| {
        members::set_password_hash(action.tx, action.member.id, &hash)?;
        Ok(Session::new(session.backend(), action.member.id, members::end_logins(action.tx, action.member.id)?))
    })
}

pub(crate) fn set_language(session: &Session, language: Language) -> Result<()> {
    session.write(|action| Ok(members::set_language(action.tx, action.member.id, language)?))
}

pub(crate) fn delete(session: &Session, password: &Password, browser: Option<Secret>) -> Result<()> {
    confirm_password(session, password, browser)?;
    session.write(|action| Ok(members::delete(action.tx, action.member.id)?))
}

/// Counts towards the wait like a login, so that an unattended terminal is no way to guess.
fn confirm_password(session: &Session, password: &Password, browser: Option<Secret>) -> Result<()> {
    match authenticate(session.backend(), &session.member()?.login.folded(), password, browser) {
        Err(super::Error::Refused(Refusal::WrongLogin)) => Err(Refusal::WrongPassword.into()),
        outcome => outcome.map(drop),
    }
}

/// Returns the member, with their stored hash and the token that was current beside it.
fn authenticate(
    backend: &Backend,
    folded: &str,
    password: &Password,
    browser: Option<Secret>,
) -> Result<(Member, (String, LoginToken))> {
    let (wait, found, counter) = backend.database.read(|tx| -> Result<_> {
        let found = match members::by_login(tx, folded)? {
            Some(member) => Some((member.clone(), members::credentials(tx, member.id)?)),
            None => None,
        };
        // A browser that this member has used before answers only for its own guesses. No folded ID has a capital.
        // A reset changes the token, and so lifts this wait too.
        let counter = match found.as_ref().zip(browser.map(Secret::hashed)) {
            Some(((member, (_, token)), browser)) if logins::is_known_browser(tx, member.id, browser)? => {
                format!("BROWSER {} {} {:02x?}", member.id.0, token.0, &browser.0[..16])
            }
            _ => folded.to_owned(),
        };
        Ok((wait_left(tx, &counter, backend.now())?, found, counter))
    })?;
    if let Some(wait) = wait {
        // If the clock was set back, the wait runs from now and not from a moment far ahead.
        backend.database.write(|tx| login_failures::cap_time(tx, &counter, backend.now()))?;
        return Err(Refusal::MustWait(wait).into());
    }
    let is_right = password.matches(found.as_ref().map(|(_, (hash, _))| hash.as_str()))?;
    backend.database.write(|tx| -> Result<()> {
        let now = backend.now();
        // Asked again, or many terminals guessing at once would all get past the first check.
        if let Some(wait) = wait_left(tx, &counter, now)? {
            return Err(Refusal::MustWait(wait).into());
        }
        if is_right {
            return Ok(login_failures::clear(tx, &counter)?);
        }
        login_failures::forget_before(tx, Timestamp(now.0.saturating_sub(FAILURES_KEPT_MILLIS)))?;
        Ok(login_failures::add(tx, &counter, now)?)
    })?;
    found.filter(|_| is_right).ok_or(Refusal::WrongLogin.into())
}

fn wait_left(tx: &Tx, folded: &str, now: Timestamp) -> Result<Option<Duration>> {
    Ok(login_failures::get(tx, folded)?.and_then(|failures| {
        let doublings = failures.in_a_row.checked_sub(FREE_FAILURES)?;
        let wait = FIRST_WAIT.saturating_mul(2_u32.saturating_pow(doublings)).min(LONGEST_WAIT);
        wait.checked_sub(now.since(failures.last_at)).filter(|left| !left.is_zero())
    }))
}

fn require_admission(tx: &Tx, invite: &str) -> Result<()> {
    let bare = |code: &str| typed::squeeze(code).replace('-', "");
    match settings::signup(tx)? {
        Signup::Closed => Err(Refusal::SignupClosed.into()),
        Signup::Invite(code) if bare(&code) != bare(invite) => Err(Refusal::WrongInvite.into()),
        Signup::Open | Signup::Invite(_) => Ok(()),
    }
}

fn require_free(tx: &Tx, login: &LoginId) -> Result<()> {
    match members::clash(tx, login)? {
        None => Ok(()),
        Some(Clash::Same) => Err(Refusal::IdTaken.into()),
        Some(Clash::LooksLike(other)) => Err(Refusal::IdLooksLike(other).into()),
    }
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::PasswordHasher;

    use super::*;
    use crate::service::testing::{World, refusal};

    fn password(text: &str) -> Password {
        Password::attempt(text)
    }

    fn signed_up() -> (World, Session) {
        let world = World::new();
        let session =
            sign_up(&world.backend, "", &LoginId::parse("Mina").unwrap(), &password("open sesame"), None).unwrap();
        (world, session)
    }

    fn stored_hash(session: &Session) -> String {
        session.read(|action| Ok(members::credentials(action.tx, action.member.id)?.0)).unwrap()
    }

    #[test]
    fn the_wait_doubles_up_to_five_minutes_for_known_and_unknown_ids_alike() {
        for id in ["mina", "nobody"] {
            let (world, _) = signed_up();
            let guess = |text| refusal(log_in(&world.backend, id, &password(text), None));
            for _ in 0..4 {
                assert_eq!(guess("wrong"), Refusal::WrongLogin);
            }
            for seconds in [10, 20, 40, 80, 160, 300, 300] {
                assert_eq!(guess("wrong"), Refusal::WrongLogin);
                assert_eq!(guess("open sesame"), Refusal::MustWait(Duration::from_secs(seconds)));
                world.pass_seconds(seconds as i64);
            }
            assert_eq!(log_in(&world.backend, id, &password("open sesame"), None).is_ok(), id == "mina");
        }
    }

    #[test]
    fn a_clock_set_back_does_not_stretch_the_wait() {
        let (world, _) = signed_up();
        for _ in 0..5 {
            assert!(log_in(&world.backend, "mina", &password("wrong"), None).is_err());
        }
        world.pass_seconds(-86_400);
        assert_eq!(
            refusal(log_in(&world.backend, "mina", &password("open sesame"), None)),
            Refusal::MustWait(FIRST_WAIT)
        );
        world.pass_seconds(10);
        assert!(log_in(&world.backend, "mina", &password("open sesame"), None).is_ok());
    }

    #[test]
    fn a_weak_hash_is_replaced_at_login() {
        let world = World::new();
        let weak = argon2::Argon2::from(argon2::Params::new(64, 1, 1, None).unwrap());
        let hash = weak.hash_password(b"open sesame").unwrap().to_string();
        enrol(&world.backend, &LoginId::parse("mina").unwrap(), &hash, None).unwrap();
        let session = log_in(&world.backend, "MINA", &password("open sesame"), None).unwrap();
        assert!(stored_hash(&session).starts_with("$argon2id$v=19$m=19456,t=2,p=1$"));
        assert!(log_in(&world.backend, "mina", &password("open sesame"), None).is_ok());
    }

    #[test]
    fn a_new_password_ends_other_logins_only() {
        let (world, here) = signed_up();
        let there = log_in(&world.backend, "mina", &password("open sesame"), None).unwrap();
        assert_eq!(
            refusal(change_password(&here, &password("wrong"), &password("new words"), None)),
            Refusal::WrongPassword
        );
        let here = change_password(&here, &password("open sesame"), &password("new words"), None).unwrap();
        assert!(here.member().is_ok());
        assert_eq!(refusal(there.member()), Refusal::LoginEnded);
    }
}
