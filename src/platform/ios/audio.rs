//! The audio session, which shares the speaker with other apps and reports when headphones are
//! unplugged.

use super::notifications::on;
use super::{log, post};
use crate::platform::{AudioShare, SystemEvent};
use objc2_avf_audio::{
    AVAudioSession, AVAudioSessionCategoryAmbient, AVAudioSessionRouteChangeNotification,
    AVAudioSessionRouteChangeReason, AVAudioSessionRouteChangeReasonKey,
    AVAudioSessionSilenceSecondaryAudioHintNotification,
};
use objc2_foundation::{NSNotification, NSNumber};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

/// Whether another app is playing music. Cached, because asking the audio session is a call to
/// another process.
static OTHER_MUSIC_PLAYS: AtomicBool = AtomicBool::new(false);

/// Activates the audio session in the ambient category, which obeys the silent switch and lets the
/// player's own music continue. The system itself lowers the game's volume during spoken
/// directions.
pub fn activate() {
    // SAFETY: the category is one of AVFAudio's constants, and the session is the shared one.
    let activated = unsafe {
        let session = AVAudioSession::sharedInstance();
        AVAudioSessionCategoryAmbient
            .map_or(Ok(()), |category| session.setCategory_error(category))
            .and_then(|()| session.setActive_error(true))
    };
    if let Err(error) = activated {
        log::error(&format!("no audio session, error {}", error.code()));
    }
    // Check again now, because an app in the background is not told when other music starts or
    // stops.
    check_for_other_music();
}

pub fn observe() {
    // SAFETY: AVFAudio's constants never change.
    let (music, route) = unsafe {
        (AVAudioSessionSilenceSecondaryAudioHintNotification, AVAudioSessionRouteChangeNotification)
    };
    if let Some((music, route)) = music.zip(route) {
        on(music, |_| check_for_other_music());
        on(route, |change| {
            if reason(change) == Some(AVAudioSessionRouteChangeReason::OldDeviceUnavailable) {
                post(SystemEvent::HeadphonesOut);
            }
        });
    }
}

pub fn share() -> AudioShare {
    if OTHER_MUSIC_PLAYS.load(Relaxed) { AudioShare::NoMusic } else { AudioShare::All }
}

fn check_for_other_music() {
    // SAFETY: the shared session may be asked from any thread.
    let plays = unsafe { AVAudioSession::sharedInstance().secondaryAudioShouldBeSilencedHint() };
    OTHER_MUSIC_PLAYS.store(plays, Relaxed);
}

fn reason(change: &NSNotification) -> Option<AVAudioSessionRouteChangeReason> {
    // SAFETY: AVFAudio's constants never change.
    let key = unsafe { AVAudioSessionRouteChangeReasonKey }?;
    let number = change.userInfo()?.objectForKey(key)?.downcast::<NSNumber>().ok()?;
    Some(AVAudioSessionRouteChangeReason(number.as_usize()))
}
