//! The endgame trainer: its list of endings, an ending's idea, and a position to win or to hold.

use super::{Context, Note, Outcome, Page, Step};
use crate::{
    learn::endgames::{DrillMistake, DrillMove, Endgame},
    notation::Fen,
    rules::{Colour, RuleSet},
    service::{
        Error, Refusal, Result,
        endgames::{self, DrillView},
    },
    text::{Text, say},
    web::{
        action::BoardAction,
        protocol::Act,
        route::Route,
        screen::{self, Arrow, ArrowKind, Block, Board, Button, Item, RichText, Style, Tone},
    },
    wording::{self, endgame as words},
};

pub fn list(cx: &Context, rules: Option<RuleSet>) -> Result<Page> {
    let (language, course) = (cx.language, endgames::course(cx, rules)?);
    let items = course.endgames.iter().map(|&(endgame, stars)| Item {
        link: cx.link(&Route::Endgame(endgame), &endgame.title.say(language)),
        detail: RichText(words::standing(language, endgame, stars)),
        is_urgent: course.next() == Some(endgame),
        pieces: Some(screen::pieces(&endgame.example.position())),
        bottom: Colour::White.into(),
    });
    let other = words::other_course(language, &course)
        .map(|(rules, label)| cx.button_to(&Route::Endgames(Some(rules)), &label));
    let panel = [
        Block::text(words::welcome(language, &course), Tone::Plain),
        Block::List { items: items.collect() },
        Block::buttons(other),
    ];
    Ok(cx.page(&Route::Endgames(rules), &say!(language, endgame_title), None, panel))
}

pub fn idea(cx: &Context, endgame: &'static Endgame) -> Result<Page> {
    cx.check_not_guest()?;
    let (language, here, game) = (cx.language, Route::Endgame(endgame), endgame.model_game());
    let mut board = Board::new(cx.path(&here), language, &game.at_ply(0), Colour::White);
    board.arrows.extend(Arrow::along(endgame.model_mistake().as_ref(), ArrowKind::Bad));
    for (before, route) in game.history() {
        let kind = if before.turn() == Colour::White { ArrowKind::Good } else { ArrowKind::Other };
        board.arrows.extend(Arrow::along(Some(route), kind));
    }
    let label = say!(language, endgame_button_practise);
    let practise = Button::doing(cx.action_at(&here, BoardAction::Next), &label);
    let panel = [
        Block::text(endgame.idea.say(language), Tone::Plain),
        Block::buttons([practise.styled(Style::Primary), all_endgames(cx, endgame)]),
        Block::text(say!(language, rule_set_name, rules = endgame.rules), Tone::Quiet),
    ];
    let mut page = cx.page(&here, &endgame.title.say(language), Some(board), panel);
    if !endgame.is_solved() {
        // The tables are solved while the player reads. If that is refused, the position asks again.
        drop(solve_behind(&mut page, cx, endgame, Text::default()));
    }
    Ok(page)
}

/// Has the page made again once the tables are there. Its board must show the example: work that
/// has failed leaves a note on that position, and is not begun again.
fn solve_behind(
    page: &mut Page,
    cx: &Context,
    endgame: &'static Endgame,
    meanwhile: Text,
) -> Result<()> {
    let position = Some(endgame.example.position());
    if cx.noted == position {
        return Ok(());
    }
    let solving = endgames::solve(cx, endgame)?;
    let work = move |_: &mut _, _| {
        if solving.step() { Step::Save(Box::new(|_| Ok(()))) } else { Step::More(None) }
    };
    page.note = Some(Note { position, ..Note::new(meanwhile, Tone::Plain) });
    page.work = Some((cx.user(), Box::new(work)));
    Ok(())
}

/// The player's position, or a word that its tables are being solved.
pub fn show(cx: &mut Context, endgame: &'static Endgame) -> Result<Page> {
    let (language, here) = (cx.language, Route::Drill(endgame, None));
    let title = endgame.title.say(language);
    let shown = match endgames::view(cx, endgame) {
        Err(Error::Refused(Refusal::EndgameUnsolved)) => {
            let example = endgame.model_game().at_ply(0);
            let board = Board::new(cx.path(&here), language, &example, Colour::White);
            let mut page = cx.page(&here, &title, Some(board), []);
            solve_behind(&mut page, cx, endgame, say!(language, endgame_solving))?;
            return Ok(page);
        }
        // Fair play closes this position, and need not close the next.
        Err(Error::Refused(why)) if why != Refusal::NotForGuests => {
            let why = Block::text(wording::refusal(language, &why), Tone::Plain);
            return Ok(cx.page(
                &here,
                &title,
                None,
                [why, Block::buttons([deal(cx, endgame), all_endgames(cx, endgame)])],
            ));
        }
        shown => shown?,
    };
    let seen = Route::Drill(endgame, Some(shown.revision));
    let key = format!("{}/{}", cx.path(&here), Fen(*shown.game.start()));
    let mut board = Board::new(key, language, &shown.game, Colour::White);
    let mut buttons = if shown.state.is_over() {
        onward(cx, &shown)
    } else {
        board.offer_moves(endgame.rules, cx.action_at(&seen, BoardAction::Move));
        vec![
            Button::doing(cx.action_at(&seen, BoardAction::Reveal), &say!(language, button_hint)),
            cx.button_to(&Route::Endgame(endgame), &say!(language, endgame_button_idea)),
            deal(cx, endgame),
        ]
    };
    buttons.push(all_endgames(cx, endgame));
    let panel = [
        Block::text(words::task(language, &shown), Tone::Status),
        Block::buttons(buttons),
        Block::text(words::level(language, &shown), Tone::Quiet),
    ];
    Ok(cx.page(&here, &title, Some(board), panel))
}

/// Another position comes first, until the ending has all its stars.
fn onward(cx: &Context, shown: &DrillView) -> Vec<Button> {
    let (deal, label) = (deal(cx, shown.endgame), say!(cx.language, endgame_button_next));
    match shown.endgame.next().map(|next| cx.button_to(&Route::Endgame(next), &label)) {
        Some(next) if shown.stars >= Endgame::LEVELS => vec![next.styled(Style::Primary), deal],
        next => [deal.styled(Style::Primary)].into_iter().chain(next).collect(),
    }
}

fn deal(cx: &Context, endgame: &'static Endgame) -> Button {
    let action = cx.action_at(&Route::Drill(endgame, None), BoardAction::Next);
    Button::doing(action, &say!(cx.language, endgame_button_deal))
}

fn all_endgames(cx: &Context, endgame: &Endgame) -> Button {
    cx.button_to(&Route::Endgames(Some(endgame.rules)), &say!(cx.language, endgame_button_all))
}

pub fn practise(cx: &mut Context, endgame: &'static Endgame) -> Result<Outcome> {
    let shown = endgames::practise(cx, endgame);
    arrive(cx, endgame, shown)
}

pub fn next(cx: &mut Context, endgame: &'static Endgame) -> Result<Outcome> {
    let shown = endgames::deal(cx, endgame);
    arrive(cx, endgame, shown)
}

/// If the tables are still to be solved, the position's screen sees to that.
fn arrive(cx: &Context, endgame: &'static Endgame, shown: Result<DrillView>) -> Result<Outcome> {
    let aided = match shown {
        Err(Error::Refused(Refusal::EndgameUnsolved)) => Vec::new(),
        shown => shown?.aided,
    };
    let note = (!aided.is_empty()).then(|| wording::aided_games(cx.language, &aided));
    let note = note.map(|text| Note::new(text, Tone::Plain));
    Ok(Outcome { note, ..Outcome::at(Route::Drill(endgame, None)) })
}

/// After a mistake the board stays as it was, and arrows show the move, its answer and the right one.
pub fn play(
    cx: &mut Context,
    endgame: &'static Endgame,
    revision: u32,
    act: &Act,
) -> Result<Outcome> {
    let (route, played, shown) = match endgames::play(cx, endgame, revision, &act.squares()?) {
        // A move that is sent again, since its answer was lost, finds the position past it.
        Err(Error::Refused(Refusal::DrillMovedOn)) => return Ok(Outcome::default()),
        played => played?,
    };
    let aided = wording::aided_games(cx.language, &shown.aided);
    let text = Text::lines([words::feedback(cx.language, &route, &played), aided]);
    let note = match played {
        DrillMove::Mistake(DrillMistake { reply, right, .. }) => {
            let mut note = Note::wrong(text, &route, reply.as_ref());
            note.arrows.extend(Arrow::along(Some(&right), ArrowKind::Good));
            note
        }
        DrillMove::Sound { .. } if shown.state.is_passed() => Note::right(text),
        DrillMove::Sound { .. } => Note::new(text, Tone::Plain),
    };
    Ok(Outcome { note: Some(note), ..Outcome::default() })
}

pub fn hint(cx: &mut Context, endgame: &'static Endgame) -> Result<Outcome> {
    let (best, _) = endgames::hint(cx, endgame)?;
    let mut note = Note::new(say!(cx.language, course_hint, route = &best), Tone::Good);
    note.arrows.extend(Arrow::along(Some(&best), ArrowKind::Good));
    Ok(Outcome { note: Some(note), ..Outcome::default() })
}
