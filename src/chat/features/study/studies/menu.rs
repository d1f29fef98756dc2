//! What an author does with a whole study: sharing it, posting it and deleting it.

use super::super::analysis::{AnalysisScreen, go};
use crate::{
    chat::{
        controls::{Control, Field, StudyControl},
        game_ui::{exercise, links},
        protocol::{AppLink, Button, Message, Style},
        ui::{Context, Handled, HandlerError, Output, picture},
    },
    model::{Language, Platform, StudyId},
    render::Scene,
    service::{
        Addresses, Refusal, StudyRefusal, Target,
        analysis::{StudyView, homework, studies},
    },
    store::records::BoardStyle,
    text::{Span, Text, say},
    wording::studies as words,
};

/// The study on the board, if it is the caller's.
pub fn own(screen: &AnalysisScreen) -> Result<&StudyView, HandlerError> {
    Ok(screen.board.own_study().ok_or(Refusal::Study(StudyRefusal::OnlyForAuthor))?)
}

pub fn show(cx: &mut Context, screen: &AnalysisScreen, news: Text) -> Handled {
    let (language, at, study) = (cx.language, screen.at, own(screen)?);
    exercise::note_board(cx, at)?;
    studies::lead(cx, &screen.board)?;
    let (id, is_shared, origin) = (study.id, study.is_shared, cx.caller.origin);
    let post = (!origin.is_private() && !origin.is_muted()).then(|| {
        Button::new(StudyControl::Post { id }, say!(language, study_button_post))
            .styled(Style::Primary)
    });
    let share = StudyControl::Share { at, is_shared: !is_shared };
    let share = Button::new(share, say!(language, study_button_share, is_shared));
    let web = cx.bot.page().map(|page| web_button(page, language, id));

    let (tally, homework) = if study.homework.is_some() {
        let results = StudyControl::Results { at, page: 0 };
        let tally = words::tally(language, &homework::results(cx, id)?);
        (tally, Button::new(results, say!(language, homework_button_results)))
    } else {
        let set = StudyControl::SetHomework { at, moves: None };
        (Text::default(), Button::new(set, say!(language, homework_button_set)))
    };
    let delete = StudyControl::Delete { at, is_sure: false };
    let delete = Button::new(delete, say!(language, study_button_delete));
    let ways = if is_shared { ways_in(cx, study) } else { Text::default() };
    let how = say!(language, study_how_to);
    let text = Text::lines([news, words::status(language, study), ways, tally, how]);
    let message = screen.framed(text, screen.scene());
    Ok(Output::Private(
        message
            .with_buttons(post.into_iter().chain([share]).chain(web))
            .with_buttons([homework, delete])
            .with_buttons([go(at, say!(language, study_button_board))]),
    ))
}

/// What the author can pass on.
fn ways_in(cx: &Context, study: &StudyView) -> Text {
    let (language, id) = (cx.language, study.id);
    let link = |url| Text::from(Span::Url(url));
    let on_page = cx.bot.page().map(|page| page.url(Some(Target::Study(id))));
    let live = cx.bot.page().filter(|_| study.homework.is_none()).map(|page| page.live_url(id));
    let start = cx.bot.start_link().filter(|_| cx.user().platform == Platform::Telegram);
    let start =
        start.map(|it| format!("{it}{}", Control::Study(StudyControl::Open { id }).to_link()));
    let command = Text::code(format!("/study open name:{}", id.write()));
    let ways = [
        on_page.map(|url| say!(language, study_way_page, link = link(url))),
        live.map(|url| say!(language, study_way_live, link = link(url))),
        Some(say!(language, study_way_chat, way = start.map_or(command, link))),
    ];
    Text::lines(ways.into_iter().flatten())
}

/// The post holds no comment, since it would outlast the author's `/forget`.
pub fn post(cx: &mut Context, id: StudyId) -> Handled {
    let (language, board) = (cx.shared_language(cx.caller.origin.server)?, studies::post(cx, id)?);
    let study = board.study.as_ref().ok_or(Refusal::Study(StudyRefusal::Gone))?;
    let is_homework = study.homework.is_some();
    let call = if is_homework {
        Text::lines([words::task(language, &board, study), words::notice(language, study)])
    } else {
        say!(language, study_post)
    };
    let title = [words::heading(language, study), words::by_author(language, study)];
    let start = *board.main.start();
    let picture =
        picture::of(Scene::new(start).seen_by(start.turn()), language, BoardStyle::default());

    let open =
        Button::new(StudyControl::Open { id }, say!(language, study_button_open, is_homework));
    let web = cx.bot.page().map(|page| web_button(page, language, id));
    let live = cx.bot.page().filter(|_| !is_homework).map(|page| Button {
        url: Some(page.live_url(id)),
        ..Button::new("", say!(language, study_button_follow))
    });
    let message = Message::new(language, Text::lines([Text::join(title, " · "), call]));
    let buttons = [open.styled(Style::Primary)].into_iter().chain(web).chain(live);
    Ok(Output::Public(message.with_picture(picture).with_buttons(buttons)))
}

fn web_button(page: &Addresses, language: Language, id: StudyId) -> Button {
    let target = Target::Study(id);
    let app = AppLink { url: page.url(Some(target)), token: Some(page.token(target)) };
    Button { app: Some(app), ..Button::new(StudyControl::Web { id }, say!(language, button_web)) }
}

pub fn web_link(cx: &mut Context, id: StudyId) -> Handled {
    let (language, page) = (cx.language, links::page(cx)?);
    let title = studies::open(cx, id)?.study.map(|it| words::title(language, &it));
    let (button, warning) =
        links::signing_in(cx, page, Some(Target::Study(id)), web_button(page, language, id))?;
    let message = cx.message(Text::lines(title.into_iter().chain([warning])));
    Ok(Output::NewPrivate(message.with_buttons([button])))
}

pub fn ask_to_delete(screen: &AnalysisScreen) -> Handled {
    let (language, at) = (screen.language, screen.at);
    let question = say!(language, study_confirm_delete, name = words::name(language, own(screen)?));
    Ok(Output::Private(screen.framed(question, screen.scene()).with_warning_buttons(
        Button::new(
            StudyControl::Delete { at, is_sure: true },
            say!(language, study_button_delete),
        ),
        Button::new(StudyControl::Menu { at }, say!(language, button_cancel)),
    )))
}
