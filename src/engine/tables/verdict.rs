/// What perfect play gives the side to move.
///
/// The number is the plies up to and including the next capture or promotion, or to the end of
/// the game. The winner hurries there and the loser delays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Verdict {
    /// The mover wins. `Win(1)` has a move that captures, crowns or ends the game.
    Win(u8),
    /// The mover loses. `Loss(0)` has no move left.
    Loss(u8),
    /// Neither side can force a win.
    Draw,
}

impl Verdict {
    /// The verdict in a game that is drawn after `plies_left` more quiet plies.
    pub fn within(self, plies_left: u32) -> Self {
        match self {
            Self::Win(plies) | Self::Loss(plies) if u32::from(plies) > plies_left => Self::Draw,
            _ => self,
        }
    }

    /// What a move is worth to its maker, when this is the verdict on the position after it.
    pub fn before(self, makes_progress: bool) -> Self {
        let distance = |plies: u8| if makes_progress { 1 } else { plies.saturating_add(1) };
        match self {
            Self::Win(plies) => Self::Loss(distance(plies)),
            Self::Loss(plies) => Self::Win(distance(plies)),
            Self::Draw => Self::Draw,
        }
    }

    /// One byte, which grows with the distance. `Win(0)` is never stored, so 0 is the draw's.
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Draw => 0,
            Self::Win(plies) => 2 * plies,
            Self::Loss(plies) => 2 * plies + 1,
        }
    }

    pub(super) fn from_code(code: u8) -> Self {
        match code {
            0 => Self::Draw,
            _ if code.is_multiple_of(2) => Self::Win(code / 2),
            _ => Self::Loss(code / 2),
        }
    }

    fn rank(self) -> i16 {
        match self {
            Self::Win(plies) => 256 - i16::from(plies),
            Self::Loss(plies) => i16::from(plies) - 256,
            Self::Draw => 0,
        }
    }
}

/// Better for the mover is greater: a near win, a far win, a draw, a far loss, a near loss.
impl Ord for Verdict {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Verdict {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// Win, draw or loss for the side to move: a verdict without its distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[doc(hidden)]
pub enum Wdl {
    Loss,
    Draw,
    Win,
}

impl From<Verdict> for Wdl {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Win(_) => Self::Win,
            Verdict::Loss(_) => Self::Loss,
            Verdict::Draw => Self::Draw,
        }
    }
}

/// The other side's view.
impl std::ops::Neg for Wdl {
    type Output = Self;

    fn neg(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
        }
    }
}
