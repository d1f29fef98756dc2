//! What can be seen of a game that channels play by voting. The votes of an open window are no part of it.

use super::namesakes;
use crate::{
    model::{PlayerId, ServerId, Timestamp},
    rules::{Colour, Game, Position, Route},
    store::{
        Txn,
        records::{Sides, VoteGame, VoteTally, Voter},
    },
};

#[derive(Clone, Debug)]
pub struct VoteView {
    /// The side that the viewer's channel plays.
    pub team: Option<Colour>,
    /// None until the turn's first vote.
    pub closes: Option<Timestamp>,
    /// The version that began the present turn, or ended the game.
    pub turn_version: u32,
    /// How each side's last vote came out.
    pub tallies: Sides<Option<TallyView>>,
    /// Once the game is over, the best first.
    pub top_voters: Sides<Vec<TopVoter>>,
    pub(super) pinged: Sides<Vec<PlayerId>>,
    pub(super) servers: Sides<Option<ServerId>>,
}

#[derive(Clone, Debug)]
pub struct TallyView {
    /// How many plies had been played before it.
    pub ply: usize,
    pub position: Position,
    pub total: u32,
    /// The leading moves with their votes, the winner first.
    pub moves: Vec<(Route, u32)>,
    pub to_draw: u32,
    pub to_resign: u32,
    /// Two thirds were for a draw or for resigning, so no move was played.
    pub has_two_thirds: bool,
    /// The only voter has had too little part in a long game to end it.
    pub is_passer_by: bool,
}

#[derive(Clone, Debug)]
pub struct TopVoter {
    pub name: String,
    /// How many of their votes were for a move.
    pub moves: u32,
    /// How many of those were for a best move.
    pub best_moves: u32,
}

impl VoteView {
    pub(super) fn of(txn: &Txn, vote: &VoteGame, game: &Game) -> Self {
        Self {
            team: None,
            closes: vote.closes_at.map(|at| txn.timestamp_of(at)),
            turn_version: vote.turn_version,
            tallies: Sides::from_fn(|it| Some(TallyView::of(vote.tallies[it].as_ref()?, game))),
            top_voters: Sides::from_fn(|side| top_voters(vote.top_voters[side].clone())),
            pinged: vote.pinged.clone(),
            servers: vote.servers,
        }
    }
}

impl TallyView {
    fn of(tally: &VoteTally, game: &Game) -> Self {
        let VoteTally { ply, total, to_draw, to_resign, is_passer_by, .. } = *tally;
        let position = *game.history().nth(ply).map_or(game.position(), |(before, _)| before);
        let moves = tally.moves.iter().filter_map(|(squares, votes)| {
            Some((Route::walk(&position, game.rules(), squares)?, *votes))
        });
        let has_two_thirds = tally.is_enough(to_draw.max(to_resign));
        let moves = moves.collect();
        Self { ply, position, total, moves, to_draw, to_resign, has_two_thirds, is_passer_by }
    }

    /// Whether the move that was played had no more votes than another.
    pub fn is_tied(&self) -> bool {
        !self.has_two_thirds && matches!(self.moves[..], [(_, most), (_, next), ..] if most == next)
    }
}

fn top_voters(mut voters: Vec<(PlayerId, Voter)>) -> Vec<TopVoter> {
    namesakes::number(voters.iter_mut().map(|(player, voter)| (*player, &mut voter.name)));
    let top = |(_, Voter { name, moves, best_moves, .. })| TopVoter { name, moves, best_moves };
    voters.into_iter().map(top).collect()
}
