//! The pure rules of rooms.
