//! Quiz nights on a moved clock.

use std::{collections::HashSet, time::Duration};

use crate::{
    chat::{
        Action, Audience,
        tests::{
            monkey::assert_fits_discord,
            world::{CHANNEL, SERVER, World, assert_says, buttons, person, posted},
        },
    },
    learn::quiz::{QuizQuestion, Topic},
    model::{ChannelId, External, Language, Platform},
    service::quizzes::night::NightContent,
    store::{
        Txn,
        records::{ScheduledJob, ServerRecord},
    },
    text::Span,
};

/// The seconds before the first question, from a deadline to its solution, and from there onward.
const LEAD_IN: f64 = 15.0;
const GRACE: f64 = 2.0;
const BREAK: f64 = 10.0;

/// Night 1, which Alice hosts.
struct Night {
    world: World,
    /// The questions so far, each with the number of its message.
    asked: Vec<(u64, QuizQuestion)>,
    /// The posts and edits that it has cost the channel.
    calls: usize,
}

impl Night {
    fn announced(mut world: World, options: &str) -> Self {
        world.run("Alice", &format!("quiz night=true {options}"));
        Self { world, asked: Vec::new(), calls: 0 }
    }

    /// Its first question has just been shown.
    fn begun(options: &str) -> Self {
        let mut night = Self::announced(World::new(), options);
        night.pass(LEAD_IN);
        night
    }

    /// Lets time pass, and then does what the scheduler would.
    fn pass(&mut self, seconds: f64) {
        self.world.wait_seconds(seconds);
        for (due, job) in self.world.bot.due_jobs(Platform::Discord, 100).unwrap() {
            let ScheduledJob::RunQuizNight(channel, night) = job else { continue };
            while let Some((message, post)) = self.world.bot.step_night(channel, night).unwrap() {
                assert_fits_discord(&message);
                let number = if let Some(old) = post.rewrite {
                    self.world.messages.insert(old.message.number, (Audience::Everyone, message));
                    old.message.number
                } else {
                    self.world.post(Audience::Everyone, message)
                };
                if let (NightContent::Question { question, .. }, None) =
                    (post.content, post.rewrite)
                {
                    self.asked.push((number, question));
                }
                self.calls += 1;
                self.world.bot.note_night_post(night, Some(posted(number))).unwrap();
            }
            self.world.bot.settle_job(due, job, None).unwrap();
        }
    }

    /// Goes on to the next question, or to the table.
    fn next(&mut self) {
        self.pass(120.0 + GRACE);
        self.pass(BREAK);
    }

    /// A button of the open question.
    fn option(&self, is_right: bool) -> (u64, String) {
        let (number, question) = self.asked.last().unwrap();
        let mut options = buttons(&self.world.messages[number].1).enumerate();
        let option = options.find(|&(place, _)| question.is_solved_by(&[place]) == is_right);
        (*number, option.unwrap().1.id.clone())
    }

    fn answer(&mut self, who: &str, is_right: bool) -> String {
        self.world.press_id(who, self.option(is_right))
    }

    fn stop(&mut self, who: &str) {
        self.world.press(who, "Stop…");
        assert_says!(self.world.press(who, "Stop it"), "You have stopped");
        self.pass(0.0);
    }
}

#[test]
fn transcript_of_a_whole_night() {
    let mut night = Night::announced(World::new(), "questions=3");
    let mut seen = vec![night.world.board()];
    night.pass(LEAD_IN);
    for answers in [[true, true, false], [false, true, false], [true, true, false]] {
        seen.push(night.world.board());
        for (who, is_right) in ["Alice", "Bob", "Carol"].into_iter().zip(answers) {
            night.pass(3.0);
            seen.push(format!("(to {who}) {}", night.answer(who, is_right)));
        }
        night.pass(21.0 + GRACE);
        seen.push(night.world.messages[&night.asked.last().unwrap().0].1.text.to_string());
        seen.push(format!("(to Alice) {}", night.world.press("Alice", "My score")));
        night.pass(BREAK);
    }
    seen.push(night.world.board());
    insta::assert_snapshot!(seen.join("\n\n---\n\n"));
}

#[test]
fn points_are_for_being_right_and_quick_and_equal_points_share_a_place() {
    let mut night = Night::begun("questions=3 seconds=20");
    night.answer("Alice", true);
    night.answer("Bob", true);
    night.answer("Erik", false);
    night.pass(10.0);
    night.answer("Carol", true);
    night.pass(10.0);
    night.answer("Dora", true);
    night.pass(0.001);
    assert_says!(night.answer("Late", true), "Time is up");
    (0..3).for_each(|_| night.next());
    assert_eq!(
        night.world.board(),
        "🏁 The quiz night is over.\n🥇 Alice · 1000 · 1 of 3 right\n🥇 Bob · 1000 · 1 of 3 right\n\
         🥉 Carol · 750 · 1 of 3 right\n(4) Dora · 500 · 1 of 3 right\nPlayers: 5"
    );
    assert_says!(night.world.press("Erik", "My score"), "place 5 of 5, with 0 points");
}

#[test]
fn nobody_learns_the_answer_before_the_question_closes_or_answers_twice() {
    let mut night = Night::begun("topic=legal");
    let (right, wrong) = (night.option(true), night.option(false));
    let receipts = [night.answer("Bob", true), night.answer("Carol", false)];
    let [to_bob, to_carol] = receipts.map(|it| it.replace("Yes", "").replace("No", ""));
    assert_eq!(to_bob, to_carol);
    assert_says!(night.answer("Carol", true), "first answer stands");
    assert_says!(night.world.press_id("Bob", (0, "night_score:1:0".into())), "no score");

    night.pass(30.0);
    assert!(!night.world.board().contains("The answer"));
    night.pass(GRACE);
    assert_says!(night.world.board(), "Right answers: 1 of 2");
    assert_says!(night.world.press_id("Dora", right.clone()), "Time is up");
    assert_says!(night.world.press("Carol", "My score"), "❌");
    night.pass(BREAK);
    for old in [right, wrong] {
        assert_says!(night.world.press_id("Dora", old), "Time is up");
    }
}

#[test]
fn a_reply_to_a_question_is_neither_an_answer_nor_a_move() {
    let mut night = Night::announced(World::with_game(""), "");
    night.pass(LEAD_IN);
    assert_says!(night.world.reply("Alice", "e3-e4"), "Answer with the choices");
}

#[test]
fn a_reply_that_comes_just_after_the_solution_is_no_move_either() {
    let mut night = Night::announced(World::with_game(""), "");
    night.pass(LEAD_IN);
    night.pass(30.0 + GRACE);
    assert_says!(night.world.board(), "Nobody answered.");
    assert_says!(night.world.reply("Alice", "e3-e4"), "Time is up");
    assert!(night.world.game(1).played.0.is_empty());
}

#[test]
fn it_is_played_out_where_the_managers_close_its_channel_meanwhile() {
    let mut night = Night::begun("");
    let closed = |txn: &mut Txn| {
        let channels = vec![ChannelId::new(Platform::Discord, 99)];
        let server = ServerRecord { channels, ..txn.server(Some(SERVER))? };
        txn.save_server(SERVER, &server)
    };
    night.world.bot.transact(closed).unwrap();
    assert_says!(night.answer("Bob", true), "Your answer is in");
    night.next();
    assert_says!(night.world.press("Bob", "My score"), "place 1 of 1");
    night.stop("Mod");
    assert!(!night.world.press("Bob", "Another quiz night").contains("Your host"));
}

#[test]
fn a_player_s_place_is_that_of_the_latest_table() {
    let mut night = Night::begun("");
    night.answer("Alice", true);
    night.answer("Bob", false);
    night.next();
    night.world.run("Alice", "forget");
    night.world.press("Alice", "Delete my data");
    assert_says!(night.world.press("Bob", "My score"), "place 2 of 2");
    night.next();
    assert_says!(night.world.press("Bob", "My score"), "place 1 of 1");
}

#[test]
fn a_forged_button_reaches_no_other_option_question_or_channel() {
    let mut night = Night::begun("topic=legal");
    for (id, refusal) in [
        ("night_answer:1:0:2", "Answer with the choices"),
        ("night_answer:1:1:0", "Time is up"),
        ("night_answer:1:18446744073709551615:0", "Time is up"),
        ("night_answer:2:0:0", "is over"),
        ("night_stop:1:y", "Only its host"),
    ] {
        assert_says!(night.world.press_id("Bob", (0, id.into())), refusal);
    }
    night.world.place.channel = ChannelId::new(Platform::Discord, 99);
    for id in ["night_answer:1:0:0", "night_score:1:", "night_stop:1:y"] {
        assert_says!(night.world.press_id("Mod", (0, id.into())), "is over");
    }
    let opening = night.world.press_id("Bob", (0, "night:x:255:0".into()));
    assert_says!(opening, "30 questions · 10 seconds");
}

#[test]
fn a_question_s_time_starts_when_it_is_shown() {
    let mut night = Night::announced(World::new(), "");
    night.world.wait_seconds(LEAD_IN);
    // The platform takes no message for a minute.
    let first_try = night.world.bot.step_night(CHANNEL, 1).unwrap().unwrap().1.nonce;
    night.world.wait_seconds(60.0);
    assert_eq!(night.world.bot.step_night(CHANNEL, 1).unwrap().unwrap().1.nonce, first_try);
    night.pass(0.0);
    night.pass(15.0);
    night.answer("Bob", true);
    night.pass(15.0 + GRACE);
    assert_says!(night.world.board(), "Bob (+750)");
}

#[test]
fn an_answer_is_timed_as_of_when_it_was_sent() {
    let mut night = Night::begun("");
    night.pass(27.0);
    let (number, id) = night.option(true);
    let (picks, message, audience) = (Vec::new(), posted(number).message, Audience::Everyone);
    let mut request = night.world.request("Bob", Action::Press { id, picks, message, audience });
    request.sent_at = Some(night.world.bot.read_clock().monotonic);
    night.pass(4.0);
    assert_says!(night.world.serve(&request, number), "Your answer is in");
    night.pass(1.0);
    assert_says!(night.world.board(), "Bob (+550)");
}

#[test]
fn a_question_stays_open_until_the_platform_has_confirmed_its_deadline() {
    let mut night = Night::begun("");
    let confirm = |night: &Night| {
        let bot = &night.world.bot;
        bot.store().confirm_uptime(Platform::Discord, bot.read_clock().monotonic);
    };
    confirm(&night);
    night.pass(40.0);
    assert_eq!(night.calls, 1);
    confirm(&night);
    night.pass(0.0);
    assert_says!(night.world.board(), "The answer");
}

#[test]
fn an_outage_costs_no_time_and_the_countdown_is_put_right() {
    let mut night = Night::begun("");
    night.answer("Alice", true);
    night.pass(6.0);
    night.world.be_down(30);
    night.pass(0.0);
    let closes = Span::Countdown(night.world.bot.now() + Duration::from_secs(24));
    assert!(night.world.messages[&night.asked[0].0].1.text.spans().contains(&closes));
    night.answer("Bob", true);
    night.pass(24.0 + GRACE);
    assert_says!(night.world.board(), "🥇 Alice · 1000\n🥈 Bob · 900");
}

#[test]
fn setting_the_time_of_day_moves_no_deadline() {
    for hours in [5, -5] {
        let mut night = Night::begun("");
        night.world.set_clock(hours);
        night.world.bot.bring_jobs_forward(Platform::Discord).unwrap();
        night.pass(15.0);
        night.answer("Bob", true);
        night.pass(15.0 + GRACE);
        assert_says!(night.world.board(), "Bob (+750)");
    }
}

#[test]
fn a_crowd_costs_the_channel_two_calls_a_question_and_fits_the_table() {
    let mut night = Night::begun("questions=3");
    let record = |night: &Night| night.world.bot.read(|txn| txn.quiz_night(1)).unwrap();
    let before = record(&night);
    for number in 0..100 {
        night.answer(&format!("{number:032}"), true);
        night.pass(0.1);
    }
    // So no answer makes another's transaction run again.
    assert_eq!(record(&night), before);
    (0..3).for_each(|_| night.next());
    assert_eq!((night.calls, night.world.channel().len()), (7, 5));
    assert_eq!(night.world.board().lines().count(), 17);
    assert_says!(night.world.press(&format!("{:032}", 99), "My score"), "place 100 of 100");
    assert_eq!(night.world.pings, []);
}

#[test]
fn every_question_takes_one_tap_and_a_mix_has_every_topic_in_every_language() {
    for language in Language::ALL {
        let mut world = World::new();
        world.language = language;
        let mut night = Night::announced(world, "");
        night.pass(LEAD_IN);
        for _ in 0..10 {
            assert_eq!(night.asked.last().unwrap().1.solution().len(), 1);
            // Telegram's toast fades by itself up to this length, and a longer one needs a tap.
            let receipt = night.answer("Bob", true);
            assert!(receipt.chars().count() <= 70, "{receipt}");
            night.next();
        }
        let topics: HashSet<_> = night.asked.iter().map(|(_, it)| it.topic()).collect();
        assert_eq!((night.asked.len(), topics.len()), (10, Topic::ALL.len()));
    }
}

#[test]
fn a_night_on_the_basics_has_as_many_questions_as_there_are_facts() {
    assert_says!(Night::begun("topic=basics").world.board(), "Question 1 of 7");
}

#[test]
fn three_questions_in_a_row_without_an_answer_end_it() {
    let mut night = Night::begun("");
    night.next();
    night.next();
    night.answer("Bob", false);
    (0..5).for_each(|_| night.next());
    assert_eq!(night.asked.len(), 6);
    assert_says!(night.world.board(), "nobody was answering.\nNobody scored.");
    assert_says!(night.world.press("Bob", "Another quiz night"), "Your host is Bob");
}

#[test]
fn the_host_or_a_manager_stops_it_and_the_open_question_does_not_count() {
    for who in ["Alice", "Mod"] {
        let mut night = Night::begun("");
        night.answer("Bob", true);
        night.next();
        night.answer("Alice", true);
        assert_says!(night.world.press("Bob", "Stop…"), "Only its host or a manager");
        night.stop(who);
        let channel = night.world.channel();
        assert_says!(channel[2].clone(), "this question does not count");
        assert_says!(channel[3].clone(), "stopped.\n🥇 Bob · 1000 · 1 of 1 right\nPlayers: 1");
        assert_says!(night.world.press(who, "Stop…"), "is over");
        night.next();
        assert_eq!(night.world.channel(), channel);
    }
}

#[test]
fn a_channel_has_one_at_a_time() {
    let mut night = Night::announced(World::new(), "");
    assert_says!(night.world.run("Bob", "quiz night=true"), "already running");
    night.stop("Alice");
    assert_says!(night.world.run("Bob", "quiz night=true"), "Your host is Bob");
}

#[test]
fn its_options_alone_call_nobody_until_that_is_confirmed() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal questions=5");
    assert_eq!(world.channel(), Vec::<String>::new());
    assert_says!(world.press("Alice", "Start a quiz night"), "Legal or not · 5 questions · 30");
}

#[test]
fn it_needs_a_place_where_the_bot_can_post_for_others() {
    let mut world = World::new();
    world.place.server = None;
    for external in [None, Some(External::Shared)] {
        world.place.external = external;
        assert_says!(world.run("Alice", "quiz night=true"), "needs a server or a group");
    }
}

#[test]
fn the_barred_neither_host_nor_answer_and_leave_the_table() {
    let mut night = Night::begun("questions=3");
    night.answer("Alice", true);
    night.answer("Bob", true);
    night.next();
    night.world.run("Mod", "admin bar=@Alice");
    assert_says!(night.answer("Alice", true), "barred");
    assert_says!(night.world.press("Alice", "Stop…"), "barred");
    assert_says!(night.world.press("Alice", "My score"), "barred");
    night.next();
    night.next();
    assert_says!(night.world.board(), "over.\n🥇 Bob · 1000 · 1 of 3 right\nPlayers: 1");
    assert_says!(night.world.press("Alice", "Another quiz night"), "barred");
}

#[test]
fn it_goes_on_without_a_forgotten_host() {
    let mut night = Night::begun("questions=3");
    night.answer("Alice", true);
    night.answer("Bob", true);
    night.world.run("Alice", "forget");
    night.world.press("Alice", "Delete my data");
    assert_eq!(night.world.bot.read(|txn| txn.quiz_night(1)).unwrap().unwrap().host, None);
    assert_says!(night.world.press("Stranger", "Stop…"), "Only its host");
    (0..3).for_each(|_| night.next());
    assert_says!(night.world.board(), "over.\n🥇 Bob · 1000 · 1 of 3 right\nPlayers: 1");
}

#[test]
fn a_channel_that_takes_no_question_ends_it_and_its_host_is_to_be_told() {
    let mut world = Night::announced(World::new(), "").world;
    world.wait_seconds(LEAD_IN);
    world.bot.step_night(CHANNEL, 1).unwrap();
    world.bot.note_night_post(1, None).unwrap();
    let (message, post) = world.bot.step_night(CHANNEL, 1).unwrap().unwrap();
    assert_says!(message.text.to_string(), "could not post");
    let alice = Some(person("Alice").id);
    assert!(matches!(post.content, NightContent::Table { host, .. } if host == alice));
}

#[test]
fn a_day_after_its_end_nothing_is_left_of_it() {
    let mut night = Night::begun("");
    night.answer("Bob", true);
    night.next();
    night.stop("Alice");
    night.pass(86_399.0);
    assert_says!(night.world.press("Bob", "My score"), "1000 points");
    night.pass(1.0);
    assert_says!(night.world.press("Bob", "My score"), "is over");
    let left = night.world.bot.read(|txn| {
        Ok((
            txn.answer_sheets(1)?.len() + txn.night_totals(1)?.len(),
            txn.scheduled_jobs(Platform::Discord, 9)?.len(),
        ))
    });
    assert_eq!(left.unwrap(), (0, 0));
}
