//! One square of the land, as lit and coloured triangles.

use super::paint::Painter;
use super::props::{self, Prop};
use crate::sim::math::lerp;
use crate::sim::{Stage, Terrain};
use crate::view::mesh::{Mesh, Vertex, scatter};
use glam::{IVec2, Vec2, Vec3, Vec4};

/// Quads along each side of a chunk, unless it is halved.
const QUADS: i32 = 24;

/// A square of the quadtree. Each level up doubles its side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub level: u32,
    pub index: IVec2,
    /// It has half the quads each way, as its parent would. Detail then falls off closer to the
    /// camera with no more draw calls.
    pub is_halved: bool,
}

impl Tile {
    pub fn holding(point: Vec2, level: u32, terrain: &Terrain) -> Self {
        let side = terrain.cell_size() * (QUADS << level) as f32;
        let index = ((point + terrain.half_size()) / side).floor().as_ivec2();
        Self { level, index, is_halved: false }
    }

    pub fn bounds(self, terrain: &Terrain) -> (Vec2, Vec2) {
        [IVec2::ZERO, IVec2::splat(self.quads())]
            .map(|local| terrain.corner_position(self.corner(local)))
            .into()
    }

    pub fn quarters(self) -> [Self; 4] {
        [IVec2::ZERO, IVec2::X, IVec2::Y, IVec2::ONE].map(|step| Self {
            level: self.level - 1,
            index: self.index * 2 + step,
            ..self
        })
    }

    /// The cells of the terrain along the side of one of its quads.
    pub fn stride(self) -> i32 {
        1 << (self.level + u32::from(self.is_halved))
    }

    fn quads(self) -> i32 {
        if self.is_halved { QUADS / 2 } else { QUADS }
    }

    /// The terrain's corner under one of the chunk's own.
    fn corner(self, local: IVec2) -> IVec2 {
        (self.index * self.quads() + local) * self.stride()
    }
}

pub struct Chunk {
    pub tile: Tile,
    pub mesh: Mesh,
    pub highest: f32,
    pub props: Vec<Prop>,
}

#[derive(Clone, Copy)]
struct Corner {
    at: Vec2,
    bed: f32,
    sunshine: f32,
    /// The light of lava that reaches it, from 0 to 1.
    heat: f32,
}

impl Corner {
    /// The point between a dry corner and a drowned one where the shore runs.
    fn shore_towards(self, other: Self) -> Self {
        let share = self.bed / (self.bed - other.bed);
        Self {
            at: self.at.lerp(other.at, share),
            bed: 0.0,
            sunshine: lerp(self.sunshine, other.sunshine, share),
            heat: lerp(self.heat, other.heat, share),
        }
    }
}

struct Mason<'a> {
    terrain: &'a Terrain,
    painter: &'a Painter,
    vertices: Vec<Vertex>,
}

impl Chunk {
    pub fn new(tile: Tile, stage: &Stage, painter: &Painter) -> Self {
        let (terrain, quads) = (&stage.terrain, tile.quads());
        let sample = |local: IVec2| {
            let (at, bed) =
                (terrain.corner_position(tile.corner(local)), terrain.bed(tile.corner(local)));
            let sunshine = painter.sunshine(at.extend(terrain.surface_over(bed)), terrain);
            Corner { at, bed, sunshine, heat: painter.heat(tile.corner(local), terrain) }
        };
        let corners: Vec<Corner> = grid(quads + 1).map(sample).collect();
        let corner = |local: IVec2| corners[(local.y * (quads + 1) + local.x) as usize];

        let mut mason = Mason { terrain, painter, vertices: Vec::with_capacity(8 * corners.len()) };
        for local in grid(quads) {
            let [a, b, c, d] =
                [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| corner(local + step));
            let halves = if Terrain::cut_rises(local) {
                [[a, b, c], [a, c, d]]
            } else {
                [[a, b, d], [b, c, d]]
            };
            for (half, salt) in halves.into_iter().zip(0..) {
                mason.facet(half, scatter(tile.corner(local), salt));
            }
        }
        let sides = [
            (IVec2::ZERO, IVec2::X),
            (IVec2::X, IVec2::Y),
            (IVec2::ONE, IVec2::NEG_X),
            (IVec2::Y, IVec2::NEG_Y),
        ];
        for (start, way) in sides {
            for step in 0..quads {
                let from = start * quads + way * step;
                mason.skirt(corner(from), corner(from + way));
            }
        }
        Self {
            tile,
            mesh: mason.vertices.into(),
            highest: corners
                .iter()
                .map(|corner| terrain.surface_over(corner.bed))
                .fold(0.0, f32::max),
            props: if tile.stride() == 1 {
                props::plant(grid(quads).map(|local| tile.corner(local)), stage, painter)
            } else {
                Vec::new()
            },
        }
    }
}

fn grid(side: i32) -> impl Iterator<Item = IVec2> {
    (0..side).flat_map(move |y| (0..side).map(move |x| IVec2::new(x, y)))
}

impl Mason<'_> {
    /// A facet that a shore crosses is cut along it, so land and liquid never overlap to fight for depth.
    fn facet(&mut self, corners: [Corner; 3], variation: f32) {
        let is_dry = corners.map(|corner| corner.bed >= 0.0);
        let Some(lone) = (0..3).find(|&index| {
            is_dry[index] != is_dry[(index + 1) % 3] && is_dry[index] != is_dry[(index + 2) % 3]
        }) else {
            return self.piece(corners, is_dry[0], variation);
        };
        let [tip, left, right] = [0, 1, 2].map(|step| corners[(lone + step) % 3]);
        let (left_shore, right_shore) = (tip.shore_towards(left), tip.shore_towards(right));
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
            let colour = self.painter.ground(middle, normal, variation);
            for (corner, point) in corners.into_iter().zip(points) {
                let lit = self.painter.lit(colour, normal, corner.sunshine, corner.heat);
                self.vertices.push(Vertex::new(point, lit, Vec4::Y * self.painter.strata(normal)));
            }
        } else {
            for (corner, point) in corners.into_iter().zip(points) {
                let (colour, depth) = self.painter.liquid(-corner.bed, corner.sunshine, variation);
                self.vertices.push(Vertex::new(
                    point,
                    colour,
                    Vec4::new(1.0, variation, depth, corner.sunshine),
                ));
            }
        }
    }

    /// A wall from the chunk's edge down to Z = 0. It closes any gap to a neighbour of another level.
    fn skirt(&mut self, mut from: Corner, mut to: Corner) {
        if self.point(from).z <= 0.0 && self.point(to).z <= 0.0 {
            return;
        }
        if from.bed < 0.0 {
            from = from.shore_towards(to);
        } else if to.bed < 0.0 {
            to = to.shore_towards(from);
        }
        let [left, right] = [from, to].map(|corner| {
            let normal = self.terrain.ground(corner.at).normal;
            let colour = self.painter.ground(corner.at.extend(corner.bed), normal, 0.5);
            Vertex::new(
                self.point(corner),
                self.painter.lit(colour, normal, corner.sunshine, corner.heat),
                Vec4::ZERO,
            )
        });
        let foot = |top: Vertex| Vertex { position: top.position.with_z(0.0), ..top };
        self.vertices.extend([left, foot(left), foot(right), left, foot(right), right]);
    }

    fn point(&self, corner: Corner) -> Vec3 {
        corner.at.extend(self.terrain.surface_over(corner.bed))
    }
}
