//! Loads the game's library, fakes Android's log, and fakes the functions where Android's C library
//! differs from glibc.

use crate::Unused;
use jni_sys::{JNIEnv, jstring};
use std::collections::VecDeque;
use std::ffi::{CStr, CString, c_char, c_int};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

static API_LEVEL: AtomicI32 = AtomicI32::new(0);
static LOG: Mutex<VecDeque<CString>> = Mutex::new(VecDeque::new());

pub fn api_level() -> i32 {
    API_LEVEL.load(SeqCst)
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_loadGame(_: Unused, _: Unused, api_level: i32) -> bool {
    API_LEVEL.store(api_level, SeqCst);
    // SAFETY: the name is null-terminated, and `dlerror` has a message after a failure.
    unsafe {
        let game = libc::dlopen(c"libtiltwing.so".as_ptr(), libc::RTLD_NOW | libc::RTLD_DEEPBIND);
        if game.is_null() {
            eprintln!("{:?}", CStr::from_ptr(libc::dlerror()));
        }
        !game.is_null()
    }
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_kill(_: Unused, _: Unused) {
    // SAFETY: raising a signal has no preconditions.
    unsafe { libc::raise(libc::SIGKILL) };
}

#[unsafe(no_mangle)]
extern "C" fn __errno() -> *mut c_int {
    // SAFETY: the call has no preconditions.
    unsafe { libc::__errno_location() }
}

/// Android's `strerror_r`, which returns a status. glibc's function of this name returns the text
/// instead.
#[unsafe(no_mangle)]
unsafe extern "C" fn strerror_r(error: c_int, text: *mut c_char, size: usize) -> c_int {
    // SAFETY: the caller's buffer is passed unchanged to glibc's POSIX variant of the function.
    unsafe { libc::strerror_r(error, text, size) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn __android_log_write(
    priority: c_int,
    tag: *const c_char,
    text: *const c_char,
) -> c_int {
    // SAFETY: both strings are null-terminated.
    let [tag, text] = [tag, text].map(|part| unsafe { CStr::from_ptr(part) }.to_string_lossy());
    let letter = "??VDIWEE".chars().nth(priority as usize).unwrap_or('?');
    let line = format!("{letter} {tag}: {text}");
    println!("{line}");
    LOG.lock().unwrap().push_back(CString::new(line).unwrap());
    1
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_rig_Native_nextLogLine(env: *mut JNIEnv, _: Unused) -> jstring {
    let Some(line) = LOG.lock().unwrap().pop_front() else { return std::ptr::null_mut() };
    // SAFETY: `env` belongs to this thread, and the line is null-terminated.
    unsafe { (**env).NewStringUTF.unwrap()(env, line.as_ptr()) }
}
