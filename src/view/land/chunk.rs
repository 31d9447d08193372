//! A chunk: the mesh of one square of land. A chunk is divided into patches, which are culled
//! separately.

use super::block::{Block, LodViewer, SIDES};
use super::mesher::{Corner, TerrainMesher};
use super::props::{self, LitProp};
use super::shading::TerrainShading;
use crate::sim::{Stage, Terrain};
use crate::view::Lens;
use crate::view::mesh::Mesh;
use crate::view::occlusion::{Occlusion, Ridge};
use glam::{IVec2, Vec2, Vec3, Vec3Swizzles};
use std::cell::RefCell;
use std::rc::Rc;

/// The number of quads along each side of a chunk of land. A chunk whose tile has `is_halved` set
/// has half as many.
const QUADS: i32 = 24;
/// The number of patches (squares that are culled separately) along each side of a chunk of land.
const PATCHES: i32 = 6;
/// Only a crest can form an outline, so land is an occluder only where it is this many metres above
/// the mean of the land on its two sides.
const LEAST_CREST: f32 = 0.1;

/// Identifies one square of the quadtree. The side of a tile doubles with each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub level: u32,
    pub index: IVec2,
    /// Whether the tile has half as many quads along each side, which gives it the resolution of
    /// its parent in the quadtree. This lowers the detail of tiles that are still too near the
    /// camera to be replaced by their parent, and adds no draw calls.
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

    /// The width of one of this tile's quads, in terrain cells.
    pub fn stride(self) -> i32 {
        if self.is_halved { 2 << self.level } else { 1 << self.level }
    }

    /// For each of the `SIDES`, whether this tile touches a tile in `others` that has a different
    /// level of detail.
    pub fn seams(self, others: impl Iterator<Item = Self>) -> [bool; 4] {
        let cells =
            |tile: Self| (tile.corner(IVec2::ZERO), tile.corner(IVec2::splat(tile.quads())));
        let (low, high) = cells(self);
        let mut seams = [false; 4];
        for other in others.filter(|it| (it.level, it.is_halved) != (self.level, self.is_halved)) {
            let (from, to) = cells(other);
            if low.cmple(to).all() && high.cmpge(from).all() {
                for (is_seam, direction) in seams.iter_mut().zip(SIDES) {
                    *is_seam |=
                        (low + direction).cmplt(to).all() && (high + direction).cmpgt(from).all();
                }
            }
        }
        seams
    }

    fn quads(self) -> i32 {
        if self.is_halved { QUADS / 2 } else { QUADS }
    }

    /// Converts a vertex's coordinates within this tile to coordinates in the terrain grid.
    fn corner(self, local: IVec2) -> IVec2 {
        (self.index * self.quads() + local) * self.stride()
    }
}

pub struct Chunk {
    pub tile: Tile,
    pub mesh: Rc<Mesh>,
    pub highest: f32,
    patches: [LandPatch; (PATCHES * PATCHES) as usize],
    pub props: Vec<LitProp>,
    /// Horizontal line segments just under this chunk's surface, used as occluders to cull what is
    /// behind hills. They lie along every second grid line, and each is two quads long.
    pub ridges: Vec<Ridge>,
}

/// The smallest part of a chunk that is culled separately.
pub struct LandPatch {
    /// The minimum corner of the patch's bounding box.
    low: Vec3,
    high: Vec3,
    blocks: Vec<Block>,
    listed: RefCell<Listed>,
}

/// The vertex indices that a patch last listed, and the inputs that they were chosen for.
#[derive(Default)]
struct Listed {
    inputs: Option<(LodViewer, [bool; 4])>,
    indices: Vec<u16>,
}

impl LandPatch {
    /// Appends the indices of the vertices to draw. `seams` is as for `Block::list`.
    pub fn list(&self, viewer: LodViewer, seams: [bool; 4], indices: &mut Vec<u16>) {
        let listed = &mut *self.listed.borrow_mut();
        if listed.inputs.replace((viewer, seams)) != Some((viewer, seams)) {
            listed.indices.clear();
            self.blocks.iter().for_each(|block| block.list(viewer, seams, &mut listed.indices));
        }
        indices.extend_from_slice(&listed.indices);
    }
}

impl Chunk {
    pub fn new(tile: Tile, stage: &Stage, shading: &TerrainShading) -> Self {
        let quads = tile.quads();
        let mut mesher = TerrainMesher::new(stage, shading, (quads * quads) as usize);
        let corners: Vec<Corner> =
            grid(quads + 1).map(|local| mesher.corner(tile.corner(local))).collect();
        let corner = |local: IVec2| corners[(local.y * (quads + 1) + local.x) as usize];

        let blocks_along = quads / 2;
        let blocks_in_patch = quads / 2 / PATCHES;
        let mut build_patch = |index: IVec2| {
            let first = mesher.vertices.len();
            let build_block = |at: IVec2| {
                let last = blocks_along - 1;
                let is_rim = [at.y == 0, at.x == last, at.y == last, at.x == 0];
                Block::new(|step| corner(2 * at + step), is_rim, &mut mesher)
            };
            let places = grid(blocks_in_patch).map(|step| index * blocks_in_patch + step);
            let blocks = places.map(build_block).collect();
            let points = || mesher.vertices[first..].iter().map(|vertex| vertex.position);
            LandPatch {
                low: points().fold(Vec3::MAX, Vec3::min),
                high: points().fold(Vec3::MIN, Vec3::max),
                blocks,
                listed: RefCell::default(),
            }
        };
        let patches = std::array::from_fn(|n| {
            build_patch(IVec2::new(n as i32 % PATCHES, n as i32 / PATCHES))
        });
        let ridge = |start: IVec2, direction: IVec2| {
            let [from, middle, to] =
                [0, 1, 2].map(|step| mesher.point(corner(2 * start + step * direction)));
            let cell = tile.corner(2 * start + direction);
            let beside = |side: i32| {
                let bed = stage.terrain.bed(cell + direction.perp() * (2 * side * tile.stride()));
                stage.terrain.surface_over(bed)
            };
            let is_crest = middle.z > (beside(1) + beside(-1)) / 2.0 + LEAST_CREST;
            let height = from.z.min(middle.z).min(to.z);
            is_crest.then(|| Ridge { from: from.xy(), to: to.xy(), height })
        };
        let ridges = grid(blocks_along)
            .flat_map(|start| IVec2::AXES.map(|direction| ridge(start, direction)));
        Self {
            tile,
            ridges: ridges.flatten().collect(),
            mesh: Mesh::new(mesher.vertices),
            highest: patches.iter().map(|patch| patch.high.z).fold(0.0, f32::max),
            patches,
            props: if tile.stride() == 1 {
                props::place_in(grid(quads).map(|local| tile.corner(local)), stage, shading)
            } else {
                Vec::new()
            },
        }
    }

    /// The visible patches, nearest first. Each comes with its distance in metres.
    pub fn visible_parts(
        &self,
        lens: &Lens,
        view_distance: f32,
        occlusion: &Occlusion,
    ) -> impl Iterator<Item = (f32, &LandPatch)> {
        let eye = lens.eye.xy();
        let distance = |patch: &LandPatch| eye.distance(eye.clamp(patch.low.xy(), patch.high.xy()));
        // Each key is a patch's distance in whole metres, and then its index in the lowest byte.
        let mut keys = [0_u32; (PATCHES * PATCHES) as usize];
        let mut count = 0;
        for (index, patch) in (0..).zip(&self.patches) {
            if distance(patch) <= view_distance
                && lens.sees_box(patch.low, patch.high)
                && !occlusion.hides(patch.low, patch.high)
            {
                keys[count] = (distance(patch) as u32) << 8 | index;
                count += 1;
            }
        }
        keys[..count].sort_unstable();
        let part = |key: u32| ((key >> 8) as f32, &self.patches[key as usize & 0xff]);
        keys.into_iter().take(count).map(part)
    }

    #[cfg(test)]
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.patches.iter().flat_map(|patch| &patch.blocks)
    }
}

fn grid(side: i32) -> impl Iterator<Item = IVec2> {
    (0..side).flat_map(move |y| (0..side).map(move |x| IVec2::new(x, y)))
}
