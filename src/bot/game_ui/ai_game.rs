//! Starting a game against the AI, in place of the one before.

use super::{Location, fair_play, find, quota};
use crate::{
    bot::{
        controls::GameControl,
        game::Match,
        protocol::{Button, Style},
        ui::{Context, Handled},
    },
    model::{GameId, Level},
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{EndReason, Seat, Sides},
    },
    text::{Text, say},
};

/// What a game against the AI is to be like.
#[derive(Clone, Copy)]
pub struct AiGame {
    pub level: Level,
    /// The human's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub position: Option<Position>,
}

/// A player has one game against the AI in a channel. One that they have moved in is not given
/// up without asking.
pub fn start(cx: &mut Context, wanted: AiGame) -> Handled {
    if let Some(record) = find::open_here(cx)?.into_iter().find(|record| record.ai().is_some()) {
        let old = Match::of(cx.txn, record)?;
        if old.colour_of_caller(cx).is_some_and(|colour| old.last_move_of(colour).is_some()) {
            let AiGame { level, colour, rules, position } = wanted;
            let anew =
                GameControl::StartAnew { game: old.record.id, level, colour, rules, position };
            let question = cx
                .message(say!(cx.language, replace_ai_game, game = old.record.id))
                .with_buttons([
                    Button::new(anew, say!(cx.language, button_start_anew)).styled(Style::Accept),
                    Button::new(
                        GameControl::Board { game: old.record.id },
                        say!(cx.language, button_play_on),
                    )
                    .styled(Style::Decline),
                ]);
            return Err(question.into());
        }
        old.discard(cx.txn)?;
    }
    begin(cx, wanted)
}

pub fn start_anew(cx: &mut Context, old: GameId, wanted: AiGame) -> Handled {
    if let Some(mut old) =
        Match::load(cx.txn, old)?.filter(|old| old.record.is_playing() && old.is_against_ai())
    {
        let colour = old.seat(cx)?;
        old.finish(cx.txn, Some(!colour), EndReason::Resigned)?;

        old.withdraw_message(cx.txn)?;
    }
    start(cx, wanted)
}

fn begin(cx: &mut Context, AiGame { level, colour, rules, position }: AiGame) -> Handled {
    cx.check_not_barred(cx.request.place.server)?;
    cx.check_engine_time()?;
    quota::check_game(cx)?;
    if let Some(position) = &position {
        fair_play::check_not_from_rated_game(cx, position)?;
    }
    let new =
        cx.new_game(Location::here(cx, false), cx.terms(rules, position), colour, Seat::Ai(level))?;
    let (new, _) = Match::start(cx.txn, new)?;
    new.show_in_reply(cx, Sides::default(), Text::default())
}

/// Deletes the game that was started for a caller who only sat down, if nobody has moved in it.
pub fn drop_unasked(cx: &mut Context) -> store::Result<()> {
    let untouched = find::open_here(cx)?
        .into_iter()
        .find(|record| record.is_unasked && record.played.0.is_empty());
    untouched.map_or(Ok(()), |record| Match::of(cx.txn, record)?.discard(cx.txn))
}
