//! Time off: for some days a year, a player's deadlines stand still.

use std::time::Duration;

use super::Match;
use crate::{
    model::Timestamp,
    rules::Colour,
    store::{
        self, Txn, Uptime,
        records::{PlayerRecord, TimeControl, TimeOff},
    },
};

pub const DAYS_A_YEAR: u8 = 14;
/// So much more is allowed, so that a slip that is put right at once costs no day.
const SECOND_THOUGHTS: Duration = Duration::from_hours(1);
const YEAR: Duration = Timestamp::DAY.saturating_mul(365);

/// When the player's time off ends, if they are on it.
pub fn end_of(txn: &Txn, player: &PlayerRecord) -> Option<Uptime> {
    player.time_off.until.filter(|&until| !txn.has_come(until))
}

/// How many whole days the player could take from now on, in place of the rest of any present time off.
pub fn days_left(txn: &Txn, player: &PlayerRecord) -> u8 {
    let taken: Duration = this_year(txn, &player.time_off).map(|(_, length)| length).sum();
    let allowed = Timestamp::DAY * DAYS_A_YEAR.into() + SECOND_THOUGHTS + rest_of(txn, player);
    (allowed.saturating_sub(taken).as_secs() / Timestamp::DAY.as_secs()) as u8
}

/// Makes the player's time off end `days` from now, at once for 0, and returns the games whose
/// message that changes. The days must be [left](days_left).
pub fn set(txn: &mut Txn, player: &mut PlayerRecord, days: u8) -> store::Result<Vec<Match>> {
    let now = txn.uptime(player.user.platform);
    let (rest, length) = (rest_of(txn, player), Timestamp::DAY * days.into());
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
    txn.save_player(player)?;

    let mut games = Vec::new();
    for record in txn.open_games_of(player.id)? {
        let Ok(mut game) = Match::of(txn, record) else { continue };
        if game.record.is_playing() && game.allows_time_off() {
            if game.record.player(game.turn()) == Some(player.id) {
                game.move_deadline(old_end, new_end);
            }
            game.save(txn)?;
            games.push(game);
        }
    }
    Ok(games)
}

fn this_year<'a>(
    txn: &Txn,
    time_off: &'a TimeOff,
) -> impl Iterator<Item = (Timestamp, Duration)> + use<'a> {
    let now = txn.now();
    time_off.taken.iter().copied().filter(move |&(began, _)| now.since(began) < YEAR)
}

fn rest_of(txn: &Txn, player: &PlayerRecord) -> Duration {
    end_of(txn, player).map_or(Duration::ZERO, |end| end.since(txn.uptime(end.platform())))
}

impl Match {
    pub fn allows_time_off(&self) -> bool {
        let terms = self.record.terms;
        matches!(terms.time_control, TimeControl::DaysPerMove(_)) && !terms.forbids_time_off
    }

    /// Until when this side's deadline stands still.
    pub fn time_off_of(&self, txn: &Txn, colour: Colour) -> Option<Uptime> {
        end_of(txn, self.players[colour].as_ref().filter(|_| self.allows_time_off())?)
    }

    /// What was left of the deadline at `from` is now left at `to`. One that had passed stays so.
    fn move_deadline(&mut self, from: Uptime, to: Uptime) {
        let record = &mut self.record;
        let Some(deadline) = record.deadline.filter(|&deadline| deadline > from) else { return };
        record.deadline = Some(to + deadline.since(from));
        if let Some(alarm) = &mut record.alarm {
            alarm.at = to + alarm.at.since(from);
        }
    }
}
