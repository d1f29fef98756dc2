//! The organiser's menus and confirmations.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::{TournamentControl, TournamentPage},
        protocol::{Button, Style},
        ui::{Context, Handled, Output},
    },
    model::TournamentId,
    rules::Colour,
    service::tournaments::organise::{
        self,
        OrganiserAction::{
            self, Cancel, ExtendRound, ForceRound, MoveHere, NextSeason, Remove, SetResult, Start,
        },
    },
    store::records::{Format, PairingResult, Phase},
    text::{Text, say},
    wording::tournaments::result_sign,
};

/// The actions that are possible now.
pub fn menu(cx: &Context, view: &Presenter) -> Handled {
    organise::check_may_organise(cx, view)?;
    let (language, round) = (cx.language, view.round);
    let remove =
        view.button(TournamentPage::Players { page: 0 }, say!(language, button_remove_a_player));
    let result =
        Button { label: say!(language, button_set_a_result).to_string(), ..view.games_button() };
    let has_results = round > 0 && view.phase != Phase::Cancelled;
    let pages = [(!view.is_over()).then_some(remove), has_results.then_some(result)];
    let actions = [
        (Start, say!(language, button_tournament_start)),
        (ExtendRound(round), say!(language, button_extend_round)),
        (ForceRound(round), say!(language, button_force_round)),
        (NextSeason, say!(language, button_next_season)),
        (MoveHere, say!(language, button_move_here)),
        (Cancel, say!(language, button_cancel_tournament)),
    ];
    let offered = actions.into_iter().filter(|&(action, _)| organise::is_offered(cx, view, action));
    let message = view
        .message([view.heading(say!(language, tournament_manage)), view.status()])
        .with_buttons(pages.into_iter().flatten())
        .with_buttons(offered.map(|(action, label)| view.confirm_button(action, label)))
        .with_buttons([view.back_button()]);
    Ok(Output::Private(message))
}

/// The results that a game can be given.
pub fn result_menu(cx: &Context, view: &Presenter, round: usize, board: usize) -> Handled {
    let action = |result| SetResult { round, board, result };
    organise::check(cx, view, action(PairingResult::Forfeit(None)))?;
    let (language, id, is_final) = (cx.language, view.id, view.format() == Format::Knockout);
    let game = view.pairing(round, board).map(|it| view.game(it.entrants, it.result));
    let button = |it| {
        Button::new(
            TournamentControl::Organise { id, action: action(it) },
            result_sign(view.terms.points, it),
        )
    };
    let lines = [
        view.heading(view.round_name(round)),
        game.unwrap_or_default().strong(),
        say!(language, tournament_which_result),
    ];
    let warning = is_final.then(|| say!(language, tournament_result_is_final));
    let winners = [Some(Colour::White), None, Some(Colour::Black)];
    let back = view.button(TournamentPage::Games { round, page: 0 }, say!(language, button_back));
    let message = view
        .message(lines.into_iter().chain(warning))
        .with_buttons(winners.map(PairingResult::Played).map(button))
        .with_buttons(winners.map(PairingResult::Forfeit).map(button));
    Ok(Output::Private(message.with_buttons([back])))
}

/// Says what an action would do, and asks whether it is meant.
pub fn confirm(cx: &Context, view: &Presenter, action: OrganiserAction) -> Handled {
    organise::check(cx, view, action)?;
    let (language, is_knockout) = (cx.language, view.format() == Format::Knockout);
    let question = match action {
        Start => say!(language, confirm_start_tournament, count = view.entrants.len()),
        Remove(player) => {
            let player = view.entrant_of(player).map(|it| view.name(it)).unwrap_or_default();
            say!(language, confirm_remove_player, player)
        }
        SetResult { round, board, .. } => return result_menu(cx, view, round, board),
        ExtendRound(_) => {
            let days = view.terms.games.time_control.days_per_move().unwrap_or(0);
            say!(language, confirm_extend_round, days)
        }
        ForceRound(_) if view.format().is_all_at_once() => say!(language, confirm_force_all),
        ForceRound(_) => say!(language, confirm_force_round, is_knockout),
        Cancel => say!(language, confirm_cancel_tournament),
        NextSeason => say!(language, confirm_next_season, season = view.season + 1),
        MoveHere => say!(language, confirm_move_here),
    };
    let destroys = matches!(action, Remove(_) | ForceRound(_) | Cancel);
    let yes = Button::new(
        TournamentControl::Organise { id: view.id, action },
        say!(language, button_do_it),
    );
    let no = view.button(TournamentPage::Manage, say!(language, button_back));
    let buttons = [yes.styled(if destroys { Style::Decline } else { Style::Accept }), no];
    Ok(Output::Private(view.message([view.heading(question)]).with_buttons(buttons)))
}

pub fn act(cx: &mut Context, id: TournamentId, action: OrganiserAction) -> Handled {
    let view = organise::act(cx, id, action)?;
    let view = Presenter::new(cx.bot, &view, cx.language);
    let done = view.log.last().map(|entry| view.log_line(entry)).unwrap_or_default();
    Ok(cx.tell(Text::lines([view.heading(say!(cx.language, tournament_done)), done])))
}
