//! How many games and challenges a player may have open, and how much of the engine they may use.

use std::time::Duration;

use super::{Length, Permit, Refusal, Result, Service, Session, access, refusal::ensure};
use crate::{model::UserId, store::records::GameRecord};

/// A player's own challenges count, as others can turn them into games. Those received do not.
pub(super) fn check_game(session: &Session) -> Result<()> {
    let most = session.service.options.open_games_per_player;
    let open = count_open(session, |it| it.is_playing() || is_own_challenge(session, it))?;
    Ok(ensure(open < most as usize, Refusal::TooManyGames(most))?)
}

pub(super) fn check_challenge(session: &Session) -> Result<()> {
    let most = session.service.options.open_challenges_per_player;
    let open = count_open(session, |record| is_own_challenge(session, record))?;
    ensure(open < most as usize, Refusal::TooManyChallenges(most))?;
    check_game(session)
}

/// How many of the caller's open games and challenges are `counted`. A tournament's never are.
fn count_open(session: &Session, counted: impl Fn(&GameRecord) -> bool) -> Result<usize> {
    Ok(access::open_games(session)?.iter().filter(|it| it.fixture.is_none() && counted(it)).count())
}

fn is_own_challenge(session: &Session, record: &GameRecord) -> bool {
    record.challenger().is_some_and(|by| record.player(by) == session.player_id())
}

/// Refuses a guest, and a caller who has used up their engine time, or has too much work under way.
pub fn check_engine_time(session: &Session) -> Result<(), Refusal> {
    let (service, user) = (session.service, session.user());
    session.check_not_guest()?;
    ensure(!service.work_limit.is_reached(user), Refusal::TooMuchWork)?;
    let until = service.engine_time.exhausted_until(user, service.read_clock());
    until.map_or(Ok(()), |until| Err(Refusal::NoEngineTime(until)))
}

/// Leave to have work done on the engine's pool. The permit is to be kept until the work ends.
pub fn reserve_engine(session: &Session, length: Length) -> Result<Permit, Refusal> {
    check_engine_time(session)?;
    reserve_beyond_share(session, length)
}

/// The same even if the caller's engine time is used up, for work that they cannot repeat at will.
pub(super) fn reserve_beyond_share(session: &Session, length: Length) -> Result<Permit, Refusal> {
    let (limit, user) = (&session.service.work_limit, session.user());
    ensure(!limit.is_reached(user), Refusal::TooMuchWork)?;
    limit.acquire(user, length).ok_or(Refusal::TooMuchWork)
}

impl Service {
    pub fn charge_engine_time(&self, user: UserId, spent: Duration) {
        self.engine_time.spend(user, self.read_clock(), spent.as_secs_f64());
    }
}
