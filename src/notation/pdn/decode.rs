//! From a file's bytes to text whose lines end in `\n`.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1254};

/// The text of a file in UTF-8, UTF-16 or Windows-1254, or `None` if it is binary.
pub(super) fn decode(bytes: &[u8]) -> Option<String> {
    let text: String = match utf_16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        // Line by line, because a collection is often several files joined together.
        None => bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect(),
    };
    // Old editors end a file with padding or with Ctrl-Z.
    let text = text.trim_end_matches(['\0', '\u{1a}', '\r', '\n']);
    (!text.contains('\0')).then(|| text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1254.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// Without a byte-order mark, UTF-16 shows by the zero bytes of its ASCII characters.
fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    const SAMPLE: usize = 256;
    let units = &bytes.as_chunks::<2>().0[..SAMPLE.min(bytes.len() / 2)];
    let is_mostly =
        |is_ascii: fn(&&[u8; 2]) -> bool| 2 * units.iter().filter(is_ascii).count() > units.len();
    match bytes {
        [0xff, 0xfe, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] => Some(UTF_16BE),
        _ if is_mostly(|unit| matches!(unit, [1..=0x7f, 0])) => Some(UTF_16LE),
        _ if is_mostly(|unit| matches!(unit, [0, 1..=0x7f])) => Some(UTF_16BE),
        _ => None,
    }
}
