//! The `Platform` trait, through which the game uses its window and its device, and the types that
//! it needs.

use super::clock;
use super::disk::Disk;
use super::event::SystemEvent;
use super::files::RealDisk;
use super::job::{Scheduler, ThreadScheduler};
use glam::Vec2;
use jiff::civil::Date;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

/// How often `Platform::doze` checks for events.
const DOZE_POLL_INTERVAL: Duration = Duration::from_millis(16);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// The window's size, in pixels.
    pub size: Vec2,
    /// The number of physical pixels in one density-independent pixel.
    pub density: f32,
    pub insets: Insets,
    /// The display's current refresh rate in Hz, if the system reports it.
    pub refresh_rate: Option<f32>,
}

/// The margins, in pixels, that cut-outs and system bars take from each edge.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Insets {
    pub left: f32,
    pub top: f32,
    pub right: f32,
    pub bottom: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Desktop,
    Phone { has_tilt_sensor: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    /// A light vibration, for when a control is touched.
    Tick,
    /// A heavy vibration, for when the ship is hit.
    Thud,
}

/// One vibration of a gamepad's two motors. Each strength is from 0 to 1.
#[cfg(not(phone))]
#[derive(Clone, Copy, serde::Serialize)]
pub struct Rumble {
    pub milliseconds: u32,
    pub heavy: f32,
    pub light: f32,
}

#[cfg(not(phone))]
impl From<Haptic> for Rumble {
    fn from(haptic: Haptic) -> Self {
        match haptic {
            Haptic::Tick => Self { milliseconds: 50, heavy: 0.0, light: 0.5 },
            Haptic::Thud => Self { milliseconds: 200, heavy: 0.9, light: 0.4 },
        }
    }
}

/// The device's thermal state: how much the system is throttling it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[allow(dead_code, reason = "only phones report their heat")]
pub enum Heat {
    #[default]
    Normal,
    /// The system has begun to slow the processors down.
    Hot,
    VeryHot,
}

/// How much of its sound the game may play while other apps are also playing sound.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(dead_code, reason = "only phones limit the game's sound for other apps")]
pub enum AudioShare {
    #[default]
    All,
    /// The game mutes its music, because the player's own music is playing.
    NoMusic,
    /// The game lowers its volume, because another app is speaking briefly, as a navigation app
    /// does.
    Ducked,
    /// The game is silent, because another app has exclusive use of the speaker, as a phone call
    /// does.
    Silent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum SensorKind {
    /// The sensor reports only gravity, which the system separates from motion with a gyroscope.
    Gravity,
    /// The sensor reports gravity and the device's own acceleration added together.
    Accelerometer,
}

/// Information that the system reports about itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    /// The system's name and version, and the device's model.
    pub system: String,
    pub sensor: Option<SensorKind>,
    /// Whether a switch in the system's settings turns the game's haptics off.
    pub haptics_are_off: bool,
    pub tilt_obstacle: Option<TiltObstacle>,
    pub home_screen: Option<HomeScreen>,
    /// Whether saved files are lost when the game ends, as in a browser that allows no storage.
    pub forgets_files: bool,
}

/// The reason that a browser gives no tilt readings, although the phone may have a sensor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum TiltObstacle {
    /// The player has refused motion access.
    Refused,
    /// The game is inside another site's frame.
    Framed,
    /// The page was not loaded over HTTPS.
    Insecure,
}

/// Where the web game runs on an iPhone or an iPad. A page that is added to the Home Screen has
/// separate storage from the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum HomeScreen {
    /// The game is running in the browser.
    Outside,
    /// The game was started from the Home Screen.
    Inside,
}

/// The options that the game was started with, on a platform that has no command line.
#[cfg(not(desktop))]
#[derive(Default)]
pub struct Launch {
    pub level: Option<String>,
    pub trace: Option<PathBuf>,
}

/// The features that only some systems offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub share_sheet: bool,
    /// Whether the system has a picker for opening files, and a dialog or share sheet for saving
    /// them.
    pub file_picker: bool,
    pub text_box: bool,
    /// Whether the player can open the game's folder with a file manager.
    pub folders: bool,
    /// Whether players on this system expect the game to have a Quit button.
    pub quitting: bool,
    /// Whether the game can vibrate a gamepad.
    pub rumble: bool,
}

#[allow(dead_code, reason = "each platform uses only one of these constants")]
impl Abilities {
    pub const DESKTOP: Self = Self {
        share_sheet: false,
        file_picker: false,
        text_box: false,
        folders: true,
        quitting: true,
        rumble: true,
    };
    pub const PHONE: Self = Self {
        share_sheet: true,
        file_picker: true,
        text_box: true,
        folders: true,
        quitting: false,
        rumble: false,
    };
}

/// What the player has chosen in the system's own settings.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    /// The player's languages as BCP 47 tags, in order of preference.
    pub languages: Vec<String>,
    /// The factor by which text should be enlarged. A value under 1 counts as 1.
    pub text_scale: f32,
}

/// The contents of a system dialog that asks for text. Every field is a single line.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Question {
    pub title: String,
    /// The initial text in the input box.
    pub text: String,
    pub accept: String,
    pub cancel: String,
}

/// The size of an image that the system draws text into, and the text's place in it, in pixels.
#[derive(Clone, Copy, serde::Serialize)]
#[serde(rename_all = "camelCase")]
pub struct TextImage {
    pub width: f32,
    pub height: f32,
    /// The distance from the image's left edge to the start of the text.
    pub baseline_x: f32,
    /// The distance from the image's top edge to the text's baseline.
    pub baseline_y: f32,
    /// The font size, in pixels per em.
    pub em: f32,
}

/// The game's interface to its window and device. Methods that only some systems need have a
/// default implementation.
pub trait Platform {
    /// Appends the events since the last call to `events`, oldest first.
    fn poll(&mut self, events: &mut Vec<SystemEvent>);

    /// Waits until the next frame should begin, and returns that time on the clock of `clock::now`.
    /// `limit` is in frames a second; with `None`, frames run at the display's refresh rate.
    fn wait_for_frame(&mut self, limit: Option<u32>) -> Duration;

    /// Replaces `poll` while the picture is static. Waits up to `longest_doze` for an event that
    /// needs a new frame. Readings from the motion sensor do not end the wait.
    fn doze(&mut self, events: &mut Vec<SystemEvent>) {
        let end = clock::now() + self.longest_doze();
        loop {
            self.poll(events);
            let needs_frame = events.iter().any(|event| !matches!(event, SystemEvent::Motion(_)));
            if needs_frame || clock::now() >= end {
                return;
            }
            std::thread::sleep(DOZE_POLL_INTERVAL);
        }
    }

    /// The longest time that `doze` waits. Input that the engine reads only between frames can be
    /// delayed by this long.
    fn longest_doze(&self) -> Duration {
        Duration::from_millis(100)
    }

    fn device(&self) -> Device;

    fn display(&self) -> Display;

    fn abilities(&self) -> Abilities;

    /// Whether a frame that is drawn now could be seen.
    fn can_draw(&self) -> bool {
        true
    }

    fn facts(&self) -> Facts {
        Facts { system: std::env::consts::OS.into(), ..Facts::default() }
    }

    /// Returns the player's system settings. The game calls this at startup and each time it
    /// regains the focus.
    fn preferences(&self) -> Preferences;

    fn heat(&self) -> Heat {
        Heat::Normal
    }

    /// The game's private folder, if the system gives one.
    fn data_dir(&self) -> Option<PathBuf>;

    /// A folder that the player can put files in, on systems where the player cannot open the
    /// game's private folder.
    fn shared_dir(&self) -> Option<PathBuf> {
        None
    }

    /// Returns the character that is printed on the named key of the player's keyboard, if the key
    /// types a character.
    fn key_label(&self, _name: &str) -> Option<String> {
        None
    }

    fn haptic(&mut self, _haptic: Haptic) {}

    /// Vibrates the gamepad that was used last.
    fn rumble(&mut self, _haptic: Haptic) {}

    /// Tells the platform which language the player has chosen, as a BCP 47 tag, for the text that
    /// the platform shows itself. `None` means the system's language.
    fn set_language(&mut self, _tag: Option<&str>) {}

    fn keep_screen_on(&mut self, _on: bool) {}

    /// While `locked` is true, stops the screen from rotating when the phone is tilted.
    fn lock_orientation(&mut self, _locked: bool) {}

    /// Enters or leaves full screen. The game calls this method and `show_cursor` only when the
    /// value changes.
    fn set_full_screen(&mut self, _on: bool) {}

    fn show_cursor(&mut self, _shown: bool) {}

    /// Tells the platform whether any of the game's volumes is above zero. Called every frame. A
    /// muted game does not interrupt other apps' sound.
    fn set_audible(&mut self, _audible: bool) {}

    fn audio_share(&self) -> AudioShare {
        AudioShare::All
    }

    /// Puts text on the clipboard, and returns whether that succeeded. If the result is not known
    /// at once, returns false, and `ClipboardEvent::Copied` or `CopyRefused` arrives later.
    fn copy(&mut self, text: &str) -> bool;

    /// Requests the clipboard's contents. They arrive as `SystemEvent::Received`, or else
    /// `ClipboardEvent::PasteRefused` arrives.
    fn paste(&mut self);

    /// Opens the share sheet with a text and a PNG picture. Either may be empty.
    fn share(&mut self, _text: &str, _picture: &[u8]) {}

    /// Opens the file picker. The chosen file's bytes arrive as `SystemEvent::Received`.
    fn pick_file(&mut self) {}

    /// Opens the system's text box. The entered text arrives as `TextInput::Answer`.
    fn ask(&mut self, _question: &Question) {}

    /// Lets the player save a file outside the game, on systems with a file picker.
    /// `SystemEvent::FileSaved` arrives later, unless the player cancels or the system reports no
    /// result.
    fn save_file(&mut self, _name: &str, _bytes: &[u8]) {}

    /// The address of the game on the web, if this build knows it.
    fn site(&self) -> Option<String> {
        option_env!("TILTWING_SITE").filter(|site| !site.is_empty()).map(str::to_owned)
    }

    /// The scheduler that runs the game's background jobs.
    fn scheduler(&self) -> Arc<dyn Scheduler> {
        Arc::new(ThreadScheduler)
    }

    /// The disk that saves are written to.
    fn disk(&self) -> Box<dyn Disk> {
        Box::new(RealDisk)
    }

    /// Today's date in the player's time zone.
    fn today(&self) -> Date {
        clock::today()
    }

    /// A number that differs from call to call, for choices that should look random.
    fn random_seed(&self) -> u32 {
        clock::since_1970().as_millis() as u32
    }

    /// Writes one line to the system's log.
    fn log(&self, line: &str);

    /// Shows why the game cannot run, without using the GPU, and ends the game when the player has
    /// seen the message. Until then, the game calls only `doze`.
    fn alert(&mut self, text: &str) {
        self.log(&format!("tiltwing: {text}"));
        std::process::exit(1);
    }

    /// Makes a desktop simulate a phone with a camera cut-out. The mouse acts as a finger.
    fn pose_as_phone(&mut self) {}

    /// Exits the game, if the system lets an app exit.
    fn quit(&mut self);
}
