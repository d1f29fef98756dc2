//! When a tournament and its rounds begin: warnings, the check-in, breaks and pauses.

use super::*;
use crate::store::records::{Pace, Schedule};

#[test]
fn a_live_tournament_has_a_break_with_the_next_pairings_and_their_time_on_the_card() {
    let mut club = Club::started(4, "clock=5+3");
    club.play_round();
    assert_eq!(club.boards(), "");
    let next = "Break. Round 2 of 3 begins: 2027-01-15 08:02 UTC.\nP4 – P3\nP1 – P2";
    assert_says!(club.card(), next);
    assert_says!(club.board(), next);
    club.wait_seconds(119.0);
    assert_eq!(club.boards(), "");
    club.wait_seconds(1.0);
    assert_eq!(club.boards(), "P4-P3 P1-P2");

    club.play_round();
    assert_says!(club.run("Olga", "tournament start"), "Olga began round 3");
    club.play_round();
    assert_says!(club.card(), "P1 wins the tournament");
}

#[test]
fn a_break_has_the_length_that_is_asked_for_and_a_long_one_ends_with_a_call() {
    let mut club = Club::started(2, "double=true clock=5+3 break=0s");
    club.play_round();
    assert_eq!(club.boards(), "P2-P1");

    let mut club = Club::started(2, "double=true clock=5+3 break=30m");
    club.play_round();
    club.notified();
    club.wait_minutes(28);
    assert_eq!((club.notified(), club.boards()), ("P1 P2".into(), String::new()));
    club.wait_minutes(2);
    assert_eq!(club.boards(), "P2-P1");
}

#[test]
fn a_manual_break_lasts_until_the_organiser_begins_the_round() {
    let mut club = Club::started(2, "double=true break=manual");
    club.play_round();
    club.wait(24 * 30);
    assert_says!(club.card(), "Round 2 of 2 begins when the organiser starts it");
    assert_says!(club.run("P1", "tournament start"), "Only the organiser");
    club.press("Olga", "Begin the round");
    club.press("Olga", "Yes, do it");
    assert_eq!(club.boards(), "P2-P1");
    assert_says!(club.run("Olga", "tournament start"), "started already");
}

#[test]
fn terms_that_contradict_each_other_are_refused_with_the_cause() {
    let mut club = Club::open(0, "");
    for (options, cause) in [
        ("break=soon", "a wait of up to 14 days"),
        ("break=15d", "a wait of up to 14 days"),
        ("every=5s", "from 10 seconds"),
        ("break=2m every=7d", "either a break"),
        ("all_at_once=true every=7d", "all games at once"),
        ("weekly=true every=7d", "Choose one"),
    ] {
        assert_says!(club.run("Olga", &format!("tournament create {options}")), cause);
    }
}

#[test]
fn a_pause_lets_running_games_end_and_begins_no_new_one_until_it_is_over() {
    let mut club = Club::started(4, "clock=5+3");
    assert_says!(club.run("Olga", "tournament pause"), "Paused");
    club.play_round();
    club.wait(5);
    assert_eq!(club.boards(), "");
    assert_says!(club.card(), "until the organiser resumes it.\nP4 – P3");
    club.organise("resume");
    club.wait_minutes(1);
    assert_eq!(club.boards(), "");
    club.wait_minutes(1);
    assert_eq!(club.boards(), "P4-P3 P1-P2");
}

#[test]
fn no_deadline_by_days_runs_out_in_a_pause_and_the_mover_has_their_whole_time_after_it() {
    let mut club = Club::started(2, "days=2");
    club.wait(47);
    club.organise("pause");
    (0..10).for_each(|_| club.wait(24));
    assert_says!(club.run("Olga", "tournament start"), "Olga resumed");
    club.wait(47);
    assert_eq!(club.boards(), "P1-P2");
    club.wait(1);
    assert_eq!(club.boards(), "");
}

#[test]
fn players_are_warned_before_a_start_in_as_many_posts_as_their_names_need() {
    let mut club = Club::open(35, "format=swiss start=5h");
    club.wait_minutes(4 * 60 - 1);
    assert_eq!(club.notified(), "");
    club.wait_minutes(1);
    assert_eq!((club.pings.len(), club.has_posted("Start: 2027-01-15 13:00")), (35, 3));
}

#[test]
fn those_who_do_not_check_in_are_not_paired() {
    let mut club = Club::open(4, "format=swiss rounds=3 clock=5+3 start=2h");
    club.wait_minutes(105);
    assert_eq!(club.notified(), "P1 P2 P3 P4");
    assert_says!(club.press("P1", "I am here"), "checked in");
    club.run("P3", "tournament ready");
    club.press("P5", "Join or check in");
    club.press("P5", "Leave");
    assert_says!(club.card(), "Checked in: 2 of 4.");
    assert_says!(club.card(), "P1 ✓, P2, P3 ✓, P4");
    club.wait_minutes(15);
    assert_eq!(club.boards(), "P1-P3");
    assert_eq!(club.has_posted("Left out for not checking in: 2."), 1);
    assert_says!(club.enter("P2", "join"), "from round 2");
}

#[test]
fn a_start_by_hand_opens_the_check_in_unless_all_have_only_just_joined() {
    let mut club = Club::open(3, "clock=5+3");
    club.wait(1);
    club.enter("P4", "join");
    assert_says!(club.run("Olga", "tournament start"), "Checked in: 1 of 4");
    assert_says!(club.run("Olga", "tournament start"), "Fewer than two");
    club.wait_minutes(2);
    assert_says!(club.card(), "until the organiser starts it");
    assert_says!(club.card(), "P1, P2, P3, P4");

    club.run("Olga", "tournament start");
    club.press("P2", "I am here");
    club.run("Olga", "tournament start");
    assert_eq!(club.boards(), "P2-P4");
}

#[test]
fn an_outage_does_not_eat_the_check_in() {
    for is_warned in [false, true] {
        let mut club = Club::open(2, "clock=5+3 start=2h");
        club.wait_minutes(if is_warned { 105 } else { 0 });
        club.be_down(3);
        assert_says!(club.card(), "Checked in: 0 of 2");
        for name in ["P1", "P2"] {
            club.press(name, "I am here");
        }
        club.wait_minutes(if is_warned { 15 } else { 2 });
        assert_eq!(club.boards(), "P1-P2");
    }
}

#[test]
fn a_live_tournament_of_an_earlier_release_gets_no_check_in_and_no_break() {
    let mut club = Club::open(2, "double=true clock=5+3 start=2h");
    let mut record = club.state().record;
    (record.terms.pace, record.schedule) = (Pace::default(), Schedule::default());
    record.entrants.iter_mut().for_each(|entrant| entrant.checked_in = None);
    club.bot.transact(|txn| txn.save_tournament(&record)).unwrap();
    club.wait_minutes(119);
    assert_eq!(club.notified(), "");
    club.wait_minutes(1);
    club.play_round();
    assert_eq!(club.boards(), "P2-P1");
}

#[test]
fn after_an_outage_in_a_break_the_players_are_called_before_the_round_begins() {
    for length in ["2m", "30m"] {
        let mut club = Club::started(2, &format!("double=true clock=5+3 break={length}"));
        club.play_round();
        club.notified();
        club.be_down(3);
        assert_eq!((club.notified(), club.boards()), ("P1 P2".into(), String::new()));
        club.wait_minutes(2);
        assert_eq!(club.boards(), "P2-P1");
    }
}

#[test]
fn players_with_a_clock_are_called_back_from_a_pause() {
    for pace in ["break=2m", "every=7d"] {
        let mut club = Club::started(2, &format!("double=true clock=5+3 {pace}"));
        club.organise("pause");
        club.play_round();
        club.wait(5);
        club.notified();
        club.organise("resume");
        assert_eq!((club.notified(), club.boards()), ("P1 P2".into(), String::new()));
    }
}

#[test]
fn whoever_leaves_a_swiss_in_a_break_is_not_paired_and_the_break_keeps_its_end() {
    let mut club = Club::started(5, "format=swiss rounds=3 clock=5+3");
    club.play_round();
    club.wait_minutes(1);
    club.enter("P1", "withdraw");
    assert_eq!((club.due(1), club.has_posted("is over")), ("01-15 08:02".into(), 1));
    club.wait_minutes(1);
    assert_eq!((club.running().len(), club.points()), (2, "1 1 0 0 1".into()));
}

#[test]
fn a_substitute_who_agrees_in_a_break_plays_the_round_after_it() {
    let mut club = Club::started(4, "format=swiss clock=5+3");
    club.play_round();
    club.enter("P1", "withdraw");
    club.run("Olga", "tournament substitute player=@P1 by=@P9");
    club.press("P9", "Accept");
    club.wait_minutes(2);
    assert_eq!(club.boards(), "P2-P9 P3-P4");
}
