//! Plays sound on Android's default output device, through AAudio.
//!
//! Before Android 11, AAudio can crash if it is asked for a timestamp inside its callback, or if a
//! stream is closed while a callback may still run. On Android 8.0, closing any stream can crash.

use super::device::{AudioDevice, AudioFormat, Render, StreamMonitor};
use crate::platform::host::{api_level, set_sounding};
use ndk::audio::{
    self, AudioCallbackResult, AudioError, AudioPerformanceMode, AudioStream, AudioStreamBuilder,
    AudioStreamState,
};
use std::mem::ManuallyDrop;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

const CHANNELS: u16 = 2;
/// A new stream's buffer size, in bursts (the blocks that AAudio plays at a time): one burst is
/// played while the other is filled.
const FIRST_BURSTS: i32 = 2;
/// How long to wait after stopping a stream, so that its last callback can finish.
const STOP_WAIT: Duration = Duration::from_millis(20);
const FIRST_API_THAT_CAN_CLOSE: u32 = 27;

pub struct DefaultDevice {
    monitor: Arc<StreamMonitor>,
    /// The current stream. On Android 8.0, which cannot close a stream, a stopped stream is kept
    /// here and started again later.
    stream: Option<Stream>,
}

struct Stream {
    /// The AAudio stream. Dropping it would close it, so it is dropped only where closing is safe.
    raw: ManuallyDrop<AudioStream>,
    shared: Arc<Shared>,
}

/// The state that is shared with a stream's callbacks.
#[derive(Default)]
struct Shared {
    /// The function that fills the buffer. Outside the callback, it is locked only while the stream
    /// is stopped.
    render: Mutex<Option<Render>>,
    is_lost: AtomicBool,
}

impl DefaultDevice {
    pub fn new(monitor: Arc<StreamMonitor>) -> Self {
        Self { monitor, stream: None }
    }
}

impl AudioDevice for DefaultDevice {
    fn open(&mut self, prepare: impl FnOnce(AudioFormat) -> Option<Render>) -> Option<AudioFormat> {
        let kept = self.stream.take().filter(|stream| !stream.is_lost());
        let stream = self.stream.insert(kept.or_else(|| Stream::open(&self.monitor).ok())?);
        let sample_rate = u32::try_from(stream.raw.sample_rate()).ok()?;
        let format = AudioFormat { sample_rate, channels: CHANNELS };
        stream.set_render(Some(prepare(format)?));
        self.monitor.set_buffer_frames(stream.raw.buffer_size_in_frames() as u32);
        set_sounding(true);
        let started = stream.raw.request_start();
        if started == Err(AudioError::Disconnected) {
            stream.shared.is_lost.store(true, Relaxed);
        }
        started.ok().and(Some(format))
    }

    fn close(&mut self) {
        let Some(stream) = self.stream.take() else { return };
        // The error is ignored, because stopping fails only if the stream is not playing.
        let _ = stream.raw.request_stop();
        std::thread::sleep(STOP_WAIT);
        stream.set_render(None);
        set_sounding(false);
        if api_level() >= FIRST_API_THAT_CAN_CLOSE {
            drop(ManuallyDrop::into_inner(stream.raw));
        } else {
            self.stream = Some(stream);
        }
    }
}

impl Stream {
    /// Opens a stream at the device's native sample rate. Android offers low latency only at that
    /// rate.
    fn open(monitor: &Arc<StreamMonitor>) -> Result<Self, AudioError> {
        let shared = Arc::<Shared>::default();
        let raw = AudioStreamBuilder::new()?
            .format(audio::AudioFormat::PCM_Float)
            .channel_count(CHANNELS.into())
            .performance_mode(AudioPerformanceMode::LowLatency)
            .data_callback(on_data(shared.clone(), monitor.clone()))
            .error_callback(on_error(shared.clone(), monitor.clone()))
            .open_stream()?;
        if raw.performance_mode() == AudioPerformanceMode::LowLatency {
            resize(&raw, FIRST_BURSTS * raw.frames_per_burst());
        }
        Ok(Self { raw: ManuallyDrop::new(raw), shared })
    }

    fn is_lost(&self) -> bool {
        self.shared.is_lost.load(Relaxed) || self.raw.state() == AudioStreamState::Disconnected
    }

    fn set_render(&self, render: Option<Render>) {
        *self.shared.render.lock().unwrap_or_else(PoisonError::into_inner) = render;
    }
}

fn on_data(shared: Arc<Shared>, monitor: Arc<StreamMonitor>) -> audio::AudioStreamDataCallback {
    let mut underruns = 0;
    Box::new(move |stream, samples, frames| {
        let new_underruns = stream.x_run_count() - underruns;
        if new_underruns > 0 {
            underruns += new_underruns;
            resize(stream, stream.buffer_size_in_frames() + stream.frames_per_burst());
            monitor.add_underruns(new_underruns as u32);
            monitor.set_buffer_frames(stream.buffer_size_in_frames() as u32);
        }
        let length = frames.max(0) as usize * usize::from(CHANNELS);
        // SAFETY: AAudio's buffer holds this many frames, in the format that the stream was opened
        // with.
        let samples = unsafe { std::slice::from_raw_parts_mut(samples.cast::<f32>(), length) };
        match shared.render.try_lock().as_deref_mut() {
            Ok(Some(render)) => render(samples),
            _ => samples.fill(0.0),
        }
        AudioCallbackResult::Continue
    })
}

fn on_error(shared: Arc<Shared>, monitor: Arc<StreamMonitor>) -> audio::AudioStreamErrorCallback {
    Box::new(move |_, _| {
        shared.is_lost.store(true, Relaxed);
        monitor.report_lost();
    })
}

fn resize(stream: &AudioStream, frames: i32) {
    // AAudio clamps the size to the buffer's capacity and returns the new size. The result is
    // ignored, because the `ndk` crate mistakes that number for an error.
    let _ = stream.set_buffer_size_in_frames(frames);
}
