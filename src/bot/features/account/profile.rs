//! `/profile`: a player's rating and record on this server.

use std::cmp::Reverse;

use super::progress;
use crate::{
    bot::{
        game_ui::{ratings, tournaments},
        protocol::{Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, Output},
    },
    model::{Language, PlayerId, Strength},
    service::rating,
    store::{
        self,
        records::{Pool, Standing, Tally},
    },
    text::{Text, phrase, say},
};

const PLAYER: Parameter =
    Parameter::new("player", phrase!(about_profile_player), ParameterKind::Person);

pub const COMMAND: Handler = Handler::new("profile", phrase!(about_profile), &[PLAYER], run);

const RIVALS_SHOWN: usize = 5;
const STRENGTHS_SHOWN: usize = 6;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let (language, server) = (cx.language, cx.request.place.server);
    let person = invocation.person(PLAYER.name).unwrap_or(&cx.request.caller);
    let name = Text::quoted(&person.name);
    let player = cx.txn.player_of(person.id)?.map(|player| player.id);
    let standing =
        |pool| player.map_or(Ok(Standing::default()), |id| cx.txn.standing(id, server, pool));
    let (slow, live) = (standing(Pool::Slow)?, standing(Pool::Live)?);
    let (against_people, against_ai) =
        (slow.against_people + live.against_people, slow.against_ai + live.against_ai);
    // What a player learns is their own matter.
    let own = player.filter(|_| person.id == cx.request.caller.id);
    let learning = own.map(|it| progress::learning(cx, it)).transpose()?.unwrap_or_default();
    let titles = player.map_or(Ok(Text::default()), |player| tournaments::titles(cx, player))?;
    let Some(player) =
        player.filter(|_| (against_people + against_ai).games() > 0 || !titles.is_empty())
    else {
        return Ok(cx.tell(Text::lines([say!(language, profile_empty, player = name), learning])));
    };
    let rated = Text::lines(
        [rating_line(cx, &slow, Pool::Slow), rating_line(cx, &live, Pool::Live)]
            .into_iter()
            .flatten(),
    );
    let lines = [
        name.strong(),
        titles,
        if rated.is_empty() { say!(language, profile_unrated) } else { rated },
        say!(language, profile_against_people, record = record(language, against_people)),
        say!(language, profile_against_ai, record = record(language, against_ai)),
    ];
    let strengths = strengths(cx, player)?;
    let text = Text::lines(
        lines.into_iter().chain(strengths).chain(head_to_head(cx, player)?).chain([learning]),
    );
    Ok(Output::Private(Message {
        attachment: progress::rating_graph(cx, player)?,
        ..cx.message(text)
    }))
}

fn rating_line(cx: &Context, standing: &Standing, pool: Pool) -> Option<Text> {
    let (current, games) = (rating::current(standing, cx.txn.now()), standing.rated_games);
    let (rating, provisional) = (ratings::show(current), rating::is_provisional(current));
    let live = pool == Pool::Live;
    (games > 0).then(|| say!(cx.language, profile_rating, live, rating, games, provisional))
}

/// The record against the strengths met most often, the highest beaten, and the adaptive opponent's.
fn strengths(cx: &Context, player: PlayerId) -> store::Result<Vec<Text>> {
    let (language, server) = (cx.language, cx.request.place.server);
    let named = |strength: Strength| match strength.level() {
        Some(level) => say!(language, profile_strength_and_level, strength, level),
        None => Text::words(strength),
    };
    let mut tallies = cx.txn.ai_tallies(player, server)?;
    tallies.sort_by_key(|&(strength, tally)| Reverse((tally.games(), strength)));
    tallies.truncate(STRENGTHS_SHOWN);
    tallies.sort_by_key(|&(strength, _)| strength);
    let tallies = tallies.into_iter().map(|(strength, tally)| {
        say!(
            language,
            profile_strength,
            strength = named(strength),
            record = record(language, tally)
        )
    });
    let beaten = cx.txn.highest_beaten(player, server)?;
    let beaten = beaten.map(|it| say!(language, profile_highest_beaten, strength = named(it)));
    let adaptive_strength =
        cx.player.as_ref().filter(|it| it.id == player).and_then(|it| it.adaptive_strength);
    let next =
        adaptive_strength.map(|it| say!(language, profile_adaptive, strength = named(it.strength)));
    Ok(tallies.chain(beaten).chain(next).collect())
}

/// Another player's score against the caller, or the caller's against their most frequent rivals.
fn head_to_head(cx: &Context, player: PlayerId) -> store::Result<Vec<Text>> {
    let mut rivals = cx.txn.rivals(player, cx.request.place.server)?;
    rivals.retain(|&(rival, tally)| {
        tally.games() > 0 && [Some(player), Some(rival)].contains(&cx.player_id())
    });
    rivals.sort_by_key(|(_, tally)| Reverse(tally.games()));
    let mut lines = Vec::new();
    for (rival, tally) in rivals.into_iter().take(RIVALS_SHOWN) {
        lines.extend(cx.txn.player(rival)?.map(|rival| {
            say!(
                cx.language,
                profile_against,
                player = Text::quoted(rival.name_on(cx.request.place.server)),
                record = record(cx.language, tally)
            )
        }));
    }
    Ok(lines)
}

pub fn record(language: Language, Tally { wins, draws, losses }: Tally) -> Text {
    say!(language, tally, wins, draws, losses)
}
