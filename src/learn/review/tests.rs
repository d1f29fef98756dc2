use super::*;
use crate::{
    notation::{Fen, squares_in},
    rules::{Position, RuleSet},
};

fn finish(mut reviewer: Reviewer) -> Review {
    loop {
        if let Some(review) = reviewer.step() {
            return review;
        }
    }
}

fn random_game(seed: u64, plies: usize) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::START, RuleSet::ALL[seed as usize % 2]);
    while game.routes().len() < plies && game.outcome().is_none() {
        let route = rng.choice(game.position().legal_routes(game.rules())).unwrap();
        game.play(route.squares()).unwrap();
    }
    game
}

/// Two men step to and fro.
fn shuffle(plies: usize) -> Game {
    let mut game = Game::new(Position::START, RuleSet::Plyyard).with_quiet_limit(2_000);
    let to_and_fro = ["a4-b4", "h5-g5", "b4-a4", "g5-h5"].into_iter().cycle();
    for route in ["a3-a4", "h6-h5"].into_iter().chain(to_and_fro).take(plies) {
        game.play(&squares_in(route)).unwrap();
    }
    game
}

#[test]
fn the_same_moves_get_the_same_review_whatever_is_done_between_its_steps() {
    let game = random_game(1, 14);
    let alone = finish(Reviewer::new(game.clone()));
    let (mut reviewer, mut other) = (Reviewer::new(game), Reviewer::new(random_game(1, 16)));
    let interrupted = loop {
        other.step();
        let step = std::thread::scope(|scope| scope.spawn(|| reviewer.step()).join().unwrap());
        if let Some(review) = step {
            break review;
        }
    };
    assert!(!alone.bad_moves.is_empty());
    assert_eq!(interrupted, alone);
}

#[test]
fn every_fall_of_the_graph_is_graded_by_its_size_and_no_move_raises_it() {
    let game = random_game(2, 40);
    let review = finish(Reviewer::new(game.clone()));
    assert!(review.bad_moves.len() > 2);
    for (ply, (position, played)) in game.history().enumerate() {
        let colour = position.turn();
        let fall = review.advantage(colour, ply) - review.advantage(colour, ply + 1);
        let named = review.bad_moves.iter().find(|bad| bad.ply == ply);
        assert!(fall >= 0.0, "{ply}: {review:?}");
        assert_eq!(named.and_then(BadMove::grade), Grade::of(fall), "{ply}");
        if let Some(bad) = named {
            assert_ne!(bad.better[0].as_move(), played.as_move());
            for (from, line) in [(ply, &bad.better), (ply + 1, &bad.punishment)] {
                let end = game.at_ply(from).continued(line.iter().map(Route::squares));
                assert_eq!(end.routes().len(), from + line.len());
            }
        }
    }
}

#[test]
fn searches_in_doubt_are_made_longer_and_a_forced_move_gets_none() {
    let game = random_game(3, 30);
    let mut reviewer = Reviewer::new(game.clone());
    while reviewer.step().is_none() {}
    let (mut forced, mut chosen) = (Vec::new(), Vec::new());
    for ((position, _), nodes) in game.history().zip(reviewer.nodes()) {
        let has_choice = position.legal_moves(game.rules()).len() > 1;
        if has_choice { &mut chosen } else { &mut forced }.push(nodes);
    }
    assert_eq!(forced.iter().max(), Some(&0));
    chosen.sort_unstable();
    assert!(chosen[chosen.len() - 1] > 3 * chosen[0], "{chosen:?}");
}

#[test]
fn no_blunder_is_left_out_however_many_there_are() {
    let seesaw = (0..=40).map(|ply| if ply % 2 == 0 { 0.5 } else { -0.5 }).collect();
    let review = Review::of(&shuffle(40), seesaw, |_| Vec::new());
    let grades: Vec<_> = review.bad_moves.iter().map(BadMove::grade).collect();
    assert_eq!(grades, [Some(Grade::Blunder); 40]);
}

#[test]
fn a_slide_has_its_four_greatest_slips_named() {
    let falls = [0.05, 0.09, 0.06, 0.12, 0.02, 0.1, 0.08, 0.07, 0.05];
    let stood = |ply: usize| -falls[..ply.div_ceil(2)].iter().sum::<f32>();
    let review = Review::of(&shuffle(18), (0..=18).map(stood).collect(), |_| Vec::new());
    let named: Vec<_> = review.bad_moves.iter().map(|bad| (bad.ply, bad.grade())).collect();
    assert_eq!(named, [(2, None), (6, None), (10, None), (12, None)]);
}

#[test]
fn a_game_that_ends_on_the_board_ends_its_graph_with_the_result() {
    for (fen, routes, result) in [
        ("W:Wd3:Bd6", ["d3-d4", "d6-d5", "d4xd6"], 1.0),
        ("B:Wd3:Bd6", ["d6-d5", "d3-d4", "d5xd3"], -1.0),
    ] {
        let Fen(position) = fen.parse().unwrap();
        let mut game = Game::new(position, RuleSet::Plyyard);
        for route in routes {
            game.play(&squares_in(route)).unwrap();
        }
        assert_eq!(finish(Reviewer::new(game)).advantages[2..], [result; 2]);
    }
}

#[test]
fn a_combination_of_eight_moves_is_seen_in_a_short_search() {
    let Fen(position) = "B:Wc2,g2,a3,b3,d3,f3,g3,h3,a4,b4,c4,d4,e4,f4,g4,h4:\
        Ba5,b5,f5,h5,a6,b6,c6,d6,e6,f6,g6,h6,a7,b7,f7,g7"
        .parse()
        .unwrap();
    let review = finish(Reviewer::new(Game::new(position, RuleSet::Plyyard)));
    assert!(review.advantages[0] < -0.55, "{review:?}");
}
