use std::fmt;

use crate::front_end::words;

/// A bot's token. It has no printed form, so that it cannot reach a log.
#[derive(Clone)]
pub struct DiscordToken(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum TokenError {
    #[error(
        "Set DISCORD_TOKEN to the token from the Bot page of your application at \
         https://discord.com/developers/applications."
    )]
    Missing,
    #[error(
        "DISCORD_TOKEN holds characters that no token has, so copy it again from the Bot page of \
         your application."
    )]
    Garbled,
}

impl DiscordToken {
    /// Reads a token as it was pasted: perhaps with spaces, quotes or the header's `Bot `.
    pub fn read(pasted: &str) -> Result<Self, TokenError> {
        let words = words::pasted(pasted);
        let bare = match words.as_slice() {
            [scheme, rest @ ..] if scheme.eq_ignore_ascii_case("bot") => rest,
            all => all,
        };
        match bare {
            [] => Err(TokenError::Missing),
            [token] if token.bytes().all(|byte| byte.is_ascii_graphic()) => {
                Ok(Self(format!("Bot {token}")))
            }
            _ => Err(TokenError::Garbled),
        }
    }

    /// The value of the `Authorization` header.
    pub(super) fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for DiscordToken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_token_is_found_however_it_was_pasted() {
        for pasted in ["a.b-c", " a.b-c\r\n", "\"a.b-c\"", "Bot a.b-c", "'bot  a.b-c'", "“a.b-c”"]
        {
            assert_eq!(DiscordToken::read(pasted).unwrap().expose(), "Bot a.b-c", "{pasted:?}");
        }
    }

    #[test]
    fn what_cannot_be_a_token_is_refused() {
        for (pasted, error) in [
            ("", TokenError::Missing),
            ("Bot \"\"", TokenError::Missing),
            ("my token", TokenError::Garbled),
            ("a.b…", TokenError::Garbled),
        ] {
            assert_eq!(DiscordToken::read(pasted).unwrap_err(), error, "{pasted:?}");
        }
    }
}
