//! Buying things for the bonus stage, and packing them. Only a climb ever reads what is kept here.

use super::session::Action;
use super::{Barrier, Receipt, Refusal, Result, Session};
use crate::domain::{Gear, Money, Reason, tariff};
use crate::repository::gear;

/// How one thing stands for a member.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Holding {
    Packed,
    Spare,
    OnSale { price: Money, short: Money },
}

/// Everything there is, in the shop's order.
pub(crate) fn holdings(session: &Session) -> Result<Vec<(Gear, Holding)>> {
    session.read(all)
}

/// It is the member's for good, and is packed if there is room.
pub(crate) fn buy(session: &Session, wanted: Gear) -> Result<(Receipt, Holding)> {
    session.write(|action| {
        let Holding::OnSale { price, short } = holding(action, wanted)? else { return Err(Refusal::GearOwned.into()) };
        if short > Money::ZERO {
            return Err(Refusal::from(Barrier::TooPoor(short)).into());
        }
        let receipt = action.pay(price.negated(), Reason::Shop, wanted.keyword())?;
        gear::put(action.tx, action.member.id, wanted, has_room(action)?)?;
        Ok((receipt, holding(action, wanted)?))
    })
}

/// For the next climb: one that is under way keeps the bag that it set out with.
pub(crate) fn pack(session: &Session, chosen: Gear, is_packed: bool) -> Result<()> {
    session.write(|action| match holding(action, chosen)? {
        Holding::OnSale { .. } => Err(Refusal::GearNotOwned.into()),
        Holding::Spare if is_packed && !has_room(action)? => Err(Refusal::BagFull.into()),
        Holding::Packed | Holding::Spare => Ok(gear::put(action.tx, action.member.id, chosen, is_packed)?),
    })
}

pub(super) fn packed(action: &Action) -> Result<Vec<Gear>> {
    Ok(all(action)?.into_iter().filter(|(_, held)| *held == Holding::Packed).map(|(gear, _)| gear).collect())
}

fn has_room(action: &Action) -> Result<bool> {
    Ok(packed(action)?.len() < Gear::BAG_SIZE)
}

fn holding(action: &Action, wanted: Gear) -> Result<Holding> {
    Ok(holding_among(&gear::of(action.tx, action.member.id)?, wanted, action.member.money))
}

fn all(action: &Action) -> Result<Vec<(Gear, Holding)>> {
    let rows = gear::of(action.tx, action.member.id)?;
    Ok(Gear::ALL.iter().map(|&gear| (gear, holding_among(&rows, gear, action.member.money))).collect())
}

fn holding_among(rows: &[(Gear, bool)], wanted: Gear, balance: Money) -> Holding {
    let stored = rows.iter().find(|(gear, _)| *gear == wanted).map(|(_, is_packed)| *is_packed);
    match (stored, tariff::gear_price(wanted)) {
        (None, Some(price)) => Holding::OnSale { price, short: price.saturating_sub(balance).max(Money::ZERO) },
        _ if stored.unwrap_or(Gear::FIRST_BAG.contains(&wanted)) => Holding::Packed,
        _ => Holding::Spare,
    }
}
