//! What each player did in each round.

use super::Points;
use crate::rules::Colour;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pair {
    pub white: usize,
    pub black: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameScore {
    Loss,
    Draw,
    Win,
}

/// A round without an opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bye {
    /// The pairing left the player over, for a whole point.
    Pairing,
    Full,
    Half,
    Zero,
}

/// One player's round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RoundEntry {
    #[default]
    Blank,
    Game {
        opponent: usize,
        colour: Colour,
        score: GameScore,
    },
    /// A pairing that was decided without a game. Both sides may have lost it.
    Forfeit {
        opponent: usize,
        colour: Option<Colour>,
        is_won: bool,
    },
    /// A game that has no result yet.
    Pending {
        opponent: usize,
        colour: Colour,
    },
    Bye(Bye),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CrossTable(Vec<Vec<RoundEntry>>);

/// A player's place, with the figures that it rests on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Placing<F> {
    /// From 1. Players who are level on everything share it.
    pub rank: usize,
    pub player: usize,
    pub figures: F,
}

impl Pair {
    pub const fn swapped(self) -> Self {
        Self { white: self.black, black: self.white }
    }
}

impl GameScore {
    /// What a game brings the side of `colour`. Without a winner it is drawn.
    pub fn of(colour: Colour, winner: Option<Colour>) -> Self {
        winner.map_or(Self::Draw, |winner| if winner == colour { Self::Win } else { Self::Loss })
    }
}

impl RoundEntry {
    pub fn points(self) -> Points {
        match self {
            Self::Game { score: GameScore::Win, .. }
            | Self::Forfeit { is_won: true, .. }
            | Self::Bye(Bye::Pairing | Bye::Full) => Points::ONE,
            Self::Game { score: GameScore::Draw, .. } | Self::Bye(Bye::Half) => Points::HALF,
            _ => Points::ZERO,
        }
    }

    pub fn opponent(self) -> Option<usize> {
        match self {
            Self::Game { opponent, .. }
            | Self::Forfeit { opponent, .. }
            | Self::Pending { opponent, .. } => Some(opponent),
            Self::Blank | Self::Bye(_) => None,
        }
    }

    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Game { colour, .. } | Self::Pending { colour, .. } => Some(colour),
            Self::Forfeit { colour, .. } => colour,
            Self::Blank | Self::Bye(_) => None,
        }
    }
}

impl CrossTable {
    pub fn new(players: usize) -> Self {
        Self(vec![Vec::new(); players])
    }

    pub fn players(&self) -> usize {
        self.0.len()
    }

    pub fn set(&mut self, player: usize, round: usize, entry: RoundEntry) {
        let row = &mut self.0[player];
        row.resize(row.len().max(round + 1), RoundEntry::Blank);
        row[round] = entry;
    }

    pub fn entry(&self, player: usize, round: usize) -> RoundEntry {
        self.0[player].get(round).copied().unwrap_or_default()
    }

    /// How many rounds have been paired. Later columns only say who will sit out.
    pub fn rounds(&self) -> usize {
        let is_paired =
            |it: &RoundEntry| it.opponent().is_some() || *it == RoundEntry::Bye(Bye::Pairing);
        let last = self.0.iter().filter_map(|row| row.iter().rposition(is_paired)).max();
        last.map_or(0, |round| round + 1)
    }

    /// A player's entries, up to the last one that is set.
    pub fn row(&self, player: usize) -> &[RoundEntry] {
        &self.0[player]
    }

    /// Every player's entries in the rounds that have been paired, all of one length.
    pub(super) fn paired_rows(&self) -> Vec<Vec<RoundEntry>> {
        let rounds = self.rounds();
        let row = |player| (0..rounds).map(|round| self.entry(player, round)).collect();
        (0..self.players()).map(row).collect()
    }
}

pub(super) fn total(row: &[RoundEntry]) -> Points {
    row.iter().map(|entry| entry.points()).sum()
}

/// The rounds that brought a whole point, by a game, a forfeit or a bye.
pub(super) fn wins(row: &[RoundEntry]) -> usize {
    row.iter().filter(|entry| entry.points() == Points::ONE).count()
}

impl<F: Ord> Placing<F> {
    /// Ranks the players by their figures, the highest first.
    pub fn rank(figures: impl IntoIterator<Item = F>) -> Vec<Self> {
        let place = |(player, figures)| Self { rank: 1, player, figures };
        let mut placings: Vec<_> = figures.into_iter().enumerate().map(place).collect();
        placings.sort_by(|one, other| other.figures.cmp(&one.figures));
        for index in 1..placings.len() {
            let is_level = placings[index].figures == placings[index - 1].figures;
            placings[index].rank = if is_level { placings[index - 1].rank } else { index + 1 };
        }
        placings
    }
}
