//! A fake clock for the game's thread. A software renderer on a busy machine may take a second to
//! draw a frame, and no scenario could be flown at that rate. The clock therefore counts no more
//! drawing time for a frame than a slow phone would need. All other time, including sleep, is
//! counted in full.
//!
//! A scenario that measures frame times switches to a fully simulated clock. That clock advances
//! only when the game sleeps or finishes a frame, so the machine's speed and load make no
//! difference.

use crate::Unused;
use std::cell::Cell;
use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::SeqCst};

pub const NANOS_IN_A_SECOND: i64 = 1_000_000_000;
const LONGEST_DRAWING_NANOS: i64 = NANOS_IN_A_SECOND / 15;
/// The drawing times of simulated frames, in microseconds, used in rotation. All are shorter than
/// one refresh at 120 Hz.
const SIMULATED_DRAWING_MICROS: [i64; 7] = [2_100, 6_900, 3_300, 5_800, 1_500, 7_400, 4_200];
/// The extra drawing time of a slow frame, in microseconds. It makes every simulated frame miss a
/// refresh at 60 Hz.
const SLOW_FRAME_MICROS: i64 = 15_500;

static SLOW_FRAMES: AtomicI32 = AtomicI32::new(0);
static IS_SIMULATED: AtomicBool = AtomicBool::new(false);

thread_local! {
    static LAST_READING: Cell<i64> = const { Cell::new(0) };
    static UNCOUNTED_NANOS: Cell<i64> = const { Cell::new(0) };
    static SIMULATED: Cell<Option<i64>> = const { Cell::new(None) };
    static FRAMES: Cell<usize> = const { Cell::new(0) };
}

/// The current thread's fake time, in nanoseconds.
pub fn now() -> i64 {
    SIMULATED.get().unwrap_or_else(|| {
        LAST_READING.set(real());
        LAST_READING.get() - UNCOUNTED_NANOS.get()
    })
}

pub fn real() -> i64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: `time` is valid to write to.
    unsafe { libc::syscall(libc::SYS_clock_gettime, libc::CLOCK_MONOTONIC, &raw mut time) };
    nanos(&time)
}

pub fn sleep(nanos: i64) {
    if nanos > 0 {
        let time = timespec(nanos);
        // SAFETY: `time` is valid to read, and the pointer for the remaining time is null.
        unsafe { libc::syscall(libc::SYS_nanosleep, &raw const time, 0) };
        SIMULATED.set(SIMULATED.get().map(|now| now + nanos));
    }
}

/// Updates the fake clock for the frame that this thread has just drawn.
pub fn note_frame() {
    let frame = FRAMES.replace(FRAMES.get() + 1);
    if IS_SIMULATED.load(SeqCst) {
        let is_slow = SLOW_FRAMES.fetch_sub(1, SeqCst) > 0;
        let mut micros = SIMULATED_DRAWING_MICROS[frame % SIMULATED_DRAWING_MICROS.len()];
        if is_slow {
            micros += SLOW_FRAME_MICROS;
        }
        SIMULATED.set(Some(now() + micros * 1000));
    } else {
        let drawing = real() - LAST_READING.get();
        UNCOUNTED_NANOS.set(UNCOUNTED_NANOS.get() + (drawing - LONGEST_DRAWING_NANOS).max(0));
        now();
    }
}

fn nanos(time: &libc::timespec) -> i64 {
    time.tv_sec * NANOS_IN_A_SECOND + time.tv_nsec
}

fn timespec(nanos: i64) -> libc::timespec {
    libc::timespec { tv_sec: nanos / NANOS_IN_A_SECOND, tv_nsec: nanos % NANOS_IN_A_SECOND }
}

export! {
    fn clock_gettime(clock: libc::clockid_t, time: &mut libc::timespec) -> c_int {
        if clock == libc::CLOCK_MONOTONIC {
            *time = timespec(now());
            return 0;
        }
        // SAFETY: `time` is valid to write to.
        unsafe { libc::syscall(libc::SYS_clock_gettime, clock, &raw mut *time) as c_int }
    }
    fn nanosleep(time: &libc::timespec, _: Unused) -> c_int {
        sleep(nanos(time));
        0
    }
    fn clock_nanosleep(_: libc::clockid_t, flags: c_int, time: &libc::timespec, _: Unused) -> c_int {
        sleep(nanos(time) - if flags == libc::TIMER_ABSTIME { now() } else { 0 });
        0
    }

    fn Java_rig_Native_simulateClock(_: Unused, _: Unused) { IS_SIMULATED.store(true, SeqCst) }
    fn Java_rig_Native_slowFrames(_: Unused, _: Unused, count: i32) {
        SLOW_FRAMES.store(count, SeqCst);
    }
}
