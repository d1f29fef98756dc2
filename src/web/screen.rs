//! What the page is to show. `assets/web/protocol.d.ts` explains each field.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde::{Serialize, Serializer};

use super::action::Action;
use crate::{
    model::Language,
    notation::Fen,
    rules::{Colour, Game, Kind, Piece, Position, Route, RuleSet, Square},
    text::{Span, Text, describe},
};

/// The page animates up to this many moves that it has not shown yet.
const RECENT_MOVES: usize = 3;
/// A position can have hundreds of thousands of routes.
const MOST_DETOURS_TRIED: usize = 200;
/// A longer capture can have thousands of routes, and is offered only as it is written.
const MOST_VICTIMS_WITH_DETOURS: usize = 7;

#[derive(Serialize)]
pub struct Screen {
    pub route: String,
    pub title: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub board: Option<Board>,
    pub panel: Vec<Block>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub key: String,
    fen: String,
    pieces: String,
    pub bottom: Side,
    ply: usize,
    recent: Vec<Move>,
    pub announcement: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub premove: Option<Premove>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Seats>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub is_editable: bool,
    pub arrows: Vec<Arrow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub gauge: Option<f32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cue: Option<Cue>,
    #[serde(skip)]
    pub position: Position,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Side {
    White,
    Black,
}

#[derive(Serialize)]
pub struct Turn {
    colour: Side,
    legal: Vec<Move>,
    action: Action,
}

#[derive(Serialize)]
pub struct Premove {
    colour: Side,
    likely: Vec<Move>,
}

#[derive(Serialize)]
struct Move {
    squares: Squares,
    victims: Squares,
    crowns: bool,
}

#[derive(Clone)]
pub struct Squares(pub Vec<Square>);

#[derive(Serialize)]
pub struct Seats {
    pub white: Seat,
    pub black: Seat,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Seat {
    pub name: String,
    pub is_to_move: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clock: Option<Clock>,
}

/// In milliseconds.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Clock {
    pub left: u128,
    pub starts_in: Option<u128>,
}

#[derive(Clone, Serialize)]
pub struct Arrow {
    pub squares: Squares,
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum ArrowKind {
    Good,
    Other,
    Bad,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Cue {
    End,
    Right,
    Wrong,
    Offer,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Block {
    Heading {
        text: String,
    },
    Text {
        text: RichText,
        tone: Tone,
    },
    Buttons {
        buttons: Vec<Button>,
    },
    List {
        items: Vec<Item>,
    },
    Openings {
        moves: Vec<OpeningRow>,
    },
    Table {
        columns: Vec<String>,
        rows: Vec<Vec<String>>,
    },
    Form {
        fields: Vec<Field>,
        submit: Button,
    },
    Share {
        label: String,
        url: String,
    },
    Moves {
        moves: Vec<String>,
        black_begins: bool,
        base: String,
        ply: usize,
        marks: BTreeMap<usize, String>,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        noted: Vec<usize>,
    },
    Graph {
        label: String,
        values: Vec<f32>,
    },
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Tone {
    Plain,
    Status,
    Quiet,
    Good,
    Bad,
}

#[derive(Serialize)]
pub struct Link {
    pub label: String,
    pub route: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Item {
    #[serde(flatten)]
    pub link: Link,
    pub detail: RichText,
    pub is_urgent: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pieces: Option<String>,
    pub bottom: Side,
}

#[derive(Serialize)]
pub struct OpeningRow {
    #[serde(flatten)]
    pub link: Link,
    pub score: Option<String>,
    pub results: [u32; 3],
    pub description: String,
}

#[derive(Clone, Serialize)]
pub struct Button {
    label: String,
    style: Style,
    #[serde(flatten)]
    effect: Effect,
    #[serde(skip_serializing_if = "Option::is_none")]
    question: Option<RichText>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
enum Effect {
    Route(String),
    Action(Action),
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Style {
    Plain,
    Primary,
    Accept,
    Danger,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Field {
    name: &'static str,
    label: String,
    value: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    choices: Vec<Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_length: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_bytes: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    subject: Option<String>,
}

#[derive(Serialize)]
struct Choice {
    value: String,
    label: String,
}

#[derive(Clone)]
pub struct RichText(pub Text);

impl Board {
    /// The position at the end of `game`, on which nothing can be moved yet.
    pub fn new(key: String, language: Language, game: &Game, bottom: Colour) -> Self {
        let (position, routes) = (*game.position(), game.routes());
        Self {
            key,
            fen: Fen(position).to_string(),
            pieces: pieces(&position),
            bottom: bottom.into(),
            ply: routes.len(),
            recent: routes[routes.len().saturating_sub(RECENT_MOVES)..]
                .iter()
                .map(Move::of)
                .collect(),
            announcement: if routes.is_empty() {
                describe::position(language, &position).to_string()
            } else {
                String::new()
            },
            turn: None,
            premove: None,
            seats: None,
            is_editable: false,
            arrows: Vec::new(),
            gauge: None,
            cue: None,
            position,
        }
    }

    /// Lets the visitor move, and has the move sent with `action`.
    pub fn offer_moves(&mut self, rules: RuleSet, action: Action) {
        let legal = every_way(&self.position, rules);
        self.turn = Some(Turn { colour: self.position.turn().into(), legal, action });
    }

    /// Lets the side that is waiting choose its next move already.
    pub fn offer_premove(&mut self, rules: RuleSet) {
        let likely = self.position.passed().legal_routes(rules).iter().map(Move::of).collect();
        self.premove = Some(Premove { colour: (!self.position.turn()).into(), likely });
    }
}

/// Each legal move, and as many other ways to the same results as a short search finds. A king can
/// often land on several squares between two jumps, and any of them may be tapped.
fn every_way(position: &Position, rules: RuleSet) -> Vec<Move> {
    let mut ways: Vec<_> = position.legal_routes(rules).iter().map(Move::of).collect();
    let (mut tried, mut next) = (FxHashSet::default(), 0);
    while let Some(way) = ways.get(next).filter(|_| tried.len() < MOST_DETOURS_TRIED) {
        if way.victims.0.len() > MOST_VICTIMS_WITH_DETOURS || ways.len() > MOST_DETOURS_TRIED {
            break;
        }
        let squares = way.squares.0.clone();
        for hop in 1..squares.len() - 1 {
            let from = squares[hop - 1];
            let in_line = |line| [Square::new(line, from.rank()), Square::new(from.file(), line)];
            for landing in (0..8).flat_map(in_line).flatten() {
                let begun = [&squares[..hop], &[landing]].concat();
                if ways.iter().any(|it| it.squares.0.starts_with(&begun))
                    || !tried.insert(begun.clone())
                {
                    continue;
                }
                // A route is written with each landing right behind its victim, whichever was meant.
                ways.extend(position.completions(rules, &begun).iter().map(|route| {
                    let rest = route.squares().iter().skip(begun.len());
                    Move {
                        squares: Squares(begun.iter().chain(rest).copied().collect()),
                        ..Move::of(route)
                    }
                }));
            }
        }
        next += 1;
    }
    ways
}

/// A letter for each square, from a1 to h8.
pub fn pieces(position: &Position) -> String {
    let mut letters = ['.'; 64];
    for (square, piece) in position.pieces() {
        let letter = if piece.colour == Colour::White { 'w' } else { 'b' };
        letters[usize::from(square.rank() * 8 + square.file())] =
            if piece.kind == Kind::King { letter.to_ascii_uppercase() } else { letter };
    }
    letters.iter().collect()
}

/// The reverse of [`pieces`]. Any other letter is an empty square.
pub fn read_pieces(letters: &str) -> impl Iterator<Item = (Square, Piece)> {
    (0..64).zip(letters.chars()).filter_map(|(index, letter)| {
        let colour = match letter {
            'w' | 'W' => Colour::White,
            'b' | 'B' => Colour::Black,
            _ => return None,
        };
        let kind = if letter.is_uppercase() { Kind::King } else { Kind::Man };
        Some((Square::new(index % 8, index / 8)?, Piece { colour, kind }))
    })
}

impl Arrow {
    pub fn along(route: Option<&Route>, kind: ArrowKind) -> Option<Self> {
        Some(Self { squares: Squares(route?.squares().to_vec()), kind })
    }
}

impl Move {
    fn of(route: &Route) -> Self {
        Self {
            squares: Squares(route.squares().to_vec()),
            victims: Squares(route.victims().to_vec()),
            crowns: route.as_move().crowns(),
        }
    }
}

impl Block {
    pub fn heading(text: &Text) -> Self {
        Self::Heading { text: text.to_string() }
    }

    pub fn text(text: Text, tone: Tone) -> Self {
        Self::Text { text: RichText(text), tone }
    }

    pub fn buttons(buttons: impl IntoIterator<Item = Button>) -> Self {
        Self::Buttons { buttons: buttons.into_iter().collect() }
    }

    /// The moves of `game`, with the board after `ply` of them.
    pub fn moves(game: &Game, base: String, ply: usize) -> Self {
        let moves = game.routes().iter().map(Route::to_string).collect();
        Self::Moves {
            moves,
            black_begins: game.start().turn() == Colour::Black,
            base,
            ply,
            marks: BTreeMap::new(),
            noted: Vec::new(),
        }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Text { text, .. } => text.0.is_empty(),
            Self::Buttons { buttons } => buttons.is_empty(),
            Self::List { items } => items.is_empty(),
            Self::Openings { moves } => moves.is_empty(),
            _ => false,
        }
    }
}

impl Button {
    pub fn to(route: String, label: &Text) -> Self {
        Self {
            label: label.to_string(),
            style: Style::Plain,
            effect: Effect::Route(route),
            question: None,
        }
    }

    pub fn doing(action: Action, label: &Text) -> Self {
        Self { effect: Effect::Action(action), ..Self::to(String::new(), label) }
    }

    pub fn styled(self, style: Style) -> Self {
        Self { style, ..self }
    }

    /// For one that destroys something.
    pub fn asking(self, question: Text) -> Self {
        Self { style: Style::Danger, question: Some(RichText(question)), ..self }
    }
}

impl Field {
    pub fn text(name: &'static str, label: &Text, max_length: usize) -> Self {
        Self { max_length: Some(max_length), ..Self::choice(name, label, "", []) }
    }

    pub fn file(name: &'static str, label: &Text, max_bytes: usize) -> Self {
        Self { max_bytes: Some(max_bytes), ..Self::choice(name, label, "", []) }
    }

    pub fn holding(self, value: String) -> Self {
        Self { value, ..self }
    }

    /// What is typed into the field stays with `subject` while the page shows another.
    pub fn about(self, subject: String) -> Self {
        Self { subject: Some(subject), ..self }
    }

    /// `choices` are values with their labels.
    pub fn choice(
        name: &'static str,
        label: &Text,
        value: &str,
        choices: impl IntoIterator<Item = (String, Text)>,
    ) -> Self {
        let choices =
            choices.into_iter().map(|(value, label)| Choice { value, label: label.to_string() });
        Self {
            name,
            label: label.to_string(),
            value: value.into(),
            choices: choices.collect(),
            max_length: None,
            max_bytes: None,
            subject: None,
        }
    }
}

impl From<Colour> for Side {
    fn from(colour: Colour) -> Self {
        if colour == Colour::White { Self::White } else { Self::Black }
    }
}

impl Serialize for Squares {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.iter().map(Square::to_string))
    }
}

impl Serialize for RichText {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(rename_all = "camelCase")]
        enum Part<'a> {
            Strong(Vec<Self>),
            Code(String),
            Quoted(&'a str),
            Time(u64),
            #[serde(untagged)]
            Words(&'a str),
        }

        fn parts(text: &Text) -> Vec<Part<'_>> {
            text.spans()
                .iter()
                .flat_map(|span| match span {
                    Span::LeftToRight(text) => parts(text),
                    Span::Words(words) | Span::Url(words) => vec![Part::Words(words)],
                    Span::Quoted(name) | Span::Mention { name, .. } => vec![Part::Quoted(name)],
                    Span::Code(code) => vec![Part::Code(code.clone())],
                    Span::Command(name) => vec![Part::Code(format!("/{name}"))],
                    Span::Strong(text) => vec![Part::Strong(parts(text))],
                    Span::Time(time) | Span::Countdown(time) => vec![Part::Time(time.0)],
                    Span::Link { .. } => Vec::new(),
                })
                .collect()
        }
        parts(&self.0.isolated()).serialize(serializer)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_capture_with_thousands_of_routes_has_one_for_each_result() {
        let fen = "W:WKa1,Kb1,Kc1,Ke1,Kg1,Kh1,f4,Ka8,Kh8:Bf2,d3,a4,b4,c4,d4,e4,g4,h4,f5,d6,f6,c7,f7,b8,f8";
        let (Fen(position), rules) = (fen.parse().unwrap(), RuleSet::Plyyard);
        assert_eq!(every_way(&position, rules).len(), position.legal_moves(rules).len());
    }

    #[test]
    fn a_king_may_land_on_any_square_between_two_jumps_on_one_line() {
        let Fen(position) = "W:WKa1:Ba3,a7,h7".parse().unwrap();
        let mut routes: Vec<_> = every_way(&position, RuleSet::Federation)
            .iter()
            .map(|it| json!(it.squares).to_string())
            .collect();
        routes.sort();
        assert_eq!(
            routes,
            ["a4", "a5", "a6"].map(|landing| json!(["a1", landing, "a8"]).to_string())
        );
    }
}
