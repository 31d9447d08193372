//! Runs the game's frames from a `CADisplayLink`, which fires when the display refreshes.

use super::engine_view;
use crate::platform::clock;
use objc2::rc::Retained;
use objc2::runtime::NSObject;
use objc2::{AnyThread, MainThreadOnly, define_class, msg_send, sel};
use objc2_foundation::{NSRunLoop, NSRunLoopCommonModes};
use objc2_quartz_core::{CACurrentMediaTime, CADisplayLink};
use objc2_ui_kit::{UIApplication, UIApplicationDelegate};
use std::cell::Cell;
use std::time::Duration;

/// The engine's sleeping thread is woken once in this many frames, so that it empties its request
/// queue, which would otherwise grow for ever.
const FRAMES_BETWEEN_WAKES: u32 = 1000;

thread_local! {
    static LINK: Retained<CADisplayLink> = start();
    static FRAMES: Cell<u32> = const { Cell::new(0) };
}

define_class!(
    // SAFETY: NSObject may be subclassed, and this class has no state and no destructor.
    #[unsafe(super(NSObject))]
    #[name = "TiltwingLinkTarget"]
    struct LinkTarget;

    impl LinkTarget {
        #[unsafe(method(refreshed:))]
        fn refreshed(&self, _: &CADisplayLink) {
            draw();
            FRAMES.set((FRAMES.get() + 1) % FRAMES_BETWEEN_WAKES);
            if FRAMES.get() == 0 {
                wake_engine_thread();
            }
        }
    }
);

fn start() -> Retained<CADisplayLink> {
    // SAFETY: the target has that method, and the link keeps it alive. This is the main thread.
    unsafe {
        let target: Retained<LinkTarget> = msg_send![LinkTarget::alloc(), init];
        let link = CADisplayLink::displayLinkWithTarget_selector(&target, sel!(refreshed:));
        link.addToRunLoop_forMode(&NSRunLoop::mainRunLoop(), NSRunLoopCommonModes);
        link
    }
}

/// Runs one frame of the game.
pub fn draw() {
    // SAFETY: this is a method of GLKView. Callers come from the run loop, so frames never nest.
    unsafe { msg_send![&engine_view(), display] }
}

/// Wakes the engine's thread so that it empties its queue. Every frame queues a request for that
/// thread, which sleeps until it gets a message.
///
/// The message that wakes the thread is "pause", which has no other effect because the thread is
/// always paused. The thread starts paused, and would resume only if UIKit told the app's delegate
/// that the app is active. UIKit never does that for an app with scenes.
#[expect(deprecated, reason = "the engine has no scenes")]
fn wake_engine_thread() {
    let application = UIApplication::sharedApplication(engine_view().mtm());
    // SAFETY: the engine's delegate lives as long as the app.
    if let Some(delegate) = unsafe { application.delegate() } {
        delegate.applicationWillResignActive(&application);
    }
}

pub fn set_running(running: bool) {
    LINK.with(|link| link.setPaused(!running));
}

#[expect(deprecated, reason = "its replacement needs iOS 15")]
pub fn set_rate(per_second: f32) {
    let per_second = per_second.round() as isize;
    LINK.with(|link| {
        if link.preferredFramesPerSecond() != per_second {
            link.setPreferredFramesPerSecond(per_second);
        }
    });
}

/// The time of the refresh that began this frame, on the clock of `clock::now`.
pub fn frame_time() -> Duration {
    let age = CACurrentMediaTime() - LINK.with(|link| link.timestamp());
    clock::now().saturating_sub(Duration::try_from_secs_f64(age).unwrap_or_default())
}
