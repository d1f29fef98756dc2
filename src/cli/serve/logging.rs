use std::{
    env,
    io::{self, IsTerminal},
};

use tracing::Level;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

use crate::cli::config::{Log, LogFormat, LogLevel};

/// Sends Dama's own log to standard error. The libraries' logs stay off at every level, since
/// they show URLs and whole events, which hold tokens.
pub fn start(config: &Log) {
    let level = match config.level {
        LogLevel::Error => Level::ERROR,
        LogLevel::Warn => Level::WARN,
        LogLevel::Info => Level::INFO,
        LogLevel::Debug => Level::DEBUG,
    };
    let in_colour = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none();
    let lines = fmt::layer().with_writer(io::stderr).with_target(false).log_internal_errors(false);
    let lines = match config.format {
        LogFormat::Text => lines.with_ansi(in_colour).boxed(),
        LogFormat::Json => lines.json().flatten_event(true).boxed(),
    };
    let own = Targets::new().with_target(env!("CARGO_CRATE_NAME"), level);
    tracing_subscriber::registry().with(lines).with(own).init();
}
