//! Positions, moves, rule sets and strengths in words.

use std::time::Duration;

use std::ops::Range;

use super::{Phrase, Text, phrase, say};
use crate::{
    model::{AiStrength, Language},
    rules::{Colour, Game, Position, Route, RuleSet, Square},
};

/// Whose move it is and where every piece stands, for a reader who cannot see the board.
pub fn position(language: Language, position: &Position) -> Text {
    let side = |colour| {
        let pieces = position.side(colour);
        let (men, kings) = (pieces - position.kings(), pieces & position.kings());
        let parts = [
            (!men.is_empty())
                .then(|| say!(language, alt_men, count = men.len(), squares = squares(men))),
            (!kings.is_empty())
                .then(|| say!(language, alt_kings, count = kings.len(), squares = squares(kings))),
            pieces.is_empty().then(|| say!(language, alt_no_pieces)),
        ];
        say!(language, alt_side, colour, pieces = Text::join(parts.into_iter().flatten(), "; "))
    };
    Text::join(
        [
            say!(language, alt_board, colour = position.turn()),
            side(Colour::White),
            side(Colour::Black),
        ],
        " ",
    )
}

pub fn squares(squares: impl IntoIterator<Item = Square>) -> Text {
    let names: Vec<_> = squares.into_iter().map(|square| square.to_string()).collect();
    Text::words(names.join(", "))
}

/// A rule set's name, with how it differs from the other.
pub const fn rule_set(rules: RuleSet) -> Phrase {
    match rules {
        RuleSet::Plyyard => phrase!(rules_plyyard),
        RuleSet::Federation => phrase!(rules_federation),
    }
}

/// As "level 3" or "strength 11".
pub fn ai_strength(language: Language, of: AiStrength) -> Text {
    say!(language, ai_strength, is_level = of.is_level(), number = of.number())
}

/// The number of the move that comes after `plies`.
pub fn move_number(game: &Game, plies: usize) -> usize {
    let skipped = usize::from(game.start().turn() == Colour::Black);
    (plies + skipped + 1).div_ceil(2)
}

/// A stretch of a game's moves with their numbers, and the one at `stressed` standing out.
pub fn moves(game: &Game, plies: Range<usize>, stressed: Option<usize>) -> Text {
    marked_moves(game, plies, stressed, |_| String::new())
}

/// The same with signs after each move, which `marks` gives for its ply.
pub fn marked_moves(
    game: &Game,
    plies: Range<usize>,
    stressed: Option<usize>,
    marks: impl Fn(usize) -> String,
) -> Text {
    let entry = |(ply, (before, route)): (usize, (&Position, &Route))| {
        let number = move_number(game, ply);
        // A dot after the number would make a list of it in Markdown.
        let number = match before.turn() {
            Colour::White => format!("({number})"),
            Colour::Black if ply == plies.start => format!("({number}) …"),
            Colour::Black => String::new(),
        };
        let route = Text::code(route).then(Text::words(marks(ply)));
        let route =
            if Some(ply) == stressed { Text::words("▸").then(route).strong() } else { route };
        Text::join([Text::words(number), route], " ")
    };
    Text::join(game.history().enumerate().take(plies.end).skip(plies.start).map(entry), " ")
        .left_to_right()
}

/// As a clock shows it: `4:07`, or `1:30:00`. It reaches 0:00 only when the time is up.
pub fn on_dial(time: Duration) -> Text {
    let seconds = time.as_millis().div_ceil(1000);
    Text::words(match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    })
}
