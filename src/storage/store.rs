//! What the game calls to save. No save waits for the disk: a worker does them in turn.

use super::folder::Folder;
use super::friend_ghost::FriendGhost;
use super::naming;
use super::notice::Notice;
use super::profile::{Best, Class, Profile};
use super::recording::Recording;
use super::saves::{SavedLevel, Saves};
use super::suspended::{Resumed, Snapshot, Suspended};
use super::transfer::{self, Archive, TransferError, Transferred};
use crate::content::Difficulty;
use crate::level::Source;
use crate::level::draft::Draft;
use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use crate::platform::{Job, Worker};
use crate::run::Run;
use crate::sim::{Outcome, Stage};
use std::collections::VecDeque;
use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

/// With an import comes the profile that is still to be merged.
type Transfer = Job<Result<(Transferred, Option<Profile>), TransferError>>;

pub struct Store {
    pub profile: Profile,
    draft: Option<Draft>,
    saves: Worker<Saves>,
    /// The level of the run that was suspended last.
    latest: Option<Arc<Source>>,
    /// The search for the one before it, once that run is gone.
    next_latest: Option<Job<Option<Source>>>,
    transfers: VecDeque<Transfer>,
    notices: (Sender<Notice>, Receiver<Notice>),
}

impl Store {
    /// Loads what the folder holds. With no folder, everything lasts until the game ends.
    pub fn open(root: Option<PathBuf>) -> Self {
        Self::on(Box::new(RealDisk), root)
    }

    pub fn on(disk: Box<dyn Disk>, root: Option<PathBuf>) -> Self {
        let notices = channel();
        let (mut saves, profile) = Saves::open(Folder::new(disk, root, notices.0.clone()));
        let latest = saves.latest_suspended().map(Arc::new);
        Self {
            profile,
            draft: saves.draft(),
            saves: Worker::new("saves", saves),
            latest,
            next_latest: None,
            transfers: VecDeque::new(),
            notices,
        }
    }

    /// The oldest thing that the player has yet to be told.
    pub fn next_notice(&self) -> Option<Notice> {
        self.notices.1.try_recv().ok()
    }

    pub fn is_idle(&self) -> bool {
        self.saves.is_idle()
    }

    /// Waits for every save, for when the process may be about to end.
    pub fn flush(&self) {
        self.saves.wait_until_idle();
    }

    pub fn save_profile(&self) {
        let profile = self.profile.clone();
        self.saves.start(|saves| saves.save_profile(profile));
    }

    pub fn look_up(&self, level: Arc<Source>, difficulty: Difficulty) -> Job<SavedLevel> {
        self.saves.start_or_do(move |saves| saves.look_up(&level, difficulty))
    }

    /// Keeps a friend's flight of a level, or with none forgets the last.
    pub fn set_friend(&self, level: Arc<Source>, ghost: Option<FriendGhost>) {
        self.saves.start(move |saves| saves.set_friend(&level, ghost));
    }

    /// The course that the player has begun to make, if there is one.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn set_draft(&mut self, draft: Option<&Draft>) {
        let draft = draft.filter(|draft| !draft.is_blank()).cloned();
        if std::mem::replace(&mut self.draft, draft.clone()) != draft {
            self.saves.start(|saves| saves.set_draft(draft));
        }
    }

    /// Writes all progress to a new file. `next_transfer` says how it went.
    pub fn export(&mut self, path: PathBuf) {
        let profile = self.profile.clone();
        self.transfers.push_back(self.saves.start(move |saves| {
            saves.archive(profile).write(&path)?;
            Ok((Transferred::Exported(path), None))
        }));
    }

    /// Merges such a file. That is complete once `next_transfer` has said so.
    pub fn import(&mut self, path: PathBuf) {
        self.merge(path, Archive::read);
    }

    /// The same for one that the system has handed over, without its name.
    pub fn import_received(&mut self, archive: Archive) {
        self.merge(transfer::STEM.into(), |_| Ok(archive));
    }

    fn merge(
        &mut self,
        path: PathBuf,
        read: impl FnOnce(&Path) -> Result<Archive, TransferError> + Send + 'static,
    ) {
        self.transfers.push_back(self.saves.start(move |saves| {
            let profile = saves.unpack(read(&path)?);
            Ok((Transferred::Imported(path), Some(profile)))
        }));
        self.next_latest = Some(self.saves.start(Saves::latest_suspended));
    }

    /// The oldest export or import that has ended.
    pub fn next_transfer(&mut self) -> Option<Result<Transferred, TransferError>> {
        self.transfers.front_mut()?.is_finished().then_some(())?;
        Some(self.transfers.pop_front()?.wait()?.map(|(done, imported)| {
            if let Some(profile) = imported {
                self.profile.import(&profile);
                self.save_profile();
            }
            done
        }))
    }

    /// Enters an ended flight in the profile, keeps it as the ghost if it is the level's best, and
    /// forgets the level's suspended run. Says whether its score is the highest yet.
    pub fn finish(&mut self, run: &Run) -> bool {
        let (level, summary) = (&run.source().name, run.summary());
        let seconds = summary.winning_seconds();
        let flight = Best { score: summary.score, seconds, medals: run.world().medals() };
        let class = Class::of(run);
        let is_best = self.profile.enter(level, class, flight);
        self.profile.meet_challenges(level, class.course, run.challenges_met());
        self.save_profile();
        if let Some(recording) = Recording::of(run) {
            self.saves.start(|saves| saves.offer_ghost(recording));
        }
        self.discard_suspended(run.source());
        is_best
    }

    /// Keeps a run, in place of any other in its level. One that has ended is ignored.
    pub fn suspend(&mut self, run: &Run) {
        if run.outcome() == Outcome::Running {
            let snapshot = Snapshot::of(run);
            self.saves.start(move |saves| saves.suspend(&snapshot));
            (self.latest, self.next_latest) = (Some(run.source().clone()), None);
        }
    }

    /// The level of the run that was suspended last, as it was then.
    pub fn latest_suspended(&mut self) -> Option<Arc<Source>> {
        if let Some(search) = self.next_latest.take_if(Job::is_finished) {
            self.latest = search.wait().flatten().map(Arc::new);
        }
        self.latest.clone()
    }

    /// `stage` is built from the run's own level. The run stays stored until it ends.
    pub fn resume(&mut self, suspended: &Suspended, stage: Arc<Stage>) -> Option<Run> {
        let give_up = |misfit| self.give_up_suspended(&Arc::new(suspended.level.clone()), misfit);
        let Resumed { run, is_adapted } = suspended.resume(stage).map_err(give_up).ok()?;
        if is_adapted {
            self.tell(Notice::Adapted);
        }
        Some(run)
    }

    /// Sets aside a run that cannot be continued, as when its level does not build, and says why.
    pub fn give_up_suspended(&mut self, level: &Arc<Source>, cause: impl Display) {
        self.drop_suspended(level, Saves::set_suspended_aside);
        self.tell(Notice::NotResumed { cause: cause.to_string() });
    }

    pub fn discard_suspended(&mut self, level: &Arc<Source>) {
        self.drop_suspended(level, Saves::discard_suspended);
    }

    fn drop_suspended(&mut self, level: &Arc<Source>, how: fn(&mut Saves, &Source)) {
        self.latest.take_if(|latest| naming::have_same_key(latest, level));
        let level = level.clone();
        self.next_latest = Some(self.saves.start(move |saves| {
            how(saves, &level);
            saves.latest_suspended()
        }));
    }

    fn tell(&self, notice: Notice) {
        // The other end is this store's own.
        let _ = self.notices.0.send(notice);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}
