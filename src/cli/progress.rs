//! `tiltwing export` and `tiltwing import`.

use super::error::CliError;
use super::print::print;
use crate::platform;
use crate::storage::{Store, Transferred};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct ProgressArgs {
    file: PathBuf,
    /// Where the profile and recordings are kept
    #[arg(long, value_name = "DIR")]
    data_dir: Option<PathBuf>,
}

pub fn export(args: &ProgressArgs) -> Result<(), CliError> {
    transfer(args, Store::export)
}

pub fn import(args: &ProgressArgs) -> Result<(), CliError> {
    transfer(args, Store::import)
}

/// Whatever the window would warn of is an error here, since nothing else would tell of it.
fn transfer(args: &ProgressArgs, start: fn(&mut Store, PathBuf)) -> Result<(), CliError> {
    let mut store = Store::open(args.data_dir.clone().or_else(platform::usual_data_dir));
    start(&mut store, args.file.clone());
    store.flush();
    let done = store.next_transfer().transpose().map_err(CliError::other)?;
    store.flush();
    match (store.next_notice(), done) {
        (Some(notice), _) => Err(CliError::other(notice.to_string())),
        (None, Some(Transferred::Exported(file))) => {
            print(format_args!("{}: written", file.display()))
        }
        (None, _) => {
            print(format_args!("{}: merged, stars: {}", args.file.display(), store.profile.stars()))
        }
    }
}
