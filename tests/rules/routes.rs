use dama::rules::{Route, RuleSet};

use super::{cases::position, squares};

fn listed(fen: &str, rules: RuleSet) -> Vec<String> {
    position(fen).legal_routes(rules).iter().map(Route::to_string).collect()
}

#[test]
fn routes_are_listed_by_their_squares() {
    assert_eq!(listed("W:Wa2,h2:Bd7", RuleSet::Plyyard), ["a2-b2", "a2-a3", "h2-g2", "h2-h3"]);
}

#[test]
fn a_pause_on_one_line_is_written_right_behind_the_victim() {
    let route = position("W:WKa1:Ba3,a7").legal_route(RuleSet::Plyyard, &squares("a1xa6xa8"));
    assert_eq!(route.unwrap().to_string(), "a1xa4xa8");
}

#[test]
fn a_king_does_not_turn_straight_back() {
    assert_eq!(listed("W:WKd4:Bb4,g4", RuleSet::Plyyard), ["d4xa4", "d4xh4"]);
}

#[test]
fn a_man_crowned_in_a_capture_goes_on_as_a_king_only_under_plyyard() {
    assert_eq!(listed("W:Wd6:Bd7,Kg8", RuleSet::Plyyard), ["d6xd8xh8"]);
    assert_eq!(listed("W:Wd6:Bd7,Kg8", RuleSet::Federation), ["d6xd8"]);
}

#[test]
fn a_man_crowned_in_a_capture_does_not_turn_straight_back() {
    assert_eq!(listed("W:Wd6:Bd7,d3", RuleSet::Plyyard), ["d6xd8"]);
}

#[test]
fn a_capture_may_end_where_it_began() {
    let start = position("W:WKa1:Ba2,b3,c2,Kb1");
    let route = start.legal_route(RuleSet::Plyyard, &squares("a1xa3xc3xc1xa1")).unwrap();
    assert_eq!(start.play(route.as_move()), position("B:WKa1:B"));
}

#[test]
fn what_is_not_a_whole_route_is_not_legal() {
    let start = position("W:Wd2,h2:Bd3,d5");
    assert!(start.legal_route(RuleSet::Plyyard, &squares("d2xd4xd6")).is_some());
    assert_eq!(start.legal_route(RuleSet::Plyyard, &[]), None);
    for text in ["d2", "d2-d2", "d2xd4", "d2xd6", "d2xd4xd6xd8", "h2-h3", "d3xd1", "a1-a2"] {
        assert_eq!(start.legal_route(RuleSet::Plyyard, &squares(text)), None, "{text}");
    }
}
