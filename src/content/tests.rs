//! Tests the rules for the content tables' rows that the compiler cannot check.

use super::campaign::{self, CHAPTERS, MISSIONS};
use super::enemies::{Armour, Body};
use super::model::{ModelBuilder, ModelFn};
use super::worlds::PropSpec;
use super::*;
use std::collections::BTreeSet;

#[test]
fn ids_are_lower_case_and_differ_within_their_table() {
    let tables: [Vec<&str>; 9] = [
        HazardKind::ALL.map(HazardKind::id).into(),
        solids::SolidKind::ALL.map(solids::SolidKind::id).into(),
        Biome::ALL.map(Biome::id).into(),
        EnemyKind::ALL.map(EnemyKind::id).into(),
        ProjectileKind::ALL.map(ProjectileKind::id).into(),
        ShipKind::ALL.map(ShipKind::id).into(),
        Lesson::ALL.map(Lesson::id).into(),
        PickupKind::all().map(PickupKind::id).collect(),
        campaign::built_in().map(|level| level.name).collect(),
    ];
    for ids in tables {
        let is_plain = |id: &&str| id.chars().all(|letter| matches!(letter, 'a'..='z' | '-'));
        assert!(ids.iter().all(is_plain), "{ids:?}");
        assert_eq!(BTreeSet::from_iter(&ids).len(), ids.len(), "{ids:?}");
    }
}

#[test]
fn every_file_in_assets_levels_has_a_row() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/levels")).unwrap();
    let files = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let rows = campaign::built_in().map(|level| format!("{}.toml", level.name));
    assert_eq!(BTreeSet::from_iter(files), BTreeSet::from_iter(rows));
}

#[test]
fn missions_are_numbered_through_the_chapters() {
    for (index, chapter) in CHAPTERS.iter().enumerate() {
        let numbers = campaign::missions_in(index);
        let names: Vec<&str> = chapter.missions.iter().map(|mission| mission.name).collect();
        assert!(!names.is_empty() && MISSIONS[numbers.clone()] == names);
        assert!(numbers.into_iter().all(|number| campaign::chapter_of(number) == index));
    }
}

/// The greatest value of `measure` over all the vertices of a model.
fn greatest(model: ModelFn, measure: fn(glam::Vec3) -> f32) -> f32 {
    let corners = ModelBuilder::build(model).into_iter().flat_map(|triangle| triangle.corners);
    corners.map(measure).fold(0.0, f32::max)
}

#[test]
fn an_enemy_is_drawn_about_as_large_as_it_is_and_fits_a_save() {
    for kind in EnemyKind::ALL {
        let spec = kind.spec();
        let reach = greatest(spec.model, glam::Vec3::length) / spec.radius;
        assert!((0.8..2.0).contains(&reach), "{kind:?} is drawn {reach} times its radius");
        if let Body::Armoured(armour) = &spec.body {
            assert!((1..=Armour::MAX_WEAK_POINTS).contains(&armour.weak_points.len()), "{kind:?}");
        }
        let carried = spec.brood().map(|brood| brood.kind.spec());
        assert!(carried.is_none_or(|carried| carried.brood().is_none()), "{kind:?}");
    }
}

#[test]
fn a_prop_is_built_1_high_and_stands_no_taller_than_the_limit() {
    for biome in Biome::ALL {
        for prop in biome.spec().props {
            let top = greatest(prop.model, |corner| corner.z);
            assert!((0.9..1.1).contains(&top) && prop.max_height <= PropSpec::TALLEST, "{biome:?}");
        }
    }
}
