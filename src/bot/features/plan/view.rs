//! A line that is being tried, as a message.

use super::Trial;
use crate::{
    bot::{Button, Context, Message, Style, control::Control, field::Field, picker},
    render::Scene,
    rules::Colour,
    store::records::Line,
    text::{Text, describe, say},
};

/// The line lives in its buttons' ids. This many digits and dots leave room for the longest path.
const LONGEST_LINE: usize = 36;
/// A saved line is listed up to this many characters.
const PREVIEW: usize = 80;

impl Trial {
    pub fn bare_scene(&self, cx: &Context) -> Scene {
        Scene::new(*self.ahead.position()).seen_by(self.viewer(cx))
    }

    fn viewer(&self, cx: &Context) -> Colour {
        self.of.colour_of_caller(cx).unwrap_or(Colour::White)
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
        let scene = Scene::of_game(&self.ahead).seen_by(self.viewer(cx));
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
