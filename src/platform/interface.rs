//! The one interface behind which every platform stands.

use crate::input::{PadEvent, Reading, Touch};
use std::path::PathBuf;
use std::time::Duration;

pub use crate::input::Insets;

/// Something the player or the system did.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only the events that it has")]
pub enum Event {
    Motion(Reading),
    Touch(Touch),
    Pad(PadEvent),
    /// The system's Back button or gesture.
    Back,
    /// The game is still on screen but input goes elsewhere: pause and release everything held.
    FocusLost,
    /// The game is leaving the screen: pause, save and go silent before this frame ends. After
    /// that the platform blocks in `poll`, or stops asking for frames.
    Suspend,
    /// The game is back. It strictly alternates with `Suspend`.
    Resume,
    /// The window's contents were lost, so a frame must be drawn.
    Redraw,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Display {
    /// Pixels in one density-independent pixel.
    pub density: f32,
    pub insets: Insets,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Desktop,
    Phone { has_tilt_sensor: bool },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haptic {
    /// A control was touched.
    Tick,
    /// The ship was hit.
    Thud,
}

pub trait Platform {
    /// Appends what has happened since the last call, oldest first.
    fn poll(&mut self, events: &mut Vec<Event>);
    fn device(&self) -> Device;
    fn display(&self) -> Display;
    /// The game's private folder, if the system gives one.
    fn data_dir(&self) -> Option<PathBuf>;
    /// A folder that the player can put files in, on systems that keep them out of the private one.
    fn shared_dir(&self) -> Option<PathBuf> {
        None
    }
    fn haptic(&mut self, haptic: Haptic);
    fn keep_screen_on(&mut self, on: bool);
    /// Writes one line to the system's log.
    fn log(&self, line: &str);
    /// While the picture is still, the game waits this long between frames, calling only `poll`.
    /// Input that does not come through `poll` is delayed by as much.
    fn longest_doze(&self) -> Duration {
        Duration::from_millis(100)
    }
    /// Leaves the game, as far as the system lets an app do so.
    fn quit(&mut self);
}
