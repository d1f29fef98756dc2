//! Reads the configuration from a file, however an editor has saved it.

use std::{
    fs::File,
    io::Read,
    path::{Path, PathBuf},
    str::FromStr,
};

use encoding_rs::UTF_8;

use super::Config;
use crate::cli::Failure;

/// The largest file that is read. It has room for 50,000 server ids.
const MAX_BYTES: usize = 1 << 20;

#[derive(clap::Args)]
pub struct ConfigOption {
    /// The configuration, as in config.example.toml [default: none, so every key has its default]
    #[arg(long, value_name = "FILE")]
    config: Option<PathBuf>,
}

impl ConfigOption {
    pub fn path(&self) -> Option<&Path> {
        self.config.as_deref()
    }

    pub fn load(&self) -> Result<Config, Failure> {
        let Some(path) = self.path() else { return Ok(Config::default()) };
        let name = path.display();
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes);
        let unreadable = |cause: &dyn std::fmt::Display| {
            Failure::Usage(format!("Cannot read {name} ({cause}); check the path after --config."))
        };
        if File::open(path).and_then(read).map_err(|cause| unreadable(&cause))? > MAX_BYTES {
            return Err(unreadable(&format!("it is larger than {} MiB", MAX_BYTES >> 20)));
        }
        let text = decode(&bytes);
        if text.contains('\0') {
            return Err(Failure::Usage(format!("Cannot read {name} as text; save it as UTF-8.")));
        }
        text.parse().map_err(|fault| Failure::Usage(format!("Correct {name}, {fault}.")))
    }
}

/// UTF-8, or what a byte-order mark names. Other encodings can differ only in comments.
fn decode(bytes: &[u8]) -> String {
    let plain = |sign| match sign {
        '“' | '”' | '„' => Some('"'),
        '‘' | '’' => Some('\''),
        '\r' => Some('\n'),
        '\u{a0}' | '\u{202f}' => Some(' '),
        '\u{feff}' | '\u{200b}' | '\u{1a}' => None,
        _ => Some(sign),
    };
    UTF_8.decode(bytes).0.replace("\r\n", "\n").chars().filter_map(plain).collect()
}

impl FromStr for Config {
    type Err = String;

    /// The error names the line and the key. It never quotes the line, which may hold a token.
    fn from_str(text: &str) -> Result<Self, String> {
        toml::from_str(text).map_err(|mut error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            let mut place = format!("line {}", before.matches('\n').count() + 1);
            // Without the text to quote, the error ends with the path of its key.
            error.set_input(None);
            let (described, line) =
                (error.to_string(), before.rsplit('\n').next().unwrap_or_default());
            let path =
                described.rsplit_once("\nin `").map(|(_, path)| path.trim_end_matches(['`', '\n']));
            if let Some(key) = path.or(line.split_once('=').map(|(key, _)| key.trim())) {
                place = format!("{place}, in {key}");
            }
            let message = error.message().trim().replace("unknown field", "unknown key");
            if message.starts_with("unknown key `token`") {
                let variable = if place.ends_with("telegram") { "TELEGRAM" } else { "DISCORD" };
                return format!(
                    "{place}: the key `token` is unknown, as it belongs in {variable}_TOKEN"
                );
            }
            format!("{place}: {message}")
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../../../config.example.toml");

    #[test]
    fn the_example_shows_the_defaults() {
        assert_eq!(EXAMPLE.parse(), Ok(Config::default()));
    }

    #[test]
    fn the_examples_optional_keys_can_be_switched_on() {
        let keys = ["api_base", "privacy_policy", "public_url", "threads", "listen"];
        let text = keys
            .iter()
            .fold(EXAMPLE.to_owned(), |text, key| text.replace(&format!("# {key}"), key));
        let config: Config = text.parse().unwrap();
        assert_eq!(config.discord.api_base.unwrap().as_str(), "http://127.0.0.1:8080/");
        assert_eq!(config.engine.threads, 1);
        assert_eq!(config.http.listen, "127.0.0.1:9090".parse().ok());
    }

    #[test]
    fn a_file_means_the_same_however_it_was_saved() {
        let text = "# Ayşe\n[discord]\nallowed_servers = [1, \"2\"]\n";
        let wide =
            |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
        let saved: [Vec<u8>; 7] = [
            format!("\u{feff}{text}").into(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "\r").into(),
            text.replace("\"2\"", "“2”").replace(' ', "\u{a0}").into(),
            wide(&format!("\u{feff}{text}"), u16::to_le_bytes),
            wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
            encoding_rs::WINDOWS_1254.encode(text).0.into(),
        ];
        for bytes in saved {
            let config: Config = decode(&bytes).parse().unwrap();
            assert_eq!(config.discord.allowed_servers, [1, 2].into());
        }
    }

    #[test]
    fn a_file_past_the_limit_or_without_text_is_refused_with_the_cause() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let load = |bytes: &[u8]| {
            std::fs::write(&file, bytes).unwrap();
            match (ConfigOption { config: Some(file.path().into()) }).load() {
                Err(Failure::Usage(message)) => Some(message),
                _ => None,
            }
        };
        assert_eq!(load(&vec![b'#'; MAX_BYTES]), None);
        assert!(load(&vec![b'#'; MAX_BYTES + 1]).unwrap().contains("larger than 1 MiB"));
        assert!(load(b"[\0l\0o\0g\0]\0").unwrap().contains("save it as UTF-8"));
    }

    #[test]
    fn an_error_names_its_line_and_its_key() {
        for (text, start) in [
            ("[games]\nquiet = 1", "line 2, in games: unknown key `quiet`"),
            ("\n\n[game]", "line 3: unknown key `game`"),
            (
                "[engine]\nthreads = 0",
                "line 2, in engine.threads: it must be a whole number from 1",
            ),
            ("[http]\nlisten = 9090", "line 2, in http.listen: it must be an address"),
            ("[discord]\napi_base = \"localhost:1\"", "line 2, in discord.api_base: it must be"),
            ("[discord]\nallowed_servers = [\"home\"]", "line 2, in discord.allowed_servers: it"),
            ("[telegram]\nallowed_groups = [7]", "line 2, in telegram.allowed_groups: it must"),
            ("[log]\nformat = \"xml\"", "line 2, in log.format: it must be \"text\" or \"json\""),
            ("[log]\nformat = json", "line 2, in format: "),
        ] {
            let error = text.parse::<Config>().unwrap_err();
            assert!(error.starts_with(start), "{error}");
        }
    }

    #[test]
    fn a_token_in_the_file_is_not_repeated() {
        for text in ["[discord]\ntoken = \"a.secret\"", "[discord]\ntoken = a.secret"] {
            let error = text.parse::<Config>().unwrap_err();
            assert!(error.contains("token") && !error.contains("secret"), "{error}");
        }
    }
}
