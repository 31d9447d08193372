//! Converts the data that earlier releases have stored.
//!
//! | Old data | Module | When it is converted |
//! |---|---|---|
//! | The names and contents of run and ghost files | `old_files` | At launch |
//! | Drafts | `old_drafts` | At launch, and when a backup is imported |
//! | Keys that were bound by their letters | `old_keys` | At launch |
//! | Records under a level's former identity | `old_records` | When the game sees the level |
//! | The state in a suspended run | `old_runs` | When the run is resumed |
//!
//! Two things need no conversion, and so are not here. A field that an old file lacks has a serde
//! default where the field is declared. A best score that has no class is still valid in a current
//! profile, and `profile::unclassed` handles such scores.

mod flat_state;
mod old_drafts;
mod old_files;
mod old_keys;
mod old_records;
mod old_runs;
mod released_state;

pub use old_drafts::{bundle_of_draft, convert_drafts};
pub use old_files::rewrite_old_files;
pub use old_runs::upgrade_run;
