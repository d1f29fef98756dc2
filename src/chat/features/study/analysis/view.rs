//! An analysis board as a message.

use std::collections::HashSet;

use crate::{
    chat::{
        controls::{AnalysisControl, Cursor, GameControl, StudyControl, numbered_line},
        game_ui::bottom_for,
        protocol::{Button, Capabilities, Choice, Menu, Message, Style},
        ui::{Context, HandlerError, picker, picture},
    },
    engine::Analysis,
    model::Language,
    render::{Scene, Trace, TraceKind},
    rules::{Colour, Game, Route, Square},
    service::analysis::{self, BoardView, Explanation, LONGEST_COMMENT, Mode, PracticeVerdict},
    store::records::BoardStyle,
    text::{Text, say},
    wording::{
        analysis::{self as words, RANKS},
        review, score, studies,
    },
};

/// The fewest rows that are kept below the pieces.
const OTHER_ROWS: usize = 2;
/// In characters. With more, the text would no longer fit a picture's caption.
pub const COMMENT_SHOWN: usize = 400;
/// They share a row with the button that leads to the rest.
const BRANCHES_SHOWN: usize = 4;

/// A board with all that its message needs of the request, since a search ends after the request has.
#[derive(Clone)]
pub struct AnalysisScreen {
    pub board: BoardView,
    pub at: Cursor,
    /// The line as far as the cursor.
    pub game: Game,
    pub language: Language,
    style: BoardStyle,
    capabilities: Capabilities,
}

impl AnalysisScreen {
    /// The board that a control names.
    pub fn load(cx: &Context, at: Cursor) -> Result<Self, HandlerError> {
        let screen = Self::opening(cx, analysis::view(cx, at.place())?, at.mode);
        Ok(Self { at: Cursor { bottom: at.bottom, ..screen.at }, ..screen })
    }

    pub fn opening(cx: &Context, board: BoardView, mode: Mode) -> Self {
        let at =
            Cursor::new(board.place.subject, 0, usual_bottom(&board), mode).moved_to(board.place);
        let (style, capabilities) = (cx.preferences().board, *cx.capabilities());
        Self { at, game: board.game(), board, language: cx.language, style, capabilities }
    }

    pub fn with_board(&self, board: BoardView) -> Self {
        Self { at: self.at.moved_to(board.place), game: board.game(), board, ..*self }
    }

    /// Whether its player has only looked at the game, and has neither moved nor asked for more.
    pub fn is_passive(&self) -> bool {
        self.at.mode == Mode::Plain && self.at.variation.is_none() && self.board.study.is_none()
    }

    /// With the engine's `lines`, if there are any. `news` comes last, nearest to the buttons.
    pub fn message(&self, lines: &[Analysis], news: Text) -> Message {
        let (language, board) = (self.language, &self.board);
        let (text, scene, rows) = match (self.at.mode, board.flagged_at(self.at.ply)) {
            _ if let Some(study) = board.task() => {
                let text = Text::lines([
                    studies::task(language, board, study),
                    studies::comment(board.annotation(0), LONGEST_COMMENT),
                    studies::notice(language, study),
                ]);
                let give_up = StudyControl::GiveUp { at: self.at, is_sure: false };
                let give_up = Button::new(give_up, say!(language, homework_button_give_up));
                (text, self.scene(), vec![vec![give_up]])
            }
            (Mode::Versus(strength, ai), _) => {
                let text = words::versus(language, board, strength, ai);
                (text, self.scene(), vec![self.versus_buttons(ai)])
            }
            (Mode::Practice, Some(flagged)) => {
                let buttons =
                    [self.solution()].into_iter().chain(self.next_to_practise()).collect();
                (
                    review::practice_task(language, board, flagged),
                    self.mistake_scene(),
                    vec![buttons],
                )
            }
            _ => {
                let text = [
                    words::place(language, board),
                    studies::comment(board.annotation(self.at.ply), COMMENT_SHOWN),
                    words::lines(language, &self.game, lines),
                ];
                let rows = vec![self.annotations(), self.tools(lines), self.steps()];
                (Text::lines(text), self.engine_scene(lines), rows)
            }
        };
        self.with_controls(Text::lines([text, news]), scene, rows)
    }

    /// The variations from here, and the way to all that is left out.
    fn annotations(&self) -> Vec<Button> {
        let (board, at) = (&self.board, self.at);
        if !board.is_annotated {
            return Vec::new();
        }
        let is_cut = board.annotation(at.ply).text().chars().count() > COMMENT_SHOWN
            || board.branches(at.ply).count() > BRANCHES_SHOWN;
        let rest =
            Button::new(AnalysisControl::Notes { at }, say!(self.language, study_button_all));
        self.branches().take(BRANCHES_SHOWN).chain(is_cut.then_some(rest)).collect()
    }

    pub fn branches(&self) -> impl Iterator<Item = Button> {
        let branches = self.board.branches(self.at.ply);
        branches.map(|it| go(self.at.moved_to(it.place), studies::branch(it)))
    }

    /// For a study's author.
    pub fn study_tools(&self) -> Vec<Button> {
        let menu = Button::new(
            StudyControl::Menu { at: self.at },
            say!(self.language, study_button_manage),
        );
        self.board.own_study().map(|_| vec![self.edit(), menu]).unwrap_or_default()
    }

    pub fn edit(&self) -> Button {
        Button::new(StudyControl::Edit { at: self.at }, say!(self.language, study_button_edit))
    }

    /// A flagged move with the review's two lines.
    pub fn explained(&self, lines: &Explanation, news: Text) -> Message {
        let (language, at) = (self.language, self.at);
        let Some(flagged) = self.board.flagged_at(at.ply) else { return self.message(&[], news) };
        let mut scene = self.mistake_scene();
        scene.traces.extend(lines.better.first().map(|it| self.trace(TraceKind::Proposed, it)));
        let enter = |better, sign, line: &[Route]| {
            let label = format!("{sign} {}", line.first()?);
            Some(Button::new(AnalysisControl::Explain { at, better }, label).styled(Style::Primary))
        };
        let retry =
            Button::new(AnalysisControl::Levels { at }, say!(language, review_button_retry));
        let [played, better] = [enter(false, '✗', &lines.played), enter(true, '✓', &lines.better)];
        let buttons = [played, better, Some(retry), self.next_flagged(), Some(self.more())];
        let text = Text::lines([review::explanation(language, &self.board, flagged, lines), news]);
        self.with_controls(text, scene, vec![buttons.into_iter().flatten().collect(), self.steps()])
    }

    /// The verdict on a move in practice, which `line` begins with. Without one, the line is the solution.
    pub fn judged(&self, verdict: Option<PracticeVerdict>, line: &[Route]) -> Message {
        let (language, at, next) = (self.language, self.at, self.next_to_practise());
        let text = review::practice_feedback(language, &self.game, verdict, line);
        let is_wrong =
            matches!(verdict, Some(PracticeVerdict::Worse | PracticeVerdict::AsInTheGame));
        let (mut scene, kind) =
            (self.bare_scene(), if is_wrong { TraceKind::Mistake } else { TraceKind::Proposed });
        scene.traces.extend(line.first().map(|it| self.trace(kind, it)));
        if is_wrong {
            let retry = go(at, say!(language, puzzle_button_retry)).styled(Style::Primary);
            return self
                .framed(text, scene)
                .with_buttons([retry, self.solution()].into_iter().chain(next));
        }
        let end = if next.is_none() { say!(language, practice_done) } else { Text::default() };
        let buttons = next.map(|it| it.styled(Style::Primary)).into_iter().chain([self.analyse()]);
        self.framed(Text::lines([text, end]), scene).with_buttons(buttons)
    }

    /// A text under the heading, with a picture and no controls.
    pub fn framed(&self, text: Text, scene: Scene) -> Message {
        let (language, title) = (self.language, words::title(self.language, &self.board));
        let rules = words::rules(language, &self.board);
        let kind = match &self.board.study {
            Some(study) => studies::heading(language, study),
            None => say!(language, analysis_heading),
        };
        let heading = Text::join([kind, title, rules], " · ");
        Message::new(language, Text::lines([heading, text]))
            .with_picture(picture::of(scene, language, self.style))
    }

    /// Two buttons can lead to the same place, but their ids must differ, so one gets a `~`.
    fn with_controls(&self, text: Text, scene: Scene, mut rows: Vec<Vec<Button>>) -> Message {
        let mut taken = HashSet::new();
        for button in rows.iter_mut().flatten() {
            while !taken.insert(button.id.clone()) {
                button.id.push('~');
            }
        }
        let kept = rows.iter().filter(|row| !row.is_empty()).count().max(OTHER_ROWS);
        rows.into_iter()
            .fold(self.with_pieces(self.framed(text, scene), kept), Message::with_buttons)
    }

    pub fn bare_scene(&self) -> Scene {
        let caption = words::caption(self.language, &self.board);
        Scene::new(*self.game.position()).seen_by(self.at.bottom).with_caption(caption)
    }

    /// With the move that led here. Against the AI, the player's move before that is drawn too.
    pub fn scene(&self) -> Scene {
        let drawn = if matches!(self.at.mode, Mode::Versus(..)) { 2 } else { 1 };
        let recent = self.game.history().skip(self.at.ply.saturating_sub(drawn));
        let traces = recent.map(|(before, route)| Trace::new(TraceKind::Played, before, route));
        traces.fold(self.bare_scene(), Scene::with_trace)
    }

    pub fn trace(&self, kind: TraceKind, route: &Route) -> Trace {
        Trace::new(kind, self.game.position(), route)
    }

    fn engine_scene(&self, lines: &[Analysis]) -> Scene {
        let evaluation = lines.first().map(|it| score::evaluation(it, self.game.position().turn()));
        let ranked = (1..=lines.len() as u8).zip(lines).rev();
        let arrows = ranked.map(|(rank, it)| self.trace(TraceKind::Candidate(rank), &it.best));
        arrows.fold(Scene { evaluation, ..self.scene() }, Scene::with_trace)
    }

    /// With the move that the game went on with, drawn as a mistake.
    fn mistake_scene(&self) -> Scene {
        let played = self.board.main.routes().get(self.at.ply).into_iter();
        played
            .map(|it| self.trace(TraceKind::Mistake, it))
            .fold(self.bare_scene(), Scene::with_trace)
    }

    fn with_pieces(&self, message: Message, kept_rows: usize) -> Message {
        let (&Self { language, capabilities, at, .. }, position) = (self, self.game.position());
        if self.game.outcome().is_some()
            || matches!(at.mode, Mode::Versus(_, ai) if ai == position.turn())
        {
            return message;
        }
        let mut pieces = picker::first_buttons(position, self.game.rules(), |path| {
            AnalysisControl::Pick { at, path }
        });
        if at.bottom != position.turn() {
            pieces.reverse();
        }
        if pieces.len() <= capabilities.buttons_beside(kept_rows) {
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
        let (language, at, last) = (self.language, self.at, self.board.line.routes().len());
        let step = |ply, label| go(Cursor { ply, ..at }, label).enabled_if(ply != at.ply);
        let first = if at.variation.is_some() && !self.board.main.routes().is_empty() {
            go(
                Cursor { variation: None, ply: at.ply.min(self.board.fork()), ..at },
                words::main_line(language, &self.board),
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

    fn tools(&self, lines: &[Analysis]) -> Vec<Button> {
        let (language, at, more) = (self.language, self.at, self.more());
        if lines.is_empty() {
            let engine =
                go(Cursor { mode: Mode::Engine, ..at }, say!(language, analysis_button_engine));
            let engine = Some(engine.enabled_if(self.game.outcome().is_none()));
            let buttons = [engine, self.next_flagged(), Some(self.flip()), self.back_to_game()];
            return buttons.into_iter().flatten().chain(self.study_tools()).chain([more]).collect();
        }
        let follow = RANKS.iter().zip(lines).map(|(rank, it)| {
            Button::new(self.follow(&it.line), format!("{rank} {}", it.best)).styled(Style::Primary)
        });
        let deeper =
            Button::new(AnalysisControl::Deeper { at }, say!(language, analysis_button_deeper));
        follow.chain([deeper.enabled_if(lines.iter().any(|it| !it.exact)), more]).collect()
    }

    /// With as much of the line as an id holds on every platform.
    fn follow(&self, routes: &[Route]) -> AnalysisControl {
        const LONGEST_ID: usize = 63;
        let mut line = numbered_line(self.game.clone(), routes);
        let room = LONGEST_ID.min(self.capabilities.control_id_length);
        loop {
            let control = AnalysisControl::Follow { at: self.at, line: line.clone() };
            if control.to_string().len() <= room || line.pop().is_none() {
                return control;
            }
        }
    }

    fn next_flagged(&self) -> Option<Button> {
        let at = Some(self.at).filter(|at| at.variation.is_none())?;
        let ply = self.board.flagged.iter().find(|it| it.ply > at.ply)?.ply;
        Some(go(Cursor { ply, mode: Mode::Plain, ..at }, say!(self.language, review_button_next)))
    }

    fn next_to_practise(&self) -> Option<Button> {
        let here = self.board.flagged_at(self.at.ply)?;
        let ply = self.board.to_practise(here).find(|it| it.ply > here.ply)?.ply;
        Some(go(Cursor { ply, ..self.at }, say!(self.language, review_button_next)))
    }

    fn versus_buttons(&self, ai: Colour) -> Vec<Button> {
        let (language, at, is_ais_turn) =
            (self.language, self.at, self.game.position().turn() == ai);
        // A restart, or a quota that has run out, leaves the AI to move.
        let prod = (is_ais_turn && self.game.outcome().is_none())
            .then(|| go(at, say!(language, analysis_button_ai_move)));
        let undo = at.ply.checked_sub(if is_ais_turn { 1 } else { 2 });
        let undo = undo.map(|ply| go(Cursor { ply, ..at }, say!(language, button_undo)));
        prod.into_iter().chain(undo).chain([self.analyse(), self.more()]).collect()
    }

    pub fn flip(&self) -> Button {
        go(Cursor { bottom: !self.at.bottom, ..self.at }, say!(self.language, button_flip))
    }

    pub fn back_to_game(&self) -> Option<Button> {
        let game = self.board.played.as_ref().filter(|_| self.board.is_running())?.id;
        Some(Button::new(GameControl::Board { game }, say!(self.language, button_back_to_game)))
    }

    fn analyse(&self) -> Button {
        go(Cursor { mode: Mode::Engine, ..self.at }, say!(self.language, analysis_button_analyse))
    }

    fn solution(&self) -> Button {
        let label = say!(self.language, practice_button_solution);
        Button::new(AnalysisControl::Solution { at: self.at }, label)
    }

    fn more(&self) -> Button {
        Button::new(AnalysisControl::More { at: self.at }, say!(self.language, button_more))
    }
}

/// The side at the bottom of a board that is newly opened.
pub fn usual_bottom(board: &BoardView) -> Colour {
    match &board.played {
        Some(played) => bottom_for(played),
        None => board.first_side(),
    }
}

pub fn go(at: Cursor, label: impl ToString) -> Button {
    Button::new(AnalysisControl::Go { at }, label)
}
