//! A fake of AAudio. Its output streams request float samples in real time and record only their
//! peak level. Any call that could crash some version of Android fails the scenario.

use crate::{Unused, api_level, clock, fault};
use std::cell::Cell;
use std::sync::Mutex;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicI64, AtomicU32};
use std::thread::{self, JoinHandle};

const OK: i32 = 0;
const ERROR_DISCONNECTED: i32 = -899;
const ERROR_INVALID_STATE: i32 = -895;
const ERROR_UNAVAILABLE: i32 = -889;
const FORMAT_FLOAT: i32 = 2;
const STATE_STARTED: i32 = 4;
const STATE_STOPPED: i32 = 10;
const STATE_DISCONNECTED: i32 = 13;
const DEVICE_SAMPLE_RATE: i32 = 48_000;
const BURST_FRAMES: i32 = 480;
const CAPACITY_FRAMES: i32 = 16 * BURST_FRAMES;
/// How long a real stream's callback may still run after the stream is stopped, in nanoseconds.
const STOPPING_NANOS: i64 = 10_000_000;

static PLUGGED: AtomicBool = AtomicBool::new(true);
/// The current device's id, which rises each time a device is unplugged. A stream plays only on the
/// device that it was opened for.
static DEVICE: AtomicI32 = AtomicI32::new(0);
static OPEN: AtomicI32 = AtomicI32::new(0);
static RUNNING: AtomicI32 = AtomicI32::new(0);
/// The buffer size that the fake device needs, in bursts (the blocks that AAudio plays at a time).
/// A smaller buffer has an underrun at every burst.
static NEEDED_BURSTS: AtomicI32 = AtomicI32::new(1);
static BUFFER_BURSTS: AtomicI32 = AtomicI32::new(0);
static BURSTS: AtomicI64 = AtomicI64::new(0);
/// The loudest sample, stored as the bits of a positive float. Such bits sort in the same order as
/// the floats.
static PEAK: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static IS_CALLBACK_THREAD: Cell<bool> = const { Cell::new(false) };
}

type OnData = extern "C" fn(&Stream, usize, *mut f32, i32) -> i32;
type OnError = extern "C" fn(&Stream, usize, i32);

#[derive(Clone, Default)]
struct Builder {
    channels: i32,
    format: i32,
    performance_mode: i32,
    on_data: Option<(OnData, usize)>,
    on_error: Option<(OnError, usize)>,
}

#[derive(Default)]
struct Stream {
    settings: Builder,
    device: i32,
    buffer_frames: AtomicI32,
    underruns: AtomicI32,
    started: AtomicBool,
    stopped_at: AtomicI64,
    thread: Mutex<Option<JoinHandle<()>>>,
}

impl Stream {
    fn is_connected(&self) -> bool {
        self.device == DEVICE.load(SeqCst)
    }

    fn pull(&self) {
        IS_CALLBACK_THREAD.set(true);
        let Builder { channels, on_data, on_error, .. } = self.settings;
        let (on_data, user) = on_data.unwrap_or_else(|| fault("a stream has no data callback"));
        let mut samples = vec![0.0; (BURST_FRAMES * channels) as usize];
        while self.started.load(SeqCst) && self.is_connected() {
            samples.fill(f32::NAN);
            on_data(self, user, samples.as_mut_ptr(), BURST_FRAMES);
            if !samples.iter().all(|sample| sample.abs() <= 1.0) {
                fault("a sample clips, is not a number or was not written");
            }
            let peak = samples.iter().map(|sample| sample.abs().to_bits()).max();
            PEAK.fetch_max(peak.unwrap_or_default(), SeqCst);
            let bursts = self.buffer_frames.load(SeqCst) / BURST_FRAMES;
            if bursts < NEEDED_BURSTS.load(SeqCst) {
                self.underruns.fetch_add(1, SeqCst);
            }
            BUFFER_BURSTS.store(bursts, SeqCst);
            BURSTS.fetch_add(1, SeqCst);
            clock::sleep(clock::NANOS_IN_A_SECOND / i64::from(DEVICE_SAMPLE_RATE / BURST_FRAMES));
        }
        if self.started.load(SeqCst)
            && let Some((on_error, user)) = on_error
        {
            on_error(self, user, ERROR_DISCONNECTED);
        }
    }

    fn stop(&self) {
        if IS_CALLBACK_THREAD.get() {
            fault("a stream was stopped from its own callback");
        }
        self.started.store(false, SeqCst);
        if let Some(puller) = self.thread.lock().unwrap().take() {
            puller.join().unwrap();
            self.stopped_at.store(clock::real(), SeqCst);
            RUNNING.fetch_sub(1, SeqCst);
        }
    }

    fn require_closable(&self) {
        if api_level() == 26 {
            fault("a stream was closed on Android 8.0");
        } else if self.started.load(SeqCst) {
            fault("a stream was closed while it ran");
        } else if clock::real() - self.stopped_at.load(SeqCst) < STOPPING_NANOS {
            fault("a stream was closed before its last callback had time to end");
        }
    }
}

export! {
    fn AAudio_createStreamBuilder(result: &mut *mut Builder) -> i32 {
        *result = Box::into_raw(Box::default());
        OK
    }
    fn AAudioStreamBuilder_delete(_: Box<Builder>) -> i32 { OK }
    fn AAudioStreamBuilder_setChannelCount(it: &mut Builder, count: i32) { it.channels = count }
    fn AAudioStreamBuilder_setFormat(it: &mut Builder, format: i32) { it.format = format }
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
        let device = DEVICE.load(SeqCst);
        if !PLUGGED.load(SeqCst) {
            return ERROR_UNAVAILABLE;
        }
        if it.format != FORMAT_FLOAT || it.channels < 1 {
            fault("the fake plays only floats, with a stated channel count");
        }
        let settings = it.clone();
        let buffer_frames = CAPACITY_FRAMES.into();
        let stream = Stream { settings, device, buffer_frames, ..Stream::default() };
        *result = Box::into_raw(Box::new(stream));
        OPEN.fetch_add(1, SeqCst);
        OK
    }

    fn AAudioStream_requestStart(it: &'static Stream) -> i32 {
        if !it.is_connected() {
            return ERROR_DISCONNECTED;
        }
        if it.started.swap(true, SeqCst) {
            return ERROR_INVALID_STATE;
        }
        RUNNING.fetch_add(1, SeqCst);
        *it.thread.lock().unwrap() = Some(thread::spawn(|| it.pull()));
        OK
    }
    fn AAudioStream_requestStop(it: &Stream) -> i32 {
        it.stop();
        OK
    }
    fn AAudioStream_close(it: *mut Stream) -> i32 {
        // SAFETY: `openStream` created the box, and nothing uses the stream after its thread has
        // ended.
        unsafe {
            (*it).require_closable();
            (*it).stop();
            drop(Box::from_raw(it));
        }
        OPEN.fetch_sub(1, SeqCst);
        OK
    }
    // A stream that is stopped when its device is unplugged reports the disconnection only when it
    // is started again.
    fn AAudioStream_getState(it: &Stream) -> i32 {
        match (it.started.load(SeqCst), it.is_connected()) {
            (false, _) => STATE_STOPPED,
            (true, true) => STATE_STARTED,
            (true, false) => STATE_DISCONNECTED,
        }
    }
    fn AAudioStream_getPerformanceMode(it: &Stream) -> i32 { it.settings.performance_mode }
    fn AAudioStream_getSampleRate(_: &Stream) -> i32 { DEVICE_SAMPLE_RATE }
    fn AAudioStream_getFramesPerBurst(_: &Stream) -> i32 { BURST_FRAMES }
    fn AAudioStream_getBufferSizeInFrames(it: &Stream) -> i32 { it.buffer_frames.load(SeqCst) }
    fn AAudioStream_setBufferSizeInFrames(it: &Stream, frames: i32) -> i32 {
        it.buffer_frames.store(frames.clamp(BURST_FRAMES, CAPACITY_FRAMES), SeqCst);
        it.buffer_frames.load(SeqCst)
    }
    fn AAudioStream_getXRunCount(it: &Stream) -> i32 { it.underruns.load(SeqCst) }
    fn AAudioStream_getTimestamp(_: &Stream, _: i32, _: Unused, _: Unused) -> i32 {
        if IS_CALLBACK_THREAD.get() && api_level() < 30 {
            fault("a callback asked for a timestamp before Android 11");
        }
        ERROR_INVALID_STATE
    }

    fn Java_rig_Native_plugAudio(_: Unused, _: Unused, present: bool) {
        PLUGGED.store(present, SeqCst);
        if !present {
            DEVICE.fetch_add(1, SeqCst);
        }
    }
    fn Java_rig_Native_needAudioBursts(_: Unused, _: Unused, bursts: i32) {
        NEEDED_BURSTS.store(bursts, SeqCst);
    }
    fn Java_rig_Native_audioBufferBursts(_: Unused, _: Unused) -> i32 { BUFFER_BURSTS.load(SeqCst) }
    fn Java_rig_Native_audioBurstsPlayed(_: Unused, _: Unused) -> i64 { BURSTS.load(SeqCst) }
    fn Java_rig_Native_openAudioStreams(_: Unused, _: Unused) -> i32 { OPEN.load(SeqCst) }
    fn Java_rig_Native_runningAudioStreams(_: Unused, _: Unused) -> i32 { RUNNING.load(SeqCst) }
    fn Java_rig_Native_takeAudioPeak(_: Unused, _: Unused) -> f32 {
        f32::from_bits(PEAK.swap(0, SeqCst))
    }
}
