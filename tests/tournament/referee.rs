//! The rules of a Swiss pairing, written plainly, and a search through all pairings.

use dama::{
    rules::Colour,
    tournament::{Bye, CrossTable, Pair, RoundEntry, SwissRound},
};

/// The bye's score, and then the squared differences in score: the less the better.
pub type Cost = (u32, u32);

pub struct Referee<'a> {
    pub table: &'a CrossTable,
    pub colours_lapse: bool,
}

impl Referee<'_> {
    fn past(&self, player: usize) -> impl Iterator<Item = RoundEntry> {
        (0..self.table.rounds()).map(move |round| self.table.entry(player, round))
    }

    pub fn score(&self, player: usize) -> u32 {
        self.past(player).map(|entry| self.table.scoring.of(entry).tenths() / 5).sum()
    }

    fn present(&self) -> Vec<usize> {
        let is_present =
            |&it: &usize| self.table.entry(it, self.table.rounds()) == RoundEntry::Blank;
        (0..self.table.players()).filter(is_present).collect()
    }

    fn may_have(&self, player: usize, colour: Colour) -> bool {
        let games = self.past(player).filter(|it| matches!(it, RoundEntry::Game { .. }));
        let same: Vec<_> = games.map(|game| game.colour() == Some(colour)).collect();
        let count = same.iter().filter(|&&it| it).count();
        self.colours_lapse || !(same.ends_with(&[true, true]) || count >= same.len() - count + 2)
    }

    fn pair_cost(&self, Pair { white, black }: Pair) -> Option<u32> {
        let is_game = |it| matches!(it, RoundEntry::Game { opponent, .. } if opponent == black);
        let is_legal = !self.past(white).any(is_game)
            && self.may_have(white, Colour::White)
            && self.may_have(black, Colour::Black);
        is_legal.then(|| self.score(white).abs_diff(self.score(black)).pow(2))
    }

    fn bye_cost(&self, player: usize) -> Option<u32> {
        let is_gift = |it| {
            matches!(
                it,
                RoundEntry::Bye(Bye::Pairing | Bye::Full)
                    | RoundEntry::Forfeit { is_won: true, .. }
            )
        };
        (!self.past(player).any(is_gift)).then(|| self.score(player))
    }

    /// None if the pairing is not legal.
    pub fn cost(&self, round: &SwissRound) -> Option<Cost> {
        let mut paired: Vec<_> =
            round.pairs.iter().flat_map(|it| [it.white, it.black]).chain(round.bye).collect();
        paired.sort_unstable();
        let pairs = round.pairs.iter().map(|&pair| self.pair_cost(pair)).sum::<Option<u32>>()?;
        let bye = round.bye.map_or(Some(0), |player| self.bye_cost(player))?;
        (paired == self.present()).then_some((bye, pairs))
    }

    pub fn least_cost(&self) -> Option<Cost> {
        self.least_among(&self.present())
    }

    /// Whoever has the bye, and however far apart the scores are.
    pub fn fewest_across(&self) -> Option<usize> {
        self.fewest_across_among(&self.present())
    }

    fn fewest_across_among(&self, players: &[usize]) -> Option<usize> {
        let Some((&first, rest)) = players.split_first() else { return Some(0) };
        let with_bye = self.bye_cost(first).filter(|_| players.len() % 2 == 1);
        let with_opponent = self.opponents(first, rest).filter_map(|(cost, others)| {
            Some(usize::from(cost > 0) + self.fewest_across_among(&others)?)
        });
        with_opponent.chain(with_bye.and_then(|_| self.fewest_across_among(rest))).min()
    }

    /// For each legal opponent, what the pair costs and who is left.
    fn opponents(&self, white: usize, rest: &[usize]) -> impl Iterator<Item = (u32, Vec<usize>)> {
        rest.iter().filter_map(move |&black| {
            let pair = Pair { white, black };
            let cost = self.pair_cost(pair).or(self.pair_cost(pair.swapped()))?;
            Some((cost, rest.iter().copied().filter(|&it| it != black).collect()))
        })
    }

    fn least_among(&self, players: &[usize]) -> Option<Cost> {
        let Some((&white, rest)) = players.split_first() else { return Some((0, 0)) };
        let with_bye = (players.len() % 2 == 1)
            .then(|| Some((self.bye_cost(white)?, self.least_among(rest)?.1)));
        let with_opponent = self.opponents(white, rest).map(|(cost, others)| {
            self.least_among(&others).map(|(bye, pairs)| (bye, pairs + cost))
        });
        with_opponent.chain(with_bye).flatten().min()
    }
}
