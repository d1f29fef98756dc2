//! Offers of a draw, and requests to take a move back.

use super::{Event, Events, Match};
use crate::{
    rules::Colour,
    store::{
        self, Txn,
        records::{EndReason, News, Offer, OfferKind},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfferRefused {
    StillStands,
    /// An offer notifies the other side, so it cannot be repeated until the game has moved on.
    OnceAMove,
}

impl Match {
    pub fn offer(
        &mut self,
        txn: &mut Txn,
        by: Colour,
        kind: OfferKind,
    ) -> store::Result<Result<Vec<Event>, OfferRefused>> {
        let record = &mut self.record;
        if record.offer.is_some_and(|offer| (offer.kind, offer.by) == (kind, by)) {
            return Ok(Err(OfferRefused::StillStands));
        }
        if record.sides[by].offered_at[kind as usize].replace(record.revision)
            == Some(record.revision)
        {
            return Ok(Err(OfferRefused::OnceAMove));
        }
        let offer = Offer { kind, by, view_version: record.view_version + 1 };
        // There is one offer at a time, and the one that gives way has had no answer.
        if let Some(displaced) = record.offer.replace(offer).filter(|displaced| displaced.by != by)
        {
            record.sides[displaced.by].offered_at[displaced.kind as usize] = None;
        }
        record.news.take_if(|news| matches!(news, News::Declined(..)));
        record.sides[by].is_absent = false;
        self.touch(txn);
        self.save(txn)?;
        Ok(Ok(vec![Event::Offered(offer)]))
    }

    pub fn accept_offer(&mut self, txn: &mut Txn) -> Events {
        match self.record.offer {
            Some(Offer { kind: OfferKind::Draw, .. }) => self.finish(txn, None, EndReason::Agreed),
            Some(Offer { kind: OfferKind::Takeback, by, .. }) => self.take_back(txn, by),
            None => Ok(Vec::new()),
        }
    }

    pub fn decline_offer(&mut self, txn: &mut Txn) -> Events {
        let Some(offer) = self.record.offer.take() else { return Ok(Vec::new()) };
        self.record.news = Some(News::Declined(offer.kind, !offer.by));
        self.touch(txn);
        self.save(txn)?;
        Ok(vec![Event::OfferDeclined(offer)])
    }

    pub fn withdraw_offer(&mut self, txn: &mut Txn) -> Events {
        let Some(offer) = self.record.offer.take() else { return Ok(Vec::new()) };
        self.save(txn)?;
        Ok(vec![Event::OfferWithdrawn(offer)])
    }
}
