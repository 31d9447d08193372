//! The guide's pages of short entries.

use crate::content::{Feat, Lesson};
use crate::hud::{ControlWords, LegendEntry, PICTURE_SIZE};
use crate::input::{InputMethod, Key};
use crate::screens::InputState;
use crate::settings::Settings;
use crate::storage::Profile;
use crate::text::{grouped, tr};
use crate::ui::menu::{Action, Page, TOUCH_SIZE};
use crate::ui::theme::{CYAN, GOLD, MIST, WHITE};
use crate::ui::{Colour, Rect, TextStyle};
use glam::vec2;

const RULES: [&str; 8] = [
    "guide-marker",
    "guide-gates",
    "guide-score",
    "guide-speed",
    "guide-danger",
    "guide-crashes",
    "guide-leash",
    "guide-stars",
];
/// The background colour for a picture of a part of the HUD. The colour imitates the sky.
const SKY: Colour = Colour::hex(0x4f7fbd);

/// Paints the page about the controls, which are described for the input device that the player
/// used last.
pub fn flying<A: Action>(page: &mut Page<A>, body: Rect, input: &InputState, settings: &Settings) {
    let touch = input.controls.layout();
    let words =
        ControlWords { method: input.method, settings, key_labels: input.key_labels(), touch };
    let control = |id: &str, keys: [Key; 2]| {
        let is_axis = keys[0] != keys[1];
        let device = match input.method {
            InputMethod::Pad if is_axis => "pad",
            InputMethod::Touch if is_axis && touch.stick.is_some() => "pad",
            InputMethod::Touch => "touch",
            InputMethod::Pad | InputMethod::Keys => "keys",
        };
        let [first, second] = keys.map(|key| words.name(key));
        (tr!(id), tr!(format!("{id}.{device}"), first = first, second = second))
    };
    let lesson = |name: String, lesson| (name, tr!("guide-sentence", text = words.prompt(lesson)));
    let entries = [
        control("guide-steer", [Key::Left, Key::Right]),
        lesson(tr!("guide-rest"), Lesson::Rest),
        control("guide-thrust", [Key::Up, Key::Down]),
        lesson(Key::Climb.name(), Lesson::Climb),
        control("guide-fire", [Key::Fire; 2]),
        lesson(Key::Dive.name(), Lesson::Dive),
        control("guide-dash", [Key::Dash; 2]),
        lesson(Key::Turn.name(), Lesson::Turn),
    ];
    for ((name, words), cell) in entries.into_iter().zip(body.cells(2, 4, vec2(20.0, 0.0))) {
        entry(page, cell, (&name, CYAN), "", &words);
    }
}

/// Paints one page of pictures of the HUD's parts, each with its name and its meaning. `shown` is
/// the page's index, and `turn_to` makes the action that shows another page.
pub fn hud<A: Action>(page: &mut Page<A>, mut body: Rect, shown: usize, turn_to: fn(usize) -> A) {
    const COLUMNS: usize = 3;
    const ROWS: usize = 4;
    let entries = LegendEntry::all();
    let page_count = entries.len().div_ceil(COLUMNS * ROWS);
    page.pager(&mut body.cut_bottom(TOUCH_SIZE), shown, page_count, turn_to);
    let on_page = entries.into_iter().skip(shown * COLUMNS * ROWS);
    for (entry, mut cell) in on_page.zip(body.cells(COLUMNS, ROWS, vec2(6.0, 2.0))) {
        let picture = cell.cut_left(PICTURE_SIZE.x).cut_top(PICTURE_SIZE.y);
        page.canvas.rounded(picture, 6.0, SKY);
        entry.paint_picture(page.canvas, picture.centre());
        cell.cut_left(6.0);
        let (name, description) = entry.words();
        page.canvas.text_in(&name, cell.cut_top(16.0), 0.5, TextStyle::heading(11.5, CYAN));
        page.canvas.paragraph(&description, cell, TextStyle::new(11.5, WHITE));
    }
}

pub fn rules<A: Action>(page: &mut Page<A>, body: Rect) {
    for (id, cell) in RULES.into_iter().zip(body.cells(2, RULES.len() / 2, vec2(20.0, 0.0))) {
        entry(page, cell, (&tr!(id), GOLD), "", &tr!(format!("{id}.about")));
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
