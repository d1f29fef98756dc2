//! Setting homework, giving it up, and its results. Its moves are made as on any board.

use super::{
    super::analysis::{AnalysisScreen, go, show},
    menu,
};
use crate::{
    chat::{
        controls::{Mode, StudyControl},
        protocol::Button,
        ui::{Context, Handled, Output, pages::Page},
    },
    service::analysis::homework,
    text::{Text, say},
    wording::studies as words,
};

const RESULTS_ON_A_PAGE: usize = 10;

/// Asks how many moves are to be found, unless there is no choice.
pub fn set(cx: &mut Context, screen: &AnalysisScreen, moves: Option<usize>) -> Handled {
    let (language, at, solutions) = (cx.language, screen.at, homework::solutions(&screen.board));
    if let Some(moves) = moves.or((solutions.len() < 2).then_some(1)) {
        let board = homework::set(cx, at.place(), moves)?;
        return menu::show(cx, &AnalysisScreen::opening(cx, board, Mode::Plain), Text::default());
    }
    let buttons = (1..).zip(solutions).map(|(moves, solution)| {
        Button::new(StudyControl::SetHomework { at, moves: Some(moves) }, words::solution(solution))
    });
    let message = screen.framed(say!(language, homework_how_many), screen.scene());
    Ok(Output::Private(
        message.with_buttons(buttons).with_buttons([go(at, say!(language, button_back))]),
    ))
}

pub fn give_up(cx: &mut Context, screen: &AnalysisScreen, is_sure: bool) -> Handled {
    let (language, at) = (cx.language, screen.at);
    if is_sure || screen.board.task().is_none() {
        let screen = screen.with_board(homework::give_up(cx, at.place())?);
        return show(cx, screen, Text::default());
    }
    let yes = StudyControl::GiveUp { at, is_sure: true };
    let question = screen.framed(say!(language, homework_confirm_give_up), screen.scene());
    Ok(Output::Private(question.with_warning_buttons(
        Button::new(yes, say!(language, homework_button_give_up)),
        go(at, say!(language, button_cancel)),
    )))
}

pub fn results(cx: &Context, screen: &AnalysisScreen, index: usize) -> Handled {
    let (language, at) = (cx.language, screen.at);
    let results = homework::results(cx, menu::own(screen)?.id)?;
    let page = Page::of(&results, RESULTS_ON_A_PAGE, index);
    let lines = page.items.iter().map(|it| words::result(language, it));
    let lines = [words::tally(language, &results)].into_iter().chain(lines);
    let message = screen.framed(Text::lines(lines.chain([page.caption(language)])), screen.scene());
    let pages = page.buttons(language, |page| StudyControl::Results { at, page });
    let back = Button::new(StudyControl::Menu { at }, say!(language, button_back));
    Ok(Output::Private(message.with_buttons(pages).with_buttons([back])))
}
