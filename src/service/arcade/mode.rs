//! The ways to play. A member can have one unfinished game of each.

use crate::domain::{Board, Money, keywords, tariff};
use crate::games::{Setup, bowling, cards, names, race};

keywords! {
    enum Mode {
        /// Backing one car of the fixed field.
        Race = "race",
        /// Card match alone.
        Cards = "cards",
        /// A full game of bowling alone.
        Bowling = "bowling",
        /// Card match against the computer.
        Versus = "versus",
        /// A race of named cars.
        Derby = "derby",
        /// Card match for two at one keyboard.
        Duel = "duel",
        /// Bowling with friends.
        Party = "party",
        /// Keeping the score of a real game of bowling.
        Scorecard = "scorecard",
    }
}

impl Mode {
    /// What a guest is offered, and what each then is: with nothing to stake, they name the cars and the bowlers.
    pub(crate) const FOR_GUESTS: [(Self, Self); 6] = [
        (Self::Race, Self::Derby),
        (Self::Cards, Self::Cards),
        (Self::Bowling, Self::Party),
        (Self::Versus, Self::Versus),
        (Self::Duel, Self::Duel),
        (Self::Scorecard, Self::Scorecard),
    ];

    pub(crate) fn for_guest(self) -> Self {
        Self::FOR_GUESTS.iter().find(|(listed, _)| *listed == self).map_or(self, |(_, played)| *played)
    }

    pub(crate) fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Race(race::Setup::Field) => Self::Race,
            Setup::Race(race::Setup::Named { .. }) => Self::Derby,
            Setup::Cards(cards::Setup::Alone) => Self::Cards,
            Setup::Cards(cards::Setup::Computer(_)) => Self::Versus,
            Setup::Cards(cards::Setup::TwoPlayers(_)) => Self::Duel,
            Setup::Bowling(setup) if setup.is_manual => Self::Scorecard,
            Setup::Bowling(setup) if setup.names.len() == 1 && setup.frames == bowling::FRAMES => Self::Bowling,
            Setup::Bowling(_) => Self::Party,
        }
    }

    /// Who may bowl. A member who bowls alone plays for stakes, which is another mode.
    pub(crate) fn bowlers(self, is_guest: bool) -> names::Rules {
        let least = if self == Self::Party && !is_guest { 2 } else { 1 };
        names::Rules { count: least..=*bowling::NAMES.count.end(), ..bowling::NAMES }
    }

    /// The stakes, as long as there is anything left to win today.
    pub(super) fn fee(self, prizes_left: Money) -> Option<(Board, Money)> {
        self.stakes().filter(|_| prizes_left > Money::ZERO)
    }

    /// The game's board and its fee. None where a player could arrange the result.
    pub(super) fn stakes(self) -> Option<(Board, Money)> {
        match self {
            Self::Race => Some((Board::Race, tariff::RACE_FEE)),
            Self::Cards | Self::Versus => Some((Board::Cards, tariff::CARDS_FEE)),
            Self::Bowling => Some((Board::Bowling, tariff::BOWLING_FEE)),
            Self::Derby | Self::Duel | Self::Party | Self::Scorecard => None,
        }
    }
}
