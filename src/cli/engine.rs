//! The engine on standard input and output. One thread listens while another searches.

mod command;
mod go;
mod listener;
mod worker;

use std::{
    io::{self, Write},
    sync::{Arc, mpsc},
    thread,
};

use self::worker::Worker;
use super::{Failure, options::DataOption};
use crate::engine::{Engine, tables::Tables};

#[derive(clap::Args)]
pub struct EngineArgs {
    #[command(flatten)]
    data: DataOption,
}

impl EngineArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut worker = Worker::new(with_tables(&self.data));
        let (jobs, queue) = mpsc::channel();
        let listener = thread::spawn(move || listener::listen(&jobs));
        queue.into_iter().try_for_each(|job| worker.run(job))?;
        Ok(listener.join().unwrap_or(Ok(()))?)
    }
}

/// An engine with the data folder's endgame tables. Damaged ones cost only a warning.
pub(super) fn with_tables(data: &DataOption) -> Engine {
    let mut engine = Engine::new();
    match data.folder().map(|folder| Tables::load(&folder)) {
        Ok(Ok(tables)) => engine.set_tables(Arc::new(tables)),
        Ok(Err(cause)) => drop(writeln!(io::stderr(), "{cause}")),
        Err(_no_folder) => {}
    }
    engine
}
