//! An analysis board as a message.

use std::collections::HashSet;

use crate::{
    bot::{
        controls::{AnalysisControl, Cursor, GameControl, Mode, ordered_moves},
        features::study::{
            board::Board,
            findings::{self, Verdict},
        },
        protocol::{Button, Capabilities, Choice, Menu, Message, Style},
        ui::{Context, picker, picture},
    },
    engine::Analysis,
    learn::review::Slip,
    model::{AiStrength, Language},
    notation::PdnResult,
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Game, Route, Square},
    store::records::{BoardStyle, Subject},
    text::{Text, describe, say},
};

/// The list shows this many plies on either side of the one on the board.
const AROUND: usize = 4;
const RANKS: [char; 3] = ['①', '②', '③'];
/// The rows below the pieces.
const OTHER_ROWS: usize = 2;

/// What a message needs of its request, for work that goes on after that.
#[derive(Clone, Copy)]
pub struct Reader {
    pub language: Language,
    style: BoardStyle,
    capabilities: Capabilities,
}

impl Reader {
    pub fn of(cx: &Context) -> Self {
        Self {
            language: cx.language,
            style: cx.preferences().board,
            capabilities: *cx.capabilities(),
        }
    }
}

pub struct View<'a> {
    pub board: &'a Board,
    pub reader: Reader,
    /// The line as far as the cursor.
    pub game: Game,
    /// The engine's, best first.
    pub lines: &'a [Analysis],
    /// Whether a review's findings may be shown.
    pub may_explain: bool,
}

impl<'a> View<'a> {
    pub fn new(board: &'a Board, reader: Reader) -> Self {
        Self { board, reader, game: board.game(), lines: &[], may_explain: true }
    }

    /// `news` comes last, where it is nearest to the buttons.
    pub fn message(&self, news: Text) -> Message {
        let slip = self.board.slip().filter(|_| self.may_explain);
        let (text, scene, rows) = match (self.board.at.mode, slip) {
            (Mode::Versus(strength, ai), _) => {
                (self.versus(strength, ai), self.scene(), [self.versus_buttons(ai), Vec::new()])
            }
            (Mode::Practice, Some(slip)) => {
                (self.task(slip), self.slip_scene(slip), [self.practice_buttons(slip), Vec::new()])
            }
            (Mode::Plain, Some(slip)) => {
                let better = slip.better.first().map(|it| self.trace(TraceKind::Proposed, it));
                let scene = better.into_iter().fold(self.slip_scene(slip), Scene::with_trace);
                (self.explanation(slip), scene, [self.slip_buttons(slip), self.steps()])
            }
            _ => (
                Text::lines([self.place(), self.evaluation()]),
                self.engine_scene(),
                [self.tools(), self.steps()],
            ),
        };
        let message = self.framed(Text::lines([text, news]), scene);
        let mut taken = HashSet::new();
        let mut distinct = |mut button: Button| {
            while !taken.insert(button.id.clone()) {
                button.id.push('~');
            }
            button
        };
        rows.into_iter().fold(self.with_pieces(message), |message, row| {
            message.with_buttons(row.into_iter().map(&mut distinct))
        })
    }

    /// A text under the heading, with a picture and no controls.
    pub fn framed(&self, text: Text, scene: Scene) -> Message {
        let Reader { language, style, .. } = self.reader;
        let heading = Text::join(
            [
                say!(language, analysis_heading),
                self.board.title(language),
                say!(language, analysis_rules, rules = self.game.rules()),
            ],
            " · ",
        );
        Message::new(language, Text::lines([heading, text]))
            .with_picture(picture::of(scene, language, style))
    }

    pub fn bare_scene(&self) -> Scene {
        Scene::new(*self.game.position())
            .seen_by(self.board.at.bottom)
            .with_caption(self.board.caption(self.reader.language))
    }

    /// With the move that led here. Against the AI, the player's before it is drawn too.
    pub fn scene(&self) -> Scene {
        let recent =
            self.game.history().skip(self.board.at.ply.saturating_sub(self.recent_plies()));
        recent
            .map(|(before, route)| Trace::new(TraceKind::Played, before, route))
            .fold(self.bare_scene(), Scene::with_trace)
    }

    fn recent_plies(&self) -> usize {
        if matches!(self.board.at.mode, Mode::Versus(..)) { 2 } else { 1 }
    }

    pub fn trace(&self, kind: TraceKind, route: &Route) -> Trace {
        Trace::new(kind, self.game.position(), route)
    }

    fn engine_scene(&self) -> Scene {
        let Some(best) = self.lines.first() else { return self.scene() };
        let evaluation = Some(Verdict::of(best, self.game.position().turn()).evaluation());
        let arrows = self
            .lines
            .iter()
            .enumerate()
            .rev()
            .map(|(index, it)| self.trace(TraceKind::Candidate(index as u8 + 1), &it.best));
        arrows.fold(Scene { evaluation, ..self.scene() }, Scene::with_trace)
    }

    fn slip_scene(&self, slip: &Slip) -> Scene {
        let played =
            self.board.main.routes().get(slip.ply).map(|it| self.trace(TraceKind::Mistake, it));
        played.into_iter().fold(self.bare_scene(), Scene::with_trace)
    }

    /// Where the cursor is, among the moves around it, and whose turn it is.
    pub fn place(&self) -> Text {
        let (language, Board { at, line, main, .. }) = (self.reader.language, self.board);
        let plies = main.routes().len();
        let whereabouts = match at.variation {
            _ if plies == 0 => Text::default(),
            None => say!(language, history_at, ply = at.ply, plies),
            Some(_) => say!(
                language,
                analysis_in_variation,
                number = describe::move_number(main, self.board.fork())
            ),
        };
        let moves = describe::moves(
            line,
            at.ply.saturating_sub(AROUND)..at.ply + AROUND,
            at.ply.checked_sub(1),
        );
        Text::lines([whereabouts, moves, self.turn()])
    }

    fn turn(&self) -> Text {
        let language = self.reader.language;
        match self.board.result() {
            PdnResult::Unfinished => {
                say!(language, analysis_to_move, colour = self.game.position().turn())
            }
            PdnResult::WhiteWins => say!(language, analysis_won, colour = Colour::White),
            PdnResult::BlackWins => say!(language, analysis_won, colour = Colour::Black),
            PdnResult::Draw => say!(language, analysis_drawn),
        }
    }

    fn evaluation(&self) -> Text {
        let (language, mover) = (self.reader.language, self.game.position().turn());
        let Some(best) = self.lines.first() else { return Text::default() };
        let verdict = say!(
            language,
            analysis_verdict,
            verdict = Verdict::of(best, mover).in_words(language),
            depth = best.depth
        );
        let lines = RANKS.iter().zip(self.lines).map(|(rank, it)| {
            let score = Text::words(Verdict::of(it, mover).label()).strong();
            Text::join([Text::words(rank), score, findings::line(&self.game, &it.line)], " ")
        });
        Text::lines([verdict].into_iter().chain(lines))
    }

    fn explanation(&self, slip: &Slip) -> Text {
        let (language, main) = (self.reader.language, &self.board.main);
        let verdict = [findings::grade(language, slip)]
            .into_iter()
            .chain(findings::combinations(language, main, slip));
        let answer = findings::line(&main.at_ply(slip.ply + 1), &slip.punishment);
        Text::lines([
            say!(
                language,
                review_moment,
                player = self.board.name(language, slip.colour),
                played = findings::signed(main, slip),
                verdict = Text::join(verdict, "; ")
            ),
            if answer.is_empty() {
                answer
            } else {
                say!(language, review_punishment, line = answer)
            },
            say!(language, review_better_line, line = findings::line(&self.game, &slip.better)),
        ])
    }

    fn task(&self, slip: &Slip) -> Text {
        let (played, errors) = (findings::signed(&self.board.main, slip), self.errors_like(slip));
        let number = errors.iter().filter(|it| it.ply <= slip.ply).count();
        say!(
            self.reader.language,
            practice_task,
            number,
            count = errors.len(),
            played,
            colour = slip.colour
        )
    }

    /// The moves of its side that can be practised.
    fn errors_like(&self, slip: &Slip) -> Vec<&Slip> {
        let slips = self.board.review.iter().flat_map(|review| &review.slips);
        slips
            .filter(|it| it.colour == slip.colour && (it.grade().is_some() || it.ply == slip.ply))
            .collect()
    }

    fn versus(&self, of: AiStrength, ai: Colour) -> Text {
        let ply = self.board.at.ply;
        Text::lines([
            say!(
                self.reader.language,
                analysis_versus,
                is_level = of.is_level(),
                number = of.number(),
                colour = !ai
            ),
            describe::moves(&self.game, ply.saturating_sub(AROUND)..ply, ply.checked_sub(1)),
            self.turn(),
        ])
    }

    fn with_pieces(&self, message: Message) -> Message {
        let (Reader { language, capabilities, .. }, at, position) =
            (self.reader, self.board.at, self.game.position());
        if self.game.outcome().is_some()
            || matches!(at.mode, Mode::Versus(_, ai) if ai == position.turn())
        {
            return message;
        }
        let mut pieces = picker::first_buttons(language, position, self.game.rules(), |path| {
            AnalysisControl::Pick { at, path }
        });
        if at.bottom != position.turn() {
            pieces.reverse();
        }
        if pieces.len() <= capabilities.buttons_beside(OTHER_ROWS) {
            return message.with_buttons(pieces);
        }
        let movers = position.legal_moves(self.game.rules()).iter().map(|it| it.from()).collect();
        let choice = |square: Square| Choice {
            label: picker::piece_label(position, square),
            value: square.to_string(),
        };
        message.with_menu(Menu {
            id: AnalysisControl::PieceMenu { at }.to_string(),
            prompt: say!(language, pick_piece).to_string(),
            choices: picker::as_drawn(&self.bare_scene(), movers).into_iter().map(choice).collect(),
            several: false,
        })
    }

    /// The row that stays where it is while the player pages through the line.
    fn steps(&self) -> Vec<Button> {
        let (language, at, last) =
            (self.reader.language, self.board.at, self.board.line.routes().len());
        let step = |ply, label| go(Cursor { ply, ..at }, label).enabled_if(ply != at.ply);
        let first = if at.variation.is_some() && !self.board.main.routes().is_empty() {
            go(
                Cursor { variation: None, ply: at.ply.min(self.board.fork()), ..at },
                say!(language, analysis_button_main_line),
            )
        } else {
            step(0, say!(language, button_first))
        };
        let jump = Button::new(
            AnalysisControl::Jump { at, first: 1, last },
            say!(language, analysis_button_jump),
        );
        if last == 0 {
            return Vec::new();
        }
        vec![
            first,
            step(at.ply.saturating_sub(1), say!(language, button_previous)),
            jump,
            step(last.min(at.ply + 1), say!(language, button_next)),
            step(last, say!(language, button_last)),
        ]
    }

    fn tools(&self) -> Vec<Button> {
        let (language, at) = (self.reader.language, self.board.at);
        if self.lines.is_empty() {
            let may_think = self.game.outcome().is_none();
            let engine =
                go(Cursor { mode: Mode::Engine, ..at }, say!(language, analysis_button_engine))
                    .enabled_if(may_think);
            let buttons = [
                Some(engine),
                self.next_slip(),
                Some(self.flip()),
                self.back_to_game(),
                Some(self.more()),
            ];
            return buttons.into_iter().flatten().collect();
        }
        let lines = RANKS.iter().zip(self.lines).map(|(rank, it)| {
            Button::new(self.follow(&it.line), format!("{rank} {}", it.best)).styled(Style::Primary)
        });
        let deeper =
            Button::new(AnalysisControl::Deeper { at }, say!(language, analysis_button_deeper));
        lines
            .chain([deeper.enabled_if(self.lines.iter().any(|it| !it.exact)), self.more()])
            .collect()
    }

    /// With as much of the line as an id holds on every platform.
    fn follow(&self, routes: &[Route]) -> AnalysisControl {
        const LONGEST_ID: usize = 63;
        let mut game = self.game.clone();
        let number = |route: &Route| {
            let place = ordered_moves(&game).iter().position(|&it| it == route.as_move())?;
            game.play(route.squares()).ok().map(|_| place as u16)
        };
        let mut line: Vec<_> = routes.iter().map_while(number).collect();
        loop {
            let control = AnalysisControl::Follow { at: self.board.at, line: line.clone() };
            if control.to_string().len()
                <= LONGEST_ID.min(self.reader.capabilities.control_id_length)
                || line.pop().is_none()
            {
                return control;
            }
        }
    }

    fn slip_buttons(&self, slip: &Slip) -> Vec<Button> {
        let (language, at) = (self.reader.language, self.board.at);
        let lines = findings::lines_of(&self.board.main, slip);
        let explain = |better: bool, sign: &str| {
            let first = lines[usize::from(better)].first()?;
            Some(
                Button::new(AnalysisControl::Explain { at, better }, format!("{sign} {first}"))
                    .styled(Style::Primary),
            )
        };
        let retry =
            Button::new(AnalysisControl::Levels { at }, say!(language, review_button_retry));
        [explain(false, "✗"), explain(true, "✓"), Some(retry), self.next_slip(), Some(self.more())]
            .into_iter()
            .flatten()
            .collect()
    }

    fn next_slip(&self) -> Option<Button> {
        let at = self.board.at;
        let next = self.board.review.as_ref()?.slips.iter().find(|slip| slip.ply > at.ply)?;
        let there = Cursor::new(at.subject, next.ply, at.bottom, Mode::Plain);
        at.variation.is_none().then(|| go(there, say!(self.reader.language, review_button_next)))
    }

    fn practice_buttons(&self, slip: &Slip) -> Vec<Button> {
        let solution = AnalysisControl::Solution { at: self.board.at };
        [Button::new(solution, say!(self.reader.language, practice_button_solution))]
            .into_iter()
            .chain(self.next_error(slip))
            .collect()
    }

    /// Leads to the next move to practise, if there is one.
    pub fn next_error(&self, slip: &Slip) -> Option<Button> {
        let ply = self.errors_like(slip).iter().find(|it| it.ply > slip.ply)?.ply;
        Some(go(Cursor { ply, ..self.board.at }, say!(self.reader.language, review_button_next)))
    }

    fn versus_buttons(&self, ai: Colour) -> Vec<Button> {
        let (language, at) = (self.reader.language, self.board.at);
        let is_ais_turn = self.game.position().turn() == ai;
        let undo = at.ply.checked_sub(if is_ais_turn { 1 } else { 2 });
        let buttons = [
            // A restart, or a quota that has run out, leaves the AI to move.
            (is_ais_turn && self.game.outcome().is_none())
                .then(|| go(at, say!(language, analysis_button_ai_move))),
            undo.map(|ply| go(Cursor { ply, ..at }, say!(language, button_undo))),
            Some(go(Cursor { mode: Mode::Engine, ..at }, say!(language, analysis_button_analyse))),
            Some(self.more()),
        ];
        buttons.into_iter().flatten().collect()
    }

    pub fn flip(&self) -> Button {
        go(
            Cursor { bottom: !self.board.at.bottom, ..self.board.at },
            say!(self.reader.language, button_flip),
        )
    }

    pub fn back_to_game(&self) -> Option<Button> {
        let Subject::Game(game) = self.board.at.subject else { return None };
        self.board.is_running().then(|| {
            Button::new(
                GameControl::Board { game },
                say!(self.reader.language, button_back_to_game),
            )
        })
    }

    fn more(&self) -> Button {
        Button::new(
            AnalysisControl::More { at: self.board.at },
            say!(self.reader.language, button_more),
        )
    }
}

pub fn go(at: Cursor, label: impl ToString) -> Button {
    Button::new(AnalysisControl::Go { at }, label)
}
