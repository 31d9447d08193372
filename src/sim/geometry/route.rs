//! A polyline that is sampled by the distance along it.

use crate::sim::math::nearest_on_line;
use glam::Vec3;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// The route's points, each with its distance along the route. There are at least two.
    points: Vec<(Vec3, f32)>,
    /// If the route ends in a loop, the distance along the route at which that loop starts.
    lap_start: Option<f32>,
    /// The route is divided into as many equal sections as it has points. For each section, this
    /// holds the index of the first point in that section or after it. The last entry is the number
    /// of points. A search for a distance then looks at only a few points.
    section_starts: Vec<usize>,
    sections_per_metre: f32,
}

impl Route {
    /// Creates a route. For a loop, `lap_start` is the index of the point that the last point
    /// repeats. Returns `None` if the route or its loop is shorter than one metre.
    pub fn new(points: &[Vec3], lap_start: Option<usize>) -> Option<Self> {
        let mut route = Self {
            points: vec![(*points.first()?, 0.0)],
            lap_start: None,
            section_starts: Vec::new(),
            sections_per_metre: 0.0,
        };
        for (index, &point) in points.iter().enumerate() {
            let (last, distance) = route.points[route.points.len() - 1];
            let onward = distance + last.distance(point);
            if onward > distance {
                route.points.push((point, onward));
            }
            if lap_start == Some(index) {
                route.lap_start = Some(onward);
            }
        }
        (route.length() - route.lap_start.unwrap_or(0.0) >= 1.0).then(|| route.with_sections())
    }

    fn with_sections(mut self) -> Self {
        self.sections_per_metre = self.points.len() as f32 / self.length();
        let start_of = |section| self.points.partition_point(|it| self.section_at(it.1) < section);
        self.section_starts = (0..=self.points.len()).map(start_of).collect();
        self
    }

    fn section_at(&self, distance: f32) -> usize {
        ((distance * self.sections_per_metre) as usize).min(self.points.len() - 1)
    }

    /// The index of the first point that is beyond this distance, or else the number of points.
    fn first_beyond(&self, distance: f32) -> usize {
        let section = self.section_at(distance);
        let first = self.section_starts[section];
        let in_section = &self.points[first..self.section_starts[section + 1]];
        first + in_section.partition_point(|&(_, reached)| reached <= distance)
    }

    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].1
    }

    /// The length of one lap, if the route ends in a loop.
    pub fn lap(&self) -> Option<f32> {
        self.lap_start.map(|start| self.length() - start)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.points.iter().map(|&(point, _)| point)
    }

    /// The point at this distance along the route. Before the start, and after the end of a route
    /// with no loop, the route continues in a straight line.
    pub fn point(&self, distance: f32) -> Vec3 {
        let distance = match self.lap_start.filter(|_| distance >= self.length()) {
            Some(start) => start + (distance - start) % (self.length() - start),
            None => distance,
        };
        let next = self.first_beyond(distance).clamp(1, self.points.len() - 1);
        let ((from, began), (to, ends)) = (self.points[next - 1], self.points[next]);
        from.lerp(to, (distance - began) / (ends - began))
    }

    /// The distance along the route, between `first` and `last`, at which the route is nearest to
    /// the point `to`.
    pub fn nearest(&self, to: Vec3, first: f32, last: f32) -> f32 {
        const SAMPLES: u32 = 48;
        let best_of = |first: f32, last: f32| {
            let stride = (last - first) / SAMPLES as f32;
            let mut from = self.point(first);
            let mut least_squared = f32::MAX;
            let mut best = first;
            for sample in 0..SAMPLES {
                let began = first + stride * sample as f32;
                let onward = self.point(began + stride);
                let near = nearest_on_line(from, onward, to);
                if near.distance_squared(to) < least_squared {
                    let fraction = near.distance(from) / onward.distance(from).max(1e-3);
                    least_squared = near.distance_squared(to);
                    best = began + stride * fraction;
                }
                from = onward;
            }
            (best, stride)
        };
        // Straight lines between widely spaced samples miss the route's bends, so search again with
        // closer samples around the best result.
        match best_of(first, last) {
            (rough, stride) if stride > 40.0 => {
                best_of((rough - stride).max(first), (rough + stride).min(last)).0
            }
            (distance, _) => distance,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_search_by_sections_agrees_with_a_search_of_all_points() {
        let uneven = [0.0, 0.5, 0.6, 0.7, 40.0, 41.0, 300.0, 300.1].map(|x| Vec3::X * x);
        let route = Route::new(&uneven, None).unwrap();
        let between = (-50..3100).map(|tenths| tenths as f32 / 10.0);
        for distance in between.chain(route.points.iter().map(|point| point.1)) {
            let expected = route.points.partition_point(|point| point.1 <= distance);
            assert_eq!(route.first_beyond(distance), expected, "{distance}");
        }
    }
}
