//! Draws positions at random until one suits an ending's level.

use std::iter;

use fastrand::Rng;

use super::{
    course::{Endgame, EndgameGoal},
    drill::{Drill, danger, traps, verdict},
};
use crate::{
    engine::tables::Verdict,
    rules::{Colour, Game, Kind, Position, Square},
};

/// Many times what the rarest level needs.
const MOST_TRIES: usize = 200_000;
/// In moves.
const SHORTEST_HOLD: usize = 3;

impl Drill {
    /// A position of a level from 0, other than the `last`. None until the tables are solved.
    pub fn deal(
        endgame: &'static Endgame,
        level: u8,
        last: Option<Position>,
        chance: &mut Rng,
    ) -> Option<Self> {
        let drill = |start| Self::new(endgame, Game::new(start, endgame.rules));
        let example = drill(endgame.example.position())?;
        let wanted = endgame.levels.get(usize::from(level))?;
        let found = iter::repeat_n((), MOST_TRIES).find_map(|()| {
            let start = scatter(example.game.start(), chance)
                .filter(|&it| !it.must_capture() && Some(it) != last)?;
            let is_winning = verdict(&start, endgame.rules) > Verdict::Draw;
            let fits_goal = is_winning == (endgame.goal == EndgameGoal::Win);
            let drill = drill(start)
                .filter(|_| fits_goal && traps(&start, endgame.rules) >= wanted.traps)?;
            wanted.difficulty.contains(&drill.difficulty(chance)?).then_some(drill)
        });
        found.or(Some(example))
    }

    /// As a level measures it. None if the start does not have the result that the goal asks for.
    pub(super) fn difficulty(&self, chance: &mut Rng) -> Option<usize> {
        let rules = self.endgame.rules;
        match (self.endgame.goal, verdict(self.game.start(), rules)) {
            (EndgameGoal::Win, Verdict::Win(plies)) => Some(usize::from(plies).div_ceil(2)),
            (EndgameGoal::Hold(_), Verdict::Draw) => {
                let (mut drill, mut percent) = (self.clone(), 0);
                while !drill.state().is_over() {
                    percent += danger(drill.game.position(), rules).0;
                    drill.play(&drill.best()?, chance);
                }
                (drill.game.routes().len().div_ceil(2) >= SHORTEST_HOLD).then_some(percent / 10)
            }
            _ => None,
        }
    }
}

/// The same pieces on any squares that a game can bring them to. None if two fall on one.
pub(super) fn scatter(pieces: &Position, chance: &mut Rng) -> Option<Position> {
    let placed = pieces.pieces().map(|(_, piece)| {
        let ranks = if piece.kind == Kind::Man { 1..7 } else { 0..8 };
        Some((Square::new(chance.u8(..8), chance.u8(ranks))?, piece))
    });
    Position::new(Colour::White, placed.collect::<Option<Vec<_>>>()?).ok()
}
