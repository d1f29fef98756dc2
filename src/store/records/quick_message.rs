use minicbor::{Decode, Encode};

/// A set phrase for the opponent, who reads it in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(index_only)]
pub enum QuickMessage {
    #[n(0)]
    Hello,
    #[n(1)]
    GoodLuck,
    #[n(2)]
    WellPlayed,
    #[n(3)]
    Oops,
    #[n(4)]
    Thanks,
    #[n(5)]
    GoodGame,
}

/// A side's last quick message, with the game's revision and view version when it was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Said {
    #[n(0)]
    pub message: QuickMessage,
    #[n(1)]
    pub revision: u32,
    #[n(2)]
    pub view_version: u32,
}

impl QuickMessage {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodLuck, Self::WellPlayed, Self::Oops, Self::Thanks, Self::GoodGame];
}
