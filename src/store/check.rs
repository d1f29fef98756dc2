//! Reads every record and replays every game.

use super::{
    Result, Store, codec,
    folder::FORMAT,
    migration::format1,
    records::GameRecord,
    schema::{self, GAMES},
    walk::LOST_CHANGES,
};

#[derive(Debug, Default)]
pub struct CheckReport {
    /// The store's format, if it has yet to be migrated.
    pub older_format: Option<u32>,
    pub records: u64,
    pub games: u64,
    pub faults: Vec<FaultyRecord>,
    /// Says so if the entries are not those that were written.
    pub loss: Option<&'static str>,
}

#[derive(Debug)]
pub struct FaultyRecord {
    pub(super) key: Vec<u8>,
    /// Which record it is and what is wrong with it, such as "game #2 is unreadable".
    pub description: String,
}

impl Store {
    /// Damage to sled's own files is an error; a faulty record goes into the report.
    pub(super) fn check(&self, format: u32) -> Result<CheckReport> {
        let older_format = (format < FORMAT).then_some(format);
        let mut report = CheckReport { older_format, ..CheckReport::default() };
        let is_whole = self.walk(&self.snapshot()?, &mut || true, |entries| {
            for (key, value) in entries {
                report.records += 1;
                let checked = check_record(format, &key, &value);
                report.games += u64::from(checked.is_ok() && key.first() == Some(&GAMES.tag));
                let fault = |description| FaultyRecord { key: key.to_vec(), description };
                report.faults.extend(checked.err().map(fault));
            }
            Ok(())
        })?;
        Ok(CheckReport { loss: (!is_whole).then_some(LOST_CHANGES), ..report })
    }
}

/// The error says what is wrong with the record.
pub(super) fn check_record(format: u32, key: &[u8], value: &[u8]) -> Result<(), String> {
    match read(format, key, value) {
        Record::Game(game) if game.replay().is_err() => {
            Err(format!("game {} holds an illegal move", game.id))
        }
        Record::Game(_) | Record::Other => Ok(()),
        Record::Unreadable => Err(format!("{} is unreadable", name_of(key))),
    }
}

enum Record {
    Game(Box<GameRecord>),
    Other,
    Unreadable,
}

fn read(format: u32, key: &[u8], value: &[u8]) -> Record {
    if format == 1 {
        return match format1::Entry::read(key, value) {
            Some(format1::Entry::GAMES(_, game)) => Record::Game(Box::new(game.into())),
            Some(_) => Record::Other,
            None => Record::Unreadable,
        };
    }
    if GAMES.parse(key).is_some() {
        return codec::decode(value).map_or(Record::Unreadable, Record::Game);
    }
    match schema::table_of(key) {
        Some(table) if table.read_key(key).and(table.read_value(value)).is_none() => {
            Record::Unreadable
        }
        // A later release may add a table and keep the format, so an unknown one is no fault.
        _ => Record::Other,
    }
}

fn name_of(key: &[u8]) -> String {
    if let Some(id) = GAMES.parse(key) {
        return format!("game {id}");
    }
    let Some(table) = schema::table_of(key) else { return "a record of no table".into() };
    let owner = table.read_key(key).map(|key| format!(" for {key:?}"));
    format!("a record in {}{}", table.name(), owner.unwrap_or_default())
}
