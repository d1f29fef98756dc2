use crate::{
    chat::{
        Action, Audience,
        tests::world::{World, assert_says},
    },
    learn::puzzles::{Collection, Motif},
    model::{MessageId, Platform},
    rules::RuleSet,
    store::puzzles::Attempt,
};

#[test]
fn every_theme_can_be_chosen_under_both_rule_sets_and_holds_for_the_next_puzzle() {
    let mut world = World::new();
    for (theme, rules) in
        Motif::ALL.into_iter().flat_map(|theme| RuleSet::ALL.map(|it| (theme, it)))
    {
        world.run("Alice", &format!("puzzle theme={} rules={rules}", theme.name()));
        for _ in 0..2 {
            let puzzle = world.puzzle("Alice");
            assert!(puzzle.themes.contains(&theme), "{puzzle}");
            assert!(puzzle.line.rules() == rules || puzzle.holds_under_both, "{puzzle}");
            world.solve("Alice");
            world.press("Alice", "Next puzzle");
        }
    }
}

#[test]
fn puzzles_keep_to_the_server_s_rules_and_a_plain_command_ends_a_choice() {
    let mut world = World::new();
    world.run("Mod", "admin rules=federation");
    world.run("Alice", "puzzle difficulty=expert rules=plyyard");
    assert!(world.puzzle("Alice").rating >= 1700);
    world.press("Alice", "Give up");
    for round in 0..12 {
        world.run("Alice", "puzzle");
        let puzzle = world.puzzle("Alice");
        assert!(puzzle.line.rules() == RuleSet::Federation || puzzle.holds_under_both, "{puzzle}");
        assert!(round > 0 || puzzle.rating < 1200);
        world.solve("Alice");
    }
}

#[test]
fn the_choice_can_be_made_by_taps_and_is_offered_again_when_its_puzzles_run_out() {
    let mut world = World::new();
    world.run("Alice", "puzzle");
    world.solve("Alice");
    assert_says!(world.press("Alice", "Choose puzzles"), "any theme");
    let (id, picks) = ("puzzle-set:theme:".into(), vec!["blockade".into()]);
    let message = MessageId::new(Platform::Discord, world.find("Next puzzle").unwrap().0);
    world.act("Alice", Action::Press { id, picks, message, audience: Audience::Caller });
    assert_says!(
        world.press("Alice", "Federation"),
        "blockade\nDifficulty: to suit my rating\nRules: Federation"
    );

    let (player, all) = (world.player_id("Alice"), Collection::embedded().all());
    let blockades = || all.iter().filter(|it| it.themes.contains(&Motif::Blockade));
    let seen = world.bot.transact(|txn| {
        blockades().try_for_each(|it| txn.save_attempt(player, it.id.0, Attempt::default()))
    });
    seen.unwrap();
    assert_says!(world.press("Alice", "Next puzzle"), "every puzzle of this kind");
}
