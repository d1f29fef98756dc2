//! Values as bytes: CBOR with numbered fields, and how the types from outside the store look in it.
//!
//! Those types derive no encoding of their own, so that refactoring them cannot change a record.

use minicbor::{Decode, Decoder, Encode, Encoder, bytes::ByteVec};

use super::{
    Result,
    records::{Line, Pool},
};
use crate::{
    model::{
        AdaptiveStrength, AiStrength, ChannelId, EventId, External, GameId, Language, Level,
        MessageId, Platform, PlayerId, Posted, ServerId, Strength, Timestamp, TournamentId, UserId,
    },
    rules::{Colour, Kind, Piece, Position, RuleSet, Square},
};

/// What a table can hold.
pub trait TableValue: Encode<()> + for<'b> Decode<'b, ()> {}

impl<T: Encode<()> + for<'b> Decode<'b, ()>> TableValue for T {}

/// CBOR for `()`, the value of every index entry. It is stored as no bytes at all.
const EMPTY: &[u8] = &[0x80];

pub fn encode(value: &impl TableValue) -> Result<Vec<u8>> {
    let bytes = minicbor::to_vec(value)?;
    Ok(if bytes == EMPTY { Vec::new() } else { bytes })
}

pub fn decode<V: TableValue>(bytes: &[u8]) -> Option<V> {
    let bytes = if bytes.is_empty() { EMPTY } else { bytes };
    let mut decoder = Decoder::new(bytes);
    decoder.decode().ok().filter(|_| decoder.position() == bytes.len())
}

/// A type that is stored as one byte.
pub trait ByteCode: Sized {
    fn code(&self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
}

macro_rules! codes {
    ($($type:ty { $($variant:ident = $code:literal),+ })*) => {$(
        impl ByteCode for $type {
            fn code(&self) -> u8 {
                match self { $(Self::$variant => $code),+ }
            }

            fn from_code(code: u8) -> Option<Self> {
                match code { $($code => Some(Self::$variant),)+ _ => None }
            }
        }
    )*};
}

codes! {
    Colour { White = 0, Black = 1 }
    Pool { Slow = 0, Live = 1 }
    Kind { Man = 0, King = 1 }
    RuleSet { Plyyard = 0, Federation = 1 }
    Language { English = 0, German = 1, Turkish = 2, Arabic = 3 }
    External { Shared = 0, Muted = 1, Private = 2, Inline = 3 }
    Platform { Discord = 0, Terminal = 1, Telegram = 2, Web = 3 }
}

impl ByteCode for Strength {
    fn code(&self) -> u8 {
        self.number()
    }

    fn from_code(number: u8) -> Option<Self> {
        Self::new(number)
    }
}

/// Added to a strength's number, to tell it from a level with the same number.
const STRENGTH_OFFSET: u8 = 64;

impl ByteCode for AiStrength {
    fn code(&self) -> u8 {
        self.number() + if self.is_level() { 0 } else { STRENGTH_OFFSET }
    }

    fn from_code(code: u8) -> Option<Self> {
        match code.checked_sub(STRENGTH_OFFSET) {
            Some(number) => Strength::new(number).map(Self::Strength),
            None => Level::new(code).map(Self::Level),
        }
    }
}

impl ByteCode for Square {
    fn code(&self) -> u8 {
        self.rank() * 8 + self.file()
    }

    fn from_code(code: u8) -> Option<Self> {
        Self::new(code % 8, code / 8)
    }
}

/// Encodes a type as another one. It takes a conversion to that type, and a fallible one back.
macro_rules! stored_as {
    ($($($type:ty),+ => $form:ty: $to:expr, $from:expr;)*) => {$($(
        #[doc(hidden)]
        impl<C> Encode<C> for $type {
            fn encode<W: minicbor::encode::Write>(
                &self,
                encoder: &mut Encoder<W>,
                context: &mut C,
            ) -> Result<(), minicbor::encode::Error<W::Error>> {
                let to: fn(&Self) -> $form = $to;
                to(self).encode(encoder, context)
            }
        }

        #[doc(hidden)]
        impl<'b, C> Decode<'b, C> for $type {
            fn decode(
                decoder: &mut Decoder<'b>,
                context: &mut C,
            ) -> Result<Self, minicbor::decode::Error> {
                let from: fn($form) -> Option<Self> = $from;
                from(decoder.decode_with(context)?)
                    .ok_or_else(|| minicbor::decode::Error::message("out of range"))
            }
        }
    )+)*};
}

stored_as! {
    Colour, RuleSet, Language, Platform, External, AiStrength, Strength, Square => u8: ByteCode::code, ByteCode::from_code;
    GameId, PlayerId, Timestamp, TournamentId => u64: |it| it.0, |number| Some(Self(number));
    UserId, ChannelId, ServerId, MessageId, EventId => (Platform, u64):
        |id| (id.platform, id.number), |(platform, number)| Some(Self::new(platform, number));
    Posted => (ChannelId, MessageId):
        |it| (it.channel, it.message), |(channel, message)| Some(Self { channel, message });
    Position => (Colour, ByteVec): pack_position, |(turn, codes)| unpack_position(turn, &codes);
    AdaptiveStrength => (Strength, u8, i8): |it| (it.strength, it.stride, it.streak),
        |(strength, stride, streak)| Some(Self { strength, stride, streak });
    Line => ByteVec: pack_line, |codes| unpack_line(&codes);
}

/// The side to move, and a byte for each piece: its square, 64 if black, and 128 if a king.
fn pack_position(position: &Position) -> (Colour, ByteVec) {
    let code = |(square, piece): (Square, Piece)| {
        square.code() | piece.colour.code() << 6 | piece.kind.code() << 7
    };
    (position.turn(), position.pieces().map(code).collect::<Vec<_>>().into())
}

fn unpack_position(turn: Colour, codes: &[u8]) -> Option<Position> {
    let piece = |&code: &u8| {
        let (colour, kind) = (Colour::from_code(code >> 6 & 1)?, Kind::from_code(code >> 7)?);
        Some((Square::from_code(code & 63)?, Piece { colour, kind }))
    };
    Position::new(turn, codes.iter().map(piece).collect::<Option<Vec<_>>>()?).ok()
}

/// Marks the last square of a route. Moves are most of a store, and a plain one takes two bytes.
const ROUTE_END: u8 = 64;

fn pack_line(line: &Line) -> ByteVec {
    let mut codes = Vec::with_capacity(2 * line.0.len());
    for (last, before) in line.0.iter().filter_map(|route| route.split_last()) {
        codes.extend(before.iter().map(Square::code));
        codes.push(last.code() | ROUTE_END);
    }
    codes.into()
}

fn unpack_line(codes: &[u8]) -> Option<Line> {
    let route =
        |codes: &[u8]| codes.iter().map(|code| Square::from_code(code & !ROUTE_END)).collect();
    codes.split_inclusive(|code| code & ROUTE_END != 0).map(route).collect::<Option<_>>().map(Line)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Encode, Decode)]
    struct Old {
        #[n(0)]
        number: u32,
        #[n(1)]
        nested: Vec<OldKind>,
    }

    #[derive(Encode, Decode)]
    #[cbor(flat)]
    enum OldKind {
        #[n(0)]
        Bare,
        #[n(1)]
        Holds(#[n(0)] OldPart),
    }

    #[derive(Encode, Decode)]
    struct OldPart {
        #[n(0)]
        colour: Colour,
    }

    #[derive(Debug, PartialEq, Encode, Decode)]
    struct New {
        #[n(2)]
        added: Option<Position>,
        #[n(0)]
        renamed: u32,
        #[n(1)]
        nested: Vec<NewKind>,
    }

    #[derive(Debug, PartialEq, Encode, Decode)]
    #[cbor(flat)]
    enum NewKind {
        #[n(2)]
        Added,
        #[n(0)]
        Renamed(#[n(0)] Option<GameId>),
        #[n(1)]
        Holds(#[n(0)] NewPart, #[n(1)] Option<Strength>),
    }

    #[derive(Debug, PartialEq, Encode, Decode)]
    struct NewPart {
        #[n(0)]
        colour: Colour,
        #[cbor(n(1), default)]
        flag: bool,
    }

    #[test]
    fn a_record_is_read_by_a_type_with_more_fields_more_variants_and_other_names() {
        let colour = Colour::Black;
        let old =
            Old { number: 7, nested: vec![OldKind::Bare, OldKind::Holds(OldPart { colour })] };
        let nested =
            vec![NewKind::Renamed(None), NewKind::Holds(NewPart { colour, flag: false }, None)];
        assert_eq!(decode(&encode(&old).unwrap()), Some(New { added: None, renamed: 7, nested }));
    }

    #[test]
    fn a_line_takes_a_byte_for_each_square_and_reads_back() {
        let route = |names: &str| names.split(' ').map(|name| name.parse().unwrap()).collect();
        let line = Line(vec![route("a1 a2"), route("h8 h6 f6 f8"), route("e3 e4")]);
        let bytes = encode(&line).unwrap();
        assert_eq!(bytes.len(), 1 + 8);
        assert_eq!(decode(&bytes), Some(line));
    }

    #[test]
    fn bytes_left_over_make_a_value_unreadable() {
        assert_eq!([&[7][..], &[7, 0], &[]].map(decode::<u64>), [Some(7), None, None]);
    }
}
