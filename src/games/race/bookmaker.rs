//! The odds on the fixed field. They are mean on every car but one, so a player who weighs chance
//! against payout earns, and one who picks blindly loses.

use std::ops::RangeInclusive;

use super::{DRAWS, LEAST_TO_MOVE, Odds};
use crate::domain::Dice;

/// What a bet returns on average, in percent of the stake.
const MEAN_RETURN: RangeInclusive<i64> = 50..=70;
const GENEROUS_RETURN: RangeInclusive<i64> = 150..=200;
/// A win always pays more than the stake.
const LEAST_TENTHS: u16 = 11;

pub(super) fn quote(head_starts: &[u16], rounds: u16, dice: &mut Dice) -> Vec<Odds> {
    let bargain = dice.below(head_starts.len());
    let steps = step_chances(rounds);
    let quote_car = |car: usize| -> Odds {
        let percent = 100.0 * win_chance(car, head_starts, &steps);
        let returned = dice.between(if car == bargain { GENEROUS_RETURN } else { MEAN_RETURN });
        let tenths = 10.0 * returned as f64 / percent;
        Odds { chance_percent: percent.round() as u16, pays_tenths: (tenths.round() as u16).max(LEAST_TENTHS) }
    };
    (0..head_starts.len()).map(quote_car).collect()
}

/// The chance of making exactly 0, 1, 2... steps.
fn step_chances(rounds: u16) -> Vec<f64> {
    let stays = LEAST_TO_MOVE as f64 / DRAWS as f64;
    (0..rounds).fold(vec![1.0], |before: Vec<f64>, _| {
        let (stayed, moved) = (before.iter().chain(&[0.0]), [0.0].iter().chain(&before));
        stayed.zip(moved).map(|(same, one_less)| same * stays + one_less * (1.0 - stays)).collect()
    })
}

/// The chance that no other car ends further on. [`place_chance`] may round differently, and a seed's odds must stay.
fn win_chance(car: usize, head_starts: &[u16], steps: &[f64]) -> f64 {
    let own_start = head_starts.get(car).copied().map_or(0, usize::from);
    let none_beyond = |finish: usize| -> f64 {
        let rivals = head_starts.iter().enumerate().filter(|&(other, _)| other != car);
        rivals.map(|(_, &start)| steps.iter().take((finish + 1).saturating_sub(start.into())).sum::<f64>()).product()
    };
    steps.iter().enumerate().map(|(made, chance)| chance * none_beyond(own_start + made)).sum()
}

/// The chance that fewer than `place` other cars end further on.
pub(super) fn place_chance(car: usize, place: usize, head_starts: &[u16], rounds: u16) -> f64 {
    let (steps, own_start) = (step_chances(rounds), head_starts.get(car).copied().map_or(0, usize::from));
    let few_beyond = |finish: usize| -> f64 {
        let rivals = head_starts.iter().enumerate().filter(|&(other, _)| other != car);
        let beyond = rivals.map(|(_, &start)| steps.iter().skip((finish + 1).saturating_sub(start.into())).sum());
        count_chances(beyond).iter().take(place).sum()
    };
    steps.iter().enumerate().map(|(made, chance)| chance * few_beyond(own_start + made)).sum()
}

/// The chance that exactly 0, 1, 2... of these independent events happen.
fn count_chances(events: impl Iterator<Item = f64>) -> Vec<f64> {
    events.fold(vec![1.0], |before: Vec<f64>, chance| {
        let (same, one_less) = (before.iter().chain(&[0.0]), [0.0].iter().chain(&before));
        same.zip(one_less).map(|(same, one_less)| same * (1.0 - chance) + one_less * chance).collect()
    })
}
