//! `/watch`: the games that are running on this server, as far as the caller may see them.

use crate::{
    chat::{
        controls::GameControl,
        game_ui::links,
        protocol::Button,
        ui::{Context, Handled, Handler, Output, pages::Page},
    },
    service::lists,
    text::{Text, phrase, say},
    wording,
    wording::Names,
};

pub const COMMAND: Handler = Handler::new("watch", phrase!(about_watch), &[], |cx, _| page(cx, 0));

const GAMES_ON_A_PAGE: usize = 6;
/// Of a server's games, this many of the newest are listed.
const LONGEST: usize = 600;

/// Live games come first, and those against the AI last.
pub fn page(cx: &mut Context, index: usize) -> Handled {
    let language = cx.language;
    let Some(server) = cx.request.place.server else {
        return Err(cx.refuse(say!(language, watch_needs_server)));
    };
    let mut running = lists::running_on(cx, server, LONGEST)?;
    running.sort_by_key(|it| (it.is_against_ai(), !it.is_live()));
    let page = Page::of(&running, GAMES_ON_A_PAGE, index);

    let (mut lines, mut buttons) =
        (vec![say!(language, watch_heading, count = running.len())], Vec::new());
    for game in lists::views(cx, page.items) {
        let (id, control) = (game.id, game.terms.time_control);
        let parts = [
            game.title(language),
            say!(language, watch_move, number = game.plies() / 2 + 1),
            wording::time_control(language, control),
        ];
        // In a game between two channels, only one board is on this server.
        let link = if game.is_vote() {
            links::to_board_of(cx.txn, &game, game.viewer_venue)?
        } else {
            links::to_board(cx.txn, &game)?
        };
        let cup = game.fixture.map(|_| Text::words("🏆")).unwrap_or_default();
        lines.push(Text::join([cup, Text::join(parts, " · "), link], " "));
        buttons.push(Button::new(GameControl::Board { game: id }, id));
    }
    lines.push(page.caption(language));
    let turning = page.buttons(language, |page| GameControl::Watch { page });
    Ok(Output::Private(cx.message(Text::lines(lines)).with_buttons(buttons).with_buttons(turning)))
}
