//! A fake display, with its refreshes, Choreographer's callbacks and the queue of finished frames.
//! Times are in nanoseconds, on the clock of the game's thread.

use crate::clock::{self, NANOS_IN_A_SECOND};
use crate::{Unused, fault};
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_long};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI64, Ordering::SeqCst};

const POLL_CALLBACK: c_int = -2;
const POLL_TIMEOUT: c_int = -3;
/// A buffer swap blocks while this many frames are queued. Android has three buffers, and one is on
/// the screen.
const QUEUE_LENGTH: i64 = 2;
/// The fake pointer that represents both the thread's looper and its choreographer.
const HANDLE: usize = 1;

type FrameCallback = extern "C" fn(c_long, usize);

static PERIOD: AtomicI64 = AtomicI64::new(NANOS_IN_A_SECOND / 60);
static TIMING: Mutex<Timing> = Mutex::new(Timing::NONE);

thread_local! {
    static HAS_LOOPER: Cell<bool> = const { Cell::new(false) };
    /// The pending frame callbacks, each with its user data and the time of the refresh that it
    /// waits for.
    static CALLBACKS: RefCell<Vec<(FrameCallback, usize, i64)>> = const { RefCell::new(Vec::new()) };
    static LAST_SHOWN: Cell<i64> = const { Cell::new(0) };
}

/// Statistics of frame timing, counted in display refreshes.
struct Timing {
    shortest_frame: i64,
    longest_frame: i64,
    /// The most refreshes that a finished frame has had to wait in the queue.
    longest_wait: i64,
}

impl Timing {
    const NONE: Self = Self { shortest_frame: i64::MAX, longest_frame: 0, longest_wait: 0 };
}

fn refresh_after(time: i64) -> i64 {
    let period = PERIOD.load(SeqCst);
    (time / period + 1) * period
}

/// Queues a finished frame. Frames are shown in order, each for at least one refresh.
pub fn queue_frame() {
    let now = clock::now();
    let period = PERIOD.load(SeqCst);
    let shown = refresh_after(now.max(LAST_SHOWN.get()));
    let since_last = (shown - LAST_SHOWN.replace(shown)) / period;
    let mut timing = TIMING.lock().unwrap();
    timing.shortest_frame = timing.shortest_frame.min(since_last);
    timing.longest_frame = timing.longest_frame.max(since_last);
    timing.longest_wait = timing.longest_wait.max((shown - refresh_after(now)) / period);
    drop(timing);
    clock::sleep(shown - (QUEUE_LENGTH - 1) * period - now);
}

export! {
    fn ALooper_prepare(_: c_int) -> usize {
        HAS_LOOPER.set(true);
        HANDLE
    }
    fn ALooper_acquire(_: usize) {}
    fn ALooper_release(_: usize) {}
    fn ALooper_pollOnce(timeout_millis: c_int, _: Unused, _: Unused, _: Unused) -> c_int {
        if timeout_millis < 0 {
            fault("the game waits without limit for a display, which may be off");
        }
        let deadline = clock::now() + i64::from(timeout_millis) * 1_000_000;
        let first = CALLBACKS.with_borrow(|all| all.iter().map(|&(.., refresh)| refresh).min());
        let Some(refresh) = first.filter(|&refresh| refresh <= deadline) else {
            clock::sleep(deadline - clock::now());
            return POLL_TIMEOUT;
        };
        clock::sleep(refresh - clock::now());
        for (callback, data, _) in CALLBACKS.take() {
            callback(refresh, data);
        }
        POLL_CALLBACK
    }
    fn AChoreographer_getInstance() -> usize { if HAS_LOOPER.get() { HANDLE } else { 0 } }
    fn AChoreographer_postFrameCallback(handle: usize, callback: FrameCallback, data: usize) {
        if handle != HANDLE || !HAS_LOOPER.get() {
            fault("Choreographer is used on a thread with no looper");
        }
        CALLBACKS.with_borrow_mut(|all| all.push((callback, data, refresh_after(clock::now()))));
    }

    fn Java_rig_Native_setRefreshRate(_: Unused, _: Unused, hertz: f32) {
        PERIOD.store((NANOS_IN_A_SECOND as f64 / f64::from(hertz)) as i64, SeqCst);
    }
    fn Java_rig_Native_forgetFrameTimes(_: Unused, _: Unused) {
        *TIMING.lock().unwrap() = Timing::NONE;
    }
    fn Java_rig_Native_shortestFrame(_: Unused, _: Unused) -> i64 {
        TIMING.lock().unwrap().shortest_frame
    }
    fn Java_rig_Native_longestFrame(_: Unused, _: Unused) -> i64 {
        TIMING.lock().unwrap().longest_frame
    }
    fn Java_rig_Native_longestWait(_: Unused, _: Unused) -> i64 {
        TIMING.lock().unwrap().longest_wait
    }
}
