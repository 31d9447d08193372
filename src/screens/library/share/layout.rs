//! Paints the Share screen: the buttons at the left, and the QR code at the right.

use super::picture::SharePicture;
use super::{Offer, ShareAction, ShareScreen};
use crate::level::LightGhost;
use crate::level::code::CodeError;
use crate::screens::common::wording::conditions;
use crate::screens::common::{art, table_row};
use crate::screens::{Context, Transition, Widgets};
use crate::text::{isolated, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{AHEAD, CYAN, GHOST, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::{Vec2, vec2};

const SIZE: Vec2 = vec2(740.0, 400.0);
const LEAST_COLUMN: f32 = 270.0;

impl Widgets for ShareScreen {
    type Action = ShareAction;

    fn paint(&self, page: &mut Page<ShareAction>, context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
        if context.picture.is_some() {
            let picture = SharePicture {
                title: &self.title,
                sender: if self.needs_name() { self.sender.as_str() } else { "" },
                result: self.sent_flight().map(|it| table_row::result(it, self.table.measure())),
                qr: self.offer.iter().flatten().find_map(|offer| offer.qr.as_ref()),
            };
            return picture.paint(page);
        }
        if context.text_entry.paint(page) {
            return;
        }
        page.dim(0.92);
        page.area = page.area.limited_to(SIZE);
        let side = page.area.height().min(page.area.width() - LEAST_COLUMN);
        let square = page.area.cut_right(side).limited_to(vec2(side, side));
        page.area.cut_right(12.0);
        let bar = page.header(ShareAction::Back);
        let (caption, colour) = match self.is_proved {
            Some(true) => (tr!("editor-proved"), AHEAD),
            Some(false) => (tr!("editor-draft"), GOLD),
            None => (tr!("share"), CYAN),
        };
        page.canvas.text_in(&caption, bar, 0.2, TextStyle::caption(10.5, colour));
        page.canvas.text_in(&self.title, bar, 0.66, TextStyle::heading(18.0, WHITE));
        let explain = |page: &mut Page<ShareAction>, words: &str| {
            page.panel(square);
            let mut inside = square.limited_to(vec2(side - 48.0, 190.0));
            let style = TextStyle::new(14.0, MIST);
            page.canvas.icon(Icon::Info, inside.cut_top(54.0).centre(), 30.0, CYAN);
            page.canvas.paragraph(words, inside, style.centred());
        };
        match &self.offer {
            None => {}
            Some(Err(CodeError::TooLarge)) => {
                explain(page, &tr!("share-about-file"));
                self.choices(page, page.area, None, context);
            }
            Some(Err(fault)) => explain(page, &tr!("share-impossible", cause = fault.to_string())),
            Some(Ok(offer)) => {
                match &offer.qr {
                    Some(qr) => qr.paint(page.canvas, square),
                    // A link that is too long for a QR code may be truncated by a chat app, so a
                    // file is offered too.
                    None => {
                        explain(page, &tr!("share-no-qr"));
                        let rect = square.shrunk(30.0, 12.0).cut_bottom(50.0);
                        let save = Widget::new(ShareAction::SaveFile, rect);
                        page.button(save, Emphasis::Plain, Icon::Folder, &tr!("share-file"));
                    }
                }
                self.choices(page, page.area, Some(offer), context);
            }
        }
    }

    fn act(&mut self, action: ShareAction, context: &mut Context) -> Transition {
        self.perform(action, context)
    }
}

impl ShareScreen {
    /// Paints the buttons for sharing. If `offer` is `None`, the level can be shared only as a
    /// file.
    fn choices(
        &self,
        page: &mut Page<ShareAction>,
        mut column: Rect,
        offer: Option<&Offer>,
        context: &Context,
    ) {
        // Buttons are placed from the bottom up, so the first button is nearest to the thumb.
        let mut buttons = Vec::new();
        if let Some(offer) = offer {
            if context.host.platform.abilities().share_sheet {
                buttons.push((ShareAction::Send, Icon::Share, tr!("share-send")));
            }
            let copy = tr!(if offer.is_link { "share-copy-link" } else { "share-copy-code" });
            buttons.push((ShareAction::Copy, Icon::Copy, copy));
        } else {
            buttons.push((ShareAction::SaveFile, Icon::Folder, tr!("share-file")));
        }
        for (index, (action, icon, label)) in buttons.into_iter().enumerate() {
            let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Plain };
            let widget = Widget::new(action, column.cut_bottom(TOUCH_SIZE).shrunk(6.0, 0.0));
            page.button(widget, emphasis, icon, &label);
            column.cut_bottom(4.0);
        }
        if self.needs_name() {
            let mut row = column.cut_bottom(60.0);
            let name = row.cut_left(if self.own_flight().is_some() {
                row.width() * 0.36
            } else {
                row.width()
            });
            self.name_button(page, name);
            row.cut_left(4.0);
            if let Some(flight) = self.own_flight() {
                self.ghost_switch(page, row, flight);
            }
        }
        let Some(offer) = offer else { return };
        let (advice, colour) = match (offer.is_copied, offer.is_link) {
            (true, _) => ("share-copied", AHEAD),
            (false, false) => ("share-about-code", MIST),
            _ if self.is_proved == Some(false) => ("share-not-proved", GOLD),
            (false, true) => ("share-about-link", MIST),
        };
        page.canvas.paragraph(&tr!(advice), column.shrunk(2.0, 2.0), TextStyle::new(13.5, colour));
    }

    fn name_button(&self, page: &mut Page<ShareAction>, rect: Rect) {
        page.slab(Widget::new(ShareAction::Rename, rect));
        let inside = rect.shrunk(6.0, 0.0);
        page.canvas.icon(Icon::Pencil, inside.at(0.5, 0.3), 15.0, CYAN);
        let name = isolated(self.sender.as_str());
        page.canvas.text_in(&name, inside, 0.7, TextStyle::new(13.0, WHITE).centred());
    }

    fn ghost_switch(&self, page: &mut Page<ShareAction>, mut row: Rect, ghost: &LightGhost) {
        page.slab(Widget::new(ShareAction::ToggleGhost, row));
        let tick_box = Rect::centred(row.cut_left(36.0).centre(), vec2(22.0, 22.0));
        page.canvas.rounded_outline(
            tick_box,
            5.0,
            1.6,
            if self.sends_ghost { CYAN } else { HAIRLINE },
        );
        if self.sends_ghost {
            page.canvas.icon(Icon::Tick, tick_box.centre(), 15.0, CYAN);
        }
        let max_width = row.width() - 8.0;
        for (words, down, style) in [
            (tr!("share-with-ghost"), 0.24, TextStyle::new(14.0, WHITE)),
            (table_row::result(ghost, self.table.measure()), 0.54, TextStyle::new(12.0, GHOST)),
            (conditions(ghost.difficulty, ghost.is_assisted), 0.8, TextStyle::new(11.0, MIST)),
        ] {
            page.canvas.text_within(&words, row.at(0.0, down), max_width, style);
        }
    }
}
