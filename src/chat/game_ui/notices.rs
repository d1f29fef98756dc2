//! The chat's subscription to the service: what the outbox is to tell of each change, and to whom.

use crate::{
    model::{ChannelId, External, GameId, Posted},
    rules::Colour,
    service::{
        Action, Change, Event, GameSummary, GameView, Subscriber, presence::Presence, transport,
    },
    store::{
        self, Txn,
        records::{
            Closing, DirectNotice, Fate, Notice, Notices, Ping, Sides, Thread, ThreadTask, Venue,
            VenueId,
        },
    },
};

/// It stores its intents in the change's own transaction, so no "your move" is ever lost.
pub struct Outbox(pub Presence);

impl Subscriber for Outbox {
    fn record(&self, txn: &mut Txn, change: &Change) -> store::Result<()> {
        record(txn, &self.0, change, None)
    }
}

/// `rewritten` is the message of an answered challenge, if the reply is written over it.
pub fn record(
    txn: &mut Txn,
    presence: &Presence,
    change: &Change,
    rewritten: Option<Posted>,
) -> store::Result<()> {
    let Change { game, events, actor } = change;
    let is_by_person = actor.is_some_and(|actor| game.contacts[actor].is_some());
    match events.last() {
        Some(&Event::Deleted(fate)) => {
            fate.map(|fate| close_challenge(txn, game, fate, rewritten)).transpose()?;
            return withdraw_message(txn, game);
        }
        Some(&Event::Replaced { keeps_thread }) => {
            withdraw_message(txn, game)?;
            return if keeps_thread {
                Ok(())
            } else {
                update_threads(txn, game, ThreadTask::TellResult)
            };
        }
        Some(&Event::Began { challenger: Some(by) }) => {
            let anchor = close_challenge(txn, game, Fate::Accepted, rewritten)?;
            if game.venues[by].thread == Thread::Wanted {
                let thread = anchor.map_or(Thread::None, Thread::Due);
                transport::change_venues(txn, game.id, |venues| venues[by].thread = thread)?;
            }
            update_threads(txn, game, ThreadTask::Rename)?;
        }
        // The AI's answer is about to follow, and shows this change too.
        last if game.awaits_ai()
            && (is_by_person || game.is_vote() || last == Some(&Event::NotShown)) =>
        {
            return Ok(());
        }
        _ if would_disturb_pick(change) => return Ok(()),
        _ => {}
    }
    let mut pinged = concerned_by(change);
    // In an external place a ping is a message of its own, which whoever has just acted does not need.
    pinged.retain(|&it| *actor != Some(it) || game.venues[it].external.is_none());
    pinged
        .retain(|&it| game.contacts[it].is_some_and(|it| !presence.spares_ping(game.id, it.user)));
    // A board that is edited in place need not follow a game that all its players follow on the page.
    let is_running = game.is_playing() && !matches!(events[..], [Event::Began { .. }]);
    let is_spared = |venue| {
        let readers = Colour::BOTH.into_iter().filter(|&colour| game.venue_id(colour) == venue);
        let mut readers = readers.filter_map(|colour| game.contacts[colour]);
        is_running
            && !game.is_vote()
            && (game.is_live() || game.is_against_ai())
            && readers.all(|it| presence.spares_board(game.id, it.user))
    };
    notify_at(txn, game, &pinged, game.venue_ids().filter(|&venue| !is_spared(venue)))?;
    close_threads(txn, change)
}

/// Whether showing the change would take a half-picked move from under the mover's thumb.
pub(super) fn would_disturb_pick(Change { game, events, actor }: &Change) -> bool {
    game.clocks.is_some_and(|clocks| clocks.is_picking)
        && *actor == Some(!game.turn())
        && matches!(events[..], [Event::Offered(_) | Event::OfferWithdrawn(_) | Event::Said(_)])
}

/// Who is to be pinged.
fn concerned_by(Change { game, events, actor }: &Change) -> Vec<Colour> {
    let turn = game.turn();
    if let [Event::PingMissed(colour)] = events[..] {
        return vec![colour];
    }
    if let Some(by) = game.challenger() {
        let may_ping =
            matches!(events[..], [Event::Challenged { may_ping: true } | Event::NotShown]);
        return Vec::from_iter(may_ping.then_some(!by));
    }
    if let Some((ai, _)) = game.ai() {
        // The player is looking at the board, unless they play from somewhere else.
        let is_away = game.contacts[!ai].is_some_and(|contact| contact.is_away);
        return Vec::from_iter((is_away && !events.is_empty()).then_some(!ai));
    }
    if game.is_live() {
        // Both are called to the board, and are looking at it from then on.
        let has_begun = matches!(events.last(), Some(Event::Began { .. }));
        return Colour::BOTH.into_iter().filter(|_| has_begun).collect();
    }
    match events.last() {
        Some(&Event::Began { challenger: Some(challenger) }) => vec![challenger, turn],
        Some(Event::Began { challenger: None } | Event::ClosingSoon) => Colour::BOTH.into(),
        Some(Event::DeadlineNear) if game.allows(!turn, Action::CheckIn) => Colour::BOTH.into(),
        Some(Event::Moved(..) | Event::DeadlineNear) => vec![turn],
        Some(Event::DeadlinePassed) => vec![!turn],
        Some(&Event::TakenBack(colour)) => vec![colour],
        Some(Event::Offered(offer)) => vec![!offer.by],
        Some(Event::OfferDeclined(offer)) if offer.by == turn => vec![turn],
        // A tournament has ended it, which neither player may expect.
        Some(Event::Ended(_)) if actor.is_none() && game.fixture.is_some() => Colour::BOTH.into(),
        Some(Event::Ended(_)) => Vec::from_iter(actor.map(|actor| !actor)),
        _ => Vec::new(),
    }
}

/// Puts a new message of the game in the outbox.
pub fn notify(txn: &mut Txn, game: &GameView, pinged: &[Colour]) -> store::Result<()> {
    notify_at(txn, game, pinged, game.venue_ids())
}

fn notify_at(
    txn: &mut Txn,
    game: &GameView,
    pinged: &[Colour],
    mut venues: impl Iterator<Item = VenueId>,
) -> store::Result<()> {
    // The outbox sees to the game's message from here on, even if a reply was to show it.
    transport::confirm_shown(txn, game.id)?;
    for colour in Colour::BOTH {
        // A new direct notice removes the old one.
        if !pinged.contains(&colour) || ping_for(game, colour) != Some(Ping::Direct) {
            retire_direct_notice(txn, game, colour, false)?;
        }
    }
    venues.try_for_each(|venue| {
        let is_pinged = |colour| pinged.contains(&colour) && game.venue_id(colour) == venue;
        let pings = Sides::from_fn(|colour| ping_for(game, colour).filter(|_| is_pinged(colour)));
        txn.update_outbox(venue, |entry| {
            // News without a ping must not swallow a "your move" that is still on its way.
            let unsent = entry.notice.filter(|_| pinged.is_empty());
            let pings = unsent.map_or(pings, |unsent| unsent.pings);
            entry.notice = Some(Notice { view_version: game.version, pings, direct_only: false });
        })
    })
}

/// Has a game that has not changed shown again.
pub fn show_again(txn: &mut Txn, id: GameId, pinged: &[Colour]) -> store::Result<()> {
    transport::renew(txn, id)?.map_or(Ok(()), |game| notify(txn, &game, pinged))
}

/// How a side wants to be notified.
pub fn ping_for(game: &GameView, colour: Colour) -> Option<Ping> {
    let contact = game.contacts[colour]?;
    let cannot_ping =
        matches!(game.venues[colour].external, Some(External::Muted | External::Inline));
    match contact.notices {
        _ if contact.is_away => Some(Ping::Direct),
        Notices::Direct if is_in_private_chat(game, colour) => Some(Ping::InChannel),
        Notices::InChannel if cannot_ping => Some(Ping::Direct),
        Notices::InChannel => Some(Ping::InChannel),
        Notices::Direct => Some(Ping::Direct),
        Notices::Off => None,
    }
}

/// Whether a side's board goes to its player's private chat.
pub fn is_in_private_chat(game: &GameView, colour: Colour) -> bool {
    let private = game.contacts[colour].map(|it| ChannelId::of_private_chat(it.user));
    private == Some(game.venues[colour].channel())
}

/// If the change ended the game, has its result told outside its thread, and the thread archived.
pub(super) fn close_threads(txn: &mut Txn, change: &Change) -> store::Result<()> {
    match change.events.last() {
        Some(Event::Ended(_)) => update_threads(txn, &change.game, ThreadTask::TellResult),
        _ => Ok(()),
    }
}

pub(super) fn update_threads(
    txn: &mut Txn,
    game: &GameSummary,
    task: ThreadTask,
) -> store::Result<()> {
    let mut threads = game.venue_ids().filter(|&venue| game.venue(venue).open_thread().is_some());
    threads.try_for_each(|venue| txn.update_outbox(venue, |entry| entry.thread = Some(task)))
}

/// Takes the buttons off a side's direct notice, if the game has moved on or `is_gone`.
pub(super) fn retire_direct_notice(
    txn: &mut Txn,
    game: &GameSummary,
    colour: Colour,
    is_gone: bool,
) -> store::Result<()> {
    let is_open = !is_gone && game.end().is_none();
    let Some(notice @ DirectNotice { posted, revision, .. }) =
        txn.direct_notice(game.id, colour)?
    else {
        return Ok(());
    };
    // The copy of an inline game is edited as the game goes on.
    let is_kept_current = game.venues[colour].is_inline() && !is_gone;
    if is_kept_current || (is_open && revision.is_none_or(|revision| revision == game.revision)) {
        return Ok(());
    }
    txn.update_outbox(game.venue_id(colour), |entry| entry.stale.extend(revision.map(|_| posted)))?;
    // It stays on record while a later notice may replace it.
    txn.set_direct_notice(
        game.id,
        colour,
        is_open.then_some(DirectNotice { revision: None, ..notice }),
    )
}

/// Has the game's message removed, with none in its place. In an external place it is written over.
pub fn withdraw_message(txn: &mut Txn, game: &GameSummary) -> store::Result<()> {
    Colour::BOTH
        .into_iter()
        .try_for_each(|colour| retire_direct_notice(txn, game, colour, true))?;
    game.venue_ids().try_for_each(|venue| {
        let posted = txn.take_shown(venue)?.map(|shown| shown.posted);
        let Venue { language, external, .. } = game.venue(venue);
        txn.update_outbox(venue, |entry| {
            entry.notice = None;
            match posted {
                Some(posted) if external.is_some() => {
                    let fate = Fate::Removed;
                    entry.closing = Some(Closing { posted, language, fate, is_external: true });
                }
                posted => entry.outdated.extend(posted),
            }
        })?;
        if external == Some(External::Inline) && txn.outbox_entry(venue)?.closing.is_none() {
            txn.set_inline_message(game.id, None)?;
        }
        Ok(())
    })
}

/// Stops treating a challenge's message as the game's, and returns it. Unless the reply has
/// `rewritten` it, the outbox writes the challenge's fate over it.
fn close_challenge(
    txn: &mut Txn,
    game: &GameSummary,
    fate: Fate,
    rewritten: Option<Posted>,
) -> store::Result<Option<Posted>> {
    let mut found = None;
    for venue in game.venue_ids() {
        let is_external = game.venue(venue).external.is_some();
        if is_external && fate == Fate::Accepted {
            // The message becomes the board.
            continue;
        }
        let shown = txn.take_shown(venue)?.map(|shown| shown.posted);
        if let Some(posted) = shown.filter(|&posted| Some(posted) != rewritten) {
            let language = txn.server_language(game.server)?.unwrap_or(game.venue(venue).language);
            txn.update_outbox(venue, |entry| {
                entry.closing = Some(Closing { posted, language, fate, is_external });
            })?;
        }
        found = found.or(shown);
    }
    if let Some(early) = rewritten.filter(|_| found != rewritten) {
        txn.note_early_answer(game.id, early.message)?;
    }
    Ok(found.or(rewritten))
}
