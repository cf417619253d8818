//! The shop: every grade with its price, and why one is out of reach.

use super::{
    Act, Block, Context, Entry, Look, Menu, Next, Place, Reply, Scene, Screen, bonus, errors, grades, place, receipts,
};
use crate::domain::tariff::Ware;
use crate::domain::{Language, Money, StandardGrade};
use crate::service::shop::{self, Deal, Offer};
use crate::service::{Barrier, Result};

pub(super) fn screen(cx: &Context) -> Result<Screen> {
    let language = cx.language();
    let entry = |offer: &Offer| {
        let grade = offer.ware.grade;
        Entry::link(grade.keyword(), grades::name(language, &grade.into()), Place::Buy(grade))
            .figure(grades::price(language, &offer.ware))
            .remark(remark(language, offer))
            .look(Look::Ware { is_within_reach: offer.terms.is_ok() })
    };
    let offers = shop::offers(cx.require_member()?)?;
    let menu = Menu::asking(t!(language, "shop-question")).with_all(offers.iter().map(entry)).back(cx, Place::Lobby);
    let menu = menu.with_newer(cx, bonus::shelf_entry(language));
    place::with_standing(cx, Screen::new(scene(language), menu))
}

pub(super) fn confirmation(cx: &Context, grade: StandardGrade) -> Result<Screen> {
    let language = cx.language();
    let offer = shop::offers(cx.require_member()?)?.into_iter().find(|offer| offer.ware.grade == grade);
    match offer {
        Some(Offer { ware, terms: Ok(deal) }) => {
            Ok(Screen::confirming(cx, scene(language), question(language, ware, deal), Act::Buy(ware), Place::Shop))
        }
        Some(Offer { terms: Err(barrier), .. }) => {
            place::instead(cx, &Place::Shop, vec![Block::error(errors::refusal(language, &barrier.into()))])
        }
        None => place::instead(cx, &Place::Shop, Vec::new()),
    }
}

pub(super) fn buy(cx: &Context, ware: Ware) -> Result<Reply> {
    match shop::buy(cx.require_member()?, ware) {
        Ok(paid) => Ok(Reply::tell(receipts::blocks(cx.language(), &paid), Place::Shop)),
        Err(error) => Reply::of_error(cx, error, Next::Go(Place::Shop)),
    }
}

fn scene(language: Language) -> Scene {
    Scene { backdrop: t!(language, "shop-patter"), ..Scene::titled(t!(language, "menu-shop")) }
}

fn remark(language: Language, offer: &Offer) -> String {
    match offer.terms {
        Ok(Deal::Buy) => t!(language, "shop-remark-open"),
        Ok(Deal::WearAgain) => t!(language, "shop-remark-owned"),
        Err(Barrier::Worn) => t!(language, "shop-remark-worn"),
        Err(Barrier::TooPoor(missing)) => t!(language, "shop-remark-poor", amount = missing),
        Err(Barrier::TooLittleDebt(_)) => t!(language, "shop-remark-solvent"),
        Err(Barrier::InDebt) => t!(language, "shop-remark-in-debt"),
        Err(Barrier::RoomsLeft(count)) => t!(language, "shop-remark-rooms", count = count),
        Err(Barrier::BoardsLeft(count)) => t!(language, "shop-remark-boards", count = count),
    }
}

fn question(language: Language, ware: Ware, deal: Deal) -> String {
    let (grade, price) = (grades::name(language, &ware.grade.into()), ware.price);
    match deal {
        Deal::WearAgain => t!(language, "shop-confirm-again", grade = grade),
        Deal::Buy if price < Money::ZERO => t!(language, "shop-confirm-debt", grade = grade, amount = price.negated()),
        Deal::Buy if price == Money::ZERO => t!(language, "shop-confirm-free", grade = grade),
        Deal::Buy => t!(language, "shop-confirm", grade = grade, amount = price),
    }
}
