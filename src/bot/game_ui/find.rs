//! Which game a request means.

use std::collections::HashSet;

use crate::{
    bot::{
        controls::{Control, GameControl},
        game::Match,
        protocol::{Button, Invocation, Parameter, ParameterKind, RepliedTo, Suggestion},
        ui::{Context, Halt, Output},
    },
    model::{ChannelId, GameId},
    store::{self, ArchiveRange, records::GameRecord},
    text::{Text, phrase, say},
};

pub const GAME: Parameter = Parameter::new("game", phrase!(about_game), ParameterKind::Suggested);

/// A spectator chooses among this many of the channel's newest games.
const GAMES_TO_WATCH: usize = 20;

/// What a command wants of a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// The caller's running game in which they can move.
    Move,
    /// The caller's running game.
    Act,
    /// The caller's open game, or their last finished one, or anyone's in the channel.
    Read,
    /// The caller's last finished game.
    Review,
}

/// The game that a command is for. `argument` goes into the buttons if the bot has to ask.
pub fn for_command(
    cx: &Context,
    invocation: &Invocation,
    purpose: Purpose,
    argument: &str,
) -> Result<Match, Halt> {
    if let Some(text) = invocation.text(GAME.name) {
        let found = id_in(text).map_or(Ok(None), |id| visible(cx, id))?;
        return found.ok_or_else(|| cx.refuse(say!(cx.language, no_such_game)));
    }
    match <[_; 1]>::try_from(fitting(cx, purpose)?) {
        Ok([record]) => Ok(Match::of(cx.txn, record)?),
        Err(none) if none.is_empty() && purpose == Purpose::Review => {
            Err(cx.refuse(say!(cx.language, no_finished_game)))
        }
        Err(none) if none.is_empty() => Err(cx.refuse(say!(cx.language, no_game_here))),
        Err(several) => {
            Err(ask(cx, say!(cx.language, which_game), several, &invocation.name, argument))
        }
    }
}

/// The game that a message of the bot's is about.
pub fn replied_to(cx: &Context, message: &RepliedTo) -> store::Result<Option<GameId>> {
    if let Some(id) = Control::all_of(message).find_map(|control| control.game()) {
        return Ok(Some(id));
    }
    for venue in all_open(cx)?.iter().flat_map(GameRecord::venue_ids) {
        if cx.txn.shown(venue)?.is_some_and(|shown| shown.posted.message == message.message) {
            return Ok(Some(venue.game));
        }
    }
    Ok(None)
}

/// The game that a move answers. If that one is over, the caller is asked about their others.
pub fn answered(cx: &Context, id: GameId, command: &str, argument: &str) -> Result<Match, Halt> {
    let current = by_id(cx, id)?;
    let others =
        if current.record.end().is_some() { fitting(cx, Purpose::Move)? } else { Vec::new() };
    if others.is_empty() {
        return Ok(current);
    }
    let question =
        Text::join([say!(cx.language, game_is_over), say!(cx.language, which_game)], " ");
    Err(ask(cx, question, others, command, argument))
}

fn ask(
    cx: &Context,
    question: Text,
    records: Vec<GameRecord>,
    command: &str,
    argument: &str,
) -> Halt {
    let buttons = listed(cx, records).take(cx.capabilities().buttons_beside(1)).map(|choice| {
        let (command, argument) = (command.to_owned(), argument.to_owned());
        Button::new(
            GameControl::RunFor { game: choice.record.id, command, argument },
            choice.label(cx.language),
        )
    });
    cx.message(question).with_buttons(buttons).into()
}

/// The game that a control names.
pub fn by_id(cx: &Context, id: GameId) -> Result<Match, Halt> {
    visible(cx, id)?.ok_or_else(|| cx.refuse(say!(cx.language, game_is_gone)))
}

/// A game that the answer may show.
/// Every id that comes from a client goes through here, since a client can forge a button's.
pub fn visible(cx: &Context, id: GameId) -> Result<Option<Match>, Halt> {
    match cx.txn.game(id)? {
        Some(record) if cx.admit(cx.viewer().of_game(&record))? => {
            Ok(Some(Match::of(cx.txn, record)?))
        }
        _ => Ok(None),
    }
}

/// The game that a control was drawn for. If it has moved on, the answer is its present board.
pub fn at_revision(cx: &Context, id: GameId, revision: u32) -> Result<Match, Halt> {
    let current = by_id(cx, id)?;
    if current.record.revision == revision { Ok(current) } else { Err(moved_on(cx, &current)) }
}

pub fn moved_on(cx: &Context, current: &Match) -> Halt {
    let output = current.is_played_in_place(cx).and_then(|is_in_place| {
        let board = current.view_for(cx)?.message(cx.txn);
        Ok(match is_in_place {
            // A second tap while the AI thinks must not overwrite its answer.
            true if current.record.awaits_ai() => Output::Silence,
            // Nor must it overwrite what a live opponent has begun to pick.
            true if current.is_live() && current.colour_of_caller(cx) != Some(current.turn()) => {
                Output::Silence
            }
            true => Output::Replace(board),
            false => Output::Private(board.under(say!(cx.language, game_moved_on))),
        })
    });
    output.map_or_else(Halt::from, Halt::from)
}

/// The caller's games within reach in which they are to move.
pub fn awaiting_caller(cx: &Context) -> store::Result<Vec<Match>> {
    let mut records = within_reach(cx)?;
    records.retain(|record| record.is_playing() && record.player(record.turn()) == cx.player_id());
    Ok(listed(cx, records).collect())
}

/// The number in what was typed or picked for a `game` parameter.
pub fn id_in(text: &str) -> Option<GameId> {
    text.split(|letter: char| !letter.is_ascii_digit())
        .find(|digits| !digits.is_empty())?
        .parse()
        .ok()
        .map(GameId)
}

fn fitting(cx: &Context, purpose: Purpose) -> store::Result<Vec<GameRecord>> {
    let channel = cx.request.place.channel;
    let mut records = if purpose == Purpose::Review { Vec::new() } else { within_reach(cx)? };
    records.retain(|record| cx.may_show_game(record));
    prefer(&mut records, GameRecord::is_playing);
    if purpose == Purpose::Move {
        // The AI answers so soon that a move typed meanwhile may well be meant for it.
        prefer(&mut records, |record| {
            record.ai().is_some() || record.player(record.turn()) == cx.player_id()
        });
    }
    if records.is_empty() && matches!(purpose, Purpose::Read | Purpose::Review) {
        records = cx
            .player_id()
            .map_or(Ok(Vec::new()), |player| cx.txn.ended_games_in(channel, player, 1))?;
    }
    if records.is_empty() && purpose == Purpose::Read {
        records = cx.txn.open_games_in(channel, GAMES_TO_WATCH)?;
        records.retain(|record| cx.may_show_game(record));
        prefer(&mut records, GameRecord::is_playing);
    }
    Ok(records)
}

/// Keeps the better ones, if there are any.
pub fn prefer<T>(records: &mut Vec<T>, is_better: impl Fn(&T) -> bool) {
    if records.iter().any(&is_better) {
        records.retain(is_better);
    }
}

/// The caller's open games and challenges, anywhere.
pub fn all_open(cx: &Context) -> store::Result<Vec<GameRecord>> {
    cx.player_id().map_or(Ok(Vec::new()), |player| cx.txn.open_games_of(player))
}

/// Those in a channel and its threads.
pub fn open_in(cx: &Context, channel: ChannelId) -> store::Result<Vec<GameRecord>> {
    let mut records = all_open(cx)?;
    records.retain(|record| record.is_in(channel));
    Ok(records)
}

pub fn open_here(cx: &Context) -> store::Result<Vec<GameRecord>> {
    open_in(cx, cx.request.place.channel)
}

/// Those that can be reached from here: from a private conversation, all of them.
pub fn within_reach(cx: &Context) -> store::Result<Vec<GameRecord>> {
    if cx.request.place.server.is_some() { open_here(cx) } else { all_open(cx) }
}

/// The games of a list that can be read.
pub fn listed<'a>(cx: &'a Context, records: Vec<GameRecord>) -> impl Iterator<Item = Match> + 'a {
    let txn: &store::Txn = cx.txn;
    records.into_iter().filter_map(move |record| Match::of(txn, record).ok())
}

pub fn suggest(cx: &Context, invocation: &Invocation) -> store::Result<Vec<Suggestion>> {
    let channel = cx.request.place.channel;
    let mut records = within_reach(cx)?;
    records.extend(cx.txn.open_games_in(channel, cx.capabilities().suggestions)?);
    if let Some(player) = cx.player_id() {
        records.extend(cx.txn.ended_games_in(channel, player, cx.capabilities().suggestions)?);
        records.extend(cx.txn.archive(
            player,
            None,
            ArchiveRange::Before(None),
            cx.capabilities().suggestions,
        )?);
    }
    Ok(suggestions(cx, records, invocation.text(GAME.name).unwrap_or_default()))
}

/// Each game that the caller may see once, if its title holds what was typed.
pub fn suggestions(cx: &Context, mut records: Vec<GameRecord>, typed: &str) -> Vec<Suggestion> {
    let mut seen = HashSet::new();
    records.retain(|record| seen.insert(record.id) && cx.may_show_game(record));
    let typed = typed.to_lowercase();
    listed(cx, records)
        .map(|game| Suggestion {
            label: game.label(cx.language),
            value: game.record.id.0.to_string(),
        })
        .filter(|suggestion| suggestion.label.to_lowercase().contains(&typed))
        .take(cx.capabilities().suggestions)
        .collect()
}
