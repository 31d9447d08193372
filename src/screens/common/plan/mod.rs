//! Draws a level as a plan: the land from above, and a mark for each thing. The editor draws the
//! same marks over its 3D view.

mod land;
mod marks;
mod projection;

pub use land::land;
pub use marks::{MarkPainter, colour_and_icon};
pub use projection::Projection;

use crate::level::editing::Figure;
use crate::ui::{Canvas, Rect};
use glam::{Vec2, Vec3Swizzles};

/// Draws figures from above, as large as fits in `rect`.
pub fn sketch(canvas: &mut Canvas, rect: Rect, figures: &[Figure], mark: f32) {
    let corners = || {
        figures.iter().flat_map(|figure| {
            // A leash is much wider than the things near it, so a small picture leaves it out.
            let reach = figure.reach.filter(|_| figure.has_zone()).unwrap_or(0.0);
            let room = figure.base().map_or(reach, |base| base[0].length());
            figure.positions().flat_map(move |at| [at.xy() - room, at.xy() + room])
        })
    };
    let low = corners().fold(Vec2::MAX, Vec2::min);
    let high = corners().fold(Vec2::MIN, Vec2::max);
    let scale = ((rect.size() - 2.0 * mark) / (high - low).max(Vec2::ONE)).min_element();
    let projection = Projection::Map { centre: (low + high) / 2.0, origin: rect.centre(), scale };
    let plan =
        MarkPainter { projection, screen: rect, mark, shows_leashes: false, outlines_solids: true };
    figures.iter().for_each(|figure| plan.figure(canvas, figure, false));
}
