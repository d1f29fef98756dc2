//! The list of a player's studies.

use crate::{
    chat::{
        controls::StudyControl,
        protocol::{Button, Style},
        ui::{Context, Handled, Output, pages::Page},
    },
    service::analysis::studies,
    text::{Text, say},
    wording::studies as words,
};

const STUDIES_ON_A_PAGE: usize = 10;

pub fn show(cx: &Context, index: usize, news: Text) -> Handled {
    let (language, own) = (cx.language, studies::list(cx)?);
    let page = Page::of(&own, STUDIES_ON_A_PAGE, index);
    let numbered = || (page.skipped + 1..).zip(page.items);
    let lines = numbered().map(|(number, study)| {
        let about = [words::name(language, study).strong(), words::facts(language, study)];
        Text::join([Text::code(number), Text::join(about, " · ")], " ")
    });
    let heading = say!(language, study_list, is_empty = own.is_empty());
    let text =
        Text::lines([news, heading].into_iter().chain(lines).chain([page.caption(language)]));
    let open = numbered().map(|(number, it)| Button::new(StudyControl::Open { id: it.id }, number));
    let create = Button::new(StudyControl::Create, say!(language, study_button_create));
    let pages = page.buttons(language, |page| StudyControl::List { page });
    let others = pages.into_iter().chain([create.styled(Style::Primary)]);
    Ok(Output::Private(cx.message(text).with_buttons(open).with_buttons(others)))
}
