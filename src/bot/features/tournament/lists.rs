//! The private pages: the tournaments within reach, and one's overview, players, games and log.

use super::{card::ACTS_SHOWN, create, find, organise, words::View};
use crate::{
    bot::{
        controls::{Act, GameControl, Page, TournamentControl, Wish},
        game_ui::{self, tournaments},
        protocol::{Button, Style},
        ui::{Context, Handled, Output, pages},
    },
    model::PlayerId,
    rules::Colour,
    service::transport,
    store::{
        self, damage,
        records::{Format, Pairing, Phase},
    },
    text::{Span, Text, say},
};

const TOURNAMENTS_LISTED: usize = 10;
const PLAYERS_ON_A_PAGE: usize = 15;
const GAMES_ON_A_PAGE: usize = 8;
const ACTS_ON_A_PAGE: usize = 10;
const OWN_GAMES_SHOWN: usize = 5;

/// A bare `/tournament`.
pub fn tournaments(cx: &Context) -> Handled {
    let (language, mut records) = (cx.language, find::within_reach(cx)?);
    records.truncate(TOURNAMENTS_LISTED);
    let lines = records.iter().map(|record| {
        let state = match record.phase {
            Phase::Entry => say!(language, tournament_open_for_entry),
            Phase::Running
                if matches!(
                    record.terms.format,
                    Format::RoundRobin { is_all_at_once: true, .. }
                ) =>
            {
                say!(language, tournament_all_rounds)
            }
            Phase::Running => tournaments::round_name(language, record, record.round),
            Phase::Finished => say!(language, tournament_finished),
            Phase::Cancelled => say!(language, tournament_cancelled),
        };
        let link = (record.channel != cx.request.place.channel).then(|| {
            Span::Link { server: Some(record.server), channel: record.channel, message: None }
                .into()
        });
        let about = Text::join([tournaments::name(language, record), state], " · ");
        Text::join([Text::words("•"), about, link.unwrap_or_default()], " ")
    });
    let heading = say!(language, tournament_list, count = records.len());
    let buttons = records.iter().map(|it| {
        Button::new(
            TournamentControl::Show { id: it.id, page: Page::Overview },
            find::label(cx, it),
        )
    });
    let new = create::usual_draft(cx).ok().map(|draft| {
        Button::new(
            TournamentControl::Draft { draft, question: None },
            say!(language, button_new_tournament),
        )
        .styled(Style::Primary)
    });
    let why_not =
        cx.request.place.server.is_none().then(|| say!(language, tournament_needs_server));
    let message = cx.message(Text::lines([heading].into_iter().chain(lines).chain(why_not)));
    Ok(Output::Private(message.with_buttons(buttons).with_buttons(new)))
}

/// The card, with all that the caller can do.
pub fn overview(cx: &Context, view: &View) -> Handled {
    let (language, of, record) = (cx.language, view.of, &view.of.record);
    let entrant = find::entrant_of_caller(cx, record);
    let playing =
        entrant.map(|it| record.entrants[it]).filter(|it| it.exit.is_none() && !record.is_over());
    let bye = playing.filter(|_| of.has_swiss_round_to_come()).map(|playing| {
        let (round, is_wanted) = (record.round + 1, !playing.wants_bye);
        view.wish_button(
            Wish::Bye { round, is_wanted },
            say!(language, button_bye, round, is_wanted),
        )
    });
    let own_part = [
        (playing.is_none() && of.takes_entries()).then(|| view.join_button()),
        bye,
        playing.map(|_| view.leave_button()),
        find::may_run(cx, record).then(|| view.button(Page::Manage, say!(language, button_manage))),
    ];
    let has_begun = record.round > 0;
    let pages = [
        has_begun.then(|| view.standings_button()),
        has_begun.then(|| view.games_button()),
        (!record.entrants.is_empty())
            .then(|| view.button(Page::Players { page: 0 }, say!(language, button_players))),
        has_begun.then(|| {
            view.button(Page::Export { format: String::new() }, say!(language, button_export))
        }),
        (record.log.len() > ACTS_SHOWN)
            .then(|| view.button(Page::Log { page: 0 }, say!(language, button_log))),
    ];
    let own_games = of.pairings.iter().filter(|it| it.is_running).filter_map(|pairing| {
        let colour = Colour::BOTH.into_iter().find(|&it| Some(pairing.entrants[it]) == entrant)?;
        let (game, player) = (pairing.game?, view.name(pairing.entrants[!colour]));
        Some(Button::new(GameControl::Board { game }, say!(language, games_against, game, player)))
    });
    let message = view
        .message([view.card_text(cx.txn)?])
        .with_buttons(own_games.take(OWN_GAMES_SHOWN))
        .with_buttons(pages.into_iter().flatten())
        .with_buttons(own_part.into_iter().flatten());
    Ok(Output::Private(message))
}

/// By start number. Each leads to their tie-breaks, and the caller comes first.
pub fn players(cx: &Context, view: &View, index: usize) -> Output {
    let (language, record) = (cx.language, &view.of.record);
    let mut entrants: Vec<_> = (0..record.entrants.len()).collect();
    let own = find::entrant_of_caller(cx, record);
    entrants.sort_by_key(|&entrant| Some(entrant) != own);
    let page = pages::Page::of(&entrants, PLAYERS_ON_A_PAGE, index);
    let buttons = page.items.iter().filter_map(|&entrant| {
        let button = view.button(
            Page::Player { player: record.entrants[entrant].player? },
            view.name_and_exit(entrant),
        );
        Some(button.styled(if Some(entrant) == own { Style::Primary } else { Style::Plain }))
    });
    let (caption, turning) = view.turning(&page, |page| Page::Players { page });
    let heading = view.heading(say!(language, tournament_pick_a_player, count = entrants.len()));
    let message = view.message([heading, caption]).with_buttons(buttons);
    Output::Private(message.with_buttons(turning.into_iter().chain([view.back_button()])))
}

pub fn player(cx: &Context, view: &View, player: PlayerId) -> Handled {
    let (language, record) = (cx.language, &view.of.record);
    let entrant = record
        .entrant_of(player)
        .ok_or_else(|| cx.refuse(say!(language, tournament_no_such_player)))?;
    let lines =
        if record.round > 0 { view.explain_rank(entrant) } else { vec![view.name(entrant)] };
    let remove = Some(Act::Remove { player })
        .filter(|act| find::may_run(cx, record) && organise::is_possible(cx, view.of, act))
        .map(|act| view.ask_button(act, say!(language, button_remove)));
    let back = view.button(Page::Players { page: 0 }, say!(language, button_back));
    let message = view.message([view.heading(Text::default())].into_iter().chain(lines));
    Ok(Output::Private(message.with_buttons(remove.into_iter().chain([back]))))
}

/// A round's games. For an organiser, each leads to its result.
pub fn games(cx: &Context, view: &View, round: usize, index: usize) -> Handled {
    let record = &view.of.record;
    let round = round.clamp(1, record.round.max(1));
    let pairings: Vec<_> = view.of.pairings.iter().filter(|it| it.round == round).collect();
    let page = pages::Page::of(&pairings, GAMES_ON_A_PAGE, index);
    let mut lines = vec![view.heading(view.round_name(round))];
    for pairing in page.items {
        let number = pairing.game.map(Text::code).unwrap_or_default();
        lines.push(Text::join(
            [number, view.game(pairing.entrants, pairing.result), link(cx, pairing)?],
            " ",
        ));
    }
    let may_set = find::may_run(cx, record) && record.phase != Phase::Cancelled;
    let results = page.items.iter().filter(|_| may_set).map(|it| {
        view.button(
            Page::Game { round, board: it.board },
            format!("✎ {}", view.game(it.entrants, it.result)),
        )
    });
    let rounds = [round - 1, round + 1].into_iter().filter(|it| (1..=record.round).contains(it));
    let rounds =
        rounds.map(|round| view.button(Page::Games { round, page: 0 }, view.round_name(round)));
    let (caption, turning) = view.turning(&page, |page| Page::Games { round, page });
    let message = view
        .message(lines.into_iter().chain([caption]))
        .with_buttons(results)
        .with_buttons(turning);
    Ok(Output::Private(message.with_buttons(rounds.chain([view.back_button()]))))
}

fn link(cx: &Context, pairing: &Pairing) -> store::Result<Text> {
    let game = pairing
        .game
        .filter(|_| pairing.is_running)
        .map_or(Ok(None), |id| transport::summary(cx.txn, id));
    damage::or_default(game)?
        .map_or(Ok(Text::default()), |game| game_ui::links::to_board(cx.txn, &game))
}

/// The newest act first.
pub fn log(cx: &Context, view: &View, index: usize) -> Handled {
    let entries: Vec<_> = view.of.record.log.iter().rev().collect();
    let page = pages::Page::of(&entries, ACTS_ON_A_PAGE, index);
    let mut lines = vec![view.heading(say!(cx.language, button_log))];
    for &&entry in page.items {
        lines.push(view.log_line(cx.txn, entry)?);
    }
    let (caption, turning) = view.turning(&page, |page| Page::Log { page });
    let message = view.message(lines.into_iter().chain([caption]));
    Ok(Output::Private(message.with_buttons(turning.into_iter().chain([view.back_button()]))))
}
