use std::io::{self, Write};

use serde::Serialize;

use super::{
    Failure,
    moves::{Played, print_json},
    options::{FenOption, RulesOption},
};
use crate::{
    model::Language,
    notation::{Fen, MoveError, Refusal, begun_by, read_move, squares_in},
    rules::{Position, Route},
    text::refusal::explain,
};

/// How many moves a list for people shows.
const MOST_LISTED: usize = 20;

#[derive(clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    fen: FenOption,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// The move as a player would type it, such as e3-e4 or "f3 takes b7"
    #[arg(value_name = "MOVE", required = true)]
    words: Vec<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Verdict {
    Played(Played),
    Ambiguous { ambiguous: Vec<String> },
    Refused { refused: &'static str, message: String },
}

impl Verdict {
    fn new(position: &Position, reading: &Result<Route, MoveError>) -> Self {
        match reading {
            Ok(route) => Self::Played(Played::new(position, route)),
            Err(MoveError::Ambiguous(routes)) => {
                Self::Ambiguous { ambiguous: routes.iter().map(Route::to_string).collect() }
            }
            Err(MoveError::Refused(refusal)) => Self::Refused {
                refused: refusal.code(),
                message: explain(Language::English, refusal).to_string(),
            },
        }
    }
}

impl CheckArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = self.fen.position()?;
        let reading = read_move(&position, self.rules.rules, &self.words.join(" "));
        if self.json {
            print_json(&Verdict::new(&position, &reading))?;
        } else {
            self.print(&position, &reading)?;
        }
        reading.map(drop).map_err(|_| Failure::Refused)
    }

    fn print(&self, position: &Position, reading: &Result<Route, MoveError>) -> io::Result<()> {
        let mut out = io::stdout();
        match reading {
            Ok(route) => writeln!(out, "{route}\n{}", Fen(position.play(route.as_move()))),
            Err(MoveError::Ambiguous(routes)) => {
                print_list(&format!("That fits {} moves. Name one of them:", routes.len()), routes)
            }
            Err(MoveError::Refused(refusal)) => {
                writeln!(out, "{}", explain(Language::English, refusal))?;
                let begun = match refusal {
                    Refusal::MustContinue { .. } => squares_in(&self.words.join(" ")),
                    _ => Vec::new(),
                };
                match begun_by(position, self.rules.rules, &begun).as_slice() {
                    [] => writeln!(out, "There is no legal move."),
                    routes => print_list("You can play:", routes),
                }
            }
        }
    }
}

fn print_list(heading: &str, routes: &[Route]) -> io::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "{heading}")?;
    for route in routes.iter().take(MOST_LISTED) {
        writeln!(out, "  {route}")?;
    }
    if routes.len() > MOST_LISTED {
        writeln!(out, "  and {} more, which `dama moves` lists", routes.len() - MOST_LISTED)?;
    }
    Ok(())
}
