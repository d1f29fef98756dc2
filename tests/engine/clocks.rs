use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use dama::{
    engine::{GameClock, Search},
    rules::RuleSet,
};

use super::{analyse, game, small_engine, start};

#[test]
fn no_flag_falls_even_if_every_move_takes_its_longest_and_is_delayed() {
    let delay = Duration::from_millis(10);
    for (left, increment, period) in [(2_000, 20, 0), (300_000, 3_000, 0), (10_000, 0, 40)] {
        let [start, increment] = [left, increment].map(Duration::from_millis);
        let mut left = start;
        for played in 0..400_u32 {
            let moves_to_go = played.checked_rem(period).map_or(0, |done| period - done);
            let time = GameClock::new(left, increment).moves_to_go(moves_to_go).max_time();
            left = left.checked_sub(time + delay).unwrap() + increment;
            left += start * u32::from(moves_to_go == 1);
        }
    }
}

#[test]
fn any_clock_gives_a_move() {
    for time in [Duration::ZERO, Duration::MAX] {
        let search = Search::new().clock(GameClock::new(time, Duration::MAX)).depth(5);
        let found = analyse(&mut small_engine(), &start(), &search);
        assert!(if time.is_zero() { found.nodes < 2_000 } else { found.depth == 5 });
    }
}

#[test]
fn a_lone_move_spends_nothing_of_a_long_clock() {
    let game = game("W:Wa2,b2,c2,d4:Bd5,f7,g7,h7", RuleSet::Plyyard);
    let clock = GameClock::new(Duration::from_hours(1), Duration::ZERO);
    assert!(analyse(&mut small_engine(), &game, &Search::new().clock(clock)).nodes < 5_000);
}

#[test]
fn no_time_runs_while_pondering() {
    let search = Search::new().clock(GameClock::new(Duration::ZERO, Duration::ZERO));
    let search = search.time(Duration::ZERO).ponder(Arc::new(AtomicBool::new(true)));
    assert!(analyse(&mut small_engine(), &start(), &search.nodes(20_000)).nodes > 19_000);
}
