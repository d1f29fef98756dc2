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
    /// The pairing left the player over.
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
pub struct CrossTable {
    rows: Vec<Vec<RoundEntry>>,
    pub scoring: Scoring,
}

/// What each kind of round is worth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scoring {
    pub win: Points,
    pub draw: Points,
    pub loss: Points,
    pub forfeit_win: Points,
    pub forfeit_loss: Points,
    pub pairing_bye: Points,
    pub full_bye: Points,
    pub half_bye: Points,
    pub absence: Points,
}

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

impl Scoring {
    pub const STANDARD: Self = Self::new(Points::ONE, Points::HALF);

    /// A forfeit or a bye is worth as much as the result that it stands for.
    pub const fn new(win: Points, draw: Points) -> Self {
        Self {
            win,
            draw,
            loss: Points::ZERO,
            forfeit_win: win,
            forfeit_loss: Points::ZERO,
            pairing_bye: win,
            full_bye: win,
            half_bye: draw,
            absence: Points::ZERO,
        }
    }

    pub const fn of(&self, entry: RoundEntry) -> Points {
        match entry {
            RoundEntry::Game { score: GameScore::Win, .. } => self.win,
            RoundEntry::Game { score: GameScore::Draw, .. } => self.draw,
            RoundEntry::Game { score: GameScore::Loss, .. } => self.loss,
            RoundEntry::Forfeit { is_won: true, .. } => self.forfeit_win,
            RoundEntry::Forfeit { is_won: false, .. } => self.forfeit_loss,
            RoundEntry::Bye(Bye::Pairing) => self.pairing_bye,
            RoundEntry::Bye(Bye::Full) => self.full_bye,
            RoundEntry::Bye(Bye::Half) => self.half_bye,
            RoundEntry::Bye(Bye::Zero) | RoundEntry::Blank => self.absence,
            RoundEntry::Pending { .. } => Points::ZERO,
        }
    }

    pub fn total(&self, row: &[RoundEntry]) -> Points {
        row.iter().map(|&entry| self.of(entry)).sum()
    }

    /// The rounds that brought a win's points, by a game, a forfeit or a bye.
    pub(super) fn wins(&self, row: &[RoundEntry]) -> usize {
        row.iter().filter(|&&entry| self.of(entry) == self.win).count()
    }

    pub(super) const fn values(&self) -> [Points; 9] {
        [
            self.win,
            self.draw,
            self.loss,
            self.forfeit_win,
            self.forfeit_loss,
            self.pairing_bye,
            self.full_bye,
            self.half_bye,
            self.absence,
        ]
    }
}

impl CrossTable {
    pub fn new(players: usize) -> Self {
        Self { rows: vec![Vec::new(); players], scoring: Scoring::STANDARD }
    }

    pub fn players(&self) -> usize {
        self.rows.len()
    }

    pub fn set(&mut self, player: usize, round: usize, entry: RoundEntry) {
        let row = &mut self.rows[player];
        row.resize(row.len().max(round + 1), RoundEntry::Blank);
        row[round] = entry;
    }

    pub fn entry(&self, player: usize, round: usize) -> RoundEntry {
        self.rows[player].get(round).copied().unwrap_or_default()
    }

    /// How many rounds have been paired. Later columns only say who will sit out.
    pub fn rounds(&self) -> usize {
        let is_paired =
            |it: &RoundEntry| it.opponent().is_some() || *it == RoundEntry::Bye(Bye::Pairing);
        let last = self.rows.iter().filter_map(|row| row.iter().rposition(is_paired)).max();
        last.map_or(0, |round| round + 1)
    }

    /// A player's entries, up to the last one that is set.
    pub fn row(&self, player: usize) -> &[RoundEntry] {
        &self.rows[player]
    }

    /// A player's points in the first `rounds` rounds.
    pub fn points_after(&self, player: usize, rounds: usize) -> Points {
        (0..rounds).map(|round| self.scoring.of(self.entry(player, round))).sum()
    }

    /// Every player's entries in the rounds that have been paired, all of one length.
    pub(super) fn paired_rows(&self) -> Vec<Vec<RoundEntry>> {
        let rounds = self.rounds();
        let row = |player| (0..rounds).map(|round| self.entry(player, round)).collect();
        (0..self.players()).map(row).collect()
    }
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
