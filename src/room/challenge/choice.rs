//! A choice: options with consequences, of which at least one leads on.

use crate::domain::{Language, Text, typed};
use crate::room::draw::Drawn;
use crate::room::limits;
use crate::room::parts::Effects;
use crate::room::problem::{Fault, Space};
use crate::room::reader::{Node, Unique};
use crate::room::template::{Piece, Template};

#[derive(Debug)]
pub(in crate::room) struct Choice {
    pub(in crate::room) options: Vec<Alternative>,
}

#[derive(Debug)]
pub(in crate::room) struct Alternative {
    pub(in crate::room) id: String,
    pub(in crate::room) name: Text,
    pub(in crate::room) text: Template,
    pub(in crate::room) leads: Leads,
    pub(in crate::room) slip: Option<bool>,
    pub(in crate::room) effects: Effects,
    pub(in crate::room) battle: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::room) enum Leads {
    Nowhere,
    On,
    /// On, if this draw's English value is the option's id.
    IfDrawn(usize),
}

impl Choice {
    pub(super) fn read(node: Node) -> Self {
        let mut ids = Unique::default();
        let options = node.list(1..=limits::LIST).into_iter().filter_map(|option| Alternative::read(option, &mut ids));
        Self { options: options.collect() }
    }

    /// The draw that a player must know to choose rightly. None if an option always leads on.
    pub(in crate::room) fn deciding_draw(&self) -> Option<usize> {
        let draw = |option: &Alternative| if let Leads::IfDrawn(draw) = option.leads { Some(draw) } else { None };
        self.options.iter().find_map(draw).filter(|_| self.options.iter().all(|option| option.leads != Leads::On))
    }

    /// The cleanest option that leads on: no battle, then no slip, then no loss.
    pub(in crate::room) fn way_on(&self, drawn: Drawn) -> Option<(usize, &Alternative)> {
        let mess = |option: &Alternative| -> [bool; 3] {
            let loses = option.effects.money.as_ref().is_some_and(|range| *range.start() < 0);
            [option.battle.is_some(), option.slip == Some(true), loses].map(|is_messy| is_messy && !option.is_drawn())
        };
        self.options
            .iter()
            .enumerate()
            .filter(|(_, option)| option.leads_on(drawn))
            .min_by_key(|(_, option)| mess(option))
    }
}

impl Alternative {
    fn read(node: Node, ids: &mut Unique) -> Option<Self> {
        let fields = node.fields()?;
        Some(Self {
            id: fields.id(ids),
            name: fields.required_name("name"),
            text: fields.required_prose("text"),
            leads: fields.optional("leads_on").map_or(Leads::Nowhere, read_leads),
            slip: fields.optional("slip").and_then(Node::flag),
            effects: fields.effects(),
            battle: fields.optional("battle").and_then(|monster| monster.reference(Space::Monster)),
        })
    }

    pub(in crate::room) fn leads_on(&self, drawn: Drawn) -> bool {
        match self.leads {
            Leads::Nowhere => false,
            Leads::On => true,
            Leads::IfDrawn(draw) => typed::fold(&drawn.value(draw, Language::English)) == self.id,
        }
    }

    pub(in crate::room) fn is_drawn(&self) -> bool {
        matches!(self.leads, Leads::IfDrawn(_))
    }
}

/// A faulty value counts as a way on, so that one mistake is reported once.
fn read_leads(node: Node) -> Leads {
    if !node.is_string() {
        return if node.flag() == Some(false) { Leads::Nowhere } else { Leads::On };
    }
    match node.answer().as_ref().map(|template| template.pieces(Language::English)) {
        Some([Piece::Value(draw)]) => Leads::IfDrawn(*draw),
        Some([_, ..]) => {
            node.report(Fault::NotAPick);
            Leads::On
        }
        _ => Leads::On,
    }
}
