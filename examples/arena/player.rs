//! An engine in a process of its own.

use std::{
    fmt::Write as _,
    io::{BufRead, BufReader, Write},
    process::{Child, ChildStdin, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use dama::rules::{Game, RuleSet};

use crate::Result;

pub struct Player {
    pub name: String,
    go: String,
    process: Child,
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

pub struct Answer {
    pub route: String,
    /// Centimen for the mover, if the engine gave any.
    pub score: Option<i32>,
    pub time: Duration,
}

impl Player {
    /// Starts what `description` names: a command, and after semicolons its options and its limit.
    pub fn start(description: &str, limit: &str) -> Result<Self> {
        let mut parts = description.split(';').map(str::trim);
        let mut words = parts.next().unwrap_or_default().split_whitespace();
        let program = words.next().ok_or("An engine needs a command.")?;
        let process =
            Command::new(program).args(words).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process = process.map_err(|cause| format!("{program} did not start: {cause}"))?;
        let pipes = process.stdin.take().zip(process.stdout.take().map(BufReader::new));
        let (input, output) = pipes.ok_or("The engine has no pipes.")?;
        let (name, go) = (description.into(), format!("go {limit}"));
        let mut player = Self { name, go, process, input, output };
        player.ask("uci", "uciok")?;
        for part in parts.filter(|part| !part.is_empty()) {
            if let Some((name, value)) = part.split_once('=') {
                let option = format!("setoption name {} value {}", name.trim(), value.trim());
                player.ask(&format!("{option}\nisready"), "readyok")?;
            } else if part.starts_with("go ") {
                player.go = part.into();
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

    pub fn answer(&mut self, game: &Game) -> Result<Answer> {
        let mut commands = String::from("position startpos moves");
        game.routes().iter().try_for_each(|route| write!(commands, " {route}"))?;
        write!(commands, "\n{}", self.go)?;
        let began = Instant::now();
        let lines = self.ask(&commands, "bestmove")?;
        let time = began.elapsed();
        let words: Vec<_> = lines.split_whitespace().collect();
        let after = |name| words.windows(2).rfind(|pair| pair[0] == name).map(|pair| pair[1]);
        let score = match after("score") {
            Some("mate") => {
                after("mate").map(|moves| if moves.starts_with('-') { -1 } else { 1 } * 30_000)
            }
            _ => after("cp").and_then(|centimen| centimen.parse().ok()),
        };
        Ok(Answer { route: after("bestmove").unwrap_or_default().into(), score, time })
    }

    /// Sends `commands`, and returns what comes back up to the line that begins with `last`.
    fn ask(&mut self, commands: &str, last: &str) -> Result<String> {
        let stopped = || format!("\"{}\" stopped before it said {last}.", self.name);
        self.input.write_all(format!("{commands}\n").as_bytes()).map_err(|_| stopped())?;
        let mut lines = String::new();
        loop {
            let begins = lines.len();
            if self.output.read_line(&mut lines)? == 0 {
                return Err(stopped().into());
            } else if let Some(cause) = lines[begins..].strip_prefix("info string error:") {
                return Err(
                    format!("\"{}\" refused a command:{}", self.name, cause.trim_end()).into()
                );
            } else if lines[begins..].starts_with(last) {
                return Ok(lines);
            }
        }
    }
}

impl Drop for Player {
    fn drop(&mut self) {
        drop(self.process.kill());
        drop(self.process.wait());
    }
}
