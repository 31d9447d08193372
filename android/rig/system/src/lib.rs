//! Fakes of the Android system libraries that the game's library needs, built on Linux, X11 and
//! Mesa.
//!
//! The rig links `libc.so`, `libandroid.so` and the other system libraries to this one library. The
//! functions whose names start with `Java_rig_Native_` are described in `Native.java`.
//!
//! Every exported function has the same requirements for its pointers as the Android function of
//! that name.

#![cfg(target_os = "linux")]

/// Exports each function under its own name, for C to call.
macro_rules! export {
    ($(fn $name:ident($($argument:tt: $type:ty),* $(,)?) $(-> $result:ty)? $body:block)*) => {
        $(#[unsafe(no_mangle)] extern "C" fn $name($($argument: $type),*) $(-> $result)? $body)*
    };
}

#[macro_use]
mod mesa;

mod aaudio;
mod bionic;
mod clock;
mod display;
mod egl;
mod gl;
mod window;

use bionic::api_level;
use std::ffi::c_void;

/// A pointer argument that the fake ignores, such as the `JNIEnv` or the class that Java passes to
/// a native method.
type Unused = *mut c_void;

/// Fails the scenario, because the game did something that Android does not allow.
fn fault(what: &str) -> ! {
    eprintln!("fault: {what}");
    std::process::abort()
}
