//! Finds out what each strength misses. The test positions come from the engine's own games, and a
//! full-strength search says what is to be found in them.

use dama::{
    engine::{
        Analysis, Engine, Search, Strength,
        eval::{Evaluator, Network},
    },
    rules::{Game, Move, Position},
};

use crate::{
    Result,
    games::{openings, play_out},
};

const COLUMNS: [&str; 5] =
    ["forward threat", "sideways threat", "1 sacrifice", "2 sacrifices", "3 or more"];
/// Its games are full of threats and of combinations that were allowed.
const SOURCE: u8 = 7;
const REFERENCE_DEPTH: u8 = 5;
/// A move that scores this many centimen less than the best has missed something.
const MISS: i32 = 80;
/// Beyond this lead, nothing matters much any more.
const DECIDED: i32 = 600;
const FEWEST_PIECES: usize = 10;

/// A position with something to see, and the moves that miss it.
struct Test {
    column: usize,
    game: Game,
    misses: Vec<Move>,
}

pub fn table(strengths: impl Iterator<Item = Strength>, games: usize) -> Result<()> {
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
    let source = Strength::new(SOURCE).ok_or("no such strength")?;
    let mut tests = Vec::new();
    for game in openings().take(games) {
        let mut game = game?;
        play_out(&mut engine, &mut game, &mut rng, |_| source)?;
        for (position, _) in game.history() {
            tests.extend(combination(&mut engine, Game::new(*position, game.rules())));
            // Few threats are played, so they are taken from the moves that could have been.
            let moves = position.legal_moves(game.rules());
            let others = moves.iter().map(|&other| Game::new(position.play(other), game.rules()));
            let threats = others.filter_map(|game| Some((plain_threat(&game)?, game)));
            tests.extend(threats.filter_map(|(capture, game)| threat(&mut engine, game, capture)));
        }
    }
    let mut counts = [0_u32; COLUMNS.len()];
    for test in &tests {
        counts[test.column] += 1;
    }
    println!("missed, in %: {}\npositions: {counts:?}", COLUMNS.join(", "));
    for strength in strengths {
        let mut missed = [0; COLUMNS.len()];
        for test in &tests {
            let search = Search::new().strength(strength).seed(rng.u64(..));
            let found = engine.analyse(&test.game, &search).ok_or("the game is over")?;
            missed[test.column] += u32::from(test.misses.contains(&found.best.as_move()));
        }
        let percents = missed.iter().zip(counts).map(|(missed, all)| 100 * missed / all.max(1));
        println!("strength {strength}: {:?}", percents.collect::<Vec<_>>());
    }
    Ok(())
}

/// The captures that the waiting side would have, or `None` if the position is no use as a test.
fn threats(game: &Game) -> Option<Vec<Move>> {
    let position = game.position();
    if position.must_capture() || position.occupied().len() < FEWEST_PIECES {
        return None;
    }
    let passed = Position::new(!position.turn(), position.pieces()).ok()?;
    Some(passed.legal_moves(game.rules()).iter().copied().filter(|it| it.is_capture()).collect())
}

/// The only threat, if it is a man's single jump.
fn plain_threat(game: &Game) -> Option<Move> {
    let [capture] = threats(game)?[..] else { return None };
    let is_by_man = !game.position().kings().contains(capture.from());
    (is_by_man && capture.victims().len() == 1).then_some(capture)
}

/// A test if the move that looks best allows `capture`, and every such move loses by it. Without
/// the first condition, a plain advance would parry most sideways threats by luck.
fn threat(engine: &mut Engine, game: Game, capture: Move) -> Option<Test> {
    let moves = game.position().legal_moves(game.rules());
    let (misses, parries): (Vec<Move>, Vec<Move>) = moves.iter().partition(|&&played| {
        game.position().play(played).legal_moves(game.rules()).contains(&capture)
    });
    let network = Network::embedded();
    let mut evaluator = Evaluator::new(&network, game.rules());
    let natural = moves.iter().min_by_key(|&&it| evaluator.evaluate(&game.position().play(it)));
    natural.filter(|natural| misses.contains(natural))?;
    let parry = reference(engine, &game, &misses)?;
    let miss = reference(engine, &game, &parries)?;
    let column = usize::from(capture.from().rank() == capture.to().rank());
    is_far_better(&parry, &miss).then_some(Test { column, game, misses })
}

/// A test if one move is far better than all others, and begins a run of sacrifices.
fn combination(engine: &mut Engine, game: Game) -> Option<Test> {
    threats(&game).filter(Vec::is_empty)?;
    let best = reference(engine, &game, &[])?;
    let replies = best.line.iter().skip(1).step_by(2);
    let sacrifices = replies.take_while(|reply| reply.as_move().is_capture()).count();
    let column = 2 + sacrifices.min(3).checked_sub(1)?;
    let second = reference(engine, &game, &[best.best.as_move()])?;
    let mut misses = game.position().legal_moves(game.rules()).to_vec();
    misses.retain(|&other| other != best.best.as_move());
    is_far_better(&best, &second).then_some(Test { column, game, misses })
}

fn reference(engine: &mut Engine, game: &Game, excluded: &[Move]) -> Option<Analysis> {
    engine.analyse(game, &Search::new().depth(REFERENCE_DEPTH).excluding(excluded))
}

fn is_far_better(best: &Analysis, other: &Analysis) -> bool {
    let [best, other] = [best, other].map(|analysis| analysis.score.centimen());
    best - other >= MISS && other.abs() < DECIDED
}
