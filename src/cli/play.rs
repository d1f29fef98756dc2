use std::{io, sync::Arc};

use super::{Failure, options::DataOption};
use crate::{
    bot::{Bot, Options},
    jobs::Engines,
    model::SystemClock,
    store::Store,
    terminal,
};

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    data: DataOption,
}

impl PlayArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        // The bot apologises for a failure, and only the log names its cause.
        tracing_subscriber::fmt()
            .with_max_level(tracing::Level::ERROR)
            .with_writer(io::stderr)
            .with_ansi(false)
            .init();
        let folder = self.data.play_folder()?;
        let store = Store::open_with_progress(&folder, |step| eprintln!("{step}"))?;
        // The limits protect players from each other, and here there is nobody else.
        let options =
            Options { requests_per_second: 0, engine_seconds_per_hour: 0, ..Options::default() };
        let bot = Bot::new(store, options, Arc::new(SystemClock), fastrand::u64(..));
        // The endgame tables are usually in the folder of `serve`, and not in that of `play`.
        let engines = Engines { threads: 1, data_folder: self.data.folder()? };
        Ok(terminal::run(bot, engines, &folder)?)
    }
}
