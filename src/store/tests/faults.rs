//! A kill, an I/O error and a full disk at each write of every job that rewrites the store's files.
//!
//! The job runs in a second copy of this test binary, into which `faults.c` is loaded.

use std::{
    env, fs,
    path::PathBuf,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use super::{
    formats::{open_migrated, sample_of},
    *,
};
use crate::store::{
    ReadOnlyStore,
    backup::{self, Rotation},
};

const KINDS: [&str; 3] = ["kill", "error", "full"];
const KEYS: u64 = 40;
/// Only a job that hangs takes this long.
const PATIENCE: Duration = Duration::from_mins(1);

struct Job {
    name: &'static str,
    prepare: fn() -> TempDir,
    run: fn(&Path) -> Result<()>,
    /// Is given the folder and what the job has printed.
    check: fn(&Path, &str),
}

const JOBS: [Job; 7] = [
    Job {
        name: "creating",
        prepare: || TempDir::new().unwrap(),
        run: |folder| Store::open(folder).map(drop),
        check: |folder, _| check_numbers(folder, &[Numbers::new()]),
    },
    Job {
        name: "opening",
        prepare: used_store,
        run: |folder| {
            let store = Store::open(folder)?;
            (1..=2).for_each(|count| count_to(&store, count));
            store.close()
        },
        check: check_count,
    },
    Job {
        name: "migrating",
        prepare: || copy_of(&sample_of(1).join("data")),
        run: |folder| Store::open(folder).map(drop),
        check: |folder, _| {
            // The release that wrote it goes by this file, and must never meet newer records.
            if fs::read(folder.join("format")).unwrap() == b"1\n" {
                let findings = ReadOnlyStore::open(folder).unwrap().check().unwrap();
                assert_eq!(findings.older_format, Some(1));
            }
            drop(open_migrated(folder));
            assert_eq!(backup::verify(&folder.join("backups/format-1.backup")).unwrap().format, 1);
        },
    },
    Job {
        name: "compacting",
        prepare: used_store,
        run: |folder| {
            let (store, mut count) = (Store::open(folder)?, 0);
            let compacted = store.compact(&mut || {
                count += 1;
                count_to(&store, count.min(3));
                true
            });
            count_to(&store, 4);
            compacted
        },
        check: check_count,
    },
    Job {
        name: "backing up",
        prepare: || {
            let folder = used_store();
            back_up(folder.path(), NOW).unwrap();
            folder
        },
        run: |folder| back_up(folder, NOW + Timestamp::DAY),
        check: |folder, said| {
            check_count(folder, said);
            let mut backups = files::list(&folder.join("backups")).unwrap();
            backups.retain(|file| !file.ends_with("order"));
            assert!(!backups.is_empty());
            for file in backups {
                assert_eq!(backup::verify(&file).unwrap().entries, KEYS);
            }
        },
    },
    Job {
        name: "restoring",
        prepare: || {
            let folder = used_store();
            let store = Store::open(folder.path()).unwrap();
            store.back_up(&folder.path().join("copy"), NOW, &mut || true).unwrap();
            run(&store, |txn| [0, KEYS - 1].iter().try_for_each(|key| txn.put(&NUMBERS, key, &1)));
            folder
        },
        run: |folder| {
            backup::restore(&folder.join("copy"), folder, true, crate::service::accounts::erase)?;
            println!("restored");
            Ok(())
        },
        check: |folder, said| {
            let either = [counted(0), counted(1)];
            check_numbers(folder, if said.contains("restored") { &either[..1] } else { &either });
        },
    },
    Job {
        name: "restoring format 1",
        prepare: || copy_of(&sample_of(1).join("data")),
        run: |folder| {
            backup::restore(
                &sample_of(1).join("dama.backup"),
                folder,
                true,
                crate::service::accounts::erase,
            )
            .map(drop)
        },
        check: |folder, _| drop(open_migrated(folder)),
    },
];

fn used_store() -> TempDir {
    let (store, folder) = store_of(KEYS);
    store.close().unwrap();
    folder
}

fn back_up(folder: &Path, now: Timestamp) -> Result<()> {
    Rotation::new(folder, Timestamp::DAY, 1).add(&Store::open(folder)?, now, &mut || true).map(drop)
}

/// Changes the first key and the last in one transaction, and prints whether that was confirmed.
fn count_to(store: &Store, count: u64) {
    println!("trying {count}");
    let both =
        |txn: &mut Txn| [0, KEYS - 1].iter().try_for_each(|key| txn.put(&NUMBERS, key, &count));
    if store.transact(NOW, both).is_ok() {
        println!("confirmed {count}");
    }
}

fn counted(count: u64) -> Numbers {
    (0..KEYS).map(|key| (key, if key == 0 || key == KEYS - 1 { count } else { 0 })).collect()
}

/// The store has the last count that was confirmed, or a later one that was tried.
fn check_count(folder: &Path, said: &str) {
    let last = |word| said.lines().rev().find_map(|line| line.strip_prefix(word)?.parse().ok());
    let counts = last("confirmed ").unwrap_or(0)..=last("trying ").unwrap_or(0);
    check_numbers(folder, &counts.map(counted).collect::<Vec<_>>());
}

fn check_numbers(folder: &Path, allowed: &[Numbers]) {
    let store = Store::open(folder).unwrap();
    let found = numbers(&store);
    assert!(allowed.contains(&found), "{found:?}");
    set(&store, KEYS, 1);
}

fn assert_nothing_is_left_lying(folder: &Path) {
    assert_eq!(names_in(&folder.join("store")).len(), 1);
    let mut paths = vec![folder.to_owned()];
    while let Some(path) = paths.pop() {
        assert!(
            path.extension().is_none_or(|it| it != "unfinished" && it != "generating"),
            "{path:?}"
        );
        paths.extend(files::list(&path).unwrap_or_default());
    }
}

struct Injector {
    folder: TempDir,
    library: PathBuf,
}

impl Injector {
    fn compile() -> Self {
        let folder = TempDir::new().unwrap();
        let library = folder.path().join("faults.so");
        let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/store/tests/faults.c");
        let mut cc = Command::new("cc");
        cc.args(["-shared", "-fPIC", "-o"]).args([&library, &source]).arg("-ldl");
        assert!(cc.status().unwrap().success());
        Self { folder, library }
    }

    /// Runs a job with a fault at the write of this number, and returns what it printed.
    fn run(&self, job: &Job, folder: &Path, kind: &str, write: usize) -> String {
        let output = self.folder.path().join(job.name);
        let file = fs::File::create(&output).unwrap();
        let mut child = Command::new(env::current_exe().unwrap())
            .args([
                "--exact",
                "store::tests::faults::the_store_opens_whole_after_a_fault",
                "--nocapture",
                "--quiet",
            ])
            .env("LD_PRELOAD", &self.library)
            .env("FAULT_FOLDER", folder.canonicalize().unwrap())
            .envs([("FAULT_JOB", job.name), ("FAULT_KIND", kind), ("FAULT_AT", &write.to_string())])
            .stdin(Stdio::null())
            .stdout(file.try_clone().unwrap())
            .stderr(file)
            .spawn()
            .unwrap();
        let began = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if began.elapsed() > PATIENCE {
                child.kill().and_then(|()| child.wait()).unwrap();
                panic!("it hangs: {}", fs::read_to_string(output).unwrap());
            }
            thread::sleep(Duration::from_millis(2));
        }
        fs::read_to_string(output).unwrap()
    }
}

/// Strikes every `step`th write with each kind of fault, each kind beginning at another.
fn strike(injector: &Injector, job: &Job, step: usize) {
    let prepared = (job.prepare)();
    for (index, kind) in KINDS.into_iter().enumerate() {
        let mut struck = 0;
        for write in (1 + index % step..).step_by(step) {
            let folder = copy_of(prepared.path());
            let said = injector.run(job, folder.path(), kind, write);
            let checked = std::panic::catch_unwind(|| {
                (job.check)(folder.path(), &said);
                assert_nothing_is_left_lying(folder.path());
            });
            assert!(checked.is_ok(), "{}, {kind} at write {write}:\n{said}", job.name);
            if !said.contains("struck ") {
                assert!(said.contains("ended with Ok"), "{said}");
                break;
            }
            struck += 1;
        }
        assert!(struck * step >= 10, "the faults do not reach {}", job.name);
        println!("{}, {kind}: {struck} faults", job.name);
    }
}

fn strike_all_jobs(step: usize) {
    let injector = &Injector::compile();
    thread::scope(|scope| {
        for job in &JOBS {
            scope.spawn(move || strike(injector, job, step));
        }
    });
}

#[test]
fn the_store_opens_whole_after_a_fault() {
    match (env::var("FAULT_JOB"), env::var_os("FAULT_FOLDER")) {
        (Ok(name), Some(folder)) => {
            let job = JOBS.iter().find(|job| job.name == name).unwrap();
            println!("ended with {:?}", (job.run)(folder.as_ref()));
        }
        _ => strike_all_jobs(KINDS.len()),
    }
}

#[test]
#[ignore = "takes a minute"]
fn the_store_opens_whole_after_every_fault_at_every_write() {
    strike_all_jobs(1);
}
