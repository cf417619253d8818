//! Reads a `[monster.ID]` table, and makes sure that its battle can end.

use crate::domain::{Money, typed};
use crate::room::monster::{Attack, Duel, Impact, Monster, Object};
use crate::room::parts::ThingId;
use crate::room::problem::{Fault, Space};
use crate::room::reader::{Fields, Node, Unique, nearest};
use crate::room::{keyword, limits};

const IMPACTS: &[&str] = &["damage", "heal", "coins"];

pub(super) fn read(id: String, node: Node) -> Option<Monster> {
    let fields = node.fields()?;
    let attacks = fields.optional("attack");
    let object_nodes = fields.required("object").map(|list| list.list(1..=limits::SHORT_LIST)).unwrap_or_default();
    let mut ids = Unique::default();
    let objects: Vec<Object> =
        object_nodes.iter().filter_map(|object| read_object(*object, attacks.is_some(), &mut ids)).collect();
    if !objects.is_empty() && objects.len() == object_nodes.len() {
        match attacks {
            None if least_harm(&objects) <= 0 => node.report(Fault::EndlessBattle),
            Some(_) if objects.iter().filter(|object| object.needs.is_empty()).count() < 2 => {
                node.report(Fault::TooFewObjects)
            }
            _ => {}
        }
    }
    let monster = Monster {
        id,
        name: fields.required_name("name"),
        art: fields.optional("art").and_then(Node::art).unwrap_or_default(),
        text: fields.required_prose("text"),
        won: fields.required_prose("won"),
        hp: points(&fields, "hp", 1),
        bounty: fields.optional("bounty").and_then(Node::reward).unwrap_or(Money::ZERO),
        grade: fields.grade(),
        duel: attacks.map(|attacks| Duel {
            player_hp: points(&fields, "player_hp", 1),
            attacks: attacks
                .list(1..=limits::SHORT_LIST)
                .into_iter()
                .filter_map(|attack| read_attack(attack, &objects))
                .collect(),
            lost: fields.required_prose("lost"),
        }),
        objects,
    };
    if let Some(throws) = expected_throws(&monster).filter(|throws| *throws > limits::THROWS) {
        node.report(Fault::LongBattle { throws });
    }
    Some(monster)
}

fn read_object(node: Node, is_duel: bool, ids: &mut Unique) -> Option<Object> {
    let fields = node.fields()?;
    let id = fields.id(ids);
    if keyword::RESERVED_IN_BATTLE.contains(&id.as_str()) {
        node.report(Fault::Reserved(id.clone()));
    }
    let (name, text) = (fields.required_name("name"), fields.required_prose("text"));
    if is_duel {
        let needs: Vec<ThingId> = fields.needs().into_iter().map(|(thing, _)| thing).collect();
        return Some(Object { id, name, text, needs, impact: Impact::Damage(points(&fields, "damage", 1)) });
    }
    let impact = match node.or_report(fields.one_of(IMPACTS), || Fault::OneOf(IMPACTS))? {
        ("damage", damage) => Impact::Damage(damage.number(0..=limits::POINTS)?),
        ("heal", amount) => Impact::Heal(amount.number(0..=limits::POINTS)?),
        (_, count) => {
            let instead = fields.required("instead")?.fields()?;
            let (instead_text, instead_damage) = (instead.required_prose("text"), points(&instead, "damage", 0));
            Impact::Coins { count: count.range(1..=limits::POINTS.into())?, instead_text, instead_damage }
        }
    };
    Some(Object { id, name, text, needs: Vec::new(), impact })
}

fn read_attack(node: Node, objects: &[Object]) -> Option<Attack> {
    let fields = node.fields()?;
    let find_object = |node: Node| -> Option<usize> {
        let name = typed::fold(node.string(limits::NAME_CHARACTERS)?);
        node.or_report(objects.iter().position(|object| object.id == name), || {
            let suggestion = nearest(&name, objects.iter().map(|object| object.id.as_str())).map(str::to_owned);
            Fault::UnknownName { space: Space::Object, name: name.clone(), suggestion }
        })
    };
    Some(Attack {
        signal: fields.required_prose("signal"),
        text: fields.required_prose("text"),
        damage: points(&fields, "damage", 0),
        stopped_by: fields.optional("stopped_by").and_then(find_object),
        stopped: fields.prose("stopped"),
    })
}

fn points(fields: &Fields, key: &'static str, least: i32) -> i32 {
    fields.required(key).and_then(|points| points.number(least..=limits::POINTS)).unwrap_or(1)
}

/// Roughly how long the battle lasts. A duel also ends when the player falls.
fn expected_throws(monster: &Monster) -> Option<i64> {
    let turns = |hp: i32, harm: i64, ways: usize| (harm > 0).then(|| i64::from(hp) * ways as i64 / harm);
    let to_win = turns(monster.hp, least_harm(&monster.objects), monster.objects.len())?;
    let to_lose = monster.duel.as_ref().and_then(|duel| {
        turns(duel.player_hp, duel.attacks.iter().map(|attack| i64::from(attack.damage)).sum(), duel.attacks.len())
    });
    Some(to_lose.map_or(to_win, |to_lose| to_lose.min(to_win)))
}

/// What one throw of each object does together, however full or empty the wallet is.
fn least_harm(objects: &[Object]) -> i64 {
    let harm = |object: &Object| -> i64 {
        match &object.impact {
            Impact::Damage(damage) => (*damage).into(),
            Impact::Heal(amount) => (-amount).into(),
            Impact::Coins { count, instead_damage, .. } => (*count.start()).min((*instead_damage).into()),
        }
    };
    objects.iter().map(harm).sum()
}
