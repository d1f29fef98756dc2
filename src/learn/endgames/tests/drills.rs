//! The positions that are dealt, and the play in them.

use std::collections::HashSet;

use fastrand::Rng;

use super::{position, solved};
use crate::{
    engine::tables::{Verdict, Wdl},
    learn::endgames::{
        Drill, DrillMistake, DrillMove, DrillState, ENDGAMES, Endgame, EndgameGoal, Spoiled,
        deal::scatter,
        drill::{danger, options, traps, verdict},
    },
    notation::{Fen, squares_in},
    rules::{Game, Route, RuleSet},
};

fn drill(name: &str, fen: &str, line: &str) -> Drill {
    let (endgame, moves) = (solved(name), line.split_whitespace());
    let game = Game::new(position(fen), endgame.rules).continued(moves.clone().map(squares_in));
    assert_eq!(game.routes().len(), moves.count());
    Drill::new(endgame, game).unwrap()
}

fn route(drill: &Drill, written: &str) -> Route {
    drill.game.position().legal_route(drill.game.rules(), &squares_in(written)).unwrap()
}

fn mistake(drill: &mut Drill, written: &str) -> DrillMistake {
    let before = drill.game.clone();
    let played = drill.play(&route(drill, written), &mut Rng::with_seed(1));
    assert_eq!(drill.game, before);
    let Some(DrillMove::Mistake(mistake)) = played else { panic!("{played:?}") };
    mistake
}

/// With the ends of the game right, this proves every distance that it is tried on.
#[test]
fn each_verdict_is_the_best_of_those_after_its_moves() {
    let mut chance = Rng::with_seed(1);
    let crowned = ["W:WKa1:BKh8,g7,h7", "W:WKa1:BKh8,Kg8,h7"].map(position);
    for pieces in ENDGAMES.iter().map(|it| solved(it.name).example.position()).chain(crowned) {
        for white in (0..400).filter_map(|_| scatter(&pieces, &mut chance)) {
            for (position, rules) in [white, white.passed()]
                .into_iter()
                .flat_map(|position| RuleSet::ALL.map(|rules| (position, rules)))
            {
                let best = options(&position, rules).map(|(_, it)| it).max();
                let best = best.unwrap_or(Verdict::Loss(0));
                assert_eq!(verdict(&position, rules), best, "{} {rules}", Fen(position));
            }
        }
    }
}

#[test]
fn every_level_deals_positions_of_its_own_that_hints_bring_to_the_goal() {
    let mut chance = Rng::with_seed(1);
    for (endgame, level) in
        ENDGAMES.iter().flat_map(|it| (0..Endgame::LEVELS).map(move |l| (it, l)))
    {
        let (rules, mut starts) = (solved(endgame.name).rules, HashSet::new());
        for _ in 0..3 {
            let mut drill = Drill::deal(endgame, level, None, &mut chance).unwrap();
            let (start, task) = (*drill.game.start(), drill.state());
            let wanted = &endgame.levels[usize::from(level)];
            assert!(start != endgame.example.position() && starts.insert(start), "{}", Fen(start));
            assert!(!start.must_capture() && traps(&start, rules) >= wanted.traps);
            while !drill.state().is_over() {
                let played = drill.play(&drill.best().unwrap(), &mut chance);
                assert!(matches!(played, Some(DrillMove::Sound { quicker: None, .. })));
            }
            let moves = drill.game.routes().len().div_ceil(2);
            if let EndgameGoal::Hold(most) = endgame.goal {
                assert!(drill.state() == DrillState::Held && moves <= most);
                assert_eq!(verdict(drill.game.position(), rules), Verdict::Draw);
            } else {
                // Black has put up the longest resistance.
                assert_eq!((drill.state(), task), (DrillState::Won, DrillState::ToWin(moves)));
                assert!(moves > 1 && wanted.difficulty.contains(&moves));
            }
            assert!(drill.play(&drill.game.routes()[0].clone(), &mut chance).is_none());
        }
    }
}

#[test]
fn the_last_position_is_not_dealt_again() {
    let deal = |last| {
        *Drill::deal(solved("squeeze"), 0, last, &mut Rng::with_seed(1)).unwrap().game.start()
    };
    let first = deal(None);
    assert_eq!(deal(None), first);
    assert_ne!(deal(Some(first)), first);
}

#[test]
fn whatever_is_tried_only_a_spoiling_move_is_turned_down_and_the_drill_ends() {
    let mut chance = Rng::with_seed(2);
    for endgame in &ENDGAMES {
        let rules = solved(endgame.name).rules;
        let mut drill = Drill::deal(endgame, 0, None, &mut chance).unwrap();
        while !drill.state().is_over() {
            let before = *drill.game.position();
            let tried = chance.choice(before.legal_routes(rules)).unwrap();
            let after = -Wdl::from(verdict(&before.play(tried.as_move()), rules));
            let spoils = after < verdict(&before, rules).into();
            match drill.play(&tried, &mut chance).unwrap() {
                DrillMove::Sound { .. } => assert!(!spoils),
                DrillMove::Mistake(DrillMistake { spoiled, right, .. }) => {
                    assert_eq!(spoils, matches!(spoiled, Spoiled::Draws | Spoiled::Loses));
                    assert!(matches!(
                        drill.play(&right, &mut chance),
                        Some(DrillMove::Sound { .. })
                    ));
                }
            }
        }
        assert!(drill.game.routes().len() < 2 * Drill::MOST_MOVES);
        assert!(drill.state().is_passed() || rules.draws_by_repetition(), "{}", endgame.name);
    }
}

#[test]
fn a_slower_win_is_played_and_told_of_the_quicker_one() {
    let mut drill = drill("two-kings", "W:WKa1,Kh2:BKd6", "");
    let played = drill.play(&route(&drill, "h2-h3"), &mut Rng::with_seed(1));
    let Some(DrillMove::Sound { quicker: Some((best, 3)), .. }) = played else {
        panic!("{played:?}")
    };
    assert_eq!((best.to_string(), drill.state()), ("h2-d2".into(), DrillState::ToWin(4)));
}

#[test]
fn a_losing_side_crowns_if_that_holds_out_longer() {
    let mut drill = drill("net", "W:WKg3,Kh6:Ba2", "");
    drill.play(&route(&drill, "h6-h1"), &mut Rng::with_seed(1));
    assert_eq!(drill.game.routes()[1].to_string(), "a2-a1");
}

#[test]
fn in_a_draw_black_goes_on_setting_traps() {
    let (mut drill, mut chance) = (drill("chase", "W:WKa2:BKb5,e7", ""), Rng::with_seed(1));
    while !drill.state().is_over() {
        let position = drill.game.position();
        assert!(position.must_capture() || danger(position, drill.game.rules()).0 >= 30);
        drill.play(&drill.best().unwrap(), &mut chance);
    }
    assert!(drill.game.routes().len() >= 7);
}

#[test]
fn only_the_federation_rules_turn_down_a_third_repetition() {
    let round = "a4-a3 d6-e6 a3-a4 e6-d6";
    let line = format!("{round} a4-a3 d6-e6");
    let mut repeating = drill("federation-net", "W:WKa4,Kh8:Bd6", &line);
    assert_eq!(mistake(&mut repeating, "a3-a4").spoiled, Spoiled::Repeats);
    let mut free = drill("net", "W:WKa4,Kh8:Bd6", &line);
    let played = free.play(&route(&free, "a3-a4"), &mut Rng::with_seed(1));
    assert!(matches!(played, Some(DrillMove::Sound { .. })));
}

#[test]
fn a_win_must_come_within_fifty_moves() {
    let mut late = drill("two-kings", "W:WKa1,Kh2:BKd6", &"h2-h3 d6-d7 h3-h2 d7-d6 ".repeat(24));
    let DrillMistake { spoiled, right, .. } = mistake(&mut late, "h2-h3");
    assert_eq!((spoiled, right.to_string()), (Spoiled::TooSlow, "h2-d2".into()));
}
