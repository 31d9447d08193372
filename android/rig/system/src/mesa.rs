//! This machine's own EGL and OpenGL ES.

use crate::fault;
use std::ffi::{CStr, c_char, c_void};
use std::sync::LazyLock;

type Lookup = extern "C" fn(*const c_char) -> *const c_void;

// Through this link the game finds the EGL calls that are not faked. It stays only if it is used.
#[link(name = "libEGL.so.1", modifiers = "+verbatim")]
unsafe extern "C" {
    fn eglGetError() -> i32;
}

pub fn address(name: &CStr) -> *const c_void {
    // By name alone it would be this library's own.
    // SAFETY: the names end in a zero, and the type is that function's.
    static LOOKUP: LazyLock<Option<Lookup>> = LazyLock::new(|| unsafe {
        eglGetError();
        let mesa = libc::dlopen(c"libEGL.so.1".as_ptr(), libc::RTLD_NOW);
        std::mem::transmute(libc::dlsym(mesa, c"eglGetProcAddress".as_ptr()))
    });
    LOOKUP.unwrap_or_else(|| fault("Mesa's EGL cannot be loaded"))(name.as_ptr())
}

/// Calls Mesa's function of that name, whose signature the arguments must match.
macro_rules! mesa {
    ($name:literal, $($argument:expr => $type:ty),* $(; $result:ty)?) => {{
        type Function = extern "C" fn($($type),*) $(-> $result)?;
        let address = crate::mesa::address($name);
        std::mem::transmute::<*const std::ffi::c_void, Function>(address)($($argument),*)
    }};
}
