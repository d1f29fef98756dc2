//! The values on the buttons that find an opponent.

use super::Field;
use crate::store::records::{BasicTerms, TimeControl};

/// Whom a game is proposed to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    /// The account of this number on the presser's platform.
    Person(u64),
    /// Anyone in the channel.
    Open,
    /// Whoever gets the code.
    Invitation,
    Seek,
}

impl Field for Against {
    fn write(&self) -> String {
        match self {
            Self::Person(number) => number.write(),
            Self::Open => "o".into(),
            Self::Invitation => "i".into(),
            Self::Seek => "s".into(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        match text {
            "o" => Some(Self::Open),
            "i" => Some(Self::Invitation),
            "s" => Some(Self::Seek),
            _ => u64::read(text).map(Self::Person),
        }
    }
}

/// Three days a move are `3`, and a clock is `5+3`. An id never stands for a game without a limit.
impl Field for TimeControl {
    fn write(&self) -> String {
        match self {
            Self::None => String::new(),
            Self::DaysPerMove(days) => days.write(),
            Self::Clock(clock) => clock.write(),
        }
    }

    fn read(text: &str) -> Option<Self> {
        if text.contains('+') {
            return Field::read(text).map(Self::Clock);
        }
        u8::read(text).filter(|days| (1..=Self::MOST_DAYS).contains(days)).map(Self::DaysPerMove)
    }
}

impl Field for BasicTerms {
    fn write(&self) -> String {
        [self.time_control.write(), self.rules.write(), self.rated.write()].join(",")
    }

    fn read(text: &str) -> Option<Self> {
        let [time, rules, rated] = text.split(',').collect::<Vec<_>>()[..] else { return None };
        let (time_control, rules) = (Field::read(time)?, Field::read(rules)?);
        Some(Self { time_control, rules, rated: Field::read(rated)? })
    }
}
