//! Arguments, configuration and wiring, with one file for each subcommand.

mod analyse;
mod backup;
mod check;
pub mod config;
mod doctor;
mod engine;
mod failure;
mod input;
mod moves;
mod openings;
mod options;
mod page_check;
mod perft;
mod play;
mod render;
mod repair;
mod replay;
mod restore;
pub mod serve;
mod store_check;
mod tables;
mod tournament;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

pub use failure::Failure;

/// Turkish draughts for Discord, Telegram and the terminal.
#[derive(Parser)]
#[command(name = "dama", version)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Play in this terminal; no token is needed
    Play(play::PlayArgs),
    /// Run the bot, with a token in `DISCORD_TOKEN`, `TELEGRAM_TOKEN` or both
    #[command(about = "Run the bot, with a token in DISCORD_TOKEN, TELEGRAM_TOKEN or both")]
    Serve(serve::ServeArgs),
    /// List the legal moves of a position
    Moves(moves::MovesArgs),
    /// Read a typed move as the bot does
    Check(check::CheckArgs),
    /// Count the move sequences of a given length
    Perft(perft::PerftArgs),
    /// Draw a position as a PNG
    Render(render::RenderArgs),
    /// Find the best move, with its score and line
    Analyse(analyse::AnalyseArgs),
    /// List the opening book's moves, the best first
    Openings(openings::OpeningsArgs),
    /// Read and check the games in a PDN file
    Replay(replay::ReplayArgs),
    /// Run the engine on standard input and output, in UCI's words
    Engine(engine::EngineArgs),
    /// Work with the endgame tables
    Tables(tables::TablesArgs),
    /// Rank or pair a Swiss or a round robin that is kept in a TRF file
    Tournament(tournament::TournamentArgs),
    /// Write the whole store to one file
    Backup(backup::BackupArgs),
    /// Fill a store from a backup
    Restore(restore::RestoreArgs),
    /// Mend the unreadable records of a store; the bot must be stopped
    Repair(repair::RepairArgs),
    /// Check the configuration, the store and the tokens, and print the invite links
    Doctor(doctor::DoctorArgs),
}

/// Runs the command that the process was started with.
pub fn main() -> ExitCode {
    let result = match Cli::parse().command {
        Command::Play(args) => args.run(),
        Command::Serve(args) => args.run(),
        Command::Moves(args) => args.run(),
        Command::Check(args) => args.run(),
        Command::Perft(args) => args.run(),
        Command::Render(args) => args.run(),
        Command::Analyse(args) => args.run(),
        Command::Openings(args) => args.run(),
        Command::Replay(args) => args.run(),
        Command::Engine(args) => args.run(),
        Command::Tables(args) => args.run(),
        Command::Tournament(args) => args.run(),
        Command::Backup(args) => args.run(),
        Command::Restore(args) => args.run(),
        Command::Repair(args) => args.run(),
        Command::Doctor(args) => args.run(),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
