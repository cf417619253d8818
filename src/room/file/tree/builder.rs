//! Puts the parser's events together, by TOML's rules on what may be defined where.

use std::borrow::Cow;
use std::mem;

use toml_parser::decoder::ScalarKind;
use toml_parser::parser::{Event, EventKind};
use toml_parser::{ParseError, Source};

use super::{DEEPEST, Data, Key, MOST_KEYS, Origin, Place, Table, Value};

pub(super) struct Builder<'a, 'r> {
    source: Source<'a>,
    report: &'r dyn Fn(ParseError),
    root: Table<'a>,
    /// The way to the table of the latest heading, by positions. None below a faulty heading.
    section: Option<Vec<usize>>,
    heading_start: u32,
    /// The parts of the key being read.
    path: Vec<Key<'a>>,
    /// The lists and inline tables not yet closed, each with the key that it will stand under.
    open: Vec<(Vec<Key<'a>>, Value<'a>)>,
    pub(super) keys: usize,
    pub(super) values: usize,
}

impl<'a, 'r> Builder<'a, 'r> {
    pub(super) fn new(source: Source<'a>, report: &'r dyn Fn(ParseError)) -> Self {
        let (root, section) = (Table::default(), Some(Vec::new()));
        Self { source, report, root, section, heading_start: 0, path: Vec::new(), open: Vec::new(), keys: 0, values: 0 }
    }

    pub(super) fn finish(self) -> Value<'a> {
        Value { place: Place::default(), data: Data::Table(Box::new(self.root)) }
    }

    pub(super) fn receive(&mut self, event: Event) {
        let place = Place(event.span().start() as u32, event.span().end() as u32);
        let Some(raw) = self.source.get(event).filter(|_| self.keys <= MOST_KEYS) else { return };
        let mut decoded = Cow::Borrowed("");
        match event.kind() {
            EventKind::SimpleKey => {
                raw.decode_key(&mut decoded, &mut self.report);
                self.keys += 1;
                if self.path.len() <= DEEPEST as usize {
                    self.path.push(Key { place, name: decoded });
                }
            }
            EventKind::Scalar => {
                let data = match raw.decode_scalar(&mut decoded, &mut self.report) {
                    ScalarKind::String => Data::Text(decoded),
                    ScalarKind::Boolean(flag) => Data::Flag(flag),
                    ScalarKind::Integer(radix) => Data::Integer(i64::from_str_radix(&decoded, radix.value()).ok()),
                    ScalarKind::Float | ScalarKind::DateTime => Data::Figure,
                };
                self.put(Value { place, data });
            }
            EventKind::ArrayOpen => {
                self.open.push((mem::take(&mut self.path), Value { place, data: Data::List(Vec::new()) }));
            }
            EventKind::InlineTableOpen => self.open.push((mem::take(&mut self.path), table(place, Origin::Inline))),
            EventKind::ArrayClose | EventKind::InlineTableClose => self.close(place),
            EventKind::StdTableOpen | EventKind::ArrayTableOpen => {
                self.path.clear();
                self.heading_start = place.0;
            }
            EventKind::StdTableClose | EventKind::ArrayTableClose => {
                let is_list = event.kind() == EventKind::ArrayTableClose;
                let section = self.head(Place(self.heading_start, place.1), is_list);
                self.section = section.map_err(self.report).ok().flatten();
            }
            // Drops a key that was given no value.
            EventKind::ValueSep => self.path.clear(),
            EventKind::Newline if self.open.is_empty() => self.path.clear(),
            EventKind::KeySep
            | EventKind::KeyValSep
            | EventKind::Whitespace
            | EventKind::Comment
            | EventKind::Newline
            | EventKind::Error => {}
        }
    }

    fn close(&mut self, end: Place) {
        let Some((path, mut value)) = self.open.pop() else { return };
        value.place.1 = end.1;
        if let Data::List(items) = &mut value.data {
            items.shrink_to_fit();
        }
        self.path = path;
        self.put(value);
    }

    fn put(&mut self, value: Value<'a>) {
        self.values += 1;
        let path = mem::take(&mut self.path);
        let parent = match self.open.last_mut() {
            Some((_, Value { data: Data::List(items), .. })) => return items.push(value),
            Some((_, open)) => open.last_table(),
            None => self.section.as_ref().and_then(|section| {
                section.iter().try_fold(&mut self.root, |table, position| table.entries[*position].1.last_table())
            }),
        };
        if let Some(Err(error)) = parent.map(|parent| insert(parent, path, value)) {
            (self.report)(error);
        }
    }

    /// Makes the table that a heading names, and returns the way to it.
    fn head(&mut self, place: Place, is_list: bool) -> Result<Option<Vec<usize>>, ParseError> {
        self.values += 1;
        let (mut path, mut way) = (mem::take(&mut self.path), Vec::new());
        let Some(key) = path.pop() else { return Ok(None) };
        let parent = descend(&mut self.root, path, Origin::Implied, &mut way)?;
        let new = table(place, Origin::Heading);
        let Some(position) = parent.position(&key.name) else {
            way.push(parent.push(key, if is_list { Value { place, data: Data::Tables(vec![new]) } } else { new }));
            return Ok(Some(way));
        };
        let (first_key, found) = &mut parent.entries[position];
        if let (Data::Tables(tables), true) = (&mut found.data, is_list) {
            tables.push(new);
        } else if let (Data::Table(table), false) = (&mut found.data, is_list)
            && table.origin == Origin::Implied
        {
            (table.origin, found.place, *first_key) = (Origin::Heading, place, key);
        } else {
            return Err(fault("duplicate key", key.place));
        }
        way.push(position);
        Ok(Some(way))
    }
}

impl<'a> Value<'a> {
    /// The table that later keys go into.
    fn last_table(&mut self) -> Option<&mut Table<'a>> {
        match &mut self.data {
            Data::Table(table) => Some(table),
            Data::Tables(tables) => tables.last_mut()?.last_table(),
            Data::Text(_) | Data::Integer(_) | Data::Flag(_) | Data::Figure | Data::List(_) => None,
        }
    }
}

fn table<'a>(place: Place, origin: Origin) -> Value<'a> {
    Value { place, data: Data::Table(Box::new(Table { origin, ..Table::default() })) }
}

fn insert<'a>(parent: &mut Table<'a>, mut path: Vec<Key<'a>>, value: Value<'a>) -> Result<(), ParseError> {
    let Some(key) = path.pop() else { return Ok(()) };
    let is_dotted = !path.is_empty();
    let table = descend(parent, path, Origin::Dotted, &mut Vec::new())?;
    if table.position(&key.name).is_some() || (is_dotted && table.origin == Origin::Heading) {
        return Err(fault("duplicate key", key.place));
    }
    table.push(key, value);
    Ok(())
}

/// Follows a path, making the tables that are missing and noting each position in `way`.
fn descend<'t, 'a>(
    mut current: &'t mut Table<'a>,
    path: Vec<Key<'a>>,
    origin: Origin,
    way: &mut Vec<usize>,
) -> Result<&'t mut Table<'a>, ParseError> {
    if let Some(key) = path.get(DEEPEST as usize - 1) {
        return Err(fault("recursion limit", key.place));
    }
    for key in path {
        let place = key.place;
        let position = current.position(&key.name).unwrap_or_else(|| current.push(key, table(place, origin)));
        way.push(position);
        let found = &mut current.entries[position].1;
        let is_closed = found.as_table().is_some_and(|table| {
            table.origin == Origin::Inline || (table.origin, origin) == (Origin::Heading, Origin::Dotted)
        });
        current = found.last_table().filter(|_| !is_closed).ok_or_else(|| fault("duplicate key", place))?;
        if current.origin == Origin::Implied {
            current.origin = origin;
        }
    }
    Ok(current)
}

fn fault(description: &'static str, place: Place) -> ParseError {
    ParseError::new(description).with_unexpected(toml_parser::Span::new_unchecked(place.0 as usize, place.1 as usize))
}
