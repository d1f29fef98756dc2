//! What a tournament and its parts are called, and why it refuses something.

use crate::{
    model::Language,
    rules::Colour,
    service::tournaments::{TournamentRefusal, TournamentSummary, TournamentView},
    store::records::{Format, Pace, PairingResult, Phase, PointSystem, TournamentTerms},
    text::{Text, say},
    tournament::{RoundEntry, Scoring},
};

/// A tournament's name, or else its number, and from the second on its season and its evening.
pub fn name(language: Language, tournament: &TournamentSummary) -> Text {
    let name = match &tournament.name {
        Some(name) => Text::quoted(name),
        None => say!(language, tournament_unnamed, number = Text::words(tournament.id.0)),
    };
    let name = say!(language, tournament_name, name, season = tournament.season);
    say!(language, tournament_evening, name, evening = tournament.evening)
}

/// As "a break of 2 minutes".
pub fn pace(language: Language, pace: Pace) -> Text {
    match pace {
        Pace::Continuous | Pace::Break(0) => say!(language, tournament_no_break),
        Pace::Break(seconds) => {
            say!(language, tournament_break, length = length(language, seconds))
        }
        Pace::Manual => say!(language, tournament_manual_break),
        Pace::Every(seconds) => {
            say!(language, tournament_every, length = length(language, seconds))
        }
    }
}

/// What the terms say of when it is played, unless that goes without saying.
pub fn rhythm(language: Language, terms: TournamentTerms) -> Text {
    let between_rounds = (terms.pace != Pace::Continuous).then(|| pace(language, terms.pace));
    let weekly = terms.is_weekly.then(|| say!(language, tournament_weekly, is_weekly = true));
    Text::join(between_rounds.into_iter().chain(weekly), " · ")
}

/// In the largest unit that it is a whole number of.
fn length(language: Language, seconds: u32) -> Text {
    let whole = |unit: u32| seconds.is_multiple_of(unit).then_some(seconds / unit);
    match [24 * 60 * 60, 60 * 60, 60].map(whole) {
        [Some(count), ..] => say!(language, tournament_days, count),
        [_, Some(count), _] => say!(language, tournament_hours, count),
        [.., Some(count)] => say!(language, tournament_minutes, count),
        _ => say!(language, tournament_seconds, count = seconds),
    }
}

/// What an open tournament is waiting for, other than its games. It is empty if that is nothing.
pub fn outlook(language: Language, view: &TournamentView) -> Text {
    let round = round_name(language, view, view.round);
    let (line, is_date) = match (view.phase, view.starts_at) {
        (Phase::Entry, Some(when)) => (say!(language, tournament_starts_at, when), true),
        (Phase::Entry, None) => (say!(language, tournament_starts_on_command), false),
        _ if view.is_paused => (say!(language, tournament_paused), false),
        (_, Some(when)) if view.is_break => {
            (say!(language, tournament_break_until, round, when), view.terms.interval().is_some())
        }
        (_, None) if view.is_break => (say!(language, tournament_break_is_manual, round), false),
        (_, Some(when)) if view.terms.is_league() => {
            (say!(language, tournament_play_by, when), true)
        }
        (_, Some(when)) if view.round < view.rounds => {
            (say!(language, tournament_next_round, when), true)
        }
        _ => (Text::default(), false),
    };
    let date = view.starts_at.zip(view.zone.as_ref()).filter(|_| is_date);
    let local = date.map(|(when, zone)| super::time::understood(language, when, zone));
    let check_in = if view.is_checking_in {
        Some(say!(
            language,
            tournament_checking_in,
            present = view.checked_in(),
            count = view.entrants.len()
        ))
    } else {
        (view.phase == Phase::Entry && view.terms.has_check_in() && view.starts_at.is_some())
            .then(|| say!(language, tournament_has_check_in))
    };
    Text::join([line].into_iter().chain(local).chain(check_in), " ")
}

/// As "round 2", or in a knockout as "semi-final".
pub fn round_name(language: Language, tournament: &TournamentSummary, round: usize) -> Text {
    match (tournament.terms.format, tournament.rounds.saturating_sub(round)) {
        (Format::Knockout, to_come) => {
            say!(language, tournament_knockout_round, players = 2_usize << to_come)
        }
        _ => say!(language, tournament_round, round, rounds = tournament.rounds),
    }
}

pub fn result_sign(points: PointSystem, result: PairingResult) -> String {
    let Scoring { win, draw, loss, .. } = points.scoring();
    match result {
        PairingResult::Played(Some(Colour::White)) => format!("{win}–{loss}"),
        PairingResult::Played(None) => format!("{draw}–{draw}"),
        PairingResult::Played(Some(Colour::Black)) => format!("{loss}–{win}"),
        PairingResult::Forfeit(Some(Colour::White)) => "+/–".into(),
        PairingResult::Forfeit(Some(Colour::Black)) => "–/+".into(),
        PairingResult::Forfeit(None) => "–/–".into(),
    }
}

/// As "3-1-0 points".
pub fn point_system(language: Language, points: PointSystem) -> Text {
    let Scoring { win, draw, loss, .. } = points.scoring();
    let points = Text::words(format!("{win}-{draw}-{loss}")).left_to_right();
    say!(language, tournament_point_system, points)
}

/// One character for what a player got from a round.
pub fn entry_sign(scoring: &Scoring, entry: RoundEntry) -> String {
    match entry {
        RoundEntry::Blank => "·".into(),
        RoundEntry::Pending { .. } => "…".into(),
        RoundEntry::Forfeit { is_won, .. } => if is_won { "+" } else { "–" }.into(),
        RoundEntry::Game { .. } | RoundEntry::Bye(_) => scoring.of(entry).to_string(),
    }
}

pub fn format(language: Language, format: Format) -> Text {
    match format {
        Format::RoundRobin { is_double, is_all_at_once } => {
            say!(language, tournament_round_robin, is_double, is_all_at_once)
        }
        Format::Swiss { rounds } => say!(language, tournament_swiss, rounds = rounds.unwrap_or(0)),
        Format::Knockout => say!(language, tournament_knockout),
    }
}

/// The tie-break that a list has room for: its usual abbreviation, and its index.
pub fn shown_tie_break(format: Format) -> (&'static str, usize) {
    if format.is_swiss() { ("BH", 0) } else { ("SB", 1) }
}

pub fn how_ties_are_broken(language: Language, format: Format) -> Text {
    match format {
        Format::RoundRobin { .. } => say!(language, tournament_round_robin_ties),
        Format::Swiss { .. } => say!(language, tournament_swiss_ties),
        Format::Knockout => say!(language, tournament_knockout_ties),
    }
}

pub(super) fn refusal(language: Language, refusal: TournamentRefusal) -> Text {
    use TournamentRefusal as Why;
    match refusal {
        Why::NotFound => say!(language, no_such_tournament),
        Why::NoSuchGame => say!(language, no_such_tournament_game),
        Why::NoSuchEntrant => say!(language, tournament_no_such_player),
        Why::Over => say!(language, tournament_is_over),
        Why::MovedOn => say!(language, tournament_moved_on),
        Why::NeedsServer => say!(language, tournament_needs_server),
        Why::OnlyManagersCreate => say!(language, tournament_only_managers_organise),
        Why::TooManyOnServer(most) => say!(language, limit_tournaments_on_server, most),
        Why::TooManyOfOrganiser(most) => say!(language, limit_tournaments, most),
        Why::InvalidTerms => say!(language, tournament_invalid_terms),
        Why::AllAtOnceNeedsDays => say!(language, tournament_at_once_needs_days),
        Why::InvalidPace => say!(language, tournament_invalid_pace),
        Why::AllAtOnceHasNoPace => say!(language, tournament_at_once_has_no_pace),
        Why::WeeklyWithDates => say!(language, tournament_weekly_with_dates),
        Why::NothingChanged => say!(language, tournament_nothing_changed),
        Why::NoInvitation => say!(language, tournament_no_invitation),
        Why::AlreadyInvited => say!(language, tournament_already_invited),
        Why::InviteeIsEntered => say!(language, tournament_invitee_is_entered),
        Why::NothingToPlay => say!(language, tournament_nothing_to_play),
        Why::Paused => say!(language, tournament_paused),
        Why::TooFewCheckedIn => say!(language, tournament_too_few_checked_in),
        Why::RoundHasBegun => say!(language, tournament_round_has_begun),
        Why::NameTooLong(most) => say!(language, tournament_name_too_long, most),
        Why::StartIsPast(when) => say!(language, tournament_start_is_past, when),
        Why::StartTooFar => say!(language, tournament_start_too_far),
        Why::AlreadyEntered => say!(language, tournament_already_in),
        Why::NotEntered => say!(language, tournament_not_in),
        Why::EntryClosed => say!(language, tournament_entry_is_closed),
        Why::Full(most) => say!(language, tournament_is_full, most),
        Why::CannotReturn => say!(language, tournament_no_way_back),
        Why::OnlyOrganiser => say!(language, tournament_only_organiser),
        Why::TooFewPlayers => say!(language, tournament_too_few_players),
        Why::AlreadyStarted => say!(language, tournament_has_started),
        Why::RoundClosed => say!(language, tournament_round_is_closed),
        Why::MetAgain => say!(language, tournament_met_again),
        Why::GameNeedsResult(game) => say!(language, tournament_game_needs_result, game),
    }
}
