//! `/plan`: trying lines without the engine, and keeping them as conditional moves.

use std::slice;

use crate::{
    chat::{
        controls::{Field, GameControl, numbered_line, numbered_routes},
        game_ui::{bottom_for, publish},
        protocol::{Button, Message, RepliedTo, Style},
        ui::{
            Context, Handled, HandlerError, Output,
            picker::{self, Input, Picked},
            typed,
        },
    },
    model::GameId,
    render::Scene,
    rules::{Colour, Game, Route, Square},
    service::{Action, GameView, Refusal, games, plans},
    store::records::Line,
    text::{Text, describe, say},
    wording::{self, Names},
};

/// The line lives in its buttons' ids, beside this much for the tag, the game and the longest path.
const REST_OF_ID: usize = 64;
/// A saved line is listed up to this many characters.
const PREVIEW: usize = 80;

pub fn open(cx: &mut Context, current: GameView) -> Handled {
    let plan = PlannedLine::new(current, Vec::new())?;
    Ok(Output::Private(plan.message(cx)))
}

pub fn step(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    line: Vec<u16>,
    path: &[Square],
) -> Handled {
    take_move(cx, id, revision, line, Input::Tapped(path))
}

fn take_move(cx: &Context, id: GameId, revision: u32, line: Vec<u16>, input: Input) -> Handled {
    let mut plan = PlannedLine::new(games::view_at(cx, id, revision)?, line)?;
    let (position, mut why_not) = (*plan.ahead.position(), Text::default());
    match picker::read(&position, plan.ahead.rules(), input) {
        Picked::Partly(partial) if !input.squares().is_empty() => {
            let control = |path| plan.control(&plan.line, path);
            let prompt =
                partial.prompt(cx.language, plan.framed(cx, Scene::new(position)), control);
            return Ok(Output::Private(prompt.message(cx, control(Vec::new()))));
        }
        Picked::Whole(route) => {
            plan.line.extend(numbered_line(plan.ahead.clone(), slice::from_ref(&route)));
            plan.ahead = plan.ahead.continued([route.squares()]);
        }
        Picked::Illegal(error) => why_not = wording::illegal_move(cx.language, &position, &error),
        Picked::Partly(_) | Picked::Nothing => {}
    }
    Ok(Output::Private(plan.message(cx).under(why_not)))
}

/// A move that answers a plan's message extends the plan. None for any other message.
pub fn typed(cx: &mut Context, text: &str, replied_to: &RepliedTo) -> Option<Handled> {
    let (id, revision, line, path) =
        replied_to.controls.iter().find_map(|id| match GameControl::read(id)? {
            GameControl::Plan { game, revision, line, path } => Some((game, revision, line, path)),
            _ => None,
        })?;
    // A plan that cannot go on offers no piece, but only the way back.
    if path.is_empty() {
        return Some(Err(cx.refuse(say!(cx.language, plan_is_full))));
    }
    let squares = typed::check_length(cx, text).map(|()| typed::squares(text));
    Some(squares.and_then(|it| take_move(cx, id, revision, line, Input::Typed(&it))))
}

/// Saves the line. If it begins with the caller's move, that one is played now.
pub fn keep(cx: &mut Context, id: GameId, revision: u32, line: Vec<u16>) -> Handled {
    let plan = PlannedLine::new(games::view_at(cx, id, revision)?, line)?;
    match plan.split(plan.of.seat()?) {
        (Some(now), line) => {
            let played = plans::play_and_keep(cx, id, revision, now, line)?;
            publish::played(cx, &played)
        }
        (None, line) => {
            let game = plans::keep(cx, id, revision, line)?;
            show_saved(cx, game, say!(cx.language, plan_saved))
        }
    }
}

pub fn drop_all(cx: &mut Context, id: GameId) -> Handled {
    let game = plans::drop_all(cx, id)?;
    show_saved(cx, game, say!(cx.language, plans_dropped))
}

fn show_saved(cx: &Context, game: GameView, done: Text) -> Handled {
    Ok(Output::Private(PlannedLine::new(game, Vec::new())?.message(cx).under(done)))
}

/// A game, and a line that is being tried in it.
struct PlannedLine {
    of: GameView,
    /// The place of each move among its position's legal ones.
    line: Vec<u16>,
    ahead: Game,
}

impl PlannedLine {
    fn new(of: GameView, line: Vec<u16>) -> Result<Self, HandlerError> {
        let routes = numbered_routes(of.game.clone(), &line);
        if routes.len() < line.len() {
            return Err(Refusal::MovedOn(of.id).into());
        }
        Ok(Self { ahead: of.game.clone().continued(routes.iter().map(Route::squares)), of, line })
    }

    /// The move of `colour` that the line begins with, if it does, and the whole pairs after it.
    fn split(&self, colour: Colour) -> (Option<&Route>, &[Route]) {
        let routes = &self.ahead.routes()[self.of.plies()..];
        let (now, rest) = match routes.split_first() {
            Some((first, rest)) if self.of.turn() == colour => (Some(first), rest),
            _ => (None, routes),
        };
        (now, &rest[..rest.len() / 2 * 2])
    }

    fn control(&self, line: &[u16], path: Vec<Square>) -> GameControl {
        GameControl::Plan {
            game: self.of.id,
            revision: self.of.revision,
            line: line.to_vec(),
            path,
        }
    }

    fn framed(&self, cx: &Context, scene: Scene) -> Scene {
        scene.seen_by(bottom_for(&self.of)).with_caption(self.of.caption(cx.language, &self.ahead))
    }

    fn message(&self, cx: &Context) -> Message {
        let (language, position) = (cx.language, self.ahead.position());
        let (next, pieces) = if self.ahead.outcome().is_some() {
            (say!(language, plan_ends_game), Vec::new())
        } else if self.line.write().len() + REST_OF_ID >= cx.capabilities().control_id_length {
            (say!(language, plan_is_full), Vec::new())
        } else {
            let control = |path| self.control(&self.line, path);
            (
                say!(language, plan_pick, colour = position.turn()),
                picker::first_buttons(position, self.ahead.rules(), control),
            )
        };
        let scene = self.framed(cx, Scene::of_game(&self.ahead));
        let tried = describe::moves(&self.ahead, self.of.plies()..usize::MAX, None);
        let text = Text::lines([
            say!(language, plan_heading, game = self.of.id),
            tried,
            next,
            self.saved(cx),
        ]);
        cx.message(text)
            .with_picture(cx.picture(scene))
            .with_buttons(pieces)
            .with_buttons(self.actions(cx))
    }

    /// The caller's colour, if this is a game in which they can have conditional moves.
    fn planner(&self) -> Option<Colour> {
        self.of.own_side.filter(|&colour| self.of.allows(colour, Action::Plan))
    }

    fn saved(&self, cx: &Context) -> Text {
        if self.planner().is_none() {
            return Text::default();
        }
        let plans = &self.of.plans;
        if plans.is_empty() {
            return say!(cx.language, plan_how_to_save);
        }
        let preview = |Line(line): &Line| {
            let mut game = self.of.game.clone();
            let routes: Vec<_> = line
                .iter()
                .map_while(|squares| Some(game.play(squares).ok()?.to_string()))
                .collect();
            let whole = routes.join(" ");
            Text::code(
                whole.get(..PREVIEW).map_or_else(|| whole.clone(), |start| format!("{start}…")),
            )
        };
        Text::lines([say!(cx.language, plans_saved)].into_iter().chain(plans.iter().map(preview)))
    }

    fn actions(&self, cx: &Context) -> Vec<Button> {
        let (language, game, revision) = (cx.language, self.of.id, self.of.revision);
        let mut buttons = Vec::new();
        if let Some((_, shorter)) = self.line.split_last() {
            buttons.push(Button::new(
                self.control(shorter, Vec::new()),
                say!(language, button_step_back),
            ));
        }
        buttons.push(Button::new(GameControl::Board { game }, say!(language, button_back_to_game)));
        let Some(colour) = self.planner() else { return buttons };
        if let (now, [_, ..]) = self.split(colour) {
            let label = if now.is_some() {
                say!(language, button_play_and_save)
            } else {
                say!(language, button_save_plan)
            };
            buttons.push(
                Button::new(
                    GameControl::KeepPlan { game, revision, line: self.line.clone() },
                    label,
                )
                .styled(Style::Accept),
            );
        }
        if !self.of.plans.is_empty() {
            buttons.push(
                Button::new(GameControl::DropPlans { game }, say!(language, button_drop_plans))
                    .styled(Style::Decline),
            );
        }
        buttons
    }
}
