//! A matching: for each prompt, its partner from a list.

use super::listing::{self, Listing, Names, Shuffle};
use super::lists::Question;
use super::{Form, View};
use crate::domain::Text;
use crate::room::reader::{Fields, Node};

#[derive(Debug)]
pub(in crate::room) struct Matching {
    prompts: Vec<Text>,
    /// Each once, though several prompts may share one, and some may belong to none.
    partners: Vec<Text>,
    /// For each prompt, the index of its partner.
    pairing: Vec<usize>,
}

impl Matching {
    fn partner(&mut self, node: Node, names: &mut Names) -> Option<usize> {
        let name = node.value()?;
        self.partners.iter().position(|known| *known == name).or_else(|| {
            self.partners.push(names.read(node)?);
            Some(self.partners.len() - 1)
        })
    }

    /// `Na = sodium, K = 2`, in any order.
    fn spelt_out(&self, listing: &Listing, line: &str) -> Option<Vec<usize>> {
        let (prompts, mut places) = (Listing::new(self.prompts.clone()), vec![None; self.prompts.len()]);
        for pair in line.split([',', ';']).filter(|pair| !pair.trim().is_empty()) {
            let (prompt, partner) = pair.rsplit_once(['=', ':'])?;
            let by_label = || Some(listing.readings(partner).find(|places| places.len() == 1)?[0]);
            let place = listing.named_exactly(partner).or_else(by_label)?;
            if places[prompts.named(prompt)?].replace(place).is_some() {
                return None;
            }
        }
        places.into_iter().collect()
    }
}

impl Question for Matching {
    fn read(fields: &Fields) -> Option<Self> {
        let extra = fields.list("extra", listing::LONGEST);
        let mut matching = Self { prompts: Vec::new(), partners: Vec::new(), pairing: Vec::new() };
        let [mut prompts, mut partners]: [Names; 2] = Default::default();
        let pairs = fields.required("pairs")?.list(2..=listing::LONGEST);
        for pair in &pairs {
            if let [prompt, partner] = pair.list(2..=2)[..]
                && let (Some(prompt), Some(partner)) = (prompts.read(prompt), matching.partner(partner, &mut partners))
            {
                matching.prompts.push(prompt);
                matching.pairing.push(partner);
            }
        }
        for decoy in extra {
            matching.partner(decoy, &mut partners);
        }
        let is_whole = pairs.len() > 1 && matching.prompts.len() == pairs.len();
        (is_whole && fields.node.has_count(matching.partners.len(), &(2..=listing::LONGEST))).then_some(matching)
    }

    fn items(&self) -> &[Text] {
        &self.partners
    }

    fn right_places(&self, shuffle: &Shuffle) -> Vec<usize> {
        self.pairing.iter().map(|partner| shuffle.place_of(*partner)).collect()
    }

    fn places_meant(&self, listing: &Listing, line: &str) -> Option<Vec<usize>> {
        listing
            .readings(line)
            .find(|places| places.len() == self.prompts.len())
            .or_else(|| self.spelt_out(listing, line))
    }

    fn form(&self, _: &Listing) -> Form {
        Form::Matching(self.prompts.len())
    }

    fn view(&self, listing: Listing) -> View {
        View::Matching { prompts: self.prompts.clone(), partners: listing }
    }
}
