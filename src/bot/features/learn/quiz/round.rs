//! A private round of five questions.

use super::{record, view};
use crate::{
    bot::{
        controls::QuizControl,
        features::learn::in_force::{in_force, rules_here},
        protocol::{Button, Message, Style},
        ui::{Context, Handled, Output},
    },
    learn::quiz::{Question, QuizOption, Topic},
    notation::squares_in,
    store::{
        self,
        learning::{Picks, RoundRecord},
    },
    text::{Text, say},
};

const QUESTIONS: usize = 5;
/// The number of a player's first round, which is seen from White's side. Later ones are random.
const FIRST_ROUND: u32 = 0;

struct Round {
    number: u32,
    topic: Option<Topic>,
    questions: Vec<Question>,
    answers: Vec<Picks>,
}

/// Goes on with the unfinished round, unless another topic is wanted. Otherwise starts one.
pub fn begin(cx: &mut Context, wanted: Option<&str>) -> Handled {
    let topic = wanted.and_then(Topic::named);
    let suits = |round: &Round| !round.is_over() && (wanted.is_none() || round.topic == topic);
    let last = Round::load(cx)?;
    let is_first = last.is_none();
    let mut round = last.filter(suits).unwrap_or_else(|| Round {
        number: if is_first { FIRST_ROUND } else { cx.chance.u32(FIRST_ROUND + 1..) },
        topic,
        questions: Vec::new(),
        answers: Vec::new(),
    });
    if round.open_question().is_none() {
        round.draw(cx)?;
        round.save(cx)?;
    }
    Ok(Output::Private(round.message(cx)))
}

pub fn answer(cx: &mut Context, number: u32, index: usize, picks: Picks) -> Handled {
    let Some(mut round) = Round::load(cx)? else {
        let message = cx.message(say!(cx.language, quiz_round_is_gone));
        return Ok(Output::Private(message.with_buttons([another_round(cx, None)])));
    };
    let is_current = round.number == number && round.answers.len() == index;
    let Some(question) = round.open_question().filter(|_| is_current) else {
        return Ok(Output::Private(round.message(cx).under(say!(cx.language, quiz_moved_on))));
    };
    let picks = view::checked(cx, question, picks)?;
    record::note_answer(cx, question, &picks)?;
    round.answers.push(picks);
    round.save(cx)?;
    Ok(Output::Private(round.message(cx)))
}

/// Takes typed squares as the route or the marks that they name, if all of them are on offer.
pub fn answer_in_writing(cx: &mut Context, number: u32, index: usize, text: &str) -> Handled {
    let round = Round::load(cx)?;
    let options = round.as_ref().and_then(Round::open_question).map(Question::options);
    let place = |answer| options.iter().flatten().position(|option| *option == answer);
    let squares = squares_in(text);
    let marks: Option<Picks> =
        squares.iter().map(|&square| place(QuizOption::Square(square))).collect();
    let route = place(QuizOption::Route(squares)).map(|place| vec![place]);
    answer(cx, number, index, route.or(marks).unwrap_or_default())
}

fn another_round(cx: &Context, topic: Option<Topic>) -> Button {
    let control =
        QuizControl::Start { topic: topic.map_or(QuizControl::MIXED, Topic::name).into() };
    Button::new(control, say!(cx.language, quiz_button_another_round)).styled(Style::Primary)
}

impl Round {
    /// None also if it has a question that this release no longer asks.
    fn load(cx: &Context) -> store::Result<Option<Self>> {
        let stored = cx.player_id().map_or(Ok(None), |player| cx.txn.round(player))?;
        Ok(stored.and_then(|RoundRecord { number, topic, questions, answers }| {
            let questions = questions.iter().map(record::read).collect::<Option<_>>()?;
            Some(Self {
                number,
                topic: topic.as_deref().and_then(Topic::named),
                questions,
                answers,
            })
        }))
    }

    fn save(&self, cx: &mut Context) -> store::Result<()> {
        let player = cx.enrol()?.id;
        let stored = RoundRecord {
            number: self.number,
            topic: self.topic.map(|topic| topic.name().into()),
            questions: self.questions.iter().map(record::write).collect(),
            answers: self.answers.clone(),
        };
        cx.txn.save_round(player, &stored)
    }

    fn is_over(&self) -> bool {
        self.answers.len() >= QUESTIONS
    }

    fn open_question(&self) -> Option<&Question> {
        self.questions.get(self.answers.len())
    }

    fn draw(&mut self, cx: &mut Context) -> store::Result<()> {
        let asked: Vec<_> = self.questions.iter().map(Question::topic).collect();
        let topic = match self.topic {
            Some(topic) => topic,
            None => record::weaknesses(cx)?.draw(&asked, &mut cx.chance),
        };
        let in_force = in_force(cx, rules_here(cx)?);
        let draw = if self.number == FIRST_ROUND { Question::for_white } else { Question::new };
        self.questions.push(draw(topic, in_force, &self.questions, &mut cx.chance));
        Ok(())
    }

    /// The latest question, open or answered.
    fn message(&self, cx: &Context) -> Message {
        let language = cx.language;
        let Some((question, earlier)) = self.questions.split_last() else {
            return cx.message(say!(language, quiz_round_is_gone));
        };
        let index = earlier.len();
        let message = match self.answers.get(index) {
            None => view::open(question, earlier, language, cx.preferences().board, |place| {
                QuizControl::Answer { round: self.number, question: index, place }
            }),
            Some(picks) if self.is_over() => {
                view::answered(cx, question, picks, self.score(cx), another_round(cx, self.topic))
            }
            Some(picks) => {
                let next = Button::new(QuizControl::NextQuestion, say!(language, quiz_button_next));
                view::answered(cx, question, picks, Text::default(), next.styled(Style::Primary))
            }
        };
        let topic = question.topic().title().say(language);
        let heading = say!(language, quiz_heading, number = index + 1, count = QUESTIONS, topic);
        let ticks: String =
            self.results().map(|(_, is_right)| if is_right { '✅' } else { '❌' }).collect();
        message.under(Text::join([heading, Text::words(ticks)], " "))
    }

    fn results(&self) -> impl Iterator<Item = (Topic, bool)> {
        self.questions
            .iter()
            .zip(&self.answers)
            .map(|(it, picks)| (it.topic(), it.is_solved_by(picks)))
    }

    fn score(&self, cx: &Context) -> Text {
        let right = self.results().filter(|&(_, is_right)| is_right).count();
        let missed =
            Topic::ALL.into_iter().filter(|&topic| self.results().any(|it| it == (topic, false)));
        let topics = Text::join(missed.map(|topic| topic.title().say(cx.language)), ", ");
        let outlook = if topics.is_empty() {
            say!(cx.language, quiz_flawless)
        } else {
            say!(cx.language, quiz_to_practise, topics)
        };
        Text::join([say!(cx.language, quiz_score, right, count = QUESTIONS), outlook], " ")
    }
}
