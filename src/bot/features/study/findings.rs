//! What the engine and a review have found, in words.

use super::board::continued;
use crate::{
    engine::Analysis,
    learn::{
        puzzles::Motif,
        review::{self, DECISIVE, EDGE, Grade, Slip},
    },
    model::Language,
    render::Evaluation,
    rules::{Colour, Game, Route},
    store::records::Line,
    text::{Text, describe, say},
};

/// A line is listed for this many plies, and on to the end of an exchange.
const FEWEST_PLIES: usize = 5;
/// Its routes stop at this many squares in all, so that three lines fit a picture's caption.
const MOST_SQUARES: usize = 24;
const THEMES_NAMED: usize = 2;

/// The beginning of a line that follows `game`, with its move numbers.
pub fn line(game: &Game, routes: &[Route]) -> Text {
    let mut squares = 0;
    let shown = routes.iter().enumerate().take_while(|(ply, route)| {
        squares += route.squares().len();
        let is_exchange = routes[*ply..].iter().take(2).any(|it| it.as_move().is_capture());
        *ply == 0 || squares <= MOST_SQUARES && (*ply < FEWEST_PLIES || is_exchange)
    });
    let whole = continued(game.clone(), &Line::of(&routes[..shown.count()]));
    describe::moves(&whole, game.routes().len()..usize::MAX, None)
}

/// An engine's score from White's side.
pub struct Verdict {
    centimen: i32,
    mate_in: Option<i32>,
    advantage: f32,
    is_exact: bool,
}

impl Verdict {
    pub fn of(analysis: &Analysis, mover: Colour) -> Self {
        let score = if mover == Colour::White { analysis.score } else { -analysis.score };
        Self {
            centimen: score.centimen(),
            mate_in: score.mate_in(),
            advantage: review::advantage(score),
            is_exact: analysis.exact,
        }
    }

    /// In men, or as a result where the game is decided.
    pub fn label(&self) -> String {
        /// The engine scores a win that it has found above this.
        const WON: i32 = 10_000;
        let moves = self.mate_in.map(|moves| format!(" #{}", moves.abs())).unwrap_or_default();
        match self.centimen {
            WON.. => format!("1-0{moves}"),
            lost if lost <= -WON => format!("0-1{moves}"),
            0 if self.is_exact => "½-½".into(),
            centimen => format!("{:+.2}", f64::from(centimen) / 100.0),
        }
    }

    pub fn evaluation(&self) -> Evaluation {
        Evaluation {
            white_percent: (100.0 * self.advantage.midpoint(1.0)).round() as u8,
            label: self.label(),
        }
    }

    pub fn in_words(&self, language: Language) -> Text {
        let colour = if self.centimen < 0 { Colour::Black } else { Colour::White };
        match self.mate_in {
            Some(moves) => say!(language, analysis_wins_in, colour, moves = moves.abs()),
            None if self.is_exact && self.centimen == 0 => say!(language, analysis_exact_draw),
            None if self.is_exact => say!(language, analysis_exact_win, colour),
            None if self.advantage.abs() < EDGE => say!(language, analysis_level),
            None => {
                say!(language, analysis_ahead, colour, clearly = self.advantage.abs() >= DECISIVE)
            }
        }
    }
}

/// A bad move with its number and its sign.
pub fn signed(game: &Game, slip: &Slip) -> Text {
    describe::moves(game, slip.ply..slip.ply + 1, None).then(Text::words(sign(slip)))
}

pub fn sign(slip: &Slip) -> &'static str {
    match slip.grade() {
        None => "",
        Some(Grade::Inaccuracy) => " ?!",
        Some(Grade::Mistake) => " ?",
        Some(Grade::Blunder) => " ??",
    }
}

pub fn grade(language: Language, slip: &Slip) -> Text {
    match slip.grade() {
        None => say!(language, review_slip),
        Some(Grade::Inaccuracy) => say!(language, review_inaccuracy),
        Some(Grade::Mistake) => say!(language, review_mistake),
        Some(Grade::Blunder) => say!(language, review_blunder),
    }
}

/// The combinations that a bad move missed and allowed, each by its themes, the plainer one first.
pub fn combinations(language: Language, game: &Game, slip: &Slip) -> Vec<Text> {
    let named = |themes: Vec<Motif>| {
        Text::join(themes.iter().take(THEMES_NAMED).map(|it| it.title().say(language)), ", ")
    };
    // A small loss cannot be a combination's, and a quiet line needs a larger one to be believed.
    let is_borne_out = |themes: &Vec<Motif>| {
        slip.grade()
            >= Some(if *themes == [Motif::QuietMove] { Grade::Mistake } else { Grade::Inaccuracy })
    };
    let missed = slip.missed(game).filter(is_borne_out);
    let is_subtle = missed.as_ref().is_some_and(|themes| *themes == [Motif::QuietMove]);
    let missed = missed.map(|it| say!(language, review_missed, themes = named(it)));
    let allowed = slip
        .allowed(game)
        .filter(is_borne_out)
        .map(|it| say!(language, review_allowed, themes = named(it)));
    if is_subtle { [allowed, missed] } else { [missed, allowed] }.into_iter().flatten().collect()
}

/// The move that was played with the line that punishes it, and the better line.
pub fn lines_of(game: &Game, slip: &Slip) -> [Vec<Route>; 2] {
    let played = game.routes().get(slip.ply).into_iter();
    [played.chain(&slip.punishment).cloned().collect(), slip.better.clone()]
}
