//! The ways to an analysis board: setting up a position, pasting one or a game, and opening a file.

use super::{Context, Note, Outcome, Page, new_game::rules_field};
use crate::{
    notation::{Fen, FenError},
    rules::{Colour, Game, Position, RuleSet},
    service::{
        Refusal, Result,
        analysis::{self, BoardView, FileContents, LARGEST_FILE},
        settings,
    },
    text::{Text, say},
    web::{
        action::BoardAction,
        protocol::Act,
        route::Route,
        screen::{self, Block, Board, Button, Field, Item, RichText, Style, Tone},
    },
    wording::analysis as words,
};

/// In characters. That is more than the largest game, and fits the parts of a message on the socket.
const LONGEST_PASTE: usize = 100_000;

pub fn show(cx: &Context, position: Position) -> Result<Page> {
    cx.check_not_guest()?;
    let (language, here) = (cx.language, Route::Editor(position));
    let rules = settings::of_server(cx)?.rules;
    let mut board =
        Board::new("editor".into(), language, &Game::new(position, rules), Colour::White);
    board.is_editable = true;

    let sides = [("white", say!(language, choice_white)), ("black", say!(language, choice_black))];
    let turn = Field::choice(
        "turn",
        &say!(language, web_side_to_move),
        sides[position.turn() as usize].0,
        sides.clone().map(|(value, label)| (value.to_owned(), label)),
    );
    let submit = |action, label| Button::doing(cx.action_at(&here, action), &label);
    let empty = Position::new(Colour::White, []).unwrap_or(position);
    let panel = [
        Block::text(say!(language, web_editor_help), Tone::Status),
        Block::buttons([
            cx.button_to(&Route::Editor(empty), &say!(language, web_clear_board)),
            cx.button_to(&Route::Editor(Position::START), &say!(language, web_start_position)),
        ]),
        Block::Form {
            fields: vec![turn, rules_field(language, rules)],
            submit: submit(BoardAction::SetUp, say!(language, analysis_button_analyse))
                .styled(Style::Primary),
        },
        Block::Form {
            fields: vec![Field::text("text", &say!(language, web_paste), LONGEST_PASTE)],
            submit: submit(BoardAction::Paste, say!(language, web_open_pasted)),
        },
        Block::Form {
            fields: vec![Field::file("file", &say!(language, web_file), LARGEST_FILE)],
            submit: submit(BoardAction::OpenFile, say!(language, web_open_file)),
        },
    ];
    Ok(cx.page(&here, &say!(language, web_editor), Some(board), panel))
}

pub fn set_up(cx: &mut Context, act: &Act) -> Result<Outcome> {
    let turn = if act.field("turn") == "black" { Colour::Black } else { Colour::White };
    let position = Position::new(turn, screen::read_pieces(act.field("pieces")))
        .map_err(|error| Refusal::BadPosition(FenError::Position(error)))?;
    let rules = RuleSet::from_name(act.field("rules")).unwrap_or_default();
    Ok(opened(&analysis::import_position(cx, position, rules)?))
}

pub fn paste(cx: &mut Context, act: &Act) -> Result<Outcome> {
    let (text, rules) = (act.field("text"), settings::of_server(cx)?.rules);
    match text.parse() {
        Ok(Fen(position)) => Ok(opened(&analysis::import_position(cx, position, rules)?)),
        Err(error) if analysis::looks_like_fen(text) => Err(Refusal::BadPosition(error).into()),
        Err(_) => open_games(cx, text.as_bytes()),
    }
}

/// A game that cannot be read among others that can is named beside them.
pub fn open_games(cx: &mut Context, file: &[u8]) -> Result<Outcome> {
    let rules = settings::of_server(cx)?.rules;
    let (contents, faults) = analysis::import_file(cx, file, rules)?;
    let mut outcome = match (contents, faults.first()) {
        (FileContents::Nothing, Some(fault)) => return Err(fault.clone().into()),
        (FileContents::Nothing, None) => Outcome::default(),
        // The engine waits, or its lines would take the place of the fault.
        (FileContents::One(board), fault) => {
            Outcome::at(Route::Analysis { place: board.place, has_engine: fault.is_none() })
        }
        (FileContents::Several(file), _) => Outcome::at(Route::File(file, None)),
    };
    if !faults.is_empty() {
        outcome.note = Some(Note::new(words::faults(cx.language, &faults), Tone::Bad));
    }
    Ok(outcome)
}

fn opened(board: &BoardView) -> Outcome {
    Outcome::at(Route::Analysis { place: board.place, has_engine: true })
}

/// The games that came together.
pub fn choose_game(cx: &Context, file: u32) -> Result<Page> {
    let (language, games) = (cx.language, analysis::file_games(cx, file)?);
    let items = games.iter().map(|(number, tags, plies)| Item {
        link: cx.link(
            &Route::File(file, Some(*number)),
            &Text::words(format!("{number}. ")).then(words::players(language, tags)),
        ),
        detail: RichText(words::facts(language, tags, *plies)),
        is_urgent: false,
        pieces: None,
        bottom: Colour::White.into(),
    });
    let panel = [
        Block::text(say!(language, file_which_game, count = games.len()), Tone::Plain),
        Block::List { items: items.collect() },
    ];
    Ok(cx.page(&Route::File(file, None), &say!(language, web_analysis), None, panel))
}
