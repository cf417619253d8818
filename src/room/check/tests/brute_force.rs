//! The proof against a search of every state that the real engine can reach, on small random rooms.

use std::collections::{BTreeSet, HashMap};

use crate::domain::{Dice, Language};
use crate::room::check::deduce::Deducer;
use crate::room::check::reach::Milestone;
use crate::room::testing::{Player, dice};
use crate::room::{Move, Room, ThingId, check, load};

const DRAWS: usize = 3;

/// Any thing may need any other of its stage or an earlier one, be locked, and tell a clue.
fn random_room(dice: &mut Dice) -> String {
    let tells = |dice: &mut Dice| {
        let [en, ko] = [0, 1].map(|_| format!("<{0}={{d{0}}}>", dice.below(DRAWS)));
        ["'-'".to_owned(), format!("'{en}'"), format!("'{en}'"), format!("{{ en = '{en}', ko = '{ko}' }}")]
            [dice.below(4)]
        .clone()
    };
    let mut source = "format = 1\nid = 'r'\ntitle = 'R'\n[draw]\n".to_owned();
    source.extend((0..DRAWS).map(|draw| format!("d{draw} = {{ from = 100, to = 999 }}\n")));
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
            if dice.below(2) == 0 {
                source += &format!("lock.answer = '{{d{}}}{{d{}}}'\n", dice.below(DRAWS), dice.below(DRAWS));
            }
        }
    }
    source
}

/// What a reader can do: open anything, and type a code only if their notes spell out its parts.
fn moves(player: &Player, language: Language) -> Vec<Move> {
    let notes: String =
        player.state.notes(player.room).iter().filter_map(|note| Some(note.text.as_ref()?.get(language))).collect();
    let read = |draw: usize| notes.split_once(&format!("<{draw}=")).map(|(_, rest)| rest[..3].to_owned());
    let known: Vec<String> = (0..DRAWS).filter_map(read).collect();
    let codes: BTreeSet<String> =
        known.iter().flat_map(|one| known.iter().map(move |other| format!("{one}{other}"))).collect();
    let at = |id: ThingId| {
        let right = player.solution(id).map(|code| code.en).filter(|code| codes.contains(code));
        [Some(Move::Open(id)), right.map(|code| Move::Answer(id, code))]
    };
    player.room.each_thing().flat_map(|(id, _)| at(id)).flatten().collect()
}

/// Whether the room can be escaped from the start, and whether it can be from every state.
fn search(room: &Room, language: Language) -> (bool, bool) {
    let key = |player: &Player| (player.state.seen.clone(), player.state.done.clone());
    let mut start = Player::new(room, 0);
    start.state.rolls = [111, 222, 333].map(Into::into).into();
    let (mut index, mut players, mut edges) = (HashMap::from([(key(&start), 0)]), vec![start], Vec::new());
    let mut next = 0;
    while let Some(player) = players.get(next).cloned() {
        for chosen in moves(&player, language) {
            let mut after = player.clone();
            if after.make(chosen).is_ok() {
                let target = *index.entry(key(&after)).or_insert(players.len());
                if target == players.len() {
                    players.push(after);
                }
                edges.push((next, target));
            }
        }
        next += 1;
    }
    let mut can_escape: Vec<bool> = players.iter().map(|player| player.state.is_escaped(room)).collect();
    // Every move gains something or nothing, so later states are settled before earlier ones.
    for (from, to) in edges.into_iter().rev() {
        can_escape[from] |= can_escape[to];
    }
    (can_escape[0], !can_escape.contains(&false))
}

#[test]
fn the_proof_agrees_with_a_search_of_all_states() {
    let (mut passed, mut stuck) = (0, 0);
    for seed in 0..250 {
        let source = random_room(&mut dice(seed));
        let (room, report) = (load(&source).unwrap(), check(&source));
        for &language in Language::ALL {
            let (from_start, from_anywhere) = search(&room, language);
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
        }
    }
    assert!(passed > 50 && stuck > 50, "the rooms are too alike: {passed} passed, {stuck} stuck");
}
