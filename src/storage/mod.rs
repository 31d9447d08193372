//! The profile, the suspended run and recordings. `docs/saves.md` describes their files.
//!
//! Nothing that the store does can fail the game: whatever goes wrong becomes a `Notice`.

mod disk;
mod envelope;
mod flight;
mod folder;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod naming;
mod notice;
mod packing;
mod profile;
mod recording;
mod suspended;

pub use notice::Notice;
pub use profile::{Best, Profile};
pub use recording::{Recording, Replay};

use crate::level::Source;
use crate::run::Run;
use crate::sim::{Outcome, Stage};
use disk::{Disk, RealDisk};
use envelope::Fault;
use folder::{Backup, Folder};
use std::fmt::Display;
use std::path::PathBuf;
use std::sync::Arc;
use suspended::{Resumed, Suspended};

const PROFILE_FILE: &str = "profile.save";
const SUSPENDED_FILE: &str = "suspended.save";
const LEVELS_FOLDER: &str = "levels";

pub struct Store {
    pub profile: Profile,
    /// The profile as it was last written.
    saved: Option<Profile>,
    suspended: Option<Suspended>,
    folder: Folder,
    /// Holds the levels' folder, where the player cannot reach the data folder.
    shared: Option<PathBuf>,
}

/// How a finished flight compares with those before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Verdict {
    pub previous: Option<Best>,
    /// Whether its score is the highest yet.
    pub is_best: bool,
}

impl Store {
    /// Loads what the folder holds. With no folder, everything lasts until the game ends.
    pub fn open(root: Option<PathBuf>) -> Self {
        Self::on(Box::new(RealDisk), root)
    }

    pub fn with_levels_under(self, shared: Option<PathBuf>) -> Self {
        Self { shared, ..self }
    }

    fn on(disk: Box<dyn Disk>, root: Option<PathBuf>) -> Self {
        let mut folder = Folder::new(disk, root);
        let profile = folder.load(PROFILE_FILE).unwrap_or_default();
        Self { profile, saved: None, suspended: folder.load(SUSPENDED_FILE), folder, shared: None }
    }

    /// The oldest thing that the player has yet to be told.
    pub fn next_notice(&mut self) -> Option<Notice> {
        self.folder.notices.pop_front()
    }

    /// Writes the profile, unless it is just as it was last written.
    pub fn save_profile(&mut self) {
        if self.saved.as_ref() == Some(&self.profile) {
            return;
        }
        let is_saved = self.folder.save(PROFILE_FILE, Backup::Keep, |on_disk: Option<Profile>| {
            on_disk.iter().for_each(|other| self.profile.add_bests_of(other));
            self.profile.clone()
        });
        self.saved = is_saved.then(|| self.profile.clone());
    }

    /// Enters an ended flight in the profile, keeps it as the ghost if it is the level's best, and
    /// forgets the suspended run.
    pub fn finish(&mut self, run: &Run) -> Verdict {
        let (level, summary) = (&run.source().name, run.summary());
        let previous = self.profile.best(level);
        let seconds = (summary.outcome == Outcome::Won).then_some(summary.seconds);
        self.profile
            .add(level, Best { score: summary.score, seconds, medals: run.world().medals() });
        self.save_profile();

        if let Some(new) = Recording::of(run)
            && self.ghost(level).is_none_or(|old| displaces(&new, &old))
        {
            self.folder.save(&naming::ghost_file(level), Backup::None, |_| new);
        }
        self.discard_suspended();
        Verdict { previous, is_best: summary.score > previous.map_or(0, |best| best.score) }
    }

    /// The best flight in the level of this name.
    pub fn ghost(&mut self, level: &str) -> Option<Recording> {
        let recording: Recording = self.folder.load(&naming::ghost_file(level))?;
        (naming::key(&recording.level.name) == naming::key(level)).then_some(recording)
    }

    /// Puts a run by, in place of any other. One that has ended cannot be continued and is ignored.
    pub fn suspend(&mut self, run: &Run) {
        if run.outcome() != Outcome::Running {
            return;
        }
        match Suspended::of(run) {
            Ok(suspended) => {
                self.folder.save(SUSPENDED_FILE, Backup::None, |_| suspended.clone());
                self.suspended = Some(suspended);
            }
            Err(fault) => self.folder.complain_of_saving::<Suspended>(&fault),
        }
    }

    /// A copy of the suspended run's level, from which to build the stage for `resume`.
    pub fn suspended_level(&self) -> Option<Arc<Source>> {
        Some(Arc::new(self.suspended.as_ref()?.level.clone()))
    }

    /// The suspended run, which also stays stored in case the game is killed before its next pause.
    pub fn resume(&mut self, stage: Arc<Stage>) -> Option<Run> {
        let resumed = self.suspended.as_ref()?.resume(stage);
        let Resumed { run, is_adapted } =
            resumed.map_err(|misfit| self.give_up_suspended(misfit)).ok()?;
        self.folder.notices.extend(is_adapted.then_some(Notice::Adapted));
        Some(run)
    }

    /// Sets aside a run that cannot be continued, as when its level does not build, and says why.
    pub fn give_up_suspended(&mut self, cause: impl Display) {
        self.suspended = None;
        self.folder.give_up_on(SUSPENDED_FILE);
        self.folder.notices.push_back(Notice::NotResumed { cause: cause.to_string() });
    }

    pub fn discard_suspended(&mut self) {
        self.suspended = None;
        self.folder.remove::<Suspended>(SUSPENDED_FILE);
    }

    /// Where players put their own levels. It is made if it is missing, so that they can find it.
    pub fn levels_dir(&self) -> Option<PathBuf> {
        let folder = self.shared.as_ref().or(self.folder.root.as_ref())?.join(LEVELS_FOLDER);
        // A folder that cannot be made is as good as an empty one.
        let _ = std::fs::create_dir_all(&folder);
        Some(folder)
    }

    /// The `.toml` files in that folder, in order of name.
    pub fn player_levels(&self) -> Vec<PathBuf> {
        let entries = self.levels_dir().and_then(|folder| folder.read_dir().ok());
        let mut levels: Vec<_> = (entries.into_iter().flatten().flatten())
            .filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")))
            .filter(|path| path.is_file())
            .collect();
        levels.sort_by_cached_key(|path| path.to_string_lossy().to_lowercase());
        levels
    }
}

/// A win beats a loss, and then the higher score. A player who edits their level starts afresh.
fn displaces(new: &Recording, old: &Recording) -> bool {
    let rank = |recording: &Recording| {
        (recording.summary.outcome == Outcome::Won, recording.summary.score)
    };
    let is_edited = (&new.level.text, &new.level.image) != (&old.level.text, &old.level.image);
    rank(new) > rank(old) || (is_edited && naming::is_file(&new.level.name))
}

#[cfg(test)]
mod tests;
