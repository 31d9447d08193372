//! Keeps the HUD's parts apart. Each frame, the parts take their space in order of importance, and
//! a part whose usual place is taken moves to the nearest free place.

use super::HudPart;
use crate::ui::Rect;
use glam::{Vec2, vec2};

/// The gap between a moved part and the part that it avoids, in dp.
const GAP: f32 = 2.0;

pub struct Layout {
    /// The area in which parts may be placed.
    area: Rect,
    taken: Vec<(HudPart, Rect)>,
}

impl Layout {
    pub fn new(safe: Rect) -> Self {
        Self { area: safe.shrunk(GAP, GAP), taken: Vec::with_capacity(48) }
    }

    /// Reserves the space of a HUD part that cannot move.
    pub fn claim(&mut self, part: HudPart, rect: Rect) {
        self.taken.push((part, rect));
    }

    /// Gives a part the free place that is nearest to `wanted`. If the screen has no free place,
    /// the part gets `wanted`.
    pub fn place(&mut self, part: HudPart, wanted: Rect) -> Rect {
        let rect = self.nearest_free(wanted, f32::INFINITY).unwrap_or(wanted);
        self.claim(part, rect);
        rect
    }

    /// Gives a part a free place within `reach` dp of `wanted`. Returns `None` if there is no such
    /// place, and the part must then not be drawn.
    pub fn place_within(&mut self, part: HudPart, wanted: Rect, reach: f32) -> Option<Rect> {
        let rect = self.nearest_free(wanted, reach)?;
        self.claim(part, rect);
        Some(rect)
    }

    pub fn parts(&self) -> &[(HudPart, Rect)] {
        &self.taken
    }

    /// The first rectangle that a HUD part has reserved in this frame.
    pub fn find(&self, part: HudPart) -> Option<Rect> {
        self.taken.iter().find(|(other, _)| *other == part).map(|&(_, rect)| rect)
    }

    /// Whether the rear-view mirror or the player's thumb hides the scene at this point.
    pub fn hides(&self, point: Vec2) -> bool {
        let is_opaque = |part: HudPart| matches!(part, HudPart::Mirror | HudPart::Thumb);
        self.taken.iter().any(|&(part, rect)| is_opaque(part) && rect.contains(point))
    }

    /// The widest free rectangle that has the top and the bottom of `band`, and lies inside `band`.
    pub fn widest_gap(&self, band: Rect) -> Rect {
        let blockers = || self.rects().filter(|rect| rect.overlaps(band));
        let gap_from = |left: f32| {
            let ends = blockers().filter(|rect| rect.max.x > left).map(|rect| rect.min.x - GAP);
            let right = ends.fold(band.max.x, f32::min).max(left);
            Rect { min: band.min.with_x(left), max: band.max.with_x(right) }
        };
        let gaps = blockers().map(|rect| rect.max.x + GAP).chain([band.min.x]).map(gap_from);
        gaps.max_by(|a, b| a.width().total_cmp(&b.width())).unwrap_or(band)
    }

    fn rects(&self) -> impl Iterator<Item = Rect> {
        self.taken.iter().map(|&(_, rect)| rect)
    }

    /// Returns the free rectangle that is nearest to `wanted`. On each axis, that rectangle is
    /// either at the wanted position or touches another part of the HUD, so only those positions
    /// are tried.
    fn nearest_free(&self, wanted: Rect, reach: f32) -> Option<Rect> {
        let size = wanted.size();
        let centres = self.area.shrunk(size.x / 2.0, size.y / 2.0);
        let start = centres.clamp(wanted.centre());
        let is_free = |centre: Vec2| {
            let rect = Rect::centred(centre, size);
            centres.contains(centre) && !self.rects().any(|other| other.overlaps(rect))
        };
        if is_free(start) {
            return Some(Rect::centred(start, size));
        }
        let clearance = size / 2.0 + GAP;
        let stops = || {
            let beside = self.rects().flat_map(|rect| [rect.min - clearance, rect.max + clearance]);
            beside.chain([start])
        };
        let mut best = None;
        let mut shortest = reach;
        for column in stops() {
            if (column.x - start.x).abs() >= shortest {
                continue;
            }
            stops().map(|row| vec2(column.x, row.y)).for_each(|centre| {
                let distance = centre.distance(start);
                if distance < shortest && is_free(centre) {
                    shortest = distance;
                    best = Some(Rect::centred(centre, size));
                }
            });
        }
        best
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout_with_mirror() -> Layout {
        let mut layout = Layout::new(Rect::new(0.0, 0.0, 600.0, 300.0));
        layout.claim(HudPart::Mirror, Rect::new(400.0, 50.0, 150.0, 100.0));
        layout
    }

    #[test]
    fn a_part_keeps_a_free_place_and_otherwise_moves_the_shortest_way() {
        let mut layout = layout_with_mirror();
        let free = Rect::new(100.0, 100.0, 80.0, 20.0);
        assert_eq!(layout.place(HudPart::Marker, free), free);
        let covered = Rect::new(420.0, 140.0, 80.0, 20.0);
        assert_eq!(layout.place_within(HudPart::Message, covered, 5.0), None);
        assert_eq!(layout.place(HudPart::Marker, covered), Rect::new(420.0, 152.0, 80.0, 20.0));
    }

    #[test]
    fn the_widest_gap_ends_at_the_next_part() {
        let gap = layout_with_mirror().widest_gap(Rect::new(10.0, 60.0, 580.0, 40.0));
        assert_eq!(gap, Rect::new(10.0, 60.0, 388.0, 40.0));
    }
}
