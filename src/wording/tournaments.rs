//! What a tournament and its parts are called, and why it refuses something.

use crate::{
    model::Language,
    service::tournaments::TournamentRefusal,
    text::{Text, say},
};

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
