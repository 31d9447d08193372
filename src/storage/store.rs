//! What the game calls to save. No save waits for the disk: a worker does them in turn, each under
//! the lock. The store also takes in what other open copies of the game have saved.

use super::exchange::archive::Archive;
use super::exchange::outgoing::OutgoingFile;
use super::exchange::transfer::{TransferError, Transferred};
use super::file_io::envelope::Stored;
use super::file_io::folder::Folder;
use super::file_io::naming;
use super::file_io::notice::Notice;
use super::flights::friend_ghost::FriendGhost;
use super::flights::recording::Recording;
use super::flights::suspended::{Resumed, Snapshot, Suspended};
use super::levels::folder::LevelFolder;
use super::migrations;
use super::profile::{Best, Class, Profile};
use super::saves::{BinItem, Overview, SavedLevel, Saves, Stamps};
use crate::content::Difficulty;
use crate::level::draft::Draft;
use crate::level::{LevelError, Source};
use crate::platform::disk::Disk;
use crate::platform::files::{self, RealDisk};
use crate::platform::{Job, Scheduler, ThreadScheduler, Worker};
use crate::run::Run;
use crate::sim::{Outcome, Stage};
use std::collections::VecDeque;
use std::fmt::Display;
use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender, channel};

pub struct Store {
    /// The game changes this freely. `sync` saves the changes.
    pub profile: Profile,
    /// The profile without the changes that the worker has yet to be given.
    synced: Profile,
    draft: Option<Draft>,
    /// The level of the run that was suspended last.
    latest_run: Option<Arc<Source>>,
    is_run_taken_over: bool,
    root: Option<PathBuf>,
    levels: Option<LevelFolder>,
    /// As they were when the fields above were read.
    stamps: Stamps,
    saves: Worker<Saves>,
    /// The answer to the last `sync`. It is dropped when a later change would make it out of date.
    overview: Option<Job<Overview>>,
    transfers: VecDeque<Job<Result<Transferred, TransferError>>>,
    notices: (Sender<Notice>, Receiver<Notice>),
}

impl Store {
    /// Loads what the folder holds. With no folder, everything lasts until the game ends.
    pub fn open(root: Option<PathBuf>) -> Self {
        let levels = root.as_deref().map(LevelFolder::under);
        Self::on(Box::new(RealDisk), root, levels)
    }

    pub fn on(disk: Box<dyn Disk>, root: Option<PathBuf>, levels: Option<LevelFolder>) -> Self {
        Self::with_scheduler(Arc::new(ThreadScheduler), disk, root, levels)
    }

    /// Makes a store whose background jobs are run by `scheduler`.
    pub fn with_scheduler(
        scheduler: Arc<dyn Scheduler>,
        disk: Box<dyn Disk>,
        root: Option<PathBuf>,
        levels: Option<LevelFolder>,
    ) -> Self {
        let notices = channel();
        let folder = Folder::new(disk, root.clone(), notices.0.clone());
        let (saves, overview) = Saves::open(folder, levels.clone());
        Self {
            synced: overview.profile.clone(),
            profile: overview.profile,
            draft: overview.draft,
            latest_run: overview.latest_run.map(Arc::new),
            is_run_taken_over: false,
            root,
            levels,
            stamps: overview.stamps,
            saves: Worker::with_turns(scheduler, "saves", saves, files::has_turn),
            overview: None,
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

    /// Saves the changes to the profile, and reads what other copies have saved. `update` takes
    /// that in.
    pub fn sync(&mut self) {
        self.profile.note_choices(&self.synced);
        let before = std::mem::replace(&mut self.synced, self.profile.clone());
        let now = self.profile.clone();
        self.overview = Some(self.start(move |saves| saves.exchange(&before, &now)));
    }

    /// As `sync`, but only if a file has changed. That is quick to find out.
    pub fn sync_if_changed(&mut self) {
        if self.overview.is_none() && Stamps::of(self.root.as_deref()) != self.stamps {
            self.sync();
        }
    }

    /// Called once a frame. Saves any setting that has changed, and takes in the answer to `sync`.
    /// Says whether the menus now have something new to show.
    pub fn update(&mut self) -> bool {
        self.saves.catch_up();
        let overview = self.overview.take_if(Job::is_finished).and_then(Job::wait);
        let has_news = overview.is_some_and(|overview| self.take_in(overview));
        if self.profile.settings != self.synced.settings && self.is_idle() {
            self.sync();
        }
        has_news
    }

    pub fn level_folder(&self) -> Option<&LevelFolder> {
        self.levels.as_ref()
    }

    /// The level's ghosts.
    pub fn look_up(&self, level: Arc<Source>, difficulty: Difficulty) -> Job<SavedLevel> {
        self.saves.start_or_do(move |saves| saves.locked(|it| it.look_up(&level, difficulty)))
    }

    /// The level's ghosts and its suspended run, which becomes this copy's to replace.
    pub fn look_up_to_fly(
        &mut self,
        level: Arc<Source>,
        difficulty: Difficulty,
    ) -> Job<SavedLevel> {
        self.profile.migrate_records(&level);
        self.is_run_taken_over = false;
        self.overview = None;
        self.saves
            .start_or_do(move |saves| saves.locked(|it| it.look_up_to_fly(&level, difficulty)))
    }

    /// Keeps a friend's flight of a level, unless a better one has been sent before.
    pub fn receive_friend(&self, level: Arc<Source>, ghost: FriendGhost) {
        self.start(move |saves| saves.receive_friend(&level, ghost));
    }

    pub fn forget_beaten_friend(&self, level: Arc<Source>, ghost: FriendGhost) {
        self.start(move |saves| saves.forget_beaten_friend(&level, &ghost));
    }

    /// Saves a level in My levels, unless it is there already. Gives it as its file has it.
    pub fn add_level(&self, level: Source) -> Job<Result<Source, LevelError>> {
        self.start(move |saves| saves.add_level(&level))
    }

    /// Moves a level of My levels to the bin.
    pub fn remove_level(&mut self, level: Arc<Source>) -> Job<io::Result<()>> {
        self.change(move |saves| saves.remove_level(&level))
    }

    /// The course that the player has begun to make, if there is one.
    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    /// `old` is the draft that `new` was made from. If another copy has saved a different one since
    /// then, that one goes to the bin.
    pub fn replace_draft(&mut self, old: Option<Draft>, new: Option<Draft>) {
        self.draft = new.clone();
        self.overview = None;
        self.start(move |saves| saves.replace_draft(old.as_ref(), new.as_ref()));
    }

    /// Moves the draft to the bin.
    pub fn remove_draft(&mut self) {
        self.draft = None;
        self.change(Saves::remove_draft);
    }

    pub fn bin(&self) -> Job<Vec<BinItem>> {
        self.start(Saves::bin)
    }

    /// Gives whether that worked.
    pub fn restore(&mut self, item: BinItem) -> Job<bool> {
        self.change(move |saves| saves.restore(&item))
    }

    /// Deletes items in the bin for good.
    pub fn delete(&mut self, items: Vec<BinItem>) {
        self.change(move |saves| saves.delete(&items));
    }

    /// Packs a backup, which `next_transfer` gives.
    pub fn export(&mut self) {
        self.sync();
        self.transfers.push_back(self.start(|saves| {
            let bytes = saves.export()?.to_bytes()?;
            Ok(Transferred::Exported(OutgoingFile { name: Archive::todays_name(), bytes }))
        }));
    }

    /// Merges a backup. `next_transfer` says what that added.
    pub fn import(&mut self, archive: Archive) {
        self.sync();
        let job = self.change(|saves| Ok(Transferred::Imported(saves.import(archive))));
        self.transfers.push_back(job);
    }

    /// The oldest export or import that has ended.
    pub fn next_transfer(&mut self) -> Option<Result<Transferred, TransferError>> {
        self.transfers.front_mut()?.is_finished().then_some(())?;
        self.transfers.pop_front()?.wait()
    }

    /// Enters an ended flight in the profile, and keeps it as the ghost if it is the level's best.
    /// After a loss, the last checkpoint takes the place of the suspended run. Says whether the
    /// score is the highest yet.
    pub fn finish(&mut self, run: &Run) -> bool {
        let (level, summary, class) = (&run.source().name, run.summary(), Class::of(run));
        let seconds = summary.winning_seconds();
        let medals = run.sim().medals();
        let flight = Best { score: summary.score, seconds, medals, ..Best::default() };
        let is_best = if run.sim().state().used_checkpoint {
            self.profile.enter_from_checkpoint(level, class, flight);
            false
        } else {
            self.profile.enter(level, class, flight)
        };
        self.profile.meet_challenges(level, class.course, run.challenges_met());
        self.sync();
        if let Some(recording) = Recording::of(run) {
            self.start(|saves| saves.offer_ghost(recording));
        }
        match (run.outcome() == Outcome::Lost).then(|| run.back_at_checkpoint()).flatten() {
            Some(retry) => self.suspend(&retry),
            None => self.discard_run(run.source()),
        }
        is_best
    }

    /// Keeps a run, in place of any other in its level. One that has ended is ignored.
    pub fn suspend(&mut self, run: &Run) {
        if run.outcome() == Outcome::Running {
            let snapshot = Snapshot::of(run);
            self.start(move |saves| saves.suspend(&snapshot));
            self.latest_run = Some(run.source().clone());
            self.is_run_taken_over = false;
            self.overview = None;
        }
    }

    /// The level of the run that was suspended last, as it was then.
    pub fn latest_suspended(&self) -> Option<Arc<Source>> {
        self.latest_run.clone()
    }

    /// Whether another copy has flown on with the run that this copy is flying, or has ended it.
    pub fn is_run_taken_over(&self) -> bool {
        self.is_run_taken_over
    }

    /// `stage` is built from the run's own level. The run stays stored until it ends.
    pub fn resume(&mut self, suspended: &Suspended, stage: Arc<Stage>) -> Option<Run> {
        let give_up = |misfit| self.give_up_run(&Arc::new(suspended.level.clone()), misfit);
        let upgraded = migrations::upgrade_run(suspended, &stage);
        let Resumed { run, is_adapted } = upgraded.resume(stage).map_err(give_up).ok()?;
        if is_adapted {
            self.tell(Notice::Adapted);
        }
        Some(run)
    }

    /// Sets aside a run that cannot be continued, as when its level does not build, and says why.
    pub fn give_up_run(&mut self, level: &Arc<Source>, cause: impl Display) {
        self.drop_run(level, Saves::set_run_aside);
        self.tell(Notice::NotResumed { cause: cause.to_string() });
    }

    /// Forgets this copy's run in a level, which has ended or is too short to miss.
    pub fn discard_run(&mut self, level: &Arc<Source>) {
        self.drop_run(level, Saves::discard_run);
    }

    /// Moves the run in a level to the bin.
    pub fn remove_run(&mut self, level: &Arc<Source>) {
        self.drop_run(level, Saves::remove_run);
    }

    /// Restores the last run in a level to have gone to the bin.
    pub fn restore_run_in(&mut self, level: Arc<Source>) {
        self.change(move |saves| saves.restore_run_in(&level));
    }

    fn drop_run(&mut self, level: &Arc<Source>, how: fn(&mut Saves, &Source)) {
        self.latest_run.take_if(|latest| naming::have_same_key(latest, level));
        let level = level.clone();
        self.change(move |saves| how(saves, &level));
    }

    fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Saves) -> T + Send + 'static,
    ) -> Job<T> {
        self.saves.start(|saves| saves.locked(work))
    }

    /// Starts work that may change what the menus show.
    fn change<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&mut Saves) -> T + Send + 'static,
    ) -> Job<T> {
        let job = self.start(work);
        self.sync();
        job
    }

    /// Says whether anything differs from what the store had.
    fn take_in(&mut self, overview: Overview) -> bool {
        let Overview { profile, draft, latest_run, is_run_taken_over, stamps } = overview;
        let merged = profile.clone().with_changes(&self.synced, &self.profile);
        let is_same_run = self.latest_run.as_deref().map(naming::portable) == latest_run;
        let has_news = merged != self.profile || draft != self.draft || !is_same_run;
        self.profile = merged;
        self.synced = profile;
        self.draft = draft;
        if !is_same_run {
            self.latest_run = latest_run.map(Arc::new);
        }
        self.is_run_taken_over = is_run_taken_over;
        self.stamps = stamps;
        has_news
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
