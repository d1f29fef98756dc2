//! What results are worth under each point system.

use crate::{
    store::records::PointSystem,
    tournament::{Points, Scoring},
};

impl PointSystem {
    pub const fn scoring(self) -> Scoring {
        match self {
            Self::Standard => Scoring::STANDARD,
            Self::TwoOneZero => Scoring::new(Points::ONE.times(2), Points::ONE),
            Self::ThreeOneZero => Scoring::new(Points::ONE.times(3), Points::ONE),
        }
    }
}
