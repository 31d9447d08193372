//! The hangar's panel that describes the selected item, and how many more stars unlock it.

use crate::content::ships::ShipSpec;
use crate::content::{ShipKind, Unlock};
use crate::screens::common::wording::unlock_name;
use crate::text::tr;
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Rect, TextStyle};
use glam::vec2;

pub const WIDTH: f32 = 196.0;
const PAD: f32 = 12.0;
const TITLE_HEIGHT: f32 = 28.0;
const BAR_HEIGHT: f32 = 16.0;

type Rating = fn(&ShipSpec) -> f32;
const RATINGS: [(&str, Rating); 4] = [
    ("rating-speed", |ship| ship.top_speed),
    ("rating-turn", |ship| ship.turn_rate),
    ("rating-hull", |ship| ship.hull.into()),
    ("rating-guns", |ship| 1.0 / ship.reload),
];

/// Paints the panel at the bottom of `column`, only as tall as its contents need.
pub fn paint<A: Action>(page: &mut Page<A>, mut column: Rect, item: Unlock, stars: u32) {
    let ship = if let Unlock::Ship(ship) = item { Some(ship) } else { None };
    let lacking = item.stars().saturating_sub(stars);
    let about = ship.map(|ship| (tr!(format!("ship-{}.about", ship.id())), MIST));
    let lock = (lacking > 0).then(|| (tr!("hangar-locked", stars = lacking), GOLD));
    let bars = ship.map_or(0.0, |_| RATINGS.len() as f32 * BAR_HEIGHT + 2.0);
    let paragraphs = Vec::from_iter(about.into_iter().chain(lock));
    let words = Vec::from_iter(paragraphs.iter().map(|(words, _)| words.as_str())).join("\n");
    let rest = TITLE_HEIGHT + bars + 3.0 * paragraphs.len() as f32 + 14.0;
    let text_size = vec2(WIDTH - 2.0 * PAD, column.height() - rest);
    let style = page.canvas.fitted(&words, text_size, TextStyle::new(11.5, MIST));
    let panel = column.cut_bottom(rest + page.canvas.paragraph_height(&words, text_size.x, style));
    page.panel(panel);

    let mut inside = panel.shrunk(PAD, 6.0);
    page.canvas.text_in(
        &unlock_name(item),
        inside.cut_top(TITLE_HEIGHT),
        0.5,
        TextStyle::heading(20.0, WHITE),
    );
    if let Some(ship) = ship {
        for rating in RATINGS {
            bar(page, inside.cut_top(BAR_HEIGHT), ship, rating);
        }
        inside.cut_top(2.0);
    }
    for (words, colour) in paragraphs {
        let used = page.canvas.paragraph(&words, inside, TextStyle { colour, ..style });
        inside.cut_top(used + 3.0);
    }
}

/// Paints a bar for one rating of a ship. The worst ship fills about a third of the bar, and the
/// best ship fills all of it.
fn bar<A: Action>(page: &mut Page<A>, mut row: Rect, ship: ShipKind, (id, rating): (&str, Rating)) {
    let label = row.cut_left(62.0);
    page.canvas.text_within(
        &tr!(id),
        label.at(0.0, 0.5),
        label.width() - 4.0,
        TextStyle::caption(9.5, MIST),
    );
    let all = ShipKind::ALL.map(|ship| rating(ship.spec()));
    let least = all.into_iter().fold(f32::MAX, f32::min);
    let most = all.into_iter().fold(0.0, f32::max);
    let fraction = 0.35 + 0.65 * crate::math::ramp(least, most, rating(ship.spec()));
    let mut track = row.limited_to(vec2(row.width(), 6.0));
    page.canvas.rounded(track, 3.0, HAIRLINE);
    page.canvas.rounded(track.cut_left(track.width() * fraction), 3.0, CYAN);
}
