//! An engine in a process of its own.

use std::{
    fmt::Write as _,
    io::{BufRead, BufReader, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use dama::rules::{Game, RuleSet};

use crate::{Result, clock::Clocks};

pub struct Player {
    pub name: String,
    /// The words of its `go`, apart from the clocks.
    limit: String,
    /// How long an answer may be overdue.
    patience: Duration,
    process: Child,
    input: Sender<String>,
    output: Receiver<String>,
}

pub struct BestMove {
    pub route: String,
    /// Centimen for the mover, if the engine gave any.
    pub score: Option<i32>,
    pub time: Duration,
}

impl Player {
    /// Starts what `description` names: a command, and after semicolons its options and its limit.
    pub fn start(description: &str, limit: &str, patience: Duration) -> Result<Self> {
        let mut parts = description.split(';').map(str::trim);
        let mut words = parts.next().unwrap_or_default().split_whitespace();
        let program = words.next().ok_or("An engine needs a command.")?;
        let process =
            Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.map_err(|cause| format!("{program} did not start: {cause}"))?;
        let (input, output) = connect(&mut process).ok_or("The engine has no pipes.")?;
        let (name, limit) = (description.into(), limit.into());
        let mut player = Self { name, limit, patience, process, input, output };
        player.ask("uci", "uciok")?;
        for part in parts.filter(|part| !part.is_empty()) {
            if let Some((name, value)) = part.split_once('=') {
                let option = format!("setoption name {} value {}", name.trim(), value.trim());
                player.ask(&format!("{option}\nisready"), "readyok")?;
            } else if let Some(limit) = part.strip_prefix("go ") {
                player.limit = limit.into();
            } else {
                return Err(format!("\"{part}\" is neither NAME=VALUE nor a go command.").into());
            }
        }
        Ok(player)
    }

    pub fn begin_game(&mut self, rules: RuleSet) -> Result<()> {
        self.ask(&format!("ucinewgame\nsetoption name Rules value {rules}\nisready"), "readyok")?;
        Ok(())
    }

    pub fn best_move(&mut self, game: &Game, clocks: Option<&Clocks>) -> Result<BestMove> {
        let mut commands = String::from("position startpos moves");
        game.routes().iter().try_for_each(|route| write!(commands, " {route}"))?;
        write!(commands, "\ngo {}", self.limit)?;
        clocks.iter().try_for_each(|clocks| write!(commands, " {clocks}"))?;
        let left = clocks.map(|clocks| clocks.left(game.position().turn()));
        let allowed = left.into_iter().chain(self.movetime()).min().unwrap_or_default();
        let began = Instant::now();
        let lines = self.ask_within(allowed, &commands, "bestmove")?;
        let time = began.elapsed();
        let words: Vec<_> = lines.split_whitespace().collect();
        let after = |name| words.windows(2).rfind(|pair| pair[0] == name).map(|pair| pair[1]);
        let score = match after("score") {
            Some("mate") => {
                after("mate").map(|moves| if moves.starts_with('-') { -1 } else { 1 } * 30_000)
            }
            _ => after("cp").and_then(|centimen| centimen.parse().ok()),
        };
        Ok(BestMove { route: after("bestmove").unwrap_or_default().into(), score, time })
    }

    fn ask(&mut self, commands: &str, last: &str) -> Result<String> {
        self.ask_within(Duration::ZERO, commands, last)
    }

    /// Sends `commands`, and returns what comes back up to the line that begins with `last`.
    fn ask_within(&mut self, allowed: Duration, commands: &str, last: &str) -> Result<String> {
        let (name, began, wait) = (&self.name, Instant::now(), allowed + self.patience);
        // An engine that has gone shows at its output.
        drop(self.input.send(format!("{commands}\n")));
        let mut lines = String::new();
        loop {
            let left = wait.checked_sub(began.elapsed()).ok_or(RecvTimeoutError::Timeout);
            let line = left.and_then(|left| self.output.recv_timeout(left));
            let line = line.map_err(|cause| match cause {
                RecvTimeoutError::Timeout => format!("\"{name}\" hangs: no {last} in {wait:.1?}."),
                RecvTimeoutError::Disconnected => {
                    format!("\"{name}\" stopped before it said {last}.")
                }
            })?;
            if let Some(cause) = line.strip_prefix("info string error:") {
                return Err(format!("\"{name}\" refused a command:{cause}").into());
            }
            writeln!(lines, "{line}")?;
            if line.starts_with(last) {
                return Ok(lines);
            }
        }
    }

    fn movetime(&self) -> Option<Duration> {
        let mut words = self.limit.split_whitespace().skip_while(|&word| word != "movetime");
        words.nth(1)?.parse().ok().map(Duration::from_millis)
    }
}

/// Gives each pipe a thread, because a pipe cannot be read or written with a time-out.
fn connect(process: &mut Child) -> Option<(Sender<String>, Receiver<String>)> {
    let (mut stdin, stdout) = process.stdin.take().zip(process.stdout.take())?;
    let ((input, commands), (lines, output)) = (mpsc::channel::<String>(), mpsc::channel());
    thread::spawn(move || commands.iter().try_for_each(|text| stdin.write_all(text.as_bytes())));
    thread::spawn(move || {
        BufReader::new(stdout)
            .lines()
            .map_while(std::io::Result::ok)
            .try_for_each(|it| lines.send(it))
    });
    Some((input, output))
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn an_engine_that_is_silent_or_never_stops_talking_is_given_up() {
        for engine in ["sleep 600", "yes"] {
            let started = Player::start(engine, "", Duration::from_millis(20));
            assert!(started.is_err_and(|cause| cause.to_string().contains("hangs: no uciok")));
        }
    }
}
