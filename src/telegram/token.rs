use std::fmt;

use crate::front_end::words;

/// A bot's token. It has no printed form, so that it cannot reach a log.
#[derive(Clone)]
pub struct TelegramToken(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("TELEGRAM_TOKEN holds characters that no token has, so copy it again from @BotFather.")]
pub struct GarbledToken;

impl TelegramToken {
    /// Reads a token as it was pasted: perhaps with spaces, quotes or the URL's `bot`.
    pub fn read(pasted: &str) -> Result<Self, GarbledToken> {
        let [word] = words::pasted(pasted)[..] else { return Err(GarbledToken) };
        let is_numbered = |rest: &&str| rest.starts_with(|sign: char| sign.is_ascii_digit());
        let token = word.strip_prefix("bot").filter(is_numbered).unwrap_or(word);
        // The token becomes part of a URL, so it must have no character that is special there.
        let is_plain = |sign: char| sign.is_ascii_alphanumeric() || ":_-.".contains(sign);
        if token.chars().all(is_plain) { Ok(Self(token.into())) } else { Err(GarbledToken) }
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    /// Removes the token from a text from outside, which may quote the URL that was called.
    pub(super) fn redact(&self, text: &str) -> String {
        let secret = self.0.rsplit(':').next().filter(|secret| !secret.is_empty());
        text.replace(secret.unwrap_or(&self.0), "<token>")
    }
}

impl fmt::Debug for TelegramToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_found_however_it_was_pasted_and_anything_else_is_refused() {
        for pasted in ["12:a-B_c", " 12:a-B_c\r\n", "“12:a-B_c”", "bot12:a-B_c"] {
            assert_eq!(TelegramToken::read(pasted).unwrap().expose(), "12:a-B_c", "{pasted:?}");
        }
        for pasted in ["my token", "12:a/b", "12:a?b", "12:a…"] {
            assert_eq!(TelegramToken::read(pasted).unwrap_err(), GarbledToken, "{pasted:?}");
        }
    }

    #[test]
    fn a_quoted_url_loses_its_token_even_when_escaped() {
        let token = TelegramToken::read("12:abc").unwrap();
        assert_eq!(token.redact("no /bot12%3Aabc/getMe"), "no /bot12%3A<token>/getMe");
    }
}
