//! Issuing a challenge.

use std::time::Duration;

use super::play;
use crate::{
    bot::{
        Account, Context, Halt, Handled, Person,
        game::{Match, View},
    },
    model::{GameId, PlayerId},
    rules::Colour,
    store::{
        self,
        records::{GameRecord, Notice, Ping, PlayerRecord, Seat, Sides, Stage, Terms, Thread},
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
    pub thread: bool,
}

pub fn issue(cx: &mut Context, challenge: &Challenge) -> Handled {
    if cx.request.place.server.is_none() {
        return Err(cx.refuse(say!(cx.language, challenge_needs_server)));
    }
    cx.check_not_barred(cx.request.place.server)?;
    let invited = challenge.opponent.map(|person| invite(cx, person)).transpose()?;
    let seat = invited.as_ref().map_or(Seat::Open, |player| Seat::Player(player.id));
    check_no_game_with(cx, seat, None)?;
    check_room_for_challenge(cx)?;
    check_room_for_game(cx)?;

    let mut new = Match::create(cx, challenge.terms, challenge.colour, seat)?;
    if challenge.thread && cx.request.place.allows_threads {
        new.record.thread = Thread::Wanted;
    }
    new.open_challenge(cx.txn);
    new.save(cx.txn)?;
    let mut pings = Sides::default();
    if let Some(invited) = invited
        && may_ping(cx, &invited)?
    {
        pings[!challenge.colour] = new.ping_for(!challenge.colour);
        cx.txn.note_challenge_ping(cx.request.caller.id, invited.user)?;
    }
    if pings[!challenge.colour] == Some(Ping::Direct) {
        let notice = Notice { edition: new.record.edition, pings, direct_only: true };
        cx.txn.change_owed(new.record.id, |owed| owed.notice = Some(notice))?;
    }
    let in_channel = Sides::from_fn(|colour| pings[colour] == Some(Ping::InChannel));
    let message = View::public(&new).pinging(in_channel).message(cx.txn);
    new.reply_with(cx, message)
}

fn invite(cx: &mut Context, person: &Person) -> Result<PlayerRecord, Halt> {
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
        || cx.txn.server(cx.request.place.server)?.barred.contains(&person.id)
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

/// The caller's open game or challenge here whose other seat is `seat`.
pub fn game_with(
    cx: &Context,
    seat: Seat,
    except: Option<GameId>,
) -> store::Result<Option<GameRecord>> {
    let has_seat =
        |record: &GameRecord| Colour::BOTH.iter().any(|&colour| record.sides[colour].seat == seat);
    Ok(play::open_here(cx)?
        .into_iter()
        .find(|record| has_seat(record) && Some(record.id) != except))
}

pub fn check_no_game_with(cx: &Context, seat: Seat, except: Option<GameId>) -> Result<(), Halt> {
    let Some(record) = game_with(cx, seat, except)? else { return Ok(()) };
    let existing = View::private(&Match::of(cx.txn, record)?, cx).message(cx.txn);
    Err(existing.under(say!(cx.language, already_playing)).into())
}

/// How many of the caller's open games and challenges are `counted`.
fn count_open(
    cx: &Context,
    counted: impl Fn(&GameRecord, PlayerId) -> bool,
) -> store::Result<usize> {
    let Some(player) = cx.player_id() else { return Ok(0) };
    Ok(cx.txn.open_games_of(player)?.iter().filter(|record| counted(record, player)).count())
}

fn is_challenge_by(record: &GameRecord, player: PlayerId) -> bool {
    matches!(record.stage, Stage::Challenge(by) if record.player(by) == Some(player))
}

fn check_room_for_challenge(cx: &Context) -> Result<(), Halt> {
    let most = cx.bot.options.open_challenges_per_player;
    if count_open(cx, is_challenge_by)? >= most as usize {
        return Err(cx.refuse(say!(cx.language, limit_challenges, most)));
    }
    Ok(())
}

/// A player's own challenges count, as others can turn them into games. Those received do not.
pub fn check_room_for_game(cx: &Context) -> Result<(), Halt> {
    let most = cx.bot.options.open_games_per_player;
    if count_open(cx, |record, player| record.is_playing() || is_challenge_by(record, player))?
        >= most as usize
    {
        return Err(cx.refuse(say!(cx.language, limit_games, most)));
    }
    Ok(())
}
