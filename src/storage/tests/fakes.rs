//! A disk and a scheduler that make the storage tests independent of clocks and threads.

use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use crate::platform::{Scheduler, Task};
use std::any::Any;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

/// The modification time that `TestDisk` gives to the next file, in seconds since 1970. The store
/// orders its files by this time, so a counter replaces the real clock.
static NEXT_MODIFIED_SECONDS: AtomicU64 = AtomicU64::new(1_000_000_000);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiskStep {
    Read,
    CreateFolder,
    /// The middle of a write, when the file has the first half of its bytes.
    Write,
    Sync,
    Rename,
    Remove,
    Lock,
}

/// The real disk, with a callback before each step. If the callback fails, the step fails.
pub struct TestDisk(Box<dyn Fn(DiskStep) -> io::Result<()> + Send>);

impl TestDisk {
    pub fn new(before_step: impl Fn(DiskStep) -> io::Result<()> + Send + 'static) -> Self {
        Self(Box::new(before_step))
    }

    pub fn reliable() -> Self {
        Self::new(|_| Ok(()))
    }

    /// Returns a disk on which the steps with the numbers in `failing` fail with `error`. Also
    /// returns the counter that numbers the steps, which a test may read or set.
    pub fn failing(failing: Range<usize>, error: ErrorKind) -> (Self, Arc<AtomicUsize>) {
        let steps_taken = Arc::new(AtomicUsize::new(0));
        let counter = steps_taken.clone();
        let disk = Self::new(move |step| {
            // A disk that is full or read-only can still be read.
            if step == DiskStep::Read && error != ErrorKind::Other {
                return Ok(());
            }
            if failing.contains(&counter.fetch_add(1, SeqCst)) { Err(error.into()) } else { Ok(()) }
        });
        (disk, steps_taken)
    }

    fn before(&self, step: DiskStep) -> io::Result<()> {
        (self.0)(step)
    }
}

impl Disk for TestDisk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        self.before(DiskStep::Read)?;
        RealDisk.read(path, max_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.before(DiskStep::CreateFolder)?;
        RealDisk.create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        RealDisk.write(path, &bytes[..bytes.len() / 2])?;
        self.before(DiskStep::Write)?;
        RealDisk.write(path, bytes)?;
        // Make each write two seconds newer than the last, because some file systems round
        // modification times to two seconds.
        let modified = Duration::from_secs(NEXT_MODIFIED_SECONDS.fetch_add(2, SeqCst));
        File::options().write(true).open(path)?.set_modified(SystemTime::UNIX_EPOCH + modified)
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.before(DiskStep::Sync)?;
        RealDisk.sync(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.before(DiskStep::Rename)?;
        RealDisk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.before(DiskStep::Remove)?;
        RealDisk.remove(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        self.before(DiskStep::Lock)?;
        RealDisk.lock(path)
    }
}

/// A scheduler for one store, with no thread. A job runs only when the test calls `run_jobs`, or
/// when the test blocks on a job of that store.
#[derive(Default)]
pub struct JobQueue(Mutex<Option<Receiver<Task>>>);

impl JobQueue {
    /// Runs the oldest `count` queued jobs, or all of the jobs if there are fewer.
    pub fn run_jobs(&self, count: usize) {
        let next_task = || self.0.lock().unwrap().as_ref()?.try_recv().ok();
        for task in std::iter::from_fn(next_task).take(count) {
            task();
        }
    }
}

impl Scheduler for JobQueue {
    fn serve(&self, _worker_name: &str, queue: Receiver<Task>) {
        *self.0.lock().unwrap() = Some(queue);
    }

    fn before_blocking(&self) {
        self.run_jobs(usize::MAX);
    }
}
