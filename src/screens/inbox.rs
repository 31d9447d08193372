//! What the player has pasted, opened or been sent, on its way to its screen.

use super::wording::briefly;
use super::{Context, Destination};
use crate::level;
use crate::platform::{Job, Worker};
use crate::storage::{ReceiveError, Received, ReceivedLevel};
use crate::text::tr;
use std::collections::VecDeque;
use std::sync::Arc;

#[derive(Default)]
pub struct Inbox {
    /// Most games receive nothing, and need no thread.
    worker: Option<Worker<()>>,
    jobs: VecDeque<Job<Result<Received, ReceiveError>>>,
}

impl Inbox {
    #[cfg(test)]
    pub fn wait(&self) {
        self.worker.iter().for_each(Worker::wait_until_idle);
    }

    #[cfg(test)]
    pub fn is_empty(&self) -> bool {
        self.jobs.is_empty()
    }
}

impl Context {
    pub fn receive(&mut self, received: Result<Vec<u8>, String>) {
        match received {
            Ok(bytes) => {
                let worker = self.inbox.worker.get_or_insert_with(|| Worker::new("inbox", ()));
                self.inbox.jobs.push_back(worker.start(move |()| Received::read(&bytes)));
            }
            Err(cause) => self.reject(tr!("receive-failed", cause = cause)),
        }
    }

    /// Keeps the oldest thing that has been checked, and gives the screen that shows it.
    pub fn next_received(&mut self) -> Option<Destination> {
        let is_finished = self.inbox.jobs.front_mut()?.is_finished();
        self.request_redraw();
        match is_finished.then(|| self.inbox.jobs.pop_front())??.wait()? {
            Ok(Received::Level(level)) => return self.keep(level),
            Ok(Received::Progress(archive)) => self.store.import_received(*archive),
            Err(error) => self.reject(error),
        }
        None
    }

    fn keep(&mut self, received: ReceivedLevel) -> Option<Destination> {
        let ReceivedLevel { mut level, ghost, lost_ghost, checksum } = received;
        if let Some(folder) = self.level_folder.as_ref().filter(|_| !level::is_built_in(&level)) {
            match folder.add(&level) {
                Ok(saved) => level = saved,
                // It can still be flown.
                Err(error) => {
                    self.notices.insist(tr!("level-not-saved", cause = briefly(error).cause))
                }
            }
        }
        let level = Arc::new(level);
        if let Some(ghost) = ghost {
            self.platform
                .log(&format!("ghost {} ticks, score {}", ghost.flight.ticks, ghost.flight.score));
            self.store.set_friend(level.clone(), Some(ghost));
        }
        checksum.iter().for_each(|checksum| self.platform.log(&format!("verified {checksum}")));
        if lost_ghost {
            self.notices.mention(tr!("receive-no-ghost"));
        }
        Some(Destination::LevelCard { level, is_new: false })
    }

    fn reject(&mut self, reason: impl ToString) {
        self.platform.log(&format!("notice {}", reason.to_string()));
        self.refuse(reason);
    }
}
