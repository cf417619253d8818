//! The one place where money moves and grades change hands.

use super::session::Action;
use super::{Entry, Refusal, Result};
use crate::domain::{Grade, Money, Reason};
use crate::repository::{grades, ledger, members, settings};

/// What an action did to a member's money or grades, for the screen to report.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) enum Receipt {
    Moved {
        amount: Money,
        reason: Reason,
        balance: Money,
    },
    /// A once-only reward that this member has had before.
    AlreadyPaid(Money),
    Wearing(Grade),
    /// Added to the collection without being put on.
    Collected(Grade),
}

impl Action<'_> {
    /// What may still be won today under a daily cap.
    pub(super) fn left_today(&self, reason: Reason, cap: Money) -> Result<Money> {
        let today = settings::calendar(self.tx)?.today(self.now);
        let won = ledger::total_since(self.tx, self.member.id, reason, today.time.start)?;
        Ok(cap.saturating_sub(won).max(Money::ZERO))
    }

    /// A fee or loss is a negative amount, and may take the balance below zero.
    pub(super) fn pay(&mut self, amount: Money, reason: Reason, subject: &str) -> Result<Receipt> {
        self.move_money(amount, reason, subject, None)
    }

    /// Pays only if this member has never been paid under `key`.
    pub(super) fn pay_once(&mut self, amount: Money, reason: Reason, subject: &str, key: &str) -> Result<Receipt> {
        self.move_money(amount, reason, subject, Some(key))
    }

    /// Puts on a grade that the member chose or earned. None if it was on already.
    pub(super) fn wear(&mut self, grade: Grade) -> Result<Option<Receipt>> {
        self.put_on(grade, true)
    }

    /// Puts on a grade that the member did not ask for.
    pub(super) fn confer(&mut self, grade: Grade) -> Result<Option<Receipt>> {
        self.put_on(grade, false)
    }

    /// For the grade of a wrong answer, which never pushes off one that was chosen or earned.
    pub(super) fn brand(&mut self, grade: Grade) -> Result<Option<Receipt>> {
        if members::wears_own_grade(self.tx, self.member.id)? { self.collect(grade) } else { self.confer(grade) }
    }

    /// For feats, which leave the worn grade alone. None if the member has it already.
    pub(super) fn collect(&mut self, grade: Grade) -> Result<Option<Receipt>> {
        Ok(grades::collect(self.tx, self.member.id, &grade, self.now)?.then_some(Receipt::Collected(grade)))
    }

    fn put_on(&mut self, grade: Grade, is_own: bool) -> Result<Option<Receipt>> {
        grades::collect(self.tx, self.member.id, &grade, self.now)?;
        members::set_grade(self.tx, self.member.id, &grade, is_own)?;
        let before = std::mem::replace(&mut self.member.grade, grade.clone());
        Ok((before.keyword() != grade.keyword()).then_some(Receipt::Wearing(grade)))
    }

    fn move_money(&mut self, amount: Money, reason: Reason, subject: &str, once_key: Option<&str>) -> Result<Receipt> {
        let balance = self.member.money.checked_add(amount).ok_or(Refusal::BalanceOverflow)?;
        let entry = Entry { amount, reason, subject: subject.to_owned(), at: self.now };
        if !ledger::append(self.tx, self.member.id, &entry, once_key, balance)? {
            return Ok(Receipt::AlreadyPaid(amount));
        }
        self.member.money = balance;
        Ok(Receipt::Moved { amount, reason, balance })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::testing::{World, refusal};

    #[test]
    fn a_once_only_reward_pays_once() {
        let session = World::new().member("mina");
        let pay = || session.write(|action| action.pay_once(Money::won(5), Reason::Story, "room", "key")).unwrap();
        assert_eq!(pay(), Receipt::Moved { amount: Money::won(5), reason: Reason::Story, balance: Money::won(1_005) });
        assert_eq!(pay(), Receipt::AlreadyPaid(Money::won(5)));
        assert_eq!(session.member().unwrap().money, Money::won(1_005));
    }

    #[test]
    fn an_overflow_undoes_the_whole_action() {
        let session = World::new().member("mina");
        let outcome = session.write(|action| {
            action.pay(Money::won(1), Reason::Story, "")?;
            action.pay(Money::won(i64::MAX), Reason::Story, "")
        });
        assert_eq!(refusal(outcome), Refusal::BalanceOverflow);
        assert_eq!(session.member().unwrap().money, Money::won(1_000));
    }
}
