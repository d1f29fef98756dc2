use dama::{
    engine::{Engine, Search},
    learn::{
        puzzles::Collection,
        review::{Grade, Review, Reviewer},
    },
    rules::{Colour, Game, Position, RuleSet},
};

use super::stand_in::{Dama, StandIn};

fn review(game: &Game) -> Review {
    let mut reviewer = Reviewer::new(game.clone());
    let mut progress = 0;
    loop {
        if let Some(review) = reviewer.step() {
            return review;
        }
        assert!((progress..100).contains(&reviewer.progress()));
        progress = reviewer.progress();
    }
}

fn play_well(game: &mut Game, plies: usize) {
    let mut engine = Engine::new();
    for _ in 0..plies {
        let best = engine.analyse(game, &Search::new().nodes(20_000)).unwrap().best;
        game.play(best.squares()).unwrap();
    }
}

#[test]
fn a_planted_blunder_is_the_worst_move() {
    let mut game = Game::new(Position::START, RuleSet::Plyyard);
    play_well(&mut game, 15);
    let mut engine = Engine::new();
    let routes = game.position().legal_routes(game.rules());
    let blunder = routes.into_iter().max_by_key(|route| {
        let mut after = game.clone();
        after.play(route.squares()).unwrap();
        engine.analyse(&after, &Search::new().nodes(5_000)).unwrap().score
    });
    game.play(blunder.unwrap().squares()).unwrap();
    play_well(&mut game, 6);

    let Review { advantages, accuracy: [white, black], bad_moves } = review(&game);
    let worst = bad_moves.iter().max_by(|one, other| one.loss.total_cmp(&other.loss)).unwrap();
    assert_eq!((worst.ply, worst.colour), (15, Colour::Black));
    assert!(worst.grade() >= Some(Grade::Mistake));
    assert!(white > black && black < Some(90), "{white:?} {black:?}");
    assert_eq!(advantages.len(), 23);
    assert!(advantages[16] > advantages[15] + 0.3, "{advantages:?}");
}

#[test]
fn a_missed_combination_is_shown_and_a_played_one_is_no_fault() {
    let mut puzzles = Collection::embedded().all().iter();
    let puzzle = puzzles.find(|it| it.moves() == 2 && it.line.outcome().is_some()).unwrap();
    let played = review(&puzzle.line);
    assert!(played.bad_moves.is_empty());
    let won = if puzzle.solver() == Colour::White { 1.0 } else { -1.0 };
    assert!(played.advantages.iter().all(|advantage| (advantage - won).abs() < 0.01));

    let (mut missed, right) = (puzzle.line.at_ply(0), &puzzle.line.routes()[0]);
    let routes = missed.position().legal_routes(missed.rules());
    missed.play(routes.iter().find(|route| *route != right).unwrap().squares()).unwrap();
    assert_eq!(review(&missed).bad_moves[0].better[0], *right);
}

#[test]
fn a_game_that_is_lost_little_by_little_has_a_slide_and_one_lost_at_once_has_none() {
    let with =
        |advantages: Vec<f32>| Review { advantages, accuracy: [None; 2], bad_moves: Vec::new() };
    let slow =
        with((0..60_u8).map(|ply| (-0.03 * f32::from(ply.saturating_sub(10))).max(-1.0)).collect());
    assert_eq!(Colour::BOTH.map(|colour| slow.slide(colour)), [Some(13..34), None]);
    let sudden = with((0..60).map(|ply| if ply < 30 { 0.0 } else { -0.9 }).collect());
    assert_eq!(sudden.slide(Colour::White), None);
}

#[test]
fn a_long_review_shows_its_progress_and_lets_the_ai_move_meanwhile() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "engine.threads = 1");
    let [alice, bob, carol] = ["Alice", "Bob", "Carol"].map(|name| discord.person(name));
    bob.accept(&alice.command("/play opponent:@Bob colour:white thread:false"));
    let shuffle = ["a4-b4", "h5-g5", "b4-a4", "g5-h5"].into_iter().cycle();
    let routes = ["a3-a4", "h6-h5"].into_iter().chain(shuffle).take(98);
    for (route, mover) in routes.zip([&alice, &bob].into_iter().cycle()) {
        mover.command(&format!("/move move:{route}")).must_say("You played");
    }
    alice.confirm(&alice.command("/resign"));
    carol.command("/play level:1");

    alice.command("/review");
    let review = alice.reads("Reviewing the game");
    carol.command("/move move:e3-e4");
    carol.reads("Dama played");
    assert!(discord.world().messages[&review.id].says("Reviewing the game"));
    discord.wait_until("the graph", |world| world.messages[&review.id].file(".png").is_some());
    assert!(discord.world().messages[&review.id].edits > 2);
}
