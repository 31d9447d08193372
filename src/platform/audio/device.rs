//! What each system's audio library must provide, and how it reports back.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioFormat {
    pub sample_rate: u32,
    pub channels: u16,
}

/// Fills whole frames of interleaved samples. It runs on the system's audio thread.
pub type Render = Box<dyn FnMut(&mut [f32]) + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamFacts {
    pub sample_rate: u32,
    pub buffer_frames: u32,
    /// How often the device has run out of sound, since the game started.
    pub underruns: u32,
}

pub trait AudioDevice {
    /// Starts a stream, which plays what `prepare` gives for its format.
    fn open(&mut self, prepare: impl FnOnce(AudioFormat) -> Option<Render>) -> Option<AudioFormat>;

    /// Stops the stream, if there is one, and drops its `Render`.
    fn close(&mut self);
}

/// Takes a device's reports, from any thread.
pub struct StreamMonitor {
    on_lost: Box<dyn Fn() + Send + Sync>,
    /// Zero while no stream plays.
    sample_rate: AtomicU32,
    buffer_frames: AtomicU32,
    underruns: AtomicU32,
}

impl StreamMonitor {
    pub fn new(on_lost: impl Fn() + Send + Sync + 'static) -> Self {
        let [sample_rate, buffer_frames, underruns] = Default::default();
        Self { on_lost: Box::new(on_lost), sample_rate, buffer_frames, underruns }
    }

    /// The stream has died, and another must be opened.
    pub fn report_lost(&self) {
        (self.on_lost)();
    }

    pub fn set_format(&self, format: Option<AudioFormat>) {
        self.sample_rate.store(format.map_or(0, |format| format.sample_rate), Relaxed);
    }

    pub fn set_buffer_frames(&self, frames: u32) {
        self.buffer_frames.store(frames, Relaxed);
    }

    pub fn add_underruns(&self, count: u32) {
        self.underruns.fetch_add(count, Relaxed);
    }

    pub fn facts(&self) -> Option<StreamFacts> {
        let [sample_rate, buffer_frames, underruns] =
            [&self.sample_rate, &self.buffer_frames, &self.underruns].map(|it| it.load(Relaxed));
        (sample_rate > 0).then_some(StreamFacts { sample_rate, buffer_frames, underruns })
    }
}
