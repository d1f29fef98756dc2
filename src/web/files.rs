//! The page's files, which are part of the binary.

use std::{io::Read, sync::LazyLock};

use axum::{
    body::Bytes,
    http::{
        HeaderMap, StatusCode, Uri,
        header::{
            ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH,
            VARY,
        },
    },
    response::{IntoResponse, Response},
};
use flate2::{Compression, read::GzEncoder};
use rust_embed::Embed;
use rustc_hash::FxHashMap;

#[derive(Embed)]
#[folder = "assets/web"]
struct Folder;

struct File {
    plain: Bytes,
    gzipped: Bytes,
    media_type: &'static str,
    etag: String,
}

static FILES: LazyLock<FxHashMap<String, File>> = LazyLock::new(|| {
    Folder::iter().filter_map(|name| Some((name.to_string(), load(&name)?))).collect()
});

/// None for a kind of file that is not served.
fn load(name: &str) -> Option<File> {
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let (plain, mut gzipped) = (Folder::get(name)?.data.into_owned(), Vec::new());
    GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzipped).ok()?;
    let etag = format!("W/\"{:x}\"", crc32fast::hash(&plain));
    Some(File { plain: plain.into(), gzipped: gzipped.into(), media_type, etag })
}

/// Every address outside `/assets` is the page itself, which then asks the socket what to show.
pub async fn get(uri: Uri, headers: HeaderMap) -> Response {
    let Some(file) = FILES.get(uri.path().strip_prefix("/assets/").unwrap_or("index.html")) else {
        return StatusCode::NOT_FOUND.into_response();
    };
    let holds = |name, part| {
        headers.get(name).and_then(|it| it.to_str().ok()).is_some_and(|it| it.contains(part))
    };
    // A browser asks each time whether its copy is current, so the page never mixes two releases.
    let about = [
        (CONTENT_TYPE, file.media_type),
        (ETAG, &file.etag),
        (CACHE_CONTROL, "no-cache"),
        (VARY, "Accept-Encoding"),
    ];
    if holds(IF_NONE_MATCH, &*file.etag) {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else if holds(ACCEPT_ENCODING, "gzip") {
        (about, [(CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
    } else {
        (about, file.plain.clone()).into_response()
    }
}
