//! Yardsticks to measure the engine by. They speak as much of its protocol as a match needs.

mod simple;
mod textbook;

use std::{
    error::Error,
    io::{self, Write},
    time::{Duration, Instant},
};

use clap::{Parser, ValueEnum};
use dama::{
    notation::Fen,
    rules::{Colour, Game, Position, RuleSet, Square},
};

use self::textbook::Textbook;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Plays on standard input and output, in UCI's words.
#[derive(Parser)]
struct Args {
    style: Style,
}

#[derive(Clone, Copy, ValueEnum)]
enum Style {
    /// Alpha-beta with iterative deepening and a transposition table
    Textbook,
    /// The most material after its move and the reply
    TwoPly,
    /// Any legal move
    Random,
}

/// When the textbook engine has to answer.
#[derive(Default)]
struct Limits {
    deadline: Option<Instant>,
    depth: Option<i32>,
    nodes: Option<u64>,
}

fn main() -> Result<()> {
    let style = Args::parse().style;
    let mut rules = RuleSet::default();
    let mut game = Game::new(Position::START, rules);
    let mut textbook = Textbook::new();
    for line in io::stdin().lines() {
        match line?.split_whitespace().collect::<Vec<_>>()[..] {
            ["uci"] => writeln!(io::stdout(), "uciok")?,
            ["isready"] => writeln!(io::stdout(), "readyok")?,
            ["ucinewgame"] => textbook.clear(),
            ["setoption", "name", "Rules", "value", name] => {
                rules = RuleSet::from_name(name).ok_or("unknown rules")?;
            }
            ["position", "startpos", ref rest @ ..] => game = replay(Position::START, rules, rest)?,
            ["position", "fen", fen, ref rest @ ..] => {
                game = replay(fen.parse::<Fen>()?.0, rules, rest)?;
            }
            ["go", ref words @ ..] => {
                let best = match style {
                    Style::Textbook => {
                        textbook.choose(&game, limits(words, game.position().turn())?)
                    }
                    Style::TwoPly => simple::two_ply(&game),
                    Style::Random => simple::random(&game),
                };
                match best.and_then(|best| game.position().route_of(game.rules(), best)) {
                    Some(route) => writeln!(io::stdout(), "bestmove {route}")?,
                    None => writeln!(io::stdout(), "bestmove (none)")?,
                }
            }
            ["quit"] => break,
            _ => {}
        }
    }
    Ok(())
}

fn replay(start: Position, rules: RuleSet, words: &[&str]) -> Result<Game> {
    let mut game = Game::new(start, rules);
    for route in words.strip_prefix(&["moves"]).unwrap_or_default() {
        let squares = route.split(['-', 'x']).map(str::parse::<Square>);
        game.play(&squares.collect::<std::result::Result<Vec<_>, _>>()?)?;
    }
    Ok(game)
}

fn limits(words: &[&str], mover: Colour) -> Result<Limits> {
    let mut limits = Limits::default();
    for &[name, value] in words.as_chunks().0 {
        match name {
            "movetime" => {
                limits.deadline = Instant::now().checked_add(Duration::from_millis(value.parse()?));
            }
            "depth" => limits.depth = Some(value.parse()?),
            "nodes" => limits.nodes = Some(value.parse()?),
            "wtime" | "btime" if (name == "wtime") == (mover == Colour::White) => {
                let share = Duration::from_millis(value.parse()?) / 25;
                limits.deadline = Instant::now().checked_add(share);
            }
            "wtime" | "btime" | "winc" | "binc" | "movestogo" => {}
            _ => return Err(format!("unknown limit: {name}").into()),
        }
    }
    Ok(limits)
}
