//! Starts each frame on a refresh of the display, which Android's Choreographer reports.

use crate::platform::{clock, refreshes_per_frame};
use ndk::looper::ThreadLooper;
use std::cell::Cell;
use std::ffi::{c_long, c_void};
use std::time::Duration;

/// The refresh rate, in Hz, that is assumed until the activity reports the real rate.
const DEFAULT_RATE: f32 = 60.0;
/// The timeout for a refresh. A display that is off may report no refreshes, and the game must
/// still receive its `Suspend` event.
const REFRESH_TIMEOUT: Duration = Duration::from_millis(100);
/// Late frames that are further apart than this count as isolated hitches, and not as a sign that
/// the phone is too slow.
const HITCH_GAP: Duration = Duration::from_secs(1);

thread_local! {
    /// The time, in nanoseconds, of a refresh that has been reported but not yet used. Only the low
    /// 32 bits are kept, because Android 8 passes the time as a `long`, which has 32 bits on a
    /// 32-bit phone.
    static REPORTED_NANOS: Cell<Option<u32>> = const { Cell::new(None) };
}

/// Waits for the display's refreshes. Must be used only on the game's thread.
pub struct Vsync {
    looper: ThreadLooper,
    last_frame: Duration,
    last_late_frame: Duration,
    /// Whether a frame has started between two refreshes. After that, every new frame may have to
    /// wait in the display's queue behind the previous frame.
    may_be_queueing: bool,
}

impl Vsync {
    pub fn new() -> Self {
        let vsync = Self {
            looper: ThreadLooper::prepare(),
            last_frame: Duration::ZERO,
            last_late_frame: Duration::ZERO,
            may_be_queueing: false,
        };
        vsync.request_callback();
        vsync
    }

    /// Waits for the refresh on which the next frame is due, and returns the time of that refresh.
    pub fn wait(&mut self, refresh_rate: Option<f32>, limit: Option<u32>) -> Duration {
        let rate = refresh_rate.unwrap_or(DEFAULT_RATE);
        let period = Duration::from_secs_f32(rate.recip());
        let earliest = self.earliest_start(period, refreshes_per_frame(rate, limit));
        self.last_frame = loop {
            match self.next_refresh(period) {
                Some(refresh) if refresh < earliest => {}
                refresh => break refresh.unwrap_or_else(clock::now),
            }
        };
        self.last_frame
    }

    /// Returns the earliest time at which the next frame may start.
    ///
    /// Frames that queue for the display add input lag, and only skipping a refresh empties the
    /// queue. Skipping after every late frame would halve the frame rate of a slightly slow phone,
    /// so a refresh is skipped only when no other frame has been late for `HITCH_GAP`.
    fn earliest_start(&mut self, period: Duration, refreshes: u32) -> Duration {
        let now = clock::now();
        let mut due = self.last_frame + period * refreshes;
        let was_keeping_up = now > self.last_late_frame + HITCH_GAP;
        if now > due {
            self.last_late_frame = now;
            self.may_be_queueing = !was_keeping_up;
            if was_keeping_up {
                return now;
            }
        } else if was_keeping_up && std::mem::take(&mut self.may_be_queueing) {
            due += period;
        }
        // Accept a refresh up to a quarter of a period early, because refreshes are not exactly one
        // period apart.
        due - period / 4
    }

    /// Waits for a refresh and returns its time, or `None` on a timeout. A callback is always
    /// pending, so after a late frame this returns at once.
    fn next_refresh(&self, period: Duration) -> Option<Duration> {
        let end = clock::now() + REFRESH_TIMEOUT;
        while REPORTED_NANOS.get().is_none() {
            self.looper.poll_once_timeout(end.checked_sub(clock::now())?).ok()?;
        }
        let reported = REPORTED_NANOS.take()?;
        self.request_callback();
        let age = monotonic_nanos().wrapping_sub(reported) as i32;
        let now = clock::now();
        // More refreshes may have passed since the reported refresh. Use the time of the latest.
        let since_latest = age.max(0) as u64 % (period.as_nanos() as u64).max(1);
        Some(now.saturating_sub(Duration::from_nanos(since_latest)))
    }

    fn request_callback(&self) {
        extern "C" fn on_refresh(nanos: c_long, _: *mut c_void) {
            REPORTED_NANOS.set(Some(nanos as u32));
        }
        // SAFETY: this thread has a looper, and so a choreographer. The callback needs no data.
        unsafe {
            let choreographer = ndk_sys::AChoreographer_getInstance();
            let no_data = std::ptr::null_mut();
            ndk_sys::AChoreographer_postFrameCallback(choreographer, Some(on_refresh), no_data);
        }
    }
}

/// The low 32 bits of the monotonic clock that Choreographer uses, in nanoseconds.
fn monotonic_nanos() -> u32 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid to write to.
    unsafe { libc::clock_gettime(libc::CLOCK_MONOTONIC, &mut time) };
    (time.tv_sec as u32).wrapping_mul(1_000_000_000).wrapping_add(time.tv_nsec as u32)
}
