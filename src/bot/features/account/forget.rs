//! `/forget`: deletes what is stored about the caller.

use crate::{
    bot::{
        controls::GameControl,
        game::Match,
        protocol::{Button, Invocation},
        ui::{Context, Handled, Handler, Output},
    },
    model::PlayerId,
    store::{
        self, Txn,
        records::{EndReason, GameRecord, Seat, Side},
    },
    text::{phrase, say},
};

pub const COMMAND: Handler = Handler::new("forget", phrase!(about_forget), &[], run);

#[allow(clippy::unnecessary_wraps, reason = "every command has this signature")]
fn run(cx: &mut Context, _: &Invocation) -> Handled {
    let language = cx.language;
    if cx.player.is_none() {
        return Ok(cx.tell(say!(language, forget_nothing)));
    }
    Ok(Output::Private(cx.message(say!(language, confirm_forget)).with_warning_buttons(
        Button::new(GameControl::Forget, say!(language, button_forget)),
        Button::new(GameControl::Cancel, say!(language, button_cancel)),
    )))
}

pub fn confirm(cx: &mut Context) -> Handled {
    let Some(player) = cx.player.take() else {
        return Ok(cx.tell(say!(cx.language, forget_nothing)));
    };
    for record in cx.txn.open_games_of(player.id)? {
        leave(cx.txn, record, player.id)?;
    }
    for record in cx.txn.ended_games_of(player.id)? {
        anonymise(cx.txn, record, player.id)?;
    }
    cx.txn.delete_player(&player)?;
    Ok(cx.tell(say!(cx.language, forgotten)))
}

/// A running game between people is resigned, so that being forgotten dodges no defeat.
fn leave(txn: &mut Txn, record: GameRecord, player: PlayerId) -> store::Result<()> {
    let Some(colour) = record.colour_of(player) else { return Ok(()) };
    if record.replay().is_err() {
        return anonymise(txn, record, player);
    }
    let mut current = Match::of(txn, record)?;
    if current.is_against_ai() || !current.record.is_playing() {
        return current.discard(txn);
    }
    let events = if current.may_be_aborted() {
        current.finish(txn, None, EndReason::Aborted)?
    } else if current.record.fixture.is_some() {
        current.finish(txn, Some(!colour), EndReason::Withdrew)?
    } else {
        current.finish(txn, Some(!colour), EndReason::Resigned)?
    };
    current.announce(txn, &events, Some(colour))
}

/// A game stays only for the sake of an opponent.
fn anonymise(txn: &mut Txn, mut record: GameRecord, player: PlayerId) -> store::Result<()> {
    if let Some(colour) = record.colour_of(player) {
        record.sides[colour] = Side::new(Seat::Forgotten);
    }
    if record.players().next().is_some() {
        txn.save_game(&record)
    } else {
        txn.delete_game(record.id)
    }
}
