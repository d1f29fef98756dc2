use std::{
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Failure, input, moves::print_json};
use crate::tournament::{Pair, Placing, SwissRound, Trf, swiss};

#[derive(clap::Args)]
pub struct TournamentArgs {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Rank the players by points, Buchholz cut 1 and cut 2, Sonneborn-Berger and wins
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
    input::read(file, Trf::MAX_BYTES, Trf::read)
}

fn print_standings(trf: &Trf, json: bool) -> io::Result<()> {
    let (mut out, width) = (io::stdout(), name_width(trf));
    if !json {
        writeln!(out, "Rank   No.  {:width$}  Points   BH-C1   BH-C2       SB  Wins", "Name")?;
    }
    for Placing { rank, player, figures } in swiss::standings(&trf.table) {
        let (number, wins) = (trf.players[player].number, figures.wins);
        let (points, sonneborn_berger) =
            (figures.points.to_f64(), figures.sonneborn_berger.to_f64());
        let (buchholz_cut1, buchholz_cut2) =
            (figures.buchholz_cut1.to_f64(), figures.buchholz_cut2.to_f64());
        if json {
            let name = &trf.players[player].name;
            print_json(&Ranked {
                rank,
                number,
                name,
                points,
                buchholz_cut1,
                buchholz_cut2,
                sonneborn_berger,
                wins,
            })?;
        } else {
            writeln!(
                out,
                "{rank:>4}  {number:>4}  {:width$}  {points:>6.1}  {buchholz_cut1:>6.1}  \
                 {buchholz_cut2:>6.1}  {sonneborn_berger:>7.2}  {wins:>4}",
                printable_name(trf, player),
            )?;
        }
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
    round.bye.map_or(Ok(()), |player| writeln!(out, "  Bye  {}", seat(player)))
}

fn name_width(trf: &Trf) -> usize {
    trf.players.iter().map(|player| player.name.chars().count()).fold("White".len(), usize::max)
}

/// A name must not send the terminal escape codes.
fn printable_name(trf: &Trf, player: usize) -> String {
    trf.players[player].name.replace(char::is_control, " ")
}
