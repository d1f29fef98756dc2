//! What is done about each update.

use std::{collections::HashSet, sync::Arc, time::Duration};

use serde_json::{Value, json};

use super::{
    admins::Admins,
    callback::{self, Callback},
    chats::{self, Chats, Destination},
    commands::{self, Around, Line},
    delivery::{CAPABILITIES, TelegramDelivery},
    flood::Cost,
    held::{self, Held},
    keyboard,
    responder::{Discretion, Press, Slip, TelegramResponder, Trigger},
    sender::{Envelope, Handle, Sender, Shape, Urgency},
    wire::{self, CallbackQuery, Me, MembershipChange, Update, User},
};
use crate::{
    bot::{
        Account, Action, Audience, Capabilities, Content, Control, Invocation, Message, Person,
        Place, RepliedTo, Request, Upload,
    },
    front_end::{Cache, command},
    jobs::Runner,
    model::{EventId, Language, Platform, Timestamp},
    text::{Span, Text, say},
};

/// A supergroup may be heard of a moment before its migration is.
const BEFORE_LEAVING: Duration = Duration::from_secs(1);
const USERNAMES_STAY: Duration = Duration::from_hours(24);

pub struct Handler {
    delivery: Arc<TelegramDelivery>,
    runner: Runner,
    me: Me,
    /// If there are none, all are.
    allowed_groups: HashSet<i64>,
    /// The members who have lately spoken to the bot, by group and `@name` in lower case.
    usernames: Cache<(i64, String), Person>,
    admins: Admins,
    held: Held,
}

/// A request but for its action, and the way to answer it.
struct Draft<'a> {
    event: EventId,
    sent_at: Timestamp,
    from: &'a User,
    /// It was sent in the group's own name, which only its admins can do.
    is_from_group: bool,
    responder: TelegramResponder,
}

impl Handler {
    pub fn new(
        delivery: Arc<TelegramDelivery>,
        runner: Runner,
        me: Me,
        allowed_groups: HashSet<i64>,
    ) -> Self {
        let (usernames, admins, held) = (Cache::new(USERNAMES_STAY), Admins::new(), Held::new());
        Self { delivery, runner, me, allowed_groups, usernames, admins, held }
    }

    fn sender(&self) -> &Sender {
        &self.delivery.sender
    }

    fn chats(&self) -> &Chats {
        &self.sender().chats
    }

    /// Whatever the update changes is on disk by the time that `slip` is given up.
    pub async fn handle(&self, update: Update, slip: Slip) {
        if let Some(change) = &update.my_chat_member {
            return self.membership(change, slip).await;
        }
        let query = update.callback_query.as_ref();
        let Some(message) = update.message.as_ref().or(query.and_then(|it| it.message.as_ref()))
        else {
            return;
        };
        match query {
            _ if !message.chat.is_private() && !message.chat.is_group() => {}
            _ if message.chat.is_group() && !self.allows(message.chat.id) => {
                drop(slip);
                self.leave(message.chat.id).await;
            }
            Some(query) => self.press(update.id, query, message, slip).await,
            None => self.message(update.id, message, slip).await,
        }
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

    async fn membership(&self, change: &MembershipChange, slip: Slip) {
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
            drop(slip);
            return self.leave(chat).await;
        }
        self.runner.joined(server).await;
        if !change.old_chat_member.is_present() {
            tracing::info!(group = chat, "The bot was added to a group");
            self.chats().rejoin(server).await;
            drop(slip);
            self.greet(chat, language_of(&change.from).unwrap_or_default()).await;
        }
    }

    async fn greet(&self, chat: i64, language: Language) {
        let link = Text::from(Span::Url(self.me.link()));
        let greeting = Message::new(language, say!(language, telegram_greeting, link));
        let (to, extra) = (Destination { chat, topic: None }, Value::Null);
        let envelope =
            Envelope { to, cost: Cost::Aside, urgency: Urgency::Notice, receiver: None, extra };
        if let Err(error) = self.sender().post(&envelope, &greeting).await {
            tracing::debug!(%error, "A group was not greeted");
        }
    }

    async fn message(&self, update: i64, message: &wire::Message, slip: Slip) {
        let (Some(text), Some(from)) = (text_of(message), &message.from) else { return };
        let is_anonymous = message.author().is_none();
        let is_group = message.chat.is_group();
        if (from.is_bot && !is_anonymous) || (is_group && message.forward_origin.is_some()) {
            return;
        }
        let replied_to = self.own_message(message.replied_to()).await;
        let (line, said) = (Line::read(text, &self.me.username), self.without_mention(text));
        let is_for_bot = match &line {
            Some(line) => !is_group || line.is_addressed || line.is_known(),
            None if text.starts_with('/') => false,
            None => !is_group || replied_to.is_some() || said != text,
        };
        if !is_for_bot || (is_anonymous && line.is_none()) {
            return;
        }
        let trigger = match message.ephemeral_id {
            Some(id) => Trigger::Whisper(id),
            None if line.as_ref().is_some_and(|line| line.name != "move") => {
                Trigger::Message { id: message.id, discretion: Discretion::Harmless }
            }
            None => Trigger::Message { id: message.id, discretion: Discretion::Refusal },
        };
        let mark = format!("{}.{}.{}", message.chat.id, message.id, message.date);
        let mut draft = self.draft(event(update, &mark), from, message, trigger, slip).await;
        draft.is_from_group =
            message.sender_chat.as_ref().is_some_and(|it| it.id == message.chat.id);
        let Some(line) = line else {
            let text = said.trim().to_owned();
            return self
                .serve(draft, Action::Say { text, is_text_withheld: false, replied_to })
                .await;
        };
        let is_for_managers = command::find(&line.name).is_some_and(|it| it.for_managers);
        let answers_nobody = message.replied_to().is_some_and(|it| it.sender_chat.is_some());
        let around = self.around(message, &line, replied_to.as_ref());
        if is_anonymous && !(is_for_managers && draft.is_from_group) {
            let words = say!(draft.responder.language, telegram_anonymous);
            let ticket = self.held.keep(message.chat.id, draft.event, line, around);
            draft.responder.refer(words, &ticket, None).await;
        } else if answers_nobody && line.name == "play" && line.rest.is_empty() {
            let words = say!(self.language(&mut draft).await, telegram_anonymous_opponent);
            draft.responder.tell(words).await;
        } else {
            self.command(draft, line, around).await;
        }
    }

    async fn command(&self, mut draft: Draft<'_>, mut line: Line, mut around: Around) {
        let (chat, user) = (draft.responder.place.chat, draft.from.id);
        if held::is_ticket(&line.name) {
            let take = |sender| self.held.take(sender, &line.name);
            let Some(held) = take(user).or_else(|| take(chat)) else {
                let words = say!(self.language(&mut draft).await, telegram_send_again);
                return draft.responder.tell(words).await;
            };
            (line, around) = held;
        }
        if line.name == commands::PRIVACY {
            let language = self.language(&mut draft).await;
            let policy = self.sender().store.bot().privacy_policy(Platform::Telegram);
            let policy =
                policy.map(|url| say!(language, help_privacy, link = Text::from(Span::Url(url))));
            let text = Text::lines([say!(language, telegram_privacy)].into_iter().chain(policy));
            return draft.responder.tell(text).await;
        }
        let read = match line.invocation(draft.responder.language, &around) {
            // The language that the player has chosen is worth a look into the store only now.
            Err(_) => line.invocation(self.language(&mut draft).await, &around),
            read => read,
        };
        let invocation: Invocation = match read {
            Ok(invocation) => invocation,
            Err(reason) => return draft.responder.tell(reason).await,
        };
        if let Trigger::Message { discretion, .. } = &mut draft.responder.trigger
            && chat < 0
            && !invocation.may_be_overheard()
        {
            let works_in_private = command::find(&line.name).is_some_and(|it| !it.for_managers);
            let url = |name: &str| {
                works_in_private.then(|| self.me.start_link() + &commands::start_parameter(name))
            };
            // With options it may change something, so it runs only once its answer can be shown.
            if !invocation.values.is_empty() {
                let sender = if draft.is_from_group { chat } else { user };
                let ticket = self.held.keep(sender, draft.event, line, around);
                let words = say!(self.language(&mut draft).await, telegram_tap_to_run);
                return draft.responder.refer(words, &ticket, url(&ticket)).await;
            }
            *discretion = Discretion::Secret { link: url(&line.name), name: line.name };
        }
        self.serve(draft, Action::Command(invocation)).await;
    }

    async fn press(&self, update: i64, query: &CallbackQuery, message: &wire::Message, slip: Slip) {
        let data = query.data.as_deref().unwrap_or_default();
        let callback = callback::expand(&self.sender().store, data).await;
        let control = callback.clone().into_id().and_then(|id| Control::read(&id));
        let (chat, receiver) = (message.chat.id, message.ephemeral_id.map(|_| query.from.id));
        let is_public = message.chat.is_group() && receiver.is_none();
        let is_for_anyone = control.as_ref().is_some_and(Control::is_for_anyone);
        let asker = message.replied_to().filter(|_| is_public && !is_for_anyone);
        let press = Press {
            query: query.id.clone(),
            message: Handle { chat, id: message.ephemeral_id.unwrap_or(message.id), receiver },
            shape: if message.text.is_none() && message.date > 0 {
                Shape::Media
            } else {
                Shape::Text
            },
            // Where the command has been deleted, a guide's buttons still tell.
            is_overheard: asker.is_some()
                || (is_public && control.as_ref().is_some_and(Control::is_guide)),
            is_tap: control.as_ref().is_some_and(|it| it.tapped_path().is_some()),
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
        let mut draft = self.draft(event, &query.from, message, Trigger::Press(press), slip).await;
        if asker.and_then(wire::Message::author).is_some_and(|asker| asker.id != query.from.id) {
            let words = say!(self.language(&mut draft).await, telegram_not_yours);
            return draft.responder.tell(words).await;
        }
        let (id, picks) = match callback {
            Callback::Control(id) => (id, Vec::new()),
            Callback::Pick(id, value) => (id, vec![value]),
            Callback::Submit(id) => (id, self.ticked(message).await),
            Callback::Tick(..) => {
                let mut keyboard = message.reply_markup.clone().unwrap_or_default();
                keyboard::toggle(&mut keyboard, data);
                if !keyboard.inline_keyboard.is_empty() {
                    return draft.responder.show_ticks(keyboard).await;
                }
                (String::new(), Vec::new())
            }
            Callback::Square(square) => return draft.responder.tell(Text::words(square)).await,
            Callback::Command(line) => {
                let Some(line) = Line::read(&line, &self.me.username) else { return };
                return self.command(draft, line, Around::default()).await;
            }
        };
        self.serve(draft, Action::Press { id, picks, message: pressed, audience }).await;
    }

    async fn draft<'a>(
        &self,
        event: EventId,
        from: &'a User,
        message: &wire::Message,
        trigger: Trigger,
        slip: Slip,
    ) -> Draft<'a> {
        let place = Destination { chat: message.chat.id, topic: message.topic() };
        let channel = self.chats().channel(place).await;
        if let Some(name) = from.username.as_ref().filter(|_| message.chat.is_group()) {
            self.usernames
                .insert((place.chat, format!("@{name}").to_lowercase()), self.person(from));
        }
        let caller = (from.id, language_of(from).unwrap_or_default());
        let responder =
            TelegramResponder::new(self.delivery.clone(), (place, channel), caller, trigger, slip);
        // Telegram dates a message only to the second and a press not at all, so arrival counts.
        let sent_at = self.runner.now() - responder.received.elapsed();
        Draft { event, sent_at, from, is_from_group: false, responder }
    }

    async fn serve(&self, mut draft: Draft<'_>, action: Action) {
        let chat = draft.responder.place.chat;
        let server = (chat < 0).then(|| self.chats().server(chat));
        let (group, user) = (self.chats().current(chat), draft.from.id);
        let is_admin = match server {
            None => Some(false),
            Some(_) if draft.is_from_group => Some(true),
            Some(_) if action.depends_on_rights() => {
                self.admins.include(&self.sender().api, group, user).await
            }
            // An admin who was shown another topic's tournament can still follow its buttons.
            Some(_) => self.admins.last_included(group, user),
        };
        if is_admin.is_none() && action.needs_rights() {
            let words = say!(self.language(&mut draft).await, telegram_admins_unknown);
            return draft.responder.tell(words).await;
        }
        let private_replies =
            server.is_none() || !matches!(draft.responder.trigger, Trigger::Message { .. });
        let place = Place {
            channel: draft.responder.channel,
            server,
            allows_threads: false,
            caller_manages_server: is_admin == Some(true),
            capabilities: Capabilities { private_replies, ..CAPABILITIES },
        };
        let (caller, language) = (self.person(draft.from), language_of(draft.from));
        let request = Request {
            event: Some(draft.event),
            sent_at: Some(draft.sent_at),
            caller,
            language,
            place,
            action,
        };
        self.runner.serve(request, &mut draft.responder).await;
    }

    /// The language that the bot would answer in, for the front end's own words.
    async fn language(&self, draft: &mut Draft<'_>) -> Language {
        let (user, of_app) = (chats::user(draft.from.id), language_of(draft.from));
        let known = self.sender().store.call_or_log(move |bot| bot.language_of(user, of_app)).await;
        draft.responder.language = known.or(of_app).unwrap_or_default();
        draft.responder.language
    }

    fn person(&self, user: &User) -> Person {
        let account = match user {
            _ if user.id == self.me.id => Account::Dama,
            _ if user.is_bot => Account::OtherBot,
            _ => Account::Human,
        };
        let name = format!("{} {}", user.first_name, user.last_name.as_deref().unwrap_or_default());
        Person { id: chats::user(user.id), name: name.trim().to_owned(), account }
    }

    /// A message of the bot's, with the ids of its buttons.
    async fn own_message(&self, message: Option<&wire::Message>) -> Option<RepliedTo> {
        let message =
            message.filter(|it| it.from.as_ref().is_some_and(|it| it.id == self.me.id))?;
        let mut controls = Vec::new();
        for key in message.keys() {
            let data = key.callback_data.as_deref().unwrap_or_default();
            controls.extend(callback::expand(&self.sender().store, data).await.into_id());
        }
        Some(RepliedTo { message: self.chats().message(message.chat.id, message.id), controls })
    }

    async fn ticked(&self, message: &wire::Message) -> Vec<String> {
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

    fn around(&self, message: &wire::Message, line: &Line, board: Option<&RepliedTo>) -> Around {
        let units: Vec<_> = message.text.as_deref().unwrap_or_default().encode_utf16().collect();
        let picked = message.entities.iter().filter_map(|entity| {
            let words = units.get(entity.offset..)?.get(..entity.length)?;
            Some((String::from_utf16_lossy(words), self.person(entity.user.as_ref()?)))
        });
        let author = message.replied_to().and_then(wire::Message::author);
        let author = author.filter(|it| it.id != self.me.id && message.chat.is_group());
        let named = line.rest.split([' ', ':', '=']).filter_map(|word| {
            let (name, id) = (word.to_lowercase(), word.parse::<i64>().ok().filter(|&id| id > 0));
            let is = |username: &str| name.strip_prefix('@') == Some(&username.to_lowercase());
            let person = if is(&self.me.username) {
                Person { id: chats::user(self.me.id), name: word.into(), account: Account::Dama }
            } else if let Some(author) = author.filter(|it| it.username.as_deref().is_some_and(is))
            {
                self.person(author)
            } else if let Some(id) = id.filter(|_| line.name != "play") {
                // Lists show someone who is not stored by their number, and so they can be named.
                Person { id: chats::user(id), name: word.into(), account: Account::Human }
            } else {
                self.usernames.get(&(message.chat.id, name))?
            };
            Some((word.to_owned(), person))
        });
        let document =
            message.document.as_ref().or_else(|| message.replied_to()?.document.as_ref());
        Around {
            file: document.map(|it| Upload {
                name: it.name.clone().unwrap_or_default(),
                content: Content::Remote { source: it.id.clone(), size: it.size.unwrap_or(0) },
            }),
            mentioned: picked.chain(named).collect(),
            replied_to: author.map(|author| self.person(author)),
            game: board.and_then(|board| Control::all_of(board).find_map(|control| control.game())),
        }
    }
}

/// A document that is sent to the bot alone is one to be analysed.
fn text_of(message: &wire::Message) -> Option<&str> {
    if message.document.is_none() {
        return message.text.as_deref();
    }
    let command = message.caption.as_deref().filter(|caption| caption.starts_with('/'));
    command.or(message.chat.is_private().then_some("/analyse"))
}

fn language_of(user: &User) -> Option<Language> {
    Language::from_locale(user.language_code.as_ref()?)
}

/// Telegram may use an update's id again, so a `mark` of its content goes with it.
fn event(update: i64, mark: &str) -> EventId {
    let checksum = crc32fast::hash(mark.as_bytes());
    EventId::new(Platform::Telegram, (update as u64) << 32 | u64::from(checksum))
}
