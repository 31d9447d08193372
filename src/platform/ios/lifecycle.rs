//! Handles the app's launch, suspension and resumption. UIKit reports all three on the main thread.

use super::notifications::on;
use super::{audio, display_link, engine_view, log, post};
use crate::platform::SystemEvent;
use macroquad::miniquad::gl;
use objc2::msg_send;
use objc2_ui_kit::UIApplicationDidFinishLaunchingNotification;
use std::cell::Cell;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Launching,
    Active,
    Suspended,
}

thread_local! {
    static STATE: Cell<State> = const { Cell::new(State::Launching) };
}

/// Registers for the notification that the app has launched. Must be called before the engine
/// starts the app.
pub fn observe_launch() {
    // SAFETY: UIKit's constants never change.
    on(unsafe { UIApplicationDidFinishLaunchingNotification }, |_| launched());
}

/// Runs when the app has launched. Must not call OpenGL, because iOS may launch the app early, in
/// the background.
fn launched() {
    // Replace the panic hook that the engine has just installed, which writes with NSLog.
    log::report_panics();
    // Let only the display link draw, so that nothing is drawn while the app is in the background.
    //
    // SAFETY: this is a method of GLKView.
    unsafe { msg_send![&engine_view(), setEnableSetNeedsDisplay: false] }
}

pub fn became_active() {
    audio::activate();
    match STATE.replace(State::Active) {
        // Draw a frame before any touch can arrive. The engine sets up OpenGL at its first frame or
        // its first touch, but the OpenGL context is current only inside a frame.
        State::Launching => display_link::draw(),
        State::Suspended => post(SystemEvent::Resume),
        State::Active => {}
    }
    display_link::set_running(true);
}

/// Suspends the game when the scene stops being active, as for the Home gesture, a call, the lock
/// screen or Control Centre.
pub fn resigning() {
    if STATE.get() != State::Active {
        return;
    }
    STATE.set(State::Suspended);
    display_link::set_running(false);
    post(SystemEvent::Suspend);
    // Run one more frame, because the game can pause and save only inside a frame.
    display_link::draw();
    // iOS kills an app whose OpenGL commands are still running when it enters the background.
    //
    // SAFETY: the frame left its OpenGL context current.
    unsafe { gl::glFinish() };
}
