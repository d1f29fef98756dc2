use std::{
    io::{self, IsTerminal, Write},
    net::{Ipv4Addr, SocketAddr},
    path::Path,
    sync::Arc,
};

use tokio::runtime::Runtime;

use super::{
    Failure, config,
    options::DataOption,
    serve::{listen, stop_request},
};
use crate::{
    chat::{Bot, Options},
    jobs::{Engines, Metrics, NoChat, Runner},
    model::{Platform, SystemClock},
    service::Addresses,
    store::Store,
    terminal,
    web::{self, Access, Owner, Site},
};

#[derive(clap::Args)]
pub struct PlayArgs {
    #[command(flatten)]
    data: DataOption,

    /// Play on a board in the browser
    #[arg(long)]
    web: bool,

    /// Where that page is served. Whoever reaches it plays as you [default: a free port of 127.0.0.1]
    #[arg(long, value_name = "ADDRESS", requires = "web", value_parser = config::read_address)]
    listen: Option<SocketAddr>,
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
        if self.web {
            let address = self.listen.unwrap_or((Ipv4Addr::LOCALHOST, 0).into());
            return Runtime::new()?.block_on(in_browser(bot, engines, &folder, address));
        }
        Ok(terminal::run(bot, engines, &folder)?)
    }
}

/// The page has the same games and people as the terminal.
async fn in_browser(
    bot: Bot,
    engines: Engines,
    folder: &Path,
    address: SocketAddr,
) -> Result<(), Failure> {
    let (stop, listener) = (stop_request(), listen(address, "--listen").await?);
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::LOCALHOST.into());
    }
    let url = format!("http://{address}");
    let addresses = Addresses::open(&bot, &url)?;
    let people = terminal::People::new(folder);
    let owner = Owner {
        person: people.owner().clone(),
        origin: terminal::PLACE.origin(),
        friend: Box::new(move |name| people.named(name)),
    };
    let runner = Runner::start(
        bot,
        &[Arc::new(NoChat { platform: Platform::Terminal, witnesses: Vec::new() })],
        engines,
        &Metrics::default(),
    );
    let site = Site::new(runner.clone(), addresses, Access::Local(owner));

    writeln!(io::stdout(), "{url}/")?;
    if io::stdout().is_terminal() {
        eprintln!("The board is at that address until you press Ctrl-C.");
        // Without a browser, the address above still works.
        drop(open::that_detached(&url));
    }
    tokio::select! {
        () = web::serve(listener, site) => {}
        () = stop => {}
    }
    runner.stop().await;
    Ok(())
}
