//! The next round of a Swiss, as a least-cost perfect matching.
//!
//! Only legal pairs are edges of the graph, so a legal pairing is found whenever there is one.

use std::{cmp::Reverse, collections::BTreeMap, ops::Range};

use mwmatching::{Matching, SENTINEL};

use super::{Bye, CrossTable, Pair, Points, RoundEntry};
use crate::rules::Colour;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SwissRound {
    /// The top board first.
    pub pairs: Vec<Pair>,
    pub bye: Option<usize>,
}

/// What an arbiter may lay down for a round.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PairingTerms {
    /// Groups within which nobody may meet.
    pub apart: Vec<Vec<usize>>,
    /// Points that count for this pairing alone, by player.
    pub acceleration: BTreeMap<usize, Points>,
    /// The top seed's colour in the first round, which is White unless it is given.
    pub first_colour: Option<Colour>,
    /// Everyone, the top seed first. If it is empty, the start numbers seed.
    pub seeding: Vec<usize>,
}

impl PairingTerms {
    pub(super) fn seeds(&self, players: usize) -> Vec<usize> {
        if self.seeding.is_empty() { (0..players).collect() } else { self.seeding.clone() }
    }
}

/// Pairs everyone whose entry for the next round is blank. None if that cannot be done legally.
///
/// Nobody plays an opponent twice, nor gets the bye after a win without a game. Nobody has a
/// colour three times running or three more times than the other, unless the last round needs it.
pub fn pair_swiss(table: &CrossTable, is_last_round: bool) -> Option<SwissRound> {
    pair_swiss_with(table, &PairingTerms::default(), is_last_round)
}

pub fn pair_swiss_with(
    table: &CrossTable,
    terms: &PairingTerms,
    is_last_round: bool,
) -> Option<SwissRound> {
    let players = players_to_pair(table, terms);
    pair(&players, false).or_else(|| is_last_round.then(|| pair(&players, true))?)
}

struct Player {
    index: usize,
    /// In the largest unit that measures every result.
    score: u32,
    /// Their place among those to be paired, and the places of all who have their score.
    place: usize,
    group: Range<usize>,
    row: Vec<RoundEntry>,
    /// Their colours in the games that were played, in order.
    colours: Vec<Colour>,
    /// Whether they have White if neither they nor their lower opponent has had a colour.
    opens_with_white: bool,
    /// For each player of the table, whether the terms keep the two apart.
    is_apart_from: Vec<bool>,
}

/// Those who do not sit the round out, with the highest score first.
fn players_to_pair(table: &CrossTable, terms: &PairingTerms) -> Vec<Player> {
    let (round, rows) = (table.rounds(), table.paired_rows());
    let values = table.scoring.values().into_iter().chain(terms.acceleration.values().copied());
    let unit = values.map(Points::tenths).fold(0, gcd).max(1);
    let player = |index: usize| {
        let row = rows[index].clone();
        let games = row.iter().filter(|entry| matches!(entry, RoundEntry::Game { .. }));
        let colours = games.filter_map(|game| game.colour()).collect();
        let extra = terms.acceleration.get(&index).copied().unwrap_or_default();
        let score = (table.scoring.total(&row) + extra).tenths() / unit;
        let mut is_apart_from = vec![false; rows.len()];
        for &other in terms.apart.iter().filter(|group| group.contains(&index)).flatten() {
            is_apart_from[other] = true;
        }
        Player {
            index,
            score,
            place: 0,
            group: 0..0,
            row,
            colours,
            opens_with_white: false,
            is_apart_from,
        }
    };
    let mut players: Vec<_> = terms.seeds(rows.len()).into_iter().map(player).collect();
    players.retain(|player| table.entry(player.index, round) == RoundEntry::Blank);
    players.sort_by_key(|player| Reverse(player.score));
    let mut next = 0;
    for group in players.chunk_by_mut(|one, other| one.score == other.score) {
        let places = next..next + group.len();
        for player in group {
            (player.place, player.group) = (next, places.clone());
            player.opens_with_white =
                next.is_multiple_of(2) != (terms.first_colour == Some(Colour::Black));
            next += 1;
        }
    }
    players
}

fn gcd(one: u32, other: u32) -> u32 {
    if other == 0 { one } else { gcd(other, one % other) }
}

fn pair(players: &[Player], colours_lapse: bool) -> Option<SwissRound> {
    let is_legal = |&(one, other): &(&Player, &Player)| {
        !one.has_played(other)
            && !one.is_apart_from[other.index]
            && (colours_lapse || breaches(seat(one, other)) == 0)
    };
    let all =
        players.iter().flat_map(|one| players[one.place + 1..].iter().map(move |it| (one, it)));
    let legal: Vec<_> = all.filter(is_legal).collect();
    let edges = |cost: &dyn Fn(&Player, &Player) -> u32| -> Vec<_> {
        legal.iter().map(|&(one, other)| (one.place, other.place, cost(one, other))).collect()
    };

    // With an odd number, the bye is one more player. The lowest score that can take it does.
    let (bye, size) = (players.len(), players.len().next_multiple_of(2));
    let mut takers: Vec<_> = players.iter().filter(|it| size > bye && it.may_have_bye()).collect();
    if !takers.is_empty() {
        let to_bye = takers.iter().map(|player| (player.place, bye, player.score));
        let mates = perfect_matching(size, edges(&|_, _| 0).into_iter().chain(to_bye))?;
        takers.retain(|player| player.score == players[mates[bye]].score);
    }
    let costs = Costs::new(players, size);
    let to_bye = takers.iter().map(|player| (player.place, bye, costs.of_bye(player)));
    let edges = edges(&|one, other| costs.of_pair(one, other));
    let mates = perfect_matching(size, edges.into_iter().chain(to_bye))?;

    let pairs = players.iter().filter_map(|one| {
        let other = players.get(mates[one.place]).filter(|other| one.place < other.place)?;
        let [white, black] = seat(one, other).map(|player| player.index);
        Some(Pair { white, black })
    });
    Some(SwissRound {
        pairs: pairs.collect(),
        bye: mates.get(bye).map(|&place| players[place].index),
    })
}

/// Each vertex's mate in the perfect matching of least cost, if there is a perfect one.
fn perfect_matching(
    vertices: usize,
    edges: impl Iterator<Item = (usize, usize, u32)>,
) -> Option<Vec<usize>> {
    let weighted = edges.map(|(one, other, cost)| (one, other, -(cost as i32)));
    let mates = Matching::new(weighted.collect()).max_cardinality().solve();
    (mates.len() == vertices && !mates.contains(&SENTINEL)).then_some(mates)
}

/// A pair costs its squared difference in score. What else makes a pair less fitting is scaled so
/// that on all boards together it weighs less than the smallest such difference.
struct Costs {
    /// Differences in score are counted in steps of this. It is 1 unless they are very large.
    step: u32,
    per_difference: u32,
    for_the_rest: f64,
}

impl Costs {
    fn new(players: &[Player], vertices: usize) -> Self {
        // The matching has 32 bits, in which it adds up costs along a path through all vertices.
        let (vertices, room) = (vertices.max(2) as u32, 1_u32 << 29);
        let widest = players.first().zip(players.last()).map_or(0, |(a, z)| a.score - z.score);
        let step = widest.div_ceil((room / vertices).isqrt()).max(1);
        let per_difference = (room / vertices / (widest.div_ceil(step).pow(2) + 1)).max(1);
        Self { step, per_difference, for_the_rest: ((per_difference - 1) / (vertices / 2)).into() }
    }

    fn of_pair(&self, higher: &Player, lower: &Player) -> u32 {
        let difference = (higher.score - lower.score).div_ceil(self.step);
        // The top half of a group meets its bottom half, and groups meet at their border.
        let distance = lower.place - higher.place;
        let ideal = if difference == 0 { higher.group.len() / 2 } else { 1 };
        let off_place =
            distance.abs_diff(ideal) as f64 / (lower.group.end - higher.group.start) as f64;
        let flaws = [
            (4.0, difference > 0),
            (4.0, breaches(seat(higher, lower)) > 0),
            (4.0, higher.row.iter().any(|it| it.opponent() == Some(lower.index))),
            (2.0, higher.need_of_white() * lower.need_of_white() > 0),
        ];
        let weight: f64 = flaws.iter().filter(|&&(_, is_so)| is_so).map(|(it, _)| it).sum();
        difference.pow(2) * self.per_difference + self.scaled(weight + off_place)
    }

    /// The bye costs least for the last player of a score group.
    fn of_bye(&self, player: &Player) -> u32 {
        let below = player.group.end - 1 - player.place;
        self.scaled(below as f64 / player.group.len() as f64)
    }

    fn scaled(&self, weight: f64) -> u32 {
        const HEAVIEST: f64 = 15.0;
        (weight / HEAVIEST * self.for_the_rest).ceil() as u32
    }
}

/// White and Black. If both are due the same colour, the higher placed gets it.
fn seat<'a>(higher: &'a Player, lower: &'a Player) -> [&'a Player; 2] {
    let (straight, swapped) = ([higher, lower], [lower, higher]);
    let is_white = match (higher.need_of_white(), lower.need_of_white()) {
        _ if breaches(straight) != breaches(swapped) => breaches(straight) < breaches(swapped),
        (0, 0) => higher.opens_with_white,
        (own, other) if own == other => own > 0,
        (own, other) => own > other,
    };
    if is_white { straight } else { swapped }
}

/// How many of the two would get a colour that the rule on colours forbids them.
fn breaches([white, black]: [&Player; 2]) -> usize {
    usize::from(!white.may_have(Colour::White)) + usize::from(!black.may_have(Colour::Black))
}

impl Player {
    fn has_played(&self, other: &Self) -> bool {
        self.row
            .iter()
            .any(|it| matches!(*it, RoundEntry::Game { opponent, .. } if opponent == other.index))
    }

    fn may_have_bye(&self) -> bool {
        !self.row.iter().any(|entry| {
            matches!(
                entry,
                RoundEntry::Bye(Bye::Pairing | Bye::Full)
                    | RoundEntry::Forfeit { is_won: true, .. }
            )
        })
    }

    fn may_have(&self, colour: Colour) -> bool {
        !self.colours.ends_with(&[colour; 2]) && self.surplus(colour) < 2
    }

    /// In how many more games they have had this colour than the other.
    fn surplus(&self, colour: Colour) -> i32 {
        self.colours.iter().map(|&had| if had == colour { 1 } else { -1 }).sum()
    }

    /// How strongly they are due White, or if negative Black. Evening out the colours counts for
    /// more than alternating them.
    fn need_of_white(&self) -> i32 {
        let last = self.colours.last().map_or(0, |&it| if it == Colour::Black { 1 } else { -1 });
        2 * self.surplus(Colour::Black) + last
    }
}
