//! Tiles: buttons with an icon above a label.

use super::wording::{measurement, record_colour, record_note};
use crate::storage::{Record, RecordOrigin};
use crate::text::tr;
use crate::ui::menu::{Action, Emphasis, Page, Widget};
use crate::ui::theme::{CYAN, GOLD, INK, MIST, WHITE};
use crate::ui::{Colour, Icon, TextStyle};

/// The best result or streak that is shown on a game mode's tile.
#[derive(Clone)]
pub struct TileRecord {
    value: String,
    colour: Colour,
    /// A few words on the conditions of a best result, such as its difficulty.
    note: Option<String>,
}

impl TileRecord {
    pub fn plain(value: String) -> Self {
        Self { value, colour: GOLD, note: None }
    }

    pub fn of(best: Record) -> Self {
        let note = match best.origin {
            // A tile has no room for a full note, so an assisted result is marked only as assisted,
            // without its difficulty.
            RecordOrigin::SameClass(class) | RecordOrigin::OtherClass(class)
                if class.is_assisted =>
            {
                Some(tr!("best.assisted"))
            }
            _ => record_note(best),
        };
        Self { value: measurement(best.value), colour: record_colour(best), note }
    }
}

pub fn tile<A: Action>(
    page: &mut Page<A>,
    widget: Widget<A>,
    icon: Icon,
    label: &str,
    record: Option<TileRecord>,
) {
    page.plate(widget, Emphasis::Plain);
    let rect = widget.rect;
    let max_width = widget.rect.width() - 10.0;
    let line = |page: &mut Page<A>, words: &str, down: f32, style: TextStyle| {
        // The tile is slanted, so a lower line is further left.
        let centre = rect.at(0.55 - 0.1 * down, down);
        page.canvas.text_within(words, centre, max_width, style.centred());
    };
    let heading = TextStyle::heading(12.0, WHITE);
    let icon_colour = CYAN.mix(MIST, 0.2);
    match record {
        None => {
            page.canvas.icon(icon, rect.at(0.52, 0.36), 20.0, icon_colour);
            line(page, label, 0.74, heading);
        }
        Some(TileRecord { value, colour, note: None }) => {
            page.canvas.icon(icon, rect.at(0.52, 0.27), 20.0, icon_colour);
            line(page, label, 0.6, heading);
            line(page, &value, 0.83, TextStyle::new(10.5, colour));
        }
        Some(TileRecord { value, colour, note: Some(note) }) => {
            line(page, label, 0.25, heading);
            line(page, &value, 0.54, TextStyle::new(12.0, colour));
            line(page, &note, 0.8, TextStyle::new(10.5, MIST));
        }
    }
}

/// Adds a small upright button with an icon above a label. `is_lit` marks a tool that is in use, or
/// the most likely action.
pub fn tool<A: Action>(
    page: &mut Page<A>,
    widget: Widget<A>,
    icon: Icon,
    label: &str,
    is_lit: bool,
) {
    let rect = widget.rect;
    page.canvas.rounded(rect, 7.0, INK.faded(0.85));
    page.slab(widget);
    if is_lit {
        page.canvas.rounded(rect.shrunk(1.6, 1.6), 6.0, CYAN);
    }
    let [icon_colour, text_colour] = if is_lit { [INK; 2] } else { [CYAN.mix(MIST, 0.2), WHITE] };
    page.canvas.icon(icon, rect.at(0.5, 0.34), 19.0, icon_colour);
    let style = TextStyle::new(11.0, text_colour).centred();
    page.canvas.text_within(label, rect.at(0.5, 0.77), rect.width() - 6.0, style);
}
