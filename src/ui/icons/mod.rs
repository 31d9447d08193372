//! The icons.

mod drawings;

use super::{Canvas, Colour, Layer};
use glam::Vec2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Restart,
    Left,
    Right,
    Skip,
    Close,
    Home,
    Gear,
    Info,
    Lock,
    Star,
    Route,
    Calendar,
    Endless,
    Swarm,
    Ring,
    Folder,
    /// Cross-hairs, for firing.
    Target,
    /// A spirit level (bubble level), for the button that makes the phone's current tilt mean "no
    /// steering".
    Recentre,
    Warning,
    Copy,
    Dash,
    Tick,
    /// An eye, for watching a replay.
    Eye,
    Ship,
    Shield,
    Plus,
    Minus,
    /// An arrow that bends back, for the U-turn.
    UTurn,
    Globe,
    Share,
    Pencil,
    Bin,
    Dice,
    Geyser,
    Undo,
    Redo,
    Up,
    Down,
    /// Four arrows, for moving a thing.
    Move,
    /// A circular arrow that turns the other way than `Restart`.
    Clockwise,
    Cube,
    Map,
    /// A dashed frame, for selecting several things.
    Frame,
    Link,
    Sliders,
    Flag,
    Mountain,
    Waves,
    Flame,
    Funnel,
    Download,
    Camera,
    /// A winners' podium, for the table of friends.
    Podium,
}

impl Canvas {
    /// Draws an icon in a square whose side is `size`.
    pub fn icon(&mut self, icon: Icon, centre: Vec2, size: f32, colour: Colour) {
        let layer = Layer { offset: centre, scale: size / 20.0, ..Layer::default() };
        self.layer(layer, |canvas| drawings::paint(canvas, icon, colour));
    }
}
