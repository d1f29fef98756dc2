//! Seeded games and files of a given size.

use std::{collections::BTreeMap, fmt::Write};

use dama::{
    engine::{Engine, Level, Search},
    notation::Pdn,
    rules::{Game, Position, Route, RuleSet},
    tournament::{CrossTable, Trf, TrfKind, TrfPlayer, pair_swiss},
};
use fastrand::Rng;
use parking_lot::Mutex;

use crate::fields;

/// No other benchmark, and nothing that the engine has learnt from, uses it.
const SEED: u64 = 0x00FE_A7E5;
const PLIES_IN_A_FILE: usize = 60;
const PLIES_OF_A_FIGHT: usize = 80;
const DISTINCT_GAMES: usize = 20;
const SWISS_ROUNDS: usize = 7;

/// It is kept, since a long one takes many attempts.
pub fn game(plies: usize, number: usize) -> Game {
    static GAMES: Mutex<BTreeMap<(usize, usize), Game>> = Mutex::new(BTreeMap::new());
    GAMES.lock().entry((plies, number)).or_insert_with(|| play(plies, number)).clone()
}

/// Its players give a piece away only now and then, or it would soon be over.
fn play(plies: usize, number: usize) -> Game {
    play_until_one_lasts(plies, number, |game, chance| {
        let mut routes = game.position().legal_routes(game.rules());
        chance.shuffle(&mut routes);
        let is_safe = |route: &&Route| {
            let replies = game.position().play(route.as_move()).legal_moves(game.rules());
            replies.iter().all(|reply| reply.victims().is_empty())
        };
        let is_careful = chance.usize(..plies) >= 8;
        routes.iter().find(is_safe).filter(|_| is_careful).or(routes.first()).cloned()
    })
}

/// The first 80 plies of a game between engines of level 4. It stays level for longer than a random
/// one, and so costs more to review.
pub fn fought_game(number: usize) -> Game {
    let mut engine = Engine::new();
    play_until_one_lasts(PLIES_OF_A_FIGHT, number, |game, chance| {
        let search = Search::new().level(Level::new(4)?).seed(chance.u64(..));
        Some(engine.analyse(game, &search)?.best)
    })
}

/// The first game that is not over after so many plies.
fn play_until_one_lasts(
    plies: usize,
    number: usize,
    mut choose: impl FnMut(&Game, &mut Rng) -> Option<Route>,
) -> Game {
    let mut chance = Rng::with_seed(SEED + number as u64);
    let mut attempt = || {
        let mut game = Game::new(Position::START, RuleSet::default());
        while game.routes().len() < plies {
            game.play(choose(&game, &mut chance)?.squares()).ok()?;
        }
        game.outcome().is_none().then_some(game)
    };
    std::iter::repeat_with(&mut attempt).flatten().next().unwrap()
}

/// The contents of the file of this name.
pub fn file(name: &str, size: usize) -> String {
    match name {
        "game.pdn" => Pdn::new(game(size, 0)).to_string(),
        "games.pdn" => {
            let games = (0..DISTINCT_GAMES.min(size)).map(|it| game(PLIES_IN_A_FILE, it));
            let games: Vec<_> = games.map(|it| format!("{}\n", Pdn::new(it))).collect();
            games.into_iter().cycle().take(size).collect()
        }
        "annotated.pdn" => annotated(&game(size, 0)),
        "swiss.trf" => swiss(size),
        _ => panic!("there is no {name}"),
    }
}

/// Each move has a comment, and a variation if there was a choice.
fn annotated(game: &Game) -> String {
    let (mut text, mut position) = ("[Event \"Notes\"]\n\n".to_owned(), *game.start());
    for (ply, route) in game.routes().iter().enumerate() {
        let number = format!("{}{}", ply / 2 + 1, [".", "..."][ply % 2]);
        write!(text, "{number} {route} {{A remark on this move.}} ").unwrap();
        let others = position.legal_routes(game.rules());
        if let Some(other) = others.iter().find(|it| it.as_move() != route.as_move()) {
            writeln!(text, "({number} {other})").unwrap();
        }
        position = position.play(route.as_move());
    }
    text + "*\n"
}

fn swiss(players: usize) -> String {
    let (mut table, mut chance) = (CrossTable::new(players), Rng::with_seed(SEED));
    for _ in 0..SWISS_ROUNDS {
        let paired = pair_swiss(&table, false).unwrap();
        fields::play(&mut table, &paired, &mut chance);
    }
    let player =
        |number| TrfPlayer { number, name: format!("Player {number}"), ..Default::default() };
    Trf::new(TrfKind::Swiss, (1..=players).map(player).collect(), table).to_string()
}
