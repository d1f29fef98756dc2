use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Failure, input, moves::print_json};
use crate::tournament::{Pair, Placing, SwissRound, Trf, round_robin, swiss};

#[derive(clap::Args)]
pub struct TournamentArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Rank the players by points and by the tie-breaks of a Swiss or a round robin
    Standings(Input),
    /// Pair the next round
    Pair(Input),
}

#[derive(clap::Args)]
struct Input {
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The TRF file, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Ranked<'a> {
    rank: usize,
    number: usize,
    name: &'a str,
    points: f64,
    /// Only in a round robin, whose Buchholz is given but ranks nobody.
    #[serde(skip_serializing_if = "Option::is_none")]
    direct_encounter: Option<f64>,
    buchholz_cut1: f64,
    buchholz_cut2: f64,
    sonneborn_berger: f64,
    wins: usize,
}

#[derive(Serialize)]
struct Paired {
    pairs: Vec<[usize; 2]>,
    bye: Option<usize>,
}

impl TournamentArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        match self.command {
            Command::Standings(input) => Ok(print_standings(&read(&input.file)?, input.json)?),
            Command::Pair(input) => {
                let trf = read(&input.file)?;
                let round = trf.pair().map_err(|error| Failure::Failed(error.to_string()))?;
                Ok(print_round(&trf, &round, input.json)?)
            }
        }
    }
}

fn read(file: &Path) -> Result<Trf, Failure> {
    let trf = input::read(file, Trf::MAX_BYTES, Trf::read)?;
    for warning in &trf.warnings {
        writeln!(io::stderr(), "Warning: {}, {warning}.", input::name(file))?;
    }
    Ok(trf)
}

fn ranking(trf: &Trf) -> Vec<(usize, Ranked<'_>)> {
    let ranked = |Placing { rank, player, figures }: Placing<swiss::SwissFigures>| {
        let ranked = Ranked {
            rank,
            number: trf.players[player].number,
            name: &trf.players[player].name,
            points: figures.points.to_f64(),
            direct_encounter: None,
            buchholz_cut1: figures.buchholz_cut1.to_f64(),
            buchholz_cut2: figures.buchholz_cut2.to_f64(),
            sonneborn_berger: figures.sonneborn_berger.to_f64(),
            wins: figures.wins,
        };
        (player, ranked)
    };
    let mut as_swiss: Vec<_> = swiss::standings(&trf.table).into_iter().map(ranked).collect();
    if !trf.kind.is_round_robin() {
        return as_swiss;
    }
    as_swiss.sort_by_key(|&(player, _)| player);
    let placings = round_robin::standings(&trf.table).into_iter();
    let ranked = placings.map(|Placing { rank, player, figures }| {
        let direct_encounter = Some(figures.direct_encounter.first().map_or(0.0, |it| it.to_f64()));
        let sonneborn_berger = figures.sonneborn_berger.to_f64();
        (player, Ranked { rank, direct_encounter, sonneborn_berger, ..as_swiss[player].1 })
    });
    ranked.collect()
}

fn print_standings(trf: &Trf, json: bool) -> io::Result<()> {
    if json {
        return ranking(trf).iter().try_for_each(|(_, ranked)| print_json(ranked));
    }
    let (mut out, width) = (io::stdout(), name_width(trf));
    let first = if trf.kind.is_round_robin() { "    DE" } else { " BH-C1   BH-C2" };
    writeln!(out, "Rank   No.  {:width$}  Points  {first}       SB  Wins", "Name")?;
    for (player, ranked) in ranking(trf) {
        let Ranked { rank, number, points, sonneborn_berger, wins, .. } = ranked;
        let first = match ranked.direct_encounter {
            Some(score) => format!("{score:>6.1}"),
            None => format!("{:>6.1}  {:>6.1}", ranked.buchholz_cut1, ranked.buchholz_cut2),
        };
        writeln!(
            out,
            "{rank:>4}  {number:>4}  {:width$}  {points:>6.1}  {first}  {sonneborn_berger:>7.2}  {wins:>4}",
            printable_name(trf, player),
        )?;
    }
    Ok(())
}

fn print_round(trf: &Trf, round: &SwissRound, json: bool) -> io::Result<()> {
    let number = |player: usize| trf.players[player].number;
    if json {
        let pairs = round.pairs.iter().map(|it| [it.white, it.black].map(number)).collect();
        return print_json(&Paired { pairs, bye: round.bye.map(number) });
    }
    let (mut out, width) = (io::stdout(), name_width(trf));
    let seat = |player| {
        let (name, points) = (printable_name(trf, player), trf.points(player).to_f64());
        format!("{:>4}  {name:width$} {points:>4.1}", number(player))
    };
    writeln!(out, "Round {}", trf.table.rounds() + 1)?;
    writeln!(out, "Board   No.  {:width$}  Pts     No.  {:width$}  Pts", "White", "Black")?;
    for (board, &Pair { white, black }) in (1..).zip(&round.pairs) {
        writeln!(out, "{board:>5}  {}    {}", seat(white), seat(black))?;
    }
    let left_over = if trf.kind.is_round_robin() { "Rests" } else { "Bye" };
    round.bye.map_or(Ok(()), |player| writeln!(out, "{left_over:>5}  {}", seat(player)))
}

fn name_width(trf: &Trf) -> usize {
    trf.players.iter().map(|player| player.name.chars().count()).fold("White".len(), usize::max)
}

/// A name must not send the terminal escape codes.
fn printable_name(trf: &Trf, player: usize) -> String {
    trf.players[player].name.replace(char::is_control, " ")
}
