//! Calls to Discord's REST API.
//!
//! The routes are serenity's, but its HTTP client is not used. With its rate limiter on, that client
//! ignores a proxy and never forgets an interaction; with it off, it drops the `retry_after` of a 429.

use std::time::Duration;

use backon::{ExponentialBuilder, Retryable};
use prometheus_client::metrics::counter::Counter;
use reqwest::{
    Client, Method, RequestBuilder, StatusCode, Url,
    header::AUTHORIZATION,
    multipart::{Form, Part},
    redirect,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::Route;
use tokio::time::Instant;

use super::{
    error::{ConnectError, RestError},
    priority::CallPriority,
    rate_limit::{BucketKey, Limit, RateLimiter, Scope},
    token::DiscordToken,
};
use crate::{
    chat::{Attachment, Upload},
    jobs::Metrics,
    model::Platform,
};

const DISCORD: &str = "https://discord.com";
const ATTACHMENT_HOSTS: [&str; 2] = ["cdn.discordapp.com", "media.discordapp.net"];
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload is given the time that it takes on a line this slow.
const BYTES_PER_SECOND: usize = 100_000;
/// For a call that no outbox will try again.
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_factor(3.0)
    .with_max_times(2);

pub struct Rest {
    client: Client,
    token: DiscordToken,
    api_base: Option<Url>,
    limiter: RateLimiter,
    calls: Counter,
    failed_calls: Counter,
    rate_limits: Counter,
}

/// One call to the API. A body with files is passed to [`Rest::call_with`] instead of being held here.
pub struct Call<'a> {
    method: Method,
    route: Route<'a>,
    query: &'static str,
    json: Option<Value>,
    priority: CallPriority,
    is_retried: bool,
}

#[derive(Default)]
pub struct Body {
    pub json: Option<Value>,
    pub files: Vec<Attachment>,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            query: "",
            json: None,
            priority: CallPriority::Setup,
            is_retried: false,
        }
    }

    pub fn with_json(self, json: Value) -> Self {
        Self { json: Some(json), ..self }
    }

    /// `query` begins with its question mark.
    pub fn with_query(self, query: &'static str) -> Self {
        Self { query, ..self }
    }

    pub fn with_priority(self, priority: CallPriority) -> Self {
        Self { priority, ..self }
    }

    /// Has a transient failure tried again twice. The call must be safe to repeat.
    pub fn with_retries(self) -> Self {
        Self { is_retried: true, ..self }
    }

    /// How long the call may wait for rate limits and retries before it fails.
    fn longest_wait(&self) -> Duration {
        Duration::from_secs(match (self.route, self.priority) {
            (Route::InteractionResponse { .. }, _) | (_, CallPriority::Refusal) => 3,
            (_, CallPriority::Setup | CallPriority::Reply) => 10,
            (_, CallPriority::Notice | CallPriority::Cleanup) => 20,
        })
    }

    fn scope(&self) -> Scope {
        let of_route = BucketKey::Route(self.method.clone(), self.route.ratelimiting_bucket());
        let is_named = self.json.as_ref().is_some_and(|json| json.get("name").is_some());
        let (bucket, channel) = match self.route {
            Route::InteractionResponse { .. } => return Scope::default(),
            Route::WebhookOriginalInteractionResponse { token, .. }
            | Route::WebhookFollowupMessages { token, .. }
            | Route::WebhookFollowupMessage { token, .. } => (BucketKey::Token(token.into()), None),
            Route::Channel { channel_id } if is_named => {
                (BucketKey::Rename(channel_id), Some(channel_id))
            }
            Route::Channel { channel_id }
            | Route::ChannelMessage { channel_id, .. }
            | Route::ChannelMessageThreads { channel_id, .. } => (of_route, Some(channel_id)),
            _ => (of_route, None),
        };
        Scope { bucket: Some(bucket), channel }
    }
}

/// What a successful call returned.
pub struct ResponseBody(Vec<u8>);

impl ResponseBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        serde_json::from_slice(&self.0).map_err(|_| RestError::Unreadable)
    }

    /// The id of the message or channel that it describes.
    pub fn id<Id: DeserializeOwned>(&self) -> Result<Id, RestError> {
        self.parse().map(|Object { id }| id)
    }
}

/// Any of Discord's objects, of which only the id is read.
#[derive(serde::Deserialize)]
pub struct Object<Id> {
    pub id: Id,
}

impl Rest {
    /// With an `api_base`, every call goes there and nowhere else.
    pub fn new(
        token: DiscordToken,
        api_base: Option<Url>,
        metrics: &Metrics,
    ) -> Result<Self, ConnectError> {
        let counter = |name, help| metrics.counter(Platform::Discord, name, help);
        let client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(redirect::Policy::none())
            .timeout(TIMEOUT);
        let client = if api_base.is_some() { client.no_proxy() } else { client };
        Ok(Self {
            client: client.build().map_err(RestError::from)?,
            token,
            api_base,
            limiter: RateLimiter::new(),
            calls: counter("discord_calls", "Calls to Discord's API"),
            failed_calls: counter("discord_failed_calls", "Calls that failed"),
            rate_limits: counter("discord_rate_limits", "Calls that met a 429"),
        })
    }

    pub(super) fn api_base(&self) -> Option<&Url> {
        self.api_base.as_ref()
    }

    pub(super) fn is_banned(&self) -> bool {
        self.limiter.is_banned()
    }

    pub(super) fn token(&self) -> &DiscordToken {
        &self.token
    }

    pub(super) async fn call(&self, call: &Call<'_>) -> Result<ResponseBody, RestError> {
        self.call_with(call, || Body { json: call.json.clone(), files: Vec::new() }).await
    }

    /// The body is made only once the call may go, so that a backlog holds no pictures.
    pub(super) async fn call_with(
        &self,
        call: &Call<'_>,
        body: impl Fn() -> Body,
    ) -> Result<ResponseBody, RestError> {
        let deadline = Instant::now() + call.longest_wait();
        (|| self.attempt(call, &body, deadline))
            .retry(RETRIES)
            .when(|error| call.is_retried && error.is_transient())
            .adjust(|error, backoff| {
                let delay = error.retry_after().unwrap_or(backoff?);
                (Instant::now() + delay < deadline).then_some(delay)
            })
            .await
    }

    /// Fetches an attachment, and stops reading once it is too large. Its address is signed, so the
    /// bot's token is not sent.
    pub(super) async fn download(&self, address: &str) -> Result<Vec<u8>, RestError> {
        let url = attachment_url(address, self.api_base()).ok_or(RestError::Unreadable)?;
        let mut response = self.client.get(url).send().await?;
        if !response.status().is_success() {
            return Err(RestError::refusal(response.status(), &[]));
        }
        let mut bytes = Vec::new();
        while bytes.len() <= Upload::MAX_BYTES
            && let Some(chunk) = response.chunk().await?
        {
            bytes.extend_from_slice(&chunk);
        }
        Ok(bytes)
    }

    async fn attempt(
        &self,
        call: &Call<'_>,
        body: &impl Fn() -> Body,
        deadline: Instant,
    ) -> Result<ResponseBody, RestError> {
        let grant = self.limiter.acquire(&call.scope(), call.priority, deadline).await?;
        self.calls.inc();
        // Boxed only now, so that a call takes little memory while it waits for its grant.
        let exchange = Box::pin(async {
            let response = self.request(call, body())?.send().await?;
            let (status, headers) = (response.status(), response.headers().clone());
            let bytes = Vec::from(response.bytes().await?);
            let limit = Limit::read(status, &headers, &bytes);
            self.limiter.release(grant, limit);
            match limit {
                Some(limit) if status == StatusCode::TOO_MANY_REQUESTS => {
                    self.rate_limits.inc();
                    Err(RestError::Limited(limit.reset_after))
                }
                _ if status.is_success() => Ok(ResponseBody(bytes)),
                _ => Err(RestError::refusal(status, &bytes)),
            }
        });
        exchange.await.inspect_err(|_| _ = self.failed_calls.inc())
    }

    fn request(&self, call: &Call<'_>, body: Body) -> reqwest::Result<RequestBuilder> {
        let base = self.api_base.as_ref().map_or(DISCORD, |base| base.as_str());
        let path = call.route.path();
        let url =
            [base.trim_end_matches('/'), path.trim_start_matches(DISCORD), call.query].concat();
        let request = self
            .client
            .request(call.method.clone(), url)
            .header(AUTHORIZATION, self.token.expose());
        let Some(json) = body.json else { return Ok(request) };
        if body.files.is_empty() {
            return Ok(request.json(&json));
        }
        let size: usize = body.files.iter().map(|file| file.bytes.len()).sum();
        let mut form = Form::new().text("payload_json", json.to_string());
        for (index, file) in body.files.into_iter().enumerate() {
            let part = Part::bytes(file.bytes).mime_str(media_type(&file.name))?;
            form = form.part(format!("files[{index}]"), part.file_name(file.name));
        }
        let upload_time = Duration::from_secs((size / BYTES_PER_SECOND) as u64);
        Ok(request.multipart(form).timeout(TIMEOUT + upload_time))
    }
}

/// Where an attachment is asked for: under `api_base` if that is set, and otherwise only at Discord.
fn attachment_url(address: &str, api_base: Option<&Url>) -> Option<Url> {
    let url = Url::parse(address).ok()?;
    let Some(base) = api_base else {
        let is_discords = url.scheme() == "https" && ATTACHMENT_HOSTS.contains(&url.host_str()?);
        return is_discords.then_some(url);
    };
    if url.origin() == base.origin() {
        return Some(url);
    }
    let mut moved = base.clone();
    moved.set_path(&[base.path().trim_end_matches('/'), url.path()].concat());
    moved.set_query(url.query());
    Some(moved)
}

fn media_type(file_name: &str) -> &'static str {
    match file_name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_attachment_is_asked_for_at_the_api_base_or_else_only_at_discord() {
        let asked = |address, base: Option<&str>| {
            attachment_url(address, base.map(|it| it.parse().unwrap()).as_ref()).map(String::from)
        };
        let file = "https://cdn.discordapp.com/attachments/1/2/a.pdn?ex=3";
        assert_eq!(asked(file, None).unwrap(), file);
        assert_eq!(asked("https://example.org/a.pdn", None), None);
        let proxied = "http://127.0.0.1:8080/proxy/attachments/1/2/a.pdn?ex=3";
        for address in [file, proxied] {
            assert_eq!(asked(address, Some("http://127.0.0.1:8080/proxy/")).unwrap(), proxied);
        }
    }
}
