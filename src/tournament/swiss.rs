//! The standings of a Swiss, by FIDE's tie-breaks of March 2026.

use super::{Bye, CrossTable, Placing, Points, RoundEntry, Scoring};

/// What ranks a player, in the order in which it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SwissFigures {
    pub points: Points,
    pub buchholz_cut1: Points,
    pub buchholz_cut2: Points,
    pub sonneborn_berger: Points,
    pub wins: usize,
}

/// What one round of a player gives their tie-breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RoundValue {
    pub entry: RoundEntry,
    pub value: Points,
    /// Its place, from 1, in the order in which Buchholz leaves rounds out.
    pub cut: usize,
}

pub fn standings(table: &CrossTable) -> Vec<Placing<SwissFigures>> {
    let (rows, scoring) = (table.paired_rows(), &table.scoring);
    Placing::rank(rows.iter().zip(round_values(table)).map(|(row, rounds)| {
        let buchholz = |cut| rounds.iter().filter(|it| it.cut > cut).map(|it| it.value).sum();
        SwissFigures {
            points: scoring.total(row),
            buchholz_cut1: buchholz(1),
            buchholz_cut2: buchholz(2),
            sonneborn_berger: rounds.iter().map(|it| it.value * scoring.of(it.entry)).sum(),
            wins: scoring.wins(row),
        }
    }))
}

/// For each player, the value of each round.
pub fn round_values(table: &CrossTable) -> Vec<Vec<RoundValue>> {
    let (rows, scoring) = (table.paired_rows(), &table.scoring);
    let adjusted: Vec<_> = rows.iter().map(|row| adjusted_points(scoring, row)).collect();
    let values_of = |row: &Vec<RoundEntry>| {
        let own = scoring.total(row);
        let value = |entry| match entry {
            RoundEntry::Game { opponent, .. } | RoundEntry::Pending { opponent, .. } => {
                adjusted[opponent]
            }
            RoundEntry::Forfeit { opponent, .. } => own.min(adjusted[opponent]),
            RoundEntry::Bye(_) | RoundEntry::Blank => own.min(scoring.draw.times(row.len())),
        };
        let mut rounds: Vec<_> =
            row.iter().map(|&entry| RoundValue { entry, value: value(entry), cut: 0 }).collect();
        let mut order: Vec<_> = rounds.iter_mut().collect();
        order.sort_by_key(|round| (!is_missed(round.entry), round.value));
        (1..).zip(order).for_each(|(cut, round)| round.cut = cut);
        rounds
    };
    rows.iter().map(values_of).collect()
}

/// The absences of a player who never came back count as draws, so as not to harm their opponents.
fn adjusted_points(scoring: &Scoring, row: &[RoundEntry]) -> Points {
    let left = row.iter().rposition(|&entry| !is_missed(entry)).map_or(0, |round| round + 1);
    let adjusted =
        |&entry: &RoundEntry| entry.opponent().map_or(scoring.draw, |_| scoring.of(entry));
    scoring.total(&row[..left]) + row[left..].iter().map(adjusted).sum()
}

/// Whether the player chose not to play.
fn is_missed(entry: RoundEntry) -> bool {
    matches!(
        entry,
        RoundEntry::Blank
            | RoundEntry::Bye(Bye::Half | Bye::Zero)
            | RoundEntry::Forfeit { is_won: false, .. }
    )
}
