//! The HTTP side: the token, faults, reading parameters, and long polling.

use std::{
    fs::File,
    io::Write,
    pin::pin,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Json,
    body::{self, Body},
    extract::{FromRequest, Multipart, Request, State},
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};
use tokio::{
    sync::Semaphore,
    time::{sleep, timeout_at},
};

use super::{
    Fault, Handle, TOKEN, World,
    message::Media,
    methods::{Uploads, limited},
    rules::{Outcome, Refusal, list, refusal, require},
};

const INLINE_QUERIES_STAY: Duration = Duration::from_secs(30);
const PRESSES_STAY: Duration = Duration::from_secs(150);
/// These fields of a form are text, whatever they look like. The others are JSON.
const TEXTS: [&str; 2] = ["text", "caption"];

pub async fn serve(State(telegram): State<Handle>, request: Request) -> Response {
    let path = request.uri().path().to_owned();
    if let Some(id) = path.strip_prefix(&format!("/file/bot{TOKEN}/documents/")) {
        let world = telegram.world();
        let is_served = !world.is_outdated && world.local_folder.is_none();
        let file = world.files.get(id).filter(|_| is_served);
        return file.cloned().ok_or(StatusCode::NOT_FOUND).into_response();
    }
    let Some(method) = path.strip_prefix(&format!("/bot{TOKEN}/")) else {
        return respond(Err(refusal(401, "Unauthorized")));
    };
    // A bot that is killed leaves half a request.
    let Some((json, uploads)) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let (fault, gate) = telegram.change(|world| {
        *world.calls.entry(method.into()).or_default() += 1;
        (world.outage.or_else(|| world.faults.get_mut(method)?.pop_front()), world.gate.clone())
    });
    // Telegram carries a call out even if the bot has hung up meanwhile.
    let call = carry_out(telegram, method.to_owned(), json, uploads, fault, gate);
    if method == "getUpdates" { call.await } else { tokio::spawn(call).await.unwrap() }
}

async fn carry_out(
    telegram: Handle,
    method: String,
    json: Value,
    uploads: Uploads,
    fault: Option<Fault>,
    gate: Arc<Semaphore>,
) -> Response {
    let method = method.as_str();
    match fault {
        Some(Fault::Slow(seconds)) => sleep(Duration::from_secs(seconds)).await,
        Some(Fault::Held) => drop(gate.acquire().await),
        _ => {}
    }
    let outcome = match fault {
        Some(Fault::Status(status)) => {
            return (
                StatusCode::from_u16(status).unwrap(),
                format!("Cannot serve /bot{TOKEN}/{method}"),
            )
                .into_response();
        }
        Some(Fault::Unauthorized) => Err(refusal(401, "Unauthorized")),
        Some(Fault::Limited(seconds)) => {
            let mut world = telegram.world();
            if let Some(chat) = json["chat_id"].as_i64().and_then(|id| world.chats.get_mut(&id)) {
                chat.blocked_until = Some(Instant::now() + Duration::from_secs(seconds));
            }
            Err(limited(seconds))
        }
        _ if method == "getUpdates" => poll(&telegram, &json).await,
        _ => telegram.change(|world| world.call(method, &json, &uploads)),
    };
    note(&telegram, method, &json, &uploads, &outcome);
    if matches!(fault, Some(Fault::HeldAnswer)) && outcome.is_ok() {
        drop(gate.acquire().await);
    }
    if matches!(fault, Some(Fault::LostAnswer)) {
        Body::from("{\"ok\":tr").into_response()
    } else {
        respond(outcome)
    }
}

fn note(telegram: &Handle, method: &str, json: &Value, uploads: &Uploads, outcome: &Outcome) {
    if let Err(Refusal { code, description, is_violation, .. }) = outcome {
        telegram.change(|world| {
            world.times_limited += usize::from(*code == 429);
            world
                .violations
                .extend(is_violation.then(|| format!("{method}: {description}: {json}")));
        });
    }
    // A line for each call, to be checked against Telegram's published schema.
    if let Some(path) = std::env::var_os("TELEGRAM_TRAFFIC") {
        let (files, result) = (uploads.keys().collect::<Vec<_>>(), outcome.as_ref().ok());
        let line =
            json!({ "method": method, "parameters": json, "files": files, "result": result });
        let mut file = File::options().create(true).append(true).open(path).unwrap();
        file.write_all(format!("{line}\n").as_bytes()).unwrap();
    }
}

fn respond(outcome: Outcome) -> Response {
    let Refusal { code, description, parameters, .. } = match outcome {
        Ok(result) => return Json(json!({ "ok": true, "result": result })).into_response(),
        Err(refusal) => refusal,
    };
    let mut error = json!({ "ok": false, "error_code": code, "description": description });
    if let Some(parameters) = parameters {
        error["parameters"] = parameters;
    }
    (StatusCode::from_u16(code).unwrap(), Json(error)).into_response()
}

async fn read(request: Request) -> Option<(Value, Uploads)> {
    if !request.headers().get(CONTENT_TYPE)?.to_str().ok()?.starts_with("multipart/") {
        let bytes = body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some((serde_json::from_slice(&bytes).ok()?, Uploads::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let (mut json, mut uploads) = (json!({}), Uploads::new());
    while let Some(field) = form.next_field().await.ok()? {
        let key = field.name()?.to_owned();
        if let Some(name) = field.file_name().map(str::to_owned) {
            uploads
                .insert(key, Media { kind: String::new(), name, bytes: field.bytes().await.ok()? });
        } else {
            let text = field.text().await.ok()?;
            json[&key] =
                if TEXTS.contains(&key.as_str()) { text.into() } else { text.parse().ok()? };
        }
    }
    Some((json, uploads))
}

async fn poll(telegram: &Handle, json: &Value) -> Outcome {
    require(!list(&json["allowed_updates"]).is_empty(), "allowed_updates is left to chance")?;
    require(json["offset"].as_i64().is_none_or(|offset| offset >= 0), "updates would be lost")?;
    let wait = Duration::from_secs(json["timeout"].as_u64().unwrap_or(0).min(50));
    let wait = if telegram.world().ignores_poll_timeout { Duration::ZERO } else { wait };
    let deadline = tokio::time::Instant::now() + wait;
    let (own, arrivals) = telegram.change(|world| {
        world.allowed_updates = list(&json["allowed_updates"]).into();
        world.poll_beside_the_bot();
        world.confirm(json["offset"].as_i64().unwrap_or(0));
        (world.polls, world.arrivals.clone())
    });
    loop {
        let mut arrival = pin!(arrivals.notified());
        arrival.as_mut().enable();
        let batch = telegram.world().batch(own)?;
        if !batch.is_empty() || timeout_at(deadline, arrival).await.is_err() {
            return Ok(batch.into());
        }
    }
}

impl World {
    /// An offset far past the queue's end is ignored.
    fn confirm(&mut self, offset: i64) {
        if offset <= self.next_update + 10 && self.webhook.is_none() {
            self.updates.retain(|(_, update)| update["update_id"].as_i64() >= Some(offset));
        }
    }

    fn batch(&mut self, poll: u64) -> Outcome<Vec<Value>> {
        self.updates
            .retain(|(at, it)| it["callback_query"].is_null() || at.elapsed() < PRESSES_STAY);
        self.updates
            .retain(|(at, it)| it["inline_query"].is_null() || at.elapsed() < INLINE_QUERIES_STAY);
        if self.outage.is_some() {
            Err(refusal(502, "Bad Gateway"))
        } else if self.webhook.is_some() {
            Err(refusal(
                409,
                "Conflict: can't use getUpdates method while webhook is active; use deleteWebhook to delete the webhook first",
            ))
        } else if self.polls != poll {
            Err(refusal(
                409,
                "Conflict: terminated by other getUpdates request; make sure that only one bot instance is running",
            ))
        } else {
            Ok(self.updates.iter().take(100).map(|(_, update)| update.clone()).collect())
        }
    }
}
