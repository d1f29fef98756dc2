//! Answers a request. In a group, what is for one person goes the first of these ways that is open:
//! a toast, an ephemeral message, their private chat, or a button that leads to one of those.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use async_trait::async_trait;
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{
    api::{self, ApiError, LONG_TIMEOUT},
    callback::Callback,
    chats::{self, Destination},
    delivery::{TelegramDelivery, permanent},
    entities,
    flood::Cost,
    keyboard,
    order::AnswerTurn,
    parts::Media,
    sender::{EditTarget, Envelope, MessageKind, Sender, Urgency},
    wire::{InlineKey, InlineKeyboard, MessageRef, merge},
};
use crate::{
    bot::{Audience, Button, Control, Message, Reply, Row, Style, Upload},
    jobs::{DeliveryError, Responder},
    model::{ChannelId, Language, Posted},
    text::{Span, Text, say},
};

const TOAST: usize = 200;
/// A longer one would be gone before it is read, so it waits for a tap.
const FLEETING_TOAST: usize = 70;
/// A press can be answered, and an ephemeral message sent, for so long.
const TO_ANSWER: Duration = Duration::from_secs(15);
/// An answer outwaits a group's full minute.
const PATIENCE: Duration = Duration::from_secs(65);
/// The refusal of a typed move is worthless when late.
const REFUSAL_PATIENCE: Duration = Duration::from_secs(5);

/// What a person did.
pub enum Trigger {
    Press(Press),
    /// An ephemeral message, by its id.
    Ephemeral(i64),
    /// A message that everyone in the chat has seen.
    Message {
        id: i64,
        secrecy: Secrecy,
    },
}

pub struct Press {
    pub query: String,
    pub message: MessageRef,
    pub kind: MessageKind,
    /// The group sees the message, though it answers only this person.
    pub is_overheard: bool,
    /// It picks a square, so a private answer is shown in the board's place.
    pub is_tap: bool,
    /// It was a question that a new message for everyone settles.
    pub is_question: bool,
}

/// What to do with a private answer to a message that the group has seen.
pub enum Secrecy {
    /// It is no secret, and stands in the group for a minute.
    Harmless,
    /// The same, for a typed move.
    Refusal,
    /// The group must not see it. A button runs the command `name` again, and so does `link`.
    Secret { name: String, link: Option<String> },
}

pub struct TelegramResponder {
    delivery: Arc<TelegramDelivery>,
    pub place: Destination,
    pub channel: ChannelId,
    user: i64,
    /// The language of the person's app, if it tells one that the bot speaks.
    pub app_language: Option<Language>,
    pub trigger: Trigger,
    pub received: Instant,
    /// Dropped once the request is committed, which lets the offset move.
    committed: Option<oneshot::Sender<()>>,
    turn: Option<AnswerTurn>,
    /// When the message that is being sent was handed over.
    drawn: Instant,
    answer: Option<(MessageRef, MessageKind)>,
    audience: Audience,
    /// The answer is only a button, which must not be overwritten with the secret.
    is_withheld: bool,
}

/// What the poller hands over with an update.
pub struct Intake {
    pub received: Instant,
    pub committed: oneshot::Sender<()>,
    pub turn: AnswerTurn,
}

impl TelegramResponder {
    pub fn new(
        delivery: Arc<TelegramDelivery>,
        (place, channel): (Destination, ChannelId),
        (user, app_language): (i64, Option<Language>),
        trigger: Trigger,
        Intake { received, committed, turn }: Intake,
    ) -> Self {
        Self {
            delivery,
            place,
            channel,
            user,
            app_language,
            trigger,
            received,
            committed: Some(committed),
            turn: Some(turn),
            drawn: received,
            answer: None,
            audience: Audience::Caller,
            is_withheld: false,
        }
    }

    /// The language for the front end's own words, which is the one that the bot would answer in.
    pub async fn language(&self) -> Language {
        let (user, of_app) = (chats::user(self.user), self.app_language);
        let server = self.is_in_group().then(|| self.sender().chats.server(self.place.chat));
        let stored =
            self.sender().store.call_or_log(move |bot| bot.language_of(user, of_app, server));
        stored.await.or(of_app).unwrap_or_default()
    }

    /// Whether the group will see the answer, for want of a way to hide it.
    pub fn is_overheard(&self) -> bool {
        self.is_in_group() && matches!(self.trigger, Trigger::Message { .. })
    }

    /// Lets the poller go on without this request, which has to wait for Telegram. Nothing has
    /// been confirmed yet, but a crash now loses the request.
    pub fn leave_batch(&mut self) {
        self.committed = None;
    }

    /// Answers with the front end's own words.
    pub async fn tell(&mut self, words: impl FnOnce(Language) -> Text) {
        let language = self.language().await;
        self.show(Message::new(language, words(language))).await;
    }

    pub async fn show(&mut self, message: Message) {
        let shown = self.respond(&Reply::Post(Audience::Caller, message)).await;
        self.tidy_up(shown).await;
    }

    /// Shows a menu with its new ticks. One that the group shares is copied for this person.
    pub async fn show_ticks(&mut self, keyboard: InlineKeyboard) {
        let _turn = self.take_turn().await;
        let Trigger::Press(press) = &self.trigger else { return };
        let shown = if self.is_in_group() && press.message.receiver.is_none() {
            let language = self.language().await;
            let prompt = Message::new(language, say!(language, telegram_tick_prompt));
            self.sender().post_keyboard(&self.ephemeral(), &prompt, keyboard).await.map(drop)
        } else {
            self.sender().edit_keyboard(press.message, &keyboard, self.until(TO_ANSWER)).await
        };
        self.acknowledge(self.apology(&shown).await).await;
        self.tidy_up(shown.map_err(Into::into)).await;
    }

    /// Answers with a button that runs the command of this name for whoever presses it.
    pub async fn refer(
        &mut self,
        words: impl FnOnce(Language) -> Text,
        name: &str,
        url: Option<String>,
    ) {
        let _turn = self.take_turn().await;
        let language = self.language().await;
        let posted = self.post_button(Message::new(language, words(language)), name, url).await;
        let posted = posted.map(|handle| self.answer = Some((handle, MessageKind::Text)));
        self.tidy_up(posted.map_err(Into::into)).await;
    }

    /// What the runner does for the bot's answers.
    async fn tidy_up(&mut self, sent: Result<(), DeliveryError>) {
        if let Err(error) = sent {
            tracing::warn!(%error, "a reply did not arrive");
        } else if self.is_in_group()
            && let Ok(posted) = self.locate().await
        {
            self.sender().store.call_or_log(move |bot| bot.remove_later(posted)).await;
        }
    }

    /// The toast for a press whose private answer could not be sent.
    async fn apology(&self, sent: &Result<(), ApiError>) -> Option<String> {
        sent.as_ref().err()?;
        Some(say!(self.language().await, telegram_not_shown).to_string())
    }

    /// If the group's limit will hold up the edit to a pressed board, tells the group, and returns
    /// the toast for the one who pressed.
    fn explain_delay(&self, reply: &Reply) -> Option<String> {
        let (Trigger::Press(press), Reply::Edit(board)) = (&self.trigger, reply) else {
            return None;
        };
        let delay = self.delivery.board_delay(press.message.chat, board)?;
        let (delivery, place, channel, language) =
            (self.delivery.clone(), self.place, self.channel, board.language);
        tokio::spawn(async move { delivery.explain_limit(place, channel, language).await });
        Some(say!(language, telegram_board_delayed, seconds = delay.as_secs() as usize).to_string())
    }

    fn sender(&self) -> &Sender {
        &self.delivery.sender
    }

    fn is_in_group(&self) -> bool {
        self.place.chat < 0
    }

    fn until(&self, patience: Duration) -> Urgency {
        Urgency::Until(self.received + patience)
    }

    async fn take_turn(&mut self) -> Option<AnswerTurn> {
        self.committed = None;
        let mut turn = self.turn.take()?;
        turn.wait().await;
        Some(turn)
    }

    /// Stops a pressed button from spinning, and says whether that worked. It borrows nothing, so
    /// that no answer has to wait for it.
    fn acknowledge(&self, toast: Option<String>) -> impl Future<Output = bool> + use<> {
        let (delivery, received) = (self.delivery.clone(), self.received);
        let query =
            if let Trigger::Press(it) = &self.trigger { Some(it.query.clone()) } else { None };
        let waits = toast.as_ref().map(|toast| entities::length(toast) > FLEETING_TOAST);
        async move {
            let Some(query) = query else { return false };
            let parameters =
                merge([json!({ "callback_query_id": query, "text": toast, "show_alert": waits })]);
            let answer = || delivery.api().call::<Value>("answerCallbackQuery", &parameters);
            let answered =
                api::retry(Some(received + TO_ANSWER), ApiError::is_transient, answer).await;
            answered
                .inspect_err(|error| tracing::debug!(%error, "A press was not acknowledged"))
                .is_ok()
        }
    }

    /// A few words fit a toast, unless there is something in them to copy or to follow.
    fn toast(&self, reply: &Reply) -> Option<String> {
        let (Trigger::Press(_), Reply::Post(Audience::Caller, message)) = (&self.trigger, reply)
        else {
            return None;
        };
        let is_fleeting = |span: &Span| match span {
            Span::Code(code) => !code.contains(':'),
            _ => !matches!(span, Span::Url(_) | Span::Link { .. }),
        };
        let is_words = message.rows.is_empty()
            && message.picture.is_none()
            && message.attachment.is_none()
            && message.text.spans().iter().all(is_fleeting);
        Some(message.text.to_string()).filter(|text| is_words && entities::length(text) <= TOAST)
    }

    async fn carry_out(&mut self, reply: &Reply) -> Result<(), ApiError> {
        let pressed = match &self.trigger {
            Trigger::Press(press) => Some((press.message, press.kind, press.is_overheard)),
            _ => None,
        };
        match (reply, pressed) {
            (Reply::Post(audience, message), _) => {
                self.post(*audience, message).await?;
                if let Trigger::Press(Press { is_question: true, message: asked, .. }) =
                    self.trigger
                    && *audience == Audience::Everyone
                {
                    drop(self.sender().remove(asked).await);
                }
                Ok(())
            }
            (Reply::Working(audience), _) => {
                let language = self.language().await;
                self.post(*audience, &Message::new(language, say!(language, telegram_working)))
                    .await
            }
            (Reply::Edit(message), Some((old, kind, true))) => {
                // The steps of a guide are no secret, and mean something only in the group.
                let is_step =
                    |button: &Button| Control::read(&button.id).is_some_and(|it| it.is_guide());
                let is_guide = !message.rows.is_empty() && buttons(message).all(is_step);
                if is_guide && !self.sender().can_hide(&self.ephemeral()).await {
                    return self.replace(old, kind, message).await;
                }
                self.post(Audience::Caller, message).await?;
                drop(self.sender().remove(old).await);
                Ok(())
            }
            (Reply::Edit(message), Some((old, kind, false))) => {
                self.audience =
                    if old.receiver.is_some() { Audience::Caller } else { Audience::Everyone };
                self.replace(old, kind, message).await
            }
            (Reply::Edit(message), None) => self.post(Audience::Caller, message).await,
            (Reply::Dismiss, Some((old, ..))) => self.sender().remove(old).await,
            (Reply::Dismiss | Reply::Silence | Reply::Suggest(_), _) => Ok(()),
        }
    }

    /// Edits a message, or where that cannot be done, posts a new one and removes it.
    async fn replace(
        &mut self,
        old: MessageRef,
        kind: MessageKind,
        new: &Message,
    ) -> Result<(), ApiError> {
        if old.receiver.is_some() {
            self.remember_buttons(new);
        }
        // A file is worth a notification, which an edit does not give.
        let is_file = new.attachment.as_ref().is_some_and(|file| !Media::File(file).is_photo())
            && old.receiver.is_none();
        let urgency = Urgency::Until(Instant::now() + PATIENCE);
        let target = EditTarget { old, cost: Cost::Edit, urgency, drawn: self.drawn..self.drawn };
        let edited = if is_file { Ok(false) } else { self.sender().edit(&target, kind, new).await };
        match edited {
            Ok(true) => {
                self.answer = Some((old, kind_of(new)));
                return Ok(());
            }
            Err(error) if error.is_transient() => return Err(error),
            Ok(false) | Err(_) => self.post(self.audience, new).await?,
        }
        drop(self.sender().remove(old).await);
        Ok(())
    }

    async fn post(&mut self, audience: Audience, message: &Message) -> Result<(), ApiError> {
        self.audience = audience;
        let handle = if audience == Audience::Everyone || !self.is_in_group() {
            self.sender().post(&plain(self.place), message).await?
        } else {
            self.post_to_caller(message).await?
        };
        self.answer = Some((handle, kind_of(message)));
        Ok(())
    }

    /// Keeps an ephemeral message's buttons, by which a typed reply to it is understood. Call it
    /// before sending, since the reply can come before Telegram's receipt.
    fn remember_buttons(&self, message: &Message) {
        let ids: Vec<_> = buttons(message).map(|button| button.id.clone()).collect();
        if !ids.is_empty() {
            self.delivery.last_ephemeral.insert((self.place.chat, self.user), ids);
        }
    }

    async fn post_to_caller(&mut self, message: &Message) -> Result<MessageRef, ApiError> {
        let private = plain(Destination { chat: self.user, topic: None });
        let sender = &self.delivery.sender;
        match &self.trigger {
            Trigger::Press(_) | Trigger::Ephemeral(_) => {
                self.remember_buttons(message);
                match sender.post(&self.ephemeral(), message).await {
                    Err(error) if !matches!(error, ApiError::Unanswered(_)) => {
                        tracing::debug!(%error, "An ephemeral message goes to the private chat");
                        sender.post(&private, message).await
                    }
                    result => result,
                }
            }
            Trigger::Message { secrecy: Secrecy::Secret { name, link }, .. } => {
                // Without a link, its buttons mean something only in the group.
                if link.is_some()
                    && let Ok(handle) = sender.post(&private, message).await
                {
                    return Ok(handle);
                }
                self.is_withheld = true;
                let words = say!(message.language, telegram_for_you_alone);
                self.post_button(Message::new(message.language, words), name, link.clone()).await
            }
            Trigger::Message { .. } => sender.post(&self.overheard(), message).await,
        }
    }

    async fn post_button(
        &self,
        message: Message,
        name: &str,
        url: Option<String>,
    ) -> Result<MessageRef, ApiError> {
        let language = message.language;
        let label = say!(language, telegram_button_go_on).to_string();
        let mut keys =
            vec![keyboard::key(&label, &Callback::Command(format!("/{name}")), Style::Primary)];
        keys.extend(url.map(|url| InlineKey {
            text: say!(language, telegram_button_private_chat).to_string(),
            url: Some(url),
            ..InlineKey::default()
        }));
        let keyboard = InlineKeyboard { inline_keyboard: vec![keys] };
        let is_ephemeral = matches!(self.trigger, Trigger::Ephemeral(_));
        let envelope = if is_ephemeral { self.ephemeral() } else { self.overheard() };
        self.sender().post_keyboard(&envelope, &message, keyboard).await
    }

    /// It is a reply, by which a later press knows whom it was for.
    fn overheard(&self) -> Envelope {
        let (id, patience) = match self.trigger {
            Trigger::Message { id, secrecy: Secrecy::Refusal } => (Some(id), REFUSAL_PATIENCE),
            Trigger::Message { id, .. } => (Some(id), PATIENCE),
            _ => (None, PATIENCE),
        };
        let reply = id.map(|id| json!({ "message_id": id, "allow_sending_without_reply": true }));
        let extra = json!({ "reply_parameters": reply, "disable_notification": true });
        Envelope { cost: Cost::Reply, urgency: self.until(patience), extra, ..plain(self.place) }
    }

    fn ephemeral(&self) -> Envelope {
        let (mut private, mut reply) = (json!({ "receiver_user_id": self.user }), Value::Null);
        match &self.trigger {
            Trigger::Press(Press { query, message, is_tap, .. }) => {
                private["callback_query_id"] = query.as_str().into();
                if *is_tap && message.receiver.is_none() {
                    private["replace_callback_query_message"] = true.into();
                }
            }
            Trigger::Ephemeral(id) => reply = json!({ "ephemeral_message_id": id }),
            Trigger::Message { .. } => {}
        }
        Envelope {
            to: self.place,
            cost: Cost::Free,
            urgency: self.until(TO_ANSWER),
            receiver: Some(self.user),
            extra: json!({ "ephemeral_message_parameters": private, "reply_parameters": reply }),
        }
    }
}

fn plain(to: Destination) -> Envelope {
    Envelope::new(to, Urgency::Until(Instant::now() + PATIENCE))
}

/// If this takes a photo for text, the next edit finds that out.
fn kind_of(message: &Message) -> MessageKind {
    if message.attachment.is_some() { MessageKind::Media } else { MessageKind::Text }
}

fn buttons(message: &Message) -> impl Iterator<Item = &Button> {
    message.rows.iter().flat_map(|row| match row {
        Row::Buttons(buttons) => &buttons[..],
        Row::Menu(_) => &[],
    })
}

#[async_trait]
impl Responder for TelegramResponder {
    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        // In this order, so that a later request's edit counts as the newer one.
        self.drawn = Instant::now();
        self.committed = None;
        let toast = self.toast(reply);
        if toast.is_some() && self.acknowledge(toast).await {
            return Ok(());
        }
        // An ephemeral message names the press, which must not be over by then.
        let names_press = self.is_in_group()
            && match (reply, &self.trigger) {
                (Reply::Post(audience, _) | Reply::Working(audience), _) => {
                    *audience == Audience::Caller
                }
                (Reply::Edit(_), Trigger::Press(press)) => {
                    press.is_overheard || press.message.receiver.is_some()
                }
                _ => false,
            };
        if !names_press {
            tokio::spawn(self.acknowledge(self.explain_delay(reply)));
        }
        let _turn = self.take_turn().await;
        let result = Box::pin(self.carry_out(reply)).await;
        if names_press {
            tokio::spawn(self.acknowledge(self.apology(&result).await));
        }
        Ok(result?)
    }

    async fn locate(&mut self) -> Result<Posted, DeliveryError> {
        let chats = &self.sender().chats;
        match self.answer {
            Some((MessageRef { chat, id, receiver: None }, _))
                if chats.origin(chat) == chats.origin(self.place.chat) =>
            {
                Ok(Posted { channel: self.channel, message: chats.message(chat, id) })
            }
            _ => Err(permanent("nothing was posted in the chat")),
        }
    }

    async fn fetch(&mut self, source: &str) -> Result<Vec<u8>, DeliveryError> {
        self.leave_batch();
        // The person's later answers need not wait for this one either.
        self.turn = None;
        Ok(self.sender().api.download(source, Upload::MAX_BYTES).await?)
    }

    fn time_to_fetch(&self) -> Duration {
        // An ephemeral answer has to be sent within its 15 seconds.
        if matches!(self.trigger, Trigger::Message { .. }) {
            LONG_TIMEOUT
        } else {
            TO_ANSWER * 2 / 3
        }
    }

    async fn update(&mut self, message: &Message) -> Result<(), DeliveryError> {
        self.drawn = Instant::now();
        match self.answer {
            _ if self.is_withheld => {}
            Some((old, kind)) => Box::pin(self.replace(old, kind, message)).await?,
            None => Box::pin(self.post(self.audience, message)).await?,
        }
        Ok(())
    }
}
