//! A line that is being tried, and its message.

use crate::{
    bot::{
        Button, Context, Halt, Message, Style,
        control::Control,
        field::{Field, ordered_moves},
        game::{Match, find},
        picker,
    },
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Game, Route, Square},
    store::records::Line,
    text::{Text, describe, say},
};

/// The line lives in its buttons' ids. This many digits and dots leave room for the longest path.
const LONGEST_LINE: usize = 36;
/// A saved line is listed up to this many characters.
const PREVIEW: usize = 80;

/// A game, and a line that is being tried in it.
pub struct Trial {
    pub of: Match,
    /// The place of each move among its position's legal ones.
    pub line: Vec<u16>,
    pub ahead: Game,
}

impl Trial {
    pub fn new(cx: &Context, of: Match, line: Vec<u16>) -> Result<Self, Halt> {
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

    pub fn extend(&mut self, route: &Route) {
        let number =
            ordered_moves(&self.ahead).iter().position(|&candidate| candidate == route.as_move());
        if let Some(number) = number
            && self.ahead.play(route.squares()).is_ok()
        {
            self.line.push(number as u16);
        }
    }

    /// The move of `colour` that the line begins with, if it does, and the whole pairs after it.
    pub fn split(&self, colour: Colour) -> (Option<&Route>, &[Route]) {
        let routes = &self.ahead.routes()[self.of.plies()..];
        let (now, rest) = match routes.split_first() {
            Some((first, rest)) if self.of.turn() == colour => (Some(first), rest),
            _ => (None, routes),
        };
        (now, &rest[..rest.len() / 2 * 2])
    }

    pub fn control(&self, line: &[u16], path: Vec<Square>) -> Control {
        Control::Plan {
            game: self.of.record.id,
            revision: self.of.record.revision,
            line: line.to_vec(),
            path,
        }
    }

    pub fn bare_scene(&self, cx: &Context) -> Scene {
        Scene::new(*self.ahead.position())
            .seen_by(self.of.colour_of_caller(cx).unwrap_or(Colour::White))
    }

    pub fn message(&self, cx: &Context) -> Message {
        let (language, position) = (cx.language, self.ahead.position());
        let (next, pieces) = if self.ahead.outcome().is_some() {
            (say!(language, plan_ends_game), Vec::new())
        } else if self.line.write().len() >= LONGEST_LINE {
            (say!(language, plan_is_full), Vec::new())
        } else {
            let control = |path| self.control(&self.line, path);
            (
                say!(language, plan_pick, colour = position.turn()),
                picker::first_buttons(language, position, self.ahead.rules(), control),
            )
        };
        let mut scene = self.bare_scene(cx);
        scene.traces.extend(
            self.ahead
                .history()
                .next_back()
                .map(|(before, route)| Trace::new(TraceKind::Played, before, route)),
        );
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
        buttons.push(Button::new(Control::Board { game }, say!(language, button_back_to_game)));
        let Some(colour) = self.planner(cx) else { return buttons };
        if let (now, [_, ..]) = self.split(colour) {
            let label = if now.is_some() {
                say!(language, button_play_and_save)
            } else {
                say!(language, button_save_plan)
            };
            buttons.push(
                Button::new(Control::KeepPlan { game, revision, line: self.line.clone() }, label)
                    .styled(Style::Accept),
            );
        }
        if !self.of.record.sides[colour].plans.is_empty() {
            buttons.push(
                Button::new(Control::DropPlans { game }, say!(language, button_drop_plans))
                    .styled(Style::Decline),
            );
        }
        buttons
    }
}
