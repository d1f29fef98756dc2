//! One game of the engine against itself, and the samples that it yields.

use dama::{
    engine::{Analysis, Engine, Search, eval::material},
    rules::{Colour, Game, Position, RuleSet},
};
use fastrand::Rng;

use crate::{
    Result,
    sample::{Sample, expectation},
};

/// Games between good players turn on even positions, so most games begin within this lead in
/// centimen, and end at the second. One in so many is played from anywhere, and to its end.
const OPENING_LEAD: i32 = 90;
const DECISIVE_LEAD: i32 = 330;
const UNFILTERED: u8 = 12;
/// Plies without progress after which a game counts as drawn.
const STALE_PLIES: u32 = 36;
/// Later positions are left out, because their scores fade towards the draw.
const FRESH_PLIES: u32 = 20;
/// How much of a position's hindsight is that of the next one: the λ of temporal differences.
const FORESIGHT: f32 = 0.9;
/// A search evaluates mostly what follows bad moves, so the network has to see that too.
const DETOUR_PERCENT: u8 = 35;

pub fn play(engine: &mut Engine, nodes: u64, chance: &mut Rng) -> Result<Vec<Sample>> {
    let mut game = beginning(chance)?;
    let plays_to_the_end = chance.u8(..UNFILTERED) == 0;
    let search = Search::new().nodes(nodes);
    let (mut samples, mut main_line) = (Vec::new(), Vec::new());
    // White's share of the point, here and while it is handed back through the game.
    let mut outlook = loop {
        play_forced_captures(&mut game)?;
        let Some(analysis) = engine.analyse(&game, &search) else {
            let winner = game.outcome().and_then(dama::rules::Outcome::winner);
            break winner.map_or(0.5, |winner| for_white(1.0, winner));
        };
        let lead = analysis.score.centimen().abs();
        if main_line.is_empty() && lead > OPENING_LEAD && !plays_to_the_end {
            return Ok(samples);
        }
        let sample = sample(&game, &analysis);
        main_line.push((sample, is_instructive(&game, &analysis)));
        if analysis.exact || (lead >= DECISIVE_LEAD && !plays_to_the_end) {
            break for_white(sample.hindsight, game.position().turn());
        } else if game.quiet_plies() >= STALE_PLIES {
            break 0.5;
        }
        if chance.u8(..100) < DETOUR_PERCENT {
            samples.extend(detour(&mut game, engine, &search, chance)?);
        }
        game.play(analysis.best.squares())?;
    };
    for (sample, is_instructive) in main_line.into_iter().rev() {
        let mover = sample.position.turn();
        outlook += (1.0 - FORESIGHT) * (for_white(sample.hindsight, mover) - outlook);
        if is_instructive {
            samples.push(Sample { hindsight: for_white(outlook, mover), ..sample });
        }
    }
    Ok(samples)
}

/// Plays up to `plies` moves at random.
pub fn wander(game: &mut Game, plies: usize, chance: &mut Rng) {
    for _ in 0..plies {
        let (position, rules) = (game.position(), game.rules());
        let chosen = chance.choice(&position.legal_moves(rules)[..]).copied();
        if let Some(route) = chosen.and_then(|chosen| position.route_of(rules, chosen)) {
            // Only a game that is over refuses a legal route, and that one may stay as it is.
            drop(game.play(route.squares()));
        }
    }
}

/// The usual start, or for one game in three a thinned one, which leads to more kinds of ending.
fn beginning(chance: &mut Rng) -> Result<Game> {
    let missing = if chance.u8(..3) == 0 { chance.usize(1..=12) } else { 0 };
    let mut pieces = Vec::new();
    for colour in Colour::BOTH {
        let mut side: Vec<_> =
            Position::START.pieces().filter(|it| it.1.colour == colour).collect();
        chance.shuffle(&mut side);
        pieces.extend_from_slice(&side[missing..]);
    }
    let rules = RuleSet::ALL[chance.usize(..2)];
    let mut game = Game::new(Position::new(Colour::White, pieces)?, rules);
    wander(&mut game, chance.usize(4..=11), chance);
    Ok(game)
}

/// A sample from a few random moves off the game, which is left as it was.
fn detour(
    game: &mut Game,
    engine: &mut Engine,
    search: &Search,
    chance: &mut Rng,
) -> Result<Option<Sample>> {
    let plies = game.routes().len();
    wander(game, chance.usize(1..=3), chance);
    play_forced_captures(game)?;
    let position = game.position();
    let is_open = !position.must_capture() && material(position).abs() < DECISIVE_LEAD;
    let analysis = if is_open { engine.analyse(game, search) } else { None };
    let sample = analysis.filter(|it| is_instructive(game, it)).map(|it| sample(game, &it));
    while game.routes().len() > plies {
        game.undo();
    }
    Ok(sample)
}

fn play_forced_captures(game: &mut Game) -> Result<()> {
    while game.position().must_capture()
        && game.outcome().is_none()
        && let [only] = &game.position().legal_routes(game.rules())[..]
    {
        game.play(only.squares())?;
    }
    Ok(())
}

fn sample(game: &Game, analysis: &Analysis) -> Sample {
    let score = analysis.score.centimen() as i16;
    let hindsight = expectation(f32::from(score));
    Sample { position: *game.position(), rules: game.rules(), score, hindsight }
}

/// Combinations are the search's business. A network that is shown their middles learns that
/// giving men away pays.
fn is_instructive(game: &Game, analysis: &Analysis) -> bool {
    let position = game.position();
    let sacrifices = position.play(analysis.best.as_move()).must_capture()
        && analysis.score.centimen() > material(position);
    !position.must_capture() && !sacrifices && game.quiet_plies() <= FRESH_PLIES
}

/// Turns a share of the point from `side`'s view to White's, or back.
fn for_white(share: f32, side: Colour) -> f32 {
    if side == Colour::White { share } else { 1.0 - share }
}
