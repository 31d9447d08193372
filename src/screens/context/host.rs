//! The system that the game runs on: its platform, folders, preferences and clipboard.

use crate::gpu::GpuFacts;
use crate::platform::audio::StreamFacts;
use crate::platform::{ClipboardEvent, Device, Platform, Preferences, Question, TiltObstacle};
use crate::text::tr;
use std::path::{Path, PathBuf};

pub struct Host {
    pub platform: Box<dyn Platform>,
    pub readouts: Readouts,
    data_dir: Option<PathBuf>,
    player_dir: Option<PathBuf>,
    preferences: Preferences,
    clipboard: Clipboard,
    /// Whether the player has been told why the phone gives no tilt readings.
    has_explained_no_tilt: bool,
}

/// Facts that the window and the input router collect for the Diagnostics screen.
#[derive(Default)]
pub struct Readouts {
    pub gpu: Option<GpuFacts>,
    pub audio: Option<StreamFacts>,
    /// The number of motion sensor readings since the game started.
    pub motion_samples: u64,
}

/// The state of the latest clipboard operation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
enum Clipboard {
    #[default]
    Idle,
    /// The system has not yet confirmed that it copied this text.
    Copying(String),
    Copied,
    /// The game is waiting for pasted text.
    Pasting(PasteTarget),
}

/// Where the text of a paste is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PasteTarget {
    /// The system refused to read the clipboard, so the player pastes into the system's text box.
    SystemTextBox,
    /// The pasted text is typed into a text field that the game draws.
    GameTextField,
}

impl Host {
    /// `data_dir` overrides the platform's own data folder.
    pub fn new(platform: Box<dyn Platform>, data_dir: Option<PathBuf>) -> Self {
        let data_dir = data_dir.or_else(|| platform.data_dir());
        Self {
            readouts: Readouts::default(),
            player_dir: platform.shared_dir().or(data_dir.clone()),
            data_dir,
            preferences: platform.preferences(),
            clipboard: Clipboard::Idle,
            has_explained_no_tilt: false,
            platform,
        }
    }

    /// The folder that holds the game's saves.
    pub fn data_dir(&self) -> Option<&Path> {
        self.data_dir.as_deref()
    }

    /// The folder that the player can put files in and take files from.
    pub fn player_dir(&self) -> Option<&Path> {
        self.player_dir.as_deref()
    }

    /// The system's language and text size settings, as `read_preferences` last read them.
    pub fn preferences(&self) -> &Preferences {
        &self.preferences
    }

    pub fn read_preferences(&mut self) {
        self.preferences = self.platform.preferences();
    }

    pub fn is_phone(&self) -> bool {
        self.platform.device() != Device::Desktop
    }

    /// On a phone that gives no tilt readings, returns a message with the cause and the fix.
    pub fn no_tilt_message(&self) -> Option<String> {
        if self.platform.device() != (Device::Phone { has_tilt_sensor: false }) {
            return None;
        }
        Some(tr!(match self.platform.facts().tilt_obstacle {
            Some(TiltObstacle::Refused) => "no-tilt-refused",
            Some(TiltObstacle::Framed) => "no-tilt-framed",
            Some(TiltObstacle::Insecure) => "no-tilt-insecure",
            None => "no-tilt-sensor",
        }))
    }

    /// Returns the result of `no_tilt_message` the first time that there is a message, and `None`
    /// afterwards.
    pub fn take_no_tilt_message(&mut self) -> Option<String> {
        let message = self.no_tilt_message().filter(|_| !self.has_explained_no_tilt)?;
        self.has_explained_no_tilt = true;
        Some(message)
    }

    pub(super) fn log_notice(&self, text: &str) {
        self.platform.log(&format!("notice {text}"));
    }

    /// Starts copying text to the clipboard. `take_copied` tells when the copy has succeeded.
    pub fn copy(&mut self, text: &str) {
        let is_copied = self.platform.copy(text);
        self.clipboard =
            if is_copied { Clipboard::Copied } else { Clipboard::Copying(text.into()) };
    }

    /// Returns true once after each successful copy to the clipboard.
    pub fn take_copied(&mut self) -> bool {
        self.take_clipboard_state(Clipboard::Copied)
    }

    /// Asks the system for the clipboard's text, to type it into the game's own text field.
    pub fn paste_into_field(&mut self) {
        self.clipboard = Clipboard::Pasting(PasteTarget::GameTextField);
        self.platform.paste();
    }

    /// Returns whether a paste into `target` was in progress, and ends that paste.
    pub fn finish_paste(&mut self, target: PasteTarget) -> bool {
        self.take_clipboard_state(Clipboard::Pasting(target))
    }

    /// Handles the system's answer to a copy or a paste. If the system refused, opens a text box in
    /// which the player can copy or paste manually. Returns whether a text box was opened.
    pub(super) fn handle_clipboard_event(&mut self, event: ClipboardEvent) -> bool {
        match (event, std::mem::take(&mut self.clipboard)) {
            (ClipboardEvent::Copied, Clipboard::Copying(_)) => self.clipboard = Clipboard::Copied,
            (ClipboardEvent::CopyRefused, Clipboard::Copying(text)) => {
                self.open_text_box(tr!("copy-by-hand"), text.replace('\n', " "));
                return true;
            }
            (ClipboardEvent::PasteRefused, _) => {
                self.open_text_box(tr!("paste-by-hand"), String::new());
                self.clipboard = Clipboard::Pasting(PasteTarget::SystemTextBox);
                return true;
            }
            (ClipboardEvent::Copied | ClipboardEvent::CopyRefused, _) => {}
        }
        false
    }

    /// Opens the system's text box, filled with `text`.
    pub fn open_text_box(&mut self, title: String, text: String) {
        self.clipboard = Clipboard::Idle;
        self.platform.ask(&Question { title, text, accept: tr!("ok"), cancel: tr!("cancel") });
    }

    /// If the clipboard is in `state`, makes the clipboard idle and returns true.
    fn take_clipboard_state(&mut self, state: Clipboard) -> bool {
        let is_in_state = self.clipboard == state;
        if is_in_state {
            self.clipboard = Clipboard::Idle;
        }
        is_in_state
    }
}
