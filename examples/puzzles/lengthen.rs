//! Long combinations are too rare to wait for, so found ones are extended backwards: by a move of
//! the solver's and a forced capture at a time, for as long as that move stays the only one.

use std::iter;

use dama::{
    learn::puzzles::{Goal, Puzzle, lead},
    rules::{Colour, Direction, Game, Kind, Move, Piece, Position, RuleSet, Square},
};

use crate::{
    mine::is_open,
    proof::{Prover, Standard},
    shot,
};

/// Of the lines of one length, this many sacrifices and as many exchanges are extended further.
const BEAM: usize = 10;
/// How many of each are looked at to find them.
const MOST_TRIES: usize = 60;
const MOST_PROOFS: usize = 6;
/// A line is no harder for turns with one legal move, so only one in this many may be such.
const TURNS_PER_FORCED_TURN: usize = 2;
const MOST_CAPTURES_IN_A_ROW: usize = 3;
/// Only a line of this many moves is rare enough to begin with a choice of captures, or several.
const RARE_MOVES: usize = 9;
/// Of one side.
const MOST_KINGS: usize = 3;

pub struct Lengthener {
    pub prover: Prover,
    pub chance: fastrand::Rng,
}

impl Lengthener {
    /// A puzzle that ends in `puzzle` and has at least `fewest_moves`, the longer the better.
    pub fn lengthen(&mut self, puzzle: &Puzzle, fewest_moves: usize) -> Option<Puzzle> {
        let (mut beam, mut found) = (vec![puzzle.line.clone()], Vec::new());
        while !beam.is_empty() {
            let mut longer: Vec<_> = beam.iter().flat_map(preludes).collect();
            self.chance.shuffle(&mut longer);
            // The further behind the solver begins, the more sacrifices there is room for.
            longer.sort_by_key(|it| lead(it.start(), it.start().turn()));
            let (exchanges, sacrifices) =
                longer.into_iter().partition(|it| it.start().must_capture());
            beam = self.sound(sacrifices);
            beam.extend(self.sound(exchanges));
            // Of one length the last found is tried first, and that should be a sacrifice.
            let fit = beam.iter().rev().filter(|it| may_begin_a_puzzle(it));
            found.extend(fit.cloned().filter_map(Puzzle::new));
        }
        let longest = found.into_iter().rev().take_while(|it| it.moves() >= fewest_moves);
        longest.take(MOST_PROOFS).find(|it| self.prover.check(it, Standard::MINING).is_ok())
    }

    /// The first few lines in which the new move is the only one that works.
    fn sound(&mut self, lines: Vec<Game>) -> Vec<Game> {
        let lines = lines.into_iter().take(MOST_TRIES);
        lines
            .filter(|it| shot::is_only_shot(it) && self.prover.confirms_opening(it))
            .take(BEAM)
            .collect()
    }
}

/// Every line that is a move of the solver's, a capture in reply, and then `line`.
fn preludes(line: &Game) -> Vec<Game> {
    let rules = line.rules();
    let mut replies = undone(line.start(), rules);
    replies.retain(|(_, reply)| reply.is_capture());
    let lines = replies.into_iter().flat_map(|(between, reply)| {
        undone(&between, rules).into_iter().filter_map(move |(start, first)| {
            let mut longer = Game::new(start, rules);
            [first, reply].into_iter().try_for_each(|it| shot::play(&mut longer, it))?;
            line.routes().iter().try_for_each(|it| longer.play(it.squares()).ok().map(drop))?;
            Some(longer)
        })
    });
    lines.filter(|it| is_natural(it) && Goal::reached_by(it).is_some() && asks_enough(it)).collect()
}

fn is_rare(line: &Game) -> bool {
    line.routes().len().div_ceil(2) >= RARE_MOVES
}

fn may_begin_a_puzzle(line: &Game) -> bool {
    is_open(line.start(), line.rules()) && (is_rare(line) || !line.start().must_capture())
}

/// Whether a game could look like the start of `line`, and its mover needs the combination.
fn is_natural(line: &Game) -> bool {
    let start = line.start();
    let kings = Colour::BOTH.map(|colour| (start.side(colour) & start.kings()).len());
    let waiting = line.history().step_by(2).take_while(|(before, _)| before.must_capture()).count();
    kings.iter().all(|&kings| kings <= MOST_KINGS)
        && waiting <= if is_rare(line) { MOST_CAPTURES_IN_A_ROW } else { 1 }
        && (waiting > 0 || lead(start, start.turn()) <= 0)
}

fn asks_enough(line: &Game) -> bool {
    let turns = line.history().step_by(2);
    let most_forced = turns.len() / TURNS_PER_FORCED_TURN;
    turns.filter(|(before, _)| before.legal_moves(line.rules()).len() == 1).count() <= most_forced
}

/// The positions from which a step, or a single jump, legally leads to `after`.
fn undone(after: &Position, rules: RuleSet) -> Vec<(Position, Move)> {
    let mut found = Vec::new();
    for (to, piece) in after.pieces().filter(|(_, piece)| piece.colour != after.turn()) {
        for direction in Direction::ALL {
            let ray = iter::successors(to.step(direction), |square| square.step(direction));
            let free: Vec<_> = ray.take_while(|&it| !after.occupied().contains(it)).collect();
            for (passed, &from) in free.iter().enumerate() {
                let victims = free[..passed].iter().flat_map(|&square| {
                    [Kind::Man, Kind::King]
                        .map(|kind| (square, Piece { colour: after.turn(), kind }))
                });
                let victims = victims.map(Some).chain([None]);
                found.extend(victims.filter_map(|victim| {
                    let before = put_back(after, (from, piece), to, victim)?;
                    let moves = before.legal_moves(rules);
                    Some((before, *moves.iter().find(|&&it| before.play(it) == *after)?))
                }));
            }
        }
    }
    found
}

fn put_back(
    after: &Position,
    mover: (Square, Piece),
    to: Square,
    victim: Option<(Square, Piece)>,
) -> Option<Position> {
    let returned = || iter::once(mover).chain(victim);
    // No game brings a man behind the ranks that it began on.
    let is_lost = |(square, piece): (Square, Piece)| {
        piece.kind == Kind::Man && (!piece.colour).far_rank().contains(square)
    };
    let pieces = after.pieces().filter(|&(square, _)| square != to).chain(returned());
    Position::new(!after.turn(), pieces).ok().filter(|_| !returned().any(is_lost))
}
