//! The questions that a bare `/play` asks.

use crate::{
    bot::{
        protocol::{Invocation, ParameterKind, Style},
        ui::{
            Context,
            guide::{self, Question},
            options,
        },
    },
    rules::RuleSet,
    text::{Text, describe, phrase, say},
};

pub const COLOURS: ParameterKind = ParameterKind::OneOf(&[
    ("white", phrase!(choice_white)),
    ("black", phrase!(choice_black)),
    ("random", phrase!(choice_random)),
]);

const DAYS: [u8; 3] = [1, 3, 7];
const CLOCKS: [&str; 4] = ["3+2", "5+3", "10+5", "15+10"];

pub fn ask(cx: &Context, so_far: &Invocation) -> Question {
    let language = cx.language;
    let answer = |answer: &str, label| guide::button(so_far, answer, label);
    let has = |name: &str| so_far.values.iter().any(|(given, _)| given == name);
    let clocks = CLOCKS.map(|clock| answer(&format!("clock={clock}"), Text::words(clock)));
    let (has_time, back) = (has("days") || has("clock"), guide::back(cx, so_far));
    let question = if !["level", "open", "invite"].into_iter().any(has) {
        return opponents(cx, so_far);
    } else if has("timed") && !has_time {
        cx.message(say!(language, guide_time, has_days = false)).with_buttons(clocks)
    } else if has("level") && !has("colour") {
        let timed = answer("timed=yes", say!(language, guide_button_clock));
        (cx.message(say!(language, guide_colour)))
            .with_buttons(guide::values(cx, so_far, "colour", &COLOURS))
            .with_buttons((!has_time).then_some(timed))
    } else if !has("level") && !has_time {
        let days =
            DAYS.map(|days| answer(&format!("days={days}"), say!(language, guide_days, days)));
        cx.message(say!(language, guide_time, has_days = true))
            .with_buttons(days)
            .with_buttons(clocks)
    } else if has("open") && !has("rated") {
        let choice = |rated| answer(&format!("rated={rated}"), say!(language, guide_rated, rated));
        cx.message(say!(language, guide_rating)).with_buttons([false, true].map(choice))
    } else {
        return Ok(None);
    };
    Ok(Some(question.with_buttons([back])))
}

/// The AI's levels are on the first screen, so that its game is two taps away.
fn opponents(cx: &Context, so_far: &Invocation) -> Question {
    let (language, is_shared) = (cx.language, cx.request.place.is_shared());
    let server = cx.txn.server(cx.request.place.server)?;
    let mut levels = guide::values(cx, so_far, "level", &options::LEVELS);
    for button in levels.iter_mut().filter(|button| button.label == server.level.to_string()) {
        button.style = Style::Primary;
    }
    let open = guide::button(so_far, "open=true", say!(language, guide_button_open));
    let invite = guide::button(so_far, "invite=true", say!(language, guide_button_invite));
    let rules = so_far.text("rules").and_then(RuleSet::from_name).unwrap_or(server.rules);
    let other = if rules == RuleSet::Plyyard { RuleSet::Federation } else { RuleSet::Plyyard };
    let label = say!(language, guide_button_rules, rules = other);
    let switch = guide::button(&guide::bare(so_far), &format!("rules={}", other.name()), label);
    let in_force = say!(language, challenge_rules, rules = describe::rule_set(rules).say(language));
    let message = cx.message(Text::lines([say!(language, guide_opponent, is_shared), in_force]));
    let people = is_shared.then_some(open).into_iter().chain([invite]);
    Ok(Some(message.with_buttons(levels).with_buttons(people).with_buttons([switch])))
}
