//! Rounds on fixed dates, and a weekly evening. The clock begins on Friday 2027-01-15 at 08:00 UTC.

use super::*;

const LEAGUE: &str = "clock=10+5 every=7d";

impl Club {
    fn get_ready(&mut self, who: &str) -> String {
        self.enter(who, "ready.y")
    }

    /// Lets whole days pass one by one, so that a reminder comes in its time.
    fn wait_days(&mut self, days: usize) {
        (0..days).for_each(|_| self.wait(24));
    }

    /// Both join the evening that is open, and `winner` wins it.
    fn play_evening(&mut self, players: [&str; 2], winner: Colour) {
        for name in players {
            self.run(name, "tournament join");
        }
        self.run("Olga", "tournament start");
        let newest = (1..)
            .map(GameId)
            .take_while(|&id| self.bot.transact(|txn| txn.game(id)).unwrap().is_some());
        self.end(newest.last().unwrap(), Some(winner));
    }
}

#[test]
fn rounds_keep_their_time_of_day_through_summer_time() {
    let mut club = Club::open(4, "days=14 every=7d start=2027-03-20T19:00Berlin");
    club.wait(64 * 24 + 10);
    assert_eq!((club.boards(), club.due(1)), ("P1-P4 P2-P3".into(), "03-27 18:00".into()));
    club.play_round();
    assert_says!(club.card(), "Saturday 2027-03-27 19:00 in Europe/Berlin (UTC+1)");
    club.wait(7 * 24 - 1);
    assert_eq!(club.boards(), "");
    club.wait(1);
    assert_eq!((club.boards(), club.due(1)), ("P4-P3 P1-P2".into(), "04-03 17:00".into()));

    // A round robin keeps its next date though these games are still running.
    club.wait(7 * 24 - 1);
    assert_eq!(club.running().len(), 4);
    club.play_out();
    assert_eq!(club.points(), "3 2 1 0");
}

#[test]
fn dates_from_a_wait_follow_the_organisers_zone() {
    let mut club = Club(World::new());
    club.run("Olga", "settings timezone=Berlin");
    club.run("Olga", "tournament create every=10w double=true start=7d");
    club.enter("P1", "join");
    club.enter("P2", "join");
    club.wait(7 * 24);
    assert_eq!(club.due(1), "04-02 07:00");
}

#[test]
fn a_swiss_on_fixed_dates_waits_for_a_late_game_and_then_finds_its_dates_again() {
    let mut club = Club::started(4, "format=swiss days=14 every=7d");
    club.wait_days(9);
    assert_eq!(club.state().record.round, 1);
    club.play_round();
    assert_eq!((club.running().len(), club.due(1)), (2, "01-29 08:00".into()));
}

#[test]
fn a_league_game_begins_when_both_are_ready_at_the_same_time() {
    let mut club = Club::started(4, LEAGUE);
    assert_eq!((club.notified(), club.boards()), ("P1 P2 P3 P4".into(), String::new()));
    assert_says!(club.press("P1", "I am ready"), "You are ready for P1 – P4");
    assert_eq!(club.notified(), "P4");
    club.press("P1", "Not now");
    club.get_ready("P1");
    assert_eq!(club.notified(), "");

    club.wait_minutes(10);
    club.get_ready("P4");
    assert_eq!((club.notified(), club.boards()), ("P1".into(), String::new()));
    assert_says!(club.run("P1", "tournament ready"), "both ready");
    assert_eq!(club.boards(), "P1-P4");
    assert_says!(club.get_ready("P1"), "No game or check-in is waiting");
    assert_says!(club.get_ready("P9"), "not playing");
}

#[test]
fn those_who_have_not_played_are_reminded_and_the_game_goes_to_the_one_who_tried() {
    let mut club = Club::started(10, LEAGUE);
    // The pairs are 1-10, 2-9, 3-8, 4-7 and 5-6.
    for name in ["P1", "P10", "P9", "P3", "P4", "P5"] {
        club.get_ready(name);
    }
    club.enter("P5", "ready.n");
    club.play_round();
    club.wait_days(1);
    club.get_ready("P8");
    club.notified();
    club.wait_days(5);
    assert_eq!(club.notified(), "P2 P3 P4 P5 P6 P7 P8 P9");
    club.wait_minutes(24 * 60 - 1);
    club.get_ready("P7");
    club.wait_minutes(1);
    assert_eq!(club.has_posted("not played.\nP2 –/+ P9\nP3 ½–½ P8\nP4 +/– P7\nP5 –/– P6"), 1);
    assert_says!(club.card(), "Round 2 of 9: 0 of 5 decided. The round ends: 2027-01-29 08:00");
}

#[test]
fn a_league_that_nobody_plays_ends_without_a_winner() {
    for format in ["round-robin", "swiss", "knockout"] {
        let mut club = Club::started(5, &format!("format={format} {LEAGUE}"));
        club.wait_days(28);
        assert_says!(club.card(), "has no winner");
    }
}

#[test]
fn a_knockouts_match_needs_both_to_be_ready_once_and_goes_whole_to_the_one_who_tried() {
    let mut club = Club::started(4, &format!("format=knockout {LEAGUE}"));
    for name in ["P1", "P4", "P3"] {
        club.get_ready(name);
    }
    club.play_round();
    assert_eq!(club.boards(), "P1-P4");
    club.play_round();
    club.wait_days(7);
    assert_eq!(club.has_posted("Final is open.\nP3 – P1"), 1);
}

#[test]
fn a_leagues_round_is_not_lost_to_an_outage_or_a_pause_and_can_be_extended() {
    let mut club = Club::started(2, LEAGUE);
    club.wait_days(6);
    club.be_down(30);
    assert_eq!(club.due(1), "01-23 14:00");

    let mut club = Club::started(2, LEAGUE);
    club.organise("pause");
    assert_says!(club.get_ready("P1"), "Paused");
    club.wait_days(1);
    club.organise("resume");
    assert_eq!(club.due(1), "01-22 08:00");
    club.organise("pause");
    club.wait_days(8);
    club.organise("resume");
    assert_eq!(club.due(1), "01-29 08:00");
    club.organise("extend.1");
    assert_eq!(club.due(1), "02-05 08:00");
}

#[test]
fn a_weekly_evening_opens_the_next_and_a_table_adds_up_the_season() {
    let mut club = Club::open(0, "clock=5+3 weekly=true start=2027-03-20T19:00Berlin");
    club.wait(64 * 24 + 9);
    club.play_evening(["P1", "P2"], Colour::White);
    assert_eq!((club.has_posted("Cup, evening 2"), club.due(2)), (1, "03-27 18:00".into()));
    club.play_evening(["P3", "P1"], Colour::Black);
    assert_eq!(club.due(3), "04-03 17:00");
    let table = "1 P1 · 2 · evenings: 2, won: 2\n 2 P2 · 0 · evenings: 1, won: 0\n 2 P3 · 0";
    assert_eq!(club.has_posted(table), 1);

    club.organise("result.1.0.pb");
    club.press_id("P3", (0, "forget".into()));
    let table = club.press_id("P2", (0, "t-show:3:season.0".into()));
    assert!(
        table.ends_with("1 P1 · 1 · evenings: 2, won: 1\n 1 P2 · 1 · evenings: 1, won: 1"),
        "{table}"
    );
    assert_eq!(club.has_posted("Open for entry"), 1);

    club.press_id("Olga", (0, "t-act:3:season".into()));
    assert_eq!(club.has_posted("The season's final table\n 1 P1 · 1"), 1);
    assert_says!(club.press_id("P2", (0, "t-show:3:season.0".into())), "No evening of this season");
    club.press_id("Olga", (0, "t-act:3:cancel".into()));
    assert_eq!(club.has_posted("Open for entry"), 0);
}

#[test]
fn an_evening_that_nobody_comes_to_is_put_off_for_three_weeks_and_then_waits() {
    let mut club = Club::open(1, "weekly=true start=1d");
    club.wait_days(1);
    assert_eq!(club.due(1), "01-23 08:00");
    club.wait_days(60);
    assert_eq!((club.has_posted("put off for a week"), club.due(1)), (3, String::new()));
}

#[test]
fn a_reminder_that_an_outage_has_held_up_still_leaves_a_day() {
    let mut club = Club::started(2, LEAGUE);
    club.wait_days(5);
    club.be_down(47);
    assert_eq!(club.due(1), "01-23 07:00");
}

#[test]
fn a_round_that_is_paired_again_late_leaves_the_new_pairs_time() {
    let mut club = Club::started(4, &format!("format=swiss {LEAGUE}"));
    club.wait_days(6);
    club.organise("pair.1");
    assert_eq!(club.due(1), "01-29 08:00");
}

#[test]
fn a_matchs_game_waits_for_its_players_after_a_pause_or_a_correction() {
    let mut club = Club::started(2, &format!("format=knockout {LEAGUE}"));
    let begin = |club: &mut Club| {
        assert_eq!(club.boards(), "");
        club.get_ready("P1");
        assert_says!(club.get_ready("P2"), "both ready");
    };
    begin(&mut club);
    club.organise("pause");
    club.play_round();
    club.wait_days(1);
    club.organise("resume");
    begin(&mut club);
    club.play_round();
    club.wait_days(1);
    club.organise("result.1.0.pw");
    assert_says!(club.board(), "Your game begins when");
    begin(&mut club);
    assert_eq!(club.boards(), "P2-P1");
}

#[test]
fn a_substitutes_opponent_is_called_and_has_not_waited_for_nothing() {
    let mut club = Club::started(2, LEAGUE);
    club.get_ready("P1");
    club.wait_days(1);
    club.run("Olga", "tournament substitute player=@P2 by=@P9");
    club.notified();
    club.press("P9", "Accept");
    assert_eq!(club.notified(), "P1 P2 P9");
    club.wait_days(6);
    assert_eq!(club.points(), "1 0");
}

#[test]
fn when_a_player_was_ready_goes_when_they_are_forgotten() {
    let mut club = Club::started(2, LEAGUE);
    club.get_ready("P1");
    club.press_id("P1", (0, "forget".into()));
    assert_eq!(club.state().pairings[0].readiness, Some(Sides::default()));
}

#[test]
fn the_evening_that_is_made_the_last_ends_with_the_seasons_final_table() {
    let mut club = Club::open(0, "clock=5+3 weekly=true");
    club.play_evening(["P1", "P2"], Colour::White);
    club.run("Olga", "tournament edit weekly=false");
    club.play_evening(["P1", "P2"], Colour::White);
    assert_eq!(club.has_posted("final table\n 1 P1 · 2 · evenings: 2"), 1);
    assert_eq!(club.has_posted("Open for entry"), 0);
}
