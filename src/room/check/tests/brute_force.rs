//! The proof against a search of every state that the real engine can reach, on small random rooms.

use std::collections::{BTreeSet, HashMap};

use crate::domain::{Dice, Language};
use crate::room::check::deduce::Deducer;
use crate::room::check::reach::Milestone;
use crate::room::state::Note;
use crate::room::testing::{Player, dice};
use crate::room::{Move, Room, ThingId, check, load};

const DRAWS: usize = 3;
/// `@` and `#` stand for draws. The first three are the commonest.
const CHALLENGES: &[&str] = &[
    "lock.answer = '{@}{#}'",
    "number.answer = '@ / #'",
    "number = { answer = '@ * 2', within = 1 }",
    "lock = { answer = 'UDL', style = 'directions' }",
    "choice = [{ id = 'a', name = 'A', text = '-' }, { id = 'b', name = 'B', text = '-', leads_on = true }]\nshuffle = true",
    "cipher.words = ['owl']",
    "order.items = ['a', 'b', 'c']",
    "order = { items = ['a', 'b', 'c'], fixed = true }",
    "match.pairs = [['a', 'b'], ['c', 'd']]",
    "select = { right = ['a'], wrong = ['b'] }",
    "nonogram.digits = 1",
    "nonogram.shows = '{@}'",
    "grille.words = ['owl']",
    "maze = { size = 3, guides = [{ name = 'A', habit = 'drawn' }] }",
    "switches.columns = 2",
    "codebreaker.digits = 3",
    "arcade = { game = 'race', place = 3 }",
    "battle = 'imp'",
];
const IMP: &str = "[monster.imp]\nname = 'I'\ntext = '-'\nwon = '-'\nhp = 1\nobject = [{ id = 'a', name = 'A', text = '-', damage = 5 }]\n";

/// Any thing may need any other of its stage or an earlier one, be locked, and tell a clue.
fn random_room(dice: &mut Dice) -> String {
    let tells = |dice: &mut Dice| {
        let [en, ko] = [0, 1].map(|_| format!("<{0}={{{1}{0}}}>", dice.below(DRAWS), ["d", "square"][dice.below(2)]));
        ["'-'".to_owned(), format!("'{en}'"), format!("'{en}'"), format!("{{ en = '{en}', ko = '{ko}' }}")]
            [dice.below(4)]
        .clone()
    };
    let mut source = "format = 1\nid = 'r'\ntitle = 'R'\n[draw]\n".to_owned();
    source.extend(
        (0..DRAWS).map(|draw| format!("d{draw} = {{ from = 100, to = 119 }}\nsquare{draw}.formula = 'd{draw} ^ 2'\n")),
    );
    let mut count = 0;
    for stage in 0..=dice.below(2) {
        source += &format!("[[stage]]\nid = 's{stage}'\ntext = {}\n", tells(dice));
        let things = count..count + 2 + dice.below(2);
        count = things.end;
        let exit = things.start + dice.below(things.len());
        for thing in things {
            let needs: Vec<_> = (0..count).filter(|_| dice.below(8) == 0).map(|need| format!("t{need}")).collect();
            source +=
                &format!("[[stage.thing]]\nid = 't{thing}'\nname = 'T'\nneeds = {needs:?}\nexit = {}\n", thing == exit);
            source += &format!("hidden = {}\ntext = {}\nafter = {}\n", dice.below(3) == 0, tells(dice), tells(dice));
            let [one, other] = [0, 1].map(|_| dice.below(count));
            source += &match dice.below(10) {
                0 => format!("use = 't{one}'\n"),
                1 if one != other => format!("combine = ['t{one}', 't{other}']\n"),
                2 => format!("look = {}\n", tells(dice)),
                _ => String::new(),
            };
            source += "item = 'I'\n";
            if dice.below(2) == 0 {
                let kind = dice.below(CHALLENGES.len() + 6).saturating_sub(6);
                let keys = CHALLENGES[if kind == 0 { dice.below(3) } else { kind }];
                source += &keys
                    .replace("@", &format!("d{}", dice.below(DRAWS)))
                    .replace("#", &format!("d{}", dice.below(DRAWS)));
                source += "\n";
                let may_have_key = keys.starts_with("nonogram") || keys.starts_with("grille");
                if keys.starts_with("cipher") || (may_have_key && dice.below(2) == 0) {
                    source += &format!(
                        "[[stage.thing]]\nid = 'key{thing}'\nname = 'K'\ntext = '-'\nclue_for = 't{thing}'\nneeds = 't{one}'\n"
                    );
                }
            }
        }
    }
    source + IMP
}

/// The draw that each nonogram shows.
type Pictured = HashMap<ThingId, usize>;

fn pictured(source: &str) -> Pictured {
    let shown = |thing: &str| thing.split_once("shows = '{d")?.1[..1].parse().ok();
    let things = source.split("[[stage.thing]]").skip(1).enumerate();
    things.filter_map(|(index, thing)| Some((ThingId(index), shown(thing)?))).collect()
}

/// What a reader can come to: they try anything, but solve a puzzle only once their notes give each of its draws, or
/// its square, or they have solved its picture, and they hold its key.
fn successors<'a>(player: &Player<'a>, pictured: &Pictured, language: Language) -> Vec<Player<'a>> {
    let notes: String =
        player.state.notes(player.room).iter().filter_map(|note| Some(note.text.as_ref()?.get(language))).collect();
    let is_read = |draw: &usize| {
        let is_pictured = |id: &ThingId| pictured.get(id) == Some(&(draw / 2));
        notes.contains(&format!("<{}=", draw / 2)) || player.state.done.iter().any(is_pictured)
    };
    let mut next = Vec::new();
    for (id, thing) in player.room.each_thing() {
        let tries = thing.uses.iter().flat_map(|item| [Move::Use(*item, id), Move::Combine(*item, thing.uses[0])]);
        for chosen in tries.chain([Move::Open(id)]).chain(thing.look.as_ref().map(|_| Move::Look(id))) {
            let mut after = player.clone();
            next.extend(after.make(chosen).is_ok().then_some(after));
        }
        let has_key = thing.clue_holders.iter().all(|holder| player.state.done.contains(holder));
        if has_key && thing.answer_draws().iter().all(is_read) {
            let mut after = player.clone();
            next.extend(after.solve_open_puzzle(id, language).map(|()| after));
        }
    }
    next
}

/// Whether the room can be escaped from the start, and whether it can be from every state.
fn search(room: &Room, pictured: &Pictured, language: Language) -> (bool, bool) {
    let key = |Player { state, .. }: &Player| {
        let looks = state.notes.iter().filter(|note| matches!(note, Note::Look(_))).map(|note| format!("{note:?}"));
        (state.seen.clone(), state.done.clone(), state.used.clone(), looks.collect::<BTreeSet<_>>())
    };
    let start = Player::new(room, 0);
    let (mut index, mut players, mut edges) = (HashMap::from([(key(&start), 0)]), vec![start], Vec::new());
    let mut next = 0;
    while let Some(player) = players.get(next).cloned() {
        for after in successors(&player, pictured, language) {
            let target = *index.entry(key(&after)).or_insert(players.len());
            if target == players.len() {
                players.push(after);
            }
            edges.push((next, target));
        }
        next += 1;
    }
    let mut can_escape: Vec<bool> = players.iter().map(|player| player.state.is_escaped(room)).collect();
    while let Some((from, _)) = edges.iter().rfind(|(from, to)| can_escape[*to] && !can_escape[*from]) {
        can_escape[*from] = true;
    }
    (can_escape[0], !can_escape.contains(&false))
}

#[test]
fn the_proof_agrees_with_a_search_of_all_states() {
    let (mut passed, mut stuck, mut kinds) = (0, 0, BTreeSet::new());
    for seed in 0..250 {
        let source = random_room(&mut dice(seed));
        let (room, report) = (load(&source).unwrap(), check(&source));
        for &language in Language::ALL {
            let (from_start, from_anywhere) = search(&room, &pictured(&source), language);
            assert_eq!(from_start, from_anywhere, "a player can get stuck on seed {seed}:\n{source}");
            assert_eq!(
                Deducer::new(&room).reach(language).holds(Milestone::Reached(room.stage_count())),
                from_start,
                "seed {seed}:\n{source}"
            );
            assert!(from_start || report.room.is_none(), "seed {seed} passed:\n{source}");
            stuck += usize::from(!from_start);
        }
        if report.room.is_some() {
            let mut player = Player::new(&room, seed);
            player.follow(&player.walkthrough(Language::English).unwrap());
            assert!(player.state.is_escaped(&room));
            passed += 1;
            kinds.extend(room.things.iter().filter_map(|thing| Some(thing.challenge.as_ref()?.key())));
        }
    }
    assert_eq!(kinds, crate::room::challenge::KEYS.iter().copied().collect());
    assert!(passed > 50 && stuck > 50, "the rooms are too alike: {passed} passed, {stuck} stuck");
}
