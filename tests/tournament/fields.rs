//! Made-up results.

use dama::{
    rules::Colour,
    tournament::{Bye, CrossTable, GameScore, Pair, RoundEntry, SwissRound},
};
use fastrand::Rng;

pub fn enter_game(table: &mut CrossTable, round: usize, pair: Pair, winner: Option<Colour>) {
    for (pair, colour) in [(pair, Colour::White), (pair.swapped(), Colour::Black)] {
        let score = GameScore::of(colour, winner);
        table.set(pair.white, round, RoundEntry::Game { opponent: pair.black, colour, score });
    }
}

/// Plays a round at random, with a few forfeits, and has a few players sit the next one out.
pub fn play(table: &mut CrossTable, paired: &SwissRound, rng: &mut Rng) {
    let round = table.rounds();
    for &pair in &paired.pairs {
        let winner = [None, Some(Colour::White), Some(Colour::Black)][rng.usize(..3)];
        enter_game(table, round, pair, winner);
        if rng.u8(..12) == 0 {
            for (pair, colour) in [(pair, Colour::White), (pair.swapped(), Colour::Black)] {
                let (is_won, colour) = (winner == Some(colour), Some(colour));
                table.set(
                    pair.white,
                    round,
                    RoundEntry::Forfeit { opponent: pair.black, colour, is_won },
                );
            }
        }
    }
    if let Some(player) = paired.bye {
        table.set(player, round, RoundEntry::Bye(Bye::Pairing));
    }
    for player in 0..table.players() {
        if let Some(&bye) = [Bye::Zero, Bye::Half].get(rng.usize(..25)) {
            table.set(player, round + 1, RoundEntry::Bye(bye));
        }
    }
}
