//! Lists of games. Each leaves out what its caller may not see.

use super::{GameSummary, GameView, Occupant, Session, access, game::Match};
use crate::{
    model::{PlayerId, ServerId},
    rules::{Colour, Game},
    store::{
        self, ArchiveRange, Bookmark,
        records::{GameRecord, Sides},
    },
};

type List = store::Result<Vec<GameSummary>>;

/// The caller's open games and challenges, anywhere, the oldest first.
pub fn own_open(session: &Session) -> List {
    Ok(summaries(session, access::open_games(session)?))
}

/// The same, with those first that wait for the caller, and then by their deadlines.
pub fn own_by_urgency(session: &Session) -> List {
    let mut games = own_open(session)?;
    games.sort_by_key(|game| (!game.waits_for_viewer(), game.deadline.is_none(), game.deadline));
    Ok(games)
}

/// The caller's finished games in their channel, the last one first.
pub fn own_ended_here(session: &Session, limit: usize) -> List {
    let Some(player) = session.player_id() else { return Ok(Vec::new()) };
    Ok(summaries(
        session,
        session.txn.ended_games_in(session.caller.origin.channel, player, limit)?,
    ))
}

/// The newest games and challenges in the caller's channel, whoever plays them.
pub fn open_here(session: &Session, limit: usize) -> List {
    Ok(summaries(session, session.txn.open_games_in(session.caller.origin.channel, limit)?))
}

/// A server's newest running games.
pub fn running_on(session: &Session, server: ServerId, limit: usize) -> List {
    Ok(summaries(session, session.txn.running_games_on(server, limit)?))
}

/// The first of a player's finished games within a range, on one server or on all. Those that the
/// caller may not see leave no gap and no count.
pub fn archive(
    session: &Session,
    player: PlayerId,
    server: Option<ServerId>,
    mut range: ArchiveRange,
    limit: usize,
) -> store::Result<Vec<(GameSummary, Colour)>> {
    let mut found = Vec::new();
    while found.len() < limit {
        let records = session.txn.archive(player, server, range, limit)?;
        let Some(last) = records.last().and_then(bookmark) else { break };
        range = match range {
            ArchiveRange::Before(_) => ArchiveRange::Before(Some(last)),
            ArchiveRange::After(_) => ArchiveRange::After(Some(last)),
        };
        found
            .extend(records.iter().filter_map(|it| summary(session, it).zip(it.colour_of(player))));
    }
    found.truncate(limit);
    Ok(found)
}

/// The games of a list in full. One that cannot be read must not hide the others, and is left out.
pub fn views<'a>(
    session: &'a Session,
    games: &'a [GameSummary],
) -> impl Iterator<Item = GameView> + 'a {
    games
        .iter()
        .filter_map(|game| access::view_of(session, access::load(session, game.id).ok()?).ok())
}

/// A finished game with all that a file of it needs.
pub struct Transcript {
    pub summary: GameSummary,
    pub occupants: Sides<Occupant>,
    pub game: Game,
}

/// Some of the caller's finished games from before a bookmark, the newest first, and the bookmark to
/// go on from if there may be more.
pub fn own_transcripts(
    session: &Session,
    before: Option<Bookmark>,
    limit: usize,
) -> store::Result<(Vec<Transcript>, Option<Bookmark>)> {
    let records = session.player_id().map_or(Ok(Vec::new()), |player| {
        session.txn.archive(player, None, ArchiveRange::Before(before), limit)
    })?;
    let mut transcripts = Vec::new();
    for record in &records {
        let Some((summary, game)) = summary(session, record).zip(record.replay().ok()) else {
            continue;
        };
        let occupants = Sides::try_from_fn(|colour| {
            let player = record.player(colour).map_or(Ok(None), |id| session.txn.player(id));
            player.map(|player| Occupant::of(record, colour, player.as_ref()))
        })?;
        transcripts.push(Transcript { summary, occupants, game });
    }
    Ok((transcripts, records.last().and_then(bookmark)))
}

impl From<GameView> for Transcript {
    fn from(view: GameView) -> Self {
        let occupants = Sides::from_fn(|colour| view.sides[colour].occupant.clone());
        Self { summary: view.summary, occupants, game: view.game }
    }
}

fn bookmark(record: &GameRecord) -> Option<Bookmark> {
    Some((record.end()?.at, record.id))
}

pub(super) fn summaries(session: &Session, records: Vec<GameRecord>) -> Vec<GameSummary> {
    records.into_iter().filter_map(|record| summary(session, &record)).collect()
}

fn summary(session: &Session, record: &GameRecord) -> Option<GameSummary> {
    access::may_show_game(session, record)
        .then(|| GameSummary::of(session.txn, record, access::own_side(session, record)))
}

/// The games of a list that can be replayed.
pub(super) fn replayed(session: &Session, records: Vec<GameRecord>) -> Vec<Match> {
    records.into_iter().filter_map(|record| Match::of(session.txn, record).ok()).collect()
}
