//! Smooth curves through the points that a level lists.

use glam::Vec3;

/// Samples a Catmull-Rom curve through `points`, with `steps` line segments between each point and
/// the next.
pub fn smooth(points: &[Vec3], steps: usize) -> Vec<Vec3> {
    let along = |step: usize| on_leg(points, step / steps, (step % steps) as f32 / steps as f32);
    (0..=(points.len() - 1) * steps).map(along).collect()
}

/// The point on the Catmull-Rom curve at `fraction` of the way from `points[leg]` to the next
/// point.
pub fn on_leg(points: &[Vec3], leg: usize, fraction: f32) -> Vec3 {
    let point = |index: usize| points[index.min(points.len() - 1)];
    let [before, from, to, after] = [leg.saturating_sub(1), leg, leg + 1, leg + 2].map(point);
    let bend = 2.0 * before - 5.0 * from + 4.0 * to - after;
    let twist = 3.0 * (from - to) + after - before;
    from + (to - before + (bend + twist * fraction) * fraction) * (fraction / 2.0)
}

/// Returns `count` evenly spaced points along a polyline, including its start and its end.
pub fn spaced(path: &[Vec3], count: usize) -> Vec<Vec3> {
    let legs = || path.windows(2).map(|leg| (leg[0], leg[1], leg[0].distance(leg[1])));
    let spacing = legs().map(|(_, _, length)| length).sum::<f32>() / (count - 1) as f32;
    let mut points = Vec::with_capacity(count);
    let mut covered = 0.0;
    for (from, to, length) in legs() {
        while points.len() + 1 < count && points.len() as f32 * spacing <= covered + length {
            points
                .push(from.lerp(to, (points.len() as f32 * spacing - covered) / length.max(1e-6)));
        }
        covered += length;
    }
    points.resize(count, path[path.len() - 1]);
    points
}
