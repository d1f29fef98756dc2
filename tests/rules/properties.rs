//! Seeded random positions, against the slow generator and against `kish`.

use std::collections::HashSet;

use dama::{
    notation::Fen,
    rules::{Colour, Kind, Piece, Position, RuleSet, Square, perft},
};
use fastrand::Rng;

use super::{peer, slow};

/// Pieces strewn over the board: few or many, with no kings, some, or nothing else.
fn strewn(rng: &mut Rng) -> Position {
    let mut squares: Vec<_> = (0..64).filter_map(Square::from_index).collect();
    rng.shuffle(&mut squares);
    let king_share = rng.choice([0.0, 0.1, 0.3, 1.0]).unwrap();
    let mut pieces = Vec::new();
    for colour in Colour::BOTH {
        for square in squares.drain(..rng.usize(0..=16)) {
            let is_king = rng.f32() < king_share || colour.far_rank().contains(square);
            pieces.push((
                square,
                Piece { colour, kind: if is_king { Kind::King } else { Kind::Man } },
            ));
        }
    }
    Position::new(rng.choice(Colour::BOTH).unwrap(), pieces).unwrap()
}

/// Half strewn, and half from games of random moves.
fn positions(seed: u64, count: usize) -> impl Iterator<Item = Position> {
    let mut rng = Rng::with_seed(seed);
    let mut game = Position::START;
    (0..count / 2).flat_map(move |_| {
        let moves = game.legal_moves(RuleSet::Plyyard);
        game = rng.choice(moves.iter()).map_or(Position::START, |&next| game.play(next));
        [game, strewn(&mut rng)]
    })
}

fn results(position: &Position, rules: RuleSet) -> HashSet<Position> {
    let moves = position.legal_moves(rules);
    let results: HashSet<_> = moves.iter().map(|&next| position.play(next)).collect();
    assert_eq!(results.len(), moves.len(), "a move is listed twice in {}", Fen(*position));
    results
}

#[test]
fn moves_agree_with_the_slow_generator() {
    for position in positions(1, 10_000) {
        for rules in RuleSet::ALL {
            let expected = slow::results(&position, rules);
            assert_eq!(results(&position, rules), expected, "{rules} {}", Fen(position));
            assert_eq!(perft(&position, rules, 1), expected.len() as u64, "{}", Fen(position));
        }
    }
}

#[test]
fn federation_moves_agree_with_kish() {
    for position in positions(2, 40_000) {
        let board = peer::board(&position);
        let theirs: HashSet<_> =
            board.actions().iter().map(|action| board.apply(action).swap_turn()).collect();
        let ours = results(&position, RuleSet::Federation).iter().map(peer::board).collect();
        assert_eq!(theirs, ours, "{}", Fen(position));
    }
}

#[test]
fn counting_in_bulk_agrees_with_listing() {
    for position in positions(3, 6_000) {
        for rules in RuleSet::ALL {
            let replies = |after: &Position| after.legal_moves(rules).len() as u64;
            let listed: u64 = results(&position, rules).iter().map(replies).sum();
            assert_eq!(perft(&position, rules, 2), listed, "{rules} {}", Fen(position));
        }
    }
}

#[test]
fn a_capture_is_compulsory_exactly_when_there_is_one() {
    for position in positions(4, 4_000) {
        let can_capture = !slow::captures(&position, RuleSet::Federation).is_empty();
        assert_eq!(position.must_capture(), can_capture, "{}", Fen(position));
    }
}

#[test]
fn every_legal_route_is_taken_and_no_other() {
    for position in positions(5, 1_000) {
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
    }
}

#[test]
fn every_move_has_a_route_that_the_slow_generator_knows() {
    for position in positions(6, 2_000) {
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
    }
}
