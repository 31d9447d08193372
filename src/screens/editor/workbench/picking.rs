//! Finds the things under a finger, and the things in an area.

use crate::level::editing::{Figure, FigureLook, Thing, ThingKind};
use crate::screens::common::plan::Projection;
use crate::ui::Rect;
use glam::{Vec2, Vec3};

/// A tap picks a thing within this many dp.
pub const TAP_REACH: f32 = 22.0;
/// A line or a large solid counts as this many dp farther away, so that a mark on it is picked first.
const LINE_PENALTY: f32 = 7.0;

/// The things within `reach` dp of a point, nearest first.
pub fn things_at(
    point: Vec2,
    reach: f32,
    figures: &[Figure],
    projection: &Projection,
) -> Vec<Thing> {
    let distances =
        figures.iter().map(|figure| (distance(figure, point, projection), figure.thing));
    let mut near = Vec::from_iter(distances.filter(|&(distance, _)| distance <= reach));
    // A valley often runs under the whole course, so the land comes last.
    let is_land = |thing: Thing| matches!(thing.kind, ThingKind::Peak | ThingKind::Valley);
    near.sort_by(|a, b| is_land(a.1).cmp(&is_land(b.1)).then(a.0.total_cmp(&b.0)));
    near.into_iter().map(|(_, thing)| thing).collect()
}

/// The things that have their mark, or all their points, inside an area.
pub fn things_in(area: Rect, figures: &[Figure], projection: &Projection) -> Vec<Thing> {
    let is_inside = |point: Vec3| projection.project(point).is_some_and(|at| area.contains(at));
    let inside = figures.iter().filter(|figure| match figure.look {
        FigureLook::Rings { .. } => figure.positions().all(is_inside),
        _ => is_inside(figure.at),
    });
    inside.map(|figure| figure.thing).collect()
}

/// The distance on the screen from a point to a figure.
pub fn distance(figure: &Figure, point: Vec2, projection: &Projection) -> f32 {
    let to_segment = |from: Vec3, to: Vec3| {
        let (from, to) = projection.project(from).zip(projection.project(to))?;
        let fraction = (point - from).dot(to - from) / from.distance_squared(to).max(0.01);
        Some(from.lerp(to, fraction.clamp(0.0, 1.0)).distance(point))
    };
    let penalty = if matches!(figure.look, FigureLook::Rings { .. }) { LINE_PENALTY } else { 0.0 };
    let marks = figure.members.iter().chain([&figure.at]);
    let marks = marks.filter_map(|&at| Some(projection.project(at)?.distance(point) + penalty));
    let lines = figure.line.windows(2).filter_map(|leg| to_segment(leg[0], leg[1]));
    let bodies = figure.members.iter().filter_map(|&foot| {
        let base = figure.base()?;
        let top = foot + Vec3::Z * figure.height();
        // The distance to the solid's middle plane approximates the distance to its whole box.
        let [along, across] = [base[0] - base[1], base[0] - base[3]];
        let (long, short) =
            if along.length() > across.length() { (along, across) } else { (across, along) };
        let half = long.normalize_or_zero() * (long.length() - short.length()) / 2.0;
        let levels = [0.0, 0.25, 0.5, 0.75, 1.0].map(|fraction| foot.lerp(top, fraction));
        let nearest = levels
            .into_iter()
            .filter_map(|at| to_segment(at - half, at + half))
            .reduce(f32::min)?;
        Some(
            (nearest - short.length() / 2.0 * projection.scale_at(foot)).max(0.0) + LINE_PENALTY
                - 2.0,
        )
    });
    marks
        .chain(lines.map(|distance| distance + LINE_PENALTY))
        .chain(bodies)
        .fold(f32::MAX, f32::min)
}
