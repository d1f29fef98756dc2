//! The rounds, past and present: their pairings, their games and the standings after each.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::{GameControl, TournamentPage},
        game_ui::links,
        protocol::Button,
        ui::{Context, Handled, Output, pages},
    },
    service::tournaments::find,
    store::records::{Format, Pairing, Phase},
    text::{Text, say},
};

const GAMES_ON_A_PAGE: usize = 8;
const ROUNDS_ON_A_PAGE: usize = 20;

impl Presenter<'_> {
    /// The pairings of the round that follows a break, and who is left over.
    pub fn next_pairings(&self) -> Text {
        let bye = (self.left_over(self.round)).map(|entrant| {
            say!(self.language, tournament_bracket_bye, player = self.name(entrant))
        });
        Text::lines([self.pairing_lines(self.round, |_| true)].into_iter().chain(bye))
    }

    /// The entrant who has no opponent in a round, because their number is odd.
    pub fn left_over(&self, round: usize) -> Option<usize> {
        let is_paired = |entrant| {
            self.pairings.iter().any(|it| it.round == round && it.colour_of(entrant).is_some())
        };

        self.entrants.iter().enumerate().position(|(index, entrant)| match self.format() {
            Format::Swiss { .. } => entrant.pairing_bye == Some(round),
            Format::RoundRobin { is_all_at_once: false, .. } => {
                entrant.exit.is_none() && !is_paired(index)
            }
            _ => false,
        })
    }

    /// The first of a round's `wanted` pairings, a line each, for a public message.
    pub fn pairing_lines(&self, round: usize, wanted: impl Fn(&Pairing) -> bool) -> Text {
        let pairings: Vec<_> =
            self.pairings.iter().filter(|it| it.round == round && wanted(it)).collect();
        let lines =
            pairings.iter().take(GAMES_ON_A_PAGE).map(|it| self.game(it.entrants, it.result));
        let count = pairings.len().saturating_sub(GAMES_ON_A_PAGE);
        let more = (count > 0).then(|| say!(self.language, tournament_more_players, count));
        Text::lines(lines.chain(more))
    }
}

/// A button for each round that has been paired.
pub fn all(view: &Presenter, index: usize) -> Output {
    let rounds: Vec<_> = (1..=view.round).collect();
    let page = pages::Page::of(&rounds, ROUNDS_ON_A_PAGE, index);
    let buttons = (page.items.iter()).map(|&round| {
        view.button(TournamentPage::Games { round, page: 0 }, view.round_name(round))
    });
    let (caption, turning) = view.page_turner(&page, |page| TournamentPage::Rounds { page });
    let message = view.message([view.heading(say!(view.language, button_all_rounds)), caption]);
    Output::Private(
        message.with_buttons(buttons).with_buttons(turning.into_iter().chain([view.back_button()])),
    )
}

/// A round's games. Each leads to its board, or for an organiser to its result.
pub fn games(cx: &Context, view: &Presenter, round: usize, index: usize) -> Handled {
    let (language, round) = (cx.language, round.clamp(1, view.round.max(1)));
    let pairings: Vec<_> = view.pairings.iter().filter(|it| it.round == round).collect();
    let page = pages::Page::of(&pairings, GAMES_ON_A_PAGE, index);
    let mut lines = vec![view.heading(view.round_name(round))];
    let is_linked = |it: &Pairing| it.is_running && page.items.contains(&it);
    let running = find::games(cx, view.id, is_linked)?.collect::<Result<Vec<_>, _>>()?;
    for &pairing in page.items {
        let game = running.iter().find(|(of, _)| of == pairing);
        let link = game.map(|(_, game)| links::to_board(cx.txn, game)).transpose()?;
        let number = pairing.game.map(Text::code).unwrap_or_default();
        let players = view.game(pairing.entrants, pairing.result);
        lines.push(Text::join([number, players, link.unwrap_or_default()], " "));
    }
    let may_set = view.may_organise && view.phase != Phase::Cancelled;
    let games = page.items.iter().filter_map(|it| {
        let label = view.game(it.entrants, it.result);
        if may_set {
            Some(view.button(TournamentPage::Game { round, board: it.board }, format!("✎ {label}")))
        } else {
            Some(Button::new(GameControl::Board { game: it.game? }, label))
        }
    });
    let neighbours = [round - 1, round + 1].into_iter().filter(|it| (1..=view.round).contains(it));
    let neighbours = neighbours
        .map(|round| view.button(TournamentPage::Games { round, page: 0 }, view.round_name(round)));
    let others = [
        (view.round > 2).then(|| {
            view.button(TournamentPage::Rounds { page: 0 }, say!(language, button_all_rounds))
        }),
        (round < view.round).then(|| {
            let page = TournamentPage::StandingsAfter { round, page: 0 };
            view.button(page, say!(language, button_standings_then))
        }),
        Some(view.back_button()),
    ];
    let (caption, turning) = view.page_turner(&page, |page| TournamentPage::Games { round, page });
    let message =
        view.message(lines.into_iter().chain([caption])).with_buttons(games).with_buttons(turning);
    Ok(Output::Private(message.with_buttons(neighbours.chain(others.into_iter().flatten()))))
}
