//! `/plan`: trying lines without the engine, and keeping them as conditional moves.

use crate::{
    bot::{
        controls::{Field, GameControl, ordered_moves},
        game::Match,
        game_ui::find,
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
    rules::{Colour, Game, Move, Route, Square},
    store::records::Line,
    text::{Text, describe, say},
};

const MOST_PLANS: usize = 10;
/// The line lives in its buttons' ids, beside this much for the tag, the game and the longest path.
const REST_OF_ID: usize = 64;
/// A saved line is listed up to this many characters.
const PREVIEW: usize = 80;

pub fn open(cx: &mut Context, current: Match) -> Handled {
    let trial = Trial::new(cx, current, Vec::new())?;
    Ok(Output::Private(trial.message(cx)))
}

pub fn step(
    cx: &mut Context,
    id: GameId,
    revision: u32,
    line: Vec<u16>,
    path: &[Square],
) -> Handled {
    let mut trial = Trial::new(cx, find::at_revision(cx, id, revision)?, line)?;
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
    let trial =
        find::at_revision(cx, id, revision).and_then(|current| Trial::new(cx, current, line));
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
    let trial = Trial::new(cx, find::at_revision(cx, id, revision)?, line)?;
    let colour = trial.of.seat(cx)?;
    cx.check_not_barred_from(&trial.of.record)?;
    let (now, conditional) = trial.split(colour);
    let now = now.cloned();
    let new = Line::of(conditional);
    let mut current = trial.of;
    current.check_in(cx.txn, colour)?;
    let plans = &mut current.record.sides[colour].plans;
    if let Some(route) = now {
        *plans = vec![new];
        current.seat_to_move(cx)?;
        return current.play_and_publish(cx, &route);
    }
    let moves = |line: &Line| replay(&current.game, line);
    plans.retain(|old| goes_with(&moves(old), &moves(&new)));
    if !plans.iter().any(|old| moves(old).starts_with(&moves(&new))) {
        plans.push(new);
    }
    if plans.len() > MOST_PLANS {
        return Err(cx.refuse(say!(cx.language, limit_plans, most = MOST_PLANS)));
    }
    save_and_show(cx, current, say!(cx.language, plan_saved))
}

pub fn drop_all(cx: &mut Context, id: GameId) -> Handled {
    let mut current = find::by_id(cx, id)?;
    let colour = current.seat(cx)?;
    current.record.sides[colour].plans.clear();
    save_and_show(cx, current, say!(cx.language, plans_dropped))
}

fn save_and_show(cx: &mut Context, current: Match, done: Text) -> Handled {
    cx.txn.save_game(&current.record)?;
    Ok(Output::Private(Trial::new(cx, current, Vec::new())?.message(cx).under(done)))
}

fn replay(game: &Game, Line(line): &Line) -> Vec<Move> {
    let mut game = game.clone();
    line.iter().map_while(|squares| Some(game.play(squares).ok()?.as_move())).collect()
}

/// Whether an old line can stay beside a new one: it parts from it at a move of the opponent's,
/// or goes further.
fn goes_with(old: &[Move], new: &[Move]) -> bool {
    old.iter()
        .zip(new)
        .position(|(old, new)| old != new)
        .map_or(old.len() >= new.len(), |ply| ply % 2 == 0)
}

/// A game, and a line that is being tried in it.
struct Trial {
    of: Match,
    /// The place of each move among its position's legal ones.
    line: Vec<u16>,
    ahead: Game,
}

impl Trial {
    fn new(cx: &Context, of: Match, line: Vec<u16>) -> Result<Self, Halt> {
        let mut ahead = of.game.clone();
        for &number in &line {
            let chosen = ordered_moves(&ahead).get(usize::from(number)).copied();
            let route = chosen.and_then(|chosen| ahead.position().route_of(ahead.rules(), chosen));
            route
                .and_then(|route| ahead.play(route.squares()).ok())
                .ok_or_else(|| find::moved_on(cx, &of))?;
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
            game: self.of.record.id,
            revision: self.of.record.revision,
            line: line.to_vec(),
            path,
        }
    }

    fn bare_scene(&self, cx: &Context) -> Scene {
        self.framed(cx, Scene::new(*self.ahead.position()))
    }

    fn framed(&self, cx: &Context, scene: Scene) -> Scene {
        scene
            .seen_by(self.of.bottom_for(cx))
            .with_caption(self.of.caption(cx.language, &self.ahead))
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
            say!(language, plan_heading, game = self.of.record.id),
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
    fn planner(&self, cx: &Context) -> Option<Colour> {
        self.of.seat(cx).ok().filter(|_| !self.of.is_against_ai())
    }

    fn saved(&self, cx: &Context) -> Text {
        let Some(colour) = self.planner(cx) else { return Text::default() };
        let plans = &self.of.record.sides[colour].plans;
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
        let (language, game, revision) = (cx.language, self.of.record.id, self.of.record.revision);
        let mut buttons = Vec::new();
        if let Some((_, shorter)) = self.line.split_last() {
            buttons.push(Button::new(
                self.control(shorter, Vec::new()),
                say!(language, button_step_back),
            ));
        }
        buttons.push(Button::new(GameControl::Board { game }, say!(language, button_back_to_game)));
        let Some(colour) = self.planner(cx) else { return buttons };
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
        if !self.of.record.sides[colour].plans.is_empty() {
            buttons.push(
                Button::new(GameControl::DropPlans { game }, say!(language, button_drop_plans))
                    .styled(Style::Decline),
            );
        }
        buttons
    }
}
