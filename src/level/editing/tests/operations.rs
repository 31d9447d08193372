//! Tests what each kind of edit does to the level that is flown.

use super::*;
use crate::content::{EnemyKind, HazardKind};
use crate::sim::WinCondition;
use crate::sim::geometry::SolidKind;
use glam::{Vec3, vec3};
use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};

#[test]
fn every_part_of_the_palette_can_be_placed_twice_on_a_course_and_has_a_picture() {
    let mut level = OpenLevel::of(COURSE);
    let parts = all_parts();
    for &part in &parts {
        for place in [vec2(-200.0, 5.0), vec2(300.0, 500.0)] {
            assert!(!level.place(part, place).is_empty(), "{part:?}");
            assert_eq!(level.preview.fault(), None, "{part:?}");
        }
        assert!(!part.sketch().is_empty(), "{part:?}");
        assert_eq!(parts.iter().filter(|other| other.message() == part.message()).count(), 1);
        while level.document.undo() {}
        level.preview.update(&level.document);
    }
}

#[test]
fn every_step_and_choice_of_every_field_gives_a_level_that_parses() {
    let mut level = OpenLevel::of(COURSE);
    for part in ["vehicle", "door", "guarded-rings", "peak", "valley", "slide"] {
        level.place(PalettePart::Preset(part), vec2(200.0, 300.0));
    }
    level.place(PalettePart::Hazard(HazardKind::Geyser), vec2(400.0, -300.0));
    level.place(PalettePart::Solid(SolidKind::Wall), vec2(-200.0, 0.0));
    level.edit(LevelEdit::AddChallenge);
    let things = Vec::from_iter(level.document.doc().things().map(FormSubject::Thing));
    let others =
        [FormSubject::About, FormSubject::Land, FormSubject::Objective(0), FormSubject::Medals];
    for subject in things.into_iter().chain(others).chain([FormSubject::Challenge(0)]) {
        for row in level.document.form_rows(subject) {
            let changes = match row.control {
                FormControl::Switch(_) => vec![FieldChange::Toggle],
                FormControl::Stepper(_) => vec![FieldChange::Step(1), FieldChange::Number(1e12)],
                FormControl::Line(_) => vec![FieldChange::Text("Words".into())],
                FormControl::Picker(choices) => {
                    choices.into_iter().filter(|it| it.1 != row.shown).map(|it| it.0).collect()
                }
            };
            for change in changes {
                let edit = LevelEdit::SetField(subject, row.key, change);
                let steps = level.document.steps();
                level.document.apply(&edit, &level.preview.terrain).unwrap();
                assert_eq!(level.document.steps(), steps + 1, "{edit:?} changes nothing");
                level.document.undo();
            }
        }
    }
}

#[test]
fn a_change_of_kind_adds_and_removes_the_keys_that_depend_on_it() {
    let mut level = OpenLevel::of(COURSE);
    let wall =
        FormSubject::Thing(level.place(PalettePart::Solid(SolidKind::Wall), vec2(-200.0, 0.0))[0]);
    let choose = |word: &str| FieldChange::Choose(word.into());
    level.set(wall, "kind", choose("box"));
    for mover in ["slide", "turn", "path", "topple"] {
        level.set(wall, "mover.kind", choose(mover));
        assert_eq!(level.stage().solids.changing().len(), 1, "{mover}");
    }
    level.set(wall, "mover.kind", FieldChange::Clear);
    assert!(level.stage().solids.changing().is_empty() && !level.text().contains("mover"));
    level.set(FormSubject::Objective(0), "kind", choose("survive"));
    assert_eq!(level.stage().objectives[0].win, WinCondition::Survive { seconds: 60.0 });
    level.edit(LevelEdit::AddObjective);
    assert_eq!(level.stage().objectives.len(), 2);
}

#[test]
fn the_ship_can_fly_through_an_arch_a_wall_and_a_tunnel_on_a_high_course() {
    for kind in [SolidKind::Arch, SolidKind::Wall, SolidKind::Tunnel] {
        let mut level = OpenLevel::of(&COURSE.replace(", 30]", ", 140]"));
        level.place(PalettePart::Solid(kind), vec2(-200.0, 9.0));
        let stage = level.stage();
        let solid = &stage.solids.all()[0];
        let passes = |aside: Vec3| {
            !solid.blocks(
                solid.base,
                vec3(-400.0, 0.0, 140.0) + aside,
                vec3(0.0, 0.0, 140.0) + aside,
                8.0,
            )
        };
        assert!(passes(Vec3::ZERO), "{kind:?}");
        assert!((1..9).any(|step| !passes(Vec3::Z * 10.0 * step as f32)), "{kind:?}");
    }
}

#[test]
fn a_duplicate_of_a_door_and_its_trigger_opens_only_its_own_door() {
    let mut level = OpenLevel::of(COURSE);
    let door = Selection::of(level.place(PalettePart::Preset("door"), vec2(-200.0, 0.0)));
    level.edit(LevelEdit::Duplicate(door));
    let triggers = |level: &OpenLevel| {
        Vec::from_iter(
            level.stage().solids.all().iter().map(|it| it.mover.as_ref().and_then(|it| it.trigger)),
        )
    };
    assert_eq!(triggers(&level), [Some(0), Some(1)]);
    level.edit(LevelEdit::Delete(Selection::of([thing(ThingKind::Solid, 0)])));
    assert_eq!(triggers(&level), [Some(1)]);
    for expected in [None, Some(1)] {
        level.edit(LevelEdit::Link {
            from: thing(ThingKind::Trigger, 1),
            to: thing(ThingKind::Solid, 0),
        });
        assert_eq!(triggers(&level), [expected]);
    }
}

#[test]
fn a_thing_keeps_its_place_when_it_gets_on_a_vehicle_and_is_deleted_with_the_vehicle() {
    let mut level = OpenLevel::of(COURSE);
    level.place(PalettePart::Preset("patrol"), vec2(300.0, 400.0));
    let pack = level.place(PalettePart::Enemies(EnemyKind::Gunship), vec2(400.0, 350.0))[0];
    let vehicle = thing(ThingKind::Vehicle, 0);
    level.edit(LevelEdit::Link { from: vehicle, to: pack });
    assert!(level.stage().spawns[0].rides.is_some());
    assert!(level.preview.figure(pack).unwrap().at.distance(vec3(400.0, 350.0, 30.0)) < 1.0);
    level.edit(LevelEdit::Delete(Selection::of([vehicle])));
    assert!(level.stage().spawns.is_empty() && level.stage().solids.all().is_empty());
}

#[test]
fn things_stay_inside_the_arena_and_rings_stay_under_the_ceiling() {
    let mut level = OpenLevel::of(COURSE);
    let all = Selection::of(level.document.doc().things());
    for transform in
        [Transform::Move(vec2(1e5, -1e5)), Transform::Raise(1e4), Transform::Turn(90.0)]
    {
        level.edit(LevelEdit::Transform(all.clone(), transform));
        assert!(level.preview.remarks.is_empty(), "{:?}", level.preview.remarks);
    }
}

#[test]
fn flying_a_stretch_again_replaces_only_that_stretch_and_the_objective_follows_the_rings() {
    let points =
        Vec::from_iter((0..12).map(|it| format!("[{}, 0, 30]", -600 + 75 * it))).join(", ");
    let text = COURSE.replace("[-600, 0, 30], [-300, 0, 30], [0, 0, 30]", &points);
    let mut level =
        OpenLevel::of(&text.replace("count = 9", "count = 12").replace("count = 7", "count = 9"));
    let mut selection = Selection::of([thing(ThingKind::Rings, 0)]);
    selection.point = Some(3);
    let mut laying = Laying::begin(level.document.doc(), &selection, &level.preview.terrain);
    let mut fly = |level: &mut OpenLevel, to: Vec3| {
        let edit = laying.next_edit(to, level.document.doc(), &level.preview.terrain).unwrap();
        let added = level.edit(edit.clone());
        laying.advance(&edit, &added);
    };
    for x in [-305.0, -225.0] {
        fly(&mut level, vec3(x, 60.0, 50.0));
    }
    let heights = Vec::from_iter(
        level.document.doc().points(thing(ThingKind::Rings, 0)).iter().map(|it| it.z),
    );
    assert_eq!(heights, [[30.0; 4].as_slice(), &[50.0; 2], &[30.0; 6]].concat());
    for step in 0..10 {
        fly(&mut level, vec3(-145.0 + 80.0 * step as f32, 60.0, 50.0));
    }
    assert_eq!(level.stage().rings.len(), 16);
    assert_eq!(level.stage().objectives[0].win, WinCondition::Rings { count: 12, in_order: true });
    level.edit(LevelEdit::Delete(Selection::of([thing(ThingKind::Rings, 0)])));
    assert_eq!(level.stage().objectives[0].win, WinCondition::Free);
}

#[test]
fn a_placed_gate_makes_the_nearest_ring_a_gate() {
    let mut level = OpenLevel::of(COURSE);
    assert!(!level.stage().is_gate(1));
    level.place(PalettePart::Preset("gate"), vec2(-520.0, 10.0));
    assert!(level.stage().is_gate(1));
    level.set(FormSubject::Objective(0), "in_order", FieldChange::Toggle);
    assert_eq!(level.preview.fault().unwrap().thing, Some(thing(ThingKind::Gate, 0)));
}

#[test]
fn a_warning_and_a_fault_name_their_thing() {
    let mut level = OpenLevel::of(&COURSE.replace("count = 7", "count = 9"));
    level.place(PalettePart::Solid(SolidKind::Box), vec2(-300.0, 0.0));
    let Remark { thing: about, is_fault, .. } = level.preview.remarks[0];
    assert_eq!((about, is_fault), (Some(thing(ThingKind::Rings, 0)), false));
    level.place(PalettePart::Solid(SolidKind::Box), vec2(-700.0, 0.0));
    assert_eq!(level.preview.fault().unwrap().thing, Some(Thing::START));
}

#[test]
fn deleting_a_point_of_the_route_into_a_circuit_keeps_the_vehicle() {
    let mut level = OpenLevel::of(
        "format = 2\n[[vehicles]]\nname = 'a'\nspeed = 40\nroute = [[-300, 0, 50], [-200, 0, 50]]\n\
         circuit = [[0, 0, 50], [200, 0, 50], [0, 200, 50]]\n",
    );
    let mut selection = Selection::of([thing(ThingKind::Vehicle, 0)]);
    selection.point = Some(0);
    level.edit(LevelEdit::Delete(selection));
    let vehicle = &level.document.doc().vehicles[0];
    assert_eq!(vehicle.route, [vec3(-200.0, 0.0, 50.0)]);
    assert_eq!(vehicle.circuit.len(), 3);
}

#[test]
fn the_terrain_follows_a_heightmap_that_another_program_has_saved_and_undo_brings_back_the_old_one()
{
    let version = |title: &str, grey: u8| {
        let mut png = Vec::new();
        PngEncoder::new(&mut png).write_image(&[grey; 4], 2, 2, ColorType::L8).unwrap();
        let text = format!(
            "format = 2\nname = '{title}'\nhalf_size = 200\nterrain = {{ kind = 'image', file = 'a.png' }}\n"
        );
        Source { image: Some(png.into()), ..Source::new("test.toml", text) }
    };
    let mut document = Document::open(version("Low", 20)).unwrap();
    let mut preview = LevelPreview::of(&document).unwrap();
    let low = preview.terrain.highest();

    document.replace(version("High", 200)).unwrap();
    preview.update(&document);
    assert!(preview.terrain.highest() > low + 50.0);

    assert!(document.undo());
    assert_eq!(**document.source(), version("Low", 20));
    assert!(document.redo());
    assert_eq!(**document.source(), version("High", 200));
}

#[test]
fn a_splice_beyond_the_end_of_a_curve_changes_nothing() {
    let mut level = OpenLevel::of(COURSE);
    for removed in [4..4, 2..4] {
        let added = vec![vec3(100.0, 0.0, 30.0)];
        level.edit(LevelEdit::Splice { thing: thing(ThingKind::Rings, 0), removed, added });
    }
    assert_eq!(level.document.source().text, COURSE);
}
