//! From a pressed control to what it does. Commands come through here too.

use super::{create, draft, entry, export, find, lists, organise, words::View};
use crate::{
    bot::{
        controls::{Page, TournamentControl},
        ui::{Context, Handled, Output},
    },
    service::{Visibility, access},
    store,
    text::say,
};

pub fn press(cx: &mut Context, control: TournamentControl) -> Handled {
    match control {
        TournamentControl::List => lists::tournaments(cx),
        TournamentControl::Draft { draft, question } => draft::show(cx, draft, question.as_ref()),
        TournamentControl::Create { draft } => create::from_draft(cx, draft),
        TournamentControl::Show { id, page } => {
            show(cx, &View::new(cx.txn, &find::by_id(cx, id)?, cx.language)?, page)
        }
        TournamentControl::Wish { id, wish } => entry::grant(cx, find::by_id(cx, id)?, &wish),
        TournamentControl::Ask { id, act } => {
            organise::ask(cx, &View::new(cx.txn, &find::by_id(cx, id)?, cx.language)?, act)
        }
        TournamentControl::Act { id, act } => organise::act(cx, find::by_id(cx, id)?, &act),
    }
}

fn is_public(cx: &Context, view: &View) -> store::Result<bool> {
    Ok(find::viewer(cx)?.of_tournament(&view.of.record) == Visibility::Public)
}

fn show(cx: &Context, view: &View, page: Page) -> Handled {
    let (language, record) = (cx.language, &view.of.record);
    let style = cx.capabilities().inline_images.then(|| cx.preferences().board);
    match page {
        Page::Overview => lists::overview(cx, view),
        Page::Players { page } => Ok(lists::players(cx, view, page)),
        Page::Player { player } => lists::player(cx, view, player),
        Page::Log { page } => lists::log(cx, view, page),
        Page::Manage => organise::menu(cx, view),
        _ if record.round == 0 => {
            Err(cx.refuse(view.heading(say!(language, tournament_has_not_begun))))
        }
        Page::Games { round, page } => lists::games(cx, view, round, page),
        Page::Game { round, board } => organise::result_menu(cx, view, round, board),
        Page::Standings { page } => {
            let post = (cx.request.place.is_shared() && is_public(cx, view)?).then(|| {
                view.button(Page::PostStandings { page }, say!(language, button_post_for_all))
            });
            let message = view.public_standings(view.standings_title(), page, style);
            Ok(Output::Private(message.with_buttons(post.into_iter().chain([view.back_button()]))))
        }
        Page::PostStandings { .. } if cx.request.place.is_shared() && !is_public(cx, view)? => {
            Err(cx.refuse(say!(language, private_elsewhere)))
        }
        Page::PostStandings { page } => {
            access::check_not_barred(cx, Some(record.server))?;
            let view = View::new(cx.txn, view.of, record.language)?;
            Ok(Output::Public(view.public_standings(view.standings_title(), page, style)))
        }
        Page::TextTable { page } => Ok(Output::Private(view.text_table(page))),
        Page::Export { format } => export::export(cx, view, &format),
    }
}
