//! The admin services.
