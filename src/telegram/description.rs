//! What Telegram shows of the bot in an empty chat, and on its profile.

use serde_json::{Value, json};

use super::{
    api::{Api, ApiError},
    wire::merge,
};
use crate::{
    model::Language,
    text::{Phrase, phrase},
};

/// The end of each one's methods, its field, and its words.
const KINDS: [(&str, &str, Phrase); 2] = [
    ("MyDescription", "description", phrase!(telegram_description)),
    ("MyShortDescription", "short_description", phrase!(telegram_short_description)),
];

/// Sets those that the operator has left empty, in each language and as a fallback.
pub async fn set(api: &Api) {
    for (method, field, words) in KINDS {
        if let Err(error) = set_if_empty(api, method, field, words).await {
            tracing::warn!(%error, "The bot's {field} was not set");
        }
    }
}

async fn set_if_empty(api: &Api, method: &str, field: &str, words: Phrase) -> Result<(), ApiError> {
    let present: Value = api.call(&format!("get{method}"), &json!({})).await?;
    if present[field] != "" {
        return Ok(());
    }
    // The fallback comes last, so that a failure before it is made up for at the next start.
    for (code, language) in Language::by_code().map(Some).chain([None]).map(Option::unzip) {
        let text = words.say(language.unwrap_or_default()).to_string();
        let parameters = merge([json!({ field: text, "language_code": code })]);
        api.call::<Value>(&format!("set{method}"), &parameters).await?;
    }
    Ok(())
}
