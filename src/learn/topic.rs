//! What a question can be about, and which of it a player should see next.

use fastrand::Rng;

use crate::text::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    Basics,
    Directions,
    Legality,
    Captures,
    Routes,
    Landings,
    Crowning,
    Endings,
}

impl Topic {
    pub const ALL: [Self; 8] = [
        Self::Basics,
        Self::Directions,
        Self::Legality,
        Self::Captures,
        Self::Routes,
        Self::Landings,
        Self::Crowning,
        Self::Endings,
    ];

    /// Its name in options, controls and records, and its title for players.
    pub const fn names(self) -> (&'static str, Phrase) {
        match self {
            Self::Basics => ("basics", phrase!(quiz_topic_basics)),
            Self::Directions => ("directions", phrase!(quiz_topic_directions)),
            Self::Legality => ("legal", phrase!(quiz_topic_legality)),
            Self::Captures => ("captures", phrase!(quiz_topic_captures)),
            Self::Routes => ("routes", phrase!(quiz_topic_routes)),
            Self::Landings => ("landings", phrase!(quiz_topic_landings)),
            Self::Crowning => ("crowning", phrase!(quiz_topic_crowning)),
            Self::Endings => ("endings", phrase!(quiz_topic_endings)),
        }
    }

    pub const fn name(self) -> &'static str {
        self.names().0
    }

    pub const fn title(self) -> Phrase {
        self.names().1
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|topic| topic.name() == name)
    }
}

/// How much practice a player needs in each topic, by its place in [`Topic::ALL`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Weaknesses(pub [u8; Topic::ALL.len()]);

impl Weaknesses {
    /// It takes this many right answers to make up for a wrong one.
    const PER_MISS: u8 = 2;
    const MAX: u8 = 6;

    pub fn note(&mut self, topic: Topic, was_right: bool) {
        let weakness = &mut self.0[topic as usize];
        *weakness = if was_right {
            weakness.saturating_sub(1)
        } else {
            weakness.saturating_add(Self::PER_MISS).min(Self::MAX)
        };
    }

    /// The next topic of a round that has had `asked`. A weak one is likelier and may come again,
    /// though not at once.
    pub fn draw(&self, asked: &[Topic], rng: &mut Rng) -> Topic {
        let weight = |topic: Topic| match usize::from(self.0[topic as usize]) {
            _ if asked.last() == Some(&topic) => 0,
            weakness if asked.contains(&topic) => weakness / 2,
            weakness => 1 + 2 * weakness,
        };
        let weighted: Vec<_> = Topic::ALL.into_iter().flat_map(|it| vec![it; weight(it)]).collect();
        rng.choice(weighted).unwrap_or(Topic::Basics)
    }
}
