//! Tests how the time of day, the weather and flashes affect the picture.

use super::run_of;
use crate::content::{Biome, Hour, Weather};
use crate::level::Source;
use crate::pilot;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Command, Event, TICKS_PER_SECOND};
use crate::view::palette::Palette;
use crate::view::scene::Environment;
use crate::view::scene_builder::SceneBuilder;
use glam::vec2;

fn level(body: &str) -> Run {
    run_of(Source::new("test", format!("format = 2\n{body}")))
}

fn environment(builder: &mut SceneBuilder, run: &Run, settings: &Settings) -> Environment {
    builder.compose(run, 1.0, &[], settings, vec2(640.0, 360.0)).environment.clone().unwrap()
}

#[test]
fn every_hour_and_weather_gives_each_world_its_own_light() {
    for biome in Biome::ALL {
        let hours = Hour::ALL.map(|hour| format!("hour = '{}'", hour.id()));
        let weathers = Weather::ALL.map(|weather| format!("weather = '{}'", weather.id()));
        let mut lights = Vec::new();
        for climate in hours.into_iter().chain(weathers) {
            let run = level(&format!("world = '{}'\nhalf_size = 50\n{climate}", biome.id()));
            let air = Palette::of(run.sim().stage()).air;
            assert!(air.shade.element_sum() > 0.9, "{biome:?} is too dark with {climate}");
            assert!(!lights.contains(&air.sunlight), "{biome:?}, {climate}");
            lights.push(air.sunlight);
        }
    }
}

#[test]
fn a_trigger_changes_the_hour_and_the_weather_gradually_and_each_keeps_the_other() {
    let mut run = level(
        "hour = 'noon'\ntriggers = [{ time = 1, weather = 'sandstorm' }, { time = 8, hour = 'night' }]",
    );
    let mut builder = SceneBuilder::new();
    let settings = Settings::default();
    let mut last = environment(&mut builder, &run, &settings);
    let first = last.clone();
    for _ in 0..14 * 20 {
        (0..3).for_each(|_| run.step(Command::default()));
        let now = environment(&mut builder, &run, &settings);
        assert!(
            now.palette.zenith.distance(last.palette.zenith) < 0.02
                && (now.sky_opacity - last.sky_opacity).abs() < 0.05
        );
        assert!(
            now.sky.climate == last.sky.climate || now.sky_opacity < 0.05,
            "the sky changed while its features were visible"
        );
        last = now;
    }
    assert_eq!(
        (last.sky.climate.hour, last.sky.climate.weather),
        (Some(Hour::Night), Weather::Sandstorm)
    );
    assert!(
        last.detail.view_distance < 0.5 * first.detail.view_distance
            && last.palette.darkness() > first.palette.darkness()
    );
}

/// Returns the ticks at which the light jumps in brightness or the HUD flashes red, and the
/// greatest brightness of the light.
fn flashes_in_a_stormy_swarm(reduced_motion: bool) -> (Vec<u32>, f32) {
    let body = "weather = 'storm'\nstart = { position = [0, 0, 30], weapon = 'spread', power = 3 }\nobjective = { kind = 'endless' }
        enemies = [{ kind = 'swarmer', position = [200, 0, 30], count = 150, leash = 900, sight = 900, respawn = 1 }]";
    let settings = Settings { invulnerable: true, reduced_motion, ..Settings::default() };
    let mut run = level(body).piloted(Some(pilot::Kind::Follower));
    let mut controls = settings.new_controls();
    let mut builder = SceneBuilder::new();
    let mut flashes = Vec::new();
    let mut last = f32::MAX;
    let mut brightest = 0.0_f32;
    for tick in 0..20 * TICKS_PER_SECOND {
        run.tick(&mut controls);
        builder.observe(&run);
        let Environment { palette, lights, .. } = environment(&mut builder, &run, &settings);
        let light = (palette.shade + lights.blast.colour).element_sum();
        if light > last + 0.05
            || run.sim().events().iter().any(|event| matches!(event, Event::ShipHit { .. }))
        {
            flashes.push(tick);
        }
        last = light;
        brightest = brightest.max(light);
    }
    assert!(run.sim().player().kills > 100);
    (flashes, brightest)
}

#[test]
fn nothing_flashes_the_screen_more_than_three_times_a_second_and_reduced_motion_dims_it() {
    let (flashes, brightest) = flashes_in_a_stormy_swarm(false);
    assert!(
        flashes.len() > 10 && flashes.windows(4).all(|four| four[3] - four[0] >= TICKS_PER_SECOND),
        "{flashes:?}"
    );
    assert!(flashes_in_a_stormy_swarm(true).1 < 0.7 * brightest);
}
