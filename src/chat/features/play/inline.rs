//! Challenges in inline messages: those that are offered while someone types, and their answer.

use crate::{
    chat::{
        controls::GameControl,
        game_ui::publish,
        protocol::{Button, InlineResult, Invocation, Message, Style},
        ui::{Context, Handled, HandlerError, Output, options},
    },
    rules::{Colour, RuleSet},
    service::{
        inline::{self, InlineChallenge, InlineTerms},
        settings,
    },
    store::records::{Sides, TimeControl},
    text::{Text, describe, say},
    wording,
};

/// The options of `/play` that fit on a button, and make sense for a challenge to anyone.
const OPTIONS: [&str; 6] = ["colour", "rules", "days", "clock", "rated", "open"];

/// The challenge that `/play`'s options ask for, and then the same at the usual paces.
pub fn results(cx: &Context, invocation: &Invocation) -> Result<Vec<InlineResult>, HandlerError> {
    if let Some((name, _)) = invocation.values.iter().find(|(name, _)| !OPTIONS.contains(&&**name))
    {
        return Err(cx.refuse(say!(cx.language, inline_no_such_option, name = Text::code(name))));
    }
    let asked = InlineTerms {
        colour: match invocation.text("colour") {
            Some("white") => Some(Colour::White),
            Some("black") => Some(Colour::Black),
            _ => None,
        },
        rules: (invocation.text("rules").and_then(RuleSet::from_name))
            .unwrap_or(settings::of_server(cx)?.rules),
        time_control: options::time_control(cx, invocation)?.unwrap_or(TimeControl::USUAL),
        rated: invocation.boolean("rated") == Some(true),
    };
    let usual = TimeControl::USUAL_CLOCKS.into_iter().chain(TimeControl::USUAL_DAYS);
    let others = usual.filter(|&it| it != asked.time_control);
    let paces = [asked.time_control].into_iter().chain(others);
    paces.map(|time_control| result(cx, InlineTerms { time_control, ..asked })).collect()
}

fn result(cx: &Context, terms: InlineTerms) -> Result<InlineResult, HandlerError> {
    let InlineChallenge { ticket, expires } = inline::offer(cx, terms)?;
    let (language, challenger) = (cx.language, Text::quoted(&cx.caller.person.name));
    let time = wording::time_control(language, terms.time_control);
    let pace = terms.time_control.clock().map_or_else(|| time.clone(), Text::words);
    let colours = terms.colour.map(|own| {
        let name =
            |side| if side == own { challenger.clone() } else { say!(language, name_anyone) };
        say!(language, challenge_colours, white = name(Colour::White), black = name(Colour::Black))
    });
    let rules =
        (terms.rules != RuleSet::default()).then(|| describe::rule_set(terms.rules).say(language));
    let time = say!(language, challenge_time, time, rated = terms.rated);
    let description = Text::lines([time].into_iter().chain(colours).chain(rules));
    let text = Text::lines([
        say!(language, inline_challenge, challenger),
        description.clone(),
        say!(language, challenge_expires, when = expires),
    ]);
    let accept = GameControl::AcceptInline { ticket: ticket.clone() };
    let message = Message::new(language, text).with_buttons([
        Button::new(accept, say!(language, button_accept)).styled(Style::Accept),
        Button::new(GameControl::WithdrawInline { ticket }, say!(language, button_withdraw))
            .styled(Style::Decline),
    ]);
    Ok(InlineResult { title: say!(language, inline_title, pace), description, message })
}

pub fn accept(cx: &mut Context, ticket: &str) -> Handled {
    let game = inline::accept(cx, ticket)?.game;
    publish::in_reply(cx, &game, Sides::default(), Text::default())
}

pub fn withdraw(cx: &mut Context, ticket: &str) -> Handled {
    inline::withdraw(cx, ticket)?;
    let challenger = Text::quoted(&cx.caller.person.name);
    Ok(Output::Replace(cx.message(say!(cx.language, challenge_withdrawn, challenger))))
}
