//! The screen that sends a level to a friend, optionally with the player's best flight as a ghost.

mod qr;

use crate::content::Biome;
use crate::content::expedition::{Plan, RunResult};
use crate::level::code::{self, CodeError};
use crate::level::{self, LightGhost, Source};
use crate::platform::Job;
use crate::screens::common::art;
use crate::screens::common::wording::{
    conditions, flight_result, flight_result_in_full, run_result,
};
use crate::screens::{Context, FrameTime, Screen, Transition, Widgets};
use crate::session::biome_of;
use crate::sim::Measure;
use crate::sound::MenuCue;
use crate::storage::{SavedLevel, SharedLevel};
use crate::text::tr;
use crate::ui::menu::{Emphasis, Page, Widget};
use crate::ui::theme::{AHEAD, CYAN, GHOST, GOLD, HAIRLINE, MIST, WHITE};
use crate::ui::{Icon, Rect, TextStyle};
use glam::vec2;
use qr::Qr;
use std::sync::Arc;

const SIZE: glam::Vec2 = vec2(740.0, 400.0);
const LEAST_COLUMN: f32 = 206.0;

pub struct ShareScreen {
    level: Arc<Source>,
    title: String,
    /// Whether the level's maker has won the level. `None` for a built-in level.
    is_proved: Option<bool>,
    biome: Biome,
    measure: Measure,
    /// Two background jobs: the first reads the ghost, and the second compresses the level's
    /// heightmap.
    preparing: Option<(Job<SavedLevel>, Job<Source>)>,
    ghost: Option<LightGhost>,
    sends_ghost: bool,
    /// If the level is an Expedition, its plan and the player's best result with that plan.
    expedition: Option<(Plan, Option<RunResult>)>,
    /// The level's share code, or why it has none. `None` while the `preparing` jobs run. A level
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
    Back,
}

impl ShareScreen {
    pub fn new(level: Arc<Source>, context: &mut Context) -> Self {
        let level = Arc::new(context.store.for_sharing(&level));
        let whole = level.clone();
        let shrinking = context.inbox.start(move || whole.with_smallest_image());
        Self {
            title: level.describe().map(|level| level.title).unwrap_or_default(),
            is_proved: (!level::is_built_in(&level)).then(|| level.is_proved()),
            biome: biome_of(&level),
            measure: level.measure(),
            preparing: Some((context.look_up_ghosts(&level), shrinking)),
            ghost: None,
            sends_ghost: true,
            expedition: Plan::named(&level.name)
                .map(|plan| (plan, context.store.profile.expeditions.result(plan))),
            offer: None,
            level,
        }
    }

    fn sent_ghost(&self) -> Option<&LightGhost> {
        self.ghost.as_ref().filter(|_| self.sends_ghost)
    }

    fn prepare(&mut self, site: Option<String>) {
        let prefix = site.map(|site| code::link(&site, "")).unwrap_or_default();
        let code = match self.expedition {
            Some((plan, result)) => code::write_expedition(plan, result),
            None => code::write(&self.level, self.sent_ghost()),
        };
        self.offer = Some(code.map(|code| Offer {
            qr: Qr::of(&prefix, &code),
            is_link: !prefix.is_empty(),
            text: prefix + &code,
            is_copied: false,
        }));
    }

    fn message(&self, offer: &Offer) -> String {
        let name = &self.title;
        let of_ghost = self.sent_ghost().map(|ghost| flight_result_in_full(ghost, self.measure));
        let words = match of_ghost.or_else(|| self.expedition?.1.map(run_result)) {
            Some(result) => tr!("share-dare", name = name, result = result),
            None => tr!("share-invitation", name = name),
        };
        let how = if offer.is_link { String::new() } else { format!("\n{}", tr!("share-how")) };
        format!("{words}\n{}{how}", offer.text)
    }

    /// Paints the buttons for sharing. If `offer` is `None`, the level can be shared only as a
    /// file.
    fn choices(
        &self,
        page: &mut Page<ShareAction>,
        mut column: Rect,
        offer: Option<&Offer>,
        has_sheet: bool,
    ) {
        // Buttons are placed from the bottom up, so the first button is nearest to the thumb.
        let mut buttons = Vec::new();
        if let Some(offer) = offer {
            if has_sheet {
                buttons.push((ShareAction::Send, Icon::Share, tr!("share-send")));
            }
            let copy = tr!(if offer.is_link { "share-copy-link" } else { "share-copy-code" });
            buttons.push((ShareAction::Copy, Icon::Copy, copy));
        } else {
            buttons.push((ShareAction::SaveFile, Icon::Folder, tr!("share-file")));
        }
        for (index, (action, icon, label)) in buttons.into_iter().enumerate() {
            let emphasis = if index == 0 { Emphasis::Primary } else { Emphasis::Plain };
            let widget = Widget::new(action, column.cut_bottom(50.0).shrunk(6.0, 0.0));
            page.button(widget, emphasis, icon, &label);
            column.cut_bottom(6.0);
        }
        if let Some(ghost) = &self.ghost {
            self.ghost_switch(page, column.cut_bottom(62.0), ghost);
        }
        if let Some((_, Some(result))) = self.expedition {
            page.canvas.paragraph(
                &run_result(result),
                column.cut_bottom(40.0),
                TextStyle::new(13.5, GHOST),
            );
        }
        let Some(offer) = offer else { return };
        let (advice, colour) = match (offer.is_copied, offer.is_link) {
            (true, _) => ("share-copied", AHEAD),
            _ if self.is_proved == Some(false) => ("share-not-proved", GOLD),
            (false, true) => ("share-about-link", MIST),
            (false, false) => ("share-about-code", MIST),
        };
        page.canvas.paragraph(&tr!(advice), column.shrunk(2.0, 2.0), TextStyle::new(13.5, colour));
    }

    fn ghost_switch(&self, page: &mut Page<ShareAction>, mut row: Rect, ghost: &LightGhost) {
        page.slab(Widget::new(ShareAction::ToggleGhost, row));
        let tick_box = Rect::centred(row.cut_left(44.0).centre(), vec2(22.0, 22.0));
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
            (flight_result(ghost, self.measure), 0.54, TextStyle::new(12.0, GHOST)),
            (conditions(ghost.difficulty, ghost.is_assisted), 0.8, TextStyle::new(11.0, MIST)),
        ] {
            page.canvas.text_within(&words, row.at(0.0, level), max_width, style);
        }
    }
}

impl Screen for ShareScreen {
    fn name(&self) -> &'static str {
        "share"
    }

    fn is_opaque(&self) -> bool {
        true
    }

    fn update(&mut self, _time: FrameTime, context: &mut Context) -> Transition {
        let prepared =
            self.preparing.take_if(|(ghost, level)| ghost.is_finished() && level.is_finished());
        if let Some((look_up, shrinking)) = prepared {
            self.ghost = look_up.wait().and_then(|saved| saved.ghost?.to_light_ghost());
            if let Some(level) = shrinking.wait() {
                self.level = Arc::new(level);
            }
            self.prepare(context.host.platform.site());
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
}

impl Widgets for ShareScreen {
    type Action = ShareAction;

    fn paint(&self, page: &mut Page<ShareAction>, context: &Context) {
        art::landscape(page.canvas, page.screen, self.biome);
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
        let has_sheet = context.host.platform.abilities().share_sheet;
        match &self.offer {
            None => {}
            Some(Err(CodeError::TooLarge)) => {
                explain(page, &tr!("share-about-file"));
                self.choices(page, page.area, None, has_sheet);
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
                self.choices(page, page.area, Some(offer), has_sheet);
            }
        }
    }

    fn act(&mut self, action: ShareAction, context: &mut Context) -> Transition {
        match (action, &self.offer) {
            (ShareAction::Back, _) => return Transition::Back,
            (ShareAction::Send, Some(Ok(offer))) => {
                context.host.platform.share(&self.message(offer))
            }
            (ShareAction::Copy, Some(Ok(offer))) => context.host.copy(&offer.text),
            (ShareAction::SaveFile, _) => match SharedLevel::file(&self.level, self.sent_ghost()) {
                Ok(file) => context.send_file(&file),
                Err(cause) => context.report_saved_file(Err(cause)),
            },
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
