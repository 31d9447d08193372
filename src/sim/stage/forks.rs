//! Forks: lines of side rings (bonus rings) that a player can fly instead of a part of a course.

use super::Stage;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Fork {
    /// The indices of the side rings that make the second route, in flying order.
    pub rings: Range<usize>,
    /// The indices of the course's rings that the second route passes by.
    pub skips: Range<usize>,
}

impl Stage {
    /// The fork whose second route has this ring.
    pub fn fork_of(&self, ring: usize) -> Option<&Fork> {
        self.forks.iter().find(|fork| fork.rings.contains(&ring))
    }

    /// The fork whose second route is this range of side rings. Returns `None` if those rings do not
    /// leave a course and join the same course later.
    pub fn fork_along(&self, rings: Range<usize>) -> Option<Fork> {
        let nearest = |course: &Range<usize>, side: usize| {
            let distance = |ring: usize| self.rings[ring].distance(self.rings[side]);
            course.clone().map(|ring| (distance(ring), ring)).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let courses = self.objectives.iter().filter_map(|objective| {
            let is_course = objective.win.is_course();
            let (distance, exit) = nearest(&objective.rings, rings.start).filter(|_| is_course)?;
            Some((distance, exit, &objective.rings))
        });
        let (_, exit, course) = courses.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (_, entry) = nearest(course, rings.end - 1)?;
        let skips = exit..(entry + 1).min(course.end - 1);
        (!skips.is_empty()).then_some(Fork { rings, skips })
    }
}
