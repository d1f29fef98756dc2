//! The REST API: reads a call, lets its fault strike, and hands it on.

use std::time::Duration;

use axum::{
    Json,
    body::Bytes,
    extract::{FromRequest, Multipart, Request, State},
    http::{StatusCode, header},
    response::{Html, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    Call, ChannelKind, Fault, File, Handle, Id, TOKEN, World, limits, rate_limits::Window, wire,
    world::APPLICATION,
};

/// One of Discord's errors: its status, its code and its message.
pub struct Refusal(pub u16, pub u32, pub &'static str);

/// `Null` is answered with 204.
pub type Outcome = Result<Value, Refusal>;

#[derive(Default)]
pub struct Body {
    pub json: Value,
    pub files: Vec<File>,
}

pub async fn serve(State(discord): State<Handle>, request: Request) -> Response {
    let (method, path) = (request.method().to_string(), request.uri().path().to_owned());
    let with_response = request.uri().query() == Some("with_response=true");
    let authorised = request
        .headers()
        .get(header::AUTHORIZATION)
        .is_some_and(|value| *value == format!("Bot {TOKEN}"));
    // A bot that is killed leaves half a request.
    let Some(body) = read_body(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let Some((call, subject, item)) = route(&method, &path) else {
        discord.change(|world| world.violations.push(format!("there is no {method} {path}")));
        return StatusCode::NOT_FOUND.into_response();
    };
    let call_made = discord.change(|world| {
        let (limited, window) = world.count(call, subject, body.json["name"].is_string());
        let identity = format!("{method} {path} {}", body.json["nonce"]);
        let fault = limited.or_else(|| world.fault_for(call, subject, identity));
        let perform = |world: &mut World| world.perform(call, subject, item, body, with_response);
        let outcome = match fault {
            Some(Fault::RateLimit { .. } | Fault::Cloudflare { .. }) => Err(Refusal(429, 0, "")),
            Some(Fault::Status(status)) => Err(Refusal(status, 0, "")),
            Some(Fault::Error(status, code)) => Err(Refusal(status, code, "Refused")),
            Some(Fault::Hang) => Err(Refusal(0, 0, "")),
            _ if !authorised => Err(Refusal(401, 0, "401: Unauthorized")),
            Some(Fault::LostAnswer) => perform(world).and(Err(Refusal(502, 0, ""))),
            Some(Fault::Slow(_)) | None => perform(world),
        };
        let (status, code) =
            outcome.as_ref().err().map_or((200, 0), |refusal| (refusal.0, refusal.1));
        world.record(call, subject, status, code);
        (fault, window.map(Window::headers), world.traffic.latency, outcome)
    });
    let (fault, headers, latency, outcome) = call_made;
    match fault {
        Some(Fault::Hang) => std::future::pending().await,
        Some(Fault::Slow(time)) => tokio::time::sleep(time).await,
        _ if latency.is_zero() => {}
        _ => tokio::time::sleep(latency).await,
    }
    (headers, response(fault, outcome, &path)).into_response()
}

fn response(fault: Option<Fault>, outcome: Outcome, path: &str) -> Response {
    let retry_after =
        |wait: Duration| [(header::RETRY_AFTER, wait.as_secs_f64().ceil().to_string())];
    match fault {
        Some(Fault::RateLimit { wait, global }) => {
            let body = json!({ "message": "Slow down", "retry_after": wait.as_secs_f64(), "global": global });
            return (StatusCode::TOO_MANY_REQUESTS, retry_after(wait), Json(body)).into_response();
        }
        Some(Fault::Cloudflare { wait }) => {
            let page = Html("<html>Error 1015: You are being rate limited</html>");
            return (StatusCode::TOO_MANY_REQUESTS, retry_after(wait), page).into_response();
        }
        _ => {}
    }
    let status = |number| StatusCode::from_u16(number).unwrap();
    match outcome {
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(json) => Json(json).into_response(),
        // Like a careless proxy, the page quotes the path and any token in it.
        Err(Refusal(number, _, "")) => {
            (status(number), format!("<html>{path} failed</html>")).into_response()
        }
        Err(Refusal(number, code, message)) => {
            (status(number), Json(json!({ "code": code, "message": message }))).into_response()
        }
    }
}

/// The kind of a call, with the first and the second id in its path.
fn route(method: &str, path: &str) -> Option<(Call, Id, Id)> {
    let parts: Vec<_> = path.strip_prefix("/api/v10/")?.split('/').collect();
    let id = |part: &str| part.parse::<Id>().ok();
    let of_token = |token: &str| id(token.strip_prefix("secret-token-")?);
    Some(match (method, parts.as_slice()) {
        ("GET", ["gateway", "bot"]) => (Call::GatewayBot, 0, 0),
        ("GET", ["oauth2", "applications", "@me"]) => (Call::Application, 0, 0),
        ("GET", ["applications", app, "commands"]) if id(app)? == APPLICATION => {
            (Call::ListCommands, 0, 0)
        }
        ("PUT", ["applications", app, "commands"]) if id(app)? == APPLICATION => {
            (Call::RegisterCommands, 0, 0)
        }
        ("POST", ["interactions", asked, token, "callback"]) if id(asked) == of_token(token) => {
            (Call::Respond, id(asked)?, 0)
        }
        ("POST", ["webhooks", app, token]) if id(app)? == APPLICATION => {
            (Call::FollowUp, of_token(token)?, 0)
        }
        (_, ["webhooks", app, token, "messages", message]) if id(app)? == APPLICATION => {
            let message = if *message == "@original" { 0 } else { id(message)? };
            match method {
                "GET" => (Call::ReadResponse, of_token(token)?, message),
                "PATCH" => (Call::EditResponse, of_token(token)?, message),
                "DELETE" => (Call::DeleteResponse, of_token(token)?, message),
                _ => return None,
            }
        }
        ("POST", ["channels", channel, "messages"]) => (Call::Post, id(channel)?, 0),
        ("PATCH", ["channels", channel, "messages", message]) => {
            (Call::Edit, id(channel)?, id(message)?)
        }
        ("DELETE", ["channels", channel, "messages", message]) => {
            (Call::Delete, id(channel)?, id(message)?)
        }
        ("POST", ["channels", channel, "messages", message, "threads"]) => {
            (Call::OpenThread, id(channel)?, id(message)?)
        }
        ("PATCH", ["channels", thread]) => (Call::EditThread, id(thread)?, 0),
        ("POST", ["users", "@me", "channels"]) => (Call::OpenDm, 0, 0),
        ("DELETE", ["users", "@me", "guilds", server]) => (Call::LeaveServer, id(server)?, 0),
        _ => return None,
    })
}

/// Until it is stored, a file has the number of its part as its id.
async fn read_body(request: Request) -> Option<Body> {
    let kind = request.headers().get(header::CONTENT_TYPE);
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = Bytes::from_request(request, &()).await.ok()?;
        return Some(Body {
            json: serde_json::from_slice(&bytes).unwrap_or_default(),
            files: Vec::new(),
        });
    }
    let (mut parts, mut body) =
        (Multipart::from_request(request, &()).await.ok()?, Body::default());
    while let Some(part) = parts.next_field().await.ok()? {
        if part.name()? == "payload_json" {
            body.json = serde_json::from_slice(&part.bytes().await.ok()?).ok()?;
        } else {
            let id = part.name()?.strip_prefix("files[")?.strip_suffix(']')?.parse().ok()?;
            let name = part.file_name()?.to_owned();
            body.files.push(File { id, name, description: None, bytes: part.bytes().await.ok()? });
        }
    }
    Some(body)
}

impl World {
    fn perform(
        &mut self,
        call: Call,
        subject: Id,
        item: Id,
        body: Body,
        with_response: bool,
    ) -> Outcome {
        if call.goes_to_a_channel() && self.is_external(subject) {
            // Only a try tells whether a person shares a server with the bot.
            if let ChannelKind::Private { .. } = self.channels[&subject].kind {
                return Err(Refusal(
                    403,
                    50_278,
                    "Cannot send messages to this user due to having no mutual guilds",
                ));
            }
            self.violations.push(format!("{call:?} went to a channel that the bot is not in"));
            return Err(Refusal(403, 50_001, "Missing Access"));
        }
        match call {
            Call::GatewayBot => {
                let (url, left) = (format!("ws://{}", self.address), self.gateway.identifies_left);
                let limit = json!({ "total": 1_000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 1 });
                Ok(
                    json!({ "url": url, "shards": self.gateway.shards, "session_start_limit": limit }),
                )
            }
            Call::Application => Ok(self.portal.clone()),
            Call::ListCommands => Ok(self.commands.clone().into()),
            Call::RegisterCommands => {
                self.enforce(limits::commands(&body.json).and(self.check_installs(&body.json)))?;
                let has_entry_point = |all: &[Value]| all.iter().any(|it| it["type"] == 4);
                if has_entry_point(&self.commands) && !has_entry_point(wire::list(&body.json)) {
                    return Err(Refusal(400, 50_240, "You cannot remove the Entry Point command"));
                }
                self.commands = wire::list(&body.json).to_vec();
                for command in &mut self.commands {
                    command["id"] =
                        wire::command_id(command["name"].as_str().unwrap()).to_string().into();
                }
                Ok(self.commands.clone().into())
            }
            Call::Respond => self.respond(subject, body, with_response),
            Call::ReadResponse => {
                self.response(subject, item).map(|id| wire::message(self, &self.messages[&id]))
            }
            Call::EditResponse => self.response(subject, item).and_then(|id| self.edit(id, body)),
            Call::DeleteResponse => self.response(subject, item).and_then(|id| self.delete(id)),
            Call::FollowUp => self.follow_up(subject, body),
            Call::Post => self.post(subject, body),
            Call::Edit => self.own_message(subject, item).and_then(|id| self.edit(id, body)),
            Call::Delete => self.own_message(subject, item).and_then(|id| self.delete(id)),
            Call::OpenThread => self.open_thread(subject, item, &body.json),
            Call::EditThread => self.edit_thread(subject, &body.json),
            Call::OpenDm => {
                let user =
                    wire::id(&body.json["recipient_id"]).filter(|id| self.users.contains_key(id));
                let channel =
                    self.private_channel(user.ok_or(Refusal(404, 10_013, "Unknown User"))?);
                Ok(wire::channel(self, channel))
            }
            Call::LeaveServer => {
                self.kick_from(subject);
                Ok(Value::Null)
            }
        }
    }

    /// Refuses a call that breaks a limit, and remembers it so that the test fails.
    pub(super) fn enforce(&mut self, checked: Result<(), String>) -> Result<(), Refusal> {
        checked.map_err(|limit| {
            self.violations.push(limit);
            Refusal(400, 50_035, "Invalid Form Body")
        })
    }
}
