use super::{hills, level, run_of, seeded};
use crate::camera::{Camera, Framing, Subject, Viewpoint};
use crate::level::Source;
use crate::run::Run;
use crate::settings::Settings;
use crate::sim::{Command, DT, Outcome, ticks};
use crate::view::Lens;
use glam::{Vec2, Vec3, vec2, vec3};
use proptest::prelude::*;

const SCREENS: [Vec2; 3] = [vec2(1024.0, 768.0), vec2(1280.0, 720.0), vec2(2520.0, 1080.0)];
/// The farthest that the camera may move in one tick, in metres. This is twice the ship's top
/// speed.
const LONGEST_STEP: f32 = 3.0;
const WIDEST_TURN: f32 = 6_f32.to_radians();

fn check_frame(run: &Run, before: Viewpoint) {
    let stage = run.sim().stage();
    let ship = run.sim().player().ship.position;
    let view = run.viewpoint(1.0);
    let tick = run.sim().state().tick;
    for (name, at) in [
        ("ship", ship),
        ("camera", view.position),
        ("camera between ticks", run.viewpoint(0.5).position),
    ] {
        assert!(
            at.z > stage.terrain.height(at.truncate()) + 1.0,
            "{name} in the ground at tick {tick}"
        );
        assert!(stage.terrain.contains(at.truncate()), "{name} out of bounds at tick {tick}");
    }
    let step = view.position.distance(before.position);
    assert!(step < LONGEST_STEP, "the camera jumped {step} m at tick {tick}");
    let turn = (view.target - view.position).angle_between(before.target - before.position);
    assert!(turn < WIDEST_TURN, "the camera swung {}° at tick {tick}", turn.to_degrees());
    for size in SCREENS {
        let seen = Lens::of(run, 1.0, &Settings::default(), size)
            .project(ship)
            .expect("the ship is behind the camera");
        assert!(
            (seen / size - 0.5).abs().max_element() < 0.42,
            "the ship is at {seen} of {size} at tick {tick}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn random_flight_over_steep_ground_keeps_a_steady_camera_on_the_ship(
        (biome, seed, half_size, height) in (0..4_usize, 0..1000_u32, 150..600_u32, 150..450_u32),
        moves in prop::collection::vec((-1.5..1.5_f32, -1.0..3.0_f32, prop::bool::weighted(0.25), any::<bool>(), prop::bool::weighted(0.2), 10..150_u32), 30),
    ) {
        let mut run = hills(biome, seed, half_size, height);
        for (steer, thrust, climb, dive, turn, ticks) in moves {
            let steer = if steer.abs() < 0.5 { 0.0 } else { steer };
            for _ in 0..ticks {
                let before = run.viewpoint(1.0);
                run.step(Command { steer, thrust, climb, dive, turn, ..Command::default() });
                check_frame(&run, before);
            }
        }
    }
}

#[test]
fn the_fly_in_stays_clear_of_the_ground_and_ends_behind_the_ship() {
    for biome in 0..4 {
        let mut run = hills(biome, 5, 300, 300);
        let settled = run.viewpoint(1.0);
        run.fly_in(0.0);
        assert!(run.viewpoint(1.0).position.distance(settled.position) > 30.0);
        for step in 0..=180 {
            run.fly_in(step as f32 / 180.0);
            let eye = run.viewpoint(1.0).position;
            assert!(eye.z > run.sim().stage().terrain.height(eye.truncate()) + 1.0);
        }
        assert!(run.viewpoint(1.0).position.distance(settled.position) < 1e-3);
    }
}

#[test]
fn after_the_finish_the_camera_orbits_to_the_front_of_the_ship() {
    let mut run = level("rings = [{ position = [30, 0, 40] }]");
    for _ in 0..8 * 60 {
        let before = run.viewpoint(1.0);
        run.step(Command { thrust: 1.0, altitude: Some(0.33), ..Command::default() });
        check_frame(&run, before);
    }
    let ship = run.sim().player().ship;
    assert_eq!(run.outcome(), Outcome::Won);
    assert!((run.viewpoint(1.0).position - ship.position).truncate().dot(ship.heading()) > 5.0);
}

#[test]
fn a_carrier_widens_the_picture() {
    let distance = |enemies: &str| {
        let run = level(enemies);
        let mut camera = Camera::behind(run.sim());
        camera.follow(Subject::of(run.sim()), run.sim().space(), 5.0);
        camera.view().position.distance(run.sim().player().ship.position)
    };
    assert!(
        distance("enemies = [{ kind = 'carrier', position = [300, 0, 60] }]") > 1.3 * distance("")
    );
}

fn settle(target: Subject, seconds: f32, steps: u32) -> Vec<Viewpoint> {
    let run = level("");
    let mut camera = Camera::behind(run.sim());
    let mut step = || {
        camera.follow(Some(target), run.sim().space(), seconds);
        camera.view()
    };
    (0..steps).map(|_| step()).collect()
}

const PARKED: Subject = Subject {
    widening: 0.0,
    position: vec3(30.0, 0.0, 40.0),
    velocity: Vec3::ZERO,
    yaw: 0.0,
    spin: 0.0,
    side_view: 0.0,
    framing: Framing::SHIP,
    focus: None,
};

#[test]
fn the_spring_never_overshoots_and_is_the_same_at_any_frame_time() {
    let rest = settle(PARKED, 1000.0, 1)[0].position;
    let after_a_second = settle(PARKED, DT, 60)[59].position;
    for steps in [1, 4, 30, 144, 1000] {
        let views = settle(PARKED, 1.0 / steps as f32, steps);
        assert!(
            views.windows(2).all(
                |pair| pair[0].position.x <= pair[1].position.x && pair[1].position.x <= rest.x
            )
        );
        assert!(views[views.len() - 1].position.distance(after_a_second) < 0.01);
    }
}

#[test]
fn the_camera_looks_ahead_by_velocity_up_to_a_limit() {
    let ahead = |speed: f32| {
        let [looking, not] = [0.3, 0.0].map(|look_ahead_time| {
            let framing =
                Framing { look_ahead_time, look_ahead_limit: 6.0, height: -6.0, ..Framing::SHIP };
            settle(Subject { velocity: Vec3::X * speed, framing, ..PARKED }, 1000.0, 1)[0].target
        });
        looking.x - not.x
    };
    assert!((ahead(10.0) - 3.0).abs() < 0.01);
    assert!((ahead(25.0) - 6.0).abs() < 0.01);
}

#[test]
fn the_camera_holds_still_with_no_subject() {
    let run = level("");
    let mut camera = Camera::behind(run.sim());
    camera.follow(Some(PARKED), run.sim().space(), 0.1);
    let view = camera.view();
    camera.follow(None, run.sim().space(), 1.0);
    assert_eq!(camera.view(), view);
}

#[test]
fn roll_can_be_turned_off() {
    let mut run = level("");
    (0..60).for_each(|_| {
        run.step(Command { steer: 1.0, thrust: 1.0, climb: true, ..Command::default() })
    });
    let tilt = |settings: Settings| Lens::of(&run, 1.0, &settings, SCREENS[0]).right.z;
    assert!(tilt(Settings::default()) < -0.05, "a right turn lowers the right side");
    assert_eq!(tilt(Settings { camera_roll: false, ..Settings::default() }), 0.0);
    assert_eq!(tilt(Settings { reduced_motion: true, ..Settings::default() }), 0.0);
}
/// The minimum distance from the camera to the ship's centre, in metres. The ship's wingtips are 5
/// m from its centre.
const NEAREST_TO_SHIP: f32 = 8.0;

#[test]
fn the_camera_follows_a_u_turn_smoothly_in_the_open_on_the_ground_and_in_a_tunnel() {
    let tunnel = |width: u32, height: u32| {
        format!(
            "start = {{ position = [-160, 0, 14] }}
            solids = [{{ kind = 'tunnel', position = [0, 0, 0], size = [380, {width}, {height}] }}]"
        )
    };
    let on_ground = "start = { position = [0, 0, 4] }".to_owned();
    for body in [String::new(), on_ground, tunnel(110, 84), tunnel(60, 50)] {
        for (steer, thrust) in [(0.0, 0.0), (0.1, 0.6), (-0.1, 1.0), (0.1, 1.0), (0.0, -1.0)] {
            let mut run = run_of(Source::new("test", format!("format = 2\n{body}")));
            for tick in 0..ticks(4.0) {
                let turn = tick == ticks(2.0);
                let before = run.viewpoint(1.0);
                let lens = |run: &Run| Lens::of(run, 1.0, &Settings::default(), SCREENS[1]);
                let lens_before = lens(&run);
                run.step(Command { steer, thrust, turn, ..Command::default() });
                check_frame(&run, before);
                let Lens { eye, right, tan_half_fov, .. } = lens(&run);
                let ship = run.sim().player().ship.position;
                assert!(eye.distance(ship) > NEAREST_TO_SHIP, "{body}, tick {tick}");
                assert!(run.sim().space().sees(eye, ship), "{body}, tick {tick}");
                assert!((right.z - lens_before.right.z).abs() < 0.02, "{body}, tick {tick}");
                assert!(tan_half_fov.distance(lens_before.tan_half_fov) < 0.02);
            }
            let ship = run.sim().player().ship;
            let arm = (ship.position - run.viewpoint(1.0).position).truncate().normalize();
            assert!(arm.dot(ship.heading()) > 0.9, "{body}: the camera is not behind the ship");
        }
    }
}

#[test]
fn the_camera_shows_where_a_long_climb_dive_or_glide_leads() {
    for (climb, dive) in [(true, false), (false, true), (false, false)] {
        let mut run = level("ceiling = 400\nstart = { position = [-200, 0, 200] }");
        for _ in 0..ticks(3.0) {
            run.step(Command { thrust: Command::CRUISE, climb, dive, ..Command::default() });
        }
        let ship = run.sim().player().ship;
        let size = SCREENS[2];
        let lens = Lens::of(&run, 1.0, &Settings::default(), size);
        let ahead = lens.project(ship.position + ship.velocity * 2.0).unwrap() / size;
        assert!((0.2..0.7).contains(&ahead.y), "climb {climb}, dive {dive}: {ahead}");
    }
}
