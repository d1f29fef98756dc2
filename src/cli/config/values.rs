//! Readers of single values, whose errors say what is wanted.

use std::{
    collections::HashSet,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use clap::ValueEnum;
use reqwest::Url;
use serde::{Deserialize, Deserializer, de::Error};
use toml::Value;

/// Reads any value, and says what is `wanted` if `convert` makes nothing of it.
fn read<'de, D: Deserializer<'de>, T>(
    value: D,
    wanted: &str,
    convert: impl FnOnce(&Value) -> Option<T>,
) -> Result<T, D::Error> {
    convert(&Value::deserialize(value)?)
        .ok_or_else(|| Error::custom(format!("it must be {wanted}")))
}

/// A whole number, with or without quotes.
fn number(value: &Value) -> Option<u64> {
    match value {
        Value::Integer(number) => u64::try_from(*number).ok(),
        Value::String(digits) => digits.trim().parse().ok(),
        _ => None,
    }
}

pub fn whole<'de, D: Deserializer<'de>, T: TryFrom<u64>, const LEAST: u64, const MOST: u64>(
    value: D,
) -> Result<T, D::Error> {
    read(value, &format!("a whole number from {LEAST} to {MOST}"), |value| {
        number(value).filter(|number| (LEAST..=MOST).contains(number))?.try_into().ok()
    })
}

pub fn one_of<'de, D: Deserializer<'de>, T: ValueEnum>(value: D) -> Result<T, D::Error> {
    let names = T::value_variants().iter().filter_map(T::to_possible_value);
    let names: Vec<_> = names.map(|name| format!("{:?}", name.get_name())).collect();
    read(value, &names.join(" or "), |value| T::from_str(value.as_str()?.trim(), true).ok())
}

pub fn server_ids<'de, D: Deserializer<'de>>(value: D) -> Result<HashSet<u64>, D::Error> {
    read(value, "a list of server ids, such as [123456789012345678]", |value| {
        let ids = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        ids.iter().map(|id| number(id).filter(|id| *id != 0)).collect()
    })
}

pub fn group_ids<'de, D: Deserializer<'de>>(value: D) -> Result<HashSet<i64>, D::Error> {
    read(value, "a list of group ids, which are negative, such as [-1001234567890]", |value| {
        let ids = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let quoted = |id: &Value| id.as_str()?.trim().replace(['−', '–'], "-").parse().ok();
        ids.iter().map(|id| id.as_integer().or_else(|| quoted(id)).filter(|id| *id < 0)).collect()
    })
}

pub fn switch<'de, D: Deserializer<'de>>(value: D) -> Result<bool, D::Error> {
    read(value, "true or false", |value| {
        value.as_bool().or_else(|| value.as_str()?.trim().to_lowercase().parse().ok())
    })
}

pub fn web_page<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Url>, D::Error> {
    read(value, "an address such as \"https://example.org/privacy\"", |value| {
        let url = Url::parse(value.as_str()?.trim()).ok()?;
        ["http", "https"].contains(&url.scheme()).then_some(Some(url))
    })
}

pub fn api_base<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Url>, D::Error> {
    read(value, "an address such as \"http://127.0.0.1:8080\"", |value| {
        // The API's own path is added to every call, and is often copied along with the address.
        let text = value.as_str()?.trim().trim_end_matches('/');
        let url = Url::parse(text.strip_suffix("/api/v10").unwrap_or(text)).ok()?;
        let is_plain = url.query().is_none() && url.fragment().is_none();
        (is_plain && ["http", "https"].contains(&url.scheme())).then_some(Some(url))
    })
}

const AN_ADDRESS: &str = "an address with a port, such as \"127.0.0.1:9090\"";

pub fn listen<'de, D: Deserializer<'de>>(value: D) -> Result<Option<SocketAddr>, D::Error> {
    read(value, AN_ADDRESS, |value| read_address(value.as_str()?).ok().map(Some))
}

pub fn read_address(text: &str) -> Result<SocketAddr, String> {
    let address = match text.trim().strip_prefix("localhost:") {
        Some(port) => port.parse().ok().map(|port| (Ipv4Addr::LOCALHOST, port).into()),
        None => text.trim().parse().ok(),
    };
    address.ok_or_else(|| format!("it must be {AN_ADDRESS}"))
}

/// Sign-ins travel to it, so it is encrypted unless it stays on this machine.
pub fn public_url<'de, D: Deserializer<'de>>(value: D) -> Result<Option<Url>, D::Error> {
    let wanted = "an https address without a path, such as \"https://dama.example.org\", or an http one on loopback";
    read(value, wanted, |value| {
        let url = Url::parse(value.as_str()?.trim()).ok()?;
        let host = url.host_str()?.trim_matches(['[', ']']);
        let is_loopback =
            host == "localhost" || host.parse().is_ok_and(|ip: IpAddr| ip.is_loopback());
        let is_safe = url.scheme() == "https" || (url.scheme() == "http" && is_loopback);
        let is_bare = url.as_str().trim_end_matches('/') == url.origin().ascii_serialization();
        (is_safe && is_bare).then_some(Some(url))
    })
}
