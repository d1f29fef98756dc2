//! `/profile`: a player's rating and record on this server.

use super::progress;
use crate::{
    chat::{
        game_ui::tournaments,
        protocol::{Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, Output},
    },
    model::{Language, Level, Strength},
    service::{
        rating,
        standings::{self, Profile, RatingHistory},
    },
    store::records::{Pool, Tally},
    text::{Text, phrase, say},
    wording::ratings,
};

const PLAYER: Parameter =
    Parameter::new("player", phrase!(about_profile_player), ParameterKind::Person);

pub const COMMAND: Handler = Handler::new("profile", phrase!(about_profile), &[PLAYER], run);

const STRENGTHS_SHOWN: usize = 6;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (language, person) =
        (cx.language, invocation.person(PLAYER.name).unwrap_or(&cx.request.caller));
    let (name, player) = (Text::quoted(&person.name), standings::player_of(cx, person.id)?);
    let profile = player.map(|it| standings::profile(cx, it)).transpose()?.unwrap_or_default();
    let progress = player.map_or(Ok(None), |it| standings::progress(cx, it))?;
    let learning = progress.map(|it| progress::learning(language, it)).unwrap_or_default();
    let titles = player.map_or(Ok(Text::default()), |player| tournaments::titles(cx, player))?;
    let games = (profile.against_people + profile.against_ai).games();
    if games == 0 && profile.ratings.is_empty() && titles.is_empty() {
        return Ok(cx.tell(Text::lines([say!(language, profile_empty, player = name), learning])));
    }

    let rated = Text::lines(profile.ratings.iter().map(|it| rating_line(language, it)));
    let rivals = profile.rivals.iter().map(|(name, tally)| {
        say!(
            language,
            profile_against,
            player = Text::quoted(name),
            record = record(language, *tally)
        )
    });
    let text = Text::lines([
        name.strong(),
        titles,
        if rated.is_empty() { say!(language, profile_unrated) } else { rated },
        say!(language, profile_against_people, record = record(language, profile.against_people)),
        say!(language, profile_against_ai, record = record(language, profile.against_ai)),
        strengths(language, &profile),
        Text::lines(rivals),
        learning,
    ]);
    let attachment = progress::rating_graph(cx, &profile.ratings);
    Ok(Output::Private(Message { attachment, ..cx.message(text) }))
}

fn rating_line(
    language: Language,
    &RatingHistory { pool, is_bot_wide, current, games, .. }: &RatingHistory,
) -> Text {
    let (rating, provisional) = (ratings::show(current), rating::is_provisional(current));
    let line =
        say!(language, profile_rating, live = pool == Pool::Live, rating, games, provisional);
    if is_bot_wide { say!(language, profile_bot_wide, line) } else { line }
}

/// The record against the strengths met most often, the highest beaten, and the adaptive opponent's.
fn strengths(language: Language, profile: &Profile) -> Text {
    let mut tallies: Vec<_> = profile.strengths.iter().take(STRENGTHS_SHOWN).collect();
    tallies.sort_by_key(|(strength, _)| strength);
    // All are on one scale: that of the levels, if each is one and the player is not shown a strength.
    let mut shown = tallies.iter().map(|&&(it, _)| it).chain(profile.highest_beaten);
    let is_level = profile.adaptive.is_none() && shown.all(|it| it.level().is_some());
    let number = |it: Strength| it.level().filter(|_| is_level).map_or(it.number(), Level::number);
    let tallies = tallies.into_iter().map(|&(strength, tally)| {
        let (number, record) = (number(strength), record(language, tally));
        say!(language, profile_strength, is_level, number, record)
    });
    let beaten = (profile.highest_beaten)
        .map(|it| say!(language, profile_highest_beaten, is_level, number = number(it)));
    let next = profile.adaptive.map(|strength| say!(language, profile_adaptive, strength));
    Text::lines(tallies.chain(beaten).chain(next))
}

pub fn record(language: Language, Tally { wins, draws, losses }: Tally) -> Text {
    say!(language, tally, wins, draws, losses)
}
