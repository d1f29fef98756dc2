//! The two opponents that frame level 1.

use dama::rules::{Game, Move, Position};

pub fn random(game: &Game) -> Option<Move> {
    fastrand::choice(&game.position().legal_moves(game.rules())[..]).copied()
}

/// One of the moves that keep the most material after the best reply. It sees no recapture.
pub fn two_ply(game: &Game) -> Option<Move> {
    let mut moves = game.position().legal_moves(game.rules()).to_vec();
    fastrand::shuffle(&mut moves);
    moves.into_iter().max_by_key(|&candidate| {
        let next = game.position().play(candidate);
        let replies = next.legal_moves(game.rules());
        replies.iter().map(|&reply| material(&next.play(reply))).min().unwrap_or(i32::MAX)
    })
}

/// For the side to move, with a man at 100 and a king at 300.
pub fn material(position: &Position) -> i32 {
    let worth = |colour| {
        let side = position.side(colour);
        (100 * side.len() + 200 * (side & position.kings()).len()) as i32
    };
    worth(position.turn()) - worth(!position.turn())
}
