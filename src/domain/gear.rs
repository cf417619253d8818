//! The things that go in the bonus stage's bag. `room::ladder` has what they do, and the tariff what they cost.

use serde::{Deserialize, Serialize};

super::keywords! {
    #[derive(Serialize, Deserialize)]
    enum Gear {
        Plaster = "plaster",
        Lid = "lid",
        Balloon = "balloon",
        Horn = "horn",
        Potato = "potato",
        Flypaper = "flypaper",
        Stethoscope = "stethoscope",
        Pan = "pan",
        Flask = "flask",
        Umbrella = "umbrella",
        Tuna = "tuna",
        Helmet = "helmet",
    }
}

impl Gear {
    pub(crate) const BAG_SIZE: usize = 3;
    /// What a bag holds until its owner repacks it.
    pub(crate) const FIRST_BAG: [Self; Self::BAG_SIZE] = [Self::Plaster, Self::Lid, Self::Balloon];
}
