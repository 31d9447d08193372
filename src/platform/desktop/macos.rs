//! The window on macOS: refresh timing, key labels, the clipboard and alerts.

use super::Failure;
use super::native::NativeWindow;
use macroquad::miniquad::native::apple::frameworks::{
    CVDisplayLinkCreateWithActiveCGDisplays, CVDisplayLinkRef, CVDisplayLinkSetOutputCallback,
    CVDisplayLinkStart, CVOptionFlags, CVTimeStamp,
};
use macroquad::miniquad::window;
use objc2::MainThreadMarker;
use objc2::rc::Retained;
use objc2_app_kit::{
    NSAlert, NSEvent, NSEventModifierFlags, NSEventType, NSPasteboard, NSPasteboardTypeString,
    NSView, NSWindow,
};
use objc2_foundation::{NSPoint, NSProcessInfo, NSString, ns_string};
use std::ffi::c_void;
use std::ptr;
use std::sync::{Condvar, Mutex};
use std::time::Duration;

/// The timeout for a refresh. A display that is asleep does not refresh.
const REFRESH_TIMEOUT: Duration = Duration::from_millis(50);

/// The number of times that the display has refreshed since the last frame began.
static REFRESHES: Mutex<u32> = Mutex::new(0);
static REFRESHED: Condvar = Condvar::new();

#[link(name = "CoreVideo", kind = "framework")]
unsafe extern "C" {
    fn CVDisplayLinkGetActualOutputVideoRefreshPeriod(link: CVDisplayLinkRef) -> f64;
}

struct CocoaWindow {
    window: Retained<NSWindow>,
    /// The display link that counts refreshes. It runs for the life of the process.
    link: CVDisplayLinkRef,
}

pub fn attach() -> Result<impl NativeWindow, Failure> {
    // SAFETY: the engine made this view before its first frame, and never frees it.
    let view = unsafe { &*window::apple_view().cast::<NSView>() };
    let window = view.window().ok_or("the window was not found")?;
    let mut link = ptr::null_mut();
    // SAFETY: each call is made only if the previous call succeeded, and the callback needs no
    // context.
    let is_running = unsafe {
        CVDisplayLinkCreateWithActiveCGDisplays(&mut link) == 0
            && CVDisplayLinkSetOutputCallback(link, count_refresh, ptr::null_mut()) == 0
            && CVDisplayLinkStart(link) == 0
    };
    if is_running { Ok(CocoaWindow { window, link }) } else { Err("no display is active".into()) }
}

extern "C" fn count_refresh(
    _: CVDisplayLinkRef,
    _: *const CVTimeStamp,
    _: *const CVTimeStamp,
    _: CVOptionFlags,
    _: *mut CVOptionFlags,
    _: *mut c_void,
) -> i32 {
    if let Ok(mut count) = REFRESHES.lock() {
        *count = count.saturating_add(1);
        REFRESHED.notify_one();
    }
    0
}

pub fn alert(text: &str) {
    if let Some(main) = MainThreadMarker::new() {
        let alert = NSAlert::new(main);
        alert.setMessageText(ns_string!("Tiltwing"));
        alert.setInformativeText(&NSString::from_str(text));
        alert.runModal();
    }
}

impl NativeWindow for CocoaWindow {
    fn system(&self) -> String {
        format!("macOS {}", NSProcessInfo::processInfo().operatingSystemVersionString())
    }

    fn refresh_rate(&self) -> Option<f32> {
        // SAFETY: the link is never released.
        Some(1.0 / unsafe { CVDisplayLinkGetActualOutputVideoRefreshPeriod(self.link) } as f32)
    }

    /// Waits for this many refreshes. A buffer swap does not block on a Mac, and the engine itself
    /// can wait for only one refresh.
    fn pace(&mut self, refreshes: u32) {
        if refreshes > 1
            && let Ok(count) = REFRESHES.lock()
            && let Ok((mut count, _)) =
                REFRESHED.wait_timeout_while(count, REFRESH_TIMEOUT, |count| *count < refreshes)
        {
            *count = 0;
        }
    }

    fn character(&self, code: u16) -> Option<char> {
        let none = NSEventModifierFlags::empty();
        let empty = ns_string!("");
        let press = NSEvent::keyEventWithType_location_modifierFlags_timestamp_windowNumber_context_characters_charactersIgnoringModifiers_isARepeat_keyCode(
            NSEventType::KeyDown, NSPoint::ZERO, none, 0.0, 0, None, empty, empty, false, code,
        )?;
        // This call translates the key code into a character with the current keyboard layout.
        press.charactersByApplyingModifiers(none)?.to_string().parse().ok()
    }

    /// Whether the window still has the focus. The engine wrongly reports a loss of focus when the
    /// window is moved.
    fn keeps_focus(&self) -> bool {
        self.window.isKeyWindow()
    }

    /// Copies text with AppKit, because the engine's clipboard does nothing on a Mac.
    fn copy(&mut self, text: &str) {
        let pasteboard = NSPasteboard::generalPasteboard();
        pasteboard.clearContents();
        // SAFETY: AppKit's constants never change.
        pasteboard.setString_forType(&NSString::from_str(text), unsafe { NSPasteboardTypeString });
    }

    fn paste(&mut self) -> Option<String> {
        // SAFETY: AppKit's constants never change.
        let text =
            NSPasteboard::generalPasteboard().stringForType(unsafe { NSPasteboardTypeString });
        text.map(|text| text.to_string())
    }
}
