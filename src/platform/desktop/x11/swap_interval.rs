//! Changes how many refreshes a buffer swap waits for. The engine sets this interval only at
//! startup.

use macroquad::miniquad::native::module::Module;
use std::ffi::{CStr, c_char, c_int, c_ulong, c_void};

type Display = *mut c_void;
type SwapInterval = unsafe extern "C" fn(Display, c_ulong, c_int);

/// Sets the swap interval. If the driver does not support that, returns `None`, and the frame
/// limiter alone controls the frame rate.
pub fn set(refreshes: u32) -> Option<()> {
    let glx = Module::load("libGL.so.1").ok()?;
    let current_display: extern "C" fn() -> Display =
        glx.get_symbol("glXGetCurrentDisplay").ok()?;
    let current_drawable: extern "C" fn() -> c_ulong =
        glx.get_symbol("glXGetCurrentDrawable").ok()?;
    let extensions: unsafe extern "C" fn(Display, c_int) -> *const c_char =
        glx.get_symbol("glXQueryExtensionsString").ok()?;
    let find: unsafe extern "C" fn(*const c_char) -> Option<SwapInterval> =
        glx.get_symbol("glXGetProcAddressARB").ok()?;
    // There is no GLX display if the engine fell back to EGL.
    let display = Some(current_display()).filter(|display| !display.is_null())?;
    // SAFETY: the function types match GLX and GLX_EXT_swap_control, and the OpenGL context is
    // current.
    unsafe {
        let extensions = CStr::from_ptr(extensions(display, 0).as_ref()?).to_str().ok()?;
        extensions.split(' ').find(|&name| name == "GLX_EXT_swap_control")?;
        find(c"glXSwapIntervalEXT".as_ptr())?(display, current_drawable(), refreshes as c_int);
    }
    Some(())
}
