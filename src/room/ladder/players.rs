//! Simulated climbers. Each chooses from a `View` alone.

use super::{BoutView, Effect, Foe, Move, Nature, Outcome, Sighting, Situation, State, Throw, View};
use crate::domain::{Dice, Gear, Money, Seed, Turn};

/// The HP that a point of damage dealt is reckoned to save later.
const WORTH_OF_DAMAGE: f64 = 0.7;
/// What a throw from the bag must gain, since it will be missed further up.
const WORTH_OF_KEEPING: f64 = 12.0;
const BLOW_WORTH_A_LID: i32 = 14;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Climber {
    /// Any move that is offered.
    Random,
    /// Any throw that halves the coming attack.
    Matcher,
    /// The throw that should do the most damage, whatever is coming.
    Slugger,
    /// Weighs the one against the other, but ignores rumours.
    Deaf,
    Careful,
}

impl Climber {
    /// Never stops. All but the random one use the bag's aids alike.
    pub(crate) fn choose(self, view: &View, whim: &mut Dice) -> Move {
        match &view.situation {
            Situation::Gateau(_) | Situation::Over(_) => Move::Flurry,
            Situation::Landing { find: None, .. } => Move::Rest,
            Situation::Landing { next, rest, find: Some(find) } => {
                let takes = match (self, Effect::of(*find)) {
                    (Self::Random, _) => whim.below(2) == 0,
                    (Self::Careful | Self::Deaf, Effect::Thrown(shot)) => {
                        let suspects = self.narrow(&Nature::all(), next);
                        mean(&suspects, |nature| nature.reaction(shot.qualities).damage(shot.damage).into()) > 38.0
                    }
                    _ => false,
                };
                if takes || *rest < 8 { Move::Take } else { Move::Rest }
            }
            Situation::Bout { bout, aids } => {
                let throw = self.throw(view, bout, whim);
                let is_wanted = |gear: &&Gear| match Effect::of(**gear) {
                    _ if self == Self::Random => whim.below(4) == 0,
                    Effect::Heals(amount) => {
                        view.player.left + amount <= view.player.full || throw.takes >= view.player.left
                    }
                    Effect::Shields => throw.takes >= BLOW_WORTH_A_LID.min(view.player.left),
                    Effect::Mauls => view.won.0 >= 5 && bout.monster.health.left > 60,
                    Effect::Reveals | Effect::Thrown(_) | Effect::Pads(_) | Effect::Cushions => true,
                };
                aids.iter().find(is_wanted).map_or(throw.chosen, |gear| Move::Use(*gear))
            }
        }
    }

    /// Plays a whole climb, and shows `watch` each state with the move made on it.
    pub(crate) fn climb(self, bag: &[Gear], number: u64, mut watch: impl FnMut(&State, Move)) -> Outcome {
        let seed = Seed::from_number(number);
        let (mut turn, mut whim) = (Turn::default(), Dice::new(seed.derive(b"whim"), Turn::default()));
        let mut state = State::new(bag.to_vec(), &mut Dice::new(seed, turn));
        loop {
            let view = state.view();
            if let Some(outcome) = view.outcome() {
                return outcome;
            }
            let chosen = self.choose(&view, &mut whim);
            watch(&state, chosen);
            turn = turn.next();
            state.apply(chosen, Money::won(1_000), &mut Dice::new(seed, turn)).unwrap();
        }
    }

    fn throw<'a>(self, view: &View, bout: &'a BoutView, whim: &mut Dice) -> &'a Throw {
        let suspects = self.narrow(&bout.suspects, &bout.monster);
        let worth = |throw: &Throw| {
            let outcome = |nature: Nature| {
                let (damage, left) =
                    (nature.reaction(throw.shot.qualities).damage(throw.shot.damage), bout.monster.health.left);
                if self == Self::Slugger {
                    f64::from(damage)
                } else if damage > left {
                    WORTH_OF_DAMAGE * f64::from(left + 8)
                } else if throw.takes >= view.player.left {
                    -99.0
                } else {
                    WORTH_OF_DAMAGE * f64::from(damage) - f64::from(throw.takes)
                }
            };
            let is_missed_later = matches!(throw.chosen, Move::Use(_)) && bout.monster.foe != Foe::TopStep;
            mean(&suspects, outcome) - if is_missed_later { WORTH_OF_KEEPING } else { 0.0 }
        };
        let halves =
            |throw: &&Throw| bout.attack.halved_by.is_some_and(|quality| throw.shot.qualities.contains(&quality));
        let halving: Vec<&Throw> = bout.throws.iter().filter(halves).collect();
        match self {
            Self::Matcher if !halving.is_empty() => whim.pick(&halving).unwrap(),
            Self::Random | Self::Matcher => whim.pick(&bout.throws).unwrap(),
            Self::Slugger | Self::Deaf | Self::Careful => {
                bout.throws.iter().max_by(|one, other| worth(one).total_cmp(&worth(other))).unwrap()
            }
        }
    }

    fn narrow(self, suspects: &[Nature], monster: &Sighting) -> Vec<Nature> {
        suspects.iter().copied().filter(|nature| self == Self::Deaf || fits_rumours(*nature, monster)).collect()
    }
}

/// Read as the monster's habit says that they should be.
pub(super) fn fits_rumours(nature: Nature, Sighting { foe, rumours, .. }: &Sighting) -> bool {
    let truth = if *foe == Foe::Agent { rumours.swapped() } else { *rumours };
    truth.dreads.contains(&nature.fears) && truth.loves.contains(&nature.likes)
}

fn mean(suspects: &[Nature], value: impl Fn(Nature) -> f64) -> f64 {
    suspects.iter().copied().map(value).sum::<f64>() / suspects.len() as f64
}
