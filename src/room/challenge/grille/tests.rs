//! Grilles, solved from what they show by turning a table of holes as one would a card.

use std::collections::BTreeSet;

use super::{Block, Card};
use crate::domain::Language;
use crate::room::challenge::tests::{DOOR, assert_marks, at_door, room, view};
use crate::room::challenge::{Form, View};
use crate::room::testing::{Player, faults, one_puzzle};
use crate::room::{Event, Fault, Move, ThingId};

/// Short ones, anagrams and one inside another, which are the likeliest to turn up by chance.
const WORDS: [[&str; 2]; 8] = [
    ["AT", "가나"],
    ["TEA", "가마"],
    ["ETA", "고구마"],
    ["TEAS", "구두"],
    ["STONE", "구두주걱"],
    ["LANTERNS", "가로등불빛"],
    ["LIGHTHOUSES", "등대지기의낡은손전등"],
    ["MISUNDERSTANDING", "동해물과백두산이마르고닳도록하늘"],
];

/// With its frame: `O` for a hole and `@` for the notch.
type Table = Vec<Vec<char>>;

fn table(card: &Card) -> Table {
    let mut table = vec![vec!['.'; card.side + 2]; card.side + 2];
    card.holes.iter().for_each(|hole| table[hole.row][hole.column] = 'O');
    table[card.notch.row][card.notch.column] = '@';
    table
}

fn turned(table: &Table, times: usize) -> Table {
    let once = |table: Table, _| (0..table.len()).map(|at| table.iter().rev().map(|row| row[at]).collect()).collect();
    (0..times).fold(table.clone(), once)
}

fn read(block: &Block, laid: &Table, passes: usize) -> String {
    let pass = |pass: usize| -> Vec<char> {
        let laid = turned(laid, pass * 4 / passes);
        let cells = block.rows.iter().zip(&laid[1..]).flat_map(|(letters, holes)| letters.chars().zip(&holes[1..]));
        cells.filter(|(_, hole)| **hole == 'O').map(|(letter, _)| letter).collect()
    };
    (0..passes).flat_map(pass).filter(|letter| *letter != '*').collect()
}

fn shown(player: &Player) -> super::View {
    let View::Grille(view) = view(player) else { panic!() };
    view
}

#[test]
fn only_the_lay_with_the_notch_on_the_mark_spells_a_listed_word() {
    let words = WORDS.map(|[en, ko]| format!("{{ en = '{en}', ko = '{ko}' }}")).join(", ");
    let mut drawn = BTreeSet::new();
    for (lay, right_lays) in [("straight", 0..1), ("turned", 1..4), ("flipped", 4..8)] {
        for passes in [1, 2, 4] {
            let room = room(&format!("grille = {{ words = [{words}], lay = '{lay}', passes = {passes} }}"));
            for (seed, &language) in (0..40).flat_map(|seed| Language::ALL.iter().map(move |language| (seed, language)))
            {
                let player = at_door(&room, seed + 100 * (passes + 10 * right_lays.start) as u64);
                let (view, word) = (shown(&player), player.solution(DOOR).unwrap().get(language).to_owned());
                let (block, face_up) = (view.blocks.get(language), table(view.cards.as_ref().unwrap().get(language)));
                let face_down: Table = face_up.iter().rev().cloned().collect();
                let lays: Vec<Table> = (0..8).map(|lay| turned([&face_up, &face_down][lay / 4], lay % 4)).collect();
                let on_mark: Vec<usize> =
                    (0..8).filter(|lay| lays[*lay][block.mark.row][block.mark.column] == '@').collect();
                assert!(on_mark.len() == 1 && right_lays.contains(&on_mark[0]), "{lay} {seed}");
                for (index, laid) in lays.iter().enumerate() {
                    let spelt = read(block, laid, passes);
                    if index == on_mark[0] {
                        assert_eq!(spelt, word);
                    } else if word.chars().count() >= passes || index / 4 != on_mark[0] / 4 {
                        // A word too short for its passes reads the same from an empty one.
                        assert!(!WORDS.as_flattened().contains(&spelt.as_str()), "{lay} {passes} {seed}: {spelt}");
                    }
                }
                let column = |at: usize| block.rows.iter().filter_map(|row| row.chars().nth(at)).collect::<String>();
                for line in block.rows.iter().cloned().chain((0..block.rows.len()).map(column)) {
                    assert!(
                        !WORDS.as_flattened().iter().any(|word| line.contains(word)),
                        "{lay} {passes} {seed}: {line}"
                    );
                }
                drawn.insert(word);
            }
        }
    }
    assert_eq!(drawn.len(), 2 * WORDS.len());
}

#[test]
fn a_list_that_cannot_be_kept_apart_still_hides_its_word() {
    let room = room("grille = { words = ['AAAAAAAAAAAAAAAA', 'AA'], passes = 4 }");
    for player in (0..6).map(|seed| at_door(&room, seed)) {
        let view = shown(&player);
        assert_eq!(read(&view.blocks.en, &table(&view.cards.unwrap().en), 4), player.solution(DOOR).unwrap().en);
        assert_eq!(view.blocks.en, view.blocks.ko);
    }
}

#[test]
fn the_card_is_kept_back_until_it_is_found_and_a_wrong_word_gets_its_reply() {
    let drawer = "[[stage.thing]]\nid = 'drawer'\nname = 'D'\ntext = '-'\nclue_for = 'door'";
    let room = room(&format!("grille = {{ words = [{{ en = 'Old owl', ko = '부엉이' }}], wrong = 'No.' }}\n{drawer}"));
    let mut player = at_door(&room, 0);
    assert_eq!(shown(&player).cards, None);
    player.make(Move::Open(ThingId(1))).unwrap();
    assert!(shown(&player).cards.is_some());
    assert_marks(&player, &["oldowl", "OLD OWL**", "부엉이"], &["owl"], &["", "12", "*"], Form::Word);
    let events = player.make(Move::Answer(DOOR, "owl".to_owned())).unwrap();
    assert!(matches!(&events[..], [Event::Wrong, Event::Read(reply)] if reply.text.as_ref().unwrap().en == "No."));
}

#[test]
fn words_and_passes_that_no_card_can_take_are_refused() {
    let found = |keys: &str| faults(&one_puzzle("", &format!("text = '-'\ngrille = {{ {keys} }}")));
    for word in ["A", "seventeen letters", "R2D2", "café", "가a"].map(|word| word.replace(' ', "s")) {
        assert_eq!(found(&format!("words = ['{word}']")), [Fault::Unhideable { word, least: 2, most: 16 }]);
    }
    assert_eq!(found("words = ['Hint']"), [Fault::Reserved("hint".into())]);
    assert_eq!(found("words = ['owl'], passes = 3"), [Fault::BadPasses]);
    assert!(matches!(found("words = []")[..], [Fault::Count { most: 100, .. }]));
}
