//! An engine's score in words. A hint, a puzzle, an analysis and a review all read it on one scale.

use crate::{
    engine::{Analysis, Score},
    learn::review::{self, DECISIVE, EDGE},
    model::Language,
    render::Evaluation,
    rules::Colour,
    text::{Text, say},
};

/// How the game stands for the side that is ahead.
#[derive(Clone, Copy)]
enum Lead {
    WinsIn(i32),
    ProvenWin,
    ProvenDraw,
    Level,
    Ahead { clearly: bool },
}

impl Lead {
    /// With whether it is the mover's.
    fn of(found: &Analysis) -> (Self, bool) {
        let lead = match (found.score.mate_in(), Self::by(review::advantage(found.score))) {
            (Some(moves), _) => Self::WinsIn(moves.abs()),
            (None, Self::Level) if found.exact => Self::ProvenDraw,
            (None, _) if found.exact => Self::ProvenWin,
            (None, lead) => lead,
        };
        (lead, found.score.centimen() > 0)
    }

    fn by(advantage: f32) -> Self {
        let size = advantage.abs();
        if size < EDGE { Self::Level } else { Self::Ahead { clearly: size >= DECISIVE } }
    }
}

/// The best move, and how the game then stands for the side that makes it.
pub fn hint(language: Language, found: &Analysis) -> Text {
    Text::join([say!(language, hint_move, route = &found.best), for_mover(language, found)], " ")
}

fn for_mover(language: Language, found: &Analysis) -> Text {
    match Lead::of(found) {
        (Lead::WinsIn(moves), true) => say!(language, hint_wins_in, moves),
        (Lead::WinsIn(moves), false) => say!(language, hint_loses_in, moves),
        (Lead::ProvenWin, true) => say!(language, hint_exact_win),
        (Lead::ProvenWin, false) => say!(language, hint_exact_loss),
        (Lead::ProvenDraw, _) => say!(language, hint_exact_draw),
        (Lead::Level, _) => say!(language, hint_level),
        (Lead::Ahead { clearly }, true) => say!(language, hint_ahead, clearly),
        (Lead::Ahead { clearly }, false) => say!(language, hint_behind, clearly),
    }
}

/// Told to the side that has just made a wrong move in a puzzle.
pub fn after_mistake(language: Language, found: &Analysis) -> Text {
    match Lead::of(found) {
        (Lead::ProvenDraw | Lead::Level, _) => say!(language, puzzle_then_level),
        (Lead::Ahead { .. }, true) => say!(language, puzzle_then_worse),
        (_, true) => say!(language, puzzle_then_lost),
        (_, false) => say!(language, puzzle_then_less),
    }
}

/// Told to someone who plays neither side.
pub fn for_onlooker(language: Language, found: &Analysis, turn: Colour) -> Text {
    let (lead, is_movers) = Lead::of(found);
    let colour = if is_movers { turn } else { !turn };
    match lead {
        Lead::WinsIn(moves) => say!(language, analysis_wins_in, colour, moves),
        Lead::ProvenWin => say!(language, analysis_exact_win, colour),
        Lead::ProvenDraw => say!(language, analysis_exact_draw),
        Lead::Level => say!(language, analysis_level),
        Lead::Ahead { clearly } => say!(language, analysis_ahead, colour, clearly),
    }
}

/// How a side with this [advantage](review::advantage) stands, in one word.
pub fn in_a_word(language: Language, advantage: f32) -> Text {
    match (Lead::by(advantage), advantage > 0.0) {
        (Lead::Level, _) => say!(language, review_level),
        (Lead::Ahead { clearly: false }, true) => say!(language, review_better),
        (Lead::Ahead { clearly: false }, false) => say!(language, review_worse),
        (_, true) => say!(language, review_winning),
        (_, false) => say!(language, review_losing),
    }
}

/// White's share of the bar, and White's lead in men, or the result where the game is decided.
pub fn evaluation(found: &Analysis, turn: Colour) -> Evaluation {
    /// The engine scores a win that it has found above this.
    const WON: i32 = 10_000;
    let score = if turn == Colour::White { found.score } else { -found.score };
    let moves = score.mate_in().map(|moves| format!(" #{}", moves.abs())).unwrap_or_default();
    let label = match score.centimen() {
        WON.. => format!("1-0{moves}"),
        lost if lost <= -WON => format!("0-1{moves}"),
        0 if found.exact => "½-½".into(),
        _ => in_men(score),
    };
    let white_percent = (100.0 * review::advantage(score).midpoint(1.0)).round() as u8;
    Evaluation { white_percent, label }
}

/// Such as `+0.25`.
pub fn in_men(score: Score) -> String {
    format!("{:+.2}", f64::from(score.centimen()) / 100.0)
}
