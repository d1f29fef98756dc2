//! An analysis board in words: whose game it is, where the board stands, and the engine's lines.

use std::ops::Range;

use super::{Names, score, studies};
use crate::{
    engine::Analysis,
    model::{AiStrength, Language},
    notation::PdnResult,
    render::{Caption, Name},
    rules::{Colour, Game, Route, RuleSet},
    service::{
        Refusal,
        analysis::{BoardPlace, BoardView, GameTags},
    },
    text::{Text, describe, say},
};

/// The signs of the engine's lines, the best first.
pub const RANKS: [char; 3] = ['①', '②', '③'];
/// The list of moves shows this many plies on either side of the one on the board.
const PLIES_LISTED: usize = 4;
/// An engine's line is listed for this many plies, and on to the end of an exchange.
const FEWEST_PLIES: usize = 5;
/// Its routes stop at this many squares in all, so that three lines fit a picture's caption.
const MOST_SQUARES: usize = 24;

/// The study's name or the event, and who played. It is empty for a position.
pub fn title(language: Language, board: &BoardView) -> Text {
    let GameTags { names, event, .. } = &board.tags;
    let name = board.study.as_ref().map(|study| studies::title(language, study));
    let players = match &board.played {
        Some(played) => played.title(language),
        None if names.white.is_none() && names.black.is_none() => Text::default(),
        None => players(language, &board.tags),
    };
    let name = name.or_else(|| event.as_ref().map(Text::quoted));
    Text::join(name.into_iter().chain([players]), " · ")
}

/// The label of the way back from a variation.
pub fn main_line(language: Language, board: &BoardView) -> Text {
    match board.study {
        Some(_) => say!(language, study_button_main_line),
        None => say!(language, analysis_button_main_line),
    }
}

/// The board's rules. The standard ones go without saying.
pub fn rules(language: Language, board: &BoardView) -> Text {
    let rules = Some(board.main.rules()).filter(|&rules| rules != RuleSet::default());
    rules.map(|rules| say!(language, rule_set_name, rules)).unwrap_or_default()
}

pub fn players(language: Language, tags: &GameTags) -> Text {
    let [white, black] = Colour::BOTH.map(|colour| tagged_name(language, tags, colour));
    say!(language, analysis_players, white, black)
}

/// The date, the result and the length of a game in a file.
pub fn facts(language: Language, tags: &GameTags, plies: usize) -> Text {
    let known = tags.date.clone().into_iter().chain(tags.result.map(|it| it.to_string()));
    let length = say!(language, archive_length, moves = plies.div_ceil(2));
    Text::join(known.map(Text::quoted).chain([length]), " · ")
}

/// The first fault in a file's games, and how many more there are.
pub fn faults(language: Language, faults: &[Refusal]) -> Text {
    let first = faults.first().map(|it| super::refusal(language, it));
    let further =
        (faults.len() > 1).then(|| say!(language, file_more_faults, count = faults.len() - 1));
    Text::join(first.into_iter().chain(further), " ")
}

pub fn name(language: Language, board: &BoardView, colour: Colour) -> Text {
    let tagged = || tagged_name(language, &board.tags, colour);
    board.played.as_ref().map_or_else(tagged, |played| played.name(language, colour))
}

fn tagged_name(language: Language, tags: &GameTags, colour: Colour) -> Text {
    match (&tags.names[colour], colour) {
        (Some(name), _) => Text::quoted(name),
        (None, Colour::White) => say!(language, choice_white),
        (None, Colour::Black) => say!(language, choice_black),
    }
}

/// The players' names for a picture, where the font can draw them, and otherwise their colours.
pub fn drawn_names(language: Language, board: &BoardView) -> [Name; 2] {
    let named = |tags, colour| tagged_name(language, tags, colour).plain();
    let none = GameTags::default();
    let drawn = |colour| Name::new(&named(&board.tags, colour), &named(&none, colour));
    board.played.as_ref().map_or_else(|| Colour::BOTH.map(drawn), |it| it.drawn_names(language))
}

pub fn caption(language: Language, board: &BoardView) -> Caption {
    let ([white, black], word) = (drawn_names(language, board), say!(language, caption_move));
    Caption::new(white, black, word.to_string()).at_ply(&board.line, board.place.ply)
}

/// Where the board stands, among the moves around it, and whose turn it is.
pub fn place(language: Language, board: &BoardView) -> Text {
    let (BoardPlace { variation, ply, .. }, plies) = (board.place, board.main.routes().len());
    let whereabouts = match variation {
        _ if plies == 0 => Text::default(),
        None => say!(language, history_at, ply, plies),
        Some(_) => {
            let number = describe::move_number(&board.main, board.fork());
            say!(language, analysis_in_variation, number)
        }
    };
    Text::lines([whereabouts, moves_and_turn(language, board, PLIES_LISTED)])
}

/// The same while the player plays on against the AI, which has this colour.
pub fn versus(language: Language, board: &BoardView, ai: AiStrength, colour: Colour) -> Text {
    let (is_level, number) = (ai.is_level(), ai.number());
    let opponent = say!(language, analysis_versus, is_level, number, colour = !colour);
    Text::lines([opponent, moves_and_turn(language, board, 0)])
}

/// Whose turn it is, or the result.
pub fn turn(language: Language, board: &BoardView) -> Text {
    match board.result() {
        PdnResult::Unfinished => {
            say!(language, analysis_to_move, colour = board.game().position().turn())
        }
        PdnResult::WhiteWins => say!(language, analysis_won, colour = Colour::White),
        PdnResult::BlackWins => say!(language, analysis_won, colour = Colour::Black),
        PdnResult::Draw => say!(language, analysis_drawn),
    }
}

fn moves_and_turn(language: Language, board: &BoardView, plies_ahead: usize) -> Text {
    let ply = board.place.ply;
    let listed = ply.saturating_sub(PLIES_LISTED)..ply + plies_ahead;
    Text::lines([moves(board, listed, ply.checked_sub(1)), turn(language, board)])
}

/// A stretch of the line with its marks, and signs where a comment or a variation follows a move.
pub fn moves(board: &BoardView, plies: Range<usize>, stressed: Option<usize>) -> Text {
    describe::marked_moves(&board.line, plies, stressed, |ply| {
        let annotation = board.annotation(ply + 1);
        let has_branch = board.is_annotated && board.branches(ply + 1).next().is_some();
        let signs = [(!annotation.text().is_empty()).then_some('💬'), has_branch.then_some('↳')];
        studies::marks(&annotation.marks).chars().chain(signs.into_iter().flatten()).collect()
    })
}

/// The engine's verdict on `game`, and each of its lines with its score.
pub fn lines(language: Language, game: &Game, lines: &[Analysis]) -> Text {
    let (Some(best), mover) = (lines.first(), game.position().turn()) else {
        return Text::default();
    };
    let verdict = score::for_onlooker(language, best, mover);
    let lines = RANKS.iter().zip(lines).map(|(rank, it)| {
        let score = Text::words(score::evaluation(it, mover).label).strong();
        Text::join([Text::words(rank), score, line(game, &it.line)], " ").left_to_right()
    });
    Text::lines(
        [say!(language, analysis_verdict, verdict, depth = best.depth)].into_iter().chain(lines),
    )
}

/// The beginning of a line that follows `game`, with its move numbers.
pub fn line(game: &Game, routes: &[Route]) -> Text {
    let mut squares = 0;
    let shown = routes.iter().enumerate().take_while(|(ply, route)| {
        squares += route.squares().len();
        let is_exchange = routes[*ply..].iter().take(2).any(|it| it.as_move().is_capture());
        *ply == 0 || squares <= MOST_SQUARES && (*ply < FEWEST_PLIES || is_exchange)
    });
    let whole = game.clone().continued(shown.map(|(_, route)| route.squares()));
    describe::moves(&whole, game.routes().len()..usize::MAX, None)
}
