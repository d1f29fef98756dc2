//! Links to a game's channel, its board and its page.

use crate::{
    chat::{
        controls::GameControl,
        protocol::{AppLink, Audience, Button, Style},
        ui::{Context, HandlerError},
    },
    model::{GameId, Language, MessageId, Platform},
    rules::Colour,
    service::{
        Addresses, GameSummary, Target,
        sign_ins::{self, LINKS_STAY_MINUTES},
    },
    store::{self, Txn, records::VenueId},
    text::{Span, Text, say},
};

/// The command that gives a link to the page.
pub const WEB: &str = "web";

/// To the channel of a venue, or to one `message` there.
pub fn to_venue(game: &GameSummary, venue: VenueId, message: Option<MessageId>) -> Text {
    // The address of a message needs its server, which a game by invitation or in an external
    // place does not know.
    let is_in_private = game.is_against_ai() && game.venue(venue).external.is_none();
    let message = message.filter(|_| game.server.is_some() || is_in_private);
    Span::Link { server: game.server, channel: game.venue(venue).channel(), message }.into()
}

/// For onlookers: to the game's thread, or else to its board among the channel's other messages.
pub fn to_board(txn: &Txn, game: &GameSummary) -> store::Result<Text> {
    to_board_of(txn, game, game.venue_id(Colour::White))
}

/// The same for the board of one venue.
pub fn to_board_of(txn: &Txn, game: &GameSummary, venue: VenueId) -> store::Result<Text> {
    let shown = txn.shown(venue)?.map(|shown| shown.posted);
    let message = shown.filter(|it| it.channel == game.venue(venue).home).map(|it| it.message);
    Ok(to_venue(game, venue, message))
}

/// Anyone may see it: a press asks for a personal link to the game, or else to the list of games.
pub fn board_button(page: &Addresses, language: Language, game: Option<GameId>) -> Button {
    let control = match game {
        Some(game) => GameControl::command(game, WEB),
        None => GameControl::Run { command: WEB.into() },
    };
    let target = game.map(Target::Game);
    let app = AppLink { url: page.url(target), token: target.map(|it| page.token(it)) };
    Button { app: Some(app), ..Button::new(control, say!(language, button_web)) }
}

/// Refuses if the bot has no page.
pub fn page<'a>(cx: &Context<'a, '_>) -> Result<&'a Addresses, HandlerError> {
    let is_terminal = cx.request.place.channel.platform == Platform::Terminal;
    cx.bot.page().ok_or_else(|| cx.refuse(say!(cx.language, link_without_page, is_terminal)))
}

/// Makes a link that signs the caller in of a button to the page, and gives the warning that goes
/// with it. In an answer that others read, the button stays as it is and holds no secret.
pub fn signing_in(
    cx: &mut Context,
    page: &Addresses,
    target: Option<Target>,
    button: Button,
) -> Result<(Button, Text), HandlerError> {
    let button = button.styled(Style::Primary);
    if cx.caller.audience != Audience::Caller {
        return Ok((button, Text::default()));
    }
    let url = page.sign_in_url(target, &sign_ins::issue_link(cx)?);
    let warning = say!(cx.language, link_is_personal, minutes = LINKS_STAY_MINUTES as usize);
    Ok((Button { id: String::new(), url: Some(url), ..button }, warning))
}
