//! Why the service has said no.

use super::game::name;
use crate::{
    model::{ChannelId, GameId, Language, ServerId},
    notation::{self, MoveError, Unread},
    rules::{Position, Square},
    service::{Refusal, time_off::DAYS_A_YEAR},
    store::StoreError,
    text::{Span, Text, refusal, say},
};

pub fn channel_links(server: Option<ServerId>, channels: &[ChannelId]) -> Text {
    let link = |&channel| Span::Link { server, channel, message: None }.into();
    Text::join(channels.iter().map(link), " ")
}

#[expect(clippy::too_many_lines, reason = "it is a table with a row for each refusal")]
pub fn refusal(language: Language, refusal: &Refusal) -> Text {
    match *refusal {
        Refusal::NoSuchGame => say!(language, game_is_gone),
        Refusal::OnlyInPrivate => say!(language, private_elsewhere),
        Refusal::NotForGuests => say!(language, web_not_for_guests),
        Refusal::LinkExpired => say!(language, web_link_expired),
        Refusal::NotSignedIn => say!(language, web_how_to_sign_in),
        Refusal::UnusableName(most) => say!(language, web_unusable_name, most),
        Refusal::Barred => say!(language, you_are_barred),
        Refusal::OnlyForManagers => say!(language, only_for_managers),
        Refusal::OnlyInChannels(server, ref chosen) => {
            say!(language, only_in_channels, channels = channel_links(Some(server), chosen))
        }
        Refusal::LastChannel => say!(language, admin_last_channel),
        Refusal::NoChosenChannels => say!(language, admin_no_chosen_channels),
        Refusal::NotYourGame => say!(language, not_your_game),
        Refusal::NotBegun => say!(language, game_not_begun),
        Refusal::GameOver => say!(language, game_is_over),
        Refusal::MovedOn(_) => say!(language, game_moved_on),
        Refusal::NotYourTurn(ref opponent) => {
            say!(language, not_your_turn, player = name(language, opponent))
        }
        Refusal::IllegalMove(MoveError::Refused(ref why)) => refusal::explain(language, why),
        Refusal::IllegalMove(MoveError::Ambiguous(ref routes)) => {
            say!(language, move_is_ambiguous, count = routes.len())
        }
        Refusal::NothingToTakeBack => say!(language, nothing_to_take_back),
        Refusal::NoTakebacksInTournament => say!(language, no_takebacks_in_tournament),
        Refusal::TooEarlyForDraw(game) => say!(language, confirm_abort, game),
        Refusal::OfferStillStands => say!(language, offer_still_stands),
        Refusal::OneOfferAMove => say!(language, offer_once_a_move),
        Refusal::OwnOffer => say!(language, offer_is_yours),
        Refusal::ClaimOnOwnTurn => say!(language, claim_on_own_turn),
        Refusal::NoAbortInTournament => say!(language, no_abort_in_tournament),
        Refusal::EmptyLadder => say!(language, leaderboard_empty),
        Refusal::NoResultToVoid => say!(language, admin_no_result),
        Refusal::AiGameInProgress(game) => say!(language, replace_ai_game, game),
        Refusal::AlreadyPlaying(_) => say!(language, already_playing),
        Refusal::ChallengeNeedsServer => say!(language, challenge_needs_server),
        Refusal::ChallengeToSelf => say!(language, challenge_yourself),
        Refusal::ChallengeToBot => say!(language, challenge_a_bot),
        Refusal::TakesNoChallenges(ref name) => {
            say!(language, takes_no_challenges, player = Text::quoted(name))
        }
        Refusal::ChallengeGone | Refusal::ChallengeAnswered => say!(language, challenge_is_gone),
        Refusal::ChallengeTaken => say!(language, challenge_is_taken),
        Refusal::OwnChallenge => say!(language, challenge_is_yours),
        Refusal::ChallengeNotForYou => say!(language, challenge_not_for_you),
        Refusal::NotYourChallenge => say!(language, challenge_not_yours),
        Refusal::UnknownInvitation => say!(language, invitation_unknown),
        Refusal::OwnInvitation => say!(language, invitation_is_yours),
        Refusal::GuestsAreUnrated => say!(language, invitation_needs_account),
        Refusal::SeekNeedsServer => say!(language, seek_needs_server),
        Refusal::SeekFromPosition => say!(language, seek_from_position),
        Refusal::RatedBeyondServer => say!(language, admin_rated_beyond_server),
        Refusal::EmptyBotLadder => say!(language, leaderboard_everywhere_empty),
        Refusal::OneMessageAMove => say!(language, talk_once_a_move),
        Refusal::NoRandomness => say!(language, failed_unexpectedly),
        Refusal::RatedFromPosition => say!(language, rated_from_position),
        Refusal::PositionIsOver => say!(language, position_is_over),
        Refusal::RematchInMessage => say!(language, inline_rematch_in_message),
        Refusal::OpponentForgotten => say!(language, opponent_is_gone),
        Refusal::Tournament(why) => super::tournaments::refusal(language, why),
        Refusal::Vote(why) => super::vote::refusal(language, why),
        Refusal::Study(why) => super::studies::refusal(language, why),
        Refusal::NoSuchPuzzle => say!(language, puzzle_is_gone),
        Refusal::PuzzleMovedOn => say!(language, puzzle_moved_on),
        Refusal::NoPuzzleOfKind => say!(language, puzzle_none_of_kind),
        Refusal::AllPuzzlesSeen => say!(language, puzzle_all_seen),
        Refusal::DrillMovedOn => say!(language, endgame_moved_on),
        Refusal::EndgameUnsolved => say!(language, endgame_solving),
        Refusal::NoSuchLesson => say!(language, course_no_move_wanted),
        Refusal::NoQuizRound => say!(language, quiz_round_is_gone),
        Refusal::QuizMovedOn => say!(language, quiz_moved_on),
        Refusal::NotAnOption => say!(language, quiz_pick_an_option),
        Refusal::QuestionExpired(days) => say!(language, quiz_public_expired, days),
        Refusal::NightNeedsServer => say!(language, night_needs_server),
        Refusal::NightIsRunning(_) => say!(language, night_is_running),
        Refusal::NightIsOver => say!(language, night_is_over),
        Refusal::QuestionIsClosed => say!(language, night_question_is_closed),
        Refusal::OnlyForHost => say!(language, night_only_for_host),
        Refusal::BoardIsGone(most) => say!(language, analysis_is_gone, most),
        Refusal::FileIsGone => say!(language, file_is_gone),
        Refusal::SharedGameIsGone => say!(language, analysis_paste_is_gone),
        Refusal::BadPosition(ref error) => refusal::explain_fen(language, error),
        Refusal::NotPdn(notation::PdnFileError::NotText) => say!(language, pdn_not_text),
        Refusal::NotPdn(_) => say!(language, pdn_no_game),
        Refusal::UnreadableGame(ref error) => refusal::explain_pdn(language, error),
        Refusal::GameTooLong(game, most) => say!(language, file_game_too_long, game, most),
        Refusal::GameTooLarge(game, most) => say!(language, file_game_too_large, game, most),
        Refusal::FileHasTooManyGames(most) => say!(language, file_too_many_games, most),
        Refusal::VariationIsFull => say!(language, analysis_line_is_full),
        Refusal::NoAnalysisWhileRunning => say!(language, analysis_game_is_running),
        Refusal::NoReviewWhileRunning => say!(language, review_not_over),
        Refusal::TooShortToReview => say!(language, review_too_short),
        Refusal::NoHintsInTournament => say!(language, no_hints_in_tournament),
        Refusal::NoHintsWhenRated => say!(language, no_hints_when_rated),
        Refusal::PositionFromRatedGame(game) => say!(language, position_from_rated_game, game),
        Refusal::PositionFromTournamentGame(game) => {
            say!(language, position_from_tournament_game, game)
        }
        Refusal::TooManyGames(most) => say!(language, limit_games, most),
        Refusal::TooManyChallenges(most) => say!(language, limit_challenges, most),
        Refusal::TooManyPlans(most) => say!(language, limit_plans, most),
        Refusal::ListIsFull(most) => say!(language, limit_list, most),
        Refusal::TooMuchTimeOff(days) => say!(language, time_off_left, days, most = DAYS_A_YEAR),
        Refusal::TooMuchWork => say!(language, limit_work),
        Refusal::NoEngineTime(until) => say!(language, limit_engine_time, until),
    }
}

/// Says that the engine's help counts as a hint in these games against the AI.
pub fn aided_games(language: Language, games: &[GameId]) -> Text {
    Text::lines(games.iter().map(|&game| say!(language, analysis_is_a_hint, game)))
}

/// For a request that has failed by no fault of its caller's. Without an error of the store, it panicked.
pub fn failure(language: Language, error: Option<&StoreError>) -> Text {
    match error {
        Some(StoreError::Unreadable(_)) => say!(language, failed_unreadable),
        Some(_) => say!(language, failed_not_saved),
        None => say!(language, failed_unexpectedly),
    }
}

/// Why squares are not one legal move in this position.
pub fn illegal_move(language: Language, position: &Position, error: &MoveError) -> Text {
    match *error {
        MoveError::Refused(notation::Refusal::Unreadable { cause: Unread::OneSquare(square) }) => {
            unmovable(language, position, square)
        }
        _ => refusal(language, &Refusal::IllegalMove(error.clone())),
    }
}

/// Why one square alone picks no piece that can move.
pub fn unmovable(language: Language, position: &Position, square: Square) -> Text {
    if !position.side(position.turn()).contains(square) {
        say!(language, pick_not_yours, square)
    } else if position.must_capture() {
        say!(language, pick_other_must_capture, square)
    } else {
        say!(language, pick_cannot_move, square)
    }
}
