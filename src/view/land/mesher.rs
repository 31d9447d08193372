//! Builds the land's triangles, with their colours and baked light.

use super::COARSEST;
use super::shading::TerrainShading;
use crate::math::lerp;
use crate::sim::{Stage, Terrain};
use crate::view::mesh::Vertex;
use glam::{IVec2, Vec2, Vec3};
use std::ops::Range;

/// A sample of the land at one vertex.
#[derive(Clone, Copy)]
pub struct Corner {
    /// The vertex's coordinates in the terrain grid.
    pub cell: IVec2,
    pub at: Vec2,
    /// The height of the ground in metres, which is negative under water or lava.
    pub bed: f32,
    pub sunshine: f32,
    /// How strongly nearby lava lights this vertex, from 0 to 1.
    heat: f32,
}

impl Corner {
    /// The point where the shoreline crosses the edge from this corner to `other`. One of the two
    /// corners must be dry and the other submerged.
    fn shore_towards(self, other: Self) -> Self {
        let fraction = self.bed / (self.bed - other.bed);
        Self {
            at: self.at.lerp(other.at, fraction),
            bed: 0.0,
            sunshine: lerp(self.sunshine, other.sunshine, fraction),
            heat: lerp(self.heat, other.heat, fraction),
            ..self
        }
    }
}

pub struct TerrainMesher<'a> {
    stage: &'a Stage,
    terrain: &'a Terrain,
    shading: &'a TerrainShading,
    pub vertices: Vec<Vertex>,
}

impl<'a> TerrainMesher<'a> {
    pub fn new(stage: &'a Stage, shading: &'a TerrainShading, quads: usize) -> Self {
        Self { stage, terrain: &stage.terrain, shading, vertices: Vec::with_capacity(12 * quads) }
    }

    /// Samples the land at a vertex of the terrain grid.
    pub fn corner(&self, cell: IVec2) -> Corner {
        let Self { terrain, shading, .. } = self;
        let at = terrain.corner_position(cell);
        let bed = terrain.bed(cell);
        let sunshine = shading.sunshine(at.extend(terrain.surface_over(bed)), self.stage);
        Corner { cell, at, bed, sunshine, heat: shading.heat(cell, terrain) }
    }

    pub fn is_dry_at(&self, cell: IVec2) -> bool {
        self.terrain.bed(cell) >= 0.0
    }

    /// Calls `build`, and returns the range of the vertices that it added.
    pub fn record_range(&mut self, build: impl FnOnce(&mut Self)) -> Range<u16> {
        let first = self.vertices.len() as u16;
        build(self);
        first..self.vertices.len() as u16
    }

    /// Adds a triangle. A triangle that crosses the shoreline is split along it, so that land and
    /// liquid never overlap and cause z-fighting.
    pub fn facet(&mut self, corners: [Corner; 3], variation: f32) {
        let is_dry = corners.map(|corner| corner.bed >= 0.0);
        let Some(lone) = (0..3).find(|&index| {
            is_dry[index] != is_dry[(index + 1) % 3] && is_dry[index] != is_dry[(index + 2) % 3]
        }) else {
            return self.piece(corners, is_dry[0], variation);
        };
        let [tip, left, right] = [0, 1, 2].map(|step| corners[(lone + step) % 3]);
        let left_shore = tip.shore_towards(left);
        let right_shore = tip.shore_towards(right);
        self.piece([tip, left_shore, right_shore], is_dry[lone], variation);
        self.piece([left_shore, left, right], !is_dry[lone], variation);
        self.piece([left_shore, right, right_shore], !is_dry[lone], variation);
    }

    fn piece(&mut self, corners: [Corner; 3], is_dry: bool, variation: f32) {
        let points = corners.map(|corner| self.point(corner));
        if is_dry {
            let normal = (points[1] - points[0]).cross(points[2] - points[0]).normalize_or(Vec3::Z);
            let middle =
                corners.iter().map(|corner| corner.at.extend(corner.bed)).sum::<Vec3>() / 3.0;
            let colour = self.shading.ground(middle, normal, variation);
            let vertex = self.shading.dry(colour, normal);
            for (corner, point) in corners.into_iter().zip(points) {
                self.vertices.push(vertex(point, corner.sunshine, corner.heat));
            }
        } else {
            for (corner, point) in corners.into_iter().zip(points) {
                self.vertices.push(self.shading.wet(
                    point,
                    -corner.bed,
                    corner.sunshine,
                    variation,
                ));
            }
        }
    }

    /// Adds a skirt: a vertical wall below a chunk's edge, which hides any crack next to a chunk
    /// with another level of detail. The skirt is as short as possible, because hidden pixels also
    /// cost GPU time.
    pub fn skirt(&mut self, mut from: Corner, mut to: Corner) {
        if self.point(from).z <= 0.0 && self.point(to).z <= 0.0 {
            return;
        }
        let depth = self.widest_gap(from, to);
        if from.bed < 0.0 {
            from = from.shore_towards(to);
        } else if to.bed < 0.0 {
            to = to.shore_towards(from);
        }
        let [left, right] = [from, to].map(|corner| {
            let normal = self.terrain.ground(corner.at).normal;
            let colour = self.shading.ground(corner.at.extend(corner.bed), normal, 0.5);
            self.shading.dry(colour, normal)(self.point(corner), corner.sunshine, corner.heat)
        });
        let foot = |top: Vertex| Vertex {
            position: top.position.with_z((top.position.z - depth).max(0.0)),
            ..top
        };
        self.vertices.extend([left, foot(left), foot(right), left, foot(right), right]);
    }

    /// Returns how far down the skirt (the wall that hides cracks) must reach below this edge, in
    /// metres. That is the largest gap between this edge and the same edge at any other level of
    /// detail.
    fn widest_gap(&self, from: Corner, to: Corner) -> f32 {
        let direction = (to.cell - from.cell).signum();
        let cells = (to.cell - from.cell).abs().max_element();
        let bed_at_stride = |cell: IVec2, stride: i32| {
            let past = cell.dot(direction).rem_euclid(stride);
            let [before, after] =
                [-past, stride - past].map(|step| self.terrain.bed(cell + direction * step));
            lerp(before, after, past as f32 / stride as f32)
        };
        let gap_at = |step: i32| {
            let own = lerp(from.bed, to.bed, step as f32 / cells as f32);
            (0..=COARSEST + 1)
                .map(move |level| own - bed_at_stride(from.cell + direction * step, 1 << level))
        };
        // The added margin allows for rounding errors, and for the shader moving distant land
        // downward.
        (0..=cells).flat_map(gap_at).fold(0.0, f32::max) + cells as f32
    }

    pub fn point(&self, corner: Corner) -> Vec3 {
        corner.at.extend(self.terrain.surface_over(corner.bed))
    }
}
