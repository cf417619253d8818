//! Something random that proves who holds it. Only its hash is ever stored.

use std::fmt;

use blake2::{Blake2s256, Digest};

/// Not `Debug`, so never logged.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Secret(u128);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SecretHash(pub(crate) [u8; 32]);

impl Secret {
    pub(crate) fn fresh() -> Self {
        Self(rand::random())
    }

    /// The inverse of `Display`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        u128::from_str_radix(text, 16).ok().map(Self)
    }

    pub(crate) fn hashed(self) -> SecretHash {
        SecretHash(Blake2s256::digest(self.0.to_le_bytes()).into())
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}
