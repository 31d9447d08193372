//! Work that is done off the frame's thread.

use std::sync::mpsc::channel;
use std::thread::{self, JoinHandle};

pub struct Job<T>(Progress<T>);

enum Progress<T> {
    Running(JoinHandle<Option<T>>),
    Done(T),
}

impl<T: Send + 'static> Job<T> {
    /// If the system refuses a thread, the work is done before this returns.
    pub fn start<F: FnOnce() -> T + Send + 'static>(name: &str, work: F) -> Self {
        let (sender, receiver) = channel::<F>();
        let run = move || receiver.recv().ok().map(|work| work());
        let Ok(thread) = thread::Builder::new().name(name.into()).spawn(run) else {
            return Self(Progress::Done(work()));
        };
        // The thread holds the other end until it has this.
        let _ = sender.send(work);
        Self(Progress::Running(thread))
    }

    pub fn is_finished(&self) -> bool {
        match &self.0 {
            Progress::Running(thread) => thread.is_finished(),
            Progress::Done(_) => true,
        }
    }

    /// None if the work panicked.
    pub fn wait(self) -> Option<T> {
        match self.0 {
            Progress::Running(thread) => thread.join().ok().flatten(),
            Progress::Done(result) => Some(result),
        }
    }
}
