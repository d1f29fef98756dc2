use std::io::{self, Write};

use serde_json::json;

use super::{
    Failure,
    moves::print_json,
    options::{MovesOption, RulesOption},
};
use crate::{
    engine::book::{Book, BookMove},
    rules::{Game, Position},
    wording::score::in_men,
};

#[derive(clap::Args)]
pub struct OpeningsArgs {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    moves: MovesOption,
    /// Print JSON, with scores in hundredths of a man for the side to move
    #[arg(long)]
    json: bool,
}

impl OpeningsArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let game = self.moves.played_in(Game::new(Position::START, self.rules.rules))?;
        let moves = Book::EMBEDDED.moves(&game);
        if self.json {
            let entry = |it: &BookMove| json!({ "move": it.route.to_string(), "score": it.score.centimen() });
            return Ok(print_json(
                &json!({ "moves": moves.iter().map(entry).collect::<Vec<_>>() }),
            )?);
        }
        if moves.is_empty() {
            writeln!(io::stderr(), "This position is not in the book.")?;
        }
        let side = game.position().turn();
        for BookMove { route, score } in moves {
            writeln!(io::stdout(), "{route}  {} men for {side:?}", in_men(score))?;
        }
        Ok(())
    }
}
