//! Reads a room file. Reading never stops at a fault: it notes it, puts something harmless in its
//! place and goes on, so that an author sees every problem at once.

mod draws;
mod encoding;
mod links;
mod monsters;
mod pictures;
mod stages;
mod syntax;
pub(super) mod tree;

pub(crate) use self::encoding::{Undecodable, decode, tidy};
use self::tree::Document;
use super::model::{Room, RoomGrade};
use super::problem::{Fault, Problem, Space};
use super::reader::{Fields, Node, Reader, Unique};
use super::{builtin, limits};
use crate::domain::{Board, Day, Grade, Money, RoomId, Text};

const FORMAT: i64 = 1;

/// A room that was checked when it was stored. It is not proved again, so that a stricter checker
/// locks nobody out of a run. But all of it must be understood: a lock that is left out is open.
pub(crate) fn load(source: &str) -> Option<Room> {
    let (room, problems) = read(&tidy(source));
    room.filter(|_| problems.iter().all(|problem| problem.fault.is_warning()))
}

/// A room's title and difficulty, read from the keys above its first table: far less work than [`load`].
pub(crate) fn cover(source: &str) -> Option<(Text, u8)> {
    let opening = tidy(source.split("\n[").next()?);
    let read = |document: &Document| {
        let reader = Reader::new(&opening);
        let fields = Node::root(&reader, &document.root).fields()?;
        fields.abandon();
        Some((fields.required_name("title"), read_difficulty(&fields)))
    };
    syntax::parse(&opening, |document| (read(document), Vec::new())).0
}

/// The room is None if the file is too broken for the proof to mean anything.
pub(super) fn read(source: &str) -> (Option<Room>, Vec<Problem>) {
    syntax::parse(source, |document: &Document| {
        let reader = Reader::new(source);
        reader.note_values(document.values);
        let room = Node::root(&reader, &document.root).fields().and_then(|fields| read_room(&reader, fields));
        (room, reader.into_problems())
    })
}

fn read_room(reader: &Reader, fields: Fields) -> Option<Room> {
    if let Some(format) = fields.required("format")
        && format.number(1..=i64::MAX).is_some_and(|format| format > FORMAT)
    {
        format.report(Fault::NewerFormat);
        fields.abandon();
        return None;
    }
    let id = read_id(&fields);
    let entries = |key: &'static str, space: Space| {
        fields.optional(key).map(|table| table.declarations(space)).unwrap_or_default()
    };
    let (draws, grades, monsters) =
        (entries("draw", Space::Draw), entries("grade", Space::Grade), entries("monster", Space::Monster));
    let stage_nodes = fields.required("stage").map(|stages| stages.list(1..=limits::THINGS)).unwrap_or_default();
    let Some(stage_fields) = stages::declare(reader, &stage_nodes) else {
        fields.abandon();
        return None;
    };
    let draws = draws::read(reader, draws);
    let (stages, things) = stages::read(reader, stage_fields);
    Some(Room {
        title: fields.required_name("title"),
        about: fields.optional("about").and_then(Node::name),
        difficulty: read_difficulty(&fields),
        prize: fields.optional("prize").and_then(Node::reward).unwrap_or(Money::ZERO),
        ending: fields.prose("ending"),
        grades: grades.into_iter().map(|(name, node)| read_grade(&id, &name, node)).collect(),
        monsters: monsters.into_iter().map(|(name, node)| monsters::read(name, node).unwrap_or_default()).collect(),
        id,
        draws,
        stages,
        things,
        picture_hashes: pictures::stored(&fields),
        needed: Default::default(),
    })
}

/// A room shares its name with its board, so it cannot take the name of another board.
fn read_id(fields: &Fields) -> RoomId {
    // The game's newer rooms have ids that no author's can have, so that they take nobody's away.
    let written = fields.optional("id").and_then(|id| id.value.as_str()).map(RoomId::new);
    if let Some(id) = written.filter(|id| builtin::find(id).is_some()) {
        return id;
    }
    let id = fields.id(&mut Unique::default());
    if let Some(node) = fields.optional("id").filter(|_| !matches!(Board::named(&id, Day(0)), Board::Room(_))) {
        node.report(Fault::Reserved(id.clone()));
    }
    RoomId::new(&id)
}

fn read_difficulty(fields: &Fields) -> u8 {
    fields.optional("difficulty").and_then(|level| level.number(1..=limits::HARDEST)).unwrap_or(1)
}

fn read_grade(room: &RoomId, id: &str, node: Node) -> RoomGrade {
    let fields = node.fields();
    let name = fields.as_ref().map(|fields| fields.required_name("name")).unwrap_or_default();
    RoomGrade { grade: Grade::story(room, id, name), how: fields.and_then(|fields| fields.optional("how")?.name()) }
}
