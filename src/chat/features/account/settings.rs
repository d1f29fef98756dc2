//! `/settings`: a player's own choices.

use crate::{
    chat::{
        protocol::{Invocation, Parameter, ParameterKind},
        ui::{
            Context, Handled, Handler, Output, guide,
            options::{Choices, LANGUAGES, list_change, mentions, switch},
            zones,
        },
    },
    service::{self, settings},
    store::records::{BoardStyle, Notices, Preferences},
    text::{Phrase, Text, phrase, say},
};

const NOTICES: Choices<Notices> = Choices {
    labels: &[
        ("channel", phrase!(choice_in_channel)),
        ("dm", phrase!(choice_direct)),
        ("off", phrase!(choice_off)),
    ],
    meanings: &[Notices::InChannel, Notices::Direct, Notices::Off],
};
const BOARDS: Choices<BoardStyle> = Choices {
    labels: &[
        ("wood", phrase!(choice_wood)),
        ("contrast", phrase!(choice_contrast)),
        ("text", phrase!(choice_text)),
        (guide::KEYBOARD_BOARD, phrase!(choice_keyboard)),
    ],
    meanings: &[BoardStyle::Wood, BoardStyle::HighContrast, BoardStyle::Text, BoardStyle::Keyboard],
};

pub const COMMAND: Handler = Handler::new(
    "settings",
    phrase!(about_settings),
    &[
        Parameter::new("language", phrase!(about_settings_language), LANGUAGES.kind()),
        zones::parameter(phrase!(about_settings_timezone)),
        Parameter::new("notices", phrase!(about_settings_notices), NOTICES.kind()),
        Parameter::new("board", phrase!(about_settings_board), BOARDS.kind()),
        Parameter::new("confirm", phrase!(about_settings_confirm), ParameterKind::Boolean),
        Parameter::new("autoplay", phrase!(about_settings_autoplay), ParameterKind::Boolean),
        Parameter::new("challenges", phrase!(about_settings_challenges), ParameterKind::Boolean),
        Parameter::new("adaptive", phrase!(about_settings_adaptive), ParameterKind::Boolean),
        Parameter::new("leaderboard", phrase!(about_settings_leaderboard), ParameterKind::Boolean),
        Parameter::new("block", phrase!(about_settings_block), ParameterKind::Person),
        Parameter::new("unblock", phrase!(about_settings_unblock), ParameterKind::Person),
    ],
    run,
)
.suggesting(|cx, invocation, _| Ok(zones::suggest(cx, invocation)))
.guided(|cx, so_far| {
    Ok(zones::ask(cx, so_far).or_else(|| guide::ask_for_setting(cx, &COMMAND.command, so_far)))
});

const BUTTONS: [(&str, Phrase); 9] = [
    ("board", phrase!(setting_board)),
    ("language", phrase!(setting_language)),
    (zones::NAME, phrase!(setting_timezone)),
    ("notices", phrase!(setting_notices)),
    ("confirm", phrase!(setting_confirm)),
    ("autoplay", phrase!(setting_autoplay)),
    ("challenges", phrase!(setting_challenges)),
    ("adaptive", phrase!(setting_adaptive)),
    ("leaderboard", phrase!(setting_leaderboard)),
];

fn run(cx: &mut Context, invocation: &Invocation) -> Handled {
    let wants_keyboard = BOARDS.chosen(invocation, "board") == Some(BoardStyle::Keyboard);
    if wants_keyboard && !cx.capabilities().fits_keyboard_board() {
        return Err(cx.refuse(say!(cx.language, no_keyboard_board)));
    }
    if !invocation.values.is_empty() {
        let preferences = changed(cx.preferences(), invocation);
        settings::change_own(cx, preferences, list_change(invocation, "block", "unblock"))?;
    }
    zones::apply(cx, invocation, service::zones::set_own)?;

    let (language, preferences) = (cx.language, cx.preferences());
    let blocked = mentions(language, settings::blocked(cx)?);
    let overview = say!(
        language,
        settings_overview,
        changed = !invocation.values.is_empty(),
        spoken = LANGUAGES.label(&preferences.language, language),
        notices = NOTICES.label(&preferences.notices, language),
        board = BOARDS.label(&preferences.board, language),
        confirm = switch(language, preferences.confirms_taps),
        autoplay = switch(language, preferences.autoplays_lone_moves),
        challenges = switch(language, preferences.takes_challenges),
        adaptive = switch(language, preferences.wants_adaptive_ai),
        leaderboard = switch(language, preferences.is_on_leaderboard),
        blocked,
    );
    let zone = zones::overview(cx, service::zones::own(cx), service::zones::of_caller(cx)?);
    let overview = cx.message(Text::lines([overview, zone]));
    Ok(Output::Private(overview.with_buttons(guide::settings(cx, invocation, &BUTTONS))))
}

fn changed(old: Preferences, invocation: &Invocation) -> Preferences {
    Preferences {
        language: LANGUAGES.chosen(invocation, "language").unwrap_or(old.language),
        notices: NOTICES.chosen(invocation, "notices").unwrap_or(old.notices),
        board: BOARDS.chosen(invocation, "board").unwrap_or(old.board),
        confirms_taps: invocation.boolean("confirm").unwrap_or(old.confirms_taps),
        is_on_leaderboard: invocation.boolean("leaderboard").unwrap_or(old.is_on_leaderboard),
        takes_challenges: invocation.boolean("challenges").unwrap_or(old.takes_challenges),
        autoplays_lone_moves: invocation.boolean("autoplay").unwrap_or(old.autoplays_lone_moves),
        wants_adaptive_ai: invocation.boolean("adaptive").unwrap_or(old.wants_adaptive_ai),
    }
}
