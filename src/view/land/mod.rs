//! The land as drawn: a quadtree of chunks, made as they come into view and coarser with distance.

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
use block::Outlook;
use glam::{IVec2, Vec2, Vec3Swizzles};
use shading::TerrainShading;
use std::rc::Rc;

/// The coarsest chunks take every 2 ^ this many corners of the grid.
const COARSEST: u32 = 2;
/// Beyond this share of the view's distance, the shader sinks the land into the haze.
const UNSUNK: f32 = 0.8;
/// Chunks out of view are kept, for turning back to, while there are no more than this many.
const KEPT: usize = 40;

pub struct Land {
    shading: TerrainShading,
    highest: f32,
    /// Most recently drawn last.
    chunks: Vec<Rc<Chunk>>,
    /// Those in the last frame, nearest first.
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

    /// Finds the chunks in view, and their skyline.
    pub fn look(&mut self, frame: &FrameContext, skyline: &mut Skyline) {
        let (terrain, eye) = (&frame.sim.stage().terrain, frame.lens.eye.xy());
        let [low, high] = [-1.0, 1.0]
            .map(|side| Tile::holding(eye + side * frame.detail.view_distance, COARSEST, terrain));
        self.visible.clear();
        for y in low.index.y..=high.index.y {
            for x in low.index.x..=high.index.x {
                self.select(Tile { index: IVec2::new(x, y), ..low }, frame);
            }
        }
        self.visible.sort_unstable_by_key(|chunk| distance_to(chunk.tile, eye, terrain) as u32);
        let surplus = self.chunks.len().saturating_sub(KEPT.max(self.visible.len()));
        self.chunks.drain(..surplus);

        let ridges = self.visible.iter().flat_map(|chunk| &chunk.ridges);
        skyline.trace(&frame.lens, UNSUNK * frame.detail.view_distance, ridges);
    }

    /// Adds what was found by the last look.
    pub fn show(&self, scene: &mut Scene, frame: &FrameContext, occlusion: &Occlusion) {
        let FrameContext { lens, detail, palette, .. } = frame;
        let outlook =
            Outlook { eye: lens.eye.xy(), sun: palette.sun_direction.xy().normalize_or_zero() };
        for chunk in &self.visible {
            let seams = chunk.tile.seams(self.visible.iter().map(|other| other.tile));
            for (distance, blocks) in chunk.in_sight(lens, detail.view_distance, occlusion) {
                let shading = match detail.land {
                    LandShading::Grained if distance > detail.grain_range() => LandShading::Plain,
                    shading => shading,
                };
                scene.add_land(&chunk.mesh, shading, |indices| {
                    blocks.iter().for_each(|block| block.list(outlook, seams, indices));
                });
            }
            props::show(&chunk.props, scene, frame, occlusion);
        }
    }

    fn select(&mut self, tile: Tile, frame: &FrameContext) {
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
            return tile.quarters().into_iter().for_each(|quarter| self.select(quarter, frame));
        }
        let tile =
            Tile { is_halved: distance > detail.fine_land * (tile.level + 1) as f32, ..tile };
        let chunk = match self.chunks.iter().position(|chunk| chunk.tile == tile) {
            Some(index) => self.chunks.remove(index),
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
