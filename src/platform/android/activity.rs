//! Calls from the game to the Java activity, which carries them out on Android's main thread.

use super::bridge::host;
use super::context;
use jni::errors::Result;
use jni::objects::JClass;
use jni::sys::jint;
use jni::{Env, jni_sig, jni_str};

/// Settings that stay in force until the game changes them, even if Android replaces the activity.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct ActivitySettings {
    pub screen_on: bool,
    pub orientation_locked: bool,
    pub audible: bool,
    pub frame_limit: Option<u32>,
}

/// A single action that the game asks of the activity. The numbers must match `Requests.java`.
#[derive(Clone, Copy)]
pub enum Request {
    Tick = 0,
    Thud = 1,
    Copy = 2,
    Finish = 3,
    Paste = 4,
    Share = 5,
    PickFile = 6,
    Ask = 7,
    SaveFile = 8,
    SharePicture = 9,
}

pub fn apply(settings: ActivitySettings) {
    let ActivitySettings { screen_on, orientation_locked, audible, frame_limit } = settings;
    let frame_limit = frame_limit.unwrap_or(0) as jint;
    let arguments =
        [screen_on.into(), orientation_locked.into(), audible.into(), frame_limit.into()];
    call(|env, game| {
        env.call_static_method(game, jni_str!("apply"), jni_sig!("(ZZZI)V"), &arguments)?.v()
    });
}

/// Asks the activity for one action. Most actions ignore `text`.
pub fn request(request: Request, text: &str) {
    call(|env, game| {
        let text = env.new_string(text)?;
        let arguments = [(request as jint).into(), (&text).into()];
        let signature = jni_sig!("(ILjava/lang/String;)V");
        env.call_static_method(game, jni_str!("request"), signature, &arguments)?.v()
    });
}

/// Makes the current activity, and any later activity, show a dialog that says why the game cannot
/// run.
pub fn fail(text: &str) {
    call(|env, game| {
        let text = env.new_string(text)?;
        let signature = jni_sig!("(Ljava/lang/String;)V");
        env.call_static_method(game, jni_str!("fail"), signature, &[(&text).into()])?.v()
    });
}

fn call(method: impl FnOnce(&mut Env, &JClass) -> Result<()>) {
    context::with_java("call the activity", |env, _| method(env, &host().game_class));
}
