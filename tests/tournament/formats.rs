//! Round robins and knockouts.

use dama::{
    rules::Colour,
    tournament::{CrossTable, Pair, Points, knockout, round_robin},
};

use super::fields::enter_game;

#[test]
fn six_players_begin_as_in_the_berger_tables() {
    let written = |round| {
        let pairs = round_robin::pairs(6, round).into_iter();
        pairs.map(|it| format!("{}-{}", it.white + 1, it.black + 1)).collect::<Vec<_>>().join(" ")
    };
    assert_eq!([0, 1, 5].map(written), ["1-6 2-5 3-4", "6-4 5-3 1-2", "6-1 5-2 4-3"]);
}

#[test]
fn every_round_robin_follows_the_formula_and_has_each_pair_once() {
    for players in 2..=24_usize {
        let (n, mut met) = (players.next_multiple_of(2), Vec::new());
        for r in 1..=round_robin::rounds(players) {
            for Pair { white, black } in round_robin::pairs(players, r - 1) {
                let (i, j) = (white.min(black) + 1, white.max(black) + 1);
                let (partner, lower_has_white) =
                    if j == n { (i, r % 2 == 1) } else { (j, (i + j) % 2 == 1) };
                assert_eq!((i + partner - 2) % (n - 1), r - 1);
                assert_eq!(white < black, lower_has_white);
                assert!(j <= players && !met.contains(&(i, j)));
                met.push((i, j));
            }
        }
        assert_eq!(met.len(), players * (players - 1) / 2);
    }
}

/// The players in order, with their ranks. `wins` are the decisive games, and the others are drawn.
fn ranking(players: usize, wins: &[(usize, usize)]) -> Vec<(usize, usize)> {
    let mut table = CrossTable::new(players);
    for round in 0..round_robin::rounds(players) {
        for pair in round_robin::pairs(players, round) {
            let winner = (wins.contains(&(pair.white, pair.black)).then_some(Colour::White))
                .or(wins.contains(&(pair.black, pair.white)).then_some(Colour::Black));
            enter_game(&mut table, round, pair, winner);
        }
    }
    round_robin::standings(&table).iter().map(|it| (it.rank, it.player)).collect()
}

#[test]
fn players_who_are_level_on_everything_share_a_rank() {
    assert_eq!(ranking(4, &[(3, 0)]), [(1, 3), (2, 1), (2, 2), (4, 0)]);
}

#[test]
fn sonneborn_berger_decides_where_the_direct_encounter_was_drawn() {
    // 0 and 1 have 2½ each: 1 has beaten 2, who has 2 points, and 0 has beaten 3, who has 1.
    assert_eq!(ranking(5, &[(1, 2), (0, 3), (2, 3)])[..2], [(1, 1), (2, 0)]);
}

#[test]
fn the_direct_encounter_is_applied_afresh_to_those_whom_it_leaves_level() {
    // 0 to 3 have 3 points each. Among them, 1 and 0 have two wins, and 3 and 2 one.
    let among = [(1, 0), (0, 2), (0, 3), (1, 3), (2, 1), (3, 2)];
    let others = [(0, 4), (5, 0), (1, 5), (4, 1), (2, 4), (2, 5), (3, 4), (3, 5)];
    assert_eq!(ranking(6, &[&among[..], &others].concat())[..4], [(1, 1), (2, 0), (3, 3), (4, 2)]);
}

#[test]
fn the_best_seeds_get_the_byes_and_meet_last() {
    let bracket = knockout::bracket(6, |_, _, _| None);
    let players = |round: usize| bracket[round].iter().map(|it| it.players).collect::<Vec<_>>();
    assert_eq!(
        players(0),
        [[Some(0), None], [Some(3), Some(4)], [Some(1), None], [Some(2), Some(5)]]
    );
    assert_eq!(players(1), [[Some(0), None], [Some(1), None]]);
    assert_eq!(bracket[1][0].winner, None);
}

#[test]
fn a_match_ends_after_two_games_or_else_after_the_decider() {
    let [white, draw, black, neither] =
        [[2, 0], [1, 1], [0, 2], [0, 0]].map(|it| it.map(Points::from_halves));
    let cases: [(&[_], _); 7] = [
        (&[black], None),
        (&[black, draw], Some(0)),
        (&[draw, black], Some(1)),
        (&[white, white], None),
        (&[white, white, white], Some(1)),
        (&[draw, draw, draw], Some(0)),
        (&[neither, neither, neither], Some(0)),
    ];
    for (games, winner) in cases {
        let tie = knockout::bracket(2, |_, _, game| games.get(game).copied())[0][0];
        assert_eq!(
            (tie.winner, tie.next_game().is_none()),
            (winner, winner.is_some()),
            "{games:?}"
        );
    }
}
