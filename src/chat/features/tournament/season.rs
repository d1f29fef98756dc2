//! The table that adds up the evenings of a weekly tournament.

use super::presenter::Presenter;
use crate::{
    chat::{
        controls::TournamentPage,
        protocol::{Button, Message},
        ui::pages,
    },
    service::tournaments::SeasonRow,
    text::{Text, say},
};

const PLAYERS_ON_A_PAGE: usize = 16;

impl Presenter<'_> {
    pub fn season_table(&self, is_final: bool, index: usize) -> Message {
        let language = self.language;
        let page = pages::Page::of(&self.season_table, PLAYERS_ON_A_PAGE, index);
        let lines =
            page.items.iter().map(|&SeasonRow { rank, ref name, points, evenings, wins }| {
                let name = Text::quoted(self.shown_name(Some(name)));
                let who = Text::join([Text::code(format!("{rank:>2}")), name], " ");
                let record = say!(language, tournament_season_record, evenings, wins);
                Text::join([who, Text::words(points).strong(), record], " · ")
            });
        let heading = self.heading(say!(language, tournament_season_table, is_final));
        let why_empty = page.items.is_empty().then(|| say!(language, tournament_season_is_empty));
        let (caption, turning) = self.page_turner(&page, |page| TournamentPage::Season { page });
        self.message([heading].into_iter().chain(lines).chain(why_empty).chain([caption]))
            .with_buttons(turning)
    }

    pub fn season_button(&self) -> Button {
        let label = say!(self.language, tournament_season_table, is_final = false);
        self.button(TournamentPage::Season { page: 0 }, label)
    }
}
