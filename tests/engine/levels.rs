use std::collections::HashSet;

use dama::{
    engine::{Level, Search, Strength},
    rules::{Colour, Game, Position, RuleSet},
};

use super::{analyse, game, level, small_engine, start};

/// The half points of `games` games that the first level takes from the second.
fn half_points(levels: [u8; 2], games: u64) -> u64 {
    let mut engine = small_engine();
    let mut play = |seed: u64| {
        let first = Colour::BOTH[seed as usize % 2];
        let mut game = Game::new(Position::START, RuleSet::Federation).with_quiet_limit(40);
        while game.outcome().is_none() {
            let search = level(levels[usize::from(game.position().turn() != first)]).seed(seed);
            game.play(engine.analyse(&game, &search).unwrap().best.squares()).unwrap();
        }
        game.outcome().unwrap().winner().map_or(1, |winner| 2 * u64::from(winner == first))
    };
    (0..games).map(&mut play).sum()
}

#[test]
fn each_quick_level_takes_seventy_percent_from_the_one_below() {
    for stronger in 2..=4 {
        let half_points = half_points([stronger, stronger - 1], 20);
        assert!(half_points >= 28, "level {stronger} took {half_points} of 40");
    }
}

#[test]
fn openings_vary_at_every_level() {
    let mut engine = small_engine();
    for level in Level::all() {
        let first_moves = (0..16).map(|seed| {
            let search = Search::new().level(level).seed(seed).nodes(5_000);
            analyse(&mut engine, &start(), &search).best
        });
        assert!(first_moves.collect::<HashSet<_>>().len() >= 3, "level {level}");
    }
}

#[test]
fn a_level_answers_alike_whatever_its_engine_has_searched() {
    let game = game("W:Wf2,c3,d3,c4,e4,Ka8:BKg1,b5,g5,c6,e6,b7,d7", RuleSet::Plyyard);
    let mut engine = small_engine();
    let mut answers = |warm_up| {
        engine.analyse(&game, &Search::new().nodes(warm_up));
        [1, 2, 3, 4].map(|number| analyse(&mut engine, &game, &level(number).seed(5)))
    };
    assert_eq!(answers(1), answers(100_000));
}

/// In how many of 200 tries a strength plays `route`.
fn times_played(strength: u8, fen: &str, route: &str) -> usize {
    let (mut engine, game) = (small_engine(), game(fen, RuleSet::Plyyard));
    let search = Search::new().strength(Strength::new(strength).unwrap());
    let moves = (0..200).map(|seed| analyse(&mut engine, &game, &search.clone().seed(seed)).best);
    moves.filter(|played| played.to_string() == route).count()
}

#[test]
fn a_sideways_capture_is_overlooked_up_to_a_higher_strength_than_a_forward_one() {
    // Stepping to d6 looks good, and loses the man.
    let [forward, sideways] = ["W:Wa2,b2,d5:Bd7,g7,h7", "W:Wa2,b2,d5:Be6,g7,h7"];
    let blunders = |strength| [forward, sideways].map(|fen| times_played(strength, fen, "d5-d6"));
    let [level_one, strength_five] = [3, 5].map(blunders);
    assert!(0 < level_one[0] && level_one[0] < level_one[1], "{level_one:?}");
    assert!(strength_five[0] == 0 && strength_five[1] > 0, "{strength_five:?}");
    assert_eq!(blunders(10), [0, 0]);
}

#[test]
fn a_level_is_its_strength_and_the_strengths_keep_the_levels_order() {
    let mut engine = small_engine();
    for level in Level::all() {
        assert_eq!(level.strength().level(), Some(level));
        let [by_level, by_strength] =
            [Search::new().level(level), Search::new().strength(level.strength())]
                .map(|search| engine.analyse(&start(), &search.depth(1).seed(9)));
        assert_eq!(by_level, by_strength);
    }
    assert!(Level::all().map(Level::strength).is_sorted());
}

#[test]
fn a_lone_move_is_answered_at_once() {
    let game = game("W:Wa2,b2,c2,d4:Bd5,f7,g7,h7", RuleSet::Plyyard);
    let found = analyse(&mut small_engine(), &game, &level(6));
    assert_eq!(found.best.to_string(), "d4xd6");
    assert!(found.nodes < 5_000);
}
