//! The tables are made backwards from the end. These checks go forwards.

use dama::{
    engine::tables::{Tables, Verdict, Wdl},
    notation::Fen,
    rules::{Colour, Game, Move, Outcome, Position, RuleSet},
};

use super::{
    THREE_PIECES, five_pieces,
    positions::{for_each_position, sample},
    slow,
};

fn is_drawn_at_once(position: &Position, rules: RuleSet) -> bool {
    rules == RuleSet::Federation && Colour::BOTH.map(|side| position.side(side).len()) == [1, 1]
}

/// The best that the moves give, with `after` saying what each is worth to the opponent.
fn best_move(
    position: &Position,
    rules: RuleSet,
    after: impl Fn(Move, &Position) -> Verdict,
) -> Verdict {
    if is_drawn_at_once(position, rules) {
        return Verdict::Draw;
    }
    let worth = |&next: &Move| after(next, &position.play(next)).before(next.makes_progress());
    position.legal_moves(rules).iter().map(worth).max().unwrap_or(Verdict::Loss(0))
}

/// If this holds for every position, then by induction on the distance every verdict is right.
fn assert_follows_from_its_moves(tables: &Tables, position: &Position, rules: RuleSet) {
    assert_follows_under_limit(tables, position, rules, u32::MAX);
}

pub fn assert_follows_under_limit(
    tables: &Tables,
    position: &Position,
    rules: RuleSet,
    limit: u32,
) {
    let best = best_move(position, rules, |_, after| tables.probe(after, rules).unwrap());
    assert_eq!(
        tables.probe(position, rules),
        Some(best.within(limit)),
        "{rules} {}",
        Fen(*position)
    );
}

/// Paged tables keep the results that the search reads apart from the distances.
pub fn assert_result_is_that_of_the_verdict(tables: &Tables, position: &Position, rules: RuleSet) {
    let verdict = tables.probe(position, rules).unwrap();
    for plies_left in [distance(verdict).saturating_sub(1), distance(verdict), u32::MAX] {
        let (found, expected) =
            (tables.probe_wdl(position, rules, plies_left), verdict.within(plies_left));
        assert_eq!(found, Some(Wdl::from(expected)), "{rules} {}", Fen(*position));
    }
}

pub fn distance(verdict: Verdict) -> u32 {
    match verdict {
        Verdict::Win(plies) | Verdict::Loss(plies) => plies.into(),
        Verdict::Draw => 0,
    }
}

/// Searches `plies` deep, and asks the tables only after a capture or a promotion.
fn search(tables: &Tables, position: &Position, rules: RuleSet, plies: u32) -> Verdict {
    best_move(position, rules, |played, after| match plies {
        0 => Verdict::Draw,
        _ if played.makes_progress() => tables.probe(after, rules).unwrap(),
        _ => search(tables, after, rules, plies - 1),
    })
}

fn assert_search_finds_the_distance(tables: &Tables, position: &Position, rules: RuleSet) {
    const PLIES: u32 = 4;
    let expected = tables.probe(position, rules).unwrap().within(PLIES);
    assert_eq!(search(tables, position, rules, PLIES), expected, "{rules} {}", Fen(*position));
}

/// Whether the mover can end the game in `moves` of its own: no table, and the slow generator.
fn wins_outright(position: &Position, rules: RuleSet, moves: u32) -> bool {
    let loses = |after: &Position| {
        let replies = slow::results(after, rules);
        !is_drawn_at_once(after, rules)
            && replies.iter().all(|reply| wins_outright(reply, rules, moves - 1))
    };
    moves > 0
        && !is_drawn_at_once(position, rules)
        && slow::results(position, rules).iter().any(loses)
}

fn assert_outright_wins_are_known(tables: &Tables, pieces: usize, count: usize) {
    let won = sample(3, pieces, count).filter(|(start, rules)| wins_outright(start, *rules, 2));
    let won: Vec<_> = won.collect();
    assert!(won.len() > count / 20);
    for (start, rules) in won {
        let verdict = tables.probe(&start, rules);
        assert!(matches!(verdict, Some(Verdict::Win(1..=3))), "{rules} {}", Fen(start));
    }
}

/// Plays both sides by the tables, in a real game with the usual draw limit.
fn assert_is_played_out_as_foretold(tables: &Tables, start: Position, rules: RuleSet) {
    let winner = match tables.probe(&start, rules).unwrap() {
        Verdict::Win(_) => Some(start.turn()),
        Verdict::Loss(_) => Some(!start.turn()),
        Verdict::Draw => None,
    };
    let mut game = Game::new(start, rules);
    while game.outcome().is_none() {
        let position = *game.position();
        let worth = |next: &&Move| {
            tables.probe(&position.play(**next), rules).unwrap().before(next.makes_progress())
        };
        let best = *position.legal_moves(rules).iter().max_by_key(worth).unwrap();
        game.play(position.route_of(rules, best).unwrap().squares()).unwrap();
    }
    assert_eq!(game.outcome().and_then(Outcome::winner), winner, "{rules} {}", Fen(start));
}

fn longest_ending(tables: &Tables) -> (u32, Position, RuleSet) {
    let mut longest = (0, Position::START, RuleSet::default());
    for pieces in 2..=tables.most_pieces() {
        for_each_position(pieces, &mut |position, rules| {
            if let Some(Verdict::Win(plies) | Verdict::Loss(plies)) = tables.probe(position, rules)
                && u32::from(plies) > longest.0
            {
                longest = (plies.into(), *position, rules);
            }
        });
    }
    longest
}

#[test]
fn every_verdict_of_up_to_three_pieces_follows_from_its_moves() {
    for pieces in 2..=3 {
        for_each_position(pieces, &mut |position, rules| {
            assert_follows_from_its_moves(&THREE_PIECES, position, rules);
        });
    }
}

#[test]
fn a_search_finds_the_same_distances() {
    for (position, rules) in sample(1, 3, 80) {
        assert_search_finds_the_distance(&THREE_PIECES, &position, rules);
    }
}

#[test]
fn wins_found_without_any_table_are_known() {
    assert_outright_wins_are_known(&THREE_PIECES, 3, 300);
}

#[test]
fn games_end_as_the_tables_foretell() {
    for (start, rules) in sample(2, 3, 500) {
        assert_is_played_out_as_foretold(&THREE_PIECES, start, rules);
    }
}

#[test]
#[ignore = "builds the full tables; run it with --release"]
fn four_pieces_pass_the_same_checks_on_a_sample() {
    let tables = Tables::build(4, |_| ());
    for (position, rules) in sample(4, 4, 5_000_000) {
        assert_follows_from_its_moves(&tables, &position, rules);
    }
    for (position, rules) in sample(5, 4, 2_000) {
        assert_search_finds_the_distance(&tables, &position, rules);
    }
    assert_outright_wins_are_known(&tables, 4, 2_000);
    for (start, rules) in sample(6, 4, 20_000) {
        assert_is_played_out_as_foretold(&tables, start, rules);
    }
    let (distance, start, rules) = longest_ending(&tables);
    println!("The longest distance is {distance} plies: {} under {rules}", Fen(start));
    assert_eq!(distance, tables.longest_distance());
    assert_is_played_out_as_foretold(&tables, start, rules);
}

#[test]
#[ignore = "reads the five-piece tables that FIVE_PIECES names; run it with --release"]
fn five_pieces_pass_the_same_checks_on_a_sample() {
    let tables = five_pieces();
    tables.check().unwrap();
    for (position, rules) in sample(7, 5, 500_000) {
        assert_follows_from_its_moves(&tables, &position, rules);
        assert_result_is_that_of_the_verdict(&tables, &position, rules);
    }
    for (position, rules) in sample(8, 5, 500) {
        assert_search_finds_the_distance(&tables, &position, rules);
    }
    assert_outright_wins_are_known(&tables, 5, 2_000);
    for (start, rules) in sample(9, 5, 5_000) {
        assert_is_played_out_as_foretold(&tables, start, rules);
    }
}

#[test]
#[ignore = "reads the five-piece tables that FIVE_PIECES names; run it with --release"]
fn the_longest_win_of_five_pieces_is_brought_home() {
    let (tables, Fen(start)) = (five_pieces(), "W:WKd1,g1,e5:BKg5,b7".parse().unwrap());
    let longest = Verdict::Win(Tables::LONGEST_DISTANCE as u8);
    assert_eq!(tables.probe(&start, RuleSet::Federation), Some(longest));
    assert_eq!(tables.longest_distance(), Tables::LONGEST_DISTANCE);
    assert!(tables.draws_hold(u32::MAX));
    assert_is_played_out_as_foretold(&tables, start, RuleSet::Federation);
}
