//! The question for the pace, the rating and the rules of a game between people. It is one screen,
//! whose first button has the player's last terms.

use crate::{
    chat::{
        controls::{Against, GameControl},
        protocol::{Button, Invocation, Message, Style},
        ui::{Context, HandlerError, guide},
    },
    model::UserId,
    rules::RuleSet,
    service::{challenges, proposals},
    store::{
        self,
        records::{BasicTerms, TimeControl},
    },
    text::{Text, say},
    wording,
};

/// The caller's last terms, but for what they have already said.
pub fn so_far(cx: &Context, invocation: &Invocation) -> store::Result<BasicTerms> {
    let last = proposals::last_terms(cx)?;
    Ok(BasicTerms {
        rules: invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(last.rules),
        rated: invocation.boolean("rated").unwrap_or(last.rated),
        ..last
    })
}

/// Proposes the game in one tap.
pub fn button(cx: &Context, against: Against, terms: BasicTerms) -> Button {
    let label = Text::words("▶ ").then(wording::basic_terms(cx.language, terms));
    Button::new(GameControl::Terms { against, terms, is_final: true }, label).styled(Style::Primary)
}

/// A pace proposes the game, and the other buttons change what it will be proposed with.
pub fn ask(cx: &Context, against: Against, terms: BasicTerms) -> Result<Message, HandlerError> {
    let language = cx.language;
    let heading = match against {
        Against::Person(number) => {
            let opponent = challenges::prepared(cx, UserId::new(cx.user().platform, number))?;
            say!(language, terms_for_person, player = Text::quoted(opponent.name))
        }
        Against::Open => say!(language, guide_button_open).strong(),
        Against::Invitation => say!(language, guide_button_invite).strong(),
        Against::Seek => say!(language, terms_for_seek),
    };
    // The tag tells apart the buttons of different rows that mean the same.
    let choice = |terms, is_final, tag: &str, label: Text| {
        Button::new(format!("{}~{tag}", GameControl::Terms { against, terms, is_final }), label)
    };
    let switch = |changed: BasicTerms, tag, label: Text| {
        let tick = Text::words(if changed == terms { "✓ " } else { "" });
        choice(changed, false, tag, tick.then(label))
    };
    let ratings = [false, true].map(|rated| {
        switch(BasicTerms { rated, ..terms }, "r", say!(language, guide_rated, rated))
    });
    let rule_sets = [RuleSet::Plyyard, RuleSet::Federation].map(|rules| {
        switch(BasicTerms { rules, ..terms }, "s", say!(language, rule_set_name, rules))
    });
    let pace = |time_control| {
        choice(
            BasicTerms { time_control, ..terms },
            true,
            "",
            wording::pace(language, time_control),
        )
    };
    let back = matches!(against, Against::Open | Against::Invitation)
        .then(|| guide::back(cx, &Invocation { name: "play".into(), values: Vec::new() }));
    let text = Text::lines([
        heading,
        say!(language, guide_rating),
        say!(language, guide_time, has_days = true),
    ]);
    Ok((cx.message(text))
        .with_buttons([button(cx, against, terms)])
        .with_buttons(ratings.into_iter().chain(rule_sets))
        .with_buttons(TimeControl::USUAL_DAYS.map(pace))
        .with_buttons(TimeControl::USUAL_CLOCKS.map(pace))
        .with_buttons(back))
}
