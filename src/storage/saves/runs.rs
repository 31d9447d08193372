//! Saves suspended runs, one for each level. If the game is open twice, neither copy overwrites a
//! run that it has not read.

use super::{SavedLevel, Saves};
use crate::content::Difficulty;
use crate::level::Source;
use crate::storage::file_io::envelope::Stored;
use crate::storage::file_io::naming::{self, SaveFile, SaveKind};
use crate::storage::file_io::notice::Notice;
use crate::storage::flights::suspended::{Snapshot, Suspended};

impl Saves {
    /// Loads a level's ghosts and its suspended run. Also records that this open copy of the game
    /// has read the run, which allows this copy to replace or discard the run later.
    pub fn look_up_to_fly(&mut self, level: &Source, difficulty: Difficulty) -> SavedLevel {
        let file = naming::suspended_file(level);
        let suspended: Option<Suspended> = self.load(&file);
        // If the run failed to load, store no file stamp (time and size). This copy of the game
        // then does not treat that file as its own run.
        let stamp = if suspended.is_some() { self.folder.stamp(&file) } else { None };
        self.own_run = Some((file, stamp));
        let original = suspended.as_ref().zip(self.levels.as_ref());
        let original = original.and_then(|(run, levels)| levels.original_of(&run.level));
        SavedLevel { suspended, original, ..self.look_up(level, difficulty) }
    }

    /// Saves a run. If another copy of the game has saved a run of the same level, that run goes to
    /// the bin first.
    pub fn suspend(&mut self, snapshot: &Snapshot) {
        let run = match snapshot.encode() {
            Ok(run) => run,
            Err(error) => {
                self.folder.report(Suspended::FORMAT.message, Err(error));
                return;
            }
        };
        let file = naming::suspended_file(&run.level);
        if !self.is_own_run(&file) && self.folder.load::<Suspended>(&file).is_some() {
            if !self.move_run_to_bin(&file) {
                return;
            }
            self.folder.notify(Notice::OtherCopyInBin);
        }
        self.save(&file, run);
        self.claim_run(file);
    }

    /// Deletes this copy's run of a level. A run that another copy of the game has saved is kept.
    pub fn discard_run(&mut self, level: &Source) {
        let file = naming::suspended_file(level);
        if self.is_own_run(&file) {
            self.folder.remove::<Suspended>(&file);
            self.claim_run(file);
        }
    }

    pub fn remove_run(&mut self, level: &Source) {
        let file = naming::suspended_file(level);
        if self.folder.load::<Suspended>(&file).is_some() && self.move_run_to_bin(&file) {
            self.claim_run(file);
        }
    }

    pub fn mark_run_as_damaged(&mut self, level: &Source) {
        self.folder.mark_as_damaged(&naming::suspended_file(level));
    }

    /// Returns the level of the most recently suspended run.
    pub(super) fn latest_run(&mut self) -> Option<Source> {
        self.folder.list(SaveKind::Run).iter().rev().find_map(|file| {
            let run: Suspended = self.load(file)?;
            // Skip a file that someone has copied to another name, because the game could never
            // discard that file.
            (naming::suspended_file(&run.level) == *file).then_some(run.level)
        })
    }

    /// Whether this copy of the game was the last to read or write the run's file, and the file has
    /// not changed since.
    pub(super) fn is_own_run(&self, file: &SaveFile) -> bool {
        self.own_run == Some((file.clone(), self.folder.stamp(file)))
    }

    fn claim_run(&mut self, file: SaveFile) {
        let stamp = self.folder.stamp(&file);
        self.own_run = Some((file, stamp));
    }
}
