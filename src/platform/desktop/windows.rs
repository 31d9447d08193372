//! The window on Windows: refresh timing, key labels, full screen, the console and alerts.

use super::Failure;
use super::native::NativeWindow;
use macroquad::miniquad::window;
use std::{mem, ptr};
use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::Graphics::Gdi::{
    DEVMODEW, ENUM_CURRENT_SETTINGS, EnumDisplaySettingsW, GetMonitorInfoW,
    MONITOR_DEFAULTTONEAREST, MONITORINFOEXW, MonitorFromWindow, WindowFromDC,
};
use windows_sys::Win32::Graphics::OpenGL::{wglGetCurrentDC, wglGetProcAddress};
use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicode};
use windows_sys::Win32::UI::Shell::DragAcceptFiles;
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MB_TASKMODAL, MessageBoxW};
use windows_sys::core::BOOL;
use windows_sys::{s, w};

/// The flag that makes `ToUnicode` leave the keyboard's state unchanged, so that no dead key is
/// left pending.
const KEEP_KEYBOARD_STATE: u32 = 1 << 2;

struct Win32Window {
    handle: HWND,
    swap_interval: u32,
    /// The window's size and position from before it entered full screen.
    windowed: Option<WindowBounds>,
}

/// A window's size and position, in pixels.
struct WindowBounds {
    width: u32,
    height: u32,
    x: u32,
    y: u32,
}

/// Sends the game's output to the console that started it, if there is one. The game opens no
/// console of its own.
pub fn attach_console() {
    // SAFETY: the call has no preconditions.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

pub fn attach() -> Result<impl NativeWindow, Failure> {
    // SAFETY: neither call has preconditions.
    let handle = unsafe { WindowFromDC(wglGetCurrentDC()) };
    if handle.is_null() {
        return Err("the window was not found".into());
    }
    // Refuse dropped files, because the engine would read whatever is dropped and panic on a
    // folder.
    //
    // SAFETY: the window is open.
    unsafe { DragAcceptFiles(handle, false.into()) };
    // The engine turns the input method editor on, which would intercept the letter keys.
    window::set_ime_enabled(false);
    Ok(Win32Window { handle, swap_interval: 1, windowed: None })
}

pub fn alert(text: &str) {
    let text: Vec<u16> = text.encode_utf16().chain([0]).collect();
    let style = MB_ICONERROR | MB_TASKMODAL;
    // SAFETY: both strings are null-terminated.
    unsafe { MessageBoxW(ptr::null_mut(), text.as_ptr(), w!("Tiltwing"), style) };
}

impl NativeWindow for Win32Window {
    fn system(&self) -> String {
        let version = windows_version::OsVersion::current();
        format!("Windows {}.{}, build {}", version.major, version.minor, version.build)
    }

    fn refresh_rate(&self) -> Option<f32> {
        let mut monitor = MONITORINFOEXW::default();
        monitor.monitorInfo.cbSize = size_of::<MONITORINFOEXW>() as u32;
        let mut mode = DEVMODEW { dmSize: size_of::<DEVMODEW>() as u16, ..Default::default() };
        // SAFETY: each structure states its own size, and `GetMonitorInfoW` fills in the device's
        // name before it is used.
        let is_known = unsafe {
            let handle = MonitorFromWindow(self.handle, MONITOR_DEFAULTTONEAREST);
            GetMonitorInfoW(handle, (&raw mut monitor).cast()) != 0
                && EnumDisplaySettingsW(monitor.szDevice.as_ptr(), ENUM_CURRENT_SETTINGS, &mut mode)
                    != 0
        };
        is_known.then_some(mode.dmDisplayFrequency as f32)
    }

    fn pace(&mut self, refreshes: u32) {
        type Found = unsafe extern "system" fn() -> isize;
        type SwapInterval = unsafe extern "system" fn(i32) -> BOOL;
        if mem::replace(&mut self.swap_interval, refreshes) == refreshes {
            return;
        }
        // SAFETY: the OpenGL context is current, and `SwapInterval` is the function type that
        // WGL_EXT_swap_control specifies.
        unsafe {
            if let Some(found) = wglGetProcAddress(s!("wglSwapIntervalEXT")) {
                mem::transmute::<Found, SwapInterval>(found)(refreshes as i32);
            }
        }
    }

    fn character(&self, code: u16) -> Option<char> {
        let code = code.into();
        let nothing_held = [0; 256];
        let mut typed = [0; 4];
        // SAFETY: the keyboard state has an entry for every key, and the buffer's true length is
        // passed.
        let length = unsafe {
            let key = MapVirtualKeyW(code, MAPVK_VSC_TO_VK);
            let capacity = typed.len() as i32;
            ToUnicode(
                key,
                code,
                nothing_held.as_ptr(),
                typed.as_mut_ptr(),
                capacity,
                KEEP_KEYBOARD_STATE,
            )
        };
        // For a dead key, `ToUnicode` writes the accent and returns a length of -1.
        char::from_u32(typed[0].into()).filter(|_| length.abs() == 1)
    }

    /// Enters or leaves full screen. On leaving, restores the window's size and position, because
    /// the engine would leave the window as large as the screen.
    fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
        if on {
            let (width, height) = window::screen_size();
            let (x, y) = window::get_window_position();
            self.windowed = Some(WindowBounds { width: width as u32, height: height as u32, x, y });
        } else if let Some(WindowBounds { width, height, x, y }) = self.windowed.take() {
            window::set_window_size(width, height);
            window::set_window_position(x, y);
        }
    }
}
