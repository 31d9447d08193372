//! `tiltwing export` and `tiltwing import`.

use super::error::CliError;
use super::print::print;
use crate::platform::{self, files};
use crate::storage::{Archive, Store, Transferred};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct ProgressArgs {
    file: PathBuf,
    /// The folder that holds the profile and the recordings
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

impl ProgressArgs {
    fn data_dir(&self) -> Option<PathBuf> {
        self.data_dir.clone().or_else(platform::usual_data_dir)
    }
}

pub fn export(args: &ProgressArgs) -> Result<(), CliError> {
    if let Some(folder) = args.data_dir().filter(|folder| !files::exists(folder)) {
        return Err(CliError::other(format!("{}: there is no such folder", folder.display())));
    }
    let mut store = Store::open(args.data_dir());
    store.export(platform::clock::today());
    finish(store, args)
}

pub fn import(args: &ProgressArgs) -> Result<(), CliError> {
    let archive = Archive::read(&args.file).map_err(CliError::other)?;
    let mut store = Store::open(args.data_dir());
    store.import(archive);
    finish(store, args)
}

/// Waits for the export or import, and prints the result. A storage notice becomes an error,
/// because a command has no window in which to show the notice.
fn finish(mut store: Store, args: &ProgressArgs) -> Result<(), CliError> {
    store.flush();
    store.update();
    if let Some(notice) = store.next_notice() {
        return Err(CliError::other(notice.to_string()));
    }
    let name = args.file.display();
    match store.next_transfer().transpose().map_err(CliError::other)? {
        Some(Transferred::Exported(file)) => {
            let unwritable = |cause| format!("{name}: the file could not be written: {cause}");
            file.write_to(&args.file).map_err(|cause| CliError::other(unwritable(cause)))?;
            print(format_args!("{name}: written"))
        }
        Some(Transferred::Imported(added)) => {
            print(format_args!("{name}: merged, stars: {}\n{added}", store.profile.stars()))
        }
        None => Err(CliError::other(format!("{name}: the export or import did not finish"))),
    }
}
