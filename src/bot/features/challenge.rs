//! Issuing a challenge.

use std::time::Duration;

use crate::{
    bot::{
        Account, Context, Halt, Handled, Person,
        game::{Match, Venue, View, find, room},
    },
    model::{ChannelId, GameId},
    rules::Colour,
    store::{
        self,
        records::{GameRecord, Ping, PlayerRecord, Seat, Sides, Terms},
    },
    text::{Text, say},
};

/// Until a challenge is accepted, another to the same person pings only after this long.
const BETWEEN_PINGS: Duration = Duration::from_hours(24);

pub struct Challenge<'a> {
    /// None lets anyone accept.
    pub opponent: Option<&'a Person>,
    /// The challenger's.
    pub colour: Colour,
    pub terms: Terms,
    pub venue: Venue,
}

pub fn issue(cx: &mut Context, challenge: &Challenge) -> Handled {
    let &Challenge { opponent, colour, terms, venue } = challenge;
    if venue.server.is_none() {
        return Err(cx.refuse(say!(cx.language, challenge_needs_server)));
    }
    cx.check_not_barred(venue.server)?;
    let invited = opponent.map(|person| invite(cx, person, venue)).transpose()?;
    let seat = invited.as_ref().map_or(Seat::Open, |player| Seat::Player(player.id));
    check_no_game_with(cx, venue.home, seat, None)?;
    room::check_room_for_challenge(cx)?;
    room::check_room_for_game(cx)?;

    let mut new = Match::create(cx, venue, terms, colour, seat)?;
    new.open_challenge(cx.txn);
    let (ping, note) = match invited {
        Some(invited) if may_ping(cx, &invited)? => {
            cx.txn.note_challenge_ping(cx.request.caller.id, invited.user)?;
            (new.ping_for(!colour), Text::default())
        }
        Some(_) => (None, say!(new.record.language, challenge_not_pinged)),
        None => (None, Text::default()),
    };
    if ping != Some(Ping::Direct) && new.record.channel() == cx.request.place.channel {
        return new.show_in_reply(
            cx,
            Sides::from_fn(|side| side != colour && ping.is_some()),
            note,
        );
    }
    new.announce(cx.txn, ping.map(|_| !colour).as_slice())?;
    Ok(cx.tell(Text::join([say!(cx.language, challenge_sent), note, new.link(None)], " ")))
}

fn invite(cx: &mut Context, person: &Person, venue: Venue) -> Result<PlayerRecord, Halt> {
    if person.id == cx.request.caller.id {
        return Err(cx.refuse(say!(cx.language, challenge_yourself)));
    }
    if person.account != Account::Human {
        return Err(cx.refuse(say!(cx.language, challenge_a_bot)));
    }
    let mut invited = cx.txn.enrol(person.id, &person.name)?;
    if invited.name != person.name {
        invited.name.clone_from(&person.name);
        cx.txn.save_player(&invited)?;
    }
    // One answer for all three, so that a block does not show.
    if !invited.preferences.takes_challenges
        || invited.blocked.contains(&cx.request.caller.id)
        || cx.txn.server(venue.server)?.barred.contains(&person.id)
    {
        return Err(cx.refuse(say!(
            cx.language,
            takes_no_challenges,
            player = Text::quoted(&person.name)
        )));
    }
    Ok(invited)
}

fn may_ping(cx: &Context, invited: &PlayerRecord) -> store::Result<bool> {
    let last = cx.txn.last_challenge_ping(cx.request.caller.id, invited.user)?;
    Ok(last.is_none_or(|last| last + BETWEEN_PINGS <= cx.txn.now()))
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
    Ok(find::open_in(cx, channel)?
        .into_iter()
        .find(|record| has_seat(record) && Some(record.id) != except))
}

pub fn check_no_game_with(
    cx: &Context,
    channel: ChannelId,
    seat: Seat,
    except: Option<GameId>,
) -> Result<(), Halt> {
    let Some(record) = game_with(cx, channel, seat, except)? else { return Ok(()) };
    let existing = View::private(&Match::of(cx.txn, record)?, cx).message(cx.txn);
    Err(existing.under(say!(cx.language, already_playing)).into())
}
