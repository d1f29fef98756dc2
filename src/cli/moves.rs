use std::io::{self, Write};

use serde::Serialize;

use super::{
    Failure,
    options::{FenOption, RulesOption},
};
use crate::{
    notation::Fen,
    rules::{Position, Route},
};

#[derive(clap::Args)]
pub struct MovesArgs {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    fen: FenOption,
    /// Print JSON, with the position after each move
    #[arg(long)]
    json: bool,
}

/// A move and the position after it.
#[derive(Serialize)]
pub(super) struct Played {
    #[serde(rename = "move")]
    route: String,
    fen: String,
}

impl Played {
    pub fn new(position: &Position, route: &Route) -> Self {
        Self { route: route.to_string(), fen: Fen(position.play(route.as_move())).to_string() }
    }
}

#[derive(Serialize)]
struct Listing {
    moves: Vec<Played>,
}

impl MovesArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let position = self.fen.position()?;
        let routes = position.legal_routes(self.rules.rules);
        if self.json {
            let moves = routes.iter().map(|route| Played::new(&position, route)).collect();
            return Ok(print_json(&Listing { moves })?);
        }
        if routes.is_empty() {
            writeln!(io::stderr(), "{:?} has no legal move, and has lost.", position.turn())?;
        }
        Ok(routes.iter().try_for_each(|route| writeln!(io::stdout(), "{route}"))?)
    }
}

/// Prints `value` as one line.
pub(super) fn print_json(value: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(value)?)
}
