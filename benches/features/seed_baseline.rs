//! A program of its own, which `builds.rs` compiles against the baseline's library.
//!
//! Its arguments are `FOLDER OPEN_GAMES [USER FINISHED_GAMES]...`.

use std::{env, error::Error, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = env::args().collect();
    let sandbox = dama::synthetic::Sandbox::open(Path::new(&arguments[1]))?;
    sandbox.seed(arguments[2].parse()?)?;
    for pair in arguments[3..].chunks(2) {
        sandbox.seed_finished(pair[0].parse()?, pair[1].parse()?)?;
    }
    Ok(())
}
