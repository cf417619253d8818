//! What each grade is called, and how it is earned.

use super::format;
use crate::domain::tariff::{self, Goal, Ware};
use crate::domain::{Grade, Money, StandardGrade};
use crate::words;

pub(crate) fn name(grade: &Grade) -> String {
    match grade {
        Grade::Story { name, .. } => words::local(name).to_owned(),
        Grade::Standard(StandardGrade::Regular) => t!("grade-regular"),
        Grade::Standard(StandardGrade::Honorary) => t!("grade-honorary"),
        Grade::Standard(StandardGrade::Rich) => t!("grade-rich"),
        Grade::Standard(StandardGrade::Beggar) => t!("grade-beggar"),
        Grade::Standard(StandardGrade::Debtor) => t!("grade-debtor"),
        Grade::Standard(StandardGrade::Bug) => t!("grade-bug"),
        Grade::Standard(StandardGrade::HighRoller) => t!("grade-high-roller"),
        Grade::Standard(StandardGrade::Locksmith) => t!("grade-locksmith"),
        Grade::Standard(StandardGrade::Legend) => t!("grade-legend"),
        Grade::Standard(StandardGrade::Tycoon) => t!("grade-tycoon"),
        Grade::Standard(StandardGrade::Kingpin) => t!("grade-kingpin"),
        Grade::Standard(StandardGrade::Elephant) => t!("grade-elephant"),
        Grade::Standard(StandardGrade::Tipster) => t!("grade-tipster"),
        Grade::Standard(StandardGrade::EarlyBird) => t!("grade-early-bird"),
    }
}

pub(super) fn how_earned(grade: StandardGrade) -> String {
    match grade {
        StandardGrade::Honorary => t!("grade-how-honorary"),
        StandardGrade::Kingpin => t!("arcade-how-kingpin", score = tariff::KINGPIN_SCORE),
        StandardGrade::Elephant => t!("arcade-how-elephant", combo = tariff::ELEPHANT_COMBO),
        StandardGrade::Tipster => t!("arcade-how-tipster", wins = tariff::TIPSTER_WINS),
        StandardGrade::EarlyBird => t!("grade-how-early-bird", days = tariff::FULL_STREAK),
        _ => tariff::SHOP.iter().find(|ware| ware.grade == grade).map_or_else(|| t!("grade-how-regular"), on_sale),
    }
}

pub(super) fn price(ware: &Ware) -> String {
    match ware.price.cmp(&Money::ZERO) {
        std::cmp::Ordering::Less => t!("shop-price-in-debt", amount = ware.price.negated()),
        std::cmp::Ordering::Equal => t!("shop-price-free"),
        std::cmp::Ordering::Greater => format::won(ware.price),
    }
}

fn on_sale(ware: &Ware) -> String {
    match ware.goal {
        None => t!("grade-how-shop", price = price(ware)),
        Some(Goal::Rooms(count)) => t!("grade-how-shop-rooms", price = price(ware), count = count),
        Some(Goal::Arcade) => t!("grade-how-shop-arcade", price = price(ware)),
    }
}
