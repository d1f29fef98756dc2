//! The buttons to join, leave and ask for a bye.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::EntryAction,
        protocol::Audience,
        ui::{Context, Handled, Output},
    },
    model::TournamentId,
    service::tournaments::{background, entry, find},
    store::records::Phase,
    text::{Text, say},
    tournament::Points,
};

pub fn act(cx: &mut Context, id: TournamentId, action: &EntryAction) -> Handled {
    let (language, is_rationed) = (cx.language, cx.capabilities().busy_games_in_private);
    let (view, done) = match *action {
        EntryAction::Join => {
            let (view, round) = entry::join(cx, id)?;
            let advice = is_rationed
                .then(|| say!(language, start_private_chat, link = cx.bot.private_chat_link()));
            let joined = say!(language, tournament_you_joined, round);
            (view, Text::lines([joined].into_iter().chain(advice)))
        }
        EntryAction::Leave if find::view(cx, id)?.phase == Phase::Running => {
            return confirm_withdrawal(cx, &Presenter::new(cx.bot, &find::view(cx, id)?, language));
        }
        EntryAction::Leave | EntryAction::Withdraw => {
            (entry::withdraw(cx, id)?, say!(language, tournament_you_left))
        }
        EntryAction::Bye { round, is_wanted } => {
            match entry::request_bye(cx, id, round, is_wanted)? {
                (view, scores) if is_wanted => {
                    let is_half = view.table.scoring.half_bye == Points::HALF;
                    (view, say!(language, tournament_bye_noted, round, scores, is_half))
                }
                (view, _) => (view, say!(language, tournament_bye_dropped, round)),
            }
        }
    };
    // The card itself shows that it has worked, unless a rush would use up the server's edits.
    if let Some((pressed, Audience::Everyone)) = cx.request.pressed()
        && background::recognise_card(cx.txn, id, pressed)?
        && !is_rationed
        && view.phase == Phase::Entry
    {
        return Ok(Output::Replace(Presenter::public(cx.bot, &view).card()));
    }
    Ok(cx.tell(Presenter::new(cx.bot, &view, language).heading(done)))
}

fn confirm_withdrawal(cx: &Context, view: &Presenter) -> Handled {
    let question =
        say!(cx.language, confirm_withdraw, may_return = entry::could_return(cx, view.id)?);
    let yes =
        view.entry_button(EntryAction::Withdraw, say!(cx.language, button_tournament_withdraw));
    let message = view.message([view.heading(question)]);
    Ok(Output::Private(message.with_warning_buttons(yes, view.back_button())))
}
