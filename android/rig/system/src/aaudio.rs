//! AAudio: output streams of floats that pull sound in real time and keep only its peak.

use crate::{Unused, fault};
use std::ffi::c_char;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32};
use std::thread::{self, JoinHandle};
use std::time::Duration;

const OK: i32 = 0;
const ERROR_DISCONNECTED: i32 = -899;
const ERROR_INVALID_STATE: i32 = -895;
const ERROR_UNAVAILABLE: i32 = -889;
const FORMAT_FLOAT: i32 = 2;
const STATE_STARTED: i32 = 4;
const STATE_PAUSED: i32 = 6;
const BURST_FRAMES: i32 = 480;

static PLUGGED: AtomicBool = AtomicBool::new(true);
static OPEN: AtomicI32 = AtomicI32::new(0);
static RUNNING: AtomicI32 = AtomicI32::new(0);
/// The bits of a positive float, which sort as the float does.
static PEAK: AtomicU32 = AtomicU32::new(0);

type OnData = extern "C" fn(&Stream, usize, *mut f32, i32) -> i32;
type OnError = extern "C" fn(&Stream, usize, i32);

#[derive(Clone, Default)]
struct Builder {
    channels: i32,
    format: i32,
    sample_rate: i32,
    performance_mode: i32,
    on_data: Option<(OnData, usize)>,
    on_error: Option<(OnError, usize)>,
}

struct Stream {
    settings: Builder,
    started: AtomicBool,
    thread: std::sync::Mutex<Option<JoinHandle<()>>>,
}

impl Stream {
    fn pull(&self) {
        let Builder { channels, sample_rate, on_data, on_error, .. } = self.settings;
        let (on_data, user) = on_data.unwrap_or_else(|| fault("a stream has no data callback"));
        let mut samples = vec![0.0; (BURST_FRAMES * channels) as usize];
        while self.started.load(SeqCst) && PLUGGED.load(SeqCst) {
            on_data(self, user, samples.as_mut_ptr(), BURST_FRAMES);
            if !samples.iter().all(|sample| sample.abs() <= 1.0) {
                fault("a sample clips or is not a number");
            }
            let peak = samples.iter().map(|sample| sample.abs().to_bits()).max();
            PEAK.fetch_max(peak.unwrap_or_default(), SeqCst);
            thread::sleep(Duration::from_secs(BURST_FRAMES as u64) / sample_rate as u32);
        }
        if let (true, Some((on_error, user))) = (self.started.load(SeqCst), on_error) {
            on_error(self, user, ERROR_DISCONNECTED);
        }
    }

    fn stop(&self) -> i32 {
        self.started.store(false, SeqCst);
        if let Some(puller) = self.thread.lock().unwrap().take() {
            if puller.thread().id() == thread::current().id() {
                fault("a stream was stopped from its own callback");
            }
            puller.join().unwrap();
            RUNNING.fetch_sub(1, SeqCst);
        }
        OK
    }

    fn state(&self) -> i32 {
        if self.started.load(SeqCst) { STATE_STARTED } else { STATE_PAUSED }
    }
}

/// Exports each function under its own name, for C to call.
macro_rules! export {
    ($(fn $name:ident($($argument:tt: $type:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {
        $(#[unsafe(no_mangle)] extern "C" fn $name($($argument: $type),*) $(-> $result)? $body)*
    };
}

export! {
    fn AAudio_createStreamBuilder(result: &mut *mut Builder) -> i32 {
        *result = Box::into_raw(Box::default());
        OK
    }
    fn AAudio_convertResultToText(_: i32) -> *const c_char { c"a fake AAudio error".as_ptr() }

    fn AAudioStreamBuilder_delete(_: Box<Builder>) -> i32 { OK }
    fn AAudioStreamBuilder_setBufferCapacityInFrames(_: &Builder, _: i32) {}
    fn AAudioStreamBuilder_setDeviceId(_: &Builder, _: i32) {}
    fn AAudioStreamBuilder_setDirection(_: &Builder, _: i32) {}
    fn AAudioStreamBuilder_setFramesPerDataCallback(_: &Builder, _: i32) {}
    fn AAudioStreamBuilder_setChannelCount(it: &mut Builder, count: i32) { it.channels = count }
    fn AAudioStreamBuilder_setFormat(it: &mut Builder, format: i32) { it.format = format }
    fn AAudioStreamBuilder_setSampleRate(it: &mut Builder, rate: i32) { it.sample_rate = rate }
    fn AAudioStreamBuilder_setPerformanceMode(it: &mut Builder, mode: i32) {
        it.performance_mode = mode;
    }
    fn AAudioStreamBuilder_setDataCallback(it: &mut Builder, call: Option<OnData>, user: usize) {
        it.on_data = call.zip(Some(user));
    }
    fn AAudioStreamBuilder_setErrorCallback(it: &mut Builder, call: Option<OnError>, user: usize) {
        it.on_error = call.zip(Some(user));
    }
    fn AAudioStreamBuilder_openStream(it: &Builder, result: &mut *mut Stream) -> i32 {
        if !PLUGGED.load(SeqCst) {
            return ERROR_UNAVAILABLE;
        }
        if it.format != FORMAT_FLOAT || it.channels < 1 || it.sample_rate < 1 {
            fault("the fake plays only floats, at a stated rate and channel count");
        }
        let (started, thread) = Default::default();
        *result = Box::into_raw(Box::new(Stream { settings: it.clone(), started, thread }));
        OPEN.fetch_add(1, SeqCst);
        OK
    }

    fn AAudioStream_requestStart(it: &'static Stream) -> i32 {
        if !it.started.swap(true, SeqCst) {
            RUNNING.fetch_add(1, SeqCst);
            *it.thread.lock().unwrap() = Some(thread::spawn(|| it.pull()));
        }
        OK
    }
    fn AAudioStream_requestPause(it: &Stream) -> i32 { it.stop() }
    fn AAudioStream_requestStop(it: &Stream) -> i32 { it.stop() }
    fn AAudioStream_close(it: *mut Stream) -> i32 {
        // SAFETY: `openStream` made the box, and nothing uses it once its thread has ended.
        unsafe {
            (*it).stop();
            drop(Box::from_raw(it));
        }
        OPEN.fetch_sub(1, SeqCst);
        OK
    }
    fn AAudioStream_waitForStateChange(it: &Stream, _: i32, next: &mut i32, _: i64) -> i32 {
        *next = it.state();
        OK
    }
    fn AAudioStream_getState(it: &Stream) -> i32 { it.state() }
    fn AAudioStream_getPerformanceMode(it: &Stream) -> i32 { it.settings.performance_mode }
    fn AAudioStream_getSampleRate(it: &Stream) -> i32 { it.settings.sample_rate }
    fn AAudioStream_getFramesPerBurst(_: &Stream) -> i32 { BURST_FRAMES }
    fn AAudioStream_getFramesPerDataCallback(_: &Stream) -> i32 { BURST_FRAMES }
    fn AAudioStream_getBufferSizeInFrames(_: &Stream) -> i32 { BURST_FRAMES }
    fn AAudioStream_getBufferCapacityInFrames(_: &Stream) -> i32 { BURST_FRAMES }
    fn AAudioStream_setBufferSizeInFrames(_: &Stream, _: i32) -> i32 { BURST_FRAMES }
    fn AAudioStream_getFramesWritten(_: &Stream) -> i64 { 0 }
    fn AAudioStream_getXRunCount(_: &Stream) -> i32 { 0 }
    fn AAudioStream_getTimestamp(_: &Stream, _: i32, _: Unused, _: Unused) -> i32 {
        ERROR_INVALID_STATE
    }

    fn Java_rig_Native_plugAudio(_: Unused, _: Unused, present: bool) {
        PLUGGED.store(present, SeqCst);
    }
    fn Java_rig_Native_openAudioStreams(_: Unused, _: Unused) -> i32 { OPEN.load(SeqCst) }
    fn Java_rig_Native_runningAudioStreams(_: Unused, _: Unused) -> i32 { RUNNING.load(SeqCst) }
    fn Java_rig_Native_takeAudioPeak(_: Unused, _: Unused) -> f32 {
        f32::from_bits(PEAK.swap(0, SeqCst))
    }
}
