//! A player's finished games, and the progress that their profile shows.

use super::world::{SERVER, World, assert_says, buttons, person};
use crate::{
    model::{GameId, Platform, ServerId},
    notation::PdnReader,
    rules::RuleSet,
    store::{ArchiveRange, records::Pool},
};

/// Alice resigns a game against the AI, or with `opponent`, against Bob.
fn lose(world: &mut World, options: &str) {
    world.run("Alice", &format!("play colour=white {options}"));
    if options.contains("opponent") {
        world.press("Bob", "Accept");
    }
    world.run("Alice", "move move=e3-e4");
    if options.contains("opponent") {
        world.run("Bob", "move move=a6-a5");
    }
    world.run("Alice", "resign");
    world.press("Alice", "Resign");
}

fn go_abroad(world: &mut World) {
    world.place.server = Some(ServerId::new(Platform::Discord, 5));
    world.place.channel.number = 6;
}

fn listed(text: &str) -> Vec<u64> {
    text.lines()
        .filter_map(|line| line.strip_prefix('#')?.split(' ').next()?.parse().ok())
        .collect()
}

#[test]
fn my_games_from_anywhere_are_listed_newest_first_and_open_for_analysis() {
    let mut world = World::new();
    assert_says!(world.run("Alice", "games finished=true"), "not finished a game");
    lose(&mut world, "opponent=@Bob rated=true");
    world.wait(24);
    go_abroad(&mut world);
    lose(&mut world, "level=1");
    world.run("Alice", "games");
    let list = world.press("Alice", "Finished games");
    assert_says!(list.clone(), "#2 · 2027-01-16 · ⚪ against Dama (level 1) · lost · 1 move\n");
    assert_says!(list, "#1 · 2027-01-15 · ⚪ against Bob · lost · -242 · 1 move");
    assert_says!(world.press("Alice", "#1"), "①");
    assert_eq!(world.suggestions("Alice", "analyse game="), ["2", "1"]);
}

#[test]
fn another_member_s_games_are_listed_and_opened_only_on_their_server() {
    let mut world = World::new();
    let home = world.place;
    lose(&mut world, "opponent=@Bob");
    go_abroad(&mut world);
    lose(&mut world, "level=1");
    world.place = home;
    world.make_public(&[home.channel]);
    world.place.channel.number = 3;
    assert_eq!(listed(&world.run("Carol", "games finished=true player=@Alice")), [1]);
    assert_says!(world.press("Carol", "#1"), "Alice vs Bob");
    assert_says!(world.press_id("Carol", (0, "at-new:#2..0.we".into())), "no longer");
    world.place.server = None;
    assert_says!(world.run("Carol", "games player=@Alice"), "only where they were played");
    assert_says!(world.press_id("Carol", (0, "archive:1:<".into())), "only where they were played");
}

/// Alice has lost `count` games in the same millisecond.
fn with_games(count: u64) -> World {
    let mut world = World::new();
    lose(&mut world, "opponent=@Bob");
    let mut copy = world.game(1);
    let saved = world.bot.transact(|txn| {
        (1..count).try_for_each(|_| {
            copy.id = txn.new_game_id()?;
            txn.save_game(&copy)
        })
    });
    saved.unwrap();
    world
}

#[test]
fn the_pages_hold_every_game_once_in_either_direction() {
    let mut world = with_games(23);
    let down = |from: u64, to: u64| (to..=from).rev().collect::<Vec<_>>();
    assert_eq!(listed(&world.run("Alice", "games finished=true")), down(23, 14));
    for (label, from, to) in
        [("Older", 13, 4), ("Older", 3, 1), ("Newer", 13, 4), ("Oldest", 10, 1), ("Newest", 23, 14)]
    {
        assert_eq!(listed(&world.press("Alice", label)), down(from, to), "{label}");
        let page = &world.messages.values().next_back().unwrap().1;
        assert_eq!(buttons(page).find(|it| it.label.contains("Older")).unwrap().enabled, to > 1);
    }
}

#[test]
fn a_page_sees_the_changes_of_its_own_transaction() {
    let world = with_games(5);
    let (alice, ended) = (world.game(1).players().next().unwrap(), world.game(1).end().unwrap().at);
    let pages = world.bot.transact(|txn| {
        txn.delete_game(GameId(2))?;
        let mut added = txn.game(GameId(1))?.unwrap();
        added.id = GameId(9);
        txn.save_game(&added)?;
        let bookmark = Some((ended, GameId(4)));
        let ids = |stretch| {
            txn.archive(alice, None, stretch, 2)
                .unwrap()
                .iter()
                .map(|it| it.id.0)
                .collect::<Vec<_>>()
        };
        Ok([ArchiveRange::Before(bookmark), ArchiveRange::After(bookmark)].map(ids))
    });
    assert_eq!(pages.unwrap(), [[3, 1], [5, 9]]);
}

#[test]
fn all_my_games_are_one_pdn_file_as_far_as_they_fit() {
    let mut world = with_games(130);
    let exported = |world: &World| {
        let file = world.messages.values().next_back().unwrap().1.attachment.clone().unwrap();
        let games = PdnReader::new(&file.bytes, RuleSet::Plyyard).unwrap().map(Result::unwrap);
        (
            file.bytes.len(),
            games.map(|pdn| pdn.tag("Event").unwrap().to_owned()).collect::<Vec<_>>(),
        )
    };
    assert_eq!(world.run("Alice", "export all=true"), "130 games, newest first.");
    assert_eq!(
        exported(&world).1,
        (1..=130).rev().map(|id| format!("Dama #{id}")).collect::<Vec<_>>()
    );
    world.place.capabilities.attachment_size = 1_000;
    assert_says!(world.run("Alice", "export all=true format=pdn"), "do not fit");
    assert!((800..=1_000).contains(&exported(&world).0));
    assert_says!(world.run("Alice", "export all=true format=gif"), "only as PDN");
}

#[test]
fn the_profile_shows_the_rating_s_graph_each_level_the_puzzles_and_the_course() {
    let mut world = World::new();
    for options in ["opponent=@Bob rated=true", "level=3", "level=1", "level=1"] {
        lose(&mut world, options);
    }
    world.run("Alice", "puzzle");
    world.press("Alice", "Give up");
    let profile = world.run("Alice", "profile");
    assert_says!(
        profile.clone(),
        "Level 1: 0 won, 0 drawn, 2 lost\n• Level 3: 0 won, 0 drawn, 1 lost"
    );
    assert!(
        ["Puzzle rating: ", "streak: none", "▱ 0 of"].iter().all(|it| profile.contains(it)),
        "{profile}"
    );
    let graph = world.messages.values().next_back().unwrap().1.attachment.clone().unwrap();
    assert_says!(graph.description.unwrap(), "from ≈1500 to ≈1258");
    assert!(!world.run("Bob", "profile player=@Alice").contains("Puzzle"));

    world.run("Mod", "admin void=#1");
    world.run("Mod", "admin void=#2");
    assert!(!world.run("Alice", "profile").contains("level 3"));
    assert!(world.messages.values().next_back().unwrap().1.attachment.is_none());
}

#[test]
fn the_archive_goes_with_its_player_and_with_its_server() {
    let mut world = World::new();
    lose(&mut world, "opponent=@Bob rated=true");
    lose(&mut world, "level=1");
    let id = |who| world.bot.transact(|txn| txn.player_of(person(who).id)).unwrap().unwrap().id;
    let (alice, bob) = (id("Alice"), id("Bob"));
    let kept = |world: &World, player| {
        let counts = world.bot.transact(|txn| {
            let games = txn.archive(player, None, ArchiveRange::Before(None), 9)?.len();
            Ok([
                games,
                txn.rated_games(player, Some(SERVER), Pool::Slow, 9)?.len(),
                txn.ai_tallies(player, Some(SERVER))?.len(),
            ])
        });
        counts.unwrap()
    };
    assert_eq!(kept(&world, alice), [2, 1, 1]);
    world.run("Bob", "forget");
    world.press("Bob", "Delete my data");
    assert_eq!(kept(&world, bob), [0; 3]);
    assert_says!(world.run("Alice", "games finished=true"), "against Former player");
    world.bot.transact(|txn| txn.purge_server(SERVER)).unwrap();
    assert_eq!(kept(&world, alice), [0; 3]);
}
