//! `/plan`: trying lines without the engine, and keeping them as conditional moves.

use crate::{
    bot::{
        controls::{Field, GameControl, ordered_moves},
        game_ui::{bottom_for, publish},
        protocol::{Button, Message, RepliedTo, Style},
        ui::{
            Context, Halt, Handled, Output,
            picker::{self, Picked},
            typed,
        },
    },
    model::GameId,
    notation,
    render::Scene,
    rules::{Colour, Game, Route, Square},
    service::{Action, GameView, Refusal, games, plans},
    store::records::Line,
    text::{Text, describe, say},
    wording::Names,
};

/// The line lives in its buttons' ids, beside this much for the tag, the game and the longest path.
const REST_OF_ID: usize = 64;
/// A saved line is listed up to this many characters.
const PREVIEW: usize = 80;

pub fn open(cx: &mut Context, current: GameView) -> Handled {
    let trial = Trial::new(current, Vec::new())?;
    Ok(Output::Private(trial.message(cx)))
}

pub fn step(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    line: Vec<u16>,
    path: &[Square],
) -> Handled {
    let mut trial = Trial::new(games::view_at(cx, id, revision)?, line)?;
    if !path.is_empty() {
        let control = |path| trial.control(&trial.line, path);
        match picker::advance(cx.language, trial.bare_scene(cx), trial.ahead.rules(), path, control)
        {
            Picked::Partly(prompt) => {
                return Ok(Output::Private(prompt.message(cx, control(Vec::new()))));
            }
            Picked::Whole(route) => trial.extend(&route),
            Picked::Nothing => {}
        }
    }
    Ok(Output::Private(trial.message(cx)))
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
    let (squares, language) = (notation::squares_in(text), cx.language);
    if squares.len() == 1 {
        return Some(step(cx, id, revision, line, &squares));
    }
    let trial = games::view_at(cx, id, revision)
        .map_err(Halt::from)
        .and_then(|current| Trial::new(current, line));
    Some(trial.map(|mut trial| {
        let why_not = match notation::read_move(trial.ahead.position(), trial.ahead.rules(), text) {
            Ok(route) => {
                trial.extend(&route);
                Text::default()
            }
            Err(error) => typed::objection(language, &trial.ahead, &squares, error).why,
        };
        Output::Private(trial.message(cx).under(why_not))
    }))
}

/// Saves the line. If it begins with the caller's move, that one is played now.
pub fn keep(cx: &mut Context, id: GameId, revision: u32, line: Vec<u16>) -> Handled {
    let trial = Trial::new(games::view_at(cx, id, revision)?, line)?;
    match trial.split(trial.of.seat()?) {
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
    Ok(Output::Private(Trial::new(game, Vec::new())?.message(cx).under(done)))
}

/// A game, and a line that is being tried in it.
struct Trial {
    of: GameView,
    /// The place of each move among its position's legal ones.
    line: Vec<u16>,
    ahead: Game,
}

impl Trial {
    fn new(of: GameView, line: Vec<u16>) -> Result<Self, Halt> {
        let mut ahead = of.game.clone();
        for &number in &line {
            let chosen = ordered_moves(&ahead).get(usize::from(number)).copied();
            let route = chosen.and_then(|chosen| ahead.position().route_of(ahead.rules(), chosen));
            route
                .and_then(|route| ahead.play(route.squares()).ok())
                .ok_or(Refusal::MovedOn(of.id))?;
        }
        Ok(Self { of, line, ahead })
    }

    fn extend(&mut self, route: &Route) {
        let number =
            ordered_moves(&self.ahead).iter().position(|&candidate| candidate == route.as_move());
        if let Some(number) = number
            && self.ahead.play(route.squares()).is_ok()
        {
            self.line.push(number as u16);
        }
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

    fn bare_scene(&self, cx: &Context) -> Scene {
        self.framed(cx, Scene::new(*self.ahead.position()))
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
                picker::first_buttons(language, position, self.ahead.rules(), control),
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
