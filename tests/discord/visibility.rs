//! Who is shown a game or a tournament outside its channel, and where a bar holds.

use super::{
    stand_in::{Dama, GENERAL, Id, Overwrite, Player, SERVER, StandIn, permission},
    table::Table,
};

/// Alice and Bob begin a game in a channel.
fn begin_in(discord: &StandIn, channel: Id, options: &str) -> Table {
    let [alice, bob] = ["Alice", "Bob"].map(|name| discord.person(name).at(channel));
    Table::between(discord, &alice, &bob, options)
}

fn is_listed(onlooker: &Player) -> bool {
    onlooker.command("/watch").says("Alice")
}

/// The bot handles events side by side, so a command may overtake a change of permissions.
#[track_caller]
fn await_listed(onlooker: &Player, is_wanted: bool) {
    assert!((0..100).any(|_| is_listed(onlooker) == is_wanted), "listed is not {is_wanted}");
}

#[test]
fn a_game_in_a_private_thread_is_shown_elsewhere_only_to_its_players() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let thread = discord.world().add_thread(GENERAL, "ours", true);
    let mut table = begin_in(&discord, thread, "");
    table.play("e3-e4 a6-a5");
    let (eve, manager) = (discord.person("Eve"), discord.person("Mod").managing_the_server());
    assert!(!is_listed(&eve) && is_listed(&eve.at(thread)) && is_listed(&table.white.at(GENERAL)));
    assert_eq!(manager.suggestions("/admin end:1"), []);
    table.white.press(&table.white.command("/resign"), "Resign");
    for command in ["board", "history", "analyse", "export", "review", "moves", "plan"] {
        eve.command(&format!("/{command} game:1")).must_say("no such game");
    }
    assert!(!eve.command(&format!("/games player:{}", table.white)).says("Bob"));
    assert!(table.white.at(GENERAL).command("/board game:1").must_say("Bob").is_private());
    discord.world().users.get_mut(&manager.id).unwrap().is_administrator = true;
    manager.command("/board game:1").must_say("Bob");
}

#[test]
fn a_game_is_listed_only_while_every_member_can_read_its_channel() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let channel = discord.world().add_channel(SERVER, "games");
    let thread = discord.world().add_thread(channel, "open to all", false);
    let eve = discord.person("Eve");
    begin_in(&discord, thread, "");
    let everyone = Overwrite::hiding_from_role(SERVER);
    for overwrite in [
        everyone,
        Overwrite::hiding_from_role(77),
        Overwrite { id: eve.id, is_member: true, ..everyone },
        Overwrite { deny: permission::HISTORY, ..everyone },
    ] {
        await_listed(&eve, true);
        discord.world().set_overwrites(channel, &[overwrite]);
        await_listed(&eve, false);
        discord.world().set_overwrites(channel, &[]);
    }
    await_listed(&eve, true);
    discord.world().grant_everyone(SERVER, permission::INVITED & !permission::VIEW);
    await_listed(&eve, false);
    let opened = Overwrite { allow: permission::VIEW, deny: 0, ..everyone };
    discord.world().set_overwrites(channel, &[opened]);
    await_listed(&eve, true);
    dama.kill_and_restart();
    await_listed(&eve, true);
    discord.world().delete_channel(channel);
    await_listed(&eve, false);
}

#[test]
fn a_bar_holds_in_a_game_by_invitation_that_is_shown_on_the_server() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let (alice, bob) = (discord.person("Alice"), discord.person("Bob").in_private());
    let channel = discord.world().add_channel(SERVER, "games");
    let card = alice.at(channel).command("/play invite:true colour:black");
    let code = card.content.split('`').find(|word| word.len() == 17).unwrap();
    bob.accept(&bob.command(&format!("/join code:{code}")));
    dama.kill_and_restart();
    let manager = discord.person("Mod").managing_the_server();
    manager.command(&format!("/admin bar:{bob}"));
    bob.command("/move move:e3-e4").must_say("barred");
    assert_eq!(manager.suggestions("/admin end:1").len(), 1);
    manager.command("/admin end:1");
    alice.at(channel).command("/move move:a6-a5 game:1").must_say("is over");
}

#[test]
fn anyone_can_analyse_what_was_pasted_into_a_channel() {
    let discord = StandIn::start();
    let _dama = Dama::start(&discord);
    let offer = discord.person("Alice").say("1. e3-e4 a6-a5");
    let board = discord.person("Bob").press(&offer, "Analyse");
    assert!(board.is_private() && board.offers("More"), "{board:?}");
}
