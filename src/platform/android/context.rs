//! Access to the Java VM and the application's `Context`, and the values that the game reads from
//! that `Context`.
//!
//! The `ndk-context` crate stores the VM and the `Context`, so any crate in the process can call
//! Java.

use super::logcat;
use crate::platform::Preferences;
use jni::errors::Result;
use jni::objects::{JObject, JString};
use jni::strings::JNIStr;
use jni::{Env, JavaVM, jni_sig, jni_str};
use std::path::PathBuf;
use std::sync::Once;

/// Gives `ndk-context` the VM and the application's `Context`, which both last as long as the
/// process. Later calls do nothing, because Android may create the activity many times in one
/// process and `ndk-context` panics on a second registration.
pub fn register(env: &mut Env, application: &JObject) -> Result<()> {
    static REGISTRATION: Once = Once::new();
    let vm = env.get_java_vm()?;
    let application = env.new_global_ref(application)?;
    REGISTRATION.call_once(|| {
        // SAFETY: this runs once, before the game's thread starts. The global reference is never
        // deleted, so both pointers stay valid.
        unsafe {
            ndk_context::initialize_android_context(
                vm.get_raw().cast(),
                application.into_raw().cast(),
            );
        }
    });
    Ok(())
}

/// Runs `calls` with the application's `Context`. Works on any thread. On a failure, such as a Java
/// exception, logs the error with `purpose` and returns `None`.
pub fn with_java<T>(
    purpose: &str,
    calls: impl FnOnce(&mut Env, &JObject) -> Result<T>,
) -> Option<T> {
    let android = ndk_context::android_context();
    // SAFETY: `register` stored this process's VM.
    let vm = unsafe { JavaVM::from_raw(android.vm().cast()) };
    let application = android.context().cast();
    let result = vm.attach_current_thread(|env| {
        // SAFETY: `register` stored a global reference that is never deleted.
        let application = unsafe { env.as_cast_raw::<JObject>(&application) }?;
        calls(env, &application)
    });
    result.inspect_err(|error| logcat::error(&format!("cannot {purpose}: {error}"))).ok()
}

/// The app's private folder.
pub fn files_dir() -> Option<PathBuf> {
    private_dir(jni_str!("getFilesDir"))
}

/// A private folder that Android empties when storage is short.
pub fn cache_dir() -> Option<PathBuf> {
    private_dir(jni_str!("getCacheDir"))
}

fn private_dir(getter: &JNIStr) -> Option<PathBuf> {
    with_java("find the app's folder", |env, application| {
        let folder =
            env.call_method(application, getter, jni_sig!("()Ljava/io/File;"), &[])?.l()?;
        path_of(env, &folder)
    })?
}

/// The app's folder in external storage, which a computer can see over USB. `None` if that storage
/// is unavailable.
pub fn external_dir() -> Option<PathBuf> {
    with_java("find the app's external folder", |env, application| {
        let getter = jni_str!("getExternalFilesDir");
        let signature = jni_sig!("(Ljava/lang/String;)Ljava/io/File;");
        let no_subfolder = JObject::null();
        let folder = env.call_method(application, getter, signature, &[(&no_subfolder).into()])?;
        path_of(env, &folder.l()?)
    })?
}

/// Returns the path of a `java.io.File`, or `None` if the Java reference is null.
fn path_of(env: &mut Env, file: &JObject) -> Result<Option<PathBuf>> {
    if file.is_null() {
        return Ok(None);
    }
    Ok(Some(text_from(env, file, jni_str!("getPath"))?.into()))
}

/// Reads the player's languages, in order of preference, and the font scale from Android's
/// settings.
pub fn preferences() -> Option<Preferences> {
    with_java("read the system's languages", |env, application| {
        let signature = jni_sig!("()Landroid/content/res/Resources;");
        let resources = env.call_method(application, jni_str!("getResources"), signature, &[])?;
        let signature = jni_sig!("()Landroid/content/res/Configuration;");
        let configuration =
            env.call_method(resources.l()?, jni_str!("getConfiguration"), signature, &[])?.l()?;
        let signature = jni_sig!("()Landroid/os/LocaleList;");
        let locales = env.call_method(&configuration, jni_str!("getLocales"), signature, &[])?;
        let tags = text_from(env, &locales.l()?, jni_str!("toLanguageTags"))?;
        Ok(Preferences {
            languages: tags.split_terminator(',').map(str::to_owned).collect(),
            text_scale: env.get_field(&configuration, jni_str!("fontScale"), jni_sig!("F"))?.f()?,
        })
    })
}

/// Calls a Java method that takes no arguments and returns a `String`.
fn text_from(env: &mut Env, object: &JObject, getter: &JNIStr) -> Result<String> {
    let text = env.call_method(object, getter, jni_sig!("()Ljava/lang/String;"), &[])?.l()?;
    env.cast_local::<JString>(text)?.try_to_string(env)
}
