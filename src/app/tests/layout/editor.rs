//! Checks the layout of the editor's screens.

use super::checks::check;
use crate::app::tests::*;
use crate::level::editing::forms::{FieldChange, FormSubject};
use crate::level::editing::palette::PartGroup;
use crate::level::editing::{LevelEdit, Selection};

/// A level with one thing of each kind, each with as many options as it can have.
const EVERYTHING: &str = r#"format = 2
name = "All"
half_size = 600
ceiling = 400
terrain = { kind = "hills", height = 20, peaks = [{ centre = [0, 400], radius = 90 }], valleys = [{ points = [[0, 0], [90, 0]] }] }
objectives = [{ count = 2, in_order = true }, { kind = "race" }, { kind = "survive", seconds = 9 }]
challenges = [{ kind = "feat", feat = "snap", count = 2 }]
rings = [{ trail = [[100, 0, 40], [400, 0, 40]], count = 5 }, { circle = [0, 0, 40], radius = 90, count = 4, objective = 2 }]
enemies = [{ kind = "gunship", position = [0, -300, 40] }]
pickups = [{ kind = "repair", position = [0, 90, 40] }]
hazards = [{ kind = "geyser", position = [-200, 0, 0] }]
triggers = [{ zone = [-200, 200, 40] }]
vehicles = [{ name = "a", route = [[0, 0, 60], [300, 0, 60]], speed = 9, lead = 9, rival = "ff0000" }]
[[solids]]
kind = "wall"
position = [-300, -300, 0]
size = [9, 90, 90]
health = 3
armoured = true
leash = { length = 200 }
count = 2
step = [50, 0, 0]
mover = { kind = "slide", offset = [0, 9, 0], seconds = 3 }
"#;

fn has_widget(app: &mut TestApp, action: impl Debug) -> bool {
    app.game.paint(&[]);
    app.game.stack.widgets().0.iter().any(|widget| widget.action == format!("{action:?}"))
}

/// Checks every page of the screen, as the smallest phone divides it.
fn check_pages<A: Debug>(app: &mut TestApp, turn_to: fn(usize) -> A) {
    for next in 1.. {
        check(app);
        app.resize(vec2(560.0, 336.0) * DISPLAY.density);
        let has_next = has_widget(app, turn_to(next));
        if has_next {
            app.tap(turn_to(next));
        }
        app.resize(DISPLAY.size);
        if !has_next {
            return;
        }
    }
}

#[test]
fn the_editor_is_laid_out_correctly_with_each_tool_and_each_kind_of_thing() {
    let mut app = TestApp::editing(PHONE, EVERYTHING);
    check(&mut app);
    for action in [EditorAction::SwitchView, EditorAction::SelectSeveral, EditorAction::PilotTest] {
        app.tap(action);
        app.finish_pilot_test();
        check(&mut app);
    }
    for thing in Vec::from_iter(app.editor().doc().things()) {
        app.editor_mut().selection = Selection::of([thing]);
        check(&mut app);
        if has_widget(&mut app, EditorAction::Link) {
            app.tap(EditorAction::Link);
            check(&mut app);
            app.tap(EditorAction::Done);
        }
        app.tap(EditorAction::Options);
        check_pages(&mut app, FormAction::TurnToPage);
        app.back(1);
    }
    let shrink = LevelEdit::SetField(FormSubject::Land, "half_size", FieldChange::Number(100.0));
    let crate::screens::Context { activity, store, .. } = &mut app.game.context;
    activity.editing_mut().unwrap().edit(&shrink, store).unwrap();
    check(&mut app);
    app.tap(EditorAction::NextRemark);
    check(&mut app);
    while app.screen() != "editor" || !app.editor().selection.things().is_empty() {
        app.back(1);
    }
    app.tap(EditorAction::LevelForm);
    check(&mut app);
}

#[test]
fn the_palette_and_the_levels_forms_are_laid_out_correctly() {
    let mut app = TestApp::editing(PHONE, EVERYTHING);
    app.tap(EditorAction::Add);
    for group in PartGroup::ALL {
        app.tap(PaletteAction::Show(group));
        check_pages(&mut app, PaletteAction::TurnToPage);
    }
    app.back(1);
    app.tap(EditorAction::LevelForm);
    for subject in [FormSubject::About, FormSubject::Land, FormSubject::Medals] {
        app.tap(FormAction::Tab(FormPage::Fields(subject)));
        check(&mut app);
    }
    let lists = [
        (FormPage::Objectives, FormSubject::Objective(1)),
        (FormPage::Challenges, FormSubject::Challenge(0)),
    ];
    for (tab, subject) in lists {
        app.tap(FormAction::Tab(tab));
        check(&mut app);
        app.tap(FormAction::Open(subject));
        check(&mut app);
        app.tap(FormAction::Change("kind"));
        check_pages(&mut app, FormAction::TurnToPage);
        app.back(2);
    }
}
