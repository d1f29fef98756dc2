//! A review as a message: the graph, and each side's worst moves.

use std::iter::successors;

use crate::{
    bot::{
        controls::{AnalysisControl, Cursor, Mode},
        features::study::{board::Board, findings},
        protocol::{Attachment, Button, Message, Style},
    },
    learn::review::{DECISIVE, EDGE, Grade, Review, Slip},
    model::Language,
    render::{self, Flag, Graph, Theme},
    rules::Colour,
    store::records::Subject,
    text::{Text, describe, say},
};

/// The graph in characters fits a phone's line.
const SKETCH_WIDTH: usize = 24;
const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub struct Summary<'a> {
    pub language: Language,
    pub board: &'a Board,
    pub review: &'a Review,
    /// The reader's side, if they played.
    pub own: Option<Colour>,
}

impl Summary<'_> {
    pub fn message(&self, theme: Theme) -> Message {
        let Self { language, board, review, own } = *self;
        let text = Text::lines([
            Text::join([say!(language, review_title), board.title(language)], " · "),
            say!(language, review_sketch, bars = Text::code(sketch(&review.advantages))),
            self.side(Colour::White),
            self.side(Colour::Black),
            if review.slips.is_empty() { Text::default() } else { say!(language, review_pick) },
        ]);
        let open = |ply, bottom, mode, label: Text| {
            Button::new(
                AnalysisControl::Open { at: Cursor::new(board.at.subject, ply, bottom, mode) },
                label,
            )
        };
        let moments = review.slips.iter().map(|slip| {
            open(
                slip.ply,
                own.unwrap_or(slip.colour),
                Mode::Plain,
                findings::signed(&board.main, slip),
            )
        });
        let learners =
            Colour::BOTH.into_iter().filter(|&colour| own.is_none_or(|own| own == colour));
        let practice = learners.filter_map(|colour| {
            let first = self.slips_of(colour).find(|slip| slip.grade().is_some())?;
            let label = if own.is_some() {
                say!(language, practice_button)
            } else {
                say!(language, practice_button_side, colour)
            };
            Some(open(first.ply, colour, Mode::Practice, label).styled(Style::Primary))
        });
        let analyse = open(0, board.at.bottom, Mode::Engine, say!(language, review_button_board));
        let message = Message { attachment: self.graph(theme), ..Message::new(language, text) };
        message.with_buttons(moments).with_buttons(practice.chain([analyse]))
    }

    fn slips_of(&self, colour: Colour) -> impl Iterator<Item = &Slip> {
        self.review.slips.iter().filter(move |slip| slip.colour == colour)
    }

    fn side(&self, colour: Colour) -> Text {
        let Self { language, board, review, .. } = *self;
        let accuracy = review.accuracy[colour as usize]
            .map(|percent| say!(language, review_accuracy, percent));
        let slide = review.slide(colour).map(|plies| {
            let [from, to] =
                [plies.start, plies.end - 1].map(|ply| describe::move_number(&board.main, ply));
            say!(language, review_slide, from, to)
        });
        let is_faultless = slide.is_none() && self.slips_of(colour).next().is_none();
        let heading = [
            Some(say!(language, review_side, player = board.name(language, colour), colour)),
            accuracy,
            is_faultless.then(|| say!(language, review_faultless)),
        ];
        let heading = Text::join(heading.into_iter().flatten(), " · ");
        Text::lines(
            [heading]
                .into_iter()
                .chain(slide)
                .chain(self.slips_of(colour).map(|slip| self.entry(slip))),
        )
    }

    fn entry(&self, slip: &Slip) -> Text {
        let (language, game) = (self.language, &self.board.main);
        let [before, after] = [slip.ply, slip.ply + 1]
            .map(|ply| standing(language, self.review.advantage(slip.colour, ply)));
        let (played, grade) = (findings::signed(game, slip), findings::grade(language, slip));
        let entry = if before == after {
            say!(language, review_entry, played, grade)
        } else {
            say!(language, review_turning_entry, played, grade, before, after)
        };
        Text::join(
            [entry]
                .into_iter()
                .chain(findings::combinations(language, game, slip).into_iter().take(1)),
            "; ",
        )
    }

    fn graph(&self, theme: Theme) -> Option<Attachment> {
        let Self { language, board, review, .. } = *self;
        let [white_label, black_label] =
            board.drawn_names(language).map(|name| name.as_str().to_owned());
        let flag = |slip: &Slip| match slip.grade() {
            None => Flag::Slight,
            Some(Grade::Inaccuracy) => Flag::Inaccuracy,
            Some(Grade::Mistake) => Flag::Mistake,
            Some(Grade::Blunder) => Flag::Blunder,
        };
        let graph = Graph {
            advantages: review.advantages.clone(),
            first_mover: board.main.start().turn(),
            flagged: review.slips.iter().map(|slip| (slip.ply + 1, flag(slip))).collect(),
            white_label,
            black_label,
        };
        let drawn = render::graph(&graph, theme)
            .inspect_err(|error| tracing::error!(%error, "could not draw a graph"));
        Some(Attachment {
            name: match board.at.subject {
                Subject::Game(game) => format!("dama-{}-review.png", game.0),
                Subject::Imported(_) => "dama-review.png".into(),
            },
            bytes: drawn.ok()?,
            description: Some(say!(language, review_alt_graph).to_string()),
        })
    }
}

/// The graph for those who get no picture. After the start, each bar is the greatest swing of its
/// stretch, so that a chance that lasted one move shows too.
fn sketch(advantages: &[f32]) -> String {
    let Some((start, rest)) = advantages.split_first() else { return String::new() };
    let mut stretches = rest.chunks(rest.len().div_ceil(SKETCH_WIDTH - 1).max(1));
    let peaks = successors(Some(start), |&before| {
        let swing = |advantage: &f32| (advantage - before).abs();
        stretches.next()?.iter().max_by(|one, other| swing(one).total_cmp(&swing(other)))
    });
    let bar = |it: &f32| BARS.get((it.midpoint(1.0) * (BARS.len() - 1) as f32).round() as usize);
    peaks.filter_map(bar).collect()
}

/// How a side with this advantage stands, in a word.
fn standing(language: Language, advantage: f32) -> Text {
    match advantage {
        DECISIVE.. => say!(language, review_winning),
        EDGE.. => say!(language, review_better),
        _ if advantage < -DECISIVE => say!(language, review_losing),
        _ if advantage < -EDGE => say!(language, review_worse),
        _ => say!(language, review_level),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sketch_shows_a_chance_that_lasted_one_move() {
        for (place, bars_before) in [(1, 1), (21, 11), (22, 11)] {
            let mut advantages = [0.0; 2 * SKETCH_WIDTH - 1];
            advantages[place] = 1.0;
            let level = |bars| "▄".repeat(bars);
            let expected =
                format!("{}▇{}", level(bars_before), level(SKETCH_WIDTH - 1 - bars_before));
            assert_eq!(sketch(&advantages), expected);
        }
    }
}
