//! What a platform can do. Its front end hands this over, so no platform's limit stands in `chat`.

use std::time::Duration;

use super::Row;

#[derive(Clone, Copy, Debug)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Capabilities {
    /// Whether other people read along and talk in a server's channels.
    pub shared_channels: bool,
    /// Whether the reply to a command or a press can be shown to the caller alone.
    pub private_replies: bool,
    /// Whether a command counts as failed unless it gets a reply, and soon.
    pub must_answer_commands: bool,
    /// Whether requests that were answered before a crash can come again after it.
    pub repeats_requests: bool,
    /// Whether the app offers a command's options while it is typed. If not, buttons ask for them.
    pub prompts_for_options: bool,
    /// Whether a menu folds away. If not, each of its choices takes the room of a button.
    pub folds_menus: bool,
    /// Whether a server takes so few messages that live and tournament games are better played in
    /// the players' [private chats](crate::model::ChannelId::of_private_chat).
    pub busy_games_in_private: bool,
    /// Whether people can call the bot into any chat by typing its name there.
    pub inline_queries: bool,
    /// How long a thread can stay idle before it is archived. None if there are no threads.
    pub thread_idle_limit: Option<Duration>,
    pub button_rows: usize,
    pub buttons_per_row: usize,
    /// In bytes.
    pub control_id_length: usize,
    /// How many completions can be offered for a parameter.
    pub suggestions: usize,
    /// In bytes.
    pub attachment_size: usize,
    /// Whether an attached picture is shown in its message, and is not just a file to open.
    pub inline_images: bool,
}

impl Capabilities {
    /// Of a place on this machine, where nobody reads along.
    pub const ALONE: Self = Self {
        shared_channels: false,
        private_replies: true,
        must_answer_commands: true,
        repeats_requests: false,
        prompts_for_options: true,
        folds_menus: true,
        busy_games_in_private: false,
        inline_queries: false,
        thread_idle_limit: None,
        button_rows: 5,
        buttons_per_row: 5,
        control_id_length: 100,
        suggestions: 25,
        attachment_size: usize::MAX,
        inline_images: false,
    };

    /// How many buttons fit a message that keeps some rows for other things.
    pub fn buttons_beside(&self, kept_rows: usize) -> usize {
        self.button_rows.saturating_sub(kept_rows) * self.buttons_per_row
    }

    /// Whether a message holds a button for each square, and some more.
    pub fn fits_keyboard_board(&self) -> bool {
        self.buttons_per_row >= 8 && self.button_rows > 8
    }

    /// Breaks each group of buttons into as few rows as hold it, filled evenly.
    pub fn lay_out(&self, groups: &[Row]) -> Vec<Row> {
        let rows_of = |group: &Row| match group {
            Row::Buttons(buttons) => {
                let rows = buttons.len().div_ceil(self.buttons_per_row).max(1);
                let width = buttons.len().div_ceil(rows).max(1);
                buttons.chunks(width).map(|row| Row::Buttons(row.to_vec())).collect()
            }
            Row::Menu(_) => vec![group.clone()],
        };
        groups.iter().flat_map(rows_of).collect()
    }
}
