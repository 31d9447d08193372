//! A real disk on which chosen steps fail.

use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use std::any::Any;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};

/// The steps with the numbers in `failing` fail. A write that fails gets halfway.
pub struct FailingDisk {
    pub steps_taken: Arc<AtomicUsize>,
    pub failing: Range<usize>,
    pub error: ErrorKind,
    /// No write goes ahead while a test holds this.
    pub gate: Arc<Mutex<()>>,
}

impl FailingDisk {
    fn step(&self) -> io::Result<()> {
        let step = self.steps_taken.fetch_add(1, SeqCst);
        if self.failing.contains(&step) { Err(self.error.into()) } else { Ok(()) }
    }
}

impl Disk for FailingDisk {
    fn read(&self, path: &Path, max_bytes: u64) -> io::Result<Vec<u8>> {
        // A disk that is full or read-only can still be read.
        if self.error == ErrorKind::Other {
            self.step()?;
        }
        RealDisk.read(path, max_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.create_folder(path))
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        drop(self.gate.lock());
        RealDisk.write(path, &bytes[..bytes.len() / 2])?;
        self.step().and_then(|()| RealDisk.write(path, bytes))
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.sync(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.step().and_then(|()| RealDisk.remove(path))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        self.step().and_then(|()| RealDisk.lock(path))
    }
}
