//! The files that people attach to a command, which Discord serves under a signed address.

use axum::{
    extract::{Path, RawQuery, State},
    http::{HeaderMap, StatusCode, header},
};
use serde_json::{Value, json};

use super::{Handle, Id, World};

pub const ROUTE: &str = "/ephemeral-attachments/{application}/{id}/{name}";
const SIGNATURE: &str = "ex=1&is=2&hm=3";
/// Like Discord's, it is not the API's host. This name can never resolve.
const HOST: &str = "https://cdn.invalid";

/// One of the world's `uploads`, as an interaction has it.
pub fn describe(world: &World, id: Id, name: &str) -> Value {
    let url = format!("{HOST}/ephemeral-attachments/1/{id}/{name}?{SIGNATURE}");
    json!({
        "id": id.to_string(), "filename": name, "size": world.uploads[name].len(),
        "url": url, "proxy_url": url, "ephemeral": true,
    })
}

pub async fn serve(
    State(discord): State<Handle>,
    Path((_, _, name)): Path<(Id, Id, String)>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Result<Vec<u8>, StatusCode> {
    discord.change(|world| {
        if headers.contains_key(header::AUTHORIZATION) {
            world.violations.push("the token was sent for an attachment".into());
        }
        world.downloads.push(name.clone());
        let file = world.uploads.get(&name).filter(|_| query.as_deref() == Some(SIGNATURE));
        file.cloned().ok_or(StatusCode::NOT_FOUND)
    })
}
