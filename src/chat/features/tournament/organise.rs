//! The organiser's menus and confirmations.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::{GameControl, TournamentControl, TournamentPage},
        protocol::{Button, Style},
        ui::{Context, Handled, Output},
    },
    model::TournamentId,
    rules::Colour,
    service::{
        Error, Refusal,
        tournaments::{
            TournamentRefusal,
            create::TournamentDraft,
            find,
            organise::{
                self,
                OrganiserAction::{
                    self, Cancel, ExtendRound, ForceRound, MoveHere, NextSeason, PairAgain, Pause,
                    Remove, Resume, SetResult, Start,
                },
            },
        },
    },
    store::records::{Format, PairingResult, Phase},
    text::{Text, say},
    wording::{self, tournaments::result_sign},
};

/// The actions that are possible now.
pub fn menu(cx: &Context, view: &Presenter) -> Handled {
    find::check_may_organise(cx, view)?;
    let (language, id, round) = (cx.language, view.id, view.round);
    let edit =
        TournamentControl::Edit { id, draft: TournamentDraft::of(view.terms), question: None };
    let remove =
        view.button(TournamentPage::Players { page: 0 }, say!(language, button_remove_a_player));
    let result =
        Button { label: say!(language, button_set_a_result).to_string(), ..view.games_button() };
    // In a break, the results to be mended are those of the round before.
    let last = TournamentPage::Games { round: round.saturating_sub(1), page: 0 };
    let result = if view.is_break { view.button(last, result.label) } else { result };
    // A break is short, and pausing does no harm, so it needs no confirmation.
    let pause = Button::new(
        TournamentControl::Organise { id, action: Pause },
        say!(language, button_pause),
    );
    let pages = [
        (view.phase == Phase::Entry || view.is_break).then(|| view.start_button()),
        organise::is_offered(cx, view, Pause).then_some(pause),
        (view.phase == Phase::Entry)
            .then(|| Button::new(edit, say!(language, button_change_terms))),
        (!view.is_over()).then_some(remove),
        (round > 0 && view.phase != Phase::Cancelled).then_some(result),
    ];
    let actions = [
        (Resume, say!(language, button_resume)),
        (PairAgain(round), say!(language, button_pair_again)),
        (ExtendRound(round), say!(language, button_extend_round)),
        (ForceRound(round), say!(language, button_force_round)),
        (NextSeason, say!(language, button_next_season)),
        (MoveHere, say!(language, button_move_here)),
        (Cancel, say!(language, button_cancel_tournament)),
    ];
    let offered = actions.into_iter().filter(|&(action, _)| organise::is_offered(cx, view, action));
    let advice = (!view.is_over()).then(|| say!(language, tournament_how_to_invite));
    let message = view
        .message(
            [view.heading(say!(language, tournament_manage)), view.status()]
                .into_iter()
                .chain(advice),
        )
        .with_buttons(pages.into_iter().flatten())
        .with_buttons(offered.map(|(action, label)| view.confirm_button(action, label)))
        .with_buttons([view.back_button()]);
    Ok(Output::Private(message))
}

/// The results that a game can be given.
pub fn result_menu(cx: &Context, view: &Presenter, round: usize, board: usize) -> Handled {
    let (language, pairing) = (cx.language, view.pairing(round, board));
    let action = |result| SetResult { round, board, result };
    let to_board = pairing
        .and_then(|it| it.game)
        .map(|game| Button::new(GameControl::Board { game }, say!(language, button_show_game)));
    let back = view.button(TournamentPage::Games { round, page: 0 }, say!(language, button_back));
    let game = pairing.map(|it| view.game(it.entrants, it.result)).unwrap_or_default();
    let lines = [view.heading(view.round_name(round)), game.strong()].into_iter();
    let message = match organise::check(cx, view, action(PairingResult::Forfeit(None))) {
        // The game of a closed round can still be looked at.
        Err(Error::Refused(why @ Refusal::Tournament(TournamentRefusal::RoundClosed))) => {
            view.message(lines.chain([wording::refusal(language, &why)]))
        }
        Err(error) => return Err(error.into()),
        Ok(()) => {
            let button = |result| {
                view.confirm_button(
                    action(result),
                    Text::words(result_sign(view.terms.points, result)),
                )
                .enabled_if(pairing.is_some_and(|it| it.result != Some(result)))
            };
            let winners = [Some(Colour::White), None, Some(Colour::Black)];
            view.message(lines.chain([say!(language, tournament_which_result)]))
                .with_buttons(winners.map(PairingResult::Played).map(button))
                .with_buttons(winners.map(PairingResult::Forfeit).map(button))
        }
    };
    Ok(Output::Private(message.with_buttons(to_board.into_iter().chain([back]))))
}

/// Says what an action would do, and asks whether it is meant.
pub fn confirm(cx: &Context, view: &Presenter, action: OrganiserAction) -> Handled {
    organise::check(cx, view, action)?;
    let language = cx.language;
    let (destroys, back) = match action {
        SetResult { round, board, .. } => (
            view.pairing(round, board).is_some_and(|it| it.is_running || it.result.is_some()),
            TournamentPage::Game { round, board },
        ),
        _ => (
            matches!(action, Remove(_) | ForceRound(_) | PairAgain(_) | Cancel),
            TournamentPage::Manage,
        ),
    };
    let yes = Button::new(
        TournamentControl::Organise { id: view.id, action },
        say!(language, button_do_it),
    );
    let no = view.button(back, say!(language, button_back));
    let buttons = [yes.styled(if destroys { Style::Decline } else { Style::Accept }), no];
    Ok(Output::Private(view.message([view.heading(question(view, action))]).with_buttons(buttons)))
}

fn question(view: &Presenter, action: OrganiserAction) -> Text {
    let (language, is_knockout) = (view.language, view.format() == Format::Knockout);
    let round = view.round_name(view.round);
    match action {
        Start if view.is_break => say!(language, confirm_begin_round, round),
        Start if view.needs_check_in => say!(language, confirm_open_check_in),
        Start if !view.is_paused => {
            say!(language, confirm_start_tournament, count = view.checked_in())
        }
        Start | Resume => say!(language, confirm_resume),
        Pause => say!(language, confirm_pause),
        PairAgain(_) => say!(language, confirm_pair_again, round),
        Remove(player) => match (view.entrant_of(player), view.named(player)) {
            (Some(entrant), _) => {
                say!(language, confirm_remove_player, player = view.name(entrant))
            }
            (None, invited) => {
                let player = Text::quoted(view.shown_name(invited.map(|it| it.name.as_str())));
                say!(language, confirm_withdraw_invitation, player)
            }
        },
        SetResult { round, board, result } => {
            let Some(pairing) = view.pairing(round, board) else { return Text::default() };
            let [old, new] =
                [pairing.result, Some(result)].map(|it| view.game(pairing.entrants, it));
            let (is_running, pairs_again) =
                (pairing.is_running, view.correction_pairs_again(round));
            say!(language, confirm_result, old, new, is_running, pairs_again)
        }
        ExtendRound(_) => match view.terms.games.time_control.days_per_move() {
            Some(days) => say!(language, confirm_extend_round, days),
            None => say!(language, confirm_extend_league),
        },
        ForceRound(_) if view.format().is_all_at_once() => say!(language, confirm_force_all),
        ForceRound(_) if view.terms.is_league() => say!(language, confirm_force_league),
        ForceRound(_) => say!(language, confirm_force_round, is_knockout),
        Cancel if view.terms.is_weekly => Text::join(
            [say!(language, confirm_cancel_tournament), say!(language, confirm_cancel_weekly)],
            " ",
        ),
        Cancel => say!(language, confirm_cancel_tournament),
        NextSeason if view.is_over() => {
            say!(language, confirm_next_season, season = view.season + 1)
        }
        NextSeason => say!(language, confirm_new_season_table, season = view.season + 1),
        MoveHere => say!(language, confirm_move_here),
    }
}

pub fn act(cx: &mut Context, id: TournamentId, action: OrganiserAction) -> Handled {
    let view = organise::act(cx, id, action)?;
    let view = Presenter::new(cx.bot, &view, cx.language);
    let done = view.log.last().map(|entry| view.log_line(entry)).unwrap_or_default();
    // Games that are under way are not taken back unasked, so the organiser is offered that.
    let is_paired_on = matches!(action, SetResult { round, .. } if round < view.round)
        && view.format().is_swiss()
        && !view.is_break
        && organise::is_offered(cx, &view, PairAgain(view.round));
    let again = is_paired_on
        .then(|| view.confirm_button(PairAgain(view.round), say!(cx.language, button_pair_again)));
    let status = (view.is_checking_in || view.is_paused).then(|| view.status());
    let lines = [view.heading(say!(cx.language, tournament_done)), done];
    Ok(Output::Private(view.message(lines.into_iter().chain(status)).with_buttons(again)))
}
