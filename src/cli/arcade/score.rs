//! `bowling score`: the score of a game that was written down.

use std::env;
use std::io::{self, Write};

use clap::{Parser, Subcommand};

use crate::cli::context::{CommandError, language_parser};
use crate::cli::help;
use crate::domain::Language;
use crate::games::bowling::{Refusal, Sheet, written};
use crate::screen::errors;

/// Both the end of the options and a frame of two gutter balls.
const DASHES: &str = "--";

#[derive(Subcommand)]
pub(in crate::cli) enum Command {
    /// Score a written game, finished or not
    #[command(after_help = "\
Examples:
  escape-room bowling score X 7/ 9- X -8 8/ -6 X X X81
  escape-room bowling score --json '-- 9/ X'
  escape-room bowling score --pins 10,7,3,9,0")]
    Score {
        /// Print one object: frames, total and complete
        #[arg(long)]
        json: bool,
        /// The pins felled by each ball, as plain numbers
        #[arg(long, value_name = "N,N,...", allow_hyphen_values = true, conflicts_with = "marks")]
        pins: Option<String>,
        /// X for a strike, / for a spare, - for a miss, F for a foul, or a digit
        #[arg(allow_hyphen_values = true, required_unless_present = "pins")]
        marks: Vec<String>,
    },
}

/// Options that follow the marks. Since a mark may start with a dash, clap takes them for marks.
#[derive(Parser)]
#[command(name = "escape-room bowling score MARKS...", no_binary_name = true, about = None)]
struct Trailing {
    #[arg(long)]
    json: bool,
    #[arg(long, ignore_case = true, value_parser = language_parser())]
    lang: Option<Language>,
    #[arg(long = "db", value_name = "FILE")]
    _db: Option<String>,
    #[arg(long = "plain")]
    _plain: bool,
    #[arg(long = "hosted")]
    _hosted: bool,
}

pub(super) fn run(language: Language, Command::Score { json, pins, mut marks }: Command) -> Result<(), CommandError> {
    let is_option = |word: &String| {
        word.starts_with(DASHES) && word.contains(|letter: char| letter.is_ascii_lowercase() && !"xf".contains(letter))
    };
    let options = marks.split_off(marks.iter().position(is_option).unwrap_or(marks.len()));
    let trailing = help::parse_rest::<Trailing>(&["bowling", "score"], options);
    let language = trailing.lang.unwrap_or(language);
    let sheet = pins
        .map_or_else(|| score_marks(&marks), |pins| written::score_pins(&pins))
        .map_err(|refusal| CommandError::Refused(errors::games::refusal(language, &refusal.into())))?;
    let (total, is_complete) = (sheet.total(), sheet.next.is_none());
    let text = if json || trailing.json {
        let frames: Vec<Option<u32>> = sheet.frames.iter().map(|frame| frame.total).collect();
        serde_json::json!({ "frames": frames, "total": total, "complete": is_complete }).to_string()
    } else {
        let result = if is_complete {
            t!(language, "bowling-total", total = total)
        } else {
            t!(language, "bowling-so-far", total = total)
        };
        format!("{}\n{result}", crate::terminal::plain_scoreboard(&[(String::new(), sheet)]).join("\n"))
    };
    Ok(writeln!(io::stdout(), "{text}")?)
}

/// clap drops a leading `--`. It is put back as a frame if the game is complete only with it.
fn score_marks(marks: &[String]) -> Result<Sheet, Refusal> {
    let text = marks.join(" ");
    let sheet = written::score_marks(&text)?;
    let was_dropped =
        env::args_os().filter(|word| word == DASHES).count() > marks.iter().filter(|word| *word == DASHES).count();
    let restored = written::score_marks(&format!("{DASHES} {text}")).ok();
    Ok(restored.filter(|restored| was_dropped && restored.next.is_none()).unwrap_or(sheet))
}
