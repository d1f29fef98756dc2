use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use serde::Serialize;

use super::{Failure, input, moves::print_json, options::RulesOption};
use crate::{
    notation::{Fen, MoveError, Pdn, PdnError, PdnFault, PdnReader},
    render::{Animation, Caption, GifOptions, Name},
    rules::Route,
};

#[derive(clap::Args)]
#[command(mut_arg("rules", |arg| arg.help("The rules of games without a Rules tag: plyyard or federation")))]
pub struct ReplayArgs {
    #[command(flatten)]
    rules: RulesOption,
    /// Print JSON, a line for each game
    #[arg(long)]
    json: bool,
    /// Print each game as PDN 3.0, with its tags, comments, marks and variations
    #[arg(long, conflicts_with = "json")]
    pdn: bool,
    /// Draw the game as an animated GIF; a second game goes to OUT-2.gif, and so on
    #[arg(long, value_name = "OUT")]
    gif: Option<PathBuf>,
    /// The PDN file, or - for standard input
    file: PathBuf,
}

#[derive(Serialize)]
struct Replayed {
    moves: Vec<String>,
    fen: String,
    result: String,
}

/// The line of JSON for a game that is refused, so that line N is always about game N.
#[derive(Serialize)]
struct Rejected {
    error: String,
    game: usize,
    line: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    move_number: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    refused: Option<&'static str>,
}

impl ReplayArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let mut all_are_sound = true;
        let games = input::read(&self.file, PdnReader::MAX_BYTES, |bytes| {
            PdnReader::new(bytes, self.rules.rules)
        })?;
        for (number, game) in (1..).zip(games) {
            match game {
                Ok(pdn) => {
                    self.print(number, &pdn)?;
                    if let Some(first) = &self.gif {
                        write_gif(&numbered(first, number), &pdn)?;
                    }
                }
                Err(error) => {
                    all_are_sound = false;
                    self.reject(&error)?;
                }
            }
        }
        if all_are_sound { Ok(()) } else { Err(Failure::Refused) }
    }

    fn print(&self, number: usize, pdn: &Pdn) -> io::Result<()> {
        if self.pdn {
            return writeln!(io::stdout(), "{pdn}");
        }
        let game = pdn.game();
        let moves: Vec<_> = game.routes().iter().map(Route::to_string).collect();
        let (fen, result) = (Fen(*game.position()).to_string(), pdn.result().to_string());
        if self.json {
            return print_json(&Replayed { moves, fen, result });
        }
        let [white, black] = ["White", "Black"].map(|side| pdn.tag(side).unwrap_or(side));
        let mut out = io::stdout();
        writeln!(out, "Game {number}: {white} against {black}, {} rules", game.rules())?;
        writeln!(
            out,
            "  Moves:    {}",
            if moves.is_empty() { "none".into() } else { moves.join(" ") }
        )?;
        let stated = pdn.tag("Result").map(|value| format!(" (the file says {value})"));
        writeln!(out, "  Position: {fen}\n  Result:   {result}{}", stated.unwrap_or_default())
    }

    fn reject(&self, error: &PdnError) -> io::Result<()> {
        let (move_number, refused) = match &error.fault {
            PdnFault::Move(at, MoveError::Refused(why)) => (Some(at.number), Some(why.code())),
            PdnFault::Move(at, MoveError::Ambiguous(_)) => (Some(at.number), Some("ambiguous")),
            PdnFault::GameOver(at) => (Some(at.number), Some("game-over")),
            _ => (None, None),
        };
        let code = refused.map(|code| format!(" ({code})")).unwrap_or_default();
        writeln!(io::stderr(), "In {}, {error}{code}.", input::name(&self.file))?;
        if self.json {
            let PdnError { game, line, .. } = *error;
            print_json(&Rejected { error: error.to_string(), game, line, move_number, refused })?;
        }
        Ok(())
    }
}

/// `first` for the first game, and the same name with the game's number for a later one.
fn numbered(first: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return first.to_owned();
    }
    let mut name = first.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    first.with_file_name(name).with_added_extension(first.extension().unwrap_or_default())
}

fn write_gif(path: &Path, pdn: &Pdn) -> Result<(), Failure> {
    let failure = |cause: &dyn std::error::Error| {
        Failure::Failed(format!("Could not write {}: {cause}.", path.display()))
    };
    let name = |side| Name::new(pdn.tag(side).filter(|&name| name != "?").unwrap_or(side), side);
    let caption = Some(Caption::new(name("White"), name("Black"), "Move"));
    let gif = Animation::new(pdn.game().clone(), GifOptions { caption, ..GifOptions::default() })
        .finish();
    fs::write(path, gif.map_err(|cause| failure(&cause))?).map_err(|cause| failure(&cause))
}
