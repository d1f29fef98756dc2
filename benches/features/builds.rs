//! The binaries that are timed, and the stores that they start on.

use std::{
    env,
    fs::{self, DirEntry},
    path::{Path, PathBuf},
    process::Command,
};

use dama::synthetic::Sandbox;

const HERE: &str = env!("CARGO_MANIFEST_DIR");

pub struct Build {
    pub name: &'static str,
    pub program: PathBuf,
    pub checkout: PathBuf,
    pub is_baseline: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Store {
    pub open_games: u64,
    /// A player for each of these numbers of finished games.
    pub veterans: &'static [usize],
    /// Whether there is another with as many rivals. The baseline cannot seed those.
    pub has_rivals: bool,
}

impl Store {
    pub const fn of_open_games(open_games: u64) -> Self {
        Self { open_games, veterans: &[], has_rivals: false }
    }
}

/// The account of the player with this many finished games.
pub fn veteran(games: usize) -> u64 {
    (1 << 61) + games as u64
}

/// The same for rivals, who are also on the ladders.
pub fn champion(games: usize) -> u64 {
    (1 << 62) + games as u64
}

impl Build {
    pub fn today() -> Self {
        let program = env::var_os("DAMA").unwrap_or(env!("CARGO_BIN_EXE_dama").into()).into();
        Self { name: "today", program, checkout: HERE.into(), is_baseline: false }
    }

    pub fn baseline() -> Option<Self> {
        let checkout = PathBuf::from(env::var_os("DAMA_BASELINE")?);
        let program = checkout.join("target/release/dama");
        Some(Self { name: "baseline", program, checkout, is_baseline: true })
    }

    /// Seeding takes long, so its result is kept under `target` for the next run.
    pub fn copy_store(&self, store: Store, to: &Path) {
        let kept = self.checkout.join("target/tmp");
        let of_load = kept.join(format!("load-{}", store.open_games));
        let seeded = match store.veterans.iter().sum::<usize>() {
            0 => of_load.clone(),
            finished => kept.join(format!("features-{}-{finished}", store.open_games)),
        };
        if !seeded.exists() {
            eprintln!("Seeding {}", seeded.display());
            let unfinished = seeded.with_extension("unfinished");
            let _ = fs::remove_dir_all(&unfinished);
            fs::create_dir_all(&kept).unwrap();
            if of_load.exists() {
                run(Command::new("cp").arg("-r").args([&of_load, &unfinished]));
                self.seed(Store { open_games: 0, ..store }, &unfinished);
            } else {
                self.seed(store, &unfinished);
            }
            fs::rename(unfinished, &seeded).unwrap();
        }
        run(Command::new("cp").arg("-r").args([&seeded, to]));
        // Or the bot's first flush would pay for the copy.
        run(Command::new("sync").arg("--file-system").arg(to));
    }

    fn seed(&self, store: Store, folder: &Path) {
        if self.is_baseline {
            let veterans = store.veterans.iter().flat_map(|&it| [veteran(it), it as u64]);
            let numbers = [store.open_games].into_iter().chain(veterans);
            return run(self.seeder().arg(folder).args(numbers.map(|it| it.to_string())));
        }
        let sandbox = Sandbox::open(folder).unwrap();
        sandbox.seed(store.open_games).unwrap();
        for &games in store.veterans {
            sandbox.seed_finished(veteran(games), games as u64).unwrap();
            if store.has_rivals {
                sandbox.seed_rivals(champion(games), games as u64).unwrap();
            }
        }
        sandbox.close().unwrap();
    }

    /// Only its own library can write a store in the baseline's format.
    fn seeder(&self) -> Command {
        let [libraries, seeder] =
            ["release/deps", "tmp/seed"].map(|it| self.checkout.join("target").join(it));
        let is_own = |it: &DirEntry| {
            let name = it.file_name().into_string().unwrap();
            name.starts_with("libdama-") && it.path().extension() == Some("rlib".as_ref())
        };
        let own = fs::read_dir(&libraries).unwrap().flatten().filter(is_own);
        let latest = own.max_by_key(|it| it.metadata().unwrap().modified().unwrap()).unwrap();
        run(Command::new("rustc")
            .args(["--edition=2024", &format!("{HERE}/benches/features/seed_baseline.rs")])
            .arg(format!("--extern=dama={}", latest.path().display()))
            .arg(format!("-Ldependency={}", libraries.display()))
            .arg("-o")
            .arg(&seeder));
        Command::new(seeder)
    }
}

fn run(command: &mut Command) {
    assert!(command.status().unwrap().success(), "{command:?}");
}
