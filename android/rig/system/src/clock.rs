//! The clock as the game's thread sees it: a software renderer on a busy machine may take a second
//! over a frame, and no scenario could be flown at that rate. So the clock leaves out whatever
//! drawing a frame took beyond what a slow phone would. All other time, asleep too, passes in full.

use std::cell::Cell;
use std::ffi::c_int;

const NANOS_IN_A_SECOND: i64 = 1_000_000_000;
const LONGEST_DRAWING_NANOS: i64 = NANOS_IN_A_SECOND / 15;

thread_local! {
    static LAST_READING: Cell<i64> = const { Cell::new(0) };
    static LEFT_OUT: Cell<i64> = const { Cell::new(0) };
    static HAS_DRAWN: Cell<bool> = const { Cell::new(false) };
}

pub fn note_frame() {
    HAS_DRAWN.set(true);
}

#[unsafe(no_mangle)]
extern "C" fn clock_gettime(clock: libc::clockid_t, time: &mut libc::timespec) -> c_int {
    // SAFETY: `time` is valid to write to.
    let result = unsafe { libc::syscall(libc::SYS_clock_gettime, clock, &raw mut *time) };
    if result == 0 && clock == libc::CLOCK_MONOTONIC {
        let real = time.tv_sec * NANOS_IN_A_SECOND + time.tv_nsec;
        let gap = real - LAST_READING.replace(real);
        if HAS_DRAWN.take() {
            LEFT_OUT.set(LEFT_OUT.get() + (gap - LONGEST_DRAWING_NANOS).max(0));
        }
        let shown = real - LEFT_OUT.get();
        (time.tv_sec, time.tv_nsec) = (shown / NANOS_IN_A_SECOND, shown % NANOS_IN_A_SECOND);
    }
    result as c_int
}
