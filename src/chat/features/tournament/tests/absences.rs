//! Those who stay away win nothing.

use super::*;

#[test]
fn when_both_stay_away_both_lose_and_nobody_gets_the_title() {
    for format in ["round-robin", "swiss", "knockout"] {
        for players in [2, 3, 5] {
            let mut club = Club::started(players, &format!("format={format} days=1"));
            (0..12).for_each(|_| club.wait(24));
            assert_says!(club.card(), "has no winner");
            assert!(club.has_posted("Both lose") > 0 && club.has_posted("wins by forfeit") == 0);
        }
    }
}

#[test]
fn black_wins_by_forfeit_after_any_sign_of_being_there() {
    let signs: [fn(&mut Club) -> String; 5] = [
        |club| club.press("P2", "I am here"),
        |club| club.run("P2", "board"),
        |club| club.press("P2", "More"),
        |club| club.run("P2", "move move=a6-a5"),
        |club| club.run("P2", "draw"),
    ];
    for sign in signs {
        let mut club = Club::started(2, "clock=3+0");
        assert_says!(club.board(), "P2, tap I am here");
        sign(&mut club);
        club.wait_seconds(61.0);
        assert_says!(club.card(), "P2 wins the tournament");
    }
}

#[test]
fn black_is_reminded_to_show_up_unless_they_have() {
    for (shows_up, reminded) in [(false, &["P1", "P2"][..]), (true, &["P1"])] {
        let mut club = Club::started(2, "days=5");
        if shows_up {
            club.press("P2", "I am here");
        }
        club.pings.clear();
        club.wait(4 * 24 + 1);
        assert_eq!(club.pings, reminded.iter().map(|name| person(name).id).collect::<Vec<_>>());
    }
}

#[test]
fn a_forced_round_gives_nothing_to_black_who_has_not_shown_up() {
    let mut club = Club::started(4, "");
    club.press_id("P4", (0, "here:#1".into()));
    club.organise("force.1");
    assert_eq!(club.points(), "0 0 0 1");
}

#[test]
fn a_bye_counts_only_for_someone_who_comes_to_the_game_before_or_after_it() {
    // P3 has the first bye, and then misses their game.
    let mut club = Club::started(3, "format=swiss rounds=2 days=1");
    club.play_round();
    assert_eq!((club.boards(), club.points()), ("P3-P1".into(), "1 1 1".into()));
    club.run("P1", "board");
    club.wait(24);
    assert_eq!(club.points(), "2 1 0");

    // P2 misses the first game, has the bye, and comes to the third round.
    let mut club = Club::started(3, "format=swiss rounds=3 days=1");
    club.wait(24);
    assert_eq!(club.has_posted("P2 has the bye, which brings points only"), 1);
    assert_eq!(club.points(), "0 0 1");
    club.play_out();
    assert_eq!(club.points(), "2 2 1");
}

#[test]
fn a_walkover_goes_to_nobody_who_has_missed_their_games() {
    let mut club = Club::started(3, "days=1");
    club.enter("P1", "withdraw");
    club.make_move(GameId(1));
    club.wait(24);
    assert_eq!(club.points(), "0 2 0");
}

#[test]
fn a_final_that_both_miss_has_no_winner() {
    let mut club = Club::started(4, "format=knockout days=1");
    (0..2).for_each(|_| club.play_round());
    (0..3).for_each(|_| club.wait(24));
    assert_says!(club.card(), "has no winner");
}

#[test]
fn the_wait_for_a_first_move_is_a_tenth_of_a_long_clock() {
    let mut club = Club::started(2, "clock=90+30");
    club.wait_seconds(9.0 * 60.0);
    assert_eq!(club.boards(), "P1-P2");
    club.wait_seconds(1.0);
    assert_eq!(club.boards(), "");
}
