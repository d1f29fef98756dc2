//! Players' ratings and records on the caller's server, and the rating of the whole bot.

use std::cmp::Reverse;

use super::{Audience, Refusal, Result, Session, lists, namesakes, rating};
use crate::{
    learn::course::LESSONS,
    model::{PlayerId, ServerId, Strength, UserId},
    store::{
        self, ArchiveRange, damage,
        puzzles::Solver,
        records::{Pool, Rating, Tally},
    },
};

const LONGEST_LADDER: usize = 1000;
const RIVALS_LISTED: usize = 5;
const GAMES_IN_HISTORY: usize = 100;

#[derive(Default)]
pub struct Profile {
    /// One for each pool in which they have played a rated game. The bot-wide ones come last, and
    /// others see those only if the player has agreed to be named.
    pub ratings: Vec<RatingHistory>,
    pub against_people: Tally,
    pub against_ai: Tally,
    /// Their record against each strength, the most played first.
    pub strengths: Vec<(Strength, Tally)>,
    pub highest_beaten: Option<Strength>,
    /// The strength of their next adaptive opponent. Only they are told.
    pub adaptive: Option<Strength>,
    /// Their record against the caller, or if that is them, against their most frequent opponents
    /// by name. The most played comes first.
    pub rivals: Vec<(String, Tally)>,
}

/// How far the caller has come with puzzles and lessons.
#[derive(Clone, Copy)]
pub struct Progress {
    /// Their puzzle rating and the days of their streak, once they have tried a puzzle.
    pub puzzles: Option<(Rating, u32)>,
    pub lessons_passed: usize,
    pub endgame_stars: usize,
}

pub struct RatingHistory {
    pub pool: Pool,
    pub is_bot_wide: bool,
    pub current: Rating,
    pub games: u32,
    /// The rating before its latest games, and after each.
    pub latest: Vec<Rating>,
}

pub struct LadderEntry {
    /// None on the bot-wide ladder, unless the player has agreed to be named.
    pub name: Option<String>,
    pub rating: Rating,
    pub tally: Tally,
    /// It is never set for someone without a name if others read the answer.
    pub is_caller: bool,
}

/// The id under which an account's games and titles are listed.
pub fn player_of(session: &Session, user: UserId) -> store::Result<Option<PlayerId>> {
    Ok(session.txn.player_of(user)?.map(|player| player.id))
}

/// A player's name, if the caller can see that they have played here. An id can be forged, and must
/// not tell anyone else's.
pub fn name_of(session: &Session, player: PlayerId) -> store::Result<Option<String>> {
    let server = session.caller.origin.server;
    let has_played =
        !lists::archive(session, player, server, ArchiveRange::Before(None), 1)?.is_empty();
    Ok(session.txn.player(player)?.filter(|_| has_played).map(|it| it.name_on(server).to_owned()))
}

pub fn profile(session: &Session, player: PlayerId) -> store::Result<Profile> {
    let (txn, server) = (&*session.txn, session.caller.origin.server);
    let own = session.player.as_ref().filter(|caller| caller.id == player);
    let mut profile = Profile {
        strengths: txn.ai_tallies(player, server)?,
        highest_beaten: txn.highest_beaten(player, server)?,
        adaptive: own.and_then(|it| it.adaptive_strength).map(|it| it.strength),
        ..Profile::default()
    };
    profile.strengths.sort_by_key(|&(strength, tally)| Reverse((tally.games(), strength)));
    for pool in Pool::BOTH {
        let standing = txn.standing(player, server, pool)?;
        profile.against_people = profile.against_people + standing.against_people;
        profile.against_ai = profile.against_ai + standing.against_ai;
    }
    let is_named = txn.player(player)?.is_some_and(|it| it.preferences.is_on_leaderboard);
    let shows_bot_wide = is_named || (own.is_some() && session.caller.audience == Audience::Caller);
    for server in server.map(Some).into_iter().chain(shows_bot_wide.then_some(None)) {
        for pool in Pool::BOTH {
            profile.ratings.extend(history(session, player, server, pool)?);
        }
    }
    profile.rivals = rivals(session, player)?;
    Ok(profile)
}

/// Only those who are listed are looked up, since a player can have met thousands.
fn rivals(session: &Session, player: PlayerId) -> store::Result<Vec<(String, Tally)>> {
    let (txn, server) = (&*session.txn, session.caller.origin.server);
    let mut tallies = match session.player_id() {
        Some(caller) if caller == player => txn.rivals(player, server)?,
        Some(caller) => vec![(caller, txn.head_to_head(player, server, caller)?)],
        None => Vec::new(),
    };
    tallies.retain(|(_, tally)| tally.games() > 0);
    tallies.sort_by_key(|(_, tally)| Reverse(tally.games()));
    let mut named = Vec::new();
    for (rival, tally) in tallies {
        named.extend(txn.player(rival)?.map(|it| (rival, it.name_on(server).to_owned(), tally)));
        if named.len() == RIVALS_LISTED {
            break;
        }
    }
    namesakes::number(named.iter_mut().map(|(rival, name, _)| (*rival, name)));
    Ok(named.into_iter().map(|(_, name, tally)| (name, tally)).collect())
}

/// What a player learns is their own matter, so there is none of anyone else.
pub fn progress(session: &Session, player: PlayerId) -> store::Result<Option<Progress>> {
    if session.player_id() != Some(player) {
        return Ok(None);
    }
    let solver = damage::or_default(session.txn.solver(player))?;
    let course = damage::or_default(session.txn.course(player))?;
    let streak = solver.streak.on(session.txn.now(), &super::zones::calendar(session)?);
    Ok(Some(Progress {
        puzzles: (solver != Solver::default()).then_some((solver.rating, streak)),
        endgame_stars: damage::or_default(session.txn.training(player))?.stars(),
        lessons_passed: LESSONS.iter().filter(|lesson| course.has_passed(lesson.name)).count(),
    }))
}

fn history(
    session: &Session,
    player: PlayerId,
    server: Option<ServerId>,
    pool: Pool,
) -> store::Result<Option<RatingHistory>> {
    let standing = session.txn.standing(player, server, pool)?;
    let games = session.txn.rated_games(player, server, pool, GAMES_IN_HISTORY)?;
    let changes =
        || games.iter().rev().filter_map(|it| Some(it.end()?.ratings?[it.colour_of(player)?]));
    let first = changes().take(1).map(|first| first.before);
    Ok((standing.rated_games > 0).then(|| RatingHistory {
        pool,
        is_bot_wide: server.is_none(),
        current: rating::current(&standing, session.txn.now()),
        games: standing.rated_games,
        latest: first.chain(changes().map(|it| it.after)).collect(),
    }))
}

/// Where the caller has no server, every ladder is the bot-wide one.
fn server_of_ladder(session: &Session, is_bot_wide: bool) -> Option<ServerId> {
    session.caller.origin.server.filter(|_| !is_bot_wide)
}

pub fn has_ladder(session: &Session, is_bot_wide: bool, pool: Pool) -> store::Result<bool> {
    Ok(!session.txn.ladder(server_of_ladder(session, is_bot_wide), pool, 1)?.is_empty())
}

/// The rated players of the caller's server or of the whole bot, the best first.
pub fn ladder(session: &Session, is_bot_wide: bool, pool: Pool) -> Result<Vec<LadderEntry>> {
    let (txn, server) = (&*session.txn, server_of_ladder(session, is_bot_wide));
    let (mut ladder, mut players) = (Vec::new(), Vec::new());
    for id in txn.ladder(server, pool, LONGEST_LADDER)? {
        let (standing, Some(player)) = (txn.standing(id, server, pool)?, txn.player(id)?) else {
            continue;
        };
        let is_named = server.is_some() || player.preferences.is_on_leaderboard;
        players.push(id);
        ladder.push(LadderEntry {
            name: is_named.then(|| player.name_on(server).to_owned()),
            rating: rating::current(&standing, txn.now()),
            tally: standing.against_people,
            is_caller: Some(id) == session.player_id()
                && (is_named || session.caller.audience == Audience::Caller),
        });
    }
    let names = players.into_iter().zip(&mut ladder);
    namesakes::number(names.filter_map(|(id, entry)| Some((id, entry.name.as_mut()?))));
    // A provisional rating can be anything, so it must not stand above an established one.
    ladder.sort_by_key(|entry| rating::is_provisional(entry.rating));
    let empty = server.map_or(Refusal::EmptyBotLadder, |_| Refusal::EmptyLadder);
    if ladder.is_empty() { Err(empty.into()) } else { Ok(ladder) }
}
