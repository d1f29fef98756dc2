#![no_main]

use std::fs;

use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = tempfile::NamedTempFile::new().unwrap();
    let is_whole = |contents: &[u8]| {
        fs::write(&file, contents).unwrap();
        dama::fuzzing::is_whole_backup(file.path())
    };
    is_whole(bytes);
    is_whole(&with_block(bytes));
    // If this fails, `with_block` has fallen behind the format and reaches nothing.
    assert!(is_whole(&with_block(b"\x01k\x01v")));
});

/// A backup of one block with right checksums, which a fuzzer would never find by itself.
fn with_block(block: &[u8]) -> Vec<u8> {
    let mut room = vec![0; compress_bound(block.len())];
    let (packed, _) = compress_slice(&mut room, block, DeflateConfig::new(0));
    let lengths = [packed.len(), block.len()].map(|length| (length as u32).to_le_bytes());
    let header = [&b"dama backup\n"[..], &1_u32.to_le_bytes(), &[0; 8]].concat();
    let (mut file, mut checksum) = (Vec::new(), crc32fast::Hasher::new());
    for part in [header, [lengths.as_flattened(), packed].concat(), vec![0; 8]] {
        checksum.update(&part);
        file.extend(part);
        file.extend(checksum.clone().finalize().to_le_bytes());
    }
    file
}
