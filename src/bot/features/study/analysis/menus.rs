//! The choices that take the place of a board's buttons for a moment.

use super::view::{Reader, View, go};
use crate::{
    bot::{
        controls::{AnalysisControl, Cursor, Mode, ReviewControl},
        features::study::{board::Board, findings},
        protocol::{Button, Style},
        ui::{Context, Output, options},
    },
    model::{AiStrength, Level, Strength},
    rules::Colour,
    text::{Text, describe, say},
};

/// The most moves, or stretches of moves, that are offered at once. It is even, so that no
/// stretch parts a move from its answer.
const JUMPS: usize = 20;

pub fn more(cx: &Context, board: &Board) -> Output {
    let (language, at, view) = (cx.language, board.at, View::new(board, Reader::of(cx)));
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
        view.game.outcome().is_none().then_some(play),
        (!board.is_running() && board.line.routes().len() >= 2).then_some(review),
        Some(export),
    ];
    let message = view.framed(view.place(), view.scene()).with_buttons(uses.into_iter().flatten());
    let message =
        message.with_buttons([view.flip(), engine].into_iter().chain(view.back_to_game()));
    Output::Private(message.with_buttons([go(at, say!(language, button_back))]))
}

pub fn levels(cx: &Context, board: &Board) -> Output {
    let (language, at, view) = (cx.language, board.at, View::new(board, Reader::of(cx)));
    let colour = view.game.position().turn();
    let levels = Level::all().map(|level| {
        go(
            versus(at, AiStrength::Level(level), colour),
            say!(language, analysis_button_level, level),
        )
    });
    let finer = Button::new(AnalysisControl::Strengths { at }, say!(language, button_finer));
    let back = Button::new(AnalysisControl::More { at }, say!(language, button_back));
    let message = view.framed(say!(language, analysis_pick_level, colour), view.scene());
    Output::Private(message.with_buttons(levels).with_buttons([finer, back]))
}

pub fn strengths(cx: &Context, board: &Board) -> Output {
    let (language, at, view) = (cx.language, board.at, View::new(board, Reader::of(cx)));
    let colour = view.game.position().turn();
    let strengths =
        Strength::all().map(|it| go(versus(at, AiStrength::Strength(it), colour), Text::words(it)));
    let back = Button::new(AnalysisControl::Levels { at }, say!(language, button_back));
    let message = view.framed(options::describe_strengths(language), view.scene());
    Output::Private(message.with_buttons(strengths).with_buttons([back]))
}

/// The player takes `colour`, and the AI the other side.
fn versus(at: Cursor, strength: AiStrength, colour: Colour) -> Cursor {
    Cursor { bottom: colour, mode: Mode::Versus(strength, !colour), ..at }
}

/// Offers the places after `first` to `last` plies, or stretches of them if they are too many.
pub fn jump(cx: &Context, board: &Board, first: usize, last: usize) -> Output {
    let (language, at, view) = (cx.language, board.at, View::new(board, Reader::of(cx)));
    let plies: Vec<_> = (first.max(1)..=last.min(board.line.routes().len())).collect();
    let to_move = |&ply: &usize| {
        let slips = board.review.iter().filter(|_| at.variation.is_none()).flat_map(|it| &it.slips);
        let sign: String = slips.filter(|slip| slip.ply + 1 == ply).map(findings::sign).collect();
        let label = describe::moves(&board.line, ply - 1..ply, None).then(Text::words(sign));
        go(Cursor { ply, ..at }, label).styled(if ply == at.ply {
            Style::Primary
        } else {
            Style::Plain
        })
    };
    let to_stretch = |stretch: &[usize]| {
        let (&first, &last) = stretch.first().zip(stretch.last())?;
        let [from, to] = [first, last].map(|ply| describe::move_number(&board.line, ply - 1));
        let button = Button::new(
            AnalysisControl::Jump { at, first, last },
            say!(language, analysis_button_moves, from, to),
        );
        Some(button.styled(if stretch.contains(&at.ply) { Style::Primary } else { Style::Plain }))
    };
    let buttons: Vec<_> = if plies.len() <= JUMPS {
        plies.iter().map(to_move).collect()
    } else {
        plies
            .chunks(plies.len().div_ceil(JUMPS).next_multiple_of(JUMPS))
            .filter_map(to_stretch)
            .collect()
    };
    let back = Button::new(format!("{}~", AnalysisControl::Go { at }), say!(language, button_back));
    let message = view.framed(say!(language, analysis_pick_move), view.scene());
    Output::Private(message.with_buttons(buttons).with_buttons([back]))
}
