//! What a tournament and its parts are called, and why it refuses something.

use crate::{
    model::Language,
    rules::Colour,
    service::tournaments::{TournamentRefusal, TournamentSummary},
    store::records::{Format, PairingResult, PointSystem},
    text::{Text, say},
    tournament::{RoundEntry, Scoring},
};

/// A tournament's name, or else its number, and from the second on its season.
pub fn name(language: Language, tournament: &TournamentSummary) -> Text {
    let name = match &tournament.name {
        Some(name) => Text::quoted(name),
        None => say!(language, tournament_unnamed, number = Text::words(tournament.id.0)),
    };
    say!(language, tournament_name, name, season = tournament.season)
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
