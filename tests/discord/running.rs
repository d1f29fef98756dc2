//! Starting, checking, watching and stopping the bot.

use std::{
    fs,
    io::{Read, Write},
    net::TcpStream,
    process::Command,
};

use serde_json::{Value, json};

use super::stand_in::{Call, Dama, Fault, Outage, SERVER, StandIn, TOKEN, permission, poll};

pub struct Ended {
    pub status: i32,
    pub output: String,
    pub errors: String,
}

pub fn run(command: &mut Command) -> Ended {
    let ended = command.output().unwrap();
    let [output, errors] =
        [ended.stdout, ended.stderr].map(|text| String::from_utf8(text).unwrap());
    assert!(
        ![&output, &errors].iter().any(|text| text.contains("secret-token")),
        "{output}{errors}"
    );
    Ended { status: ended.status.code().unwrap(), output, errors }
}

#[track_caller]
pub fn assert_fails(command: &mut Command, status: i32, words: &str) {
    let Ended { status: found, errors, .. } = run(command);
    assert!(errors.contains(words) && errors.lines().count() == 1, "{errors}");
    assert_eq!(found, status, "{errors}");
}

/// A page of the bot's own HTTP server, with its head.
pub fn page(dama: &Dama, path: &str) -> String {
    let line = dama.logs("/healthz");
    let mut stream = TcpStream::connect(line.rsplit_once("address=").unwrap().1).unwrap();
    write!(stream, "GET {path} HTTP/1.0\r\n\r\n").unwrap();
    let mut page = String::new();
    stream.read_to_string(&mut page).unwrap();
    page
}

#[test]
fn a_missing_or_rejected_token_gets_one_sentence_and_costs_no_identify() {
    let discord = StandIn::start();
    let dama = Dama::prepare(&discord, "");
    for subcommand in ["serve", "doctor"] {
        assert_fails(dama.command(subcommand).env_remove("DISCORD_TOKEN"), 2, "Set DISCORD_TOKEN");
        let mut wrong = dama.command(subcommand);
        assert_fails(wrong.env("DISCORD_TOKEN", "secret-token.old"), 2, "rejected the token");
    }
    assert_eq!(discord.world().gateway.identifies, 0);
}

#[test]
fn a_token_that_is_reset_while_serving_ends_the_bot() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    discord.world().gateway.close(4_004);
    assert_eq!(dama.exit_status().code(), Some(2));
    dama.logs("Discord rejected the token");
    assert_eq!(discord.world().gateway.identifies, 1);
}

#[test]
fn a_bad_configuration_gets_one_sentence_that_names_the_key() {
    let discord = StandIn::start();
    let dama = Dama::prepare(&discord, "games.quiet_plies = 4");
    assert_fails(&mut dama.command("serve"), 2, "unknown key `quiet_plies`");
    dama.configure("backup.keep = -1");
    assert_fails(&mut dama.command("doctor"), 2, "backup.keep");
    dama.configure(&format!("http.listen = '{}'", discord.world().address));
    assert_fails(&mut dama.command("serve"), 2, "http.listen");
    fs::remove_file(dama.path("config.toml")).unwrap();
    assert_fails(&mut dama.command("serve"), 2, "config.toml");
}

#[test]
fn an_outage_at_the_start_is_told_and_outlasted() {
    let discord = StandIn::start();
    let mut dama = Dama::prepare(&discord, "");
    discord.world().inject(Call::GatewayBot, [Fault::Status(503); 4]);
    discord.world().inject(Call::RegisterCommands, [Fault::Status(500)]);
    dama.resume();
    assert!(dama.logs("Cannot connect to Discord").contains("503"));
    assert!(!discord.world().traffic.has_faults_left());
}

#[test]
fn a_gateway_that_hangs_or_refuses_is_told_with_each_try_until_it_works() {
    let discord = StandIn::start();
    discord.world().gateway.outage = Some(Outage::Hanging);
    let mut dama = Dama::prepare(&discord, "");
    dama.launch();
    discord.wait_until("a first try", |world| world.gateway.attempts > 0);
    discord.world().gateway.outage = Some(Outage::Refusing);
    assert!(dama.logs("no answer in 5s").contains("Cannot connect to Discord"));
    assert!(dama.logs("502 Bad Gateway").contains("Cannot connect to Discord"));

    discord.world().gateway.outage = None;
    dama.logs("Registered the commands");
    assert!(discord.person("Alice").command("/play").has_board());
    assert_eq!(discord.world().gateway.identifies, 1);
}

#[test]
fn an_unreadable_event_is_logged_with_its_cause() {
    let discord = StandIn::start();
    let dama = Dama::start(&discord);
    let event = json!({ "type": 2, "id": SERVER.to_string(), "token": "secret-token-1" });
    for kind in ["INTERACTION_CREATE", "GUILD_CREATE"] {
        discord.world().gateway.dispatch(None, kind, &event);
        let line = dama.logs(kind);
        assert!(line.contains("could not be read") && line.contains("missing field"), "{line}");
    }
}

#[test]
fn registering_the_commands_keeps_the_entry_point_of_an_activity() {
    let discord = StandIn::start();
    let launch = json!({
        "id": "1", "type": 4, "handler": 2, "name": "launch", "description": "Opens the activity",
        "description_localizations": { "de": "Startet die Aktivität", "tr": "Etkinliği açar" },
    });
    discord.world().commands = vec![launch.clone(), json!({ "id": "2", "type": 1, "name": "old" })];
    let _dama = Dama::start(&discord);
    let commands = discord.world().commands.clone();
    let find = |name: &str| commands.iter().find(|command| command["name"] == name);
    assert!(find("play").is_some() && find("old").is_none());
    for field in ["type", "handler", "description_localizations"] {
        assert_eq!(find("launch").unwrap()[field], launch[field]);
    }
}

#[test]
fn a_bot_that_keeps_restarting_waits_before_it_identifies() {
    let discord = StandIn::start();
    discord.world().gateway.identifies_left = 3;
    let mut dama = Dama::prepare(&discord, "http.listen = '127.0.0.1:0'");
    dama.launch();
    assert!(dama.logs("connections to Discord are left").contains("seconds=1200"));
    assert!(page(&dama, "/healthz").starts_with("HTTP/1.0 503"));
    dama.stop();
    assert_eq!(discord.world().gateway.identifies, 0);
}

#[test]
fn the_invite_link_asks_for_just_the_permissions_that_these_tests_grant() {
    let discord = StandIn::start();
    let dama = Dama::start(&discord);
    let link = dama.logs("https://discord.com/oauth2/authorize?client_id=900000000000000001&");
    assert!(link.ends_with(&format!("&permissions={}", permission::INVITED)), "{link}");
}

#[test]
fn doctor_works_beside_a_serving_bot_and_a_second_serve_does_not() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    let beside = run(dama.command("doctor").env("DISCORD_TOKEN", format!(" \"Bot {TOKEN}\"\r\n")));
    assert_eq!(beside.status, 0, "{}", beside.errors);
    assert!(beside.output.contains("in use") && beside.output.contains("oauth2/authorize"));
    assert_fails(&mut dama.command("serve"), 1, "Another dama is using");
    dama.stop();
    assert!(run(&mut dama.command("doctor")).output.contains("Store:         ok"));
    assert_eq!(discord.world().gateway.identifies, 1);
}

#[test]
fn doctor_makes_no_store_where_there_is_none() {
    let discord = StandIn::start();
    let dama = Dama::prepare(&discord, "");
    assert!(run(&mut dama.command("doctor")).output.contains("none yet"));
    assert!(!dama.data_folder().exists());
}

#[test]
fn doctor_finds_a_portal_setting_that_would_swallow_every_command() {
    let discord = StandIn::start();
    discord.world().portal["interactions_endpoint_url"] = discord.api_base().into();
    assert_fails(
        &mut Dama::prepare(&discord, "").command("doctor"),
        2,
        "Interactions Endpoint URL",
    );
}

#[test]
fn doctor_opens_the_gateway_without_spending_a_connection() {
    let discord = StandIn::start();
    let dama = Dama::prepare(&discord, "");
    let healthy = run(&mut dama.command("doctor"));
    assert!(healthy.status == 0 && !healthy.output.contains("WARNING"), "{}", healthy.output);
    discord.world().gateway.outage = Some(Outage::Refusing);
    assert_fails(&mut dama.command("doctor"), 1, "502 Bad Gateway");
    let gateway = &discord.world().gateway;
    assert_eq!((gateway.attempts, gateway.identifies), (2, 0));
}

#[test]
fn doctor_checks_the_default_install_settings_and_the_policy_links() {
    let discord = StandIn::start();
    let dama = Dama::prepare(&discord, "");
    let install = |scopes: &[&str], permissions: u64| {
        discord.world().portal["integration_types_config"]["0"]["oauth2_install_params"] =
            json!({ "scopes": scopes, "permissions": permissions.to_string() });
    };
    install(&["applications.commands"], 0);
    assert_fails(&mut dama.command("doctor"), 2, "Add the bot scope");

    install(&["applications.commands", "bot"], permission::INVITED & !permission::ATTACH);
    discord.world().portal["privacy_policy_url"] = Value::Null;
    let Ended { status, output, .. } = run(&mut dama.command("doctor"));
    assert!(
        output.contains("add Attach Files to") && output.contains("set the Privacy Policy URL on")
    );
    assert_eq!(status, 0, "{output}");

    install(&["applications.commands"], 0);
    discord.world().portal["bot_public"] = false.into();
    assert_eq!(run(&mut dama.command("doctor")).status, 0, "a private bot has no Add App button");
}

#[test]
fn the_log_can_be_one_json_object_a_line() {
    let discord = StandIn::start();
    let mut dama = Dama::start_with(&discord, "log.format = 'json'");
    dama.stop();
    let lines: Vec<Value> = dama.log().lines().map(|line| line.parse().unwrap()).collect();
    let connected = lines.iter().find(|line| line["message"] == "Connected to Discord").unwrap();
    assert_eq!((&connected["level"], &connected["servers"]), (&"INFO".into(), &1.into()));
}

#[test]
fn ctrl_c_stops_the_bot_cleanly() {
    let discord = StandIn::start();
    let mut dama = Dama::start(&discord);
    dama.signal("INT");
    assert!(dama.exit_status().success());
}

#[test]
fn health_and_metrics_tell_of_a_connected_bot() {
    let discord = StandIn::start();
    let dama = Dama::start_with(&discord, "http.listen = '127.0.0.1:0'");
    assert!(page(&dama, "/healthz").starts_with("HTTP/1.0 200"));
    discord.person("Alice").command("/help");
    for line in [
        r#"dama_connected{platform="discord"} 1"#,
        r#"dama_requests_total{platform="discord"} 1"#,
        r#"dama_response_seconds_count{platform="discord"} 1"#,
        r#"dama_response_seconds_bucket{le="+Inf",platform="discord"} 1"#,
        "dama_waiting_searches 0",
    ] {
        poll(line, || page(&dama, "/metrics").lines().any(|found| found == line).then_some(()));
    }
}

#[test]
fn a_private_bot_leaves_other_servers_and_refuses_them_until_it_has() {
    let discord = StandIn::start();
    let (left, stuck) = (discord.world().add_server(), SERVER + (1 << 22));
    let _dama = Dama::start_with(&discord, &format!("discord.allowed_servers = ['{SERVER}']"));
    discord.wait_until("the bot to leave", |world| !world.servers.contains(&left));

    discord.world().inject(Call::LeaveServer, [Fault::Error(400, 50_001)]);
    discord.world().invite_to(stuck);
    let channel = discord.world().add_channel(stuck, "elsewhere");
    let alice = discord.person("Alice");
    assert!(alice.at(channel).command("/play").must_say("private").is_private());
    assert!(alice.command("/play").has_board());
}
