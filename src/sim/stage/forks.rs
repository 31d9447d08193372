//! Forks: lines of side rings (bonus rings) that a player can fly instead of a part of a course.

use super::{Stage, WinCondition};
use std::ops::Range;

#[derive(Clone, Debug, PartialEq)]
pub struct Fork {
    /// The indices of the side rings that make the second route, in flying order.
    pub rings: Range<usize>,
    /// The indices of the course's rings that the second route passes by.
    pub skips: Range<usize>,
}

impl Stage {
    /// Returns the stage with a fork for each of these ranges of side rings. A range that does not
    /// leave a course and join the same course later stays a line of ordinary side rings.
    pub fn with_forks(mut self, routes: &[Range<usize>]) -> Self {
        self.forks = routes.iter().filter_map(|rings| self.fork_along(rings.clone())).collect();
        self
    }

    /// The fork whose second route has this ring.
    pub fn fork_of(&self, ring: usize) -> Option<&Fork> {
        self.forks.iter().find(|fork| fork.rings.contains(&ring))
    }

    fn fork_along(&self, rings: Range<usize>) -> Option<Fork> {
        let nearest = |course: &Range<usize>, side: usize| {
            let distance = |ring: usize| self.rings[ring].distance(self.rings[side]);
            course.clone().map(|ring| (distance(ring), ring)).min_by(|a, b| a.0.total_cmp(&b.0))
        };
        let courses = self.objectives.iter().filter_map(|objective| {
            let is_course = matches!(objective.win, WinCondition::Rings { in_order: true, .. });
            let (distance, exit) = nearest(&objective.rings, rings.start).filter(|_| is_course)?;
            Some((distance, exit, &objective.rings))
        });
        let (_, exit, course) = courses.min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (_, entry) = nearest(course, rings.end - 1)?;
        let skips = exit..(entry + 1).min(course.end - 1);
        (!skips.is_empty()).then_some(Fork { rings, skips })
    }
}
