//! Playing again after a result.

use super::challenge::{self, Challenge};
use crate::{
    bot::{
        game::Match,
        game_ui::{
            Location,
            ai_game::{self, AiGame},
            find,
        },
        ui::{Context, Halt, Handled, Output},
    },
    model::{AiStrength, GameId},
    rules::Colour,
    store::records::{Sides, Stage, Terms, Venues},
    text::say,
};

/// The same game again, against the AI's next level or strength.
pub fn step_up(cx: &mut Context, id: GameId) -> Handled {
    let (old, was) = played_by_caller(cx, id)?;
    let next = old.step_up().ok_or_else(|| cx.refuse(say!(cx.language, unknown_control)))?;
    play_ai_again(cx, &old, Some(next), was)
}

/// The same game again, against the adaptive opponent.
pub fn adapt(cx: &mut Context, id: GameId) -> Handled {
    let (old, was) = played_by_caller(cx, id)?;
    play_ai_again(cx, &old, None, was)
}

fn played_by_caller(cx: &Context, id: GameId) -> Result<(Match, Colour), Halt> {
    let old = find::by_id(cx, id)?;
    let was =
        old.colour_of_caller(cx).ok_or_else(|| cx.refuse(say!(cx.language, not_your_game)))?;
    Ok((old, was))
}

fn play_ai_again(
    cx: &mut Context,
    old: &Match,
    strength: Option<AiStrength>,
    colour: Colour,
) -> Handled {
    let Terms { rules, set_position: position, time_control, .. } = old.record.terms;
    let location = if old.record.is_in(cx.request.place.channel) {
        Location::of(&old.record, colour)
    } else {
        Location::here(cx, false)
    };
    ai_game::start_at(
        cx,
        location,
        AiGame { strength, colour, rules, position, clock: time_control.clock() },
    )
}

/// The same place and terms, with the colours swapped.
pub fn press(cx: &mut Context, id: GameId) -> Handled {
    let (old, was) = played_by_caller(cx, id)?;
    let terms = Terms {
        quiet_limit: cx.bot.options.quiet_plies_to_draw,
        forbids_time_off: false,
        ..old.record.terms
    };
    if let Some((_, strength)) = old.record.ai() {
        return play_ai_again(cx, &old, (!terms.is_adaptive).then_some(strength), !was);
    }
    let opponent =
        old.person(!was).ok_or_else(|| cx.refuse(say!(cx.language, opponent_is_gone)))?;
    // If both press the button, the second accepts.
    if let Some(record) =
        challenge::game_with(cx, old.record.venues[was].home, old.record.sides[!was].seat, None)?
        && record.stage == Stage::Challenge(was)
        && record.player(was) != cx.player_id()
        && record.terms == terms
    {
        let offered = Match::of(cx.txn, record)?;
        return challenge::take_up(cx, offered, was, None).map(Output::Private);
    }
    let location = Location::of(&old.record, was);
    let venues = match old.record.venues {
        Venues::Apart(venues) => Some(Venues::Apart(Sides::from_fn(|colour| venues[!colour]))),
        shared @ Venues::Shared(_) => old.record.server.is_none().then_some(shared),
    };
    let opponent = Some(&opponent);
    challenge::issue(cx, &Challenge { opponent, colour: !was, terms, location, venues })
}
