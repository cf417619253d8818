//! What each front end draws in its own way.

use crate::games;
use crate::room::battle::Health;
use crate::room::challenge::{codebreaker, grille, maze, nonogram, switches};
use crate::room::pad::Pad;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Figure {
    /// The monster, then the player if it fights back.
    Health(Vec<Fighter>),
    /// What one throw or attack did to somebody's health.
    Blow {
        is_on_player: bool,
        change: i32,
    },
    Lights(switches::View),
    Guesses(codebreaker::View),
    Nonogram(nonogram::View),
    /// With its card, once that is found.
    Grille(grille::Block, Option<grille::Card>),
    /// A grille's, where it is found.
    Card(grille::Card),
    Maze(maze::View),
    /// The letters that a cipher's shift moves along.
    Alphabet(String),
    /// What is to be put in order: the label that is typed for each, and its name.
    Items(Vec<(String, String)>),
    /// What some are to be picked of, labelled likewise.
    Selection(Vec<(String, String)>),
    Matching {
        prompts: Vec<String>,
        partners: Vec<(String, String)>,
    },
    /// A lock's keys: the letter and the name of each.
    Pad(Pad, Vec<(String, String)>),
    Picture(super::Illustration),
    /// An arcade game that waits for a move.
    Game(games::View),
    /// One move of an arcade game, and where it led.
    Played(Vec<games::Event>, games::View),
    /// Bowling's scores, for line mode to set in columns. The others draw them with the game.
    Scores(Vec<(String, games::bowling::Sheet)>),
    /// A heading, and a text to copy out of the game.
    Share(String, String),
    /// A heading, and the figures of an escape.
    Escape(String, Vec<String>),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Fighter {
    pub(crate) name: String,
    pub(crate) health: Health,
}

impl Fighter {
    pub(crate) fn is_low(&self) -> bool {
        self.health.left.saturating_mul(3) <= self.health.full
    }

    pub(crate) fn points(&self) -> String {
        format!("HP {}/{}", self.health.left, self.health.full)
    }
}
