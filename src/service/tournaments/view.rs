//! A tournament as one viewer may see it. It is plain data, and holds nothing of the store.

use std::ops::Deref;

use super::state::{RankFigures, Tournament};
use crate::{
    model::{ChannelId, Language, PlayerId, ServerId, Timestamp, TournamentId, UserId, Zone},
    service::{Session, access, namesakes, view::rules_need_naming},
    store::{
        self, Txn,
        records::{
            Exit, Format, LogEntry, LoggedAct, Notices, Pairing, Phase, TournamentRecord,
            TournamentTerms,
        },
    },
    tournament::{CrossTable, Placing, knockout::Tie},
};

/// What is known of a tournament without its pairings, which is enough to choose among many.
#[derive(Clone, Debug)]
pub struct TournamentSummary {
    pub id: TournamentId,
    pub server: ServerId,
    pub channel: ChannelId,
    /// The language of what is posted in its channel.
    pub language: Language,
    pub name: Option<String>,
    pub season: u32,
    pub terms: TournamentTerms,
    pub phase: Phase,
    /// The last round that has been paired, counted from 1, and how many there are to be.
    pub round: usize,
    pub rounds: usize,
    /// The viewer's index among the entrants.
    pub own_entrant: Option<usize>,
    /// The viewer is its organiser, manages its server, or has the organisers' role there.
    pub may_organise: bool,
}

/// Pairings, tables and `winners` name a player by their index in `entrants`. A name that is None
/// is that of someone who has been forgotten.
#[derive(Clone, Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each holds or not whatever the others do")]
pub struct TournamentView {
    summary: TournamentSummary,
    /// Its rules do not go without saying.
    pub names_rules: bool,
    pub organiser: Option<String>,
    pub starts_at: Option<Timestamp>,
    /// The zone in which that was given.
    pub zone: Option<Zone>,
    /// In the order of joining, and from the start in that of the start numbers.
    pub entrants: Vec<EntrantView>,
    pub most_entrants: usize,
    pub takes_entries: bool,
    /// By round and board. [`games`](super::find::games) gives their boards.
    pub pairings: Vec<Pairing>,
    pub table: CrossTable,
    /// The matches of each round of a knockout.
    pub bracket: Vec<Vec<Tie>>,
    pub ranking: Vec<Placing<RankFigures>>,
    pub winners: Vec<usize>,
    /// It is a Swiss that had to stop short of its rounds.
    pub is_cut_short: bool,
    pub has_next_season: bool,
    /// What the organiser has done, the oldest first.
    pub log: Vec<LogEntryView>,
    /// Whether the viewer has asked to sit out the next round. None if they cannot ask.
    pub wants_bye: Option<bool>,
    /// Everyone in the viewer's channel may see it.
    pub is_public: bool,
}

#[derive(Clone, Debug)]
pub struct EntrantView {
    /// What an action names them by, since their index can change until the start.
    pub id: Option<PlayerId>,
    pub name: Option<String>,
    pub rating: Option<u16>,
    pub exit: Option<Exit>,
    /// The round in which the pairing left them over, and whether that scores nothing.
    pub pairing_bye: Option<usize>,
    pub is_bye_void: bool,
    /// The account that a post may notify. No caller's view has it.
    pub notify: Option<UserId>,
}

#[derive(Clone, Debug)]
pub struct LogEntryView {
    pub by: Option<String>,
    /// A removal has its player's name in `removed`, and not their id.
    pub act: LoggedAct,
    pub removed: Option<String>,
}

impl TournamentSummary {
    /// Without a session, it is for everyone in the tournament's channel.
    pub(super) fn of(record: &TournamentRecord, viewer: Option<&Session>) -> Self {
        let &TournamentRecord { id, server, channel, language, season, terms, phase, .. } = record;
        let (name, round, rounds) = (record.name.clone(), record.round, record.rounds);
        let player = viewer.and_then(Session::player_id);
        let own_entrant = player.and_then(|player| record.entrant_of(player));
        let may_organise = (player.is_some() && player == record.organiser)
            || viewer.is_some_and(|it| access::organises_on(it, server));
        Self {
            id,
            server,
            channel,
            language,
            name,
            season,
            terms,
            phase,
            round,
            rounds,
            own_entrant,
            may_organise,
        }
    }

    pub fn format(&self) -> Format {
        self.terms.format
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished | Phase::Cancelled)
    }
}

impl Deref for TournamentView {
    type Target = TournamentSummary;

    fn deref(&self) -> &TournamentSummary {
        &self.summary
    }
}

impl TournamentView {
    /// Without a session, it is for everyone in the tournament's channel.
    pub(super) fn of(txn: &Txn, of: &Tournament, viewer: Option<&Session>) -> store::Result<Self> {
        let (record, summary) = (&of.record, TournamentSummary::of(&of.record, viewer));
        let player = |id: Option<PlayerId>| id.map_or(Ok(None), |id| txn.player(id));
        let name = |id| player(id).map(|it| Some(it?.name_on(Some(record.server)).to_owned()));
        let entrants = record.entrants.iter().map(|entrant| {
            let player = player(entrant.player)?;
            Ok(EntrantView {
                id: entrant.player,
                name: player.as_ref().map(|it| it.name_on(Some(record.server)).to_owned()),
                rating: entrant.rating,
                exit: entrant.exit,
                pairing_bye: entrant.pairing_bye,
                is_bye_void: entrant.is_bye_void,
                notify: player
                    .filter(|it| viewer.is_none() && it.preferences.notices != Notices::Off)
                    .map(|it| it.user),
            })
        });
        let mut entrants = entrants.collect::<store::Result<Vec<_>>>()?;
        namesakes::number(entrants.iter_mut().filter_map(|it| it.id.zip(it.name.as_mut())));
        let log = record.log.iter().map(|&LogEntry { by, mut act }| {
            let removed = if let LoggedAct::Removed(id) = &mut act { id.take() } else { None };
            Ok(LogEntryView { by: name(by)?, act, removed: name(removed)? })
        });
        let own = summary.own_entrant.map(|it| record.entrants[it]).filter(|it| it.exit.is_none());
        Ok(Self {
            summary,
            names_rules: rules_need_naming(txn, Some(record.server), record.terms.games.rules),
            organiser: name(record.organiser)?,
            starts_at: record.starts_at,
            zone: record.zone.as_deref().and_then(Zone::named),
            entrants,
            most_entrants: of.most_entrants(),
            takes_entries: of.takes_entries(),
            pairings: of.pairings.clone(),
            table: of.cross_table(),
            bracket: of.bracket(),
            ranking: of.ranking(),
            winners: record.winners.clone(),
            is_cut_short: record.is_cut_short,
            has_next_season: record.next_season.is_some(),
            log: log.collect::<store::Result<_>>()?,
            wants_bye: own.filter(|_| of.has_swiss_round_to_come()).map(|it| it.wants_bye),
            is_public: viewer.is_none(),
        })
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == Some(player))
    }

    pub fn pairing(&self, round: usize, board: usize) -> Option<&Pairing> {
        self.pairings.iter().find(|it| (it.round, it.board) == (round, board))
    }
}
