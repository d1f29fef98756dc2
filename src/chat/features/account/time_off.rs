//! `/timeoff`: pauses the caller's deadlines.

use crate::{
    chat::{
        controls::GameControl,
        protocol::{Button, Invocation, Parameter, ParameterKind, Style},
        ui::{Context, Handled, Handler, Output},
    },
    service::time_off::{self, DAYS_A_YEAR},
    text::{Text, phrase, say},
};

const DAYS: Parameter = Parameter::new(
    "days",
    phrase!(about_timeoff_days),
    ParameterKind::Integer { least: 0, most: DAYS_A_YEAR },
);
const OFFERED_DAYS: [u8; 4] = [1, 3, 7, DAYS_A_YEAR];

pub const COMMAND: Handler = Handler::new("timeoff", phrase!(about_timeoff), &[DAYS], run);

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    match invocation.integer(DAYS.name) {
        Some(days) => set(cx, days as u8),
        None => Ok(overview(cx)),
    }
}

pub fn set(cx: &mut Context, days: u8) -> Handled {
    time_off::set(cx, days)?;
    Ok(overview(cx))
}

fn overview(cx: &Context) -> Output {
    let (language, left) = (cx.language, time_off::days_left(cx));
    let button = |days, label| Button::new(GameControl::TimeOff { days }, label);
    let message = if let Some(until) = time_off::until(cx) {
        let back = button(0, say!(language, button_end_time_off)).styled(Style::Primary);
        cx.message(say!(language, time_off_running, until)).with_buttons([back])
    } else {
        let offered = OFFERED_DAYS.into_iter().filter(|&days| days < left).chain([left]);
        let offered = offered.filter(|&days| days > 0);
        let left = say!(language, time_off_left, days = left, most = DAYS_A_YEAR);
        cx.message(Text::lines([say!(language, time_off_about), left]))
            .with_buttons(offered.map(|days| button(days, say!(language, button_time_off, days))))
    };
    Output::Private(message)
}
