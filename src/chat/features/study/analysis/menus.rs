//! The choices that take the place of a board's buttons for a moment.

use super::view::{AnalysisScreen, go};
use crate::{
    chat::{
        controls::{AnalysisControl, Cursor, Mode, ReviewControl, StudyControl},
        protocol::{Button, Style},
        ui::Output,
    },
    model::{AiStrength, Level, Strength},
    rules::Colour,
    service::analysis::LONGEST_COMMENT,
    text::{Text, describe, say},
    wording::{self, review::signed, studies},
};

/// The most moves, or ranges of moves, that are offered at once. It is even, so that a range never
/// ends between White's move and Black's.
const JUMPS: usize = 20;
/// So much fits a message beside the longest comment that can be typed. The export has all.
const TAGS_SHOWN: usize = 12;
const LONGEST_TAG: usize = 40;

pub fn more(screen: &AnalysisScreen) -> Output {
    let (language, at) = (screen.language, screen.at);
    let engine = match at.mode {
        Mode::Engine => {
            go(Cursor { mode: Mode::Plain, ..at }, say!(language, analysis_button_engine_off))
        }
        _ => go(Cursor { mode: Mode::Engine, ..at }, say!(language, analysis_button_engine)),
    };
    let play = Button::new(AnalysisControl::Levels { at }, say!(language, analysis_button_play_on));
    let review = Button::new(ReviewControl::StartLine { at }, say!(language, review_button));
    let export =
        Button::new(AnalysisControl::Export { at }, say!(language, analysis_button_export));
    let uses = [
        screen.game.outcome().is_none().then_some(play),
        (!screen.board.is_running() && screen.board.line.routes().len() >= 2).then_some(review),
        Some(export),
    ];
    let message = screen
        .framed(wording::analysis::place(language, &screen.board), screen.scene())
        .with_buttons(uses.into_iter().flatten())
        .with_buttons(keeping(screen));
    let message =
        message.with_buttons([screen.flip(), engine].into_iter().chain(screen.back_to_game()));
    Output::Private(message.with_buttons([go(at, say!(language, button_back))]))
}

/// The ways to a study, and to what a file has said.
fn keeping(screen: &AnalysisScreen) -> Vec<Button> {
    let (language, at, board) = (screen.language, screen.at, &screen.board);
    let mut buttons = screen.study_tools();
    if buttons.is_empty() && !board.is_running() {
        let homework = StudyControl::SetHomework { at, moves: None };
        buttons.push(Button::new(StudyControl::Keep { at }, say!(language, study_button_keep)));
        buttons.extend(board.study.is_none().then(|| screen.edit()));
        buttons.push(Button::new(homework, say!(language, homework_button_set)));
    }
    let tags = Button::new(AnalysisControl::Notes { at }, say!(language, study_button_tags));
    buttons.extend((!board.tags.all.is_empty()).then_some(tags));
    buttons
}

/// What the board itself has no room for.
pub fn notes(screen: &AnalysisScreen) -> Output {
    let (language, at, board) = (screen.language, screen.at, &screen.board);
    let comment = studies::comment(board.annotation(at.ply), LONGEST_COMMENT);
    let tags = studies::tags(&board.tags, LONGEST_TAG).take(TAGS_SHOWN);
    let message = screen.framed(Text::lines([comment].into_iter().chain(tags)), screen.scene());
    let message = message.with_buttons(screen.branches().take(JUMPS));
    Output::Private(message.with_buttons([go(at, say!(language, button_back))]))
}

pub fn levels(screen: &AnalysisScreen) -> Output {
    let (language, at) = (screen.language, screen.at);
    let colour = screen.game.position().turn();
    let levels = Level::all().map(|level| {
        go(
            versus(at, AiStrength::Level(level), colour),
            say!(language, analysis_button_level, level),
        )
    });
    let finer = Button::new(AnalysisControl::Strengths { at }, say!(language, button_finer));
    let back = Button::new(AnalysisControl::More { at }, say!(language, button_back));
    let message = screen.framed(say!(language, analysis_pick_level, colour), screen.scene());
    Output::Private(message.with_buttons(levels).with_buttons([finer, back]))
}

pub fn strengths(screen: &AnalysisScreen) -> Output {
    let (language, at) = (screen.language, screen.at);
    let colour = screen.game.position().turn();
    let strengths =
        Strength::all().map(|it| go(versus(at, AiStrength::Strength(it), colour), Text::words(it)));
    let back = Button::new(AnalysisControl::Levels { at }, say!(language, button_back));
    let message = screen.framed(say!(language, pick_strength), screen.scene());
    Output::Private(message.with_buttons(strengths).with_buttons([back]))
}

/// The player takes `colour`, and the AI the other side.
fn versus(at: Cursor, strength: AiStrength, colour: Colour) -> Cursor {
    Cursor { bottom: colour, mode: Mode::Versus(strength, !colour), ..at }
}

/// Offers the places after `first` to `last` plies, or ranges of them if they are too many.
pub fn jump(screen: &AnalysisScreen, first: usize, last: usize) -> Output {
    let (language, at) = (screen.language, screen.at);
    let plies: Vec<_> = (first.max(1)..=last.min(screen.board.line.routes().len())).collect();
    let style = |is_here| if is_here { Style::Primary } else { Style::Plain };
    let to_move = |&ply: &usize| {
        let plain = || wording::analysis::moves(&screen.board, ply - 1..ply, None);
        let label = screen
            .board
            .flagged_at(ply - 1)
            .map_or_else(plain, |it| signed(&screen.board.main, it));
        go(Cursor { ply, ..at }, label).styled(style(ply == at.ply))
    };
    let to_range = |range: &[usize]| {
        let (&first, &last) = range.first().zip(range.last())?;
        let [from, to] =
            [first, last].map(|ply| describe::move_number(&screen.board.line, ply - 1));
        let button = Button::new(
            AnalysisControl::Jump { at, first, last },
            say!(language, analysis_button_moves, from, to),
        );
        Some(button.styled(style(range.contains(&at.ply))))
    };
    let buttons: Vec<_> = if plies.len() <= JUMPS {
        plies.iter().map(to_move).collect()
    } else {
        plies
            .chunks(plies.len().div_ceil(JUMPS).next_multiple_of(JUMPS))
            .filter_map(to_range)
            .collect()
    };
    let back = Button::new(format!("{}~", AnalysisControl::Go { at }), say!(language, button_back));
    let message = screen.framed(say!(language, analysis_pick_move), screen.scene());
    Output::Private(message.with_buttons(buttons).with_buttons([back]))
}
