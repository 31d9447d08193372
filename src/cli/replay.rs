//! `tiltwing replay`: replays and verifies a recording without a window.

use super::error::CliError;
use super::print::{print_error, print_json};
use crate::storage::{Recording, Replay};
use std::path::Path;

pub fn run(file: &Path) -> Result<(), CliError> {
    let fault = |cause: String| CliError::Unverified { file: file.into(), cause };
    let recording = Recording::read(file).map_err(CliError::other)?;
    let replay = recording
        .replay()
        .map_err(|error| fault(format!("the recording's level has an error: {error}")))?;
    match replay {
        Replay::Verified => {}
        Replay::OtherRules => {
            let note =
                "the recording was made under other rules, so the stored summary is not verified";
            print_error(format_args!("{}: {note}", file.display()));
        }
        Replay::Differs(actual) => {
            let claimed = &recording.summary;
            return Err(fault(format!(
                "the recording claims score {} and checksum {:?}, \
                 but replaying its commands gives {} and {:?}",
                claimed.score, claimed.checksum, actual.score, actual.checksum
            )));
        }
    }
    print_json(&recording.summary)
}
