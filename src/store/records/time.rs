use std::{fmt, str::FromStr, time::Duration};

use minicbor::{Decode, Encode};

use super::{Pool, Sides, Uptime};
use crate::model::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
#[cbor(flat)]
pub enum TimeControl {
    #[n(0)]
    None,
    #[n(1)]
    DaysPerMove(#[n(0)] u8),
    #[n(2)]
    Clock(#[n(0)] Fischer),
}

/// Minutes for the whole game, and seconds more for each move. It is written `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Fischer {
    #[n(0)]
    pub minutes: u8,
    #[n(1)]
    pub increment: u8,
}

/// The clocks of a running live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Encode, Decode)]
pub struct Clocks {
    /// As they stood when the mover's was last stopped.
    #[n(0)]
    pub left: Sides<Duration>,
    /// None until the mover has been shown the board.
    #[n(1)]
    pub running_since: Option<Uptime>,
    /// After an outage, neither starts before this.
    #[n(2)]
    pub held_until: Option<Uptime>,
    /// What the mover has been given back in this move.
    #[n(3)]
    pub refunded: Duration,
    /// The board shows a move that is half picked.
    #[n(4)]
    pub is_picking: bool,
    /// When the mover made the tap whose answer has not been delivered yet.
    #[n(5)]
    pub waiting_since: Option<Uptime>,
    /// An offer came while the move was half picked, and the board has not shown it.
    #[cbor(n(6), default)]
    pub hides_offer: bool,
}

/// A player's pauses of their deadlines.
#[derive(Clone, Debug, Default, PartialEq, Eq, Encode, Decode)]
pub struct TimeOff {
    /// The end of the last one.
    #[n(0)]
    pub until: Option<Uptime>,
    /// When each of the last year's began, and its length. The newest is last.
    #[n(1)]
    pub taken: Vec<(Timestamp, Duration)>,
}

impl TimeControl {
    pub const MOST_DAYS: u8 = 14;
    /// The default for a game between people.
    pub const USUAL: Self = Self::DaysPerMove(3);
    /// What buttons offer. They are few, so that seekers choose alike.
    pub const USUAL_DAYS: [Self; 3] = [Self::DaysPerMove(1), Self::USUAL, Self::DaysPerMove(7)];
    pub const USUAL_CLOCKS: [Self; 4] =
        [Self::live(3, 2), Self::live(5, 3), Self::live(10, 5), Self::live(15, 10)];

    const fn live(minutes: u8, increment: u8) -> Self {
        Self::Clock(Fischer { minutes, increment })
    }

    pub fn days_per_move(self) -> Option<u8> {
        if let Self::DaysPerMove(days) = self { Some(days) } else { None }
    }

    pub fn clock(self) -> Option<Fischer> {
        if let Self::Clock(clock) = self { Some(clock) } else { None }
    }

    pub fn is_live(self) -> bool {
        self.clock().is_some()
    }

    pub fn pool(self) -> Pool {
        self.clock().map_or(Pool::Slow, |_| Pool::Live)
    }
}

impl Fischer {
    pub const MOST_MINUTES: u8 = 180;
    pub const MOST_INCREMENT: u8 = 60;

    pub fn base(self) -> Duration {
        Duration::from_mins(self.minutes.into())
    }

    pub fn bonus(self) -> Duration {
        Duration::from_secs(self.increment.into())
    }
}

impl fmt::Display for Fischer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}+{}", self.minutes, self.increment)
    }
}

/// Takes `5+3`, `5 | 3`, `5'+3"`, `5 min 3 s` and a plain `5`, which has no increment.
impl FromStr for Fischer {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        const MINUTES: &str =
            "' ’ ′ m min mins minute minutes minuten dk dak dakika dakikalık د دقيقة دقائق";
        const SECONDS: &str = "\" '' ’’ ” “ ″ s sec secs second seconds sek sekunde sekunden sn saniye ث ثانية ثوان ثواني";
        let number = |part: &str, units: &str| {
            let part = part.trim().replace('İ', "i").to_lowercase();
            let digits = part.trim_end_matches(|letter: char| !letter.is_ascii_digit());
            let unit = part[digits.len()..].trim().trim_end_matches('.');
            let is_known = unit.is_empty() || units.split(' ').any(|known| known == unit);
            digits.parse::<u8>().ok().filter(|_| is_known).ok_or(())
        };
        // Without a sign between them, both parts need their units, or `5 3` would be a clock.
        let between_units = || {
            let is_digit = |letter: char| letter.is_ascii_digit();
            let before_unit = text.trim_end_matches(|letter| !is_digit(letter));
            let minutes = before_unit.trim_end_matches(is_digit);
            let has_units = minutes.trim_end().ends_with(|letter| !is_digit(letter))
                && before_unit != text.trim_end();
            has_units.then(|| text.split_at(minutes.len()))
        };
        let (minutes, increment) =
            text.split_once(['+', '＋', '|']).or_else(between_units).unwrap_or((text, "0"));
        let (minutes, increment) = (number(minutes, MINUTES)?, number(increment, SECONDS)?);
        let is_offered =
            (1..=Self::MOST_MINUTES).contains(&minutes) && increment <= Self::MOST_INCREMENT;
        is_offered.then_some(Self { minutes, increment }).ok_or(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_is_read_as_people_type_it_and_only_within_its_limits() {
        let read = |text: &str| text.parse::<Fischer>().map(|clock| clock.to_string());
        for text in [
            "5+3",
            " 5 + 3 ",
            "5|3",
            "5\u{a0}+\u{a0}3",
            "5 Min. + 3s",
            "5 dk + 3 sn",
            "05+03",
            "5'+3\"",
            "5’+3”",
            "5 min 3 sec",
        ] {
            assert_eq!(read(text).as_deref(), Ok("5+3"), "{text}");
        }
        assert_eq!([read("1"), read("180+60")], [Ok("1+0".into()), Ok("180+60".into())]);
        for text in [
            "", "+3", "5+", "0+5", "181", "5+61", "2.5+1", "-5", "5+3+1", "2 h", "30s", "3d", "5 3",
        ] {
            assert_eq!(read(text), Err(()), "{text}");
        }
    }
}
