//! The small pieces that a tournament's messages are made of.

use std::ops::Deref;

use crate::{
    chat::{
        Bot,
        controls::{TournamentControl, TournamentPage},
        protocol::{Button, Message},
    },
    model::{Language, PlayerId},
    render,
    service::{
        Addresses, Target,
        tournaments::{TournamentSummary, TournamentView},
    },
    store::records::{PairingResult, PointSystem, Sides, TournamentTerms},
    text::{Span, Text, say},
    wording,
    wording::tournaments::{self, format, result_sign},
};

/// Longer names are cut, so that a page of them fits a message.
const NAME_LENGTH: usize = 32;

/// Makes messages of a tournament, in one language. Its other methods are in the file of each message.
pub struct Presenter<'a> {
    view: &'a TournamentView,
    pub language: Language,
    site: Option<&'a Addresses>,
}

impl Deref for Presenter<'_> {
    type Target = TournamentView;

    fn deref(&self) -> &TournamentView {
        self.view
    }
}

impl<'a> Presenter<'a> {
    pub fn new(bot: &'a Bot, view: &'a TournamentView, language: Language) -> Self {
        Self { view, language, site: bot.page() }
    }

    /// For messages that everyone in a channel reads, which are in the tournament's own language.
    pub fn public(bot: &'a Bot, view: &'a TournamentView) -> Self {
        Self::new(bot, view, view.language)
    }

    pub fn title(&self) -> Text {
        tournaments::name(self.language, self)
    }

    /// The title, and what the message is about.
    pub fn heading(&self, about: Text) -> Text {
        Text::words("🏆 ").then(Text::join([self.title().strong(), about], " · "))
    }

    pub fn round_name(&self, round: usize) -> Text {
        tournaments::round_name(self.language, self, round)
    }

    /// A name from the view as it is shown, where None is someone who has been forgotten.
    pub fn shown_name(&self, name: Option<&str>) -> String {
        name.map_or_else(
            || say!(self.language, name_forgotten).to_string(),
            |name| name.chars().take(NAME_LENGTH).collect(),
        )
    }

    pub fn plain_name(&self, entrant: usize) -> String {
        self.name_within(entrant, NAME_LENGTH)
    }

    /// In at most `length` characters, and still to be told from the other entrants' names.
    pub fn name_within(&self, entrant: usize, length: usize) -> String {
        let forgotten = || self.shown_name(None);
        let name =
            self.entrants.get(entrant).and_then(|it| it.name.clone()).unwrap_or_else(forgotten);
        let others = self.entrants.iter().filter_map(|it| it.name.as_deref());
        render::shortened(&name, others, |it| it.chars().count() <= length)
    }

    pub fn name(&self, entrant: usize) -> Text {
        Text::quoted(self.plain_name(entrant))
    }

    /// The name, and that they play no more if that is so.
    pub fn name_and_exit(&self, entrant: usize) -> Text {
        let has_left = self.entrants[entrant].exit.is_some();
        say!(self.language, tournament_entrant, player = self.name(entrant), has_left)
    }

    /// Mentions an entrant and has the message notify them, unless they want no notices.
    pub fn ping(&self, entrant: usize, message: &mut Message) -> Text {
        let user = self.entrants.get(entrant).and_then(|it| it.notify);
        let Some(user) = user else { return self.name(entrant) };
        if !message.pings.contains(&user) {
            message.pings.push(user);
        }
        Span::Mention { user, name: self.plain_name(entrant) }.into()
    }

    /// The same for someone who is invited or has been replaced. None has been forgotten.
    pub fn ping_other(&self, player: Option<PlayerId>, message: &mut Message) -> Text {
        let named = player.and_then(|player| self.named(player));
        let name = self.shown_name(named.map(|it| it.name.as_str()));
        let Some(user) = named.and_then(|it| it.notify) else { return Text::quoted(name) };
        message.pings.push(user);
        Span::Mention { user, name }.into()
    }

    /// As "Alice 1–0 Bob".
    pub fn game(&self, entrants: Sides<usize>, result: Option<PairingResult>) -> Text {
        let between =
            Text::words(result.map_or("–".into(), |it| result_sign(self.terms.points, it)));
        Text::join([self.name(entrants.white), between, self.name(entrants.black)], " ")
            .left_to_right()
    }

    pub fn message(&self, lines: impl IntoIterator<Item = Text>) -> Message {
        Message::new(self.language, Text::lines(lines))
    }

    pub fn control(&self, page: TournamentPage) -> TournamentControl {
        TournamentControl::Show { id: self.id, page }
    }

    pub fn button(&self, page: TournamentPage, label: impl ToString) -> Button {
        Button::new(self.control(page), label)
    }

    /// The link to its page, if there is one.
    pub fn web_button(&self) -> Option<Button> {
        let url = self.site?.url(Some(Target::Tournament(self.id)));
        Some(Button { url: Some(url), ..Button::new("", say!(self.language, button_web_page)) })
    }

    pub fn back_button(&self) -> Button {
        self.button(TournamentPage::Overview, say!(self.language, button_back))
    }
}

/// The terms in one line.
pub fn terms(
    language: Language,
    terms @ TournamentTerms { format: kind, games, points, .. }: TournamentTerms,
    names_rules: bool,
) -> Text {
    let is_slow = !terms.is_live();
    let parts = [
        Some(format(language, kind)),
        (points != PointSystem::default()).then(|| tournaments::point_system(language, points)),
        Some(wording::time_control(language, games.time_control)),
        Some(tournaments::rhythm(language, terms)),
        Some(say!(language, tournament_rated, rated = games.rated)),
        names_rules.then(|| say!(language, rule_set_name, rules = games.rules)),
        (is_slow && games.forbids_time_off)
            .then(|| say!(language, tournament_time_off, allowed = false)),
    ];
    Text::join(parts.into_iter().flatten(), " · ")
}

/// What is being played now: a round, or all of them at once.
pub fn stage_name(language: Language, tournament: &TournamentSummary, round: usize) -> Text {
    if tournament.format().is_all_at_once() {
        say!(language, tournament_all_rounds)
    } else {
        tournaments::round_name(language, tournament, round)
    }
}
