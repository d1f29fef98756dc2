//! Putting a tournament's terms together with buttons.

use super::presenter;
use crate::{
    chat::{
        controls::{DraftQuestion, TournamentControl},
        protocol::{Button, Style},
        ui::{Context, Handled, Output, options},
    },
    model::Language,
    rules::RuleSet,
    service::tournaments::create::{self, TournamentDraft},
    store::records::{Format, PointSystem, TimeControl},
    text::{Text, say},
    wording,
    wording::tournaments::{format, how_ties_are_broken, point_system},
};

const FORMATS: [Format; 6] = [
    Format::RoundRobin { is_double: false, is_all_at_once: false },
    Format::RoundRobin { is_double: true, is_all_at_once: false },
    Format::RoundRobin { is_double: false, is_all_at_once: true },
    Format::RoundRobin { is_double: true, is_all_at_once: true },
    Format::Swiss { rounds: None },
    Format::Knockout,
];
const DAYS: [u8; 6] = [1, 2, 3, 5, 7, 14];
const MINUTES_TO_START: [u16; 6] = [15, 60, 3 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60];

pub fn show(cx: &Context, draft: TournamentDraft, question: Option<&DraftQuestion>) -> Handled {
    create::check_may_open(cx)?;
    let language = cx.language;
    let message = cx.message(Text::lines([
        say!(language, tournament_draft),
        // A button below names the rules.
        presenter::terms(language, draft.terms(cx), false),
        how_ties_are_broken(language, draft.format),
    ]));
    let button =
        |draft, question, label| Button::new(TournamentControl::Draft { draft, question }, label);
    if let Some(question) = question {
        let buttons = answers(language, draft, question).into_iter().map(|(answer, label)| {
            let style = if answer == draft { Style::Primary } else { Style::Plain };
            button(answer, None, label).styled(style)
        });
        return Ok(Output::Private(message.with_buttons(buttons)));
    }

    let ask = |question, label: Text| button(draft, Some(question), label.then(Text::words(" ▾")));
    let questions = [
        Some(ask(DraftQuestion::Format, format(language, draft.format))),
        draft.format.is_swiss().then(|| ask(DraftQuestion::Rounds, say!(language, button_rounds))),
        Some(ask(DraftQuestion::Time, wording::time_control(language, draft.time_control))),
        Some(ask(DraftQuestion::Start, start_label(language, draft.start_in_minutes))),
        Some(ask(DraftQuestion::Points, point_system(language, draft.points))),
    ];
    let TournamentDraft { rules, rated, threads, time_off, .. } = draft;
    let other_rules =
        if rules == RuleSet::Plyyard { RuleSet::Federation } else { RuleSet::Plyyard };
    let switch = |draft, label: Text| button(draft, None, label.then(Text::words(" ⇄")));
    let switches = [
        Some(switch(
            TournamentDraft { rated: !rated, ..draft },
            say!(language, tournament_rated, rated),
        )),
        Some(switch(
            TournamentDraft { rules: other_rules, ..draft },
            say!(language, rule_set_name, rules),
        )),
        (cx.request.place.allows_threads).then(|| {
            let label = say!(language, tournament_threads, threads);
            switch(TournamentDraft { threads: !threads, ..draft }, label)
        }),
        draft.time_control.clock().is_none().then(|| {
            let label = say!(language, tournament_time_off, allowed = time_off);
            switch(TournamentDraft { time_off: !time_off, ..draft }, label)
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

/// The pressed draft gives way to a receipt, so that it makes no second tournament.
pub fn create(cx: &mut Context, draft: TournamentDraft) -> Handled {
    create::open(cx, draft, "", None)?;
    let message = cx.message(say!(cx.language, tournament_created));
    Ok(Output::Receipt { message, is_here: true })
}

/// The drafts that a question offers, with their labels.
fn answers(
    language: Language,
    draft: TournamentDraft,
    question: &DraftQuestion,
) -> Vec<(TournamentDraft, Text)> {
    match question {
        DraftQuestion::Format => {
            FORMATS.map(|it| (TournamentDraft { format: it, ..draft }, format(language, it))).into()
        }
        DraftQuestion::Points => PointSystem::ALL
            .map(|points| (TournamentDraft { points, ..draft }, point_system(language, points)))
            .into(),
        DraftQuestion::Rounds => {
            let answer = |rounds: Option<u8>| {
                let label =
                    rounds.map_or_else(|| say!(language, button_rounds_by_players), Text::words);
                (TournamentDraft { format: Format::Swiss { rounds }, ..draft }, label)
            };
            [None]
                .into_iter()
                .chain((2..=TournamentDraft::MOST_ROUNDS).map(Some))
                .map(answer)
                .collect()
        }
        DraftQuestion::Time => {
            let answer = |it| {
                (TournamentDraft { time_control: it, ..draft }, wording::time_control(language, it))
            };
            let clocks = options::usual_clocks().map(TimeControl::Clock);
            DAYS.map(TimeControl::DaysPerMove).into_iter().chain(clocks).map(answer).collect()
        }
        DraftQuestion::Start => {
            let answer =
                |it| (TournamentDraft { start_in_minutes: it, ..draft }, start_label(language, it));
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
