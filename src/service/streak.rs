//! Days in a row on which a member escaped the daily room, and what they earn.

use super::session::Action;
use super::{Receipt, Result};
use crate::domain::{Day, Reason, StandardGrade, tariff};
use crate::repository::runs;

/// The unbroken days that end on `last`.
pub(super) fn ending_on(action: &Action, last: Day) -> Result<u32> {
    let escaped = runs::days_escaped(action.tx, action.member.id, last)?;
    let calendar = std::iter::successors(Some(last), |day| Some(day.previous()));
    Ok(escaped.into_iter().zip(calendar).take_while(|(escaped, day)| escaped == day).fold(0, |days, _| days + 1))
}

/// Pays for escaping `day`'s room, and returns the streak with that day in it.
pub(super) fn reward(action: &mut Action, day: Day) -> Result<(u32, Vec<Receipt>)> {
    let streak = ending_on(action, day.previous())? + 1;
    let prize =
        action.pay_once(tariff::daily_prize(streak), Reason::DailyPrize, &day.to_string(), &format!("daily:{day}"))?;
    let feat = if streak >= tariff::FULL_STREAK { action.collect(StandardGrade::EarlyBird.into())? } else { None };
    Ok((streak, [prize].into_iter().chain(feat).collect()))
}
