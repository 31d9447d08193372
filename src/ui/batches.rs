//! Groups a canvas's triangles into few draw calls, without changing which triangle covers which.
//!
//! Letters need a texture and shapes do not, so they use different shaders. Letters are deferred
//! and drawn after the shapes. A new batch starts when a shape overlaps a deferred letter.

use super::Rect;
use std::ops::Range;

/// The shader that draws a triangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pen {
    Shapes,
    Letters,
}

#[derive(Default)]
pub(super) struct Batches {
    /// The vertex indices for each `Pen`, three per triangle.
    pub indices: [Vec<u32>; 2],
    /// Where each finished batch ends in the two lists of `indices`: first for shapes, then for
    /// letters.
    breaks: Vec<[usize; 2]>,
    /// The bounding rectangles of the current batch's letters, which will be drawn after all of the
    /// batch's shapes.
    deferred: Vec<Rect>,
}

impl Batches {
    pub fn clear(&mut self) {
        self.indices.iter_mut().for_each(Vec::clear);
        self.breaks.clear();
        self.deferred.clear();
    }

    #[inline]
    pub fn add(&mut self, pen: Pen, triangles: &[u32], bounds: Rect) {
        match (pen, self.deferred.last_mut()) {
            // Overlapping letters share one bounding rectangle, so that the overlap test below has
            // fewer rectangles to check.
            (Pen::Letters, Some(word)) if word.overlaps(bounds) => *word = word.joined(bounds),
            (Pen::Letters, _) => self.deferred.push(bounds),
            (Pen::Shapes, _) => {
                if self.deferred.iter().any(|word| word.overlaps(bounds)) {
                    self.breaks.push(self.lengths());
                    self.deferred.clear();
                }
            }
        }
        self.indices[pen as usize].extend_from_slice(triangles);
    }

    /// Returns the draw calls in order. Each call is a shader (`Pen`) and a range of that shader's
    /// list in `indices`.
    pub fn calls(&self) -> impl Iterator<Item = (Pen, Range<usize>)> {
        let breaks = || self.breaks.iter().copied();
        let starts = std::iter::once([0; 2]).chain(breaks());
        let ends = breaks().chain([self.lengths()]);
        starts
            .zip(ends)
            .flat_map(|(start, end)| {
                [Pen::Shapes, Pen::Letters].map(|pen| (pen, start[pen as usize]..end[pen as usize]))
            })
            .filter(|(_, range)| !range.is_empty())
    }

    fn lengths(&self) -> [usize; 2] {
        self.indices.each_ref().map(Vec::len)
    }
}

#[cfg(test)]
mod tests {
    use super::Pen::{Letters, Shapes};
    use super::*;

    fn calls(triangles: &[(Pen, f32)]) -> Vec<(Pen, Range<usize>)> {
        let mut batches = Batches::default();
        for &(pen, left) in triangles {
            batches.add(pen, &[0, 1, 2], Rect::new(left, 0.0, 10.0, 10.0));
        }
        batches.calls().collect()
    }

    #[test]
    fn labels_on_plates_side_by_side_take_two_calls() {
        let drawn = calls(&[(Shapes, 0.0), (Letters, 0.0), (Shapes, 20.0), (Letters, 20.0)]);
        assert_eq!(drawn, [(Shapes, 0..6), (Letters, 0..6)]);
    }

    #[test]
    fn a_shape_over_a_letter_is_drawn_after_it() {
        let drawn = calls(&[(Letters, 0.0), (Letters, 50.0), (Shapes, 5.0), (Letters, 5.0)]);
        assert_eq!(drawn, [(Letters, 0..6), (Shapes, 0..3), (Letters, 6..9)]);
    }
}
