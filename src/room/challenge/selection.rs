//! A selection: every right one of a list, and no other.

use super::listing::{self, Listing, Names, Shuffle};
use super::lists::Question;
use super::{Form, View};
use crate::domain::{Dice, Text};
use crate::room::reader::Fields;

#[derive(Debug)]
pub(in crate::room) struct Selection {
    /// The right ones come first.
    items: Vec<Text>,
    right_count: usize,
}

impl Question for Selection {
    fn read(fields: &Fields) -> Option<Self> {
        let wrong = fields.list("wrong", listing::LONGEST);
        let right = fields.required("right")?.one_or_more(1..=listing::LONGEST);
        let mut names = Names::default();
        let items: Vec<Text> = right.iter().chain(&wrong).filter_map(|item| names.read(*item)).collect();
        let fits = fields.node.has_count(right.len() + wrong.len(), &(2..=listing::LONGEST));
        fits.then_some(Self { items, right_count: right.len() })
    }

    fn items(&self) -> &[Text] {
        &self.items
    }

    fn shuffle(&self, dice: &mut Dice) -> Shuffle {
        Shuffle::any(self.items.len(), dice)
    }

    fn right_places(&self, shuffle: &Shuffle) -> Vec<usize> {
        (0..).zip(shuffle.indices()).filter(|(_, index)| **index < self.right_count).map(|(place, _)| place).collect()
    }

    fn places_meant(&self, listing: &Listing, line: &str) -> Option<Vec<usize>> {
        listing.readings(line).find_map(|mut places| {
            places.sort_unstable();
            places.is_sorted_by(|one, next| one < next).then_some(places)
        })
    }

    fn form(&self, _: &Listing) -> Form {
        Form::Selection
    }

    fn view(&self, listing: Listing) -> View {
        View::Selection(listing)
    }
}
