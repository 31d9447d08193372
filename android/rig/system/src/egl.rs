//! The few EGL calls that the test harness intercepts. All other EGL calls go directly to Mesa.

use crate::gl::{self, Gpu};
use crate::window::{self, Id};
use crate::{Unused, clock, display, fault};
use jni_sys::{JNIEnv, jobject};
use std::collections::BTreeMap;
use std::sync::Mutex;

/// An opaque EGL display, configuration or surface, or a pointer that is only passed on to Mesa.
type Handle = usize;

const EGL_BLUE_SIZE: i32 = 0x3022;
const EGL_RED_SIZE: i32 = 0x3024;
const EGL_SAMPLES: i32 = 0x3031;
const EGL_NONE: i32 = 0x3038;
const GL_DEPTH_BITS: u32 = 0x0D56;
const GL_RGBA: u32 = 0x1908;
const GL_UNSIGNED_BYTE: u32 = 0x1401;

struct Capture {
    rgba: Handle,
    width: i32,
    height: i32,
}

struct Screen {
    window_of_surface: BTreeMap<Handle, Id>,
    frames: i64,
    last_window: Id,
    thread: i32,
    depth_bits: i32,
    capture: Option<Capture>,
}

static SCREEN: Mutex<Screen> = Mutex::new(Screen {
    window_of_surface: BTreeMap::new(),
    frames: 0,
    last_window: 0,
    thread: 0,
    depth_bits: 0,
    capture: None,
});

/// Finds no configuration if multisampling is requested, like the phones that have no such
/// configuration.
#[unsafe(no_mangle)]
unsafe extern "C" fn eglChooseConfig(
    display: Handle,
    attributes: *const [i32; 2],
    configs: Handle,
    capacity: i32,
    count: *mut i32,
) -> u32 {
    // SAFETY: the attributes are key and value pairs that end at `EGL_NONE`. The other arguments
    // are passed on unchanged.
    unsafe {
        let pairs = (0..).map(|index| attributes.add(index));
        let mut pairs = pairs.take_while(|pair| *pair.cast::<i32>() != EGL_NONE).map(|pair| *pair);
        if Gpu::NoConfiguration.is_selected()
            || pairs.any(|[key, value]| key == EGL_SAMPLES && value > 0)
        {
            *count = 0;
            return 1;
        }
        mesa!(c"eglChooseConfig", display => Handle, attributes => *const [i32; 2], configs => Handle,
            capacity => i32, count => *mut i32; u32)
    }
}

#[unsafe(no_mangle)]
extern "C" fn eglGetConfigAttrib(
    display: Handle,
    config: Handle,
    key: i32,
    value: &mut i32,
) -> u32 {
    if Gpu::TenBit.is_selected() && (EGL_BLUE_SIZE..=EGL_RED_SIZE).contains(&key) {
        *value = 10;
        return 1;
    }
    // SAFETY: the arguments are passed on unchanged.
    unsafe {
        mesa!(c"eglGetConfigAttrib", display => Handle, config => Handle, key => i32,
            value => *mut i32; u32)
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglCreateWindowSurface(
    display: Handle,
    config: Handle,
    window: Id,
    attributes: Handle,
) -> Handle {
    if !window::acquire(window) {
        fault("an EGL surface was made for a window that the system had taken back");
    }
    // SAFETY: the arguments are passed on unchanged.
    let surface = unsafe {
        mesa!(c"eglCreateWindowSurface", display => Handle, config => Handle, window => Id,
            attributes => Handle; Handle)
    };
    SCREEN.lock().unwrap().window_of_surface.insert(surface, window);
    surface
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglDestroySurface(display: Handle, surface: Handle) -> u32 {
    // SAFETY: the arguments are passed on unchanged.
    let result = unsafe { mesa!(c"eglDestroySurface", display => Handle, surface => Handle; u32) };
    if let Some(window) = SCREEN.lock().unwrap().window_of_surface.remove(&surface) {
        window::ANativeWindow_release(window);
    }
    result
}

#[unsafe(no_mangle)]
unsafe extern "C" fn eglSwapBuffers(display: Handle, surface: Handle) -> u32 {
    gl::end_frame();
    let mut screen = SCREEN.lock().unwrap();
    // SAFETY: this thread's context is current, and Java keeps the buffer until the capture is done.
    let result = unsafe {
        if let Some(Capture { rgba, width, height }) = screen.capture.take() {
            mesa!(c"glReadPixels", 0 => i32, 0 => i32, width => i32, height => i32,
                GL_RGBA => u32, GL_UNSIGNED_BYTE => u32, rgba => Handle);
            mesa!(c"glGetIntegerv", GL_DEPTH_BITS => u32, &mut screen.depth_bits => *mut i32);
        }
        let error = mesa!(c"glGetError", ; u32);
        if error != 0 {
            fault(&format!("a frame left the GL error {error:#x}"));
        }
        screen.thread = libc::gettid();
        mesa!(c"eglSwapBuffers", display => Handle, surface => Handle; u32)
    };
    screen.frames += 1;
    screen.last_window = screen.window_of_surface[&surface];
    drop(screen);
    clock::note_frame();
    display::queue_frame();
    result
}

#[unsafe(no_mangle)]
unsafe extern "C" fn Java_rig_Native_capture(
    env: *mut JNIEnv,
    _: Unused,
    buffer: jobject,
    width: i32,
    height: i32,
) {
    // SAFETY: `env` belongs to this thread, and `buffer` is a direct `ByteBuffer`.
    let rgba = unsafe { (**env).GetDirectBufferAddress.unwrap()(env, buffer) } as Handle;
    SCREEN.lock().unwrap().capture = Some(Capture { rgba, width, height });
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_capturing(_: Unused, _: Unused) -> bool {
    SCREEN.lock().unwrap().capture.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_frames(_: Unused, _: Unused) -> i64 {
    SCREEN.lock().unwrap().frames
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_lastWindow(_: Unused, _: Unused) -> Id {
    SCREEN.lock().unwrap().last_window
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_gameThread(_: Unused, _: Unused) -> i32 {
    SCREEN.lock().unwrap().thread
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_depthBits(_: Unused, _: Unused) -> i32 {
    SCREEN.lock().unwrap().depth_bits
}
