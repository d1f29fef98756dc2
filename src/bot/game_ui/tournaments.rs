//! What games and profiles say about tournaments.

use crate::{
    bot::ui::Context,
    model::{Language, PlayerId},
    service::{GameView, Urgency, access},
    store::{
        self, Txn, damage,
        records::{Format, TournamentRecord},
    },
    text::{Text, say},
    tournament::knockout,
};

const TITLES_SHOWN: usize = 5;

/// Its name, or else its number, and from the second on its season.
pub fn name(language: Language, tournament: &TournamentRecord) -> Text {
    let name = match &tournament.name {
        Some(name) => Text::quoted(name),
        None => say!(language, tournament_unnamed, number = Text::words(tournament.id.0)),
    };
    say!(language, tournament_name, name, season = tournament.season)
}

/// As "round 2", or in a knockout as "semi-final".
pub fn round_name(language: Language, tournament: &TournamentRecord, round: usize) -> Text {
    match (tournament.terms.format, tournament.rounds.saturating_sub(round)) {
        (Format::Knockout, to_come) => {
            say!(language, tournament_knockout_round, players = 2_usize << to_come)
        }
        _ => say!(language, tournament_round, round, rounds = tournament.rounds),
    }
}

/// The tournaments that a player has won on this server, of those that the caller may see. It is
/// empty if there are none.
pub fn titles(cx: &Context, player: PlayerId) -> store::Result<Text> {
    let won = cx.request.place.server.map_or(Ok(Vec::new()), |it| cx.txn.titles(player, it))?;
    let mut names = Vec::new();
    for id in won {
        let tournament = damage::or_default(cx.txn.tournament(id))?;
        let shown =
            tournament.filter(|it| access::may_show(cx, access::viewer(cx).of_tournament(it)));
        names.extend(shown.map(|it| name(cx.language, &it)));
    }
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
    let tournament = txn.tournament(fixture.tournament).ok()??;
    let number = (tournament.terms.format == Format::Knockout).then(|| {
        say!(language, tournament_match_game, game = fixture.board % knockout::MOST_GAMES + 1)
    });
    let parts = [name(language, &tournament), round_name(language, &tournament, fixture.round)];
    let warns = game.urgency.is_some_and(|it| it != Urgency::InTime || game.is_at_first_move());
    let warning = warns.then(|| say!(language, tournament_deadline_is_final));
    Some(Text::words("🏆 ").then(Text::join(parts.into_iter().chain(number).chain(warning), " · ")))
}
