//! Buying grades. The prices are in `domain::tariff`.

use super::session::Action;
use super::{Barrier, Receipt, Refusal, Result, Session};
use crate::domain::tariff::{self, Goal, Ware};
use crate::domain::{Board, Grade, Money, Reason, RoomId};
use crate::repository::{boards, grades};
use crate::room::builtin;

/// A ware, as it stands for one member.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Offer {
    pub(crate) ware: Ware,
    pub(crate) terms: std::result::Result<Deal, Barrier>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Deal {
    Buy,
    /// It is in the collection, so it costs nothing.
    WearAgain,
}

pub(crate) fn offers(session: &Session) -> Result<Vec<Offer>> {
    session.read(|action| {
        let held = grades::collection(action.tx, action.member.id)?;
        tariff::SHOP.iter().map(|&ware| offer(action, ware, &held)).collect()
    })
}

/// The terms are worked out again here: they may have changed since they were shown.
pub(crate) fn buy(session: &Session, ware: Ware) -> Result<Vec<Receipt>> {
    session.write(|action| {
        let held = grades::collection(action.tx, action.member.id)?;
        let mut receipts = Vec::new();
        if offer(action, ware, &held)?.terms.map_err(Refusal::from)? == Deal::Buy && ware.price != Money::ZERO {
            let grade = ware.grade.keyword();
            receipts.push(action.pay_once(ware.price.negated(), Reason::Shop, grade, &format!("shop:{grade}"))?);
        }
        receipts.extend(action.wear(ware.grade.into())?);
        Ok(receipts)
    })
}

fn offer(action: &Action, ware: Ware, held: &[Grade]) -> Result<Offer> {
    let grade: Grade = ware.grade.into();
    let terms = if action.member.grade == grade {
        Err(Barrier::Worn)
    } else if held.contains(&grade) {
        Ok(Deal::WearAgain)
    } else {
        unmet_goal(action, ware.goal)?.or(unmet_price(action.member.money, ware.price)).map_or(Ok(Deal::Buy), Err)
    };
    Ok(Offer { ware, terms })
}

fn unmet_price(balance: Money, price: Money) -> Option<Barrier> {
    if price < Money::ZERO {
        (balance > price).then(|| Barrier::TooLittleDebt(balance.saturating_sub(price)))
    } else if price == Money::ZERO {
        (balance < price).then_some(Barrier::InDebt)
    } else {
        (balance < price).then(|| Barrier::TooPoor(price.saturating_sub(balance)))
    }
}

fn unmet_goal(action: &Action, goal: Option<Goal>) -> Result<Option<Barrier>> {
    let left = |wanted: usize, among: &[Board]| -> Result<Option<usize>> {
        let mut entered: usize = 0;
        for board in among {
            entered += usize::from(boards::mark_of(action.tx, board, action.member.id)?.is_some());
        }
        Ok((entered < wanted).then(|| wanted - entered))
    };
    Ok(match goal {
        None => None,
        Some(Goal::Arcade) => left(Board::ARCADE.len(), &Board::ARCADE)?.map(Barrier::BoardsLeft),
        Some(Goal::Rooms(wanted)) => {
            let story: Vec<Board> = builtin::CAMPAIGN.iter().map(|room| Board::Room(RoomId::new(room.id))).collect();
            left(wanted, &story)?.map(Barrier::RoomsLeft)
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_price_has_its_exact_edge() {
        let barrier = |balance, price| unmet_price(Money::won(balance), Money::won(price));
        assert_eq!(barrier(900_000, 900_000), None);
        assert_eq!(barrier(899_999, 900_000), Some(Barrier::TooPoor(Money::won(1))));
        assert_eq!(barrier(-1_000_000, -1_000_000), None);
        assert_eq!(barrier(-999_999, -1_000_000), Some(Barrier::TooLittleDebt(Money::won(1))));
        assert_eq!(barrier(0, 0), None);
        assert_eq!(barrier(-1, 0), Some(Barrier::InDebt));
    }
}
