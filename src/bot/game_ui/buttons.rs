//! The buttons under a game's message.

use super::{View, view::Reader};
use crate::{
    bot::{
        controls::{GameControl, Page, ReviewControl, TournamentControl},
        game::Match,
        protocol::{Button, Message, Style},
        ui::picker,
    },
    model::AiStrength,
    rules::{Colour, Route},
    store::{
        Txn,
        records::{Seat, Stage, Venues},
    },
    text::say,
};

impl Match {
    /// Whoever looks at their own game is there.
    pub fn note_caller(&mut self, cx: &mut crate::bot::ui::Context) -> crate::store::Result<()> {
        self.colour_of_caller(cx).map_or(Ok(()), |colour| self.check_in(cx.txn, colour))
    }

    pub fn can_be_reviewed(&self) -> bool {
        self.plies() >= 2
    }

    /// The AI's next level or strength, if the player chose this one and has beaten it.
    pub fn step_up(&self) -> Option<AiStrength> {
        let (ai, strength) = self.record.ai().filter(|_| !self.record.terms.is_adaptive)?;
        strength.next().filter(|_| self.record.end().is_some_and(|end| end.winner == Some(!ai)))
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
                // In a live game, Accept must not turn up where a thumb is already on its way.
                if self.of.record.offer.is_some() && !self.of.is_live() {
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
        let is_apart = matches!(self.of.record.venues, Venues::Apart(_));
        match self.of.record.sides[!by].seat {
            Seat::Open if self.of.record.invitation.is_some() => Vec::from_iter(
                (self.reader == Reader::Player(by)).then_some(withdraw.styled(Style::Decline)),
            ),
            Seat::Open => vec![accept, withdraw.styled(Style::Decline)],
            _ if is_apart && self.is_read_by(by) => vec![withdraw.styled(Style::Decline)],
            _ if is_apart => vec![accept, decline],
            _ => vec![accept, decline, withdraw],
        }
    }

    fn piece_buttons(&self) -> Vec<Button> {
        let (game, revision) = (self.of.record.id, self.of.record.revision);
        if self.of.players[self.of.turn()].is_none() || !self.is_read_by(self.of.turn()) {
            return Vec::new();
        }
        let pick = |path| GameControl::Pick { game, revision, path };
        let mut buttons = picker::first_buttons(
            self.language,
            self.of.game.position(),
            self.of.game.rules(),
            pick,
        );
        if self.bottom != self.of.turn() {
            buttons.reverse();
        }
        buttons
    }

    /// One row: what waits for an answer, and the way to everything else.
    fn action_buttons(&self, txn: &Txn) -> Vec<Button> {
        let (language, record) = (self.language, &self.of.record);
        let (game, revision) = (record.id, record.revision);
        let more = Button::new(GameControl::More { game }, say!(language, button_more));
        if self.reader == Reader::Spectator {
            return vec![self.flip_button()];
        } else if record.awaits_ai() {
            return Vec::new();
        } else if let Some((ai, _)) = record.ai() {
            return self.help_buttons(!ai).chain([more]).collect();
        }
        let mut buttons = Vec::new();
        if self.of.awaited_check_in().is_some_and(|colour| self.is_read_by(colour)) {
            let here = Button::new(GameControl::CheckIn { game }, say!(language, button_check_in));
            buttons.push(here.styled(Style::Accept));
        }
        if let Some(offer) = record.offer {
            let answer = |accept, label, style| {
                Button::new(
                    GameControl::AnswerOffer { game, view_version: offer.view_version, accept },
                    label,
                )
                .styled(style)
            };
            if self.is_read_by(!offer.by) {
                buttons.push(answer(true, say!(language, button_accept), Style::Accept));
                buttons.push(answer(false, say!(language, button_decline), Style::Decline));
            } else {
                buttons.push(answer(false, say!(language, button_withdraw), Style::Decline));
            }
        }
        if self.of.is_overdue(txn)
            && !self.of.can_only_be_aborted()
            && self.is_read_by(!self.of.turn())
        {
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
        buttons.push(more);
        buttons
    }

    /// The board, with all that the player of `colour` can do besides moving.
    pub fn menu(&self, txn: &Txn, colour: Colour) -> Message {
        let (language, game) = (self.language, self.of.record.id);
        let endings =
            [("draw", say!(language, button_draw)), ("resign", say!(language, button_resign))];
        let endings =
            endings.map(|(name, label)| Button::new(GameControl::command(game, name), label));
        let back = Button::new(GameControl::Board { game }, say!(language, button_back_to_game));
        Message { rows: Vec::new(), ..self.for_menu().message(txn) }
            .with_buttons(self.help_buttons(colour).chain([self.flip_button()]))
            .with_buttons(endings.into_iter().chain([back]))
    }

    /// A hint and a takeback, where this side can have them.
    fn help_buttons(&self, colour: Colour) -> impl Iterator<Item = Button> + use<> {
        let (language, of) = (self.language, self.of);
        let button = |name, label| Button::new(GameControl::command(of.record.id, name), label);
        let may_hint = !of.record.forbids_help() && of.turn() == colour;
        let hint = may_hint.then(|| button("hint", say!(language, button_hint)));
        let undo = of
            .last_move_of(colour)
            .filter(|_| of.record.fixture.is_none())
            .map(|_| button("undo", say!(language, button_undo)));
        hint.into_iter().chain(undo)
    }

    fn flip_button(&self) -> Button {
        let flip = GameControl::Flip { game: self.of.record.id, bottom: !self.bottom };
        Button::new(flip, say!(self.language, button_flip))
    }

    pub(super) fn result_buttons(&self) -> Vec<Button> {
        let (language, record) = (self.language, &self.of.record);
        let everyone_is_here =
            Colour::BOTH.iter().all(|&colour| record.sides[colour].seat != Seat::Forgotten);
        let may_play =
            everyone_is_here && self.reader != Reader::Spectator && record.fixture.is_none();
        // The tournament may have moved to a channel that an outsider cannot see.
        let is_outsider = self.reader == Reader::Spectator && self.is_elsewhere;
        let standings = record.fixture.filter(|_| !is_outsider).map(|fixture| {
            let control = TournamentControl::Show {
                id: fixture.tournament,
                page: Page::Standings { page: 0 },
            };
            Button::new(control, say!(language, button_standings))
        });
        let step_up = self.of.step_up().map(|next| {
            Button::new(
                GameControl::StepUp { game: record.id },
                say!(language, button_step_up, is_level = next.is_level(), number = next.number()),
            )
            .styled(Style::Primary)
        });
        let rematch =
            Button::new(GameControl::Rematch { game: record.id }, say!(language, button_rematch))
                .styled(if step_up.is_some() { Style::Plain } else { Style::Primary });
        let is_by_choice = self.of.is_against_ai() && !record.terms.is_adaptive;
        let adapt = (is_by_choice && record.terms.set_position.is_none() && step_up.is_none())
            .then(|| {
                Button::new(GameControl::Adapt { game: record.id }, say!(language, button_adapt))
            });
        [
            step_up.filter(|_| may_play),
            may_play.then_some(rematch),
            standings,
            self.of.can_be_reviewed().then(|| {
                Button::new(ReviewControl::Start { game: record.id }, say!(language, review_button))
            }),
            adapt.filter(|_| may_play),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
