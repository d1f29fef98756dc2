//! Games and scenes to draw, for the tests and the benchmark.

use dama::{
    notation::Fen,
    render::{Caption, Name, Scene, Trace, TraceKind},
    rules::{Game, Position, RuleSet},
};

/// White's only move takes all 16 pieces, and crosses its own way several times.
pub const LONGEST_CAPTURE: &str =
    "W:Wd2,g2,a4,b4,f4,f6,c7:BKd1,Kg1,h2,g3,c4,c5,d5,e5,g5,h5,a6,b7,d7,h7,b8,f8";

pub fn position(fen: &str) -> Position {
    fen.parse::<Fen>().expect("a sound FEN").0
}

/// Up to `plies` random moves from `start`.
pub fn random_game(start: Position, seed: u64, plies: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(start, RuleSet::Plyyard);
    while game.routes().len() < plies && game.outcome().is_none() {
        let route = random.choice(game.position().legal_routes(game.rules())).expect("a move");
        game.play(route.squares()).expect("a legal move");
    }
    game
}

/// The first random game that lasts 100 plies.
pub fn long_game() -> Game {
    let mut games = (0..100).map(|seed| random_game(Position::START, seed, 100));
    games.find(|game| game.routes().len() == 100).expect("a long game")
}

/// The board as a player is shown it: with the last move of each side.
pub fn latest(game: &Game) -> Scene {
    let last_two = game.history().rev().take(2).rev();
    last_two.fold(Scene::new(*game.position()), |scene, (before, route)| {
        scene.with_trace(Trace::new(TraceKind::Played, before, route))
    })
}

pub fn caption(white: &str, black: &str) -> Caption {
    Caption::new(Name::new(white, "White"), Name::new(black, "Black"), "Move")
}

/// The same, with two names of ordinary length.
pub fn captioned(game: &Game) -> Scene {
    let caption = caption("Çağrı Işıkoğlu", "Jürgen Groß");
    latest(game).with_caption(caption.at_ply(game, game.routes().len()))
}
