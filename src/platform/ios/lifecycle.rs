//! Leaving the screen and coming back, and the audio session that goes with it.

use super::post;
use crate::platform::Event;
use block2::RcBlock;
use macroquad::miniquad::{gl, native};
use objc2::{Message, msg_send};
use objc2_avf_audio::{AVAudioSession, AVAudioSessionCategoryAmbient};
use objc2_foundation::{NSNotificationCenter, NSNotificationName};
use objc2_ui_kit::{
    UIApplicationDidBecomeActiveNotification, UIApplicationWillResignActiveNotification, UIView,
};
use std::cell::Cell;
use std::rc::Rc;

/// Home, a call, the lock screen and Control Centre all make the app resign being active.
pub fn observe(view: &UIView) {
    claim_audio();
    let suspended = Rc::new(Cell::new(false));
    // SAFETY: UIKit's constants never change.
    let (leaving, returning) = unsafe {
        (UIApplicationWillResignActiveNotification, UIApplicationDidBecomeActiveNotification)
    };

    let (view, is_suspended) = (view.retain(), suspended.clone());
    on(leaving, move || {
        if !is_suspended.replace(true) {
            post(Event::Suspend);
            draw_last_frame(&view);
        }
    });
    on(returning, move || {
        if suspended.replace(false) {
            claim_audio();
            post(Event::Resume);
        }
    });
}

/// The engine is about to stop drawing, and the game can pause and save only inside a frame.
fn draw_last_frame(view: &UIView) {
    // SAFETY: the view is a GLKView, whose `display` runs one frame and leaves its context current.
    // Notifications come from the run loop, so no other frame is in progress.
    unsafe {
        let () = msg_send![view, display];
        // iOS ends an app whose GL commands are still running when it reaches the background.
        gl::glFinish();
    }
}

/// Calls `react` for every such notification, for the life of the process.
fn on(name: &NSNotificationName, react: impl Fn() + 'static) {
    let block = RcBlock::new(move |_| react());
    // SAFETY: with no queue the block runs on the thread that posts, and UIKit posts these on the
    // main thread, which is this one. The centre keeps the observer alive.
    unsafe {
        NSNotificationCenter::defaultCenter().addObserverForName_object_queue_usingBlock(
            Some(name),
            None,
            None,
            &block,
        );
    }
}

/// The ambient category obeys the silent switch and lets the player's own music go on.
fn claim_audio() {
    // SAFETY: the category is one of AVFAudio's constants, and the session is the shared one.
    let claimed = unsafe {
        let session = AVAudioSession::sharedInstance();
        AVAudioSessionCategoryAmbient
            .map_or(Ok(()), |category| session.setCategory_error(category))
            .and_then(|()| session.setActive_error(true))
    };
    if let Err(error) = claimed {
        native::ios::log(&format!("no audio session, error {}", error.code()));
    }
}
