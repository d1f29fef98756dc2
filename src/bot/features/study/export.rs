//! `/export`: a game as a FEN, a PDN file or an animation.

use std::time::Duration;

use crate::{
    bot::{
        game::Match,
        game_ui::find::{self, Purpose},
        protocol::{Attachment, Invocation, Message, Parameter, ParameterKind, Step},
        ui::{Context, Handled, Handler, Output, picture},
    },
    engine::Engine,
    model::Language,
    notation::{Fen, Pdn, PdnResult},
    render,
    rules::Colour,
    text::{Text, phrase, say},
};

const FORMAT: Parameter = Parameter::new(
    "format",
    phrase!(about_export_format),
    ParameterKind::OneOf(&[
        ("fen", phrase!(choice_fen)),
        ("pdn", phrase!(choice_pdn)),
        ("gif", phrase!(choice_gif)),
    ]),
);

pub const COMMAND: Handler =
    Handler::new("export", phrase!(about_export), &[FORMAT, find::GAME], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let format = invocation.text(FORMAT.name).unwrap_or("pdn");
    let current = find::for_command(cx, invocation, Purpose::Read, format)?;
    let language = cx.language;
    let title = current.title(language);
    let name = format!("dama-{}.{format}", current.record.id.0);
    match format {
        "fen" => Ok(cx.tell(Text::lines([title, Text::code(Fen(*current.game.position()))]))),
        "gif" if current.plies() == 0 => Err(cx.refuse(say!(language, nothing_to_animate))),
        "gif" => {
            let bottom = current.colour_of_caller(cx).unwrap_or(Colour::White);
            let theme = picture::theme(cx.preferences().board);
            cx.work_on(move |_: &mut Engine, _: Duration| {
                Step::Done(match render::gif(&current.game, bottom, theme) {
                    Ok(bytes) => {
                        let description = Some(
                            say!(language, alt_animation, plies = current.plies()).to_string(),
                        );
                        Message::new(language, title.clone()).with_attachment(Attachment {
                            name: name.clone(),
                            bytes,
                            description,
                        })
                    }
                    Err(error) => {
                        tracing::error!(%error, "could not draw an animation");
                        Message::new(language, say!(language, failed_unexpectedly))
                    }
                })
            })
        }
        _ => {
            let bytes = pdn(&current, language).to_string().into_bytes();
            Ok(Output::Private(cx.message(title).with_attachment(Attachment {
                name,
                bytes,
                description: None,
            })))
        }
    }
}

fn pdn(current: &Match, language: Language) -> Pdn {
    let result = match current.record.end().filter(|end| end.reason.counts()).map(|end| end.winner)
    {
        Some(Some(Colour::White)) => PdnResult::WhiteWins,
        Some(Some(Colour::Black)) => PdnResult::BlackWins,
        Some(None) => PdnResult::Draw,
        None => PdnResult::Unfinished,
    };
    Pdn::new(current.game.clone())
        .with_tag("Event", format!("Dama {}", current.record.id))
        .with_tag("Date", current.record.created.to_utc().strftime("%Y.%m.%d").to_string())
        .with_tag("White", current.full_name(language, Colour::White).to_string())
        .with_tag("Black", current.full_name(language, Colour::Black).to_string())
        .with_result(result)
}
