//! Positions and games that a player brings: typed, pasted or in a file.

use super::{show, view::AnalysisScreen};
use crate::{
    chat::{
        controls::AnalysisControl,
        protocol::{Button, Content, Style, Upload},
        ui::{Context, Handled, HandlerError, Output, pages::Page},
    },
    notation::{Fen, FenError, Pdn, PdnError, PdnReader},
    rules::{Position, RuleSet},
    service::{
        self, Refusal, Session,
        analysis::{self, BoardView, FileContents, Mode},
        settings,
    },
    text::{Text, refusal, say},
    wording,
};

const GAMES_ON_A_PAGE: usize = 10;

/// Either text may hold the other kind, as people paste into whichever option comes first.
pub fn text(
    cx: &mut Context,
    position: Option<&str>,
    moves: Option<&str>,
    rules: RuleSet,
) -> Handled {
    let (position, moves) = match (position, moves) {
        (Some(text), None) | (None, Some(text))
            if matches!(pasted(text, rules), Some(Pasted::Position(_))) =>
        {
            (Some(text), None)
        }
        (Some(text), None)
            if !analysis::looks_like_fen(text)
                && PdnReader::new(text.as_bytes(), rules).is_ok() =>
        {
            (None, Some(text))
        }
        given => given,
    };
    let start = position.map(str::parse::<Fen>).transpose();
    let start = start.map_err(|error| cx.refuse(refusal::explain_fen(cx.language, &error)))?;
    let Some(moves) = moves else {
        let start = start.map_or(Position::START, |Fen(it)| it);
        return open(cx, |it| analysis::import_position(it, start, rules));
    };
    // Checked alone first, since with a tag before them any words would pass for a game.
    PdnReader::new(moves.as_bytes(), rules).map_err(Refusal::NotPdn)?;
    let tag = start.map(|fen| format!("[FEN \"{fen}\"] ")).unwrap_or_default();
    games(cx, (tag + moves).as_bytes(), rules)
}

pub fn file(cx: &mut Context, upload: &Upload, rules: RuleSet) -> Handled {
    let (language, name) =
        (cx.language, Text::quoted(upload.name.chars().take(100).collect::<String>()));
    match &upload.content {
        Content::Fetched(bytes) => games(cx, bytes, rules),
        Content::TooLarge => {
            Err(cx.refuse(say!(language, file_too_large, name, most = Upload::MAX_BYTES >> 10)))
        }
        Content::TooMany => Err(cx.refuse(say!(language, file_too_many, name))),
        Content::Remote { .. } => Err(cx.refuse(say!(language, file_not_fetched, name))),
    }
}

/// Shows the board that `import` gives.
pub fn open(
    cx: &mut Context,
    import: impl FnOnce(&mut Session) -> service::Result<BoardView>,
) -> Handled {
    let board = import(cx)?;
    open_board(cx, board, Text::default())
}

/// It opens at the end of the game, where its annotations may be out of sight.
fn open_board(cx: &mut Context, board: BoardView, news: Text) -> Handled {
    let hint = board.is_annotated.then(|| say!(cx.language, analysis_is_annotated));
    let news = Text::lines([news].into_iter().chain(hint));
    show::open(cx, AnalysisScreen::opening(cx, board, Mode::Engine), news)
}

/// Opens the one game, or asks which of several. A bad game among good ones is named above them.
fn games(cx: &mut Context, bytes: &[u8], rules: RuleSet) -> Handled {
    let (language, (contents, faults)) = (cx.language, analysis::import_file(cx, bytes, rules)?);
    let news = wording::analysis::faults(language, &faults);
    match contents {
        FileContents::Nothing => Err(cx.refuse(news)),
        FileContents::One(board) => open_board(cx, *board, news),
        FileContents::Several(file) => list(cx, file, 0, news),
    }
}

pub fn list(cx: &Context, file: u32, index: usize, news: Text) -> Handled {
    let (language, games) = (cx.language, analysis::file_games(cx, file)?);
    let page = Page::of(&games, GAMES_ON_A_PAGE, index);
    let lines = page.items.iter().map(|(number, tags, plies)| {
        let about = [
            wording::analysis::players(language, tags),
            wording::analysis::facts(language, tags, *plies),
        ];
        Text::join([Text::code(number), Text::join(about, " · ")], " ")
    });
    let heading = say!(language, file_which_game, count = games.len());
    let text =
        Text::lines([news, heading].into_iter().chain(lines).chain([page.caption(language)]));
    let buttons = page
        .items
        .iter()
        .map(|&(number, ..)| Button::new(AnalysisControl::FileGame { file, number }, number));
    let pages = page.buttons(language, |page| AnalysisControl::FilePage { file, page });
    Ok(Output::Private(cx.message(text).with_buttons(buttons).with_buttons(pages)))
}

/// What a plain message can bring.
enum Pasted {
    Position(Result<Position, FenError>),
    Game(Box<Result<Pdn, PdnError>>),
}

/// Whether a plain message is a position or a game, and so neither a move nor talk.
pub fn is_pasted(text: &str) -> bool {
    pasted(text, RuleSet::default()).is_some()
}

fn pasted(text: &str, rules: RuleSet) -> Option<Pasted> {
    match text.parse() {
        Ok(Fen(position)) => Some(Pasted::Position(Ok(position))),
        Err(error) => pasted_game(text, rules)
            .or_else(|| lists_pieces(text).then_some(Pasted::Position(Err(error)))),
    }
}

/// Whether it was meant as a FEN: it has several parts, a list that begins as `Wa2` does, and no
/// words of talk.
fn lists_pieces(text: &str) -> bool {
    /// As in `FEN W`.
    const MOST_LETTERS_IN_A_ROW: usize = 4;
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    let begins_list = |entry: &str| {
        let piece = entry.strip_prefix(['w', 'b']).map(|it| it.trim_start_matches('k').as_bytes());
        matches!(piece, Some([b'a'..=b'z', b'0'..=b'9', ..]))
    };
    let mut words = text.split(|sign: char| !sign.is_alphabetic());
    text.matches([':', ';', ',']).count() >= 2
        && text.split(|sign: char| !sign.is_alphanumeric()).any(begins_list)
        && words.all(|word| word.chars().count() <= MOST_LETTERS_IN_A_ROW)
}

fn pasted_game(text: &str, rules: RuleSet) -> Option<Pasted> {
    let game = PdnReader::new(text.as_bytes(), rules).ok()?.next()?;
    let has_number = |number| text.split_whitespace().any(|word| word.starts_with(number));
    let is_game = match &game {
        Ok(pdn) => pdn.game().routes().len() >= 2 || *pdn.game().start() != Position::START,
        // A single move may have its number too, and is for a game to refuse.
        Err(_) => text.contains("\"]") || ["1.", "2."].into_iter().all(has_number),
    };
    is_game.then(|| Pasted::Game(Box::new(game)))
}

/// Offers to analyse what a plain message brings. None for any other message.
pub fn offer(cx: &mut Context, text: &str) -> Result<Option<Output>, HandlerError> {
    let (language, rules) = (cx.language, settings::of_server(cx)?.rules);
    let board = match pasted(text, rules) {
        None => return Ok(None),
        Some(Pasted::Position(Ok(position))) => analysis::import_position(cx, position, rules)?,
        Some(Pasted::Position(Err(error))) => {
            return Err(cx.refuse(refusal::explain_fen(language, &error)));
        }
        Some(Pasted::Game(game)) => analysis::import(cx, *game)?,
    };
    let question = say!(language, analysis_offer, moves = board.main.routes().len().div_ceil(2));
    let (by, at) = (cx.enrol()?.id, AnalysisScreen::opening(cx, board, Mode::Engine).at);
    let analyse = Button::new(
        AnalysisControl::OpenPasted { by, at },
        say!(language, analysis_button_analyse),
    );
    Ok(Some(Output::NewPrivate(
        cx.message(question).with_buttons([analyse.styled(Style::Primary)]),
    )))
}
