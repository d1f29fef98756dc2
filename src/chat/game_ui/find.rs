//! Which game a request means.

use std::collections::HashSet;

use crate::{
    chat::{
        controls::{Control, GameControl},
        protocol::{Button, Invocation, Message, Parameter, ParameterKind, RepliedTo, Suggestion},
        ui::{Context, HandlerError, options},
    },
    model::{GameId, Language},
    service::{self, Error, GameSummary, GameView, Refusal, games, lists, votes},
    store::{self, ArchiveRange},
    text::{Text, phrase, say},
    wording::Names,
};

pub const GAME: Parameter = Parameter::new("game", phrase!(about_game), ParameterKind::Suggested)
    .shaped(options::fit_of_game);

/// A spectator chooses among this many of the channel's newest games.
const GAMES_TO_WATCH: usize = 20;

/// What a command wants of a game. Their channel's vote game counts as one of the caller's.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The caller's running game in which they can move.
    Move,
    /// The caller's running game.
    Act,
    /// The caller's open game, or their last finished one, or anyone's in the channel.
    Read,
    /// As [`Self::Read`], but a vote game that the caller takes part in needs no question.
    Export,
    /// The caller's last finished game.
    Review,
}

/// The game that a command is for. `argument` goes into the buttons if the bot has to ask.
pub fn for_command(
    cx: &Context,
    invocation: &Invocation,
    purpose: Purpose,
    argument: &str,
) -> Result<GameView, HandlerError> {
    if let Some(typed) = invocation.text(GAME.name) {
        return by_typed_number(cx.language, typed, |id| games::view(cx, id));
    }
    match &fitting(cx, purpose)?[..] {
        [only] => Ok(games::view(cx, only.id)?),
        [] if purpose == Purpose::Review => Err(cx.refuse(say!(cx.language, no_finished_game))),
        [] => Err(cx.refuse(say!(cx.language, no_game_here))),
        several => Err(ask(cx, say!(cx.language, which_game), several, &invocation.name, argument)),
    }
}

/// The number in what was typed or picked for a `game` parameter.
pub fn number_in(typed: &str) -> Option<GameId> {
    let digits = typed.split(|letter: char| !letter.is_ascii_digit()).find(|it| !it.is_empty());
    digits?.parse().ok().map(GameId)
}

/// Hands `action` that number.
pub fn by_typed_number<T>(
    language: Language,
    typed: &str,
    action: impl FnOnce(GameId) -> service::Result<T>,
) -> Result<T, HandlerError> {
    match number_in(typed).map(action) {
        None | Some(Err(Error::Refused(Refusal::NoSuchGame))) => {
            Err(Message::new(language, say!(language, no_such_game)).into())
        }
        Some(result) => Ok(result?),
    }
}

/// The game that a message of the bot's is about.
pub fn replied_to(cx: &Context, message: &RepliedTo) -> store::Result<Option<GameId>> {
    if let Some(id) = Control::all_of(message).find_map(|control| control.game()) {
        return Ok(Some(id));
    }
    for venue in lists::own_open(cx)?.iter().flat_map(GameSummary::venue_ids) {
        if cx.txn.shown(venue)?.is_some_and(|shown| shown.posted.message == message.message) {
            return Ok(Some(venue.game));
        }
    }
    Ok(None)
}

/// The game that a move answers. If that one is over, the caller is asked about their others.
pub fn answered(
    cx: &Context,
    id: GameId,
    command: &str,
    argument: &str,
) -> Result<GameView, HandlerError> {
    let game = games::view(cx, id)?;
    let others = if game.end().is_some() { fitting(cx, Purpose::Move)? } else { Vec::new() };
    if others.is_empty() {
        return Ok(game);
    }
    let question =
        Text::join([say!(cx.language, game_is_over), say!(cx.language, which_game)], " ");
    Err(ask(cx, question, &others, command, argument))
}

fn ask(
    cx: &Context,
    question: Text,
    games: &[GameSummary],
    command: &str,
    argument: &str,
) -> HandlerError {
    let buttons = lists::views(cx, games).take(cx.capabilities().buttons_beside(1)).map(|choice| {
        let (command, argument) = (command.to_owned(), argument.to_owned());
        // Two games with one opponent differ in their clock.
        let clock = choice.terms.time_control.clock().map(Text::words);
        let label = Text::join(clock.into_iter().chain([choice.title(cx.language)]), " · ");
        Button::new(GameControl::RunFor { game: choice.id, command, argument }, label)
    });
    cx.message(question).with_buttons(buttons).into()
}

/// The games within reach in which the caller is to move, or can vote.
pub fn awaiting_caller(cx: &Context) -> store::Result<Vec<GameView>> {
    let mut games = within_reach(cx)?;
    games.retain(GameSummary::is_own_turn);
    games.extend(votes::latest_here(cx)?.filter(|it| it.awaits_votes_in(cx.request.place.channel)));
    Ok(lists::views(cx, &games).collect())
}

fn fitting(cx: &Context, purpose: Purpose) -> store::Result<Vec<GameSummary>> {
    let mut games = if purpose == Purpose::Review { Vec::new() } else { within_reach(cx)? };
    let (reads, vote) =
        (matches!(purpose, Purpose::Read | Purpose::Export), votes::latest_here(cx)?);
    if let Some(vote) = vote.as_ref().filter(|it| it.is_playing() && purpose != Purpose::Review) {
        // Those who keep out of their channel's game are not asked about it beside one of their own.
        let is_rival = |own: &GameSummary| {
            own.is_playing() && (purpose != Purpose::Move || own.is_own_turn() || own.awaits_ai())
        };
        if !games.iter().any(is_rival) || votes::takes_part(cx, vote.id)? {
            games.push(vote.clone());
        }
    }
    prefer(&mut games, GameSummary::is_playing);
    if reads || purpose == Purpose::Move {
        // A running clock leaves no time for a question, and a move typed too early for it must
        // not be played in a slow game.
        prefer(&mut games, |game| game.is_live() && !game.is_against_ai());
    }
    if purpose == Purpose::Move {
        // The AI answers so soon that a move typed meanwhile may well be meant for it.
        let here = cx.request.place.channel;
        prefer(&mut games, |it| it.is_against_ai() || it.is_own_turn() || it.awaits_votes_in(here));
    } else if purpose == Purpose::Export {
        prefer(&mut games, GameSummary::is_vote);
    }
    if games.is_empty() && (reads || purpose == Purpose::Review) {
        games = lists::own_ended_here(cx, 1)?;
    }
    if games.is_empty() && reads {
        games = lists::open_here(cx, GAMES_TO_WATCH)?;
        prefer(&mut games, GameSummary::is_playing);
    }
    if let Some((end, vote)) = vote.and_then(|vote| Some((vote.end()?, vote)))
        && (reads || purpose == Purpose::Review)
        && games.iter().all(|own| own.end().is_some_and(|own| own.at <= end.at))
    {
        games = vec![vote];
    }
    Ok(games)
}

/// Keeps the better ones, if there are any.
pub fn prefer<T>(items: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if items.iter().any(&is_better) {
        items.retain(is_better);
    }
}

/// The caller's open games in this channel and its threads. From a private conversation, all of them.
pub fn within_reach(cx: &Context) -> store::Result<Vec<GameSummary>> {
    let (mut games, place) = (lists::own_open(cx)?, cx.request.place);
    games.retain(|game| place.is_private() || game.is_in(place.channel));
    Ok(games)
}

pub fn suggest(cx: &Context, invocation: &Invocation) -> store::Result<Vec<Suggestion>> {
    let most = cx.capabilities().suggestions;
    let mut games =
        [within_reach(cx)?, lists::open_here(cx, most)?, lists::own_ended_here(cx, most)?].concat();
    games.extend(votes::latest_here(cx)?);
    if let Some(player) = cx.player_id() {
        let archive = lists::archive(cx, player, None, ArchiveRange::Before(None), most)?;
        games.extend(archive.into_iter().map(|(game, _)| game));
    }
    Ok(suggestions(cx, games, invocation.text(GAME.name).unwrap_or_default()))
}

/// Each game once, if its title holds what was typed.
pub fn suggestions(cx: &Context, mut games: Vec<GameSummary>, typed: &str) -> Vec<Suggestion> {
    let (mut seen, typed) = (HashSet::new(), typed.to_lowercase());
    games.retain(|game| seen.insert(game.id));
    lists::views(cx, &games)
        .map(|game| Suggestion { label: game.label(cx.language), value: game.id.0.to_string() })
        .filter(|suggestion| suggestion.label.to_lowercase().contains(&typed))
        .take(cx.capabilities().suggestions)
        .collect()
}
