//! A tournament as one viewer may see it. It is plain data, and holds nothing of the store.

use std::ops::Deref;

use super::{
    schedule::CALLED_AT_ONCE,
    state::{RankFigures, Tournament},
};
use crate::{
    model::{ChannelId, Language, PlayerId, ServerId, Timestamp, TournamentId, UserId, Zone},
    service::{Session, access, namesakes, view::rules_need_naming},
    store::{
        self, Txn,
        records::{
            EntryInvitation, Exit, Format, LogEntry, LoggedAct, Notices, Pairing, Phase,
            PlayerRecord, TournamentRecord, TournamentTerms,
        },
    },
    tournament::{CrossTable, Placing, Points, knockout::Tie},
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
    /// Its number in its season, from 1. Only a weekly tournament has more than one.
    pub evening: usize,
    pub terms: TournamentTerms,
    pub phase: Phase,
    /// The last round that has been paired, counted from 1, and how many there are to be.
    pub round: usize,
    pub rounds: usize,
    /// That round has not begun.
    pub is_break: bool,
    pub is_paused: bool,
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
    /// The start, and from then on when the next round is due. A league's round ends then.
    pub starts_at: Option<Timestamp>,
    pub is_checking_in: bool,
    /// A start by hand would first open the check-in.
    pub needs_check_in: bool,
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
    /// It shows the tournament as it stood after an earlier round.
    pub is_past: bool,
    /// No game of the latest round has begun. Only an organiser's view tells.
    pub may_pair_again: bool,
    /// Those that wait for an answer.
    pub invitations: Vec<EntryInvitation>,
    /// It is empty unless the view was asked for with it.
    pub season_table: Vec<SeasonRow>,
    called: Vec<usize>,
    others: Vec<NamedPlayer>,
}

/// A player's line in the season's table, which is ranked by points and then by evenings won.
#[derive(Clone, Debug, Default)]
pub struct SeasonRow {
    pub rank: usize,
    pub name: String,
    pub points: Points,
    pub evenings: usize,
    pub wins: usize,
}

/// Someone who is invited or has been replaced.
#[derive(Clone, Debug)]
pub struct NamedPlayer {
    pub id: PlayerId,
    pub name: String,
    /// The account that a post may notify. No caller's view has it.
    pub notify: Option<UserId>,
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
    /// The check-in is open, and they would be left out if it started now.
    pub is_awaited: bool,
    /// The account that a post may notify. No caller's view has it.
    pub notify: Option<UserId>,
}

#[derive(Clone, Debug)]
pub struct LogEntryView {
    pub by: Option<String>,
    /// A removal or a substitution has its player's name in `removed`, and not their id.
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
            evening: record.earlier_evenings.len() + 1,
            is_break: record.schedule.is_break,
            is_paused: record.schedule.paused_at.is_some(),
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

    /// Whether it is weekly, or the last evening of one that was.
    pub fn has_season_table(&self) -> bool {
        self.terms.is_weekly || self.evening > 1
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
        let notify = |it: &PlayerRecord| {
            (viewer.is_none() && it.preferences.notices != Notices::Off).then_some(it.user)
        };
        let entrants = record.entrants.iter().map(|entrant| {
            let player = player(entrant.player)?;
            Ok(EntrantView {
                id: entrant.player,
                name: player.as_ref().map(|it| it.name_on(Some(record.server)).to_owned()),
                rating: entrant.rating,
                exit: entrant.exit,
                pairing_bye: entrant.pairing_bye,
                is_bye_void: entrant.is_bye_void,
                is_awaited: !of.would_start(entrant),
                notify: player.as_ref().and_then(notify),
            })
        });
        let mut entrants = entrants.collect::<store::Result<Vec<_>>>()?;
        namesakes::number(entrants.iter_mut().filter_map(|it| it.id.zip(it.name.as_mut())));
        let log = record.log.iter().map(|&LogEntry { by, mut act }| {
            let removed = if let LoggedAct::Removed(id) | LoggedAct::Replaced(id) = &mut act {
                id.take()
            } else {
                None
            };
            Ok(LogEntryView { by: name(by)?, act, removed: name(removed)? })
        });
        let own = summary.own_entrant.map(|it| record.entrants[it]).filter(|it| it.exit.is_none());
        let invitations: Vec<_> =
            record.invitations.iter().copied().filter(|it| !it.is_declined).collect();
        let mut others = Vec::new();
        for id in invitations.iter().map(|it| it.player).chain(record.announced()) {
            others.extend(txn.player(id)?.map(|it| NamedPlayer {
                id,
                name: it.name_on(Some(record.server)).to_owned(),
                notify: notify(&it),
            }));
        }
        Ok(Self {
            // It takes reading the round's games, which a card should not cost.
            may_pair_again: summary.may_organise && of.may_pair_again(txn)?,
            is_checking_in: of.is_checking_in(),
            needs_check_in: of.needs_check_in(txn.now()),
            is_past: false,
            invitations,
            season_table: Vec::new(),
            called: of.called(),
            others,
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

    /// How many entrants would be in, if it started now.
    pub fn checked_in(&self) -> usize {
        self.entrants.iter().filter(|it| !it.is_awaited).count()
    }

    /// A page of the entrants who have something to do: all before the start, and then those with a
    /// game to begin.
    pub fn called(&self, page: usize) -> &[usize] {
        self.called.chunks(CALLED_AT_ONCE).nth(page).unwrap_or_default()
    }

    /// Someone whom an invitation or a pending announcement names.
    pub fn named(&self, player: PlayerId) -> Option<&NamedPlayer> {
        self.others.iter().find(|it| it.id == player)
    }

    /// Whether it is a league whose games can be begun now.
    pub fn takes_readiness(&self) -> bool {
        self.terms.is_league() && self.phase == Phase::Running && !self.is_break && !self.is_paused
    }

    pub fn entrant_of(&self, player: PlayerId) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.id == Some(player))
    }

    pub fn pairing(&self, round: usize, board: usize) -> Option<&Pairing> {
        self.pairings.iter().find(|it| (it.round, it.board) == (round, board))
    }
}
