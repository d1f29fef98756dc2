//! The file `forgotten`, which lists the players who have been forgotten. It lies outside the store,
//! so that restoring a backup from before does not bring them back, however damaged the store is.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use parking_lot::Mutex;

use super::{files, records::PlayerRecord};
use crate::model::PlayerId;

/// One line of the file. It holds no account: the store's number for a player means nothing elsewhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Tombstone {
    pub player: PlayerId,
    /// A player and a short checksum of their account. Another bot's backup has other people under
    /// the same numbers, and is told apart by this. It is the forgotten player where that is known.
    pub witness: (PlayerId, u32),
}

impl Tombstone {
    pub fn new(player: PlayerId, witness: Option<&PlayerRecord>) -> Self {
        Self { player, witness: witness.map_or((PlayerId(0), 0), |it| (it.id, checksum(it))) }
    }

    /// Whether it is about a store in which the witness's number has this record.
    pub fn fits(self, witness: Option<&PlayerRecord>) -> bool {
        witness.is_none_or(|record| checksum(record) == self.witness.1)
    }

    fn parse(line: &str) -> Option<Self> {
        let mut numbers = line.split_whitespace().map(str::parse::<u64>);
        let mut next = || numbers.next()?.ok();
        Some(Self {
            player: PlayerId(next()?),
            witness: (PlayerId(next()?), next()?.try_into().ok()?),
        })
    }
}

/// It has 24 bits, so that hundreds of possible accounts share each value.
fn checksum(player: &PlayerRecord) -> u32 {
    crc32fast::hash([player.id.0, player.user.number].map(u64::to_le_bytes).as_flattened()) >> 8
}

pub struct Tombstones {
    path: PathBuf,
    all: Mutex<Vec<Tombstone>>,
}

impl Tombstones {
    pub fn load(data_folder: &Path) -> io::Result<Self> {
        let path = data_folder.join("forgotten");
        let bytes = if fs::exists(&path)? { fs::read(&path)? } else { Vec::new() };
        let all = String::from_utf8_lossy(&bytes).lines().filter_map(Tombstone::parse).collect();
        Ok(Self { path, all: Mutex::new(all) })
    }

    pub fn all(&self) -> Vec<Tombstone> {
        self.all.lock().clone()
    }

    pub fn contains(&self, player: PlayerId) -> bool {
        self.all.lock().iter().any(|tombstone| tombstone.player == player)
    }

    /// They outlast a power cut only after [`Self::sync`].
    pub fn add(&self, new: &[Tombstone]) -> io::Result<()> {
        let mut all = self.all.lock();
        let new: Vec<_> = new.iter().filter(|tombstone| !all.contains(tombstone)).collect();
        // The line break comes first, so that a line which a crash has cut short spoils no other.
        let line =
            |it: &&Tombstone| format!("\n{} {} {}", it.player.0, it.witness.0.0, it.witness.1);
        let lines: String = new.iter().map(line).collect();
        self.open()?.write_all(lines.as_bytes())?;
        all.extend(new);
        Ok(())
    }

    pub fn sync(&self) -> io::Result<()> {
        self.open()?.sync_data().and_then(|()| files::sync_name(&self.path))
    }

    fn open(&self) -> io::Result<File> {
        File::options().append(true).create(true).open(&self.path)
    }
}
