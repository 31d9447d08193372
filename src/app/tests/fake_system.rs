//! A fake platform for the tests. It records what the game asks for, and gives the same answers in
//! every run: the date and the seed are fixed, and jobs run only at fixed points.

use crate::platform::disk::Disk;
use crate::platform::files::RealDisk;
use crate::platform::{
    Abilities, ClipboardEvent, Device, Display, Facts, Haptic, Heat, Insets, Platform, Preferences,
    Question, Scheduler, SystemEvent, Task,
};
use glam::vec2;
use jiff::civil::{Date, date};
use std::any::Any;
use std::cell::RefCell;
use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::mpsc::Receiver;
use std::sync::{Arc, Mutex};

pub const DISPLAY: Display = Display {
    size: vec2(1280.0, 720.0),
    density: 2.0,
    insets: Insets { left: 0.0, top: 0.0, right: 0.0, bottom: 0.0 },
    refresh_rate: None,
};
pub const TODAY: Date = date(2027, 3, 10);
const RANDOM_SEED: u32 = 2027;

/// A scheduler with no threads. Jobs stay queued until `run_jobs` is called, or until the game
/// blocks on a job.
#[derive(Default)]
pub struct ManualScheduler {
    queues: Mutex<Vec<Receiver<Task>>>,
}

impl ManualScheduler {
    pub fn run_jobs(&self) {
        for task in self.queues.lock().unwrap().iter().flat_map(Receiver::try_iter) {
            task();
        }
    }
}

impl Scheduler for ManualScheduler {
    fn serve(&self, _worker_name: &str, queue: Receiver<Task>) {
        self.queues.lock().unwrap().push(queue);
    }

    fn before_blocking(&self) {
        // A job that panicked has poisoned the lock. A second panic would abort all the tests.
        if !self.queues.is_poisoned() {
            self.run_jobs();
        }
    }
}

/// The real disk, except that `sync` does nothing. These tests never simulate a power cut, so
/// waiting for the drive would only make them slow.
struct UnsyncedDisk;

impl Disk for UnsyncedDisk {
    fn read(&self, path: &Path, most_bytes: u64) -> io::Result<Vec<u8>> {
        RealDisk.read(path, most_bytes)
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        RealDisk.create_folder(path)
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        RealDisk.write(path, bytes)
    }

    fn sync(&self, _path: &Path) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        RealDisk.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        RealDisk.remove(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Any>> {
        RealDisk.lock(path)
    }
}

pub struct FakeSystem {
    pub scheduler: Arc<ManualScheduler>,
    pub today: Date,
    pub device: Device,
    pub display: Display,
    pub log: Vec<String>,
    pub haptics: Vec<Haptic>,
    pub rumbles: Vec<Haptic>,
    pub screen_kept_on: bool,
    pub has_quit: bool,
    pub facts: Facts,
    pub preferences: Preferences,
    pub heat: Heat,
    pub clipboard: String,
    pub refuses_clipboard: bool,
    /// The name and the bytes of the last file that was given to the save dialog.
    pub saved_file: Option<(String, Vec<u8>)>,
    /// The last text that was given to the share sheet.
    pub shared_text: String,
    pub shared_picture: Vec<u8>,
    /// The last request to open the system's text box.
    pub question: Option<Question>,
    /// The bytes that the file picker returns.
    pub file_to_pick: Vec<u8>,
    /// The events that the game receives at the start of the next frame.
    pub events: Vec<SystemEvent>,
}

impl FakeSystem {
    pub fn new(device: Device) -> Self {
        Self {
            scheduler: Arc::default(),
            today: TODAY,
            device,
            display: DISPLAY,
            log: vec![],
            haptics: vec![],
            rumbles: vec![],
            screen_kept_on: false,
            has_quit: false,
            facts: Facts::default(),
            preferences: Preferences::default(),
            heat: Heat::Normal,
            clipboard: String::new(),
            refuses_clipboard: false,
            saved_file: None,
            shared_text: String::new(),
            shared_picture: Vec::new(),
            question: None,
            file_to_pick: vec![],
            events: vec![],
        }
    }
}

impl Platform for Rc<RefCell<FakeSystem>> {
    fn poll(&mut self, _events: &mut Vec<SystemEvent>) {}

    fn wait_for_frame(&mut self, _limit: Option<u32>) -> std::time::Duration {
        unreachable!("the tests pass in the time of each frame")
    }

    fn device(&self) -> Device {
        self.borrow().device
    }

    fn display(&self) -> Display {
        self.borrow().display
    }

    fn facts(&self) -> Facts {
        self.borrow().facts.clone()
    }

    fn preferences(&self) -> Preferences {
        self.borrow().preferences.clone()
    }

    fn heat(&self) -> Heat {
        self.borrow().heat
    }

    fn copy(&mut self, text: &str) -> bool {
        let mut system = self.borrow_mut();
        if system.refuses_clipboard {
            system.events.push(SystemEvent::Clipboard(ClipboardEvent::CopyRefused));
            return false;
        }
        system.clipboard = text.into();
        true
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) {
        self.borrow_mut().saved_file = Some((name.into(), bytes.into()));
        self.borrow_mut().events.push(SystemEvent::FileSaved(Ok(())));
    }

    fn abilities(&self) -> Abilities {
        if self.device() == Device::Desktop { Abilities::DESKTOP } else { Abilities::PHONE }
    }

    fn paste(&mut self) {
        let text = self.borrow().clipboard.clone();
        let event = match self.borrow().refuses_clipboard {
            true => SystemEvent::Clipboard(ClipboardEvent::PasteRefused),
            false => SystemEvent::Received(Ok(text.into())),
        };
        self.borrow_mut().events.push(event);
    }

    fn pick_file(&mut self) {
        let bytes = self.borrow().file_to_pick.clone();
        self.borrow_mut().events.push(SystemEvent::Received(Ok(bytes)));
    }

    fn share(&mut self, text: &str, picture: &[u8]) {
        self.borrow_mut().shared_picture = picture.into();
        self.borrow_mut().shared_text = text.into();
    }

    fn ask(&mut self, question: &Question) {
        self.borrow_mut().question = Some(question.clone());
    }

    fn site(&self) -> Option<String> {
        (self.device() != Device::Desktop).then(|| "https://example.org/tiltwing/".into())
    }

    fn data_dir(&self) -> Option<PathBuf> {
        None
    }

    fn haptic(&mut self, haptic: Haptic) {
        self.borrow_mut().haptics.push(haptic);
    }

    fn rumble(&mut self, haptic: Haptic) {
        self.borrow_mut().rumbles.push(haptic);
    }

    fn keep_screen_on(&mut self, on: bool) {
        self.borrow_mut().screen_kept_on = on;
    }

    fn scheduler(&self) -> Arc<dyn Scheduler> {
        self.borrow().scheduler.clone()
    }

    fn disk(&self) -> Box<dyn Disk> {
        Box::new(UnsyncedDisk)
    }

    fn today(&self) -> Date {
        self.borrow().today
    }

    fn random_seed(&self) -> u32 {
        RANDOM_SEED
    }

    fn log(&self, line: &str) {
        self.borrow_mut().log.push(line.to_owned());
    }

    fn quit(&mut self) {
        self.borrow_mut().has_quit = true;
    }
}
