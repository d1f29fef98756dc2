//! The board in characters.
//!
//! A square is three characters wide: what stands on it, between signs that say what happens there.
//!
//! | sign | meaning |
//! | --- | --- |
//! | `w` `b` `W` `B` | a white or black man or king |
//! | `^` `v` `<` `>` | the way of a move |
//! | `x` | a victim, or one on each side of a piece that is to be taken |
//! | `[w]` `'w'` | the end of the last move, and of one before it |
//! | `(.)` `?.?` `~.~` `!.!` | the end of a proposed, a questioned, a bad and an illegal move |
//! | `(.1` | the end of the engine's first move or a vote's leading one, and likewise of the others |
//! | `{w}` `*` `!w!` | the picked piece, a target and a wrong answer |

use std::{cmp::Ordering, fmt::Write};

use anstyle::{Ansi256Color, Style};

use super::{
    Evaluation, Mark, Scene, Theme,
    view::{Fate, Path, Role, View, coordinates},
};
use crate::rules::{Colour, Kind, Piece, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    /// ASCII only, which lines up in every fixed-width face, and narrow enough for a phone.
    Plain,
    /// For a terminal with 256 colours.
    Coloured,
}

/// A character, and its colour in a terminal.
#[derive(Clone, Copy)]
struct Sign(char, Ansi256Color);

#[derive(Clone, Copy, Default)]
struct Cell {
    piece: Option<Piece>,
    /// Shown where there is no piece.
    middle: Option<Sign>,
    sides: Option<[Sign; 2]>,
}

const WHITE: Ansi256Color = Ansi256Color(231);
const BLACK: Ansi256Color = Ansi256Color(16);
const RED: Ansi256Color = Ansi256Color(88);
const ORANGE: Ansi256Color = Ansi256Color(94);
const GREEN: Ansi256Color = Ansi256Color(22);
const BLUE: Ansi256Color = Ansi256Color(19);
const VIOLET: Ansi256Color = Ansi256Color(54);
const GREY: Ansi256Color = Ansi256Color(238);

/// The board as lines of text, without a newline after the last.
pub fn text(scene: &Scene, style: TextStyle) -> String {
    let view = View::of(scene);
    let mut rows = [[Cell::default(); 8]; 8];
    for (square, cell) in Squares::ALL.into_iter().zip(cells(&view)) {
        let (column, row) = view.place(square);
        rows[usize::from(row)][usize::from(column)] = cell;
    }
    let (files, ranks) = coordinates(scene.bottom);
    let mut lines = Vec::new();
    for (row, (cells, rank)) in rows.iter().zip(ranks.chars()).enumerate() {
        let cells = cells.iter().enumerate().map(|(column, cell)| match style {
            TextStyle::Plain => cell.plain(),
            TextStyle::Coloured => cell.coloured(background(scene.theme, (row + column) % 2 == 1)),
        });
        lines.push(format!("{rank} {}", cells.collect::<String>().trim_end()));
    }
    lines.push(files.chars().fold(" ".into(), |line, file| format!("{line}  {file}")));
    lines.extend(scene.evaluation.as_ref().map(gauge));
    lines.join("\n")
}

/// The evaluation bar, as wide as the squares with White's share on the left.
fn gauge(evaluation: &Evaluation) -> String {
    const WIDTH: usize = 20;
    let white = (usize::from(evaluation.white_percent.min(100)) * WIDTH + 50) / 100;
    format!("  w[{}{}]b", "#".repeat(white), "-".repeat(WIDTH - white))
}

fn cells(view: &View) -> [Cell; 64] {
    let mut cells = view.pieces.map(|piece| Cell { piece, ..Cell::default() });
    for path in &view.paths {
        follow(view, path, &mut cells);
    }
    for victim in view.paths.iter().flat_map(|path| &path.victims) {
        let (cell, cross) = (&mut cells[victim.square.index()], Sign('x', RED));
        match victim.fate {
            Fate::Gone => cell.middle = Some(cross),
            Fate::Standing => cell.sides = Some([cross; 2]),
            Fate::Replaced => cell.sides = Some([cross, cell.sides.map_or(cross, |old| old[1])]),
        }
    }
    for &(square, mark) in view.marks {
        let cell = &mut cells[square.index()];
        let [left, right] = match mark {
            Mark::Selected => [Sign('{', VIOLET), Sign('}', VIOLET)],
            Mark::Target => [Sign('*', GREEN); 2],
            Mark::Wrong => [Sign('!', RED); 2],
        };
        if mark == Mark::Target && cell.piece.is_none() {
            cell.middle = Some(left);
        } else {
            cell.sides = Some([left, cell.sides.map_or(right, |old| old[1])]);
        }
    }
    cells
}

/// Puts an arrow on each square that the path leaves, and brackets on its end.
fn follow(view: &View, path: &Path, cells: &mut [Cell; 64]) {
    let (brackets, colour) = match path.role {
        Role::Earlier => (['\''; 2], GREY),
        Role::Latest => (['[', ']'], BLUE),
        Role::Proposed => (['(', ')'], GREEN),
        Role::Candidate(rank) => (['(', char::from_digit(rank.into(), 10).unwrap_or(')')], GREEN),
        Role::Voted { rank, .. } => {
            (['(', char::from_digit(rank.into(), 10).unwrap_or(')')], VIOLET)
        }
        Role::Questioned => (['?'; 2], VIOLET),
        Role::Mistake => (['~'; 2], ORANGE),
        Role::Wrong => (['!'; 2], RED),
    };
    for (index, &[from, to]) in path.squares.array_windows().enumerate() {
        let arrow = Sign(arrow(view.place(from), view.place(to)), colour);
        let onward = |square: &Square| square.step(from.direction_to(to)?).filter(|&it| it != to);
        for square in std::iter::successors(Some(from), onward) {
            cells[square.index()].middle = Some(arrow);
        }
        let is_played = matches!(path.role, Role::Earlier | Role::Latest);
        if index == 0 && !is_played && view.piece_at(from).is_some() {
            cells[from.index()].sides = Some([arrow; 2]);
        }
    }
    if let Some(end) = path.squares.last() {
        cells[end.index()].sides = Some(brackets.map(|bracket| Sign(bracket, colour)));
    }
}

fn arrow(from: (u8, u8), to: (u8, u8)) -> char {
    match (to.0.cmp(&from.0), to.1.cmp(&from.1)) {
        (Ordering::Equal, Ordering::Less) => '^',
        (Ordering::Equal, _) => 'v',
        (Ordering::Less, Ordering::Equal) => '<',
        (Ordering::Greater, Ordering::Equal) => '>',
        (across, down) if across == down => '\\',
        _ => '/',
    }
}

/// Middle tones, on which both white and black can be read.
fn background(theme: Theme, is_dark: bool) -> Ansi256Color {
    let [light, dark] = match theme {
        Theme::Wood => [180, 137],
        Theme::HighContrast => [246, 244],
    };
    Ansi256Color(if is_dark { dark } else { light })
}

impl Cell {
    fn plain(&self) -> String {
        self.signs(['w', 'W', 'b', 'B'], '.').iter().map(|sign| sign.0).collect()
    }

    fn coloured(&self, background: Ansi256Color) -> String {
        let on_background = Style::new().bg_color(Some(background.into())).bold();
        let mut written = on_background.to_string();
        for Sign(sign, colour) in self.signs(['◉', '♛', '●', '♚'], ' ') {
            let _ = write!(written, "{}{sign}", colour.render_fg());
        }
        format!("{written}{on_background:#}")
    }

    /// `pieces` are White's man and king, then Black's.
    fn signs(&self, pieces: [char; 4], empty: char) -> [Sign; 3] {
        let piece = self.piece.map(|Piece { colour, kind }| {
            let sign = pieces[2 * colour.index() + usize::from(kind == Kind::King)];
            Sign(sign, if colour == Colour::White { WHITE } else { BLACK })
        });
        let [left, right] = self.sides.unwrap_or([Sign(' ', BLACK); 2]);
        [left, piece.or(self.middle).unwrap_or(Sign(empty, BLACK)), right]
    }
}
