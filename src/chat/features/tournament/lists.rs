//! The private pages: the tournaments within reach, and one's overview, players and log.

use super::{
    card::ACTS_SHOWN,
    find::label,
    presenter::{Presenter, stage_name},
};
use crate::{
    chat::{
        controls::{EntryAction, GameControl, TournamentControl, TournamentPage},
        protocol::{Button, Style},
        ui::{Context, Handled, Output, pages},
    },
    model::PlayerId,
    service::tournaments::{
        create::TournamentDraft,
        find,
        organise::{self, OrganiserAction},
    },
    store::records::Phase,
    text::{Span, Text, say},
    wording::tournaments,
};

const TOURNAMENTS_LISTED: usize = 10;
const PLAYERS_ON_A_PAGE: usize = 15;
const ACTS_ON_A_PAGE: usize = 10;
const OWN_GAMES_SHOWN: usize = 5;

/// The answer to a bare `/tournament`.
pub fn tournaments(cx: &Context) -> Handled {
    let (language, mut found) = (cx.language, find::within_reach(cx)?);
    found.truncate(TOURNAMENTS_LISTED);
    let lines = found.iter().map(|it| {
        let state = match it.phase {
            Phase::Entry => say!(language, tournament_open_for_entry),
            Phase::Running if it.is_paused => say!(language, tournament_is_paused),
            Phase::Running => stage_name(language, it, it.round),
            Phase::Finished => say!(language, tournament_finished),
            Phase::Cancelled => say!(language, tournament_cancelled),
        };
        let link = (it.channel != cx.request.place.channel).then(|| {
            Span::Link { server: Some(it.server), channel: it.channel, message: None }.into()
        });
        let about = Text::join([tournaments::name(language, it), state], " · ");
        Text::join([Text::words("•"), about, link.unwrap_or_default()], " ")
    });
    let heading = say!(language, tournament_list, count = found.len());
    let buttons = found.iter().map(|it| {
        let control = TournamentControl::Show { id: it.id, page: TournamentPage::Overview };
        Button::new(control, label(cx, it))
    });
    let new = TournamentDraft::usual(cx).ok().map(|draft| {
        let control = TournamentControl::Draft { draft, question: None };
        Button::new(control, say!(language, button_new_tournament)).styled(Style::Primary)
    });
    let why_not =
        cx.request.place.server.is_none().then(|| say!(language, tournament_needs_server));
    let message = cx.message(Text::lines([heading].into_iter().chain(lines).chain(why_not)));
    Ok(Output::Private(message.with_buttons(buttons).with_buttons(new)))
}

/// The card, with all that the caller can do.
pub fn overview(cx: &Context, view: &Presenter) -> Output {
    let (language, own) = (cx.language, view.own_entrant);
    let is_playing = own.is_some_and(|it| view.entrants[it].exit.is_none()) && !view.is_over();
    let bye = view.wants_bye.map(|wants_bye| {
        let (round, is_wanted) = (view.round + 1, !wants_bye);
        let label = say!(language, button_bye, round, is_wanted);
        view.entry_button(EntryAction::Bye { round, is_wanted }, label)
    });
    let own_part = [
        (view.is_checking_in || (!is_playing && view.takes_entries)).then(|| view.join_button()),
        (is_playing && view.takes_readiness()).then(|| view.ready_button()),
        bye,
        is_playing.then(|| view.leave_button()),
        view.may_organise
            .then(|| view.button(TournamentPage::Manage, say!(language, button_manage))),
    ];
    let has_begun = view.round > 0;
    let pages = [
        has_begun.then(|| view.standings_button()),
        has_begun.then(|| view.games_button()),
        (!view.entrants.is_empty()).then(|| {
            view.button(TournamentPage::Players { page: 0 }, say!(language, button_players))
        }),
        has_begun.then(|| {
            view.button(
                TournamentPage::Export { format: String::new() },
                say!(language, button_export),
            )
        }),
        view.has_season_table().then(|| view.season_button()),
        (view.log.len() > ACTS_SHOWN)
            .then(|| view.button(TournamentPage::Log { page: 0 }, say!(language, button_log))),
    ];
    let own_games = view.pairings.iter().filter(|it| it.is_running).filter_map(|pairing| {
        let colour = pairing.colour_of(own?)?;
        let (game, player) = (pairing.game?, view.name(pairing.entrants[!colour]));
        Some(Button::new(GameControl::Board { game }, say!(language, games_against, game, player)))
    });
    let invitation = view.invitations.iter().find(|it| Some(it.player) == cx.player_id());
    let message = view
        .message([view.card_text()])
        .with_buttons(invitation.into_iter().flat_map(|it| view.answer_buttons(it.player)))
        .with_buttons(own_games.take(OWN_GAMES_SHOWN))
        .with_buttons(pages.into_iter().flatten())
        .with_buttons(own_part.into_iter().flatten());
    Output::Private(message)
}

/// The entrants by start number, but with the caller first. Each leads to their tie-breaks.
pub fn players(cx: &Context, view: &Presenter, index: usize) -> Output {
    let language = cx.language;
    let mut entrants: Vec<_> = (0..view.entrants.len()).collect();
    let own = view.own_entrant;
    entrants.sort_by_key(|&entrant| Some(entrant) != own);
    let page = pages::Page::of(&entrants, PLAYERS_ON_A_PAGE, index);
    let buttons = page.items.iter().filter_map(|&entrant| {
        let page = TournamentPage::Player { player: view.entrants[entrant].id? };
        let button = view.button(page, view.name_and_exit(entrant));
        Some(button.styled(if Some(entrant) == own { Style::Primary } else { Style::Plain }))
    });
    let (caption, turning) = view.page_turner(&page, |page| TournamentPage::Players { page });
    let heading = view.heading(say!(language, tournament_pick_a_player, count = entrants.len()));
    let message = view.message([heading, caption]).with_buttons(buttons);
    Output::Private(message.with_buttons(turning.into_iter().chain([view.back_button()])))
}

pub fn player(cx: &Context, view: &Presenter, player: PlayerId) -> Handled {
    let language = cx.language;
    let entrant = view
        .entrant_of(player)
        .ok_or_else(|| cx.refuse(say!(language, tournament_no_such_player)))?;
    let lines = if view.round > 0 { view.explain_rank(entrant) } else { vec![view.name(entrant)] };
    let remove = Some(OrganiserAction::Remove(player))
        .filter(|&act| organise::is_offered(cx, view, act))
        .map(|act| view.confirm_button(act, say!(language, button_remove)));
    let back = view.button(TournamentPage::Players { page: 0 }, say!(language, button_back));
    let message = view.message([view.heading(Text::default())].into_iter().chain(lines));
    Ok(Output::Private(message.with_buttons(remove.into_iter().chain([back]))))
}

/// The organiser's acts, the newest first.
pub fn log(view: &Presenter, index: usize) -> Output {
    let entries: Vec<_> = view.log.iter().rev().collect();
    let page = pages::Page::of(&entries, ACTS_ON_A_PAGE, index);
    let heading = view.heading(say!(view.language, button_log));
    let lines = page.items.iter().map(|entry| view.log_line(entry));
    let (caption, turning) = view.page_turner(&page, |page| TournamentPage::Log { page });
    let message = view.message([heading].into_iter().chain(lines).chain([caption]));
    Output::Private(message.with_buttons(turning.into_iter().chain([view.back_button()])))
}
