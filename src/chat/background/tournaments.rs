//! What `jobs` calls to keep the tournaments going.

use crate::{
    chat::{
        Bot,
        features::tournament::Presenter,
        protocol::{Capabilities, Message},
    },
    model::{ChannelId, GameId, Platform, TournamentId},
    service::tournaments::{
        GamePlacement, TournamentView,
        background::{DuePost, PostKind, WorkLeft},
    },
    store::{self, records::BoardStyle},
    text::say,
};

/// What one step of a tournament has brought about.
pub struct TournamentStep {
    pub dirty_games: Vec<GameId>,
    pub post: Option<TournamentPost>,
    pub work_left: WorkLeft,
}

/// A [`DuePost`] in words.
pub struct TournamentPost {
    pub kind: PostKind,
    pub channel: ChannelId,
    pub message: Message,
    pub nonce: String,
}

impl Bot {
    pub fn step_tournament(
        &self,
        id: TournamentId,
        platform: Platform,
        capabilities: Capabilities,
    ) -> store::Result<TournamentStep> {
        let placement = GamePlacement {
            allows_threads: capabilities.thread_idle_limit.is_some(),
            in_private_chats: capabilities.busy_games_in_private,
        };
        let digest = &|view: &TournamentView| Presenter::public(self, view).card().digest();
        let (work_left, dirty_games) = self.advance_tournament(id, placement)?;
        let post = self.due_post(id, digest)?.map(|DuePost { view, kind, nonce }| {
            let style = capabilities.inline_images.then(BoardStyle::default);
            let message = match kind {
                PostKind::Announcement { about, .. } => {
                    Presenter::public(self, &view).announcement(about, style)
                }
                PostKind::Card { .. } => Presenter::public(self, &view).card(),
            };
            TournamentPost { kind, channel: view.channel, message, nonce }
        });
        if post.is_none() && work_left == WorkLeft::Nothing {
            self.rest_tournament(id, platform, digest)?;
        }
        Ok(TournamentStep { dirty_games, post, work_left })
    }
}

impl Message {
    /// An announcement as its organiser gets it when the tournament's channel would not take it.
    pub fn for_closed_channel(self) -> Self {
        let note = say!(self.language, tournament_channel_is_closed);
        Self { pings: Vec::new(), ..self }.under(note)
    }

    /// A checksum of its text and its controls.
    pub fn digest(&self) -> u32 {
        crc32fast::hash(format!("{:?}{:?}", self.text, self.rows).as_bytes())
    }
}
