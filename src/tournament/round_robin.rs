//! Everyone meets everyone: the Berger tables, and the standings.

use std::collections::BTreeMap;

use super::{CrossTable, Pair, Placing, Points, RoundEntry};

/// What ranks a player, in the order in which it counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RoundRobinFigures {
    pub points: Points,
    /// The score against those on the same points, then against those still level, and so on.
    pub direct_encounter: Vec<Points>,
    pub sonneborn_berger: Points,
    pub wins: usize,
}

/// How many rounds it takes for everyone to meet once.
pub const fn rounds(players: usize) -> usize {
    players.next_multiple_of(2).saturating_sub(1)
}

/// A round's games, in the order of the boards. With an odd number, one player rests. Each further
/// cycle of rounds has the colours swapped.
pub fn pairs(players: usize, round: usize) -> Vec<Pair> {
    // The last seat stays where it is, and the others turn past it.
    let last = rounds(players);
    if last == 0 {
        return Vec::new();
    }
    let (cycle, round) = (round / last, round % last);
    let left_over = round * last.div_ceil(2) % last;
    let first = Pair { white: left_over, black: last };
    let first = if round % 2 == 0 { first } else { first.swapped() };
    let others = (1..=last / 2).map(|step| Pair {
        white: (left_over + step) % last,
        black: (left_over + last - step) % last,
    });
    (last < players)
        .then_some(first)
        .into_iter()
        .chain(others)
        .map(|pair| if cycle % 2 == 0 { pair } else { pair.swapped() })
        .collect()
}

/// A forfeit counts as a game throughout.
pub fn standings(table: &CrossTable) -> Vec<Placing<RoundRobinFigures>> {
    let (rows, scoring) = (table.paired_rows(), &table.scoring);
    let points: Vec<_> = rows.iter().map(|row| scoring.total(row)).collect();
    let mut encounters = vec![Vec::new(); rows.len()];
    for group in level_groups(&(0..rows.len()).collect::<Vec<_>>(), |player| points[player]) {
        apply_direct_encounter(table, &group, &mut encounters);
    }
    Placing::rank(rows.iter().zip(encounters).map(|(row, direct_encounter)| {
        let earned = row.iter().filter_map(|&it| Some(points[it.opponent()?] * scoring.of(it)));
        RoundRobinFigures {
            points: scoring.total(row),
            direct_encounter,
            sonneborn_berger: earned.sum(),
            wins: scoring.wins(row),
        }
    }))
}

/// What a player has scored against another.
pub fn score_against(table: &CrossTable, player: usize, other: usize) -> Points {
    let games = table.row(player).iter().filter(|it| it.opponent() == Some(other));
    games.map(|&entry| table.scoring.of(entry)).sum()
}

/// While some of the group have met more often than others, each pair's average counts, as if all
/// had met that often. `group` is in order.
fn apply_direct_encounter(table: &CrossTable, group: &[usize], encounters: &mut [Vec<Points>]) {
    let meetings = |player: usize| {
        let decided =
            table.row(player).iter().filter(|it| !matches!(it, RoundEntry::Pending { .. }));
        let mut counts = BTreeMap::<_, u32>::new();
        for other in
            decided.filter_map(|it| it.opponent()).filter(|it| group.binary_search(it).is_ok())
        {
            *counts.entry(other).or_default() += 1;
        }
        counts
    };
    let most = group.iter().flat_map(|&player| meetings(player).into_values()).max().unwrap_or(0);
    let score = |player: usize| {
        let average =
            |(other, count)| score_against(table, player, other).to_f64() / f64::from(count);
        Points::nearest(meetings(player).into_iter().map(average).sum::<f64>() * f64::from(most))
    };
    let scores: BTreeMap<_, _> = group.iter().map(|&player| (player, score(player))).collect();
    for (&player, &score) in &scores {
        encounters[player].push(score);
    }
    for smaller in level_groups(group, |it| scores[&it]).iter().filter(|it| it.len() < group.len())
    {
        apply_direct_encounter(table, smaller, encounters);
    }
}

/// The groups of two or more players who have the same score.
fn level_groups(players: &[usize], score: impl Fn(usize) -> Points) -> Vec<Vec<usize>> {
    let mut sorted = players.to_vec();
    sorted.sort_by_key(|&player| score(player));
    let groups = sorted.chunk_by(|&one, &other| score(one) == score(other));
    groups.filter(|group| group.len() > 1).map(<[_]>::to_vec).collect()
}
