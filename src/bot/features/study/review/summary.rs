//! A review as a message: the graph, and each side's worst moves.

use std::iter::successors;

use super::moment;
use crate::{
    bot::{
        controls::{Moment, ReviewControl},
        game::Match,
        protocol::{Attachment, Message},
    },
    learn::review::{Review, Slip},
    model::Language,
    render::{self, Graph, Theme},
    rules::Colour,
    text::{Text, say},
};

/// The graph in characters fits a phone's line.
const SKETCH_WIDTH: usize = 24;
const BARS: [char; 7] = ['▁', '▂', '▃', '▄', '▅', '▆', '▇'];

pub struct Summary<'a> {
    pub language: Language,
    pub of: &'a Match,
    pub review: &'a Review,
}

impl Summary<'_> {
    pub fn message(&self, theme: Theme) -> Message {
        let Self { language, of, review } = *self;
        let moments: Vec<_> =
            review.slips.iter().filter_map(|it| Moment::of(&of.game, it)).collect();
        let text = Text::lines([
            say!(language, review_title, game = of.title(language)),
            say!(language, review_sketch, bars = Text::code(sketch(&review.advantages))),
            self.side(Colour::White),
            self.side(Colour::Black),
            if moments.is_empty() { Text::default() } else { say!(language, review_pick) },
        ]);
        let message = Message { attachment: self.graph(theme), ..Message::new(language, text) };
        let open =
            |index| ReviewControl::Open { game: of.record.id, index, moments: moments.clone() };
        message.with_buttons(moment::buttons(of, &moments, open))
    }

    fn side(&self, colour: Colour) -> Text {
        let (language, player) = (self.language, self.of.name(self.language, colour));
        let slips: Vec<_> = self.review.slips.iter().filter(|it| it.colour == colour).collect();
        let heading = say!(language, review_side, player, colour, slips = slips.len());
        Text::lines([heading].into_iter().chain(slips.into_iter().map(|slip| self.entry(slip))))
    }

    fn entry(&self, slip: &Slip) -> Text {
        let language = self.language;
        let sign = if slip.colour == Colour::White { 1.0 } else { -1.0 };
        let [before, after] = [slip.ply, slip.ply + 1]
            .map(|ply| standing(language, sign * self.review.advantages[ply]));
        let (played, grade) =
            (moment::numbered(self.of, slip.ply), moment::name(language, slip.grade));
        if before == after {
            say!(language, review_entry, played, grade)
        } else {
            say!(language, review_turning_entry, played, grade, before, after)
        }
    }

    fn graph(&self, theme: Theme) -> Option<Attachment> {
        let Self { language, of, review } = *self;
        let [white_label, black_label] =
            of.drawn_names(language).map(|name| name.as_str().to_owned());
        let graph = Graph {
            advantages: review.advantages.clone(),
            first_mover: of.game.start().turn(),
            flagged: review.slips.iter().map(|slip| slip.ply + 1).collect(),
            white_label,
            black_label,
        };
        let drawn = render::graph(&graph, theme)
            .inspect_err(|error| tracing::error!(%error, "could not draw a graph"));
        Some(Attachment {
            name: format!("dama-{}-review.png", of.record.id.0),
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
        0.7.. => say!(language, review_winning),
        0.2.. => say!(language, review_better),
        ..-0.7 => say!(language, review_losing),
        ..-0.2 => say!(language, review_worse),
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
