//! A puzzle as a message.

use super::{attempt::PuzzleAttempt, daily};
use crate::{
    bot::{
        controls::PuzzleControl,
        game_ui::ratings,
        protocol::{Button, Message, Style},
        ui::{
            Context,
            picker::{self, Prompt},
        },
    },
    learn::puzzles::{Goal, Puzzle},
    model::Language,
    render::Scene,
    store::{self, puzzles::Attempt},
    text::{Text, describe, say},
};

impl PuzzleAttempt {
    /// The board, what to do or what was done, and `news` of the last move.
    pub fn message(&self, cx: &Context, news: Text) -> store::Result<Message> {
        let (language, puzzle, progress) = (cx.language, self.puzzle, self.progress);
        let state = match progress.plies {
            _ if progress.is_over => solution(language, puzzle),
            0 => Text::lines([self.task(language), say!(language, puzzle_how_to_move)]),
            _ => self.task(language),
        };
        let pieces = if progress.is_over { Vec::new() } else { self.piece_buttons(language) };
        let message = cx.message(Text::lines([self.title(cx), news, state, self.daily_news(cx)?]));
        let message = message.with_picture(cx.picture(self.scene()));
        Ok(message.with_buttons(pieces).with_buttons(self.buttons(cx)))
    }

    /// A half-picked move, under the task.
    pub fn picking(&self, cx: &Context, prompt: Prompt) -> Message {
        let above = Text::lines([self.title(cx), self.task(cx.language)]);
        prompt.message(cx, PuzzleControl::Show { puzzle: self.puzzle.id }).under(above)
    }

    fn title(&self, cx: &Context) -> Text {
        say!(
            cx.language,
            puzzle_title,
            daily = self.is_daily(cx),
            difficulty = Text::words(self.puzzle.rating),
            rating = ratings::show(self.solver.rating),
        )
    }

    /// The goal, and which of its moves is wanted now.
    pub fn task(&self, language: Language) -> Text {
        let (puzzle, number) = (self.puzzle, self.progress.plies / 2 + 1);
        if number == 1 {
            return task(language, puzzle);
        }
        let (colour, moves, wins) = (puzzle.solver(), puzzle.moves(), puzzle.goal == Goal::Win);
        say!(language, puzzle_go_on, colour, number, moves, wins)
    }

    fn daily_news(&self, cx: &Context) -> store::Result<Text> {
        let today = cx.txn.now().days();
        let is_due = self.is_daily(cx) && (self.progress.is_over || self.progress.plies == 0);
        let Some(daily) = daily::record(cx.txn, today)?.filter(|_| is_due) else {
            return Ok(Text::default());
        };
        let streak = say!(cx.language, puzzle_streak, days = self.solver.streak.on(today));
        Ok(Text::join([daily::tally(cx.language, daily), streak], " "))
    }

    pub fn bare_scene(&self) -> Scene {
        Scene::new(*self.game().position()).seen_by(self.puzzle.solver())
    }

    /// The position, with the move that led to it.
    pub fn scene(&self) -> Scene {
        Scene::of_game(&self.game()).seen_by(self.puzzle.solver())
    }

    pub fn piece_buttons(&self, language: Language) -> Vec<Button> {
        let (puzzle, plies, game) = (self.puzzle.id, self.progress.plies, self.game());
        let pick = |path| PuzzleControl::Pick { puzzle, plies, path };
        picker::piece_buttons(language, game.position(), game.rules(), pick)
    }

    /// What there is to do besides moving: four buttons at most.
    pub fn buttons(&self, cx: &Context) -> Vec<Button> {
        let Attempt { is_over, has_erred, .. } = self.progress;
        let label = say!(cx.language, puzzle_button_solution, gives_up = !is_over);
        let solution = Button::new(PuzzleControl::Solution { puzzle: self.puzzle.id }, label);
        let onward = if is_over || has_erred { self.onward_buttons(cx) } else { Vec::new() };
        [solution].into_iter().chain(onward).collect()
    }

    /// The ways to another puzzle.
    pub fn onward_buttons(&self, cx: &Context) -> Vec<Button> {
        let (language, is_over) = (cx.language, self.progress.is_over);
        let next = Button::new(PuzzleControl::Next, say!(language, puzzle_button_next));
        let next = if is_over { next.styled(Style::Primary) } else { next };
        let daily =
            Button::new(PuzzleControl::Daily { day: None }, say!(language, puzzle_button_daily));
        let is_due = !self.is_daily(cx) && self.solver.streak.last_day != cx.txn.now().days();
        let choose = Button::new(PuzzleControl::Choose, say!(language, puzzle_button_choose));
        [next]
            .into_iter()
            .chain(is_over.then_some(choose))
            .chain((is_over && is_due).then_some(daily))
            .collect()
    }
}

/// What is asked, with nothing that hints at how.
pub fn task(language: Language, puzzle: &Puzzle) -> Text {
    let (colour, moves, wins) = (puzzle.solver(), puzzle.moves(), puzzle.goal == Goal::Win);
    let rules = if puzzle.holds_under_both {
        say!(language, puzzle_rules_both)
    } else {
        say!(language, puzzle_rules, rules = puzzle.line.rules())
    };
    Text::lines([say!(language, puzzle_task, colour, moves, wins), rules])
}

/// The whole line, and its themes.
pub fn solution(language: Language, puzzle: &Puzzle) -> Text {
    let line = describe::moves(&puzzle.line, 0..usize::MAX, None);
    let themes = Text::join(puzzle.themes.iter().map(|it| it.title().say(language)), ", ");
    let themes = if themes.is_empty() { themes } else { say!(language, puzzle_themes, themes) };
    Text::lines([say!(language, puzzle_solution, line), themes])
}
