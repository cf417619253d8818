//! Typed access to a parsed room file, for each part of the format to read itself with. Every
//! value that is not what was asked for is reported, with its place.

mod damage;
mod fields;
mod memory;
mod node;
mod numbers;
mod texts;

pub(super) use self::fields::Fields;
pub(super) use self::memory::{Reader, nearest};
pub(super) use self::node::{Node, Unique, reserved};
