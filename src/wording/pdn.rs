//! Games as PDN, with the tags that depend on the reader's language.

use super::Names;
use crate::{
    model::Language,
    notation::{Pdn, PdnResult},
    rules::Colour,
    service::{analysis::BoardView, lists::Transcript},
};

/// Gives the export of a board the tags of its game, or the name of its study.
pub fn of_board(board: &BoardView, exported: Pdn, language: Language) -> Pdn {
    match (&board.played, board.study.as_ref().and_then(|it| it.name.as_ref())) {
        (Some(played), _) => {
            of_game(&played.clone().into(), language).with_tree(exported.tree().clone())
        }
        (None, Some(name)) if board.tags.event.is_none() => exported.with_tag("Event", name),
        _ => exported,
    }
}

pub fn of_game(current: &Transcript, language: Language) -> Pdn {
    let mut pdn = Pdn::new(current.game.clone())
        .with_tag("Event", format!("Dama {}", current.summary.id))
        .with_tag("Date", current.summary.created.to_utc().strftime("%Y.%m.%d").to_string())
        .with_tag("White", current.own_name(language, Colour::White))
        .with_tag("Black", current.own_name(language, Colour::Black))
        .with_result(current.summary.result().unwrap_or(PdnResult::Unfinished));
    if let Some(clock) = current.summary.terms.time_control.clock() {
        pdn =
            pdn.with_tag("TimeControl", format!("{}+{}", clock.base().as_secs(), clock.increment));
    }
    pdn
}
