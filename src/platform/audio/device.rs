//! The interface that each system's audio library must implement, and the reports that it sends
//! back.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AudioFormat {
    pub sample_rate: u32,
    pub channels: u16,
}

/// A function that fills a buffer with whole frames of interleaved samples. It runs on the system's
/// audio thread.
pub type Render = Box<dyn FnMut(&mut [f32]) + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreamFacts {
    pub sample_rate: u32,
    pub buffer_frames: u32,
    /// How many times the device's buffer has run empty since the game started.
    pub underruns: u32,
}

pub trait AudioDevice {
    /// Starts a stream. `prepare` gets the stream's format and returns the function that fills its
    /// buffer.
    fn open(&mut self, prepare: impl FnOnce(AudioFormat) -> Option<Render>) -> Option<AudioFormat>;

    /// Stops the stream, if there is one, and drops its `Render`.
    fn close(&mut self);
}

/// Receives status reports about the audio stream, from any thread.
pub struct StreamMonitor {
    on_lost: Box<dyn Fn() + Send + Sync>,
    /// The stream's sample rate in Hz, or zero while no stream is playing.
    sample_rate: AtomicU32,
    buffer_frames: AtomicU32,
    underruns: AtomicU32,
}

impl StreamMonitor {
    pub fn new(on_lost: impl Fn() + Send + Sync + 'static) -> Self {
        let [sample_rate, buffer_frames, underruns] = Default::default();
        Self { on_lost: Box::new(on_lost), sample_rate, buffer_frames, underruns }
    }

    /// Reports that the stream has failed, so that a new stream is opened.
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
