use std::{fs, path::PathBuf};

use super::{
    Failure,
    options::{FenOption, RulesOption},
};
use crate::{
    model::Language,
    notation::{MoveError, read_move},
    render::{self, Scene, Theme, Trace, TraceKind},
    rules::Colour,
    text::refusal::explain,
};

/// How many of the last moves are drawn: one of each side.
const MOVES_DRAWN: usize = 2;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    fen: FenOption,
    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,
    /// Use the high-contrast colours
    #[arg(long)]
    high_contrast: bool,
    /// Moves to play first, such as e3-e4 e6-e5; the last two are drawn
    #[arg(long, value_name = "MOVE", num_args = 1..)]
    moves: Vec<String>,
    #[command(flatten)]
    rules: RulesOption,
    /// The PNG file to write
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        let png = render::png(&self.scene()?)
            .map_err(|cause| Failure::Failed(format!("The board was not drawn: {cause}.")))?;
        fs::write(&self.output, png).map_err(|cause| {
            let file = self.output.display();
            Failure::Failed(format!("Cannot write {file}, so choose another --output: {cause}."))
        })
    }

    fn scene(&self) -> Result<Scene, Failure> {
        let (mut position, mut traces) = (self.fen.position()?, Vec::new());
        for typed in &self.moves {
            let route = read_move(&position, self.rules.rules, typed).map_err(|error| {
                let reason = match error {
                    MoveError::Refused(refusal) => explain(Language::English, &refusal).to_string(),
                    MoveError::Ambiguous(_) => {
                        "It fits several moves; give the whole route.".into()
                    }
                };
                Failure::Failed(format!("The move {typed:?} is refused. {reason}"))
            })?;
            traces.push(Trace::new(TraceKind::Played, &position, &route));
            position = position.play(route.as_move());
        }
        Ok(Scene {
            bottom: if self.flip { Colour::Black } else { Colour::White },
            theme: if self.high_contrast { Theme::HighContrast } else { Theme::Wood },
            traces: traces.split_off(traces.len().saturating_sub(MOVES_DRAWN)),
            ..Scene::new(position)
        })
    }
}
