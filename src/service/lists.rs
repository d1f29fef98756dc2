//! Lists of games. Each leaves out what its caller may not see.

use std::collections::HashMap;

use super::{GameSummary, GameView, Occupant, Session, access, game::Match};
use crate::{
    model::{PlayerId, ServerId},
    rules::{Colour, Game},
    store::{
        self, ArchiveRange,
        records::{GameRecord, PlayerRecord, Sides},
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
        let Some(last) = records.last().and_then(|it| Some((it.end()?.at, it.id))) else { break };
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

/// The caller's finished games, the newest first. Each is replayed only when it is taken, which can
/// be after the transaction.
pub fn own_transcripts(
    session: &Session,
    limit: usize,
) -> store::Result<impl ExactSizeIterator<Item = Option<Transcript>> + Send + use<>> {
    let records = session.player_id().map_or(Ok(Vec::new()), |player| {
        session.txn.archive(player, None, ArchiveRange::Before(None), limit)
    })?;
    let mut players = HashMap::<PlayerId, Option<PlayerRecord>>::new();
    for id in records.iter().flat_map(GameRecord::players) {
        if let std::collections::hash_map::Entry::Vacant(entry) = players.entry(id) {
            entry.insert(session.txn.player(id)?);
        }
    }
    let games: Vec<_> =
        records.into_iter().filter_map(|it| Some((summary(session, &it)?, it))).collect();
    Ok(games.into_iter().map(move |(summary, record)| {
        let player = |colour| players.get(&record.player(colour)?)?.as_ref();
        let occupants = Sides::from_fn(|colour| Occupant::of(&record, colour, player(colour)));
        Some(Transcript { summary, occupants, game: record.replay().ok()? })
    }))
}

impl From<GameView> for Transcript {
    fn from(view: GameView) -> Self {
        let occupants = Sides::from_fn(|colour| view.sides[colour].occupant.clone());
        Self { summary: view.summary, occupants, game: view.game }
    }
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
