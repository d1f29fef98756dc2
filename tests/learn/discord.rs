//! Quizzes, pages and lessons through the stand-in, which also checks Discord's limits.

use dama::{learn::course::CourseStage, rules::RuleSet};

use super::{
    samples::tasks,
    stand_in::{Dama, Message, Player, StandIn},
};

/// Answers with the first option.
fn guess(player: &Player, question: &Message) -> Message {
    player.operate(question, &question.controls()[..1]).answer()
}

#[test]
fn the_whole_course_is_played_by_taps_and_ends_in_a_first_game() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    let mut shown = alice.command("/learn");
    for current in tasks(RuleSet::Plyyard) {
        if (current.lesson.name, current.index) == ("crown", 1) {
            dama.kill_and_restart();
            alice.command("/learn").must_say("Lesson 5 of 17").must_say("home to c1");
        }
        assert!(shown.is_private() && shown.has_board());
        let route = current.solution().unwrap();
        if current.lesson.stage == CourseStage::Compare {
            shown = alice.press(&shown, &route.to_string());
        } else {
            for square in route.squares() {
                shown = alice.press(&shown, &square.to_string());
            }
        }
        shown.must_say("✅").must_say(&route.to_string());
        if shown.offers("Next lesson") {
            shown = alice.press(&shown, "Next lesson");
        }
    }
    shown.must_say("You have finished the course");
    let game = alice.accept(&shown);
    assert!(game.must_say("level 1").has_board() && !game.is_private());
}

#[test]
fn the_whole_course_is_typed_in_turkish_under_the_federations_rules() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let ayse = discord.person("Ayşe").speaking("tr").managing_the_server();
    ayse.command("/admin rules:federation");
    for current in tasks(RuleSet::Federation) {
        if current.index == 0 {
            ayse.command("/learn").must_say(&format!("Ders {}/17", current.lesson.index() + 1));
        }
        let done = ayse.command(&format!("/move move:{}", current.solution().unwrap()));
        assert!(done.must_say("✅").is_private());
    }
    ayse.command("/learn").must_say("Kursu bitirdin");
}

#[test]
fn a_round_survives_a_restart_and_ends_with_its_score_in_every_language() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    for (locale, next) in
        [("en-GB", "Next question"), ("de", "Nächste Frage"), ("tr", "Sonraki soru")]
    {
        let player = discord.person(locale).speaking(locale);
        let mut question = player.command("/quiz");
        for number in 1..5 {
            if (locale, number) == ("de", 3) {
                dama.kill_and_restart();
                assert_eq!(player.command("/quiz").content, question.content);
            }
            assert!(question.is_private() && question.has_board());
            question = player.press(&guess(&player, &question), next);
        }
        let end = guess(&player, &question);
        let (heading, score) =
            (end.content.lines().next().unwrap(), end.content.split('🏁').nth(1).unwrap());
        assert_eq!(heading.matches(['✅', '❌']).count(), 5);
        assert!(score.contains(&heading.matches('✅').count().to_string()), "{end:?}");
    }
}

#[test]
fn a_public_question_is_answered_once_by_each_and_in_private() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let question = alice.command("/quiz topic:legal public:true");
    assert!(!question.is_private());
    let (yes, no) = (alice.press(&question, "Yes"), bob.press(&question, "No"));
    assert!(yes.is_private() && no.is_private() && yes.says("✅") != no.says("✅"));
    no.must_say("1 of 2");
    let again = alice.press(&question, "No");
    assert_eq!(again.must_say("first answer stands").must_say("1 of 2").says("✅"), yes.says("✅"));
    assert_eq!(discord.world().messages[&question.id].edits, 0);
}

#[test]
fn several_squares_are_marked_at_once() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob"));
    let question = alice.command("/quiz topic:landings public:true");
    let mut choices = question.controls();
    let all = alice.operate(&question, &choices).answer();
    let verdict =
        all.must_say("Marked wrongly").content.lines().find(|line| line.contains('❌')).unwrap();
    choices.retain(|choice| verdict.contains(&choice.label));
    bob.operate(&question, &choices).answer().must_say("✅");
}

#[test]
fn a_refusal_opens_its_rule_under_the_rules_of_the_game() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let alice = discord.person("Alice");
    alice.command("/play rules:federation");
    let refusal = alice.command("/move move:e3-f4");
    let page = alice.press(&refusal, "Rule: Never diagonally");
    assert!(page.must_say("ranks and files").is_private() && page.id != refusal.id);
    alice.press(&page, "Becoming a king").must_say("stays a man");
    alice.command("/rules topic:crowning").must_say("is a king at once");
}

#[test]
fn every_page_can_be_turned_to_and_is_suggested() {
    let discord = StandIn::start();
    let _dama = Dama::start_with(&discord, "games.quiet_plies_to_draw = 40");
    let uwe = discord.person("Uwe").speaking("de");
    let mut page = uwe.command("/rules");
    for number in 2..=16 {
        page = uwe.press(&page, "▶");
        assert!(page.must_say(&format!("({number}/16)")).has_board());
    }
    assert_eq!(
        uwe.suggestions("/rules topic:schlagzw")[0],
        ("Schlagzwang".into(), "compulsory".into())
    );
    uwe.command("/rules topic:Remis").must_say("40 Halbzügen");
    uwe.command("/rules topic:Rochade").must_say("keine Seite");
}
