//! Money, times and bars, as every screen writes them.

use std::time::Duration;

use console::{Alignment, measure_text_width, pad_str};

use crate::domain::{Money, Timestamp, Zone};

pub(crate) fn won(amount: Money) -> String {
    t!("money-won", amount = amount.to_string())
}

/// With a plus sign on a gain.
pub(crate) fn signed_won(amount: Money) -> String {
    format!("{}{}", if amount > Money::ZERO { "+" } else { "" }, won(amount))
}

pub(crate) fn date(moment: Timestamp) -> String {
    Zone::of_this_machine().date(moment).to_string()
}

pub(crate) fn date_and_time(moment: Timestamp) -> String {
    format!("{} {}", date(moment), Zone::of_this_machine().time(moment))
}

/// `4:05`, or `1:04:05` from an hour up.
pub(crate) fn duration(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3_600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `width` cells, filled in proportion. Anything above nothing fills at least one.
pub(crate) fn bar(part: usize, whole: usize, width: usize) -> String {
    let filled = part.saturating_mul(width).div_ceil(whole.max(1)).min(width);
    "█".repeat(filled) + &"░".repeat(width - filled)
}

/// A menu's labels from a name, a figure and a remark each: in columns where a terminal of this
/// width has room for them, and otherwise run together.
pub(crate) fn menu_columns(rows: &[[String; 3]], width: Option<usize>) -> Vec<String> {
    let widths = [0, 1, 2].map(|column| rows.iter().map(|row| measure_text_width(&row[column])).max().unwrap_or(0));
    let has_columns = width.is_some_and(|width| widths.iter().sum::<usize>() + 8 <= width);
    let label = |[name, figure, remark]: &[String; 3]| -> String {
        if has_columns {
            let name = pad_str(name, widths[0], Alignment::Left, None);
            format!("{name}   {}   {remark}", pad_str(figure, widths[1], Alignment::Right, None))
        } else {
            format!("{name}: {figure} ({remark})")
        }
    };
    rows.iter().map(label).collect()
}
