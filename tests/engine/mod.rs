//! The engine: its search, evaluation, levels and commands.

mod book;
mod clocks;
mod commands;
mod draws;
mod endings;
mod evaluation;
mod levels;
mod limits;
mod lines;
mod protocol;
mod tactics;

use dama::{
    engine::{Analysis, Engine, Level, Search},
    notation::{Fen, squares_in},
    rules::{Game, Position, RuleSet},
};
use serde_json::Value;

fn game(fen: &str, rules: RuleSet) -> Game {
    Game::new(fen.parse::<Fen>().unwrap().0, rules)
}

fn start() -> Game {
    Game::new(Position::START, RuleSet::default())
}

fn play(game: &mut Game, routes: &str) {
    for route in routes.split(' ') {
        game.play(&squares_in(route)).unwrap();
    }
}

fn level(number: u8) -> Search {
    Search::new().level(Level::new(number).unwrap())
}

fn small_engine() -> Engine {
    let mut engine = Engine::new();
    engine.set_hash(1).unwrap();
    engine
}

/// Also checks what holds for every analysis: that its line can be played.
fn analyse(engine: &mut Engine, game: &Game, search: &Search) -> Analysis {
    let analysis = engine.analyse(game, search).unwrap();
    assert_eq!(analysis.line[0], analysis.best);
    let mut game = game.clone();
    for route in &analysis.line {
        game.play(route.squares()).unwrap();
    }
    analysis
}

fn cases(lines: &str) -> impl Iterator<Item = Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap())
}
