//! Passwords and their Argon2id hashes. Hashing is slow on purpose: never do it under a lock.

use std::fmt::Display;
use std::ops::RangeInclusive;

use argon2::password_hash::phc::{Output, ParamsString, PasswordHash, Salt};
use argon2::{Algorithm, Argon2, Block, Params, Version, password_hash};
use unicode_normalization::UnicodeNormalization;

use super::{Failure, Refusal};

const MEMORY_KIB: u32 = 19_456;
const PASSES: u32 = 2;
const LANES: u32 = 1;
/// Past these, a login would run out of a hosted player's memory, or seem to hang.
const MOST_MEMORY_KIB: u32 = 96 << 10;
const MOST_PASSES: u32 = 1_000;

const SETTINGS: Params = match Params::new(MEMORY_KIB, PASSES, LANES, None) {
    Ok(settings) => settings,
    Err(_) => panic!("these Argon2 settings are out of range"),
};

/// glibc keeps a freed allocation of up to 32 MiB for reuse, so from the second hash on a waiting
/// player would hold 19 MiB. A larger one always goes back, and its unused part costs nothing.
const FEWEST_BLOCKS_RESERVED: usize = (33 << 20) / Block::SIZE;

/// Normalised, so that it does not matter which keyboard typed it. Not `Debug`, so never logged.
#[derive(PartialEq, Eq)]
pub(crate) struct Password(String);

impl Password {
    pub(crate) const LENGTH: RangeInclusive<usize> = 8..=128;

    /// A password that someone has chosen, and that must keep to the rules.
    pub(crate) fn choose(typed: &str) -> Result<Self, Refusal> {
        if Self::LENGTH.contains(&typed.nfc().count()) {
            Ok(Self::attempt(typed))
        } else {
            Err(Refusal::PasswordLength)
        }
    }

    /// A password that is only to be compared.
    pub(crate) fn attempt(typed: &str) -> Self {
        Self(typed.nfkc().collect())
    }

    /// A PHC string with a fresh salt.
    pub(super) fn hash(&self) -> Result<String, Failure> {
        self.salted(&rand::random::<[u8; Salt::RECOMMENDED_LENGTH]>())
            .map(|hash| hash.to_string())
            .map_err(|error| Failure::Io(error.to_string()))
    }

    /// Without a stored hash, does the same work and says no.
    pub(super) fn matches(&self, stored: Option<&str>) -> Result<bool, Failure> {
        let Some(stored) = stored else {
            return self.hash().map(|_| false);
        };
        let stored = parse(stored)?;
        match self.digest(&stored) {
            // `Output` compares in constant time.
            Ok(digest) => Ok(Some(digest) == stored.hash),
            Err(error @ password_hash::Error::OutOfMemory) => Err(Failure::Io(error.to_string())),
            Err(_) => Ok(false),
        }
    }

    fn salted(&self, salt: &[u8]) -> password_hash::Result<PasswordHash> {
        let recipe = PasswordHash {
            algorithm: Algorithm::Argon2id.ident(),
            version: Some(Version::V0x13.into()),
            params: ParamsString::try_from(&SETTINGS)?,
            salt: Some(Salt::new(salt)?),
            hash: None,
        };
        Ok(PasswordHash { hash: Some(self.digest(&recipe)?), ..recipe })
    }

    /// Hashes with the settings and the salt of `recipe`, in memory that is given back afterwards.
    fn digest(&self, recipe: &PasswordHash) -> password_hash::Result<Output> {
        let argon2 = hasher(recipe)?;
        let settings = argon2.params();
        let salt = recipe.salt.as_ref().ok_or(password_hash::Error::SaltInvalid)?;
        let mut memory = Vec::new();
        let reserved = settings.block_count().max(FEWEST_BLOCKS_RESERVED);
        memory.try_reserve_exact(reserved).map_err(|_| password_hash::Error::OutOfMemory)?;
        memory.resize(settings.block_count(), Block::default());
        let mut digest = vec![0; settings.output_len().unwrap_or(Params::DEFAULT_OUTPUT_LEN)];
        argon2.hash_password_into_with_memory(self.0.as_bytes(), salt, &mut digest, memory)?;
        Ok(Output::new(&digest)?)
    }
}

fn hasher(recipe: &PasswordHash) -> password_hash::Result<Argon2<'static>> {
    let algorithm = Algorithm::try_from(recipe.algorithm.as_str())?;
    let version = recipe.version.map(Version::try_from).transpose()?.unwrap_or_default();
    Ok(Argon2::new(algorithm, version, Params::try_from(recipe)?))
}

fn parse(stored: &str) -> Result<PasswordHash, Failure> {
    PasswordHash::new(stored).map_err(damaged)
}

fn damaged(cause: impl Display) -> Failure {
    Failure::Damaged(format!("password_hash: {cause}"))
}

/// Fails for a stored hash that no password could match. Hashes nothing, so a million take seconds.
pub(super) fn require_verifiable(stored: &str) -> Result<(), Failure> {
    let hash = parse(stored)?;
    let argon2 = hasher(&hash).map_err(damaged)?;
    if hash.salt.is_none() || hash.hash.is_none() {
        return Err(damaged("cut short"));
    }
    if argon2.params().m_cost() > MOST_MEMORY_KIB || argon2.params().t_cost() > MOST_PASSES {
        return Err(damaged("too costly to verify"));
    }
    Ok(())
}

/// Whether a stored hash was made with weaker settings than today's.
pub(super) fn is_outdated(stored: &str) -> bool {
    !PasswordHash::new(stored).is_ok_and(|hash| {
        hash.algorithm == Algorithm::Argon2id.ident()
            && Params::try_from(&hash).is_ok_and(|used| used.m_cost() >= MEMORY_KIB && used.t_cost() >= PASSES)
    })
}

#[cfg(test)]
mod tests {
    use argon2::password_hash::PasswordHasher;

    use super::*;

    const SALT: &[u8] = b"a pinch of salt";

    #[test]
    fn a_hash_is_the_very_one_that_the_library_makes() {
        let theirs = Argon2::from(SETTINGS).hash_password_with_salt(b"open sesame", SALT).unwrap();
        let password = Password::attempt("open sesame");
        assert_eq!(password.salted(SALT).unwrap().to_string(), theirs.to_string());
        assert_ne!(password.hash().unwrap(), password.hash().unwrap());
    }

    #[test]
    fn a_stored_hash_is_checked_with_its_own_settings() {
        let other = Argon2::new(Algorithm::Argon2i, Version::V0x10, Params::new(64, 3, 2, Some(20)).unwrap());
        let stored = other.hash_password_with_salt(b"open sesame", SALT).unwrap();
        let matches =
            |typed, stored: PasswordHash| Password::attempt(typed).matches(Some(&stored.to_string())).unwrap();
        assert!(matches("open sesame", stored.clone()));
        assert!(!matches("open barley", stored.clone()));
        assert!(!matches("open sesame", PasswordHash { hash: None, ..stored }));
    }
}
