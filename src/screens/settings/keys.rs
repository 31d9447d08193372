//! The settings rows that show and change the key bindings.

use super::action::SettingsAction;
use super::rows::{ROW_GAP, labelled};
use crate::input::{Key, KeyBindings};
use crate::text::{KeyLabels, tr};
use crate::ui::menu::{Page, Widget};
use crate::ui::theme::{CYAN, GOLD, HAIRLINE, INK, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;

/// Paints the key bindings. `rebinding` is the control that is waiting for the player to press its
/// new key.
pub fn keys(
    page: &mut Page<SettingsAction>,
    rows: &mut impl Iterator<Item = Rect>,
    rebinding: Option<Key>,
    bindings: &KeyBindings,
    key_labels: &KeyLabels,
) {
    let labels = [
        "control-left",
        "control-right",
        "control-faster",
        "control-slower",
        "control-climb",
        "control-fire",
        "control-dash",
    ];
    let mut cells = rows.by_ref().take(4).flat_map(|row| row.columns::<2>(ROW_GAP));
    for ((key, label), rect) in Key::ALL.into_iter().zip(labels).zip(&mut cells) {
        labelled(page, Widget::new(SettingsAction::Rebind(key), rect), (&tr!(label), ""), 140.0);
        let mut right = rect.at(1.0, 0.5) - vec2(12.0, 0.0);
        if rebinding == Some(key) {
            page.canvas.text(&tr!("keys-waiting"), right, TextStyle::new(14.0, GOLD).right());
            continue;
        }
        for name in bindings.names(key).iter().take(2).rev() {
            let name = &key_labels.of(name);
            let style = TextStyle::new(12.5, WHITE).centred();
            let width = (page.canvas.measure(name, style) + 16.0).clamp(28.0, 68.0);
            let cap = Rect::centred(right - vec2(width / 2.0, 0.0), vec2(width, 28.0));
            page.canvas.rounded(cap, 5.0, INK.faded(0.7));
            page.canvas.rounded_outline(cap, 5.0, 1.0, HAIRLINE);
            page.canvas.text_within(name, cap.centre(), width - 6.0, style);
            right.x -= width + 5.0;
        }
    }
    if let Some(rect) = cells.next() {
        let label = |name| key_labels.of(name);
        let hint = tr!(
            "keys-reset-hint",
            letters = ["W", "A", "S", "D"].map(label).concat(),
            fire = label("F")
        );
        labelled(
            page,
            Widget::new(SettingsAction::ResetKeys, rect),
            (&tr!("keys-reset"), &hint),
            50.0,
        );
        page.canvas.icon(Icon::Restart, rect.at(1.0, 0.5) - vec2(38.0, 0.0), 20.0, CYAN);
    }
}
