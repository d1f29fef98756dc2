//! Putting a tournament's terms together with buttons.

use super::{
    create::{self, ROUND_ROBIN},
    words,
};
use crate::{
    bot::{
        controls::{Draft, Question, TournamentControl},
        protocol::{Button, Style},
        ui::{Context, Handled, Output, options},
    },
    model::Language,
    rules::RuleSet,
    store::records::{Format, TimeControl},
    text::{Text, say},
};

const FORMATS: [Format; 6] = [
    ROUND_ROBIN,
    Format::RoundRobin { is_double: true, is_all_at_once: false },
    Format::RoundRobin { is_double: false, is_all_at_once: true },
    Format::RoundRobin { is_double: true, is_all_at_once: true },
    Format::Swiss { rounds: None },
    Format::Knockout,
];
const DAYS: [u8; 6] = [1, 2, 3, 5, 7, 14];
const MINUTES_TO_START: [u16; 6] = [15, 60, 3 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60];

pub fn show(cx: &Context, draft: Draft, question: Option<&Question>) -> Handled {
    create::check_may_organise(cx)?;
    let language = cx.language;
    let message = cx.message(Text::lines([
        say!(language, tournament_draft),
        words::terms(language, create::terms(cx, draft)),
        words::how_ties_are_broken(language, draft.format),
    ]));
    let button =
        |draft, question, label| Button::new(TournamentControl::Draft { draft, question }, label);
    if let Some(question) = question {
        let buttons = answers(language, draft, question).into_iter().map(|(answer, label)| {
            button(answer, None, label).styled(if answer == draft {
                Style::Primary
            } else {
                Style::Plain
            })
        });
        return Ok(Output::Private(message.with_buttons(buttons)));
    }

    let ask = |question, label: Text| button(draft, Some(question), label.then(Text::words(" ▾")));
    let questions = [
        Some(ask(Question::Format, words::format(language, draft.format))),
        matches!(draft.format, Format::Swiss { .. })
            .then(|| ask(Question::Rounds, say!(language, button_rounds))),
        Some(ask(Question::Time, options::describe_time(language, draft.time_control))),
        Some(ask(Question::Start, start_label(language, draft.start_in_minutes))),
    ];
    let Draft { rules, rated, threads, time_off, .. } = draft;
    let other_rules =
        if rules == RuleSet::Plyyard { RuleSet::Federation } else { RuleSet::Plyyard };
    let switch = |draft, label: Text| button(draft, None, label.then(Text::words(" ⇄")));
    let switches = [
        Some(switch(Draft { rated: !rated, ..draft }, say!(language, tournament_rated, rated))),
        Some(switch(Draft { rules: other_rules, ..draft }, words::rules(language, rules))),
        (cx.request.place.allows_threads).then(|| {
            switch(
                Draft { threads: !threads, ..draft },
                say!(language, tournament_threads, threads),
            )
        }),
        matches!(draft.time_control, TimeControl::DaysPerMove(_)).then(|| {
            switch(
                Draft { time_off: !time_off, ..draft },
                say!(language, tournament_time_off, allowed = time_off),
            )
        }),
    ];
    let create =
        Button::new(TournamentControl::Create { draft }, say!(language, button_create_tournament));
    let back = Button::new(TournamentControl::List, say!(language, button_back));
    Ok(Output::Private(
        message
            .with_buttons(questions.into_iter().flatten())
            .with_buttons(switches.into_iter().flatten())
            .with_buttons([create.styled(Style::Accept), back]),
    ))
}

/// The drafts that a question offers, with their labels.
fn answers(language: Language, draft: Draft, question: &Question) -> Vec<(Draft, Text)> {
    match question {
        Question::Format => FORMATS
            .map(|format| (Draft { format, ..draft }, words::format(language, format)))
            .into(),
        Question::Rounds => {
            let answer = |rounds: Option<u8>| {
                let label =
                    rounds.map_or_else(|| say!(language, button_rounds_by_players), Text::words);
                (Draft { format: Format::Swiss { rounds }, ..draft }, label)
            };
            [None].into_iter().chain((2..=Draft::MOST_ROUNDS).map(Some)).map(answer).collect()
        }
        Question::Time => {
            let controls = DAYS
                .map(TimeControl::DaysPerMove)
                .into_iter()
                .chain(options::usual_clocks().map(TimeControl::Clock));
            controls
                .map(|time_control| {
                    (
                        Draft { time_control, ..draft },
                        options::describe_time(language, time_control),
                    )
                })
                .collect()
        }
        Question::Start => {
            let answer = |it| (Draft { start_in_minutes: it, ..draft }, start_label(language, it));
            [None].into_iter().chain(MINUTES_TO_START.map(Some)).map(answer).collect()
        }
    }
}

fn start_label(language: Language, minutes: Option<u16>) -> Text {
    match minutes {
        None => say!(language, button_start_on_command),
        Some(count @ ..60) => say!(language, button_start_in_minutes, count),
        Some(minutes @ ..1440) => say!(language, button_start_in_hours, count = minutes / 60),
        Some(minutes) => say!(language, button_start_in_days, count = minutes / 1440),
    }
}
