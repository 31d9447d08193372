//! The native methods of `org.tiltwing.game.Game`, and the one call back into it.

use super::logcat;
use super::mailbox::MAILBOX;
use crate::platform::{Display, Event, Insets, Reading, Rotation, SensorUnits, Touch, TouchPhase};
use glam::{vec2, vec3};
use jni::errors::{Error, ThrowRuntimeExAndDefault};
use jni::objects::{Global, JClass, JObject, JString};
use jni::sys::{jboolean, jfloat, jint};
use jni::{EnvUnowned, JavaVM, jni_mangle, jni_sig, jni_str};
use std::path::PathBuf;
use std::sync::OnceLock;

/// What stays the same for the life of the process.
pub struct Host {
    vm: JavaVM,
    /// Kept because a thread that Java did not start cannot look up the app's classes.
    game_class: Global<JClass<'static>>,
    pub data_dir: PathBuf,
    /// The app's folder in the storage that a computer sees over USB, unless that is unavailable.
    pub shared_dir: Option<PathBuf>,
    pub traces: bool,
    pub has_tilt_sensor: bool,
}

static HOST: OnceLock<Host> = OnceLock::new();

pub fn host() -> &'static Host {
    HOST.get().expect("the activity calls `prepare` before it starts the engine")
}

/// The same numbers as the `REQUEST` constants of `GameActivity`.
#[derive(Clone, Copy, Debug)]
pub enum Request {
    Tick = 0,
    Thud = 1,
    ScreenOn = 2,
    ScreenMaySleep = 3,
    Finish = 4,
}

/// Asks the present activity to do something on its own thread.
pub fn request(request: Request) {
    let Host { vm, game_class, .. } = host();
    let sent = vm.attach_current_thread(|env| {
        let arguments = [(request as jint).into()];
        env.call_static_method(game_class, jni_str!("request"), jni_sig!("(I)V"), &arguments)?.v()
    });
    if let Err(error) = sent {
        logcat::error(&format!("the activity refused {request:?}: {error}"));
    }
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn prepare<'call>(
    mut env: EnvUnowned<'call>,
    game_class: JClass<'call>,
    application: JObject<'call>,
    data_dir: JString<'call>,
    shared_dir: JString<'call>,
    traces: jboolean,
    has_tilt_sensor: jboolean,
) {
    logcat::report_panics();
    env.with_env(|env| -> Result<(), Error> {
        let shared_dir = shared_dir.try_to_string(env)?;
        let host = Host {
            vm: env.get_java_vm()?,
            game_class: env.new_global_ref(game_class)?,
            data_dir: data_dir.try_to_string(env)?.into(),
            shared_dir: (!shared_dir.is_empty()).then(|| shared_dir.into()),
            traces,
            has_tilt_sensor,
        };
        let vm = host.vm.get_raw();
        if HOST.set(host).is_ok() {
            let application = env.new_global_ref(application)?.into_raw();
            // SAFETY: this runs once, before any sound is opened, and the reference is never freed.
            unsafe { ndk_context::initialize_android_context(vm.cast(), application.cast()) };
        }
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
    MAILBOX.set_display(Display {
        density,
        insets: Insets { left, top, right, bottom },
        ..MAILBOX.display()
    });
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_motion(_: EnvUnowned, _: JClass, x: jfloat, y: jfloat, z: jfloat, quarter_turns: jint) {
    let rotation = match quarter_turns {
        1 => Rotation::Deg90,
        2 => Rotation::Deg180,
        3 => Rotation::Deg270,
        _ => Rotation::Deg0,
    };
    MAILBOX.post(Event::Motion(Reading {
        accel: vec3(x, y, z),
        units: SensorUnits::Android,
        rotation,
    }));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_touch(_: EnvUnowned, _: JClass, id: jint, action: jint, x: jfloat, y: jfloat) {
    // The values of `MotionEvent`'s actions.
    let phase = match action {
        0 => TouchPhase::Down,
        1 => TouchPhase::Up,
        2 => TouchPhase::Move,
        _ => TouchPhase::Cancel,
    };
    MAILBOX.post(Event::Touch(Touch { id: id as u64, phase, at: vec2(x, y) }));
}

#[jni_mangle("org.tiltwing.game.Game")]
pub fn on_back(_: EnvUnowned, _: JClass) {
    MAILBOX.post(Event::Back);
}
