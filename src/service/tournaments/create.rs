//! Opening a tournament, and changing its terms before the start.

use std::{ops::RangeInclusive, time::Duration};

use super::{TournamentRefusal, TournamentView, entry, find, state::Tournament};
use crate::{
    model::{ChannelId, Language, ServerId, Timestamp, TournamentId, Zone},
    rules::RuleSet,
    service::{Result, Session, access, refusal::ensure, zones},
    store::{
        self, Txn,
        records::{
            CallTopic, Format, LoggedAct, Pace, Phase, PointSystem, Schedule, Terms, TimeControl,
            TournamentOutbox, TournamentRecord, TournamentTerms,
        },
    },
};

const NAME_LENGTH: usize = 50;
const FURTHEST_START: Duration = Timestamp::DAY.saturating_mul(365);
/// Long enough to see the standings, and for the organiser to mend a result or pause.
const USUAL_BREAK: Pace = Pace::Break(2 * 60);
const DAY: u32 = Timestamp::DAY.as_secs() as u32;
const LONGEST_BREAK: u32 = 14 * DAY;
const INTERVALS: RangeInclusive<u32> = 10..=90 * DAY;
const OPEN_ON_A_SERVER: usize = 25;
/// This keeps one member from using up the server's limit.
const OPEN_OF_AN_ORGANISER: usize = 5;

/// When a tournament is to start.
#[derive(Clone, Copy)]
pub enum Start<'a> {
    /// With the zone in which it was given, if it was given as a time of day.
    At(Timestamp, Option<&'a Zone>),
    ByHand,
}

/// What an organiser chooses for a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a term of its own")]
pub struct TournamentDraft {
    pub format: Format,
    pub time_control: TimeControl,
    pub rules: RuleSet,
    pub rated: bool,
    pub threads: bool,
    pub time_off: bool,
    pub points: PointSystem,
    /// None is the usual one for its time control.
    pub pace: Option<Pace>,
    pub is_weekly: bool,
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
            pace: None,
            is_weekly: false,
            start_in_minutes: None,
        })
    }

    /// The draft that gives these terms. A usual pace follows a change of the time control.
    pub fn of(terms: TournamentTerms) -> Self {
        let TournamentTerms { format, games, threads, points, pace, is_weekly } = terms;
        let is_usual = pace == Pace::Continuous || pace == usual_pace(games.time_control);
        Self {
            format,
            time_control: games.time_control,
            rules: games.rules,
            rated: games.rated,
            threads,
            time_off: !games.forbids_time_off,
            points,
            pace: (!is_usual).then_some(pace),
            is_weekly,
            start_in_minutes: None,
        }
    }

    fn check(&self) -> Result<(), TournamentRefusal> {
        ensure(self.is_valid(), TournamentRefusal::InvalidTerms)?;
        let is_in_range = match self.pace {
            Some(Pace::Break(seconds)) => seconds <= LONGEST_BREAK,
            Some(Pace::Every(seconds)) => INTERVALS.contains(&seconds),
            _ => true,
        };
        ensure(is_in_range, TournamentRefusal::InvalidPace)?;
        if self.format.is_all_at_once() {
            ensure(!self.time_control.is_live(), TournamentRefusal::AllAtOnceNeedsDays)?;
            ensure(self.pace.is_none(), TournamentRefusal::AllAtOnceHasNoPace)?;
        }
        let has_dates = matches!(self.pace, Some(Pace::Every(_)));
        ensure(!(self.is_weekly && has_dates), TournamentRefusal::WeeklyWithDates)
    }

    /// Whether its games have a time limit, and its numbers are within their ranges.
    pub fn is_valid(&self) -> bool {
        let has_time_limit = match self.time_control {
            TimeControl::DaysPerMove(days) => (1..=TimeControl::MOST_DAYS).contains(&days),
            control => control.is_live(),
        };
        let is_too_long = |rounds| !(1..=Self::MOST_ROUNDS).contains(&rounds);
        has_time_limit
            && !matches!(self.format, Format::Swiss { rounds: Some(it) } if is_too_long(it))
    }

    pub fn terms(self, session: &Session) -> TournamentTerms {
        let usual = session.service.options.terms(self.rules, self.time_control);
        let games = Terms { rated: self.rated, forbids_time_off: !self.time_off, ..usual };
        TournamentTerms {
            format: self.format,
            games,
            threads: self.threads,
            points: self.points,
            pace: self.pace.unwrap_or_else(|| usual_pace(self.time_control)),
            is_weekly: self.is_weekly,
        }
    }
}

fn usual_pace(time_control: TimeControl) -> Pace {
    if time_control.is_live() { USUAL_BREAK } else { Pace::Continuous }
}

/// Opens a tournament in the caller's channel, with them as its organiser. A blank name is none,
/// and `start` goes before the draft's wait.
pub fn open(
    session: &mut Session,
    draft: TournamentDraft,
    name: &str,
    start: Option<Start>,
) -> Result<TournamentView> {
    let record = new_record(session, draft.terms(session))?;
    draft.check()?;
    let mut tournament = Tournament::of(session.txn, record)?;
    tournament.record.name = tidy_name(name)?;
    set_start(session, &mut tournament, draft, start)?;
    session.txn.save_tournament(&tournament.record)?;
    Ok(find::view_of(session, &tournament)?)
}

/// Gives a tournament other terms before its start, and tells its entrants, who stay entered. Its name
/// and its start are kept unless they are given.
pub fn change(
    session: &mut Session,
    id: TournamentId,
    draft: TournamentDraft,
    name: Option<&str>,
    start: Option<Start>,
) -> Result<TournamentView> {
    let mut tournament = find::load(session, id)?;
    check_may_change(session, &find::view_of(session, &tournament)?)?;
    draft.check()?;
    let (before, record) = (tournament.record.clone(), &mut tournament.record);
    record.terms = draft.terms(session);
    if record.channel == session.caller.origin.channel {
        record.terms.threads &= session.caller.origin.allows_threads;
    }
    if let Some(name) = name {
        record.name = tidy_name(name)?;
    }
    for entrant in &mut record.entrants {
        entrant.wants_bye &= draft.format.is_swiss();
    }
    let most = tournament.most_entrants();
    ensure(tournament.record.entrants.len() <= most, TournamentRefusal::Full(most))?;
    if tournament.record.terms.has_check_in() != before.terms.has_check_in() {
        tournament.set_timer(session.txn.now(), before.starts_at);
    }
    set_start(session, &mut tournament, draft, start)?;

    let record = &tournament.record;
    let is_same = (&record.name, record.terms, record.starts_at)
        == (&before.name, before.terms, before.starts_at);
    ensure(!is_same, TournamentRefusal::NothingChanged)?;
    tournament.call(CallTopic::NewTerms);
    let by = Some(session.enrol_on(Some(before.server))?.id);
    if tournament.record.zone != before.zone {
        tournament.record.zone_giver = by;
    }
    tournament.log(by, LoggedAct::ChangedTerms);
    entry::save(session, tournament)
}

pub fn check_may_change(session: &Session, view: &TournamentView) -> Result<()> {
    find::check_may_organise(session, view)?;
    ensure(!view.is_over(), TournamentRefusal::Over)?;
    Ok(ensure(view.phase == Phase::Entry, TournamentRefusal::AlreadyStarted)?)
}

fn tidy_name(name: &str) -> Result<Option<String>, TournamentRefusal> {
    let words = name.split(|it: char| it.is_whitespace() || it.is_control() || it == '\u{feff}');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    ensure(name.chars().count() <= NAME_LENGTH, TournamentRefusal::NameTooLong(NAME_LENGTH))?;
    Ok(Some(name).filter(|name| !name.is_empty()))
}

/// With neither a `start` nor a wait in the draft, the start stays as it is.
fn set_start(
    session: &Session,
    tournament: &mut Tournament,
    draft: TournamentDraft,
    start: Option<Start>,
) -> Result<()> {
    let now = session.txn.now();
    let wait =
        draft.start_in_minutes.map(|it| Start::At(now + Duration::from_mins(it.into()), None));
    match start.or(wait) {
        Some(Start::At(when, zone)) => {
            ensure(when > now, TournamentRefusal::StartIsPast(when))?;
            ensure(when <= now + FURTHEST_START, TournamentRefusal::StartTooFar)?;
            tournament.plan_start(now, Some(when));
            tournament.record.zone = zone.map(|zone| zone.name(when));
        }
        Some(Start::ByHand) => tournament.plan_start(now, None),
        None => {}
    }
    if tournament.record.zone.is_none() {
        tournament.record.zone = zone_of_dates(session, tournament.record.terms)?;
    }
    Ok(())
}

/// Dates that come again need a zone, even if the first was not given in one.
fn zone_of_dates(session: &Session, terms: TournamentTerms) -> store::Result<Option<String>> {
    let zone = zones::of_caller(session)?.filter(|_| terms.is_weekly || terms.interval().is_some());
    Ok(zone.map(|zone| zone.name(session.txn.now())))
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
    let (channel, language) =
        (session.caller.origin.channel, session.shared_language(Some(server))?);
    Ok(TournamentRecord {
        organiser: Some(session.enrol_on(Some(server))?.id),
        zone: zone_of_dates(session, terms)?,
        ..blank_record(session.txn, server, channel, language, terms)?
    })
}

pub(super) fn blank_record(
    txn: &mut Txn,
    server: ServerId,
    channel: ChannelId,
    language: Language,
    terms: TournamentTerms,
) -> store::Result<TournamentRecord> {
    Ok(TournamentRecord {
        id: txn.new_tournament_id()?,
        server,
        channel,
        language,
        name: None,
        season: 1,
        terms,
        organiser: None,
        starts_at: None,
        zone: None,
        zone_giver: None,
        schedule: Schedule::default(),
        earlier_evenings: Vec::new(),
        invitations: Vec::new(),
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
        created: txn.now(),
    })
}
