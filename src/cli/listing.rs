//! `members` and `hall`.

use serde_json::{Value, json};

use super::context::{CommandError, Context};
use super::export::{self, ListOptions};
use crate::domain::Language;
use crate::domain::{Board, Mark};
use crate::screen;
use crate::screen::Table;
use crate::service::hall::{self, Sink};
use crate::service::{Backend, Honoured, Member, Standing};

/// One listing, in both its forms.
struct Listing<'a, T> {
    fields: &'static [&'static str],
    values: fn(&T) -> Vec<Value>,
    table: &'a dyn Fn(&[T]) -> Table,
    if_empty: String,
}

pub(super) fn members(context: &Context, options: &ListOptions) -> Result<(), CommandError> {
    let backend = context.backend()?;
    let listing: Listing<Member> = Listing {
        fields: &["id", "grade", "money", "joined_at"],
        values: |Member { login, grade, money, joined_at, .. }| {
            vec![json!(login.as_str()), json!(grade.keyword()), json!(money), json!(joined_at.rfc3339())]
        },
        table: &|rows| screen::members::table(context.language(), rows),
        if_empty: t!(context.language(), "hall-no-members"),
    };
    listing.print(context.language(), options, |most, visit| hall::each_member(&backend, most, visit))
}

pub(super) fn hall(context: &Context, board: Option<&str>, options: &ListOptions) -> Result<(), CommandError> {
    let backend = context.backend()?;
    if let Some(keyword) = board {
        return self::board(context.language(), &backend, &hall::board_named(&backend, keyword)?, options);
    }
    let listing: Listing<Honoured> = Listing {
        fields: &["id", "escaped_at"],
        values: |honour| vec![json!(honour.login.as_str()), json!(honour.escaped_at.rfc3339())],
        table: &|rows| screen::hall::honoured_table(context.language(), rows),
        if_empty: t!(context.language(), "hall-nobody-escaped"),
    };
    listing.print(context.language(), options, |most, visit| hall::each_honoured(&backend, most, visit))
}

fn board(language: Language, backend: &Backend, board: &Board, options: &ListOptions) -> Result<(), CommandError> {
    let listing = Listing {
        fields: match board {
            Board::Room(_) | Board::Daily(_) => &["rank", "id", "slips", "seconds", "achieved_at"],
            Board::Race => &["rank", "id", "wins", "achieved_at"],
            Board::Cards => &["rank", "id", "tries", "misses", "achieved_at"],
            Board::Bowling => &["rank", "id", "score", "achieved_at"],
            Board::Money => &["rank", "id", "money"],
            Board::Ladder => &["rank", "id", "rung", "hp", "achieved_at"],
        },
        values: standing_values,
        table: &|standings| screen::hall::board_table(language, board, standings),
        if_empty: t!(language, "hall-board-empty"),
    };
    listing.print(language, options, |most, visit| hall::each_standing(backend, board, most, visit))?;
    if options.is_table()
        && let Some(debtors) = screen::hall::debtors_table(language, backend, board)?
    {
        export::print_line(&format!("\n{}", t!(language, "hall-deepest")))?;
        export::print_table(&debtors)?;
    }
    Ok(())
}

fn standing_values(standing: &Standing) -> Vec<Value> {
    let mut values = vec![json!(standing.rank), json!(standing.login.as_str())];
    values.extend(match standing.mark {
        Mark::Escape { slips, time } => vec![json!(slips), json!(time.as_millis() as f64 / 1_000.0)],
        Mark::Cards { tries, misses } => vec![json!(tries), json!(misses)],
        Mark::Race { wins: figure } | Mark::Bowling { score: figure } => vec![json!(figure)],
        Mark::Money(balance) => vec![json!(balance)],
        Mark::Ladder { rung, hp } => vec![json!(rung.0), json!(hp)],
    });
    values.extend(standing.achieved_at.map(|moment| json!(moment.rfc3339())));
    values
}

impl<T> Listing<'_, T> {
    fn print(
        &self,
        language: Language,
        options: &ListOptions,
        list: impl FnOnce(Option<usize>, Sink<T, CommandError>) -> Result<(), CommandError>,
    ) -> Result<(), CommandError> {
        if let Some(mut export) = options.export(self.fields)? {
            list(options.limit, &mut |row| Ok(export.row(&(self.values)(&row))?))?;
            return Ok(export.finish()?);
        }
        let most = options.limit.unwrap_or(super::export::TABLE_ROWS);
        let mut rows = Vec::new();
        list(Some(most.saturating_add(1)), &mut |row| {
            rows.push(row);
            Ok(())
        })?;
        if rows.is_empty() {
            return Ok(export::print_line(&self.if_empty)?);
        }
        export::print_table(&(self.table)(&rows[..most.min(rows.len())]))?;
        if rows.len() > most && options.limit.is_none() {
            export::print_line(&t!(language, "hall-more-rows", shown = most))?;
        }
        Ok(())
    }
}
