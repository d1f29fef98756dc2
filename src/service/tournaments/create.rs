//! Opening a tournament.

use std::time::Duration;

use super::{TournamentRefusal, TournamentView, find, state::Tournament};
use crate::{
    model::{ServerId, Timestamp, Zone},
    rules::RuleSet,
    service::{Result, Session, access, refusal::ensure},
    store::records::{
        Format, Phase, PointSystem, Terms, TimeControl, TournamentOutbox, TournamentRecord,
        TournamentTerms,
    },
};

const NAME_LENGTH: usize = 50;
const FURTHEST_START: Duration = Timestamp::DAY.saturating_mul(365);
const OPEN_ON_A_SERVER: usize = 25;
/// This keeps one member from using up the server's limit.
const OPEN_OF_AN_ORGANISER: usize = 5;

/// What an organiser chooses for a new tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TournamentDraft {
    pub format: Format,
    pub time_control: TimeControl,
    pub rules: RuleSet,
    pub rated: bool,
    pub threads: bool,
    pub time_off: bool,
    pub points: PointSystem,
    /// Counted from when it is opened.
    pub start_in_minutes: Option<u16>,
}

impl TournamentDraft {
    pub const MOST_ROUNDS: u8 = 15;

    /// The defaults on the caller's server.
    pub fn usual(session: &Session) -> Result<Self> {
        let server = session.caller.origin.server.ok_or(TournamentRefusal::NeedsServer)?;
        let server = session.txn.server(Some(server))?;
        Ok(Self {
            format: Format::RoundRobin { is_double: false, is_all_at_once: false },
            time_control: TimeControl::USUAL,
            rules: server.rules,
            rated: false,
            threads: server.threads,
            time_off: true,
            points: PointSystem::default(),
            start_in_minutes: None,
        })
    }

    /// Whether its games have a time limit, and its numbers are within their ranges.
    pub fn is_valid(&self) -> bool {
        let has_time_limit = match self.time_control {
            TimeControl::DaysPerMove(days) => (1..=TimeControl::MOST_DAYS).contains(&days),
            control => control.clock().is_some(),
        };
        let is_too_long = |rounds| !(1..=Self::MOST_ROUNDS).contains(&rounds);
        has_time_limit
            && !matches!(self.format, Format::Swiss { rounds: Some(it) } if is_too_long(it))
    }

    pub fn terms(self, session: &Session) -> TournamentTerms {
        let usual = session.service.options.terms(self.rules, self.time_control);
        let games = Terms { rated: self.rated, forbids_time_off: !self.time_off, ..usual };
        TournamentTerms { format: self.format, games, threads: self.threads, points: self.points }
    }
}

/// Opens a tournament in the caller's channel, with them as its organiser. A blank name is none,
/// and `start`, with the zone in which it was given, goes before the draft's wait.
pub fn open(
    session: &mut Session,
    draft: TournamentDraft,
    name: &str,
    start: Option<(Timestamp, Option<&Zone>)>,
) -> Result<TournamentView> {
    let (mut record, now) = (new_record(session, draft.terms(session))?, session.txn.now());
    ensure(draft.is_valid(), TournamentRefusal::InvalidTerms)?;
    let is_live = draft.time_control.clock().is_some();
    ensure(!(is_live && draft.format.is_all_at_once()), TournamentRefusal::AllAtOnceNeedsDays)?;

    let words = name.split(|it: char| it.is_whitespace() || it.is_control() || it == '\u{feff}');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    ensure(name.chars().count() <= NAME_LENGTH, TournamentRefusal::NameTooLong(NAME_LENGTH))?;
    record.name = Some(name).filter(|name| !name.is_empty());

    let after_wait = draft.start_in_minutes.map(|it| now + Duration::from_mins(it.into()));
    record.starts_at = start.map(|(at, _)| at).or(after_wait);
    record.zone = start.and_then(|(at, zone)| Some(zone?.name(at)));
    if let Some(when) = record.starts_at {
        ensure(when > now, TournamentRefusal::StartIsPast(when))?;
        ensure(when <= now + FURTHEST_START, TournamentRefusal::StartTooFar)?;
    }
    session.txn.save_tournament(&record)?;
    Ok(find::view_of(session, &Tournament::of(session.txn, record)?)?)
}

/// The caller's server, if they may open a tournament there now.
pub fn check_may_open(session: &Session) -> Result<ServerId> {
    let server = session.caller.origin.server.ok_or(TournamentRefusal::NeedsServer)?;
    access::check_not_barred(session, Some(server))?;
    access::check_channel(session)?;
    let is_organiser = access::organises_on(session, server);
    let is_allowed = is_organiser || !session.txn.server(Some(server))?.only_managers_organise;
    ensure(is_allowed, TournamentRefusal::OnlyManagersCreate)?;
    let open = session.txn.open_tournaments(server)?;
    ensure(open.len() < OPEN_ON_A_SERVER, TournamentRefusal::TooManyOnServer(OPEN_ON_A_SERVER))?;
    let own =
        open.iter().filter(|it| it.organiser.is_some() && it.organiser == session.player_id());
    let has_room = is_organiser || own.count() < OPEN_OF_AN_ORGANISER;
    ensure(has_room, TournamentRefusal::TooManyOfOrganiser(OPEN_OF_AN_ORGANISER))?;
    Ok(server)
}

/// A tournament in the caller's channel, which the caller organises. It is not saved yet.
pub(super) fn new_record(
    session: &mut Session,
    mut terms: TournamentTerms,
) -> Result<TournamentRecord> {
    let server = check_may_open(session)?;
    terms.threads &= session.caller.origin.allows_threads;
    session.txn.note_server(server)?;
    Ok(TournamentRecord {
        id: session.txn.new_tournament_id()?,
        server,
        channel: session.caller.origin.channel,
        language: session.shared_language(Some(server))?,
        name: None,
        season: 1,
        terms,
        organiser: Some(session.enrol_on(Some(server))?.id),
        starts_at: None,
        zone: None,
        phase: Phase::Entry,
        round: 0,
        rounds: 0,
        is_cut_short: false,
        entrants: Vec::new(),
        removed: Vec::new(),
        winners: Vec::new(),
        log: Vec::new(),
        next_season: None,
        outbox: TournamentOutbox::default(),
        created: session.txn.now(),
    })
}
