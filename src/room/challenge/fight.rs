//! A monster that the player may take on. `battle` has the rules of the fight itself.

use super::{Consequence, Form, Instance, Rules, Shares, Step, View};
use crate::domain::{Dice, Language, Text};
use crate::room::draw::Drawn;
use crate::room::event::Move;
use crate::room::keyword;
use crate::room::problem::Space;
use crate::room::reader::Node;
use crate::room::refusal::Refusal;

#[derive(Debug)]
pub(in crate::room) struct Fight {
    /// An index into the room's monsters.
    monster: usize,
}

impl Fight {
    pub(super) fn read(node: Node) -> Option<Self> {
        Some(Self { monster: node.reference(Space::Monster)? })
    }
}

impl Rules for Fight {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![Vec::new()]
    }

    fn accepted(&self, _: Drawn) -> Vec<String> {
        Vec::new()
    }

    fn view(&self, _: Instance, _: Shares) -> Option<View> {
        Some(View::Battle)
    }

    fn form(&self, _: Instance) -> Option<Form> {
        None
    }

    fn solution(&self, _: Instance) -> Option<Text> {
        None
    }

    fn has_solution(&self) -> bool {
        false
    }

    fn next_step(&self, instance: Instance, _: Language, _: &dyn Fn() -> Dice) -> Option<Step> {
        Some(Step { chosen: Move::Fight(instance.id), line: keyword::FIGHT.to_owned() })
    }

    fn fight(&self) -> Result<Vec<Consequence<'_>>, Refusal> {
        Ok(vec![Consequence::Battle { monster: self.monster, is_way_on: true }])
    }
}
