//! What can go wrong with Discord, in words that hold no token and no URL.

use std::{
    error::Error,
    fmt::{Display, Write},
    time::Duration,
};

use reqwest::StatusCode;
use serenity::http::DiscordJsonError;

use crate::jobs::DeliveryError;

/// One of Discord's error codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ErrorCode(isize);

impl ErrorCode {
    const NONE: Self = Self(0);
    pub const UNKNOWN_MESSAGE: Self = Self(10_008);
    const EDITED_TOO_OFTEN: Self = Self(30_046);
    const DMS_OPENED_TOO_FAST: Self = Self(40_003);
    const UPLOAD_TOO_LARGE: Self = Self(40_005);
    pub const ALREADY_ACKNOWLEDGED: Self = Self(40_060);
    const MISSING_ACCESS: Self = Self(50_001);
    pub const MISSING_PERMISSIONS: Self = Self(50_013);
    pub const THREAD_ARCHIVED: Self = Self(50_083);
    pub const REPLY_NEEDS_HISTORY: Self = Self(160_002);
    pub const THREAD_EXISTS: Self = Self(160_004);
}

/// Why a call to Discord's REST API failed.
#[derive(Debug, thiserror::Error)]
pub enum RestError {
    #[error("Discord answered {status}{detail}")]
    Refused { status: StatusCode, code: ErrorCode, detail: String },
    #[error("Discord's rate limit holds for another {:.1} s", .0.as_secs_f32())]
    Limited(Duration),
    #[error("the bot may not post in this channel")]
    Denied,
    #[error("no interaction is recent enough for the bot to write there")]
    NoToken,
    #[error("Discord did not answer ({0})")]
    Unreachable(String),
    #[error("the answer is not in Discord's form")]
    Unreadable,
}

impl RestError {
    /// The wait after a refusal that will last. Cloudflare bans an address that gets too many refusals.
    const LONG_WAIT: Duration = Duration::from_mins(1);

    pub(super) fn refusal(status: StatusCode, body: &[u8]) -> Self {
        // Only Discord's own words are kept: a proxy's error page may quote the URL.
        let error = serde_json::from_slice::<DiscordJsonError>(body).ok();
        let Some(error) = error.filter(|error| ErrorCode(error.code) != ErrorCode::NONE) else {
            return Self::Refused { status, code: ErrorCode::NONE, detail: String::new() };
        };
        let mut detail = format!(": {} ({})", error.message, error.code);
        for field in &error.errors {
            let _ = write!(detail, "; {}: {}", field.path, field.code);
        }
        Self::Refused { status, code: ErrorCode(error.code), detail }
    }

    pub(super) fn is(&self, wanted: ErrorCode) -> bool {
        matches!(self, Self::Refused { code, .. } if *code == wanted)
    }

    pub(super) fn is_denial(&self) -> bool {
        matches!(self, Self::Denied)
            || self.is(ErrorCode::MISSING_ACCESS)
            || self.is(ErrorCode::MISSING_PERMISSIONS)
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.is(ErrorCode::UPLOAD_TOO_LARGE)
            || matches!(self, Self::Refused { status: StatusCode::PAYLOAD_TOO_LARGE, .. })
    }

    fn rejects_token(&self) -> bool {
        matches!(
            self,
            Self::Refused { status: StatusCode::UNAUTHORIZED, code: ErrorCode::NONE, .. }
        )
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        match self {
            Self::Limited(wait) => Some(*wait),
            _ if self.is(ErrorCode::DMS_OPENED_TOO_FAST) => Some(Duration::from_secs(1)),
            // The outbox keeps its entries until the bot is given a good token.
            _ if self.rejects_token() || self.is(ErrorCode::EDITED_TOO_OFTEN) => {
                Some(Self::LONG_WAIT)
            }
            _ => None,
        }
    }

    pub(super) fn is_transient(&self) -> bool {
        let Self::Refused { status, .. } = self else {
            return !matches!(self, Self::Denied | Self::NoToken);
        };
        status.is_server_error()
            || *status == StatusCode::REQUEST_TIMEOUT
            || self.retry_after().is_some()
    }
}

impl From<reqwest::Error> for RestError {
    fn from(error: reqwest::Error) -> Self {
        let error = error.without_url();
        let causes = std::iter::successors(Some(&error as &dyn Error), |&cause| cause.source());
        Self::Unreachable(causes.last().map(ToString::to_string).unwrap_or_default())
    }
}

impl From<RestError> for DeliveryError {
    fn from(error: RestError) -> Self {
        let cause = error.to_string();
        if error.is_transient() {
            Self::Transient { cause, retry_after: error.retry_after() }
        } else {
            Self::Permanent { cause }
        }
    }
}

/// Why the bot cannot go online, or stay so. Each is a sentence for whoever runs it.
#[derive(Debug, thiserror::Error)]
pub enum ConnectError {
    #[error(
        "Discord rejected the token, so reset it on the Bot page of your application and put the \
         new one in DISCORD_TOKEN."
    )]
    TokenRejected,
    #[error(
        "api_base names a gateway on another host ({0}), which the bot will not contact, so let \
         the proxy serve the gateway too, or remove api_base."
    )]
    ForeignGateway(String),
    #[error("Check the network, and api_base if it is set: {0}.")]
    Rest(RestError),
    #[error("Check that the network lets WebSockets through to Discord's gateway: {0}.")]
    GatewayUnreachable(String),
    #[error("Discord's gateway closed the connection: {0}.")]
    Closed(String),
    #[error("Discord's gateway ended the session.")]
    SessionEnded,
    #[error("Discord's gateway asks for more shards.")]
    TooFewShards,
    #[error(
        "Discord's gateway refused the bot with code {0}, so look for a newer release of Dama."
    )]
    Refused(u16),
}

impl ConnectError {
    pub(super) fn unreachable(cause: impl Display) -> Self {
        Self::GatewayUnreachable(cause.to_string())
    }

    /// Whether it may pass by itself, as when the network is not up yet.
    pub fn is_transient(&self) -> bool {
        !self.is_misconfiguration() && !matches!(self, Self::Refused(_))
    }

    /// Whether starting again with the same token and configuration is of no use.
    pub fn is_misconfiguration(&self) -> bool {
        matches!(self, Self::TokenRejected | Self::ForeignGateway(_))
    }
}

impl From<RestError> for ConnectError {
    fn from(error: RestError) -> Self {
        if error.rejects_token() { Self::TokenRejected } else { Self::Rest(error) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sorted(status: u16, body: &str) -> DeliveryError {
        RestError::refusal(StatusCode::from_u16(status).unwrap(), body.as_bytes()).into()
    }

    fn coded(status: u16, code: u32) -> DeliveryError {
        sorted(status, &format!(r#"{{"code":{code},"message":"No"}}"#))
    }

    #[test]
    fn a_place_that_is_gone_or_closed_is_not_tried_again() {
        let closed = [(403, 50_001), (403, 50_013), (403, 50_007), (403, 160_005), (404, 10_003)];
        for (status, code) in closed.into_iter().chain([(404, 10_062), (401, 50_027)]) {
            assert!(matches!(coded(status, code), DeliveryError::Permanent { .. }), "{code}");
        }
    }

    #[test]
    fn an_outage_or_a_revoked_token_loses_no_notice() {
        for error in [
            sorted(502, "<html>"),
            coded(500, 0),
            coded(401, 0),
            coded(400, 30_046),
            coded(400, 40_003),
        ] {
            assert!(matches!(error, DeliveryError::Transient { .. }), "{error}");
        }
    }

    #[test]
    fn a_proxy_that_quotes_the_url_leaks_no_token() {
        for page in ["no route to /1/secret/callback", r#"{"code":0,"message":"/1/secret"}"#] {
            assert_eq!(sorted(502, page).to_string(), "Discord answered 502 Bad Gateway");
        }
    }
}
