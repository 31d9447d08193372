//! Converts a suspended run of version 1 or 2, so that it resumes like a current run.

use super::{flat_state, released_state};
use crate::sim::Stage;
use crate::storage::file_io::envelope;
use crate::storage::flights::fallback_state::FallbackState;
use crate::storage::flights::suspended::{Suspended, is_within_size_limit};
use std::borrow::Cow;
use std::sync::Arc;

/// Returns the run with its states in the current form, and with complete fallback states.
/// `stage` must be built from the run's level.
pub fn upgrade_run<'a>(run: &'a Suspended, stage: &Arc<Stage>) -> Cow<'a, Suspended> {
    // An old run is recognised by its missing `details`, and not by its file's version, because
    // `old_files` gives old runs the current version without converting their states.
    if run.progress.details.is_some() {
        return Cow::Borrowed(run);
    }
    Cow::Owned(Suspended {
        state: current_form(&run.state, stage).unwrap_or_default(),
        checkpoint: current_form(&run.checkpoint, stage).unwrap_or_default(),
        progress: complete_fallback(&run.state, stage).unwrap_or_else(|| run.progress.clone()),
        checkpoint_progress: complete_fallback(&run.checkpoint, stage),
        ..run.clone()
    })
}

/// Encodes an old state again as a current `State`. Returns `None` if the conversion fails.
fn current_form(old_state: &[u8], stage: &Stage) -> Option<Vec<u8>> {
    if !is_within_size_limit(old_state, stage) {
        return None;
    }
    envelope::encode(&flat_state::decode(old_state)?).ok()
}

/// Extracts the run's full progress, as a `FallbackState`, from the encoded state of an older
/// release. Returns `None` if that fails, or if a flight cannot continue from the result.
fn complete_fallback(old_state: &[u8], stage: &Arc<Stage>) -> Option<FallbackState> {
    if !is_within_size_limit(old_state, stage) {
        return None;
    }
    released_state::decode(old_state).filter(|fallback| fallback.simulation_on(stage).is_ok())
}
