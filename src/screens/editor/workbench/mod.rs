//! The editor's main screen: the level as a map or in 3D, with toolbars around it.

mod commands;
mod gestures;
mod handles;
mod keys;
mod picking;
mod toolbars;
mod viewport;
mod world;

use crate::level::Source;
use crate::platform::Touch;
use crate::screens::common::wording::with_short_path;
use crate::screens::{
    Context, Destination, FrameTime, KeyPress, Role, Screen, Shortcut, Transition, Widgets,
};
use crate::session::editing::{EditorTool, FlightPurpose};
use crate::session::{Activity, Editing};
use crate::sim::Outcome;
use crate::sound::MenuCue;
use crate::text::tr;
use crate::ui::menu::Page;
use gestures::Gestures;
use std::cell::RefCell;
use std::sync::Arc;
use viewport::Viewport;

#[derive(Default)]
pub struct EditorScreen {
    /// A level that the screen has yet to open.
    level: Option<Arc<Source>>,
    gestures: Gestures,
    /// The screen's layout, as it was last painted.
    viewport: RefCell<Viewport>,
    is_3d: bool,
    /// The number of times that the player has asked for the next fault or warning.
    remarks_shown: usize,
    /// Whether the player has been told that leaving would lose unsaved changes.
    has_warned_of_loss: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EditorAction {
    Add,
    LayByFlying,
    SelectSeveral,
    /// Ends the current tool, or else clears the selection.
    Done,
    Options,
    Duplicate,
    Delete,
    Link,
    Raise,
    Lower,
    TurnLeft,
    TurnRight,
    Enlarge,
    Shrink,
    Undo,
    Redo,
    SwitchView,
    NextRemark,
    LevelForm,
    /// Asks for a new name.
    Title,
    Trial,
    TestHere,
    PilotTest,
    Share,
    Back,
}

impl EditorScreen {
    pub fn opening(level: Arc<Source>) -> Self {
        Self { level: Some(level), ..Self::default() }
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn role(&self) -> Role {
        Role::FlightMenu
    }

    fn is_opaque(&self) -> bool {
        !self.is_3d
    }

    fn enter(&mut self, context: &mut Context) -> Transition {
        if let Some(level) = self.level.take() {
            match Editing::open(&level, &context.store, context.host.platform.random_seed()) {
                Ok(editing) => context.activity = Activity::Editing(Box::new(editing)),
                Err(error) => {
                    context.feedback.refuse(with_short_path(error));
                    return Transition::Back;
                }
            }
        }
        let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
        let flight = editing.end_flight(&mut context.store);
        let has_proof = editing.win().is_some();
        let biome = editing.doc().biome();
        self.is_3d = editing.camera().is_3d;
        self.gestures = Gestures::default();
        context.set_biome(biome);
        let trial = flight.filter(|flight| matches!(flight.purpose, FlightPurpose::Trial));
        if trial.is_some_and(|trial| trial.session.run.outcome() == Outcome::Won) {
            if has_proof {
                context.feedback.play(MenuCue::Medal);
                return Transition::Open(Destination::EditorProof);
            }
            context.feedback.inform(tr!("maker-assisted"));
        }
        Transition::Stay
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        let Some(editing) = context.activity.editing_mut() else { return Transition::Back };
        if editing.is_pilot_flying() {
            editing.advance_pilot_test();
            context.feedback.request_redraw();
        }
        self.gestures.update_preview(editing, &self.viewport.borrow());
        Transition::Stay
    }

    fn shortcut(&mut self, shortcut: Shortcut, context: &mut Context) -> Transition {
        let is_busy = context.activity.editing().is_some_and(|editing| {
            editing.tool != EditorTool::Select || !editing.selection.things().is_empty()
        });
        match shortcut {
            Shortcut::Back | Shortcut::Escape if is_busy => self.act(EditorAction::Done, context),
            Shortcut::Back | Shortcut::Escape => self.act(EditorAction::Back, context),
            Shortcut::Pause | Shortcut::Restart => Transition::Stay,
        }
    }

    fn answer(&mut self, name: String, context: &mut Context) {
        commands::rename(name, context);
    }

    fn pointer(&mut self, touch: Touch, context: &mut Context) {
        self.gestures.touch(touch, &self.viewport.borrow(), context);
    }

    fn wheel(&mut self, forward: bool, context: &mut Context) -> bool {
        self.gestures.wheel(forward, &self.viewport.borrow(), context);
        true
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        keys::press(self, press, context)
    }
}

impl Widgets for EditorScreen {
    type Action = EditorAction;

    fn paint(&self, page: &mut Page<EditorAction>, context: &Context) {
        let Some(editing) = context.activity.editing() else { return };
        let mut viewport = self.viewport.borrow_mut();
        viewport.screen = page.screen;
        viewport.safe = page.area;
        viewport.dp = page.canvas.pixel().recip();
        world::paint(page.canvas, &viewport, editing, &self.gestures);
        if context.text_entry.paint(page) {
            return;
        }
        (viewport.covered, viewport.advice) = toolbars::paint(page, editing, context);
        if editing.doc().has_course() && self.gestures.preview.is_none() {
            world::paint_names(page.canvas, &viewport, editing);
        }
    }

    fn act(&mut self, action: EditorAction, context: &mut Context) -> Transition {
        // End any drag, because the action may remove the things that are being dragged.
        self.gestures = Gestures::default();
        let transition = self.perform(action, context);
        self.is_3d = context.activity.editing().is_some_and(|editing| editing.camera().is_3d);
        transition
    }
}
