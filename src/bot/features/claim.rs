//! The buttons that end a game without a move: claiming it on time, and aborting it.

use crate::{
    bot::{Context, Handled, game::find},
    model::GameId,
    store::records::EndReason,
    text::say,
};

pub fn claim(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::at_revision(cx, id, revision)?;
    let colour = current.seat(cx)?;
    cx.check_not_barred(current.record.server)?;
    if colour == current.turn() {
        return Err(cx.refuse(say!(cx.language, claim_on_own_turn)));
    }
    if !current.is_overdue(cx.txn) {
        return Err(find::moved_on(cx, &current));
    }
    current.finish(cx.txn, Some(colour), EndReason::Claimed)?;
    current.publish(cx, say!(cx.language, you_claimed), &[!colour])
}

pub fn abort(cx: &mut Context, id: GameId, revision: u32) -> Handled {
    let mut current = find::at_revision(cx, id, revision)?;
    let colour = current.seat(cx)?;
    if !current.may_be_aborted() {
        return Err(find::moved_on(cx, &current));
    }
    current.finish(cx.txn, None, EndReason::Aborted)?;
    current.publish(cx, say!(cx.language, end_aborted), &[!colour])
}
