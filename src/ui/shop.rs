//! The shop: every grade with its price, and why one is out of reach.

use super::prompt::{Flow, Menu, Scene, Ui};
use super::{format, grades, receipts, status};
use crate::domain::Money;
use crate::service::shop::{self, Deal, Offer};
use crate::service::{Barrier, Refusal, Session};

pub(super) fn run(ui: &mut Ui, session: &Session) -> Flow<()> {
    let mut last = "";
    loop {
        status::enter(ui, session, Scene { backdrop: t!("shop-patter"), ..Scene::titled(t!("menu-shop")) })?;
        let Some(offers) = ui.attempt(shop::offers(session))? else { return Ok(()) };
        let labels = format::menu_columns(
            &offers.iter().map(row).collect::<Vec<_>>(),
            ui.terminal().map(|terminal| terminal.width()),
        );
        let menu = offers.iter().zip(labels).fold(Menu::new(t!("shop-question")), |menu, (offer, label)| {
            menu.item(offer.ware.grade.keyword(), label, Some(offer))
        });
        let Some(offer) = ui.choose(menu.back(None).start_on(last))? else { return Ok(()) };
        last = offer.ware.grade.keyword();
        let Some(deal) = ui.attempt(offer.terms.map_err(Refusal::from))? else { continue };
        if ui.confirm(question(offer, deal))? {
            for receipt in ui.attempt(shop::buy(session, offer.ware))?.unwrap_or_default() {
                receipts::show(ui, &receipt);
            }
        }
    }
}

fn row(offer: &Offer) -> [String; 3] {
    [grades::name(&offer.ware.grade.into()), grades::price(&offer.ware), remark(offer)]
}

fn remark(offer: &Offer) -> String {
    match offer.terms {
        Ok(Deal::Buy) => t!("shop-remark-open"),
        Ok(Deal::WearAgain) => t!("shop-remark-owned"),
        Err(Barrier::Worn) => t!("shop-remark-worn"),
        Err(Barrier::TooPoor(missing)) => t!("shop-remark-poor", amount = missing),
        Err(Barrier::TooLittleDebt(_)) => t!("shop-remark-solvent"),
        Err(Barrier::InDebt) => t!("shop-remark-in-debt"),
        Err(Barrier::RoomsLeft(count)) => t!("shop-remark-rooms", count = count),
        Err(Barrier::BoardsLeft(count)) => t!("shop-remark-boards", count = count),
    }
}

fn question(offer: &Offer, deal: Deal) -> String {
    let (grade, price) = (grades::name(&offer.ware.grade.into()), offer.ware.price);
    match deal {
        Deal::WearAgain => t!("shop-confirm-again", grade = grade),
        Deal::Buy if price < Money::ZERO => t!("shop-confirm-debt", grade = grade, amount = price.negated()),
        Deal::Buy if price == Money::ZERO => t!("shop-confirm-free", grade = grade),
        Deal::Buy => t!("shop-confirm", grade = grade, amount = price),
    }
}
