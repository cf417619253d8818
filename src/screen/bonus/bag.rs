//! Packing the bag, and the shop's shelf of things for it.

use super::{BonusPage, Door, Intent, names};
use crate::domain::{Gear, Language, Money, tariff};
use crate::screen::{Act, Block, Context, Entry, Look, Menu, Next, Place, Reply, Scene, Screen, Tone};
use crate::screen::{errors, format, place, receipts};
use crate::service::bag::{self, Holding};
use crate::service::{Barrier, Refusal, Result};

pub(super) fn packing(cx: &Context) -> Result<Screen> {
    let (language, holdings) = (cx.language(), bag::holdings(cx.require_member()?)?);
    let entry = |&(gear, holding): &(Gear, Holding)| {
        let (is_packed, state) = match holding {
            Holding::Packed => (true, t!(language, "battle-packed")),
            Holding::Spare => (false, t!(language, "battle-spare")),
            Holding::OnSale { .. } => return None,
        };
        let entry = Entry::new(gear.keyword(), names::gear(language, gear), Act::Bonus(Intent::Pack(gear, !is_packed)));
        Some(entry.figure(state).remark(names::effect(language, gear)).look(Look::Ware { is_within_reach: is_packed }))
    };
    let count = holdings.iter().filter(|(_, holding)| *holding == Holding::Packed).count();
    let menu = Menu::asking(t!(language, "battle-pack-question"))
        .with_all(holdings.iter().filter_map(entry))
        .back(cx, BonusPage::Foot.into());
    let body = vec![Block::plain(t!(language, "battle-pack-count", count = count, most = Gear::BAG_SIZE))];
    Ok(Screen { body, ..Screen::new(Scene::titled(t!(language, "battle-pack")), menu) })
}

pub(super) fn pack(cx: &Context, gear: Gear, is_packed: bool) -> Result<Reply> {
    bag::pack(cx.require_member()?, gear, is_packed)?;
    Ok(Reply::go(BonusPage::Bag.into()))
}

/// What has been bought stays on it, so that a purchase moves no row.
pub(super) fn shelf(cx: &Context, door: Door) -> Result<Screen> {
    let (language, holdings) = (cx.language(), bag::holdings(cx.require_member()?)?);
    let entry = |&(gear, holding): &(Gear, Holding)| {
        let (figure, is_within_reach) = match holding {
            Holding::OnSale { price, short } => (format::won(language, price), short == Money::ZERO),
            Holding::Packed | Holding::Spare => (t!(language, "shop-gear-yours"), false),
        };
        let entry = Entry::link(gear.keyword(), names::gear(language, gear), BonusPage::Buy(door, gear).into());
        entry.figure(figure).remark(names::effect(language, gear)).look(Look::Ware { is_within_reach })
    };
    let is_sold_out = !holdings.iter().any(|(_, holding)| matches!(holding, Holding::OnSale { .. }));
    let note = if is_sold_out { t!(language, "shop-gear-sold-out") } else { t!(language, "shop-gear-terms") };
    let menu =
        Menu::default().with_all(holdings.iter().filter(|(gear, _)| tariff::gear_price(*gear).is_some()).map(entry));
    let menu = match door {
        Door::Shop => menu.with(super::entry(cx)?.look(Look::Tool)).back(cx, Place::Shop),
        Door::Ladder => menu.back(cx, BonusPage::Foot.into()),
    };
    place::with_standing(
        cx,
        Screen { body: vec![Block::Rule(Tone::Plain, note)], ..Screen::new(scene(language), menu) },
    )
}

pub(super) fn confirmation(cx: &Context, door: Door, wanted: Gear) -> Result<Screen> {
    let (language, holdings) = (cx.language(), bag::holdings(cx.require_member()?)?);
    let refusal = match holdings.into_iter().find(|(gear, _)| *gear == wanted) {
        Some((_, Holding::OnSale { price, short: Money::ZERO })) => {
            let (name, effect) = (names::gear(language, wanted), names::effect(language, wanted));
            let question = t!(language, "shop-gear-confirm", name = name, effect = effect, amount = price);
            let (yes, no) = (Act::Bonus(Intent::Buy(door, wanted)), BonusPage::Shelf(door).into());
            return Ok(Screen::confirming(cx, scene(language), question, yes, no));
        }
        Some((_, Holding::OnSale { short, .. })) => Barrier::TooPoor(short).into(),
        Some((_, Holding::Packed | Holding::Spare)) | None => Refusal::GearOwned,
    };
    place::instead(cx, &BonusPage::Shelf(door).into(), vec![Block::error(errors::refusal(language, &refusal))])
}

pub(super) fn buy(cx: &Context, door: Door, gear: Gear) -> Result<Reply> {
    let (language, shelf) = (cx.language(), BonusPage::Shelf(door).into());
    match bag::buy(cx.require_member()?, gear) {
        Ok((receipt, holding)) => {
            let stowed = if holding == Holding::Packed {
                t!(language, "shop-gear-packed")
            } else {
                t!(language, "shop-gear-spare")
            };
            Ok(Reply::tell(vec![receipts::block(language, &receipt), Block::Text(Tone::Good, stowed)], shelf))
        }
        Err(error) => Reply::of_error(cx, error, Next::Go(shelf)),
    }
}

fn scene(language: Language) -> Scene {
    Scene::titled(t!(language, "shop-gear"))
}
