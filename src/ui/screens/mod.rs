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

/// A number with its thousands apart: 12,400.
fn grouped(number: u32) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}

/// Minutes and seconds: 1:07.
fn minutes(seconds: f32) -> String {
    format!("{}:{:02}", seconds as u32 / 60, seconds as u32 % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!([0, 999, 1000, 12_034_005].map(grouped), ["0", "999", "1,000", "12,034,005"]);
        assert_eq!([7.9, 67.0, 3600.0].map(minutes), ["0:07", "1:07", "60:00"]);
    }
}
