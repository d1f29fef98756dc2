//! The board as eight rows of eight keys: tap the piece, then the target.

use super::{
    callback::Callback,
    keyboard::{self, MOST_KEYS},
    links::AppEntry,
    wire::{InlineKey, InlineKeyboard},
};
use crate::{
    chat::{Button, Control, Message, Row, Style},
    model::Language,
    render::{Mark, Scene, Trace, TraceKind},
    rules::{Colour, Kind, Piece, Square, Squares},
    text::{Text, say},
};

/// A message whose picture is shown as keys.
pub struct BoardKeyboard<'a> {
    scene: &'a Scene,
    /// The squares that can be tapped next, with their controls.
    taps: Vec<(Square, Control)>,
    /// All other buttons.
    rows: Vec<Row>,
}

/// Emoji keep their colours on any theme, where ○ and ● would swap. Black's are red, since a black
/// one is lost on a dark key.
const fn sign(colour: Colour, kind: Kind) -> &'static str {
    match (colour, kind) {
        (Colour::White, Kind::Man) => "⚪",
        (Colour::White, Kind::King) => "🤍",
        (Colour::Black, Kind::Man) => "🔴",
        (Colour::Black, Kind::King) => "❤️",
    }
}

pub fn legend(language: Language) -> Text {
    let [white, black] = Colour::BOTH.map(|colour| Text::words(sign(colour, Kind::Man)));
    let kings = Text::words(Colour::BOTH.map(|colour| sign(colour, Kind::King)).concat());
    say!(language, telegram_board_legend, white, black, kings)
}

impl<'a> BoardKeyboard<'a> {
    /// None unless the reader has chosen keys and the board needs no arrows, which only a picture
    /// can show.
    pub fn of(message: &'a Message) -> Option<Self> {
        let scene = &message.picture.as_ref().filter(|picture| picture.as_keyboard)?.scene;
        let is_picked = scene.marks.iter().any(|&(_, mark)| mark == Mark::Selected);
        let (mut board, mut others, mut is_of_game) =
            (Self { scene, taps: Vec::new(), rows: Vec::new() }, 0, true);
        for row in &message.rows {
            let Row::Buttons(buttons) = row else { return None };
            let mut kept: Vec<Button> = Vec::new();
            for button in buttons {
                let control = Control::read(&button.id);
                is_of_game &= button.url.is_some()
                    || matches!(control, Some(Control::Game(_) | Control::Review(_)));
                // The analysis board always has arrows.
                if matches!(control, Some(Control::Analysis(_))) {
                    return None;
                }
                match control.as_ref().and_then(Control::tapped_path) {
                    Some(&[.., square]) if is_picked => {
                        board.taps.extend(Some(square).zip(control));
                    }
                    Some(&[square]) => board.taps.extend(Some(square).zip(control)),
                    // A piece whose button names its whole move is tapped on the board like any other.
                    // Only a lone legal move keeps its button as well.
                    Some(&[square, ..]) => {
                        board
                            .taps
                            .extend(control.and_then(|it| Some((square, it.tapping(square)?))));
                        kept.extend((button.style == Style::Primary).then(|| button.clone()));
                    }
                    _ => kept.push(button.clone()),
                }
            }
            others += kept.len();
            board.rows.push(Row::Buttons(kept));
        }
        let mut arrows = scene.traces.iter().filter(|trace| trace.kind != TraceKind::Played);
        let is_plain = arrows.next().is_none_or(|first| first.kind == TraceKind::Proposed)
            && arrows.next().is_none()
            && scene.marks.iter().all(|&(_, mark)| mark != Mark::Wrong);
        (is_plain && (is_of_game || !board.taps.is_empty()) && 64 + others <= MOST_KEYS)
            .then_some(board)
    }

    pub fn keyboard(&self, language: Language, entry: AppEntry) -> InlineKeyboard {
        let mut grid = vec![vec![InlineKey::default(); 8]; 8];
        for square in Squares::ALL {
            let (column, row) = self.scene.place(square);
            grid[usize::from(row)][usize::from(column)] =
                keyboard::key(&self.label(square), &self.callback(square), self.style(square));
        }
        keyboard::of(language, entry, grid, &self.rows)
    }

    /// While one piece is picked, a tap on another picks that one instead.
    fn callback(&self, square: Square) -> Callback {
        let position = &self.scene.position;
        let offered = self.taps.iter().find(|&&(at, _)| at == square).map(|(_, it)| it.clone());
        let other_piece = || {
            let (_, any) = self.taps.first()?;
            any.tapping(square).filter(|_| position.side(position.turn()).contains(square))
        };
        offered
            .or_else(other_piece)
            .map_or(Callback::Square(square), |control| Callback::Control(control.to_string()))
    }

    /// There is no room for a frame, so the empty squares of two edges bear their names.
    fn label(&self, square: Square) -> String {
        let piece = self.scene.position.pieces().find(|&(at, _)| at == square);
        let (column, row) = self.scene.place(square);
        let is_victim =
            self.trace(TraceKind::Played).is_some_and(|it| it.victims.contains(&square));
        match piece {
            Some((_, Piece { colour, kind })) => sign(colour, kind).into(),
            None if self.style(square) == Style::Accept => square.to_string(),
            None if is_victim => "✕".into(),
            None if column == 0 || row == 7 => square.to_string(),
            None => "·".into(),
        }
    }

    /// Green is where a piece can go, blue the piece or the last move, and red what would be taken.
    fn style(&self, square: Square) -> Style {
        let is_marked = |mark| self.scene.marks.contains(&(square, mark));
        let (played, proposed) = (self.trace(TraceKind::Played), self.trace(TraceKind::Proposed));
        if is_marked(Mark::Target) {
            Style::Accept
        } else if is_marked(Mark::Selected) {
            Style::Primary
        } else if let Some(Trace { squares, victims, .. }) = proposed {
            match squares.iter().position(|&it| it == square) {
                Some(0) => Style::Primary,
                Some(_) => Style::Accept,
                None if victims.contains(&square) => Style::Decline,
                None => Style::Plain,
            }
        } else if played.is_some_and(|trace| trace.squares.contains(&square)) {
            Style::Primary
        } else {
            Style::Plain
        }
    }

    fn trace(&self, kind: TraceKind) -> Option<&Trace> {
        self.scene.traces.iter().rfind(|trace| trace.kind == kind)
    }
}
