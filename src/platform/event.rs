//! Raw input events, as a platform reports them.

use super::keys::key_name;
use glam::{Vec2, Vec3};
use macroquad::miniquad::KeyCode;

/// Something the player or the system did.
#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only the events that it has")]
pub enum SystemEvent {
    Motion(Reading),
    Touch(Touch),
    Pad(PadEvent),
    /// A key was pressed or released. `name` identifies the key's position by its name on a US
    /// keyboard. A held key may be reported as down repeatedly.
    Key {
        name: String,
        down: bool,
    },
    MouseMoved(Vec2),
    /// The left mouse button was pressed or released.
    MouseButton {
        at: Vec2,
        down: bool,
    },
    Wheel {
        forward: bool,
    },
    Text(TextInput),
    /// The bytes of text or a file that the player has pasted, opened or shared from another app.
    /// On a failure, holds the system's error message.
    Received(Result<Vec<u8>, String>),
    /// The result of `Platform::save_file`. On a failure, holds the system's error message.
    FileSaved(Result<(), String>),
    Clipboard(ClipboardEvent),
    /// The system refused to open its share sheet.
    ShareRefused,
    /// The player used the system's Back button or gesture.
    Back,
    /// The sound has moved from headphones to the loudspeaker.
    HeadphonesOut,
    /// The game is still on screen, but input goes to another window. The game must pause and
    /// release all held controls.
    FocusLost,
    FocusGained,
    /// The game is leaving the screen. It must pause, save and stop its sound before this frame
    /// ends. After that, the platform blocks in `poll` or stops running frames.
    Suspend,
    /// The game is back on the screen. `Resume` and `Suspend` strictly alternate.
    Resume,
    /// The window's contents were lost, so a frame must be drawn.
    Redraw,
    /// The player clicked the window's close button. The window stays open until `Platform::quit`
    /// is called.
    CloseRequested,
}

impl SystemEvent {
    /// Returns the event for the key at this position, or `None` if the game has no name for the
    /// key.
    pub fn key(key: KeyCode, down: bool) -> Option<Self> {
        key_name(key).map(|name| Self::Key { name, down })
    }
}

#[derive(Clone, Debug, PartialEq)]
#[allow(dead_code, reason = "each platform sends only the events that it has")]
pub enum TextInput {
    /// One character from a keyboard, on a system that has no text box of its own.
    Typed(char),
    /// The whole text that the player entered in the box that `Platform::ask` opened.
    Answer(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum ClipboardEvent {
    Copied,
    CopyRefused,
    PasteRefused,
}

/// The convention for the units and signs of a sensor reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SensorUnits {
    /// The reading is the reaction to gravity, which points up, in m/s².
    Android,
    /// The reading is gravity itself, which points down, in g.
    Ios,
}

/// How far the device is turned anticlockwise from its natural orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rotation {
    Deg0,
    Deg90,
    Deg180,
    Deg270,
}

/// One sample of the motion sensor, along the device's own axes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reading {
    pub accel: Vec3,
    pub units: SensorUnits,
    pub rotation: Rotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Move,
    Up,
    Cancel,
}

/// One finger was pressed, moved, lifted or cancelled. `at` is in pixels from the screen's top left
/// corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    pub id: u64,
    pub phase: TouchPhase,
    pub at: Vec2,
}

/// A gamepad's buttons. The four face buttons are named by their compass positions. The settings
/// store buttons by name, so no variant may be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    Start,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PadEvent {
    /// The left stick, from −1 to 1 on each axis: +x is right and +y is away from the player.
    Stick(Vec2),
    Button {
        button: PadButton,
        down: bool,
    },
    Connected,
    Disconnected,
}
