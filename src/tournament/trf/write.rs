//! Writing a file, in the lines that the most programs read.

use std::fmt;

use super::{
    file::{Trf, TrfPlayer},
    kind::TrfKind,
    player_line::ROUND_WIDTH,
};
use crate::{
    rules::Colour,
    tournament::{Points, RoundEntry, Scoring},
};

impl fmt::Display for Trf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "062 {}", self.players.len())?;
        self.write_kind(f)?;
        if let Some(rounds) = self.planned_rounds {
            writeln!(f, "XXR {rounds}")?;
        }
        write_scoring(f, &self.table.scoring)?;
        self.write_terms(f)?;
        let rounds = self.table.rounds();
        for player in self.seeds() {
            let TrfPlayer { number, name, rating, rank } = &self.players[player];
            let name = name.replace(|it: char| it.is_control() || it.is_whitespace(), " ");
            let rating = rating.map(|it| it.min(9999).to_string()).unwrap_or_default();
            let rank = rank.map(|it| it.to_string()).unwrap_or_default();
            // Other programs check the column against every result in the line, byes to come too.
            let to_come =
                self.table.row(player).iter().skip(rounds).filter(|&&it| it != RoundEntry::Blank);
            let points =
                to_come.fold(self.points(player), |sum, &bye| sum + self.table.scoring.of(bye));
            // Points that do not fit are left out, which is better than a wrong figure.
            let points =
                Some(in_four_columns(points)).filter(|it| it.len() <= 5).unwrap_or_default();
            let mut line =
                format!("001 {number:>4}      {name:<33.33} {rating:>4}{points:>32} {rank:>4}");
            line.extend(self.table.row(player).iter().map(|&entry| self.write_entry(entry)));
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

impl Trf {
    fn write_kind(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            // Without a code, since bbpPairings refuses that of a Swiss with its own rules.
            TrfKind::Swiss => writeln!(f, "092 Swiss")?,
            TrfKind::RoundRobin { cycles: 1 } => {
                writeln!(f, "092 Round robin\n192 BERGER_ROUNDROBIN")?;
            }
            TrfKind::RoundRobin { cycles: 2 } => {
                writeln!(f, "092 Double round robin\n192 BERGER_DOUBLEROUNDROBIN")?;
            }
            TrfKind::RoundRobin { cycles } => {
                writeln!(f, "092 Round robin\n192 BERGER_ROUNDROBIN_G{cycles}")?;
            }
            TrfKind::Knockout => return writeln!(f, "092 Knockout\n192 CUSTOM_KNOCKOUT"),
        }
        writeln!(f, "212 {}", self.kind.ranking())
    }

    fn write_terms(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (terms, next) = (&self.terms, self.table.rounds() + 1);
        let number = |player: usize| self.players[player].number;
        if !terms.seeding.is_empty() {
            writeln!(f, "XXC rank")?;
        }
        if let Some(colour) = terms.first_colour {
            writeln!(f, "XXC {}1", if colour == Colour::White { "white" } else { "black" })?;
        }
        for group in &terms.apart {
            let numbers: Vec<_> = group.iter().map(|&it| number(it).to_string()).collect();
            writeln!(f, "XXP {}", numbers.join(" "))?;
        }
        for (&player, &points) in &terms.acceleration {
            writeln!(f, "XXA {:>4}{:>2$}", number(player), in_four_columns(points), 5 * next)?;
        }
        Ok(())
    }

    fn write_entry(&self, entry: RoundEntry) -> String {
        let code = match entry {
            RoundEntry::Blank => return " ".repeat(ROUND_WIDTH),
            RoundEntry::Pending { .. } => ' ',
            RoundEntry::Game { score, .. } => ['0', '=', '1'][score as usize],
            RoundEntry::Forfeit { is_won, .. } => ['-', '+'][usize::from(is_won)],
            RoundEntry::Bye(bye) => ['U', 'F', 'H', 'Z'][bye as usize],
        };
        let opponent =
            entry.opponent().map_or("0000".into(), |it| self.players[it].number.to_string());
        let colour = entry.colour().map_or('-', |it| if it == Colour::White { 'w' } else { 'b' });
        format!("  {opponent:>4} {colour} {code}")
    }
}

/// As FIDE's `162` where that can say it, and as `XXS` for programs that are older than it.
fn write_scoring(f: &mut fmt::Formatter<'_>, scoring: &Scoring) -> fmt::Result {
    if *scoring == Scoring::STANDARD {
        return Ok(());
    }
    let Scoring { win, draw, loss, pairing_bye, absence, .. } = *scoring;
    let [w, d, l, fw, fl, pab, fpb, hpb, zpb] = scoring.values().map(in_four_columns);
    if *scoring
        == (Scoring {
            loss,
            pairing_bye,
            absence,
            forfeit_loss: absence,
            ..Scoring::new(win, draw)
        })
    {
        writeln!(f, "162  W{w:>4}    D{d:>4}    L{l:>4}    A{zpb:>4}    P{pab:>4}")?;
    }
    write!(f, "XXS WW={w} BW={w} WD={d} BD={d} WL={l} BL={l} ")?;
    writeln!(f, "FW={fw} FL={fl} PAB={pab} FPB={fpb} HPB={hpb} ZPB={zpb}")
}

/// From 100 there is no room for `.0`.
fn in_four_columns(points: Points) -> String {
    let points = points.to_f64();
    if points < 100.0 { format!("{points:.1}") } else { points.to_string() }
}
