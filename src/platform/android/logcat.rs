//! Writes to Android's log. Text written to standard error is lost on a phone.

use std::ffi::{CStr, CString, c_char, c_int};

const TAG: &CStr = c"Tiltwing";
const INFO: c_int = 4;
const ERROR: c_int = 6;

#[link(name = "log")]
unsafe extern "C" {
    fn __android_log_write(priority: c_int, tag: *const c_char, text: *const c_char) -> c_int;
}

pub fn info(line: &str) {
    write(INFO, line);
}

pub fn error(line: &str) {
    write(ERROR, line);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

fn write(priority: c_int, line: &str) {
    let text = CString::new(line.replace('\0', " ")).unwrap_or_default();
    // SAFETY: both strings are null-terminated and outlive the call.
    unsafe { __android_log_write(priority, TAG.as_ptr(), text.as_ptr()) };
}
