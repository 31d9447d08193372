//! Has the text follow the player's language and size.

use crate::screens::Context;
use crate::text::{Language, tr};
use crate::ui::Canvas;

#[derive(Default)]
pub struct TextFollower {
    /// It may differ from the one in use, for lack of a font.
    wanted: Language,
}

impl TextFollower {
    /// Says whether the language has changed, so that the screen's words are stale.
    pub fn follow(&mut self, context: &mut Context, canvas: &mut Canvas) -> bool {
        canvas.text_growth =
            context.settings().text_size.growth(context.host.preferences().text_scale);
        let of_system =
            || context.host.preferences().languages.iter().find_map(|tag| Language::nearest(tag));
        let wanted = context.chosen_language().or_else(of_system).unwrap_or_default();
        if std::mem::replace(&mut self.wanted, wanted) == wanted {
            return false;
        }
        wanted.adopt();
        if !canvas.can_draw(wanted.name()) {
            Language::ENGLISH.adopt();
            context.report_fault(tr!("language-no-font"));
        }
        context.host.platform.log(&format!("language {}", Language::current().tag()));
        true
    }
}
