//! Access to the real EGL and OpenGL ES of the machine that runs the rig.

use crate::fault;
use std::ffi::{CStr, c_char, c_void};
use std::sync::LazyLock;

type Lookup = extern "C" fn(*const c_char) -> *const c_void;

// Linking Mesa's EGL lets the game find the EGL functions that are not faked. The linker keeps the
// link only if a function from it is used.
#[link(name = "libEGL.so.1", modifiers = "+verbatim")]
unsafe extern "C" {
    fn eglGetError() -> i32;
}

pub fn address(name: &CStr) -> *const c_void {
    // Look the function up in Mesa explicitly, because its name alone would resolve to this
    // library's fake.
    //
    // SAFETY: the names are null-terminated, and `Lookup` is the type of `eglGetProcAddress`.
    static LOOKUP: LazyLock<Option<Lookup>> = LazyLock::new(|| unsafe {
        eglGetError();
        let mesa = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
        std::mem::transmute(libc::dlsym(mesa, c"eglGetProcAddress".as_ptr()))
    });
    LOOKUP.unwrap_or_else(|| fault("Mesa's EGL cannot be loaded"))(name.as_ptr())
}

/// Calls the named function in Mesa. The given types must match the function's signature.
macro_rules! mesa {
    ($name:literal, $($argument:expr => $type:ty),* $(; $result:ty)?) => {{
        type Function = extern "C" fn($($type),*) $(-> $result)?;
        let address = crate::mesa::address($name);
        std::mem::transmute::<*const std::ffi::c_void, Function>(address)($($argument),*)
    }};
}
