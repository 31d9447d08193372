//! Writes to the system's log and to standard error. NSLog is not used, because from iOS 26 the log
//! shows its text as `<private>`.
//!
//! `os_log` is a C macro, and its binding crates need Apple's SDK to compile a C wrapper. This
//! module makes the call that the macro expands to.

use std::ffi::{CString, c_char, c_void};
use std::io::{self, Write};

/// Two log levels, as values of `os_log_type_t`. The system stores lines of both levels.
const DEFAULT: u8 = 0x00;
const ERROR: u8 = 0x10;

const HAS_POINTERS: u8 = 0x02;
const PUBLIC_STRING: u8 = 0x22;

/// The format string. The log stores only its offset in the executable, so it must be in the
/// section where Clang puts log formats.
#[unsafe(link_section = "__TEXT,__oslogstring,cstring_literals")]
static FORMAT: [u8; 11] = *b"%{public}s\0";

/// The format string's single argument, with the memory layout that Clang's
/// `__builtin_os_log_format` produces.
#[repr(C, packed)]
struct Arguments {
    summary: u8,
    count: u8,
    kind: u8,
    size: u8,
    text: *const c_char,
}

unsafe extern "C" {
    /// The executable's header. The linker defines this name.
    static __dso_handle: c_void;
    static _os_log_default: c_void;

    fn _os_log_impl(
        executable: *const c_void,
        log: *const c_void,
        level: u8,
        format: *const c_char,
        arguments: *mut Arguments,
        size: u32,
    );
}

pub fn info(line: &str) {
    write(DEFAULT, line);
}

pub fn error(line: &str) {
    write(ERROR, line);
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| error(&panic.to_string())));
}

fn write(level: u8, line: &str) {
    // Standard error is visible only when the app was started from a Mac.
    let _ = writeln!(io::stderr(), "{line}");
    let text = CString::new(line.replace('\0', " ")).unwrap_or_default();
    let mut arguments = Arguments {
        summary: HAS_POINTERS,
        count: 1,
        kind: PUBLIC_STRING,
        size: size_of::<*const c_char>() as u8,
        text: text.as_ptr(),
    };
    // SAFETY: the arguments match the format. The text is null-terminated and outlives the call.
    unsafe {
        _os_log_impl(
            &raw const __dso_handle,
            &raw const _os_log_default,
            level,
            FORMAT.as_ptr().cast(),
            &raw mut arguments,
            size_of::<Arguments>() as u32,
        );
    }
}
