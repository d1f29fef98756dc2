//! Finds combinations cheaply: a search of forcing moves alone, which counts material and nothing else.

use rustc_hash::FxHashMap;

use crate::rules::{Colour, Game, Move, Position, RuleSet};

/// What a king counts for, in men.
const KING: i32 = 3;
/// The most men that a combination may be short of its goal on the way.
const DEEPEST_DEBT: i32 = 13;

/// The quickest way to win material by force, against the longest defence.
pub struct Shot {
    /// It begins in the position that has the shot.
    pub line: Game,
    /// At how many of its turns another move wins material too.
    pub duals: usize,
}

/// What a shot has to win.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// A lead, or a greater one.
    Material,
    /// That too, with the defender left without a move.
    Game,
}

/// By how many men `colour` is ahead. A king counts as three.
pub fn lead(position: &Position, colour: Colour) -> i32 {
    let worth = |colour| {
        let side = position.side(colour);
        side.len() as i32 + (KING - 1) * (side & position.kings()).len() as i32
    };
    worth(colour) - worth(!colour)
}

/// The shot that `start` has, if fewer than `most_nodes` positions show it.
pub fn find(start: Position, rules: RuleSet, aim: Aim, most_nodes: usize) -> Option<Shot> {
    let target = lead(&start, start.turn()).max(0) + 1;
    let mut hunt = Hunt { rules, aim, target, most_nodes, known: FxHashMap::default() };
    hunt.attack(&start).filter(|_| hunt.known.len() < most_nodes)?;
    let (mut line, mut duals) = (Game::new(start, rules), 0);
    loop {
        let position = *line.position();
        let moves = position.legal_moves(rules);
        let with_length = |&it| Some((hunt.defend(&position.play(it))?, it));
        let working: Vec<_> = moves.iter().filter_map(with_length).collect();
        duals += usize::from(working.len() > 1);
        play(&mut line, working.iter().min_by_key(|(length, _)| length)?.1)?;
        let position = *line.position();
        if !position.must_capture() || line.outcome().is_some() {
            return Some(Shot { line, duals });
        }
        let replies = position.legal_moves(rules);
        play(&mut line, *replies.iter().max_by_key(|&&it| hunt.attack(&position.play(it)))?)?;
    }
}

/// Plays a legal move, unless the game is over.
pub fn play(game: &mut Game, played: Move) -> Option<()> {
    let route = game.position().route_of(game.rules(), played)?;
    game.play(route.squares()).ok().map(drop)
}

struct Hunt {
    rules: RuleSet,
    aim: Aim,
    /// The lead that the attacker is after.
    target: i32,
    most_nodes: usize,
    /// What `attack` has found. The same sacrifices in another order meet here.
    known: FxHashMap<Position, Option<u8>>,
}

impl Hunt {
    /// The fewest moves in which the mover reaches the target.
    fn attack(&mut self, position: &Position) -> Option<u8> {
        if let Some(&length) = self.known.get(position) {
            return length;
        }
        let debt = self.target - lead(position, position.turn());
        if self.known.len() >= self.most_nodes || debt > DEEPEST_DEBT {
            return None;
        }
        let moves = position.legal_moves(self.rules);
        let length =
            moves.iter().filter_map(|&it| Some(self.defend(&position.play(it))? + 1)).min();
        self.known.insert(*position, length);
        length
    }

    /// For how many more of the attacker's moves the mover holds out, unless it escapes.
    fn defend(&mut self, position: &Position) -> Option<u8> {
        if !position.must_capture() {
            let is_reached = match self.aim {
                Aim::Material => lead(position, !position.turn()) >= self.target,
                Aim::Game => position.legal_moves(self.rules).is_empty(),
            };
            return is_reached.then_some(0);
        }
        let replies = position.legal_moves(self.rules);
        replies.iter().try_fold(0, |most, &it| Some(self.attack(&position.play(it))?.max(most)))
    }
}
