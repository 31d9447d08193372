//! `tiltwing replay`: flies a recording again with no window.

use super::error::CliError;
use super::print::{print_json, tell};
use crate::storage::{Recording, Replay};
use std::path::Path;

pub fn run(file: &Path) -> Result<(), CliError> {
    let fault = |cause: String| CliError::Unverified { file: file.into(), cause };
    let recording = Recording::read(file).map_err(CliError::other)?;
    let replay =
        recording.replay().map_err(|error| fault(format!("its level is at fault: {error}")))?;
    match replay {
        Replay::Verified => {}
        Replay::OtherRules => {
            let note = "it was flown under other rules, so its summary is as stored, not verified";
            tell(format_args!("{}: {note}", file.display()));
        }
        Replay::Differs(actual) => {
            let claimed = &recording.summary;
            return Err(fault(format!(
                "its commands do not give its result: it claims score {} and checksum {:?}, \
                 but they give {} and {:?}",
                claimed.score, claimed.checksum, actual.score, actual.checksum
            )));
        }
    }
    print_json(&recording.summary)
}
