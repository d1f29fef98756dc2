//! A seeded bracket, whose matches have two games and, if those end level, a decider.

use std::cmp::Ordering;

use super::{Pair, Points};

/// The most games that a match can have, counting the decider.
pub const MOST_GAMES: usize = 3;

/// One match of the bracket, and how far it has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tie {
    /// None is a bye in the first round, and later a winner who is not yet known.
    pub players: [Option<usize>; 2],
    /// The points and the number of the games that have a result.
    pub points: [Points; 2],
    pub games: usize,
    pub winner: Option<usize>,
}

pub const fn rounds(players: usize) -> usize {
    players.next_power_of_two().ilog2() as usize
}

/// The ties of every round. `result` is given a round, the index of a tie and that of its game, and
/// answers with the points of White and Black.
pub fn bracket(
    players: usize,
    result: impl Fn(usize, usize, usize) -> Option<[Points; 2]>,
) -> Vec<Vec<Tie>> {
    let mut places: Vec<_> =
        seeding(players).into_iter().map(|seed| (seed < players).then_some(seed)).collect();
    let next_round = |round| {
        let tie = |(index, &players): (usize, &[Option<usize>; 2])| match players {
            [winner, None] if round == 0 => Tie { players, winner, ..Tie::default() },
            _ => Tie::played_out(players, |game| result(round, index, game)),
        };
        let ties: Vec<_> = places.as_chunks().0.iter().enumerate().map(tie).collect();
        places = ties.iter().map(|tie| tie.winner).collect();
        ties
    };
    (0..rounds(players)).map(next_round).collect()
}

/// The seeds from the top of the bracket down, so that the best meet last and get the byes.
fn seeding(players: usize) -> Vec<usize> {
    (0..rounds(players)).fold(vec![0], |seeds, _| {
        seeds.iter().flat_map(|&seed| [seed, 2 * seeds.len() - 1 - seed]).collect()
    })
}

impl Tie {
    /// The game that is to be played next. The better seed has Black in the first and the decider.
    pub fn next_game(&self) -> Option<Pair> {
        let ([Some(one), Some(other)], None) = (self.players, self.winner) else { return None };
        let first = Pair { white: one.max(other), black: one.min(other) };
        Some(if self.games == 1 { first.swapped() } else { first })
    }

    fn played_out(
        players: [Option<usize>; 2],
        result: impl Fn(usize) -> Option<[Points; 2]>,
    ) -> Self {
        let mut tie = Self { players, ..Self::default() };
        while let Some(pair) = tie.next_game()
            && let Some(mut gained) = result(tie.games)
        {
            if players[0] != Some(pair.white) {
                gained.reverse();
            }
            tie.points = [0, 1].map(|place| tie.points[place] + gained[place]);
            tie.games += 1;
            tie.winner = match tie.points[0].cmp(&tie.points[1]) {
                _ if tie.games == 1 => None,
                Ordering::Greater => players[0],
                Ordering::Less => players[1],
                // A draw in the decider is enough for Black, so every match ends.
                Ordering::Equal => (tie.games == MOST_GAMES).then_some(pair.black),
            };
        }
        tie
    }
}
