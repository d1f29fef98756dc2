//! What games and profiles say about tournaments.

use crate::{
    chat::ui::Context,
    model::{Language, PlayerId},
    service::{
        GameView, Urgency,
        tournaments::{background, find},
    },
    store::{self, Txn, records::Format},
    text::{Text, say},
    tournament::knockout,
    wording::tournaments::{name, round_name},
};

const TITLES_SHOWN: usize = 5;

/// The tournaments that a player has won on this server, of those that the caller may see. It is
/// empty if there are none.
pub fn titles(cx: &Context, player: PlayerId) -> store::Result<Text> {
    let mut names: Vec<_> =
        find::won_by(cx, player)?.iter().map(|it| name(cx.language, it)).collect();
    let count = names.len();
    names.truncate(TITLES_SHOWN);
    names.extend((count > TITLES_SHOWN).then(|| Text::words("…")));
    Ok(match count {
        0 => Text::default(),
        count => say!(cx.language, profile_titles, count, names = Text::join(names, ", ")),
    })
}

/// The tournament and the round that a game belongs to, and what is at stake beyond the usual.
pub(super) fn fixture_line(txn: &Txn, language: Language, game: &GameView) -> Option<Text> {
    let fixture = game.fixture?;
    let tournament = background::summary(txn, fixture.tournament).ok()??;
    let number = (tournament.terms.format == Format::Knockout).then(|| {
        say!(language, tournament_match_game, game = fixture.board % knockout::MOST_GAMES + 1)
    });
    let parts = [name(language, &tournament), round_name(language, &tournament, fixture.round)];
    let warns = game.urgency.is_some_and(|it| it != Urgency::InTime || game.is_at_first_move());
    let warning = warns.then(|| say!(language, tournament_deadline_is_final));
    Some(Text::words("🏆 ").then(Text::join(parts.into_iter().chain(number).chain(warning), " · ")))
}
