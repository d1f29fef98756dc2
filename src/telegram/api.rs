//! One call to the Bot API, and what can go wrong with it.

use std::{
    error::Error,
    path::Path,
    time::{Duration, Instant},
};

use backon::{ExponentialBuilder, Retryable};
use parking_lot::Mutex;
use prometheus_client::metrics::counter::Counter;
use reqwest::{
    Client, RequestBuilder, Url,
    multipart::{Form, Part},
    redirect,
};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use tokio::sync::Semaphore;

use super::{token::TelegramToken, wire::Me};
use crate::{
    chat::Upload,
    front_end::files,
    jobs::{DeliveryError, Metrics},
    model::Platform,
};

const TELEGRAM: &str = "https://api.telegram.org";
const TIMEOUT: Duration = Duration::from_secs(8);
/// For calls that post, edit or fetch something. Telegram itself sits out flood waits of up to 8 s
/// before it carries such a call out, and to give up sooner would be to post twice.
pub const LONG_TIMEOUT: Duration = Duration::from_secs(30);
/// Short enough that what queued up in an outage is sent within ten seconds of its end.
pub const LONGEST_BACKOFF: Duration = Duration::from_secs(4);
pub const BACKOFF: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(250))
    .with_max_delay(LONGEST_BACKOFF)
    .without_max_times();
/// In bytes a second. The timeout of an upload grows with its size at this rate.
const SLOWEST_UPLOAD: usize = 100_000;
/// At about 100 uploads in flight, Telegram shuts a bot out for a minute.
const UPLOAD_SLOTS: usize = 80;

const NO_FILES_SERVED: &str = "; a self-hosted server serves no files, so run it with --local and let the bot read its folder";

pub struct Api {
    client: Client,
    base: String,
    token: TelegramToken,
    is_self_hosted: bool,
    /// Whether the server is known to keep ephemeral messages private, or known not to.
    has_ephemeral: Mutex<Option<bool>>,
    upload_slots: Semaphore,
    calls: Counter,
    failed_calls: Counter,
    rate_limits: Counter,
}

/// A file, and the parameter that it is sent as.
#[derive(Clone, Copy)]
pub struct FormFile<'a> {
    pub field: &'static str,
    pub name: &'a str,
    pub bytes: &'a [u8],
}

/// None of these holds the token or a URL.
#[derive(Debug, thiserror::Error)]
pub enum ApiError {
    #[error("Telegram rejected the token, so get it again from @BotFather for TELEGRAM_TOKEN")]
    TokenRejected,
    #[error("Telegram answered {code}: {description}")]
    Refused { code: u16, description: String },
    #[error("Telegram's flood limit holds for another {:.1} s", .0.as_secs_f32())]
    Limited(Duration),
    #[error("the group has become the supergroup {0}")]
    Migrated(i64),
    #[error("Telegram cannot be reached ({0})")]
    Unreachable(String),
    /// The call may have been carried out.
    #[error("Telegram did not answer ({0})")]
    Unanswered(String),
    #[error("the board could not be drawn")]
    Undrawn,
    #[error("the Bot API server is not known to keep an ephemeral message private")]
    NoEphemeral,
}

#[derive(Deserialize)]
struct ApiResponse<T> {
    result: Option<T>,
    description: Option<String>,
    parameters: Option<ResponseParameters>,
}

#[derive(Default, Deserialize)]
struct ResponseParameters {
    retry_after: Option<u32>,
    migrate_to_chat_id: Option<i64>,
}

impl Api {
    /// No call is made yet. With an `api_base`, no other host is contacted.
    pub fn new(
        token: TelegramToken,
        api_base: Option<&Url>,
        metrics: &Metrics,
    ) -> Result<Self, ApiError> {
        let client = Client::builder().redirect(redirect::Policy::none()).connect_timeout(TIMEOUT);
        let client = if api_base.is_some() { client.no_proxy() } else { client };
        let counter = |name, help| metrics.counter(Platform::Telegram, name, help);
        Ok(Self {
            client: client.build().map_err(|error| ApiError::of(error, &token))?,
            base: api_base.map_or(TELEGRAM, Url::as_str).trim_end_matches('/').to_owned(),
            token,
            is_self_hosted: api_base.is_some(),
            has_ephemeral: Mutex::default(),
            upload_slots: Semaphore::new(UPLOAD_SLOTS),
            calls: counter("telegram_calls", "Calls to Telegram's API"),
            failed_calls: counter("telegram_failed_calls", "Calls that failed"),
            rate_limits: counter("telegram_rate_limits", "Calls that met a 429"),
        })
    }

    /// The bot's own account. A wrong token fails here.
    pub async fn me(&self) -> Result<Me, ApiError> {
        match self.call("getMe", &json!({})).await {
            // Telegram answers a malformed token with 404 and not 401.
            Err(ApiError::Refused { code: 404, description }) if description == "Not Found" => {
                Err(ApiError::TokenRejected)
            }
            result => result,
        }
    }

    pub(super) fn token(&self) -> &TelegramToken {
        &self.token
    }

    pub async fn has_webhook(&self) -> Result<bool, ApiError> {
        let info: Value = self.call("getWebhookInfo", &json!({})).await?;
        Ok(info["url"].as_str().is_some_and(|url| !url.is_empty()))
    }

    /// Whether the server lacks the methods for ephemeral messages. The call changes nothing.
    pub async fn is_outdated(&self) -> bool {
        let answer = self.call::<Value>("deleteEphemeralMessage", &json!({})).await;
        matches!(answer, Err(ApiError::Refused { code: 404, .. }))
    }

    /// None until a self-hosted server has been tried. An old one ignores the parameters that make
    /// a message ephemeral, and posts it to the whole group.
    pub(super) fn has_ephemeral(&self) -> Option<bool> {
        if self.is_self_hosted { *self.has_ephemeral.lock() } else { Some(true) }
    }

    pub(super) fn set_has_ephemeral(&self, has_ephemeral: Option<bool>) {
        *self.has_ephemeral.lock() = has_ephemeral;
    }

    pub(super) async fn call<T: DeserializeOwned>(
        &self,
        method: &str,
        parameters: &Value,
    ) -> Result<T, ApiError> {
        self.call_within(TIMEOUT, method, parameters).await
    }

    pub(super) async fn call_within<T: DeserializeOwned>(
        &self,
        time: Duration,
        method: &str,
        parameters: &Value,
    ) -> Result<T, ApiError> {
        self.exchange(self.request(method).timeout(time).json(parameters)).await
    }

    pub(super) async fn upload<T: DeserializeOwned>(
        &self,
        method: &str,
        parameters: &Value,
        FormFile { field, name, bytes }: FormFile<'_>,
    ) -> Result<T, ApiError> {
        let _slot = self.upload_slots.acquire().await;
        let mut form = Form::new();
        for (name, value) in parameters.as_object().into_iter().flatten() {
            let text = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
            form = form.text(name.clone(), text);
        }
        let form = form.part(field, Part::bytes(bytes.to_vec()).file_name(name.to_owned()));
        let time = LONG_TIMEOUT + Duration::from_secs((bytes.len() / SLOWEST_UPLOAD) as u64);
        self.exchange(self.request(method).timeout(time).multipart(form)).await
    }

    /// Downloads a file that a person has sent. It stops reading once the file is too large.
    pub(super) async fn download(&self, file_id: &str) -> Result<Vec<u8>, ApiError> {
        let parameters = json!({ "file_id": file_id });
        let file: Value = self.call_within(LONG_TIMEOUT, "getFile", &parameters).await?;
        let path = file["file_path"].as_str().unwrap_or_default();
        // A server that runs with `--local` gives a path on its disk. A proxy may serve that too.
        if self.is_self_hosted
            && Path::new(path).is_absolute()
            && let Ok(bytes) = files::read(path.to_owned()).await
        {
            return Ok(bytes);
        }
        let url = format!("{}/file/bot{}/{path}", self.base, self.token.expose());
        let failed = |error| ApiError::of(error, &self.token);
        let response = self.client.get(url).timeout(TIMEOUT).send().await.map_err(failed)?;
        if !response.status().is_success() {
            let advice = if self.is_self_hosted { NO_FILES_SERVED } else { "" };
            return Err(ApiError::Unreachable(format!("{}{advice}", response.status())));
        }
        let (mut response, mut bytes) = (response, Vec::new());
        while bytes.len() <= Upload::MAX_BYTES
            && let Some(chunk) = response.chunk().await.map_err(failed)?
        {
            bytes.extend(chunk);
        }
        Ok(bytes)
    }

    fn request(&self, method: &str) -> RequestBuilder {
        self.client.post(format!("{}/bot{}/{method}", self.base, self.token.expose()))
    }

    async fn exchange<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiError> {
        self.calls.inc();
        self.answer_to(request).await.inspect_err(|_| _ = self.failed_calls.inc())
    }

    async fn answer_to<T: DeserializeOwned>(&self, request: RequestBuilder) -> Result<T, ApiError> {
        let failed = |error| ApiError::of(error, &self.token);
        let response = request.send().await.map_err(failed)?;
        let status = response.status();
        let body = response.bytes().await.map_err(failed)?;
        let (description, advice) = match serde_json::from_slice(&body) {
            Ok(ApiResponse { result: Some(result), .. }) if status.is_success() => {
                return Ok(result);
            }
            _ if status.is_success() => {
                return Err(ApiError::Unanswered("the answer is not in Telegram's form".into()));
            }
            Ok(ApiResponse { description: Some(description), parameters, .. }) => {
                (self.token.redact(&description), parameters.unwrap_or_default())
            }
            // This is a proxy's error page. Its text is dropped, since it may quote the URL with
            // the token.
            _ => return Err(ApiError::Unreachable(status.to_string())),
        };
        Err(match (status.as_u16(), advice.migrate_to_chat_id) {
            (401, _) => ApiError::TokenRejected,
            (429, _) => {
                self.rate_limits.inc();
                ApiError::Limited(Duration::from_secs(advice.retry_after.unwrap_or(1).into()))
            }
            (_, Some(chat)) => ApiError::Migrated(chat),
            (code, None) => ApiError::Refused { code, description },
        })
    }
}

/// Repeats an attempt while its error `is_worth_it` and the wait would end before the deadline.
pub async fn retry<T, F: Future<Output = Result<T, ApiError>>>(
    deadline: Option<Instant>,
    is_worth_it: impl Fn(&ApiError) -> bool,
    attempt: impl FnMut() -> F,
) -> Result<T, ApiError> {
    let is_in_time = |wait: &Duration| deadline.is_none_or(|end| Instant::now() + *wait <= end);
    (attempt.retry(BACKOFF).when(is_worth_it))
        .adjust(|error, backoff| error.retry_after().or(backoff).filter(is_in_time))
        .notify(|error, wait| tracing::debug!(%error, ?wait, "A call will be made again"))
        .await
}

impl ApiError {
    fn of(error: reqwest::Error, token: &TelegramToken) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        let cause = token.redact(&causes.last().map(ToString::to_string).unwrap_or_default());
        if error.is_connect() { Self::Unreachable(cause) } else { Self::Unanswered(cause) }
    }

    /// Whether the refusal's description has these words. Telegram gives no finer error codes.
    pub(super) fn says(&self, words: &str) -> bool {
        matches!(self, Self::Refused { description, .. }
            if description.to_lowercase().replace('_', " ").contains(words))
    }

    pub(super) fn is_transient(&self) -> bool {
        match self {
            Self::Refused { code, .. } => *code >= 500 || *code == 408,
            Self::Migrated(_) | Self::Undrawn | Self::NoEphemeral => false,
            // A rejected token counts too, so that notices are kept until the bot gets a good one.
            Self::TokenRejected | Self::Limited(_) | Self::Unreachable(_) | Self::Unanswered(_) => {
                true
            }
        }
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        if let Self::Limited(wait) = self { Some(*wait) } else { None }
    }
}

impl From<ApiError> for DeliveryError {
    fn from(error: ApiError) -> Self {
        let cause = error.to_string();
        if error.is_transient() {
            Self::Transient { cause, retry_after: error.retry_after() }
        } else {
            Self::Permanent { cause }
        }
    }
}
