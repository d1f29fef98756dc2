//! Positions and games that a player brings: typed, pasted or in a file.

use super::show::open;
use crate::{
    bot::{
        controls::AnalysisControl,
        features::study::board::{self, Board},
        protocol::{Button, Content, Style, Upload},
        ui::{Context, Halt, Handled, Output, pages::Page},
    },
    model::PlayerId,
    notation::{Fen, FenError, Pdn, PdnError, PdnFileError, PdnReader},
    rules::{Game, Position, RuleSet},
    store::records::{ImportedGame, Subject},
    text::{Text, refusal, say},
};

const MOST_GAMES: usize = 500;
const MOST_PLIES: usize = 1_000;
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
            if !looks_like_fen(text) && PdnReader::new(text.as_bytes(), rules).is_ok() =>
        {
            (None, Some(text))
        }
        given => given,
    };
    let start = position.map(str::parse::<Fen>).transpose();
    let start = start.map_err(|error| cx.refuse(refusal::explain_fen(cx.language, &error)))?;
    let Some(moves) = moves else {
        let board = of_position(cx, start.map_or(Position::START, |Fen(it)| it), rules)?;
        return open(cx, board, Text::default());
    };
    // Checked alone first, since with a tag before them any words would pass for a game.
    reader(cx, moves.as_bytes(), rules)?;
    let tag = start.map(|fen| format!("[FEN \"{fen}\"] ")).unwrap_or_default();
    games(cx, (tag + moves).as_bytes(), rules)
}

/// Whether it begins as a FEN does, with a letter and a colon.
fn looks_like_fen(text: &str) -> bool {
    text.split_once(':').is_some_and(|(turn, _)| turn.trim().chars().count() == 1)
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

fn of_position(cx: &Context, start: Position, rules: RuleSet) -> Result<Board, Halt> {
    let game = Game::new(start, rules).with_quiet_limit(cx.bot.options.quiet_plies_to_draw);
    Ok(Board::of_import(cx, board::import(&Pdn::new(game)))?)
}

fn reader(cx: &Context, bytes: &[u8], rules: RuleSet) -> Result<PdnReader, Halt> {
    PdnReader::new(bytes, rules).map_err(|error| {
        cx.refuse(match error {
            PdnFileError::NotText => say!(cx.language, pdn_not_text),
            _ => say!(cx.language, pdn_no_game),
        })
    })
}

/// Opens the one game, or asks which of several. A bad game among good ones is named above them.
fn games(cx: &mut Context, bytes: &[u8], rules: RuleSet) -> Handled {
    let language = cx.language;
    let (mut sound, mut faults) = (Vec::new(), Vec::new());
    for (number, game) in (1..).zip(reader(cx, bytes, rules)?) {
        if number > MOST_GAMES {
            return Err(cx.refuse(say!(language, file_too_many_games, most = MOST_GAMES)));
        }
        match checked(cx, number, game) {
            Ok(imported) => sound.push((number, imported)),
            Err(why) => faults.push(why),
        }
    }
    let further = faults.len().saturating_sub(1);
    let further = (further > 0).then(|| say!(language, file_more_faults, count = further));
    let news = Text::join(faults.into_iter().take(1).chain(further), " ");
    match &sound[..] {
        [] => Err(cx.refuse(news)),
        [(_, only)] => open(cx, Board::of_import(cx, only.clone())?, news),
        _ => {
            let (player, file) = (cx.enrol()?.id, crc32fast::hash(bytes));
            cx.txn.save_file_games(player, file, &sound)?;
            list(cx, file, 0, news)
        }
    }
}

fn checked(cx: &Context, number: usize, game: Result<Pdn, PdnError>) -> Result<ImportedGame, Text> {
    let pdn = game.map_err(|error| refusal::explain_pdn(cx.language, &error))?;
    if pdn.game().routes().len() > MOST_PLIES {
        return Err(say!(cx.language, file_game_too_long, game = number, most = MOST_PLIES));
    }
    Ok(board::import(&pdn))
}

pub fn list(cx: &mut Context, file: u32, index: usize, news: Text) -> Handled {
    let (language, games) = (cx.language, games_of(cx, file)?);
    let page = Page::of(&games, GAMES_ON_A_PAGE, index);
    let lines = page.items.iter().map(|(number, game)| {
        let facts = [&game.date, &game.result].into_iter().flatten().map(Text::quoted);
        let length = say!(language, archive_length, moves = game.played.0.len().div_ceil(2));
        let facts = Text::join(
            [board::players(language, game)].into_iter().chain(facts).chain([length]),
            " · ",
        );
        Text::join([Text::code(number), facts], " ")
    });
    let heading = say!(language, file_which_game, count = games.len());
    let text =
        Text::lines([news, heading].into_iter().chain(lines).chain([page.caption(language)]));
    let buttons = page
        .items
        .iter()
        .map(|&(number, _)| Button::new(AnalysisControl::FileGame { file, number }, number));
    let pages = page.buttons(language, |page| AnalysisControl::FilePage { file, page });
    Ok(Output::Private(cx.message(text).with_buttons(buttons).with_buttons(pages)))
}

pub fn choose(cx: &mut Context, file: u32, number: usize) -> Handled {
    let found = games_of(cx, file)?.into_iter().find(|&(its, _)| its == number);
    let (_, game) = found.ok_or_else(|| cx.refuse(say!(cx.language, file_is_gone)))?;
    open(cx, Board::of_import(cx, game)?, Text::default())
}

fn games_of(cx: &Context, file: u32) -> Result<Vec<(usize, ImportedGame)>, Halt> {
    let games = cx.player_id().map_or(Ok(Vec::new()), |player| cx.txn.file_games(player, file))?;
    if games.is_empty() { Err(cx.refuse(say!(cx.language, file_is_gone))) } else { Ok(games) }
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
pub fn offer(cx: &mut Context, text: &str) -> Result<Option<Output>, Halt> {
    let (language, rules) = (cx.language, cx.txn.server(cx.request.place.server)?.rules);
    let mut board = match pasted(text, rules) {
        None => return Ok(None),
        Some(Pasted::Position(Ok(position))) => of_position(cx, position, rules)?,
        Some(Pasted::Position(Err(error))) => {
            return Err(cx.refuse(refusal::explain_fen(language, &error)));
        }
        Some(Pasted::Game(game)) => {
            Board::of_import(cx, checked(cx, 1, *game).map_err(|why| cx.refuse(why))?)?
        }
    };
    board.save(cx)?;
    let analyse = Button::new(
        AnalysisControl::OpenPasted { by: cx.enrol()?.id, at: board.at },
        say!(language, analysis_button_analyse),
    );
    let question = say!(language, analysis_offer, moves = board.main.routes().len().div_ceil(2));
    Ok(Some(Output::Aside(cx.message(question).with_buttons([analyse.styled(Style::Primary)]))))
}

/// Takes only the game from the board of the player who pasted it. Their variations stay theirs.
pub fn open_pasted(cx: &mut Context, by: PlayerId, subject: Subject) -> Handled {
    let pasted = cx.txn.study(by, subject)?.and_then(|record| record.imported);
    let pasted = pasted.ok_or_else(|| cx.refuse(say!(cx.language, analysis_paste_is_gone)))?;
    open(cx, Board::of_import(cx, pasted)?, Text::default())
}
