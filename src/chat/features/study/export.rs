//! `/export`: a game as a FEN, a PDN file or an animation, or all of a player's games as one PDN file.

use std::mem;

use crate::{
    chat::{
        game_ui::{
            bottom_for,
            find::{self, Purpose},
        },
        protocol::{Attachment, Invocation, Message, Parameter, ParameterKind, Step},
        ui::{Context, Handled, Handler, Output, guide, picture},
    },
    model::Language,
    notation::{Fen, Pdn, PdnResult},
    render::{Animation, GifOptions, RenderError},
    rules::Colour,
    service::{GameView, Length, analysis::BoardView, lists, quota},
    text::{Text, phrase, say},
    wording::Names,
};

/// Games are written this many at a time, so that a long archive holds up no move of the AI.
const GAMES_PER_STEP: usize = 100;
/// No game's PDN is shorter, so no more games are read than could fit a file.
const SHORTEST_PDN: usize = 150;

const FORMAT: Parameter = Parameter::new(
    "format",
    phrase!(about_export_format),
    ParameterKind::OneOf(&[
        ("fen", phrase!(choice_fen)),
        ("pdn", phrase!(choice_pdn)),
        ("gif", phrase!(choice_gif)),
    ]),
);

const ALL: Parameter = Parameter::new("all", phrase!(about_export_all), ParameterKind::Boolean);

pub const COMMAND: Handler =
    Handler::new("export", phrase!(about_export), &[FORMAT, find::GAME, ALL], run).guided(ask);

#[allow(clippy::unnecessary_wraps, reason = "every guide has this signature")]
fn ask(cx: &Context, so_far: &Invocation) -> guide::Question {
    let formats = guide::values(cx, so_far, FORMAT.name, &FORMAT.kind);
    let question = cx.message(say!(cx.language, guide_format)).with_buttons(formats);
    Ok(so_far.values.is_empty().then_some(question))
}

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let format = invocation.text(FORMAT.name).unwrap_or("pdn");
    if invocation.boolean(ALL.name) == Some(true) {
        return if format == "pdn" {
            all(cx)
        } else {
            Err(cx.refuse(say!(cx.language, export_all_is_pdn)))
        };
    }
    let current = find::for_command(cx, invocation, Purpose::Export, format)?;
    let language = cx.language;
    let title = current.title(language);
    let name = format!("dama-{}.{format}", current.id.0);
    match format {
        "fen" => Ok(cx.tell(Text::lines([title, Text::code(Fen(*current.game.position()))]))),
        "gif" if current.plies() == 0 => Err(cx.refuse(say!(language, nothing_to_animate))),
        "gif" => animate(cx, &current, name),
        _ => {
            let bytes = pdn(&current.into(), language).to_string().into_bytes();
            Ok(Output::Private(cx.message(title).with_attachment(Attachment {
                name,
                bytes,
                description: None,
            })))
        }
    }
}

/// The position on an analysis board as a FEN, and the whole of its line as a file.
pub(super) fn board(cx: &Context, board: &BoardView) -> Output {
    let pdn = match board.played.as_ref().filter(|_| board.place.variation.is_none()) {
        Some(played) => pdn(&played.clone().into(), cx.language),
        None => board.pdn(),
    };
    let file = Attachment {
        name: "dama-analysis.pdn".into(),
        bytes: pdn.to_string().into_bytes(),
        description: None,
    };
    let text =
        say!(cx.language, analysis_exported, fen = Text::code(Fen(*board.game().position())));
    Output::NewPrivate(cx.message(text).with_attachment(file))
}

/// The caller's finished games, newest first, as far as they fit one file.
pub fn all(cx: &mut Context) -> Handled {
    // Before the games are read, which is itself some work.
    quota::check_engine_time(cx)?;
    let (language, room) = (cx.language, cx.capabilities().attachment_size);
    let mut records = lists::own_transcripts(cx, room / SHORTEST_PDN + 1)?;
    if records.len() == 0 {
        return Err(cx.refuse(say!(language, archive_empty)));
    }
    let (mut file, mut count) = (String::new(), 0_usize);
    cx.defer(Length::Long, move || {
        let mut is_cut = false;
        for played in records.by_ref().take(GAMES_PER_STEP).flatten() {
            let text = format!("{}\n", pdn(&played, language));
            is_cut = file.len() + text.len() > room;
            if is_cut {
                break;
            }
            file.push_str(&text);
            count += 1;
        }
        if !is_cut && records.len() > 0 {
            return Step::More(None);
        }
        let file = Attachment {
            name: "dama-games.pdn".into(),
            bytes: mem::take(&mut file).into_bytes(),
            description: None,
        };
        Step::Done(
            Message::new(language, say!(language, export_all, count, is_cut)).with_attachment(file),
        )
    })
}

fn animate(cx: &mut Context, current: &GameView, name: String) -> Handled {
    let (language, title, plies) = (cx.language, current.title(cx.language), current.plies());
    let options = GifOptions {
        bottom: bottom_for(current),
        theme: picture::theme(cx.preferences().board),
        caption: Some(current.caption(language, &current.game)),
        max_bytes: cx.capabilities().attachment_size,
    };
    let animation = Animation::new(current.game.clone(), options);
    cx.animate(Length::Long, animation, move |drawn| match drawn {
        Ok(bytes) => {
            let description = Some(say!(language, alt_animation, plies).to_string());
            let file = Attachment { name: name.clone(), bytes, description };
            Message::new(language, title.clone()).with_attachment(file)
        }
        Err(RenderError::TooLong { .. }) => {
            Message::new(language, say!(language, too_long_to_animate))
        }
        Err(_) => Message::new(language, say!(language, failed_unexpectedly)),
    })
}

fn pdn(current: &lists::Transcript, language: Language) -> Pdn {
    let end = current.summary.end().filter(|end| end.reason.counts());
    let result = end.map_or(PdnResult::Unfinished, |end| PdnResult::of_winner(end.winner));
    let mut pdn = Pdn::new(current.game.clone())
        .with_tag("Event", format!("Dama {}", current.summary.id))
        .with_tag("Date", current.summary.created.to_utc().strftime("%Y.%m.%d").to_string())
        .with_tag("White", current.own_name(language, Colour::White))
        .with_tag("Black", current.own_name(language, Colour::Black))
        .with_result(result);
    if let Some(clock) = current.summary.terms.time_control.clock() {
        pdn =
            pdn.with_tag("TimeControl", format!("{}+{}", clock.base().as_secs(), clock.increment));
    }
    pdn
}
