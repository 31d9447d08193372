//! `tiltwing replay`: flies a recording again with no window.

use crate::level::Error;
use crate::storage::{Recording, Replay};
use std::io::{self, Write};
use std::path::Path;

pub fn run(file: &Path) -> Result<(), Error> {
    let fault = |cause: String| Error::in_file(file.display(), cause);
    let recording = Recording::read(file)?;
    let replay =
        recording.replay().map_err(|error| fault(format!("its level is at fault: {error}")))?;
    match replay {
        Replay::Verified => {}
        Replay::OtherRules => {
            let note = "it was flown under other rules, so its summary is as stored, not verified";
            // The summary matters more than the note.
            let _ = writeln!(io::stderr(), "tiltwing: {}: {note}", file.display());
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
    super::print_json(&recording.summary)
}
