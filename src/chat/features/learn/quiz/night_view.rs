//! The messages of a quiz night.

use std::cmp::Reverse;

use super::view;
use crate::{
    chat::{
        controls::QuizControl,
        protocol::{Button, Message, Style},
        ui::{picture, typed},
    },
    learn::quiz::{QuizQuestion, Topic},
    model::Language,
    service::quizzes::night::{
        DueNightPost, FEWEST_POINTS, LEAD_IN, MOST_POINTS, NightContent, NightScore, OwnScore,
    },
    store::records::{BoardStyle, NightEnd, NightTerms},
    text::{Span, Text, say},
    wording,
};

/// How many players are named under a solution.
const LEADERS: usize = 3;
/// How many are named in the table, which must fit one message whatever their names.
const ROWS: usize = 15;

pub fn opening(language: Language, night: u64, host: &str, terms: &NightTerms) -> Message {
    let topic = terms.topic.as_deref().and_then(Topic::named);
    let topic = topic.map_or(say!(language, quiz_topic_mixed), |it| it.title().say(language));
    let text = say!(
        language,
        night_opening,
        host = Text::quoted(host),
        topic,
        count = terms.questions,
        seconds = terms.seconds,
        most = MOST_POINTS,
        fewest = FEWEST_POINTS,
        wait = LEAD_IN.as_secs(),
    );
    Message::new(language, text).with_buttons([stop_button(language, night)])
}

pub fn post(night: u64, due: &DueNightPost) -> Message {
    let DueNightPost { language, ref terms, ref content, .. } = *due;
    let heading = |question: &QuizQuestion, index: usize| {
        let topic = question.topic().title().say(language);
        say!(language, quiz_heading, number = index + 1, count = terms.questions, topic)
    };
    let score_button = |question| {
        Button::new(QuizControl::NightScore { night, question }, say!(language, night_button_score))
    };
    match *content {
        NightContent::Question { ref question, ref earlier, closes } => {
            let control = |place: Option<usize>| QuizControl::AnswerInNight {
                night,
                question: earlier.len(),
                place: place.unwrap_or_default(),
            };
            let closes = say!(language, night_closes, when = Text::from(Span::Countdown(closes)));
            view::open(question, earlier, language, BoardStyle::default(), control)
                .under(Text::lines([heading(question, earlier.len()), closes]))
        }
        NightContent::Solution { ref question, index, counts, is_last, ref table } => {
            let reason = question.reason(language, &question.solution());
            let answer = wording::quiz::solution(language, question);
            let paragraphs = [
                Text::lines([heading(question, index), question.text(language)]),
                Text::lines([say!(language, night_solution, answer), reason.text]),
                if counts { tally(language, table) } else { say!(language, night_not_counted) },
            ];
            let stop = (!is_last).then(|| stop_button(language, night));
            Message::new(language, Text::join(paragraphs, "\n\n"))
                .with_picture(picture::of(reason.scene, language, BoardStyle::default()))
                .with_buttons([score_button(Some(index))].into_iter().chain(stop))
                .with_buttons([typed::rule_button(language, reason.page, question.in_force.rules)])
        }
        NightContent::Table { end, scored, ref table, .. } => {
            let again = start_button(terms, say!(language, night_button_again));
            let score = (!table.is_empty()).then(|| score_button(None));
            Message::new(language, results(language, end, scored, table))
                .with_buttons(score.into_iter().chain([again]))
        }
    }
}

pub fn own_score(language: Language, own: Option<&OwnScore>) -> Text {
    let Some(&OwnScore { place, players, points, for_question }) = own else {
        return say!(language, night_no_score);
    };
    let verdict =
        for_question.map(|points| say!(language, night_verdict, is_right = points > 0, points));
    let standing = say!(language, night_own_place, place, players, points);
    Text::join([verdict.unwrap_or_default(), standing], " ")
}

pub fn start_button(terms: &NightTerms, label: Text) -> Button {
    let NightTerms { ref topic, questions, seconds } = *terms;
    let topic = topic.as_deref().unwrap_or(QuizControl::MIXED).into();
    Button::new(QuizControl::StartNight { topic, questions, seconds }, label).styled(Style::Primary)
}

pub fn stop_button(language: Language, night: u64) -> Button {
    let control = QuizControl::StopNight { night, is_confirmed: false };
    Button::new(control, say!(language, night_button_stop))
}

/// How a question went, and who leads after it.
fn tally(language: Language, table: &[NightScore]) -> Text {
    let answers = || table.iter().filter_map(|score| Some((score.for_question?, &score.name)));
    let right = || answers().filter(|&(points, _)| points > 0);
    let count = match answers().count() {
        0 => say!(language, night_no_answers),
        answered => say!(language, night_tally, right = right().count(), answered),
    };
    let quickest = right()
        .min_by_key(|&(points, _)| Reverse(points))
        .map(|(points, name)| say!(language, night_quickest, player = Text::quoted(name), points));
    let leaders = scorers(table).take(LEADERS).map(|score| {
        let (place, player) = (place_sign(score), Text::quoted(&score.name));
        say!(language, night_leader, place, player, points = score.points)
    });
    Text::lines([Text::join([count, quickest.unwrap_or_default()], " ")].into_iter().chain(leaders))
}

fn results(language: Language, end: NightEnd, count: usize, table: &[NightScore]) -> Text {
    let heading = match end {
        NightEnd::Finished => say!(language, night_finished),
        NightEnd::Stopped => say!(language, night_stopped),
        NightEnd::Idle => say!(language, night_idle),
        NightEnd::ChannelClosed => say!(language, night_channel_closed),
    };
    let rows = scorers(table).take(ROWS).map(|score| {
        let (place, player) = (place_sign(score), Text::quoted(&score.name));
        say!(language, night_row, place, player, points = score.points, right = score.right, count)
    });
    let (rows, players) = (Text::lines(rows), table.len());
    let rows = if rows.is_empty() { say!(language, night_no_points) } else { rows };
    let players = (players > 0).then(|| say!(language, night_players, players));
    Text::lines([heading, rows, players.unwrap_or_default()])
}

/// Nobody is named for having no points.
fn scorers(table: &[NightScore]) -> impl Iterator<Item = &NightScore> {
    table.iter().filter(|score| score.points > 0)
}

/// A number has no full stop, with which Discord would count the lines anew as a list.
fn place_sign(score: &NightScore) -> Text {
    match score.place {
        1 => Text::words("🥇"),
        2 => Text::words("🥈"),
        3 => Text::words("🥉"),
        place => Text::words(format!("({place})")),
    }
}
