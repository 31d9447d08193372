//! The panel under the map: the selected mission's brief, its medals and its button.

use super::mission::{Access, MapAction, Mission};
use crate::screens::art;
use crate::screens::common::medal_target;
use crate::text::{grouped, tr};
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{GOLD, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

pub fn briefing(page: &mut Page<MapAction>, panel: Rect, missions: &[Mission], selected: usize) {
    let Mission { card, access } = &missions[selected];
    page.panel(panel);
    let mut inside = panel.shrunk(18.0, 10.0);
    let button = Rect::centred(inside.cut_right(136.0).centre(), vec2(128.0, 56.0));
    inside.cut_right(14.0);
    let mut medals = inside.cut_right(88.0);
    inside.cut_right(14.0);

    let after = Some(selected + 1).filter(|&next| next < missions.len());
    let steps =
        [selected.checked_sub(1), after].map(|mission| mission.map(MapAction::SelectMission));
    let (emphasis, icon, label, brief) = match access {
        Access::Won | Access::Open => {
            (Emphasis::Primary, Icon::Play, tr!("map-fly"), card.brief.clone())
        }
        Access::BehindSkippable => (
            Emphasis::Plain,
            Icon::Skip,
            tr!("map-skip-to"),
            tr!("map-win-or-skip", number = selected),
        ),
        Access::Locked => (
            Emphasis::Plain,
            Icon::Lock,
            tr!("map-locked"),
            tr!("map-win-first", number = selected),
        ),
    };
    let action = MapAction::PlayMission(selected);
    page.button(Widget { steps, ..Widget::new(action, button) }, emphasis, icon, &label);
    page.prefer(action);

    let mut line = inside.cut_top(26.0);
    let earlier = card.earlier_best.map(|best| (tr!("earlier-best", score = grouped(best)), MIST));
    if let Some((words, colour)) =
        card.best.map(|best| (tr!("best", score = grouped(best)), GOLD)).or(earlier)
    {
        let (style, room) = (TextStyle::caption(10.5, colour).right(), line.width() * 0.6);
        line.cut_right(page.canvas.text_within(&words, line.at(1.0, 0.5), room, style) + 10.0);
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
