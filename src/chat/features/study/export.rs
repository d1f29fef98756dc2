//! `/export`: a game as a FEN, a PDN file or an animation, or all of a player's games as one PDN file.

use std::{mem, time::Duration};

use crate::{
    chat::{
        game_ui::{
            bottom_for,
            find::{self, Purpose},
        },
        protocol::{Attachment, Invocation, Message, Parameter, ParameterKind, Step, Work},
        ui::{Context, Handled, Handler, Output, guide, picture},
    },
    engine::Engine,
    model::Language,
    notation::Fen,
    render::{Animation, GifOptions, RenderError},
    service::{
        self, Caller, GameView, Length, Permit, Service,
        analysis::{self, BoardView},
        lists::{self, Transcript},
        quota,
    },
    store::Bookmark,
    text::{Text, phrase, say},
    wording::{Names, pdn},
};

/// Games are written this many at a time, so that a long archive holds up no move of the AI.
const GAMES_PER_STEP: usize = 100;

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
    if lists::own_transcripts(cx, None, 1)?.1.is_none() {
        return Err(cx.refuse(say!(cx.language, archive_empty)));
    }
    cx.work = Some(Box::new(ArchiveExport {
        _permit: quota::reserve_engine(cx, Length::Long)?,
        caller: cx.caller.clone(),
        language: cx.language,
        room: cx.capabilities().attachment_size,
        batch: Ok((Vec::new(), None)),
        file: String::new(),
        count: 0,
    }));
    Ok(Output::Working)
}

/// Holds one batch of games at a time, so that a long archive takes little more memory than its file.
struct ArchiveExport {
    _permit: Permit,
    caller: Caller,
    language: Language,
    room: usize,
    batch: service::Result<(Vec<Transcript>, Option<Bookmark>)>,
    file: String,
    count: usize,
}

impl Work for ArchiveExport {
    fn read(&mut self, service: &Service) {
        let before = self.batch.as_ref().ok().and_then(|&(_, bookmark)| bookmark);
        self.batch =
            service.act(&self.caller, |it| Ok(lists::own_transcripts(it, before, GAMES_PER_STEP)?));
    }

    fn step(&mut self, _: &mut Engine, _: Duration) -> Step {
        let (language, mut is_cut) = (self.language, false);
        let (games, bookmark) = match &self.batch {
            Ok(batch) => batch,
            Err(error) => {
                tracing::error!(?error, "an archive could not be exported");
                return Step::Done(Message::new(language, say!(language, failed_unexpectedly)));
            }
        };
        for played in games {
            let text = format!("{}\n", pdn::of_game(played, language));
            is_cut = self.file.len() + text.len() > self.room;
            if is_cut {
                break;
            }
            self.file.push_str(&text);
            self.count += 1;
        }
        if !is_cut && bookmark.is_some() {
            return Step::More(None);
        }
        let file = Attachment {
            name: "dama-games.pdn".into(),
            bytes: mem::take(&mut self.file).into_bytes(),
            description: None,
        };
        let text = say!(language, export_all, count = self.count, is_cut);
        Step::Done(Message::new(language, text).with_attachment(file))
    }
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
