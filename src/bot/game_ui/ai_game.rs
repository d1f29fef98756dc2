//! Starting a game against the AI, in place of the one before.

use super::{Location, fair_play, find, quota};
use crate::{
    bot::{
        controls::GameControl,
        game::{Match, adaptive},
        protocol::{Button, Message},
        ui::{Context, Handled},
    },
    model::{AiStrength, GameId},
    rules::{Colour, Position, RuleSet},
    store::{
        self,
        records::{EndReason, Fischer, Seat, Sides, Terms, Thread, ThreadTask, TimeControl},
    },
    text::{Text, say},
};

/// What a game against the AI is to be like.
#[derive(Clone, Copy)]
pub struct AiGame {
    /// None lets the bot choose.
    pub strength: Option<AiStrength>,
    /// The human's.
    pub colour: Colour,
    pub rules: RuleSet,
    pub position: Option<Position>,
    pub clock: Option<Fischer>,
}

/// Starts it in the caller's channel, with a thread if that is the server's default.
pub fn start(cx: &mut Context, wanted: AiGame) -> Handled {
    let wants_thread = cx.txn.server(cx.request.place.server)?.ai_threads;
    start_at(cx, Location::here(cx, wants_thread), wanted)
}

/// A player has one game against the AI in a channel. One that they have moved in is not given
/// up without asking.
pub fn start_at(cx: &mut Context, mut location: Location, wanted: AiGame) -> Handled {
    if let Some(record) =
        find::open_in(cx, location.home)?.into_iter().find(|record| record.ai().is_some())
    {
        let old = Match::of(cx.txn, record)?;
        if old.colour_of_caller(cx).is_some_and(|colour| old.last_move_of(colour).is_some()) {
            return Err(ask_to_replace(cx, old.record.id, location, wanted).into());
        }
        location = take_over_thread(cx, &old, location);
        old.discard(cx.txn)?;
    }
    begin(cx, location, wanted)
}

/// Resigns the `old` game for a new one.
pub fn start_anew(cx: &mut Context, old: GameId, wanted: AiGame, wants_thread: bool) -> Handled {
    let mut location = Location::here(cx, wants_thread);
    if let Some(mut old) =
        find::visible(cx, old)?.filter(|old| old.record.is_playing() && old.is_against_ai())
    {
        let colour = old.seat(cx)?;
        old.finish(cx.txn, Some(!colour), EndReason::Resigned)?;
        old.withdraw_message(cx.txn)?;
        location = take_over_thread(cx, &old, location);
        if location.thread != old.record.venues[colour].thread {
            old.update_threads(cx.txn, ThreadTask::TellResult)?;
        }
    }
    start_at(cx, location, wanted)
}

/// Deletes the game that was started for a caller who only sat down, if nobody has moved in it.
pub fn drop_unasked(cx: &mut Context) -> store::Result<()> {
    let untouched = find::open_here(cx)?
        .into_iter()
        .find(|record| record.is_unasked && record.played.0.is_empty());
    untouched.map_or(Ok(()), |record| Match::of(cx.txn, record)?.discard(cx.txn))
}

/// The old game's thread, if it has one and the new game would be in a thread anyway.
fn take_over_thread(cx: &Context, old: &Match, location: Location) -> Location {
    let theirs = Location::of(&old.record, old.venue_of_caller(cx).side);
    let is_in_thread =
        location.thread == Thread::Wanted || theirs.thread == Thread::Open(location.home);
    if is_in_thread && theirs.thread != Thread::None { theirs } else { location }
}

fn ask_to_replace(cx: &Context, game: GameId, location: Location, wanted: AiGame) -> Message {
    let (language, AiGame { strength, colour, rules, position, clock }) = (cx.language, wanted);
    let anew = match (location.thread != Thread::None, clock) {
        (false, None) => GameControl::StartAnew { game, strength, colour, rules, position },
        (thread, _) => {
            GameControl::StartAnewWith { game, strength, colour, rules, position, thread, clock }
        }
    };
    cx.message(say!(language, replace_ai_game, game)).with_warning_buttons(
        Button::new(anew, say!(language, button_start_anew)),
        Button::new(GameControl::Board { game }, say!(language, button_play_on)),
    )
}

fn choose_strength(cx: &mut Context, location: Location) -> store::Result<AiStrength> {
    let player = cx.enrol()?.id;
    Ok(AiStrength::Strength(adaptive::adaptive_strength(cx.txn, player, location.server)?.strength))
}

fn begin(cx: &mut Context, location: Location, wanted: AiGame) -> Handled {
    let AiGame { strength, colour, rules, position, clock } = wanted;
    cx.check_not_barred(location.server)?;
    cx.check_engine_time()?;
    quota::check_game(cx)?;
    if let Some(position) = &position {
        fair_play::admit_position(cx, position, None)?;
    }
    let time_control = clock.map_or(TimeControl::None, TimeControl::Clock);
    let is_adaptive = strength.is_none();
    let terms = Terms { time_control, is_adaptive, ..cx.terms(rules, position) };
    let strength = strength.map_or_else(|| choose_strength(cx, location), Ok)?;
    let new = cx.new_game(location, terms, colour, Seat::Ai(strength))?;
    let (mut new, _) = Match::start(cx.txn, new)?;
    new.update_threads(cx.txn, ThreadTask::Rename)?;
    if location.thread == Thread::Wanted {
        new.start_thread_in_reply(cx)
    } else if new.is_here(cx) {
        new.show_in_reply(cx, Sides::default(), Text::default())
    } else {
        new.notify(cx.txn, &[colour])?;
        let link = new.link(new.venue_of_caller(cx), None);
        Ok(cx
            .tell(Text::join([say!(cx.language, game_has_begun, game = new.record.id), link], " ")))
    }
}
