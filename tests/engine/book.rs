//! The opening book. It is made again with each new evaluation, so nothing here says which move is best.

use std::{
    collections::HashSet,
    process::{Command, Output},
};

use dama::{
    engine::{
        Search, Strength,
        book::{self, Book, BookEntry, BookExit, BookMove, PLAYABLE_LOSS, WIDEST_LOSS},
    },
    rules::{Game, Position, Route, RuleSet},
};
use serde_json::{Value, json};

use super::{analyse, game, play, small_engine, start};

const BOOK: Book = Book::EMBEDDED;

fn after(routes: &str) -> Game {
    let mut game = start();
    play(&mut game, routes);
    game
}

fn continued(game: &Game, route: &Route) -> Game {
    let mut game = game.clone();
    game.play(route.squares()).unwrap();
    game
}

/// Goes through a game's first `plies` by the routes that `visit` returns, and to each position once.
fn walk(plies: usize, visit: impl Fn(&Game) -> Vec<Route>) {
    for rules in RuleSet::ALL {
        let (mut games, mut seen) = (vec![Game::new(Position::START, rules)], HashSet::new());
        for _ in 0..plies {
            let next = |game| visit(game).into_iter().map(move |route| continued(game, &route));
            games = games.iter().flat_map(next).collect();
            games.retain(|game| seen.insert(book::key(game.position(), rules)));
            assert!(!games.is_empty());
        }
    }
}

/// Where it searches instead, it does so only briefly.
fn strongest(seed: u64) -> Search {
    Search::new().strength(Strength::STRONGEST).seed(seed).nodes(300)
}

#[test]
fn the_book_is_under_a_megabyte() {
    assert!(include_bytes!("../../assets/engine/book.bin").len() < 1_000_000);
}

#[test]
fn every_line_of_best_and_second_best_moves_and_their_ties_has_ten_plies() {
    walk(10, |game| {
        let moves = BOOK.moves(game);
        assert!(!moves.is_empty(), "{:?}", game.routes());
        let least = moves.get(1).unwrap_or(&moves[0]).score;
        moves.into_iter().filter(|it| it.score >= least).map(|it| it.route).collect()
    });
}

#[test]
fn whatever_the_first_three_plies_are_the_book_has_an_answer() {
    walk(4, |game| {
        assert!(!BOOK.moves(game).is_empty(), "{:?}", game.routes());
        game.position().legal_routes(game.rules())
    });
}

#[test]
fn moves_come_best_first_and_each_has_the_score_of_its_best_reply() {
    walk(4, |game| {
        let moves = BOOK.moves(game);
        assert!(moves.is_sorted_by(|one, next| one.score >= next.score));
        for BookMove { route, score, .. } in &moves {
            assert!(moves[0].score.centimen() - score.centimen() <= WIDEST_LOSS);
            let reply = BOOK.moves(&continued(game, route)).into_iter().next();
            assert!(
                reply.is_none_or(|reply| reply.score == -*score),
                "{:?} {route}",
                game.routes()
            );
        }
        moves.into_iter().map(|it| it.route).collect()
    });
}

#[test]
fn transpositions_and_mirror_images_have_the_same_scores() {
    let scores = |routes| BOOK.moves(&after(routes)).iter().map(|it| it.score).collect::<Vec<_>>();
    let usual = scores("a3-a4 h6-h5 b3-b4");
    assert!(!usual.is_empty());
    assert_eq!(scores("b3-b4 h6-h5 a3-a4"), usual);
    assert_eq!(scores("h3-h4 a6-a5 g3-g4"), usual);
}

#[test]
fn a_key_is_shared_with_swapped_colours_and_with_nothing_else() {
    let key = |fen, rules| book::key(game(fen, rules).position(), rules);
    let [plyyard, federation] = RuleSet::ALL;
    let usual = key("W:Wa2,Kb3:Bc7", plyyard);
    assert_eq!(key("B:Wc2:Ba7,Kb6", plyyard), usual);
    for other in ["B:Wa2,Kb3:Bc7", "W:Wa2,b3:Bc7", "W:Wa2,Kb3:Bf7"] {
        assert_ne!(key(other, plyyard), usual, "{other}");
    }
    assert_ne!(key("W:Wa2,Kb3:Bc7", federation), usual);
}

#[test]
fn a_leaf_has_no_moves_even_if_one_leads_into_the_book_and_a_bad_move_is_left_out() {
    let entry = |game: Game, score, is_expanded| {
        BookEntry::new(book::key(game.position(), game.rules()), score, is_expanded)
    };
    let file = BookEntry::write_all(vec![
        entry(start(), 5, true),
        entry(after("a3-a4"), -5, false),
        entry(after("b3-b4"), 100, false),
        entry(after("a3-a4 h6-h5"), 5, false),
    ]);
    let book = Book::new(&file);
    let listed = book.moves(&start()).into_iter();
    let listed: Vec<_> = listed.map(|it| format!("{} {}", it.route, it.score.centimen())).collect();
    assert_eq!(listed, ["a3-a4 5", "h3-h4 5"]);
    assert!(book.moves(&after("a3-a4")).is_empty());
    assert_eq!(
        ["b3-b4", "a3-a4 h6-h5", "a3-a4"].map(|it| book.exit(&after(it)).unwrap()),
        [BookExit::LeftBy(0), BookExit::EndedWith(0), BookExit::Never]
    );
    assert_eq!(book.exit(&game("W:Wa2:Bh7", RuleSet::default())), None);
}

#[test]
fn the_strongest_level_plays_many_lines_of_the_book_and_no_clearly_worse_move() {
    let mut engine = small_engine();
    let mut line_of = |seed: u64| {
        let mut game = Game::new(Position::START, RuleSet::ALL[seed as usize % 2]);
        loop {
            let found = analyse(&mut engine, &game, &strongest(seed));
            if found.nodes > 0 {
                break game.routes().iter().map(Route::to_string).collect::<Vec<_>>();
            }
            let moves = BOOK.moves(&game);
            assert!(moves.iter().any(|it| it.route == found.best && it.score == found.score));
            assert!(moves[0].score.centimen() - found.score.centimen() <= PLAYABLE_LOSS);
            game = continued(&game, &found.best);
        }
    };
    let lines: Vec<_> = (0..24).map(&mut line_of).collect();
    assert!(lines.iter().all(|line| line.len() >= 2), "{lines:?}");
    assert!(lines.iter().collect::<HashSet<_>>().len() >= 12, "{lines:?}");
    assert_eq!(line_of(7), lines[7]);
}

#[test]
fn no_other_search_plays_from_the_book() {
    let mut engine = small_engine();
    assert_eq!(analyse(&mut engine, &start(), &strongest(1)).nodes, 0);
    let weaker = Strength::all().filter(|&it| it != Strength::STRONGEST);
    let first = Position::START.legal_moves(RuleSet::default())[0];
    let others = [
        Search::new().nodes(300),
        strongest(1).without_book(),
        strongest(1).depth(2),
        strongest(1).excluding(&[first]),
    ];
    for search in weaker.map(|it| strongest(1).strength(it)).chain(others) {
        assert!(analyse(&mut engine, &start(), &search).nodes > 0, "{search:?}");
    }
    assert_eq!(engine.analyse_lines(&start(), &strongest(1).nodes(5_000), 2).len(), 2);
}

#[test]
fn a_position_that_comes_again_is_searched() {
    let again = after("a3-a4 h6-h5 a4-b4 h5-g5 b4-a4 g5-h5");
    assert!(!BOOK.moves(&again).is_empty());
    assert!(analyse(&mut small_engine(), &again, &strongest(1)).nodes > 0);
}

fn openings(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_dama")).arg("openings").args(arguments).output().unwrap()
}

#[test]
fn the_command_lists_the_books_moves_as_text_and_as_json() {
    let mut game = Game::new(Position::START, RuleSet::Federation);
    play(&mut game, "e3-e4");
    let moves = BOOK.moves(&game);
    let entry =
        |it: &BookMove| json!({ "move": it.route.to_string(), "score": it.score.centimen() });
    let json = openings(&["--rules", "federation", "--moves", "1. e3-e4", "--json"]).stdout;
    let json: Value = serde_json::from_slice(&json).unwrap();
    assert_eq!(json, json!({ "moves": moves.iter().map(entry).collect::<Vec<_>>() }));

    let text = openings(&["--rules", "federation", "--moves", "e3-e4"]).stdout;
    let text = String::from_utf8(text).unwrap();
    assert!(text.starts_with(&moves[0].route.to_string()) && text.contains("men for Black"));
    assert_eq!(text.lines().count(), moves.len());
}

#[test]
fn the_command_lists_nothing_out_of_the_book_and_refuses_an_illegal_move() {
    let outside = openings(&["--json", "--moves", "e3-e4 a6-a5 e4-e5 e6xe4 d3-d4 e4xc4"]);
    assert!(outside.status.success());
    assert_eq!(outside.stdout, b"{\"moves\":[]}\n");
    let illegal = openings(&["--json", "--moves", "e3-e4 a6-b5"]);
    assert_eq!((illegal.status.code(), illegal.stdout.len()), (Some(1), 0));
    assert!(String::from_utf8(illegal.stderr).unwrap().contains("Move 2 of --moves, a6-b5"));
}
