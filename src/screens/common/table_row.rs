//! One row of a table of friends.

use super::wording::{conditions, flight_result, unlock_name};
use crate::content::Unlock;
use crate::content::expedition::SECTORS;
use crate::level::{LightGhost, PilotName};
use crate::session::pilot_label;
use crate::sim::Measure;
use crate::storage::{FriendGhost, FriendTable};
use crate::text::{grouped, tr};
use crate::ui::theme::{AHEAD, CYAN, GHOST, GOLD, MIST, PANEL, WHITE};
use crate::ui::{Canvas, Icon, Rect, TextStyle};

/// A narrower row leaves out the ship.
const WIDE_ROW: f32 = 480.0;

/// A flight's score or time, or how far an Expedition got.
pub fn result(flight: &LightGhost, measure: Measure) -> String {
    let score = grouped(flight.score);
    match flight.sectors {
        Some(count) => tr!("expedition-result", count = count, all = SECTORS, score = score),
        None => flight_result(flight, measure),
    }
}

/// Each part has its own cell, so a pilot's name cannot move or cover another part.
pub fn paint(
    canvas: &mut Canvas,
    mut rect: Rect,
    table: &FriendTable,
    index: usize,
    own: &PilotName,
) {
    let FriendGhost { flight, is_verified } = &table.rows()[index];
    canvas.rounded(rect, 6.0, PANEL);
    let is_own = flight.pilot.key() == own.key();
    if is_own {
        canvas.rounded_outline(rect, 6.0, 1.4, CYAN);
    }
    let mut flown = conditions(flight.difficulty, flight.is_assisted);
    if rect.width() >= WIDE_ROW {
        flown = format!("{} · {flown}", unlock_name(Unlock::Ship(flight.ship)));
    }
    let place = TextStyle::heading(15.0, if index == 0 { GOLD } else { MIST }).centred();
    canvas.text_in(&(index + 1).to_string(), rect.cut_left(36.0), 0.5, place);
    let mark = rect.cut_right(28.0).centre();
    if *is_verified {
        canvas.icon(Icon::Tick, mark, 14.0, AHEAD);
    } else if flight.path.is_some() {
        canvas.icon(Icon::Ship, mark, 14.0, GHOST);
    }
    let width = rect.width();
    let name = TextStyle::new(14.0, if is_own { CYAN } else { WHITE });
    canvas.text_in(&pilot_label(flight), rect.cut_left(width * 0.28), 0.5, name);
    let value = rect.cut_right(width * 0.37);
    canvas.text_in(
        &result(flight, table.measure()),
        value,
        0.5,
        TextStyle::new(14.0, WHITE).right(),
    );
    canvas.text_in(&flown, rect.shrunk(5.0, 0.0), 0.5, TextStyle::new(11.5, MIST));
}
