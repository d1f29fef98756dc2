//! `/review`: where a game turned, and why.

#[cfg(test)]
mod tests;

use std::{iter::successors, time::Duration};

use super::{analysis::usual_bottom, openings};
use crate::{
    chat::{
        controls::{AnalysisControl, Cursor, ReviewControl},
        game_ui::find::{self, Purpose},
        protocol::{Attachment, Button, Invocation, Message, Step, Style},
        ui::{Context, Handled, Handler, Output, picture},
    },
    engine::Engine,
    learn::review::{FlaggedMove, Grade},
    model::Language,
    render::{self, Flag, Graph, Theme},
    rules::Colour,
    service::{
        analysis::{self, BoardPlace, Mode, ReviewProgress, ReviewView},
        openings::line_to_exit,
    },
    store::records::Subject,
    text::{Text, phrase, say},
    wording::{
        self,
        review::{side, signed},
    },
};

pub const COMMAND: Handler = Handler::new("review", phrase!(about_review), &[find::GAME], run);

/// Each showing of progress is a call to the platform, which the review waits for.
const PROGRESS_STAGES: usize = 4;
/// The graph in characters fits a phone's line.
const SKETCH_WIDTH: usize = 24;
const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let game = find::for_command(cx, invocation, Purpose::Review, "")?.id;
    press(cx, &ReviewControl::Start { game })
}

pub fn press(cx: &mut Context, control: &ReviewControl) -> Handled {
    let (place, bottom) = match *control {
        ReviewControl::Start { game } => (BoardPlace::end_of(Subject::Game(game)), None),
        ReviewControl::StartLine { at } => (at.place(), Some(at.bottom)),
    };
    let (language, theme) = (cx.language, picture::theme(cx.preferences().board));
    let (started, aided) = analysis::review(cx, place)?;
    let aided = wording::aided_games(language, &aided);
    let mut search = match started {
        ReviewProgress::Done(it) => {
            return Ok(Output::NewPrivate(summary(language, theme, bottom, &it).under(aided)));
        }
        ReviewProgress::Begun(search) => search,
    };
    let mut shown = None;
    cx.work = Some(Box::new(move |_: &mut Engine, _: Duration| {
        if let Some(finished) = search.step() {
            let summary = summary(language, theme, bottom, &finished.view()).under(aided.clone());
            return Step::Save(Box::new(move |txn| finished.save(txn).map(|()| summary.clone())));
        }
        let stage = search.percent_done() * PROGRESS_STAGES / 100;
        let is_new = shown.replace(stage) != Some(stage);
        Step::More(is_new.then(|| progress(language, stage).under(aided.clone())))
    }));
    Ok(Output::Working)
}

fn progress(language: Language, stage: usize) -> Message {
    Message::new(language, wording::review::progress(language, stage, PROGRESS_STAGES))
}

/// The graph, and each side's worst moves. `bottom` is that of the board that it was asked from.
fn summary(
    language: Language,
    theme: Theme,
    bottom: Option<Colour>,
    review: &ReviewView,
) -> Message {
    let (board, flagged) = (&review.board, &review.board.flagged);
    let own = board.played.as_ref().and_then(|played| played.own_side);
    let text = Text::lines([
        Text::join(
            [say!(language, review_title), wording::analysis::title(language, board)],
            " · ",
        ),
        say!(language, review_sketch, bars = Text::code(sketch(&review.advantages))),
        wording::opening::exit(language, &board.main, review.book_exit),
        side(language, review, Colour::White),
        side(language, review, Colour::Black),
        if flagged.is_empty() { Text::default() } else { say!(language, review_pick) },
    ]);
    let open = |ply, bottom, mode, label: Text| {
        let at = Cursor::new(board.place.subject, ply, bottom, mode);
        Button::new(AnalysisControl::Open { at }, label)
    };
    let mut listed = Colour::BOTH.map(|colour| review.worst(colour)).concat();
    listed.sort_by_key(|it| it.ply);
    let moments = listed
        .into_iter()
        .map(|it| open(it.ply, own.unwrap_or(it.colour), Mode::Plain, signed(&board.main, it)));
    let learners = Colour::BOTH.into_iter().filter(|&colour| own.is_none_or(|own| own == colour));
    let practice = learners.filter_map(|colour| {
        let first = flagged.iter().find(|it| it.colour == colour && it.grade.is_some())?;
        let label = if own.is_some() {
            say!(language, practice_button)
        } else {
            say!(language, practice_button_side, colour)
        };
        Some(open(first.ply, colour, Mode::Practice, label).styled(Style::Primary))
    });
    let bottom = bottom.unwrap_or_else(|| usual_bottom(board));
    let analyse = open(0, bottom, Mode::Engine, say!(language, review_button_board));
    let book = (review.book_exit)
        .map(|exit| openings::button(language, &line_to_exit(&board.main, exit), bottom));
    let message =
        Message { attachment: graph(language, theme, review), ..Message::new(language, text) };
    message.with_buttons(moments).with_buttons(practice.chain([analyse]).chain(book))
}

fn graph(language: Language, theme: Theme, review: &ReviewView) -> Option<Attachment> {
    let (board, advantages) = (&review.board, review.advantages.clone());
    let [white_label, black_label] =
        wording::analysis::drawn_names(language, board).map(|name| name.as_str().to_owned());
    let flag = |flagged: &FlaggedMove| match flagged.grade {
        None => Flag::Slight,
        Some(Grade::Inaccuracy) => Flag::Inaccuracy,
        Some(Grade::Mistake) => Flag::Mistake,
        Some(Grade::Blunder) => Flag::Blunder,
    };
    let flagged = board.flagged.iter().map(|it| (it.ply + 1, flag(it))).collect();
    let first_mover = board.main.start().turn();
    let drawn =
        render::graph(&Graph { advantages, first_mover, flagged, white_label, black_label }, theme);
    let bytes =
        drawn.inspect_err(|error| tracing::error!(%error, "could not draw a graph")).ok()?;
    let name = match board.place.subject {
        Subject::Game(game) => format!("dama-{}-review.png", game.0),
        Subject::Imported(_) | Subject::Study(_) => "dama-review.png".into(),
    };
    Some(Attachment {
        name,
        bytes,
        description: Some(say!(language, review_alt_graph).to_string()),
    })
}

/// The graph for those who get no picture. After the start, each bar is the greatest swing among its
/// plies, so that a chance that lasted one move shows too.
fn sketch(advantages: &[f32]) -> String {
    let Some((start, rest)) = advantages.split_first() else { return String::new() };
    let mut stretches = rest.chunks(rest.len().div_ceil(SKETCH_WIDTH - 1).max(1));
    let peaks = successors(Some(start), |&before| {
        let swing = |advantage: &f32| (advantage - before).abs();
        stretches.next()?.iter().max_by(|one, other| swing(one).total_cmp(&swing(other)))
    });
    let bar = |it: &f32| BARS.get((it.midpoint(1.0) * (BARS.len() - 1) as f32).round() as usize);
    peaks.filter_map(bar).collect()
}
