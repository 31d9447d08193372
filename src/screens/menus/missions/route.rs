//! Paints the route across one chapter of the mission map, with a stop for each mission.

use super::mission::{Access, MapAction, Mission};
use crate::content::campaign::{chapter_of, missions_in};
use crate::screens::common::art;
use crate::ui::menu::{Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{CYAN, CYAN_DEEP, GOLD, GOLD_DEEP, GOLD_LIGHT, INK, MIST, RED, WHITE};
use crate::ui::{Icon, Paint, Rect, TextStyle};
use glam::{Vec2, vec2};

/// The vertical position of each mission's stop, from 0 at the top of the map to 1 at the bottom.
/// The list repeats for later missions.
const HEIGHTS: [f32; 20] = [
    0.85, 0.35, 0.8, 0.15, 0.55, 0.3, 0.9, 0.55, 0.95, 0.2, 0.75, 0.1, 0.5, 0.9, 0.3, 0.9, 0.55,
    0.95, 0.45, 0.1,
];
const STOP_RADIUS: f32 = 20.0;
/// The most segments in the curve between two stops. Only an extremely thin window reaches this
/// limit. Without the limit, such a window would draw hundreds of thousands of dots.
const MOST_SEGMENTS: f32 = 400.0;

pub fn route(
    page: &mut Page<MapAction>,
    map: Rect,
    missions: &[Mission],
    chapter: usize,
    selected: usize,
) {
    let field = Rect { min: map.min + vec2(0.0, 30.0), max: map.max - vec2(0.0, 40.0) };
    let stride = page.screen.width();
    let place = |mission: usize| {
        let stops = missions_in(chapter_of(mission));
        let across = ((mission - stops.start) as f32 + 0.5) / stops.len() as f32;
        field.at(across, HEIGHTS[mission % HEIGHTS.len()])
            + Vec2::X * stride * (chapter_of(mission) as f32 - chapter as f32)
    };
    let stops = missions_in(chapter);
    for (to, mission) in missions.iter().enumerate().take(stops.end + 1).skip(stops.start.max(1)) {
        leg(
            page,
            place(to - 1),
            place(to),
            matches!(mission.access, Access::Won | Access::Unlocked),
        );
    }
    for number in stops {
        let rect = Rect::centred(place(number), Vec2::splat(TOUCH_SIZE + 12.0));
        let widget =
            Widget { focusable: false, ..Widget::new(MapAction::SelectMission(number), rect) };
        let is_highlighted = chapter == chapter_of(selected) && page.add(widget);
        stop(page, rect.centre(), number, &missions[number], number == selected, is_highlighted);
    }
}

/// Paints the curve between two stops: a gold line if `flown`, and a dotted line otherwise.
fn leg(page: &mut Page<MapAction>, from: Vec2, to: Vec2, flown: bool) {
    let count = (from.distance(to) / 10.0).ceil().min(MOST_SEGMENTS);
    let point = |n: u32| {
        let along = n as f32 / count;
        from + (to - from) * vec2(along, along * along * (3.0 - 2.0 * along))
    };
    let points: Vec<_> = (0..=count as u32).map(point).collect();
    if flown {
        page.canvas.polyline(&points, 6.5, INK.faded(0.45));
        page.canvas.polyline(&points, 3.2, GOLD);
    } else {
        for point in points {
            page.canvas.disc(point, 2.9, INK.faded(0.35));
            page.canvas.disc(point, 1.7, WHITE.faded(0.9));
        }
    }
}

fn stop(
    page: &mut Page<MapAction>,
    centre: Vec2,
    number: usize,
    mission: &Mission,
    selected: bool,
    is_highlighted: bool,
) {
    let ends_chapter = number + 1 == missions_in(chapter_of(number)).end;
    let radius =
        STOP_RADIUS + if ends_chapter { 3.0 } else { 0.0 } + if is_highlighted { 1.5 } else { 0.0 };
    let (top, bottom) = match mission.access {
        Access::Won => (GOLD_LIGHT, GOLD_DEEP),
        Access::Unlocked => (CYAN.mix(WHITE, 0.4), CYAN_DEEP),
        _ if ends_chapter => (RED, RED.mix(INK, 0.4)),
        _ => (MIST, MIST.mix(INK, 0.5)),
    };
    let rim = Paint::gradient(centre - Vec2::Y * radius, top, centre + Vec2::Y * radius, bottom);
    if selected {
        page.canvas.glow(centre, radius * 2.6, top.faded(0.7));
        page.canvas.disc(centre, radius + 7.0, INK.faded(0.6));
        page.canvas.ring(centre, radius + 6.5, 2.0, WHITE);
    }
    page.canvas.disc(centre, radius + 1.5, INK);
    page.canvas.ring(centre, radius - 1.5, 3.2, rim);
    if matches!(mission.access, Access::Locked | Access::ReachableBySkipping) {
        return page.canvas.icon(Icon::Lock, centre, 16.0, MIST);
    }
    page.canvas.text(&(number + 1).to_string(), centre, TextStyle::heading(18.0, WHITE).centred());
    let met = mission.card.challenges.iter().filter(|(_, is_met)| *is_met).count();
    for star in 0..met {
        let direction =
            Vec2::from_angle((star as f32 - (met as f32 - 1.0) / 2.0) * 0.55).rotate(Vec2::NEG_Y);
        page.canvas.disc(centre + direction * radius, 7.0, INK);
        art::challenge_star(page.canvas, centre + direction * radius, 11.0, true);
    }
    let shelf = Rect::centred(centre + vec2(0.0, radius + 7.0), vec2(48.0, 17.0));
    page.canvas.rounded(shelf, 9.0, INK);
    for (rank, earned) in mission.card.medals.into_iter().enumerate() {
        art::medal(
            page.canvas,
            shelf.centre() + Vec2::X * 13.0 * (rank as f32 - 1.0),
            6.0,
            rank,
            earned,
            true,
        );
    }
    if mission.has_run {
        art::suspended_badge(page.canvas, centre + vec2(radius + 2.0, 0.0));
    }
}
