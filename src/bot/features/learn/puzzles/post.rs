//! The daily puzzle's post on a server, and when it is owed.

use std::cmp::Reverse;

use super::{daily, view};
use crate::{
    bot::{
        controls::PuzzleControl,
        protocol::{Button, Message, Style},
        ui::picture,
    },
    model::{ChannelId, Language, ServerId, Timestamp},
    render::Scene,
    store::{
        self, Txn,
        puzzles::Subscription,
        records::{BoardStyle, ScheduledJob},
    },
    text::{Text, say},
};

const STREAKS_SHOWN: usize = 5;

/// The day's post with its channel and nonce, if the server is still owed it.
pub fn daily_post(
    txn: &mut Txn,
    server: ServerId,
) -> store::Result<Option<(ChannelId, Message, String)>> {
    let (subscription, today) = (txn.subscription(server)?, txn.now().days());
    let owed = subscription.channel.filter(|&it| subscription.posted != Some((today, it)));
    let Some(channel) = owed else { return Ok(None) };
    // Midnight may pass while the post is on its way, and the new day's must not be taken as made.
    txn.save_subscription(
        server,
        Subscription { sending: Some((today, channel)), ..subscription },
    )?;
    if txn.purge_time(Some(server))?.is_some() {
        return Ok(None);
    }
    let nonce = format!("p{today:x}.{:x}", channel.number);
    Ok(message(txn, server, today)?.map(|message| (channel, message, nonce)))
}

/// The channel is gone or closed to the bot, so the posts stop, which `/admin` then shows.
pub fn stop_daily_posts(txn: &mut Txn, server: ServerId) -> store::Result<()> {
    let subscription = txn.subscription(server)?;
    txn.save_subscription(server, Subscription { channel: None, sending: None, ..subscription })
}

/// Notes that the day's post is settled, and schedules the next.
pub fn note_daily_post(txn: &mut Txn, server: ServerId) -> store::Result<()> {
    let mut subscription = txn.subscription(server)?;
    if let Some(sent) = subscription.sending.take() {
        subscription.posted = Some(sent);
        txn.save_subscription(server, subscription)?;
    }
    let Some((day, _)) = subscription.posted.filter(|_| subscription.channel.is_some()) else {
        return Ok(());
    };
    txn.schedule(start_of(day + 1), ScheduledJob::PostPuzzle(server))
}

/// The position and who has solved it, with nothing of the solution.
pub fn message(txn: &mut Txn, server: ServerId, day: u64) -> store::Result<Option<Message>> {
    let Some((daily, puzzle)) = daily::of(txn, day)? else { return Ok(None) };
    let language = txn.server_language(Some(server))?.unwrap_or(txn.subscription(server)?.language);
    let date = Text::words(start_of(day).to_utc().strftime("%F"));
    let yesterday = daily::record(txn, day.saturating_sub(1))?.filter(|it| it.solvers > 0);
    let text = Text::lines([
        say!(language, puzzle_post_title, date),
        view::task(language, puzzle),
        daily::tally(language, daily),
        yesterday
            .map(|it| say!(language, puzzle_yesterday, solvers = it.solvers))
            .unwrap_or_default(),
        streaks(txn, server, language)?,
    ]);
    let scene = Scene::new(*puzzle.line.start()).seen_by(puzzle.solver());
    let solve =
        Button::new(PuzzleControl::Daily { day: Some(day) }, say!(language, puzzle_button_solve));
    let count = Button::new(PuzzleControl::Count { day }, say!(language, puzzle_button_count));
    let message = Message::new(language, text).with_picture(picture::of(
        scene,
        language,
        BoardStyle::default(),
    ));
    Ok(Some(message.with_buttons([solve.styled(Style::Primary), count])))
}

/// The longest streaks that are running among those who solve on this server.
fn streaks(txn: &Txn, server: ServerId, language: Language) -> store::Result<Text> {
    let (mut streaks, today) = (txn.streaks_on(server)?, txn.now().days());
    streaks.retain(|(_, streak)| streak.on(today) > 0);
    streaks.sort_by_key(|(_, streak)| Reverse(streak.days));
    let mut entries = Vec::new();
    for (player, streak) in streaks.into_iter().take(STREAKS_SHOWN) {
        entries.extend(txn.player(player)?.map(|player| {
            Text::quoted(player.name_on(Some(server)))
                .then(Text::words(format!(" ({})", streak.days)))
        }));
    }
    let players = Text::join(entries, ", ");
    Ok(if players.is_empty() { players } else { say!(language, puzzle_streaks, players) })
}

fn start_of(day: u64) -> Timestamp {
    Timestamp(0) + Timestamp::DAY * day as u32
}
