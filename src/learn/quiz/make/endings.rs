//! Has this game ended, and how?

use fastrand::Rng;

use super::positions::{QuestionDraft, with_piece};
use crate::{
    learn::{
        RulesInForce,
        quiz::{QuestionKind, QuizOption, QuizQuestion, Word},
    },
    rules::{Colour, Direction, Kind, Piece, Position, Square},
};

const MAX_TRIES: usize = 10_000;

/// Draws endings of every kind until one has the answer that is wanted. Which of them are drawn
/// and which go on is for the rules to say.
pub fn make(in_force: RulesInForce, rng: &mut Rng) -> QuestionDraft {
    let wanted = [QuizOption::Word(rng.choice(Word::ENDINGS)?)];
    (0..MAX_TRIES).find_map(|_| {
        let (position, ask) = ending(in_force.quiet_limit, rng)?;
        let question = QuizQuestion { in_force, position, ask };
        // A possible capture would distract, unless it is how the blocked man escapes.
        let is_quiet = !position.must_capture() || position.kings().is_empty();
        (is_quiet && question.right_answers() == wanted).then_some((position, question.ask))
    })
}

fn ending(limit: u32, rng: &mut Rng) -> QuestionDraft {
    let mover = rng.choice(Colour::BOTH)?;
    let empty = Position::new(mover, []).ok()?;
    let early = rng.u32(..=(limit / 4).min(20));
    let (position, quiet_plies, occurrences) = match rng.u8(..7) {
        0 => (scatter(empty, !mover, rng.usize(1..=4), rng)?, 0, 1),
        1 => (cornered(empty, false, rng)?, early, 1),
        2 => (cornered(empty, true, rng)?, early, 1),
        // No ply has passed since the last capture, as one rule set ends the game right there.
        3 => (kings(empty, 0, rng)?, 0, 1),
        // It takes eight plies to bring a position about for the third time.
        4 if early + 8 < limit => (kings(empty, 2, rng)?, early + 8, rng.u8(2..=3)),
        5 => (kings(empty, 2, rng)?, limit, 1),
        _ => (kings(empty, 2, rng)?, limit / 2, 1),
    };
    Some((position, QuestionKind::Ending { quiet_plies, occurrences }))
}

/// A king each, and up to `more` other pieces for one side.
fn kings(empty: Position, more: usize, rng: &mut Rng) -> Option<Position> {
    let king = |colour| (Square::from_index(rng.u8(..64)), Piece { colour, kind: Kind::King });
    let mut kings = Colour::BOTH.map(king).into_iter();
    let position =
        kings.try_fold(empty, |position, (square, king)| with_piece(&position, square?, king))?;
    scatter(position, rng.choice(Colour::BOTH)?, rng.usize(more.min(1)..=more), rng)
}

/// The mover's last man, hemmed in at the edge. With a `gap`, it can jump one of its guards.
fn cornered(empty: Position, gap: bool, rng: &mut Rng) -> Option<Position> {
    let man = Piece { colour: empty.turn(), kind: Kind::Man };
    let guard = Piece { colour: !empty.turn(), ..man };
    let at = Square::new(rng.choice([0, 7])?, rng.u8(3..5))?;
    let ways = Direction::ALL.into_iter().filter(|&way| man.may_go(way));
    let mut guards: Vec<_> =
        ways.filter_map(|way| Some([at.step(way)?, at.step(way)?.step(way)?])).collect();
    rng.shuffle(&mut guards);
    let mut guards = guards.concat();
    guards.truncate(guards.len() - usize::from(gap));
    let position =
        Position::new(empty.turn(), guards.into_iter().map(|it| (it, guard)).chain([(at, man)]))
            .ok()?;
    scatter(position, guard.colour, rng.usize(..=3), rng)
}

fn scatter(position: Position, colour: Colour, count: usize, rng: &mut Rng) -> Option<Position> {
    (0..count).try_fold(position, |position, _| {
        let kind = if rng.u8(..3) == 0 { Kind::King } else { Kind::Man };
        with_piece(&position, Square::new(rng.u8(..8), rng.u8(1..7))?, Piece { colour, kind })
    })
}
