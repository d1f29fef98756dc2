use std::collections::{HashMap, HashSet};

use dama::{
    learn::{
        puzzles::{Collection, Fingerprint, Goal, Motif, Puzzle},
        shot::lead,
    },
    rules::{Outcome, RuleSet},
};

const SOURCE: &str = include_str!("../../assets/puzzles.jsonl");

fn puzzle(fen: &str, solution: &str) -> Result<Puzzle, String> {
    let solution: Vec<_> = solution.split(' ').collect();
    let line = format!(
        r#"{{"fen":"{fen}","rules":"plyyard","solution":{solution:?},"goal":"gain","rating":0,"themes":[]}}"#
    );
    line.parse::<Puzzle>()
        .map(|read| Puzzle::new(read.line).unwrap())
        .map_err(|why| why.to_string())
}

#[test]
fn every_puzzle_replays_legally_and_reaches_its_goal() {
    for line in SOURCE.lines() {
        let puzzle: Puzzle = line.parse().unwrap_or_else(|why| panic!("{why}: {line}"));
        let (game, solver) = (&puzzle.line, puzzle.solver());
        assert!(game.start().legal_moves(game.rules()).len() >= 3, "{line}");
        let is_reached = match puzzle.goal {
            Goal::Win => game.outcome().and_then(Outcome::winner) == Some(solver),
            Goal::Gain => {
                let (before, after) = (lead(game.start(), solver), lead(game.position(), solver));
                after > before && after > 0 && !game.position().must_capture()
            }
        };
        assert!(is_reached, "{line}");
        let holds_under_both = puzzle.holds_under_both;
        assert_eq!(
            Puzzle { holds_under_both, ..Puzzle::new(puzzle.line).unwrap() }.to_string(),
            line,
            "rating or themes are stale"
        );
    }
    assert_eq!(Collection::embedded().all().len(), SOURCE.lines().count());
}

#[test]
fn there_are_three_thousand_of_every_length_and_theme_under_both_rule_sets() {
    let all = Collection::embedded().all();
    assert!(all.len() >= 3000);
    for moves in 1..=10 {
        assert!(all.iter().any(|puzzle| puzzle.moves() == moves), "none has {moves} moves");
    }
    for rules in RuleSet::ALL {
        let under = || all.iter().filter(|puzzle| puzzle.line.rules() == rules);
        assert!(under().count() >= 1200);
        for theme in Motif::ALL {
            assert_eq!(serde_json::to_value(theme).unwrap(), theme.name());
            assert!(under().filter(|it| it.themes.contains(&theme)).count() >= 30, "{theme:?}");
        }
    }
}

#[test]
fn no_puzzle_is_there_twice_in_any_guise() {
    let mut owners = HashMap::new();
    for puzzle in Collection::embedded().all() {
        for fingerprint in Fingerprint::all_of(&puzzle.line) {
            let owner = owners.insert(fingerprint, puzzle);
            assert!(owner.is_none_or(|it| std::ptr::eq(it, puzzle)), "{puzzle} is there twice");
        }
    }
}

#[test]
fn a_mirror_image_with_swapped_colours_and_a_tail_leave_the_same_trace() {
    let fingerprints = |fen, solution| Fingerprint::all_of(&puzzle(fen, solution).unwrap().line);
    let whole = fingerprints("W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8", "h6-b6 a6xc6 a4xa6xa8xh8");
    assert_eq!(fingerprints("B:Wh4,c4,h3,h2,Kb1:Bh6,h5,a5,Ka3", "a3-g3 h3xf3 h5xh3xh1xa1"), whole);
    assert_eq!(fingerprints("W:Wa3,a4,h4:Ba5,f5,c6,a7,Kg8", "a4xa6xa8xh8")[0], whole[1]);
}

#[test]
fn a_worked_example_keeps_its_id_rating_and_themes() {
    let example = puzzle("W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8", "h6-b6 a6xc6 a4xa6xa8xh8").unwrap();
    assert_eq!(example.id.0, 0xf358_6c0d_cc06_ae54);
    // 600 + 500 ln 2, three men given, 13 first moves and three victims.
    assert_eq!(example.rating, 1240);
    assert_eq!(example.themes, [Motif::Sacrifice, Motif::Breakthrough, Motif::KingTrap]);
}

#[test]
fn a_line_that_is_illegal_or_stops_short_is_refused_with_the_cause() {
    let fault = |solution| puzzle("W:Wa3,a4,h4,Kh6:Ba5,f5,a6,a7,Kg8", solution).unwrap_err();
    assert_eq!(fault("h6-b6 a6-b6"), r#""a6-b6" is not a legal route there"#);
    assert_eq!(fault("h6-b6"), "the solution does not reach the goal");
}

#[test]
fn no_daily_puzzle_comes_twice_in_a_year() {
    let year = (20_800..21_165).map(|day| Collection::embedded().of_day(day).unwrap().id);
    assert_eq!(year.collect::<HashSet<_>>().len(), 365);
}
