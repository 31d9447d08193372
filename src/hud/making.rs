//! The HUD for a flight in which the player makes a course.

use super::{BACKING, HudFrame, HudInput, Layout, MARGIN, controls, gauge, hands, label, radar};
use crate::ui::theme::{CYAN, GOLD, INK, SLANT, WHITE};
use crate::ui::{Canvas, Frame, Icon, Layer, Rect, TextStyle};
use glam::{Vec3, vec2};

pub struct Making {
    pub rings: usize,
    /// The name of the item that Fire places.
    pub item: String,
    /// The position at which Fire would place the item.
    pub drop_point: Vec3,
    pub hint: String,
}

impl Making {
    pub fn paint(&self, canvas: &mut Canvas, frame: &Frame, input: HudInput) {
        let hud = HudFrame::new(frame, input);
        canvas.layer(Layer { scale: frame.dp, ..Layer::default() }, |canvas| {
            self.marker(canvas, &hud);
            let layout = &mut Layout::new(hud.safe);
            hands::claim_controls(layout, &hud);
            gauge::paint_slider(canvas, &hud, layout);
            radar::paint(canvas, &hud, layout, 1.0);
            gauge::paint(canvas, &hud, layout, 1.0);
            self.status(canvas, &hud);
            controls::paint(canvas, &hud, Some(&self.item));
        });
    }

    /// Marks the drop point. A line down to the ground helps the player to judge its distance.
    fn marker(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let ground = hud.sim.stage().terrain.height(self.drop_point.truncate());
        let [at, foot] =
            [self.drop_point, self.drop_point.with_z(ground)].map(|at| hud.lens.project(at));
        let Some((at, foot)) = at.zip(foot) else { return };
        if foot.y > at.y + 11.0 {
            canvas.line(at + vec2(0.0, 11.0), foot, 1.2, CYAN.faded(0.7));
        }
        canvas.dial(at, 11.0, INK.faded(0.3), 1.6, CYAN);
        canvas.icon(Icon::Plus, at, 10.0, WHITE);
    }

    fn status(&self, canvas: &mut Canvas, hud: &HudFrame) {
        let corner = hud.safe.min + MARGIN;
        let plate = Rect::new(corner.x, corner.y, 78.0, 28.0);
        canvas.slanted(plate, SLANT, 0.0, BACKING);
        canvas.icon(Icon::Ring, plate.at(0.22, 0.5), 17.0, GOLD);
        let style = TextStyle::heading(19.0, WHITE).tabular();
        canvas.text(&self.rings.to_string(), plate.at(0.42, 0.52), style);
        let style = TextStyle::new(12.0, WHITE);
        let middle = canvas.measure(&self.hint, style) / 2.0 + 4.0;
        label(canvas, &self.hint, corner + vec2(middle, 39.5), style);
    }
}
