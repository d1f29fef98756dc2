//! Tournaments that score 2-1-0 or 3-1-0.

use super::*;
use crate::tournament::{Bye, Pair, RoundEntry, Trf, TrfKind, round_robin};

#[test]
fn the_points_count_in_the_table_the_tie_breaks_and_the_results() {
    let mut club = Club::started(3, "points=3-1-0");
    assert_says!(club.card(), "Round robin · 3-1-0 points");
    club.end(GameId(1), None);
    club.play_out();
    assert_eq!(club.points(), "6 1 1");
    club.run("P1", "tournament standings");
    let table = "
  1 P1           6   1 × 3 3
  2 P2           1   2 0 × 1
  2 P3           1   3 0 1 ×";
    assert_says!(club.press("P1", "Cross table"), table);
    assert_says!(club.run("P1", "tournament standings player=@P1"), "P2: 3 × 1 = 3");
    assert_says!(club.press_id("P1", (0, "t-show:1:games.1.0".into())), "P2 1–1 P3");
}

#[test]
fn the_bye_is_worth_a_win_and_a_round_off_a_draw() {
    let mut club = Club::open(4, "format=swiss points=2-1-0");
    assert_says!(club.enter("P4", "bye.1.y"), "for a point");
    club.organise("start");
    assert_eq!(club.has_posted("has the bye, and gets 2 points."), 1);
    assert_eq!(club.points(), "0 0 2 1");
}

#[test]
fn a_knockout_shows_its_matches_in_its_points() {
    let mut club = Club::started(2, "format=knockout points=2-1-0");
    club.end(GameId(1), None);
    club.play_out();
    assert_says!(club.run("P1", "tournament standings"), "P1 3–1 P2");
}

#[test]
fn the_points_can_be_chosen_with_buttons() {
    let mut club = Club(World::new());
    club.run("Olga", "tournament create");
    club.press("Olga", "1-½-0 points");
    club.press("Olga", "2-1-0 points");
    club.press("Olga", "Create it");
    assert_says!(club.card(), "2-1-0 points");
}

#[test]
fn a_round_robin_is_exported_as_one_with_its_points() {
    let mut club = Club::started(3, "double=true points=3-1-0");
    club.end(GameId(1), None);
    club.play_round();
    let running = Trf::read(&club.export("trf")).unwrap();
    assert_eq!(running.pair().unwrap().pairs, [Pair { white: 2, black: 0 }]);
    club.play_out();
    let trf = Trf::read(&club.export("trf")).unwrap();
    assert_eq!((trf.kind, &trf.warnings[..]), (TrfKind::RoundRobin { cycles: 2 }, &[][..]));
    assert_eq!(
        round_robin::standings(&trf.table),
        round_robin::standings(&club.state().cross_table())
    );
    assert_says!(String::from_utf8(club.export("csv")).unwrap(), "2,2,\"P2\",4,0,4,1");
}

#[test]
fn the_export_of_a_running_swiss_has_those_who_sit_the_round_out() {
    let mut club = Club::started(5, "format=swiss points=3-1-0");
    club.enter("P1", "bye.2.y");
    club.play_round();
    let trf = Trf::read(&club.export("trf")).unwrap();
    assert_eq!((trf.table.entry(0, 1), trf.points(0).to_f64()), (RoundEntry::Bye(Bye::Half), 3.0));
    let state = club.state();
    let paired = state
        .current_pairings()
        .map(|it| Pair { white: it.entrants.white, black: it.entrants.black });
    assert_eq!(trf.pair().unwrap().pairs, paired.collect::<Vec<_>>());
}
