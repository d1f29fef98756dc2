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
    notation::Fen,
    render::{Animation, GifOptions, RenderError},
    service::{
        GameView, Length,
        analysis::{self, BoardView},
        lists, quota,
    },
    text::{Text, phrase, say},
    wording::{Names, pdn},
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
            let bytes = pdn::of_game(&current.into(), language).to_string().into_bytes();
            Ok(Output::Private(cx.message(title).with_attachment(Attachment {
                name,
                bytes,
                description: None,
            })))
        }
    }
}

/// The position on an analysis board as a FEN, and all that is on the board as a file.
pub(super) fn board(cx: &Context, board: &BoardView) -> Handled {
    let pdn = pdn::of_board(board, analysis::export(cx, board.place)?, cx.language);
    let file = Attachment {
        name: "dama-analysis.pdn".into(),
        bytes: pdn.to_string().into_bytes(),
        description: None,
    };
    let text =
        say!(cx.language, analysis_exported, fen = Text::code(Fen(*board.game().position())));
    Ok(Output::NewPrivate(cx.message(text).with_attachment(file)))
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
            let text = format!("{}\n", pdn::of_game(&played, language));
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
