//! iOS. The engine draws on the main thread, so UIKit's callbacks and the game take turns on it.

mod lifecycle;
mod motion;
mod touch;

use super::frame_limiter::FrameLimiter;
use super::{Device, Display, Event, Haptic, Insets, Platform};
use macroquad::miniquad::conf::{AppleGfxApi, Conf};
use macroquad::miniquad::{native, window};
use motion::Motion;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, Message};
use objc2_foundation::{
    NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains,
};
use objc2_ui_kit::{UIApplication, UIImpactFeedbackGenerator, UIImpactFeedbackStyle, UIView};
use std::cell::RefCell;
use std::path::PathBuf;
use std::time::Duration;

thread_local! {
    /// What UIKit has reported since the last frame.
    static EVENTS: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
}

fn post(event: Event) {
    EVENTS.with_borrow_mut(|events| events.push(event));
}

/// An iOS app has no way to be asked for one.
pub fn requested_trace() -> Option<PathBuf> {
    None
}

pub fn configure(conf: &mut Conf) {
    // Otherwise the engine draws one pixel to a point.
    conf.high_dpi = true;
    // Its Metal view has no depth buffer.
    conf.platform.apple_gfx_api = AppleGfxApi::OpenGl;
}

pub fn connect() -> Box<dyn Platform> {
    let main = MainThreadMarker::new().expect("the engine draws on the main thread");
    // SAFETY: the engine made this GLKView before its first frame, and never frees it.
    let view = unsafe { &*window::apple_view().cast::<UIView>() }.retain();
    touch::capture(&view);
    lifecycle::observe(&view);
    Box::new(Ios {
        motion: Motion::start(),
        tick: feedback(main, UIImpactFeedbackStyle::Light),
        thud: feedback(main, UIImpactFeedbackStyle::Heavy),
        view,
        limiter: FrameLimiter::default(),
    })
}

#[expect(deprecated, reason = "its replacement needs iOS 17.5")]
fn feedback(
    main: MainThreadMarker,
    style: UIImpactFeedbackStyle,
) -> Retained<UIImpactFeedbackGenerator> {
    UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main), style)
}

fn own_folder(kind: NSSearchPathDirectory) -> Option<PathBuf> {
    let folders =
        NSSearchPathForDirectoriesInDomains(kind, NSSearchPathDomainMask::UserDomainMask, true);
    Some(folders.firstObject()?.to_string().into())
}

struct Ios {
    view: Retained<UIView>,
    motion: Motion,
    limiter: FrameLimiter,
    tick: Retained<UIImpactFeedbackGenerator>,
    thud: Retained<UIImpactFeedbackGenerator>,
}

impl Platform for Ios {
    fn poll(&mut self, events: &mut Vec<Event>) {
        for event in EVENTS.take() {
            match event {
                Event::Suspend => self.motion.set_running(false),
                Event::Resume => self.motion.set_running(true),
                _ => {}
            }
            events.push(event);
        }
        events.extend(self.motion.reading(&self.view).map(Event::Motion));
    }

    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        self.limiter.wait(limit.map(|limit| limit as f32))
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: self.motion.exists() }
    }

    fn display(&self) -> Display {
        let (safe, scale) = (self.view.safeAreaInsets(), self.view.contentScaleFactor());
        let [left, top, right, bottom] =
            [safe.left, safe.top, safe.right, safe.bottom].map(|points| (points * scale) as f32);
        Display {
            size: super::window_size(),
            density: scale as f32,
            insets: Insets { left, top, right, bottom },
            refresh_rate: None,
        }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        Some(own_folder(NSSearchPathDirectory::ApplicationSupportDirectory)?.join("Tiltwing"))
    }

    /// `Info.plist` shows this one in the Files app.
    fn shared_dir(&self) -> Option<PathBuf> {
        own_folder(NSSearchPathDirectory::DocumentDirectory)
    }

    fn haptic(&mut self, haptic: Haptic) {
        let generator = match haptic {
            Haptic::Tick => &self.tick,
            Haptic::Thud => &self.thud,
        };
        generator.impactOccurred();
        // Keeps the motor awake, so that the next one comes without delay.
        generator.prepare();
    }

    fn keep_screen_on(&mut self, on: bool) {
        let application = UIApplication::sharedApplication(self.view.mtm());
        if application.isIdleTimerDisabled() != on {
            application.setIdleTimerDisabled(on);
        }
    }

    fn log(&self, line: &str) {
        // The engine hands the line to NSLog as its format.
        native::ios::log(&line.replace('%', "%%"));
    }

    fn longest_doze(&self) -> Duration {
        // Touches arrive only between frames.
        Duration::from_millis(50)
    }

    /// An iOS app never closes itself.
    fn quit(&mut self) {}
}
