//! Reads a tapped or typed move, and asks for the rest of one that is only begun. Games, plans,
//! lessons, puzzles and analysis boards all take their moves through [`read`].

use std::{cmp::Ordering, fmt::Display};

use super::{Context, typed};
use crate::{
    chat::protocol::{Button, Message, Style},
    model::Language,
    notation::{self, MoveError, Pick},
    render::{Mark, Scene, Trace, TraceKind},
    rules::{Position, Route, RuleSet, Square, Squares},
    text::{Text, say},
};

/// The squares that a player has given for a move.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A piece and its landing squares so far.
    Tapped(&'a [Square]),
    /// A whole move in any notation, or one square, which picks its piece.
    Typed(&'a [Square]),
}

pub enum Picked {
    Partly(PartialMove),
    Whole(Route),
    /// What was typed is not one legal move.
    Illegal(MoveError),
    /// What was tapped begins no legal move.
    Nothing,
}

/// A move that goes on from `path` with one of the `next` squares.
pub struct PartialMove {
    rules: RuleSet,
    path: Vec<Square>,
    next: Squares,
}

impl<'a> Input<'a> {
    pub fn squares(self) -> &'a [Square] {
        let (Self::Tapped(squares) | Self::Typed(squares)) = self;
        squares
    }
}

/// The next choice. It has at most 16 buttons.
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

/// Jumps that leave no choice are made for the player.
pub fn read(position: &Position, rules: RuleSet, input: Input) -> Picked {
    let pick = match input {
        Input::Tapped(path) | Input::Typed(path @ [_]) => notation::pick(position, rules, path),
        Input::Typed(_) => Pick::Nothing,
    };
    match (pick, input) {
        (Pick::Choose { path, next }, _) => Picked::Partly(PartialMove { rules, path, next }),
        (Pick::Done(route), _) => Picked::Whole(route),
        (Pick::Nothing, Input::Tapped(_)) => Picked::Nothing,
        (Pick::Nothing, Input::Typed(squares)) => {
            let ending_there = typed::ending_on(position, rules, squares);
            if ending_there.len() > 1 {
                return Picked::Illegal(MoveError::Ambiguous(ending_there));
            }
            notation::resolve(position, rules, squares).map_or_else(Picked::Illegal, Picked::Whole)
        }
    }
}

/// Like [`read`], but the player taps every jump, even a forced one.
pub fn read_jump_by_jump(position: &Position, rules: RuleSet, input: Input) -> Picked {
    let picked = read(position, rules, input);
    let forced = match (&picked, input) {
        (Picked::Partly(longer), Input::Tapped(path)) => longer.path.get(path.len()),
        (Picked::Whole(route), Input::Tapped(path)) => route.squares().get(path.len()),
        _ => None,
    };
    let Some(&next) = forced else { return picked };
    Picked::Partly(PartialMove { rules, path: input.squares().to_vec(), next: Squares::of(next) })
}

impl PartialMove {
    /// Asks for the next square on the scene's position. `control` gives the id of a longer path.
    pub fn prompt<C: Display>(
        self,
        language: Language,
        mut scene: Scene,
        control: impl Fn(Vec<Square>) -> C,
    ) -> Prompt {
        let (Self { rules, path, next }, position) = (self, scene.position);
        let button = |square: Square| {
            let label = match path.last() {
                None => piece_label(&position, square),
                Some(&from) => {
                    let sign = if position.must_capture() { "×" } else { "" };
                    format!("{}{sign} {square}", arrow(&scene, from, square))
                }
            };
            Button::new(control([&path[..], &[square]].concat()), label)
        };
        let buttons = as_drawn(&scene, next).into_iter().map(button).collect();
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
        Prompt { text, scene, buttons }
    }
}

/// A button for each piece that can move, from left to right as the mover sees them. One that has a
/// single move names it, and makes it in one tap.
pub fn first_buttons<C: Display>(
    position: &Position,
    rules: RuleSet,
    control: impl Fn(Vec<Square>) -> C,
) -> Vec<Button> {
    let moves = position.legal_moves(rules);
    let button = |square: Square| {
        let mut own = moves.iter().filter(|it| it.from() == square);
        let only = own.next().filter(|_| own.next().is_none());
        match only.and_then(|&only| position.route_of(rules, only)) {
            Some(route) => Button::new(control(route.squares().to_vec()), &route)
                .styled(if moves.len() == 1 { Style::Primary } else { Style::Plain }),
            None => Button::new(control(vec![square]), piece_label(position, square)),
        }
    };
    let scene = Scene::new(*position).seen_by(position.turn());
    as_drawn(&scene, moves.iter().map(|it| it.from()).collect()).into_iter().map(button).collect()
}

/// The same for an exercise, where no button may give a move away.
pub fn piece_buttons<C: Display>(
    language: Language,
    position: &Position,
    rules: RuleSet,
    control: impl Fn(Vec<Square>) -> C,
) -> Vec<Button> {
    let Picked::Partly(start) = read(position, rules, Input::Tapped(&[])) else {
        return Vec::new();
    };
    start.prompt(language, Scene::new(*position).seen_by(position.turn()), control).buttons
}

/// A piece's square, and a crown if it is a king.
pub fn piece_label(position: &Position, square: Square) -> String {
    if position.kings().contains(square) { format!("♛ {square}") } else { square.to_string() }
}

/// The squares from left to right in the picture, and within a file from the top.
pub fn as_drawn(scene: &Scene, squares: Squares) -> Vec<Square> {
    let mut squares: Vec<_> = squares.into_iter().collect();
    squares.sort_by_key(|&square| scene.place(square));
    squares
}

/// The way from one square to another in the picture.
fn arrow(scene: &Scene, from: Square, to: Square) -> char {
    let (from, to) = (scene.place(from), scene.place(to));
    match to.0.cmp(&from.0) {
        Ordering::Less => '←',
        Ordering::Greater => '→',
        Ordering::Equal if to.1 < from.1 => '↑',
        Ordering::Equal => '↓',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        notation::{Fen, squares_in},
        rules::Colour,
    };

    fn labels(fen: &str, bottom: Colour, path: &str) -> Vec<String> {
        let scene = Scene::new(fen.parse::<Fen>().unwrap().0).seen_by(bottom);
        let path = squares_in(path);
        match read_jump_by_jump(&scene.position, RuleSet::Plyyard, Input::Tapped(&path)) {
            Picked::Partly(partial) => {
                let buttons = partial.prompt(Language::English, scene, |_| "").buttons;
                buttons.into_iter().map(|it| it.label).collect()
            }
            Picked::Whole(route) => vec![route.to_string()],
            Picked::Illegal(_) | Picked::Nothing => Vec::new(),
        }
    }

    #[test]
    fn buttons_stand_and_point_as_the_board_is_drawn() {
        let fen = "W:We3,Kb1:Ba7";
        assert_eq!(labels(fen, Colour::White, ""), ["♛ b1", "e3"]);
        assert_eq!(labels(fen, Colour::Black, ""), ["e3", "♛ b1"]);
        assert_eq!(labels(fen, Colour::White, "e3"), ["← d3", "↑ e4", "→ f3"]);
        assert_eq!(labels(fen, Colour::Black, "e3"), ["← f3", "↓ e4", "→ d3"]);
    }

    #[test]
    fn a_piece_with_a_single_move_has_a_button_that_makes_it() {
        let position = "W:Wa3,b3,Kh1:Ba7".parse::<Fen>().unwrap().0;
        let buttons = first_buttons(&position, RuleSet::Plyyard, |path| path.len());
        let shown: Vec<_> = buttons.iter().map(|it| (&*it.label, &*it.id)).collect();
        assert_eq!(shown, [("a3-a4", "2"), ("b3", "1"), ("♛ h1", "1")]);
    }

    #[test]
    fn jump_by_jump_even_a_forced_jump_is_left_to_the_player() {
        let steps = ["c2", "c2 c4", "c2 c4 e4", "c2 c4 e4 e6"]
            .map(|path| labels("W:Wc2:Bc3,d4,e5,h7", Colour::White, path).concat());
        assert_eq!(steps, ["↑× c4", "→× e4", "↑× e6", "c2xc4xe4xe6"]);
    }
}
