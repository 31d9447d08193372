//! What each quality setting draws.

use crate::settings::Quality;

/// One always sees this many metres.
const THICKEST_HAZE: f32 = 560.0;

/// How much work is done for each pixel of land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandShading {
    Plain,
    /// With cracks, ripples and crust, where the land is finest.
    Grained,
    /// Also with reflections and real shadows. The picture glows, and its edges are smoothed.
    Fine,
}

/// Distances are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// Where the haze hides the land altogether.
    pub view_distance: f32,
    /// The land can have all its triangles this far out, and a quarter of them to twice as far.
    pub fine_land: f32,
    /// No more than `fine_land`, since props stand only on the finest land.
    pub props: f32,
    pub prop_shadows: f32,
    /// For all models together. Past it, enemies are drawn as their lights alone.
    pub model_triangles: usize,
    /// The most rings in the picture, which leaves half of those triangles for enemies and props.
    pub rings: usize,
    /// For all solids together. The farthest are left out.
    pub solid_triangles: usize,
    /// For the picture and its mirror together. The HUD and the stretching take a few more.
    pub draw_calls: usize,
    /// The level of the finest tiles of land, from 0. Each level up takes a quarter of the draw calls.
    pub finest_tiles: u32,
    pub sprite_triangles: usize,
    /// Snow, sparks or dust in the air.
    pub motes: u32,
    /// The lines of pixels in the 3D picture: the fewest that late frames may bring it down to, and
    /// the most. The HUD always has the screen's own.
    pub lines: (f32, f32),
    /// Whether to draw the broad, faint glows that are only for show. They cost many pixels.
    pub has_soft_glows: bool,
    pub land: LandShading,
}

impl Detail {
    /// In air through which one sees this share of a clear day's distance.
    pub fn in_haze(self, visibility: f32) -> Self {
        Self { view_distance: (self.view_distance * visibility).max(THICKEST_HAZE), ..self }
    }

    /// Where the grain has faded out altogether.
    pub fn grain_range(&self) -> f32 {
        0.85 * self.fine_land
    }

    /// What is enough for the rear-view mirror.
    pub fn in_mirror(self) -> Self {
        Self {
            view_distance: THICKEST_HAZE,
            land: LandShading::Plain,
            props: 0.0,
            prop_shadows: 0.0,
            model_triangles: 2_500,
            solid_triangles: 1_500,
            draw_calls: 12,
            finest_tiles: 1,
            sprite_triangles: 1_200,
            motes: 0,
            ..self
        }
    }

    pub fn of(quality: Quality) -> Self {
        match quality {
            Quality::Low => Self {
                view_distance: 820.0,
                fine_land: 130.0,
                props: 130.0,
                prop_shadows: 0.0,
                model_triangles: 5_000,
                solid_triangles: 3_500,
                draw_calls: 46,
                finest_tiles: 0,
                rings: 19,
                sprite_triangles: 1_600,
                motes: 0,
                lines: (360.0, 720.0),
                has_soft_glows: false,
                land: LandShading::Plain,
            },
            Quality::Medium | Quality::Auto => Self {
                view_distance: 1400.0,
                fine_land: 400.0,
                props: 400.0,
                prop_shadows: 200.0,
                model_triangles: 18_000,
                solid_triangles: 10_000,
                draw_calls: 46,
                finest_tiles: 0,
                rings: 70,
                sprite_triangles: 7_000,
                motes: 50,
                lines: (540.0, 1200.0),
                has_soft_glows: true,
                land: LandShading::Grained,
            },
            Quality::High => Self {
                view_distance: 1800.0,
                fine_land: 700.0,
                props: 700.0,
                prop_shadows: 400.0,
                model_triangles: 70_000,
                solid_triangles: 20_000,
                draw_calls: 90,
                finest_tiles: 0,
                rings: 270,
                sprite_triangles: 14_000,
                motes: 110,
                lines: (720.0, 2160.0),
                has_soft_glows: true,
                land: LandShading::Fine,
            },
        }
    }
}
