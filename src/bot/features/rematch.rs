//! The rematch button: the same place and terms, with the colours swapped.

use super::{
    accept,
    ai_game::{self, AiGame},
    challenge::{self, Challenge},
};
use crate::{
    bot::{
        Context, Handled,
        game::{Match, Venue, find},
    },
    model::GameId,
    store::records::{Stage, Terms},
    text::say,
};

pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let old = find::by_id(cx, id)?;
    let was =
        old.colour_of_caller(cx).ok_or_else(|| cx.refuse(say!(cx.language, not_your_game)))?;
    let terms = Terms { quiet_limit: cx.bot.options.quiet_plies_to_draw, ..old.record.terms };
    if let Some((_, level)) = old.record.ai() {
        return ai_game::start(
            cx,
            AiGame { level, colour: !was, rules: terms.rules, position: terms.set_position },
        );
    }
    let opponent =
        old.person(!was).ok_or_else(|| cx.refuse(say!(cx.language, opponent_is_gone)))?;
    // If both press the button, the second accepts.
    if let Some(record) =
        challenge::game_with(cx, old.record.home, old.record.sides[!was].seat, None)?
        && record.stage == Stage::Challenge(was)
        && record.player(was) != cx.player_id()
        && record.terms == terms
    {
        let offered = Match::of(cx.txn, record)?;
        return accept::take_up(cx, offered, was, None).map(|message| cx.privately(message));
    }
    let venue = Venue::of(&old.record);
    challenge::issue(cx, &Challenge { opponent: Some(&opponent), colour: !was, terms, venue })
}
