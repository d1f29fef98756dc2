//! The stand-in itself: the other tests mean something only if it is as strict as Discord.

use std::{iter::repeat_with, mem, time::Duration};

use serde_json::{Value, json};

use super::stand_in::{GENERAL, StandIn, TOKEN};

/// Posts each message in turn, and returns the statuses.
fn post(discord: &StandIn, messages: impl IntoIterator<Item = Value>) -> Vec<u16> {
    let url = format!("{}/api/v10/channels/{GENERAL}/messages", discord.api_base());
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let send = |message: Value| {
        let request = client.post(&url).header("Authorization", format!("Bot {TOKEN}"));
        runtime.block_on(async { request.json(&message).send().await.unwrap().status().as_u16() })
    };
    messages.into_iter().map(send).collect()
}

fn message(key: &str, value: Value) -> Value {
    let mut message = json!({ "content": "Hello", "allowed_mentions": { "parse": [] } });
    message[key] = value;
    message
}

fn rows(ids: &[&[&str]], label: &str) -> Value {
    let button = |id: &&str| json!({ "type": 2, "style": 2, "custom_id": id, "label": label });
    let row = |ids: &&[&str]| json!({ "type": 1, "components": ids.iter().map(button).collect::<Value>() });
    message("components", ids.iter().map(row).collect())
}

#[test]
fn a_message_just_past_any_limit_is_refused_and_noted() {
    let discord = StandIn::start();
    let within = [
        message("content", "x".repeat(2_000).into()),
        rows(&[&["a", "b", "c", "d", "e"]], &"x".repeat(80)),
    ];
    assert_eq!(post(&discord, within), [200; 2]);
    let past = [
        message("content", "x".repeat(2_001).into()),
        message("content", " ".into()),
        message("nonce", "x".repeat(26).into()),
        message("allowed_mentions", Value::Null),
        message("attachments", json!([{ "id": 0, "description": "x".repeat(1_025) }])),
        rows(&[&["a"]], &"x".repeat(81)),
        rows(&[&[&"x".repeat(101)]], "x"),
        rows(&[&["a"], &["a"]], "x"),
        rows(&[&["a", "b", "c", "d", "e", "f"]], "x"),
        rows(&[&["a"], &["b"], &["c"], &["d"], &["e"], &["f"]], "x"),
    ];
    assert_eq!(post(&discord, past), [400; 10]);
    assert_eq!(mem::take(&mut discord.world().violations).len(), 10);
}

#[test]
fn only_a_mention_that_is_both_written_and_allowed_notifies() {
    let discord = StandIn::start();
    let [alice, bob, carol] = ["Alice", "Bob", "Carol"].map(|name| discord.person(name));
    let allowed = json!({ "users": [alice.id, carol.id] });
    post(&discord, [json!({ "content": format!("{alice} {bob}"), "allowed_mentions": allowed })]);
    assert_eq!(alice.screen()[0].notified, [alice.id]);
}

#[test]
#[should_panic(expected = "Discord's limits were broken")]
fn a_broken_limit_fails_the_test() {
    post(&StandIn::start(), [json!({ "content": "@everyone" })]);
}

#[test]
fn a_limited_channel_takes_five_posts_and_a_banned_address_none() {
    let discord = StandIn::start();
    discord.world().rate_limits.per_channel = true;
    discord.world().rate_limits.posts_last_long = true;
    let hello = || message("content", "Hello".into());
    assert_eq!(post(&discord, repeat_with(hello).take(6)), [200, 200, 200, 200, 200, 429]);
    discord.world().rate_limits.per_channel = false;
    discord.world().ban_address(Duration::from_mins(1));
    assert_eq!(post(&discord, [hello()]), [429]);
}
