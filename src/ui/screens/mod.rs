//! The screens. Each is a function that paints plain facts on a `Page` and lists its widgets.

mod countdown;
mod credits;
mod levels;
mod missions;
mod overlays;
mod pause;
mod result;
mod setting;
mod settings;
mod title;

pub use countdown::{countdown, loading};
pub use credits::credits;
pub use levels::{LevelEntry, levels};
pub use missions::{Access, MISSIONS_IN_A_WORLD, Mission, missions};
pub use overlays::{figures, notice};
pub use pause::pause;
pub use result::{Debrief, result};
pub use setting::Setting;
pub use settings::{SettingsView, Tab, settings};
pub use title::{TitleView, title};

use super::Rect;
use super::menu::Page;
use super::numbers::{grouped, minutes};
use glam::{Vec2, vec2};

/// A level, and how the player has fared on it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Card {
    pub title: String,
    pub brief: String,
    /// The scores that earn bronze, silver and gold.
    pub targets: [Option<u32>; 3],
    pub medals: [bool; 3],
    pub best: Option<u32>,
}

/// Where Play and Resume lie, so that the thumb finds them in one place.
fn main_button(page: &Page) -> Rect {
    const AT: Vec2 = vec2(0.5, 0.62);
    Rect::centred(page.screen.at(AT.x, AT.y), vec2(224.0, 58.0))
}

/// What a medal asks for. One that needs no score is given for the win itself.
fn medal_target(score: u32) -> String {
    if score == 0 { "Win".into() } else { grouped(score) }
}
