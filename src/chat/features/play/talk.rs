//! Quick messages to an opponent who is somewhere else.

use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Message, Style},
        ui::{Context, Handled, HandlerError, Output},
    },
    model::GameId,
    service::{games, quick_messages},
    store::records::QuickMessage,
    text::say,
    wording::{self, Names},
};

/// The answer is a message of its own, so that it never takes the place of the board.
pub fn offer(cx: &Context, game: GameId) -> Handled {
    choices(cx, game).map(Output::NewPrivate)
}

pub fn send(cx: &mut Context, game: GameId, message: QuickMessage) -> Handled {
    quick_messages::send(cx, game, message)?;
    let words = wording::quick_message(cx.language, message);
    Ok(cx.tell(say!(cx.language, talk_sent, words)))
}

pub fn block(cx: &mut Context, game: GameId, is_blocked: bool) -> Handled {
    quick_messages::block_opponent(cx, game, is_blocked)?;
    choices(cx, game).map(Output::Private)
}

fn choices(cx: &Context, game: GameId) -> Result<Message, HandlerError> {
    let (language, view) = (cx.language, games::view(cx, game)?);
    let player = view.name(language, !view.seat_to_talk()?);
    let is_blocked = quick_messages::blocks_opponent(cx, game)?;
    let messages = QuickMessage::ALL.map(|message| {
        Button::new(GameControl::Say { game, message }, wording::quick_message(language, message))
    });
    let block = GameControl::BlockOpponent { game, is_blocked: !is_blocked };
    let block = Button::new(block, say!(language, button_block, is_blocked))
        .styled(if is_blocked { Style::Plain } else { Style::Decline });
    let question = cx.message(say!(language, talk_question, player, is_blocked));
    Ok(question.with_buttons(messages).with_buttons([block]))
}
