//! Files as people type and store them: the real cause is named, and nothing is damaged in silence.

use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Fault, Move, ThingId, builtin, load};

const LOCK: &str = "lock.answer = 7";

fn with_text(text: &str) -> Vec<Fault> {
    faults(&one_puzzle("", &format!("text = {text}\n{LOCK}")))
}

fn with_keys(keys: &str) -> Vec<Fault> {
    faults(&one_puzzle("", &format!("text = 'Well?'\n{keys}")))
}

#[test]
fn a_syntax_error_is_given_its_real_cause() {
    for (text, fault) in [
        (r#""Half of \pi""#, Fault::Backslash),
        (r#""Look in C:\Users""#, Fault::Backslash),
        (r#""She said "no" twice""#, Fault::InnerQuote),
        (r#""Spell "cat"""#, Fault::InnerQuote),
        (r#"{ en = "Spell "cat", please" }"#, Fault::InnerQuote),
        ("'It's late'", Fault::InnerQuote),
        ("'Is 4 in {2, 4}?'", Fault::NotAPlaceholder),
        ("'The empty set is {}'", Fault::NotAPlaceholder),
    ] {
        assert_eq!(with_text(text), [fault], "{text}");
    }
    for (keys, fault) in [
        ("lock.answer = 007", Fault::LeadingZero),
        ("lock = { answer = 'grey', 'gray' }", Fault::BareList),
        ("lock.answer = \"grey\", \"gray\"", Fault::BareList),
        ("lock.answer = 7\nmoney = 1,000", Fault::CommaInNumber),
        ("answer = 7", Fault::BelongsInLock("answer")),
        ("[stage.thing.lock]\nanswer = 7\nafter = 'Open.'", Fault::BelongsToThing("after")),
    ] {
        assert_eq!(with_keys(keys), [fault], "{keys}");
    }
}

#[test]
fn valid_toml_that_damages_a_text_is_a_warning() {
    for (text, fault) in [
        (r#""2 \times 3""#, Fault::ObeyedBackslash),
        (r#""a \neq b""#, Fault::ObeyedBackslash),
        (r#""Look in C:\temp""#, Fault::ObeyedBackslash),
        ("\"\"\"\n /\\\n/__\\\nA tent.\"\"\"", Fault::JoinedLines),
    ] {
        assert!(fault.is_warning() && with_text(text) == [fault], "{text}");
    }
    assert_eq!(with_keys("lock.answer = [\"grey”, “gray\"]"), [Fault::CurlySeam]);
    assert_eq!(with_keys("lock = { answer = \"grey”, wrong = “No.\" }"), [Fault::CurlySeam]);
    for meant in [
        r#""2 \\times 3""#,
        r"'2 \times 3'",
        r#""One\nnot two\tthree""#,
        "\"\"\"\\\nA long line, \\\n  wrapped.\"\"\"",
        "\"“Yes”, “no” or ‘maybe’, ‘never’\"",
    ] {
        assert_eq!(with_text(meant), [], "{meant}");
    }
}

#[test]
fn a_suggestion_is_never_far_fetched() {
    let suggestion = |key: &str| match &with_keys(&format!("{LOCK}\n{key} = 1"))[..] {
        [Fault::UnknownKey { suggestion, .. }] => suggestion.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(["neds", "codebraeker"].map(suggestion), ["needs", "codebreaker"].map(|key| Some(key.to_owned())));
    assert_eq!(["points", "time", "no", "next", "mode"].map(suggestion), [const { None }; 5]);
}

#[test]
fn a_bare_number_of_any_kind_is_an_answer() {
    for answer in ["-12", "2.50", "12345678901234567890123", "1950-06-25"] {
        let room = sound(&one_puzzle("", &format!("text = 'Well?'\nlock.answer = {answer}")));
        assert_eq!(Player::new(&room, 0).solution(ThingId(0)).unwrap().en, answer);
    }
}

#[test]
fn a_stored_room_is_refused_unless_all_of_it_is_understood() {
    let stored = |keys: &str| load(&one_puzzle("", &format!("text = 'Well?'\n{keys}")));
    assert!(stored(LOCK).is_some());
    for unknown in ["riddle = { answer = 7 }", "lock = { answer = 7, tries = 3 }", "lock = 7", "needs = ['nothing']"] {
        assert!(stored(unknown).is_none(), "{unknown}");
    }
}

#[test]
fn a_room_stored_or_built_in_with_other_line_ends_keeps_its_texts() {
    let source = crate::room::tidy(builtin::CAMPAIGN[0].source);
    let [plain, windows] = [source.to_string(), format!("\u{FEFF}{}", source.replace('\n', "\r\n"))].map(|source| {
        assert_eq!(faults(&source), []);
        let room = load(&source).unwrap();
        let mut player = Player::new(&room, 0);
        (player.state.view(&room), player.make(Move::Open(ThingId(0))))
    });
    assert_eq!(plain, windows);
}

#[test]
fn a_picture_may_have_a_form_for_each_language() {
    let with_art = |art: &str| one_puzzle("", "text = 'Well?'\nlock.answer = 7").replace("'A hall.'", art);
    let room = sound(&with_art("'A hall.'\nart = { en = '[EXIT]', ko = '[출구]' }"));
    let art = Player::new(&room, 0).state.view(&room).unwrap().art;
    assert_eq!((art.en.as_str(), art.ko.as_str()), ("[EXIT]", "[출구]"));
    assert!(
        faults(&with_art(&format!("'-'\nart = {{ en = '-', ko = '{}' }}", "문".repeat(20)))).contains(&Fault::BigArt)
    );
}
