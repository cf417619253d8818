//! A choice: options with consequences, of which at least one leads on.

use std::collections::HashSet;

use super::listing::Shuffle;
use super::{Consequence, Form, Instance, Puzzle, Rules, Shares, Step, View};
use crate::domain::{Dice, Language, Text, typed};
use crate::room::draw::{Draw, Drawn, Survey};
use crate::room::event::{Event, Move};
use crate::room::parts::Effects;
use crate::room::problem::{Fault, Problem, Space, Span};
use crate::room::reader::{Fields, Node, Unique};
use crate::room::refusal::Refusal;
use crate::room::state::Note;
use crate::room::template::{Piece, Template};
use crate::room::{keyword, limits};

#[derive(Debug)]
pub(in crate::room) struct Choice {
    options: Vec<Alternative>,
    is_shuffled: bool,
}

#[derive(Debug)]
struct Alternative {
    id: String,
    name: Text,
    text: Template,
    leads: Leads,
    slip: Option<bool>,
    effects: Effects,
    battle: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Leads {
    Nowhere,
    On,
    /// On, if this draw's English value is the option's id.
    IfDrawn(usize),
}

impl Choice {
    pub(super) fn read(node: Node) -> Option<Self> {
        let mut ids = Unique::default();
        let options = node.list(1..=limits::LIST).into_iter().filter_map(|option| Alternative::read(option, &mut ids));
        Some(Self { options: options.collect(), is_shuffled: false })
    }

    /// The options' indices, as this run lists them.
    fn listed(&self, instance: Instance) -> Vec<usize> {
        let shuffle = Shuffle::of(instance.puzzle, self.options.len());
        shuffle.map_or_else(|| (0..self.options.len()).collect(), |shuffle| shuffle.indices().to_vec())
    }

    /// The draw that a player must know to choose rightly. None if an option always leads on.
    fn deciding_draw(&self) -> Option<usize> {
        let draw = |option: &Alternative| if let Leads::IfDrawn(draw) = option.leads { Some(draw) } else { None };
        self.options.iter().find_map(draw).filter(|_| self.options.iter().all(|option| option.leads != Leads::On))
    }

    /// The cleanest option that leads on: no battle, then no slip, then no loss.
    fn way_on(&self, drawn: Drawn) -> Option<(usize, &Alternative)> {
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

    /// Whether typing this option's name could pick another one, by its number, keyword or name, or be a game word.
    fn misleads(&self, index: usize, language: Language) -> bool {
        let name = typed::fold(self.options[index].name.get(language));
        let is_taken = |other: &Alternative| other.id == name || typed::fold(other.name.get(language)) == name;
        typed::is_digits(&name)
            || keyword::RESERVED.contains(&name.as_str())
            || self.options.iter().enumerate().any(|(at, other)| at != index && is_taken(other))
    }

    /// A choice is sound if an option always leads on, or if one draw names an option whatever it is.
    fn fault(&self, draws: &[Draw]) -> Option<Fault> {
        if self.options.is_empty() || self.options.iter().any(|option| option.leads == Leads::On) {
            return None;
        }
        let Some(draw) = self.deciding_draw() else { return Some(Fault::NoWayOn) };
        let entries = draws[draw].entries();
        if entries.is_empty() {
            return Some(Fault::NotAPick);
        }
        let decided = self.options.iter().filter(|option| option.leads == Leads::IfDrawn(draw));
        let ids: HashSet<&str> = decided.map(|option| option.id.as_str()).collect();
        let unnamed = entries.iter().find(|entry| !ids.contains(typed::fold(&entry.value.en).as_str()))?;
        Some(Fault::NoOptionFor { value: unnamed.value.en.clone() })
    }
}

impl Rules for Choice {
    fn needs_told(&self, _: Language) -> Vec<Vec<usize>> {
        vec![self.deciding_draw().into_iter().collect()]
    }

    fn accepted(&self, drawn: Drawn) -> Vec<String> {
        self.options.iter().filter(|option| option.leads_on(drawn)).map(|option| option.id.clone()).collect()
    }

    fn read_beside(&mut self, thing: &Fields) {
        self.is_shuffled = thing.is_set("shuffle");
    }

    fn generate(&self, _: usize, dice: &mut Dice) -> Option<Puzzle> {
        self.is_shuffled.then(|| Puzzle::Shuffle(Shuffle::any(self.options.len(), dice)))
    }

    fn fits(&self, puzzle: Option<&Puzzle>) -> bool {
        if self.is_shuffled { Shuffle::of(puzzle, self.options.len()).is_some() } else { puzzle.is_none() }
    }

    fn view(&self, instance: Instance, _: Shares) -> Option<View> {
        let options = self.listed(instance).into_iter().map(|index| &self.options[index]);
        Some(View::Choice(options.map(|option| (option.id.clone(), option.name.clone())).collect()))
    }

    fn form(&self, _: Instance) -> Option<Form> {
        None
    }

    fn solution(&self, instance: Instance) -> Option<Text> {
        self.way_on(instance.drawn).map(|(_, option)| option.name.clone())
    }

    fn hinted_solution(&self, instance: Instance) -> Option<Text> {
        let (index, option) = self.way_on(instance.drawn)?;
        Some(Text::build(|language| {
            let name = option.name.get(language);
            if self.misleads(index, language) { format!("{name} [{}]", option.id) } else { name.to_owned() }
        }))
    }

    fn next_step(&self, instance: Instance, _: Language, _: &dyn Fn() -> Dice) -> Option<Step> {
        let (index, option) = self.way_on(instance.drawn)?;
        let place = self.listed(instance).iter().position(|listed| *listed == index)?;
        Some(Step { chosen: Move::Choose(instance.id, place), line: option.id.clone() })
    }

    fn choose(&self, instance: Instance, place: usize) -> Result<Vec<Consequence<'_>>, Refusal> {
        let index = *self.listed(instance).get(place).ok_or(Refusal::NotNow)?;
        let option = &self.options[index];
        let leads_on = option.leads_on(instance.drawn);
        if leads_on && option.is_drawn() {
            return Ok(vec![Consequence::Tell(Event::Solved), Consequence::Finish]);
        }
        let mut consequences = vec![Consequence::Read(Note::Option(instance.id, index))];
        if option.slip.unwrap_or(!leads_on) {
            consequences.push(Consequence::Slip);
        }
        consequences.push(Consequence::Effects(&option.effects, format!("option/{}", option.id)));
        match option.battle {
            Some(monster) => consequences.push(Consequence::Battle { monster, is_way_on: leads_on }),
            None if leads_on => consequences.push(Consequence::Finish),
            None => {}
        }
        Ok(consequences)
    }

    fn note(&self, note: Note) -> Option<&Template> {
        let Note::Option(_, index) = note else { return None };
        self.options.get(index).map(|option| &option.text)
    }

    fn check(&self, thing: &Span, survey: &Survey) -> Vec<Problem> {
        self.fault(survey.draws).map(|fault| Problem { span: thing.clone(), fault }).into_iter().collect()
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

    fn leads_on(&self, drawn: Drawn) -> bool {
        match self.leads {
            Leads::Nowhere => false,
            Leads::On => true,
            Leads::IfDrawn(draw) => typed::fold(&drawn.value(draw, Language::English)) == self.id,
        }
    }

    fn is_drawn(&self) -> bool {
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
