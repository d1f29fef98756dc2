//! What a player, and a server's managers, can choose.

use super::{Person, Refusal, Result, Session, access, moderation, people, refusal::ensure};
use crate::{
    model::{AiStrength, ChannelId, Language, Role, UserId},
    rules::{Colour, RuleSet},
    store::{
        self,
        puzzles::Subscription,
        records::{Preferences, ScheduledJob, ServerRecord},
    },
};

pub(super) const MOST_BLOCKED: usize = 200;
const MOST_BARRED: usize = 1000;
const MOST_CHANNELS: usize = 25;

#[derive(Clone, Copy)]
#[expect(clippy::struct_excessive_bools, reason = "each is a setting of its own")]
pub struct ServerSettings {
    pub rules: RuleSet,
    pub ai_strength: AiStrength,
    /// Whether a game between people gets a thread.
    pub threads: bool,
    pub ai_threads: bool,
    /// Of what everyone reads. None follows whoever starts it.
    pub language: Option<Language>,
    pub only_managers_organise: bool,
    /// Its seeks meet only each other.
    pub keeps_to_members: bool,
}

/// A change to the channels that the bot is kept to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChannelChange {
    AddThis,
    RemoveThis,
    AllowAll,
}

/// Someone to put on a list of blocks or bars, and someone to take off it.
#[derive(Clone, Copy, Default)]
pub struct ListChange {
    pub add: Option<UserId>,
    pub remove: Option<UserId>,
}

impl ListChange {
    fn apply(self, list: &mut Vec<UserId>, most: usize) -> Result<(), Refusal> {
        list.extend(self.add.filter(|user| !list.contains(user)));
        list.retain(|&user| Some(user) != self.remove);
        ensure(list.len() <= most, Refusal::ListIsFull(most))
    }
}

pub fn change_own(
    session: &mut Session,
    preferences: Preferences,
    blocks: ListChange,
) -> Result<()> {
    let mut player = session.enrol()?;
    let is_new_language = player.preferences.language != preferences.language;
    player.preferences = preferences;
    blocks.apply(&mut player.blocked, MOST_BLOCKED)?;
    session.txn.save_player(&player)?;
    if is_new_language {
        let language = preferences.language.or(session.caller.language).or(player.app_language);
        session.language = language.unwrap_or_default();
        // Nobody else plays in a game against the AI, so it can follow the player's language.
        for mut record in access::open_games(session)?.into_iter().filter(|it| it.ai().is_some()) {
            record.venues[Colour::White].language = session.language;
            session.txn.save_game(&record)?;
        }
    }
    session.player = Some(player);
    Ok(())
}

/// Those whom the caller blocks, the newest first.
pub fn blocked(session: &Session) -> store::Result<Vec<Person>> {
    people::named(session.txn, session.player.as_ref().map_or(&[], |player| &player.blocked))
}

/// Those of the caller's server, or the defaults where there is none.
pub fn of_server(session: &Session) -> store::Result<ServerSettings> {
    let ServerRecord {
        rules,
        ai_strength,
        threads,
        ai_threads,
        language,
        only_managers_organise,
        keeps_to_members,
        ..
    } = session.txn.server(session.caller.origin.server)?;
    Ok(ServerSettings {
        rules,
        ai_strength,
        threads,
        ai_threads,
        language,
        only_managers_organise,
        keeps_to_members,
    })
}

pub fn change_server(
    session: &mut Session,
    settings: ServerSettings,
    bars: ListChange,
) -> Result<()> {
    let id = moderation::managed_server(session)?;
    let ServerSettings {
        rules,
        ai_strength,
        threads,
        ai_threads,
        language,
        only_managers_organise,
        keeps_to_members,
    } = settings;
    let old = session.txn.server(Some(id))?;
    let mut server = ServerRecord {
        rules,
        ai_strength,
        threads,
        language,
        keeps_to_members,
        ai_threads,
        only_managers_organise,
        ..old
    };
    bars.apply(&mut server.barred, MOST_BARRED)?;
    session.txn.save_server(id, &server)?;
    if bars.add.is_some() {
        session.txn.wake_tournaments(id)?;
    }
    Ok(())
}

/// Those who are barred from the server that the caller manages, the newest first.
pub fn barred(session: &Session) -> Result<Vec<Person>> {
    let server = session.txn.server(Some(moderation::managed_server(session)?))?;
    Ok(people::named(session.txn, &server.barred)?)
}

/// The organisers' role and the chosen channels of the server that the caller manages.
pub fn role_and_channels(session: &Session) -> Result<(Option<Role>, Vec<ChannelId>)> {
    let server = session.txn.server(Some(moderation::managed_server(session)?))?;
    Ok((server.organisers_role.map(|(number, name)| Role { number, name }), server.channels))
}

pub fn set_organisers_role(session: &mut Session, role: Option<Role>) -> Result<()> {
    let organisers_role = role.map(|role| (role.number, role.name));
    let id = moderation::managed_server(session)?;
    let server = ServerRecord { organisers_role, ..session.txn.server(Some(id))? };
    Ok(session.txn.save_server(id, &server)?)
}

/// A thread stands for the channel that it lies in.
pub fn change_channels(session: &mut Session, change: ChannelChange) -> Result<()> {
    let (id, here) = (moderation::managed_server(session)?, access::main_channel(session));
    let mut server = session.txn.server(Some(id))?;
    let channels = &mut server.channels;
    match change {
        ChannelChange::AddThis => channels.extend((!channels.contains(&here)).then_some(here)),
        ChannelChange::RemoveThis => {
            ensure(!channels.is_empty(), Refusal::NoChosenChannels)?;
            channels.retain(|&channel| channel != here);
            ensure(!channels.is_empty(), Refusal::LastChannel)?;
        }
        ChannelChange::AllowAll => channels.clear(),
    }
    ensure(channels.len() <= MOST_CHANNELS, Refusal::ListIsFull(MOST_CHANNELS))?;
    Ok(session.txn.save_server(id, &server)?)
}

/// Where the server that the caller manages gets the daily puzzle.
pub fn puzzle_channel(session: &Session) -> Result<Option<ChannelId>> {
    Ok(session.txn.subscription(moderation::managed_server(session)?)?.channel)
}

/// Has the daily puzzle posted in the caller's channel, today's at once, or else nowhere.
pub fn post_puzzle_here(session: &mut Session, is_wanted: bool) -> Result<()> {
    let server = moderation::managed_server(session)?;
    let (channel, txn) = (is_wanted.then_some(session.caller.origin.channel), &mut *session.txn);
    let subscription =
        Subscription { channel, language: session.language, ..txn.subscription(server)? };
    txn.save_subscription(server, subscription)?;
    if is_wanted {
        txn.schedule(txn.now(), ScheduledJob::PostPuzzle(server))?;
    }
    Ok(())
}
