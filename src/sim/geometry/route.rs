//! A line of straight legs, measured along its length.

use crate::sim::math::nearest_on_line;
use glam::Vec3;

#[derive(Clone, Debug, PartialEq)]
pub struct Route {
    /// At least two, each with its distance from the first.
    points: Vec<(Vec3, f32)>,
    /// The distance to which its end leads back, if it does.
    lap_start: Option<f32>,
}

impl Route {
    /// `lap_start` is the index of the point that the last one repeats. None if it goes nowhere.
    pub fn new(points: &[Vec3], lap_start: Option<usize>) -> Option<Self> {
        let mut route = Self { points: vec![(*points.first()?, 0.0)], lap_start: None };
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
        (route.length() - route.lap_start.unwrap_or(0.0) >= 1.0).then_some(route)
    }

    pub fn length(&self) -> f32 {
        self.points[self.points.len() - 1].1
    }

    /// The length of one lap, if it goes round and round.
    pub fn lap(&self) -> Option<f32> {
        self.lap_start.map(|start| self.length() - start)
    }

    pub fn points(&self) -> impl Iterator<Item = Vec3> + Clone {
        self.points.iter().map(|&(point, _)| point)
    }

    /// Before its start, and past its end if it has no laps, it runs straight on.
    pub fn point(&self, distance: f32) -> Vec3 {
        let distance = match self.lap_start.filter(|_| distance >= self.length()) {
            Some(start) => start + (distance - start) % (self.length() - start),
            None => distance,
        };
        let next = self.points.partition_point(|&(_, reached)| reached <= distance);
        let next = next.clamp(1, self.points.len() - 1);
        let ((from, began), (to, ends)) = (self.points[next - 1], self.points[next]);
        from.lerp(to, (distance - began) / (ends - began))
    }

    /// The distance, from `first` to `last`, at which it passes nearest to a point.
    pub fn nearest(&self, to: Vec3, first: f32, last: f32) -> f32 {
        const SAMPLES: u32 = 48;
        let best_of = |first: f32, last: f32| {
            let stride = (last - first) / SAMPLES as f32;
            let (mut from, mut best) = (self.point(first), (f32::MAX, first));
            for sample in 0..SAMPLES {
                let began = first + stride * sample as f32;
                let onward = self.point(began + stride);
                let near = nearest_on_line(from, onward, to);
                if near.distance_squared(to) < best.0 {
                    let share = near.distance(from) / onward.distance(from).max(1e-3);
                    best = (near.distance_squared(to), began + stride * share);
                }
                from = onward;
            }
            (best.1, stride)
        };
        // On a long stretch the samples cut corners, so it looks again round the best of them.
        match best_of(first, last) {
            (rough, stride) if stride > 40.0 => {
                best_of((rough - stride).max(first), (rough + stride).min(last)).0
            }
            (distance, _) => distance,
        }
    }
}
