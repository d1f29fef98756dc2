//! `/endgames`: the idea of each ending, and positions of it to win or to hold.

mod view;

use std::mem;

use crate::{
    chat::{
        controls::{Control, EndgameControl},
        game_ui::exercise::{self, Waiting},
        protocol::{Invocation, Message, RepliedTo, Step},
        ui::{
            Context, Handled, Handler, HandlerError, Output,
            picker::{self, Input, Picked},
        },
    },
    engine::Engine,
    learn::endgames::Endgame,
    rules::RuleSet,
    service::{
        self, Error, Refusal,
        endgames::{self, DrillView, OpenDrill},
    },
    store::{self, learning::Exercise},
    text::{Text, phrase, say},
    wording,
};

pub const COMMAND: Handler =
    Handler::new("endgames", phrase!(about_endgames), &[], |cx, _: &Invocation| resume(cx));

fn resume(cx: &mut Context) -> Handled {
    match endgames::open(cx, None)? {
        Some(OpenDrill { endgame, .. }) => press(cx, &EndgameControl::Practise { endgame }, ""),
        None => course(cx, None),
    }
}

/// `picked` is the choice in a menu.
pub fn press(cx: &mut Context, control: &EndgameControl, picked: &str) -> Handled {
    let (endgame, shown) = match *control {
        EndgameControl::Course { rules } => return course(cx, Some(rules)),
        EndgameControl::Menu => {
            let Some(endgame) = Endgame::named(picked) else { return course(cx, None) };
            return Ok(Output::Private(view::idea(cx, endgame)));
        }
        EndgameControl::Idea { endgame } => return Ok(Output::Private(view::idea(cx, endgame))),
        EndgameControl::Practise { endgame } => (endgame, practise(cx, endgame)),
        EndgameControl::Deal { endgame } => (endgame, deal(cx, endgame)),
        EndgameControl::Tap { endgame, revision, ref path } => {
            (endgame, at(cx, endgame, revision, Some(Input::Tapped(path))))
        }
        EndgameControl::Try { endgame, revision, ref squares } => {
            (endgame, at(cx, endgame, revision, Some(Input::Typed(squares))))
        }
        EndgameControl::Hint { endgame, revision } => (endgame, at(cx, endgame, revision, None)),
    };
    match shown {
        Ok(message) => {
            exercise::note_use(cx, Exercise::Endgame)?;
            Ok(Output::Private(message))
        }
        Err(Error::Refused(Refusal::EndgameUnsolved)) => {
            once_solved(cx, endgame, control.to_string())
        }
        Err(Error::Refused(why)) => Err(view::refused(cx, endgame, &why).into()),
        Err(error) => Err(error.into()),
    }
}

fn course(cx: &Context, rules: Option<RuleSet>) -> Handled {
    Ok(Output::Private(view::course(cx, &endgames::course(cx, rules)?)))
}

fn practise(cx: &mut Context, endgame: &'static Endgame) -> service::Result<Message> {
    let shown = endgames::practise(cx, endgame)?;
    Ok(view::board(cx, &shown, Text::default()))
}

fn deal(cx: &mut Context, endgame: &'static Endgame) -> service::Result<Message> {
    let shown = endgames::deal(cx, endgame)?;
    Ok(view::board(cx, &shown, Text::default()))
}

/// Takes a move in the position that the caller saw, or without one gives a hint.
fn at(
    cx: &mut Context,
    endgame: &'static Endgame,
    revision: u32,
    input: Option<Input>,
) -> service::Result<Message> {
    let mut shown = endgames::view(cx, endgame)?;
    let aided = wording::aided_games(cx.language, &mem::take(&mut shown.aided));
    Ok(answer(cx, &shown, revision, input)?.under(aided))
}

fn answer(
    cx: &mut Context,
    shown: &DrillView,
    revision: u32,
    input: Option<Input>,
) -> service::Result<Message> {
    let endgame = shown.endgame;
    if shown.revision != revision || shown.state.is_over() {
        return Ok(view::board(cx, shown, say!(cx.language, endgame_moved_on)));
    }
    let Some(input) = input else {
        let (best, shown) = endgames::hint(cx, endgame)?;
        return Ok(view::hint(cx, &shown, &best));
    };
    Ok(match picker::read(shown.game.position(), endgame.rules, input) {
        _ if matches!(input, Input::Tapped([])) => view::board(cx, shown, Text::default()),
        Picked::Whole(route) => {
            let (route, played, shown) = endgames::play(cx, endgame, revision, route.squares())?;
            view::played(cx, &shown, &route, &played)
        }
        Picked::Partly(partial) => view::picking(cx, shown, partial),
        Picked::Illegal(error) => {
            cx.refuses_move = true;
            view::unplayable(cx, shown, input.squares(), error)
        }
        Picked::Nothing => view::board(cx, shown, Text::default()),
    })
}

/// Has the ending's tables solved, and then answers as the control of this id does.
fn once_solved(cx: &mut Context, endgame: &'static Endgame, id: String) -> Handled {
    let solving = endgames::solve(cx, endgame)?;
    cx.work =
        Some(Box::new(
            move |_: &mut Engine, _| {
                if solving.step() { Step::Press(id.clone()) } else { Step::More(None) }
            },
        ));
    let meanwhile = cx.tell(say!(cx.language, endgame_solving));
    Ok(if cx.request.is_from_private() { meanwhile } else { Output::Working })
}

/// None if the text is not meant for an endgame.
pub fn typed(
    cx: &mut Context,
    text: &str,
    replied_to: Option<&RepliedTo>,
) -> Result<Option<Output>, HandlerError> {
    let seen = replied_to.into_iter().flat_map(Control::all_of).find_map(|control| match control {
        Control::Endgame(EndgameControl::Tap { endgame, revision, .. }) => {
            Some((endgame, revision))
        }
        _ => None,
    });
    let is_reply = replied_to.and_then(exercise::shown_in) == Some(Exercise::Endgame);
    let open = endgames::open(cx, seen.map(|(endgame, _)| endgame))?;
    let OpenDrill { endgame, game, revision } = match open {
        Some(open) if seen.is_some() || !is_reply => open,
        _ if is_reply => return Err(cx.refuse(say!(cx.language, endgame_no_move_wanted))),
        _ => return Ok(None),
    };
    let revision = seen.map_or(revision, |(_, revision)| revision);
    let attempt = |squares| EndgameControl::Try { endgame, revision, squares };
    let waiting = Waiting::at(Exercise::Endgame, &game);
    let squares = exercise::claim(cx, &waiting, text, replied_to, attempt)?;
    squares.map(|squares| press(cx, &attempt(squares), "")).transpose()
}

/// The caller's latest position, unless it is over.
pub fn waiting(cx: &Context) -> store::Result<Option<Waiting>> {
    Ok(endgames::open(cx, None)?.map(|open| Waiting::at(Exercise::Endgame, &open.game)))
}
