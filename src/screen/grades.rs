//! What each grade is called, and how it is earned.

use super::format;
use crate::domain::Language;
use crate::domain::tariff::{self, Goal, Ware};
use crate::domain::{Grade, Money, StandardGrade};

pub(crate) fn name(language: Language, grade: &Grade) -> String {
    match grade {
        Grade::Story { name, .. } => name.get(language).to_owned(),
        Grade::Standard(StandardGrade::Regular) => t!(language, "grade-regular"),
        Grade::Standard(StandardGrade::Honorary) => t!(language, "grade-honorary"),
        Grade::Standard(StandardGrade::Rich) => t!(language, "grade-rich"),
        Grade::Standard(StandardGrade::Beggar) => t!(language, "grade-beggar"),
        Grade::Standard(StandardGrade::Debtor) => t!(language, "grade-debtor"),
        Grade::Standard(StandardGrade::Bug) => t!(language, "grade-bug"),
        Grade::Standard(StandardGrade::HighRoller) => t!(language, "grade-high-roller"),
        Grade::Standard(StandardGrade::Locksmith) => t!(language, "grade-locksmith"),
        Grade::Standard(StandardGrade::Legend) => t!(language, "grade-legend"),
        Grade::Standard(StandardGrade::Tycoon) => t!(language, "grade-tycoon"),
        Grade::Standard(StandardGrade::Kingpin) => t!(language, "grade-kingpin"),
        Grade::Standard(StandardGrade::Elephant) => t!(language, "grade-elephant"),
        Grade::Standard(StandardGrade::Tipster) => t!(language, "grade-tipster"),
        Grade::Standard(StandardGrade::EarlyBird) => t!(language, "grade-early-bird"),
        Grade::Standard(StandardGrade::HeadForHeights) => t!(language, "grade-head-for-heights"),
        Grade::Standard(StandardGrade::Steeplejack) => t!(language, "grade-steeplejack"),
        Grade::Standard(StandardGrade::Icarus) => t!(language, "grade-icarus"),
    }
}

pub(super) fn how_earned(language: Language, grade: StandardGrade) -> String {
    match grade {
        StandardGrade::Honorary => t!(language, "grade-how-honorary"),
        StandardGrade::Kingpin => t!(language, "arcade-how-kingpin", score = tariff::KINGPIN_SCORE),
        StandardGrade::Elephant => t!(language, "arcade-how-elephant", combo = tariff::ELEPHANT_COMBO),
        StandardGrade::Tipster => t!(language, "arcade-how-tipster", wins = tariff::TIPSTER_WINS),
        StandardGrade::EarlyBird => t!(language, "grade-how-early-bird", days = tariff::FULL_STREAK),
        StandardGrade::HeadForHeights => t!(language, "grade-how-head-for-heights", rung = tariff::HEIGHTS_RUNG.0),
        StandardGrade::Steeplejack => t!(language, "grade-how-steeplejack"),
        StandardGrade::Icarus => t!(language, "grade-how-icarus"),
        _ => tariff::SHOP
            .iter()
            .find(|ware| ware.grade == grade)
            .map_or_else(|| t!(language, "grade-how-regular"), |ware| on_sale(language, ware)),
    }
}

pub(super) fn price(language: Language, ware: &Ware) -> String {
    match ware.price.cmp(&Money::ZERO) {
        std::cmp::Ordering::Less => t!(language, "shop-price-in-debt", amount = ware.price.negated()),
        std::cmp::Ordering::Equal => t!(language, "shop-price-free"),
        std::cmp::Ordering::Greater => format::won(language, ware.price),
    }
}

fn on_sale(language: Language, ware: &Ware) -> String {
    match ware.goal {
        None => t!(language, "grade-how-shop", price = price(language, ware)),
        Some(Goal::Rooms(count)) => t!(language, "grade-how-shop-rooms", price = price(language, ware), count = count),
        Some(Goal::Arcade) => t!(language, "grade-how-shop-arcade", price = price(language, ware)),
    }
}
