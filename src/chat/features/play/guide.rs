//! The questions that a bare `/play` asks.

use super::terms;
use crate::{
    chat::{
        controls::{Against, GameControl},
        protocol::{Button, Invocation, ParameterKind, Style},
        ui::{
            Context,
            guide::{self, Question},
            options,
        },
    },
    model::Level,
    rules::RuleSet,
    service::settings,
    store::records::TimeControl,
    text::{Text, describe, phrase, say},
};

pub const COLOURS: ParameterKind = ParameterKind::OneOf(&[
    ("white", phrase!(choice_white)),
    ("black", phrase!(choice_black)),
    ("random", phrase!(choice_random)),
]);

pub fn ask(cx: &Context, so_far: &Invocation) -> Question {
    let language = cx.language;
    let answer = |answer: &str, label| guide::button(so_far, answer, label);
    let has = |name: &str| so_far.values.iter().any(|(given, _)| given == name);
    let clocks = TimeControl::USUAL_CLOCKS.into_iter().filter_map(TimeControl::clock);
    let clocks = clocks.map(|clock| answer(&format!("clock={clock}"), Text::words(clock)));
    let (has_time, back) = (has("days") || has("clock"), guide::back(cx, so_far));
    let against_ai = ["level", "strength", "adaptive"].into_iter().any(has);
    let question = if !against_ai && has("finer") {
        let usual = settings::of_server(cx)?.ai_strength.strength();
        let strengths = guide::values(cx, so_far, "strength", &options::STRENGTHS);
        cx.message(say!(language, pick_strength))
            .with_buttons(stressing(strengths, Some(usual.number())))
    } else if !against_ai {
        let against = match (has("open"), has("invite")) {
            (true, _) => Against::Open,
            (_, true) => Against::Invitation,
            _ => return opponents(cx, so_far),
        };
        return terms::ask(cx, against, terms::so_far(cx, so_far)?).map(Some);
    } else if has("timed") && !has_time {
        cx.message(say!(language, guide_time, has_days = false)).with_buttons(clocks)
    } else if !has("colour") {
        let timed = answer("timed=yes", say!(language, guide_button_clock));
        (cx.message(say!(language, guide_colour)))
            .with_buttons(guide::values(cx, so_far, "colour", &COLOURS))
            .with_buttons((!has_time).then_some(timed))
    } else {
        return Ok(None);
    };
    Ok(Some(question.with_buttons([back])))
}

/// The AI's levels are on the first screen, so that its game is two taps away.
fn opponents(cx: &Context, so_far: &Invocation) -> Question {
    let (language, is_shared) = (cx.language, cx.request.place.is_shared());
    let server = settings::of_server(cx)?;
    let adapts = cx.preferences().wants_adaptive_ai;
    let usual = server.ai_strength.strength().level().filter(|_| !adapts).map(Level::number);
    let levels = stressing(guide::values(cx, so_far, "level", &options::LEVELS), usual);
    let adaptive = guide::button(so_far, "adaptive=true", say!(language, button_adapt))
        .styled(if adapts { Style::Primary } else { Style::Plain });
    let finer = guide::button(so_far, "finer=yes", say!(language, button_finer));
    let open = guide::button(so_far, "open=true", say!(language, guide_button_open));
    let invite = guide::button(so_far, "invite=true", say!(language, guide_button_invite));
    let rules = so_far.text("rules").and_then(RuleSet::from_name).unwrap_or(server.rules);
    let other = if rules == RuleSet::Plyyard { RuleSet::Federation } else { RuleSet::Plyyard };
    let label = say!(language, rule_set_name, rules = other);
    let switch = guide::button(&guide::bare(so_far), &format!("rules={}", other.name()), label);
    let is_usual = rules == RuleSet::default() && so_far.text("rules").is_none();
    let in_force = if is_usual { Text::default() } else { describe::rule_set(rules).say(language) };
    let message = cx.message(Text::lines([say!(language, guide_opponent, is_shared), in_force]));
    let seek =
        Button::new(GameControl::Run { command: "seek".into() }, say!(language, button_seek));
    let people = is_shared.then_some(open).into_iter().chain([invite, seek]);
    Ok(Some(
        message
            .with_buttons(levels)
            .with_buttons([adaptive, finer])
            .with_buttons(people)
            .with_buttons([switch]),
    ))
}

/// Makes the button of the `usual` number stand out.
fn stressing(mut buttons: Vec<Button>, usual: Option<u8>) -> Vec<Button> {
    for button in buttons.iter_mut().filter(|button| button.label.parse().ok() == usual) {
        button.style = Style::Primary;
    }
    buttons
}
