//! How values are written into a control's id. Ids outlive releases, so none of this may change.

use crate::{
    model::{AiStrength, GameId, Level, Strength},
    rules::{Colour, Game, Kind, Move, Piece, Position, Route, RuleSet, Square, Squares},
    store::records::{Fischer, QuickMessage},
};

/// A value's text holds no `:` and no `~`.
pub trait Field: Sized {
    fn write(&self) -> String;
    fn read(text: &str) -> Option<Self>;

    /// The game that this value names.
    fn game(&self) -> Option<GameId> {
        None
    }
}

/// Declares an enum whose values are ids of the form `tag:field:field`.
///
/// Whatever follows a `~` is ignored, which lets two buttons of one message mean the same.
macro_rules! controls {
    ($(#[$doc:meta])* $visibility:vis enum $name:ident {
        $($(#[$variant_doc:meta])* $tag:literal => $variant:ident $({ $($field:ident: $type:ty),+ $(,)? })?,)*
    }) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name { $($(#[$variant_doc])* $variant $({ $($field: $type),+ })?,)* }

        impl $name {
            $visibility fn read(id: &str) -> Option<Self> {
                let mut parts = id.split('~').next()?.split(':');
                let control = match parts.next()? {
                    $($tag => Self::$variant $({ $($field: $crate::chat::controls::Field::read(parts.next()?)?),+ })?,)*
                    _ => return None,
                };
                parts.next().is_none().then_some(control)
            }

            /// The game that it names.
            $visibility fn game(&self) -> Option<$crate::model::GameId> {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        None $($(.or($crate::chat::controls::Field::game($field)))+)?
                    })*
                }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                match self {
                    $(Self::$variant $({ $($field),+ })? => {
                        f.write_str($tag)?;
                        $($(write!(f, ":{}", $crate::chat::controls::Field::write($field))?;)+)?
                    })*
                }
                Ok(())
            }
        }
    };
}
pub(super) use controls;

/// The legal moves, in an order that no change to the generator can alter, so that an id can
/// name one by its place.
fn ordered_moves(game: &Game) -> Vec<Move> {
    let position = game.position();
    let mut moves = position.legal_moves(game.rules()).to_vec();
    moves.sort_by_key(|&it| {
        let after = position.play(it);
        [after.side(position.turn()), it.victims(), after.kings()].map(Squares::bits)
    });
    moves
}

/// A line that follows `game`, with each move as its place among the legal ones.
pub fn numbered_line(mut game: Game, routes: &[Route]) -> Vec<u16> {
    let number = |route: &Route| {
        let place = ordered_moves(&game).iter().position(|&it| it == route.as_move())?;
        game.play(route.squares()).ok().map(|_| place as u16)
    };
    routes.iter().map_while(number).collect()
}

/// The moves of a [`numbered_line`], as far as there are such.
pub fn numbered_routes(mut game: Game, line: &[u16]) -> Vec<Route> {
    let play = |&number: &u16| {
        let chosen = *ordered_moves(&game).get(usize::from(number))?;
        let route = game.position().route_of(game.rules(), chosen)?;
        game.play(route.squares()).ok()
    };
    line.iter().map_while(play).collect()
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                self.to_string()
            }

            fn read(text: &str) -> Option<Self> {
                text.parse().ok()
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, usize, Fischer);

/// Gives each value of a type a letter.
macro_rules! letters {
    ($($type:ty { $($value:expr => $letter:literal),+ })*) => {$(
        impl Field for $type {
            fn write(&self) -> String {
                [$(($value, $letter)),+].iter().filter(|(value, _)| value == self).map(|(_, letter)| *letter).collect()
            }

            fn read(text: &str) -> Option<Self> {
                match text { $($letter => Some($value),)+ _ => None }
            }
        }
    )*};
}

letters! {
    bool { true => "y", false => "n" }
    Colour { Colour::White => "w", Colour::Black => "b" }
    RuleSet { RuleSet::Plyyard => "p", RuleSet::Federation => "f" }
    QuickMessage {
        QuickMessage::Hello => "h", QuickMessage::GoodLuck => "l", QuickMessage::WellPlayed => "w",
        QuickMessage::Oops => "o", QuickMessage::Thanks => "t", QuickMessage::GoodGame => "g"
    }
}

/// One of the program's own words.
impl Field for String {
    fn write(&self) -> String {
        self.clone()
    }

    fn read(text: &str) -> Option<Self> {
        Some(text.to_owned())
    }
}

impl Field for GameId {
    fn write(&self) -> String {
        format!("#{}", self.0)
    }

    fn read(text: &str) -> Option<Self> {
        text.strip_prefix('#')?.parse().ok().map(Self)
    }

    fn game(&self) -> Option<GameId> {
        Some(*self)
    }
}

/// Level 3 is `3`, and strength 11 is `s11`.
impl Field for AiStrength {
    fn write(&self) -> String {
        format!("{}{}", if self.is_level() { "" } else { "s" }, self.number())
    }

    fn read(text: &str) -> Option<Self> {
        match text.strip_prefix('s') {
            Some(number) => Strength::new(u8::read(number)?).map(Self::Strength),
            None => Level::new(u8::read(text)?).map(Self::Level),
        }
    }
}

impl Field for Vec<Square> {
    fn write(&self) -> String {
        self.iter().map(Square::to_string).collect()
    }

    fn read(text: &str) -> Option<Self> {
        text.as_bytes().chunks(2).map(|name| str::from_utf8(name).ok()?.parse().ok()).collect()
    }
}

impl Field for Vec<u16> {
    fn write(&self) -> String {
        self.iter().map(|number| format!("{number:x}")).collect::<Vec<_>>().join(".")
    }

    fn read(text: &str) -> Option<Self> {
        text.split_terminator('.').map(|number| u16::from_str_radix(number, 16).ok()).collect()
    }
}

/// The side to move, then the bitboards of White, Black and the kings: at most 52 characters.
impl Field for Position {
    fn write(&self) -> String {
        let [white, black, kings] =
            [self.side(Colour::White), self.side(Colour::Black), self.kings()].map(Squares::bits);
        format!("{}.{white:x}.{black:x}.{kings:x}", self.turn().write())
    }

    fn read(text: &str) -> Option<Self> {
        let mut parts = text.split('.');
        let turn = Colour::read(parts.next()?)?;
        let mut set = || u64::from_str_radix(parts.next()?, 16).ok().map(Squares);
        let (sides, kings) = ([set()?, set()?], set()?);
        let kind = |square| if kings.contains(square) { Kind::King } else { Kind::Man };
        let pieces = Colour::BOTH.into_iter().zip(sides).flat_map(|(colour, side)| {
            side.into_iter().map(move |square| (square, Piece { colour, kind: kind(square) }))
        });
        Self::new(turn, pieces).ok()
    }
}

impl<T: Field> Field for Option<T> {
    fn write(&self) -> String {
        self.as_ref().map(T::write).unwrap_or_default()
    }

    fn read(text: &str) -> Option<Self> {
        if text.is_empty() { Some(None) } else { T::read(text).map(Some) }
    }
}
