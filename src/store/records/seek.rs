use minicbor::{Decode, Encode};

use super::TimeControl;
use crate::{model::ServerId, rules::RuleSet};

/// What makes a challenge with an open seat a seek, which waits in the pool of the whole bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Seek {
    /// Where it was made. The bars of that server hold, though the game will belong to none.
    #[n(0)]
    pub server: Option<ServerId>,
    /// That server kept to its own members when it was made.
    #[n(1)]
    pub is_for_members: bool,
    /// The seeker's bot-wide rating when it was made, in whole points.
    #[n(2)]
    pub rating: u32,
    /// The seeker's seat was drawn by lot, and goes to an opponent who asks for that colour.
    #[n(3)]
    pub takes_either_colour: bool,
}

/// The terms that two seeks have to share, and that are remembered as a player's last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct BasicTerms {
    #[n(0)]
    pub time_control: TimeControl,
    #[n(1)]
    pub rules: RuleSet,
    #[n(2)]
    pub rated: bool,
}
