//! From a pressed control to what it does. Commands come through here too.

use super::{draft, entry, export, lists, organise, presenter::Presenter, rounds};
use crate::{
    chat::{
        controls::{TournamentControl, TournamentPage},
        ui::{Context, Handled, Output},
    },
    service::tournaments::find,
    text::say,
};

pub fn press(cx: &mut Context, control: TournamentControl) -> Handled {
    match control {
        TournamentControl::List => lists::tournaments(cx),
        TournamentControl::Draft { draft, question } => {
            draft::show(cx, None, draft, question.as_ref())
        }
        TournamentControl::Edit { id, draft, question } => {
            draft::show(cx, Some(&find::view(cx, id)?), draft, question.as_ref())
        }
        TournamentControl::Save { id, draft } => draft::save(cx, id, draft, None, None),
        TournamentControl::Create { draft } => draft::create(cx, draft),
        TournamentControl::Show { id, page } => {
            show(cx, &Presenter::new(cx.bot, &find::view(cx, id)?, cx.language), page)
        }
        TournamentControl::Entry { id, action } => entry::act(cx, id, &action),
        TournamentControl::Confirm { id, action } => organise::confirm(
            cx,
            &Presenter::new(cx.bot, &find::view(cx, id)?, cx.language),
            action,
        ),
        TournamentControl::Organise { id, action } => organise::act(cx, id, action),
    }
}

fn show(cx: &Context, view: &Presenter, page: TournamentPage) -> Handled {
    let language = cx.language;
    let style = cx.capabilities().inline_images.then(|| cx.preferences().board);
    match page {
        TournamentPage::Overview => Ok(lists::overview(cx, view)),
        TournamentPage::Players { page } => Ok(lists::players(cx, view, page)),
        TournamentPage::Player { player } => lists::player(cx, view, player),
        TournamentPage::Log { page } => Ok(lists::log(view, page)),
        TournamentPage::Manage => organise::menu(cx, view),
        TournamentPage::Season { page } => {
            let view = find::view_with_season(cx, view.id)?;
            let view = Presenter::new(cx.bot, &view, language);
            Ok(Output::Private(view.season_table(false, page).with_buttons([view.back_button()])))
        }
        _ if view.round == 0 => {
            Err(cx.refuse(view.heading(say!(language, tournament_has_not_begun))))
        }
        TournamentPage::Games { round, page } => rounds::games(cx, view, round, page),
        TournamentPage::Rounds { page } => Ok(rounds::all(view, page)),
        TournamentPage::StandingsAfter { round, page } => {
            let round = round.clamp(1, view.round);
            let then = find::view_after(cx, view.id, round)?;
            let then = Presenter::new(cx.bot, &then, language);
            let games = view
                .button(TournamentPage::Games { round, page: 0 }, say!(language, button_pairings));
            let message = then.standings(then.standings_title(), page, style);
            Ok(Output::Private(message.with_buttons([games, view.back_button()])))
        }
        TournamentPage::Game { round, board } => organise::result_menu(cx, view, round, board),
        TournamentPage::Standings { page } => {
            let post = (cx.request.place.is_shared() && view.is_public).then(|| {
                view.button(
                    TournamentPage::PostStandings { page },
                    say!(language, button_post_for_all),
                )
            });
            let message = view.public_standings(view.standings_title(), page, style);
            Ok(Output::Private(message.with_buttons(post.into_iter().chain([view.back_button()]))))
        }
        TournamentPage::PostStandings { page } => {
            find::check_may_post(cx, view)?;
            let view = Presenter::public(cx.bot, view);
            Ok(Output::Public(view.public_standings(view.standings_title(), page, style)))
        }
        TournamentPage::TextTable { page } => Ok(Output::Private(view.text_table(page))),
        TournamentPage::Export { format } => export::export(cx, view, &format),
    }
}
