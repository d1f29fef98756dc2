use super::Failure;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub(super) fn run(self) -> Result<(), Failure> {
        Err(Failure::Failed("This command is not built yet.".into()))
    }
}
