//! The iOS platform. Frames are drawn on the main thread, so UIKit's callbacks never run at the
//! same time as the game.

mod alerts;
mod audio;
mod controller;
pub(super) mod core_text;
mod display_link;
mod exchange;
mod input_view;
mod keyboard;
mod lifecycle;
mod log;
mod motion;
mod notifications;
mod pads;
mod scene;

use super::{
    Abilities, AudioShare, Device, Display, Facts, Haptic, Heat, Insets, Launch, Platform,
    Preferences, Question, SensorKind, SystemEvent, refreshes_per_frame,
};
use glam::{Vec2, dvec2};
use macroquad::miniquad::conf::{AppleGfxApi, Conf};
use macroquad::miniquad::window;
use motion::Motion;
use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, Message};
use objc2_foundation::{
    NSLocale, NSProcessInfo, NSProcessInfoThermalState, NSSearchPathDirectory,
    NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains, NSString,
};
use objc2_ui_kit::{
    UIApplication, UIDevice, UIFontMetrics, UIImpactFeedbackGenerator, UIImpactFeedbackStyle,
    UIView,
};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// The frame rate while the picture is static, in frames a second. A touch is handled in the next
/// of these frames.
const DOZE_RATE: f32 = 20.0;

/// Locks the queue of events that the system has reported since the last frame. The lock is needed
/// because audio events come from another thread.
fn pending_events() -> MutexGuard<'static, Vec<SystemEvent>> {
    static EVENTS: Mutex<Vec<SystemEvent>> = Mutex::new(Vec::new());
    EVENTS.lock().unwrap_or_else(PoisonError::into_inner)
}

fn post(event: SystemEvent) {
    pending_events().push(event);
}

/// Returns the default options, because an iOS app is started without any.
pub fn launch() -> Launch {
    Launch::default()
}

/// Logs why the game cannot start with the options that it was given.
pub fn refuse(reason: &str) {
    log::error(reason);
}

pub fn configure(conf: &mut Conf) {
    // Without this setting, the engine draws only one pixel for each iOS point.
    conf.high_dpi = true;
    // The engine's Metal view has no depth buffer, so OpenGL is used.
    conf.platform.apple_gfx_api = AppleGfxApi::OpenGl;
    // Without this setting, the engine's thread requests frames continuously, including one after
    // the app has entered the background.
    conf.platform.blocking_event_loop = true;
    lifecycle::observe_launch();
    scene::register_delegate();
}

pub fn connect() -> Box<dyn Platform> {
    let view = engine_view();
    input_view::capture(&view);
    controller::adopt(&view);
    audio::observe();
    pads::observe();
    Box::new(Ios {
        motion: Motion::start(),
        tick: feedback(view.mtm(), UIImpactFeedbackStyle::Light),
        thud: feedback(view.mtm(), UIImpactFeedbackStyle::Heavy),
        view,
    })
}

/// Returns the engine's `GLKView`, which exists once the app has finished launching.
fn engine_view() -> Retained<UIView> {
    MainThreadMarker::new().expect("UIKit calls the game on the main thread");
    // SAFETY: the engine makes the view as the app launches, and never frees it.
    unsafe { &*window::apple_view().cast::<UIView>() }.retain()
}

#[expect(deprecated, reason = "its replacement needs iOS 17.5")]
fn feedback(
    main: MainThreadMarker,
    style: UIImpactFeedbackStyle,
) -> Retained<UIImpactFeedbackGenerator> {
    UIImpactFeedbackGenerator::initWithStyle(UIImpactFeedbackGenerator::alloc(main), style)
}

fn outgoing_file(name: &str, bytes: &[u8]) -> std::io::Result<Retained<objc2_foundation::NSURL>> {
    let folder = own_folder(NSSearchPathDirectory::CachesDirectory).unwrap_or_default();
    exchange::outgoing_file(&folder.join("outgoing"), name, bytes)
}

fn own_folder(kind: NSSearchPathDirectory) -> Option<PathBuf> {
    let folders =
        NSSearchPathForDirectoriesInDomains(kind, NSSearchPathDomainMask::UserDomainMask, true);
    Some(folders.firstObject()?.to_string().into())
}

struct Ios {
    view: Retained<UIView>,
    motion: Motion,
    tick: Retained<UIImpactFeedbackGenerator>,
    thud: Retained<UIImpactFeedbackGenerator>,
}

impl Ios {
    /// The screen's refresh rate in Hz. Low Power Mode limits it to 60 Hz.
    fn refresh_rate(&self) -> f32 {
        let max_rate = self.view.window().map_or(60, |it| it.screen().maximumFramesPerSecond());
        let saves_power = NSProcessInfo::processInfo().isLowPowerModeEnabled();
        (if saves_power { max_rate.min(60) } else { max_rate }) as f32
    }
}

impl Platform for Ios {
    fn poll(&mut self, events: &mut Vec<SystemEvent>) {
        let pending = std::mem::take(&mut *pending_events());
        for event in pending {
            match event {
                SystemEvent::Suspend => self.motion.set_running(false),
                SystemEvent::Resume => self.motion.set_running(true),
                _ => {}
            }
            events.push(event);
        }
        events.extend(self.motion.reading(&self.view).map(SystemEvent::Motion));
    }

    /// Applies the frame limit and returns the frame's time. Does not wait, because the display
    /// link has already started this frame.
    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        let rate = self.refresh_rate();
        display_link::set_rate(rate / refreshes_per_frame(rate, limit) as f32);
        display_link::frame_time()
    }

    /// Lowers the frame rate instead of sleeping, because sleeping on the main thread would delay
    /// touches.
    fn doze(&mut self, events: &mut Vec<SystemEvent>) {
        display_link::set_rate(DOZE_RATE);
        self.poll(events);
    }

    fn device(&self) -> Device {
        Device::Phone { has_tilt_sensor: self.motion.exists() }
    }

    fn display(&self) -> Display {
        let safe = self.view.safeAreaInsets();
        let scale = self.view.contentScaleFactor();
        let [left, top, right, bottom] =
            [safe.left, safe.top, safe.right, safe.bottom].map(|points| (points * scale) as f32);
        // Measure the view directly. The engine reports the screen's size, which is wrong for a
        // window on an iPad.
        let points = self.view.bounds().size;
        Display {
            size: (dvec2(points.width, points.height) * scale).round().as_vec2().max(Vec2::ONE),
            density: scale as f32,
            insets: Insets { left, top, right, bottom },
            refresh_rate: Some(self.refresh_rate()),
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities::PHONE
    }

    fn facts(&self) -> Facts {
        let device = UIDevice::currentDevice(self.view.mtm());
        let (name, version) = (device.systemName(), device.systemVersion());
        Facts {
            system: format!("{name} {version}, {}", device.model()),
            sensor: self.motion.exists().then_some(SensorKind::Gravity),
            ..Facts::default()
        }
    }

    fn preferences(&self) -> Preferences {
        let languages = NSLocale::preferredLanguages().iter().map(|tag| tag.to_string()).collect();
        // UIKit rounds the scaled value to whole pixels, so a large value is scaled to keep the
        // factor precise.
        let text_scale = UIFontMetrics::defaultMetrics().scaledValueForValue(100.0) as f32 / 100.0;
        Preferences { languages, text_scale }
    }

    fn heat(&self) -> Heat {
        match NSProcessInfo::processInfo().thermalState() {
            NSProcessInfoThermalState::Serious => Heat::Hot,
            NSProcessInfoThermalState::Critical => Heat::VeryHot,
            _ => Heat::Normal,
        }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        Some(own_folder(NSSearchPathDirectory::ApplicationSupportDirectory)?.join("Tiltwing"))
    }

    /// The Documents folder, which `Info.plist` makes visible in the Files app.
    fn shared_dir(&self) -> Option<PathBuf> {
        own_folder(NSSearchPathDirectory::DocumentDirectory)
    }

    fn key_label(&self, name: &str) -> Option<String> {
        keyboard::label(name)
    }

    fn haptic(&mut self, haptic: Haptic) {
        let generator = match haptic {
            Haptic::Tick => &self.tick,
            Haptic::Thud => &self.thud,
        };
        generator.impactOccurred();
        // Keep the haptic motor ready, so that the next vibration has no delay.
        generator.prepare();
    }

    fn keep_screen_on(&mut self, on: bool) {
        let application = UIApplication::sharedApplication(self.view.mtm());
        if application.isIdleTimerDisabled() != on {
            application.setIdleTimerDisabled(on);
        }
    }

    fn lock_orientation(&mut self, locked: bool) {
        controller::lock_orientation(&self.view, locked);
    }

    fn audio_share(&self) -> AudioShare {
        audio::share()
    }

    fn copy(&mut self, text: &str) -> bool {
        exchange::copy(text);
        true
    }

    fn paste(&mut self) {
        exchange::paste();
    }

    fn share(&mut self, text: &str, picture: &[u8]) {
        let file = (!picture.is_empty()).then(|| outgoing_file("tiltwing.png", picture).ok());
        exchange::share(&self.view, text, file.flatten().as_deref());
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) {
        match outgoing_file(name, bytes) {
            Ok(file) => exchange::share(&self.view, "", Some(&file)),
            Err(error) => post(SystemEvent::FileSaved(Err(error.to_string()))),
        }
    }

    fn pick_file(&mut self) {
        exchange::pick_file(&self.view);
    }

    fn ask(&mut self, question: &Question) {
        exchange::ask(&self.view, question);
    }

    fn log(&self, line: &str) {
        log::info(line);
    }

    fn alert(&mut self, text: &str) {
        log::error(text);
        alerts::show_and_exit(&self.view, text);
    }

    /// Does nothing, because an iOS app must never close itself.
    fn quit(&mut self) {}
}
