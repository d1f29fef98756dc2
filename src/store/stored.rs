//! How the rules' types lie on disk, for `#[serde(with = "stored")]`. They have no serde form of
//! their own, so that refactoring them cannot change a record.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{
    model::Level,
    rules::{Colour, Kind, Piece, Position, RuleSet, Square},
};

pub trait Stored: Sized {
    type Form: Serialize + de::DeserializeOwned;
    fn to_form(&self) -> Self::Form;
    fn from_form(form: Self::Form) -> Option<Self>;
}

pub fn serialize<T: Stored, S: Serializer>(value: &T, serializer: S) -> Result<S::Ok, S::Error> {
    value.to_form().serialize(serializer)
}

pub fn deserialize<'de, T: Stored, D: Deserializer<'de>>(deserializer: D) -> Result<T, D::Error> {
    T::from_form(Deserialize::deserialize(deserializer)?)
        .ok_or_else(|| de::Error::custom("out of range"))
}

/// Gives each variant of an enum a byte.
macro_rules! codes {
    ($($type:ty { $($variant:ident = $code:literal),+ })*) => {$(
        impl Stored for $type {
            type Form = u8;

            fn to_form(&self) -> u8 {
                match self { $(Self::$variant => $code),+ }
            }

            fn from_form(code: u8) -> Option<Self> {
                match code { $($code => Some(Self::$variant),)+ _ => None }
            }
        }
    )*};
}

codes! {
    Colour { White = 0, Black = 1 }
    Kind { Man = 0, King = 1 }
    RuleSet { Plyyard = 0, Federation = 1 }
}

impl Stored for Level {
    type Form = u8;

    fn to_form(&self) -> u8 {
        self.number()
    }

    fn from_form(number: u8) -> Option<Self> {
        Self::new(number)
    }
}

impl Stored for Square {
    type Form = u8;

    fn to_form(&self) -> u8 {
        self.rank() * 8 + self.file()
    }

    fn from_form(code: u8) -> Option<Self> {
        Self::new(code % 8, code / 8)
    }
}

/// The side to move, then a byte for each piece: its square, 64 if black, and 128 if a king.
impl Stored for Position {
    type Form = (u8, Vec<u8>);

    fn to_form(&self) -> Self::Form {
        let code = |(square, piece): (Square, Piece)| {
            square.to_form() | piece.colour.to_form() << 6 | piece.kind.to_form() << 7
        };
        (self.turn().to_form(), self.pieces().map(code).collect())
    }

    fn from_form((turn, codes): Self::Form) -> Option<Self> {
        let piece = |code: u8| {
            let piece = Piece {
                colour: Colour::from_form(code >> 6 & 1)?,
                kind: Kind::from_form(code >> 7)?,
            };
            Some((Square::from_form(code & 63)?, piece))
        };
        let pieces: Option<Vec<_>> = codes.into_iter().map(piece).collect();
        Self::new(Colour::from_form(turn)?, pieces?).ok()
    }
}

impl<T: Stored> Stored for Option<T> {
    type Form = Option<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.as_ref().map(T::to_form)
    }

    fn from_form(form: Self::Form) -> Option<Self> {
        form.map_or(Some(None), |form| T::from_form(form).map(Some))
    }
}

impl<T: Stored> Stored for Vec<T> {
    type Form = Vec<T::Form>;

    fn to_form(&self) -> Self::Form {
        self.iter().map(T::to_form).collect()
    }

    fn from_form(forms: Self::Form) -> Option<Self> {
        forms.into_iter().map(T::from_form).collect()
    }
}
