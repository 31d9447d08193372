//! A fake of a phone's OpenGL ES driver. It fails the scenario for calls that Mesa accepts but that
//! a phone refuses or runs slowly. Every function here is called with the context current, and
//! passes its arguments on to Mesa unchanged.

use crate::{Unused, fault, mesa};
use std::collections::BTreeSet;
use std::ffi::{CStr, c_char, c_void};
use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

const GL_RED_BITS: u32 = 0x0D52;
const GL_BLUE_BITS: u32 = 0x0D54;
const GL_DEPTH_COMPONENT: i32 = 0x1902;
const GL_RENDERER: u32 = 0x1F01;
const GL_VERSION: u32 = 0x1F02;
const GL_COLOR_BUFFER_BIT: u32 = 0x4000;
const GL_SAMPLES: u32 = 0x80A9;
const GL_DRAW_FRAMEBUFFER_BINDING: u32 = 0x8CA6;
const GL_READ_FRAMEBUFFER: u32 = 0x8CA8;
const GL_READ_FRAMEBUFFER_BINDING: u32 = 0x8CAA;
const GL_FRAMEBUFFER_UNSUPPORTED: u32 = 0x8CDD;
const GL_COLOR_ATTACHMENT0: u32 = 0x8CE0;
const GL_DEPTH_ATTACHMENT: u32 = 0x8D00;
const SCREEN: i32 = 0;

/// The kinds of unusual GPU that can be faked. The numbers must match the Java enum `rig.Gpu`.
#[derive(Clone, Copy)]
pub enum Gpu {
    NoConfiguration = 1,
    TenBit,
    Es2,
    NoOffscreen,
}

static GPU: AtomicI32 = AtomicI32::new(0);
static FRAME: Mutex<Frame> = Mutex::new(Frame::NEW);
static LAST_FULL_FRAME_TRIANGLES: AtomicI32 = AtomicI32::new(0);
static LAST_FRAME_DRAWS: AtomicI32 = AtomicI32::new(0);

impl Gpu {
    pub fn is_selected(self) -> bool {
        GPU.load(SeqCst) == self as i32
    }
}

/// The current frame's draw counts, and the work that would waste memory bandwidth on a tile-based
/// GPU.
struct Frame {
    /// Pairs of a framebuffer and an attachment that nothing will read, but that have not been
    /// invalidated yet.
    not_invalidated: BTreeSet<(i32, u32)>,
    screen_needs_clear: bool,
    draws: i32,
    triangles: i32,
}

impl Frame {
    const NEW: Self = Self {
        not_invalidated: BTreeSet::new(),
        screen_needs_clear: false,
        draws: 0,
        triangles: 0,
    };
}

pub fn end_frame() {
    let frame = std::mem::replace(&mut *FRAME.lock().unwrap(), Frame::NEW);
    if !frame.not_invalidated.is_empty() {
        fault("off-screen depth or samples were not invalidated");
    }
    LAST_FRAME_DRAWS.store(frame.draws, SeqCst);
    // A frame with one draw call only shows a cached picture, so its triangles are not recorded.
    if frame.draws > 1 {
        LAST_FULL_FRAME_TRIANGLES.store(frame.triangles, SeqCst);
    }
}

fn integer(name: u32) -> i32 {
    let mut value = 0;
    // SAFETY: every parameter that this module queries is a single integer.
    unsafe { mesa!(c"glGetIntegerv", name => u32, &mut value => *mut i32) };
    value
}

extern "C" fn get_integer(name: u32, value: *mut i32) {
    let is_ten = (GL_RED_BITS..=GL_BLUE_BITS).contains(&name) && Gpu::TenBit.is_selected();
    // SAFETY: the caller's pointer has space for the result.
    unsafe {
        mesa!(c"glGetIntegerv", name => u32, value => *mut i32);
        if is_ten && integer(GL_DRAW_FRAMEBUFFER_BINDING) == SCREEN {
            *value = 10;
        }
    }
}

extern "C" fn get_string(name: u32) -> *const c_char {
    match name {
        GL_RENDERER if Gpu::Es2.is_selected() => c"Mali-400 MP".as_ptr(),
        GL_VERSION if Gpu::Es2.is_selected() => c"OpenGL ES 2.0".as_ptr(),
        // SAFETY: the context is current, and the argument is passed on unchanged.
        _ => unsafe { mesa!(c"glGetString", name => u32; *const c_char) },
    }
}

extern "C" fn shader_source(shader: u32, count: i32, parts: *const *const c_char, sizes: Unused) {
    // SAFETY: the engine passes null-terminated strings.
    unsafe {
        if (0..count as usize).any(|part| !CStr::from_ptr(*parts.add(part)).to_bytes().is_ascii()) {
            fault("a shader is not ASCII");
        }
        mesa!(c"glShaderSource", shader => u32, count => i32, parts => *const *const c_char,
            sizes => Unused);
    }
}

extern "C" fn tex_image(
    target: u32,
    level: i32,
    stored_as: i32,
    width: i32,
    height: i32,
    border: i32,
    format: u32,
    kind: u32,
    texels: Unused,
) {
    if stored_as == GL_DEPTH_COMPONENT {
        fault("a depth texture has an unsized format, which OpenGL ES 3.0 does not allow");
    }
    // SAFETY: the context is current, and the arguments are passed on unchanged.
    unsafe {
        mesa!(c"glTexImage2D", target => u32, level => i32, stored_as => i32, width => i32,
            height => i32, border => i32, format => u32, kind => u32, texels => Unused);
    }
}

extern "C" fn copy_tex_image(
    target: u32,
    level: i32,
    stored_as: u32,
    x: i32,
    y: i32,
    width: i32,
    height: i32,
    border: i32,
) {
    if Gpu::TenBit.is_selected() && integer(GL_READ_FRAMEBUFFER_BINDING) == SCREEN {
        fault("a 10-bit screen was copied to a texture, which OpenGL ES 3.0 does not allow");
    }
    // SAFETY: the context is current, and the arguments are passed on unchanged.
    unsafe {
        mesa!(c"glCopyTexImage2D", target => u32, level => i32, stored_as => u32, x => i32,
            y => i32, width => i32, height => i32, border => i32);
    }
}

extern "C" fn check_framebuffer(target: u32) -> u32 {
    if Gpu::NoOffscreen.is_selected() && integer(GL_DRAW_FRAMEBUFFER_BINDING) != SCREEN {
        return GL_FRAMEBUFFER_UNSUPPORTED;
    }
    // SAFETY: the context is current, and the argument is passed on unchanged.
    unsafe { mesa!(c"glCheckFramebufferStatus", target => u32; u32) }
}

extern "C" fn clear(buffers: u32) {
    if buffers & GL_COLOR_BUFFER_BIT != 0 && integer(GL_DRAW_FRAMEBUFFER_BINDING) == SCREEN {
        FRAME.lock().unwrap().screen_needs_clear = false;
    }
    // SAFETY: the context is current, and the argument is passed on unchanged.
    unsafe { mesa!(c"glClear", buffers => u32) }
}

extern "C" fn draw(mode: u32, indices: i32, kind: u32, offset: Unused, instances: i32) {
    let mut frame = FRAME.lock().unwrap();
    let framebuffer = integer(GL_DRAW_FRAMEBUFFER_BINDING);
    frame.draws += 1;
    frame.triangles += indices / 3 * instances;
    if framebuffer != SCREEN {
        if Gpu::NoOffscreen.is_selected() {
            fault("an incomplete framebuffer was drawn on");
        }
        frame.screen_needs_clear = true;
        frame.not_invalidated.insert((framebuffer, GL_DEPTH_ATTACHMENT));
        if integer(GL_SAMPLES) > 1 {
            frame.not_invalidated.insert((framebuffer, GL_COLOR_ATTACHMENT0));
        }
    } else if frame.screen_needs_clear {
        fault("the screen was not cleared after an off-screen pass, and so is read back");
    }
    // SAFETY: the context is current, and the arguments are passed on unchanged.
    unsafe {
        mesa!(c"glDrawElementsInstanced", mode => u32, indices => i32, kind => u32,
            offset => Unused, instances => i32);
    }
}

export! {
    fn glInvalidateFramebuffer(target: u32, count: i32, attachments: *const u32) {
        let framebuffer = integer(match target {
            GL_READ_FRAMEBUFFER => GL_READ_FRAMEBUFFER_BINDING,
            _ => GL_DRAW_FRAMEBUFFER_BINDING,
        });
        // SAFETY: the caller's array holds `count` attachments.
        unsafe {
            for &attachment in std::slice::from_raw_parts(attachments, count as usize) {
                FRAME.lock().unwrap().not_invalidated.remove(&(framebuffer, attachment));
            }
            mesa!(c"glInvalidateFramebuffer", target => u32, count => i32,
                attachments => *const u32);
        }
    }

    fn eglGetProcAddress(name: *const c_char) -> *const c_void {
        // SAFETY: the name is null-terminated.
        let name = unsafe { CStr::from_ptr(name) };
        match name.to_bytes() {
            b"glCheckFramebufferStatus" => check_framebuffer as _,
            b"glClear" => clear as _,
            b"glCopyTexImage2D" => copy_tex_image as _,
            b"glDrawElementsInstanced" => draw as _,
            b"glGetIntegerv" => get_integer as _,
            b"glGetString" => get_string as _,
            b"glShaderSource" => shader_source as _,
            b"glTexImage2D" => tex_image as _,
            _ => mesa::address(name),
        }
    }

    fn Java_rig_Native_selectGpu(_: Unused, _: Unused, gpu: i32) { GPU.store(gpu, SeqCst) }
    fn Java_rig_Native_drawCalls(_: Unused, _: Unused) -> i32 { LAST_FRAME_DRAWS.load(SeqCst) }
    fn Java_rig_Native_triangles(_: Unused, _: Unused) -> i32 {
        LAST_FULL_FRAME_TRIANGLES.load(SeqCst)
    }
}
