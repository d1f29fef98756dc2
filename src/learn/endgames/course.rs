//! The endings of each rule set's course. Their names are in ids and records, so they never change.

use std::ops::RangeInclusive;

use crate::{
    engine::tables::DtmTables,
    notation::{Fen, squares_in},
    rules::{
        Game, Position, Route,
        RuleSet::{self, Federation, Plyyard},
    },
    text::{Phrase, phrase},
};

/// They depend on nothing but the rules, so a process solves each matchup once.
pub(super) static TABLES: DtmTables = DtmTables::new();

#[derive(Debug)]
pub struct Endgame {
    pub name: &'static str,
    pub rules: RuleSet,
    pub goal: EndgameGoal,
    pub title: Phrase,
    /// The method, which tells of the example.
    pub idea: Phrase,
    /// Every position that is dealt has its pieces.
    pub example: Example,
    pub(super) levels: [DrillLevel; Self::LEVELS as usize],
}

/// Which positions a level deals. A trap is a move that spoils the result, though it leaves nothing
/// to be taken.
#[derive(Debug)]
pub(super) struct DrillLevel {
    /// For a win, its length in moves. For a hold, the traps among every ten legal moves, added up
    /// over all turns of a game with best play.
    pub difficulty: RangeInclusive<usize>,
    /// At least this many of the first moves are traps.
    pub traps: usize,
}

const fn level(difficulty: RangeInclusive<usize>, traps: usize) -> DrillLevel {
    DrillLevel { difficulty, traps }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EndgameGoal {
    Win,
    /// Not to lose for this many moves, or until a capture or a promotion has made the draw safe.
    Hold(usize),
}

/// The picture of an idea.
#[derive(Debug)]
pub struct Example {
    fen: &'static str,
    /// How it goes on. White's moves are right, and Black's resist the longest.
    line: &'static str,
    /// A first move that spoils the result.
    mistake: Option<&'static str>,
}

pub static ENDGAMES: [Endgame; 12] = [
    Endgame {
        name: "net",
        rules: Plyyard,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_net_title),
        idea: phrase!(endgame_net_idea),
        example: NET,
        levels: [level(2..=2, 0), level(3..=3, 0), level(4..=5, 0)],
    },
    Endgame {
        name: "two-kings",
        rules: Plyyard,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_two_kings_title),
        idea: phrase!(endgame_two_kings_idea),
        example: Example { fen: "W:WKa1,Kh2:BKd6", line: "h2-d2 d6xd1 a1xe1", mistake: None },
        levels: [level(3..=4, 0), level(5..=6, 0), level(7..=8, 0)],
    },
    Endgame {
        name: "escort",
        rules: Plyyard,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_escort_title),
        idea: phrase!(endgame_escort_idea),
        example: Example { fen: "W:Wc4,Kh5:BKe3", line: "h5-h8", mistake: Some("c4-c5") },
        levels: [level(7..=10, 2), level(11..=14, 3), level(15..=19, 5)],
    },
    Endgame {
        name: "race",
        rules: Plyyard,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_race_title),
        idea: phrase!(endgame_race_idea),
        example: Example { fen: "W:Wg4,b6:Be2", line: "b6-b7", mistake: Some("g4-g5") },
        levels: [level(6..=12, 2), level(13..=16, 2), level(17..=21, 3)],
    },
    Endgame {
        name: "two-men",
        rules: Plyyard,
        goal: EndgameGoal::Hold(8),
        title: phrase!(endgame_two_men_title),
        idea: phrase!(endgame_two_men_idea),
        example: Example { fen: "W:WKh6:Bc2,e4", line: "h6-h1", mistake: Some("h6-c6") },
        levels: [level(10..=24, 2), level(25..=44, 3), level(45..=80, 5)],
    },
    Endgame {
        name: "chase",
        rules: Plyyard,
        goal: EndgameGoal::Hold(8),
        title: phrase!(endgame_chase_title),
        idea: phrase!(endgame_chase_idea),
        example: Example { fen: "W:WKh4:Bc3,Kf6", line: "h4-c4", mistake: Some("h4-h1") },
        levels: [level(10..=29, 2), level(30..=54, 3), level(55..=80, 5)],
    },
    Endgame {
        name: "federation-net",
        rules: Federation,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_net_title),
        idea: phrase!(endgame_net_idea),
        example: NET,
        levels: [level(2..=2, 0), level(3..=3, 0), level(4..=5, 8)],
    },
    Endgame {
        name: "federation-race",
        rules: Federation,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_race_title),
        idea: phrase!(endgame_federation_race_idea),
        example: Example { fen: "W:Wg5,b6:Be4", line: "b6-b7", mistake: Some("g5-g6") },
        levels: [level(4..=7, 2), level(8..=10, 2), level(11..=16, 3)],
    },
    Endgame {
        name: "squeeze",
        rules: Federation,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_two_kings_title),
        idea: phrase!(endgame_squeeze_idea),
        example: Example { fen: "W:WKd1,Kh3:BKa3", line: "d1-a1 a3-a8 h3-h8", mistake: None },
        levels: [level(2..=2, 10), level(2..=3, 10), level(3..=3, 10)],
    },
    Endgame {
        name: "three-kings",
        rules: Federation,
        goal: EndgameGoal::Win,
        title: phrase!(endgame_three_kings_title),
        idea: phrase!(endgame_three_kings_idea),
        example: Example { fen: "W:WKa1,Kb2,Kc3:BKf6", line: "b2-f2 f6xf1 a1xg1", mistake: None },
        levels: [level(3..=4, 0), level(5..=5, 0), level(6..=7, 0)],
    },
    Endgame {
        name: "last-man",
        rules: Federation,
        goal: EndgameGoal::Hold(8),
        title: phrase!(endgame_last_man_title),
        idea: phrase!(endgame_last_man_idea),
        example: Example { fen: "W:Wf5:Bb3,d4", line: "f5-f6", mistake: Some("f5-e5") },
        levels: [level(8..=14, 1), level(15..=22, 1), level(23..=80, 2)],
    },
    Endgame {
        name: "three-men",
        rules: Federation,
        goal: EndgameGoal::Hold(8),
        title: phrase!(endgame_three_men_title),
        idea: phrase!(endgame_three_men_idea),
        example: Example { fen: "W:WKh6:Bc2,e4,b5", line: "h6-h1", mistake: Some("h6-c6") },
        levels: [level(10..=19, 2), level(20..=34, 3), level(35..=80, 5)],
    },
];

const NET: Example = Example { fen: "W:WKa4,Kh8:Bd5", line: "h8-h5", mistake: None };

impl Endgame {
    pub const LEVELS: u8 = 3;

    pub fn named(name: &str) -> Option<&'static Self> {
        ENDGAMES.iter().find(|endgame| endgame.name == name)
    }

    /// In the order in which they are best learnt.
    pub fn course(rules: RuleSet) -> impl Iterator<Item = &'static Self> + Clone {
        ENDGAMES.iter().filter(move |endgame| endgame.rules == rules)
    }

    /// The one that follows it in its course.
    pub fn next(&self) -> Option<&'static Self> {
        Self::course(self.rules).skip_while(|&endgame| endgame != self).nth(1)
    }

    /// Solves the tables that it needs, which can take a second.
    pub fn solve(&self) {
        TABLES.solve(&self.example.position());
    }

    pub fn is_solved(&self) -> bool {
        TABLES.probe(&self.example.position(), self.rules).is_some()
    }

    /// The example, with its line played.
    pub fn model_game(&self) -> Game {
        let line = self.example.line.split(' ').map(squares_in);
        Game::new(self.example.position(), self.rules).continued(line)
    }

    /// The move that the example warns of.
    pub fn model_mistake(&self) -> Option<Route> {
        self.example.position().legal_route(self.rules, &squares_in(self.example.mistake?))
    }
}

impl PartialEq for Endgame {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Endgame {}

impl Example {
    pub fn position(&self) -> Position {
        // The tests play every example, so this fallback cannot hide a misprinted FEN.
        self.fen.parse().map_or(Position::START, |Fen(position)| position)
    }
}
