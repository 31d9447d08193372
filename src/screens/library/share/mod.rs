//! The screen that sends a level to a friend, with the player's best flight and the top of the level's
//! table of friends.

mod picture;
mod qr;

use crate::content::Biome;
use crate::level::code::{self, CodeError};
use crate::level::{self, Dare, LightGhost, PilotName, Source};
use crate::platform::Job;
use crate::screens::common::wording::conditions;
use crate::screens::common::{art, table_row};
use crate::screens::{Context, FrameTime, PictureUse, Screen, Transition, Widgets};
use crate::session::biome_of;
use crate::sound::MenuCue;
use crate::storage::FriendTable;
use crate::text::{isolated, tr};
use crate::ui::menu::{Emphasis, Page, TOUCH_SIZE, Widget};
use crate::ui::theme::{AHEAD, CYAN, GHOST, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use picture::SharePicture;
use qr::Qr;
use std::sync::Arc;

const SIZE: glam::Vec2 = vec2(740.0, 400.0);
const LEAST_COLUMN: f32 = 270.0;

pub struct ShareScreen {
    /// The level as the player has it.
    original: Arc<Source>,
    /// The level as it is sent.
    level: Arc<Source>,
    title: String,
    /// Whether the level's maker has won the level. `None` for a built-in level.
    is_proved: Option<bool>,
    biome: Biome,
    is_own_level: bool,
    /// The job that compresses the level's heightmap.
    shrinking: Option<Job<Source>>,
    /// The job that reads the table of friends.
    look_up: Option<Job<FriendTable>>,
    sender: PilotName,
    /// The level's table of friends, with the sender's own row.
    table: FriendTable,
    sends_ghost: bool,
    /// The level's share code, or why it has none. `None` while the jobs run. A level
    /// that is too large for a code is shared as a file.
    offer: Option<Result<Offer, CodeError>>,
}

struct Offer {
    /// The link to share, or only the share code if the game's web address is unknown.
    text: String,
    is_link: bool,
    qr: Option<Qr>,
    /// Whether the text has been copied. The screen confirms this beside the QR code, because a
    /// notice would cover the code.
    is_copied: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareAction {
    Send,
    Copy,
    SaveFile,
    ToggleGhost,
    Rename,
    Back,
}

impl ShareScreen {
    pub fn new(level: Arc<Source>, context: &mut Context) -> Self {
        let whole = context.store.for_sharing(&level);
        let mut screen = Self {
            title: level.describe().map(|level| level.title).unwrap_or_default(),
            is_proved: (!level::is_built_in(&level)).then(|| context.store.is_proved(&level)),
            biome: biome_of(&level),
            is_own_level: context.store.is_own_level(&level),
            shrinking: Some(context.inbox.start(move || whole.with_smallest_image())),
            look_up: None,
            sender: PilotName::default(),
            table: FriendTable::default(),
            sends_ghost: true,
            offer: None,
            original: level.clone(),
            level,
        };
        screen.read_table(context);
        screen
    }

    fn read_table(&mut self, context: &mut Context) {
        self.sender = match context.store.pilot_name() {
            name if name.as_str().is_empty() => stand_in_name(context),
            name => name,
        };
        self.look_up =
            Some(context.store.look_up_standings(self.original.clone(), self.sender.clone()));
        self.offer = None;
    }

    fn own_flight(&self) -> Option<&LightGhost> {
        self.table.row_of(&self.sender).map(|row| &row.flight)
    }

    fn sent_flight(&self) -> Option<&LightGhost> {
        self.own_flight().filter(|_| self.sends_ghost)
    }

    /// Whether the player's name would be sent, with a flight or as the level's maker.
    fn needs_name(&self) -> bool {
        self.own_flight().is_some() || self.is_own_level
    }

    /// A dare with no flight of the player's carries nothing, not even the player's name.
    fn dare(&self) -> Dare {
        let Some(own) = self.sent_flight() else { return Dare::default() };
        let others = self.table.rows().iter().map(|row| &row.flight).filter(|&it| it != own);
        let flights = [own].into_iter().chain(others).take(Dare::MOST_FLIGHTS).cloned().collect();
        Dare { sender: own.pilot.clone(), flights }
    }

    fn ask_for_name(&self, context: &mut Context) {
        let name = self.sender.as_str().into();
        context.text_entry.ask(tr!("share-name.question"), name, &mut context.host);
    }

    /// An empty answer gives the player a stand-in name again.
    fn rename(&mut self, text: String, context: &mut Context) {
        let name = Some(PilotName::from(text)).filter(|name| !name.as_str().is_empty());
        let name = name.unwrap_or_else(|| stand_in_name(context));
        context.settings_mut().pilot_name = Some(name.as_str().into());
        self.read_table(context);
    }

    fn prepare(&mut self, site: Option<String>) {
        let prefix = site.map(|site| code::link(&site, "")).unwrap_or_default();
        let code = code::write(&self.level, &self.dare());
        self.offer = Some(code.map(|code| Offer {
            qr: Qr::of(&prefix, &code),
            is_link: !prefix.is_empty(),
            text: prefix + &code,
            is_copied: false,
        }));
    }

    fn message(&self, offer: &Offer) -> String {
        let name = &self.title;
        let result = self.sent_flight().map(|flight| {
            let result = table_row::result(flight, self.table.measure());
            format!("{result} · {}", conditions(flight.difficulty, flight.is_assisted))
        });
        let words = match result {
            Some(result) => tr!("share-dare", name = name, result = result),
            None => tr!("share-invitation", name = name),
        };
        let how = if offer.is_link {
            String::new()
        } else {
            format!("\n{} {}", tr!("share-how"), tr!("share-get-game"))
        };
        format!("{words}\n{}{how}", offer.text)
    }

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
        for (words, level, style) in [
            (tr!("share-with-ghost"), 0.24, TextStyle::new(14.0, WHITE)),
            (table_row::result(ghost, self.table.measure()), 0.54, TextStyle::new(12.0, GHOST)),
            (conditions(ghost.difficulty, ghost.is_assisted), 0.8, TextStyle::new(11.0, MIST)),
        ] {
            page.canvas.text_within(&words, row.at(0.0, level), max_width, style);
        }
    }
}

/// A name for a player who gives none. Its number keeps two such players apart in a table.
fn stand_in_name(context: &Context) -> PilotName {
    let number = 1000 + context.host.platform.random_seed() % 9000;
    tr!("share-name", number = number.to_string()).into()
}

impl Screen for ShareScreen {
    fn name(&self) -> &'static str {
        "share"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        if let Some(level) = self.shrinking.take_if(Job::is_finished).and_then(Job::wait) {
            self.level = Arc::new(level);
        }
        if let Some(look_up) =
            self.look_up.take_if(|job| self.shrinking.is_none() && job.is_finished())
        {
            self.table = look_up.wait().unwrap_or_default();
            if context.settings().pilot_name.is_none() && self.needs_name() {
                // The stand-in name is kept first, because a cancelled text box gives no answer.
                self.rename(self.sender.as_str().into(), context);
                self.ask_for_name(context);
            } else {
                self.prepare(context.host.platform.site());
            }
            context.feedback.request_redraw();
        }
        if context.host.take_copied() {
            context.feedback.request_redraw();
            if let Some(Ok(offer)) = &mut self.offer {
                offer.is_copied = true;
            }
        }
        Transition::Stay
    }

    fn answer(&mut self, name: String, context: &mut Context) {
        self.rename(name, context);
    }
}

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
        match (action, &self.offer) {
            (ShareAction::Back, _) => return Transition::Back,
            (ShareAction::Rename, _) => self.ask_for_name(context),
            // Some apps drop the text that comes with a picture, so a picture needs a QR code.
            (ShareAction::Send, Some(Ok(offer))) if offer.qr.is_some() => {
                context.picture = Some(PictureUse::Share(self.message(offer)));
            }
            (ShareAction::Send, Some(Ok(offer))) => {
                context.host.platform.share(&self.message(offer), &[])
            }
            (ShareAction::Copy, Some(Ok(offer))) => context.host.copy(&offer.text),
            (ShareAction::SaveFile, _) => context.send_level(&self.level, &self.dare()),
            (ShareAction::ToggleGhost, _) => {
                self.sends_ghost = !self.sends_ghost;
                self.prepare(context.host.platform.site());
                context.feedback.request_redraw();
            }
            (ShareAction::Send | ShareAction::Copy, _) => {}
        }
        context.feedback.play(MenuCue::Confirm);
        Transition::Stay
    }
}
