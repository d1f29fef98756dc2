//! The buttons to join, check in, be ready, answer an invitation, leave and ask for a bye.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::EntryAction,
        protocol::Audience,
        ui::{Context, Handled, Output},
    },
    model::{Language, PlayerId, TournamentId},
    service::tournaments::{background, entry, find, invitations, league},
    store::records::Phase,
    text::{Text, say},
    tournament::Points,
};

pub fn act(cx: &mut Context, id: TournamentId, action: &EntryAction) -> Handled {
    let (language, is_rationed) = (cx.language, cx.capabilities().busy_games_in_private);
    let (view, done) = match *action {
        EntryAction::Ready { is_ready } if !(is_ready && find::view(cx, id)?.is_checking_in) => {
            return set_ready(cx, id, is_ready);
        }
        EntryAction::Join | EntryAction::Ready { .. } => {
            let (view, round) = entry::join(cx, id)?;
            let joined = match view.starts_at.filter(|_| view.is_checking_in) {
                Some(when) => say!(language, tournament_you_checked_in, when),
                None => say!(language, tournament_you_joined, round),
            };
            (view, Text::lines([joined, private_chat_advice(cx, language)]))
        }
        EntryAction::Answer { player, accepts } => return answer(cx, id, player, accepts),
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

/// It is empty unless the platform has the games played in private chats.
fn private_chat_advice(cx: &Context, language: Language) -> Text {
    let advice = || say!(language, start_private_chat, link = cx.bot.private_chat_link());
    cx.capabilities().busy_games_in_private.then(advice).unwrap_or_default()
}

fn set_ready(cx: &mut Context, id: TournamentId, is_ready: bool) -> Handled {
    let (view, pairing) = league::set_ready(cx, id, is_ready)?;
    let (language, view) = (cx.language, Presenter::new(cx.bot, &view, cx.language));
    let (done, button) = if pairing.is_agreed {
        (say!(language, tournament_both_ready), None)
    } else if is_ready {
        let game = view.game(pairing.entrants, None);
        let withdraw = view
            .entry_button(EntryAction::Ready { is_ready: false }, say!(language, button_not_ready));
        (
            say!(
                language,
                tournament_you_are_ready,
                game,
                minutes = league::READY_FOR.as_secs() / 60
            ),
            Some(withdraw),
        )
    } else {
        (say!(language, tournament_you_are_not_ready), Some(view.ready_button()))
    };
    Ok(Output::Private(view.message([view.heading(done)]).with_buttons(button)))
}

/// The invitation's post gives way to the answer, so that the organiser reads it too.
fn answer(cx: &mut Context, id: TournamentId, player: PlayerId, accepts: bool) -> Handled {
    let view = invitations::answer(cx, id, player, accepts)?;
    let is_public = matches!(cx.request.pressed(), Some((_, Audience::Everyone)));
    let language = if is_public { view.language } else { cx.language };
    let view = Presenter::new(cx.bot, &view, language);
    let player = Text::quoted(view.shown_name(Some(&cx.request.caller.name)));
    let done = view.heading(say!(language, tournament_invitation_answered, player, accepts));
    let message =
        view.message([done].into_iter().chain(accepts.then(|| private_chat_advice(cx, language))));
    Ok(if is_public { Output::Replace(message) } else { Output::Private(message) })
}

fn confirm_withdrawal(cx: &Context, view: &Presenter) -> Handled {
    let question =
        say!(cx.language, confirm_withdraw, may_return = entry::could_return(cx, view.id)?);
    let yes =
        view.entry_button(EntryAction::Withdraw, say!(cx.language, button_tournament_withdraw));
    let message = view.message([view.heading(question)]);
    Ok(Output::Private(message.with_warning_buttons(yes, view.back_button())))
}
