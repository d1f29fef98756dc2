//! Random positions, against the slow generator and against `kish`.

use std::collections::HashSet;

use dama::{
    notation::Fen,
    rules::{Colour, Game, Kind, Piece, Position, RuleSet, Square, perft},
};
use proptest::{
    collection::vec,
    prelude::*,
    sample::{Index, select},
    test_runner::TestRunner,
};

use super::{peer, slow};
use crate::support::property::{games, seeded};

/// Pieces strewn over the board: few or many, with no kings, some, or nothing else.
fn strewn() -> impl Strategy<Value = Position> {
    let side = || vec((any::<Index>(), 0..10), 0..=16);
    let kings_in_ten = select(&[0, 1, 3, 10][..]);
    (select(&Colour::BOTH[..]), kings_in_ten, [side(), side()]).prop_map(|(turn, kings, sides)| {
        let mut free: Vec<_> = (0..64).filter_map(Square::from_index).collect();
        let mut pieces = Vec::new();
        for (colour, side) in Colour::BOTH.into_iter().zip(sides) {
            for (place, roll) in side {
                let square = free.swap_remove(place.index(free.len()));
                let is_king = roll < kings || colour.far_rank().contains(square);
                let kind = if is_king { Kind::King } else { Kind::Man };
                pieces.push((square, Piece { colour, kind }));
            }
        }
        Position::new(turn, pieces).unwrap()
    })
}

/// Checks about `count` positions: half strewn, and half from games of random moves.
fn for_positions(count: u32, check: impl Fn(Position)) {
    /// Fewer than the games have on average.
    const PLIES: u32 = 50;
    let check_game = |game: Game| {
        game.history().for_each(|(&position, _)| check(position));
        check(*game.position());
        Ok(())
    };
    let check_one = |position| check_game(Game::new(position, RuleSet::Plyyard));
    TestRunner::new(seeded(count / 2)).run(&strewn(), check_one).unwrap();
    let played = games(Game::new(Position::START, RuleSet::Plyyard), 300);
    TestRunner::new(seeded(count / 2 / PLIES)).run(&played, check_game).unwrap();
}

fn results(position: &Position, rules: RuleSet) -> HashSet<Position> {
    let moves = position.legal_moves(rules);
    let results: HashSet<_> = moves.iter().map(|&next| position.play(next)).collect();
    assert_eq!(results.len(), moves.len(), "a move is listed twice in {}", Fen(*position));
    results
}

#[test]
fn moves_agree_with_the_slow_generator() {
    for_positions(10_000, |position| {
        for rules in RuleSet::ALL {
            let expected = slow::results(&position, rules);
            assert_eq!(results(&position, rules), expected, "{rules} {}", Fen(position));
            assert_eq!(perft(&position, rules, 1), expected.len() as u64, "{}", Fen(position));
        }
    });
}

#[test]
fn federation_moves_agree_with_kish() {
    for_positions(40_000, |position| {
        let board = peer::board(&position);
        let theirs: HashSet<_> =
            board.actions().iter().map(|action| board.apply(action).swap_turn()).collect();
        let ours = results(&position, RuleSet::Federation).iter().map(peer::board).collect();
        assert_eq!(theirs, ours, "{}", Fen(position));
    });
}

#[test]
fn counting_in_bulk_agrees_with_listing() {
    for_positions(6_000, |position| {
        for rules in RuleSet::ALL {
            let replies = |after: &Position| after.legal_moves(rules).len() as u64;
            let listed: u64 = results(&position, rules).iter().map(replies).sum();
            assert_eq!(perft(&position, rules, 2), listed, "{rules} {}", Fen(position));
        }
    });
}

#[test]
fn a_capture_is_compulsory_exactly_when_there_is_one() {
    for_positions(4_000, |position| {
        let can_capture = !slow::captures(&position, RuleSet::Federation).is_empty();
        assert_eq!(position.must_capture(), can_capture, "{}", Fen(position));
    });
}

#[test]
fn every_legal_route_is_taken_and_no_other() {
    for_positions(1_000, |position| {
        for rules in RuleSet::ALL {
            let legal = slow::routes(&position, rules);
            for route in legal.iter().take(20) {
                let taken = position.legal_route(rules, &route.squares).unwrap();
                assert_eq!(taken.victims(), route.victims);
                assert_eq!(position.play(taken.as_move()), route.result);
            }
            let others = [slow::steps(&position), slow::captures(&position, rules)].concat();
            for route in others.iter().filter(|route| !legal.contains(route)).take(20) {
                assert_eq!(position.legal_route(rules, &route.squares), None, "{}", Fen(position));
            }
        }
    });
}

#[test]
fn every_move_has_a_route_that_the_slow_generator_knows() {
    for_positions(2_000, |position| {
        for rules in RuleSet::ALL {
            let known = slow::routes(&position, rules);
            let (moves, listed) = (position.legal_moves(rules), position.legal_routes(rules));
            assert_eq!(listed.len(), moves.len(), "{rules} {}", Fen(position));
            for &played in &moves {
                let by_list = listed.iter().find(|route| route.as_move() == played).unwrap();
                for route in [by_list, &position.route_of(rules, played).unwrap()] {
                    let twin = known.iter().find(|twin| twin.squares == route.squares());
                    assert_eq!(twin.map(|twin| twin.result), Some(position.play(played)));
                }
            }
        }
    });
}
