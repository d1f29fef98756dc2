//! The buttons under a game's message.

use super::View;
use crate::{
    bot::{
        controls::{GameControl, ReviewControl},
        game::Match,
        protocol::{Button, Message, Style},
        ui::picker,
    },
    rules::{Colour, Route},
    store::{
        Txn,
        records::{Seat, Stage},
    },
    text::say,
};

impl Match {
    pub fn can_be_reviewed(&self) -> bool {
        self.plies() >= 2
    }

    /// Plays a route without further questions.
    pub fn control_for(&self, route: &Route) -> GameControl {
        let (game, revision) = (self.record.id, self.record.revision);
        GameControl::Move { game, revision, squares: route.squares().to_vec(), page: 0 }
    }
}

impl View<'_> {
    pub(super) fn with_controls(&self, txn: &Txn, message: Message) -> Message {
        match self.of.record.stage {
            Stage::Challenge(by) => message.with_buttons(self.challenge_buttons(by)),
            Stage::Playing => {
                let mut groups = [self.piece_buttons(), self.action_buttons(txn)];
                if self.of.record.offer.is_some() {
                    groups.reverse();
                }
                groups.into_iter().fold(message, Message::with_buttons)
            }
            Stage::Over(_) => message.with_buttons(self.result_buttons()),
        }
    }

    fn challenge_buttons(&self, by: Colour) -> Vec<Button> {
        let (language, game) = (self.language, self.of.record.id);
        let accept = Button::new(GameControl::Accept { game }, say!(language, button_accept))
            .styled(Style::Accept);
        let decline = Button::new(GameControl::Decline { game }, say!(language, button_decline))
            .styled(Style::Decline);
        let withdraw = Button::new(GameControl::Withdraw { game }, say!(language, button_withdraw));
        match self.of.record.sides[!by].seat {
            Seat::Open => vec![accept, withdraw.styled(Style::Decline)],
            _ => vec![accept, decline, withdraw],
        }
    }

    fn piece_buttons(&self) -> Vec<Button> {
        let (game, revision) = (self.of.record.id, self.of.record.revision);
        if self.of.players[self.of.turn()].is_none() {
            return Vec::new();
        }
        let pick = |path| GameControl::Pick { game, revision, path };
        picker::first_buttons(self.language, self.of.game.position(), self.of.game.rules(), pick)
    }

    fn action_buttons(&self, txn: &Txn) -> Vec<Button> {
        let (language, record) = (self.language, &self.of.record);
        let (game, revision) = (record.id, record.revision);
        let mut buttons = Vec::new();
        if self.of.is_against_ai() {
            return buttons;
        }
        if let Some(offer) = record.offer {
            let answer = |accept| GameControl::AnswerOffer {
                game,
                view_version: offer.view_version,
                accept,
            };
            buttons.push(
                Button::new(answer(true), say!(language, button_accept)).styled(Style::Accept),
            );
            buttons.push(
                Button::new(answer(false), say!(language, button_decline)).styled(Style::Decline),
            );
        }
        if self.of.is_overdue(txn) && !self.of.can_only_be_aborted() {
            buttons.push(
                Button::new(GameControl::Claim { game, revision }, say!(language, button_claim))
                    .styled(Style::Primary),
            );
        }
        if self.of.may_be_aborted() {
            buttons.push(Button::new(
                GameControl::Abort { game, revision },
                say!(language, button_abort),
            ));
        }
        buttons
    }

    fn result_buttons(&self) -> Vec<Button> {
        let (language, record) = (self.language, &self.of.record);
        let everyone_is_here =
            Colour::BOTH.iter().all(|&colour| record.sides[colour].seat != Seat::Forgotten);
        let rematch =
            Button::new(GameControl::Rematch { game: record.id }, say!(language, button_rematch));
        [
            everyone_is_here.then(|| rematch.styled(Style::Primary)),
            self.of.can_be_reviewed().then(|| {
                Button::new(ReviewControl::Start { game: record.id }, say!(language, review_button))
            }),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
