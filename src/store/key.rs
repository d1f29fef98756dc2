//! Encodes keys as bytes that sort in the same order as the keys themselves.

use super::{
    codec::ByteCode,
    records::{Pool, Subject, Uptime, VenueId},
};
use crate::{
    model::{
        AiStrength, ChannelId, GameId, Platform, PlayerId, ServerId, Strength, StudyId, Timestamp,
        TournamentId, UserId,
    },
    rules::Colour,
};

/// No key of a type is the beginning of another, so keys can be joined and scanned by prefix.
pub trait TableKey: Sized {
    fn write(&self, bytes: &mut Vec<u8>);
    fn read(bytes: &mut &[u8]) -> Option<Self>;
}

/// Reads a whole stored key, skipping its table's byte.
pub fn decode<K: TableKey>(stored: &[u8]) -> Option<K> {
    let mut rest = stored.get(1..)?;
    K::read(&mut rest).filter(|_| rest.is_empty())
}

impl TableKey for () {
    fn write(&self, _: &mut Vec<u8>) {}

    fn read(_: &mut &[u8]) -> Option<Self> {
        Some(())
    }
}

/// A length, then that many bytes with the highest first: small numbers take little room.
impl TableKey for u64 {
    fn write(&self, bytes: &mut Vec<u8>) {
        let significant = &self.to_be_bytes()[self.leading_zeros() as usize / 8..];
        bytes.push(significant.len() as u8);
        bytes.extend(significant);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let length = usize::from(*bytes.split_off_first()?);
        let significant = bytes.split_off(..length)?;
        Some(significant.iter().fold(0, |number, &byte| number << 8 | u64::from(byte)))
    }
}

macro_rules! one_byte_keys {
    ($($type:ty),+) => {$(
        impl TableKey for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                bytes.push(self.code());
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Self::from_code(*bytes.split_off_first()?)
            }
        }
    )+};
}

one_byte_keys!(Platform, Colour, AiStrength, Strength, Pool);

impl TableKey for Subject {
    fn write(&self, bytes: &mut Vec<u8>) {
        match *self {
            Self::Game(game) => (0_u64, game.0),
            Self::Imported(hash) => (1, u64::from(hash)),
            Self::Study(study) => (2, study.0),
        }
        .write(bytes);
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        match <(u64, u64)>::read(bytes)? {
            (0, game) => Some(Self::Game(GameId(game))),
            (1, hash) => hash.try_into().ok().map(Self::Imported),
            (2, study) => Some(Self::Study(StudyId(study))),
            _ => None,
        }
    }
}

impl<K: TableKey> TableKey for Option<K> {
    fn write(&self, bytes: &mut Vec<u8>) {
        bytes.push(self.is_some().into());
        if let Some(key) = self {
            key.write(bytes);
        }
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        if *bytes.split_off_first()? == 0 { Some(None) } else { K::read(bytes).map(Some) }
    }
}

/// Makes a key of a struct from its fields, in order.
macro_rules! joined_keys {
    ($($($type:ident),+ { $($field:tt)+ })*) => {$(joined_keys!(@types [$($type)+] [$($field)+]);)*};
    (@types [$($type:ident)+] $fields:tt) => {$(joined_keys!(@one $type $fields);)+};
    (@one $type:ident [$($field:tt)+]) => {
        impl TableKey for $type {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$field.write(bytes);)+
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(Self { $($field: TableKey::read(bytes)?),+ })
            }
        }
    };
}

joined_keys! {
    GameId, PlayerId, StudyId, Timestamp, TournamentId { 0 }
    Uptime { 0 1 }
    VenueId { platform game side }
    UserId, ChannelId, ServerId { platform number }
}

macro_rules! tuple_keys {
    ($(($($part:ident $index:tt),+))*) => {$(
        impl<$($part: TableKey),+> TableKey for ($($part,)+) {
            fn write(&self, bytes: &mut Vec<u8>) {
                $(self.$index.write(bytes);)+
            }

            fn read(bytes: &mut &[u8]) -> Option<Self> {
                Some(($($part::read(bytes)?,)+))
            }
        }
    )*};
}

tuple_keys! { (A 0, B 1) (A 0, B 1, C 2) (A 0, B 1, C 2, D 3) }

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_as_bytes_and_read_back() {
        let numbers = [0, 1, 255, 256, 65_535, 65_536, 1 << 40, u64::MAX];
        let keys = numbers.map(|number| {
            let mut bytes = Vec::new();
            (number, 7).write(&mut bytes);
            assert_eq!(TableKey::read(&mut bytes.as_slice()), Some((number, 7)));
            bytes
        });
        assert!(keys.is_sorted());
    }
}
