//! Players' ratings and records on the caller's server.

use std::cmp::Reverse;

use super::{Refusal, Result, Session, lists, rating};
use crate::{
    learn::course::LESSONS,
    model::{PlayerId, Strength, UserId},
    store::{
        self, ArchiveRange, damage,
        puzzles::Solver,
        records::{Pool, Rating, Tally},
    },
};

const LONGEST_LADDER: usize = 1000;
const GAMES_IN_HISTORY: usize = 100;

#[derive(Default)]
pub struct Profile {
    /// One for each pool in which they have played a rated game.
    pub ratings: Vec<RatingHistory>,
    pub against_people: Tally,
    pub against_ai: Tally,
    /// Their record against each strength, the most played first.
    pub strengths: Vec<(Strength, Tally)>,
    pub highest_beaten: Option<Strength>,
    /// The strength of their next adaptive opponent. Only they are told.
    pub adaptive: Option<Strength>,
    /// Their record against the caller, or if that is them, against each opponent by name. The most
    /// played comes first.
    pub rivals: Vec<(String, Tally)>,
}

/// How far the caller has come with puzzles and lessons.
#[derive(Clone, Copy)]
pub struct Progress {
    /// Their puzzle rating and the days of their streak, once they have tried a puzzle.
    pub puzzles: Option<(Rating, u32)>,
    pub lessons_passed: usize,
}

pub struct RatingHistory {
    pub pool: Pool,
    pub current: Rating,
    pub games: u32,
    /// The rating before its latest games, and after each.
    pub latest: Vec<Rating>,
}

pub struct LadderEntry {
    pub name: String,
    pub rating: Rating,
    pub tally: Tally,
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
        if standing.rated_games > 0 {
            let (current, games) = (rating::current(&standing, txn.now()), standing.rated_games);
            profile.ratings.push(RatingHistory {
                pool,
                current,
                games,
                latest: latest(session, player, pool)?,
            });
        }
    }
    for (rival, tally) in txn.rivals(player, server)? {
        if tally.games() > 0 && (own.is_some() || Some(rival) == session.player_id()) {
            profile
                .rivals
                .extend(txn.player(rival)?.map(|it| (it.name_on(server).to_owned(), tally)));
        }
    }
    profile.rivals.sort_by_key(|(_, tally)| Reverse(tally.games()));
    Ok(profile)
}

/// What a player learns is their own matter, so there is none of anyone else.
pub fn progress(session: &Session, player: PlayerId) -> store::Result<Option<Progress>> {
    if session.player_id() != Some(player) {
        return Ok(None);
    }
    let solver = damage::or_default(session.txn.solver(player))?;
    let course = damage::or_default(session.txn.course(player))?;
    let streak = solver.streak.on(session.txn.now().days());
    Ok(Some(Progress {
        puzzles: (solver != Solver::default()).then_some((solver.rating, streak)),
        lessons_passed: LESSONS.iter().filter(|lesson| course.has_passed(lesson.name)).count(),
    }))
}

fn latest(session: &Session, player: PlayerId, pool: Pool) -> store::Result<Vec<Rating>> {
    let games =
        session.txn.rated_games(player, session.caller.origin.server, pool, GAMES_IN_HISTORY)?;
    let changes =
        || games.iter().rev().filter_map(|it| Some(it.end()?.ratings?[it.colour_of(player)?]));
    Ok(changes().take(1).map(|first| first.before).chain(changes().map(|it| it.after)).collect())
}

pub fn has_ladder(session: &Session, pool: Pool) -> store::Result<bool> {
    let Some(server) = session.caller.origin.server else { return Ok(false) };
    Ok(!session.txn.ladder(server, pool, 1)?.is_empty())
}

/// The server's rated players, the best first.
pub fn ladder(session: &Session, pool: Pool) -> Result<Vec<LadderEntry>> {
    let (txn, server) = (&*session.txn, session.caller.origin.server);
    let mut ladder = Vec::new();
    for id in server.map_or(Ok(Vec::new()), |server| txn.ladder(server, pool, LONGEST_LADDER))? {
        let standing = txn.standing(id, server, pool)?;
        ladder.extend(txn.player(id)?.map(|player| LadderEntry {
            name: player.name_on(server).to_owned(),
            rating: rating::current(&standing, txn.now()),
            tally: standing.against_people,
            is_caller: Some(id) == session.player_id(),
        }));
    }
    // A provisional rating can be anything, so it must not stand above an established one.
    ladder.sort_by_key(|entry| rating::is_provisional(entry.rating));
    if ladder.is_empty() { Err(Refusal::EmptyLadder.into()) } else { Ok(ladder) }
}
