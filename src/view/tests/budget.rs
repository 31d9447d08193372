use super::{level, run_of};
use crate::hud::{Hud, HudInput};
use crate::level;
use crate::pilot;
use crate::run::Run;
use crate::settings::{Quality, Settings};
use crate::sim::{EnemyKind, Outcome};
use crate::ui::{Canvas, Frame};
use crate::view::Stats;
use crate::view::models;
use crate::view::scene::Draw;
use crate::view::scene_builder::SceneBuilder;
use glam::vec2;

/// Flies runs as the window would, and composes their frames at 21:9, which sees the most.
struct Screen {
    builder: SceneBuilder,
    canvas: Canvas,
}

impl Screen {
    fn new() -> Self {
        Self { builder: SceneBuilder::new(), canvas: Canvas::default() }
    }

    /// Hands `check` the tick and the cost of a frame, every two seconds.
    fn fly(&mut self, run: Run, seconds: u32, mut check: impl FnMut(u32, Stats)) {
        let Self { builder, canvas } = self;
        let mut hud = Hud::default();
        let size = vec2(2520.0, 1080.0);
        let frame = Frame::new(size, Default::default(), 2.625);
        let settings = &Settings { invulnerable: true, ..Settings::default() };
        let mut run = run.piloted(Some(pilot::Kind::Ace));
        let mut controls = settings.new_controls();
        controls.set_screen(size, Default::default(), frame.dp);
        for tick in 0..seconds * 60 {
            run.tick(&mut controls);
            builder.observe(&run);
            hud.observe(&run);
            if run.outcome() != Outcome::Running {
                break;
            }
            if tick % 120 == 0 {
                let run = &run;
                let controls = &controls;
                canvas.clear();
                hud.paint(
                    canvas,
                    &frame,
                    HudInput {
                        ghost: None,
                        run,
                        blend: 1.0,
                        controls,
                        settings,
                        key_labels: &Default::default(),
                        method: crate::input::InputMethod::Touch,
                    },
                );
                builder.compose(run, 1.0, None, settings, size);
                let draws: Vec<Draw> =
                    builder.scenes().into_iter().flat_map(|scene| scene.draws()).collect();
                // One call more to stretch a picture drawn at a lower scale.
                let picture = Stats {
                    draw_calls: draws.len() + 1,
                    triangles: draws.iter().map(Draw::triangles).sum::<usize>() + 2,
                    render_scale: 1.0,
                };
                check(tick, picture.plus(canvas.cost()));
            }
        }
    }
}

fn check_budget(name: &str, run: Run, seconds: u32) {
    let mut counts = Vec::new();
    Screen::new().fly(run, seconds, |tick, stats| {
        let fits = stats.draw_calls <= 50 && stats.triangles <= 70_000;
        assert!(fits, "{name}, tick {tick}: {stats:?}");
        counts.push(stats.triangles);
    });
    // Only a frame that faces a cliff, which hides all the rest, is sparse.
    counts.sort_unstable();
    assert!(counts[0] >= 2_000 && counts[counts.len() / 4] >= 5_000, "{name}: {counts:?}");
}

#[test]
fn flying_endless_a_second_time_leaves_nothing_more_on_the_heap() {
    let mut screen = Screen::new();
    let mut bytes_left = || {
        let fly = || screen.fly(run_of(level::find("endless").unwrap()), 150, |_, _| {});
        allocation_counter::measure(fly).bytes_current
    };
    assert!((1 << 20..8 << 20).contains(&bytes_left()));
    assert_eq!(bytes_left(), 0);
}

#[test]
fn every_built_in_level_keeps_to_50_draw_calls_and_70_000_triangles_at_medium_quality() {
    for name in level::names() {
        check_budget(name, run_of(level::find(name).unwrap()), 40);
    }
}

#[test]
fn so_does_a_level_with_thousands_of_everything_in_view() {
    let crowd = level(
        "world = 'glacier'
        terrain = { kind = 'hills', height = 200 }
        rings = [{ circle = [400, 0, 210], radius = 300, count = 2000 }]
        enemies = [{ position = [300, 0, 60], count = 3000, spread = 600 }, { kind = 'rover', position = [200, 0, 0], count = 300 }]",
    );
    check_budget("the crowd", crowd, 5);
}

#[test]
fn so_does_one_with_a_city_of_solids_every_enemy_a_storm_and_the_mirror_out() {
    let rows = (0..20).map(|row| format!("{{ kind = 'hall', position = [150, {}, 0], size = [70, 60, 90], count = 10, step = [100, 0, 0] }},", row * 110 - 1045));
    let packs = EnemyKind::ALL.map(|kind| format!("{{ kind = '{}', position = [-90, 0, 60], count = 4 }},{{ kind = '{0}', position = [110, 0, 130], count = 4 }},", kind.id()));
    let text = format!(
        "format = 2\nweather = 'storm'\nceiling = 300\nterrain = {{ kind = 'hills', height = 30 }}\nrings = [{{ trail = [[60, 0, 50], [1100, 0, 50]], count = 200 }}]
        solids = [{}]\nenemies = [{}]", String::from_iter(rows), packs.concat());
    check_budget("the city", run_of(level::Source::new("city", text)), 10);
}

#[test]
fn every_kind_of_enemy_is_drawn_with_its_outline() {
    for kind in EnemyKind::ALL {
        let run =
            level(&format!("enemies = [{{ kind = '{}', position = [200, 0, 40] }}]", kind.id()));
        let mut builder = SceneBuilder::new();
        let draws =
            builder.compose(&run, 1.0, None, &Settings::default(), vec2(1280.0, 720.0)).draws();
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
            let draws = builder.compose(&level(body), 1.0, None, &settings, size).draws();
            let is_chaser = |draw: &Draw| matches!(draw, Draw::Models(batch) if batch.mesh.vertices() == models::vertices(EnemyKind::Chaser.spec().model));
            draws.filter(is_chaser).count()
        };
        assert_eq!(
            models(&format!("{rings}enemies = [{{ position = [200, 0, 40] }}]")),
            models(rings) + 1
        );
    }
}
