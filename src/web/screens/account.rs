//! A visitor's language and time zone, signing out, and being forgotten.

use super::{Context, Note, Outcome, Page, SignInChange};
use crate::{
    model::{Language, Zone},
    service::{
        Result, accounts,
        settings::{self, ListChange},
        zones,
    },
    store::records::Preferences,
    text::{Text, places, say},
    web::{
        action::Action,
        protocol::Act,
        route::Route,
        screen::{Block, Button, Field, Style, Tone},
    },
};

pub fn show(cx: &Context) -> Page {
    let language = cx.language;
    let choices = [
        ("", say!(language, choice_auto)),
        (Language::English.code(), say!(language, choice_english)),
        (Language::German.code(), say!(language, choice_german)),
        (Language::Turkish.code(), say!(language, choice_turkish)),
        (Language::Arabic.code(), say!(language, choice_arabic)),
    ];
    let chosen = cx.preferences().language.map_or("", Language::code);
    let field = Field::choice(
        "language",
        &say!(language, setting_language),
        chosen,
        choices.map(|(value, label)| (value.to_owned(), label)),
    );
    let save =
        Button::doing(Action::SaveSettings, &say!(language, web_save)).styled(Style::Primary);
    // A guest who signed out could never come back, and the owner of this machine is not signed in.
    let can_sign_out = cx.sign_in.is_some() && !cx.is_guest();
    let sign_out =
        can_sign_out.then(|| Button::doing(Action::SignOut, &say!(language, web_sign_out)));
    let forget = Button::doing(Action::Forget, &say!(language, button_forget))
        .asking(say!(language, confirm_forget));
    let panel = [
        Block::text(
            say!(language, web_playing_as, name = Text::quoted(&cx.caller.person.name)),
            Tone::Plain,
        ),
        Block::Form { fields: vec![field, zone_field(cx)], submit: save },
        Block::buttons(sign_out.into_iter().chain([forget])),
    ];
    cx.page(&Route::Account, &say!(language, web_settings), None, panel)
}

/// The zone in which the visitor's daily puzzle turns. The page shows times by their browser's.
fn zone_field(cx: &Context) -> Field {
    let chosen = zones::own(cx).map(|zone| zone.name(cx.txn.now())).unwrap_or_default();
    let mut names: Vec<_> = places::all().collect();
    names.extend(Some(chosen.as_str()).filter(|it| !it.is_empty()));
    names.sort_unstable();
    names.dedup();
    let zones =
        names.into_iter().map(|name| (name.to_owned(), Text::words(name.replace('_', " "))));
    let choices = [(String::new(), say!(cx.language, choice_auto))].into_iter().chain(zones);
    Field::choice("timezone", &say!(cx.language, setting_timezone), &chosen, choices)
}

pub fn save(cx: &mut Context, act: &Act) -> Result<Outcome> {
    let preferences =
        Preferences { language: Language::from_locale(act.field("language")), ..cx.preferences() };
    settings::change_own(cx, preferences, ListChange { add: None, remove: None })?;
    zones::set_own(cx, Zone::named(act.field("timezone")).as_ref())?;
    Ok(Outcome {
        note: Some(Note::new(say!(cx.language, web_saved), Tone::Good)),
        ..Outcome::default()
    })
}

pub fn sign_out(cx: &mut Context) -> Result<Outcome> {
    if let Some(sign_in) = cx.sign_in {
        sign_in.end(cx.txn)?;
    }
    Ok(Outcome { sign_in: Some(SignInChange::Ended), ..Outcome::at(Route::Games) })
}

pub fn forget(cx: &mut Context) -> Result<Outcome> {
    accounts::forget(cx)?;
    let note = Some(Note::new(say!(cx.language, forgotten), Tone::Good));
    Ok(Outcome { sign_in: Some(SignInChange::Ended), note, ..Outcome::at(Route::Games) })
}
