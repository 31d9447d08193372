//! Tests the editor's map, its tools and its tests, by touch and by mouse and keys.

use super::*;
use crate::content::EnemyKind;
use crate::level::editing::palette::{PalettePart, PartGroup};
use crate::level::editing::{Selection, Thing, ThingKind};
use crate::session::Editing;
use crate::session::editing::TrackEnd;
use glam::{Vec3, Vec3Swizzles};
use image::codecs::png::PngEncoder;
use image::{ColorType, ImageEncoder};

/// A straight course along +X, with two pillars beside it.
pub(super) const TWO_PILLARS: &str = "# By hand.\nformat = 2\nhalf_size = 900\nstart = { position = [-700, 0, 20] }\n\
    objective = { count = 9, in_order = true }\n\
    rings = [{ trail = [[-600, 0, 20], [-150, 0, 20], [300, 0, 20]], count = 12 }]\n\
    solids = [\n  { kind = 'pillar', position = [-300, 120, 0], size = [30, 30, 90] },\n  \
    { kind = 'pillar', position = [100, 120, 0], size = [30, 30, 90] },\n]\n";

impl TestApp {
    /// The game with this level open in the editor.
    pub(super) fn editing(device: Device, text: &str) -> Self {
        let mut app = Self::on(device);
        app.save_level("mine.toml", text);
        app.tap(TitleAction::OpenLevels);
        app.tap(LevelsAction::Edit(0));
        app.wait(0.1);
        app
    }

    pub(super) fn editor(&self) -> &Editing {
        self.game.context.activity.editing().unwrap()
    }

    pub(super) fn editor_mut(&mut self) -> &mut Editing {
        self.game.context.activity.editing_mut().unwrap()
    }

    pub(super) fn finish_pilot_test(&mut self) {
        while self.editor().is_pilot_flying() {
            self.frame(FRAME);
        }
    }

    /// The pixel at which the editor shows a position.
    fn pixel_of(&self, at: Vec3) -> Vec2 {
        let size = self.game.frame.size;
        let camera = self.editor().camera();
        match camera.is_3d {
            true => {
                crate::view::Lens::of(self.editor().run(), 1.0, self.game.context.settings(), size)
                    .project(at)
                    .unwrap()
            }
            false => {
                size / 2.0 + (at - camera.target).xy() * vec2(1.0, -1.0) * size.y / camera.span
            }
        }
    }

    fn tap_map(&mut self, x: f32, y: f32) {
        self.tap_at(self.pixel_of(Vec3::new(x, y, 0.0)));
    }

    fn drag(&mut self, from: Vec2, to: Vec2) {
        self.game.router.double_tap.advance(1.0);
        self.touch(TouchPhase::Down, from);
        for fraction in [0.5, 1.0] {
            self.touch(TouchPhase::Move, from.lerp(to, fraction));
            self.wait(0.05);
        }
        self.touch(TouchPhase::Up, to);
    }

    fn drag_map(&mut self, from: Vec2, to: Vec2) {
        self.drag(self.pixel_of(from.extend(0.0)), self.pixel_of(to.extend(0.0)));
    }

    fn add(&mut self, group: PartGroup, part: PalettePart, x: f32, y: f32) {
        self.tap(EditorAction::Add);
        self.tap(PaletteAction::Show(group));
        self.tap(PaletteAction::Pick(part));
        self.tap_map(x, y);
    }

    fn pillars(&self) -> Vec<[f32; 2]> {
        self.editor().doc().solids.iter().map(|solid| solid.position.xy().to_array()).collect()
    }
}

#[test]
fn a_drag_moves_a_thing_a_point_or_the_map_and_a_pinch_zooms_around_the_fingers() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.drag_map(vec2(-300.0, 120.0), vec2(-250.0, -100.0));
    assert_eq!(app.newest_level().text, TWO_PILLARS.replace("-300, 120", "-250, -100"));
    app.tap_map(-450.0, 0.0);
    app.drag_map(vec2(-150.0, 0.0), vec2(-150.0, 60.0));
    assert!(app.newest_level().text.contains("[-150, 60, 20]"));

    let before = app.editor().camera();
    app.drag_map(vec2(-500.0, 150.0), vec2(-400.0, 150.0));
    assert!(app.editor().camera().target.distance(before.target - Vec3::X * 100.0) < 1.0);
    let [held, other] = [-500.0, -300.0].map(|x| app.pixel_of(Vec3::new(x, 150.0, 0.0)));
    let far = held.lerp(other, 2.0);
    for (id, phase, at) in [
        (0, TouchPhase::Down, held),
        (1, TouchPhase::Down, other),
        (1, TouchPhase::Up, far),
        (0, TouchPhase::Up, held),
    ] {
        app.send(SystemEvent::Touch(Touch { id, phase, at }));
    }
    assert!((app.editor().camera().span * 2.0 / before.span - 1.0).abs() < 0.01);
    assert!(app.pixel_of(Vec3::new(-500.0, 150.0, 0.0)).distance(held) < 1.0);
    assert_eq!(app.editor().document().steps(), 2);
}

#[test]
fn a_test_starts_near_the_ring_that_was_tapped() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.tap_map(136.0, 0.0);
    app.tap(EditorAction::TestHere);
    assert!((0.0..136.0).contains(&app.state().player.ship.position.x));
}

#[test]
fn several_things_are_selected_by_a_box_and_changed_together() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.tap(EditorAction::SelectSeveral);
    app.drag_map(vec2(-420.0, 190.0), vec2(200.0, 70.0));
    for _ in 0..6 {
        app.tap(EditorAction::TurnLeft);
    }
    let turned = app.pillars();
    assert!(Vec2::from(turned[0]).distance(vec2(-100.0, -80.0)) < 2.0, "{turned:?}");
    app.tap(EditorAction::Duplicate);
    assert_eq!(app.pillars().len(), 4);
    app.tap(EditorAction::Delete);
    assert_eq!(app.pillars(), turned);
    while app.editor().document().steps() > 0 {
        app.tap(EditorAction::Undo);
    }
    assert_eq!(app.newest_level().text, TWO_PILLARS);
}

#[test]
fn a_leash_is_dragged_to_size_and_a_trigger_is_linked_to_its_pack() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.add(PartGroup::Enemies, PalettePart::Enemies(EnemyKind::Chaser), -100.0, -120.0);
    app.drag_map(vec2(120.0, -120.0), vec2(200.0, -120.0));
    assert_eq!(app.editor().doc().enemies[0].leash, Some(300.0));
    app.add(PartGroup::Course, PalettePart::Preset("trigger"), -500.0, 0.0);
    app.tap(EditorAction::Link);
    app.tap_map(-100.0, -120.0);
    let arrival = app.newest_level().build().unwrap().spawns[0].arrival;
    assert_eq!(arrival, crate::sim::stage::Arrival::ReleasedBy(0));
}

#[test]
fn in_3d_a_solid_is_picked_and_dragged_where_it_is_drawn() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.tap_map(100.0, 120.0);
    app.tap(EditorAction::SwitchView);
    app.tap(EditorAction::Done);
    let middle = Vec3::new(100.0, 120.0, 45.0);
    app.tap_at(app.pixel_of(middle));
    assert_eq!(app.editor().selection.things(), [Thing { kind: ThingKind::Solid, index: 1 }]);
    app.drag(app.pixel_of(middle), app.pixel_of(middle + Vec3::Y * 50.0));
    assert_eq!(app.pillars()[1], [100.0, 170.0]);
}

#[test]
fn keys_and_the_mouse_edit_a_level_and_type_its_name() {
    let mut app = TestApp::editing(Device::Desktop, TWO_PILLARS);
    app.key("Shift", true);
    for x in [-300.0, 100.0] {
        let at = app.pixel_of(Vec3::new(x, 120.0, 0.0));
        app.game.router.double_tap.advance(1.0);
        [true, false].into_iter().for_each(|down| app.send(SystemEvent::MouseButton { at, down }));
    }
    app.key("Shift", false);
    app.press("Up Right Right");
    assert_eq!(app.pillars(), [[-280.0, 130.0], [120.0, 130.0]]);
    app.press("Delete");
    app.key("Ctrl", true);
    app.press("Z Z");
    app.key("Ctrl", false);
    assert_eq!(app.pillars(), [[-290.0, 130.0], [110.0, 130.0]]);
    let span = app.editor().camera().span;
    app.send(SystemEvent::Wheel { forward: false });
    assert!(app.editor().camera().span < span);

    app.tap(EditorAction::Title);
    for (key, letter) in
        [("R", 'R'), ("Space", ' '), ("X", 'x'), ("Backspace", '\u{8}'), ("P", 'п')]
    {
        app.press(key);
        app.send(SystemEvent::Text(TextInput::Typed(letter)));
    }
    app.system.borrow_mut().clipboard = " 翼\n".into();
    app.key("Ctrl", true);
    app.press("V");
    app.key("Ctrl", false);
    app.wait(0.1);
    app.press("Enter");
    assert_eq!(app.newest_level().describe().unwrap().title, "R п 翼");
}

#[test]
fn holding_backspace_deletes_a_letter_at_each_repeat() {
    let mut app = TestApp::editing(Device::Desktop, TWO_PILLARS);
    app.tap(EditorAction::Title);
    for letter in "Quayside".chars() {
        app.send(SystemEvent::Text(TextInput::Typed(letter)));
    }
    for _ in 0..4 {
        app.key("Backspace", true);
    }
    app.key("Backspace", false);
    app.press("Enter");
    assert_eq!(app.editor().doc().title(), "Quay");
}

#[test]
fn a_test_from_a_thing_starts_before_it_can_be_finished_and_returns_to_the_same_view() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    app.tap_map(100.0, 120.0);
    let view = (app.editor().camera(), app.editor().selection.clone());
    app.tap(EditorAction::TestHere);
    app.run_frames(0.7);
    assert_eq!(app.screen(), "flight");
    assert!((-250.0..-100.0).contains(&app.state().player.ship.position.x));
    app.fly_as_ace_until(|state| state.seconds() > 30.0);
    app.wait_for("editor");
    assert_eq!((app.editor().camera(), app.editor().selection.clone()), view);
    assert_eq!(app.editor().track.as_ref().unwrap().end, Some(TrackEnd::Won));
    assert!(!app.editor().is_proved(&app.game.context.store), "only a whole flight is a proof");
}

#[test]
fn a_pilots_test_marks_where_the_pilot_was_hit_and_where_it_got_stuck() {
    let lava =
        "hazards = [{ kind = 'twister', position = [-300, 0, 0], radius = 250, height = 900 }]";
    let mut app = TestApp::editing(PHONE, &format!("{TWO_PILLARS}{lava}"));
    app.tap(EditorAction::PilotTest);
    app.finish_pilot_test();
    let track = app.editor().track.clone().unwrap();
    assert!(
        !track.hits.is_empty()
            && track.hits.iter().all(|hit| hit.xy().distance(vec2(-300.0, 0.0)) < 270.0)
    );
    assert!(track.path.len() > 10 && app.text("Simulated ace").is_some());

    let far = "format = 2\nceiling = 60\nobjective = { kind = 'hunt' }\nenemies = [{ kind = 'mine', position = [200, 0, 900] }]";
    let mut app = TestApp::editing(PHONE, far);
    app.tap(EditorAction::PilotTest);
    app.finish_pilot_test();
    assert!(matches!(
        app.editor().track.as_ref().unwrap().end,
        Some(TrackEnd::Stalled | TrackEnd::Lost)
    ));
    app.tap(EditorAction::NextRemark);
    assert_eq!(app.editor().selection.things(), [Thing { kind: ThingKind::Enemies, index: 0 }]);
    assert!(app.text("ceiling").is_some());
}

#[test]
fn a_level_with_a_fault_opens_and_flying_it_shows_the_thing_to_fix() {
    let mut app = TestApp::editing(PHONE, &TWO_PILLARS.replace("[100, 120", "[1000, 120"));
    app.tap(EditorAction::Trial);
    assert!(app.screen() == "editor" && app.text("1000").is_some());
    app.press("Left");
    assert!(app.newest_level().build().is_ok());
}

#[test]
fn a_copy_of_a_mission_gets_a_file_only_when_it_changes() {
    let mut app = TestApp::on(PHONE);
    app.tap(TitleAction::OpenMaker);
    app.tap(SetupAction::CopyMission);
    app.tap(CopyMissionAction::Copy(0));
    app.wait(0.6);
    assert!(app.game.context.store.level_folder().unwrap().list().is_empty());
    app.press("Tab PageUp");
    let description = app.newest_level().describe().unwrap();
    assert_eq!(
        (&*description.title, description.based_on.as_deref()),
        ("First Light (copy)", Some("First Light"))
    );
}

#[test]
fn selecting_another_thing_with_a_key_ends_a_drag() {
    for (key, steps) in [("X", 1), ("Tab", 0)] {
        let mut app = TestApp::editing(PHONE, TWO_PILLARS);
        app.tap_map(-450.0, 0.0);
        app.tap_map(-150.0, 0.0);
        // The handle that adds a point lies halfway between two points.
        let [from, to] = [0.0, -60.0].map(|y| app.pixel_of(Vec3::new(75.0, y, 0.0)));
        app.touch(TouchPhase::Down, from);
        app.touch(TouchPhase::Move, to);
        app.press(key);
        app.wait(0.05);
        app.touch(TouchPhase::Up, to);
        assert_eq!(app.editor().document().steps(), steps, "{key}");
    }
}

#[test]
fn the_hint_about_a_deletion_appears_only_if_something_was_deleted() {
    let mut app = TestApp::editing(PHONE, TWO_PILLARS);
    let pillar = Thing { kind: ThingKind::Solid, index: 0 };
    for (thing, is_deleted) in [(Thing::START, false), (pillar, true)] {
        app.editor_mut().selection = Selection::of([thing]);
        app.press("Delete");
        app.editor_mut().selection = Selection::default();
        assert_eq!(app.text("Deleted").is_some(), is_deleted);
    }
}

#[test]
fn the_editor_loads_a_heightmap_that_has_changed_alone_and_undo_is_not_blocked_by_it() {
    let png = |side: u32, grey: u8| {
        let pixels = vec![grey; (side * side) as usize];
        let mut png = Vec::new();
        PngEncoder::new(&mut png).write_image(&pixels, side, side, ColorType::L8).unwrap();
        png
    };
    let mut app = TestApp::on(Device::Desktop);
    app.save_level("a.png", png(2, 20));
    app.save_level(
        "mine.toml",
        "format = 2\nhalf_size = 200\nterrain = { kind = 'image', file = 'a.png' }\n",
    );
    app.tap(TitleAction::OpenLevels);
    app.tap(LevelsAction::Edit(0));
    app.wait(2.0);
    let low = app.editor().preview().terrain.highest();

    app.save_level("a.png", png(16, 200));
    app.wait(2.0);
    assert!(app.editor().preview().terrain.highest() > low + 50.0);

    app.key("Ctrl", true);
    app.press("Z");
    app.key("Ctrl", false);
    app.game.context.store.flush();
    app.wait(2.0);
    assert_eq!(app.editor().document().steps(), 0);
}
