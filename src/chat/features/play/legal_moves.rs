//! `/moves`, and the list of legal moves that a refusal shows too.

use crate::{
    chat::{
        controls::GameControl,
        game_ui::{
            View,
            find::{self, Purpose},
            move_control,
        },
        protocol::{Button, Invocation, Message},
        ui::{Context, Handled, Handler, Output, pages::Page},
    },
    model::GameId,
    render::{Scene, Trace, TraceKind},
    rules::Route,
    service::{GameView, games},
    text::{Text, phrase, say},
    wording::Names,
};

pub const COMMAND: Handler = Handler::new("moves", phrase!(about_moves), &[find::GAME], run);

const STEPS_ON_A_PAGE: usize = 60;
const CAPTURES_ON_A_PAGE: usize = 10;
/// More arrows than this would hide each other.
const CAPTURES_DRAWN: usize = 3;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    Ok(show(cx, &find::for_command(cx, invocation, Purpose::Read, "")?, 0))
}

pub fn turn_page(cx: &mut Context, id: GameId, revision: u32, page: usize) -> Handled {
    Ok(show(cx, &games::view_at(cx, id, revision)?, page))
}

fn show(cx: &Context, current: &GameView, page: usize) -> Output {
    if current.end().is_some() {
        return Output::Private(
            View::private(current, cx)
                .message(cx.bot, cx.txn)
                .under(say!(cx.language, game_is_over)),
        );
    }
    let (game, revision) = (current.id, current.revision);
    let routes = current.game.position().legal_routes(current.game.rules());
    let listing = Listing::new(cx, current, &routes, page, |page| GameControl::Moves {
        game,
        revision,
        page,
    });
    let whose = say!(
        cx.language,
        moves_for,
        player = current.name(cx.language, current.turn()),
        colour = current.turn()
    );
    Output::Private(listing.message(cx, None).under(whose))
}

/// One page of moves. Captures are drawn, and are buttons for the player who is to move.
pub struct Listing {
    text: Text,
    pub scene: Scene,
    moves: Vec<Button>,
    pager: Vec<Button>,
}

impl Listing {
    pub fn new(
        cx: &Context,
        current: &GameView,
        routes: &[Route],
        page: usize,
        turn_to: impl Fn(usize) -> GameControl,
    ) -> Self {
        let (language, position) = (cx.language, current.game.position());
        let taken = routes.first().map_or(0, |route| route.victims().len());
        let page =
            Page::of(routes, if taken == 0 { STEPS_ON_A_PAGE } else { CAPTURES_ON_A_PAGE }, page);
        let listed = page.items.iter().map(Text::code);
        let (mut scene, mut moves) = (View::private(current, cx).bare_scene(), Vec::new());
        let list = if taken == 0 {
            say!(language, legal_steps, count = routes.len(), moves = Text::join(listed, " "))
        } else {
            let drawn = if page.items.len() <= CAPTURES_DRAWN { CAPTURES_DRAWN } else { 1 };
            scene.traces.extend(
                page.items
                    .iter()
                    .take(drawn)
                    .map(|route| Trace::new(TraceKind::Proposed, position, route)),
            );
            if current.side_to_choose().is_ok() {
                moves.extend(
                    page.items.iter().map(|route| Button::new(move_control(current, route), route)),
                );
            }
            Text::lines(
                [say!(language, legal_captures, count = routes.len(), taken)]
                    .into_iter()
                    .chain(listed),
            )
        };
        Self {
            text: Text::lines([list, page.caption(language)]),
            scene,
            moves,
            pager: page.buttons(language, turn_to),
        }
    }

    pub fn message(self, cx: &Context, extra: Option<Button>) -> Message {
        let message = cx.message(self.text).with_picture(cx.picture(self.scene));
        message.with_buttons(self.moves).with_buttons(self.pager.into_iter().chain(extra))
    }
}
