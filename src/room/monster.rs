//! A monster, as a room's file describes it. `battle` has the rules.

use std::ops::RangeInclusive;

use super::parts::ThingId;
use super::template::Template;
use crate::domain::{Money, Text};

#[derive(Debug, Default)]
pub(super) struct Monster {
    pub(super) id: String,
    pub(super) name: Text,
    pub(super) art: Text,
    pub(super) text: Template,
    pub(super) won: Template,
    pub(super) hp: i32,
    pub(super) bounty: Money,
    pub(super) grade: Option<usize>,
    pub(super) objects: Vec<Object>,
    /// Set if the monster fights back.
    pub(super) duel: Option<Duel>,
}

#[derive(Debug)]
pub(super) struct Duel {
    pub(super) player_hp: i32,
    pub(super) attacks: Vec<Attack>,
    pub(super) lost: Template,
}

#[derive(Debug)]
pub(super) struct Object {
    pub(super) id: String,
    pub(super) name: Text,
    pub(super) text: Template,
    pub(super) needs: Vec<ThingId>,
    pub(super) impact: Impact,
}

#[derive(Debug)]
pub(super) enum Impact {
    Damage(i32),
    Heal(i32),
    /// Out of the wallet; if that cannot cover them, something else is thrown.
    Coins {
        count: RangeInclusive<i64>,
        instead_text: Template,
        instead_damage: i32,
    },
}

#[derive(Debug)]
pub(super) struct Attack {
    pub(super) signal: Template,
    pub(super) text: Template,
    pub(super) damage: i32,
    /// An index into the monster's objects.
    pub(super) stopped_by: Option<usize>,
    pub(super) stopped: Option<Template>,
}
