//! Shows a board, with what the engine has to say on it.

use std::time::Duration;

use super::view::AnalysisScreen;
use crate::{
    chat::{
        game_ui::exercise,
        protocol::{Message, Step},
        ui::{Context, Handled, Output},
    },
    engine::Engine,
    service::{
        Error, Refusal,
        analysis::{self, BoardSearch, Effort, Mode, studies},
    },
    text::{Text, say},
    wording,
};

/// In a message of its own, with the caller's typed moves going to it.
pub fn open(cx: &mut Context, screen: AnalysisScreen, news: Text) -> Handled {
    exercise::note_board(cx, screen.at)?;
    Ok(match present(cx, screen, news, Effort::Usual)? {
        Output::Private(_) if cx.work.is_some() => Output::Working,
        Output::Private(message) => Output::NewPrivate(message),
        other => other,
    })
}

/// In place of the pressed message. Someone who only pages through a game keeps their typed moves
/// going where they went.
pub fn show(cx: &mut Context, screen: AnalysisScreen, news: Text) -> Handled {
    if !screen.is_passive()
        || exercise::board_in_focus(cx)?.is_some_and(|it| it.subject == screen.at.subject)
    {
        exercise::note_board(cx, screen.at)?;
    }
    present(cx, screen, news, Effort::Usual)
}

pub fn think_longer(cx: &mut Context, screen: AnalysisScreen) -> Handled {
    exercise::note_board(cx, screen.at)?;
    present(cx, screen, Text::default(), Effort::Long)
}

/// Where the engine may not help, the board is shown all the same, with the reason.
fn present(cx: &mut Context, mut screen: AnalysisScreen, news: Text, effort: Effort) -> Handled {
    let language = cx.language;
    studies::lead(cx, &screen.board)?;
    let refused = |news, why: &Refusal| Text::lines([news, wording::refusal(language, why)]);
    let help = match analysis::help(cx, screen.at.place(), screen.at.mode, effort) {
        Err(Error::Refused(why)) if why != Refusal::Barred => {
            screen.at.mode = Mode::Plain;
            return Ok(Output::Private(screen.message(&[], refused(news, &why))));
        }
        help => help?,
    };
    let news = Text::lines([news, wording::aided_games(language, &help.aided)]);
    let search = match (help.search, help.explanation) {
        (Some(Ok(search)), _) => search,
        (Some(Err(why)), _) => {
            return Ok(Output::Private(screen.message(&[], refused(news, &why))));
        }
        (None, Some(lines)) => return Ok(Output::Private(screen.explained(&lines, news))),
        (None, None) => return Ok(Output::Private(screen.message(&[], news))),
    };
    let waiting =
        screen.message(&[], Text::lines([news.clone(), say!(language, analysis_thinking)]));
    let (player, channel) = (cx.player_id(), cx.request.place.channel);
    Ok(work(cx, waiting, move |engine, time| match &search {
        BoardSearch::Lines(lines) => {
            Step::Done(screen.message(&lines.search(engine, time), news.clone()))
        }
        BoardSearch::Reply(reply) => {
            let (found, screen) = (reply.search(engine, time), screen.clone());
            Step::Save(Box::new(move |txn| {
                let (board, refusal) = found.save(txn)?;
                let screen = screen.with_board(board);
                player.map_or(Ok(()), |it| exercise::follow_board(txn, it, channel, screen.at))?;
                let news = refusal.map(|why| wording::refusal(language, &why));
                Ok(screen.message(&[], news.unwrap_or_default()))
            }))
        }
    }))
}

/// Has a search fill in the answer. Until then, a pressed board becomes the `waiting` one.
pub fn work(
    cx: &mut Context,
    waiting: Message,
    search: impl FnMut(&mut Engine, Duration) -> Step + Send + 'static,
) -> Output {
    cx.work = Some(Box::new(search));
    if cx.request.is_from_private() { Output::Private(waiting) } else { Output::Working }
}
