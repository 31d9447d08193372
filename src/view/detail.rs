//! The distances and budgets of each quality setting.

use crate::settings::Quality;

/// The shortest view distance, in metres. No weather reduces the view distance below this value.
const MIN_VIEW_DISTANCE: f32 = 560.0;

/// Which fragment shader draws the land.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LandShading {
    Plain,
    /// Adds the detail texture (cracks, ripples and lava crust) to nearby land.
    Textured,
    /// Adds the detail texture, reflections and shadow mapping. This value also turns on glow and
    /// multisampling.
    HighQuality,
}

/// The drawing limits of one quality setting. Distances are in metres.
#[derive(Clone, Copy, Debug)]
pub struct Detail {
    /// The distance at which the haze hides the land completely.
    pub view_distance: f32,
    /// Within this distance of the camera, the land may be drawn at full detail. From there to
    /// twice this distance, the land has a quarter as many triangles.
    pub fine_land: f32,
    /// The draw distance of props, such as trees and rocks. The value must not exceed `fine_land`,
    /// because only full-detail land has props.
    pub props: f32,
    pub prop_shadows: f32,
    /// The triangle budget for all models together. When the budget is spent, further enemies are
    /// drawn as points of light.
    pub model_triangles: usize,
    /// The most rings drawn in a frame. The limit leaves half of `model_triangles` for enemies and
    /// props.
    pub rings: usize,
    /// The triangle budget for all solids (buildings, rocks and machines) together. When the budget
    /// is spent, the farthest solids are not drawn.
    pub solid_triangles: usize,
    /// The draw-call budget for the main scene and the rear-view mirror together. The HUD and
    /// upscaling add a few more calls.
    pub draw_calls: usize,
    /// The lowest quadtree level that the land uses, where 0 has the smallest tiles. Each higher
    /// level needs a quarter of the draw calls.
    pub finest_tiles: u32,
    pub sprite_triangles: usize,
    /// The number of motes: specks of snow, sparks or dust in the air.
    pub motes: u32,
    /// The fewest rows of pixels that dynamic resolution may reduce the 3D picture to.
    pub min_lines: f32,
    /// The most rows of pixels in the 3D picture. The HUD always uses the screen's resolution.
    pub max_lines: f32,
    /// Whether to draw wide, faint decorative glows, which cover many pixels.
    pub has_soft_glows: bool,
    pub land: LandShading,
    /// Whether to draw the aids that help the player to read a fight, such as shield discs and the
    /// dots that replace far enemies.
    pub has_aids: bool,
}

impl Detail {
    /// Shortens the view distance for haze. `visibility` is a fraction of the view distance in
    /// clear weather.
    pub fn in_haze(self, visibility: f32) -> Self {
        Self { view_distance: (self.view_distance * visibility).max(MIN_VIEW_DISTANCE), ..self }
    }

    /// The limits for a cutscene. A zoomed lens sees a narrower wedge of the land, so the distances
    /// grow until the wedge has its usual area. The haze is thinner too, because the camera is
    /// often far from its subject.
    pub fn in_cutscene(self, visibility: f32, zoom: f32) -> Self {
        let reach = zoom.sqrt();
        Self {
            view_distance: self.in_haze(visibility.powf(0.25)).view_distance * reach,
            fine_land: self.fine_land * reach,
            props: self.props * reach,
            prop_shadows: self.prop_shadows * reach,
            has_aids: false,
            ..self
        }
    }

    /// The distance in metres at which the land's detail texture has faded out completely.
    pub fn texture_range(&self) -> f32 {
        0.85 * self.fine_land
    }

    /// The reduced limits that the rear-view mirror uses.
    pub fn in_mirror(self) -> Self {
        Self {
            view_distance: MIN_VIEW_DISTANCE,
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
                draw_calls: 45,
                finest_tiles: 0,
                rings: 19,
                sprite_triangles: 1_600,
                motes: 0,
                min_lines: 360.0,
                max_lines: 720.0,
                has_soft_glows: false,
                land: LandShading::Plain,
                has_aids: true,
            },
            Quality::Medium | Quality::Auto => Self {
                view_distance: 1400.0,
                fine_land: 400.0,
                props: 400.0,
                prop_shadows: 200.0,
                model_triangles: 18_000,
                solid_triangles: 10_000,
                draw_calls: 45,
                finest_tiles: 0,
                rings: 70,
                sprite_triangles: 7_000,
                motes: 50,
                min_lines: 540.0,
                max_lines: 1200.0,
                has_soft_glows: true,
                land: LandShading::Textured,
                has_aids: true,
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
                min_lines: 720.0,
                max_lines: 2160.0,
                has_soft_glows: true,
                land: LandShading::HighQuality,
                has_aids: true,
            },
        }
    }
}
