use proptest::prelude::*;

use super::*;
use crate::games::{seeded_cases, test_dice};

/// A second scorer, for complete games only, that shares nothing with the first.
fn naive_totals(balls: &[u8]) -> Vec<Option<u32>> {
    let ball = |index: usize| u32::from(balls[index]);
    let (mut at, mut total, mut totals) = (0, 0, Vec::new());
    for _ in 0..10 {
        total += ball(at) + ball(at + 1);
        if ball(at) == 10 || ball(at) + ball(at + 1) == 10 {
            total += ball(at + 2);
        }
        at += if ball(at) == 10 { 1 } else { 2 };
        totals.push(Some(total));
    }
    totals
}

fn is_whole_tenth(balls: &[u8]) -> bool {
    match *balls {
        [first, second] => first + second < 10,
        [10, 10, third] => third <= 10,
        [10, second, third] => second + third <= 10,
        [first, second, third] => first + second == 10 && third <= 10,
        _ => false,
    }
}

fn totals(sheet: &Sheet) -> Vec<Option<u32>> {
    sheet.frames.iter().map(|frame| frame.total).collect()
}

fn score(balls: &[u8]) -> Result<Sheet, Refusal> {
    written::score_pins(&balls.iter().map(|ball| format!("{ball},")).collect::<String>())
}

fn game(players: usize, frames: u8, is_manual: bool, seed: u64) -> State {
    let names = (0..players).map(|player| player.to_string()).collect();
    State::new(Setup { names, frames, is_manual }, &mut test_dice(seed))
}

/// Clears the pins often, since that is where scoring is hard.
fn any_ball(next: Next, dice: &mut Dice) -> Move {
    Move::Record(Ball::Pins(dice.below(usize::from(next.standing) + 5).min(next.standing.into())))
}

#[test]
fn every_tenth_frame_agrees_with_the_naive_scorer() {
    let mut tenths = Vec::new();
    for (first, second) in (0..=11).flat_map(|first| (0..=11).map(move |second| (first, second))) {
        tenths.push(vec![first, second]);
        tenths.extend((0..=11).map(|third| vec![first, second, third]));
    }
    assert_eq!(tenths.iter().filter(|tenth| is_whole_tenth(tenth)).count(), 241);
    for opening in [vec![10; 9], vec![5; 18], vec![0; 18]] {
        for tenth in &tenths {
            let balls = [opening.as_slice(), tenth].concat();
            let complete = score(&balls).ok().filter(|sheet| sheet.next.is_none());
            assert_eq!(complete.as_ref().map(totals), is_whole_tenth(tenth).then(|| naive_totals(&balls)), "{balls:?}");
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded_cases() })]

    #[test]
    fn totals_once_shown_are_final_and_marks_read_back(seed: u64) {
        let (mut game, mut dice) = (game(1, FRAMES, true, 0), test_dice(seed));
        while let Some((_, next)) = game.view().up {
            game.apply(any_ball(next, &mut dice), &mut dice).unwrap();
        }
        let balls = &game.players[0].balls;
        let truth = naive_totals(balls);
        prop_assert_eq!(&totals(&score(balls).unwrap()), &truth);
        for bowled in 0..=balls.len() {
            let sheet = score(&balls[..bowled]).unwrap();
            prop_assert!(totals(&sheet).iter().zip(&truth).all(|(shown, total)| shown.is_none() || shown == total));
            let marks: String = sheet.frames.iter().flat_map(|frame| &frame.marks).map(|mark| mark.to_string()).collect();
            prop_assert_eq!(written::score_marks(&marks), Ok(sheet));
        }
    }

    #[test]
    fn undo_takes_back_exactly_the_last_ball(players in 1..=6_usize, frames in 1..=FRAMES, seed: u64) {
        let (mut game, mut dice) = (game(players, frames, true, 0), test_dice(seed));
        let mut history = Vec::new();
        while let Some((_, next)) = game.view().up {
            history.push(game.clone());
            game.apply(any_ball(next, &mut dice), &mut dice).unwrap();
        }
        game = history.pop().unwrap();
        while let Some(earlier) = history.pop() {
            game.apply(Move::Undo, &mut dice).unwrap();
            prop_assert_eq!(&game, &earlier);
        }
        prop_assert_eq!(game.apply(Move::Undo, &mut dice), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn the_picture_of_the_pins_agrees_with_the_scoreboard(players in 1..=3_usize, frames in 1..=FRAMES, seed: u64) {
        let (mut game, mut dice) = (game(players, frames, false, seed), test_dice(seed));
        while let View { up: Some((_, next)), rack, .. } = game.view() {
            prop_assert_eq!(rack.map(Rack::count), Some(next.standing));
            let throw = Throw { aim: dice.between(-9..=9) as i8, power: *dice.pick(Power::ALL).unwrap() };
            game.apply(Move::Roll(throw), &mut dice).unwrap();
        }
        prop_assert!(game.view().final_score().unwrap() <= 30 * u32::from(frames));
    }
}

#[test]
fn ten_pins_after_a_gutter_ball_are_a_spare() {
    let marks = |text| written::score_marks(text).unwrap().frames.pop().unwrap().marks;
    assert_eq!(marks("XXXXXXXXX X 0 10"), [Mark::Strike, Mark::Pins(0), Mark::Spare]);
    assert_eq!(written::score_marks("-X"), Err(Refusal::LateStrike { frame: 1 }));
}

#[test]
fn a_plain_first_ball_can_fell_any_number_of_pins() {
    let mut seen = [false; 11];
    for seed in 0..3_000 {
        let mut game = game(1, FRAMES, false, seed);
        game.apply(Move::Roll(Throw { aim: 0, power: Power::Normal }), &mut test_dice(seed + 5_000)).unwrap();
        seen[usize::from(game.players[0].balls[0])] = true;
    }
    assert_eq!(seen, [true; 11]);
}

#[test]
fn a_rolled_game_cannot_be_typed_in_or_undone() {
    let mut game = game(1, FRAMES, false, 0);
    for cheat in [Move::Record(Ball::Strike), Move::Undo] {
        assert_eq!(game.apply(cheat, &mut test_dice(0)), Err(Refusal::WrongKindOfBall));
    }
}
