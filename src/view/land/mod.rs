//! Draws the land as a quadtree of chunks. A chunk is built when it comes into view, and distant
//! chunks have less detail.

mod block;
mod chunk;
mod mesher;
mod props;
mod shading;

pub use chunk::{Chunk, Tile};

use super::detail::LandShading;
use super::occlusion::{Occlusion, Skyline};
use super::scene::{FrameContext, Scene};
use crate::content::worlds::PropSpec;
use crate::sim::{Stage, Terrain};
use block::LodViewer;
use glam::{IVec2, Vec2, Vec3Swizzles};
use shading::TerrainShading;
use std::rc::Rc;

/// The highest quadtree level. A chunk at level N samples the terrain grid every 2^N cells.
const COARSEST: u32 = 2;
/// Beyond this fraction of the view distance, the vertex shader lowers the land to hide it in the
/// haze.
const SINK_START: f32 = 0.8;
/// The size of the chunk cache. Chunks that leave the view stay cached, in case the camera turns
/// back.
const CACHED_CHUNKS: usize = 40;

pub struct Land {
    shading: TerrainShading,
    highest: f32,
    /// The cached chunks, with the most recently used chunk last.
    chunks: Vec<Rc<Chunk>>,
    /// The chunks that were in view in the last frame, nearest first.
    pub visible: Vec<Rc<Chunk>>,
}

impl Land {
    pub fn new(stage: &Stage) -> Self {
        Self {
            shading: TerrainShading::new(stage),
            highest: stage.terrain.highest(),
            chunks: Vec::new(),
            visible: Vec::new(),
        }
    }

    /// Finds the chunks in view, and builds any that are not cached until `is_late` returns true.
    pub fn find_visible(&mut self, frame: &FrameContext, is_late: &dyn Fn() -> bool) {
        let terrain = &frame.sim.stage().terrain;
        let eye = frame.lens.eye.xy();
        let [low, high] = [-1.0, 1.0]
            .map(|side| Tile::holding(eye + side * frame.detail.view_distance, COARSEST, terrain));
        self.visible.clear();
        for y in low.index.y..=high.index.y {
            for x in low.index.x..=high.index.x {
                self.select(Tile { index: IVec2::new(x, y), ..low }, frame, is_late);
            }
        }
        self.visible.sort_unstable_by_key(|chunk| distance_to(chunk.tile, eye, terrain) as u32);
        let surplus = self.chunks.len().saturating_sub(CACHED_CHUNKS.max(self.visible.len()));
        self.chunks.drain(..surplus);
    }

    pub fn trace_skyline(&self, frame: &FrameContext, skyline: &mut Skyline) {
        let (eye, terrain) = (frame.lens.eye.xy(), &frame.sim.stage().terrain);
        let range = (SINK_START * frame.detail.view_distance).min(Skyline::RANGE);
        let near = self.visible.iter().filter(|it| distance_to(it.tile, eye, terrain) < range);
        skyline.trace(&frame.lens, range, near.flat_map(|chunk| &chunk.ridges));
    }

    /// Adds the chunks that `find_visible` found, and their props, to the scene.
    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, occlusion: &Occlusion) {
        let FrameContext { lens, detail, palette, .. } = frame;
        let viewer = LodViewer::new(lens.eye, palette.sun_direction);
        for chunk in &self.visible {
            let seams = chunk.tile.seams(self.visible.iter().map(|other| other.tile));
            for (distance, patch) in chunk.visible_parts(lens, detail.view_distance, occlusion) {
                let shading = match detail.land {
                    LandShading::Textured if distance > detail.texture_range() => {
                        LandShading::Plain
                    }
                    shading => shading,
                };
                scene.add_land(&chunk.mesh, shading, |indices| patch.list(viewer, seams, indices));
            }
            props::show(&chunk.props, scene, frame, occlusion);
        }
    }

    /// Adds a tile's chunk to `visible` if the tile is in view. A tile that is too near for its
    /// level of detail is replaced by its four children.
    fn select(&mut self, tile: Tile, frame: &FrameContext, is_late: &dyn Fn() -> bool) {
        let FrameContext { sim, lens, detail, .. } = frame;
        let terrain = &sim.stage().terrain;
        let (low, high) = tile.bounds(terrain);
        let distance = distance_to(tile, lens.eye.xy(), terrain);
        if distance > detail.view_distance
            || !lens.sees_box(low.extend(0.0), high.extend(self.highest + PropSpec::TALLEST))
        {
            return;
        }
        if tile.level > detail.finest_tiles && distance < detail.fine_land * tile.level as f32 {
            for quarter in tile.quarters() {
                self.select(quarter, frame, is_late);
            }
            return;
        }
        let tile =
            Tile { is_halved: distance > detail.fine_land * (tile.level + 1) as f32, ..tile };
        let chunk = match self.chunks.iter().position(|chunk| chunk.tile == tile) {
            Some(index) => self.chunks.remove(index),
            None if is_late() => return,
            None => Rc::new(Chunk::new(tile, sim.stage(), &self.shading)),
        };
        if lens.sees_box(low.extend(0.0), high.extend(chunk.highest + PropSpec::TALLEST)) {
            self.visible.push(chunk.clone());
        }
        self.chunks.push(chunk);
    }
}

fn distance_to(tile: Tile, point: Vec2, terrain: &Terrain) -> f32 {
    let (low, high) = tile.bounds(terrain);
    point.distance(point.clamp(low, high))
}
