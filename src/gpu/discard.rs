//! Tells the driver that an attachment is no longer needed. A phone's GPU draws tile by tile, and
//! is then spared writing it out to memory.

use macroquad::miniquad::gl::GLenum;

/// Call it where the context is current.
#[cfg(phone)]
pub fn discard(framebuffer: GLenum, attachment: GLenum) {
    use std::ffi::{CStr, c_char, c_int, c_void};
    use std::sync::LazyLock;

    type Invalidate = extern "C" fn(GLenum, c_int, &GLenum);
    const RTLD_LAZY: c_int = 1;
    const LIBRARY: &CStr = if cfg!(target_os = "ios") {
        c"/System/Library/Frameworks/OpenGLES.framework/OpenGLES"
    } else {
        c"libGLESv3.so"
    };
    unsafe extern "C" {
        fn dlopen(name: *const c_char, flags: c_int) -> *mut c_void;
        fn dlsym(library: *mut c_void, name: *const c_char) -> *mut c_void;
    }

    // The engine loads every other function, but not this one.
    // SAFETY: the names end in a zero, the library stays open, and the type is OpenGL ES 3.0's.
    static INVALIDATE: LazyLock<Option<Invalidate>> = LazyLock::new(|| unsafe {
        let library = std::ptr::NonNull::new(dlopen(LIBRARY.as_ptr(), RTLD_LAZY))?;
        let address = dlsym(library.as_ptr(), c"glInvalidateFramebuffer".as_ptr());
        std::mem::transmute::<*mut c_void, Option<Invalidate>>(address)
    });
    if let Some(invalidate) = *INVALIDATE {
        invalidate(framebuffer, 1, &attachment);
    }
}

#[cfg(web)]
pub fn discard(framebuffer: GLenum, attachment: GLenum) {
    // SAFETY: the call reads one attachment.
    unsafe { macroquad::miniquad::gl::glInvalidateFramebuffer(framebuffer, 1, &attachment) };
}

/// Desktop OpenGL has the call only from 4.3.
#[cfg(desktop)]
pub fn discard(_framebuffer: GLenum, _attachment: GLenum) {}
