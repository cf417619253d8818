//! The arcade services.
