use std::fmt;

use super::{Pdn, tag};
use crate::{
    notation::Fen,
    rules::{Colour, Game, Position},
};

/// Turkish draughts, White starts, 8 by 8, squares named as in chess, board not inverted.
const GAME_TYPE: &str = "30,W,8,8,A0,0";
const LINE_WIDTH: usize = 80;

impl fmt::Display for Pdn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let game = &self.game;
        for (name, value) in &self.tags {
            write_tag(f, name, value)?;
        }
        write_tag(f, tag::RESULT, &self.result)?;
        write_tag(f, tag::GAME_TYPE, &GAME_TYPE)?;
        write_tag(f, tag::RULES, &game.rules())?;
        if game.quiet_limit() != Game::DEFAULT_QUIET_LIMIT {
            write_tag(f, tag::QUIET_LIMIT, &game.quiet_limit())?;
        }
        if *game.start() != Position::START {
            write_tag(f, tag::FEN, &Fen(*game.start()))?;
        }
        // The first word always begins a line, which leaves an empty one after the tags.
        let mut column = LINE_WIDTH;
        for word in numbered_moves(game).chain(["*".to_owned()]) {
            let fits = column + 1 + word.len() <= LINE_WIDTH;
            column = if fits { column + 1 + word.len() } else { word.len() };
            write!(f, "{}{word}", if fits { ' ' } else { '\n' })?;
        }
        writeln!(f)
    }
}

fn write_tag(f: &mut fmt::Formatter<'_>, name: &str, value: &dyn fmt::Display) -> fmt::Result {
    writeln!(f, "[{name} \"{}\"]", tag::escape(&value.to_string()))
}

fn numbered_moves(game: &Game) -> impl Iterator<Item = String> {
    let first_ply = usize::from(game.start().turn() == Colour::Black);
    (first_ply..).zip(game.history()).map(move |(ply, (position, route))| {
        let number = ply / 2 + 1;
        match position.turn() {
            Colour::White => format!("{number}. {route}"),
            Colour::Black if ply == first_ply => format!("{number}... {route}"),
            Colour::Black => route.to_string(),
        }
    })
}
