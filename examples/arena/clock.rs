//! The two clocks of a game.

use std::{fmt, str::FromStr, time::Duration};

use dama::rules::Colour;

#[derive(Clone, Copy)]
pub struct Clocks {
    white: Duration,
    black: Duration,
    increment: Duration,
}

impl Clocks {
    pub fn left(&self, colour: Colour) -> Duration {
        if colour == Colour::White { self.white } else { self.black }
    }

    /// Charges a move and adds the increment. `false` if the flag fell first.
    pub fn charge(&mut self, colour: Colour, time: Duration) -> bool {
        let left = if colour == Colour::White { &mut self.white } else { &mut self.black };
        left.checked_sub(time).map(|rest| *left = rest.saturating_add(self.increment)).is_some()
    }
}

impl FromStr for Clocks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let seconds = |text: &str| Duration::try_from_secs_f64(text.trim().parse().ok()?).ok();
        let (time, increment) = text.split_once('+').unwrap_or((text, "0"));
        let (time, increment) = (seconds(time).zip(seconds(increment)))
            .ok_or("give the seconds for the game and for each move, such as 2+0.02")?;
        Ok(Self { white: time, black: time, increment })
    }
}

/// In the words of `go`.
impl fmt::Display for Clocks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [white, black, increment] =
            [self.white, self.black, self.increment].map(|time| time.as_millis());
        write!(f, "wtime {white} btime {black} winc {increment} binc {increment}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_increment_comes_after_the_move_and_saves_no_fallen_flag() -> Result<(), &'static str> {
        let mut clocks: Clocks = "2+0.02".parse()?;
        assert!(clocks.charge(Colour::White, Duration::from_millis(500)));
        assert_eq!(clocks.to_string(), "wtime 1520 btime 2000 winc 20 binc 20");
        assert!(!clocks.charge(Colour::Black, Duration::from_millis(2_010)));
        Ok(())
    }
}
