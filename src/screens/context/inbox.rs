//! Checks and stores the levels and backups that the player has pasted, opened or been sent.

use crate::level::{self, LevelError, Source};
use crate::platform::{Job, Scheduler, Worker};
use crate::storage::{Archive, Received, ReceivedLevel, Store};
use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

pub struct Inbox {
    scheduler: Arc<dyn Scheduler>,
    /// The worker is created on first use, because most players never receive anything.
    worker: Option<Worker<()>>,
    /// The jobs that parse and check received data, oldest first. An error is the reason for
    /// rejecting the data.
    checks: VecDeque<Job<Result<Received, String>>>,
    /// A level that has passed its check, and the job that is saving it in My levels.
    saving: Option<(ReceivedLevel, Job<Result<Source, LevelError>>)>,
}

/// A result of the inbox's work that the player must be shown.
pub enum Delivery {
    /// A valid level. The player can fly the level even if saving it failed.
    Level { received: Box<ReceivedLevel>, save_error: Option<LevelError> },
    /// The reason why the received data is not valid.
    Rejected(String),
}

impl Inbox {
    pub fn new(scheduler: Arc<dyn Scheduler>) -> Self {
        Self { scheduler, worker: None, checks: VecDeque::new(), saving: None }
    }

    /// Runs slow work on the inbox's worker, where it delays neither saves nor level loading.
    pub fn start<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Job<T> {
        self.worker().start(|()| work())
    }

    fn worker(&mut self) -> &Worker<()> {
        self.worker.get_or_insert_with(|| Worker::new(self.scheduler.clone(), "inbox", ()))
    }

    pub fn is_empty(&self) -> bool {
        self.checks.is_empty() && self.saving.is_none()
    }

    /// Starts checking bytes that may be a level, a share code or a backup.
    pub fn add_bytes(&mut self, bytes: Vec<u8>) {
        self.check(async move {
            Received::read_in_slices(&bytes).await.map_err(|error| error.to_string())
        });
    }

    /// Starts reading and checking a backup file.
    pub fn add_backup(&mut self, file: PathBuf) {
        self.check(async move {
            match Archive::read(&file) {
                Ok(archive) => Ok(Received::Progress(Box::new(archive))),
                Err(error) => Err(error.to_string()),
            }
        });
    }

    /// Handles the oldest item, if its job has finished. A backup is imported. A level is saved in
    /// My levels, unless it is built in, and is then delivered.
    pub(super) fn poll(&mut self, store: &mut Store) -> Option<Delivery> {
        if self.saving.is_some() {
            let (mut received, job) = self.saving.take_if(|(_, job)| job.is_finished())?;
            let mut save_error = None;
            match job.wait()? {
                Ok(saved) => received.level = saved,
                Err(error) => save_error = Some(error),
            }
            return Some(Delivery::Level { received: Box::new(received), save_error });
        }
        if !self.checks.front_mut()?.is_finished() {
            return None;
        }
        match self.checks.pop_front()?.wait()? {
            Ok(Received::Level(received)) if level::is_built_in(&received.level) => {
                return Some(Delivery::Level { received: Box::new(received), save_error: None });
            }
            Ok(Received::Level(received)) => {
                let job = store.add_level(received.level.clone());
                self.saving = Some((received, job));
            }
            Ok(Received::Progress(archive)) => store.import(*archive),
            Err(reason) => return Some(Delivery::Rejected(reason)),
        }
        None
    }

    fn check(&mut self, read: impl Future<Output = Result<Received, String>> + Send + 'static) {
        let job = self.worker().start_in_slices(Box::pin(read));
        self.checks.push_back(job);
    }
}
