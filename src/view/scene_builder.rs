//! Builds each frame's scenes (the lists of things to draw) from the flight in progress.

use super::actors::{enemies, gates, prizes, ship, shots, tethers, upgrades};
use super::detail::{Detail, LandShading};
use super::effects::Effects;
use super::land::Land;
use super::life::{self, Decoration};
use super::occlusion::Occlusion;
use super::palette::Palette;
use super::scene::{Environment, FrameContext, Scene};
use super::sky::Sky;
use super::solids::{SolidMeshes, show_ground_effects};
use super::{Lens, beacons, danger, hazards};
use crate::run::{Ghost, Run};
use crate::settings::Settings;
use crate::sim::{DT, Stage, TICKS_PER_SECOND};
use glam::Vec2;
use std::rc::Rc;
use std::sync::Arc;

/// The animation clock wraps to zero after this many ticks, before floats in the shaders lose too
/// much precision.
const CLOCK_TICKS: u32 = 3600 * TICKS_PER_SECOND;
/// On a device so slow that every frame is late, the first picture is drawn after this many frames.
const MOST_WARM_UP_FRAMES: u32 = 40;

pub struct SceneBuilder {
    scene: Scene,
    mirror: Scene,
    /// Whether the rear-view mirror is left out, for a picture with no HUD.
    pub hides_mirror: bool,
    /// The objects that are drawn into the shadow map, seen from the sun.
    casters: Scene,
    scenery: Option<Scenery>,
    effects: Effects,
    /// The simulation's tick at the last call to `observe` or `compose`.
    tick: u32,
}

/// The meshes and caches that belong to one loaded level (a `Stage`) and are reused in every frame.
struct Scenery {
    stage: Arc<Stage>,
    decorations: Vec<Decoration>,
    sky: Option<Rc<Sky>>,
    land: Land,
    solids: SolidMeshes,
    occlusion: Occlusion,
    /// For how many more frames the first picture may wait for its meshes. 0 once they are built.
    warm_up_frames: u32,
}

impl Scenery {
    /// Returns the sky for this frame, which is built again when the weather or the hour changes.
    fn sky_for(&mut self, frame: &FrameContext) -> Rc<Sky> {
        let wanted = (frame.sim.climate().prevailing(), frame.detail.has_soft_glows);
        self.sky.take_if(|sky| (sky.climate, sky.has_soft_glows) != wanted);
        self.sky.get_or_insert_with(|| Rc::new(Sky::new(&self.stage, wanted.0, wanted.1))).clone()
    }
}

impl SceneBuilder {
    pub fn new() -> Self {
        Self {
            scene: Scene::new(),
            mirror: Scene::new(),
            hides_mirror: false,
            casters: Scene::for_ships(),
            scenery: None,
            effects: Effects::new(),
            tick: 0,
        }
    }

    pub fn observe(&mut self, run: &Run) {
        let scenery = Self::scenery_for(&mut self.scenery, &mut self.effects, &mut self.tick, run);
        scenery.solids.wrecks.observe(run.sim());
        self.effects.tick(run.sim(), &Palette::now(run.sim()));
    }

    /// Builds some of the meshes that a level's first picture needs, until `is_late` returns true.
    /// Returns whether to draw now. `compose` works without this step, but then takes long.
    pub fn warm_up(
        &mut self,
        run: &Run,
        settings: &Settings,
        size: Vec2,
        is_late: &dyn Fn() -> bool,
    ) -> bool {
        let scenery = Self::scenery_for(&mut self.scenery, &mut self.effects, &mut self.tick, run);
        if scenery.warm_up_frames > 0 {
            let frame = main_frame(run, 1.0, settings, size, &self.effects);
            scenery.sky_for(&frame);
            scenery.land.find_visible(&frame, is_late);
            scenery.solids.warm_up(&frame, is_late);
            scenery.warm_up_frames = if is_late() { scenery.warm_up_frames - 1 } else { 0 };
        }
        scenery.warm_up_frames == 0
    }

    pub fn compose(
        &mut self,
        run: &Run,
        blend: f32,
        ghosts: &[Ghost],
        settings: &Settings,
        size: Vec2,
    ) -> &Scene {
        let Self { scene, mirror, hides_mirror, casters, scenery, effects, tick } = self;
        let scenery = Self::scenery_for(scenery, effects, tick, run);
        let frame = main_frame(run, blend, settings, size, effects);
        let FrameContext { lens, palette, detail, lag, time, .. } = frame;
        let sky = scenery.sky_for(&frame);
        let Scenery { stage, land, solids, occlusion, decorations, .. } = scenery;
        let climate = run.sim().climate();
        let reduced_motion = settings.reduced_motion;
        let sky_opacity =
            if climate.from == climate.to { 1.0 } else { (2.0 * climate.fraction - 1.0).abs() };
        let pose = run.pose(blend);
        let lights = effects.lights(run.sim(), &palette, pose, reduced_motion);
        let begin = |scene: &mut Scene, lens: Lens, detail: Detail| {
            scene.begin(Environment {
                lens,
                palette,
                detail,
                time,
                sky: sky.clone(),
                sky_opacity,
                lights,
            });
            let frame = FrameContext { sim: run.sim(), lens, palette, detail, lag, time };
            ship::show(
                scene,
                &frame,
                pose,
                settings.outfit,
                effects.ship_flash(),
                settings.reduced_motion,
            );
            frame
        };

        solids.prepare(run.sim(), lens.eye, &palette, &detail);
        mirror.environment = None;
        casters.environment = None;
        if detail.land == LandShading::HighQuality {
            let sun = Lens::of_sun(&lens, pose.position, palette.light_direction);
            let frame = begin(
                casters,
                sun,
                Detail { view_distance: 2.0 * sun.eye.distance(pose.position), ..detail },
            );
            solids.show(casters, &frame, sun.eye, &Occlusion::default());
        }
        let mut show_scenery = |scene: &mut Scene, frame: &FrameContext| {
            land.find_visible(frame, &|| false);
            // The mirror is so small that the skyline would cost more than it saves.
            match frame.lens.mirror {
                Some(_) => occlusion.land.clear(),
                None => land.trace_skyline(frame, &mut occlusion.land),
            }
            solids.occlude(frame, pose.position, &mut occlusion.solids);
            solids.show(scene, frame, pose.position, occlusion);
            land.show(scene, frame, occlusion);
            scene.add_sky(&occlusion.solids);
        };
        if let Some(lens) = Lens::of_mirror(run, blend, size).filter(|_| !*hides_mirror) {
            let frame = begin(mirror, lens, detail.in_mirror());
            enemies::show(mirror, &frame, 0.0..320.0);
            danger::show(mirror, &frame, run.dangers());
            tethers::show(mirror, &frame, pose.position);
            hazards::show(mirror, &frame);
            effects.show_particles(mirror, &frame, pose, reduced_motion);
            show_scenery(mirror, &frame);
            mirror.limit_draw_calls(frame.detail.draw_calls);
        }

        let frame = begin(scene, lens, detail);
        for ghost in ghosts {
            ship::show_ghost(scene, &frame, ghost, pose);
        }
        ship::show_rivals(scene, &frame);
        upgrades::show(scene, &frame, pose);
        // The aids for flying would spoil a photo.
        if run.outside_view().is_none() {
            danger::show(scene, &frame, run.dangers());
            beacons::show(scene, &frame);
        }
        hazards::show(scene, &frame);
        tethers::show(scene, &frame, pose.position);
        gates::show(scene, &frame);
        // Prizes would draw the eye away from a boss in its cutscenes.
        if detail.has_aids || stage.boss.is_none() {
            prizes::show_rings(scene, &frame);
            prizes::show_pickups(scene, &frame);
        }
        shots::show(scene, &frame);
        // The most important objects are added first, because the frame's budgets may run out. Near
        // enemies therefore come before far enemies.
        enemies::show(scene, &frame, 0.0..80.0);
        effects.show(scene, &frame, pose, settings);
        for band in [80.0..160.0, 160.0..400.0, 400.0..detail.view_distance * 0.8] {
            enemies::show(scene, &frame, band);
        }
        show_ground_effects(scene, &frame);
        life::show(decorations, scene, &frame);
        show_scenery(scene, &frame);
        scene.sort_rings(lens.eye);
        scene.limit_draw_calls(detail.draw_calls.saturating_sub(mirror.draws().count()));
        scene
    }

    /// The last frame's main scene, rear-view mirror scene and shadow-map scene, in that order.
    pub fn scenes(&self) -> [&Scene; 3] {
        [&self.scene, &self.mirror, &self.casters]
    }

    /// The last frame's main scene and its visible land chunks.
    #[cfg(test)]
    pub fn last_frame(&self) -> (&Scene, &[Rc<super::land::Chunk>]) {
        (&self.scene, self.scenery.as_ref().map_or(&[], |scenery| &scenery.land.visible))
    }

    /// Returns the number of cached triangles of solids, and how many more triangles the last frame
    /// was allowed to tessellate.
    #[cfg(test)]
    pub fn facets_and_budget(&self) -> (usize, usize) {
        self.scenery.as_ref().map_or((0, 0), |scenery| scenery.solids.facets_and_budget())
    }

    /// Returns the meshes and caches for the level that is being flown. If the level (`Stage`) has
    /// changed, rebuilds them and resets the effects. If time has gone backwards, resets only the
    /// effects.
    fn scenery_for<'a>(
        scenery: &'a mut Option<Scenery>,
        effects: &mut Effects,
        tick: &mut u32,
        run: &Run,
    ) -> &'a mut Scenery {
        let stage = run.sim().stage();
        let now = run.sim().state().tick;
        // In the editor, each change creates a new `Stage` (the loaded level). If the land is
        // unchanged, its meshes are reused.
        if let Some(kept) = scenery.as_mut().filter(|kept| has_same_land(&kept.stage, stage)) {
            kept.stage = stage.clone();
            kept.decorations = life::decorations(stage);
            kept.solids = SolidMeshes::default();
        }
        if scenery.take_if(|scenery| !Arc::ptr_eq(&scenery.stage, stage)).is_some() || now < *tick {
            *effects = Effects::new();
        }
        *tick = now;
        scenery.get_or_insert_with(|| Scenery {
            stage: stage.clone(),
            decorations: life::decorations(stage),
            sky: None,
            land: Land::new(stage),
            solids: SolidMeshes::default(),
            occlusion: Occlusion::default(),
            // The editor must show each change at once.
            warm_up_frames: if stage.is_for_editing { 0 } else { MOST_WARM_UP_FRAMES },
        })
    }
}

/// The camera, light and limits of the main scene.
fn main_frame<'a>(
    run: &'a Run,
    blend: f32,
    settings: &Settings,
    size: Vec2,
    effects: &Effects,
) -> FrameContext<'a> {
    let sim = run.sim();
    let palette = Palette::now(sim).flashed(effects.lightning(settings.reduced_motion));
    let clear_day = Detail::of(settings.quality);
    let detail = match sim.cutscene() {
        Some((cutscene, _)) => clear_day.in_cutscene(palette.visibility, cutscene.zoom),
        None => clear_day.in_haze(palette.visibility),
    };
    let lag = (1.0 - blend) * DT;
    let time = (sim.state().tick % CLOCK_TICKS) as f32 * DT - lag;
    let mut lens = Lens::of(run, blend, settings, size);
    if settings.camera_shake && !settings.reduced_motion {
        let shake = effects.shake(time);
        lens.eye += lens.right * shake.x + lens.up * shake.y;
    }
    FrameContext { sim, lens, palette, detail, lag, time }
}

fn has_same_land(old: &Arc<Stage>, new: &Arc<Stage>) -> bool {
    old.is_for_editing
        && new.is_for_editing
        && !Arc::ptr_eq(old, new)
        && (old.biome, old.climate, &old.terrain) == (new.biome, new.climate, &new.terrain)
}
