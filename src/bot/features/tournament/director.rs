//! Runs a tournament outside any request, a step at a time. It is a transactional outbox too: a step
//! names one call to the platform, and names it again until that call is noted as made.

use std::time::Duration;

use super::{announcements, state::Tournament, words::View};
use crate::{
    bot::protocol::{Capabilities, Message},
    model::{ChannelId, Posted, Timestamp, TournamentId},
    store::{
        self, Txn,
        records::{TournamentOutbox, TournamentRecord},
    },
};

pub enum TournamentTask {
    Announce(Post),
    /// The card: written into `rewrite` if that can be done, and otherwise posted if it `may_post`.
    ShowCard {
        post: Post,
        rewrite: Option<Posted>,
        may_post: bool,
    },
}

pub struct Post {
    pub channel: ChannelId,
    pub message: Message,
    pub nonce: String,
}

/// What is left to do after a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Remaining {
    #[default]
    Nothing,
    Something,
    /// More games, which should wait a moment.
    Games,
}

/// Pairs what can be paired, and makes or ends some games. Those wait for the announcements, so
/// that a round's games come after the standings of the last.
pub fn step(
    txn: &mut Txn,
    id: TournamentId,
    capabilities: Capabilities,
) -> store::Result<Remaining> {
    let Some(mut tournament) = Tournament::load(txn, id)? else { return Ok(Remaining::Nothing) };
    tournament.advance(txn)?;
    if !tournament.record.outbox.announcements.is_empty() {
        return Ok(Remaining::Something);
    } else if !tournament.has_games_due() {
        return Ok(Remaining::Nothing);
    }
    let has_more = tournament.run_batch(txn, capabilities)?.has_games_due();
    Ok(if has_more { Remaining::Games } else { Remaining::Something })
}

/// It only reads, so that drawing a picture holds up no other transaction.
pub fn next_task(
    txn: &Txn,
    id: TournamentId,
    capabilities: Capabilities,
) -> store::Result<Option<TournamentTask>> {
    let Some(tournament) = Tournament::load(txn, id)? else { return Ok(None) };
    let record = tournament.record.clone();
    let (outbox, channel) = (&record.outbox, record.channel);
    // The first card stands above whatever is announced.
    let card_is_first = outbox.cards_posted == 0 && outbox.card_waits_until <= txn.now();
    if let Some(&announcement) = outbox.announcements.first().filter(|_| !card_is_first) {
        let message = announcements::message(txn, tournament, announcement, capabilities)?;
        let nonce = nonce(&record, 'a', outbox.announcements_posted);
        return Ok(Some(TournamentTask::Announce(Post { channel, message, nonce })));
    }
    let message = changed_card(txn, &tournament)?.filter(|_| outbox.card_waits_until <= txn.now());
    Ok(message.map(|message| TournamentTask::ShowCard {
        post: Post { channel, message, nonce: nonce(&record, 'c', outbox.cards_posted) },
        rewrite: outbox.card,
        // Once it is over, a card that someone has deleted stays so.
        may_post: !record.is_over() || outbox.card.is_none(),
    }))
}

/// When the tournament next has something to do without being changed.
pub fn next_due(txn: &mut Txn, id: TournamentId) -> store::Result<Option<Timestamp>> {
    let Some(mut tournament) = Tournament::load(txn, id)? else { return Ok(None) };
    tournament.advance(txn)?;
    let outbox = &tournament.record.outbox;
    let at_once =
        (tournament.has_games_due() || !outbox.announcements.is_empty()).then_some(Timestamp(0));
    let card = changed_card(txn, &tournament)?.map(|_| outbox.card_waits_until);
    Ok([at_once, card, tournament.record.starts_at].into_iter().flatten().min())
}

/// An announcement that the channel would not take is dropped like one that it took.
pub fn note_announced(txn: &mut Txn, id: TournamentId) -> store::Result<()> {
    amend(txn, id, |outbox, _| {
        outbox.announcements.drain(..outbox.announcements.len().min(1));
        outbox.announcements_posted += 1;
    })
}

/// A card that the channel would not take is tried again when it next changes.
pub fn note_card(
    txn: &mut Txn,
    id: TournamentId,
    card: &Message,
    posted: Option<Posted>,
) -> store::Result<()> {
    amend(txn, id, |outbox, channel| {
        // The tournament may have been moved while its card was on its way.
        if posted.is_some_and(|posted| posted.channel != channel) {
            return;
        }
        outbox.cards_posted += u32::from(posted.is_none() || posted != outbox.card);
        outbox.card = posted.or(outbox.card);
        (outbox.card_digest, outbox.card_waits_until) = (Some(digest(card)), Timestamp(0));
    })
}

pub fn postpone_card(txn: &mut Txn, id: TournamentId, wait: Duration) -> store::Result<()> {
    let until = txn.now() + wait;
    amend(txn, id, |outbox, _| outbox.card_waits_until = until)
}

fn amend(
    txn: &mut Txn,
    id: TournamentId,
    change: impl FnOnce(&mut TournamentOutbox, ChannelId),
) -> store::Result<()> {
    let Some(mut record) = txn.tournament(id)? else { return Ok(()) };
    change(&mut record.outbox, record.channel);
    txn.save_tournament(&record)
}

fn changed_card(txn: &Txn, tournament: &Tournament) -> store::Result<Option<Message>> {
    let card = View::new(txn, tournament, tournament.record.language)?.card(txn)?;
    Ok((tournament.record.outbox.card_digest != Some(digest(&card))).then_some(card))
}

fn digest(card: &Message) -> u32 {
    crc32fast::hash(format!("{:?}{:?}", card.text, card.rows).as_bytes())
}

/// The tournament's age keeps nonces apart when a new store counts from 1 again.
fn nonce(record: &TournamentRecord, kind: char, count: u32) -> String {
    format!("t{:x}.{:x}.{kind}{count:x}", record.id.0, record.created.0 % 0x1000)
}
