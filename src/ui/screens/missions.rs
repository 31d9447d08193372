//! The mission map: one route that winds through a picture of each world in turn.

use super::{Card, grouped, medal_target};
use crate::sim::Biome;
use crate::ui::menu::{Action, Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{
    self, CYAN, CYAN_DEEP, GOLD, GOLD_DEEP, GOLD_LIGHT, INK, MIST, PANEL, RED, WHITE,
};
use crate::ui::{Icon, Layer, Paint, Rect, TextStyle, art};
use glam::{Vec2, vec2};

pub const MISSIONS_IN_A_WORLD: usize = 5;
/// How high each world's stops lie, from 0 at the top of the map to 1 at its bottom.
const HEIGHTS: [[f32; MISSIONS_IN_A_WORLD]; 4] = [
    [0.85, 0.35, 0.8, 0.15, 0.55],
    [0.3, 0.9, 0.55, 0.95, 0.2],
    [0.75, 0.1, 0.5, 0.9, 0.3],
    [0.9, 0.55, 0.95, 0.45, 0.1],
];
const STOP_RADIUS: f32 = 20.0;
const BRIEFING_SIZE: Vec2 = vec2(720.0, 96.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Won,
    Open,
    /// Locked, but the mission before it may be skipped.
    BehindSkippable,
    Locked,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mission {
    pub card: Card,
    pub access: Access,
}

/// `scroll` is the world in view, and lies between two while the map slides.
pub fn missions(page: &mut Page, missions: &[Mission], selected: usize, scroll: f32) {
    let in_view = || (0..Biome::ALL.len()).filter(|&world| (world as f32 - scroll).abs() < 1.0);
    for world in in_view() {
        // The later world's picture fades in over the earlier one's.
        let opacity = 1.0 - (world as f32 - scroll);
        page.layer(Layer { opacity, ..Layer::default() }, |page| {
            art::landscape(page.canvas, page.screen, Biome::ALL[world]);
        });
    }
    let shade = Rect { max: vec2(page.screen.max.x, page.area.min.y + 100.0), ..page.screen };
    page.canvas.rect(shade, Paint::down(shade, INK.faded(0.5), INK.faded(0.0)));

    let bar = page.header();
    worlds(page, bar, missions, selected / MISSIONS_IN_A_WORLD);
    let row = page.area.cut_bottom(BRIEFING_SIZE.y + 4.0);
    let map = page.area.shrunk((page.area.width() - BRIEFING_SIZE.x).max(0.0) / 2.0, 0.0);
    page.arrive(1, |page| {
        for world in in_view() {
            let offset = vec2((world as f32 - scroll) * page.screen.width(), 0.0);
            page.layer(Layer { offset, ..Layer::default() }, |page| {
                route(page, map, missions, world, selected)
            });
        }
    });
    let panel = Rect::centred(row.centre(), BRIEFING_SIZE.min(row.size()));
    page.arrive(2, |page| briefing(page, panel, missions, selected));
}

/// The world's name, and a tab for each world with the medals won there.
fn worlds(page: &mut Page, mut bar: Rect, missions: &[Mission], shown: usize) {
    let after = Some(shown + 1).filter(|&world| world < Biome::ALL.len());
    page.set_pages([shown.checked_sub(1), after].map(|world| world.map(Action::SelectWorld)));
    let tabs = bar.cut_right(300.0).columns::<4>(0.0);
    let caption = TextStyle::caption(10.5, WHITE.faded(0.85)).shadowed();
    page.canvas.text(&format!("World {}", shown + 1), bar.at(0.02, 0.17), caption);
    page.canvas.text(
        Biome::ALL[shown].name(),
        bar.at(0.0, 0.64),
        TextStyle::heading(27.0, WHITE).shadowed(),
    );

    for (world, (rect, missions)) in
        tabs.into_iter().zip(missions.chunks(MISSIONS_IN_A_WORLD)).enumerate()
    {
        let lit =
            page.add(Widget { focusable: false, ..Widget::new(Action::SelectWorld(world), rect) });
        let (biome, plate) = (Biome::ALL[world], rect.shrunk(-2.0, 4.0));
        let accent = theme::world(biome).accent;
        page.canvas.slanted(plate, theme::SLANT, 0.0, if lit { theme::RAISED } else { PANEL });
        if world == shown {
            page.canvas.slanted_outline(plate, theme::SLANT, 1.8, accent);
        }
        let style = TextStyle::heading(10.5, if world == shown { accent } else { MIST }).centred();
        page.canvas.text(biome.name(), plate.at(0.52, 0.3), style);
        if matches!(missions[0].access, Access::Locked | Access::BehindSkippable) {
            page.canvas.icon(Icon::Lock, plate.at(0.48, 0.68), 12.0, MIST);
        } else {
            let earned =
                missions.iter().flat_map(|mission| mission.card.medals).filter(|&won| won).count();
            art::medal(page.canvas, plate.at(0.23, 0.69), 5.0, 2, true);
            let tally = format!("{earned}/{}", missions.len() * 3);
            page.canvas.text(&tally, plate.at(0.56, 0.69), TextStyle::new(11.0, WHITE).centred());
        }
    }
}

fn route(page: &mut Page, map: Rect, missions: &[Mission], world: usize, selected: usize) {
    let field = Rect { min: map.min + vec2(0.0, 34.0), max: map.max - vec2(0.0, 44.0) };
    let stride = page.screen.width();
    let place = |mission: usize| {
        let (its_world, stop) = (mission / MISSIONS_IN_A_WORLD, mission % MISSIONS_IN_A_WORLD);
        let across = (stop as f32 + 0.5) / MISSIONS_IN_A_WORLD as f32;
        field.at(across, HEIGHTS[its_world][stop])
            + Vec2::X * stride * (its_world as f32 - world as f32)
    };
    let stops = world * MISSIONS_IN_A_WORLD..missions.len().min((world + 1) * MISSIONS_IN_A_WORLD);
    for (to, mission) in missions.iter().enumerate().take(stops.end + 1).skip(stops.start.max(1)) {
        leg(page, place(to - 1), place(to), matches!(mission.access, Access::Won | Access::Open));
    }
    for number in stops {
        let rect = Rect::centred(place(number), Vec2::splat(TOUCH_SIZE + 12.0));
        let widget =
            Widget { focusable: false, ..Widget::new(Action::SelectMission(number), rect) };
        let lit = world == selected / MISSIONS_IN_A_WORLD && page.add(widget);
        stop(page, rect.centre(), number, &missions[number], (number == selected, lit));
    }
}

/// A curve between two stops: a gold line once it has been flown, and dots until then.
fn leg(page: &mut Page, from: Vec2, to: Vec2, flown: bool) {
    let count = (from.distance(to) / 10.0).ceil();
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
    page: &mut Page,
    centre: Vec2,
    number: usize,
    mission: &Mission,
    (selected, lit): (bool, bool),
) {
    let ends_world = number % MISSIONS_IN_A_WORLD == MISSIONS_IN_A_WORLD - 1;
    let radius = STOP_RADIUS + if ends_world { 3.0 } else { 0.0 } + if lit { 1.5 } else { 0.0 };
    let (top, bottom) = match mission.access {
        Access::Won => (GOLD_LIGHT, GOLD_DEEP),
        Access::Open => (CYAN.mix(WHITE, 0.4), CYAN_DEEP),
        _ if ends_world => (RED, RED.mix(INK, 0.4)),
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
    if matches!(mission.access, Access::Locked | Access::BehindSkippable) {
        return page.canvas.icon(Icon::Lock, centre, 16.0, MIST);
    }
    page.canvas.text(&(number + 1).to_string(), centre, TextStyle::heading(18.0, WHITE).centred());
    let shelf = Rect::centred(centre + vec2(0.0, radius + 7.0), vec2(48.0, 17.0));
    page.canvas.rounded(shelf, 9.0, INK);
    for (rank, earned) in mission.card.medals.into_iter().enumerate() {
        art::medal(
            page.canvas,
            shelf.centre() + Vec2::X * 13.0 * (rank as f32 - 1.0),
            6.0,
            rank,
            earned,
        );
    }
}

fn briefing(page: &mut Page, panel: Rect, missions: &[Mission], selected: usize) {
    let Mission { card, access } = &missions[selected];
    page.panel(panel);
    let mut inside = panel.shrunk(18.0, 10.0);
    let button = Rect::centred(inside.cut_right(136.0).centre(), vec2(128.0, 56.0));
    inside.cut_right(14.0);
    let mut medals = inside.cut_right(88.0);
    inside.cut_right(14.0);

    let after = Some(selected + 1).filter(|&next| next < missions.len());
    let steps = [selected.checked_sub(1), after].map(|mission| mission.map(Action::SelectMission));
    let widget = |action| Widget { steps, ..Widget::new(action, button) };
    let (action, emphasis, icon, label) = match access {
        Access::Won | Access::Open => {
            (Action::PlayMission(selected), Emphasis::Primary, Icon::Play, "Fly")
        }
        Access::BehindSkippable => {
            (Action::SkipMission(selected - 1), Emphasis::Plain, Icon::Skip, "Skip to")
        }
        Access::Locked => (Action::PlayMission(selected), Emphasis::Plain, Icon::Lock, "Locked"),
    };
    page.button(widget(action), emphasis, icon, label);
    page.prefer(action);

    let brief = match access {
        Access::Won | Access::Open => card.brief.clone(),
        Access::BehindSkippable => format!(
            "Win mission {selected} to open this one, or skip it. One mission at a time can stay skipped."
        ),
        Access::Locked => format!("Win mission {selected} to open this one."),
    };
    let mut line = inside.cut_top(26.0);
    if let Some(best) = card.best {
        let style = TextStyle::caption(10.5, GOLD).right();
        line.cut_right(
            page.canvas.text(&format!("Best {}", grouped(best)), line.at(1.0, 0.5), style) + 10.0,
        );
    }
    page.canvas.text_within(
        &card.title,
        line.at(0.0, 0.5),
        line.width(),
        TextStyle::heading(19.0, WHITE),
    );
    page.canvas.paragraph(&brief, inside.shrunk(0.0, -0.5), TextStyle::new(12.5, MIST));

    for rank in (0..3).rev() {
        let row = medals.cut_top(25.0);
        let Some(target) = card.targets[rank] else { continue };
        art::medal(page.canvas, row.at(0.14, 0.5), 10.0, rank, card.medals[rank]);
        let style = TextStyle::new(13.0, if card.medals[rank] { WHITE } else { MIST });
        page.canvas.text_within(&medal_target(target), row.at(0.36, 0.5), 56.0, style);
    }
}
