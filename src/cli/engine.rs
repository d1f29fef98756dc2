//! The engine on standard input and output. One thread listens while another searches.

mod command;
mod worker;

use std::{
    io::{self, BufRead},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc,
    },
    thread,
};

use self::{command::Command, worker::Worker};
use super::Failure;
use crate::engine::Engine;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    #[expect(clippy::unused_self, reason = "every subcommand is run alike")]
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut worker = Worker::new(Engine::new());
        let (commands, queue) = mpsc::channel();
        thread::spawn(move || listen(&commands));
        Ok(queue.into_iter().try_for_each(|command| worker.obey(command))?)
    }
}

fn listen(commands: &mpsc::Sender<Command>) -> io::Result<()> {
    let mut stop = Arc::new(AtomicBool::new(false));
    let mut waits_for_stop = false;
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).into_owned();
        let command = match line.parse::<Command>() {
            _ if line.trim().is_empty() => continue,
            Err(cause) => {
                worker::complain(&cause)?;
                continue;
            }
            Ok(Command::Go { search, endless }) => {
                waits_for_stop |= endless;
                Command::Go { search: search.stop(stop.clone()), endless }
            }
            Ok(Command::Stop) => {
                std::mem::take(&mut stop).store(true, Ordering::Relaxed);
                waits_for_stop = false;
                continue;
            }
            Ok(Command::Quit) => {
                waits_for_stop = true;
                break;
            }
            Ok(command) => command,
        };
        if commands.send(command).is_err() {
            break;
        }
    }
    stop.store(waits_for_stop, Ordering::Relaxed);
    Ok(())
}
