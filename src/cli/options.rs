//! Options that several subcommands share.

use std::path::PathBuf;

use directories::ProjectDirs;

use super::Failure;
use crate::{
    notation::Fen,
    rules::{Position, RuleSet},
};

#[derive(clap::Args)]
pub struct RulesOption {
    /// plyyard crowns a man during a capture; federation crowns it afterwards, and has more draws
    #[arg(long, default_value_t, value_parser = parse_rules)]
    pub rules: RuleSet,
}

fn parse_rules(name: &str) -> Result<RuleSet, &'static str> {
    RuleSet::from_name(name).ok_or("choose plyyard or federation")
}

#[derive(clap::Args)]
pub struct FenOption {
    #[arg(long, help = "The position, such as W:Wa2,Kb3:Ba7 [default: the start]")]
    fen: Option<String>,
}

impl FenOption {
    pub fn position(&self) -> Result<Position, Failure> {
        let Some(text) = &self.fen else { return Ok(Position::START) };
        let Fen(position) = text
            .parse()
            .map_err(|cause| Failure::Usage(format!("Correct the position in --fen: {cause}.")))?;
        Ok(position)
    }
}

#[derive(clap::Args)]
pub struct DataOption {
    /// The data folder [default: under the platform's data directory]
    #[arg(long, env = "DAMA_DATA", value_name = "DIR")]
    data: Option<PathBuf>,
}

impl DataOption {
    /// The folder of every command but `play`.
    pub fn folder(&self) -> Result<PathBuf, Failure> {
        self.or_default("serve")
    }

    /// The folder of `play`, which has its own so that it can run beside `serve`.
    pub fn play_folder(&self) -> Result<PathBuf, Failure> {
        self.or_default("play")
    }

    fn or_default(&self, name: &str) -> Result<PathBuf, Failure> {
        self.data
            .clone()
            .or_else(|| Some(ProjectDirs::from("", "", "dama")?.data_dir().join(name)))
            .ok_or_else(|| {
                Failure::Usage("There is no home folder, so name a data folder with --data.".into())
            })
    }
}
