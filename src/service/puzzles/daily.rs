//! The day's puzzle, and its post on a server. A date has one puzzle everywhere, and begins at each
//! player's and each server's own midnight.

use std::cmp::Reverse;

use crate::{
    learn::puzzles::{Collection, Puzzle, PuzzleId, PuzzleTask},
    model::{ChannelId, Language, ServerId, Timestamp, Zone},
    rules::Position,
    service::{Refusal, Result, Session, zones},
    store::{
        self, Txn, damage,
        records::{Daily, ScheduledJob, Streak, Subscription},
    },
};

const STREAKS_SHOWN: usize = 5;
/// A puzzle that was passed on has no record yet, and can be opened for this many days even so.
const SHARED_DAYS: u64 = 7;

/// How many have solved a daily puzzle, on all servers together.
#[derive(Clone, Copy, Debug, Default)]
pub struct DailySolvers {
    pub solvers: u32,
    /// Those of them who made no mistake.
    pub flawless: u32,
}

/// A daily puzzle as a whole server may see it, with nothing of the solution.
pub struct DailyPost {
    /// The start of its date in UTC.
    pub date: Timestamp,
    pub language: Language,
    pub position: Position,
    pub task: PuzzleTask,
    pub tally: DailySolvers,
    pub solvers_yesterday: u32,
    /// The names of the server's players with the longest running streaks, and their days.
    pub streaks: Vec<(String, u32)>,
}

/// A day's post on the caller's server, with the present numbers.
pub fn daily_post(session: &mut Session, day: u64) -> Result<DailyPost> {
    let server = session.caller.origin.server.ok_or(Refusal::NoSuchPuzzle)?;
    Ok(post(session.txn, server, day)?.ok_or(Refusal::NoSuchPuzzle)?)
}

/// Today's puzzle, for the caller to pass on. Nothing is stored.
pub fn daily_to_share(session: &Session) -> Result<DailyPost> {
    let solver = session.player_id().map(|player| session.txn.solver(player)).transpose()?;
    let day = today(session, solver.unwrap_or_default().streak)?;
    let (daily, puzzle) = look_up(session.txn, day, day)?.ok_or(Refusal::NoSuchPuzzle)?;
    Ok(DailyPost {
        date: Zone::UTC.start_of(day),
        language: session.language,
        position: *puzzle.line.start(),
        task: puzzle.task(),
        tally: DailySolvers { solvers: daily.solvers, flawless: daily.flawless },
        solvers_yesterday: 0,
        streaks: Vec::new(),
    })
}

/// Today's post and its channel, if the server has subscribed and has not had it yet.
pub fn owed_daily_post(
    txn: &mut Txn,
    server: ServerId,
) -> store::Result<Option<(ChannelId, DailyPost)>> {
    let (subscription, today) = (txn.subscription(server)?, zone_of(txn, server)?.day(txn.now()));
    // After a change of zone, the last post can be ahead of today.
    let since_today = today..=today + Streak::MOST_DAYS_APART;
    let has_post = |channel| {
        subscription.posted.is_some_and(|(day, to)| to == channel && since_today.contains(&day))
    };
    let owed = subscription.channel.filter(|&channel| !has_post(channel));
    let Some(channel) = owed else { return Ok(None) };
    // Midnight may pass while the post is on its way, so the day that it is for is noted now.
    let sending = Some((today, channel));
    txn.save_subscription(server, Subscription { sending, ..subscription })?;
    if txn.purge_time(Some(server))?.is_some() {
        return Ok(None);
    }
    Ok(post(txn, server, today)?.map(|post| (channel, post)))
}

/// Ends the subscription of a server whose channel is gone or closed to the bot.
pub fn stop_daily_posts(txn: &mut Txn, server: ServerId) -> store::Result<()> {
    let subscription = txn.subscription(server)?;
    txn.save_subscription(server, Subscription { channel: None, sending: None, ..subscription })
}

/// Notes that the owed post has been made, and schedules the next day's.
pub fn note_daily_post(txn: &mut Txn, server: ServerId) -> store::Result<()> {
    let mut subscription = txn.subscription(server)?;
    if let Some(sent) = subscription.sending.take() {
        subscription.posted = Some(sent);
        txn.save_subscription(server, subscription)?;
    }
    let Some((day, _)) = subscription.posted.filter(|_| subscription.channel.is_some()) else {
        return Ok(());
    };
    txn.schedule(zone_of(txn, server)?.start_of(day + 1), ScheduledJob::PostPuzzle(server))
}

/// The caller's date, whose puzzle counts for their streak.
pub(super) fn today(session: &Session, streak: Streak) -> store::Result<u64> {
    Ok(streak.today(session.txn.now(), &zones::calendar(session)?))
}

/// A day's record and puzzle. The record is made when it is first asked for. `today` is the asker's.
pub(super) fn of(
    txn: &mut Txn,
    day: u64,
    today: u64,
) -> store::Result<Option<(Daily, &'static Puzzle)>> {
    let found = look_up(txn, day, today)?;
    if let Some((daily, _)) = found
        && damage::or_default(txn.daily(day))?.is_none_or(|it| it.puzzle != daily.puzzle)
    {
        txn.save_daily(day, daily)?;
    }
    Ok(found)
}

/// An unreadable record counts as missing, or nobody could have a puzzle that day.
fn look_up(txn: &Txn, day: u64, today: u64) -> store::Result<Option<(Daily, &'static Puzzle)>> {
    let (collection, stored) = (Collection::embedded(), damage::or_default(txn.daily(day))?);
    let known = stored.and_then(|daily| Some((daily, collection.get(PuzzleId(daily.puzzle))?)));
    let is_recent = today.checked_sub(day).is_some_and(|age| age <= SHARED_DAYS);
    if known.is_some() || !is_recent {
        return Ok(known);
    }
    Ok(collection.of_day(day).map(|it| (Daily { puzzle: it.id.0, solvers: 0, flawless: 0 }, it)))
}

pub(super) fn tally(txn: &Txn, day: u64) -> store::Result<DailySolvers> {
    let stored = damage::or_default(txn.daily(day))?;
    Ok(stored
        .map(|it| DailySolvers { solvers: it.solvers, flawless: it.flawless })
        .unwrap_or_default())
}

fn post(txn: &mut Txn, server: ServerId, day: u64) -> store::Result<Option<DailyPost>> {
    let (now, zone) = (txn.now(), zone_of(txn, server)?);
    let Some((_, puzzle)) = of(txn, day, zone.day(now))? else { return Ok(None) };
    let (mut running, mut streaks) = (txn.streaks_on(server)?, Vec::new());
    running.retain(|(_, streak)| streak.on(now, &zone) > 0);
    running.sort_by_key(|(_, streak)| Reverse(streak.days));
    for (player, streak) in running.into_iter().take(STREAKS_SHOWN) {
        streaks
            .extend(txn.player(player)?.map(|it| (it.name_on(Some(server)).into(), streak.days)));
    }
    Ok(Some(DailyPost {
        date: Zone::UTC.start_of(day),
        language: txn.server_language(Some(server))?.unwrap_or(txn.subscription(server)?.language),
        position: *puzzle.line.start(),
        task: puzzle.task(),
        tally: tally(txn, day)?,
        solvers_yesterday: tally(txn, day.saturating_sub(1))?.solvers,
        streaks,
    }))
}

fn zone_of(txn: &Txn, server: ServerId) -> store::Result<Zone> {
    Ok(zones::of_server(txn, Some(server))?.unwrap_or(Zone::UTC))
}
