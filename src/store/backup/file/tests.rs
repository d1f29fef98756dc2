use fastrand::Rng;

use super::*;

type Owned = Vec<(Vec<u8>, Vec<u8>)>;

const MADE: Timestamp = Timestamp(1_800_000_000_000);
const HEADER_BYTES: usize = 28;

fn any_bytes(rng: &mut Rng, most: usize) -> Vec<u8> {
    (0..rng.usize(..=most)).map(|_| rng.u8(..4) * 85).collect()
}

fn any_entries(seed: u64, count: u64) -> Owned {
    let mut rng = Rng::with_seed(seed);
    (0..count).map(|_| (any_bytes(&mut rng, 12), any_bytes(&mut rng, 150))).collect()
}

fn write(entries: &Owned) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut writer = BackupWriter::begin(&mut bytes, FORMAT, MADE).unwrap();
    entries.iter().try_for_each(|(key, value)| writer.add(key, value)).unwrap();
    writer.end().unwrap();
    bytes
}

fn read(bytes: &[u8]) -> Result<Owned, BackupError> {
    let (mut reader, mut all) = (BackupReader::begin(bytes)?, Vec::new());
    while let Some(entries) = reader.next_block()? {
        all.extend(entries.into_iter().map(|(key, value)| (key.to_vec(), value.to_vec())));
    }
    assert_eq!(
        reader.summary(),
        BackupSummary { format: FORMAT, made: MADE, entries: all.len() as u64 }
    );
    Ok(all)
}

/// A file with right checksums, whatever its parts hold.
fn forge(format: u32, blocks: &[(&[u8], usize)]) -> Vec<u8> {
    let summary = BackupSummary { format: FORMAT, made: MADE, entries: 0 };
    let mut writer = BackupWriter { out: vec![], checksum: Hasher::new(), block: vec![], summary };
    writer.write_part(&[MAGIC, &format.to_le_bytes(), &MADE.0.to_le_bytes()]).unwrap();
    for &(packed, length) in blocks.iter().chain(&[(&[][..], 0)]) {
        let lengths = [packed.len(), length].map(|length| (length as u32).to_le_bytes());
        writer.write_part(&[&lengths[0], &lengths[1], packed]).unwrap();
    }
    writer.out
}

fn pack(block: &[u8]) -> Vec<u8> {
    let mut room = vec![0; compress_bound(block.len())];
    compress_slice(&mut room, block, DeflateConfig::default()).0.to_vec()
}

#[test]
fn entries_come_back_as_they_were_written() {
    for seed in 0..40 {
        let entries = any_entries(seed, seed);
        assert_eq!(read(&write(&entries)).unwrap(), entries);
    }
}

#[test]
fn every_flipped_bit_is_noticed() {
    let whole = write(&any_entries(1, 8));
    for bit in 0..whole.len() * 8 {
        let mut bytes = whole.clone();
        bytes[bit / 8] ^= 1 << (bit % 8);
        assert!(!matches!(read(&bytes), Ok(_) | Err(BackupError::TooNew(_))), "bit {bit}");
    }
}

#[test]
fn a_file_is_refused_wherever_it_is_cut_or_added_to() {
    let whole = write(&any_entries(2, 20));
    for length in MAGIC.len()..whole.len() {
        assert!(matches!(read(&whole[..length]), Err(BackupError::Truncated)), "{length} bytes");
    }
    assert!(matches!(read(&[&whole[..], &[0]].concat()), Err(BackupError::Damaged)));
    assert!(matches!(read(b""), Err(BackupError::NotABackup)));
}

#[test]
fn a_block_that_is_missing_whole_is_noticed() {
    let mut bytes = write(&any_entries(3, 20));
    let packed_length = u32::from_le_bytes(*bytes[HEADER_BYTES..].first_chunk().unwrap());
    bytes.drain(HEADER_BYTES..HEADER_BYTES + 12 + packed_length as usize);
    assert!(matches!(read(&bytes), Err(BackupError::Damaged)));
}

#[test]
fn a_newer_format_is_named() {
    assert!(
        matches!(read(&forge(FORMAT + 1, &[])), Err(BackupError::TooNew(found)) if found > FORMAT)
    );
}

#[test]
fn right_checksums_do_not_excuse_wrong_contents() {
    let entry = pack(b"\x01k\x01v");
    assert_eq!(read(&forge(FORMAT, &[(&entry, 4)])).unwrap(), [(b"k".to_vec(), b"v".to_vec())]);
    let half_an_entry = pack(b"\x01k\x05v");
    for block in [
        (&entry[..], 3),
        (&entry, 5),
        (&entry, 0),
        (&entry, LONGEST_BLOCK + 1),
        (&half_an_entry, 4),
        (b"not zlib", 4),
        (b"", 4),
    ] {
        assert!(matches!(read(&forge(FORMAT, &[block])), Err(BackupError::Damaged)), "{block:?}");
    }
}

#[test]
fn damage_behind_right_checksums_is_refused_or_reads_as_entries() {
    let (mut rng, mut refused) = (Rng::with_seed(4), 0);
    for seed in 0..2_000 {
        let mut damage = |mut bytes: Vec<u8>| {
            let place = rng.usize(..bytes.len());
            bytes[place] = rng.u8(..);
            bytes
        };
        let block = damage(postcard::to_stdvec(&any_entries(seed, 1)[0]).unwrap());
        let packed = if seed % 2 == 0 { pack(&block) } else { damage(pack(&block)) };
        match read(&forge(FORMAT, &[(&packed, block.len())])) {
            Err(BackupError::Damaged) => refused += 1,
            other => assert!(!other.unwrap().is_empty()),
        }
    }
    assert!((1..2_000).contains(&refused));
}
