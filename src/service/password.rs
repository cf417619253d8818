//! Passwords and their Argon2id hashes. Hashing is slow on purpose: never do it under a lock.

use std::ops::RangeInclusive;

use argon2::password_hash::phc::PasswordHash;
use argon2::password_hash::{PasswordHasher, PasswordVerifier};
use argon2::{Algorithm, Argon2, Params, Version};
use unicode_normalization::UnicodeNormalization;

use super::{Failure, Refusal};

const MEMORY_KIB: u32 = 19_456;
const PASSES: u32 = 2;
const LANES: u32 = 1;

const SETTINGS: Params = match Params::new(MEMORY_KIB, PASSES, LANES, None) {
    Ok(settings) => settings,
    Err(_) => panic!("these Argon2 settings are out of range"),
};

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
        match hasher().hash_password(self.0.as_bytes()) {
            Ok(hash) => Ok(hash.to_string()),
            Err(error) => Err(Failure::Io(error.to_string())),
        }
    }

    /// Without a stored hash, does the same work and says no.
    pub(super) fn matches(&self, stored: Option<&str>) -> Result<bool, Failure> {
        let Some(stored) = stored else {
            return self.hash().map(|_| false);
        };
        let stored: PasswordHash =
            PasswordHash::new(stored).map_err(|error| Failure::Damaged(format!("password_hash: {error}")))?;
        Ok(hasher().verify_password(self.0.as_bytes(), &stored).is_ok())
    }
}

/// Whether a stored hash was made with weaker settings than today's.
pub(super) fn is_outdated(stored: &str) -> bool {
    !PasswordHash::new(stored).is_ok_and(|hash| {
        hash.algorithm == Algorithm::Argon2id.ident()
            && Params::try_from(&hash).is_ok_and(|used| used.m_cost() >= MEMORY_KIB && used.t_cost() >= PASSES)
    })
}

fn hasher() -> Argon2<'static> {
    Argon2::new(Algorithm::Argon2id, Version::V0x13, SETTINGS)
}
