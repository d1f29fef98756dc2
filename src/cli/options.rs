//! Options that several subcommands share.

use std::{fmt::Display, path::PathBuf};

use directories::ProjectDirs;

use super::Failure;
use crate::{
    notation::{Fen, read_move},
    rules::{Game, Position, RuleSet},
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
pub struct MovesOption {
    /// Moves to play first, such as "e3-e4 d6-d5"
    #[arg(long, value_name = "M…", default_value = "", hide_default_value = true)]
    moves: String,
}

impl MovesOption {
    /// Move numbers and a result, as a game score has them, are passed over.
    pub fn played_in(&self, mut game: Game) -> Result<Game, Failure> {
        let words = self.moves.split(|it: char| it.is_whitespace() || ",;.".contains(it));
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let is_result = |word: &str| matches!(word, "1-0" | "0-1" | "1/2-1/2" | "*");
        for (number, text) in (1..).zip(words.filter(|word| !is_number(word) && !is_result(word))) {
            let refused = |cause: &dyn Display| {
                Failure::Failed(format!("Move {number} of --moves, {text}, is refused: {cause}."))
            };
            let route = read_move(game.position(), game.rules(), text);
            let route = route.map_err(|cause| refused(&cause))?;
            game.play(route.squares()).map_err(|cause| refused(&cause))?;
        }
        Ok(game)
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
