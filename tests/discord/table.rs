//! Two people at a game, with the test's own copy of it to check the bot's against.

use dama::{
    notation::{self, Fen, Pdn, PdnReader},
    rules::{Colour, Game, Position, Route, RuleSet, Square},
};
use fastrand::Rng;

use super::stand_in::{Handle, Message, ONLOOKER, Player};

pub struct Table {
    pub white: Player,
    pub black: Player,
    pub game: Game,
    /// The game's newest public message that the test has waited for.
    pub board: Message,
}

impl Table {
    /// Alice challenges Bob in the main channel, and has White.
    pub fn open(discord: &Handle, options: &str) -> Self {
        Self::between(discord, &discord.person("Alice"), &discord.person("Bob"), options)
    }

    /// The game has no thread unless the options of `/play` say so. A `position` comes last.
    pub fn between(discord: &Handle, white: &Player, black: &Player, options: &str) -> Self {
        let thread = if options.contains("thread:") { "" } else { " thread:false" };
        let line = format!("/play opponent:{black} colour:white{thread} {options}");
        let challenge = white.command(line.trim());
        black.accept(&challenge);
        let start =
            options.split_once("position:").map_or(Position::START, |(_, fen)| position(fen));
        let rules =
            if options.contains("federation") { RuleSet::Federation } else { RuleSet::default() };
        let first = if start.turn() == Colour::White { white } else { black };
        let board = discord.wait_for("the first board", |world| {
            world
                .notifications(first.id)
                .into_iter()
                .rfind(|notice| notice.id > challenge.id)
                .cloned()
        });
        let (white, black) = (white.at(board.channel), black.at(board.channel));
        Self { white, black, game: Game::new(start, rules), board }
    }

    pub fn mover(&self) -> &Player {
        if self.game.position().turn() == Colour::White { &self.white } else { &self.black }
    }

    /// Plays the moves with `/move`, and returns the board after the last.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Message {
        for typed in moves.split(' ') {
            self.mover().command(&format!("/move move:{typed}"));
            self.expect(typed);
        }
        self.board.clone()
    }

    /// Waits for the board that shows this move, which the mover has sent in some way.
    #[track_caller]
    pub fn expect(&mut self, typed: &str) -> Message {
        let route = follow(&mut self.game, typed);
        self.next_board(&format!("`{route}`"))
    }

    /// Waits for a newer public message with these words.
    #[track_caller]
    pub fn next_board(&mut self, words: &str) -> Message {
        let is_next = |message: &Message| message.id > self.board.id && !message.is_private();
        self.board = self.white.sees(words, |message| is_next(message) && message.says(words));
        self.board.clone()
    }

    /// Waits until the newest board is the only message with controls that all can see.
    #[track_caller]
    pub fn assert_tidy(&self, discord: &Handle) {
        discord.wait_until("the older boards to go", |world| {
            let shown = world.shown_to(ONLOOKER, self.white.channel);
            shown
                .filter(|message| !message.rows.is_empty())
                .map(|message| message.id)
                .eq([self.board.id])
        });
    }

    #[track_caller]
    pub fn assert_in_step(&self) {
        assert_eq!(
            Fen(exported_position(&self.white)).to_string(),
            Fen(*self.game.position()).to_string()
        );
    }
}

pub fn position(fen: &str) -> Position {
    fen.parse::<Fen>().unwrap().0
}

#[track_caller]
pub fn exported_position(player: &Player) -> Position {
    let export = player.command("/export format:fen");
    let found = export.code_spans().find_map(|code| code.parse::<Fen>().ok());
    let Some(Fen(position)) = found else { panic!("no position is in:\n{export:?}") };
    position
}

/// Plays a move in the test's copy of a game.
#[track_caller]
pub fn follow(game: &mut Game, typed: &str) -> Route {
    game.play(&notation::squares_in(typed)).unwrap()
}

pub fn any_route(game: &Game, chance: &mut Rng) -> Route {
    let (position, rules) = (game.position(), game.rules());
    let moves = position.legal_moves(rules);
    position.route_of(rules, moves[chance.usize(..moves.len())]).unwrap()
}

/// The moves that a board's message tells of, oldest first.
pub fn moves_in(message: &Message) -> Vec<&str> {
    message
        .code_spans()
        .filter(|code| !code.contains(' ') && notation::squares_in(code).len() > 1)
        .collect()
}

/// Reads the game back from its PDN, which also proves every move legal.
#[track_caller]
pub fn exported_pdn(player: &Player) -> Pdn {
    let export = player.command("/export format:pdn");
    let Some(file) = export.file(".pdn") else { panic!("no PDN is on:\n{export:?}") };
    PdnReader::new(&file.bytes, RuleSet::default()).unwrap().next().unwrap().unwrap()
}

/// Waits for the board on which the AI has answered the move made on `after`, or the game has ended.
#[track_caller]
pub fn ai_answer(player: &Player, after: &Message) -> Message {
    player.sees("the AI's answer", |board| {
        let is_new = board.id > after.id || (board.id == after.id && board.edits > after.edits);
        is_new && !board.is_private() && !board.says("thinking")
    })
}

/// Taps a piece at random, and then targets for as long as the bot asks for one. Returns the squares
/// that were tapped, and the bot's last answer.
#[track_caller]
pub fn tap_any_move(player: &Player, board: &Message, chance: &mut Rng) -> (Vec<Square>, Message) {
    let (mut tapped, mut prompt) = (Vec::new(), board.clone());
    while tapped.is_empty() || prompt.says("Where does") {
        let mut labels = prompt.labels();
        labels.retain(|label| !notation::squares_in(label).is_empty());
        let label = &labels[chance.usize(..labels.len())];
        tapped.extend(notation::squares_in(label));
        prompt = player.press(&prompt, label);
    }
    (tapped, prompt)
}

/// The route must land on these squares in order, or fly over them: between two jumps along one
/// line, it is written with the square right behind the victim, whichever was picked.
#[track_caller]
pub fn assert_passes(route: &Route, squares: &[Square]) {
    let mut legs = route.squares().windows(2).peekable();
    for square in squares {
        let is_between = |leg: &[Square], axis: fn(Square) -> u8| {
            let (from, to) = (axis(leg[0]), axis(leg[1]));
            (from.min(to)..=from.max(to)).contains(&axis(*square))
        };
        while legs
            .next_if(|leg| !(is_between(leg, Square::file) && is_between(leg, Square::rank)))
            .is_some()
        {}
        assert!(legs.peek().is_some(), "{route} misses {squares:?}");
    }
}
