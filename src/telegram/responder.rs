//! Answers a request. In a group, an answer for one person takes the first way that works: a toast,
//! an ephemeral message, their private chat, or a button that leads to one of those.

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
    chats::Destination,
    corrections::Version,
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
    chat::{Audience, Control, Message, Reply, Style},
    jobs::{DeliveryError, ReplyEditor, Responder},
    model::{ChannelId, Language, Posted},
    render::Mark,
    text::{Span, Text, say},
};

pub const LONGEST_TOAST: usize = 200;
/// A longer toast would vanish before it is read, so it is shown as an alert that waits for a tap.
const LONGEST_FADING_TOAST: usize = 70;
/// Telegram takes the answer to a press or an ephemeral message only within this time.
const ANSWER_DEADLINE: Duration = Duration::from_secs(15);
/// An answer is retried for this long, which outlasts a group's limit of one minute.
pub const PATIENCE: Duration = Duration::from_secs(65);
/// The refusal of a typed move is given up sooner, since a late one only confuses.
const REFUSAL_PATIENCE: Duration = Duration::from_secs(5);

/// What is being answered. It decides how an answer can be kept private.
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

#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Press {
    pub query: String,
    pub message: MessageRef,
    pub kind: MessageKind,
    /// The pressed message answers this person alone, but the group can see it.
    pub is_overheard: bool,
    /// The press picks a square, so a private answer is shown in place of the board.
    pub is_tap: bool,
    /// The press asks for the board as it stands, which drops a half-picked move.
    pub is_cancel: bool,
    /// The pressed message is a question, to be removed once it has led to a public message.
    pub is_question: bool,
}

/// What to do with a private answer to a message that the group has seen.
pub enum Secrecy {
    /// The group may see it. It is deleted after a minute.
    Harmless,
    /// Like `Harmless`, but it refuses a typed move and is dropped if it cannot be sent soon.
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
    /// The message that is answered, which its sender may correct unless it changes something.
    pub correctable: Option<Version>,
    pub received: Instant,
    /// Dropped once the request is committed, which lets the poller confirm the update.
    committed: Option<oneshot::Sender<()>>,
    turn: Option<AnswerTurn>,
    /// When the bot handed over the message that is being sent. Edits are ordered by this.
    drawn: Instant,
    answer: Option<(MessageRef, MessageKind)>,
    audience: Audience,
    /// A public button was posted in place of a secret, and later results must not be written into
    /// it.
    is_withheld: bool,
}

/// Comes with each update: when it arrived, the signal that it is committed, and its place in the
/// order of answers.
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
            correctable: None,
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
        self.delivery.language(self.place.chat, self.user, self.app_language).await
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
        self.finish_answer(shown).await;
    }

    /// Shows a menu with its new ticks. A menu that the whole group sees is copied for this person.
    pub async fn show_ticks(&mut self, keyboard: InlineKeyboard) {
        let _turn = self.take_turn().await;
        let Trigger::Press(press) = &self.trigger else { return };
        let shown = if self.is_in_group() && press.message.receiver.is_none() {
            let language = self.language().await;
            let prompt = Message::new(language, say!(language, telegram_tick_prompt));
            self.sender().post_keyboard(&self.ephemeral(), &prompt, keyboard).await.map(drop)
        } else {
            self.sender().edit_keyboard(press.message, &keyboard, self.until(ANSWER_DEADLINE)).await
        };
        self.acknowledge(self.apology(&shown).await).await;
        self.finish_answer(shown.map_err(Into::into)).await;
    }

    /// Answers with a button that runs the command of this name for whoever presses it.
    pub async fn offer_command(
        &mut self,
        words: impl FnOnce(Language) -> Text,
        name: &str,
        url: Option<String>,
    ) {
        let _turn = self.take_turn().await;
        let language = self.language().await;
        let posted = self.post_button(Message::new(language, words(language)), name, url).await;
        let posted = posted.map(|handle| self.answer = Some((handle, MessageKind::Text)));
        self.finish_answer(posted.map_err(Into::into)).await;
    }

    /// Logs a failure, or schedules the removal of an answer that the whole group can see.
    async fn finish_answer(&mut self, sent: Result<(), DeliveryError>) {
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

    /// A step in picking a move, as an ephemeral message, if the group's limit would hold up its edit.
    /// No clock runs during that wait, so a player could otherwise bring it about to think for free.
    async fn around_delay(&self, reply: &Reply) -> Option<Reply> {
        let (Trigger::Press(press), Reply::Edit(board)) = (&self.trigger, reply) else {
            return None;
        };
        let is_picked = board.picture.as_ref()?.scene.marks.iter().any(|it| it.1 == Mark::Selected);
        let is_on_public_board = press.message.receiver.is_none() && !press.is_overheard;
        let goes_around = (is_picked || press.is_cancel)
            && is_on_public_board
            && self.explain_delay(reply).is_some()
            && self.sender().can_hide(&self.ephemeral()).await;
        goes_around.then(|| Reply::Post(Audience::Caller, board.clone()))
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

    /// Lets the chat's next update through, which may be an edit of this message.
    fn release(&mut self) {
        if let Some(version) = self.correctable.take() {
            self.delivery.corrections.allow((self.place.chat, self.user), version);
        }
        self.committed = None;
    }

    async fn take_turn(&mut self) -> Option<AnswerTurn> {
        self.release();
        let mut turn = self.turn.take()?;
        turn.wait().await;
        Some(turn)
    }

    /// Stops a pressed button from spinning, and says whether that worked. The future borrows
    /// nothing, so it can be spawned while the answer is sent.
    fn acknowledge(&self, toast: Option<String>) -> impl Future<Output = bool> + use<> {
        let (delivery, received) = (self.delivery.clone(), self.received);
        let query =
            if let Trigger::Press(it) = &self.trigger { Some(it.query.clone()) } else { None };
        async move {
            let Some(query) = query else { return false };
            answer_press(&delivery, &query, received, toast).await
        }
    }

    /// The reply as a toast, if it is a short private text with nothing to copy or to follow.
    fn toast(&self, reply: &Reply) -> Option<String> {
        let (Trigger::Press(_), Reply::Post(Audience::Caller, message)) = (&self.trigger, reply)
        else {
            return None;
        };
        let fits_toast = |span: &Span| match span {
            Span::Code(code) => !code.contains(':'),
            _ => !matches!(span, Span::Url(_) | Span::Link { .. }),
        };
        let is_words = message.rows.is_empty()
            && message.picture.is_none()
            && message.attachment.is_none()
            && message.text.spans().iter().all(fits_toast);
        Some(message.text.to_string())
            .filter(|text| is_words && entities::length(text) <= LONGEST_TOAST)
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
                let is_step = |id: &String| Control::read(id).is_some_and(|it| it.is_guide());
                let is_guide =
                    !message.rows.is_empty() && message.control_ids().iter().all(is_step);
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
        if !message.rows.is_empty() {
            self.delivery
                .last_ephemeral
                .insert((self.place.chat, self.user), message.control_ids());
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
                // A command without a link is about the group, so its buttons would not work in a
                // private chat.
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

    /// For a private answer that the group sees. It replies to the command, so that a later press
    /// can tell whose buttons these are.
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
            urgency: self.until(ANSWER_DEADLINE),
            receiver: Some(self.user),
            extra: json!({ "ephemeral_message_parameters": private, "reply_parameters": reply }),
        }
    }
}

/// Stops a pressed button from spinning, and says whether that worked.
pub async fn answer_press(
    delivery: &TelegramDelivery,
    query: &str,
    received: Instant,
    toast: Option<String>,
) -> bool {
    let waits = toast.as_ref().map(|toast| entities::length(toast) > LONGEST_FADING_TOAST);
    let parameters =
        merge([json!({ "callback_query_id": query, "text": toast, "show_alert": waits })]);
    let answer = || delivery.api().call::<Value>("answerCallbackQuery", &parameters);
    let answered =
        api::retry(Some(received + ANSWER_DEADLINE), ApiError::is_transient, answer).await;
    answered.inspect_err(|error| tracing::debug!(%error, "A press was not acknowledged")).is_ok()
}

fn plain(to: Destination) -> Envelope {
    Envelope::new(to, Urgency::Until(Instant::now() + PATIENCE))
}

/// A board counts as text here, since it may be shown as keys. If it is a photo, the next edit
/// finds that out.
fn kind_of(message: &Message) -> MessageKind {
    if message.attachment.is_some() { MessageKind::Media } else { MessageKind::Text }
}

#[async_trait]
impl Responder for TelegramResponder {
    fn note_carried_out(&mut self) {
        self.correctable = None;
        self.delivery.corrections.forbid_all((self.place.chat, self.user));
    }

    async fn respond(&mut self, reply: &Reply) -> Result<(), DeliveryError> {
        // The time is taken before the next request can start, so that its edit counts as newer.
        self.drawn = Instant::now();
        self.release();
        let diverted = Box::pin(self.around_delay(reply)).await;
        let reply = diverted.as_ref().unwrap_or(reply);
        let toast = self.toast(reply);
        if toast.is_some() && self.acknowledge(toast).await {
            return Ok(());
        }
        // An ephemeral message has to name a press that is still open, so the press is then
        // acknowledged after the answer and not before.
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

    fn editor(&self) -> Option<Box<dyn ReplyEditor>> {
        let (message, kind) = self.answer.filter(|_| !self.is_withheld)?;
        Some(Box::new(Answer { delivery: self.delivery.clone(), message, kind }))
    }

    async fn fetch(&mut self, source: &str) -> Result<Vec<u8>, DeliveryError> {
        self.leave_batch();
        // The person's later answers need not wait for this one either.
        self.turn = None;
        Ok(self.sender().api.download(source).await?)
    }

    fn time_to_fetch(&self) -> Duration {
        // An ephemeral answer has to be sent within its 15 seconds.
        if matches!(self.trigger, Trigger::Message { .. }) {
            LONG_TIMEOUT
        } else {
            ANSWER_DEADLINE * 2 / 3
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

/// An answer that has been sent.
struct Answer {
    delivery: Arc<TelegramDelivery>,
    message: MessageRef,
    kind: MessageKind,
}

#[async_trait]
impl ReplyEditor for Answer {
    async fn edit(&self, new: &Message) -> Result<(), DeliveryError> {
        let (sender, now) = (&self.delivery.sender, Instant::now());
        let urgency = Urgency::Until(now + PATIENCE);
        let target = EditTarget { old: self.message, cost: Cost::Edit, urgency, drawn: now..now };
        if !sender.edit(&target, self.kind, new).await? {
            sender.edit_caption(&target, new).await?;
        }
        Ok(())
    }
}
