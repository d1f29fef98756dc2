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
    render::{Animation, GifOptions, RenderError},
    rules::Colour,
    text::{Text, phrase, say},
};

/// An animation is drawn this long at a time, so that it holds up no move of the AI.
const DRAWING_STEP: Duration = Duration::from_millis(20);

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
        "gif" => animate(cx, &current, name),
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

fn animate(cx: &mut Context, current: &Match, name: String) -> Handled {
    let (language, title, plies) = (cx.language, current.title(cx.language), current.plies());
    let options = GifOptions {
        bottom: current.bottom_for(cx),
        theme: picture::theme(cx.preferences().board),
        caption: Some(current.caption(language, &current.game)),
        max_bytes: cx.capabilities().attachment_size,
    };
    let mut animation = Animation::new(current.game.clone(), options);
    cx.work_at_length(move |_: &mut Engine, _: Duration| match animation.step(DRAWING_STEP) {
        Ok(None) => Step::More(None),
        Ok(Some(bytes)) => {
            let description = Some(say!(language, alt_animation, plies).to_string());
            let file = Attachment { name: name.clone(), bytes, description };
            Step::Done(Message::new(language, title.clone()).with_attachment(file))
        }
        Err(RenderError::TooLong { .. }) => {
            Step::Done(Message::new(language, say!(language, too_long_to_animate)))
        }
        Err(error) => {
            tracing::error!(%error, "could not draw an animation");
            Step::Done(Message::new(language, say!(language, failed_unexpectedly)))
        }
    })
}

fn pdn(current: &Match, language: Language) -> Pdn {
    let result = match current.record.end().filter(|end| end.reason.counts()).map(|end| end.winner)
    {
        Some(Some(Colour::White)) => PdnResult::WhiteWins,
        Some(Some(Colour::Black)) => PdnResult::BlackWins,
        Some(None) => PdnResult::Draw,
        None => PdnResult::Unfinished,
    };
    let mut pdn = Pdn::new(current.game.clone())
        .with_tag("Event", format!("Dama {}", current.record.id))
        .with_tag("Date", current.record.created.to_utc().strftime("%Y.%m.%d").to_string())
        .with_tag("White", current.full_name(language, Colour::White).to_string())
        .with_tag("Black", current.full_name(language, Colour::Black).to_string())
        .with_result(result);
    if let Some(clock) = current.record.terms.time_control.clock() {
        pdn =
            pdn.with_tag("TimeControl", format!("{}+{}", clock.base().as_secs(), clock.increment));
    }
    pdn
}
