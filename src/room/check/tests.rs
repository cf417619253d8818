//! Tests of the checker itself: a broken room for each fault, and any text at all.

mod brute_force;
mod deduction;
mod fairness;
mod typing;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::domain::{Language, Money};
use crate::room::testing::{Player, faults, sound};
use crate::room::{Event, Expected, Fault, Move, Space, ThingId, battle, decode, mermaid};

/// The examples of the reference page, which use every part of the format.
fn example() -> String {
    let page = crate::room::tidy(include_str!("../../../docs/room-format.md"));
    page.split("```toml\n").skip(1).map(|rest| rest.split_once("```").unwrap().0).collect::<Vec<_>>().join("\n")
}

#[track_caller]
fn broken(edits: &[(&str, &str)]) -> (String, Report) {
    let source = edits.iter().fold(example(), |source, (from, to)| {
        assert!(source.contains(from), "{from}");
        source.replacen(from, to, 1)
    });
    let report = check(&source);
    (source, report)
}

/// The edit causes this fault and no other, on a line that holds `near`.
#[track_caller]
fn assert_fault(from: &str, to: &str, near: &str, fault: Fault) {
    let (source, report) = broken(&[(from, to)]);
    assert_eq!(report.problems.iter().map(|problem| &problem.fault).collect::<Vec<_>>(), [&fault]);
    let line = source.lines().nth(source[..report.problems[0].span.start].matches('\n').count()).unwrap();
    assert!(line.contains(near), "{fault:?} is placed at {line:?}");
    assert_eq!(report.room.is_some(), fault.is_warning());
}

#[track_caller]
fn assert_among(edits: &[(&str, &str)], is_wanted: impl Fn(&Fault) -> bool) {
    let problems = broken(edits).1.problems;
    assert!(problems.iter().any(|problem| is_wanted(&problem.fault)), "{problems:#?}");
}

fn s(text: &str) -> String {
    text.to_owned()
}

#[test]
fn the_reference_pages_examples_are_one_faultless_room() {
    assert_eq!(check(&example()).problems, []);
    let room = sound(&example());
    for seed in 0..20 {
        let mut player = Player::new(&room, seed);
        player.follow(&player.walkthrough(Language::English).unwrap());
        assert!(player.state.is_escaped(&room));
        assert_eq!(player.wallet, Money::won(50_000));
    }
}

#[test]
fn faults_of_typing() {
    assert_fault("\"Room 3B\"", "“Room 3B”", "Room 3B", Fault::CurlyQuote);
    assert_fault("\"Room 3B\"", "‘Room 3B’", "Room 3B", Fault::CurlyQuote);
    assert_fault("\"Room 3B\"", "\"Room 3B”", "Room 3B", Fault::CurlyQuote);
    assert_fault("prize = ", "prize\u{A0}= ", "prize", Fault::OddSpace);
    assert_fault("\"Room 3B\"", "\"Room 3B", "Room 3B", Fault::UnclosedQuote);
    assert_fault("\"Room 3B\"", "Classroom", "Classroom", Fault::Unquoted);
    assert_fault("prize = 50_000", "prize = 5\nprize = 6", "prize = 6", Fault::DuplicateKey);
    assert_fault("Room 3B", "Room\\u001b[2J", "Room", Fault::ControlCharacter('\x1b'));
    assert_fault("Room 3B", "Room\x1b[2J", "Room", Fault::ControlCharacter('\x1b'));
    assert_among(&[("50_000", &"[".repeat(100_000))], |fault| *fault == Fault::TooDeep);
    assert_fault("format = 1", "```toml\nformat = 1", "```", Fault::CodeFence);
    assert_fault("format = 1", &"Dear diary,\n".repeat(20_000), "Dear", Fault::NotARoom);
    assert_among(&[("[draw]", "[draw")], |fault| matches!(fault, Fault::Syntax(_)));
}

#[test]
fn faults_of_keys_and_values() {
    assert_fault("format = 1", "format = 2\nnovelty = 1", "format", Fault::NewerFormat);
    assert_fault("name = \"A diary\"\n", "", "[[stage.thing]]", Fault::MissingKey("name"));
    assert_fault("50_000", "\"lots\"", "prize", Fault::WrongType { key: s("prize"), expected: Expected::Number });
    assert_fault("50_000", &"9".repeat(50), "prize", Fault::OutOfRange { key: s("prize"), least: 0, most: 2_000_000 });
    assert_fault(
        "to = 1989",
        "to = 9_000_000_000",
        "year",
        Fault::OutOfRange { key: s("to"), least: 1890, most: 999_999_999 },
    );
    assert_fault(
        "\"shift\"",
        "\"morse\"",
        "morse",
        Fault::UnknownWord { word: s("morse"), known: vec!["shift", "numbers"] },
    );
    assert_fault(", \"Choir\", \"Maths\"", "", "Chess", Fault::Count { key: s("items"), least: 3, most: 6 });
    assert_fault("Room 3B", " ", "name", Fault::Empty { key: s("name") });
    assert_fault("Room 3B", &"x".repeat(501), "name", Fault::TooLong { key: s("name"), most: 500 });
    assert_fault("\"plaque\"", "\"brass plaque\"", "brass", Fault::BadId { most: 40 });
    assert_fault("\"plaque\"", "\"Notes\"", "Notes", Fault::Reserved(s("notes")));
    assert_fault("\"school-at-night\"", "\"money\"", "money", Fault::Reserved(s("money")));
    assert_fault("\"{total}\"", "[\"{total}\", \"Back\"]", "answer", Fault::Reserved(s("back")));
    assert_fault("\"poster\"", "\"PLAQUE\"", "PLAQUE", Fault::Duplicate(s("plaque")));
    assert_fault("-500", "{ from = -5, to = 5 }", "near", Fault::MixedRange);
    assert_fault(
        "item = ",
        "codebreaker = { digits = 3 }\nitem = ",
        "codebreaker",
        Fault::OneOf(crate::room::challenge::KEYS),
    );
    let rich = [("50_000", "2_000_000"), ("5_000", "2_000_000"), ("-500", "2_000_000")];
    assert_among(&rich, |fault| *fault == Fault::TooMuchMoney { most: Money::won(5_000_000) });
}

#[test]
fn misspellings_are_one_problem_each_and_come_with_a_suggestion() {
    let report = broken(&[("title =", "titel =")]).1;
    assert!(
        matches!(&report.problems[..], [Problem { fault: Fault::UnknownKey { suggestion: Some(meant), .. }, .. }] if meant == "title")
    );
    let unknown = |space, name, meant| Fault::UnknownName { space, name: s(name), suggestion: Some(s(meant)) };
    assert_fault("[\"desk\",", "[\"dsek\",", "needs", unknown(Space::Thing, "dsek", "desk"));
    assert_fault("answer = \"{year}\"", "answer = \"{yaer}\"", "near", unknown(Space::Draw, "yaer", "year"));
    assert_fault("= \"soggy\"", "= \"sogy\"", "walk", unknown(Space::Grade, "sogy", "soggy"));
    assert_fault("= \"skeleton\"", "= \"skelton\"", "battle", unknown(Space::Monster, "skelton", "skeleton"));
    assert_fault("_by = \"atlas\"", "_by = \"atlass\"", "signal", unknown(Space::Object, "atlass", "atlas"));
}

#[test]
fn faults_of_draws_and_placeholders() {
    assert_fault("stays shut", "{shut", "wrong", Fault::UnclosedBrace);
    assert_fault("stays shut", &"{year}".repeat(101), "wrong", Fault::TooManyPlaceholders { most: 100 });
    assert_fault("stays shut", "{answer}", "wrong", Fault::AnswerOutOfPlace);
    assert_fault("stays shut", "{year.clue}", "wrong", Fault::NoClue { draw: s("year") });
    assert_fault("an ant's legs", "a spider's legs", "legs.pick", Fault::AmbiguousClue);
    assert_fault("\"legs\"]", "\"bus\"]", "total", Fault::BadOperand(s("bus")));
    assert_fault("\"legs\"]", "\"total\"]", "total", Fault::BadOperand(s("total")));
    assert_fault(
        "add = [\"year\", \"legs\"]",
        "subtract = [\"legs\", \"year\"]",
        "total",
        Fault::SumOutOfRange { most: 999_999_999 },
    );
}

#[test]
fn faults_that_would_leave_a_player_stuck() {
    let later = "[[stage]]\nid = \"yard\"\ntext = \"Out.\"\nthing = [{ id = \"gate\", name = \"Gate\", text = \"Go.\", exit = true }]\n[grade.soggy]";
    assert_fault("exit = true", "", "[[stage]]", Fault::ExitCount { stage: s("classroom"), count: 0 });
    assert_among(&[("[grade.soggy]", later), ("[\"desk\",", "[\"gate\",")], |fault| {
        *fault == Fault::NeedsLater { name: s("gate") }
    });
    assert_fault("item = ", "needs = [\"desk\"]\nitem = ", "desk", Fault::Circle(vec![s("desk")]));
    assert_fault("item = ", "needs = [\"buses\"]\nitem = ", "buses", Fault::Circle(vec![s("buses"), s("desk")]));
    assert_fault("in {year}.", "long ago.", "{total}", Fault::NeverTold { draw: s("year"), language: None });
    assert_fault("{bus.clue}", "night", "buses", Fault::NeverTold { draw: s("bus"), language: None });
    let too_late = Fault::ToldTooLate { draw: s("legs"), teller: s("plaque"), language: None };
    assert_fault("id = \"plaque\"", "id = \"plaque\"\nneeds = \"desk\"", "{total}", too_late);
    assert_fault(
        "clue_for = ",
        "needs = [\"diary\"]\nclue_for = ",
        "diary",
        Fault::KeyTooLate { teller: s("blackboard") },
    );
    assert_fault("clue_for = \"diary\"", "", "diary", Fault::ClueCount { least: 1, most: 1 });
    assert_fault(
        "id = \"poster\"",
        "id = \"poster\"\nclue_for = \"desk\"",
        "poster",
        Fault::TakesNoClues { name: s("desk") },
    );
    assert_fault("id = \"blue\"", "id = \"green\"", "buses", Fault::NoOptionFor { value: s("blue") });
    assert_fault("\"{bus}\"", "\"yes\"", "red", Fault::NotAPick);
    assert_among(&[("\"{bus}\"", "false"), ("\"{bus}\"", "false")], |fault| *fault == Fault::NoWayOn);
    assert_fault("\"lantern\"", "\"까치\"", "words", Fault::Uncodable('까'));
    assert_fault("damage = 16", "damage = 16, needs = [\"desk\"]", "monster", Fault::TooFewObjects);
    assert_among(&[("attack = ", "unused = "), ("damage = 16", "heal = 10")], |fault| *fault == Fault::EndlessBattle);
}

#[test]
fn a_clue_missing_in_one_language_names_that_language() {
    let edit = (
        "text = \"The night bus is the colour of {bus.clue}.\"",
        "text = { en = \"Like {bus.clue}.\", ko = \"잊었다.\" }",
    );
    assert_among(&[edit], |fault| *fault == Fault::NeverTold { draw: s("bus"), language: Some(Language::Korean) });
    assert_among(&[edit], |fault| *fault == Fault::Untranslated(None));
    assert_among(&[edit, ("\"Room 3B\"", "{ en = \"Room 3B\" }")], |fault| {
        *fault == Fault::Untranslated(Some(Language::Korean))
    });
}

#[test]
fn warnings_leave_the_room_playable() {
    assert_fault(
        "id = \"shelf\"",
        "id = \"shelf\"\nneeds = [\"shelf\"]",
        "shelf",
        Fault::NeverReached { name: s("shelf") },
    );
    assert_fault("hints = [\"Read the", "# ", "desk", Fault::NoHints);
    assert_fault(", grade = \"soggy\"", "", "grade.soggy", Fault::Unused { space: Space::Grade, name: s("soggy") });
    assert_fault("name = \"Room 3B\"", &format!("art = '{}'", "#".repeat(39)), "art", Fault::BigArt);
}

#[test]
fn different_problems_are_all_reported_at_once() {
    let edits = [
        ("prize =", "prise ="),
        ("\"Room 3B\"", "“Room 3B”"),
        ("{bus.clue}", "night"),
        ("item = ", "needs = [\"desk\"]\nitem = "),
    ];
    let faults: Vec<_> = broken(&edits).1.problems.into_iter().map(|problem| problem.fault).collect();
    assert!(
        matches!(faults[..], [Fault::UnknownKey { .. }, Fault::CurlyQuote, Fault::Circle(_), Fault::NeverTold { .. }]),
        "{faults:?}"
    );
}

#[test]
fn a_number_can_be_worked_back_from_its_reverse_or_its_sum() {
    let draws = (
        "[draw]\nyear = { from = 1890, to = 1989 }",
        "[draw]\nyear = { from = 1890, to = 1989 }\nmirror = { reverse = \"year\" }",
    );
    assert_eq!(broken(&[draws, ("in {year}.", "in {mirror}.")]).1.problems, []);
    let swapped =
        [("in {year}.", "in {total}."), ("= \"{year}\"", "= 1"), ("answer = \"{total}\"", "answer = \"{year}\"")];
    assert_eq!(broken(&swapped).1.problems, []);
}

#[test]
fn rooms_past_the_limits_are_refused_and_rooms_at_them_are_solved() {
    let room_of = |count: usize, extra: &str| {
        let thing =
            |n: usize| format!("[[stage.thing]]\nid = 't{n}'\nname = 'T'\ntext = 'T'\nneeds = 't{}'\n{extra}\n", n - 1);
        let head = "format = 1\nid = 'big'\ntitle = 'Big'\n[[stage]]\nid = 's'\ntext = 'S'\n[[stage.thing]]\nid = 't0'\nname = 'T'\ntext = 'T'\n";
        format!("{head}{}exit = true\n", (1..count).map(thing).collect::<String>())
    };
    assert_eq!(Player::new(&sound(&room_of(3_000, "")), 0).walkthrough(Language::English).unwrap().len(), 3_000);
    assert_eq!(faults(&room_of(10_001, "")), [Fault::Count { key: s("thing"), least: 1, most: 10_000 }]);
    assert_eq!(faults(&room_of(502, "codebreaker.digits = 3")), [Fault::TooManyPuzzles { most: 500 }]);
}

#[test]
fn losing_a_duel_costs_the_bounty_and_still_opens_the_way() {
    let room = sound(&example());
    let cupboard = ThingId(room.things.iter().position(|thing| thing.id == "cupboard").unwrap());
    let mut player = Player::new(&room, 1);
    player.make(Move::Open(cupboard)).unwrap();
    player.make(Move::Fight(cupboard)).unwrap();
    let events: Vec<_> = std::iter::from_fn(|| player.make(Move::Battle(battle::Move::Guard)).ok()).flatten().collect();
    assert!(matches!(events.last(), Some(Event::Narrated(text)) if text.en.contains("in the corner")));
    assert!(player.state.done.contains(&cupboard) && player.wallet == Money::ZERO);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn no_bytes_make_the_reader_panic(bytes in prop::collection::vec(any::<u8>(), 0..200), text in "\\PC{0,80}") {
        for source in decode(&bytes).map(|decoded| decoded.text).into_iter().chain([text]) {
            let report = check(&source);
            prop_assert!(report.room.is_none() && !report.problems.is_empty());
        }
    }

    /// Whatever survives the checker must also be playable to its end.
    #[test]
    fn a_mangled_room_is_refused_or_can_be_escaped(edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4, any::<prop::sample::Index>()), 1..3)) {
        const VALUES: &[&str] = &["0", "-1", "true", "[]", "{}", "''", "'{'", "'desk'", "['buses']", "'{total}'", "{ ko = '방' }", "[[1]]", "“"];
        let mut lines: Vec<String> = example().lines().filter(|line| !line.is_empty()).map(s).collect();
        for (at, kind, other) in edits {
            let at = at.index(lines.len());
            lines[at] = match kind {
                0 => String::new(),
                1 => other.get(&lines).clone(),
                2 => lines[at].chars().take(other.index(lines[at].len() + 1)).collect(),
                _ => format!("{}= {}", lines[at].split('=').next().unwrap(), other.get(VALUES)),
            };
        }
        let report = check(&lines.join("\n"));
        prop_assert_eq!(report.room.is_some(), report.problems.iter().all(|problem| problem.fault.is_warning()));
        if let Some(room) = report.room {
            let mut player = Player::new(&room, 0);
            player.follow(&player.walkthrough(Language::Korean).unwrap());
            prop_assert!(player.state.is_escaped(&room) && mermaid(&room, Language::Korean).len() > room.thing_count());
        }
    }
}
