//! The real binary, killed half-way.

use std::{fs, panic};

use dama::{
    learn::puzzles::{Collection, Puzzle},
    model::{Clock, SystemClock},
};

use super::{
    stand_in::{Dama, StandIn},
    table::Table,
};

/// Runs a test with today's puzzle. The real binary's clock cannot be set, so a run that midnight
/// falls into has met two puzzles: it does not count, and is made again.
fn with_the_daily_puzzle(test: fn(&Puzzle)) {
    let today = || SystemClock.now().days();
    let run = |day| test(Collection::embedded().of_day(day).unwrap());
    let day = today();
    match panic::catch_unwind(|| run(day)) {
        Ok(()) => {}
        Err(_) if today() != day => run(today()),
        Err(failure) => panic::resume_unwind(failure),
    }
}

#[test]
fn the_post_is_made_once_and_its_puzzle_survives_a_kill_after_every_move() {
    with_the_daily_puzzle(|puzzle| {
        let discord = StandIn::start();
        let mut dama = Dama::start(&discord);
        let alice = discord.person("Alice").managing_the_server();
        alice.command("/admin puzzle:true");
        let post = alice.reads("Nobody has solved it yet");
        assert!(post.has_board() && !post.is_private());
        dama.kill_and_restart();
        let mut reply = alice.press(&post, "Solve it in private");
        for route in puzzle.line.routes().iter().step_by(2) {
            assert!(reply.is_private() && reply.has_board());
            dama.kill_and_restart();
            reply = alice.command(&format!("/move move:{route}"));
        }
        reply.must_say("Your streak: one day");
        assert!(alice.press(&reply, "Watch the solution").file(".gif").is_some());
        assert_eq!(alice.screen().iter().filter(|message| !message.is_private()).count(), 1);
    });
}

#[test]
fn a_review_s_buttons_work_after_a_restart() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play level:4 position:W:Wa2,b2,e4:Be6,e7,h7");
    alice.command("/move move:e4-e5");
    alice.reads("Dama played");
    alice.confirm(&alice.command("/resign"));
    alice.command("/review");
    let review = alice.reads("Pick a move");
    assert!(review.is_private() && review.file(".png").is_some());
    dama.kill_and_restart();
    let moment = alice.press(&review, "e4-e5");
    assert!(moment.says("Better was") && moment.has_board());
    let levels = alice.press(&moment, "Try this position again");
    alice.press(&levels, "Level 4").must_say("as White against level 4");
}

#[test]
fn a_puzzle_is_typed_in_the_terminal_over_two_sittings_beside_a_game() {
    with_the_daily_puzzle(|puzzle| {
        let table = Table::new();
        let own: Vec<_> = puzzle.line.routes().iter().step_by(2).map(ToString::to_string).collect();
        let first = table.transcript(format!("/puzzle daily:true\n{}\n", own[0]));
        assert!(first.contains("is right"), "{first}");
        let rest = format!(
            "/puzzle daily:true\n{}\nwatch the solution\n/board\ne3-e4\n",
            own[1..].join("\n")
        );
        let second = table.transcript(rest);
        assert!(second.contains("solved!") && second.contains("Dama played"), "{second}");
        assert!(fs::read(table.folder().join("dama-puzzle.gif")).unwrap().starts_with(b"GIF"));
    });
}
