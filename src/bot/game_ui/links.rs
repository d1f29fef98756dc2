//! Links to a game's channel and its board.

use crate::{
    model::MessageId,
    rules::Colour,
    service::GameSummary,
    store::{self, Txn, records::VenueId},
    text::{Span, Text},
};

/// To the channel of a venue, or to one `message` there.
pub fn to_venue(game: &GameSummary, venue: VenueId, message: Option<MessageId>) -> Text {
    // The address of a message needs its server, which a game by invitation does not know.
    let message = message.filter(|_| game.server.is_some() || game.is_against_ai());
    Span::Link { server: game.server, channel: game.venue(venue).channel(), message }.into()
}

/// For onlookers: to the game's thread, or else to its board among the channel's other messages.
pub fn to_board(txn: &Txn, game: &GameSummary) -> store::Result<Text> {
    let venue = game.venue_id(Colour::White);
    let shown = txn.shown(venue)?.map(|shown| shown.posted);
    let message = shown.filter(|it| it.channel == game.venue(venue).home).map(|it| it.message);
    Ok(to_venue(game, venue, message))
}
