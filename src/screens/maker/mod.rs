//! Making a course by flying it: its land is chosen, it is laid in flight, and then it is won.

pub mod pause;
pub mod setup;
pub mod trial;

use super::{Context, Destination, Transition};
use crate::hud::Making;
use crate::level::draft::{Item, RINGS, Refusal};
use crate::platform::Haptic;
use crate::session::{Maker, MakerEvent};
use crate::sound::MenuCue;
use crate::text::tr;

/// Lays what the last tick of a rehearsal has called for.
pub(super) fn follow_tick(context: &mut Context) -> Transition {
    let (Some(maker), Some(session)) = (&mut context.maker, &mut context.session) else {
        return Transition::Stay;
    };
    let Some(event) = maker.follow(&mut session.run, context.controls.feedback().command) else {
        return Transition::Stay;
    };
    if context.store.is_idle() {
        maker.save(&mut context.store);
    }
    match event {
        MakerEvent::Ring if maker.draft.ring_count() == *RINGS.end() => {
            context.notices.mention(tr!("maker-full"));
            return Transition::Open(Destination::MakerPause);
        }
        MakerEvent::Ring => context.cues.push(MenuCue::Count),
        MakerEvent::NextItem => context.cues.push(MenuCue::Move),
        MakerEvent::Dropped => {
            context.cues.push(MenuCue::Confirm);
            context.haptic(Haptic::Thud);
        }
        MakerEvent::Refused(Refusal::TooMany) => context.refuse(tr!("maker-too-many")),
        MakerEvent::Refused(Refusal::NoRoom) => context.refuse(tr!("maker-no-room")),
    }
    Transition::Stay
}

/// What the HUD shows, if the flight in hand is a rehearsal.
pub fn hud(context: &Context, blend: f32) -> Option<Making> {
    let session = context.session.as_ref().filter(|session| session.is_for_editing())?;
    let maker = context.maker.as_ref()?;
    let rings = maker.draft.ring_count();
    Some(Making {
        rings,
        item: item_name(maker.item),
        drop_point: Maker::drop_point(&session.run, blend),
        hint: tr!(match rings {
            _ if rings < *RINGS.start() => "maker-hint-fly",
            _ if rings < 2 * RINGS.start() && maker.draft.item_count() == 0 => "maker-hint-drop",
            _ => "maker-hint-finish",
        }),
    })
}

/// Opens the stored draft in place of this one, if another open copy of the game has changed it.
fn follow_other_copy(context: &mut Context) -> Transition {
    match context.maker.as_ref().is_some_and(|maker| maker.is_outdated(&context.store)) {
        true => Transition::Open(Destination::MakerSetup),
        false => Transition::Stay,
    }
}

fn item_name(item: Item) -> String {
    tr!(format!("item-{}", item.id()))
}

/// Puts the ship at the draft's last ring, and says whether that worked.
fn rehearse(context: &mut Context) -> bool {
    let session =
        context.maker.as_ref().map(|maker| maker.rehearsal(context.flyer, &context.store.profile));
    match session {
        Some(Ok(session)) => {
            context.session = Some(session);
            context.board();
            return true;
        }
        Some(Err(error)) => context.refuse(error.cause),
        None => {}
    }
    false
}
