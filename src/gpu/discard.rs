//! Tells the driver that a framebuffer attachment is no longer needed. A phone's GPU renders in
//! tiles, and can then skip writing the attachment to memory.

use macroquad::miniquad::gl::GLenum;

/// Invalidates an attachment. Call this function only while the OpenGL context is current.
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

    // The engine does not load `glInvalidateFramebuffer`, so the function is looked up here.
    // SAFETY: the names are null-terminated, the library is never closed, and the function type
    // matches OpenGL ES 3.0.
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
    // SAFETY: the count is 1, so the call reads one attachment from the pointer.
    unsafe { macroquad::miniquad::gl::glInvalidateFramebuffer(framebuffer, 1, &attachment) };
}

/// Does nothing, because desktop OpenGL has `glInvalidateFramebuffer` only from version 4.3.
#[cfg(desktop)]
pub fn discard(_framebuffer: GLenum, _attachment: GLenum) {}
