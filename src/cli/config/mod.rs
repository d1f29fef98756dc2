//! The configuration file. `config.example.toml` explains each key.

mod file;
mod values;

use std::{collections::HashSet, net::SocketAddr, num::NonZero, thread};

use reqwest::Url;
use serde::Deserialize;

pub(super) use file::ConfigOption;
pub(super) use values::read_address;

use super::Failure;
use crate::chat;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Config {
    pub discord: Discord,
    pub telegram: Telegram,
    pub games: Games,
    pub engine: Engine,
    pub limits: Limits,
    pub backup: Backup,
    pub web: Web,
    pub http: Http,
    pub log: Log,
}

/// Declares each section as a struct, with every key's default beside the key.
macro_rules! sections {
    ($($section:ident { $($(#[$attribute:meta])* $key:ident: $type:ty = $default:expr,)* })*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
        #[serde(default, deny_unknown_fields, expecting = "a section")]
        pub struct $section {
            $($(#[$attribute])* pub $key: $type,)*
        }

        impl Default for $section {
            fn default() -> Self {
                Self { $($key: $default,)* }
            }
        }
    )*};
}

sections! {
    Discord {
        #[serde(deserialize_with = "values::api_base")]
        api_base: Option<Url> = None,
        #[serde(deserialize_with = "values::server_ids")]
        allowed_servers: HashSet<u64> = HashSet::new(),
    }
    Telegram {
        #[serde(deserialize_with = "values::api_base")]
        api_base: Option<Url> = None,
        #[serde(deserialize_with = "values::group_ids")]
        allowed_groups: HashSet<i64> = HashSet::new(),
        #[serde(deserialize_with = "values::web_page")]
        privacy_policy: Option<Url> = None,
        #[serde(deserialize_with = "values::switch")]
        flood_limits: bool = true,
    }
    Games {
        #[serde(deserialize_with = "values::whole::<_, _, 2, 10_000>")]
        quiet_plies_to_draw: u32 = chat::Options::default().quiet_plies_to_draw,
        #[serde(deserialize_with = "values::switch")]
        seeks_across_servers: bool = chat::Options::default().seeks_across_servers,
    }
    Engine {
        #[serde(deserialize_with = "values::whole::<_, _, 1, 1_024>")]
        threads: usize = all_cores_but_one(),
    }
    Limits {
        #[serde(deserialize_with = "values::whole::<_, _, 0, 1_000_000>")]
        requests_per_second: u32 = chat::Options::default().requests_per_second,
        #[serde(deserialize_with = "values::whole::<_, _, 1, 1_000_000>")]
        open_games_per_player: u32 = chat::Options::default().open_games_per_player,
        #[serde(deserialize_with = "values::whole::<_, _, 1, 1_000_000>")]
        open_challenges_per_player: u32 = chat::Options::default().open_challenges_per_player,
        #[serde(deserialize_with = "values::whole::<_, _, 0, 1_000_000>")]
        engine_seconds_per_hour: u32 = chat::Options::default().engine_seconds_per_hour,
    }
    Backup {
        #[serde(deserialize_with = "values::whole::<_, _, 0, 10_000>")]
        every_hours: u32 = 24,
        #[serde(deserialize_with = "values::whole::<_, _, 1, 10_000>")]
        keep: usize = 7,
    }
    Web {
        #[serde(deserialize_with = "values::listen")]
        listen: Option<SocketAddr> = None,
        #[serde(deserialize_with = "values::public_url")]
        public_url: Option<Url> = None,
    }
    Http {
        #[serde(deserialize_with = "values::listen")]
        listen: Option<SocketAddr> = None,
    }
    Log {
        #[serde(deserialize_with = "values::one_of")]
        format: LogFormat = LogFormat::Text,
        #[serde(deserialize_with = "values::one_of")]
        level: LogLevel = LogLevel::Info,
    }
}

impl Web {
    /// Where the page is served and the address that players get, if there is a page.
    pub fn page(&self) -> Result<Option<(SocketAddr, String)>, Failure> {
        match (self.listen, &self.public_url) {
            (Some(listen), Some(url)) => Ok(Some((listen, url.origin().ascii_serialization()))),
            (None, None) => Ok(None),
            _ => Err(Failure::Usage(
                "The page needs both web.listen and web.public_url; set the other too.".into(),
            )),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum LogLevel {
    Error,
    Warn,
    Info,
    Debug,
}

/// One core is left for answering people.
fn all_cores_but_one() -> usize {
    (thread::available_parallelism().map_or(1, NonZero::get) - 1).max(1)
}
