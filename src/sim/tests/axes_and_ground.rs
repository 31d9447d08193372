//! Tests the conventions for axes and angles, and the terrain.

use super::*;
use axes::Angles;
use glam::{IVec2, Mat3, Vec2, vec2};
use proptest::prelude::*;
use std::f32::consts::{FRAC_PI_2, PI};

#[test]
fn at_zero_forward_is_x_left_is_y_and_up_is_z() {
    assert_eq!(Angles::default().matrix(), Mat3::IDENTITY);
}

#[test]
fn positive_pitch_dips_the_nose_yaw_turns_anticlockwise_and_roll_banks_right() {
    let zero = Angles::default();
    assert!(Angles { pitch: FRAC_PI_2, ..zero }.matrix().x_axis.abs_diff_eq(Vec3::NEG_Z, 1e-6));
    assert!(Angles { yaw: FRAC_PI_2, ..zero }.matrix().x_axis.abs_diff_eq(Vec3::Y, 1e-6));
    assert!(Angles { roll: FRAC_PI_2, ..zero }.matrix().y_axis.abs_diff_eq(Vec3::Z, 1e-6));
}

#[test]
fn a_matrix_that_points_straight_up_or_down_survives_a_round_trip() {
    for pitch in [FRAC_PI_2, -FRAC_PI_2] {
        let matrix = Angles { pitch, yaw: 0.7, roll: -0.4 }.matrix();
        assert!(Angles::from_matrix(matrix).matrix().abs_diff_eq(matrix, 1e-4));
    }
}

#[test]
fn terrain_queries_are_safe_on_the_edge_off_the_map_and_for_nan() {
    let terrain = crags(3).terrain;
    let edge = terrain.half_size();
    for at in [vec2(edge, edge), vec2(-edge, -edge), vec2(edge, 0.0), vec2(0.0, -edge)] {
        assert!(terrain.contains(at) && !terrain.contains(at * 1.0001));
        assert!((terrain.height(at) - terrain.height(at * 0.99999)).abs() < 0.1);
    }
    for far in [edge + 1.0, -1e9, f32::MAX, f32::NEG_INFINITY, f32::NAN] {
        let at = vec2(far, 5.0);
        let ground = terrain.ground(at);
        assert!(
            !terrain.contains(at) && ground.height.is_finite() && ground.normal.is_normalized()
        );
    }
}

#[test]
fn hills_reach_their_height_and_flat_ground_is_at_zero() {
    for biome in Biome::ALL {
        assert!((finish(Terrain::hills(1200.0, biome, 7, 150.0)).highest() - 150.0).abs() < 0.01);
        let ground = finish(Terrain::flat(300.0, biome, 7)).ground(vec2(12.3, -45.6));
        assert_eq!((ground.height, ground.normal), (0.0, Vec3::Z));
    }
}

#[test]
fn a_valley_is_cut_to_its_floor_and_a_crater_floods_a_peak() {
    let mut land = finish(Terrain::from_fn(600.0, |_| 50.0));
    finish(land.carve(&terrain::Valley {
        path: vec![vec2(-300.0, 0.0), vec2(300.0, 0.0)],
        width: 60.0,
        floor: 10.0,
    }));
    land.raise(&terrain::Peak {
        centre: vec2(0.0, 360.0),
        radius: 200.0,
        height: 150.0,
        crater: 60.0,
    });
    assert!((land.height(Vec2::ZERO) - 10.0).abs() < 0.01);
    assert!((land.height(vec2(0.0, -120.0)) - 50.0).abs() < 0.01);
    assert!(land.ground(vec2(0.0, 360.0)).is_liquid && land.height(vec2(60.0, 360.0)) > 140.0);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn angles_survive_a_round_trip_through_their_matrix(pitch in -1.5..1.5_f32, yaw in -PI..PI, roll in -PI..PI) {
        let angles = Angles { pitch, yaw, roll };
        let matrix = angles.matrix();
        prop_assert!((matrix * matrix.transpose()).abs_diff_eq(Mat3::IDENTITY, 1e-5));
        prop_assert!((matrix.determinant() - 1.0).abs() < 1e-5);
        for (back, given) in Angles::from_matrix(matrix).to_array().into_iter().zip(angles.to_array()) {
            prop_assert!(axes::wrap(back - given).abs() < 1e-3);
        }
    }

    #[test]
    fn height_and_normal_are_those_of_the_triangle_underneath(seed: u32, fractions in [0.05..0.45_f32, 0.05..0.45_f32]) {
        let terrain = finish(Terrain::hills(240.0, Biome::ALL[seed as usize % 4], seed, 200.0));
        let corner = |at: IVec2| terrain.corner_position(at).extend(terrain.bed(at));
        // Include cells beyond the arena's edge, where the land is mirrored.
        for cell in (-3..43).map(|x| IVec2::new(x, (seed % 46) as i32 - 3)) {
            let [sw, se, ne, nw] = [IVec2::ZERO, IVec2::X, IVec2::ONE, IVec2::Y].map(|step| corner(cell + step));
            let halves = if Terrain::cut_rises(cell) { [[sw, se, ne], [sw, ne, nw]] } else { [[sw, se, nw], [se, ne, nw]] };
            for [a, b, c] in halves {
                let point = a + (b - a) * fractions[0] + (c - a) * fractions[1];
                let ground = terrain.ground(point.truncate());
                let normal = if ground.is_liquid { Vec3::Z } else { (b - a).cross(c - a).normalize() };
                prop_assert!((ground.height - point.z.max(0.0)).abs() < 0.01);
                prop_assert!(ground.normal.abs_diff_eq(normal, 1e-3));
                prop_assert!(!terrain.is_well_below(point.truncate(), ground.height - 0.01));
            }
        }
    }
}
