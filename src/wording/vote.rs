//! A channel's vote in words.

use std::time::Duration;

use super::Names;
use crate::{
    model::Language,
    rules::Colour,
    service::{GameView, TallyView, TopVoter, VoteRefusal},
    text::{Span, Text, say},
};

/// Days, hours and minutes, in seconds.
const UNITS: [u64; 3] = [86_400, 3_600, 60];

fn seconds_of(length: Duration) -> u64 {
    length.as_millis().div_ceil(1000).max(1) as u64
}

/// In the largest unit of which it has a whole number.
pub fn length(language: Language, length: Duration) -> Text {
    let seconds = seconds_of(length);
    match UNITS.into_iter().find(|&unit| seconds.is_multiple_of(unit)) {
        Some(unit @ 86_400) => say!(language, vote_days, count = seconds / unit),
        Some(unit @ 3_600) => say!(language, vote_hours, count = seconds / unit),
        Some(unit) => say!(language, vote_minutes, count = seconds / unit),
        None => say!(language, vote_seconds, count = seconds),
    }
}

/// Rounded down to the largest unit of which it has at least two.
pub fn time_left(language: Language, left: Duration) -> Text {
    let seconds = seconds_of(left);
    let unit = UNITS.into_iter().find(|unit| seconds >= 2 * unit).unwrap_or(1);
    length(language, Duration::from_secs(seconds - seconds % unit))
}

/// When the votes are counted.
pub fn window(language: Language, game: &GameView) -> Text {
    let (Some(window), Some(vote)) = (game.vote_window, &game.vote) else { return Text::default() };
    match vote.closes {
        _ if game.awaits_ai() => Text::default(),
        Some(at) if window < Duration::from_hours(1) => {
            say!(language, vote_closes, when = Text::from(Span::Countdown(at)))
        }
        Some(when) => say!(language, vote_closes, when),
        None => say!(language, vote_window, length = length(language, window)),
    }
}

/// How a side's last vote came out, and why if that is not plain.
pub fn tally(language: Language, game: &GameView, side: Colour) -> Text {
    let Some(tally) = game.vote.as_ref().and_then(|vote| vote.tallies[side].as_ref()) else {
        return Text::default();
    };
    let TallyView { total, to_draw, to_resign, .. } = *tally;
    let moves = tally.moves.iter().map(|(route, votes)| (Text::code(route), *votes));
    let mut choices: Vec<_> = moves.collect();
    choices.push((say!(language, vote_choice_draw), to_draw));
    choices.push((say!(language, vote_choice_resign), to_resign));
    choices.sort_by_key(|&(_, votes)| std::cmp::Reverse(votes));
    let listed: u32 = choices.iter().map(|(_, votes)| votes).sum();
    choices.push((say!(language, vote_choice_others), total.saturating_sub(listed)));
    let counted = choices.into_iter().filter(|&(_, votes)| votes > 0);
    let counts = counted.map(|(choice, votes)| say!(language, vote_count, choice, votes));
    let (team, counts) = (game.name(language, side), Text::join(counts, " · "));
    let is_undecided = tally.moves.is_empty() && !tally.has_two_thirds && game.is_playing();
    let tie = tally.is_tied().then(|| say!(language, vote_tie));
    let again = is_undecided.then(|| {
        if tally.is_passer_by {
            say!(language, vote_passer_by)
        } else {
            say!(language, vote_undecided)
        }
    });
    Text::lines([say!(language, vote_tally, team, counts)].into_iter().chain(tie).chain(again))
}

/// Who most often voted for a best move.
pub fn top_voters(language: Language, voters: &[TopVoter]) -> Text {
    let entry = |it: &TopVoter| {
        let player = Text::quoted(&it.name);
        say!(language, vote_top_voter, player, best = it.best_moves, moves = it.moves)
    };
    let players = Text::join(voters.iter().map(entry), " · ");
    if voters.is_empty() { players } else { say!(language, vote_top_voters, players) }
}

/// What one channel invites another to.
pub fn terms(language: Language, host: Colour, window: Duration) -> Text {
    Text::lines([
        say!(language, vote_invitation_terms, colour = host),
        say!(language, vote_window, length = length(language, window)),
    ])
}

pub(super) fn refusal(language: Language, refusal: VoteRefusal) -> Text {
    match refusal {
        VoteRefusal::NeedsChannel => say!(language, vote_needs_channel),
        VoteRefusal::ChannelIsPlaying(game) => say!(language, vote_channel_is_playing, game),
        VoteRefusal::HostIsPlaying => say!(language, vote_host_is_playing),
        VoteRefusal::OwnChannelInvited => say!(language, vote_own_channel),
        VoteRefusal::WindowOutOfRange => say!(language, vote_window_unusable),
        VoteRefusal::OnlyInItsChannel => say!(language, vote_only_in_its_channel),
        VoteRefusal::OnOtherSide(colour) => {
            say!(language, vote_on_other_side, team = say!(language, name_team, colour))
        }
        VoteRefusal::OnlyByVote => say!(language, vote_only_by_vote),
        VoteRefusal::TooManyPinged(most) => say!(language, vote_too_many_pinged, most),
        VoteRefusal::EngineIsClosed => say!(language, position_from_vote_game),
    }
}
