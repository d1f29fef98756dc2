use std::sync::{Arc, LazyLock};

use dama::{
    engine::{
        Engine, Search,
        tables::{Tables, Verdict},
    },
    rules::{Colour, Game, Kind, Outcome, Piece, Position, RuleSet, Square},
};

use super::{analyse, game, small_engine};

pub static TABLES: LazyLock<Arc<Tables>> = LazyLock::new(|| Arc::new(Tables::build(3, |_| ())));

fn engine() -> Engine {
    let mut engine = small_engine();
    engine.set_tables(TABLES.clone());
    engine
}

/// Random three-piece positions that the mover wins, with the plies to the first progress.
fn wins(rules: RuleSet) -> impl Iterator<Item = (Position, u8)> {
    let mut chance = fastrand::Rng::with_seed(3);
    let positions = std::iter::repeat_with(move || {
        let pieces = [Colour::White, Colour::White, Colour::Black].map(|colour| {
            let kind = if chance.bool() { Kind::King } else { Kind::Man };
            (Square::from_index(chance.u8(..64)).unwrap(), Piece { colour, kind })
        });
        Position::new(Colour::BOTH[chance.usize(..2)], pieces)
    });
    positions.take(100_000).flatten().filter_map(move |it| match TABLES.probe(&it, rules)? {
        Verdict::Win(plies) => Some((it, plies)),
        _ => None,
    })
}

#[test]
fn long_wins_are_won_against_the_best_defence() {
    let (mut engine, search) = (engine(), Search::new().nodes(50));
    for rules in RuleSet::ALL {
        let wins: Vec<_> = wins(rules).filter(|&(_, plies)| plies >= 9).take(20).collect();
        assert_eq!(wins.len(), 20);
        for (position, _) in wins {
            let mut game = Game::new(position, rules);
            while game.outcome().is_none() {
                let found = analyse(&mut engine, &game, &search);
                assert!(found.exact);
                game.play(found.best.squares()).unwrap();
            }
            assert_eq!(game.outcome().and_then(Outcome::winner), Some(position.turn()));
        }
    }
}

#[test]
fn a_win_that_the_draw_limit_cuts_short_is_a_draw() {
    let (position, plies) = wins(RuleSet::Plyyard).find(|&(_, plies)| plies >= 9).unwrap();
    let score = |limit: u8| {
        let game = Game::new(position, RuleSet::Plyyard).with_quiet_limit(limit.into());
        analyse(&mut engine(), &game, &Search::new().depth(1)).score.centimen()
    };
    assert!(score(plies) > 10_000);
    assert_eq!(score(plies - 1), 0);
}

#[test]
fn a_dead_draw_is_exact_only_with_tables() {
    let (game, search) = (game("W:WKb2:BKg7", RuleSet::Plyyard), Search::new().depth(3));
    let found = analyse(&mut engine(), &game, &search);
    assert_eq!((found.score.centimen(), found.exact), (0, true));
    assert!(!analyse(&mut small_engine(), &game, &search).exact);
}

#[test]
fn the_search_sees_the_tables_from_outside() {
    let (game, search) = (game("W:WKa1,Kb1:Ba5,g4", RuleSet::Plyyard), Search::new().depth(1));
    let found = analyse(&mut engine(), &game, &search);
    assert!(found.exact && found.score.centimen() > 10_000);
    assert!(!analyse(&mut small_engine(), &game, &search).exact);
}
