//! Photo mode: a free camera in a paused flight or replay.

use crate::camera::Viewpoint;
use crate::platform::{Touch, TouchPhase};
use crate::screens::common::tile::tool;
use crate::screens::{Context, KeyPress, PictureUse, Screen, Transition, Widgets};
use crate::sim::axes;
use crate::text::tr;
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::WHITE;
use crate::ui::{Icon, TextStyle};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::cell::Cell;
use std::ops::RangeInclusive;

/// The camera's distance from the point that it looks at, in metres.
const DISTANCE: RangeInclusive<f32> = 9.0..=320.0;
/// How far that point can move from the ship, in metres.
const REACH: f32 = 300.0;
const MOST_PITCH: f32 = 1.45;
/// How far a drag across the screen's height turns the camera, in radians.
const TURN_RATE: f32 = 2.6;
/// A key acts like a drag of this fraction of the screen's height.
const KEY_DRAG: f32 = 0.04;
const ZOOM_STEP: f32 = 1.2;

#[derive(Default)]
pub struct PhotoScreen {
    target: Vec3,
    distance: f32,
    /// The direction from `target` to the camera, in radians.
    yaw: f32,
    pitch: f32,
    /// Whether one finger slides the camera instead of turning it.
    slides: bool,
    /// At most two fingers, with their positions as fractions of the screen's height.
    fingers: Vec<(u64, Vec2)>,
    /// The screen's height in pixels, as it was last painted.
    height: Cell<f32>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PhotoAction {
    ToggleSliding,
    Nearer,
    Farther,
    Save,
    Share,
    Back,
}

impl PhotoScreen {
    fn backward(&self) -> Vec3 {
        (axes::heading(self.yaw) * self.pitch.cos()).extend(self.pitch.sin())
    }

    fn drag(&mut self, by: Vec2, slides: bool) {
        if slides {
            let right = axes::heading(self.yaw).perp().extend(0.0);
            self.target += (self.backward().cross(right) * by.y - right * by.x) * self.distance;
        } else {
            self.yaw -= by.x * TURN_RATE;
            self.pitch = (self.pitch + by.y * TURN_RATE).clamp(-MOST_PITCH, MOST_PITCH);
        }
    }

    fn aim(&mut self, context: &mut Context) {
        let Some(run) = context.activity.flown_run_mut() else { return };
        let (ship, space) = (run.pose(1.0).position, run.sim().space());
        self.distance = self.distance.clamp(*DISTANCE.start(), *DISTANCE.end());
        self.target = space.terrain.lift(ship + (self.target - ship).clamp_length_max(REACH), 1.0);
        let view =
            Viewpoint::towards(self.target, self.target + self.backward() * self.distance, space);
        run.look_from(Some(view));
        context.feedback.request_redraw();
    }
}

impl Screen for PhotoScreen {
    fn name(&self) -> &'static str {
        "photo"
    }

    /// Starts from the picture that is on the screen.
    fn enter(&mut self, context: &mut Context) -> Transition {
        let Some(run) = context.activity.flown_run_mut() else { return Transition::Back };
        if self.distance == 0.0 {
            let Viewpoint { position, target } = run.viewpoint(1.0);
            let backward = (position - target).normalize_or(Vec3::X);
            self.distance = position.distance(run.pose(1.0).position);
            self.target = position - backward * self.distance;
            (self.yaw, self.pitch) =
                (axes::yaw_of(backward.xy()), backward.z.clamp(-1.0, 1.0).asin());
        }
        self.aim(context);
        Transition::Stay
    }

    fn leave(&mut self, context: &mut Context) {
        if let Some(run) = context.activity.flown_run_mut() {
            run.look_from(None);
        }
    }

    fn pointer(&mut self, Touch { id, phase, at }: Touch, context: &mut Context) {
        let at = at / self.height.get().max(1.0);
        let index = self.fingers.iter().position(|finger| finger.0 == id);
        match (phase, index) {
            (TouchPhase::Down, None) if self.fingers.len() < 2 => self.fingers.push((id, at)),
            (TouchPhase::Down, Some(index)) => self.fingers[index].1 = at,
            (TouchPhase::Up | TouchPhase::Cancel, Some(index)) => _ = self.fingers.remove(index),
            (TouchPhase::Move, Some(index)) => {
                let from = std::mem::replace(&mut self.fingers[index].1, at);
                match self.fingers.get(1 - index).copied() {
                    Some((_, other)) => {
                        self.distance *=
                            from.distance(other).max(0.02) / at.distance(other).max(0.02);
                        self.drag((at - from) / 2.0, true);
                    }
                    None => self.drag(at - from, self.slides),
                }
                self.aim(context);
            }
            _ => {}
        }
    }

    fn wheel(&mut self, forward: bool, context: &mut Context) -> bool {
        _ = self.act(if forward { PhotoAction::Farther } else { PhotoAction::Nearer }, context);
        true
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) -> Option<Transition> {
        let by = match press.name {
            "W" => Vec2::Y,
            "S" => Vec2::NEG_Y,
            "A" => Vec2::X,
            "D" => Vec2::NEG_X,
            _ => return None,
        };
        self.drag(by * KEY_DRAG, self.slides);
        self.aim(context);
        Some(Transition::Stay)
    }
}

impl Widgets for PhotoScreen {
    type Action = PhotoAction;

    fn paint(&self, page: &mut Page<PhotoAction>, context: &Context) {
        self.height.set(page.screen.height() / page.canvas.pixel());
        if context.picture.is_some() {
            return;
        }
        let bar = page.header(PhotoAction::Back);
        let hint = tr!(if self.slides { "photo.slide-hint" } else { "photo.turn-hint" });
        page.canvas.text_in(&hint, bar, 0.5, TextStyle::new(13.5, WHITE).shadowed());
        let mut row = page.area.cut_bottom(TOUCH_SIZE + 2.0);
        let slide = Widget::new(PhotoAction::ToggleSliding, row.cut_left(88.0));
        tool(page, slide, Icon::Move, &tr!("photo.slide"), self.slides);
        row.cut_left(4.0);
        for (action, icon) in
            [(PhotoAction::Farther, Icon::Minus), (PhotoAction::Nearer, Icon::Plus)]
        {
            page.icon_button(Widget::new(action, row.cut_left(TOUCH_SIZE)), icon);
        }
        let has_sheet = context.host.platform.abilities().share_sheet;
        if has_sheet {
            let share = Widget::new(PhotoAction::Share, row.cut_right(96.0));
            tool(page, share, Icon::Share, &tr!("share"), true);
            row.cut_right(4.0);
        }
        let save = Widget::new(PhotoAction::Save, row.cut_right(96.0));
        tool(page, save, Icon::Download, &tr!("photo.save"), !has_sheet);
        page.prefer(PhotoAction::Save);
    }

    fn act(&mut self, action: PhotoAction, context: &mut Context) -> Transition {
        match action {
            PhotoAction::ToggleSliding => self.slides ^= true,
            PhotoAction::Nearer => self.distance /= ZOOM_STEP,
            PhotoAction::Farther => self.distance *= ZOOM_STEP,
            PhotoAction::Save => context.picture = Some(PictureUse::Save),
            PhotoAction::Share => context.picture = Some(PictureUse::Share(String::new())),
            PhotoAction::Back => return Transition::Back,
        }
        self.aim(context);
        Transition::Stay
    }
}
