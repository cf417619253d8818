//! Numbers, lists and pads, played through the engine.

use std::collections::BTreeSet;

use super::{Form, Listing, View};
use crate::domain::Language;
use crate::room::pad::Pad;
use crate::room::testing::{Player, faults, one_puzzle, sound};
use crate::room::{Event, Fault, Move, Refusal, Room, ThingId};

pub(super) const DOOR: ThingId = ThingId(0);

pub(super) fn room(keys: &str) -> Room {
    sound(&one_puzzle("", &format!("text = '-'\n{keys}")))
}

pub(super) fn at_door(room: &Room, seed: u64) -> Player<'_> {
    let mut player = Player::new(room, seed);
    player.make(Move::Open(DOOR)).unwrap();
    player
}

pub(super) fn view(player: &Player) -> View {
    player.state.unsolved_puzzle(player.room, DOOR).unwrap().challenge
}

/// Whether the line opens. If not, it is a slip.
pub(super) fn opens(player: &Player, line: &str) -> Result<bool, Refusal> {
    let mut player = player.clone();
    player.make(Move::Answer(DOOR, line.to_owned()))?;
    assert_eq!(player.state.slips() == 0, player.state.is_escaped(player.room));
    Ok(player.state.slips() == 0)
}

#[track_caller]
pub(super) fn assert_marks(player: &Player, right: &[&str], wrong: &[&str], typos: &[&str], form: Form) {
    for (lines, expected) in [(right, Ok(true)), (wrong, Ok(false)), (typos, Err(Refusal::Malformed(form)))] {
        lines.iter().for_each(|line| assert_eq!(opens(player, line), expected, "{line}"));
    }
}

fn labels(listing: &Listing, names: &[&str]) -> String {
    let label = |name: &&str| listing.labels[listing.items.iter().position(|item| item.en == *name).unwrap()].as_str();
    names.iter().map(label).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_number_opens_however_it_is_written() {
    let right = [
        "-1.5",
        "−1,5",
        "-3/2",
        "-1 1/2",
        "-1½",
        "x = -1.50",
        "-15e-1",
        "-0.15 × 10^1",
        "-1.5 m/s^2",
        "-1.5m/s²입니다",
    ];
    let typos = ["", "soon", "-1.5 km", "1/0", "--1.5", "1 5"];
    let speed = room("number = { answer = -1.5, unit = 'm/s²' }");
    assert_marks(&at_door(&speed, 0), &right, &["1.5", "-15", "-11/2", "-1.51"], &typos, Form::Number);
    let price = room("number = { answer = '31 * 100', unit = ['$', '원'] }");
    assert_marks(
        &at_door(&price, 0),
        &["3,100", "3 100", "$3100", "삼천백원", "6,200/2"],
        &["3.100", "31,00"],
        &["3,1,0,0"],
        Form::Number,
    );
}

#[test]
fn a_tolerance_includes_its_ends_and_shortens_the_hint() {
    let third = room("number = { answer = '10 / 3', within = 0.01 }");
    assert_marks(&at_door(&third, 0), &["3.33", "3.34", "10/3"], &["3.32", "3.3"], &[], Form::Number);
    assert_eq!(at_door(&third, 0).solution(DOOR).unwrap().en, "3.33");
    let share = room("number = { answer = -200, within = '2%' }");
    assert_marks(&at_door(&share, 0), &["-196", "-204"], &["-195.99", "200"], &[], Form::Number);
}

#[test]
fn stepped_draws_give_every_number_but_the_exceptions() {
    let room = sound(&one_puzzle(
        "x = { from = -1, to = 1.2, step = 0.5, except = [0, 7] }",
        "text = '{x}'\nnumber.answer = 'x'",
    ));
    let drawn: BTreeSet<String> = (0..40).map(|seed| Player::new(&room, seed).solution(DOOR).unwrap().en).collect();
    assert_eq!(drawn, ["-1", "-0.5", "0.5", "1"].map(str::to_owned).into());
    for empty in ["from = -1, to = -5", "from = 1, to = 1, except = 1", "from = 1, to = 2, step = 0"] {
        assert_eq!(
            faults(&one_puzzle(&format!("x = {{ {empty} }}"), "text = '{x}'\nnumber.answer = 'x'")),
            [Fault::BadSteps]
        );
    }
}

#[test]
fn a_fixed_order_is_shown_shuffled_and_always_wants_the_true_one() {
    let (room, names) = (
        room("order = { items = ['Magna Carta', 'Armada', 'Waterloo'], fixed = true }"),
        ["Magna Carta", "Armada", "Waterloo"],
    );
    for player in (0..20).map(|seed| at_door(&room, seed)) {
        let View::Order(listing, _) = view(&player) else { panic!() };
        let right = [&labels(&listing, &names), "magna carta, armada, waterloo"];
        assert_marks(
            &player,
            &right,
            &["1 2 3", "Armada, Magna Carta, Waterloo"],
            &["1 2", "1 1 2"],
            Form::Ordering(3),
        );
    }
}

#[test]
fn a_matching_takes_labels_names_or_pairs_and_lets_prompts_share_a_partner() {
    let room = room("match = { pairs = [['Co', 'metal'], ['CO', 'gas'], ['Fe', 'metal']], extra = 'liquid' }");
    for player in (0..10).map(|seed| at_door(&room, seed)) {
        let View::Matching { partners, .. } = view(&player) else { panic!() };
        let right =
            [&labels(&partners, &["metal", "gas", "metal"]), "Metal, gas, metal", "Fe = metal, CO: gas, Co=metal"];
        assert_marks(
            &player,
            &right,
            &["metal liquid metal"],
            &["1 2", "1 2 4", "? 1 2", "Fe = metal"],
            Form::Matching(3),
        );
    }
}

#[test]
fn a_selection_wants_every_right_one_and_takes_numbers_for_names() {
    let room = room("select = { right = [2, 3], wrong = [1, 4, 23] }");
    for player in (0..10).map(|seed| at_door(&room, seed)) {
        let View::Selection(listing) = view(&player) else { panic!() };
        let right = [&labels(&listing, &["3", "2"]), "2 3", "3,2"];
        assert_marks(&player, &right, &["2", "23", "2 3 4"], &["", "2 2", "5", "F"], Form::Selection);
    }
}

#[test]
fn a_shuffled_choice_moves_its_options_and_keeps_their_meaning() {
    let options = "{ id = 'a', name = 'A', text = '-', leads_on = true }, { id = 'b', name = 'B', text = '-' }";
    let room = room(&format!("shuffle = true\nchoice = [{options}]"));
    let place_of_way_on = |seed| {
        let mut player = at_door(&room, seed);
        let View::Choice(options) = view(&player) else { panic!() };
        let place = options.iter().position(|(id, _)| id == "a").unwrap();
        assert_eq!(player.walkthrough(Language::English).unwrap(), ["door", "a"]);
        player.make(Move::Choose(DOOR, place)).unwrap();
        assert!(player.state.is_escaped(&room));
        place
    };
    assert_eq!((0..10).map(place_of_way_on).collect::<BTreeSet<_>>(), [0, 1].into());
}

#[test]
fn a_pad_takes_letters_names_and_arrows_and_its_answer_must_be_on_it() {
    let arrows = room("lock = { answer = 'UULD', style = 'directions' }");
    let right = ["uuld", "up, up, left, down", "↑↑←↓", "위 위 왼쪽 아래", "상상좌하"];
    assert_marks(&at_door(&arrows, 0), &right, &["ULD", "UULDD"], &["", "UUXD"], Form::Keys(Pad::Directions));
    let paints = room("lock = { answer = 'red green blue', style = 'colours' }");
    assert_marks(&at_door(&paints, 0), &["RGB", "빨강 초록 파랑"], &["RBG"], &["brown"], Form::Keys(Pad::Colours));
    let drawn = |entries: &str| {
        faults(&one_puzzle(
            &format!("way.pick = {entries}"),
            "text = '{way}'\nlock = { answer = 'U{way}', style = 'directions' }",
        ))
    };
    assert_eq!([drawn("['left', 'R']"), drawn("['left', 'back']")], [vec![], vec![Fault::OffThePad(Pad::Directions)]]);
}

/// Seeds and daily rooms rely on these. If this fails, restore the generators; do not edit the test.
#[test]
fn grilles_and_mazes_use_the_same_dice_in_every_release() {
    let room = sound(include_str!("../../../tests/rooms/squared-paper.toml"));
    let lines = Player::new(&room, 3).walkthrough(Language::English).unwrap();
    assert_eq!(lines.join(" "), "tiles 223 drawer letter LIGHTHOUSES garden UUURRULLLLL door 223");
}

#[test]
fn a_near_miss_can_be_free_and_still_be_answered() {
    let keys = "text = 'Say it'\nlock.answer = 'hole'\nlock.near = [{ answer = 'ring', text = 'Packaging.', slip = false }, { answer = 'jam', text = 'No.' }]";
    let room = sound(&one_puzzle("", keys));
    let mut player = Player::new(&room, 0);
    player.make(Move::Open(ThingId(0))).unwrap();
    for (line, slips) in [("ring", 0), ("ring", 0), ("jam", 1)] {
        let events = player.make(Move::Answer(ThingId(0), line.to_owned())).unwrap();
        assert!(matches!(events[..], [Event::Read(_)]) && player.state.slips() == slips, "{line}");
    }
}

#[test]
fn a_right_name_opens_even_if_it_also_reads_as_labels() {
    for (keys, line) in [
        ("select = { right = ['Ace'], wrong = [2, 7, 10, 'King'] }", "ace"),
        ("select = { right = ['1,234'], wrong = ['1,243', '1,324', '1,342'] }", "1,234"),
        ("select = { right = ['1 1/2'], wrong = ['1', '1/2'] }", "1 1/2"),
        (
            "match = { pairs = [['light', 'c'], ['Euler', 'e'], ['one', '1']], extra = ['g', 'h'] }",
            "light=c, Euler=e, one=1",
        ),
    ] {
        let room = room(keys);
        (0..10).for_each(|seed| assert_eq!(opens(&at_door(&room, seed), line), Ok(true), "{line}"));
    }
    assert_eq!(opens(&at_door(&room("select = { right = ['Co'], wrong = ['CO'] }"), 0), "CO"), Ok(false));
}

#[test]
fn a_number_with_more_places_than_can_be_typed_is_hinted_in_a_form_that_opens() {
    for keys in ["number = { answer = '0.5^40', within = '1%' }", "number = { answer = '0.5^40' }"] {
        let room = room(keys);
        let player = at_door(&room, 0);
        assert_eq!(opens(&player, &player.solution(DOOR).unwrap().en), Ok(true), "{keys}");
    }
}

#[test]
fn a_hint_gives_the_id_of_an_option_that_is_named_like_a_game_word() {
    let room = room(
        "choice = [{ id = 'go', name = 'Leave', text = '-', leads_on = true }, { id = 'b', name = 'B', text = '-' }]",
    );
    let events = at_door(&room, 0).make(Move::Hint(Some(DOOR))).unwrap();
    assert!(format!("{events:?}").contains("Leave [go]"), "{events:?}");
}

#[test]
fn a_pick_by_a_huge_number_wraps_round() {
    let draws = "n.formula = '2^70 + 1'\nw = { pick = ['aa', 'bb', 'cc'], by = 'n' }";
    let room = sound(&one_puzzle(draws, "text = '{n} {w}'\nlock.answer = '{w}'"));
    assert_eq!(at_door(&room, 0).solution(DOOR).unwrap().en, "bb");
}
