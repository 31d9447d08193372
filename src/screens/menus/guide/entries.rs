//! The guide's text pages, which have two columns of short entries.

use crate::content::Feat;
use crate::input::{InputMethod, Key, KeyBindings};
use crate::screens::InputState;
use crate::storage::Profile;
use crate::text::{grouped, tr};
use crate::ui::menu::{Action, Page};
use crate::ui::theme::{CYAN, GOLD, MIST, WHITE};
use crate::ui::{Colour, Rect, TextStyle};
use glam::{Vec2, vec2};

const CONTROLS: [(&str, [Key; 2]); 5] = [
    ("guide-steer", [Key::Left, Key::Right]),
    ("guide-thrust", [Key::Up, Key::Down]),
    ("guide-climb", [Key::Climb; 2]),
    ("guide-fire", [Key::Fire; 2]),
    ("guide-dash", [Key::Dash; 2]),
];
const RULES: [&str; 5] =
    ["guide-marker", "guide-score", "guide-crashes", "guide-leash", "guide-stars"];

/// Paints the page about controls and rules. The controls are described for the input device that
/// the player used last.
pub fn flying<A: Action>(
    page: &mut Page<A>,
    body: Rect,
    input: &InputState,
    bindings: &KeyBindings,
) {
    let has_stick = input.controls.layout().stick.is_some();
    let control = |(id, keys): (&str, [Key; 2])| {
        let device = match input.method {
            InputMethod::Pad => "pad",
            InputMethod::Touch if has_stick && keys[0] != keys[1] => "pad",
            InputMethod::Touch => "touch",
            _ => "keys",
        };
        let name = |key| bindings.names(key).first().map(|name| input.key_labels().of(name));
        let [first, second] = keys.map(|key| name(key).unwrap_or_default());
        (tr!(id), tr!(format!("{id}.{device}"), first = first, second = second))
    };
    let rows = body.cells(1, CONTROLS.len(), Vec2::ZERO);
    for (((name, words), rule), row) in CONTROLS.map(control).into_iter().zip(RULES).zip(rows) {
        let [left, right] = row.columns(20.0);
        entry(page, left, (&name, CYAN), "", &words);
        entry(page, right, (&tr!(rule), GOLD), "", &tr!(format!("{rule}.about")));
    }
}

pub fn feats<A: Action>(page: &mut Page<A>, mut body: Rect, profile: &Profile) {
    let line = body.cut_top(30.0);
    page.canvas.text_in(&tr!("guide-feats.about"), line, 0.35, TextStyle::new(13.0, MIST));
    for (feat, cell) in
        Feat::ALL.into_iter().zip(body.cells(2, Feat::ALL.len().div_ceil(2), vec2(20.0, 0.0)))
    {
        let id = format!("feat-{}", feat.id());
        let aside = tr!(
            "guide-feat-figures",
            points = feat.spec().points,
            done = grouped(profile.statistics.feats(feat))
        );
        entry(page, cell, (&tr!(id), CYAN), &aside, &tr!(format!("{id}.about")));
    }
}

fn entry<A: Action>(
    page: &mut Page<A>,
    mut cell: Rect,
    (heading, colour): (&str, Colour),
    aside: &str,
    words: &str,
) {
    let line = cell.cut_top(17.0);
    let width = page.canvas.text_in(heading, line, 0.5, TextStyle::heading(13.0, colour));
    page.canvas.text_within(
        aside,
        line.at(1.0, 0.5),
        line.width() - width - 8.0,
        TextStyle::new(11.0, MIST).right(),
    );
    cell.cut_bottom(4.0);
    page.canvas.paragraph(words, cell, TextStyle::new(12.0, WHITE));
}
