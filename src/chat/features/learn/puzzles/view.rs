//! A puzzle as a message.

use crate::{
    chat::{
        controls::{Control, PuzzleControl},
        protocol::{Button, InlineResult, Message, Picture, Style},
        ui::{Context, picker, picture},
    },
    model::Language,
    render::Scene,
    service::{
        self,
        puzzles::{self, DailyPost, PuzzleView},
    },
    store::records::BoardStyle,
    text::{Text, say},
    wording::puzzle as words,
};

/// The board, what to do or what was done, and `news` of the last move.
pub fn board(cx: &Context, puzzle: &PuzzleView, news: Text) -> Message {
    let language = cx.language;
    let task = words::task(language, puzzle.task, puzzle.plies());
    let state = match puzzle.solution {
        Some(solution) => words::solution(language, solution),
        None if puzzle.plies() == 0 => Text::lines([task, say!(language, puzzle_how_to_move)]),
        None => task,
    };
    let text = [words::title(language, puzzle), news, state, words::daily_news(language, puzzle)];
    let pieces = if puzzle.is_over() { Vec::new() } else { pieces(language, puzzle) };
    let message = cx.message(Text::lines(text)).with_picture(picture(cx, puzzle));
    message.with_buttons(pieces).with_buttons(tools(language, puzzle))
}

pub fn picture(cx: &Context, puzzle: &PuzzleView) -> Picture {
    cx.picture(Scene::of_game(&puzzle.game).seen_by(puzzle.task.solver))
}

pub fn pieces(language: Language, puzzle: &PuzzleView) -> Vec<Button> {
    let pick = |path| PuzzleControl::Pick { puzzle: puzzle.id, plies: puzzle.plies(), path };
    picker::piece_buttons(language, puzzle.game.position(), puzzle.game.rules(), pick)
}

/// What there is to do besides moving: four buttons at most.
pub fn tools(language: Language, puzzle: &PuzzleView) -> impl Iterator<Item = Button> {
    let label = say!(language, puzzle_button_solution, gives_up = !puzzle.is_over());
    let solution = Button::new(PuzzleControl::Solution { puzzle: puzzle.id }, label);
    [solution].into_iter().chain(onward(language, puzzle))
}

/// The ways to another puzzle, once this one is solved or failed.
pub fn onward(language: Language, puzzle: &PuzzleView) -> Vec<Button> {
    let next = Button::new(PuzzleControl::Next, say!(language, puzzle_button_next));
    if !puzzle.is_over() {
        return Vec::from_iter(puzzle.has_erred.then_some(next));
    }
    let choose = Button::new(PuzzleControl::Choose, say!(language, puzzle_button_choose));
    let daily =
        Button::new(PuzzleControl::Daily { day: None }, say!(language, puzzle_button_daily));
    let daily = (puzzle.daily.is_none() && !puzzle.has_solved_daily).then_some(daily);
    [next.styled(Style::Primary), choose].into_iter().chain(daily).collect()
}

pub fn daily_post(post: &DailyPost) -> Message {
    let (language, day) = (post.language, post.date.days());
    let scene = Scene::new(post.position).seen_by(post.task.solver);
    let solve =
        Button::new(PuzzleControl::Daily { day: Some(day) }, say!(language, puzzle_button_solve));
    let count = Button::new(PuzzleControl::Count { day }, say!(language, puzzle_button_count));
    Message::new(language, words::daily_post(post))
        .with_picture(picture::of(scene, language, BoardStyle::default()))
        .with_buttons([solve.styled(Style::Primary), count])
}

/// Today's puzzle, to be sent to any chat. It is solved in the private chat, where it spoils nothing.
pub fn inline_result(cx: &Context) -> service::Result<InlineResult> {
    let (language, post) = (cx.language, puzzles::daily_to_share(cx)?);
    let control = Control::Puzzle(PuzzleControl::Daily { day: Some(post.date.days()) });
    let url = cx.bot.start_link().map(|start| format!("{start}{}", control.to_link()));
    let solve = Button { url, ..Button::new("", say!(language, puzzle_button_solve)) };
    let picture = cx.picture(Scene::new(post.position).seen_by(post.task.solver));
    let message = cx.message(words::daily_post(&post)).with_picture(picture);
    Ok(InlineResult {
        title: say!(language, inline_puzzle),
        description: words::task(language, post.task, 0),
        message: message.with_buttons([solve.styled(Style::Primary)]),
    })
}
