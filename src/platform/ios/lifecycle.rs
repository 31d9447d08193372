//! Launching, leaving the screen and coming back. UIKit posts all of these on the main thread.

use super::notifications::on;
use super::{audio, display_link, engine_view, post};
use crate::platform::SystemEvent;
use macroquad::miniquad::gl;
use objc2::msg_send;
use objc2_ui_kit::{
    UIApplicationDidBecomeActiveNotification, UIApplicationDidFinishLaunchingNotification,
    UIApplicationWillResignActiveNotification,
};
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

/// Must be called before the engine starts the app.
pub fn observe() {
    // SAFETY: UIKit's constants never change.
    unsafe {
        on(UIApplicationDidFinishLaunchingNotification, |_| launched());
        on(UIApplicationDidBecomeActiveNotification, |_| became_active());
        on(UIApplicationWillResignActiveNotification, |_| resigning());
    }
}

fn launched() {
    let view = engine_view();
    // SAFETY: both are methods of GLKView.
    unsafe {
        // Only the display link draws, so that nothing does while the app is off the screen.
        let () = msg_send![&view, setEnableSetNeedsDisplay: false];
        // The engine calls OpenGL as the app becomes active, before a frame has made a context current.
        let () = msg_send![&view, bindDrawable];
    }
}

fn became_active() {
    audio::activate();
    match STATE.replace(State::Active) {
        // The engine's thread is about to wake, and would spin until the first frame was done.
        State::Launching => display_link::draw(),
        State::Suspended => post(SystemEvent::Resume),
        State::Active => {}
    }
    display_link::set_running(true);
}

/// Home, a call, the lock screen and Control Centre all make the app resign being active.
fn resigning() {
    if STATE.get() != State::Active {
        return;
    }
    STATE.set(State::Suspended);
    display_link::set_running(false);
    post(SystemEvent::Suspend);
    // The game can pause and save only inside a frame.
    display_link::draw();
    // SAFETY: the frame left its context current. iOS ends an app whose GL commands are still
    // running when it reaches the background.
    unsafe { gl::glFinish() };
}
