//! The lines that steer a pairing: byes, absences, forbidden pairs and acceleration.

use std::ops::RangeInclusive;

use super::{
    error::{MOST_ROUNDS, TrfError, TrfFault},
    fields::{Record, Stated, expected, read_number, read_round, read_worth},
    file::Trf,
    player_line::PlayerLine,
};
use crate::{
    rules::Colour,
    tournament::{Bye, Points, RoundEntry},
};

/// Applies those lines to a file whose table has been read.
pub struct NextRound<'a> {
    trf: &'a mut Trf,
    /// Counted from 1, as the lines do.
    round: usize,
    /// In a round robin, whom each player has to meet.
    opponents: Vec<Option<usize>>,
    acceleration: Vec<Stated<Points>>,
}

impl<'a> NextRound<'a> {
    pub fn apply(
        trf: &'a mut Trf,
        players: &[PlayerLine],
        records: &[&Record],
    ) -> Result<(), TrfError> {
        let mut next = Self {
            round: trf.table.rounds() + 1,
            opponents: vec![None; players.len()],
            acceleration: players.iter().map(|_| Stated::default()).collect(),
            trf,
        };
        next.check_results(players);
        if next.trf.kind.is_round_robin() {
            next.check_berger_tables(players);
        }
        // An absence gives way to a bye that any other line grants.
        let (absences, others): (Vec<&Record>, Vec<_>) =
            records.iter().partition(|it| it.code == "XXZ");
        for record in others.into_iter().chain(absences) {
            next.read(record).map_err(|fault| record.fault(fault))?;
        }
        let stated = next.acceleration.iter().enumerate();
        let extra = stated.filter_map(|(player, it)| Some((player, it.value()?)));
        next.trf.terms.acceleration = extra.collect();
        Ok(())
    }

    /// A round that is under way can be ranked, but not paired on.
    fn check_results(&mut self, players: &[PlayerLine]) {
        let (table, last) = (&self.trf.table, self.round - 1);
        let mut open = players.iter().enumerate().flat_map(|(player, own)| {
            (1..).zip(table.row(player)).filter_map(move |(round, entry)| match *entry {
                RoundEntry::Pending { opponent, .. } => {
                    Some(own.fault(TrfFault::NoResult(round, players[opponent].number)))
                }
                _ => None,
            })
        });
        let in_last_round =
            || (0..players.len()).filter_map(|it| Some(table.entry(it, last.checked_sub(1)?)));
        let is_unpaired = in_last_round().all(|it| it.opponent().is_none())
            && in_last_round().any(|it| it == RoundEntry::Blank);
        let early_bye =
            in_last_round().position(|it| is_unpaired && it == RoundEntry::Bye(Bye::Pairing));
        let fault =
            open.next().or_else(|| Some(players[early_bye?].fault(TrfFault::EarlyBye(last))));
        if let Some(fault) = fault {
            self.trf.warnings.push(fault.clone());
            self.trf.obstacle.get_or_insert(fault);
        }
    }

    /// The tables give the next round only if all earlier ones have followed them.
    fn check_berger_tables(&mut self, players: &[PlayerLine]) {
        for round in 1..self.round {
            let strays = self.trf.berger_pairs(round - 1).into_iter().find(|pair| {
                let entry = self.trf.table.entry(pair.white, round - 1);
                entry.opponent() != Some(pair.black) || entry.colour() == Some(Colour::Black)
            });
            if let Some(pair) = strays {
                self.trf
                    .obstacle
                    .get_or_insert(players[pair.white].fault(TrfFault::NotBerger(round)));
            }
        }
        for pair in self.trf.berger_pairs(self.round - 1) {
            self.opponents[pair.white] = Some(pair.black);
            self.opponents[pair.black] = Some(pair.white);
        }
        for (player, own) in players.iter().enumerate() {
            if self.trf.table.entry(player, self.round - 1) != RoundEntry::Blank {
                self.cannot_meet(own.line, player);
            }
        }
    }

    /// Notes that a line keeps a player from the opponent whom a round robin gives them, if it does.
    fn cannot_meet(&mut self, line: usize, player: usize) {
        if let Some(opponent) = self.opponents[player] {
            let [one, other] = [player, opponent].map(|it| self.trf.players[it].number);
            let fault = TrfFault::MustMeet(self.round, one, other);
            self.trf.obstacle.get_or_insert(TrfError::Line(line, fault));
        }
    }

    fn read(&mut self, record: &Record) -> Result<(), TrfFault> {
        let line = record.line;
        match record.code.as_str() {
            "XXZ" => {
                for player in self.players(&record.words())? {
                    let is_free = self.trf.table.entry(player, self.round - 1) == RoundEntry::Blank;
                    if is_free && self.round <= MOST_ROUNDS {
                        self.give_bye(line, player, self.round, Bye::Zero)?;
                    }
                }
            }
            "240" => {
                let [kind, round, ref players @ ..] = record.fields(&[1, 3])[..] else {
                    return Err(TrfFault::Form("240 H   3    5    8"));
                };
                let bye = match kind {
                    "F" | "f" => Bye::Full,
                    "H" | "h" => Bye::Half,
                    "Z" | "z" | "" => Bye::Zero,
                    _ => return Err(expected(kind, "one of F H Z")),
                };
                let round = read_round(round)?;
                for player in self.players(players)? {
                    self.give_bye(line, player, round, bye)?;
                }
            }
            "XXP" => self.forbid(line, &record.words(), true)?,
            "260" => {
                let [first, last, ref players @ ..] = record.fields(&[3, 3])[..] else {
                    return Err(TrfFault::Form("260   1   5    8    6"));
                };
                self.forbid(line, players, rounds(first, last)?.contains(&self.round))?;
            }
            "XXA" => {
                let [player, ref points @ ..] = record.fields(&[])[..] else { return Ok(()) };
                let player = self.player(player)?;
                for (round, points) in (1..).zip(points).filter(|(_, it)| !it.is_empty()) {
                    let points = read_worth(points)?;
                    if round == self.round {
                        self.acceleration[player].set(points, line)?;
                    }
                }
            }
            _ => self.accelerate(record)?,
        }
        Ok(())
    }

    /// A `250`, whose first field is for teams.
    fn accelerate(&mut self, record: &Record) -> Result<(), TrfFault> {
        let fields = record.fields(&[4, 4, 3, 3]);
        let (points, first, last, from, to) = match fields[..] {
            [_, points, first, last, from, to] if !points.is_empty() => {
                (points, first, last, from, to)
            }
            ["", points, first, last, only] => (points, first, last, only, only),
            _ => return Err(TrfFault::Form("250       1.0   1   3    1   20")),
        };
        let (points, rounds) = (read_worth(points)?, rounds(first, last)?);
        let players = self.player(from)?..=self.player(to)?;
        if players.is_empty() {
            return Err(expected(to, "the last player, who cannot come before the first"));
        }
        if rounds.contains(&self.round) {
            self.acceleration[players].iter_mut().try_for_each(|it| it.set(points, record.line))?;
        }
        Ok(())
    }

    fn give_bye(
        &mut self,
        line: usize,
        player: usize,
        round: usize,
        bye: Bye,
    ) -> Result<(), TrfFault> {
        let (entry, earlier) = (RoundEntry::Bye(bye), self.trf.table.entry(player, round - 1));
        if earlier != RoundEntry::Blank && earlier != entry {
            return Err(TrfFault::RoundIsFilled(round, self.trf.players[player].number));
        }
        self.trf.table.set(player, round - 1, entry);
        if round == self.round {
            self.cannot_meet(line, player);
        }
        Ok(())
    }

    fn forbid(&mut self, line: usize, numbers: &[&str], holds_now: bool) -> Result<(), TrfFault> {
        let group = self.players(numbers)?;
        if group.len() < 2 {
            return Err(expected(&numbers.join(" "), "two or more players"));
        }
        if holds_now {
            for &player in &group {
                if self.opponents[player].is_some_and(|it| group.binary_search(&it).is_ok()) {
                    self.cannot_meet(line, player);
                }
            }
            self.trf.terms.apart.push(group);
        }
        Ok(())
    }

    fn player(&self, text: &str) -> Result<usize, TrfFault> {
        let number = read_number(text).ok_or_else(|| expected(text, "a start number"))?;
        let found = self.trf.players.binary_search_by_key(&number, |it| it.number);
        found.map_err(|_| TrfFault::UnknownPlayer(number))
    }

    /// In order, and each once. A list may be filled up with blanks or `0000`.
    fn players(&self, numbers: &[&str]) -> Result<Vec<usize>, TrfFault> {
        let named = numbers.iter().filter(|it| !is_unset(it));
        let mut players = named.map(|it| self.player(it)).collect::<Result<Vec<_>, _>>()?;
        players.sort_unstable();
        players.dedup();
        Ok(players)
    }
}

fn is_unset(field: &str) -> bool {
    field.bytes().all(|it| it == b'0')
}

/// Without a last round it is the first alone. "To the end" is often written as 999.
fn rounds(first: &str, last: &str) -> Result<RangeInclusive<usize>, TrfFault> {
    let first = read_round(first)?;
    let end =
        if is_unset(last) { Some(first) } else { read_number(last).filter(|&it| it >= first) };
    Ok(first
        ..=end
            .ok_or_else(|| expected(last, "the last round, which cannot come before the first"))?)
}
