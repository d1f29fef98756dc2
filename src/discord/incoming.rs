//! Turns Discord's events into requests.

use std::{borrow::Borrow, time::Instant};

use serenity::all::{
    ActionRowComponent, ButtonKind, ChannelId, ChannelType, CommandData, CommandDataOption,
    CommandDataOptionValue, ComponentInteraction, ComponentInteractionDataKind, GuildId,
    Interaction, Member, Message, MessageFlags, MessageType, PartialChannel, Permissions, User,
    UserId,
};

use super::{
    application::THREAD_PERMISSIONS, components::CAPABILITIES, delivery::Ability, external, ids,
    markdown::BARE_SUBCOMMAND, responders::InteractionKind, servers::Servers,
    webhook::InteractionToken,
};
use crate::{
    chat::{
        Account, Action, Audience, Capabilities, Content, Invocation, Person, Place, RepliedTo,
        Request, Upload, Value,
    },
    model::{self, EventId, External, Language, Platform::Discord, Role, Timestamp},
};

/// An interaction's request, with what it takes to answer it.
pub struct IncomingInteraction {
    pub request: Request,
    pub token: InteractionToken,
    pub channel: ChannelId,
    pub kind: InteractionKind,
    /// What the bot may do in the channel.
    pub abilities: [(Ability, bool); 3],
    /// Whether `allowed_servers` lets the bot play there.
    pub is_allowed: bool,
}

/// Where an interaction was made.
struct Origin<'a> {
    server: Option<GuildId>,
    channel_id: ChannelId,
    channel: Option<&'a PartialChannel>,
    member: Option<&'a Member>,
    /// The bot's permissions in the channel.
    permissions: Permissions,
    /// An install without the `bot` scope brings commands, and no bot that could post.
    has_bot: bool,
    external: Option<External>,
    upload_limit: u32,
}

/// Reads the fields that commands and presses share. It is a macro, as they have no type in common.
macro_rules! incoming {
    ($reader:ident, $event:ident, $kind:expr, $action:expr) => {{
        let origin = Origin {
            server: $event.guild_id,
            channel_id: $event.channel_id,
            channel: $event.channel.as_ref(),
            member: $event.member.as_ref().map(Borrow::borrow),
            permissions: $event.app_permissions.unwrap_or(Permissions::all()),
            has_bot: $event.guild_id.is_none_or(|server| $reader.servers.contains(server)),
            external: external::kind_of_place(
                &$event.authorizing_integration_owners,
                $event.context,
                $event.member.as_ref().and_then(|member| member.permissions),
            ),
            upload_limit: $event.attachment_size_limit,
        };
        origin.teach($reader.servers);
        let nickname = origin.member.and_then(|member| member.nick.as_deref());
        IncomingInteraction {
            abilities: origin.abilities(),
            is_allowed: origin.is_allowed($reader.servers),
            request: Request {
                inline_message: None,
                event: Some(EventId::new(Discord, $event.id.get())),
                sent_at: Some($reader.sent_at),
                caller: $reader.person(&$event.user, nickname),
                language: Language::from_locale(&$event.locale),
                place: origin.place(),
                action: $action,
            },
            kind: $kind,
            channel: $event.channel_id,
            token: InteractionToken {
                application_id: $event.application_id,
                interaction_id: $event.id,
                secret: $event.token,
                received: Instant::now(),
                follow_ups_left: origin.external.map_or(u32::MAX, |_| external::FOLLOW_UPS).into(),
            },
        }
    }};
}

pub struct EventReader<'a> {
    /// The bot's own account.
    pub me: UserId,
    pub servers: &'a Servers,
    pub sent_at: Timestamp,
}

impl EventReader<'_> {
    pub fn interaction(&self, interaction: Interaction) -> Option<IncomingInteraction> {
        Some(match interaction {
            Interaction::Command(event) => {
                let action = Action::Command(self.invocation(&event.data));
                incoming!(self, event, InteractionKind::Command, action)
            }
            Interaction::Autocomplete(event) => {
                let parameter = event.data.autocomplete()?.name.to_owned();
                let action =
                    Action::Suggest { invocation: self.invocation(&event.data), parameter };
                incoming!(self, event, InteractionKind::Autocomplete, action)
            }
            Interaction::Component(event) => {
                incoming!(self, event, InteractionKind::Press(event.message.id), press(&event))
            }
            _ => return None,
        })
    }

    /// The request in a message that a person has addressed to the bot.
    pub fn message(&self, message: &Message) -> Option<Request> {
        let (me, author) = (self.me, &message.author);
        let by_a_person = !author.bot && !author.system && message.webhook_id.is_none();
        let is_written = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
        let replied_to =
            message.referenced_message.as_ref().filter(|earlier| earlier.author.id == me);
        let role = message.guild_id.and_then(|server| self.servers.bot_role(server, me));
        let role = role.filter(|role| message.mention_roles.contains(role));
        // Discord passes on the text only of a private message or a mention. A reply to an
        // interaction's response, a reply without a ping and a mention of the bot's role come empty.
        let is_direct =
            message.guild_id.is_none() || message.mentions.iter().any(|user| user.id == me);
        if !(by_a_person && is_written && (is_direct || replied_to.is_some() || role.is_some())) {
            return None;
        }
        let mentions = [format!("<@{me}>"), format!("<@!{me}>")];
        let mentions = mentions.into_iter().chain(role.map(|role| format!("<@&{role}>")));
        let text =
            mentions.fold(message.content.clone(), |text, mention| text.replace(&mention, " "));
        let nickname = message.member.as_ref().and_then(|member| member.nick.as_deref());
        Some(Request {
            inline_message: None,
            event: Some(EventId::new(Discord, message.id.get())),
            sent_at: Some(self.sent_at),
            caller: self.person(author, nickname),
            language: None,
            place: Place {
                channel: ids::channel(message.channel_id),
                server: message.guild_id.map(ids::server),
                external: None,
                capabilities: CAPABILITIES,
                // A message does not carry permissions, and a typed move needs neither of these two.
                allows_threads: false,
                caller_manages_server: false,
            },
            action: Action::Say {
                text: text.trim().to_owned(),
                is_text_withheld: !is_direct && message.content.is_empty(),
                replied_to: replied_to.map(|earlier| RepliedTo {
                    message: ids::message(earlier.id),
                    controls: control_ids(earlier),
                }),
            },
        })
    }

    fn invocation(&self, data: &CommandData) -> Invocation {
        let (name, options) = name_and_options(data);
        let values = options.iter().filter_map(|option| {
            let value = match &option.value {
                CommandDataOptionValue::String(text)
                | CommandDataOptionValue::Autocomplete { value: text, .. } => {
                    Value::Text(text.clone())
                }
                CommandDataOptionValue::Integer(number) => Value::Integer(*number),
                CommandDataOptionValue::Boolean(yes) => Value::Boolean(*yes),
                CommandDataOptionValue::User(id) => {
                    let nickname =
                        data.resolved.members.get(id).and_then(|member| member.nick.as_deref());
                    Value::Person(self.person(data.resolved.users.get(id)?, nickname))
                }
                CommandDataOptionValue::Role(id) => Value::Role(Role {
                    number: id.get(),
                    name: data.resolved.roles.get(id)?.name.clone(),
                }),
                CommandDataOptionValue::Attachment(id) => {
                    let file = data.resolved.attachments.get(id)?;
                    let content =
                        Content::Remote { source: file.url.clone(), size: file.size.into() };
                    Value::File(Upload { name: file.filename.clone(), content })
                }
                _ => return None,
            };
            Some((option.name.clone(), value))
        });
        Invocation { name, values: values.collect() }
    }

    /// The name is the one that Discord shows: the nickname, else the global name, else the user name.
    fn person(&self, user: &User, nickname: Option<&str>) -> Person {
        let account = match user {
            _ if user.id == self.me => Account::Dama,
            _ if user.bot => Account::OtherBot,
            _ => Account::Human,
        };
        let name = nickname.or(user.global_name.as_deref()).unwrap_or(&user.name).to_owned();
        Person { id: model::UserId::new(Discord, user.id.get()), name, account }
    }
}

impl Origin<'_> {
    /// The server whose settings, bars and ratings apply. One that has not added the bot has none.
    fn own_server(&self) -> Option<GuildId> {
        self.server.filter(|_| self.external.is_none() || self.has_bot)
    }

    /// Anyone can bring the bot to a conversation by their own install, so a private bot refuses that.
    fn is_allowed(&self, servers: &Servers) -> bool {
        match self.server {
            Some(server) => servers.allows(server.get()),
            None => self.external.is_none() || servers.allows_all(),
        }
    }

    /// Passes on what only an interaction tells of its channel and its member.
    fn teach(&self, servers: &Servers) {
        let Some(server) = self.own_server().filter(|it| servers.allows(it.get())) else { return };
        self.channel.inspect(|channel| servers.channels.note_used(server, channel));
        self.member.inspect(|member| servers.channels.note_member(server, member));
    }

    fn grants(&self, needed: Permissions) -> bool {
        self.server.is_none() || includes(self.permissions, needed)
    }

    fn kind(&self) -> Option<ChannelType> {
        self.channel.map(|channel| channel.kind)
    }

    fn abilities(&self) -> [(Ability, bool); 3] {
        let send = match self.kind() {
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => Permissions::SEND_MESSAGES_IN_THREADS,
            _ => Permissions::SEND_MESSAGES,
        };
        [
            (Ability::Post, self.has_bot && self.grants(Permissions::VIEW_CHANNEL | send)),
            (Ability::Attach, self.grants(Permissions::ATTACH_FILES)),
            (Ability::Reply, self.grants(Permissions::READ_MESSAGE_HISTORY)),
        ]
    }

    fn place(&self) -> Place {
        Place {
            channel: ids::channel(self.channel_id),
            server: self.own_server().map(ids::server),
            external: self.external,
            capabilities: Capabilities {
                attachment_size: self.upload_limit as usize,
                ..CAPABILITIES
            },
            allows_threads: self.has_bot
                && self.external.is_none()
                && matches!(self.kind(), Some(ChannelType::Text | ChannelType::News))
                && self.grants(THREAD_PERMISSIONS),
            caller_manages_server: (self.member.and_then(|member| member.permissions))
                .is_some_and(|held| includes(held, Permissions::MANAGE_GUILD)),
        }
    }
}

/// A subcommand comes as its command's only option, with its own options inside.
fn name_and_options(data: &CommandData) -> (String, &[CommandDataOption]) {
    match &data.options[..] {
        [CommandDataOption { name, value: CommandDataOptionValue::SubCommand(options), .. }] => {
            let is_bare = name == BARE_SUBCOMMAND;
            (if is_bare { data.name.clone() } else { format!("{} {name}", data.name) }, options)
        }
        options => (data.name.clone(), options),
    }
}

fn includes(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}

fn press(event: &ComponentInteraction) -> Action {
    let picks = match &event.data.kind {
        ComponentInteractionDataKind::StringSelect { values } => values.clone(),
        _ => Vec::new(),
    };
    let private = event.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    Action::Press {
        id: event.data.custom_id.clone(),
        picks,
        message: ids::message(event.message.id),
        audience: if private { Audience::Caller } else { Audience::Everyone },
    }
}

fn control_ids(message: &Message) -> Vec<String> {
    let controls = message.components.iter().flat_map(|row| &row.components);
    let ids = controls.filter_map(|control| match control {
        ActionRowComponent::Button(button) => match &button.data {
            ButtonKind::NonLink { custom_id, .. } => Some(custom_id.clone()),
            _ => None,
        },
        ActionRowComponent::SelectMenu(menu) => menu.custom_id.clone(),
        _ => None,
    });
    ids.collect()
}
