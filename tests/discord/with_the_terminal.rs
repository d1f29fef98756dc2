//! Discord and the terminal on one data folder.

use std::process::{Command, Stdio};

use super::{
    stand_in::{Call, Dama, Fault, StandIn},
    table::Table,
};

#[test]
fn the_terminal_leaves_discords_notices_for_discord() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let mut table = Table::open(&discord, "");
    discord.world().inject(Call::Post, [Fault::Hang]);
    table.white.command("/move move:e3-e4");
    discord.wait_until("the notice to hang", |world| !world.traffic.has_faults_left());
    dama.kill();

    let mut play = Command::new(env!("CARGO_BIN_EXE_dama"));
    play.arg("play").arg("--data").arg(dama.data_folder()).stdin(Stdio::null());
    let output = play.output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stdout).contains("Bob"));

    dama.resume();
    assert!(table.expect("e3-e4").notifies(&table.black));
}
