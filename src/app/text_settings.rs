//! Applies the player's language and text size.

use crate::screens::Context;
use crate::text::{Language, tr};
use crate::ui::Canvas;

#[derive(Default)]
pub struct TextSettings {
    /// The language that was last requested. English is used instead if no font can draw this
    /// language.
    wanted: Language,
    /// The player's choice of language that was last sent to the platform, or `None` before the
    /// first frame. `Some(None)` means the system's language.
    reported_choice: Option<Option<Language>>,
}

impl TextSettings {
    /// Applies the current language and text size. Returns whether the language changed, in which
    /// case screens must reload their text.
    pub fn apply(&mut self, context: &mut Context, canvas: &mut Canvas) -> bool {
        canvas.text_growth =
            context.settings().text_size.growth(context.host.preferences().text_scale);
        let choice = context.chosen_language();
        if self.reported_choice.replace(choice) != Some(choice) {
            context.host.platform.set_language(choice.map(Language::tag));
        }
        let of_system =
            || context.host.preferences().languages.iter().find_map(|tag| Language::nearest(tag));
        let wanted = choice.or_else(of_system).unwrap_or_default();
        if self.wanted == wanted {
            return false;
        }
        self.wanted = wanted;
        wanted.adopt();
        if !canvas.can_draw(wanted.name()) {
            Language::ENGLISH.adopt();
            context.report_fault(tr!("language-no-font"));
        }
        context.host.platform.log(&format!("language {}", Language::current().tag()));
        true
    }
}
