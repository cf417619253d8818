//! Marking, through the engine: each case is a lock and a line typed at it.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::domain::Language;
use crate::room::challenge::Form;
use crate::room::testing::{Player, builtin_rooms, one_puzzle, sound};
use crate::room::{Event, Move, Refusal, ThingId};

const DOOR: ThingId = ThingId(0);

#[derive(Debug, Clone, PartialEq)]
enum Outcome {
    Opens,
    Slip,
    NearMiss,
    Free(Refusal),
}

/// What each line does, typed one after another at a thing with this challenge.
fn outcomes(challenge: &str, lines: &[&str]) -> Vec<Outcome> {
    let room = sound(&one_puzzle("", &format!("text = 'Well?'\n{challenge}")));
    let mut player = Player::new(&room, 0);
    player.make(Move::Open(DOOR)).unwrap();
    let answer = |line: &&str| {
        // As from a database.
        player.state = serde_json::from_str(&serde_json::to_string(&player.state).unwrap()).unwrap();
        let slips = player.state.slips();
        let outcome = match player.make(Move::Answer(DOOR, (*line).to_owned())) {
            Ok(events) if events.contains(&Event::Solved) => Outcome::Opens,
            Ok(events) if events.contains(&Event::Wrong) => Outcome::Slip,
            Ok(_) => Outcome::NearMiss,
            Err(refusal) => Outcome::Free(refusal),
        };
        assert_eq!(player.state.slips() - slips, u32::from(matches!(outcome, Outcome::Slip | Outcome::NearMiss)));
        outcome
    };
    lines.iter().map(answer).collect()
}

fn outcome(answer: &str, line: &str) -> Outcome {
    outcomes(&format!("lock.answer = '''{answer}'''"), &[line]).remove(0)
}

/// Each row is an answer and the lines typed at it, parted by ` | `.
#[track_caller]
fn assert_rows(rows: &str, is_wanted: impl Fn(&Outcome) -> bool) {
    let mut failures = Vec::new();
    for row in rows.lines().map(str::trim).filter(|row| !row.is_empty()) {
        let (answer, lines) = row.split_once(" | ").unwrap();
        let marked = lines.split(" | ").map(|line| (answer, line, outcome(answer, line)));
        failures.extend(marked.filter(|(_, _, outcome)| !is_wanted(outcome)));
    }
    assert!(failures.is_empty(), "{failures:?}");
}

#[test]
fn a_right_answer_opens_however_it_is_written() {
    let rows = "
        Ohm's law | Ohm’s law | OHM´S LAW
        Ohm’s “law” | ohm's \"law\"
        −4 | -4 | - 4 | –4
        -4 | −4
        1914–1918 | 1914-1918 | 1914 — 1918 | 1914~1918
        3·1 운동 | 3ㆍ1 운동 | 3.1 운동 | 3.1운동입니다
        3.1 운동 | 3·1 운동
        photo\u{AD}synthesis | photosynthesis
        photosynthesis | photo\u{200B}synthesis
        ❤\u{FE0F} | ❤
        fox | fox. | \"fox\" | “Fox”! | 'fox.' | fox?
        Hello, world! | hello world
        개나리 | 개나리! | 개나리요 | 개나리예요 | 개나리~
        UDLR | U,D,L,R | u, d, l, r | U-D-L-R | u d l r
        x-ray | x ray | xray
        x ray | X-ray
        U.S.A. | usa
        COVID-19 | covid 19
        풍선 | 풍선이요 | 풍선입니다 | 풍선이에요 | 풍선입니다. | \"풍선\"이요
        고양이 | 고양이요
        0.25 | .25 | 0,25 | 0.250 | 0,250
        2.5 | 2.50 | 2,5
        2.50 | 2.5
        -0.5 | -.5
        2,400 | 2400 | 2 400
        ½ | 1/2
        1½ | 1 1/2
        2³ | 2^3
        10⁻³ | 10^-3
        m² | m2 | m^2
        H₂O | h2o
        3×4 | 3x4 | 3 * 4
        90° | 90
        sœur | soeur
        İzmir | izmir
        3100 | 3,100원 | ₩3100 | 3천1백 | 삼천백 | 삼천백 원입니다 | 3100 won | ３１００
        3,100원 | 3100 | ₩3,100
        삼천백 | 3100
        28 | 28번 | 스물여덟 | 이십팔 | 28.
        3 | 세 개 | 3일 | 셋이요
        120050000 | 1억 2005만
        0420 | 공사이공
        1234 | 1 2 3 4 | 1,2,3,4 | 1, 2, 3, 4 | 12 34
        2, 3, 5 | 2,3,5 | 2 3 5
        ? | ?
        . | .
        힌트 | 힌트";
    assert_rows(rows, |outcome| *outcome == Outcome::Opens);
}

#[test]
fn what_carries_meaning_must_be_typed() {
    let rows = "
        1 1/2 | 11/2
        11/2 | 1 1/2 | 1½
        2³ | 23
        101₂ | 1012
        3/4 | 0.75
        1.5 | 15 | 1 5 | 1, 5
        1.5 2 | 1.52
        2.4 | 2,400
        −4 | 4
        DOWN 188 | down -188 | up 188 | down 189m
        50% | 50
        $5 | 5 | 5원
        3번 | 3개
        5 km | 5 | 5 m
        5! | 5
        (1,5) | (1,50)
        6·10 만세 | 6.1 만세
        1,23,4 | 12,3,4
        x-y | xy
        2x-3 | 2x3
        C++ | C | C#
        .NET | net
        f'(x) | f(x)
        it's | its
        ... | . | ..
        고양이 | 고양
        환영해요 | 환영해
        오 | 오이요
        동 | 동요
        까치 | 가치
        red green blue | green red blue";
    assert_rows(rows, |outcome| *outcome == Outcome::Slip);
}

#[test]
fn another_number_never_opens_a_code_and_a_typo_does_not_tell_whether_it_is_right() {
    let rows = "
        15 | 1,5 | 1.5 | -15 | 15m | 16m | 1/5
        23 | 2³
        420 | 0420
        천사 | 1004";
    assert_rows(rows, |outcome| matches!(outcome, Outcome::Free(Refusal::Malformed(_))));
    assert_rows("3100 | 3,200원 | 삼천이백", |outcome| *outcome == Outcome::Slip);
}

#[test]
fn an_answer_that_is_nearly_right_is_told_what_to_change() {
    for (mend, rows) in [
        (Mend::Accents, "café | cafe | Cafe. | cafè\nŁódź | lodz"),
        (Mend::Keyboard, "무더위 | anejdnl\n꽃밭 | Rhcqkx\nfox | 랱\nhello | ㅗ디ㅣㅐ\n하행 218 | gkgod 218"),
        (Mend::Unit, "DOWN 188 | down 188m | down 188 metres\n하행 218 | 하행 218미터\n2.5 | 2.5 kg"),
        (Mend::Order, "DOWN 188 | 188 down | 188m down\n하행 218 | 218 하행"),
    ] {
        assert_rows(rows, |outcome| *outcome == Outcome::Free(Refusal::Nearly(mend)));
    }
}

#[test]
fn the_same_wrong_answer_is_one_slip() {
    let (slip, again) = (Outcome::Slip, Outcome::Free(Refusal::Repeated));
    assert_eq!(
        outcomes("lock.answer = 'dog'", &["cat", "CAT", "cow", "cat.", "dog"]),
        [slip.clone(), again.clone(), slip.clone(), again.clone(), Outcome::Opens]
    );
    assert_eq!(outcomes("lock.answer = 3100", &["2000", "2,000원"]), [slip.clone(), again.clone()]);
    assert_eq!(outcomes("order.items = ['Ant', 'Bee', 'Cat']", &["123", "ant, bee, cat"]), [slip, again]);
}

#[test]
fn an_author_can_ask_for_more_or_less() {
    let exact = outcomes("lock = { answer = 'CO', exact = true }", &["Co", "co", "C O", "CO.", " ＣＯ "]);
    assert_eq!(exact, [Outcome::Slip, Outcome::Slip, Outcome::Slip, Outcome::Slip, Outcome::Opens]);
    let code = outcomes("lock = { answer = 1234, exact = true }", &["1 2 3 4", "1234"]);
    assert_eq!(code, [Outcome::Free(Refusal::Malformed(Form::Digits(4))), Outcome::Opens]);
    assert_eq!(outcomes("lock = { answer = 'café', accents = false }", &["Cafe"]), [Outcome::Opens]);
}

#[test]
fn a_near_miss_is_as_lenient_as_the_answer_and_wins_when_typed_to_the_letter() {
    let lock = "lock = { answer = 're-sign', near = [{ answer = ['resign', 'côte'], text = 'No.' }] }";
    assert_eq!(outcomes(lock, &["resign", "Côte!", "re-sign"]), [Outcome::NearMiss, Outcome::NearMiss, Outcome::Opens]);
}

/// What someone copying a printed text would press.
fn on_a_plain_keyboard(shown: &str) -> String {
    let keys = [("’", "'"), ("−", "-"), ("–", "-"), ("·", "."), ("²", "^2"), ("½", " 1/2"), ("œ", "oe"), ("×", "*")];
    let typed = keys.iter().fold(shown.replace(['\u{AD}', '\u{200B}'], ""), |text, (from, to)| text.replace(from, to));
    assert!(typed.chars().all(|key| key.is_ascii() || is_syllable(key)), "{shown:?} cannot be typed");
    typed.to_lowercase()
}

/// Takes every hint at the open puzzle, and returns the last.
fn last_hint(player: &mut Player, id: ThingId, language: Language) -> String {
    let hints = player.room.things[id.0].hints.iter().map(|_| player.make(Move::Hint(Some(id))).unwrap());
    let events: Vec<Event> = hints.flatten().collect();
    let Some(Event::Read(hint)) = events.last() else { panic!("no hint") };
    hint.text.as_ref().unwrap().get(language).to_owned()
}

#[test]
fn the_last_hint_of_every_built_in_puzzle_shows_what_opens_it() {
    let mut opened = 0;
    for room in builtin_rooms() {
        for (seed, language) in (0..20).zip(Language::ALL.iter().copied().cycle()) {
            let start = Player::new(&room, seed);
            for (id, thing) in room.each_thing().filter(|(_, thing)| !thing.hints.is_empty()) {
                if thing.rules().and_then(|rules| rules.form(start.state.instance(&room, id))).is_none() {
                    continue;
                }
                let mut player = start.clone();
                player.state.stage = thing.stage;
                player.state.done.extend(thing.needs.iter().chain(&thing.uses));
                player.state.used.extend(thing.uses.iter().map(|item| (*item, id)));
                player.make(Move::Open(id)).unwrap();
                let shown = player.solution(id).unwrap().get(language).to_owned();
                assert!(last_hint(&mut player, id, language).contains(&shown), "{} {}", room.id, thing.id);
                let events = player.make(Move::Answer(id, on_a_plain_keyboard(&shown))).unwrap();
                assert!(events.contains(&Event::Solved), "{} {} on seed {seed}", room.id, thing.id);
                opened += 1;
            }
        }
    }
    assert!(opened > 500, "{opened}");
}

/// Few digits, so that two numbers often differ only in where their marks stand.
fn written_number() -> impl Strategy<Value = (String, (i64, i64))> {
    let digits = || prop::sample::select(vec![1_i64, 2, 5, 10, 11, 12, 15, 21, 100, 112, 115, 1_100, 1_500]);
    (digits(), 1..3_i64, 0..12, any::<bool>()).prop_map(|(whole, small, style, is_negative)| {
        let (text, above, below) = match style {
            0 => (whole.to_string(), whole, 1),
            1 => (format!("{whole}원"), whole, 1),
            2 => (format!("{whole}.{small}"), whole * 10 + small, 10),
            3 => (format!("{whole},{small}"), whole * 10 + small, 10),
            4 => (format!("{whole}.{small}0"), whole * 10 + small, 10),
            5 => (format!("{small},{:03}", whole % 1_000), small * 1_000 + whole % 1_000, 1),
            6 => (format!("{whole}/{small}"), whole, small),
            7 => (format!("{whole} 1/2"), whole * 2 + 1, 2),
            8 => (format!("{whole}½"), whole * 2 + 1, 2),
            9 => (format!("{whole}²"), whole * whole, 1),
            10 => (format!(".{whole}"), whole, 10_i64.pow(whole.ilog10() + 1)),
            _ => (format!("{small}천{}", whole % 1_000 + 1), small * 1_000 + whole % 1_000 + 1, 1),
        };
        if is_negative { (format!("−{text}"), (-above, below)) } else { (text, (above, below)) }
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn leniency_never_joins_two_different_numbers(numbers in prop::collection::vec(written_number(), 12)) {
        for (line, (above, below)) in &numbers {
            let guess = Guess::new(line, Strictness::USUAL);
            for (answer, (its_above, its_below)) in &numbers {
                let is_equal = above * its_below == its_above * below;
                prop_assert!(is_equal || guess.fit(answer) > Fit::Alike, "{line} opens {answer}");
            }
        }
    }

    #[test]
    fn what_a_last_hint_shows_opens_when_typed_on_a_plain_keyboard(
        answer in "[A-Z1-9가-힣]([a-z0-9가-힣 ’−–·œ×.,!?\u{AD}\u{200B}]|[1-9][²½] ){0,8}"
    ) {
        let room = sound(&one_puzzle("", &format!("text = 'Well?'\nlock.answer = \"{answer}\"")));
        let mut player = Player::new(&room, 0);
        player.make(Move::Open(DOOR)).unwrap();
        let line = on_a_plain_keyboard(&last_hint(&mut player, DOOR, Language::Korean));
        prop_assert!(player.make(Move::Answer(DOOR, line)).is_ok_and(|events| events.contains(&Event::Solved)));
    }

    #[test]
    fn any_text_is_its_own_answer_and_no_pair_panics(answer in "\\PC{1,8}", line in "[0-9 .,^/\"!천만이요-]{0,8}") {
        prop_assert_eq!(Guess::new(&answer, Strictness::USUAL).fit(&answer), Fit::Same);
        Guess::new(&line, Strictness::USUAL).fit(&answer);
        Guess::new(&answer, Strictness::USUAL).fit(&line);
    }
}
