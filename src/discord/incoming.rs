//! Makes requests of Discord's events.

use serenity::all::{
    ActionRowComponent, ButtonKind, ChannelId, ChannelType, CommandData, CommandDataOptionValue,
    ComponentInteraction, ComponentInteractionDataKind, GuildId, Interaction, Message,
    MessageFlags, MessageId, MessageType, Permissions, User, UserId,
};

use super::{
    application::THREAD_PERMISSIONS,
    controls::CAPABILITIES,
    interaction::{Occasion, Ticket},
};
use crate::{
    bot::{Account, Action, Audience, Invocation, Person, Place, RepliedTo, Request, Value},
    model::{self, EventId, Language, Platform::Discord, Posted, ServerId},
};

/// An interaction's request, with what it takes to answer it.
pub struct Asked {
    pub request: Request,
    pub ticket: Ticket,
    pub channel: ChannelId,
    pub occasion: Occasion,
    pub may_attach: bool,
}

/// Commands and presses have these fields in common, but no type.
macro_rules! asked {
    ($event:ident, $me:ident, $occasion:expr, $action:expr) => {{
        let allowed = $event.app_permissions.unwrap_or(Permissions::all());
        let member = $event.member.as_ref();
        let kind = $event.channel.as_ref().map(|channel| channel.kind);
        let place = Place {
            channel: channel($event.channel_id),
            server: $event.guild_id.map(server),
            allows_threads: matches!(kind, Some(ChannelType::Text | ChannelType::News))
                && grants(allowed, THREAD_PERMISSIONS),
            caller_manages_server: (member.and_then(|member| member.permissions))
                .is_some_and(|held| grants(held, Permissions::MANAGE_GUILD)),
            capabilities: CAPABILITIES,
        };
        Asked {
            request: Request {
                event: Some(EventId::new(Discord, $event.id.get())),
                caller: person(&$event.user, $me),
                language: Language::from_locale(&$event.locale),
                place,
                action: $action,
            },
            occasion: $occasion,
            channel: $event.channel_id,
            may_attach: place.server.is_none() || grants(allowed, Permissions::ATTACH_FILES),
            ticket: Ticket {
                application_id: $event.application_id,
                interaction_id: $event.id,
                token: $event.token,
            },
        }
    }};
}

/// `me` is the bot's own account.
pub fn interaction(interaction: Interaction, me: UserId) -> Option<Asked> {
    Some(match interaction {
        Interaction::Command(event) => {
            asked!(event, me, Occasion::Command, Action::Command(invocation(&event.data, me)))
        }
        Interaction::Autocomplete(event) => {
            let parameter = event.data.autocomplete()?.name.to_owned();
            let action = Action::Suggest { invocation: invocation(&event.data, me), parameter };
            asked!(event, me, Occasion::Typing, action)
        }
        Interaction::Component(event) => {
            asked!(event, me, Occasion::Press(event.message.id), press(&event))
        }
        _ => return None,
    })
}

/// The request in a message that a person has addressed to the bot.
pub fn message(message: &Message, me: UserId) -> Option<Request> {
    let by_a_person = !message.author.bot && !message.author.system && message.webhook_id.is_none();
    let written = matches!(message.kind, MessageType::Regular | MessageType::InlineReply);
    let addressed = message.guild_id.is_none() || message.mentions.iter().any(|user| user.id == me);
    if !(by_a_person && written && addressed) {
        return None;
    }
    let text = message.content.replace(&format!("<@{me}>"), " ").replace(&format!("<@!{me}>"), " ");
    let replied_to =
        (message.referenced_message.as_ref()).filter(|earlier| earlier.author.id == me).map(
            |earlier| RepliedTo { message: message_id(earlier.id), controls: control_ids(earlier) },
        );
    Some(Request {
        event: Some(EventId::new(Discord, message.id.get())),
        caller: person(&message.author, me),
        language: None,
        place: Place {
            channel: channel(message.channel_id),
            server: message.guild_id.map(server),
            // A message tells nothing of permissions, and a move needs neither of these.
            allows_threads: false,
            caller_manages_server: false,
            capabilities: CAPABILITIES,
        },
        action: Action::Say { text: text.trim().to_owned(), replied_to },
    })
}

fn invocation(data: &CommandData, me: UserId) -> Invocation {
    let values = data.options.iter().filter_map(|option| {
        let value = match &option.value {
            CommandDataOptionValue::String(text)
            | CommandDataOptionValue::Autocomplete { value: text, .. } => Value::Text(text.clone()),
            CommandDataOptionValue::Integer(number) => Value::Integer(*number),
            CommandDataOptionValue::Boolean(yes) => Value::Boolean(*yes),
            CommandDataOptionValue::User(id) => {
                Value::Person(person(data.resolved.users.get(id)?, me))
            }
            _ => return None,
        };
        Some((option.name.clone(), value))
    });
    Invocation { name: data.name.clone(), values: values.collect() }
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
        message: message_id(event.message.id),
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

/// A player has one name on all servers, so it is the account's and never a server's nickname.
fn person(user: &User, me: UserId) -> Person {
    let account = match user {
        _ if user.id == me => Account::Dama,
        _ if user.bot => Account::OtherBot,
        _ => Account::Human,
    };
    let name = user.global_name.as_ref().unwrap_or(&user.name).to_owned();
    Person { id: model::UserId::new(Discord, user.id.get()), name, account }
}

fn grants(held: Permissions, needed: Permissions) -> bool {
    held.administrator() || held.contains(needed)
}

pub fn channel(id: ChannelId) -> model::ChannelId {
    model::ChannelId::new(Discord, id.get())
}

pub fn server(id: GuildId) -> ServerId {
    ServerId::new(Discord, id.get())
}

fn message_id(id: MessageId) -> model::MessageId {
    model::MessageId::new(Discord, id.get())
}

pub fn posted(channel_id: ChannelId, message: MessageId) -> Posted {
    Posted { channel: channel(channel_id), message: message_id(message) }
}
