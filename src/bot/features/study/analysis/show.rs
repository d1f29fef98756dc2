//! Shows a board, and has the engine analyse it or answer on it.

use std::{slice, time::Duration};

use super::view::{Reader, View};
use crate::{
    bot::{
        controls::{Cursor, Field, Mode},
        features::study::board::{self, Board},
        protocol::Step,
        ui::{Context, Handled, Output},
    },
    engine::{Analysis, Engine, Search},
    model::{ChannelId, PlayerId, Strength},
    rules::Game,
    service::{access, quota},
    store::{self, Txn},
    text::{Text, say},
    wording,
};

const LINES: usize = 3;
const FEWEST_NODES: u64 = 3_000;

#[derive(Clone, Copy)]
pub enum Effort {
    Usual,
    Long,
}

impl Effort {
    /// Even the long one leaves time to answer within two seconds.
    fn time(self) -> Duration {
        Duration::from_millis(match self {
            Self::Usual => 300,
            Self::Long => 1_500,
        })
    }
}

/// In a message of its own, with the caller's typed moves going to it.
pub fn open(cx: &mut Context, board: Board, news: Text) -> Handled {
    board.take_focus(cx)?;
    Ok(match present(cx, board, news, Effort::Usual)? {
        Output::Private(_) if cx.work.is_some() => Output::Working,
        Output::Private(message) => Output::Aside(message),
        other => other,
    })
}

/// In place of the pressed message. To page through a game takes no typed move from another.
pub fn show(cx: &mut Context, board: Board, news: Text) -> Handled {
    if !board.is_passive() || board::in_focus(cx)?.is_some_and(|it| it.subject == board.at.subject)
    {
        board.take_focus(cx)?;
    }
    present(cx, board, news, Effort::Usual)
}

pub fn with_effort(cx: &mut Context, board: Board, effort: Effort) -> Handled {
    board.take_focus(cx)?;
    present(cx, board, Text::default(), effort)
}

/// Where the engine may not help, the board is shown all the same, with the reason.
fn present(cx: &mut Context, mut board: Board, news: Text, effort: Effort) -> Handled {
    board.save(cx)?;
    let (reader, game) = (Reader::of(cx), board.game());
    let wants_help = board.at.mode != Mode::Plain || board.slip().is_some();
    if wants_help && let Some(why) = board.objection(cx)? {
        board.at.mode = Mode::Plain;
        let view = View { may_explain: false, ..View::new(&board, reader) };
        return Ok(Output::Private(view.message(Text::lines([news, why]))));
    }
    let aided = if wants_help { board.note_aid(cx)? } else { Text::default() };
    let news = Text::lines([news, aided]);
    let opponent = match board.at.mode {
        _ if game.outcome().is_some() => {
            return Ok(Output::Private(View::new(&board, reader).message(news)));
        }
        Mode::Engine => None,
        Mode::Versus(of, colour) if colour == game.position().turn() => Some(of.strength()),
        _ => return Ok(Output::Private(View::new(&board, reader).message(news))),
    };
    if let Some(lack) =
        quota::check_engine_time(cx).err().map(|why| wording::refusal(cx.language, &why))
    {
        return Ok(Output::Private(View::new(&board, reader).message(Text::lines([news, lack]))));
    }
    let thinking = Text::lines([news.clone(), say!(cx.language, analysis_thinking)]);
    let waiting = View::new(&board, reader).message(thinking);
    if let Some(strength) = opponent {
        answer(cx, board, strength)?;
    } else {
        cx.work_on(move |engine: &mut Engine, time: Duration| {
            let lines = best_lines(engine, &game, time.min(effort.time()));
            Step::Done(View { lines: &lines, ..View::new(&board, reader) }.message(news.clone()))
        })?;
    }
    Ok(if cx.request.is_from_private() { Output::Private(waiting) } else { Output::Working })
}

/// However little time a busy engine has, every line gets a look.
fn best_lines(engine: &mut Engine, game: &Game, time: Duration) -> Vec<Analysis> {
    let lines = engine.analyse_lines(game, &Search::new().time(time), LINES);
    if lines.first().is_some_and(|best| best.nodes >= FEWEST_NODES) {
        return lines;
    }
    engine.analyse_lines(game, &Search::new().nodes(FEWEST_NODES), LINES)
}

/// Has the AI make its move on the board.
fn answer(cx: &mut Context, board: Board, strength: Strength) -> Handled {
    access::check_not_barred(cx, cx.request.place.server)?;
    let (reader, seed) = (Reader::of(cx), cx.chance.u64(..));
    let (player, channel) = (cx.enrol()?.id, cx.request.place.channel);
    cx.work_on(move |engine: &mut Engine, time: Duration| {
        let found =
            engine.analyse(&board.game(), &Search::new().strength(strength).seed(seed).time(time));
        let board = board.clone();
        Step::Save(Box::new(move |txn| {
            let mut has_moved = false;
            let board = board.amended(txn, player, |board| {
                has_moved = found.as_ref().is_some_and(|it| board.play(slice::from_ref(&it.best)));
            })?;
            follow_focus(txn, player, channel, &board)?;
            let news = if has_moved {
                Text::default()
            } else {
                say!(reader.language, analysis_line_is_full)
            };
            Ok(View::new(&board, reader).message(news))
        }))
    })
}

/// The player's next typed move comes after the AI's.
fn follow_focus(
    txn: &mut Txn,
    player: PlayerId,
    channel: ChannelId,
    board: &Board,
) -> store::Result<()> {
    let Some(mut focus) = txn.focus(player, channel)? else { return Ok(()) };
    let cursor = focus.cursor.as_deref().and_then(Cursor::read);
    if cursor.is_none_or(|it| it.subject != board.at.subject) {
        return Ok(());
    }
    focus.cursor = Some(board.at.write());
    txn.save_focus(player, focus)
}
