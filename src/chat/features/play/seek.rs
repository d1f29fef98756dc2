//! `/seek`: a game with whoever waits for the same, on any server or platform.

use super::{challenge, terms};
use crate::{
    chat::{
        controls::{Against, GameControl},
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Handler, Output, options, pages::Page},
    },
    rules::RuleSet,
    service::{
        lobby::{self, Lobby, Waiting},
        proposals, seeks, settings,
    },
    store::records::BasicTerms,
    text::{Text, phrase, say},
    wording,
};

pub const COMMAND: Handler = Handler::new(
    "seek",
    phrase!(about_seek),
    &[
        options::CLOCK,
        Parameter::new("days", phrase!(about_seek_days), options::DAYS),
        Parameter::new("rules", phrase!(about_play_rules), options::RULES),
        Parameter::new("rated", phrase!(about_seek_rated), ParameterKind::Boolean),
    ],
    run,
)
.suggesting(|cx, invocation, _| Ok(options::suggest_clocks(cx, invocation)));

const WAITING_ON_A_PAGE: usize = 10;

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let Some(time_control) = options::time_control(cx, invocation)? else {
        if invocation.values.is_empty() {
            return lobby(cx, 0);
        }
        return terms::ask(cx, Against::Seek, terms::so_far(cx, invocation)?).map(Output::Private);
    };
    let usual = settings::of_server(cx)?.rules;
    let rules = invocation.text("rules").and_then(RuleSet::from_name).unwrap_or(usual);
    let rated = invocation.boolean("rated") == Some(true);
    let change = seeks::post(cx, BasicTerms { time_control, rules, rated }.into())?;
    challenge::show_issued(cx, &change)
}

/// Who is waiting. If nobody is, it asks for the terms of a seek straight away.
pub fn lobby(cx: &Context, index: usize) -> Handled {
    let (language, last) = (cx.language, proposals::last_terms(cx)?);
    let Lobby { waiting, is_for_members } = lobby::view(cx)?;
    let heading = say!(language, lobby_heading, count = waiting.len(), is_for_members);
    if waiting.is_empty() {
        return Ok(Output::Private(terms::ask(cx, Against::Seek, last)?.under(heading)));
    }
    let page = Page::of(&waiting, WAITING_ON_A_PAGE, index);
    let lines = page.items.iter().map(|it| wording::waiting(language, it));
    let notes = [page.caption(language), say!(language, lobby_tells_name)];
    let other = GameControl::Terms { against: Against::Seek, terms: last, is_final: false };
    let own = [
        terms::button(cx, Against::Seek, last),
        Button::new(other, say!(language, button_other_terms)),
    ];
    let message = cx.message(Text::lines([heading].into_iter().chain(lines).chain(notes)));
    Ok(Output::Private(
        message
            .with_buttons(page.items.iter().map(|it| button(cx, it)))
            .with_buttons(page.buttons(language, |page| GameControl::Lobby { page }))
            .with_buttons(own),
    ))
}

fn button(cx: &Context, waiting: &Waiting) -> Button {
    let (game, label) = (waiting.id, wording::waiting_label(cx.language, waiting));
    if waiting.is_own {
        Button::new(GameControl::Withdraw { game }, label).styled(Style::Decline)
    } else {
        Button::new(GameControl::Accept { game }, label).styled(Style::Accept)
    }
}
