//! Putting a tournament's terms together with buttons.

use super::presenter::{self, Presenter};
use crate::{
    chat::{
        controls::{DraftQuestion, TournamentControl, TournamentPage},
        protocol::{Button, Style},
        ui::{Context, Handled, Output, options},
    },
    model::{Language, TournamentId},
    rules::RuleSet,
    service::tournaments::{
        TournamentView,
        create::{self, Start, TournamentDraft},
    },
    store::records::{Format, Pace, PointSystem, TimeControl},
    text::{Text, say},
    wording,
    wording::tournaments::{format, how_ties_are_broken, pace, point_system},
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
const DAY: u32 = 24 * 60 * 60;
/// In seconds, beside the usual one.
const LIVE_BREAKS: [u32; 3] = [0, 5 * 60, 10 * 60];
const SLOW_BREAKS: [u32; 1] = [DAY];
const OTHER_PACES: [Pace; 4] =
    [Pace::Manual, Pace::Every(DAY), Pace::Every(7 * DAY), Pace::Every(14 * DAY)];
const MINUTES_TO_START: [u16; 6] = [15, 60, 3 * 60, 24 * 60, 3 * 24 * 60, 7 * 24 * 60];

/// `open` is the tournament whose terms are being changed, if it is not a new one.
pub fn show(
    cx: &Context,
    open: Option<&TournamentView>,
    draft: TournamentDraft,
    question: Option<&DraftQuestion>,
) -> Handled {
    let (language, id) = (cx.language, open.map(|view| view.id));
    let heading = if let Some(view) = open {
        create::check_may_change(cx, view)?;
        Presenter::new(cx.bot, view, language).heading(say!(language, tournament_edit))
    } else {
        create::check_may_open(cx)?;
        say!(language, tournament_draft)
    };
    let message = cx.message(Text::lines([
        heading,
        // A button below names the rules.
        presenter::terms(language, draft.terms(cx), false),
        how_ties_are_broken(language, draft.format),
    ]));
    let button = |draft, question, label| match id {
        Some(id) => Button::new(TournamentControl::Edit { id, draft, question }, label),
        None => Button::new(TournamentControl::Draft { draft, question }, label),
    };
    let is_planned = open.is_some_and(|view| view.starts_at.is_some());
    if let Some(question) = question {
        let buttons =
            answers(cx, draft, question, is_planned).into_iter().map(|(answer, label)| {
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
        Some(ask(DraftQuestion::Start, start_label(language, draft.start_in_minutes, is_planned))),
        (!draft.format.is_all_at_once())
            .then(|| ask(DraftQuestion::Pace, pace(language, draft.terms(cx).pace))),
        Some(ask(DraftQuestion::Points, point_system(language, draft.points))),
    ];
    let TournamentDraft { rules, rated, threads, time_off, is_weekly, .. } = draft;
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
        (!draft.time_control.is_live()).then(|| {
            let label = say!(language, tournament_time_off, allowed = time_off);
            switch(TournamentDraft { time_off: !time_off, ..draft }, label)
        }),
        draft.terms(cx).interval().is_none().then(|| {
            let label = say!(language, tournament_weekly, is_weekly);
            switch(TournamentDraft { is_weekly: !is_weekly, ..draft }, label)
        }),
    ];
    let (done, back) = match id {
        Some(id) => (
            Button::new(TournamentControl::Save { id, draft }, say!(language, button_save_terms)),
            TournamentControl::Show { id, page: TournamentPage::Manage },
        ),
        None => (
            Button::new(
                TournamentControl::Create { draft },
                say!(language, button_create_tournament),
            ),
            TournamentControl::List,
        ),
    };
    let back = Button::new(back, say!(language, button_back));
    Ok(Output::Private(
        message
            .with_buttons(questions.into_iter().flatten())
            .with_buttons(switches.into_iter().flatten())
            .with_buttons([done.styled(Style::Accept), back]),
    ))
}

/// The pressed draft gives way to a receipt, so that it makes no second tournament.
pub fn create(cx: &mut Context, draft: TournamentDraft) -> Handled {
    create::open(cx, draft, "", None)?;
    let message = cx.message(say!(cx.language, tournament_created));
    Ok(Output::Receipt { message, is_here: true })
}

pub fn save(
    cx: &mut Context,
    id: TournamentId,
    draft: TournamentDraft,
    name: Option<&str>,
    start: Option<Start>,
) -> Handled {
    let view = create::change(cx, id, draft, name, start)?;
    let (language, view) = (cx.language, Presenter::new(cx.bot, &view, cx.language));
    let terms = presenter::terms(language, view.terms, view.names_rules);
    Ok(cx.tell(Text::lines([
        view.heading(say!(language, tournament_new_terms)),
        terms,
        view.status(),
    ])))
}

/// The drafts that a question offers, with their labels.
fn answers(
    cx: &Context,
    draft: TournamentDraft,
    question: &DraftQuestion,
    is_planned: bool,
) -> Vec<(TournamentDraft, Text)> {
    let language = cx.language;
    match question {
        DraftQuestion::Format => {
            let answer = |it: Format| {
                let pace = draft.pace.filter(|_| !it.is_all_at_once());
                (TournamentDraft { format: it, pace, ..draft }, format(language, it))
            };
            FORMATS.map(answer).into()
        }
        DraftQuestion::Pace => {
            let answer = |chosen: Option<Pace>| {
                let is_weekly = draft.is_weekly && !matches!(chosen, Some(Pace::Every(_)));
                let draft = TournamentDraft { pace: chosen, is_weekly, ..draft };
                (draft, pace(language, draft.terms(cx).pace))
            };
            let breaks = if draft.time_control.is_live() { &LIVE_BREAKS[..] } else { &SLOW_BREAKS };
            let others = breaks.iter().map(|&it| Pace::Break(it)).chain(OTHER_PACES);
            [None].into_iter().chain(others.map(Some)).map(answer).collect()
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
            let answer = |it| {
                (
                    TournamentDraft { start_in_minutes: it, ..draft },
                    start_label(language, it, is_planned),
                )
            };
            [None].into_iter().chain(MINUTES_TO_START.map(Some)).map(answer).collect()
        }
    }
}

/// Without a wait, a start that `is_planned` stays as it is.
fn start_label(language: Language, minutes: Option<u16>, is_planned: bool) -> Text {
    match minutes {
        None if is_planned => say!(language, button_start_as_planned),
        None => say!(language, button_start_on_command),
        Some(count @ ..60) => say!(language, button_start_in_minutes, count),
        Some(minutes @ ..1440) => say!(language, button_start_in_hours, count = minutes / 60),
        Some(minutes) => say!(language, button_start_in_days, count = minutes / 1440),
    }
}
