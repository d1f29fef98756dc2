//! Turns each update into a request for the bot, or answers it directly.

use std::{collections::HashSet, pin::pin, sync::Arc, time::Duration};

use serde_json::{Value, json};
use tokio::time::timeout;

use super::{
    admins::Admins,
    callback::{self, Callback},
    chats::{self, Chats, Destination},
    commands::{self, CommandLine, OpenPerson, References},
    corrections::Version,
    delivery::{CAPABILITIES, TelegramDelivery},
    flood::Cost,
    inline::{self, InlineResponder},
    keyboard,
    pending::{self, PendingCommands},
    people::{self, PersonFinder},
    responder::{Intake, Press, Secrecy, TelegramResponder, Trigger},
    sender::{Envelope, MessageKind, Sender, Urgency},
    wire::{CallbackQuery, ChatMessage, Me, MembershipChange, MessageRef, Update, User},
};
use crate::{
    chat::{
        Action, Audience, Button, Capabilities, Control, GameControl, Message, Person, Place,
        RepliedTo, Request, Style,
    },
    front_end::command,
    jobs::Runner,
    model::{ChannelId, EventId, Language, Platform, Posted, Timestamp},
    text::{Span, Text, say},
};

/// No command has more options that name a person.
const MOST_PEOPLE_NAMED: usize = 3;
/// A supergroup's first update can come a moment before the one that tells which group it was.
const BEFORE_LEAVING: Duration = Duration::from_secs(1);
/// The next poll waits this long for a list of admins, so that a chat's requests stay in order.
const LOOKUP_IN_BATCH: Duration = Duration::from_millis(500);

pub struct UpdateHandler {
    delivery: Arc<TelegramDelivery>,
    runner: Runner,
    me: Me,
    /// An empty set allows every group.
    allowed_groups: HashSet<i64>,
    people: PersonFinder,
    admins: Admins,
    pending: PendingCommands,
}

/// Who sent an update and when, and how to answer it.
struct Incoming<'a> {
    event: EventId,
    sent_at: Timestamp,
    from: &'a User,
    /// It was sent in the group's own name, which only its admins can do.
    is_from_group: bool,
    responder: TelegramResponder,
}

impl UpdateHandler {
    pub fn new(
        delivery: Arc<TelegramDelivery>,
        runner: Runner,
        me: Me,
        allowed_groups: HashSet<i64>,
    ) -> Self {
        let (people, admins, pending) =
            (PersonFinder::new(me.clone()), Admins::new(), PendingCommands::new());
        Self { delivery, runner, me, allowed_groups, people, admins, pending }
    }

    fn sender(&self) -> &Sender {
        &self.delivery.sender
    }

    fn chats(&self) -> &Chats {
        &self.sender().chats
    }

    /// Drops `intake` only once all that the update changes is on disk.
    pub async fn handle(&self, update: Update, intake: Intake) {
        if let Some(change) = &update.my_chat_member {
            return self.membership(change, intake).await;
        }
        if let Some(query) = &update.inline_query {
            drop(intake);
            // A query names no chat, so a list of groups cannot be held against it.
            let is_allowed = self.allowed_groups.is_empty() || query.is_in_private_chat();
            let caller = self.people.person(&query.from);
            return inline::answer_query(&self.delivery, query, caller, is_allowed).await;
        }
        let query = update.callback_query.as_ref();
        if let Some(query @ CallbackQuery { inline_message_id: Some(message), .. }) = query {
            return self.press_inline(update.id, query, message, intake).await;
        }
        let corrected = update.edited_message.as_ref().filter(|it| self.is_correction(it));
        let Some(message) =
            update.message.as_ref().or(corrected).or(query.and_then(|it| it.message.as_ref()))
        else {
            return;
        };
        match query {
            _ if !message.chat.is_private() && !message.chat.is_group() => {}
            _ if message.chat.is_group() && !self.allows(message.chat.id) => {
                drop(intake);
                self.leave(message.chat.id).await;
            }
            Some(query) => self.press(update.id, query, message, intake).await,
            None => self.message(update.id, message, intake).await,
        }
    }

    fn is_correction(&self, edited: &ChatMessage) -> bool {
        let (Some(text), Some(from)) = (text_of(edited), &edited.from) else { return false };
        self.delivery
            .corrections
            .is_correction((edited.chat.id, from.id), Version::of(edited, text))
    }

    fn allows(&self, group: i64) -> bool {
        let ids = [self.chats().origin(group), self.chats().current(group)];
        self.allowed_groups.is_empty() || ids.iter().any(|id| self.allowed_groups.contains(id))
    }

    async fn leave(&self, group: i64) {
        tokio::time::sleep(BEFORE_LEAVING).await;
        if self.allows(group) {
            return;
        }
        tracing::warn!(group, "Leaving a group that is not in allowed_groups");
        let left = self.sender().api.call::<Value>("leaveChat", &json!({ "chat_id": group })).await;
        if let Err(error) = left {
            tracing::warn!(group, %error, "The group could not be left, and is ignored");
        }
    }

    async fn membership(&self, change: &MembershipChange, intake: Intake) {
        let (chat, is_present) = (change.chat.id, change.new_chat_member.is_present());
        if change.chat.is_private() && !is_present {
            return tracing::info!("A player has blocked the bot, and gets no notices in private");
        }
        if !change.chat.is_group() || self.chats().current(chat) != chat {
            return;
        }
        let server = self.chats().server(chat);
        if !is_present {
            tracing::info!(group = chat, "The bot was removed from a group, or kicked");
            return self.runner.left(server).await;
        }
        if !self.allows(chat) {
            drop(intake);
            return self.leave(chat).await;
        }
        self.runner.joined(server).await;
        if !change.old_chat_member.is_present() {
            tracing::info!(group = chat, "The bot was added to a group");
            self.chats().rejoin(server).await;
            drop(intake);
            self.greet(chat, &change.from).await;
        }
    }

    /// A bare `/play` reaches only the last bot to have posted, so this has buttons and the long form.
    async fn greet(&self, chat: i64, inviter: &User) {
        let language = self.delivery.language(chat, inviter.id, inviter.language()).await;
        let command = Text::words(format!("/play@{}", self.me.username));
        let link = self.sender().store.bot().private_chat_link();
        let run = |name: &str, label| Button::new(GameControl::Run { command: name.into() }, label);
        let greeting = Message::new(language, say!(language, telegram_greeting, command, link))
            .with_buttons([
                run("learn", say!(language, button_learn)),
                run("play", say!(language, button_play)).styled(Style::Primary),
                run("puzzle", say!(language, button_puzzle)),
            ]);
        let to = Destination { chat, topic: None };
        let envelope = Envelope { cost: Cost::Reply, ..Envelope::new(to, Urgency::Notice) };
        if let Err(error) = self.sender().post(&envelope, &greeting).await {
            tracing::debug!(%error, "A group was not greeted");
        }
    }

    async fn message(&self, update: i64, message: &ChatMessage, intake: Intake) {
        let place = Destination { chat: message.chat.id, topic: message.topic() };
        if let Some(channel) =
            self.chats().known_channel(place).filter(|_| message.ephemeral_id.is_none())
        {
            self.runner.note_talk(Posted {
                channel,
                message: self.chats().message(place.chat, message.id),
            });
        }
        let (Some(text), Some(from)) = (text_of(message), &message.from) else { return };
        let is_anonymous = message.author().is_none();
        let is_group = message.chat.is_group();
        let is_own_result = message.via_bot.as_ref().is_some_and(|bot| bot.id == self.me.id);
        if is_own_result
            || (from.is_bot && !is_anonymous)
            || (is_group && message.forward_origin.is_some())
        {
            return;
        }
        let replied_to = self.own_message(message.replied_to()).await;
        let is_ephemeral = message.ephemeral_id.is_some();
        let (line, said) = (CommandLine::read(text, &self.me.username), self.without_mention(text));
        let is_for_bot = match &line {
            _ if is_ephemeral && (line.is_some() || !text.starts_with('/')) => true,
            Some(line) => !is_group || line.is_addressed || line.is_known(),
            None if text.starts_with('/') => false,
            None => !is_group || replied_to.is_some() || said != text,
        };
        let version = Version::of(message, text);
        if !is_for_bot && line.is_some() {
            // It may be one of this bot's commands with a typo.
            self.delivery.corrections.allow((message.chat.id, from.id), version);
        }
        if !is_for_bot || (is_anonymous && line.is_none()) {
            return;
        }
        let trigger = match message.ephemeral_id {
            Some(id) => Trigger::Ephemeral(id),
            None if line.as_ref().is_some_and(|line| line.name != "move") => {
                Trigger::Message { id: message.id, secrecy: Secrecy::Harmless }
            }
            None => Trigger::Message { id: message.id, secrecy: Secrecy::Refusal },
        };
        let mark = format!("{}.{}.{}", message.chat.id, message.id, message.date);
        let mut incoming =
            self.incoming(event(update, &mark), from, message, trigger, intake).await;
        // Anonymous senders share one account, so nothing tells when theirs has been carried out.
        incoming.responder.correctable = (!is_anonymous).then_some(version);
        incoming.is_from_group =
            message.sender_chat.as_ref().is_some_and(|it| it.id == message.chat.id);
        let Some(line) = line else {
            // An ephemeral reply may come without the message that it answers. A move that was
            // meant for a plan or a puzzle must not be played in a game instead.
            let replied_to = replied_to.or_else(|| {
                let controls = self.delivery.last_ephemeral.get(&(message.chat.id, from.id));
                let message = self.chats().message(message.chat.id, 0);
                controls.filter(|_| is_ephemeral).map(|controls| RepliedTo { message, controls })
            });
            if is_ephemeral && replied_to.is_none() {
                return incoming.responder.tell(|it| say!(it, telegram_reply_unknown)).await;
            }
            let text = said.trim().to_owned();
            return self
                .serve(incoming, Action::Say { text, is_text_withheld: false, replied_to })
                .await;
        };
        let is_for_managers = command::find(&line.name).is_some_and(|it| it.for_managers);
        let replies_to_anonymous = message.replied_to().is_some_and(|it| it.sender_chat.is_some());
        let references = self.people.references(message, &line, replied_to.as_ref());
        let linked =
            text.strip_prefix("/start ").filter(|_| !is_group).and_then(Control::from_link);
        if let Some(control) = linked {
            let (id, message) =
                (control.to_string(), self.chats().message(message.chat.id, message.id));
            let press =
                Action::Press { id, picks: Vec::new(), message, audience: Audience::Caller };
            self.serve(incoming, press).await;
        } else if is_anonymous && !(is_for_managers && incoming.is_from_group) {
            let ticket = self.pending.keep(message.chat.id, incoming.event, vec![line], references);
            incoming
                .responder
                .offer_command(|it| say!(it, telegram_anonymous), &ticket, None)
                .await;
        } else if replies_to_anonymous && line.name == "play" && line.rest.is_empty() {
            incoming.responder.tell(|it| say!(it, telegram_anonymous_opponent)).await;
        } else {
            self.command(incoming, line, references).await;
        }
        if !is_group && text.starts_with("/start") {
            self.runner.private_chat_started(chats::user(from.id)).await;
        }
    }

    async fn command(
        &self,
        mut incoming: Incoming<'_>,
        mut line: CommandLine,
        mut references: References,
    ) {
        let (chat, user) = (incoming.responder.place.chat, incoming.from.id);
        if pending::is_ticket(&line.name) {
            let take = |sender| self.pending.take(sender, &line);
            let Some(kept) = take(user).or_else(|| take(chat)) else {
                return incoming.responder.tell(|it| say!(it, telegram_send_again)).await;
            };
            (line, references) = kept;
        }
        if line.name == commands::PRIVACY {
            return incoming.responder.tell(|language| self.privacy_notice(language)).await;
        }
        for _ in 0..MOST_PEOPLE_NAMED {
            let Some(open) = line.open_person(&references) else { break };
            let person = match self.identify(&mut incoming, &open, &references).await {
                Ok(person) => person,
                Err(question) => return incoming.responder.show(*question).await,
            };
            line = CommandLine::read(&open.filled(&person), &self.me.username).unwrap_or(line);
            references.mentioned.push((person.id.number.to_string(), person));
        }
        // Only an error is in a language, so the store is not asked for the player's until then.
        let Ok(invocation) = line.invocation(Language::default(), &references) else {
            return self.explain(incoming, &line, references).await;
        };
        if let Trigger::Message { secrecy, .. } = &mut incoming.responder.trigger
            && chat < 0
            && !invocation.may_be_overheard()
        {
            let works_in_private = command::find(&line.name).is_some_and(|it| !it.for_managers);
            let url = |name: &str| {
                works_in_private.then(|| self.me.start_link() + &commands::start_parameter(name))
            };
            // With options it may change something, so it runs only once its answer can be shown.
            if !invocation.values.is_empty() {
                let sender = if incoming.is_from_group { chat } else { user };
                let ticket = self.pending.keep(sender, incoming.event, vec![line], references);
                let words = |language| say!(language, telegram_tap_to_run);
                return incoming.responder.offer_command(words, &ticket, url(&ticket)).await;
            }
            *secrecy = Secrecy::Secret { link: url(&line.name), name: line.name };
        }
        self.serve(incoming, Action::Command(invocation)).await;
    }

    /// Says why a line cannot be run, or asks which of its readings is meant.
    async fn explain(
        &self,
        mut incoming: Incoming<'_>,
        line: &CommandLine,
        references: References,
    ) {
        let language = incoming.responder.language().await;
        let Err(unread) = line.invocation(language, &references) else { return };
        let lines =
            unread.answers.iter().filter_map(|(_, it)| CommandLine::read(it, &self.me.username));
        let sender =
            if incoming.is_from_group { incoming.responder.place.chat } else { incoming.from.id };
        let ticket = if unread.answers.is_empty() {
            String::new()
        } else {
            self.pending.keep(sender, incoming.event, lines.collect(), references)
        };
        incoming
            .responder
            .show(unread.message(language, |index, _| format!("/{ticket} {index}")))
            .await;
    }

    fn privacy_notice(&self, language: Language) -> Text {
        let policy = self.sender().store.bot().privacy_policy(Platform::Telegram);
        let policy =
            policy.map(|url| say!(language, help_privacy, link = Text::from(Span::Url(url))));
        Text::lines([say!(language, telegram_privacy)].into_iter().chain(policy))
    }

    /// The person whom a command means. The error is a message that asks who that is.
    async fn identify(
        &self,
        incoming: &mut Incoming<'_>,
        open: &OpenPerson,
        references: &References,
    ) -> Result<Person, Box<Message>> {
        if let Some(person) = references.replied_to.as_ref().filter(|_| open.typed.is_empty()) {
            return Ok(person.clone());
        }
        let (chat, caller) = (incoming.responder.place.chat, chats::user(incoming.from.id));
        let server = (chat < 0).then(|| self.chats().server(chat));
        // Who is barred or blocked is a secret, so those lists are offered only in private.
        let (option, is_private) = (open.option, !incoming.responder.is_overheard());
        let sees_bars =
            option == "unbar" && is_private && self.is_admin(incoming).await == Some(true);
        let known = self.sender().store.call_or_log(move |bot| match server {
            _ if option == "unblock" && is_private => bot.blocked_by(caller),
            Some(server) if sees_bars => bot.barred_on(server),
            Some(server) => bot.players_on(server),
            None => Ok(Vec::new()),
        });
        people::identify(open, known.await, incoming.responder.language().await)
    }

    /// Whether the sender is an admin of the group. None if Telegram does not say.
    async fn is_admin(&self, incoming: &mut Incoming<'_>) -> Option<bool> {
        let group = self.chats().current(incoming.responder.place.chat);
        if group > 0 || incoming.is_from_group {
            return Some(incoming.is_from_group);
        }
        let mut lookup = pin!(self.admins.include(&self.sender().api, group, incoming.from.id));
        if let Ok(is_admin) = timeout(LOOKUP_IN_BATCH, &mut lookup).await {
            return is_admin;
        }
        incoming.responder.leave_batch();
        lookup.await
    }

    async fn press(
        &self,
        update: i64,
        query: &CallbackQuery,
        message: &ChatMessage,
        intake: Intake,
    ) {
        let data = query.data.as_deref().unwrap_or_default();
        let callback = callback::expand(&self.sender().store, data).await;
        let control = callback.clone().into_id().and_then(|id| Control::read(&id));
        let (chat, receiver) = (message.chat.id, message.ephemeral_id.map(|_| query.from.id));
        let is_public = message.chat.is_group() && receiver.is_none();
        let is_for_anyone = control.as_ref().is_some_and(Control::is_for_anyone);
        let asker = message.replied_to().filter(|_| is_public && !is_for_anyone);
        let press = Press {
            query: query.id.clone(),
            message: MessageRef { chat, id: message.ephemeral_id.unwrap_or(message.id), receiver },
            kind: if message.text.is_none() && message.date > 0 {
                MessageKind::Media
            } else {
                MessageKind::Text
            },
            // A private answer that the group can see is a reply to its command. If that command
            // was deleted, a guide's buttons still mark it as one.
            is_overheard: asker.is_some()
                || (is_public && control.as_ref().is_some_and(Control::is_guide)),
            is_tap: control.as_ref().is_some_and(|it| it.tapped_path().is_some()),
            is_cancel: matches!(control, Some(Control::Game(GameControl::Board { .. }))),
            is_question: control.as_ref().is_some_and(Control::is_guide)
                || matches!(callback, Callback::Command(_)),
        };
        let audience = if receiver.is_some() || press.is_overheard {
            Audience::Caller
        } else {
            Audience::Everyone
        };
        let pressed = self.chats().message(chat, message.id);
        let event = event(update, &query.id);
        let mut incoming =
            self.incoming(event, &query.from, message, Trigger::Press(press), intake).await;
        if asker.and_then(ChatMessage::author).is_some_and(|asker| asker.id != query.from.id) {
            return incoming.responder.tell(|it| say!(it, telegram_not_yours)).await;
        }
        let (id, picks) = match callback {
            Callback::Control(id) => (id, Vec::new()),
            Callback::Pick(id, value) => (id, vec![value]),
            Callback::Submit(id) => (id, self.ticked(message).await),
            Callback::Tick(..) => {
                let mut keyboard = message.reply_markup.clone().unwrap_or_default();
                keyboard::toggle(&mut keyboard, data);
                if !keyboard.inline_keyboard.is_empty() {
                    return incoming.responder.show_ticks(keyboard).await;
                }
                (String::new(), Vec::new())
            }
            Callback::Square(square) => {
                return incoming.responder.tell(|_| Text::words(square)).await;
            }
            Callback::Command(line) => {
                let Some(line) = CommandLine::read(&line, &self.me.username) else { return };
                return self.command(incoming, line, References::default()).await;
            }
        };
        self.serve(incoming, Action::Press { id, picks, message: pressed, audience }).await;
    }

    async fn press_inline(
        &self,
        update: i64,
        query: &CallbackQuery,
        message: &str,
        intake: Intake,
    ) {
        let (from, posted) = (&query.from, chats::inline_message(message));
        let private = TelegramResponder::new(
            self.delivery.clone(),
            (
                Destination { chat: from.id, topic: None },
                ChannelId::of_private_chat(chats::user(from.id)),
            ),
            (from.id, from.language()),
            Trigger::Message { id: 0, secrecy: Secrecy::Harmless },
            intake,
        );
        let sent_at = self.runner.now() - private.received.elapsed();
        let mut responder =
            InlineResponder::new(self.delivery.clone(), query.id.clone(), message.into(), private);
        let data = query.data.as_deref().unwrap_or_default();
        let id = match callback::expand(&self.sender().store, data).await {
            Callback::Square(square) => {
                tokio::spawn(responder.acknowledge(Some(&Text::words(square))));
                return;
            }
            other => other.into_id().unwrap_or_default(),
        };
        let request = Request {
            event: Some(event(update, &query.id)),
            sent_at: Some(sent_at),
            caller: self.people.person(from),
            language: from.language(),
            place: inline::place(posted.channel),
            action: Action::Press {
                id,
                picks: Vec::new(),
                message: posted.message,
                audience: Audience::Everyone,
            },
            inline_message: Some(message.into()),
        };
        self.runner.serve(request, &mut responder).await;
    }

    async fn incoming<'a>(
        &self,
        event: EventId,
        from: &'a User,
        message: &ChatMessage,
        trigger: Trigger,
        intake: Intake,
    ) -> Incoming<'a> {
        let place = Destination { chat: message.chat.id, topic: message.topic() };
        let channel = self.chats().channel(place).await;
        if message.chat.is_group() {
            self.people.remember(place.chat, from);
        }
        let caller = (from.id, from.language());
        let responder = TelegramResponder::new(
            self.delivery.clone(),
            (place, channel),
            caller,
            trigger,
            intake,
        );
        // Telegram dates a message only to the second and a press not at all, so clocks go by when
        // the update arrived.
        let sent_at = self.runner.now() - responder.received.elapsed();
        Incoming { event, sent_at, from, is_from_group: false, responder }
    }

    async fn serve(&self, mut incoming: Incoming<'_>, action: Action) {
        let chat = incoming.responder.place.chat;
        let server = (chat < 0).then(|| self.chats().server(chat));
        let (group, user) = (self.chats().current(chat), incoming.from.id);
        let is_admin = if action.depends_on_rights() || incoming.is_from_group {
            self.is_admin(&mut incoming).await
        } else {
            // The last list serves here, so that an admin who was shown another topic's tournament
            // can follow its buttons.
            self.admins.last_included(group, user)
        };
        if is_admin.is_none() && action.needs_rights() {
            return incoming.responder.tell(|it| say!(it, telegram_admins_unknown)).await;
        }
        if action.forgets_caller() {
            self.people.forget(user);
        }
        let private_replies = !incoming.responder.is_overheard();
        let place = Place {
            channel: incoming.responder.channel,
            server,
            external: None,
            allows_threads: false,
            caller_manages_server: is_admin == Some(true),
            capabilities: Capabilities {
                private_replies,
                inline_queries: self.me.supports_inline_queries,
                ..CAPABILITIES
            },
        };
        let (caller, language) = (self.people.person(incoming.from), incoming.from.language());
        let request = Request {
            inline_message: None,
            event: Some(incoming.event),
            sent_at: Some(incoming.sent_at),
            caller,
            language,
            place,
            action,
        };
        self.runner.serve(request, &mut incoming.responder).await;
    }

    /// The message with the ids of its buttons, if it is one of the bot's.
    async fn own_message(&self, message: Option<&ChatMessage>) -> Option<RepliedTo> {
        let message =
            message.filter(|it| it.from.as_ref().is_some_and(|it| it.id == self.me.id))?;
        let mut controls = Vec::new();
        for key in message.keys() {
            let data = key.callback_data.as_deref().unwrap_or_default();
            controls.extend(callback::expand(&self.sender().store, data).await.into_id());
        }
        Some(RepliedTo { message: self.chats().message(message.chat.id, message.id), controls })
    }

    async fn ticked(&self, message: &ChatMessage) -> Vec<String> {
        let mut values = Vec::new();
        for key in message.keys() {
            if let Some(data) = key.callback_data.as_ref().filter(|_| keyboard::is_ticked(key))
                && let Callback::Tick(_, value) = callback::expand(&self.sender().store, data).await
            {
                values.push(value);
            }
        }
        values
    }

    fn without_mention(&self, text: &str) -> String {
        let is_mention = |word: &str| {
            let name =
                word.trim_end_matches(|sign: char| !sign.is_alphanumeric()).strip_prefix('@');
            name.is_some_and(|name| name.eq_ignore_ascii_case(&self.me.username))
        };
        text.split_inclusive(char::is_whitespace).filter(|word| !is_mention(word)).collect()
    }
}

/// The text or command of a message. A document in a private chat counts as `/analyse`.
fn text_of(message: &ChatMessage) -> Option<&str> {
    if message.document.is_none() {
        return message.text.as_deref();
    }
    let command = message.caption.as_deref().filter(|caption| caption.starts_with('/'));
    command.or(message.chat.is_private().then_some("/analyse"))
}

/// Telegram may use an update's id again, so the event's id includes a checksum of `mark`, which
/// identifies the update's content.
fn event(update: i64, mark: &str) -> EventId {
    let checksum = crc32fast::hash(mark.as_bytes());
    EventId::new(Platform::Telegram, (update as u64) << 32 | u64::from(checksum))
}
