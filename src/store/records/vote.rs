use std::time::Duration;

use minicbor::{Decode, Encode};

use super::{Sides, Uptime};
use crate::{
    model::{PlayerId, ServerId},
    rules::{Colour, Square},
};

/// What a game has in addition if channels play it by voting. Each [`Voter`] is a record of its own,
/// so that a vote costs the same among many as among few.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct VoteGame {
    /// How long voting stays open after a turn's first vote.
    #[n(0)]
    pub window: Duration,
    /// That of each side's channel.
    #[n(1)]
    pub servers: Sides<Option<ServerId>>,
    /// Those who have asked to be pinged when their side has a move to choose.
    #[n(2)]
    pub pinged: Sides<Vec<PlayerId>>,
    /// The view version that began the present turn, or ended the game.
    #[n(3)]
    pub turn_version: u32,
    /// When the game is closed unless somebody votes.
    #[n(4)]
    pub idle_at: Option<Uptime>,
    /// None until the turn's first vote.
    #[n(5)]
    pub closes_at: Option<Uptime>,
    /// The engine's best move in this turn, and those as good. It never leaves the service.
    #[n(6)]
    pub best: Option<Vec<Vec<Square>>>,
    /// Hashes of the positions that the engine is closed to for everyone.
    #[n(7)]
    pub guarded: Vec<u64>,
    /// How each side's last vote came out.
    #[n(8)]
    pub tallies: Sides<Option<VoteTally>>,
    /// Once the game is over, the best first.
    #[n(9)]
    pub top_voters: Sides<Vec<(PlayerId, Voter)>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct VoteTally {
    /// How many plies had been played before it.
    #[n(0)]
    pub ply: usize,
    #[n(1)]
    pub total: u32,
    /// The leading moves with their votes, the winner first.
    #[n(2)]
    pub moves: Vec<(Vec<Square>, u32)>,
    #[n(3)]
    pub to_draw: u32,
    #[n(4)]
    pub to_resign: u32,
    /// The only voter has had too little part in a long game to end it.
    #[cbor(n(5), default)]
    pub is_passer_by: bool,
}

/// Someone who takes part in a running vote game.
#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Voter {
    /// In the game's channel.
    #[n(0)]
    pub name: String,
    #[n(1)]
    pub side: Colour,
    /// Their vote in the open window, and when they cast it.
    #[n(2)]
    pub ballot: Option<(Uptime, Vote)>,
    /// How many of their counted votes were for a move.
    #[n(3)]
    pub moves: u32,
    /// How many of those were for a best move.
    #[n(4)]
    pub best_moves: u32,
    /// They started the game.
    #[n(5)]
    pub is_host: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum Vote {
    /// The start and each landing square.
    #[n(0)]
    Move(#[n(0)] Vec<Square>),
    /// To offer a draw, or to accept the one that is offered.
    #[n(1)]
    Draw,
    #[n(2)]
    Resign,
}

impl VoteGame {
    /// The players whom this record itself names.
    pub fn people(&self) -> impl Iterator<Item = PlayerId> {
        Colour::BOTH.into_iter().flat_map(|side| {
            let top = self.top_voters[side].iter().map(|&(player, _)| player);
            self.pinged[side].iter().copied().chain(top)
        })
    }

    pub fn forget(&mut self, player: PlayerId) {
        for side in Colour::BOTH {
            self.pinged[side].retain(|&it| it != player);
            self.top_voters[side].retain(|&(it, _)| it != player);
        }
    }
}

impl VoteTally {
    /// Whether so many votes are enough to resign, or for a draw.
    pub fn is_enough(&self, votes: u32) -> bool {
        3 * votes >= 2 * self.total && !self.is_passer_by
    }
}
