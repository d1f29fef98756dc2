//! Reads commands, acts on those that cannot wait for a search to end, and passes the rest on.

use std::{
    io::{self, BufRead},
    mem,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::Sender,
    },
};

use super::{
    command::{Command, Setting},
    worker::{complain, say},
};

#[derive(Default)]
struct Listener {
    /// Shared with every search since the last `stop`, for as long as that search lives.
    stop: Arc<AtomicBool>,
    has_level: bool,
    /// Whether one of those searches has no limit.
    waits_for_stop: bool,
}

/// Returns at `quit` or at the end of the input. The latter lets searches with a limit finish, so
/// that commands can be piped in.
pub(super) fn listen(commands: &Sender<Command>) -> io::Result<()> {
    let mut listener = Listener::default();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        match line.parse::<Command>() {
            Ok(Command::Quit) => {
                listener.stop();
                break;
            }
            Ok(Command::Stop) => listener.stop(),
            Ok(Command::IsReady) if listener.is_searching() => say("readyok")?,
            Ok(command) => drop(commands.send(listener.note(command))),
            Err(_) if line.trim().is_empty() => {}
            Err(cause) => complain(&cause)?,
        }
    }
    Ok(())
}

impl Listener {
    fn is_searching(&self) -> bool {
        Arc::strong_count(&self.stop) > 1
    }

    fn stop(&mut self) {
        mem::take(&mut self.stop).store(true, Ordering::Relaxed);
        self.waits_for_stop = false;
    }

    fn note(&mut self, command: Command) -> Command {
        match command {
            Command::Go { search, has_limit } => {
                self.waits_for_stop &= self.is_searching();
                self.waits_for_stop |= !has_limit && !self.has_level;
                return Command::Go { search: search.stop(self.stop.clone()), has_limit };
            }
            Command::Set(Setting::Level(level)) => self.has_level = level.is_some(),
            _ => {}
        }
        command
    }
}

impl Drop for Listener {
    /// Nobody is left to end a search that has no limit.
    fn drop(&mut self) {
        if self.waits_for_stop {
            self.stop();
        }
    }
}
