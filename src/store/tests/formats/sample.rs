//! A small community with a record of every kind.

use std::cmp::Ordering;

use super::run;
use crate::{
    chat::tests::world::{SERVER, World, buttons, person},
    model::{
        ChannelId, EventId, GameId, Language, MessageId, Platform, PlayerId, Posted, ServerId,
        StudyId, Timestamp,
    },
    rules::{Colour, Position, RuleSet, Square},
    store::{
        Result, Txn,
        learning::{
            AskRecord, CourseRecord, Exercise, Focus, PublicQuestion, QuestionRecord, RoundRecord,
        },
        puzzles::{Attempt, Daily, PuzzleChoice, Solver, Streak, Subscription},
        records::{
            Alias, BoardRecord, Closing, DirectNotice, End, EndReason, Fate, HomeworkRecord,
            ImportedGame, Line, MistakeRecord, Notice, Ping, ReviewRecord, ScheduledJob, Sides,
            SignInRecord, Stage, StudyRecord, Subject, Thread, Variation,
        },
    },
};

pub const AGAINST_AI: u64 = 3;
const BOB: PlayerId = PlayerId(1);
const CHANNEL: ChannelId = ChannelId::new(Platform::Discord, 2);

pub fn world() -> World {
    let mut world = World::with_game("rated=true days=5");
    world.play("e3-e4 a6-a5");
    world.run("Bob", "draw");

    world.run("Carol", "play opponent=@Alice colour=white rated=true rules=federation");
    world.press("Alice", "Accept");
    for (who, route) in
        [("Carol", "a3-a4"), ("Alice", "h6-h5"), ("Carol", "b3-b4"), ("Alice", "g6-g5")]
    {
        world.run(who, &format!("move move={route} game=#2"));
    }
    world.run("Carol", "resign");
    let (number, (_, asked)) = world.messages.last_key_value().unwrap();
    let yes = buttons(asked).next().unwrap().id.clone();
    world.press_id("Carol", (*number, yes));

    world.press_id("Bob", (0, "endgame_practise:two-kings".into()));

    world.language = Language::ALL[2];
    world.run("Gökçe", "play level=1 position=W:Wa2,e3,Kb1:Bh6,f7,Kg8");
    world.run("Gökçe", "settings block=@Bob");
    world.run("Bob", "play opponent=@Carol");
    world.run("Carol", "play open=true");
    for _ in 0..2 {
        world.run("Deniz", "play opponent=@Ece colour=white clock=5+3 rated=true");
        world.press("Ece", "Kabul et");
        world.run("Deniz", "move move=e3-e4");
        world.run("Ece", "move move=a6-a5");
        if world.game(6).is_playing() {
            world.run("Ece", "resign");
            world.press("Ece", "Pes et");
        }
    }
    world.run("Deniz", "timeoff days=2");
    hold_tournaments(&mut world);
    world.run("Mod", "admin bar=@Mallory strength=7");
    beat_the_adaptive_ai(&mut world);
    world.run("Irmak", "seek days=7 rated=true");
    world.run("Irmak", "vote level=1 window=10s");
    world.run("Jale", "move move=e3-e4");
    world.wait_seconds(10.0);
    world.press("Jale", "🔔");
    world.be_down(3);
    hold_a_quiz_night(&mut world);
    world.bot.note_membership(ServerId::new(Platform::Discord, 9), false).unwrap();
    run(world.bot.store(), |txn| {
        leave_work_undone(txn)?;
        learn(txn)?;
        study(txn)?;
        txn.save_alias(SERVER, CHANNEL, Alias::Topic(7))?;
        txn.save_night_totals(1, &[1_000])?;
        txn.save_long_id("keep:#1:3:0.1")?;
        txn.link_key([1, 2, 3, 4])?;
        let sign_in =
            SignInRecord { hash: [7; 32], is_link: false, expires: txn.now() + Timestamp::DAY };
        txn.save_sign_ins(BOB, &vec![sign_in])?;
        solve_puzzles(txn)
    });
    world
}

fn beat_the_adaptive_ai(world: &mut World) {
    world.run("Irmak", "settings adaptive=true");
    world.run("Irmak", "play");
    world.end_ai_game("Irmak", Ordering::Greater);
}

fn hold_a_quiz_night(world: &mut World) {
    world.run("Irmak", "quiz night=true");
    world.wait_seconds(15.0);
    world.bot.step_night(CHANNEL, 1).unwrap();
    world.press_id("Irmak", (0, "night_answer:1:0:0".into()));
}

/// One that has a winner, and one that waits for its start.
fn hold_tournaments(world: &mut World) {
    world.run("Mod", "tournament create name=Cup format=swiss");
    world.run("Figen", "tournament join");
    world.run("Hakan", "tournament join");
    world.run("Mod", "tournament start");
    world.press_id("Mod", (0, "t-act:1:result.1.0.pw".into()));
    world.run("Mod", "tournament create name=League double=true start=30d");
}

fn squares<List: FromIterator<Square>>(names: &str) -> List {
    names.split(' ').map(|name| name.parse().unwrap()).collect()
}

fn leave_work_undone(txn: &mut Txn) -> Result<()> {
    let posted = Posted { channel: CHANNEL, message: MessageId::new(Platform::Discord, 1 << 60) };
    let mut first = txn.game(GameId(1))?.unwrap();
    first.sides.black.plans.push(Line(vec![squares("h3 h4"), squares("b6 b5")]));
    first.venues[Colour::White].thread = Thread::Open(ChannelId::new(Platform::Discord, 3));
    txn.save_game(&first)?;
    let pings = Sides { white: Some(Ping::Direct), black: None };
    txn.update_outbox(first.venue_id(Colour::White), |entry| {
        entry.notice = Some(Notice { view_version: first.view_version, pings, direct_only: false });
        entry.outdated.push(posted);
        entry.closing = Some(Closing {
            posted,
            language: Language::ALL[1],
            fate: Fate::Accepted,
            is_external: false,
        });
    })?;
    txn.set_direct_notice(
        first.id,
        Colour::White,
        Some(DirectNotice { posted, revision: Some(1), view_version: 0 }),
    )?;
    let mut against_ai = txn.game(GameId(AGAINST_AI))?.unwrap();
    against_ai.played.0.push(squares("e3 e4"));
    txn.save_game(&against_ai)?;
    txn.set_inline_message(first.id, Some(&"AgAAAC0".into()))?;
    txn.note_answered_inline(txn.now(), CHANNEL, 7)?;
    txn.note_event(EventId::new(Platform::Terminal, 77))?;
    txn.note_challenge_ping(person("Bob").id, person("Mod").id)?;
    txn.note_early_answer(first.id, posted.message)?;
    txn.schedule(txn.now(), ScheduledJob::Remove(posted))?;
    txn.schedule(txn.now(), ScheduledJob::PostPuzzle(SERVER))
}

fn learn(txn: &mut Txn) -> Result<()> {
    let asks = [
        AskRecord::Claim { fact: "diagonal".into(), as_it_is: true },
        AskRecord::Steps(squares("a3")),
        AskRecord::Victims(squares("b6")),
        AskRecord::Legal(squares("c3 c4")),
        AskRecord::MustCapture,
        AskRecord::MostTaken,
        AskRecord::Compulsory(vec![squares("d3 d4")]),
        AskRecord::Landings(squares::<Vec<_>>("e3")[0], squares("e4")),
        AskRecord::GoesOn(squares("f3 f4")),
        AskRecord::WhichRules(squares("g3 g4")),
        AskRecord::Ending { quiet_plies: 99, occurrences: 2 },
    ];
    let (rules, position) = (RuleSet::Federation, Position::START);
    let questions = asks.map(|ask| QuestionRecord { rules, quiet_limit: 100, position, ask });
    let (question, posted) = (questions[4].clone(), txn.now());
    let public = PublicQuestion { server: Some(SERVER), posted, question, answered: 2, solved: 1 };
    let number = txn.post_question(&public)?;
    txn.save_public_answer(BOB, number, &public, &vec![1])?;
    let (topic, questions, answers) = (Some("kings".into()), questions.into(), vec![vec![0, 2]]);
    txn.save_round(BOB, &RoundRecord { number: 5, topic, questions, answers })?;
    txn.save_weaknesses(BOB, [("kings".into(), 3)].into_iter())?;
    let course = CourseRecord { passed: vec!["steps".into()], open: Some(("jump".into(), 1)) };
    txn.save_course(BOB, &course)?;
    let (channel, games) = (ChannelId::new(Platform::Discord, 4), vec![(GameId(1), 1)]);
    txn.save_focus(
        BOB,
        Focus { channel, exercise: Exercise::Puzzle, since: posted, games, cursor: None },
    )
}

fn study(txn: &mut Txn) -> Result<()> {
    let mut lost = txn.game(GameId(AGAINST_AI))?.unwrap();
    let mut end: End = txn.game(GameId(2))?.unwrap().end().unwrap();
    (end.winner, end.reason, end.ratings) = (Some(Colour::Black), EndReason::Resigned, None);
    (lost.id, lost.stage, lost.alarm) = (txn.new_game_id()?, Stage::Over(end), None);
    txn.save_game(&lost)?;

    let line = |names| Line(vec![squares(names)]);
    let game = ImportedGame {
        rules: RuleSet::Federation,
        start: Position::START,
        quiet_limit: 100,
        played: line("e3 e4"),
        names: Sides { white: Some("Ayşe".into()), black: None },
        date: Some("2026.01.15".into()),
        result: Some("1-0".into()),
        pdn: None,
    };
    txn.save_file_games(BOB, 7, &[(2, game.clone())])?;
    let slip =
        MistakeRecord { ply: 0, loss: 0.25, better: line("d3 d4"), punishment: line("a6 a5") };
    let accuracy = Sides { white: Some(47), black: None };
    let study = BoardRecord {
        imported: Some(game),
        variations: vec![Variation { number: 1, from: 0, moves: line("a3 a4") }],
        review: Some(ReviewRecord {
            advantages: vec![0.0, -0.25],
            accuracy,
            mistakes: vec![slip],
            signature: None,
        }),
        ..BoardRecord::default()
    };
    txn.save_board(BOB, Subject::Imported(0xf00d), &study)?;
    let homework = StudyRecord {
        author: BOB,
        name: Some("Açılış".into()),
        changed: txn.now(),
        pdn: "{Find it.} 1. e3-e4! *".into(),
        is_shared: true,
        solution: Some(1),
    };
    txn.save_study(StudyId(7), homework)?;
    txn.save_author_place(StudyId(7), (None, 1))?;
    txn.save_homework(StudyId(7), PlayerId(2), HomeworkRecord::default())?;
    let (theme, difficulty) = (Some("blockade".into()), Some("hard".into()));
    txn.save_puzzle_choice(BOB, &PuzzleChoice { theme, difficulty, rules: Some(RuleSet::Plyyard) })
}

fn solve_puzzles(txn: &mut Txn) -> Result<()> {
    let (day, puzzle) = (txn.now().days(), 0xf00d);
    let streak = Streak { last_day: day, days: 4, midnights: None };
    txn.save_solver(BOB, &Solver { streak, current: Some(puzzle), ..Solver::default() })?;
    let attempt = Attempt { plies: 2, has_erred: true, day: Some(day), ..Attempt::default() };
    txn.save_attempt(BOB, puzzle, attempt)?;
    txn.save_daily(day, Daily { puzzle, solvers: 3, flawless: 2 })?;
    txn.save_streak_on(SERVER, BOB, streak)?;
    let (channel, posted) = (Some(CHANNEL), Some((day, CHANNEL)));
    txn.save_subscription(SERVER, Subscription { channel, posted, ..Subscription::default() })
}
