//! `/profile`: a player's rating and record on this server.

use std::cmp::Reverse;

use super::progress;
use crate::{
    bot::{
        game::rating,
        game_ui::{ratings, tournaments},
        protocol::{Invocation, Message, Parameter, ParameterKind},
        ui::{Context, Handled, Handler, Output},
    },
    model::{Language, PlayerId},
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
    let levels = cx.txn.ai_tallies(player, server)?.into_iter().map(|(level, tally)| {
        say!(language, profile_level, level, record = record(language, tally))
    });
    let text = Text::lines(
        lines.into_iter().chain(levels).chain(head_to_head(cx, player)?).chain([learning]),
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
