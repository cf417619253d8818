//! Logins that outlive a request and a restart: a secret that a browser keeps stands for a [`Session`].

use std::time::Duration;

use super::{Backend, Result, Session};
use crate::domain::{Secret, Timestamp};
use crate::repository::logins;

pub(crate) const LIFETIME: Duration = Duration::from_secs(14 * 86_400);
/// Short, since a classroom's computer has many users.
pub(crate) const DESK_LIFETIME: Duration = Duration::from_hours(12);

/// Also notes the browser as one of the member's own.
pub(crate) fn keep(session: &Session, browser: Secret) -> Result<Secret> {
    let secret = Secret::fresh();
    session.write(|action| {
        let expires_at = Timestamp(action.now.0.saturating_add(LIFETIME.as_millis() as i64));
        logins::insert(action.tx, secret.hashed(), session.member, session.token, expires_at)?;
        logins::know_browser(action.tx, session.member, browser.hashed(), action.now)?;
        Ok(secret)
    })
}

/// Whether the login has been ended from elsewhere shows at its first action.
pub(crate) fn find(backend: &Backend, secret: Secret) -> Result<Option<Session>> {
    let found = backend.database.read(|tx| logins::find(tx, secret.hashed(), backend.now()))?;
    Ok(found.map(|(member, token)| Session::new(backend, member, token)))
}

pub(crate) fn end(backend: &Backend, secret: Secret) -> Result<()> {
    Ok(backend.database.write(|tx| logins::delete(tx, secret.hashed()))?)
}

/// For a browser that has shown the operator's key.
pub(crate) fn open_desk(backend: &Backend) -> Result<Secret> {
    let (secret, now) = (Secret::fresh(), backend.now());
    backend.database.write(|tx| {
        logins::delete_at_desk(tx, now)?;
        logins::insert_at_desk(tx, secret.hashed(), Timestamp(now.0.saturating_add(DESK_LIFETIME.as_millis() as i64)))?;
        Ok(secret)
    })
}

pub(crate) fn is_at_desk(backend: &Backend, secret: Secret) -> Result<bool> {
    Ok(backend.database.read(|tx| logins::is_at_desk(tx, secret.hashed(), backend.now()))?)
}

/// In every browser.
pub(crate) fn lock_desk(backend: &Backend) -> Result<()> {
    Ok(backend.database.write(|tx| logins::delete_at_desk(tx, Timestamp(i64::MAX)))?)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::testing::World;

    #[test]
    fn a_login_expires_and_the_oldest_of_many_gives_way() {
        let world = World::new();
        let session = world.member("mina");
        let is_found = |secret| find(&world.backend, secret).unwrap().is_some();
        let secrets: Vec<Secret> = (0..21)
            .map(|_| {
                world.pass_seconds(1);
                keep(&session, Secret::fresh()).unwrap()
            })
            .collect();
        assert!(!is_found(secrets[0]) && is_found(secrets[1]));
        world.pass_seconds(LIFETIME.as_secs() as i64 - 1);
        assert!(!is_found(secrets[19]) && is_found(secrets[20]));
    }
}
