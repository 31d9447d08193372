//! Draws the figure of one thing.

use super::projection::Projection;
use crate::content::hazards::HazardLook;
use crate::content::{PickupKind, SceneryKind};
use crate::level::editing::{Figure, FigureLook};
use crate::sim::axes;
use crate::sim::rewards::prizes::RING_RADIUS;
use crate::ui::theme::{CYAN, GHOST, GOLD, INK, MIST, ORANGE, RED, WHITE};
use crate::ui::{Canvas, Colour, Icon, Rect};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

const GREEN: Colour = Colour::hex(0x5cf08a);
const STONE: Colour = Colour::hex(0xd5dcea);
/// A mark with a smaller radius than this many dp has no icon.
const LEAST_MARK_WITH_ICON: f32 = 6.0;
const CIRCLE_SIDES: u8 = 40;

pub struct MarkPainter {
    pub projection: Projection,
    /// Whatever is outside this area is not drawn.
    pub screen: Rect,
    /// The radius of a thing's mark, in dp.
    pub mark: f32,
    /// Whether every enemy's leash is drawn. The leash of a selected enemy is always drawn.
    pub shows_leashes: bool,
    /// Whether every solid is drawn. The 3D view needs no outline for a solid that it shows itself.
    pub outlines_solids: bool,
}

pub fn colour_and_icon(look: FigureLook) -> (Colour, Icon) {
    match look {
        FigureLook::Peak => (MIST, Icon::Mountain),
        FigureLook::Valley { .. } => (MIST, Icon::Waves),
        FigureLook::Solid { .. } => (STONE, Icon::Cube),
        FigureLook::Hazard(kind) => {
            let icon = match kind.spec().look {
                HazardLook::Jet => Icon::Geyser,
                HazardLook::Ray => Icon::Dash,
                HazardLook::Boulder => Icon::Down,
                HazardLook::Streaks { twist: 0.0, .. } => Icon::Waves,
                HazardLook::Streaks { .. } => Icon::Up,
                HazardLook::Pool => Icon::Flame,
                HazardLook::Artillery => Icon::Target,
                HazardLook::Funnel => Icon::Funnel,
                HazardLook::Cloud => Icon::Mountain,
            };
            (if kind.hurts() { ORANGE } else { Colour::hex(0xa8e8ff) }, icon)
        }
        FigureLook::Scenery(kind) => {
            let icon = match kind {
                SceneryKind::Birds => Icon::Swarm,
                SceneryKind::Boat => Icon::Flag,
                SceneryKind::Waterfall => Icon::Waves,
                SceneryKind::Smoke => Icon::Geyser,
                SceneryKind::Huts => Icon::Home,
                SceneryKind::Searchlight => Icon::Eye,
                SceneryKind::Craters => Icon::Ring,
                SceneryKind::Shuttle => Icon::Ship,
            };
            (MIST, icon)
        }
        FigureLook::Vehicle => (Colour::hex(0xff9ae0), Icon::Route),
        FigureLook::Trigger { is_checkpoint } => {
            (GHOST, if is_checkpoint { Icon::Flag } else { Icon::Link })
        }
        FigureLook::Rings { is_green } => (if is_green { GREEN } else { GOLD }, Icon::Ring),
        FigureLook::Gate => (GOLD, Icon::Lock),
        FigureLook::Enemies(_) => (RED, Icon::Swarm),
        FigureLook::Pickup(kind) => {
            let icon = match kind {
                PickupKind::Shield => Icon::Shield,
                PickupKind::Repair => Icon::Plus,
                PickupKind::Magnet => Icon::Ring,
                PickupKind::Weapon(_) => Icon::Target,
            };
            (Colour::hex(kind.colour()), icon)
        }
        FigureLook::Start => (CYAN, Icon::Home),
    }
}

impl MarkPainter {
    /// The point on the screen of a position that is in view, or at most `margin` dp outside it.
    pub fn visible(&self, point: Vec3, margin: f32) -> Option<Vec2> {
        self.projection
            .project(point)
            .filter(|&at| self.screen.shrunk(-margin, -margin).contains(at))
    }

    pub fn figure(&self, canvas: &mut Canvas, figure: &Figure, is_selected: bool) {
        let (colour, icon) = colour_and_icon(figure.look);
        let width = (self.mark / 6.0).clamp(0.8, 1.4) * if is_selected { 1.7 } else { 1.0 };
        let strong = if is_selected { colour.mix(WHITE, 0.3) } else { colour.faded(0.7) };
        if let FigureLook::Valley { width } = figure.look
            && !self.projection.is_3d()
        {
            self.line(
                canvas,
                &figure.line,
                width * self.projection.scale_at(figure.at),
                colour.faded(0.15),
            );
        }
        self.line(canvas, &figure.line, width, strong);
        let is_leash = matches!(figure.look, FigureLook::Enemies(_));
        if let Some(reach) = figure.reach.filter(|_| !is_leash || is_selected || self.shows_leashes)
        {
            let faint = if is_leash && !is_selected { colour.faded(0.35) } else { strong };
            self.circle(canvas, figure.at, reach, width, faint);
        }
        if is_selected || figure.has_zone() || figure.look == FigureLook::Gate {
            for &target in &figure.links {
                self.line(canvas, &[figure.at, target], width, strong);
                if let Some(at) = self.visible(target, 0.0) {
                    canvas.ring(at, self.mark * 0.7, width, strong);
                }
            }
        }
        match figure.look {
            FigureLook::Solid { moves, .. } if is_selected || self.outlines_solids => {
                let colour = if moves { colour.mix(ORANGE, 0.55) } else { colour };
                self.solids(canvas, figure, colour, is_selected);
            }
            FigureLook::Solid { .. } => {}
            FigureLook::Rings { .. } => self.rings(canvas, figure, colour, is_selected),
            _ => self.mark(canvas, figure, (colour, icon), is_selected),
        }
    }

    /// Draws the visible parts of a line.
    pub fn line(&self, canvas: &mut Canvas, points: &[Vec3], width: f32, colour: Colour) {
        if points.len() < 2 {
            return;
        }
        let mut run: Vec<Vec2> = Vec::new();
        let mut flush = |run: &mut Vec<Vec2>| {
            if run.len() > 1 {
                canvas.polyline(run, width, colour);
            }
            run.clear();
        };
        for (index, &point) in points.iter().enumerate() {
            let Some(at) = self.projection.project(point) else {
                flush(&mut run);
                continue;
            };
            if let Some(&last) = run.last() {
                // Skip a point that is very near the previous point, to save triangles.
                if last.distance(at) < if index + 1 < points.len() { 3.0 } else { 0.1 } {
                    continue;
                }
                if !self
                    .screen
                    .overlaps(Rect { min: last.min(at), max: last.max(at) }.shrunk(-width, -width))
                {
                    flush(&mut run);
                }
            }
            run.push(at);
        }
        flush(&mut run);
    }

    fn circle(&self, canvas: &mut Canvas, centre: Vec3, radius: f32, width: f32, colour: Colour) {
        let around = |side: u8| Vec2::from_angle(TAU * f32::from(side) / f32::from(CIRCLE_SIDES));
        let points = (0..=CIRCLE_SIDES).map(|side| centre + around(side).extend(0.0) * radius);
        if radius * self.projection.scale_at(centre) > self.mark {
            self.line(canvas, &Vec::from_iter(points), width, colour);
        }
    }

    fn mark(
        &self,
        canvas: &mut Canvas,
        figure: &Figure,
        (colour, icon): (Colour, Icon),
        is_selected: bool,
    ) {
        let Some(at) = self.visible(figure.at, self.mark) else { return };
        // A trigger with no zone is drawn small, because its place on the map means nothing.
        if figure.points.is_empty() && !is_selected {
            return canvas.disc(at, self.mark / 3.0, colour);
        }
        let ahead = figure
            .yaw
            .and_then(|yaw| self.projection.project(figure.at + axes::heading(yaw).extend(0.0)));
        if let Some(ahead) = ahead {
            let ahead = (ahead - at).normalize_or_zero() * self.mark;
            canvas.polygon(
                &[at + ahead * 2.1, at + ahead.perp() * 0.8, at - ahead.perp() * 0.8],
                colour,
            );
        }
        if is_selected {
            canvas.disc(at, self.mark + 3.0, WHITE);
        }
        canvas.disc(at, self.mark, colour);
        if self.mark >= LEAST_MARK_WITH_ICON {
            canvas.icon(icon, at, self.mark * 1.25, INK);
        }
    }

    fn rings(&self, canvas: &mut Canvas, figure: &Figure, colour: Colour, is_selected: bool) {
        let colour = if is_selected { colour.mix(WHITE, 0.45) } else { colour };
        let mut last = Vec2::MAX;
        for at in figure.members.iter().filter_map(|&ring| self.visible(ring, 0.0)) {
            let radius = match self.projection {
                Projection::Map { scale, .. } => {
                    (RING_RADIUS * scale).clamp(self.mark * 0.36, self.mark * 1.5)
                }
                Projection::Lens(_) => 1.8,
            };
            if at.distance(last) < radius {
                continue;
            }
            last = at;
            match radius > 4.0 {
                true => canvas.ring(at, radius * 0.8, radius * 0.45, colour),
                false => canvas.disc(at, radius, colour),
            }
        }
    }

    fn solids(&self, canvas: &mut Canvas, figure: &Figure, colour: Colour, is_selected: bool) {
        let Some(base) = figure.base() else { return };
        let colour = if is_selected { CYAN.mix(WHITE, 0.5) } else { colour };
        for &foot in &figure.members {
            if self.projection.is_3d() {
                self.wire_box(canvas, base.map(|corner| foot + corner), figure.height(), colour);
                continue;
            }
            let radius = base[0].length() * self.projection.scale_at(foot);
            let Some(at) = self.visible(foot, radius) else { continue };
            let corners = base.map(|corner| self.projection.project(foot + corner).unwrap_or(at));
            if radius < self.mark * 0.45 {
                canvas.rect(Rect::centred(at, Vec2::splat(self.mark * 0.6)), colour);
            } else {
                canvas.facet(corners, colour.faded(0.55));
                canvas.outline(
                    &corners,
                    (self.mark / 7.0).min(1.3) * if is_selected { 2.0 } else { 1.0 },
                    colour,
                );
            }
        }
    }

    fn wire_box(&self, canvas: &mut Canvas, base: [Vec3; 4], height: f32, colour: Colour) {
        let up = Vec3::Z * height;
        for (corner, next) in (0..4).map(|index| (base[index], base[(index + 1) % 4])) {
            for edge in [[next, corner], [corner, corner + up], [corner + up, next + up]] {
                self.line(canvas, &edge, 1.5, colour);
            }
        }
    }
}
