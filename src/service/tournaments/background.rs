//! Runs tournaments outside any request, a step at a time. Nothing here has a caller, so none of it
//! may answer a request.
//!
//! It is a transactional outbox too: a post is handed out again and again until it is noted as made.

use std::time::Duration;

use super::{GamePlacement, TournamentSummary, TournamentView, state::Tournament};
use crate::{
    model::{ChannelId, GameId, Platform, Posted, Timestamp, TournamentId, UserId},
    service::{Service, transport::UNTIL_SHOWN},
    store::{
        self, Txn, damage,
        records::{Announcement, Notices, TournamentOutbox},
    },
};

/// What a tournament still has to do after a step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum WorkLeft {
    #[default]
    Nothing,
    Something,
    /// More games are to be made or ended, after a pause.
    Games,
}

/// Something that is due in a tournament's channel.
pub struct DuePost {
    pub view: TournamentView,
    pub kind: PostKind,
    /// The same for each attempt, so that the platform can tell a repeat.
    pub nonce: String,
}

#[derive(Clone, Copy)]
pub enum PostKind {
    /// If the channel is closed to the bot, it goes to the `organiser`, who can move the tournament.
    Announcement { about: Announcement, organiser: Option<UserId> },
    /// The card is written into `rewrite` if that can be done, and otherwise posted if it `may_post`.
    Card { rewrite: Option<Posted>, may_post: bool },
}

/// A checksum of the card that a front end would show. The card is due whenever that changes.
pub type CardDigest<'a> = &'a dyn Fn(&TournamentView) -> u32;

impl Service {
    /// It is empty while the store takes no changes, or each post would be made again and again.
    pub fn due_tournaments(&self, platform: Platform) -> store::Result<Vec<TournamentId>> {
        let due = self.read(|txn| txn.due_tournaments(platform))?;
        Ok(if due.is_empty() || self.store().check_writable().is_ok() { due } else { Vec::new() })
    }

    /// Pairs what can be paired, makes or ends some games, and returns those. They wait for the
    /// announcements, so that a round's games come after the standings of the last. An unreadable
    /// tournament stands still, and its games are played out.
    pub fn advance_tournament(
        &self,
        id: TournamentId,
        placement: GamePlacement,
    ) -> store::Result<(WorkLeft, Vec<GameId>)> {
        self.store().check_writable()?;
        damage::or_default(self.transact(|txn| {
            let left = match load_advanced(txn, id)? {
                Some(it) if !it.record.outbox.announcements.is_empty() => WorkLeft::Something,
                Some(it) if it.has_games_due() => {
                    let has_more = it.run_batch(txn, placement)?.has_games_due();
                    if has_more { WorkLeft::Games } else { WorkLeft::Something }
                }
                _ => WorkLeft::Nothing,
            };
            self.record_changes(txn)?;
            Ok((left, txn.dirty_games().to_vec()))
        }))
    }

    pub fn due_post(&self, id: TournamentId, digest: CardDigest) -> store::Result<Option<DuePost>> {
        damage::or_default(self.read(|txn| {
            Tournament::load(txn, id)?.map_or(Ok(None), |it| due_post(txn, it, digest))
        }))
    }

    /// Takes a tournament off the list of those that are due, until it changes or its time comes.
    pub fn rest_tournament(
        &self,
        id: TournamentId,
        platform: Platform,
        digest: CardDigest,
    ) -> store::Result<()> {
        self.transact(|txn| {
            let due = damage::or_default(next_due(txn, id, digest))?;
            txn.set_tournament_due(platform, id, due)
        })
    }

    pub fn note_announced(&self, id: TournamentId) -> store::Result<()> {
        self.transact(|txn| {
            amend(txn, id, |outbox, _| {
                outbox.announcements.drain(..outbox.announcements.len().min(1));
                outbox.announcements_posted += 1;
            })
        })
    }

    /// `posted` is None if the channel would not take the card. It is tried again when it next changes.
    pub fn note_card(
        &self,
        id: TournamentId,
        digest: u32,
        posted: Option<Posted>,
    ) -> store::Result<()> {
        self.transact(|txn| {
            amend(txn, id, |outbox, channel| {
                // The tournament may have been moved while its card was on its way.
                if posted.is_none_or(|posted| posted.channel == channel) {
                    outbox.cards_posted += u32::from(posted.is_none() || posted != outbox.card);
                    outbox.card = posted.or(outbox.card);
                    (outbox.card_digest, outbox.card_waits_until) = (Some(digest), Timestamp(0));
                }
            })
        })
    }

    pub fn postpone_card(&self, id: TournamentId, wait: Duration) -> store::Result<()> {
        self.transact(|txn| delay_card(txn, id, wait))
    }
}

/// A reply is to show the card. Unless [`Service::note_card`] follows soon, it is posted after all.
pub fn expect_card(txn: &mut Txn, id: TournamentId) -> store::Result<()> {
    delay_card(txn, id, UNTIL_SHOWN)
}

/// Whether a public message whose button was pressed is the tournament's card. After a crash, a card
/// that went out as a reply may not be on record, and is then put there.
pub fn recognise_card(txn: &mut Txn, id: TournamentId, pressed: Posted) -> store::Result<bool> {
    let (now, mut is_card) = (txn.now(), false);
    amend(txn, id, |outbox, channel| {
        if pressed.channel == channel && outbox.cards_posted == 0 && outbox.card_waits_until > now {
            (outbox.card, outbox.cards_posted) = (Some(pressed), 1);
            outbox.card_waits_until = Timestamp(0);
        }
        is_card = outbox.card == Some(pressed);
    })?;
    Ok(is_card)
}

/// A tournament as anyone who is shown one of its games may know it.
pub fn summary(txn: &Txn, id: TournamentId) -> store::Result<Option<TournamentSummary>> {
    Ok(txn.tournament(id)?.map(|record| TournamentSummary::of(&record, None)))
}

fn load_advanced(txn: &mut Txn, id: TournamentId) -> store::Result<Option<Tournament>> {
    Tournament::load(txn, id)?.map(|mut it| it.advance(txn).map(|()| it)).transpose()
}

fn due_post(txn: &Txn, mut of: Tournament, digest: CardDigest) -> store::Result<Option<DuePost>> {
    let outbox = of.record.outbox.clone();
    let is_card_free = outbox.card_waits_until <= txn.now();
    // The first card is to stand above whatever is announced.
    let announcement =
        outbox.announcements.first().filter(|_| outbox.cards_posted > 0 || !is_card_free);
    if let Some(&Announcement::StandingsAfter(round)) = announcement {
        of = of.after_round(round);
    }
    let (record, mut view) = (&of.record, TournamentView::of(txn, &of, None)?);
    if let Some(Announcement::SeasonTable { .. }) = announcement {
        view.season_table = of.season_table(txn)?;
    }
    let (kind, letter, count) = if let Some(&about) = announcement {
        let organiser = record.organiser.map_or(Ok(None), |id| txn.player(id))?;
        let organiser =
            organiser.filter(|it| it.preferences.notices != Notices::Off).map(|it| it.user);
        (PostKind::Announcement { about, organiser }, 'a', outbox.announcements_posted)
    } else if is_card_free && outbox.card_digest != Some(digest(&view)) {
        // Once it is over, a card that someone has deleted stays deleted.
        let may_post = !record.is_over() || outbox.card.is_none();
        (PostKind::Card { rewrite: outbox.card, may_post }, 'c', outbox.cards_posted)
    } else {
        return Ok(None);
    };
    // The time of creation keeps nonces apart when a new store counts tournaments from 1 again.
    let nonce = format!("t{:x}.{:x}.{letter}{count:x}", record.id.0, record.created.0 % 0x1000);
    Ok(Some(DuePost { view, kind, nonce }))
}

/// When a tournament next has something to do without being changed.
fn next_due(
    txn: &mut Txn,
    id: TournamentId,
    digest: CardDigest,
) -> store::Result<Option<Timestamp>> {
    let Some(tournament) = load_advanced(txn, id)? else { return Ok(None) };
    let (outbox, view) = (&tournament.record.outbox, TournamentView::of(txn, &tournament, None)?);
    let at_once =
        (tournament.has_games_due() || !outbox.announcements.is_empty()).then_some(Timestamp(0));
    let card = (outbox.card_digest != Some(digest(&view))).then_some(outbox.card_waits_until);
    Ok([at_once, card, tournament.next_timer()].into_iter().flatten().min())
}

fn delay_card(txn: &mut Txn, id: TournamentId, wait: Duration) -> store::Result<()> {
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
