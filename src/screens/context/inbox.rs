//! What the player has pasted, opened or been sent, on its way to its screen.

use crate::level::{self, LevelError, Source};
use crate::platform::{Job, Worker};
use crate::screens::{Context, Destination};
use crate::storage::{Archive, Received, ReceivedLevel};
use crate::text::tr;
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Default)]
pub struct Inbox {
    /// Most games receive nothing, and need no thread.
    worker: Option<Worker<()>>,
    /// Each gives what was received, or the reason that it is refused.
    jobs: VecDeque<Job<Result<Received, String>>>,
    /// A level that has been checked, while it is being saved in My levels.
    saving: Option<(ReceivedLevel, Job<Result<Source, LevelError>>)>,
}

impl Inbox {
    /// Starts work on a level that may take seconds.
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        self.worker.get_or_insert_with(|| Worker::new("inbox", ())).start(|()| work())
    }

    #[cfg(test)]
    pub fn wait(&self) {
        self.worker.iter().for_each(Worker::wait_until_idle);
    }

    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty() && self.saving.is_none()
    }
}

impl Context {
    pub fn receive(&mut self, received: Result<Vec<u8>, String>) {
        match received {
            Ok(bytes) => self.check(move || Received::read(&bytes).map_err(|it| it.to_string())),
            Err(cause) => self.reject(tr!("receive-failed", cause = cause)),
        }
    }

    pub fn receive_backup(&mut self, file: PathBuf) {
        self.check(move || match Archive::read(&file) {
            Ok(archive) => Ok(Received::Progress(Box::new(archive))),
            Err(error) => Err(error.to_string()),
        });
    }

    /// Keeps the oldest thing that has been checked, and gives the screen that shows it.
    pub fn next_received(&mut self) -> Option<Destination> {
        if self.inbox.is_empty() {
            return None;
        }
        self.request_redraw();
        if self.inbox.saving.is_some() {
            let (mut received, job) = self.inbox.saving.take_if(|(_, job)| job.is_finished())?;
            match job.wait()? {
                Ok(saved) => received.level = saved,
                // The level can still be flown.
                Err(error) => self.report_fault(tr!("level-not-saved", cause = error.cause)),
            }
            return Some(self.show(received));
        }
        self.inbox.jobs.front_mut()?.is_finished().then_some(())?;
        match self.inbox.jobs.pop_front()?.wait()? {
            Ok(Received::Level(received)) if level::is_built_in(&received.level) => {
                return Some(self.show(received));
            }
            Ok(Received::Level(received)) => {
                let job = self.store.add_level(received.level.clone());
                self.inbox.saving = Some((received, job));
            }
            Ok(Received::Progress(archive)) => self.store.import(*archive),
            Err(reason) => self.reject(reason),
        }
        None
    }

    fn check(&mut self, read: impl FnOnce() -> Result<Received, String> + Send + 'static) {
        let job = self.inbox.start(read);
        self.inbox.jobs.push_back(job);
    }

    fn show(&mut self, received: ReceivedLevel) -> Destination {
        let ReceivedLevel { level, ghost, lost_ghost, checksum } = received;
        let level = Arc::new(level);
        if let Some(ghost) = ghost {
            self.platform
                .log(&format!("ghost {} ticks, score {}", ghost.flight.ticks, ghost.flight.score));
            self.store.receive_friend(level.clone(), ghost);
        }
        if let Some(checksum) = checksum {
            self.platform.log(&format!("verified {checksum}"));
        }
        if lost_ghost {
            self.notices.mention(tr!("receive-no-ghost"));
        }
        Destination::LevelCard { level, is_new: false }
    }

    fn reject(&mut self, reason: String) {
        self.platform.log(&format!("notice {reason}"));
        self.refuse(reason);
    }
}
