//! Reads the `[draw]` table.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::domain::{Language, typed};
use crate::room::draw::{Draw, Entry, Kind, Lookup, Operand, Operator, Steps};
use crate::room::limits;
use crate::room::number::Number;
use crate::room::problem::{Fault, Space};
use crate::room::reader::{Fields, Node, Reader};

const KINDS: &[&str] = &["from", "pick", "formula", "add", "subtract", "multiply", "reverse"];

pub(super) fn read(reader: &Reader, declared: Vec<(String, Node)>) -> Vec<Draw> {
    let mut draws = Vec::new();
    for (name, node) in declared {
        let fields = node.fields();
        let kind = fields.as_ref().and_then(|fields| read_kind(fields, &draws));
        let lookup = fields.as_ref().zip(kind.as_ref()).and_then(|(fields, kind)| read_lookup(fields, kind, &draws));
        let has_clue = match &kind {
            Some(Kind::Pick(entries)) => entries.iter().all(|entry| entry.clue.is_some()),
            Some(_) => false,
            // Its fault has been reported; its uses need not be.
            None => true,
        };
        if !has_clue {
            reader.note_no_clue(draws.len());
        }
        // An empty sum is known from the start, so the proof does not complain of it again.
        let kind = kind.unwrap_or(Kind::Sum(Operator::Add, Vec::new()));
        let bounds = bounds(&kind, &draws);
        if matches!(kind, Kind::Sum(..))
            && bounds.as_ref().is_some_and(|bounds| !(0..=limits::NUMBER).contains(bounds.end()))
        {
            node.report(Fault::SumOutOfRange { most: limits::NUMBER });
        }
        if bounds.is_some() || is_number(&kind) {
            reader.note_number(draws.len());
        }
        draws.push(Draw { name, kind, span: node.span(), bounds, lookup });
    }
    draws
}

fn read_kind(fields: &Fields, earlier: &[Draw]) -> Option<Kind> {
    let Some((key, node)) = fields.one_of(KINDS) else {
        fields.optional("to");
        return fields.node.or_report(None, || Fault::OneOf(KINDS));
    };
    let sum = |operator: Operator| -> Option<Kind> {
        let operands: Vec<Option<Operand>> =
            node.list(2..=limits::SHORT_LIST).into_iter().map(|operand| read_operand(operand, earlier)).collect();
        Some(Kind::Sum(operator, operands.into_iter().collect::<Option<Vec<Operand>>>()?))
    };
    match key {
        "from" => read_range(fields),
        "formula" => node.formula().map(Kind::Formula),
        "pick" => Some(Kind::Pick(read_entries(node))),
        "add" => sum(Operator::Add),
        "subtract" => sum(Operator::Subtract),
        "multiply" => sum(Operator::Multiply),
        _ => earlier_draw(node, earlier, |draw| !matches!(draw.kind, Kind::Reverse(_))).map(Kind::Reverse),
    }
}

fn read_lookup(fields: &Fields, kind: &Kind, earlier: &[Draw]) -> Option<Lookup> {
    let Kind::Pick(entries) = kind else { return None };
    let by = earlier_draw(fields.optional("by")?, earlier, |draw| draw.bounds.is_some() || is_number(&draw.kind))?;
    Some(Lookup::new(by, entries))
}

fn read_range(fields: &Fields) -> Option<Kind> {
    let (step, except) = (fields.optional("step"), fields.list("except", limits::LIST));
    let is_counting =
        |end: Node| end.value.as_integer().map_or(!end.value.is_figure(), |whole| whole.is_none_or(|whole| whole >= 0));
    if step.is_none()
        && except.is_empty()
        && ["from", "to"].iter().all(|end| fields.optional(end).is_none_or(is_counting))
    {
        return fields.range(0..=limits::NUMBER).map(Kind::Number);
    }
    let [from, to] = ["from", "to"].map(|end| fields.required(end).and_then(Node::exact));
    let except: Vec<Number> = except.into_iter().filter_map(Node::exact).collect();
    let is_whole = from?.whole().and(to?.whole()).is_some();
    let step = if is_whole && step.is_none() { Number::ONE } else { fields.required("step")?.exact()? };
    fields.node.or_report(Steps::new(from?, to?, step, &except), || Fault::BadSteps).map(Box::new).map(Kind::Steps)
}

/// Whether a formula can use it, though a sum may not.
fn is_number(kind: &Kind) -> bool {
    match kind {
        Kind::Number(_) | Kind::Steps(_) | Kind::Formula(_) | Kind::Sum(..) => true,
        Kind::Pick(entries) => {
            entries.iter().all(|Entry { value, .. }| value.en == value.ko && Number::parse(&value.en).is_some())
        }
        Kind::Reverse(_) => false,
    }
}

fn read_operand(node: Node, earlier: &[Draw]) -> Option<Operand> {
    if node.is_string() {
        earlier_draw(node, earlier, |draw| draw.bounds.is_some()).map(Operand::Drawn)
    } else {
        node.number(0..=limits::NUMBER).map(Operand::Fixed)
    }
}

/// Only earlier draws can be built on, which rules out a circle.
fn earlier_draw(node: Node, earlier: &[Draw], is_suitable: impl Fn(&Draw) -> bool) -> Option<usize> {
    let index = node.reference(Space::Draw)?;
    let name = || node.value.as_str().unwrap_or_default().to_owned();
    node.or_report(earlier.get(index).is_some_and(is_suitable).then_some(index), || Fault::BadOperand(name()))
}

fn read_entries(node: Node) -> Vec<Entry> {
    let mut meanings = HashMap::new();
    let mut read = |node: Node| -> Option<Entry> {
        let entry = read_entry(node)?;
        let mut is_ambiguous = false;
        for (language, clue) in
            Language::ALL.iter().filter_map(|language| Some((*language, entry.clue.as_ref()?.get(*language))))
        {
            is_ambiguous |= meanings
                .insert((language, clue.to_owned()), entry.value.clone())
                .is_some_and(|other| other != entry.value);
        }
        if is_ambiguous {
            node.report(Fault::AmbiguousClue);
        }
        Some(entry)
    };
    node.list(1..=limits::LIST).into_iter().filter_map(&mut read).collect()
}

fn read_entry(node: Node) -> Option<Entry> {
    let is_pair = ["value", "clue"].iter().any(|key| node.value.get(key).is_some());
    if !is_pair {
        return Some(Entry { value: node.value()?, clue: None });
    }
    let fields = node.fields()?;
    let clue = fields.optional("clue").and_then(Node::clue).map(Box::new);
    Some(Entry { value: fields.required("value")?.value()?, clue })
}

fn bounds(kind: &Kind, earlier: &[Draw]) -> Option<RangeInclusive<i64>> {
    match kind {
        Kind::Number(range) => Some(range.clone()),
        Kind::Steps(steps) => steps.counting_numbers().map(|(least, most)| least..=most),
        Kind::Formula(_) => None,
        Kind::Reverse(source) => {
            let source = earlier.get(*source)?;
            let longest_entry = source.entries().iter().map(|entry| entry.value.en.len()).max();
            let digits = longest_entry.unwrap_or(source.bounds.as_ref()?.end().to_string().len());
            Some(0..=10_i64.checked_pow(u32::try_from(digits).ok()?)? - 1)
        }
        Kind::Pick(entries) => {
            let number = |Entry { value, .. }: &Entry| {
                value.en.parse::<i64>().ok().filter(|_| value.en == value.ko && typed::is_digits(&value.en))
            };
            let numbers = entries.iter().map(number).collect::<Option<Vec<i64>>>()?;
            Some(*numbers.iter().min()?..=*numbers.iter().max()?)
        }
        Kind::Sum(operator, operands) => {
            let range = |operand: &Operand| match operand {
                Operand::Fixed(number) => Some(*number..=*number),
                // A difference that may seem to fall below zero is proved not to, by `check::arithmetic`.
                Operand::Drawn(draw) => {
                    earlier.get(*draw)?.bounds.as_ref().map(|bounds| 0.max(*bounds.start())..=*bounds.end())
                }
            };
            let ranges: Vec<RangeInclusive<i64>> = operands.iter().map(range).collect::<Option<_>>()?;
            // What is subtracted makes the result least when it is greatest.
            let extreme = |is_most: bool| {
                let end = |(place, range): (usize, &RangeInclusive<i64>)| {
                    if is_most == (place == 0 || *operator != Operator::Subtract) {
                        *range.end()
                    } else {
                        *range.start()
                    }
                };
                operator.fold(ranges.iter().enumerate().map(end))
            };
            Some(extreme(false)..=extreme(true))
        }
    }
}
