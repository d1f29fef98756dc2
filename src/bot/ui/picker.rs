//! Picking a move by taps. Games, plans, lessons and puzzles share it.

use std::fmt::Display;

use super::Context;
use crate::{
    bot::protocol::{Button, Message, Style},
    model::Language,
    notation::{self, Pick},
    render::{Mark, Scene, Trace, TraceKind},
    rules::{Position, Route, RuleSet, Square},
    text::{Text, say},
};

pub enum Picked {
    Partly(Box<Prompt>),
    Whole(Route),
    /// The path begins no legal move.
    Nothing,
}

/// The next choice.  It has at most 16 buttons.
pub struct Prompt {
    pub text: Text,
    pub scene: Scene,
    pub buttons: Vec<Button>,
}

impl Prompt {
    /// `cancel` is the control that drops the half-picked move.
    pub fn message(self, cx: &Context, cancel: impl Display) -> Message {
        let message = cx.message(self.text).with_picture(cx.picture(self.scene));
        message.with_buttons(self.buttons).with_buttons([cancel_button(cx.language, cancel)])
    }
}

pub fn cancel_button(language: Language, control: impl Display) -> Button {
    Button::new(control, say!(language, button_cancel)).styled(Style::Decline)
}

/// Goes on from `path` in the scene's position. `control` gives the id of a longer path.
pub fn advance<C: Display>(
    language: Language,
    mut scene: Scene,
    rules: RuleSet,
    path: &[Square],
    control: impl Fn(Vec<Square>) -> C,
) -> Picked {
    let position = scene.position;
    let (path, next) = match notation::pick(&position, rules, path) {
        Pick::Choose { path, next } => (path, next),
        Pick::Done(route) => return Picked::Whole(route),
        Pick::Nothing => return Picked::Nothing,
    };
    let button = |square: Square| {
        let label = match path.last() {
            None => square.to_string(),
            Some(_) if position.must_capture() => format!("× {square}"),
            Some(_) => format!("→ {square}"),
        };
        Button::new(control([&path[..], &[square]].concat()), label)
    };
    let mut targets: Vec<_> = next.into_iter().collect();
    targets.sort_by_key(|square| (square.file(), square.rank()));
    let buttons = targets.into_iter().map(button).collect();
    let text = match (path.first(), Route::walk(&position, rules, &path)) {
        (None, _) => say!(language, pick_piece),
        (Some(&square), None) => say!(language, pick_target, square),
        (Some(_), Some(so_far)) => {
            scene = scene.with_trace(Trace::new(TraceKind::Proposed, &position, &so_far));
            say!(language, pick_next_jump, route = &so_far)
        }
    };
    if let Some(&from) = path.first() {
        scene = scene.with_marks(Mark::Selected, [from]).with_marks(Mark::Target, next);
    }
    Picked::Partly(Box::new(Prompt { text, scene, buttons }))
}

/// A button for each piece that can move, or one for the whole move where there is only one.
pub fn first_buttons<C: Display>(
    language: Language,
    position: &Position,
    rules: RuleSet,
    control: impl Fn(Vec<Square>) -> C,
) -> Vec<Button> {
    if let [only] = *position.legal_moves(rules)
        && let Some(route) = position.route_of(rules, only)
    {
        return vec![Button::new(control(route.squares().to_vec()), &route).styled(Style::Primary)];
    }
    match advance(language, Scene::new(*position), rules, &[], control) {
        Picked::Partly(prompt) => prompt.buttons,
        Picked::Whole(_) | Picked::Nothing => Vec::new(),
    }
}
