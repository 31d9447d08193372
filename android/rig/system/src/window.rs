//! A fake of `ANativeWindow`. A window's pointer is really the id of an X11 window, which is what
//! Mesa's EGL expects.

use crate::{Unused, fault};
use jni_sys::{JNIEnv, jobject};
use std::collections::BTreeMap;
use std::ffi::{c_char, c_int, c_ulong};
use std::sync::{LazyLock, Mutex};

pub type Id = c_ulong;
/// The address of Xlib's `Display`.
type Connection = usize;

#[link(name = "libX11.so.6", modifiers = "+verbatim")]
unsafe extern "C" {
    fn XOpenDisplay(name: *const c_char) -> Connection;
    fn XDefaultRootWindow(x11: Connection) -> Id;
    fn XCreateSimpleWindow(
        x11: Connection,
        parent: Id,
        x: c_int,
        y: c_int,
        width: c_int,
        height: c_int,
        border_width: c_int,
        border: c_ulong,
        background: c_ulong,
    ) -> Id;
    fn XMapWindow(x11: Connection, window: Id) -> c_int;
    fn XResizeWindow(x11: Connection, window: Id, width: c_int, height: c_int) -> c_int;
    fn XDestroyWindow(x11: Connection, window: Id) -> c_int;
    fn XSync(x11: Connection, discard: c_int) -> c_int;
}

struct Window {
    references: u32,
    abandoned: bool,
}

/// The live windows. This mutex also guards the X11 connection.
static WINDOWS: Mutex<BTreeMap<Id, Window>> = Mutex::new(BTreeMap::new());
// SAFETY: a null name selects the display that the `DISPLAY` variable names.
static X11: LazyLock<Connection> =
    LazyLock::new(|| match unsafe { XOpenDisplay(std::ptr::null()) } {
        0 => fault("cannot open the X display"),
        connection => connection,
    });

/// Adds a reference to a window. Returns whether the window can still be drawn on.
pub fn acquire(id: Id) -> bool {
    let mut windows = WINDOWS.lock().unwrap();
    let window = windows.get_mut(&id).unwrap_or_else(|| fault("a freed window was used"));
    window.references += 1;
    !window.abandoned
}

#[unsafe(no_mangle)]
pub extern "C" fn ANativeWindow_release(id: Id) {
    let mut windows = WINDOWS.lock().unwrap();
    let window = windows.get_mut(&id).unwrap_or_else(|| fault("a window was released twice"));
    window.references -= 1;
    if window.references == 0 {
        windows.remove(&id);
        // SAFETY: the window exists, and the lock is held.
        unsafe { XDestroyWindow(*X11, id) };
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ANativeWindow_fromSurface(env: *mut JNIEnv, surface: jobject) -> Id {
    // SAFETY: `env` belongs to this thread, and the fake `Surface` has this field.
    let id = unsafe {
        let class = (**env).GetObjectClass.unwrap()(env, surface);
        let field = (**env).GetFieldID.unwrap()(env, class, c"window".as_ptr(), c"J".as_ptr());
        (**env).GetLongField.unwrap()(env, surface, field) as Id
    };
    acquire(id);
    id
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_createWindow(_: Unused, _: Unused, width: i32, height: i32) -> Id {
    let mut windows = WINDOWS.lock().unwrap();
    // SAFETY: the connection is open, and the lock is held.
    let id = unsafe {
        let id = XCreateSimpleWindow(*X11, XDefaultRootWindow(*X11), 0, 0, width, height, 0, 0, 0);
        XMapWindow(*X11, id);
        XSync(*X11, 0);
        id
    };
    windows.insert(id, Window { references: 1, abandoned: false });
    id
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_resizeWindow(_: Unused, _: Unused, id: Id, width: i32, height: i32) {
    let _windows = WINDOWS.lock().unwrap();
    // SAFETY: the connection is open, and the lock is held.
    unsafe {
        XResizeWindow(*X11, id, width, height);
        XSync(*X11, 0);
    }
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_abandonWindow(_: Unused, _: Unused, id: Id) {
    WINDOWS.lock().unwrap().entry(id).and_modify(|window| window.abandoned = true);
    ANativeWindow_release(id);
}

#[unsafe(no_mangle)]
extern "C" fn Java_rig_Native_windows(_: Unused, _: Unused) -> i32 {
    WINDOWS.lock().unwrap().len() as i32
}
