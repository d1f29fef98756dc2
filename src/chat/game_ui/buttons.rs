//! The buttons under a game's message.

use super::{View, invitation, links, view::Reader};
use crate::{
    chat::{
        Bot,
        controls::{GameControl, ReviewControl, TournamentControl, TournamentPage},
        protocol::{Button, Message, Style},
        ui::picker,
    },
    model::External,
    rules::{Colour, Route},
    service::{Action, GameSummary, Occupant},
    store::{
        Txn,
        records::{BoardStyle, Stage, Venues},
    },
    text::{Text, say},
};

const ACTIONS_IN_A_ROW: usize = 5;
const PLIES_WITH_KEYBOARD_OFFER: usize = 10;

/// Plays a route without further questions.
pub fn move_control(game: &GameSummary, route: &Route) -> GameControl {
    GameControl::Move {
        game: game.id,
        revision: game.revision,
        squares: route.squares().to_vec(),
        page: 0,
    }
}

impl View<'_> {
    pub(super) fn with_controls(&self, bot: &Bot, message: Message) -> Message {
        let web = self.web_button(bot);
        match self.of.stage {
            Stage::Challenge(by) => message.with_buttons(self.challenge_buttons(bot, by)),
            Stage::Playing => {
                let mut groups = [self.piece_buttons(), self.action_buttons(web)];
                // In a live game, Accept must not turn up where a thumb is already on its way.
                if self.of.offer.is_some() && !self.of.is_live() {
                    groups.reverse();
                }
                let message = Message { keyboard_offer: self.keyboard_offer(), ..message };
                groups.into_iter().fold(message, Message::with_buttons)
            }
            Stage::Over(_) => message.with_buttons(self.result_buttons().into_iter().chain(web)),
        }
    }

    /// For the opening of someone's first game.
    fn keyboard_offer(&self) -> Option<Button> {
        let (of, mover) = (self.of, self.of.turn());
        let is_new = of.sides[mover].is_first_game && of.plies() < PLIES_WITH_KEYBOARD_OFFER;
        let has_picture = of.contacts[mover].is_some_and(|it| it.board != BoardStyle::Keyboard);
        let is_inline = self.external() == Some(External::Inline);
        (is_new && has_picture && !is_inline && self.is_read_by(mover)).then(|| {
            Button::new(
                GameControl::UseKeyboard { game: of.id },
                say!(self.language, button_use_keyboard),
            )
        })
    }

    fn web_button(&self, bot: &Bot) -> Option<Button> {
        Some(links::board_button(bot.page()?, self.language, Some(self.of.id)))
    }

    fn challenge_buttons(&self, bot: &Bot, by: Colour) -> Vec<Button> {
        let (language, game) = (self.language, self.of.id);
        let accept = Button::new(GameControl::Accept { game }, say!(language, button_accept))
            .styled(Style::Accept);
        let decline = Button::new(GameControl::Decline { game }, say!(language, button_decline))
            .styled(Style::Decline);
        let withdraw = Button::new(GameControl::Withdraw { game }, say!(language, button_withdraw));
        let is_apart = matches!(self.of.venues, Venues::Apart(_));
        match self.of.sides[!by].occupant {
            Occupant::Open if self.invitation_code().is_some() => {
                let share = invitation::share_button(bot, language, self.of, by);
                let share = share.map(|it| it.styled(Style::Primary));
                share.into_iter().chain([withdraw.styled(Style::Decline)]).collect()
            }
            Occupant::Open if self.of.is_invitation => Vec::new(),
            Occupant::Open if let Some(seek) = self.of.seek => {
                let ai = GameControl::PlayAi { rules: self.of.terms.rules };
                let ai =
                    self.of.is_live().then(|| Button::new(ai, say!(language, button_meanwhile)));
                let buttons = [seek.has_onlookers.then_some(accept), ai];
                buttons.into_iter().flatten().chain([withdraw.styled(Style::Decline)]).collect()
            }
            Occupant::Open => vec![accept, withdraw.styled(Style::Decline)],
            _ if is_apart && self.is_read_by(by) => vec![withdraw.styled(Style::Decline)],
            _ if is_apart => vec![accept, decline],
            _ => vec![accept, decline, withdraw],
        }
    }

    fn piece_buttons(&self) -> Vec<Button> {
        let (game, revision) = (self.of.id, self.of.revision);
        if self.of.contacts[self.of.turn()].is_none() || !self.is_read_by(self.of.turn()) {
            return Vec::new();
        }
        let pick = |path| GameControl::Pick { game, revision, path };
        let mut buttons =
            picker::first_buttons(self.of.game.position(), self.of.game.rules(), pick);
        if self.bottom != self.of.turn() {
            buttons.reverse();
        }
        buttons
    }

    /// One row: what waits for an answer, and the way to everything else.
    fn action_buttons(&self, web: Option<Button>) -> Vec<Button> {
        let (language, of) = (self.language, self.of);
        let (game, revision) = (of.id, of.revision);
        let more = Button::new(GameControl::More { game }, say!(language, button_more));
        // The bot may be unable to edit an external message until someone presses something on it.
        let refresh = (self.external().is_some())
            .then(|| Button::new(GameControl::Board { game }, say!(language, button_refresh)));
        if self.reader == Reader::Spectator {
            return [self.flip_button()].into_iter().chain(web).collect();
        } else if of.awaits_ai() {
            return refresh.into_iter().chain(web).collect();
        } else if let Some((ai, _)) = of.ai() {
            return self.help_buttons(!ai).chain([more]).chain(refresh).chain(web).collect();
        }
        let mut buttons = Vec::new();
        if self.reader_may(Action::CheckIn).is_some() {
            let here = Button::new(GameControl::CheckIn { game }, say!(language, button_check_in));
            buttons.push(here.styled(Style::Accept));
        }
        if let Some(offer) = of.offer {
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
        if self.reader_may(Action::Claim).is_some() && !self.of.can_only_be_aborted() {
            buttons.push(
                Button::new(GameControl::Claim { game, revision }, say!(language, button_claim))
                    .styled(Style::Primary),
            );
        }
        if self.external() == Some(External::Inline) {
            return buttons.into_iter().chain(self.inline_actions()).chain(web).collect();
        }
        let mut last: Vec<_> = [more].into_iter().chain(refresh).chain(web).collect();
        // The menu has the way to the page too.
        last.truncate(ACTIONS_IN_A_ROW - buttons.len());
        // The pieces may need all other rows, and `/resign` offers to abort too.
        let has_room = buttons.len() + last.len() < ACTIONS_IN_A_ROW;
        if has_room && self.of.allows(self.of.turn(), Action::Abort) {
            buttons.push(Button::new(
                GameControl::Abort { game, revision },
                say!(language, button_abort),
            ));
        }
        if buttons.len() + last.len() < ACTIONS_IN_A_ROW {
            buttons.extend(self.talk_button());
        }
        buttons.extend(last);
        buttons
    }

    /// An inline message has no private menu, so what both players may ask for stands under it.
    fn inline_actions(&self) -> impl Iterator<Item = Button> + use<> {
        let (language, game, revision) = (self.language, self.of.id, self.of.revision);
        let command = |name, label| Button::new(GameControl::command(game, name), label);
        let offer = |action| self.of.offer.is_none() && self.reader_may(action).is_some();
        let ending = match self.reader_may(Action::Abort) {
            Some(_) => {
                Button::new(GameControl::Abort { game, revision }, say!(language, button_abort))
            }
            None => command("resign", say!(language, button_resign)),
        };
        let undo = offer(Action::TakeBack).then(|| command("undo", say!(language, button_undo)));
        let draw = offer(Action::Draw).then(|| command("draw", say!(language, button_draw)));
        undo.into_iter().chain(draw).chain([ending])
    }

    /// The board with a question under it, and no buttons but those of the pieces.
    pub fn with_question(&self, bot: &Bot, txn: &Txn, question: Text) -> Message {
        let board = self.message(bot, txn);
        Message { text: Text::lines([board.text, question]), rows: Vec::new(), ..board }
            .with_buttons(self.piece_buttons())
    }

    /// The board, with all that the player of `colour` can do besides moving.
    pub fn menu(&self, bot: &Bot, txn: &Txn, colour: Colour) -> Message {
        let (language, game) = (self.language, self.of.id);
        let endings =
            [("draw", say!(language, button_draw)), ("resign", say!(language, button_resign))];
        let endings =
            endings.map(|(name, label)| Button::new(GameControl::command(game, name), label));
        let back = Button::new(GameControl::Board { game }, say!(language, button_back_to_game));
        Message { rows: Vec::new(), keyboard_offer: None, ..self.for_menu().message(bot, txn) }
            .with_buttons(
                self.help_buttons(colour).chain([self.flip_button()]).chain(self.web_button(bot)),
            )
            .with_buttons(endings.into_iter().chain(self.talk_button()).chain([back]))
    }

    /// A hint and a takeback, where this side can have them.
    fn help_buttons(&self, colour: Colour) -> impl Iterator<Item = Button> + use<> {
        let (language, of) = (self.language, self.of);
        let button = |name, label| Button::new(GameControl::command(of.id, name), label);
        let hint =
            of.allows(colour, Action::Hint).then(|| button("hint", say!(language, button_hint)));
        let undo = of
            .allows(colour, Action::TakeBack)
            .then(|| button("undo", say!(language, button_undo)));
        hint.into_iter().chain(undo)
    }

    fn talk_button(&self) -> Option<Button> {
        let talk = GameControl::Talk { game: self.of.id };
        (self.of.allows_quick_messages() && self.reader != Reader::Spectator)
            .then(|| Button::new(talk, say!(self.language, button_talk)))
    }

    fn flip_button(&self) -> Button {
        let flip = GameControl::Flip { game: self.of.id, bottom: !self.bottom };
        Button::new(flip, say!(self.language, button_flip))
    }

    pub(super) fn result_buttons(&self) -> Vec<Button> {
        let (language, of) = (self.language, self.of);
        let may_play = of.allows_rematch() && self.reader != Reader::Spectator;
        // The tournament may have moved to a channel that an outsider cannot see.
        let is_outsider = self.reader == Reader::Spectator && self.is_elsewhere;
        let standings = of.fixture.filter(|_| !is_outsider).map(|fixture| {
            let control = TournamentControl::Show {
                id: fixture.tournament,
                page: TournamentPage::Standings { page: 0 },
            };
            Button::new(control, say!(language, button_standings))
        });
        let step_up = self.of.step_up().map(|next| {
            Button::new(
                GameControl::StepUp { game: of.id },
                say!(language, button_step_up, is_level = next.is_level(), number = next.number()),
            )
            .styled(Style::Primary)
        });
        let rematch =
            Button::new(GameControl::Rematch { game: of.id }, say!(language, button_rematch))
                .styled(if step_up.is_some() { Style::Plain } else { Style::Primary });
        let is_by_choice = self.of.is_against_ai() && !of.terms.is_adaptive && !of.is_vote();
        let adapt = (is_by_choice && of.terms.set_position.is_none() && step_up.is_none())
            .then(|| Button::new(GameControl::Adapt { game: of.id }, say!(language, button_adapt)));
        [
            step_up.filter(|_| may_play),
            may_play.then_some(rematch),
            standings,
            (!self.of.is_at_first_move()).then(|| {
                Button::new(ReviewControl::Start { game: of.id }, say!(language, review_button))
            }),
            adapt.filter(|_| may_play),
            self.talk_button(),
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}
