//! Calls to Discord's REST API.
//!
//! The routes are serenity's, but its own client is not used for them. With its rate limiter on,
//! that ignores a proxy and keeps a bucket for every interaction for ever; with the limiter off, it
//! drops the `retry_after` of a 429. So one path serves with and without a proxy.

use std::time::Duration;

use reqwest::{
    Client, Method, RequestBuilder, StatusCode, Url,
    header::AUTHORIZATION,
    multipart::{Form, Part},
    redirect,
};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::http::{Http, HttpBuilder, Route};

use super::{
    Token,
    error::{ConnectError, RestError},
    pace::{Limit, Pace, Scope},
    traffic::Traffic,
};
use crate::{bot::Attachment, jobs::Metrics};

const DISCORD: &str = "https://discord.com";
const TIMEOUT: Duration = Duration::from_secs(5);
/// An upload is given the time that it takes on a line this slow.
const BYTES_PER_SECOND: usize = 100_000;
/// The waits between the attempts of a call that somebody is waiting for.
const QUICK_RETRIES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(600)];
const LONGEST_QUICK_WAIT: Duration = Duration::from_secs(5);

pub struct Rest {
    client: Client,
    token: Token,
    api_base: Option<Url>,
    pace: Pace,
    traffic: Traffic,
}

pub struct Call<'a> {
    pub method: Method,
    pub route: Route<'a>,
    pub json: Option<Value>,
    pub files: Vec<Attachment>,
    /// Whether a passing failure is tried again at once, since no outbox will.
    pub insistent: bool,
}

impl<'a> Call<'a> {
    pub fn new(method: Method, route: Route<'a>) -> Self {
        Self { method, route, json: None, files: Vec::new(), insistent: false }
    }

    pub fn with_json(self, json: Value) -> Self {
        Self { json: Some(json), ..self }
    }

    pub fn insistent(self) -> Self {
        Self { insistent: true, ..self }
    }

    /// The limit that it counts against. Answers to interactions count against none.
    fn scope(&self) -> Option<Scope> {
        let exempt = matches!(
            self.route,
            Route::InteractionResponse { .. } | Route::WebhookOriginalInteractionResponse { .. }
        );
        (!exempt).then(|| Scope::Route(self.method.clone(), self.route.ratelimiting_bucket()))
    }
}

/// The body of a successful call's answer.
pub struct Answer(Vec<u8>);

impl Answer {
    pub fn read<T: DeserializeOwned>(&self) -> Result<T, RestError> {
        serde_json::from_slice(&self.0).map_err(|_| RestError::Unreadable)
    }

    /// The id of the message or channel that it describes.
    pub fn id<Id: DeserializeOwned>(&self) -> Result<Id, RestError> {
        #[derive(serde::Deserialize)]
        struct Object<Id> {
            id: Id,
        }
        self.read().map(|Object { id }| id)
    }
}

impl Rest {
    /// With an `api_base`, every call goes there and nowhere else.
    pub fn new(
        token: Token,
        api_base: Option<Url>,
        metrics: &Metrics,
    ) -> Result<Self, ConnectError> {
        let mut client = Client::builder()
            .user_agent(serenity::constants::USER_AGENT)
            .redirect(redirect::Policy::none())
            .timeout(TIMEOUT);
        if api_base.is_some() {
            client = client.no_proxy();
        }
        let client = client.build().map_err(RestError::from)?;
        Ok(Self { client, token, api_base, pace: Pace::new(), traffic: Traffic::new(metrics) })
    }

    pub(super) fn api_base(&self) -> Option<&Url> {
        self.api_base.as_ref()
    }

    /// What serenity's gateway client makes its own few calls with.
    pub(super) fn for_serenity(&self) -> Http {
        let http = HttpBuilder::new(self.token.expose()).client(self.client.clone());
        match &self.api_base {
            Some(base) => http.proxy(base.as_str()).ratelimiter_disabled(true).build(),
            None => http.build(),
        }
    }

    pub(super) async fn call(&self, call: &Call<'_>) -> Result<Answer, RestError> {
        let mut retries = QUICK_RETRIES.into_iter().filter(|_| call.insistent);
        loop {
            let error = match self.attempt(call).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            self.traffic.failed_calls.inc();
            match retries.next().map(|wait| error.retry_after().unwrap_or(wait)) {
                Some(wait) if error.may_pass() && wait <= LONGEST_QUICK_WAIT => {
                    tokio::time::sleep(wait).await;
                }
                _ => return Err(error),
            }
        }
    }

    async fn attempt(&self, call: &Call<'_>) -> Result<Answer, RestError> {
        self.traffic.calls.inc();
        let scope = call.scope();
        let _slot = match &scope {
            Some(scope) => Some(self.pace.admit(scope).await?),
            None => None,
        };
        let response = self.request(call)?.send().await?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = Vec::from(response.bytes().await?);
        let limit = Limit::read(status, &headers, &body);
        if let Some((scope, limit)) = scope.zip(limit) {
            self.pace.hold(scope, limit);
        }
        match limit {
            Some(limit) if status == StatusCode::TOO_MANY_REQUESTS => {
                self.traffic.rate_limits.inc();
                Err(RestError::Limited(limit.wait))
            }
            _ if status.is_success() => Ok(Answer(body)),
            _ => Err(RestError::refusal(status, &body)),
        }
    }

    fn request(&self, call: &Call<'_>) -> reqwest::Result<RequestBuilder> {
        let base = self.api_base.as_ref().map_or(DISCORD, |base| base.as_str());
        let path = call.route.path();
        let url = [base.trim_end_matches('/'), path.trim_start_matches(DISCORD)].concat();
        let request = self
            .client
            .request(call.method.clone(), url)
            .header(AUTHORIZATION, self.token.expose());
        let Some(json) = &call.json else { return Ok(request) };
        if call.files.is_empty() {
            return Ok(request.json(json));
        }
        let mut form = Form::new().text("payload_json", json.to_string());
        for (index, file) in call.files.iter().enumerate() {
            let part = Part::bytes(file.bytes.clone()).file_name(file.name.clone());
            form = form.part(format!("files[{index}]"), part.mime_str(media_type(&file.name))?);
        }
        let size: usize = call.files.iter().map(|file| file.bytes.len()).sum();
        Ok(request
            .multipart(form)
            .timeout(TIMEOUT + Duration::from_secs((size / BYTES_PER_SECOND) as u64)))
    }
}

fn media_type(file_name: &str) -> &'static str {
    match file_name.rsplit('.').next() {
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "text/plain; charset=utf-8",
    }
}
