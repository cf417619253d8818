//! What the proof counts as told must stay readable and decide the answer, and that must be typeable.

use crate::domain::Language;
use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Event, Fault, Move, ThingId, check};

fn lock(draws: &str, text: &str, answer: &str) -> Vec<Fault> {
    faults(&one_puzzle(draws, &format!("text = '{text}'\nlock.answer = {answer}")))
}

#[test]
fn the_notes_keep_a_goal_once_its_stage_is_left() {
    let later = "[[stage]]\nid = 'yard'\ntext = 'A yard.'\n\
        thing = [{ id = 'gate', name = 'Gate', text = 'Code?', exit = true, lock.answer = '{pin}' }]";
    let source = one_puzzle("pin = { from = 1000, to = 9999 }", &format!("text = 'Go.'\n{later}"));
    let room =
        sound(&source.replace("hints = '{answer}'", "").replace("'A hall.'", "'A hall.'\ngoal = 'Recall {pin}.'"));
    let mut player = Player::new(&room, 3);
    assert_eq!(player.state.arrival(&room).unwrap().text.unwrap().en, "A hall.");
    player.make(Move::Open(ThingId(0))).unwrap();
    let pin = player.solution(ThingId(1)).unwrap().en;
    assert_eq!(player.state.notes(&room)[0].text.as_ref().unwrap().en, format!("A hall.\nRecall {pin}."));
}

#[test]
fn an_answer_that_comes_out_as_a_game_word_is_refused() {
    for (draws, answer, word) in [
        ("w.pick = ['god', 'tnih']\nv.reverse = 'w'", "'{v}'", "hint"),
        ("w.pick = ['No', 'Ga']\nv.pick = ['tes', 'p']", "'{w}{v}'", "notes"),
        ("w.pick = ['b', 's']\nv.pick = [1]", "'{w}ack'", "back"),
        ("w.pick = [{ value = 1, clue = 'Leave' }]\nv.pick = [1]", "'{w.clue}'", "leave"),
    ] {
        assert_eq!(lock(draws, "{w}, {v}", answer), [Fault::Reserved(word.to_owned())]);
    }
    assert_eq!(lock("w.pick = ['give', 'get']", "{w}", "'{w} up'"), []);
    let letters = ["a", "b", "c", "d"].map(|name| format!("{name}.pick = ['a', 'b', 'c', 'k', 'z']\n")).concat();
    assert_eq!(lock(&letters, "{a}{b}{c}{d}", "'{d}{c}{b}{a}'"), [Fault::MaySpell("back")]);
}

#[test]
fn an_answer_that_needs_a_symbol_off_the_keyboard_is_a_warning() {
    assert_eq!(lock("", "?", "'A ∩ B'"), [Fault::Untypeable('∩')]);
    assert_eq!(lock("w.pick = ['sun', '★']", "{w}", "'{w}'"), [Fault::Untypeable('★')]);
    for typeable in ["['★', 'star']", "'−½ × π'", "'45°'", "'café'"] {
        assert_eq!(lock("", "?", typeable), [], "{typeable}");
    }
}

#[test]
fn a_near_miss_that_can_never_fire_is_a_warning() {
    let near = |answer: &str, near: &str, more: &str| {
        let keys =
            format!("text = '{{n}}'\nlock = {{ answer = {answer}, near = {{ answer = {near}, text = '-' }}{more} }}");
        faults(&one_puzzle("n = { from = 1, to = 9 }", &keys))
    };
    for (answer, miss) in [("'CO'", "'Co'"), ("['a', 'Room {n}']", "'room{n}'"), ("'a'", "'hint'")] {
        assert_eq!(near(answer, miss, ""), [Fault::IdleNearMiss], "{miss}");
    }
    assert_eq!([near("'CO'", "'Co'", ", exact = true"), near("'{n}'", "'{n}0'", "")], [[], []]);
}

#[test]
fn two_runs_that_look_alike_and_want_different_answers_are_both_shown() {
    let twins = |draws: &str, text: &str, answer: &str| match &lock(draws, text, answer)[..] {
        [fault @ Fault::LookAlike(twins)] if fault.is_warning() => (**twins).clone(),
        other => panic!("{other:?}"),
    };
    let pets = twins("p.pick = [{ value = 4, clue = 'cat' }, { value = 4, clue = 'dog' }]", "Legs: {p}.", "'{p.clue}'");
    assert_eq!((pets.shown.as_str(), pets.answers), ("4", ["cat", "dog"].map(str::to_owned)));
    assert_eq!(pets.draws, ["p = 4 (cat)", "p = 4 (dog)"]);
    // The first has few enough cases to try them all.
    for most in [40, 5_000, 999_999] {
        let draws = format!("a = {{ from = 1, to = {most} }}\nb = {{ from = 1, to = {most} }}\nc.add = ['a', 'b']");
        let joined = twins(&draws, "Add {a}{b} up.", "'{c}'");
        for (draws, answer) in joined.draws.iter().zip(&joined.answers) {
            let (a, b) = draws.strip_prefix("a = ").unwrap().split_once(", b = ").unwrap();
            assert_eq!(format!("{a}{b}"), joined.shown);
            assert_eq!((a.parse::<u32>().unwrap() + b.parse::<u32>().unwrap()).to_string(), *answer);
        }
        assert_ne!(joined.answers[0], joined.answers[1]);
    }
    twins("p.pick = [{ value = 1, clue = 'a b' }, { value = 2, clue = 'a  b' }]", "{p.clue}", "'{p}'");
}

#[test]
fn a_choice_that_one_language_cannot_tell_apart_is_found() {
    let draws = "sea.pick = [{ en = 'green', ko = '푸른색' }, { en = 'blue', ko = '푸른색' }]";
    let option = |id: &str| format!("{{ id = '{id}', name = '{id}', text = '-', leads_on = '{{sea}}' }}");
    let found =
        faults(&one_puzzle(draws, &format!("text = '{{sea}}'\nchoice = [{}, {}]", option("green"), option("blue"))));
    assert!(found.iter().any(|fault| matches!(fault, Fault::LookAlike(twins) if twins.shown == "푸른색")), "{found:?}");
}

#[test]
fn draws_that_can_be_told_apart_pass_and_a_sample_is_not_called_a_proof() {
    let draws = |second: &str| format!("a = {{ from = 1, to = 999 }}\nb = {{ {second} }}");
    let varying = draws("from = 1, to = 999");
    for text in ["{a} {b}", "{a}-{b}"] {
        let source = one_puzzle(&varying, "text = '{a}{b}'\nlock.answer = '{b}-{a}'");
        assert_eq!(faults(&source.replace("'A hall.'", &format!("'{text}'"))), [], "{text}");
    }
    assert_eq!(lock(&draws("from = 10, to = 99"), "{a}{b}", "'{b}-{a}'"), []);
    assert_eq!(lock(&draws("pick = [1, 11]"), "{a}{b}", "'{a}{b}'"), []);
    assert_eq!(lock(&varying, "{a}{b}", "'{a}{b}'"), [Fault::Sampled]);
    // What is told once the lock is open is no help in opening it.
    let told_after = lock(&varying, "{a}{b}", "'{b}-{a}'\nafter = '{a} and {b}'");
    assert!(matches!(told_after[..], [Fault::LookAlike(_)]), "{told_after:?}");
}

#[test]
fn a_room_of_many_doubtful_puzzles_is_not_walked_to_its_end() {
    let thing = |n: usize| {
        format!("[[stage.thing]]\nid = 't{n}'\nname = 'T'\ntext = '{{p}}'\nhints = '-'\nlock.answer = '{{p.clue}}'\n")
    };
    let draws = "p.pick = [{ value = 4, clue = 'cat' }, { value = 4, clue = 'dog' }]";
    let found = faults(&(one_puzzle(draws, "text = '-'\nlock.answer = 1") + &(0..200).map(thing).collect::<String>()));
    assert_eq!((found.len(), found.last()), (51, Some(&Fault::Sampled)));
}

#[test]
fn a_battle_that_is_a_chore_is_a_warning() {
    let battle = |hp: u32| {
        let objects =
            "{ id = 'a', name = 'A', text = '-', damage = 5 }, { id = 'b', name = 'B', text = '-', heal = 4 }";
        let monster = format!("[monster.ogre]\nname = 'O'\ntext = '-'\nwon = '-'\nhp = {hp}\nobject = [{objects}]");
        check(&one_puzzle("", &format!("text = '-'\nbattle = 'ogre'\n{monster}")).replace("hints = '{answer}'", ""))
    };
    assert_eq!(battle(50).problems, []);
    assert!(battle(900).room.is_some() && battle(900).problems[0].fault == Fault::LongBattle { throws: 1_800 });
}

#[test]
fn a_hint_gives_the_keyword_of_an_option_whose_name_could_pick_another() {
    let hint = |right: &str, wrong: &str| {
        let options = format!(
            "{{ id = 'x', name = '{wrong}', text = '-' }}, {{ id = 'y', name = '{right}', text = '-', leads_on = true }}"
        );
        let room = sound(&one_puzzle("", &format!("text = '-'\nchoice = [{options}]")));
        let events = Player::new(&room, 0).make(Move::Hint(None)).unwrap();
        let [Event::Read(hint)] = &events[..] else { panic!("{events:?}") };
        hint.text.as_ref().unwrap().get(Language::Korean).to_owned()
    };
    assert_eq!(
        [hint("1", "2"), hint("X", "Y"), hint("Door", "door"), hint("Left", "Right")],
        ["1 [y]", "X [y]", "Door [y]", "Left"]
    );
}

#[test]
fn an_exact_lock_may_not_spell_a_game_word_even_rarely() {
    let others = |letter: char| (0..10).map(|number| format!(", '{letter}{number}'")).collect::<String>();
    let draws = format!("w.pick = ['ba'{}]\nv.pick = ['ck'{}]", others('w'), others('v'));
    assert_eq!(lock(&draws, "{w}, {v}", "'{w}{v}'"), [Fault::MaySpell("back")]);
    assert_eq!(lock(&draws, "{w}, {v}", "'{w}{v}'\nlock.exact = true"), [Fault::Reserved("back".to_owned())]);
}
