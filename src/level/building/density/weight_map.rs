//! Divides a map into squares, and sums for each square the weights (estimated CPU costs) of the
//! boxes that overlap it. The run time does not depend on the sizes of the boxes.

use crate::level::limits::SQUARE;
use crate::sim::geometry::Bounds;
use glam::Vec2;

/// A search for the heaviest square in an area reads at most about this many values along each
/// axis.
const SEARCH_WIDTH: usize = 8;

pub struct WeightMap {
    /// The map covers X and Y from minus this value to plus this value, in metres.
    half_size: f32,
    /// The number of squares along each side of the map.
    side: usize,
    /// The weight of each square, row by row, with one extra row and one extra column.
    weights: Vec<i64>,
}

/// The rectangle of squares from `first` to `last`, inclusive.
struct Squares {
    first: Square,
    last: Square,
}

#[derive(Clone, Copy)]
struct Square {
    x: usize,
    y: usize,
}

impl WeightMap {
    /// Builds the map. Each box adds its weight to every square that the box overlaps, at any
    /// height.
    pub fn new(half_size: f32, boxes: impl Iterator<Item = (Bounds, u64)>) -> Self {
        // Round up to whole squares, so that the squares of all maps are aligned.
        let half_size = libm::ceilf(half_size / SQUARE) * SQUARE;
        let side = (2.0 * half_size / SQUARE) as usize + 1;
        let row = side + 1;
        let mut map = Self { half_size, side, weights: vec![0; row * row] };
        // Write each box only at its four corners. The prefix sums along both axes, below, then
        // fill in the box's area.
        for (bounds, weight) in boxes {
            let Some(Squares { first, last }) = map.squares(bounds) else { continue };
            for (y, weight) in [(first.y, weight as i64), (last.y + 1, -(weight as i64))] {
                map.weights[y * row + first.x] += weight;
                map.weights[y * row + last.x + 1] -= weight;
            }
        }
        let mut below = vec![0; row];
        for line in map.weights.chunks_mut(row) {
            let mut sum = 0;
            for (weight, below) in line.iter_mut().zip(&mut below) {
                sum += *weight;
                *below += sum;
                *weight = *below;
            }
        }
        map
    }

    /// The centre and the weight of the heaviest square.
    pub fn heaviest(&self) -> (Vec2, u64) {
        let most = self.weights.iter().copied().max().unwrap_or(0);
        let index = self.weights.iter().position(|&weight| weight == most).unwrap_or(0);
        let square = Vec2::new((index % (self.side + 1)) as f32, (index / (self.side + 1)) as f32);
        ((square + 0.5) * SQUARE - self.half_size, most as u64)
    }

    /// Whether `bounds` overlaps the square that contains `point`.
    pub fn touches(&self, bounds: Bounds, point: Vec2) -> bool {
        let Square { x, y } = self.square(point);
        self.squares(bounds).is_some_and(|Squares { first, last }| {
            (first.x..=last.x).contains(&x) && (first.y..=last.y).contains(&y)
        })
    }

    fn squares(&self, bounds: Bounds) -> Option<Squares> {
        let [low, high] = [bounds.min.truncate(), bounds.max.truncate()];
        let is_on_map =
            low.max_element() <= self.half_size && high.min_element() >= -self.half_size;
        is_on_map.then(|| Squares { first: self.square(low), last: self.square(high.max(low)) })
    }

    /// The square that contains `point`, or the nearest square if the point is outside the map.
    fn square(&self, point: Vec2) -> Square {
        let along = |place: f32| (((place + self.half_size) / SQUARE) as usize).min(self.side - 1);
        Square { x: along(point.x), y: along(point.y) }
    }
}

/// A pyramid of maximum weights, which finds the heaviest square in any area of a map in constant
/// time.
pub struct WeightPeaks {
    map: WeightMap,
    /// Level N is a grid that has the maximum weight of each block of 2^N × 2^N squares. Each entry
    /// holds the grid's number of columns and the grid's values.
    levels: Vec<(usize, Vec<i64>)>,
}

impl WeightPeaks {
    pub fn of(map: WeightMap) -> Self {
        let mut levels = vec![(map.side + 1, map.weights.clone())];
        while let Some((side, finer)) = levels.last().filter(|(side, _)| *side > 1) {
            let half = side.div_ceil(2);
            let mut coarser = vec![0; half * half];
            for (y, line) in finer.chunks(*side).enumerate() {
                for (x, &weight) in line.iter().enumerate() {
                    let block = &mut coarser[y / 2 * half + x / 2];
                    *block = weight.max(*block);
                }
            }
            levels.push((half, coarser));
        }
        Self { map, levels }
    }

    /// The weight of the heaviest square that `bounds` overlaps. For a large box, squares slightly
    /// outside the box may also count.
    pub fn under(&self, bounds: Bounds) -> u64 {
        let Some(Squares { first, last }) = self.map.squares(bounds) else { return 0 };
        let width = (last.x - first.x).max(last.y - first.y) + 1;
        let level = width.div_ceil(SEARCH_WIDTH).next_power_of_two().ilog2() as usize;
        let (side, weights) = &self.levels[level];
        let line = |y: usize| &weights[y * side..][first.x >> level..=last.x >> level];
        let blocks = (first.y >> level..=last.y >> level).flat_map(line);
        blocks.copied().max().unwrap_or(0) as u64
    }
}
