//! A challenge, from issuing it to its answer.

use std::time::Duration;

use crate::{
    bot::{
        game::{Match, NewGame},
        game_ui::{Location, View, find, quota},
        protocol::{Account, Audience, Message, Person},
        ui::{Context, Halt, Handled, Output},
    },
    model::{ChannelId, GameId, Posted, ServerId},
    rules::Colour,
    store::{
        self,
        records::{
            Fate, GameRecord, Ping, PlayerRecord, Seat, Sides, Stage, Terms, Thread, ThreadTask,
            Venues,
        },
    },
    text::{Text, say},
};

/// Until a challenge is accepted, another to the same person pings only after this long.
const BETWEEN_PINGS: Duration = Duration::from_hours(24);
/// A live challenge is gone after this long, and may have been missed.
const BETWEEN_LIVE_PINGS: Duration = Duration::from_mins(10);

pub struct Challenge<'a> {
    /// None lets anyone accept.
    pub opponent: Option<&'a Person>,
    /// The challenger's.
    pub colour: Colour,
    pub terms: Terms,
    pub location: Location,
    /// For a rematch between players who do not meet in a server's channel.
    pub venues: Option<Venues>,
}

pub fn issue(cx: &mut Context, challenge: &Challenge) -> Handled {
    let &Challenge { opponent, colour, terms, location, venues } = challenge;
    if location.server.is_none() && venues.is_none() {
        return Err(cx.refuse(say!(cx.language, challenge_needs_server)));
    }
    let servers = match &venues {
        Some(venues) => cx.servers_showing(location.server, venues),
        None => location.server.into_iter().collect(),
    };
    servers.iter().try_for_each(|&server| cx.check_not_barred(Some(server)))?;
    let invited = opponent.map(|person| invite(cx, person, location, &servers)).transpose()?;
    let seat = invited.as_ref().map_or(Seat::Open, |player| Seat::Player(player.id));
    check_no_game_with(cx, location.home, seat, None)?;
    quota::check_challenge(cx)?;
    quota::check_game(cx)?;

    let new = cx.new_game(location, terms, colour, seat)?;
    let new = NewGame { venues: venues.unwrap_or(new.venues), ..new };
    let mut new = Match::challenge(cx.txn, new, colour)?;
    let (ping, note) = match invited {
        Some(invited) if may_ping(cx, &invited, new.is_live())? => {
            cx.txn.note_challenge_ping(cx.request.caller.id, invited.user)?;
            (new.ping_for(!colour), Text::default())
        }
        Some(_) => (None, say!(new.record.venues[colour].language, challenge_not_pinged)),
        None => (None, Text::default()),
    };
    if matches!(venues, Some(Venues::Apart(_))) {
        // Each gets the challenge in their own place, and the pressed board stays.
        new.notify(cx.txn, ping.map(|_| !colour).as_slice())?;
        return Ok(Output::Aside(
            cx.message(Text::join([say!(cx.language, challenge_sent), note], " ")),
        ));
    }
    if ping != Some(Ping::Direct) && new.is_here(cx) {
        return new.show_in_reply(
            cx,
            Sides::from_fn(|side| side != colour && ping.is_some()),
            note,
        );
    }
    new.notify(cx.txn, ping.map(|_| !colour).as_slice())?;
    Ok(cx.tell(Text::join(
        [say!(cx.language, challenge_sent), note, new.link(new.venue_of_caller(cx), None)],
        " ",
    )))
}

/// `servers` are those that would show the game.
fn invite(
    cx: &mut Context,
    person: &Person,
    location: Location,
    servers: &[ServerId],
) -> Result<PlayerRecord, Halt> {
    if person.id == cx.request.caller.id {
        return Err(cx.refuse(say!(cx.language, challenge_yourself)));
    }
    if person.account != Account::Human {
        return Err(cx.refuse(say!(cx.language, challenge_a_bot)));
    }
    let invited = cx.txn.enrol_on(location.server, person.id, &person.name)?;
    // One answer for all three, so that a block does not show.
    if !invited.preferences.takes_challenges
        || invited.blocked.contains(&cx.request.caller.id)
        || cx.is_barred_on(servers, person.id)?
    {
        return Err(cx.refuse(say!(
            cx.language,
            takes_no_challenges,
            player = Text::quoted(&person.name)
        )));
    }
    Ok(invited)
}

fn may_ping(cx: &Context, invited: &PlayerRecord, is_live: bool) -> store::Result<bool> {
    let between = if is_live { BETWEEN_LIVE_PINGS } else { BETWEEN_PINGS };
    let last = cx.txn.last_challenge_ping(cx.request.caller.id, invited.user)?;
    Ok(last.is_none_or(|last| last + between <= cx.txn.now()))
}

/// The caller's open game or challenge in a channel whose other seat is `seat`.
pub fn game_with(
    cx: &Context,
    channel: ChannelId,
    seat: Seat,
    except: Option<GameId>,
) -> store::Result<Option<GameRecord>> {
    let has_seat =
        |record: &GameRecord| Colour::BOTH.iter().any(|&colour| record.sides[colour].seat == seat);
    Ok(find::open_in(cx, channel)?.into_iter().find(|record| {
        has_seat(record) && record.invitation.is_none() && Some(record.id) != except
    }))
}

fn check_no_game_with(
    cx: &Context,
    channel: ChannelId,
    seat: Seat,
    except: Option<GameId>,
) -> Result<(), Halt> {
    let Some(record) = game_with(cx, channel, seat, except)? else { return Ok(()) };
    let existing = View::private(&Match::of(cx.txn, record)?, cx).message(cx.txn);
    Err(existing.under(say!(cx.language, already_playing)).into())
}

/// A challenge that is still open, and its challenger's colour.
fn pending(cx: &Context, id: GameId) -> Result<(Match, Colour), Halt> {
    let current =
        find::visible(cx, id)?.ok_or_else(|| cx.refuse(say!(cx.language, challenge_is_gone)))?;
    match current.record.stage {
        Stage::Challenge(by) => Ok((current, by)),
        _ if current.colour_of_caller(cx).is_some() => Err(find::moved_on(cx, &current)),
        _ => Err(cx.refuse(say!(cx.language, challenge_is_taken))),
    }
}

pub fn accept(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    let rewritten = public_press(cx, &current);
    take_up(cx, current, by, rewritten).map(|message| answer(message, rewritten))
}

/// Only the challenge's own public message may tell everyone what became of it.
fn answer(message: Message, rewritten: Option<Posted>) -> Output {
    if rewritten.is_some() { Output::Replace(message) } else { Output::Private(message) }
}

/// The pressed message, if it is the challenge's in its channel and not a private copy.
fn public_press(cx: &Context, current: &Match) -> Option<Posted> {
    let (pressed, audience) = cx.request.pressed()?;
    (audience == Audience::Everyone && current.is_here(cx)).then_some(pressed)
}

/// Starts the game, and says so. `rewritten` is the public message that will say it.
pub fn take_up(
    cx: &mut Context,
    mut current: Match,
    by: Colour,
    rewritten: Option<Posted>,
) -> Result<Message, Halt> {
    let id = current.record.id;
    cx.check_not_barred_from(&current.record)?;
    match current.colour_of_caller(cx) {
        Some(colour) if colour == by => {
            return Err(cx.refuse(say!(cx.language, challenge_is_yours)));
        }
        Some(_) => {}
        None => take_open_seat(cx, &mut current, by)?,
    }
    quota::check_game(cx)?;
    if let Some(challenger) = &current.players[by] {
        let servers = cx.servers_showing(current.record.server, &current.record.venues);
        if cx.is_barred_on(&servers, challenger.user)? {
            return Err(cx.refuse(say!(cx.language, challenge_is_gone)));
        }
        cx.txn.clear_challenge_ping(challenger.user, cx.request.caller.id);
    }
    let anchor = current.close_challenge(cx.txn, Fate::Accepted, rewritten)?;
    let venue = &mut current.record.venues[by];
    if venue.thread == Thread::Wanted {
        venue.thread = anchor.map_or(Thread::None, Thread::Due);
    }
    let language =
        if rewritten.is_some() { current.record.venues[!by].language } else { cx.language };
    let was_shared = matches!(current.record.venues, Venues::Shared(_));
    if current.is_live() {
        current.move_to_private_chats(cx.txn, *cx.capabilities())?;
    }
    let events = current.begin(cx.txn)?;
    current.announce(cx.txn, &events, Some(!by))?;
    current.update_threads(cx.txn, ThreadTask::Rename)?;
    let (player, challenger) = (current.name(language, !by), current.name(language, by));
    let accepted = say!(language, challenge_accepted, game = id, player, challenger);
    let has_moved = was_shared && current.is_in_private_chat(by);
    let whereabouts = has_moved
        .then(|| say!(language, played_in_private_chats, link = cx.bot.private_chat_link()));
    Ok(Message::new(language, Text::lines([accepted].into_iter().chain(whereabouts))))
}

fn take_open_seat(cx: &mut Context, current: &mut Match, by: Colour) -> Result<(), Halt> {
    let is_welcome = current.players[by]
        .as_ref()
        .is_some_and(|host| !host.blocked.contains(&cx.request.caller.id));
    if current.record.sides[!by].seat != Seat::Open
        || current.record.invitation.is_some()
        || !is_welcome
    {
        return Err(cx.refuse(say!(cx.language, challenge_not_for_you)));
    }
    check_no_game_with(
        cx,
        current.record.venues[by].home,
        current.record.sides[by].seat,
        Some(current.record.id),
    )?;
    current.take_seat(!by, cx.enrol_on(current.record.server)?);
    Ok(())
}

pub fn decline(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    if current.colour_of_caller(cx) == Some(by) {
        return withdraw(cx, id);
    }
    if current.colour_of_caller(cx).is_none() {
        return Err(cx.refuse(say!(cx.language, challenge_not_for_you)));
    }
    let language = current.record.venues[!by].language;
    let (player, challenger) = (current.name(language, !by), current.name(language, by));
    cancel(cx, &current, Fate::Declined, say!(language, challenge_declined, player, challenger))
}

pub fn withdraw(cx: &mut Context, id: GameId) -> Handled {
    let (current, by) = pending(cx, id)?;
    if current.colour_of_caller(cx) != Some(by) {
        return Err(cx.refuse(say!(cx.language, challenge_not_yours)));
    }
    let language = current.record.venues[by].language;
    cancel(
        cx,
        &current,
        Fate::Withdrawn,
        say!(language, challenge_withdrawn, challenger = current.name(language, by)),
    )
}

fn cancel(cx: &mut Context, current: &Match, fate: Fate, why: Text) -> Handled {
    let rewritten = public_press(cx, current);
    current.close_challenge(cx.txn, fate, rewritten)?;
    current.discard(cx.txn)?;
    Ok(answer(Message::new(current.venue(current.venue_of_caller(cx)).language, why), rewritten))
}
