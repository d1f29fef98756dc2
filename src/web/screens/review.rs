//! A game's review: who stood better when, and each bad move beside the better one.

use super::{
    Context, Note, Page, Step,
    analysis::{about, board, follow, moves},
};
use crate::{
    rules::Colour,
    service::{
        Result,
        analysis::{self, BoardPlace, BoardView, Effort, Mode, ReviewProgress, ReviewView},
        openings::line_to_exit,
    },
    text::{Text, say},
    web::{
        route::{OpeningPlace, Route},
        screen::{Arrow, ArrowKind, Block, Style, Tone},
    },
    wording::{self, review as words},
};

/// Of the bar that shows its progress.
const STAGES: usize = 5;

/// The first look at a game starts the engine's work on it.
pub fn show(cx: &mut Context, place: BoardPlace) -> Result<Page> {
    let (language, view) = (cx.language, analysis::view(cx, place)?);
    let position = Some(*view.game().position());
    if cx.noted == position {
        return Ok(under_way(cx, &view));
    }
    let (progress, aided) = analysis::review(cx, place)?;
    let aided = wording::aided_games(language, &aided);
    let mut search = match progress {
        ReviewProgress::Done(review) => return findings(cx, *review, view.place.ply, aided),
        ReviewProgress::Begun(search) => search,
    };
    let note = move |done| Note {
        position,
        ..Note::new(
            Text::lines([words::progress(language, done, STAGES), aided.clone()]),
            Tone::Plain,
        )
    };
    let (first, mut shown) = (note(0), 0);
    let work = move |_: &mut _, _| {
        if let Some(finished) = search.step() {
            return Step::Save(Box::new(move |txn| finished.save(txn)));
        }
        let done = search.percent_done() * STAGES / 100;
        Step::More((std::mem::replace(&mut shown, done) != done).then(|| note(done)))
    };
    Ok(Page { note: Some(first), work: Some((cx.user(), Box::new(work))), ..under_way(cx, &view) })
}

/// It offers no step and no move, since leaving it ends the work.
fn under_way(cx: &Context, view: &BoardView) -> Page {
    let (language, here) = (cx.language, Route::Review(view.place));
    let mut board = board(cx, view, &here);
    board.turn = None;
    cx.page(&here, &say!(language, review_button), Some(board), [about(language, view)])
}

fn findings(cx: &mut Context, mut review: ReviewView, ply: usize, aided: Text) -> Result<Page> {
    review.board.place.ply = ply;
    let (language, view, place) = (cx.language, &review.board, review.board.place);
    let (here, analysis) = (Route::Review(place), Route::Analysis { place, has_engine: true });
    let at = |ply| Route::Review(BoardPlace { ply, ..place });
    let shares: Vec<_> = review.advantages.iter().map(|it| it.midpoint(1.0)).collect();
    let mut board = board(cx, view, &analysis);
    board.gauge = shares.get(ply).copied();

    // The list of moves and the graph lead to just after a bad move, so it is explained there too.
    let flagged = view.flagged_at(ply).or_else(|| view.flagged_at(ply.checked_sub(1)?));
    let (mut explanation, mut buttons) = (Text::default(), Vec::new());
    if let Some(flagged) = flagged
        && let place = (BoardPlace { ply: flagged.ply, ..place })
        && let Some(lines) = analysis::help(cx, place, Mode::Plain, Effort::Usual)?.explanation
    {
        let before = BoardView { place, ..view.clone() };
        explanation = words::explanation(language, &before, flagged, &lines);
        board.announcement = explanation.to_string();
        if flagged.ply == ply {
            board.arrows.extend(Arrow::along(lines.played.first(), ArrowKind::Bad));
            board.arrows.extend(Arrow::along(lines.better.first(), ArrowKind::Good));
        } else {
            board.arrows.extend(Arrow::along(lines.played.get(1), ArrowKind::Other));
        }
        let from = cx.path(&Route::Analysis { place, has_engine: true });
        let better = lines.better.first().map(|it| Text::words(format!("✓ {it}")));
        buttons.extend(better.map(|it| follow(&from, &lines.better, &it).styled(Style::Plain)));
    }
    let next = view.flagged.iter().find(|it| it.ply > ply).map(|next| {
        cx.button_to(&at(next.ply), &say!(language, review_button_next)).styled(Style::Primary)
    });
    let analyse = cx.button_to(&analysis, &say!(language, analysis_button_analyse));
    let label = say!(language, review_alt_graph).to_string();
    let mut panel = vec![
        Block::text(wording::analysis::turn(language, view), Tone::Status),
        Block::Graph { label, values: shares.into_iter().skip(1).collect() },
        moves(cx, view, &here),
        Block::buttons(next.into_iter().chain(buttons).chain([analyse])),
        Block::text(Text::lines([explanation, aided]), Tone::Plain),
    ];
    for colour in Colour::BOTH {
        let own = review.worst(colour).into_iter();
        panel.extend([
            Block::text(words::side(language, &review, colour), Tone::Plain),
            Block::buttons(own.map(|it| cx.button_to(&at(it.ply), &words::signed(&view.main, it)))),
        ]);
    }
    let book = review.book_exit.map(|exit| {
        let explorer = Route::Opening(OpeningPlace::end_of(&line_to_exit(&view.main, exit)));
        cx.button_to(&explorer, &say!(language, openings_button))
    });
    panel.extend([
        Block::text(wording::opening::exit(language, &view.main, review.book_exit), Tone::Plain),
        Block::buttons(book),
    ]);
    Ok(cx.page(&here, &say!(language, review_button), Some(board), panel))
}
