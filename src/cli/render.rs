use std::{fs, path::PathBuf};

use super::{
    Failure,
    options::{FenOption, RulesOption},
};
use crate::{
    model::Language,
    notation::{MoveError, read_move},
    render::{self, Caption, Name, Scene, Theme, Trace, TraceKind},
    rules::{Colour, Game},
    text::refusal::explain,
};

/// How many of the last moves are drawn: one of each side.
const MOVES_DRAWN: usize = 2;

#[derive(clap::Args)]
pub struct RenderArgs {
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
    /// White's name; a name also brings the piece counts and the move's number
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    #[command(flatten)]
    rules: RulesOption,
    /// The file to write, ending in .png
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
}

impl RenderArgs {
    pub(super) fn run(self) -> Result<(), Failure> {
        if !self.output.extension().is_some_and(|it| it.eq_ignore_ascii_case("png")) {
            let file = self.output.display();
            return Err(Failure::Usage(format!(
                "The board is drawn as a PNG, so --output must end in .png, and {file} does not."
            )));
        }
        let png = render::png(&self.scene()?)
            .map_err(|cause| Failure::Failed(format!("The board was not drawn: {cause}.")))?;
        fs::write(&self.output, png).map_err(|cause| {
            let file = self.output.display();
            Failure::Failed(format!("Cannot write {file}, so choose another --output: {cause}."))
        })
    }

    fn scene(&self) -> Result<Scene, Failure> {
        let start = self.fen.position()?;
        let (mut position, mut traces) = (start, Vec::new());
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
        let caption = (self.white.is_some() || self.black.is_some()).then(|| {
            let name =
                |name: &Option<String>, side| Name::new(name.as_deref().unwrap_or(side), side);
            Caption::new(name(&self.white, "White"), name(&self.black, "Black"), "Move")
                .at_ply(&Game::new(start, self.rules.rules), traces.len())
        });
        Ok(Scene {
            caption,
            bottom: if self.flip { Colour::Black } else { Colour::White },
            theme: if self.high_contrast { Theme::HighContrast } else { Theme::Wood },
            traces: traces.split_off(traces.len().saturating_sub(MOVES_DRAWN)),
            ..Scene::new(position)
        })
    }
}
