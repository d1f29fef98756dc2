//! What needs a moved clock or a look into the store.

use crate::{
    chat::tests::world::{SERVER, World, assert_says, person},
    model::PlayerId,
    rules::Colour,
    store::{self, Txn},
};

fn read<T>(world: &World, read: impl Fn(&Txn) -> store::Result<T>) -> T {
    world.bot.transact(|txn| read(txn)).unwrap()
}

fn alice(world: &World) -> PlayerId {
    read(world, |txn| txn.player_of(person("Alice").id)).unwrap().id
}

#[test]
fn an_old_button_of_a_quiz_counts_no_second_answer() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal");
    let (yes, no) = (world.find("Yes").unwrap(), world.find("No").unwrap());
    world.press_id("Alice", yes);
    assert_says!(world.press_id("Alice", no.clone()), "no longer open");
    world.run("Alice", "quiz topic=basics");
    assert_says!(world.press_id("Alice", no.clone()), "Question 1 of 5");
    assert!(read(&world, |txn| txn.round(alice(&world))).unwrap().answers.is_empty());
    assert_says!(world.press_id("Bob", no), "That round is over");
}

#[test]
fn an_option_that_is_not_on_offer_is_no_answer() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal public=true");
    for id in ["quiz_answer_public:1:2", "quiz_answer_public:1:"] {
        assert_says!(world.press_id("Alice", (0, id.into())), "Answer with the choices");
    }
    assert_says!(world.press("Alice", "Yes"), "of 1");
}

#[test]
fn a_wrong_answer_is_remembered_against_its_topic() {
    let mut world = World::new();
    world.run("Alice", "quiz topic=legal public=true");
    for (who, label) in [("Alice", "Yes"), ("Bob", "No")] {
        let was_wrong = world.press(who, label).contains('❌');
        let player = read(&world, |txn| txn.player_of(person(who).id)).unwrap().id;
        let mut weak = read(&world, |txn| txn.weaknesses(player));
        weak.retain(|&(_, weakness)| weakness > 0);
        assert_eq!(weak, Vec::from_iter(was_wrong.then(|| ("legal".to_owned(), 2))));
    }
}

#[test]
fn a_barred_player_cannot_post_a_question_but_can_learn_in_private() {
    let mut world = World::new();
    world.run("Mod", "admin bar=@Alice");
    world.run("Alice", "quiz public=true");
    assert_eq!(world.channel(), Vec::<String>::new());
    assert_says!(world.run("Alice", "quiz"), "Question 1 of 5");
}

/// Alice has answered public question 1.
fn with_public_answer() -> (World, PlayerId) {
    let mut world = World::new();
    world.run("Bob", "quiz topic=legal public=true");
    world.press("Alice", "Yes");
    let player = alice(&world);
    assert!(read(&world, |txn| txn.public_answer(player, 1)).is_some());
    (world, player)
}

#[test]
fn a_public_question_closes_after_a_week_and_its_answers_go() {
    let (mut world, player) = with_public_answer();
    world.wait(7 * 24 - 1);
    world.bot.prune().unwrap();
    assert_says!(world.press("Alice", "Yes"), "first answer stands");
    world.wait(1);
    assert_says!(world.press("Bob", "Yes"), "has closed");
    world.bot.prune().unwrap();
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
}

#[test]
fn a_public_question_goes_with_its_server() {
    let (world, player) = with_public_answer();
    world.bot.transact(|txn| txn.purge_server(SERVER)).unwrap();
    assert_eq!(read(&world, |txn| txn.public_question(1)), None);
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
}

#[test]
fn a_forgotten_player_leaves_no_answers_and_no_progress() {
    let (mut world, player) = with_public_answer();
    for command in ["quiz", "learn", "forget"] {
        world.run("Alice", command);
    }
    world.press("Alice", "Delete my data");
    assert_eq!(read(&world, |txn| txn.public_answer(player, 1)), None);
    assert_eq!(read(&world, |txn| txn.round(player)), None);
    assert_eq!(read(&world, |txn| txn.weaknesses(player)), []);
    assert_eq!(read(&world, |txn| txn.course(player)).open, None);
}

#[test]
fn the_first_round_is_from_white_s_side_and_later_ones_from_either() {
    let mut world = World::new();
    let mut sides_of_a_round = || {
        world.run("Alice", "quiz topic=legal");
        let sides = [0; 5].map(|_| {
            world.run("Alice", "quiz");
            let side = world.newest().picture.as_ref().unwrap().scene.bottom;
            world.press("Alice", "Yes");
            side
        });
        sides.to_vec()
    };
    assert_eq!(sides_of_a_round(), [Colour::White; 5]);
    assert!((0..3).any(|_| sides_of_a_round().contains(&Colour::Black)));
}

#[test]
fn the_rule_sets_are_explained_where_they_differ_and_only_their_page_names_the_source() {
    let mut world = World::new();
    for command in ["quiz topic=crowning", "rules topic=crowning", "rules topic=draws"] {
        let text = world.run("Alice", command);
        assert!(text.contains("Turkish Draughts Federation") && !text.contains("Yard"), "{text}");
    }
    assert_says!(world.press_id("Alice", (0, "lesson:arrival".into())), "the standard rules");
    assert_says!(world.run("Alice", "rules topic=rule-sets"), "Ply Yard's guide to the game");
}

#[test]
fn a_newcomer_s_first_question_names_no_rule_set() {
    let mut world = World::new();
    for newcomer in 0..20 {
        let question = world.run(&format!("Newcomer{newcomer}"), "quiz");
        assert!(!question.contains("rules"), "{question}");
    }
}
