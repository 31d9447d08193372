//! Builds stages in the background, so that the screen never freezes.

use crate::level::{LevelError, Source};
use crate::platform::{Job, Scheduler, ThreadScheduler, Worker};
use crate::sim::Stage;
use crate::slices::Work;
use std::sync::Arc;

pub type Built = Result<Arc<Stage>, LevelError>;
type Build = fn(Arc<Source>) -> Work<Built>;

/// Builds one level at a time, and caches the last result. The cache avoids a wait when the player
/// flies the mission that is shown behind the title screen, or returns from that mission to the
/// title.
pub struct Loader {
    build: Build,
    worker: Worker<()>,
    job: Option<(Arc<Source>, Job<Built>)>,
    last: Option<(Arc<Source>, Built)>,
}

impl Default for Loader {
    fn default() -> Self {
        Self::new(Arc::new(ThreadScheduler), |source| {
            Box::pin(async move { source.build_in_slices().await.map(Arc::new) })
        })
    }
}

impl Loader {
    pub fn new(scheduler: Arc<dyn Scheduler>, build: Build) -> Self {
        Self { build, worker: Worker::new(scheduler, "loader", ()), job: None, last: None }
    }

    /// Returns the level's stage if it is ready. Otherwise starts or continues building and returns
    /// `None`, and the caller must poll again.
    pub fn poll(&mut self, source: &Arc<Source>) -> Option<Built> {
        if self.job.as_mut().is_some_and(|(_, job)| job.is_finished()) {
            self.finish_job();
        }
        if let Some((_, built)) = self.last.as_ref().filter(|(last, _)| last == source) {
            return Some(built.clone());
        }
        if self.job.is_none() {
            self.last = None;
            let job = self.worker.start_in_slices((self.build)(source.clone()));
            self.job = Some((source.clone(), job));
        }
        None
    }

    pub fn wait_for(&mut self, source: &Arc<Source>) -> Built {
        loop {
            match self.poll(source) {
                Some(built) => return built,
                None => self.finish_job(),
            }
        }
    }

    /// Blocks until the level that is being built is ready. Does nothing if no level is being
    /// built.
    pub fn finish_job(&mut self) {
        if let Some((source, job)) = self.job.take() {
            let failed = || Err(LevelError::in_file(&source.name, "it could not be built"));
            let built = job.wait().unwrap_or_else(failed);
            self.last = Some((source, built));
        }
    }
}
