//! The native methods of `org.tiltwing.game.Game`.

use super::controllers::{self, PadAxes};
use super::mailbox::MAILBOX;
use super::{context, logcat};
use crate::platform::{
    AudioShare, Heat, Insets, PadEvent, Reading, Rotation, SensorKind, SensorUnits, SystemEvent,
    TextInput, Touch, TouchPhase, received,
};
use glam::{vec2, vec3};
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{Global, JByteArray, JClass, JObject, JString};
use jni::sys::{jboolean, jfloat, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

/// Facts from Java that do not change for the life of the process.
pub struct Host {
    /// The Java class `Game`. It is cached because a thread that Java did not start cannot look up
    /// the app's classes.
    pub game_class: Global<JClass<'static>>,
    pub traces: bool,
    pub sensor: Option<SensorKind>,
    pub api_level: u32,
    pub model: String,
}

/// Whether the game has an audio stream playing.
pub static IS_SOUNDING: AtomicBool = AtomicBool::new(false);

static HOST: OnceLock<Host> = OnceLock::new();

pub fn host() -> &'static Host {
    HOST.get().expect("the activity calls `prepare` before it starts the engine")
}

/// Stores the Java VM and the facts about the device. Every new activity calls this function, but
/// only the values from the first call are kept.
#[jni_mangle("org.tiltwing.game.Game")]
pub fn prepare<'call>(
    mut env: EnvUnowned<'call>,
    game_class: JClass<'call>,
    application: JObject<'call>,
    traces: jboolean,
    sensor_type: jint,
    api_level: jint,
    model: JString<'call>,
) {
    logcat::report_panics();
    env.with_env(|env| -> Result<(), Error> {
        context::register(env, &application)?;
        let host = Host {
            game_class: env.new_global_ref(game_class)?,
            traces,
            // These numbers are the values of the `TYPE_` constants of Android's `Sensor`.
            sensor: match sensor_type {
                1 => Some(SensorKind::Accelerometer),
                9 => Some(SensorKind::Gravity),
                _ => None,
            },
            api_level: api_level as u32,
            model: model.try_to_string(env)?,
        };
        HOST.get_or_init(|| host);
        Ok(())
    })
    .resolve::<ThrowRuntimeExAndDefault>();
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn set_active(_: EnvUnowned, _: JClass, active: jboolean) {
    MAILBOX.set_active(active);
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn redraw(_: EnvUnowned, _: JClass) {
    MAILBOX.redraw();
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn await_sleep(_: EnvUnowned, _: JClass) {
    if !MAILBOX.await_sleep() {
        logcat::info("the game is still busy; it will save and sleep when this frame ends");
    }
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn set_display(
    _: EnvUnowned,
    _: JClass,
    density: jfloat,
    left: jint,
    top: jint,
    right: jint,
    bottom: jint,
) {
    let [left, top, right, bottom] = [left, top, right, bottom].map(|pixels| pixels as f32);
    let insets = Insets { left, top, right, bottom };
    MAILBOX.update_status(|status| {
        status.density = density;
        status.insets = insets;
    });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn set_status(
    _: EnvUnowned,
    _: JClass,
    refresh_rate: jfloat,
    thermal_status: jint,
    haptics: jboolean,
) {
    MAILBOX.update_status(|status| {
        status.refresh_rate = (refresh_rate >= 1.0).then_some(refresh_rate);
        // In `PowerManager`, status 2 means moderate throttling and status 3 means severe
        // throttling.
        status.heat = match thermal_status {
            ..=1 => Heat::Normal,
            2 => Heat::Hot,
            3.. => Heat::VeryHot,
        };
        status.haptics_are_off = !haptics;
    });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn set_audio_share(_: EnvUnowned, _: JClass, share: jint) {
    let share = match share {
        0 => AudioShare::All,
        1 => AudioShare::NoMusic,
        2 => AudioShare::Ducked,
        _ => AudioShare::Silent,
    };
    MAILBOX.update_status(|status| status.audio_share = share);
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn is_sounding(_: EnvUnowned, _: JClass) -> jboolean {
    IS_SOUNDING.load(SeqCst)
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_headphones_out(_: EnvUnowned, _: JClass) {
    MAILBOX.post(SystemEvent::HeadphonesOut);
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_motion(_: EnvUnowned, _: JClass, x: jfloat, y: jfloat, z: jfloat, quarter_turns: jint) {
    let rotation = match quarter_turns {
        1 => Rotation::Deg90,
        2 => Rotation::Deg180,
        3 => Rotation::Deg270,
        _ => Rotation::Deg0,
    };
    MAILBOX.post(SystemEvent::Motion(Reading {
        accel: vec3(x, y, z),
        units: SensorUnits::Android,
        rotation,
    }));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_touch(_: EnvUnowned, _: JClass, id: jint, action: jint, x: jfloat, y: jfloat) {
    // These numbers are the values of the `ACTION_` constants of Android's `MotionEvent`.
    let phase = match action {
        0 => TouchPhase::Down,
        1 => TouchPhase::Up,
        2 => TouchPhase::Move,
        _ => TouchPhase::Cancel,
    };
    MAILBOX.post(SystemEvent::Touch(Touch { id: id as u64, phase, at: vec2(x, y) }));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_back(_: EnvUnowned, _: JClass) {
    MAILBOX.post(SystemEvent::Back);
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_received<'call>(env: EnvUnowned<'call>, _: JClass, bytes: JByteArray<'call>) {
    post_always(env, |env| Ok(SystemEvent::Received(Ok(env.convert_byte_array(bytes)?))));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn receive_limit<'call>(mut env: EnvUnowned<'call>, _: JClass, path: JString<'call>) -> jlong {
    env.with_env(|env| -> Result<jlong, Error> {
        Ok(received::limit_of(path.try_to_string(env)?.as_ref()) as jlong)
    })
    .resolve::<ThrowRuntimeExAndDefault>()
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_received_file<'call>(env: EnvUnowned<'call>, _: JClass, path: JString<'call>) {
    post_always(env, |env| {
        Ok(SystemEvent::Received(received::read(path.try_to_string(env)?.as_ref())))
    });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_file_saved<'call>(env: EnvUnowned<'call>, _: JClass, failure: JString<'call>) {
    post_always(env, |env| {
        let failure = failure.try_to_string(env)?;
        Ok(SystemEvent::FileSaved(if failure.is_empty() { Ok(()) } else { Err(failure) }))
    });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_not_received<'call>(env: EnvUnowned<'call>, _: JClass, cause: JString<'call>) {
    post_always(env, |env| Ok(SystemEvent::Received(Err(cause.try_to_string(env)?))));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_answer<'call>(env: EnvUnowned<'call>, _: JClass, text: JString<'call>) {
    post_always(env, |env| Ok(SystemEvent::Text(TextInput::Answer(text.try_to_string(env)?))));
}

fn post_always(mut env: EnvUnowned, event: impl FnOnce(&mut Env) -> Result<SystemEvent, Error>) {
    env.with_env(|env| event(env).map(|event| MAILBOX.post_always(event)))
        .resolve::<ThrowRuntimeExAndDefault>();
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_key(
    _: EnvUnowned,
    _: JClass,
    key_code: jint,
    scan_code: jint,
    from_pad: jboolean,
    down: jboolean,
) -> jboolean {
    let event = controllers::key_event(key_code, scan_code, from_pad, down);
    let Some(event) = event else { return false };
    MAILBOX.post(event);
    true
}

#[allow(clippy::too_many_arguments, reason = "JNI adds two arguments to the six axes")]
#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_pad_axes(
    _: EnvUnowned,
    _: JClass,
    x: jfloat,
    y: jfloat,
    hat_x: jfloat,
    hat_y: jfloat,
    left_trigger: jfloat,
    right_trigger: jfloat,
) {
    let triggers = [left_trigger, right_trigger];
    MAILBOX.move_pad(PadAxes { stick: vec2(x, y), hat: vec2(hat_x, hat_y), triggers });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_pad_connection(_: EnvUnowned, _: JClass, connected: jboolean) {
    if !connected {
        MAILBOX.move_pad(PadAxes::AT_REST);
    }
    MAILBOX.post(SystemEvent::Pad(if connected {
        PadEvent::Connected
    } else {
        PadEvent::Disconnected
    }));
}
