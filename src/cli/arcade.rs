//! The arcade without an account. These commands touch no database.

mod score;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Subcommand};

use super::context::{CommandError, Context};
use super::help;
use crate::domain::Seed;
use crate::games::Setup;
use crate::games::cards::{self, Strength};
use crate::screen;
use crate::service::account;
use crate::service::arcade::Mode;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Race cars that you name
    #[command(after_help = "\
Examples:
  escape-room race
  printf 'zoom,dash,jun\\n5\\n' | escape-room race --seed 7")]
    Race(Luck),
    /// Play card match: alone, with a friend or against the computer
    #[command(after_help = "\
Examples:
  escape-room cards
  escape-room cards --players 2
  escape-room cards --computer hard --seed 7
  escape-room cards --window")]
    Cards {
        #[command(flatten)]
        luck: Luck,
        /// How many people share the keyboard
        #[arg(long, value_name = "1|2", default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=2))]
        players: u8,
        /// Play against the computer
        #[arg(long, value_name = "STRENGTH", ignore_case = true, value_parser = strength_parser())]
        computer: Option<Strength>,
        /// Play in a desktop window (needs a build with the `gui` feature)
        #[arg(long)]
        window: bool,
    },
    /// Bowl with up to six players, or keep the score of a real game
    #[command(after_help = "\
Examples:
  escape-room bowling
  escape-room bowling --manual
  escape-room bowling score X 7/ 9- X -8 8/ -6 X X X81")]
    Bowling {
        #[command(flatten)]
        luck: Luck,
        /// Type each ball of a real game instead of rolling it
        #[arg(long)]
        manual: bool,
        #[command(subcommand)]
        command: Option<score::Command>,
    },
}

#[derive(Args)]
pub(super) struct Luck {
    /// The same number and the same moves give the same game
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub(super) fn run(context: &Context, command: Command) -> Result<(), CommandError> {
    let wants_window = matches!(command, Command::Cards { window: true, .. });
    let (luck, mode, setup) = match command {
        Command::Race(luck) => (luck, Mode::Race.for_guest(), None),
        Command::Cards { players: 2, computer: Some(_), .. } => {
            help::exit_on_conflict(context.language(), &t!(context.language(), "usage-computer-plays-one"))
        }
        Command::Cards { luck, computer: Some(strength), .. } => {
            (luck, Mode::Versus, Some(Setup::Cards(cards::Setup::Computer(strength))))
        }
        Command::Cards { luck, players, .. } => (luck, if players == 1 { Mode::Cards } else { Mode::Duel }, None),
        Command::Bowling { command: Some(command), .. } => return score::run(context.language(), command),
        Command::Bowling { luck, manual, .. } => {
            (luck, if manual { Mode::Scorecard } else { Mode::Bowling.for_guest() }, None)
        }
    };
    let seed = luck.seed.map_or_else(Seed::fresh, Seed::from_number);
    if wants_window {
        return open_window(context, mode, setup, seed);
    }
    context.play(|medium| {
        let mut cx = screen::Context::for_one_game(account::guest("guest")?, seed, medium, context.language());
        let reply = screen::arcade::visit(&mut cx, mode, setup)?;
        Ok((cx, reply))
    })
}

#[cfg(feature = "gui")]
fn open_window(context: &Context, mode: Mode, setup: Option<Setup>, seed: Seed) -> Result<(), CommandError> {
    use crate::window::{self, Opening};

    let strength = if let Some(Setup::Cards(cards::Setup::Computer(strength))) = setup { Some(strength) } else { None };
    let opening = Opening { mode, strength, seed, language: context.language() };
    window::open(&account::guest("guest")?, opening).map_err(CommandError::Refused)
}

#[cfg(not(feature = "gui"))]
fn open_window(context: &Context, _: Mode, _: Option<Setup>, _: Seed) -> Result<(), CommandError> {
    Err(CommandError::Refused(t!(context.language(), "window-not-built")))
}

fn strength_parser() -> impl TypedValueParser<Value = Strength> {
    PossibleValuesParser::new(Strength::ALL.iter().map(|strength| strength.keyword()))
        .try_map(|keyword| Strength::from_keyword(&keyword.to_ascii_lowercase()).ok_or("unknown strength"))
}
