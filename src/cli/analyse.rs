use std::{
    io::{self, Write},
    num::NonZero,
    time::Duration,
};

use serde_json::{Value, json};

use super::{
    Failure,
    engine::with_tables,
    options::{DataOption, FenOption, MovesOption, RulesOption},
    tables::warn_of_damage,
};
use crate::{
    engine::{Analysis, Search},
    rules::{Colour, Game, Outcome},
};

#[derive(clap::Args)]
pub struct AnalyseArgs {
    #[command(flatten)]
    rules: RulesOption,
    #[command(flatten)]
    fen: FenOption,
    #[command(flatten)]
    data: DataOption,
    /// How long to think, in milliseconds
    #[arg(long, value_name = "MS", default_value_t = 500)]
    movetime: u64,
    #[command(flatten)]
    moves: MovesOption,
    /// Show this many of the best moves, each with its score and line
    #[arg(long, value_name = "N")]
    lines: Option<NonZero<usize>>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

impl AnalyseArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        let game = self.moves.played_in(Game::new(self.fen.position()?, self.rules.rules))?;
        let search = Search::new().time(Duration::from_millis(self.movetime));
        let count = self.lines.map_or(1, NonZero::get);
        let mut engine = with_tables(&self.data);
        let lines = engine.analyse_lines(&game, &search, count);
        warn_of_damage(engine.tables());
        let text = match (lines.split_first(), self.json) {
            (Some((best, others)), false) => as_text(best, others, game.position().turn()),
            (None, false) => format!("There is no move: the game is over ({}).", result(&game)),
            (found, true) => {
                let over = || json!({ "move": null, "result": result(&game) });
                let mut object = found.map_or_else(over, |(best, _)| best_as_json(best));
                if self.lines.is_some() {
                    object["lines"] = lines.iter().map(line_as_json).collect();
                }
                object.to_string()
            }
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

fn line_as_json(analysis: &Analysis) -> Value {
    json!({
        "move": analysis.best.to_string(),
        "score": analysis.score.centimen(),
        "mate": analysis.score.mate_in(),
        "line": line(analysis),
    })
}

fn best_as_json(analysis: &Analysis) -> Value {
    let mut object = line_as_json(analysis);
    object["exact"] = analysis.exact.into();
    object["depth"] = analysis.depth.into();
    object["nodes"] = analysis.nodes.into();
    object
}

fn as_text(best: &Analysis, others: &[Analysis], mover: Colour) -> String {
    let describe = |heading: &str, analysis: &Analysis| {
        let (score, line) = (verdict(analysis, mover), line(analysis).join(" "));
        format!("{heading:<10} {}\nScore:     {score}\nLine:      {line}", analysis.best)
    };
    let depth = format!("Depth:     {} ({} nodes)", best.depth, best.nodes);
    let mut paragraphs = vec![format!("{}\n{depth}", describe("Best move:", best))];
    paragraphs.extend((2..).zip(others).map(|(rank, it)| describe(&format!("Move {rank}:"), it)));
    paragraphs.join("\n\n")
}

fn verdict(analysis: &Analysis, mover: Colour) -> String {
    let centimen = analysis.score.centimen();
    let leader = if centimen < 0 { !mover } else { mover };
    match analysis.score.mate_in() {
        Some(count) => format!("{leader:?} wins in {} (exact)", count.abs()),
        None if analysis.exact && centimen == 0 => "a draw (exact)".into(),
        None if analysis.exact => format!("{leader:?} wins (exact)"),
        None => format!("{:+.2} men for {mover:?}", f64::from(centimen) / 100.0),
    }
}
