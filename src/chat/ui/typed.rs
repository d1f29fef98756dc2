//! What games, plans, lessons and puzzles share in taking a typed move.

use super::{Context, HandlerError};
use crate::{
    chat::{
        controls::RulebookControl,
        protocol::{Action, Button, Suggestion},
    },
    learn::rulebook::RulePage,
    model::Language,
    notation::{self, MoveError, Refusal, Unread},
    rules::{Game, Position, Route, RuleSet, Square},
    text::{Text, refusal, say},
    wording,
};

/// No move has more: a start, sixteen victims and an end. One more keeps a longer list wrong.
const MOST_SQUARES: usize = 19;

/// What is said to squares that are not one legal move.
pub struct Objection {
    pub why: Text,
    /// The moves that they may stand for or begin, or else all legal ones.
    pub routes: Vec<Route>,
    /// Leads to the page of the rule that they break.
    pub rule: Option<Button>,
}

/// The squares in a text, few enough to fit a control's id.
pub fn squares(text: &str) -> Vec<Square> {
    notation::squares_in(text).into_iter().take(MOST_SQUARES).collect()
}

/// In `/move`, an empty square on which just one legal move ends stands for that move. In a plain
/// message it does not, since people also name squares in passing.
pub fn completed(
    cx: &Context,
    position: &Position,
    rules: RuleSet,
    squares: &[Square],
) -> Vec<Square> {
    match &ending_on(position, rules, squares)[..] {
        [only] if !matches!(cx.request.action, Action::Say { .. }) => only.squares().to_vec(),
        _ => squares.to_vec(),
    }
}

/// The legal moves that end on a square, if `squares` is just that one and it is empty.
pub fn ending_on(position: &Position, rules: RuleSet, squares: &[Square]) -> Vec<Route> {
    match *squares {
        [end] if position.piece_at(end).is_none() => {
            let routes = position.legal_routes(rules).into_iter();
            routes.filter(|route| route.squares().ends_with(&[end])).collect()
        }
        _ => Vec::new(),
    }
}

/// The squares as a text that reads as they do.
pub fn spell(squares: &[Square]) -> String {
    squares.iter().take(MOST_SQUARES).map(Square::to_string).collect::<Vec<_>>().join("-")
}

pub fn check_length(cx: &Context, text: &str) -> Result<(), HandlerError> {
    if text.chars().count() > notation::MAX_MOVE_CHARS {
        let too_long = Refusal::Unreadable { cause: Unread::TooLong };
        return Err(cx.refuse(refusal::explain(cx.language, &too_long)));
    }
    Ok(())
}

/// The legal moves that runs of these squares stand for, as in "is a3-a4 better than b3-b4?".
pub fn moves_among(position: &Position, rules: RuleSet, squares: &[Square]) -> Vec<Route> {
    let (mut rest, mut routes) = (&squares[..squares.len().min(MOST_SQUARES)], Vec::new());
    while rest.len() >= 2 {
        let longest = (2..=rest.len()).rev().find_map(|length| {
            Some((length, notation::resolve(position, rules, &rest[..length]).ok()?))
        });
        let (length, route) = longest.unzip();
        routes.extend(route.filter(|route| !routes.contains(route)));
        rest = &rest[length.unwrap_or(1)..];
    }
    routes
}

pub fn objection(
    language: Language,
    game: &Game,
    squares: &[Square],
    error: MoveError,
) -> Objection {
    let (position, rules) = (game.position(), game.rules());
    let why = wording::illegal_move(language, position, &error);
    let refusal = match error {
        MoveError::Ambiguous(routes) => return Objection { why, routes, rule: None },
        MoveError::Refused(refusal) => refusal,
    };
    let begun = if matches!(refusal, Refusal::MustContinue { .. }) { squares } else { &[] };
    let rule = Some(rule_button(language, RulePage::of_refusal(&refusal), rules));
    Objection { why, routes: notation::begun_by(position, rules, begun), rule }
}

/// A button to a page of the rules.
pub fn rule_button(language: Language, page: &RulePage, rules: RuleSet) -> Button {
    let label = say!(language, rulebook_button_open, title = page.title.say(language));
    Button::new(RulebookControl::OpenPage { page: page.name.into(), rules }, label)
}

/// The legal moves that a text begins or stands for.
pub fn suggestions(position: &Position, rules: RuleSet, text: &str) -> Vec<Suggestion> {
    let text = text.to_lowercase();
    let squares = squares(&text);
    let mut routes = notation::begun_by(position, rules, &squares);
    if routes.is_empty() {
        routes = match notation::resolve(position, rules, &squares) {
            Ok(route) => vec![route],
            Err(MoveError::Ambiguous(routes)) => routes,
            Err(MoveError::Refused(_)) => ending_on(position, rules, &squares),
        };
    }
    let mut routes: Vec<_> = routes.iter().map(Route::to_string).collect();
    // A file typed without its rank narrows the list too.
    if routes.iter().any(|route| route.starts_with(&text)) {
        routes.retain(|route| route.starts_with(&text));
    }
    routes.into_iter().map(|route| Suggestion { label: route.clone(), value: route }).collect()
}
