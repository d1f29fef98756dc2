//! Reads every record and replays every game.

use super::{
    Result, Store, codec,
    folder::FORMAT,
    key,
    migration::format1,
    records::GameRecord,
    schema::{self, GAMES},
};
use crate::model::GameId;

/// Enough to show what kind of damage it is.
const MOST_NAMED: usize = 10;

#[derive(Debug, Default)]
pub struct Findings {
    /// The store's format, if it has yet to be migrated.
    pub older_format: Option<u32>,
    pub records: u64,
    pub games: u64,
    pub faults: u64,
    /// What is wrong with the first few faulty records.
    pub named: Vec<String>,
}

impl Store {
    /// Damage to sled's own files is an error; a faulty record is a finding.
    pub(super) fn check(&self, format: u32) -> Result<Findings> {
        let older_format = (format < FORMAT).then_some(format);
        let (watch, mut findings) =
            (self.tree.read().watch(), Findings { older_format, ..Findings::default() });
        let read = if format == 1 { read_format_1 } else { read };
        self.read_snapshot(&watch, &mut || true, |entries| {
            for (key, value) in entries {
                findings.records += 1;
                match read(&key, &value) {
                    Record::Game(game) => findings.replay(&game),
                    Record::Other => {}
                    Record::Unreadable => findings.note(unreadable(&key)),
                }
            }
            Ok(())
        })?;
        Ok(findings)
    }
}

impl Findings {
    fn replay(&mut self, game: &GameRecord) {
        self.games += 1;
        if game.replay().is_err() {
            self.note(format!("game {} holds an illegal move", game.id));
        }
    }

    fn note(&mut self, fault: String) {
        self.faults += 1;
        if self.named.len() < MOST_NAMED {
            self.named.push(fault);
        }
    }
}

enum Record {
    Game(Box<GameRecord>),
    Other,
    Unreadable,
}

fn read(key: &[u8], value: &[u8]) -> Record {
    match key.first().and_then(|&tag| schema::table(tag)) {
        Some(table) if table.name() == GAMES.name => {
            codec::decode(value).map_or(Record::Unreadable, Record::Game)
        }
        Some(table) => table.read(key, value).map_or(Record::Unreadable, |_| Record::Other),
        // A later release may add a table and keep the format.
        None => Record::Other,
    }
}

fn read_format_1(key: &[u8], value: &[u8]) -> Record {
    match format1::Entry::read(key, value) {
        Some(format1::Entry::GAMES(_, game)) => Record::Game(Box::new(game.into())),
        Some(_) => Record::Other,
        None => Record::Unreadable,
    }
}

fn unreadable(key: &[u8]) -> String {
    match key.first().and_then(|&tag| schema::table(tag)) {
        Some(table)
            if table.name() == GAMES.name
                && let Some(id) = key::decode::<GameId>(key) =>
        {
            format!("game {id} is unreadable")
        }
        Some(table) => format!("a record in {} is unreadable", table.name()),
        None => "a record belongs to no table".into(),
    }
}
