//! `/leaderboard`: this server's rated players.

use crate::{
    bot::{
        controls::GameControl,
        game::rating,
        game_ui::ratings,
        protocol::Invocation,
        ui::{Context, Handled, Handler, Output, pages::Page},
    },
    text::{Text, phrase, say},
};

pub const COMMAND: Handler = Handler::new("leaderboard", phrase!(about_leaderboard), &[], run);

const PLAYERS_ON_A_PAGE: usize = 10;
const LONGEST: usize = 1000;

fn run(cx: &mut Context, _: &Invocation) -> Handled {
    page(cx, 0)
}

pub fn page(cx: &mut Context, index: usize) -> Handled {
    let (language, server) = (cx.language, cx.request.place.server);
    let ladder = server.map_or(Ok(Vec::new()), |server| cx.txn.ladder(server, LONGEST))?;
    if ladder.is_empty() {
        return Ok(cx.tell(say!(language, leaderboard_empty)));
    }
    let mut rated = Vec::new();
    for id in ladder {
        let standing = cx.txn.standing(id, server)?;
        rated.push((id, rating::current(&standing, cx.txn.now()), standing.rated_games));
    }
    // A provisional rating can be anything, so it must not stand above an established one.
    rated.sort_by_key(|&(_, rating, _)| rating::is_provisional(rating));
    let page = Page::of(&rated, PLAYERS_ON_A_PAGE, index);
    let mut lines = vec![say!(language, leaderboard_heading)];
    for (rank, &(id, rating, games)) in (page.skipped + 1..).zip(page.items) {
        let Some(player) = cx.txn.player(id)? else { continue };
        let (rank, player, rating) = (
            Text::code(format!("{rank:>2}")),
            Text::quoted(player.name_on(server)),
            ratings::show(rating),
        );
        let line = say!(language, leaderboard_line, rank, player, rating, games);
        lines.push(if Some(id) == cx.player_id() { line.strong() } else { line });
    }
    lines.extend([say!(language, leaderboard_provisional), page.caption(language)]);
    let buttons = page.buttons(language, |page| GameControl::Leaderboard { page });
    Ok(Output::Private(cx.message(Text::lines(lines)).with_buttons(buttons)))
}
