//! An order that is true outside the room, such as that of events in history.

use super::listing::{self, Listing, Names, Shuffle};
use super::lists::Question;
use super::{Form, Shares, View};
use crate::domain::Text;
use crate::room::reader::Fields;

#[derive(Debug)]
pub(in crate::room) struct Sequence {
    /// First to last.
    items: Vec<Text>,
}

impl Question for Sequence {
    fn read(fields: &Fields) -> Option<Self> {
        fields.optional("fixed");
        let (mut names, items) = (Names::default(), fields.required("items")?.list(2..=listing::LONGEST));
        Some(Self { items: items.into_iter().filter_map(|item| names.read(item)).collect() })
    }

    fn items(&self) -> &[Text] {
        &self.items
    }

    fn right_places(&self, shuffle: &Shuffle) -> Vec<usize> {
        (0..self.items.len()).map(|index| shuffle.place_of(index)).collect()
    }

    fn places_meant(&self, listing: &Listing, line: &str) -> Option<Vec<usize>> {
        listing.readings(line).find(|places| listing.is_each_once(places))
    }

    fn form(&self, listing: &Listing) -> Form {
        super::order::shape(listing)
    }

    fn view(&self, listing: Listing) -> View {
        View::Order(listing, Shares { found: Vec::new(), missing: 0 })
    }
}
