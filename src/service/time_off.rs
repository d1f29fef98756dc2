//! Time off: for some days a year, a player's deadlines stand still.

use std::time::Duration;

use super::{Refusal, Result, Session, access, lists, refusal::ensure};
use crate::{
    model::Timestamp,
    store::{
        Txn, Uptime,
        records::{PlayerRecord, TimeOff},
    },
};

pub const DAYS_A_YEAR: u8 = 14;
/// This much is allowed on top, so that time off that is taken by mistake and ended at once costs no day.
const SECOND_THOUGHTS: Duration = Duration::from_hours(1);
const YEAR: Duration = Timestamp::DAY.saturating_mul(365);

/// When the caller's time off ends, if they are on it.
pub fn until(session: &Session) -> Option<Timestamp> {
    end_of(session.txn, session.player.as_ref()?).map(|end| session.txn.timestamp_of(end))
}

/// How many whole days the caller could take from now on, in place of the rest of any present time off.
pub fn days_left(session: &Session) -> u8 {
    let (txn, Some(player)) = (&*session.txn, &session.player) else { return DAYS_A_YEAR };
    let taken: Duration = this_year(txn, &player.time_off).map(|(_, length)| length).sum();
    let allowed = Timestamp::DAY * DAYS_A_YEAR.into() + SECOND_THOUGHTS + rest_of(txn, player);
    (allowed.saturating_sub(taken).as_secs() / Timestamp::DAY.as_secs()) as u8
}

/// Makes the caller's time off end `days` from now, and at once for 0.
pub fn set(session: &mut Session, days: u8) -> Result<()> {
    let left = days_left(session);
    ensure(days <= left, Refusal::TooMuchTimeOff(left))?;
    if days == 0 && until(session).is_none() {
        return Ok(());
    }
    let mut player = session.enrol()?;
    let txn = &mut *session.txn;
    let now = txn.uptime(player.user.platform);
    let (rest, length) = (rest_of(txn, &player), Timestamp::DAY * days.into());
    let (old_end, new_end) = (now + rest, now + length);

    let mut taken: Vec<_> = this_year(txn, &player.time_off).collect();
    match taken.last_mut() {
        // One that has just begun or is running goes on, which also keeps the list short.
        Some((began, last)) if !rest.is_zero() || txn.now().since(*began) < Timestamp::DAY => {
            *last = last.saturating_sub(rest) + length;
        }
        _ => taken.push((txn.now(), length)),
    }
    player.time_off = TimeOff { until: Some(new_end), taken };
    txn.save_player(&player)?;

    for mut game in lists::replayed(session, access::open_games(session)?) {
        if game.record.is_playing() && game.allows_time_off() {
            if game.record.player(game.turn()) == Some(player.id) {
                game.move_deadline(old_end, new_end);
            }
            game.publish(session.txn, None)?;
        }
    }
    session.player = Some(player);
    Ok(())
}

fn end_of(txn: &Txn, player: &PlayerRecord) -> Option<Uptime> {
    player.time_off.until.filter(|&until| !txn.has_come(until))
}

fn rest_of(txn: &Txn, player: &PlayerRecord) -> Duration {
    end_of(txn, player).map_or(Duration::ZERO, |end| end.since(txn.uptime(end.platform())))
}

fn this_year<'a>(
    txn: &Txn,
    time_off: &'a TimeOff,
) -> impl Iterator<Item = (Timestamp, Duration)> + use<'a> {
    let now = txn.now();
    time_off.taken.iter().copied().filter(move |&(began, _)| now.since(began) < YEAR)
}
