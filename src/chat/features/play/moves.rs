//! A move in a game, typed or tapped.

use super::{board, legal_moves::Listing, vote};
use crate::{
    chat::{
        controls::{Field, GameControl},
        game_ui::{
            find::{self, Purpose},
            in_place, move_control, publish,
        },
        protocol::{Button, Invocation, Message, RepliedTo, Style, Suggestion},
        ui::{
            Context, Handled, HandlerError, Output,
            picker::{self, Input, Picked},
            typed::{self, Objection},
        },
    },
    model::GameId,
    notation::MoveError,
    render::{Mark, Trace, TraceKind},
    rules::Square,
    service::{Action, GameView, Refusal, games},
    text::{Text, say},
    wording,
};

/// The command's name, which goes into the buttons when the bot has to ask which game is meant.
pub const NAME: &str = "move";

/// `/move`.
pub fn run(cx: &mut Context, invocation: &Invocation, text: &str) -> Handled {
    let squares = squares(cx, text)?;
    let current = find::for_command(cx, invocation, Purpose::Move, &squares.write())?;
    let squares = typed::completed(cx, current.game.position(), current.game.rules(), &squares);
    judge(cx, &current, &squares, 0)
}

/// `/move` alone shows the board, with its pieces to pick from.
pub fn prompt(cx: &mut Context, invocation: &Invocation) -> Handled {
    let current = find::for_command(cx, invocation, Purpose::Move, "")?;
    if current.seat_for(Action::CheckIn).is_ok() {
        return board::check_in(cx, current.id);
    }
    current.side_to_choose()?;
    let board = in_place::view(cx, &current)?.message(cx.bot, cx.txn);
    in_place::answer(cx, &current, board.under(say!(cx.language, typed_ask_for_move)))
}

/// A plain message.
pub fn say(cx: &mut Context, text: &str, replied_to: Option<&RepliedTo>) -> Handled {
    let squares = squares(cx, text)?;
    let invocation = Invocation { name: NAME.to_owned(), values: Vec::new() };
    let current = match replied_to.map_or(Ok(None), |message| find::replied_to(cx, message))? {
        Some(id) => find::answered(cx, id, NAME, &squares.write())?,
        None => find::for_command(cx, &invocation, Purpose::Move, &squares.write())?,
    };
    judge(cx, &current, &squares, 0)
}

/// Asks whether to play the moves that stand among other words. None if no game has such a move.
pub fn ask_about(
    cx: &Context,
    squares: &[Square],
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let meant = replied_to.map_or(Ok(None), |message| find::replied_to(cx, message))?;
    let mut games = find::awaiting_caller(cx)?;
    games.retain(|game| meant.is_none_or(|id| id == game.id));
    let found: Vec<_> = (games.iter())
        .flat_map(|of| {
            typed::moves_among(of.game.position(), of.game.rules(), squares)
                .into_iter()
                .map(move |route| (of, route))
        })
        .take(cx.capabilities().buttons_per_row)
        .collect();
    let buttons = found.iter().map(|(of, route)| {
        let game = (games.len() > 1).then(|| Text::words(of.id));
        let label = Text::join(
            [say!(cx.language, button_play_route, route), game.unwrap_or_default()],
            " · ",
        );
        Button::new(move_control(of, route), label).styled(Style::Accept)
    });
    Ok(found.first().map(|_| {
        Output::NewPrivate(cx.message(say!(cx.language, is_that_a_move)).with_buttons(buttons))
    }))
}

pub fn press(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    squares: &[Square],
    page: usize,
) -> Handled {
    let current = games::view_at(cx, id, revision)?;
    judge(cx, &current, squares, page)
}

fn squares(cx: &Context, text: &str) -> Result<Vec<Square>, HandlerError> {
    typed::check_length(cx, text).map(|()| typed::squares(text))
}

fn judge(cx: &mut Context, current: &GameView, squares: &[Square], page: usize) -> Handled {
    // Someone who tries to move before it is their turn has come to their game all the same.
    if current.seat_for(Action::CheckIn).is_ok() {
        return board::check_in(cx, current.id);
    }
    take_move(cx, current, Input::Typed(squares), page)
}

/// Names the rule, and shows what can be played instead.
fn teach(
    cx: &Context,
    current: &GameView,
    squares: &[Square],
    error: MoveError,
    page: usize,
) -> Message {
    let position = *current.game.position();
    // A listing has buttons only for captures.
    let is_choice_of_steps = matches!(error, MoveError::Ambiguous(_)) && !position.must_capture();
    let Objection { why, routes, rule } =
        typed::objection(cx.language, &current.game, squares, error);
    let (game, revision) = (current.id, current.revision);
    let turn_to = |page| GameControl::Move { game, revision, squares: squares.to_vec(), page };
    let mut listing = Listing::new(cx, current, &routes, page, turn_to);
    if let [from, _, ..] = *squares
        && !position.must_capture()
        && position.side(position.turn()).contains(from)
    {
        let wrong = Trace {
            kind: TraceKind::Wrong,
            squares: squares.to_vec(),
            victims: Vec::new(),
            before: position,
        };
        listing.scene =
            listing.scene.with_trace(wrong).with_marks(Mark::Target, position.step_targets(from));
    }
    let steps = routes.iter().filter(|_| is_choice_of_steps);
    let steps = steps.map(|route| Button::new(move_control(current, route), route));
    listing.message(cx, rule).with_buttons(steps).under(why)
}

pub fn suggest(
    cx: &Context,
    invocation: &Invocation,
    text: &str,
) -> Result<Vec<Suggestion>, HandlerError> {
    let current = find::for_command(cx, invocation, Purpose::Move, "")?;
    current.side_to_choose()?;
    Ok(typed::suggestions(current.game.position(), current.game.rules(), text))
}

pub fn pick(cx: &mut Context, id: GameId, revision: u32, path: &[Square]) -> Handled {
    let current = games::view_at(cx, id, revision)?;
    take_move(cx, &current, Input::Tapped(path), 0)
}

/// `page` is that of the legal moves, which are listed under an illegal one.
fn take_move(cx: &mut Context, current: &GameView, input: Input, page: usize) -> Handled {
    current.side_to_choose()?;
    let (language, game, revision) = (cx.language, current.id, current.revision);
    let (position, cancel) = (current.game.position(), GameControl::Board { game });
    let asks_first = matches!(input, Input::Tapped(_))
        && cx.preferences().confirms_taps
        && !in_place::has_one_board(current);
    let message = match picker::read(position, current.game.rules(), input) {
        Picked::Illegal(error) => {
            return Err(Output::Private(teach(cx, current, input.squares(), error, page)).into());
        }
        // On a keyboard board, any piece can be tapped.
        Picked::Nothing if let [square] = *input.squares() => {
            return Err(cx.refuse(wording::unmovable(language, position, square)));
        }
        Picked::Nothing => return Err(Refusal::MovedOn(game).into()),
        Picked::Partly(partial) => {
            let longer = |path| GameControl::Pick { game, revision, path };
            let prompt =
                partial.prompt(language, in_place::view(cx, current)?.bare_scene(), longer);
            in_place::answer_tap(cx, current, true)?;
            prompt.message(cx, cancel).under(in_place::preamble(cx, current)?)
        }
        // A vote can be changed, so it needs no confirming.
        Picked::Whole(route) if current.is_vote() => return vote::for_move(cx, current, &route),
        Picked::Whole(route) if asks_first => {
            in_place::answer_tap(cx, current, true)?;
            let arrow = Trace::new(TraceKind::Proposed, position, &route);
            let preview = cx.picture(in_place::view(cx, current)?.bare_scene().with_trace(arrow));
            let confirm =
                Button::new(move_control(current, &route), say!(language, button_play_move));
            let buttons = [confirm.styled(Style::Accept), picker::cancel_button(language, cancel)];
            let question = cx.message(say!(language, confirm_move, route = &route));
            let question = question.under(in_place::preamble(cx, current)?);
            question.with_picture(preview).with_buttons(buttons)
        }
        Picked::Whole(route) => {
            let played = games::play(cx, game, revision, route.squares())?;
            return publish::played(cx, &played);
        }
    };
    in_place::answer(cx, current, message)
}
