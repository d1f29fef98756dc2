//! Reads commands, acts on those that cannot wait for a search to end, and queues the rest.

use std::{
    io::{self, BufRead},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc::{self, Sender},
    },
};

use super::{
    command::{Command, Handicap},
    go::Go,
    worker::{Job, Signals, complain, say},
};

/// The listener's end of a search that is running or queued.
struct Pending {
    /// The worker holds a copy until it sends the move, which shows that the search is running.
    stop: Arc<AtomicBool>,
    pondering: Arc<AtomicBool>,
    /// The worker keeps `bestmove` back until this is dropped.
    hold: Option<Sender<()>>,
    is_infinite: bool,
    has_limit: bool,
}

#[derive(Default)]
struct Listener {
    searches: Vec<Pending>,
    handicap: Handicap,
}

/// Returns at `quit` or at the end of the input. The latter lets searches with a limit finish, so
/// that commands can be piped in.
pub(super) fn listen(jobs: &Sender<Job>) -> io::Result<()> {
    let mut listener = Listener::default();
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        let line = String::from_utf8_lossy(&line);
        listener.searches.retain(|search| Arc::strong_count(&search.stop) > 1);
        match line.parse::<Command>() {
            Ok(Command::Quit) => {
                listener.stop(|_| true);
                break;
            }
            Ok(Command::Stop) => listener.stop(|_| true),
            Ok(Command::PonderHit) => listener.ponder_hit(),
            Ok(Command::IsReady) if !listener.searches.is_empty() => say("readyok")?,
            Ok(Command::Go(go)) => drop(jobs.send(listener.go(go))),
            Ok(command) => {
                if let Command::Set(setting) = &command {
                    listener.handicap.note(setting);
                }
                drop(jobs.send(Job::Command(command)));
            }
            Err(_) if line.trim().is_empty() => {}
            Err(cause) => complain(&cause)?,
        }
    }
    Ok(())
}

impl Listener {
    fn go(&mut self, go: Go) -> Job {
        let (hold, released) = mpsc::channel();
        let (stop, pondering) = (Arc::default(), Arc::new(AtomicBool::new(go.ponder)));
        self.searches.push(Pending {
            stop: Arc::clone(&stop),
            pondering: Arc::clone(&pondering),
            hold: (go.infinite || go.ponder).then_some(hold),
            is_infinite: go.infinite,
            has_limit: go.has_limit() || self.handicap.strength().is_some(),
        });
        Job::Search(go, Signals { stop, pondering, released })
    }

    fn stop(&mut self, is_meant: impl Fn(&Pending) -> bool) {
        for search in self.searches.extract_if(.., |search| is_meant(search)) {
            search.stop.store(true, Relaxed);
        }
    }

    fn ponder_hit(&mut self) {
        for search in &mut self.searches {
            search.pondering.store(false, Relaxed);
            search.hold.take_if(|_| !search.is_infinite);
        }
    }
}

impl Drop for Listener {
    /// At the end of the input, stops the searches without a limit, since no `stop` can come.
    fn drop(&mut self) {
        self.stop(|search| search.hold.is_some() || !search.has_limit);
    }
}
