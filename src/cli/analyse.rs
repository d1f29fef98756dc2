use std::{
    io::{self, Write},
    time::Duration,
};

use serde_json::json;

use super::{
    Failure,
    engine::with_tables,
    options::{DataOption, FenOption, RulesOption},
};
use crate::{
    engine::{Analysis, Search},
    rules::{Colour, Game, Outcome},
};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    fen: FenOption,
    #[command(flatten)]
    data: DataOption,
    /// How long to think, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 500)]
    movetime: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let game = Game::new(self.fen.position()?, self.rules.rules);
        let search = Search::new().time(Duration::from_millis(self.movetime));
        let text = match (with_tables(&self.data).analyse(&game, &search), self.json) {
            (Some(analysis), true) => as_json(&analysis),
            (Some(analysis), false) => as_text(&analysis, game.position().turn()),
            (None, true) => json!({ "move": null, "result": result(&game) }).to_string(),
            (None, false) => format!("There is no move: the game is over ({}).", result(&game)),
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn result(game: &Game) -> &'static str {
    match game.outcome().and_then(Outcome::winner) {
        Some(Colour::White) => "1-0",
        Some(Colour::Black) => "0-1",
        None => "1/2-1/2",
    }
}

fn line(analysis: &Analysis) -> Vec<String> {
    analysis.line.iter().map(ToString::to_string).collect()
}

fn as_json(analysis: &Analysis) -> String {
    let object = json!({
        "move": analysis.best.to_string(),
        "score": analysis.score.centimen(),
        "mate": analysis.score.mate_in(),
        "exact": analysis.exact,
        "depth": analysis.depth,
        "nodes": analysis.nodes,
        "line": line(analysis),
    });
    object.to_string()
}

fn as_text(analysis: &Analysis, mover: Colour) -> String {
    let centimen = analysis.score.centimen();
    let leader = if centimen < 0 { !mover } else { mover };
    let verdict = match analysis.score.mate_in() {
        Some(count) => format!("{leader:?} wins in {} (exact)", count.abs()),
        None if analysis.exact && centimen == 0 => "a draw (exact)".into(),
        None if analysis.exact => format!("{leader:?} wins (exact)"),
        None => format!("{:+.2} men for {mover:?}", f64::from(centimen) / 100.0),
    };
    format!(
        "Best move: {}\nScore:     {verdict}\nLine:      {}\nDepth:     {} ({} nodes)",
        analysis.best,
        line(analysis).join(" "),
        analysis.depth,
        analysis.nodes
    )
}
