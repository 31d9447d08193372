//! Tests that frames stay within their budgets of draw calls, triangles and memory.

use super::{level, run_of};
use crate::content::campaign::MISSIONS;
use crate::hud::{Hud, HudInput};
use crate::level;
use crate::pilot;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{EnemyKind, Outcome, TICKS_PER_SECOND, ticks};
use crate::ui::{Canvas, Frame};
use crate::view::Stats;
use crate::view::models;
use crate::view::scene::Draw;
use crate::view::scene_builder::SceneBuilder;
use glam::{Vec2, vec2};

/// A 21:9 screen, which has the widest view and so draws the most.
const SCREEN: Vec2 = vec2(2520.0, 1080.0);
/// A flight is still drawn for this many ticks after it is won or lost, while the last explosions
/// play.
const AFTER_OUTCOME: u32 = ticks(3.0);
/// High quality is slow to check, so it is checked only for this many ticks of each level.
const HIGH_QUALITY_TICKS: u32 = ticks(45.0);

/// Flies levels with `ace`, the best simulated pilot, and builds each frame as the game does, but
/// with no window.
struct Screen {
    builder: SceneBuilder,
    canvas: Canvas,
}

impl Screen {
    fn new() -> Self {
        Self { builder: SceneBuilder::new(), canvas: Canvas::default() }
    }

    /// Flies until just after the outcome, or for at most `seconds`, and returns the outcome.
    ///
    /// `after_tick` is called after every tick, with the tick's number. Every two seconds it also
    /// receives the cost of a frame at Medium quality.
    fn fly(
        &mut self,
        run: Run,
        seconds: u32,
        mut after_tick: impl FnMut(&Run, u32, Option<Stats>),
    ) -> Outcome {
        let Self { builder, canvas } = self;
        let mut hud = Hud::default();
        let frame = Frame::new(SCREEN, Default::default(), 2.625);
        let settings = &Settings { invulnerable: true, ..Settings::default() };
        let mut run = run.piloted(Some(pilot::Kind::Ace));
        let mut controls = settings.new_controls();
        controls.set_screen(SCREEN, Default::default(), frame.dp);
        let mut ticks_after_outcome = 0;
        for tick in 0..seconds * TICKS_PER_SECOND {
            run.tick(&mut controls);
            builder.observe(&run);
            hud.observe(&run);
            let cost = tick.is_multiple_of(ticks(2.0)).then(|| {
                canvas.clear();
                let input = HudInput {
                    notice: None,
                    ghosts: &[],
                    run: &run,
                    blend: 1.0,
                    controls: &controls,
                    settings,
                    key_labels: &Default::default(),
                    method: crate::input::InputMethod::Touch,
                };
                hud.paint(canvas, &frame, input);
                builder.compose(&run, 1.0, &[], settings, SCREEN);
                scene_cost(builder).plus(canvas.cost())
            });
            after_tick(&run, tick, cost);
            if run.outcome() != Outcome::Running {
                ticks_after_outcome += 1;
                if ticks_after_outcome > AFTER_OUTCOME {
                    break;
                }
            }
        }
        run.outcome()
    }
}

/// The cost of the scenes that `builder` last composed.
fn scene_cost(builder: &SceneBuilder) -> Stats {
    let draws = Vec::from_iter(builder.scenes().into_iter().flat_map(|scene| scene.draws()));
    // Add one draw call and two triangles, for the pass that upscales a lower-resolution picture to
    // the screen.
    Stats {
        draw_calls: draws.len() + 1,
        triangles: draws.iter().map(Draw::triangles).sum::<usize>() + 2,
        render_scale: 1.0,
    }
}

/// Flies a run and checks its frames against the budget of Medium quality. Calls `after_tick` after
/// every tick, and returns the outcome.
fn check_budget(
    name: &str,
    run: Run,
    seconds: u32,
    mut after_tick: impl FnMut(&Run, u32),
) -> Outcome {
    let mut counts = Vec::new();
    let outcome = Screen::new().fly(run, seconds, |run, tick, cost| {
        after_tick(run, tick);
        if let Some(cost) = cost {
            let fits = cost.draw_calls <= 50 && cost.triangles <= 70_000;
            assert!(fits, "{name}, tick {tick}: {cost:?}");
            counts.push(cost.triangles);
        }
    });
    // The lower limits show that the frames were not empty. A frame has few triangles only when it
    // faces a cliff that hides everything else.
    counts.sort_unstable();
    assert!(counts[0] >= 2_000 && counts[counts.len() / 4] >= 5_000, "{name}: {counts:?}");
    outcome
}

/// Checks that a frame at High quality stays well below the limits on overdraw and on tessellation.
/// Reaching a limit would leave objects out of the picture.
fn check_headroom(name: &str, builder: &mut SceneBuilder, run: &Run) {
    let settings = Settings { quality: Quality::High, ..Settings::default() };
    let fill = builder.compose(run, 1.0, &[], &settings, SCREEN).fill.fractions_used();
    let (_, facets_left) = builder.facets_and_budget();
    let has_headroom = fill.iter().all(|&fraction| fraction < 0.6) && facets_left > 15_000;
    assert!(has_headroom, "{name}, tick {}: {fill:?}, {facets_left}", run.sim().state().tick);
}

#[test]
fn flying_endless_a_second_time_leaves_nothing_more_on_the_heap() {
    let mut screen = Screen::new();
    let mut bytes_left = || {
        let mut fly = || screen.fly(run_of(level::find("endless").unwrap()), 150, |_, _, _| {});
        allocation_counter::measure(|| _ = fly()).bytes_current
    };
    assert!((1 << 20..8 << 20).contains(&bytes_left()));
    assert_eq!(bytes_left(), 0);
}

/// Medium and High quality are checked in the same flight, because simulating a flight is slow.
#[test]
fn every_built_in_level_stays_within_the_draw_budgets_from_start_to_finish() {
    for source in level::samples() {
        let name = source.name.as_str();
        let run = run_of(source.clone());
        let max_seconds = if name == "endless" { 150 } else { 400 };
        let mut high_quality = SceneBuilder::new();
        let outcome = check_budget(name, run, max_seconds, |run, tick| {
            if tick < HIGH_QUALITY_TICKS {
                high_quality.observe(run);
                if tick.is_multiple_of(ticks(0.5)) {
                    check_headroom(name, &mut high_quality, run);
                }
            }
        });
        if MISSIONS.contains(&name) {
            assert_eq!(outcome, Outcome::Won, "{name} was not flown to its end");
        }
    }
}

#[test]
fn a_level_with_thousands_of_rings_and_enemies_stays_within_the_budget() {
    let crowd = level(
        "world = 'glacier'
        terrain = { kind = 'hills', height = 200 }
        rings = [{ circle = [400, 0, 210], radius = 300, count = 2000 }]
        enemies = [{ position = [300, 0, 60], count = 3000, spread = 600 }, { kind = 'rover', position = [200, 0, 0], count = 300 }]",
    );
    check_budget("the crowd", crowd, 5, |_, _| {});
}

#[test]
fn a_city_with_every_enemy_a_storm_and_the_mirror_stays_within_the_budget() {
    let rows = (0..20).map(|row| format!("{{ kind = 'hall', position = [150, {}, 0], size = [70, 60, 90], count = 10, step = [100, 0, 0] }},", row * 110 - 1045));
    let packs = EnemyKind::ALL.map(|kind| format!("{{ kind = '{}', position = [-90, 0, 60], count = 4 }},{{ kind = '{0}', position = [110, 0, 130], count = 4 }},", kind.id()));
    let text = format!(
        "format = 2\nweather = 'storm'\nceiling = 300\nterrain = {{ kind = 'hills', height = 30 }}\nrings = [{{ trail = [[60, 0, 50], [1100, 0, 50]], count = 200 }}]
        solids = [{}]\nenemies = [{}]", String::from_iter(rows), packs.concat());
    check_budget("the city", run_of(level::Source::new("city", text)), 10, |_, _| {});
}

#[test]
fn every_kind_of_enemy_is_drawn_with_its_outline() {
    for kind in EnemyKind::ALL {
        let run =
            level(&format!("enemies = [{{ kind = '{}', position = [200, 0, 40] }}]", kind.id()));
        let mut builder = SceneBuilder::new();
        let draws =
            builder.compose(&run, 1.0, &[], &Settings::default(), vec2(1280.0, 720.0)).draws();
        let drawn = |draw: Draw| match draw {
            Draw::Models(batch) if batch.mesh.vertices() == models::vertices(kind.spec().model) => {
                batch.instances.iter().filter(|instance| instance.is_finite()).count()
            }
            _ => 0,
        };
        assert_eq!(draws.map(drawn).sum::<usize>(), 2 * run.sim().enemies().count(), "{kind:?}");
    }
}

#[test]
fn no_number_of_rings_crowds_out_an_enemy() {
    let rings = "rings = [{ circle = [300, 0, 40], radius = 150, count = 2000 }]\n";
    for quality in [Quality::Low, Quality::Medium, Quality::High] {
        let models = |body: &str| {
            let settings = Settings { quality, ..Settings::default() };
            let size = vec2(1280.0, 720.0);
            let mut builder = SceneBuilder::new();
            let draws = builder.compose(&level(body), 1.0, &[], &settings, size).draws();
            let is_chaser = |draw: &Draw| matches!(draw, Draw::Models(batch) if batch.mesh.vertices() == models::vertices(EnemyKind::Chaser.spec().model));
            draws.filter(is_chaser).count()
        };
        assert_eq!(
            models(&format!("{rings}enemies = [{{ position = [200, 0, 40] }}]")),
            models(rings) + 1
        );
    }
}

#[test]
fn warming_up_ends_even_if_every_frame_is_late() {
    let run = run_of(level::find("firewalk").unwrap());
    let frames_until_warm = |is_late: bool| {
        let mut builder = SceneBuilder::new();
        (1..100).find(|_| builder.warm_up(&run, &Settings::default(), SCREEN, &|| is_late))
    };
    assert_eq!([false, true].map(frames_until_warm), [Some(1), Some(40)]);
}
