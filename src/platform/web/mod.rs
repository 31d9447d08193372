//! The web platform. Its JavaScript is in `web/page`. The page runs each frame, and the engine is
//! used only for drawing.

mod events;
pub(super) mod page;

use super::sticks::Sticks;
use super::{
    Abilities, Device, Display, Facts, Haptic, Insets, Launch, PadEvent, Platform, Preferences,
    Question, SystemEvent, TextInput, Touch, clock,
};
use macroquad::miniquad::conf::{Conf, WebGLVersion};
use page::{PageEvent, PageRequest, PageStatus, query, request};
use std::path::PathBuf;
use std::time::Duration;

/// The frame rate while the picture is static, in frames a second. Input makes the next frame run
/// sooner.
const DOZE_RATE: u32 = 10;

pub fn launch() -> Launch {
    let (level, traces): (_, bool) = query(&PageRequest::Launch).unwrap_or_default();
    Launch { level, trace: traces.then(|| "trace".into()) }
}

/// Tells the player why the game cannot start with the options that it was given.
pub fn refuse(reason: &str) {
    request(&PageRequest::Alert(reason));
}

pub fn configure(conf: &mut Conf) {
    conf.platform.webgl_version = WebGLVersion::WebGL2;
}

pub fn connect() -> Box<dyn Platform> {
    let mut web = Web { is_shown: true, ..Web::default() };
    web.take_events();
    Box::new(web)
}

#[derive(Default)]
struct Web {
    status: PageStatus,
    events: Vec<SystemEvent>,
    sticks: Sticks,
    is_shown: bool,
    frame_limit: Option<u32>,
}

impl Web {
    fn take_events(&mut self) {
        for event in query::<Vec<PageEvent>>(&PageRequest::Events).unwrap_or_default() {
            let event = self.translate(event);
            self.events.extend(event);
        }
    }

    fn translate(&mut self, event: PageEvent) -> Option<SystemEvent> {
        Some(match event {
            PageEvent::Status(status) => {
                self.status = status;
                SystemEvent::Redraw
            }
            PageEvent::Gravity(gravity, angle) => {
                SystemEvent::Motion(events::reading(gravity, angle))
            }
            PageEvent::Touch(id, phase, at) => SystemEvent::Touch(Touch {
                id: id.to_bits(),
                phase: events::touch_phase(&phase),
                at: at.into(),
            }),
            PageEvent::MouseMoved(at) => SystemEvent::MouseMoved(at.into()),
            PageEvent::MouseButton(at, down) => SystemEvent::MouseButton { at: at.into(), down },
            PageEvent::Wheel(forward) => SystemEvent::Wheel { forward },
            PageEvent::Key(code, down) => SystemEvent::Key { name: events::key_name(&code), down },
            PageEvent::PadButton(number, down) => {
                SystemEvent::Pad(PadEvent::Button { button: events::pad_button(number)?, down })
            }
            PageEvent::PadStick(pad, Some([x, y])) => {
                self.sticks.set_axis(pad, 0, x);
                self.sticks.set_axis(pad, 1, -y);
                SystemEvent::Pad(PadEvent::Stick(self.sticks.position()))
            }
            PageEvent::PadStick(pad, None) => {
                self.sticks.remove(pad);
                SystemEvent::Pad(PadEvent::Stick(self.sticks.position()))
            }
            PageEvent::PadConnected(true) => SystemEvent::Pad(PadEvent::Connected),
            PageEvent::PadConnected(false) => SystemEvent::Pad(PadEvent::Disconnected),
            PageEvent::Answer(text) => SystemEvent::Text(TextInput::Answer(text)),
            PageEvent::Received(Some(cause)) => SystemEvent::Received(Err(cause)),
            PageEvent::Received(None) => {
                SystemEvent::Received(Ok(request(&PageRequest::Received)?))
            }
            PageEvent::Clipboard(event) => SystemEvent::Clipboard(event),
            PageEvent::ShareRefused => SystemEvent::ShareRefused,
            PageEvent::Back => SystemEvent::Back,
            PageEvent::Focus(true) => SystemEvent::FocusGained,
            PageEvent::Focus(false) => SystemEvent::FocusLost,
            PageEvent::Shown(is_shown) => {
                self.is_shown = is_shown;
                if is_shown { SystemEvent::Resume } else { SystemEvent::Suspend }
            }
        })
    }
}

impl Platform for Web {
    fn poll(&mut self, events: &mut Vec<SystemEvent>) {
        self.take_events();
        events.append(&mut self.events);
    }

    /// Applies the frame limit and returns the frame's time. Does not wait, because the page has
    /// already started this frame.
    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration {
        if std::mem::replace(&mut self.frame_limit, limit) != limit {
            request(&PageRequest::FrameLimit(limit));
        }
        clock::frame_began()
    }

    fn doze(&mut self, events: &mut Vec<SystemEvent>) {
        self.wait_for_frame(Some(DOZE_RATE));
        self.poll(events);
    }

    fn device(&self) -> Device {
        match self.status.is_touched {
            true => Device::Phone { has_tilt_sensor: self.status.sensor.is_some() },
            false => Device::Desktop,
        }
    }

    fn display(&self) -> Display {
        let [left, top, right, bottom] = self.status.insets;
        Display {
            size: super::window_size(),
            density: self.status.density,
            insets: Insets { left, top, right, bottom },
            refresh_rate: None,
        }
    }

    fn abilities(&self) -> Abilities {
        Abilities {
            share_sheet: self.status.can_share,
            folders: false,
            rumble: true,
            ..Abilities::PHONE
        }
    }

    fn can_draw(&self) -> bool {
        self.is_shown
    }

    fn facts(&self) -> Facts {
        Facts {
            system: self.status.browser.clone(),
            sensor: self.status.sensor,
            tilt_obstacle: self.status.tilt_obstacle,
            home_screen: self.status.home_screen,
            forgets_files: !self.status.can_store,
            ..Facts::default()
        }
    }

    fn preferences(&self) -> Preferences {
        Preferences { languages: self.status.languages.clone(), text_scale: self.status.text_scale }
    }

    fn data_dir(&self) -> Option<PathBuf> {
        Some("/tiltwing".into())
    }

    fn key_label(&self, name: &str) -> Option<String> {
        let mut labels = self.status.key_labels.iter();
        let (_, label) = labels.find(|(code, _)| events::key_name(code) == name)?;
        super::keys::key_label(label.chars().next()?)
    }

    fn haptic(&mut self, haptic: Haptic) {
        let milliseconds = match haptic {
            Haptic::Tick => 8,
            Haptic::Thud => 40,
        };
        request(&PageRequest::Vibrate(milliseconds));
    }

    fn rumble(&mut self, haptic: Haptic) {
        request(&PageRequest::Rumble(haptic.into()));
    }

    fn set_language(&mut self, tag: Option<&str>) {
        request(&PageRequest::Language(tag));
    }

    fn keep_screen_on(&mut self, on: bool) {
        request(&PageRequest::ScreenOn(on));
    }

    fn lock_orientation(&mut self, locked: bool) {
        request(&PageRequest::LockOrientation(locked));
    }

    fn set_full_screen(&mut self, on: bool) {
        request(&PageRequest::FullScreen(on));
    }

    fn show_cursor(&mut self, shown: bool) {
        request(&PageRequest::Cursor(shown));
    }

    fn copy(&mut self, text: &str) -> bool {
        request(&PageRequest::Copy(text));
        false
    }

    fn paste(&mut self) {
        request(&PageRequest::Paste);
    }

    fn share(&mut self, text: &str, picture: &[u8]) {
        page::send(&PageRequest::Share(text), picture);
    }

    fn pick_file(&mut self) {
        request(&PageRequest::PickFile);
    }

    fn ask(&mut self, question: &Question) {
        request(&PageRequest::Ask(question));
    }

    fn save_file(&mut self, name: &str, bytes: &[u8]) {
        page::send(&PageRequest::SaveFile(name), bytes);
    }

    fn site(&self) -> Option<String> {
        Some(self.status.address.clone())
    }

    fn log(&self, line: &str) {
        request(&PageRequest::Log(line));
    }

    fn alert(&mut self, text: &str) {
        refuse(text);
    }

    fn quit(&mut self) {
        request(&PageRequest::Leave);
    }
}
