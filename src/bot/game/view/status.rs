//! What a running game's message says below the moves.

use super::View;
use crate::{
    rules::Colour,
    store::{
        Txn,
        records::{AlarmKind, News, Offer, OfferKind},
    },
    text::{Text, say},
};

/// The draw limit is counted down over this many plies.
const COUNTDOWN: u32 = 20;

impl View<'_> {
    pub(super) fn status(&self, txn: &Txn) -> Vec<Text> {
        let record = &self.of.record;
        let hinted = Colour::BOTH.into_iter().filter(|&colour| record.sides[colour].has_hinted);
        let hints = hinted.map(|by| say!(self.language, news_hinted, player = self.name(by)));
        let lines = [
            record.news.map(|news| self.news(news)),
            Some(Text::lines(hints)),
            self.introduction().filter(|_| record.offer.is_none() && record.news.is_none()),
            Some(Text::join([self.turn(), self.pace(txn).unwrap_or_default()], " ")),
            self.countdown(),
            record.offer.and_then(|offer| self.offer(offer)),
        ];
        lines.into_iter().flatten().collect()
    }

    fn news(&self, news: News) -> Text {
        let language = self.language;
        match news {
            News::Declined(OfferKind::Draw, by) => {
                say!(language, news_draw_declined, player = self.name(by))
            }
            News::Declined(OfferKind::Takeback, by) => {
                say!(language, news_takeback_declined, player = self.name(by))
            }
            News::TakenBack(by) => say!(language, news_taken_back, player = self.name(by)),
        }
    }

    /// Shown until a newcomer has made their first move.
    fn introduction(&self) -> Option<Text> {
        let sides = Colour::BOTH.map(|colour| &self.of.record.sides[colour]);
        sides
            .iter()
            .any(|side| side.is_first_game && side.acted_at == 0)
            .then(|| say!(self.language, introduction))
    }

    fn turn(&self) -> Text {
        let (language, game, colour) = (self.language, &self.of.game, self.of.turn());
        if self.of.players[colour].is_none() {
            return say!(language, turn_ai);
        }
        let call = say!(language, turn_player, player = self.address(colour), colour);
        let moves = game.position().legal_moves(game.rules());
        let advice = match moves.first() {
            Some(first) if first.is_capture() => {
                say!(language, turn_must_capture, taken = first.victims().len())
            }
            Some(&first) if self.of.record.sides[colour].acted_at == 0 => {
                let example = game
                    .position()
                    .route_of(game.rules(), moves.get(moves.len() / 2).copied().unwrap_or(first));
                example.map(|route| say!(language, turn_how_to, route = &route)).unwrap_or_default()
            }
            _ => Text::default(),
        };
        Text::join([call, advice], " ")
    }

    fn pace(&self, txn: &Txn) -> Option<Text> {
        let language = self.language;
        let deadline = txn.timestamp_of(self.of.record.deadline?);
        let alarm = self.of.record.alarm?;
        let (player, may_claim) = (self.name(!self.of.turn()), !self.of.can_only_be_aborted());
        let overdue = || say!(language, pace_overdue, deadline, player = player.clone(), may_claim);
        Some(match alarm.kind {
            AlarmKind::Close => Text::lines([
                overdue(),
                say!(language, pace_closing, closing = txn.timestamp_of(alarm.at)),
            ]),
            _ if self.of.is_overdue(txn) => overdue(),
            AlarmKind::Overdue => say!(language, pace_reminder, deadline),
            _ => say!(language, pace_deadline, deadline),
        })
    }

    fn countdown(&self) -> Option<Text> {
        let plies = self.of.game.quiet_limit().saturating_sub(self.of.game.quiet_plies());
        (plies <= COUNTDOWN).then(|| say!(self.language, draw_countdown, plies))
    }

    fn offer(&self, offer: Offer) -> Option<Text> {
        let (player, other) = (self.name(offer.by), self.name(!offer.by));
        Some(match offer.kind {
            OfferKind::Draw => say!(self.language, offer_draw, player, other),
            OfferKind::Takeback => {
                say!(
                    self.language,
                    offer_takeback,
                    player,
                    other,
                    route = self.of.last_move_of(offer.by)?.1
                )
            }
        })
    }
}
