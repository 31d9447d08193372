//! Finds the enemies near a point without testing every enemy. The members of a pack have
//! consecutive indices and stay together, so one bounding box rules out many enemies.

use crate::sim::Enemy;
use crate::sim::geometry::Bounds;
use glam::Vec3;
use std::ops::Range;

/// The number of consecutive enemies that share a bounding box.
const GROUP: usize = 32;

/// The bounding box of the present enemies in each group.
#[derive(Debug, Default)]
pub struct EnemyGroups(Vec<Bounds>);

impl EnemyGroups {
    /// Call this function whenever enemies have moved or arrived.
    pub fn update(&mut self, enemies: &[Enemy]) {
        let bounds = |group: &[Enemy]| {
            Bounds::around(group.iter().filter(|it| it.mode.is_present()).map(|it| it.position))
        };
        self.0.clear();
        self.0.extend(enemies.chunks(GROUP).map(bounds));
    }

    /// Ranges of indices that include every present enemy within `range` metres of `point`. The
    /// last range may reach past the last enemy.
    pub fn near(&self, point: Vec3, range: f32) -> impl Iterator<Item = Range<usize>> + Clone {
        let is_near = move |bounds: &Bounds| bounds.distance_squared(point) <= range * range;
        let groups = self.0.iter().enumerate().filter(move |(_, bounds)| is_near(bounds));
        groups.map(|(group, _)| group * GROUP..(group + 1) * GROUP)
    }
}
